"""A turn of combat, and a duel of such turns until one fighter is unconscious."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from math import lcm
from typing import NamedTuple

from hellfire_print.systems.duels import (
    ChoiceError,
    Duel,
    FormAndAttack,
    Outcome,
    UnratedError,
    matching,
    solve,
)
from hellfire_print.systems.hellfire_gulch.engine.attack import Attack
from hellfire_print.systems.hellfire_gulch.engine.body import Body, bodies_of, take_turn
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.rules import Damage, FormKey, Rules
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.wording import listed


class Hit(NamedTuple):
    """The chance that an attack lands, and the Wounds that it then deals."""

    chance: float
    wounds: int


_NO_ATTACK = Hit(0, 0)


class _Hits(dict[int, Hit]):
    """What one attack does to one defender, by the attacker's Wounds, worked out as needed."""

    def __init__(self, attack: Attack, defender: Body) -> None:
        self._attack, self._defender = attack, defender

    def __missing__(self, wounds: int) -> Hit:
        if wounds >= self._attack.rules.wounds.levels:
            return _NO_ATTACK
        turn = take_turn(self._attack, wounds, self._defender)
        hit = self[wounds] = Hit(float(turn.hit_chance), turn.damage.value)
        return hit


class Duelist:
    """A character in one form, ready for duels. It remembers the turns that it has worked out."""

    def __init__(self, character: GulchCharacter, rules: Rules, choice: FormAndAttack) -> None:
        self.body = body = _body_in(choice.form, bodies_of(character, rules))
        needed = dict.fromkeys((*rules.combat.speed_stats, Stat.END))
        if missing := [str(stat) for stat in needed if stat not in body.stats]:
            raise UnratedError(character.name, listed(missing))
        self.speed, self.defense = body.speed.value, (body.dl.value, body.ds.value)
        self._attacks = _worth_trying(_attacks_named(choice.attack, body))
        self._hits: dict[tuple[str, tuple[int, int]], _Hits] = {}

    def hits(self, attack: Attack, defender: "Duelist") -> Mapping[int, Hit]:
        """What one attack does, by the Wounds that are marked when it is made."""
        key = attack.option.name, defender.defense
        return self._hits.setdefault(key, _Hits(attack, defender.body))

    def attack_on(self, defender: "Duelist") -> Attack:
        """The attack that deals this opponent the most Wounds a round, when unhurt."""

        def wounds_a_round(attack: Attack) -> float:
            chance, wounds = self.hits(attack, defender)[0]
            return round(chance * wounds / attack.rounds_per_attack, 9)

        return max(self._attacks, key=wounds_a_round)


def fight(first: Duelist, second: Duelist) -> Duel:
    """The exact odds. The faster attacks first, and the other answers with those Wounds marked."""
    mine, theirs = first.attack_on(second), second.attack_on(first)
    limit = first.body.rules.wounds.levels
    first_leads = 0.5 if first.speed == second.speed else float(first.speed > second.speed)

    def hits(number: int, by: Duelist, attack: Attack, at: Duelist) -> Mapping[int, Hit]:
        is_ready = number % attack.rounds_per_attack == 0
        return by.hits(attack, at) if is_ready else defaultdict(lambda: _NO_ATTACK)

    rounds = [
        partial(_round, first_leads, hits(n, first, mine, second), hits(n, second, theirs, first))
        for n in range(lcm(mine.rounds_per_attack, theirs.rounds_per_attack))
    ]
    odds = solve(rounds, (limit, limit))
    choices = FormAndAttack(first.body.key.value, mine.option.name)
    return Duel((choices, FormAndAttack(second.body.key.value, theirs.option.name)), odds)


def _round(
    first_leads: float,
    first: Mapping[int, Hit],
    second: Mapping[int, Hit],
    first_wounds: int,
    second_wounds: int,
) -> list[Outcome]:
    """The ways in which one round can go, given each one's hits and their Wounds so far."""
    opening, other_opening = first[first_wounds], second[second_wounds]
    ways: list[Outcome] = []
    if first_leads > 0:
        ways += _ways(first_leads, opening, second[second_wounds + opening.wounds], other_opening)
    if first_leads < 1:
        answer = first[first_wounds + other_opening.wounds]
        mirrored = _ways(1 - first_leads, other_opening, answer, opening)
        ways += [(chance, to_first, to_second) for chance, to_second, to_first in mirrored]
    return ways


def _ways(share: float, opening: Hit, after_hit: Hit, after_miss: Hit) -> list[Outcome]:
    """The rounds in which someone is hit, with the Wounds to the opener and to the other."""
    hit, miss = share * opening.chance, share * (1 - opening.chance)
    return [
        (hit * after_hit.chance, after_hit.wounds, opening.wounds),
        (hit * (1 - after_hit.chance), 0, opening.wounds),
        (miss * after_miss.chance, after_miss.wounds, 0),
    ]


def _body_in(form: str | None, bodies: list[Body]) -> Body:
    by_key = {body.key.value: body for body in bodies}
    name = bodies[0].character.name
    if form is None:
        return by_key.get(FormKey.CRINOS, bodies[0])
    if FormKey.named(form) and FormKey.named(form) not in by_key:
        raise ChoiceError(f"{name} is no werewolf, and cannot take the form {form}; write homid")
    return by_key[matching(FormKey.named(form) or form, by_key, f"{name} has no form")[0]]


def _attacks_named(typed: str | None, body: Body) -> list[Attack]:
    name = body.character.name
    names = [option.name for option in body.options if option.works_in(body.form)]
    if typed is not None:
        where = f" in {body.key.label}" if body.character.is_werewolf else ""
        names = matching(typed, names, f"{name}{where} has no attack")
    if rated := [body.attacks[each] for each in names if each in body.attacks]:
        return rated
    raise UnratedError(name, f"the Stats for an attack ({', '.join(names)})")


def _worth_trying(attacks: list[Attack]) -> list[Attack]:
    """Those that no other betters in PL, Strength and rate, the one to prefer in a tie first."""

    def merits(attack: Attack) -> tuple[int, int, int]:
        return attack.unhurt_pl.value, attack.weapon_strength.value, -attack.rounds_per_attack

    def preference(attack: Attack) -> tuple[int, ...]:
        return *merits(attack), list(Damage).index(attack.option.weapon.damage)

    kept: list[Attack] = []
    for attack in sorted(attacks, key=preference, reverse=True):
        if not any(all(map(int.__ge__, merits(other), merits(attack))) for other in kept):
            kept.append(attack)
    return kept
