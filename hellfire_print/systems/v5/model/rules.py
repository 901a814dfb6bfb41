"""The rules as a whole, and finding equipment in them by name."""

from functools import cached_property
from typing import Annotated, TypeVar

from hellfire_print.reading.context import Reading
from hellfire_print.reading.notation import find
from hellfire_print.reading.readers import After
from hellfire_print.reading.repeats import ByName
from hellfire_print.reading.spelling import fold
from hellfire_print.reading.values import Many, OneLine
from hellfire_print.systems.rules import SystemRules
from hellfire_print.systems.v5.model import rule_sections as section
from hellfire_print.systems.v5.model.blood import Blood, Frenzy, ThinBlood
from hellfire_print.systems.v5.model.effects import ListedPower
from hellfire_print.systems.v5.model.harm import Harm
from hellfire_print.systems.v5.model.notation import with_remark
from hellfire_print.systems.v5.model.references import M, listed_name, with_listed_names
from hellfire_print.systems.v5.model.weapon import Armor, ListedWeapon, Weapon, WeaponClass

NAME = "v5"
BLUNT, FANGS = "blunt", "fangs"
"""The kinds of damage of bare hands and of a bite."""

Titled = TypeVar("Titled", section.Pool, Harm)


def _in_earlier_sections(model: M, reading: Reading) -> M:
    return with_listed_names(model, reading.earlier)


def in_the_rules(model: M, reading: Reading) -> M:
    """A part of a character, with its pools and kinds of damage spelt as the rules spell them."""
    return with_listed_names(model, dict(Rules.of(reading)))


def _of_a_known_class(weapon: ListedWeapon, reading: Reading) -> ListedWeapon:
    if "classes" not in reading.earlier:
        return weapon
    name = listed_name(weapon.class_name, "classes", reading.earlier["classes"])
    return weapon.copy_with(class_name=name)


def _titled(rows: dict[str, Titled]) -> dict[str, Titled]:
    return {
        key: row.copy_with(title=row.title or key.replace("_", " ").capitalize())
        for key, row in rows.items()
    }


Checked = Annotated[M, After(_in_earlier_sections, with_reading=True)]


class Rules(SystemRules):
    """Every section of rules.yaml. A section may refer only to those above it."""

    safety: tuple[OneLine, ...]
    dice: section.Dice
    health: section.Health
    willpower: section.Track
    hunger: section.Scale
    humanity: section.Scale
    blood: Blood
    thin_blood: ThinBlood
    frenzy: Frenzy
    turn_order: tuple[OneLine, ...]
    pools: Annotated[ByName[section.Pool], After(_titled)]
    dodge: section.Dodge
    close_combat: section.CloseCombat
    ranged_combat: section.RangedCombat
    cover: ByName[section.Cover]
    damage: section.Damage
    harms: Annotated[ByName[Harm], After(_titled)]
    classes: ByName[Checked[WeaponClass]]
    weapons: ByName[Annotated[Checked[ListedWeapon], After(_of_a_known_class, with_reading=True)]]
    armor: ByName[Armor]
    injuries: ByName[section.Injury]
    tactics: section.Tactics
    odds: section.Odds
    clans: Many[OneLine]
    disciplines: Many[OneLine]
    rites: dict[OneLine, OneLine]
    powers: ByName[Checked[ListedPower]]

    @cached_property
    def listed_powers(self) -> dict[str, ListedPower]:
        """`powers`, with the Health bonus moved to the power that `health` names, if it does."""
        powers, health = dict(self.powers), self.health
        usual = next((name for name, power in powers.items() if power.effects.health), None)
        if usual and (health.power or health.discipline):
            moved, name = powers.pop(usual), health.power or usual
            if other := find(powers, name):
                effects = other.effects.copy_with(health=moved.effects.health)
                moved = other.copy_with(effects=effects, cost="")
                powers = {key: power for key, power in powers.items() if power is not other}
            discipline = health.discipline or moved.discipline
            powers[name] = moved.copy_with(discipline=discipline)
        return powers

    def weapon(self, name: str) -> Weapon:
        """The ratings of a row of `weapons`."""
        listed = self.weapons[name]
        usual = self.classes[listed.class_name]
        return Weapon(
            listed.class_name,
            usual.damage if listed.damage is None else listed.damage,
            self.harms[listed.harm or usual.harm],
            listed.pools or usual.pools,
            usual.stakes,
            (with_remark(name).name, *listed.also, *listed.specialties),
        )

    def weapons_named(self, name: str) -> dict[str, Weapon]:
        """A weapon or a class. `Shotgun` has a row for each range; any other has one, under ''."""
        return self._weapons.get(fold(name), {})

    def armor_named(self, name: str) -> Armor | None:
        """A piece of armor, by any of its names."""
        return self._armor.get(fold(name))

    def knows(self, name: str) -> bool:
        """Whether it names a weapon, a class or armor."""
        return bool(self.weapons_named(name) or self.armor_named(name))

    @property
    def other_names(self) -> list[str]:
        """Every `also` of the weapons and the armor."""
        rows: list[ListedWeapon | Armor] = [*self.weapons.values(), *self.armor.values()]
        return [name for row in rows for name in row.also]

    @cached_property
    def _weapons(self) -> dict[str, dict[str, Weapon]]:
        families: dict[str, dict[str, Weapon]] = {}
        named = {
            fold(name): {
                "": Weapon(name, each.damage, self.harms[each.harm], each.pools, each.stakes)
            }
            for name, each in self.classes.items()
        }
        for name, listed in self.weapons.items():
            family, _, use = with_remark(name)
            families.setdefault(fold(family), {})[use] = self.weapon(name)
            named |= {fold(each): {"": self.weapon(name)} for each in (name, *listed.also)}
        return named | families

    @cached_property
    def _armor(self) -> dict[str, Armor]:
        others = {fold(other): armor for armor in self.armor.values() for other in armor.also}
        return others | {fold(name): armor for name, armor in self.armor.items()}
