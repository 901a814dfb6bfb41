"""What is valid in a character, but probably not what its author meant."""

import re

from hellfire_print.reading.spelling import fold, quoted, slip_for
from hellfire_print.systems.gear import how_to_arm, weapon_like
from hellfire_print.systems.v5.model.character import Kind, V5Character
from hellfire_print.systems.v5.model.entries import Advantage, Discipline
from hellfire_print.systems.v5.model.item import GEAR
from hellfire_print.systems.v5.model.notation import with_remark
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.traits import title_of
from hellfire_print.systems.warnings import Warnings, warnings_from

_RATING = re.compile(r"(?i)\+ ?\d|\b(?:damage|dmg|armou?r)\W*\d|\d ?(?:damage|dmg|armou?r)")
_SOUNDS_LIKE = {
    **dict.fromkeys(("pistol", "handgun", "gun", "glock"), "9mm pistol"),
    **dict.fromkeys(("revolver", "magnum"), ".357 Magnum"),
    **dict.fromkeys(("sword", "katana", "machete"), "Broadsword"),
    **dict.fromkeys(("knives", "blade", "razor"), "Knife"),
    **dict.fromkeys(("armor", "armour", "bulletproofvest"), "Kevlar vest"),
    "bat": "Baseball bat",
    "crowbar": "Tire iron",
    "leathers": "Heavy leathers",
}


def _gear(character: V5Character, rules: Rules) -> Warnings:
    listed = [with_remark(row).name for row in (*rules.weapons, *rules.armor, *rules.classes)]
    other_words = _SOUNDS_LIKE | {other: other for other in rules.other_names}
    for item in character.equipment:
        if item.class_name or item.weapons_in(rules) or item.armor_in(rules):
            continue
        name, _, remark = with_remark(item.name)
        if meant := weapon_like(name, remark, listed, other_words):
            fault = f"{quoted(item.name)} is plain gear, with no ratings"
            yield item.position(), f"{fault}; did you mean {meant}? {how_to_arm(name, meant, GEAR)}"


def _brackets(character: V5Character, rules: Rules) -> Warnings:
    """What stands in brackets is part of the name, unless it is a class."""
    for item in character.equipment:
        remark = with_remark(item.name).remark
        if item.class_name or not remark or rules.knows(item.name):
            continue
        start = f"{quoted(remark)} is taken as part of a name"
        if _RATING.search(remark):
            yield item.position(), f"{start}; give a class in the brackets, like (heavy impact)"
        elif item.weapons_in(rules) and (meant := slip_for(remark, rules.classes)):
            yield item.position(), f"{start}; did you mean {meant}?"


def _disciplines(character: V5Character, rules: Rules) -> Warnings:
    if character.kind is Kind.MORTAL and character.disciplines:
        yield character.position("kind"), "a mortal has no Disciplines; did you mean ghoul?"
    for each in character.disciplines:
        meant = slip_for(each.name, rules.disciplines)
        if meant and fold(meant) != fold(each.name):
            yield each.position(), f"{quoted(each.name)} is no Discipline; did you mean {meant}?"


def _health_power(character: V5Character, rules: Rules) -> Warnings:
    rule = rules.health
    entries: tuple[Discipline | Advantage, ...] = (*character.disciplines, *character.merits)
    for misplaced in entries:
        if fold(misplaced.name) == fold(rule.power):
            message = f"{rule.power} adds nothing to Health here; list it under {rule.discipline}"
            yield misplaced.position(), message
    for discipline in character.disciplines:
        for power in discipline.powers:
            if not (slip_for(power.name, [rule.power]) or fold(rule.power) in fold(power.name)):
                continue
            start = f"{quoted(power.name)} adds nothing to Health"
            if fold(power.name) != fold(rule.power):
                yield power.position(), f"{start}; did you mean {rule.power}?"
            elif fold(discipline.name) != fold(rule.discipline):
                yield power.position(), f"{start} here; list it under {rule.discipline}"


def _specialties(character: V5Character, rules: Rules) -> Warnings:
    for skill in character.specialties:
        if not character.skills[skill]:
            message = f"{title_of(skill)} has a specialty but no dots; add it under `skills:`"
            yield character.position("specialties"), message


warnings = warnings_from(_gear, _brackets, _disciplines, _health_power, _specialties)
