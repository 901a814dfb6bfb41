"""Guesses which id a slip stands for, as quickly in a large cast as in a small one."""

from bisect import bisect
from collections.abc import Iterable

from hellfire_print.reading.spelling import fold, nearest

_NEIGHBOURS = 3


class Guesser:
    """A slip leaves a word's start or its end alone, so only the ids sorted beside it are tried."""

    def __init__(self, known: Iterable[str]) -> None:
        words = set(known)
        self._orders = {
            step: sorted((fold(word)[::step], word) for word in words) for step in (1, -1)
        }

    def guess(self, word: str, likeness: float = 0.6, *, besides: str = "") -> str | None:
        """The known word most like this one, if any is at least that much alike (0 to 1)."""
        near = []
        for step, order in self._orders.items():
            middle = bisect(order, (fold(word)[::step],))
            near += [each for _, each in order[max(middle - _NEIGHBOURS, 0) : middle + _NEIGHBOURS]]
        return nearest(word, (each for each in near if each != besides), likeness)
