"""What is valid in a character, but probably not what its author meant."""

import re

from hellfire_print.input.notation import split_brackets, split_list
from hellfire_print.input.spelling import (
    is_surely_mistyped,
    name_key,
    nearest,
    quoted,
    similar_name,
)
from hellfire_print.systems.equipment import how_to_arm, weapon_like
from hellfire_print.systems.hellfire_gulch.engine.attack import attack_options
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.item import RATING, Item
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.system import Findings, warnings_from

_WEAPON_WORDS = {
    "revolver": "Pistol",
    "six-shooter": "Pistol",
    "gun": "Pistol",
    "derringer": "Pistol",
    "musket": "Rifle",
    "carbine": "Rifle",
    "dagger": "Knife",
    "knives": "Knife",
    "saber": "Sword",
    "sabre": "Sword",
    "rapier": "Fencing Blade",
    "bow": "Bow and Arrow",
}
_NEEDS_RATINGS = re.compile(
    r"(?i)\b(?:club|axe|hatchet|tomahawk|machete|(?:bull)?whip|armou?r)$|\bstr ?[-+] ?\d"
)
_SEVERAL = re.compile(r"(?i)[x×]? ?[2-9] ?[x×]?|two|(?:a )?pair")


def _skills(character: GulchCharacter, rules: Rules) -> Findings:
    counted = [rules.shifting.skill, *rules.combat.dodge_skills]
    if not character.skills_among(*rules.skills_for(rules.natural_attacks.hand)):
        counted += rules.skills_for(rules.natural_attacks.hand)
    for skill in character.skills:
        if rules.usual_stat(skill.name):
            continue
        if not skill.stat:
            fault = f"{quoted(skill.name)} names no Stat, so the sheet cannot give its PL"
            yield skill.position(), f"{fault}; add one, like {skill.label} (Dex)"
        meant = similar_name(skill.name, counted)
        if meant and name_key(meant)[:3] == name_key(skill.name)[:3]:
            fault = f"{quoted(skill.name)} does not count as {meant}"
            is_wrong = is_surely_mistyped(skill.name, [meant]) and not character.skills_among(meant)
            yield skill.position(), f"{fault}; did you mean that? If not, rename it", is_wrong


def _weapons(character: GulchCharacter, rules: Rules) -> Findings:
    for option in attack_options(character, rules):
        if not (item := option.item):
            continue
        name = quoted(item.name)
        if not option.skills and item.skill:
            meant = nearest(item.skill, [skill.name for skill in character.skills])
            advice = f"did you mean {meant}?" if meant else "add it under `skills:`"
            fault = f"{name} is used unskilled, as there is no Skill {quoted(item.skill)}"
            is_wrong = bool(meant and is_surely_mistyped(item.skill, [meant]))
            yield item.position(), f"{fault}; {advice}", is_wrong
        elif not option.skills:
            fitting = ", ".join(rules.skills_for(option.weapon))
            advice = f"add one of the Skills {fitting}, or name another with `skill:`"
            yield item.position(), f"{name} is used unskilled; {advice}"
        if item.action and not option.weapon.is_pistol:
            yield item.position(), f"{name} is no pistol, so its action has no effect; remove it"
        if _SEVERAL.fullmatch(item.text):
            advice = "list it once for each that is carried"
            yield item.position(), f"{name} counts as one weapon; {advice}", True


def _gear(character: GulchCharacter, rules: Rules) -> Findings:
    for item in character.equipment:
        is_plain = not (item.weapon or item.weapons_in(rules) or item.armor_in(rules))
        if is_plain and (advice := _way_to_arm(item, rules)):
            fault = f"{quoted(item.name)} is plain gear, of no use in a fight"
            yield item.position(), f"{fault}; {advice}", _is_surely_a_weapon(item.name, rules)


def _is_surely_a_weapon(typed: str, rules: Rules) -> bool:
    """It is a slip for a listed one, has ratings that were not read, or is one of a list."""
    listed = [split_brackets(row)[0] for row in rules.weapons]
    parts = split_list(typed)
    is_list = len([part for part in parts if rules.weapons_named(part)]) > 1
    return bool(
        is_list or RATING.search(typed) or is_surely_mistyped(split_brackets(typed)[0], listed)
    )


def _way_to_arm(item: Item, rules: Rules) -> str | None:
    parts = split_list(item.name)
    if parts[1:] and any(rules.weapons_named(part) or RATING.search(part) for part in parts):
        return "if it is several items, give each a line that starts with '- '"
    name, inside = split_brackets(item.name)
    listed = [split_brackets(row)[0] for row in rules.weapons]
    if not RATING.search(item.name) and (meant := weapon_like(name, inside, listed, _WEAPON_WORDS)):
        return f"did you mean {meant}? {how_to_arm(name, meant.lower(), 'no weapon')}"
    if RATING.search(item.name) or _NEEDS_RATINGS.search(item.name):
        return (
            "end it with ratings in brackets, like (acc-2, WS-Str+1) or (Armor-4, Hind-2), "
            "or else with (no weapon)"
        )
    return None


def _powers(character: GulchCharacter, rules: Rules) -> Findings:
    for gift in character.gifts:
        if not (gift.test_in(rules) or gift.text_in(rules)):
            meant = nearest(gift.name, rules.gifts, 0.8)
            guess = f"did you mean {meant}? If it is your own, " if meant else ""
            advice = f"{guess}give it a `test:` or a `text:`"
            fault = f"the Gift {quoted(gift.name)} has neither a test nor a text"
            yield gift.position(), f"{fault}; {advice}", is_surely_mistyped(gift.name, rules.gifts)
    if character.rites and not character.skills_among(rules.rites.skill):
        skill = rules.rites.skill
        message = f"a Rite needs the {skill} Skill; add one like {skill}-2 (Int)"
        yield character.rites[0].position(), message


def _traits(character: GulchCharacter, rules: Rules) -> Findings:
    for trait in character.traits:
        if trait.known_as(rules):
            continue
        name = split_brackets(trait.name)[0]
        if not trait.text and (meant := similar_name(name, getattr(rules, trait.section))):
            fault = f"{quoted(name)} is not among the rules' {trait.section}"
            advice = f"did you mean {meant}? If it is your own, give it a `text:`"
            yield trait.position(), f"{fault}; {advice}", is_surely_mistyped(name, [meant])


warnings = warnings_from(_skills, _weapons, _gear, _powers, _traits)
