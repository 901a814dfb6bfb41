"""What a character can attack with, and the PL and AS of each blow."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from hellfire_print.input.notation import split_brackets
from hellfire_print.input.spelling import fold
from hellfire_print.systems.figure import Figure, Term, modifier
from hellfire_print.systems.hellfire_gulch.engine.challenge import (
    adjusted,
    chance,
    divided,
    named,
    unskilled,
    wounded,
)
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.item import Item
from hellfire_print.systems.hellfire_gulch.model.rules import (
    Action,
    Damage,
    Form,
    NaturalAttack,
    Rules,
    Weapon,
)
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.hellfire_gulch.model.traits import Skill


@dataclass(frozen=True)
class AttackOption:
    """One thing to attack with, whatever the form: the hand, a weapon, claws or a bite."""

    name: str
    """No other of the character's options has it."""
    source: Item | NaturalAttack
    weapon: Weapon
    fitting_skills: tuple[str, ...]
    skills: list[Skill]
    """Those of `fitting_skills` that the character has."""

    @cached_property
    def item(self) -> Item | None:
        """The equipment that is used, or None for a part of the body."""
        return self.source if isinstance(self.source, Item) else None

    @property
    def is_pistol(self) -> bool:
        """Whether it is a gun that is carried and is not a long gun."""
        return bool(self.item) and self.weapon.is_pistol

    @property
    def can_fan(self) -> bool:
        """Whether it can be fanned, as only a single-action pistol can."""
        return bool(self.is_pistol and self.item and self.item.action is Action.SINGLE)

    def works_in(self, form: Form) -> bool:
        """Whether a character in that form can attack with it."""
        return form.uses_gear if self.item else self.source in form.attacks


class Blow(NamedTuple):
    """The PL and the AS (`strength`) of one attack, as it is made."""

    pl: Figure
    strength: Figure


class Attack(NamedTuple):
    """An attack option in one form, with the Skill and the Stat that it uses there."""

    option: AttackOption
    rules: Rules
    skill: Skill | None
    stat: Stat
    unhurt_pl: Figure
    """Before Wounds, and before it is stopped at 0."""
    weapon_strength: Figure

    @property
    def rounds_per_attack(self) -> int:
        """How often it can be made: a single-action pistol must be cocked between shots."""
        rates = self.rules.fanning
        if self.option.can_fan:
            return rates.single_action_rounds
        return rates.double_action_rounds if self.option.is_pistol else 1

    def blow(self, wounds: int) -> Blow:
        """The attack as it is made with `wounds` marked."""
        return self._at(wounded(self.unhurt_pl, wounds, self.rules))

    def fanned(self, wounds: int) -> list[Blow]:
        """Each shot of a fanned pistol; none for any other attack."""
        pl = named("PL", self.blow(wounds).pl.value)
        changes = fanning_changes(self.rules) if self.option.can_fan else []
        return [self._at(adjusted(pl, modifier("fanning", change))) for change in changes]

    def paired(self, wounds: int, *, ambidextrous: bool) -> tuple[Blow, Blow]:
        """The attack beside a second weapon: in the main hand, and in the off hand."""
        main, off = paired_pls(self.blow(wounds).pl.value, self.rules, ambidextrous=ambidextrous)
        return self._at(main), self._at(off)

    def strength_at(self, pl: int) -> int:
        """The AS that goes with `pl`."""
        return attack_strength(self.weapon_strength.value, pl, self.rules)

    def _at(self, pl: Figure) -> Blow:
        bonus = f"PL {pl.value} / {self.rules.combat.pl_per_strength}"
        return Blow(
            pl, Figure(self.strength_at(pl.value), f"{self.weapon_strength.working} + {bonus}")
        )


