"""Weapons, their classes, and armor."""

from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from hellfire_print.reading.model import Model
from hellfire_print.reading.values import Flag, Keyword, Many, OneLine, Some
from hellfire_print.systems.v5.model.rule_sections import Amount, Penalty, PoolKey


class Harm(Keyword):
    BLUNT = "blunt"
    BLADE = "blade"
    BULLET = "bullet"


class WeaponClass(Model):
    damage: Amount
    harm: Harm
    pools: Some[PoolKey]
    stakes: Flag = False


class ListedWeapon(Model):
    """A row of the weapon table. What it leaves out comes from its class."""

    class_name: OneLine = Field(alias="class")
    damage: Amount | None = None
    harm: Harm | None = None
    pools: Some[PoolKey] | None = None
    also: Many[OneLine] = Field((), description="Other names for it.")

    bare_key: ClassVar[str] = "class"


@dataclass(frozen=True)
class Weapon:
    class_name: str
    damage: int
    harm: Harm
    pools: tuple[PoolKey, ...]
    stakes: bool

    @property
    def aggravated_to_mortals(self) -> bool:
        return self.harm is not Harm.BLUNT


class Armor(Model):
    value: Amount
    vs_bullets: Amount | None = Field(None, description="If it differs from the value.")
    dexterity: Penalty = Field(0, description="Dice on every Dexterity pool.")
    also: Many[OneLine] = Field((), description="Other names for it.")

    @property
    def against_bullets(self) -> int:
        return self.value if self.vs_bullets is None else self.vs_bullets
