"""The attacks that a character's hands and weapons make, with their powers counted in."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from hellfire_print.systems.v5.engine.powers import HeldPower, bonus
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.harm import ArmorRating, Harm
from hellfire_print.systems.v5.model.rule_sections import UNARMED, Reach
from hellfire_print.systems.v5.model.rules import BLUNT, Rules
from hellfire_print.systems.v5.model.weapon import Weapon

OWN_BODY = "Unarmed"
"""The class of bare hands, and of a weapon that a power gives."""


class Attack(NamedTuple):
    """One way to hurt someone: a weapon, and the pool that it is rolled with."""

    name: str
    pool: str
    damage: int
    harm: Harm
    ignores_armor: int = 0

    def damage_at(self, margin: int) -> int:
        """The damage of a hit that was won by that margin."""
        return margin + self.damage


def unarmed_name(character: V5Character) -> str:
    """What an attack without a weapon is called. An animal has no hands."""
    return "Bare hands" if character.kind.is_person else "Unarmed"


def weapons_of(
    character: V5Character, rules: Rules, powers: Sequence[HeldPower]
) -> dict[str, Weapon]:
    """Bare hands, what those powers give, and what is carried, each by its own ratings.

    Two that are alike are one row; two that only share a name are numbered.
    """
    hands = Weapon(OWN_BODY, rules.close_combat.unarmed_damage, rules.harms[BLUNT], (UNARMED,))
    rows = [(unarmed_name(character), hands)]
    for power in powers:
        if own := power.effects.weapon:
            harm = rules.harms[own.harm]
            weapon = Weapon(OWN_BODY, own.damage, harm, own.pools, names=(harm.title,))
            rows.append((power.name, weapon))
    rows += [row for item in character.equipment for row in item.weapons_in(rules).items()]
    found: dict[str, Weapon] = {}
    for name, weapon in rows:
        names = (name if n == 1 else f"{name} ({n})" for n in count(1))
        found[next(each for each in names if found.get(each, weapon) == weapon)] = weapon
    return found


def attack_with(
    name: str, weapon: Weapon, pool: str, rules: Rules, powers: Sequence[HeldPower]
) -> Attack:
    """What a weapon does when it is rolled with that pool, and those powers are on."""
    reach = rules.pools[pool].reach
    if reach is not Reach.UNARMED:
        more = bonus(powers, "melee_damage") if reach is Reach.MELEE else 0
        return Attack(name, pool, weapon.damage + more, weapon.harm)
    others = (rules.harms[key] for each in powers if (key := each.effects.unarmed_harm))
    harm = max((weapon.harm, *others), key=lambda each: each.severity)
    ignored = 0 if harm.armor is ArmorRating.NONE else bonus(powers, "unarmed_ignores_armor")
    return Attack(name, pool, weapon.damage + bonus(powers, "unarmed_damage"), harm, ignored)
