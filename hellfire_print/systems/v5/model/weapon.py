"""Weapons, their classes, and armor."""

from dataclasses import dataclass
from typing import ClassVar

from hellfire_print.reading.model import Model
from hellfire_print.reading.record import field
from hellfire_print.reading.values import Flag, Many, OneLine, Some
from hellfire_print.systems.v5.model.harm import Harm
from hellfire_print.systems.v5.model.rule_sections import Amount, Penalty


class WeaponClass(Model):
    """The ratings that weapons of one sort share."""

    damage: Amount
    harm: OneLine
    pools: Some[OneLine]
    stakes: Flag = False


class ListedWeapon(Model):
    """A row of the weapon table. What it leaves out comes from its class."""

    class_name: OneLine = field(key="class")
    damage: Amount | None = None
    harm: OneLine = ""
    pools: Some[OneLine] | None = None
    also: Many[OneLine] = field((), description="Other names for it.")
    specialties: Many[OneLine] = field((), description="Those that fit it, besides its name.")

    bare_key: ClassVar[str] = "class"


@dataclass(frozen=True)
class Weapon:
    """A weapon's ratings, with everything looked up."""

    class_name: str
    damage: int
    harm: Harm
    pools: tuple[str, ...]
    stakes: bool = False
    names: tuple[str, ...] = ()
    """What a specialty may call it. Empty if only its class is known."""


class Armor(Model):
    """A row of the armor table."""

    value: Amount
    vs_bullets: Amount | None = field(None, description="If it differs from the value.")
    dexterity: Penalty = field(0, description="Dice on every Dexterity pool.")
    also: Many[OneLine] = field((), description="Other names for it.")

    @property
    def against_bullets(self) -> int:
        """What it stops of a gunshot, which is its usual value unless the table gives another."""
        return self.value if self.vs_bullets is None else self.vs_bullets
