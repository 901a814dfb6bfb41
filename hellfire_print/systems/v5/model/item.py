"""A piece of equipment: a weapon, armor or plain gear."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from hellfire_print.input.model import Reading, reading_of
from hellfire_print.input.notation import bracketed, check_line
from hellfire_print.input.spelling import fold, nearest, quoted
from hellfire_print.input.tree import Fields
from hellfire_print.input.values import Name, OneLine, Some
from hellfire_print.systems.equipment import Equipment, is_supply
from hellfire_print.systems.v5.model.notation import with_remark
from hellfire_print.systems.v5.model.rules import Rules, in_the_rules
from hellfire_print.systems.v5.model.weapon import Amount, Armor, Weapon

GEAR = "gear"
"""The class of an item that only sounds like a weapon or armor."""


def _is_class(word: str, rules: Rules) -> bool:
    return fold(word) == GEAR or rules.knows(word)


def _known_class(word: str, info: ValidationInfo) -> str:
    rules = Rules.of(reading_of(info))
    if _is_class(word, rules):
        return word
    meant = nearest(word, [*rules.classes, *rules.weapons, *rules.armor])
    choices = ", ".join([*rules.classes, *rules.armor, GEAR]).lower()
    advice = f"did you mean {meant}?" if meant else f"write a weapon's name or one of: {choices}"
    raise ValueError(f"{quoted(word)} is not a class; {advice}")


def _listed_as(name: str, class_name: str, rules: Rules) -> str:
    """What to look up in the tables. `Stake (rowan)` is a stake."""
    return class_name or (name if rules.knows(name) else with_remark(name).name)


class Item(Equipment):
    """An entry of `equipment`, which may have the ratings of a weapon or armor."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "item": "name",
        "weapon": "class",
        "type": "class",
        "pool": "pools",
        "description": "text",
    }
    false_friends: ClassVar[Mapping[str, str]] = {
        "armor": "name its kind, like `class: Kevlar vest`, or add it under `rules:` in game.yaml"
    }

    name: Name
    """A name from the tables makes it that weapon or armor."""
    class_name: Annotated[OneLine, AfterValidator(_known_class)] = Field(default="", alias="class")
    """A damage class, a listed weapon or armor, or `gear`."""
    damage: Amount | None = None
    """In place of its class's."""
    pools: Some[OneLine] | None = None
    """What it rolls, in place of its class's."""
    harm: OneLine = ""
    """Its kind of damage, in place of its class's."""

    @model_validator(mode="after")
    def _in_the_rules(self, info: ValidationInfo) -> Self:
        """The item with its pools and its harm spelt as the rules spell them."""
        return in_the_rules(self, info)

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        """Read an item's name, and what its brackets or remark say of it."""
        check_line(line)
        rules = Rules.of(reading)
        name, _, remark = with_remark(line)
        if not remark or rules.knows(line):
            return {"name": line}
        is_for_a_weapon = is_supply(name) and rules.knows(remark) and not rules.knows(name)
        if _is_class(remark, rules) and not is_for_a_weapon:
            return {"name": name, "class": remark}
        if line.startswith(f"{name}: "):
            return {**cls.from_notation(name, reading), "text": remark}
        return {"name": line}

    @model_validator(mode="before")
    @classmethod
    def _only_weapons_are_rated(cls, fields: Fields, info: ValidationInfo) -> Fields:
        """Report a weapon's ratings on something that is no weapon."""
        rules = Rules.of(reading_of(info))
        name, class_name = str(fields.get("name", "")), str(fields.get("class", ""))
        if class_name and not _is_class(class_name, rules):
            return fields
        for key in fields.keys() & {"damage", "pools", "harm"}:
            if not rules.weapons_named(_listed_as(name, class_name, rules)):
                reading_of(info).problems.error(
                    fields[key].position,
                    f"{quoted(name)} has {key} but is no weapon; give it a class, "
                    "like `class: heavy impact`",
                )
        return fields

    def notation(self) -> str | None:
        """The entry as one line, or None if a line cannot hold all of it."""
        if self.text or self.pools or self.harm or self.damage is not None:
            return None
        return bracketed(self.name, [self.class_name])

    def weapons_in(self, rules: Rules) -> dict[str, Weapon]:
        """Its ratings under the name of each use: one for most weapons, none for other gear."""
        uses = rules.weapons_named(_listed_as(self.name, self.class_name, rules))
        return {
            f"{self.name} ({use})" if use else self.name: replace(
                weapon,
                damage=weapon.damage if self.damage is None else self.damage,
                pools=self.pools or weapon.pools,
                harm=rules.harms.get(self.harm, weapon.harm),
            )
            for use, weapon in uses.items()
        }

    def armor_in(self, rules: Rules) -> Armor | None:
        """Its ratings, if it is armor."""
        return rules.armor_named(_listed_as(self.name, self.class_name, rules))
