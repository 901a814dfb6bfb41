"""A duel of turns until one fighter is down: its exact odds, and the reasons for them."""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from hellfire_print.systems.duels import (
    ChoiceError,
    Duel,
    DuelModel,
    FormAndAttack,
    Outcome,
    UnratedError,
    matching,
    solve,
)
from hellfire_print.systems.v5.engine.blood import health
from hellfire_print.systems.v5.engine.damage import (
    Health,
    Opponent,
    play_turn,
)
from hellfire_print.systems.v5.engine.fighter import Attack, Fighter
from hellfire_print.systems.v5.engine.odds import Roll, ways_to_roll
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.combat import BITE, FEED
from hellfire_print.systems.v5.model.rules import Dice, Rules
from hellfire_print.wording import counted, percent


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
        return max(self._attacks, key=lambda own: round(_hits(self, own, target, against)[1], 9))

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


def _fight(first: Duelist, second: Duelist) -> Duel:
    """The exact odds. No pool changes before a track is full, so every turn has the same odds."""
    mine, theirs = first.attack_on(second), second.attack_on(first)
    ways = _contests(mine.dice, theirs.dice, first.fighter.rules.dice)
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


def _hits(attacker: Duelist, own: RolledAttack, target: Duelist, dice: int) -> tuple[float, float]:
    """The chance to hurt a target who rolls `dice`, and the boxes filled in an average turn."""
    ways = _contests(own.dice, dice, attacker.fighter.rules.dice)
    filled = target.boxes_filled(attacker, own.attack, [way.rolls for way in ways])
    hurting = [(way.chance, boxes) for way, boxes in zip(ways, filled, strict=True) if boxes]
    return sum([each[0] for each in hurting]), sum([chance * boxes for chance, boxes in hurting])


@lru_cache(maxsize=1024)
def _contests(first_pool: int, second_pool: int, dice: Dice) -> list[Contest]:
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
        RolledAttack(attack, fighter.pools[attack.pool].value)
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


def _reasons(first: Duelist, second: Duelist) -> list[str]:
    return [*_reasons_for(first, second), *_reasons_for(second, first)]


def _reasons_for(attacker: Duelist, target: Duelist) -> list[str]:
    own, other = attacker.attack_on(target), target.attack_on(attacker)
    chance, boxes = _hits(attacker, own, target, other.dice)
    track = counted(target.boxes, "Health box", "Health boxes")
    name, pool = attacker.fighter.character.name, attacker.fighter.rules.pools[own.attack.pool]
    return [
        f"{name} rolls {counted(own.dice, 'die', 'dice')} ({pool.title}), and hits in "
        f"{percent(chance)} of turns.",
        f"  On average a hit fills {boxes / chance if chance else 0:.1f} of the other's {track}.",
    ]


def _assumptions(rules: Rules) -> str:
    return (
        "Both start unhurt, and attack in close combat every turn until a Health track is full or "
        "a mortal is hit by a critical. If both fall at once, neither wins. Only passive powers "
        "count: the model leaves out Blood Surges, rerolls, mending, bites, dodging, shots from "
        "afar, frenzy, help and running away."
    )


DUELS = DuelModel(
    duelist=Duelist, fight=_fight, reasons=_reasons, assumptions=_assumptions, round_name="turn"
)
