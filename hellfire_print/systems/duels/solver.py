"""The exact odds of a fight in which harm only ever adds up.

Chance is pushed forward from the unhurt start through every pair of harms that can come about.
A round in which nobody is hurt leads back to the same pair, which sums as a geometric series.
"""

from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

Harms: TypeAlias = tuple[int, int]
"""The harm that the first and the second fighter have taken, in the system's own unit."""
Outcome: TypeAlias = tuple[float, int, int]
"""A chance, and the harm that each fighter takes with that chance."""
Round: TypeAlias = Callable[[int, int], Iterable[Outcome]]
"""Given the harm that each has taken so far, every way in which one round can go."""


class Odds(NamedTuple):
    """How a duel ends. In a draw both fall at once, or neither can ever hurt the other."""

    wins: tuple[float, float]
    draw: float
    rounds: float | None
    """The expected number, or None if the fight may never end."""


def solve(rounds: Sequence[Round], limits: Harms) -> Odds:
    """The odds when `rounds` repeat in turn until a fighter's harm reaches their limit."""
    period = len(rounds)
    arriving: dict[Harms, list[float]] = {(0, 0): [1.0] + [0.0] * (period - 1)}
    waiting = [(0, 0)]
    fallen = [0.0] * 4  # Neither, the first, the second, both.
    length = 0.0
    while waiting:
        first, second = harms = heappop(waiting)
        outcomes = [
            [way for way in each(*harms) if way[0] and (way[1] or way[2])] for each in rounds
        ]
        if not any(outcomes):
            fallen[0] += sum(arriving[harms])
            continue
        leaving = [sum([way[0] for way in ways]) for ways in outcomes]
        for index, times in enumerate(_times_fought(arriving[harms], leaving)):
            length += times
            for chance, to_first, to_second in outcomes[index] if times else ():
                after = first + to_first, second + to_second
                if who := (after[0] >= limits[0]) + 2 * (after[1] >= limits[1]):
                    fallen[who] += times * chance
                    continue
                if after not in arriving:
                    arriving[after] = [0.0] * period
                    heappush(waiting, after)
                arriving[after][(index + 1) % period] += times * chance
    return Odds((fallen[2], fallen[1]), fallen[0] + fallen[3], None if fallen[0] else length)


def _times_fought(arriving: Sequence[float], leaving: Sequence[float]) -> list[float]:
    """How often each round of the cycle is expected to be fought at one pair of harms."""
    carried = escaping = 0.0
    for arrives, leaves in zip(arriving, leaving, strict=True):
        carried = (carried + arrives) * (1 - leaves)
        escaping += (1 - escaping) * leaves
    # What one cycle carries over to the next goes round again, until all of it has escaped.
    carried /= escaping
    times = []
    for arrives, leaves in zip(arriving, leaving, strict=True):
        times.append(carried + arrives)
        carried = times[-1] * (1 - leaves)
    return times
