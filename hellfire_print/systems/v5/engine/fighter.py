"""The dice that a character picks up in a fight."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple, Self

from hellfire_print.systems.conditions import Conditions
from hellfire_print.systems.figure import Figure, Term, modifier, total
from hellfire_print.systems.v5.engine.tracks import health
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.rule_sections import Impairment, PoolKey
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.traits import GROUP_OF, title_of
from hellfire_print.systems.v5.model.weapon import Harm, Weapon


class Protection(NamedTuple):
    """Armor does not add up: the best of each rating counts, and the worst penalty."""

    names: tuple[str, ...]
    value: int
    vs_bullets: int
    dexterity: int


class Attack(NamedTuple):
    """One way to hurt someone: a weapon, and the pool that it is rolled with."""

    name: str
    pool: PoolKey
    damage: int
    harm: Harm

    def damage_at(self, margin: int) -> int:
        """The damage of a hit that was won by that margin."""
        return margin + self.damage


@dataclass(frozen=True)
class Fighter:
    """A character in a fight, with the dice for each thing that they can do."""

    character: V5Character
    rules: Rules
    impairment: Impairment | None = None

    @classmethod
    def in_condition(cls, character: V5Character, rules: Rules, conditions: Conditions) -> Self:
        is_full = conditions.get("wounds", 0) >= health(character, rules).value
        return cls(character, rules, rules.health.impaired if is_full else None)

    @cached_property
    def health_impaired(self) -> Self:
        return replace(self, impairment=self.rules.health.impaired)

    @cached_property
    def willpower_impaired(self) -> Self:
        return replace(self, impairment=self.rules.willpower.impaired)

    @cached_property
    def armor(self) -> Protection:
        items = self.character.equipment
        worn = [(item.name, armor) for item in items if (armor := item.armor_in(self.rules))]
        return Protection(
            tuple(name for name, _ in worn),
            max((armor.value for _, armor in worn), default=0),
            max((armor.against_bullets for _, armor in worn), default=0),
            min((armor.dexterity for _, armor in worn), default=0),
        )

    @cached_property
    def weapons(self) -> dict[str, Weapon]:
        """Two that are alike are one row; two that only share a name are numbered."""
        found: dict[str, Weapon] = {}
        for item in self.character.equipment:
            for name, weapon in item.weapons_in(self.rules).items():
                names = (name if n == 1 else f"{name} ({n})" for n in count(1))
                found[next(each for each in names if found.get(each, weapon) == weapon)] = weapon
        return found

    @property
    def close_attacks(self) -> list[Attack]:
        """Bare hands, and each way to use each weapon at arm's length."""
        close = (PoolKey.UNARMED, PoolKey.LIGHT_MELEE, PoolKey.HEAVY_MELEE, PoolKey.CLOSE_FIREARMS)
        return [
            Attack(
                "Bare hands", PoolKey.UNARMED, self.rules.close_combat.unarmed_damage, Harm.BLUNT
            ),
            *(
                Attack(name, key, weapon.damage, weapon.harm)
                for name, weapon in self.weapons.items()
                for key in weapon.pools
                if key in close
            ),
        ]

    @property
    def pool_keys(self) -> list[PoolKey]:
        return [key for key in PoolKey if self.character.is_vampire or not key.needs_fangs]

    def pool(self, key: PoolKey, situation: Term | None = None) -> Figure:
        pool, impairment = self.rules.pools[key], self.impairment
        is_hampered = impairment and GROUP_OF[pool.attribute] in impairment.pools
        return total(
            Term(title_of(pool.attribute), self.character.attributes[pool.attribute]),
            Term(title_of(pool.skill), self.character.skills[pool.skill]),
            modifier("armor", self.armor.dexterity if pool.attribute == "dexterity" else 0),
            modifier("Impaired", impairment.dice if impairment and is_hampered else 0),
            situation,
            at_least=self.rules.dice.least_pool,
        )

    def dodges(self) -> list[Figure]:
        """Against the first attacker of a turn, the second and so on."""
        dodge = self.rules.dodge
        return [
            self.pool(PoolKey.DODGE, modifier("earlier dodges", earlier * dodge.further_attacker))
            for earlier in range(dodge.attackers)
        ]

    def ranged_defense(self) -> dict[str, Figure]:
        return {
            name: self.pool(PoolKey.DODGE, modifier("cover", cover.dice))
            for name, cover in self.rules.cover.items()
        }
