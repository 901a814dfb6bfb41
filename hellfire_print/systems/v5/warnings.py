"""What is valid in a character, but probably not what its author meant."""

import re

from hellfire_print.input.notation import find
from hellfire_print.input.spelling import (
    fold,
    is_surely_mistyped,
    mistyped_name,
    nearest,
    quoted,
    similar_name,
)
from hellfire_print.systems.character import Role
from hellfire_print.systems.equipment import how_to_arm, weapon_like
from hellfire_print.systems.system import Findings, warnings_from
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.powers import HeldPower, held_powers
from hellfire_print.systems.v5.engine.scenes import is_rated, ways_to_read
from hellfire_print.systems.v5.model.character import GEAR, Advantage, Discipline, Kind, V5Character
from hellfire_print.systems.v5.model.notation import with_dots, with_remark
from hellfire_print.systems.v5.model.powers import power_key
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.traits import Attributes, Skills, title_of

_RATING = re.compile(r"(?i)\+ ?\d|\b(?:damage|dmg|armou?r)\W*\d|\d ?(?:damage|dmg|armou?r)")
_OF_A_FIGHT = re.compile(r"(?i)damage|dmg|armou?r")
_SOUNDS_LIKE = {
    **dict.fromkeys(("pistol", "handgun", "gun", "glock"), "9mm pistol"),
    **dict.fromkeys(("revolver", "magnum"), ".357 Magnum"),
    **dict.fromkeys(("sword", "katana", "machete"), "Broadsword"),
    **dict.fromkeys(("knives", "blade", "razor"), "Knife"),
    **dict.fromkeys(("armor", "armour", "bulletproofvest"), "Kevlar vest"),
    "bat": "Baseball bat",
    "crowbar": "Tire iron",
    **dict.fromkeys(("leathers", "leather jacket", "biker jacket"), "Heavy leathers"),
    **dict.fromkeys(("desert eagle", "deagle", "hand cannon"), ".357 Magnum"),
    **dict.fromkeys(
        ("beretta", "luger", "walther", "sig sauer", "uzi", "mp5", "smg"), "9mm pistol"
    ),
    **dict.fromkeys(("ak-47", "ak", "kalashnikov", "ar-15", "m16", "m4", "carbine"), "Rifle"),
    **dict.fromkeys(("sawed-off", "sawn-off", "12-gauge"), "Shotgun"),
    **dict.fromkeys(("chainsaw", "hatchet", "cleaver", "sabre", "saber", "spear"), "Heavy melee"),
    **dict.fromkeys(("sledgehammer", "sledge", "nightstick", "truncheon", "mace"), "Heavy impact"),
    **dict.fromkeys(("claw", "talon", "scalpel", "stiletto", "shiv"), "Light piercing"),
    **dict.fromkeys(("taser", "whip", "blackjack"), "Light impact"),
    **dict.fromkeys(("blowtorch", "flare", "firebomb"), "Incendiary"),
    "grenade": "Incendiary",
    "bow": "Crossbow",
    "riot gear": "Tactical armor",
}


def _unlisted_powers(character: V5Character, rules: Rules) -> Findings:
    """A power is filled in from the rules only under its own name and Discipline."""
    merits = (each for each in character.merits if not each.text or _is_fought(each.name, rules))
    entries: tuple[Discipline | Advantage, ...] = (*character.disciplines, *merits)
    for entry in entries:
        if power := rules.power_named(entry.name):
            advice = f"list it under {power.discipline}"
            yield entry.position(), f"{entry.name} changes no number here; {advice}"
    for held in held_powers(character, rules):
        if not held.listed and held.entry.effects is None:
            yield from _unlisted(held, rules)


