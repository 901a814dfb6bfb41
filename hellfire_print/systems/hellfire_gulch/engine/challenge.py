"""The arithmetic that every test shares."""

from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from hellfire_print.live import is_live
from hellfire_print.systems.figure import Figure, Term, modifier, total
from hellfire_print.systems.hellfire_gulch.model.rules import Rules

_remembered = lru_cache(maxsize=4096)
"""The same few small sums come up in every form of every character."""


class Throw(IntEnum):
    """How rock-paper-scissors fell for the one who is testing."""

    WIN = 0
    TIE = 1
    LOSE = 2


class Contest(NamedTuple):
    """A test that is about to be thrown: a PL against a DL."""

    pl: Figure
    dl: Figure

    @property
    def wins_tie(self) -> bool:
        """Whether a tied throw goes to the one who is testing."""
        return wins_tie(self.pl.value, self.dl.value)


def wins_tie(pl: int, dl: int) -> bool:
    """Whether a tied throw goes to the one who has `pl`."""
    return (pl > dl) | (dl == 0)


def succeeds(throw: int, pl: int, dl: int) -> bool:
    """Whether a test with that throw is won."""
    return (throw == Throw.WIN) | ((throw == Throw.TIE) & wins_tie(pl, dl))


def overpowers(level: int, other: int, rules: Rules) -> bool:
    """Whether `level` is so far above `other` that it earns a retest."""
    return (level > 0) & (level >= other * rules.challenge.overpowering_factor)


def overpowering_pl(dl: int, rules: Rules) -> int:
    """The lowest PL that overpowers `dl`."""
    return next(pl for pl in count() if overpowers(pl, dl, rules))


def highest_overpowered(pl: int, rules: Rules) -> int | None:
    """The highest DL that `pl` overpowers, if there is any."""
    return max((dl for dl in range(pl + 1) if overpowers(pl, dl, rules)), default=None)


@_remembered
def chance(retests: int, *, winning_ties: bool) -> Fraction:
    """The chance of winning a test, with every lost throw retested while retests last."""
    losing = Fraction(1 if winning_ties else 2, 3)
    return 1 - losing ** (retests + 1)


def damage(attack_strength: int, defense_strength: int, rules: Rules) -> Figure:
    """The Wounds that a hit deals."""
    return adjusted(
        Figure(attack_strength - defense_strength, f"AS {attack_strength} - DS {defense_strength}"),
        at_least=rules.combat.least_damage,
    )


def wound_penalty(wounds: int, rules: Rules) -> Term:
    """What that many Wounds add to every PL: nothing, or less."""
    return Term("Wounds", -wounds * rules.wounds.penalty)


def wounded(pl: Figure, wounds: int, rules: Rules) -> Figure:
    """`pl` with that many Wounds taken off."""
    return adjusted(pl, modifier(*wound_penalty(wounds, rules)))


def pls_by_wounds(unhurt: int, rules: Rules) -> list[int]:
    """A PL at each number of Wounds that leaves a character standing."""
    each = wound_penalty(1, rules).value
    return [max(0, unhurt + each * wounds) for wounds in range(rules.wounds.levels)]


def unskilled(stat: Figure, rules: Rules) -> Figure:
    """The PL of a Stat, for a task that needs a Skill that the character lacks."""
    return divided(stat, rules.challenge.unskilled_divisor)


def shared_pl(pl: int, ways: int) -> int:
    """A PL while attention is divided that many ways."""
    return pl // ways


@_remembered
def named(label: str, value: int) -> Figure:
    """A rating as the start of a sum, such as `Dex 3`."""
    return Figure(value, f"{label} {value}")


@_remembered
def divided(figure: Figure, divisor: int) -> Figure:
    """`figure` divided and rounded down, as everything in this game is."""
    working = f"({figure.working})" if " + " in figure.working else figure.working
    return Figure(figure.value // divisor, f"{working} / {divisor}")


@_remembered
def adjusted(figure: Figure, *terms: Term | None, at_least: int = 0) -> Figure:
    """`figure` with more terms after it. None of the game's numbers goes under 0."""
    start = Term("", figure.value)
    result = total(start, *terms, at_least=at_least)
    if is_live(result.value) or is_live(figure.value):
        return result
    rest = result.working.removeprefix("- ").removeprefix(str(start))
    return Figure(result.value, figure.working + rest)