@dataclass(frozen=True, slots=True)
class Turn:
    """One attack on one defender, with everything settled but the throw."""

    blow: Blow
    dl: int
    wins_tie: bool
    attacker_overpowers: bool
    """The attacker may retest a miss."""
    defender_overpowers: bool
    """The defender may retest a hit."""
    damage: Figure
    """The Wounds that a hit deals."""

    @property
    def hit_chance(self) -> Fraction:
        """The chance of a hit, if whoever overpowers retests and nothing else is spent."""
        hit = chance(int(self.attacker_overpowers), winning_ties=self.wins_tie)
        return hit**2 if self.defender_overpowers else hit


def attack_options(character: GulchCharacter, rules: Rules) -> list[AttackOption]:
    """All that a character can attack with: the hand, each weapon, then claws and bite."""
    natural = {kind for key in character.form_keys for kind in rules.forms[key].attacks}
    taken = Counter(map(fold, natural))
    body = []
    for kind in NaturalAttack:
        if kind in natural:
            weapon = getattr(rules.natural_attacks, kind)
            fitting = (*rules.skills_for(weapon), kind.value)
            body.append(
                AttackOption(kind.title(), kind, weapon, fitting, character.skills_among(*fitting))
            )
    carried = []
    for item in character.equipment:
        rows = item.weapons_in(rules)
        for row, weapon in rows.items():
            name = f"{item.name} ({split_brackets(row)[1]})" if len(rows) > 1 else item.name
            fitting = _fitting_skills(item, row, weapon, rules)
            skills = character.skills_among(*fitting)
            carried.append(AttackOption(_numbered(name, taken), item, weapon, fitting, skills))
    return [*body[:1], *carried, *body[1:]]


def attack_with(option: AttackOption, stats: Mapping[Stat, int], rules: Rules) -> Attack:
    """The attack that someone with `stats` makes, by the Skill that gives the highest PL."""

    def stat_for(skill: Skill | None) -> Stat:
        return (skill and skill.stat) or rules.combat.stat

    rated = [skill for skill in option.skills if stat_for(skill) in stats] or option.skills
    skill = max(rated, key=lambda skill: stats[stat_for(skill)] + skill.level, default=None)
    stat = stat_for(skill)
    base = named(stat.short, stats[stat])
    base = adjusted(base, Term(skill.name, skill.level)) if skill else unskilled(base, rules)
    pl = adjusted(base, modifier("Acc", option.weapon.accuracy), at_least=option.weapon.accuracy)
    strength = option.weapon.strength
    if strength.uses_muscle:
        force = adjusted(named("Str", stats[Stat.STR]), modifier("weapon", strength.amount))
    else:
        force = named("WS", strength.amount)
    return Attack(option, rules, skill, stat, pl, force)


def attack_strength(weapon_strength: int, pl: int, rules: Rules) -> int:
    """The AS of an attack that is made at `pl`."""
    return weapon_strength + pl // rules.combat.pl_per_strength


def paired_pls(pl: int, rules: Rules, *, ambidextrous: bool = False) -> tuple[Figure, Figure]:
    """What is left of `pl` beside a second weapon: in the main hand, and in the off hand."""
    rule = rules.two_weapons
    half = divided(named("PL", pl), rule.divisor)
    return half, adjusted(half, modifier("off hand", 0 if ambidextrous else -rule.off_hand_penalty))


def deadliness(attack: Attack) -> tuple[int, int, int]:
    """Orders attacks by AS, then by PL, then by the kind of damage."""
    blow = attack.blow(0)
    return blow.strength.value, blow.pl.value, list(Damage).index(attack.option.weapon.damage)


def fanning_changes(rules: Rules) -> list[int]:
    """What is added to the PL of each fanned shot."""
    return [-earlier * rules.fanning.penalty for earlier in range(rules.fanning.shots)]


def effective_strength(weapon: Weapon, rules: Rules) -> float:
    """A weapon's worth beside others, cut off after two places as in the rulebook: 4.66."""
    step = rules.combat.pl_per_strength
    return int((weapon.strength.amount * step + weapon.accuracy) * 100 / step) / 100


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
