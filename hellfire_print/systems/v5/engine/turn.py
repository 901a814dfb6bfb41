"""One turn of combat between two fighters, once their dice have been rolled."""

from typing import NamedTuple

from hellfire_print.systems.v5.engine.attacks import Attack
from hellfire_print.systems.v5.engine.damage import FilledBoxes, Health, marks_from
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.odds import Roll


class Opponent(NamedTuple):
    """One of the two, as they stand when the turn begins."""

    fighter: Fighter
    attack: Attack | None
    """None for someone who dodges."""
    health: Health


class TurnResult(NamedTuple):
    """What a turn did to one side."""

    health: Health
    margin: int | None = None
    """By how much they were hit, or None if they were not."""
    damage: int = 0
    marks: FilledBoxes = FilledBoxes()
    is_felled: bool = False
    """Whether a critical put them out of the fight, whatever their Health."""


def play_turn(
    first: Opponent, second: Opponent, rolls: tuple[Roll, Roll]
) -> tuple[TurnResult, TurnResult]:
    """What befalls `first` and `second`, whose rolls are given in that order."""
    return _attacked(first, second, *rolls), _attacked(second, first, *reversed(rolls))


def _attacked(target: Opponent, attacker: Opponent, defense: Roll, roll: Roll) -> TurnResult:
    margin = roll.successes - defense.successes
    if attacker.attack is None or margin < 0 or not roll.successes:
        return TurnResult(target.health)
    if target.attack and not margin:
        margin = 1
    damage = attacker.attack.damage_at(margin)
    is_ignored = any(power.effects.ignores_first_hit for power in target.fighter.powers_on)
    if is_ignored and not roll.has_pair:
        return TurnResult(target.health, margin, damage)
    marks = marks_from(attacker.attack, target.fighter, margin)
    is_felled = roll.has_pair and not target.fighter.character.is_vampire
    return TurnResult(target.health.after(marks), margin, damage, marks, is_felled)
