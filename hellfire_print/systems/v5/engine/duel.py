"""A turn of combat, and a duel of such turns until one fighter is down."""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from hellfire_print.live import choose, greatest
from hellfire_print.systems.duels import (
    ChoiceError,
    Duel,
    FormAndAttack,
    Outcome,
    UnratedError,
    matching,
    solve,
)
from hellfire_print.systems.v5.engine.blood import health
from hellfire_print.systems.v5.engine.damage import FilledBoxes, Health, marks_from
from hellfire_print.systems.v5.engine.fighter import Attack, Fighter
from hellfire_print.systems.v5.engine.odds import Roll, ways_to_roll
from hellfire_print.systems.v5.engine.powers import grants
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.combat import BITE, FEED
from hellfire_print.systems.v5.model.rules import Dice, Rules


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


def hit_margin(successes: int, against: int, *, both_attack: bool, dodge: bool) -> tuple[bool, int]:
    """Whether an attack hits, and by what margin.

    A tie is a margin of 1 when both attack, a miss against a dodge, and 0 against a Difficulty.
    """
    margin = successes - against
    return (margin >= dodge * 1) & (successes > 0), greatest(margin, both_attack * 1)


def shrugs_off(target: Fighter, roll: Roll) -> bool:
    """Whether a power makes nothing of this hit, if it is the first of the turn."""
    return choose(roll.has_pair, False, grants(target.powers_on, "ignores_first_hit"))


def fells(target: Fighter, roll: Roll) -> bool:
    """Whether this hit puts them out of the fight, whatever their Health."""
    return not target.character.is_vampire and roll.has_pair


def _attacked(target: Opponent, attacker: Opponent, defense: Roll, roll: Roll) -> TurnResult:
    both = target.attack is not None
    is_hit, margin = hit_margin(roll.successes, defense.successes, both_attack=both, dodge=not both)
    if attacker.attack is None or not is_hit:
        return TurnResult(target.health)
    damage = attacker.attack.damage_at(margin)
    if shrugs_off(target.fighter, roll):
        return TurnResult(target.health, margin, damage)
    marks = marks_from(attacker.attack, target.fighter, margin)
    is_felled = fells(target.fighter, roll)
    return TurnResult(target.health.after(marks), margin, damage, marks, is_felled)


class RolledAttack(NamedTuple):
    """An attack, and the number of dice that it rolls."""

    attack: Attack
    dice: int


class Contest(NamedTuple):
    """One way in which two pools can fall, and its chance."""

    chance: float
    rolls: tuple[Roll, Roll]


class Duelist:
    """A character with their free powers, ready for duels. It remembers what blows do to it."""

    def __init__(self, character: V5Character, rules: Rules, choice: FormAndAttack) -> None:
        if choice.form is not None:
            raise ChoiceError("characters of this game have no forms; leave out --forms")
        self.fighter = Fighter(character, rules)
        if (track := health(character, rules)) is None:
            raise UnratedError(character.name, "Health, or the Stamina that gives it")
        self.boxes = track.value
        self._attacks = _attacks_named(choice.attack, self.fighter)
        self._filled: dict[Attack, dict[tuple[Roll, Roll], int]] = defaultdict(dict)

    def attack_on(self, target: "Duelist") -> RolledAttack:
        """The attack that fills most of the target's boxes a turn, against their largest pool."""
        if len(self._attacks) == 1:
            return self._attacks[0]
        against = target._attacks[0].dice
        return max(self._attacks, key=lambda own: round(hits(self, own, target, against)[1], 9))

    def boxes_filled(
        self, attacker: "Duelist", attack: Attack, rolls: list[tuple[Roll, Roll]]
    ) -> list[int]:
        """For each pair of the attacker's roll and our own, our boxes that it fills.

        Only a full track ends a duel, so the kind of damage in a box does not matter. A critical
        that puts a mortal out of the fight counts as all of them.
        """
        filled = self._filled[attack._replace(name="")]
        theirs = Opponent(attacker.fighter, attack, Health(attacker.boxes))
        ours = Opponent(self.fighter, self._attacks[0].attack, Health(self.boxes))
        for pair in rolls:
            if pair not in filled:
                outcome = play_turn(theirs, ours, pair)[1]
                marked = outcome.health.aggravated + outcome.health.superficial
                filled[pair] = self.boxes if outcome.is_felled else marked
        return [filled[pair] for pair in rolls]


def fight(first: Duelist, second: Duelist) -> Duel:
    """The exact odds. No pool changes before a track is full, so every turn has the same odds."""
    mine, theirs = first.attack_on(second), second.attack_on(first)
    ways = contests(mine.dice, theirs.dice, first.fighter.rules.dice)
    to_first = first.boxes_filled(second, theirs.attack, [way.rolls[::-1] for way in ways])
    to_second = second.boxes_filled(first, mine.attack, [way.rolls for way in ways])
    chances: dict[tuple[int, int], float] = defaultdict(float)
    for way, harms in zip(ways, zip(to_first, to_second, strict=True), strict=True):
        chances[harms] += way.chance
    turn: list[Outcome] = [(chance, *harms) for harms, chance in chances.items()]
    odds = solve([lambda *_: turn], (first.boxes, second.boxes))
    return Duel(
        (FormAndAttack(None, mine.attack.name), FormAndAttack(None, theirs.attack.name)), odds
    )


def hits(attacker: Duelist, own: RolledAttack, target: Duelist, dice: int) -> tuple[float, float]:
    """The chance to hurt a target who rolls `dice`, and the boxes filled in an average turn."""
    ways = contests(own.dice, dice, attacker.fighter.rules.dice)
    filled = target.boxes_filled(attacker, own.attack, [way.rolls for way in ways])
    hurting = [(way.chance, boxes) for way, boxes in zip(ways, filled, strict=True) if boxes]
    return sum([each[0] for each in hurting]), sum([chance * boxes for chance, boxes in hurting])


@lru_cache(maxsize=1024)
def contests(first_pool: int, second_pool: int, dice: Dice) -> list[Contest]:
    """How two pools can fall. Rolls with the same margin and criticals count as one."""
    ways: dict[tuple[Roll, Roll], int] = defaultdict(int)
    rolls = ways_to_roll(first_pool, dice).items(), ways_to_roll(second_pool, dice).items()
    for (first, first_ways), (second, second_ways) in product(*rolls):
        ways[_reduced(first, second), _reduced(second, first)] += first_ways * second_ways
    total = dice.sides ** (first_pool + second_pool)
    return [Contest(count / total, pair) for pair, count in ways.items()]


def _reduced(own: Roll, other: Roll) -> Roll:
    """The roll as it would be if the lower of the two had one success. Two of none stay so."""
    if own.successes < other.successes:
        return Roll(1)
    return Roll(own.successes and own.successes - other.successes + 1, own.has_pair)


def _attacks_named(typed: str | None, fighter: Fighter) -> list[RolledAttack]:
    """The largest pool first. Biting and feeding hold the foe, and a duel has no holds."""
    name = fighter.character.name
    attacks = [
        RolledAttack(attack, fighter.pool(attack.pool).value)
        for attack in fighter.close_attacks
        if attack.pool not in (BITE, FEED)
    ]
    if not attacks:
        raise UnratedError(name, "a pool for close combat")
    if typed is not None:
        known = (each.attack.name for each in attacks)
        names = matching(typed, known, f"{name} has no close-combat attack")
        attacks = [each for each in attacks if each.attack.name in names]
    return sorted(attacks, key=lambda each: -each.dice)