def _unmet_needs(character: V5Character, rules: Rules) -> Findings:
    """A power needs its level in its Discipline, and perhaps a second Discipline or a power."""
    powers = held_powers(character, rules)
    ratings = {each.name: each.rating for each in character.disciplines}
    for power in powers:
        position, start, level = power.entry.position(), quoted(power.name), power.entry.level
        if level and level > power.rating:
            yield (
                position,
                f"{start} is of level {level}, above {power.discipline} {power.rating}; "
                "raise the rating, or remove it",
            )
        if not (listed := power.listed):
            continue
        second, dots, _ = with_dots(listed.amalgam) if listed.amalgam else ("", "0", "")
        if (find(ratings, second) or 0) < int(dots):
            yield position, f"{start} also needs {listed.amalgam}; add that, or remove the power"
        if (first := listed.requires) and not any(_is(each, first, rules) for each in powers):
            yield position, f"{start} also needs {first}; add that, or remove the power"


def _misspelt_rolls(character: V5Character, rules: Rules) -> Findings:
    """A roll is totalled only if each of its words is a trait."""
    fighter = Fighter(character, rules)
    known = [*Attributes.model_fields, *Skills.model_fields, *rules.disciplines]
    for entry in (power.entry for power in fighter.powers if "+" in power.entry.roll):
        for word in dict.fromkeys(word for words in ways_to_read(entry.roll) for word in words):
            if not is_rated(word, fighter) and (meant := similar_name(word, known)):
                yield (
                    entry.position("roll"),
                    f"the roll of {quoted(entry.name)} is not totalled, since {quoted(word)} is "
                    f"no trait; did you mean {title_of(meant)}?",
                )


def _gear(character: V5Character, rules: Rules) -> Findings:
    listed = [with_remark(row).name for row in (*rules.weapons, *rules.armor, *rules.classes)]
    other_words = _SOUNDS_LIKE | {other: other for other in rules.other_names}
    for item in character.equipment:
        if item.class_name or item.weapons_in(rules) or item.armor_in(rules):
            continue
        name, _, remark = with_remark(item.name)
        if meant := weapon_like(name, remark, listed, other_words):
            fault = f"{quoted(item.name)} is plain gear, with no ratings"
            advice = f"did you mean {meant}? {how_to_arm(name, meant, GEAR)}"
            yield item.position(), f"{fault}; {advice}", is_surely_mistyped(name, listed)


def _brackets(character: V5Character, rules: Rules) -> Findings:
    """What stands in brackets is part of the name, unless it is a class."""
    for item in character.equipment:
        remark = with_remark(item.name).remark
        if item.class_name or not remark or rules.knows(item.name):
            continue
        start = f"{quoted(remark)} is taken as part of a name"
        if _RATING.search(remark):
            # The card would show two ratings, or one that the sheet does not count.
            damage = {str(use.damage) for use in item.weapons_in(rules).values()}
            is_other = bool(damage) and damage.isdisjoint(re.findall(r"\d+", remark))
            is_unused = not (damage or item.armor_in(rules)) and bool(_OF_A_FIGHT.search(remark))
            advice = "give a class in the brackets, like (heavy impact), or move it to `text:`"
            yield item.position(), f"{start}; {advice}", is_other or is_unused
        elif item.weapons_in(rules) and (meant := similar_name(remark, rules.classes)):
            is_wrong = is_surely_mistyped(remark, [meant])
            yield item.position(), f"{start}; did you mean {meant}?", is_wrong


def _disciplines(character: V5Character, rules: Rules) -> Findings:
    if character.kind is Kind.MORTAL and character.disciplines:
        yield character.position("kind"), "a mortal has no Disciplines; did you mean ghoul?"
    for each in character.disciplines:
        meant = similar_name(each.name, rules.disciplines)
        if meant and fold(meant) != fold(each.name):
            yield (
                each.position(),
                f"{quoted(each.name)} is no Discipline; did you mean {meant}? "
                "If it is your own, add it to `disciplines` under `rules:` in game.yaml",
                bool(mistyped_name(each.name, [meant])),
            )


