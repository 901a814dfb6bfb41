"""What is valid in a character, but probably not what its author meant."""

import re
from collections.abc import Iterable, Iterator

from hellfire_print.problems import Problem
from hellfire_print.reading.lists import split_list
from hellfire_print.reading.model import Model
from hellfire_print.reading.notation import find, split_brackets
from hellfire_print.reading.spelling import fold, nearest, quoted
from hellfire_print.systems.hellfire_gulch.attack import arms_of
from hellfire_print.systems.hellfire_gulch.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.item import Item
from hellfire_print.systems.hellfire_gulch.item_notation import RATING
from hellfire_print.systems.hellfire_gulch.notation import name_key
from hellfire_print.systems.hellfire_gulch.rules import Rules

Doubts = Iterator[tuple[Model, str]]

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


def warnings(character: GulchCharacter, rules: Rules) -> list[Problem]:
    return [
        Problem(entry.position(), message, "warning")
        for check in (_skills, _weapons, _gear, _powers, _traits)
        for entry, message in check(character, rules)
    ]


def _slip_for(word: str, known: Iterable[str]) -> str | None:
    """A near spelling. Typing slips rarely touch the first letter, and other words do."""
    alike = [name for name in known if fold(name)[:1] == fold(word)[:1]]
    return nearest(word, alike, 0.8) if alike else None


def _skills(character: GulchCharacter, rules: Rules) -> Doubts:
    counted = [rules.shifting.skill, *rules.combat.dodge_skills]
    if not character.skills_among(*rules.skills_for(rules.natural_attacks.hand)):
        counted += rules.skills_for(rules.natural_attacks.hand)
    for skill in character.skills:
        if rules.usual_stat(skill.name):
            continue
        if not skill.stat:
            fault = f"{quoted(skill.name)} names no Stat, so the sheet cannot give its PL"
            yield skill, f"{fault}; add one, like {skill.label} (Dex)"
        meant = _slip_for(skill.name, counted)
        if meant and name_key(meant)[:3] == name_key(skill.name)[:3]:
            yield skill, f"{quoted(skill.name)} does not count as {meant}; did you mean that?"


def _weapons(character: GulchCharacter, rules: Rules) -> Doubts:
    for arm in arms_of(character, rules):
        if not (item := arm.item):
            continue
        name = quoted(item.name)
        if not arm.skills and item.skill:
            meant = nearest(item.skill, [skill.name for skill in character.skills])
            advice = f"did you mean {meant}?" if meant else "add it under `skills:`"
            fault = f"{name} is used unskilled, as there is no Skill {quoted(item.skill)}"
            yield item, f"{fault}; {advice}"
        elif not arm.skills:
            fitting = ", ".join(rules.skills_for(arm.weapon))
            advice = f"add one of the Skills {fitting}, or name another with `skill:`"
            yield item, f"{name} is used unskilled; {advice}"
        if item.action and not arm.weapon.is_pistol:
            yield item, f"{name} is no pistol, so its action has no effect; remove it"
        if _SEVERAL.fullmatch(item.text):
            yield item, f"{name} counts as one weapon; list it once for each that is carried"


def _gear(character: GulchCharacter, rules: Rules) -> Doubts:
    for item in character.equipment:
        is_plain = not (item.weapon or item.weapons_in(rules) or item.armor_in(rules))
        if is_plain and (advice := _way_to_arm(item, rules)):
            yield item, f"{quoted(item.name)} is plain gear, of no use in a fight; {advice}"


def _way_to_arm(item: Item, rules: Rules) -> str | None:
    parts = split_list(item.name)
    if parts[1:] and any(rules.weapons_named(part) or RATING.search(part) for part in parts):
        return "if it is several items, give each a line that starts with '- '"
    if not RATING.search(item.name) and (meant := _weapon_like(item, rules)):
        line = quoted(f"{split_brackets(item.name)[0]} ({meant.lower()})")
        return f"did you mean {meant}? Write {line} for each one, or else (no weapon)"
    if RATING.search(item.name) or _NEEDS_RATINGS.search(item.name):
        return (
            "end it with ratings in brackets, like (acc-2, WS-Str+1) or (Armor-4, Hind-2), "
            "or else with (no weapon)"
        )
    return None


def _weapon_like(item: Item, rules: Rules) -> str | None:
    table = [split_brackets(name)[0] for name in rules.weapons]
    name, inside = split_brackets(item.name)
    # `Pistols x2` and `Rifle with scope` are weapons; `Rifle cartridges` are not.
    words = re.sub(r"(?i)\b(?:x ?\d+|\d+ ?x?)\b| (?:with|and|in) .*", "", name).split()
    notes = inside.split(",")
    for guess in (name, " ".join(words[-2:]), *words[-1:], *notes, *inside.split()[-1:]):
        other_word = find(_WEAPON_WORDS, guess) or find(_WEAPON_WORDS, guess.removesuffix("s"))
        if meant := other_word or _slip_for(guess, table):
            return meant
    return None


def _powers(character: GulchCharacter, rules: Rules) -> Doubts:
    for gift in character.gifts:
        if not (gift.test_in(rules) or gift.text_in(rules)):
            meant = nearest(gift.name, rules.gifts, 0.8)
            advice = f"did you mean {meant}?" if meant else "give it a `test:` or a `text:`"
            yield gift, f"the Gift {quoted(gift.name)} has neither a test nor a text; {advice}"
    if character.rites and not character.skills_among(rules.rites.skill):
        skill = rules.rites.skill
        yield character.rites[0], f"a Rite needs the {skill} Skill; add one like {skill}-2 (Int)"


def _traits(character: GulchCharacter, rules: Rules) -> Doubts:
    for trait in character.traits:
        if trait.known_as(rules):
            continue
        name = split_brackets(trait.name)[0]
        if not trait.text and (meant := _slip_for(name, getattr(rules, trait.section))):
            fault = f"{quoted(name)} is not among the rules' {trait.section}"
            yield trait, f"{fault}; did you mean {meant}? If it is your own, give it a `text:`"
