"""The rules as a whole, and finding equipment in them by name."""

from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from hellfire_print.reading.repeats import ByName
from hellfire_print.reading.spelling import fold, quoted, remedy
from hellfire_print.reading.values import Many, OneLine
from hellfire_print.systems.rules import SystemRules
from hellfire_print.systems.v5.model import rule_sections as section
from hellfire_print.systems.v5.model.notation import with_remark
from hellfire_print.systems.v5.model.weapon import Armor, ListedWeapon, Weapon, WeaponClass

NAME = "v5"


def _of_a_known_class(weapon: ListedWeapon, info: ValidationInfo) -> ListedWeapon:
    classes = info.data.get("classes")
    if classes is None:
        return weapon
    for name in classes:
        if fold(name) == fold(weapon.class_name):
            return weapon.model_copy(update={"class_name": name})
    raise ValueError(
        f"{quoted(weapon.class_name)} is not a class; {remedy(weapon.class_name, classes)}"
    )


class Rules(SystemRules):
    safety: tuple[OneLine, ...]
    dice: section.Dice
    health: section.Health
    willpower: section.Track
    hunger: section.Scale
    humanity: section.Scale
    frenzy: section.Frenzy
    turn_order: tuple[OneLine, ...]
    pools: dict[section.PoolKey, section.Pool]
    dodge: section.Dodge
    close_combat: section.CloseCombat
    ranged_combat: section.RangedCombat
    cover: ByName[section.Cover]
    damage: section.Damage
    classes: ByName[WeaponClass]
    weapons: ByName[Annotated[ListedWeapon, AfterValidator(_of_a_known_class)]]
    armor: ByName[Armor]
    injuries: ByName[section.Injury]
    tactics: section.Tactics
    odds: section.Odds
    disciplines: Many[OneLine]

    def weapon(self, listed: ListedWeapon) -> Weapon:
        usual = self.classes[listed.class_name]
        return Weapon(
            listed.class_name,
            usual.damage if listed.damage is None else listed.damage,
            listed.harm or usual.harm,
            listed.pools or usual.pools,
            usual.stakes,
        )

    def weapons_named(self, name: str) -> dict[str, Weapon]:
        """A weapon or a class. `Shotgun` has a row for each range; any other has one, under ''."""
        return self._weapons.get(fold(name), {})

    def armor_named(self, name: str) -> Armor | None:
        return self._armor.get(fold(name))

    def knows(self, name: str) -> bool:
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
            fold(name): {"": Weapon(name, each.damage, each.harm, each.pools, each.stakes)}
            for name, each in self.classes.items()
        }
        for name, listed in self.weapons.items():
            family, _, use = with_remark(name)
            families.setdefault(fold(family), {})[use] = self.weapon(listed)
            named |= {fold(each): {"": self.weapon(listed)} for each in (name, *listed.also)}
        return named | families

    @cached_property
    def _armor(self) -> dict[str, Armor]:
        others = {fold(other): armor for armor in self.armor.values() for other in armor.also}
        return others | {fold(name): armor for name, armor in self.armor.items()}