def _clan(character: V5Character, rules: Rules) -> Findings:
    if not character.clan or rules.clan_named(character.clan) in rules.curses:
        return
    meant = similar_name(character.clan, [*rules.clans, *rules.curses])
    within = [name for name in rules.curses if fold(name) in fold(character.clan)]
    is_plain = character.is_vampire and not (character.is_thin_blood or character.bane)
    if within and is_plain and fold(character.clan) not in map(fold, rules.clans):
        yield (
            character.position("clan"),
            f"{quoted(character.clan)} gives no Bane or Compulsion; write {within[0]} and put the "
            "rest in brackets after it, or give a `bane:` of your own",
        )
    elif meant and fold(meant) not in fold(character.clan):
        yield (
            character.position("clan"),
            f"{quoted(character.clan)} is no clan; did you mean {meant}? "
            "If it is your own, add it to `clans` under `rules:` in game.yaml",
            bool(mistyped_name(character.clan, [meant])),
        )


def _potency(character: V5Character, rules: Rules) -> Findings:
    given, generation = character.blood_potency, character.generation
    if given is None or not character.is_vampire:
        return
    position = character.position("blood_potency")
    if character.is_thin_blood:
        if given != (thin := rules.thin_blood.potency):
            yield (
                position,
                f"a thin-blood has Blood Potency {thin}, which is used; remove the {given}",
            )
    elif generation and generation >= min(rules.blood.generations):
        span = rules.blood.span_of(generation)
        if not span.least <= given <= span.most:
            allowed = f"{span.least} to {span.most}" if span.most > span.least else span.least
            yield (
                position,
                f"Blood Potency {given} does not fit generation {generation}, which has "
                f"{allowed}; change one of them",
            )


def _specialties(character: V5Character, rules: Rules) -> Findings:
    for skill in character.specialties:
        if not (
            character.skills[skill]
            or character.standard_pools
            or skill in character.exceptional_pools
        ):
            message = f"{title_of(skill)} has a specialty but no dots; add it under `skills:`"
            yield character.position("specialties"), message


def _tracks(character: V5Character, rules: Rules) -> Findings:
    """Standard pools give no Attributes to work a track out from."""
    if character.standard_pools and character.role is Role.PLAYER:
        for key in ("health", "willpower"):
            if getattr(character, key) is None:
                message = f"the sheet has no {key.title()} track; add `{key}:` with its boxes"
                yield character.position("standard_pools"), message


warnings = warnings_from(
    *(_gear, _brackets, _clan, _potency, _disciplines),
    *(_unlisted_powers, _unmet_needs, _misspelt_rolls, _specialties, _tracks),
)


def _is_fought(name: str, rules: Rules) -> bool:
    power = rules.power_named(name)
    return bool(power and power.effects.change_a_fight)


def _unlisted(held: HeldPower, rules: Rules) -> Findings:
    """A power with a text of its own is in doubt only if a fight's numbers may depend on it."""
    name, position, listed = held.name, held.entry.position(), rules.listed_powers
    own = [each for each in listed if fold(listed[each].discipline) == fold(held.discipline)]
    unchanged, bare = f"{quoted(name)} changes no number", f"{quoted(name)} has no text"
    if power := rules.power_named(name):
        advice = f"list it under {power.discipline}, or give it"
        if power.effects.change_a_fight:
            is_known = fold(held.discipline) in map(fold, rules.disciplines)
            is_wrong = is_known and "alchemy" not in fold(held.discipline)
            yield position, f"{unchanged} here; {advice} `effects` of its own", is_wrong
        elif not held.entry.text:
            yield position, f"{bare} here; {advice} a `text` of its own"
        return
    within = (each for each in own if fold(each) in fold(name))
    meant = similar_name(name, listed) or next(within, None)
    if meant and _is_fought(meant, rules):
        advice = f"did you mean {meant}? If it is your own, give it `effects: {{}}`"
        yield position, f"{unchanged}; {advice}", is_surely_mistyped(name, own)
    elif not held.entry.text and not held.entry.note:
        meant = meant or nearest(name, own, 0.5) or nearest(name, listed, 0.7)
        guess = f"did you mean {meant}? If not, " if meant else ""
        yield position, f"{bare}, and is no power of the rules; {guess}give it a `text`"


def _is(power: HeldPower, name: str, rules: Rules) -> bool:
    is_listed_so = power.listed is not None and power.listed is rules.power_named(name)
    return is_listed_so or power_key(power.name) == power_key(name)
