"""The duels within one cast, and who wins most and least of them."""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from math import ceil
from typing import NamedTuple

SEARCH_DUELS_EACH = 6
"""A search may fight this many duels for each of the cast, so its time grows only as they do."""
_SORTS_A_ROUND = 20
"""How often rivals are ranked anew in as many duels as there are characters."""
_FLOAT_ERROR = 1e-9


class Standing(NamedTuple):
    """Those who share the top or the bottom of a cast, and their chance against the rest."""

    ids: list[str]
    average: float
    is_proved: bool
    """False if the search ran out of duels while someone else could still have passed them."""


class Tournament:
    """Works out each duel once, when it is first asked for."""

    def __init__(self, ids: Sequence[str], wins: Callable[[str, str], tuple[float, float]]) -> None:
        self.ids = ids
        self._wins = wins
        self._chances: dict[str, dict[str, float]] = {key: {} for key in ids}
        self._won = dict.fromkeys(ids, 0.0)

    def chance(self, one: str, other: str) -> float:
        """The chance that `one` beats `other`."""
        if other not in self._chances[one]:
            own, theirs = self._wins(one, other)
            self._chances[one][other], self._chances[other][one] = own, theirs
            self._won[one] += own
            self._won[other] += theirs
        return self._chances[one][other]

    def average(self, one: str) -> float:
        """The chance of beating an opponent who is drawn from the rest of the cast."""
        chances = [self.chance(one, each) for each in self.ids if each != one]
        return round(sum(chances) / len(chances), 9)

    def standing(self, *, strongest: bool) -> Standing:
        """Who has the highest average, or the lowest, found without fighting every duel.

        Whoever has given up the fewest points so far meets the opponent who is likeliest to cost
        them more. Once they have met everyone, nobody who has given up more can catch them.
        """

        def given_up(key: str) -> float:
            return len(self._chances[key]) - self._won[key] if strongest else self._won[key]

        def rate(key: str) -> float:
            return (given_up(key) + 0.5) / (len(self._chances[key]) + 1)

        size, least, fought = len(self.ids), float("inf"), 0
        queue = sorted((given_up(key), key) for key in self.ids)
        finished: list[str] = []
        rivals = sorted(self.ids, key=rate)
        while queue and queue[0][0] <= least:
            noted, leader = heappop(queue)
            # A leader who has been someone else's opponent since then only goes back in line.
            if noted == given_up(leader):
                met = self._chances[leader]
                rival = next((key for key in rivals if key != leader and key not in met), None)
                if rival is None:
                    finished.append(leader)
                    least = min(least, noted + _FLOAT_ERROR)
                    continue
                if fought == SEARCH_DUELS_EACH * size:
                    guess = min(self.ids, key=rate)
                    return self._best_of([*finished, guess], strongest=strongest, is_proved=False)
                self.chance(leader, rival)
                fought += 1
                if fought % ceil(size / _SORTS_A_ROUND) == 0:
                    rivals.sort(key=rate)
            heappush(queue, (given_up(leader), leader))
        return self._best_of(finished, strongest=strongest, is_proved=True)

    def _best_of(self, ids: list[str], *, strongest: bool, is_proved: bool) -> Standing:
        averages = {key: self.average(key) for key in self.ids if key in ids}
        best = (max if strongest else min)(averages.values())
        return Standing([key for key in averages if averages[key] == best], best, is_proved)
