"""What a character can attack with, and the PL and AS of each blow."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from hellfire_print.reading.notation import split_brackets
from hellfire_print.reading.spelling import fold
from hellfire_print.systems.figure import Figure, Term, modifier
from hellfire_print.systems.hellfire_gulch.engine.challenge import (
    adjusted,
    divided,
    named,
    wound_penalty,
)
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.item import Item
from hellfire_print.systems.hellfire_gulch.model.rule_sections import Form, NaturalAttack
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.model.skill import Skill
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.hellfire_gulch.model.weapon import Action, Weapon


@dataclass(frozen=True)
class Arm:
    """One means of attack, whatever the form."""

    name: str
    """No other of the character's arms has it."""
    source: Item | NaturalAttack
    weapon: Weapon
    fitting_skills: tuple[str, ...]
    skills: list[Skill]
    """Those of `fitting_skills` that the character has."""

    @property
    def item(self) -> Item | None:
        return self.source if isinstance(self.source, Item) else None

    @property
    def can_fan(self) -> bool:
        return bool(self.item and self.item.action is Action.SINGLE and self.weapon.is_pistol)

    def works_in(self, form: Form) -> bool:
        return form.uses_gear if self.item else self.source in form.attacks


@dataclass(frozen=True, slots=True)
class Blow:
    pl: Figure
    strength: Figure


@dataclass(frozen=True)
class Attack:
    """An arm in one form."""

    arm: Arm
    rules: Rules
    skill: Skill | None
    stat: Stat
    unhurt_pl: Figure
    """Before Wounds, and before it is stopped at 0."""
    weapon_strength: Figure

    def blow(self, wounds: int) -> Blow:
        return self._at(adjusted(self.unhurt_pl, wound_penalty(wounds, self.rules)))

    def fanned(self, wounds: int) -> list[Blow]:
        pl, fanning = named("PL", self.blow(wounds).pl.value), self.rules.fanning
        return [
            self._at(adjusted(pl, modifier("fanning", -earlier * fanning.penalty)))
            for earlier in range(fanning.shots if self.arm.can_fan else 0)
        ]

    def paired(self, wounds: int, *, ambidextrous: bool) -> tuple[Blow, Blow]:
        """In the main hand and in the off hand, beside a second weapon."""
        rule = self.rules.two_weapons
        half = divided(named("PL", self.blow(wounds).pl.value), rule.divisor)
        penalty = modifier("off hand", 0 if ambidextrous else -rule.off_hand_penalty)
        return self._at(half), self._at(adjusted(half, penalty))

    def strength_at(self, pl: int) -> int:
        return self.weapon_strength.value + pl // self.rules.combat.pl_per_strength

    def _at(self, pl: Figure) -> Blow:
        bonus = f"PL {pl.value} / {self.rules.combat.pl_per_strength}"
        return Blow(
            pl, Figure(self.strength_at(pl.value), f"{self.weapon_strength.working} + {bonus}")
        )


def arms_of(character: GulchCharacter, rules: Rules) -> list[Arm]:
    """The hand, each weapon carried, then claws and bite."""
    natural = {kind for key in character.form_keys for kind in rules.forms[key].attacks}
    taken = Counter(map(fold, natural))
    body = []
    for kind in NaturalAttack:
        if kind in natural:
            weapon = getattr(rules.natural_attacks, kind)
            fitting = (*rules.skills_for(weapon), kind.value)
            body.append(Arm(kind.title(), kind, weapon, fitting, character.skills_among(*fitting)))
    carried = []
    for item in character.equipment:
        rows = item.weapons_in(rules)
        for row, weapon in rows.items():
            name = f"{item.name} ({split_brackets(row)[1]})" if len(rows) > 1 else item.name
            fitting = _fitting_skills(item, row, weapon, rules)
            skills = character.skills_among(*fitting)
            carried.append(Arm(_numbered(name, taken), item, weapon, fitting, skills))
    return [*body[:1], *carried, *body[1:]]


def attack_with(arm: Arm, stats: Mapping[Stat, int], rules: Rules) -> Attack:
    def stat_for(skill: Skill | None) -> Stat:
        return (skill and skill.stat) or rules.combat.stat

    skill = max(arm.skills, key=lambda skill: stats[stat_for(skill)] + skill.level, default=None)
    stat = stat_for(skill)
    base = named(stat.short, stats[stat])
    if skill:
        base = adjusted(base, Term(skill.name, skill.level))
    else:
        base = divided(base, rules.challenge.unskilled_divisor)
    pl = adjusted(base, modifier("Acc", arm.weapon.accuracy), at_least=arm.weapon.accuracy)
    strength = arm.weapon.strength
    if strength.uses_muscle:
        force = adjusted(named("Str", stats[Stat.STR]), modifier("weapon", strength.amount))
    else:
        force = named("WS", strength.amount)
    return Attack(arm, rules, skill, stat, pl, force)


def _fitting_skills(item: Item, row: str, weapon: Weapon, rules: Rules) -> tuple[str, ...]:
    if item.skill:
        return (item.skill,)
    names = [split_brackets(name)[0] for name in (row, item.name) if name]
    return (*rules.skills_for(weapon), *names, *(f"{name}s" for name in names))


def _numbered(name: str, taken: Counter[str]) -> str:
    """`Pistol`, then `Pistol #2`."""
    key = fold(name)
    taken[key] += 1
    return name if taken[key] == 1 else _numbered(f"{name} #{taken[key]}", taken)
