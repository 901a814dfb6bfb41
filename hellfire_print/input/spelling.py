"""Matching words as people type them, and guessing what a slip stands for.

From the loosest guess to the strictest: `nearest` suggests something for a word that is known to be
wrong. `similar_name` is grounds for a warning about a name that may be the author's own.
`mistyped_word` and `mistyped_name` allow only a typing slip. `is_surely_mistyped` is grounds for
an error.
"""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable
from functools import lru_cache

_NEIGHBOURS = 3


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """Letters and digits alone, in one case: `Frenzy-Trigger` and `frenzy_trigger` are equal."""
    folded = unicodedata.normalize("NFKC", word).casefold().replace("ʼ", "")
    return re.sub(r"[\W_]+", "", folded) or word


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A key for comparing names, equal for `Fightin'`, `fighting` and `FIGHTIN’`."""
    return fold(re.sub(r"(?i)ing\b", "in", name))


def quoted(text: str, longest: int = 60) -> str:
    """The user's words, short enough for a one-line message."""
    line = " ".join(text.split())
    return f"'{line if len(line) <= longest else line[: longest - 1] + '…'}'"


def remedy(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the likely one, or else all of them."""
    choices = list(known)
    if guess := mistyped_word(word, choices):
        return f"did you mean {guess}?"
    return f"write one of: {', '.join(choices)}"


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that is most like this one, if any is at least that much alike (0 to 1)."""
    from difflib import get_close_matches

    by_fold = {fold(candidate): candidate for candidate in known}
    matches = get_close_matches(fold(word[:100]), by_fold, n=1, cutoff=likeness)
    return by_fold[matches[0]] if matches else None


def similar_name(word: str, known: Iterable[str]) -> str | None:
    """A known name that is much like this one. It has the same first letter, which slips spare."""
    alike = [name for name in known if fold(name)[:1] == fold(word)[:1]]
    return nearest(word, alike, 0.8) if alike else None


def mistyped_word(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is a typing slip of, if any.

    A slip is one wrong, missing, added or swapped letter, or two in a long word. Looser guesses
    would turn `secrets` into `merits`, and `age` into `rage`.
    """
    typed = fold(word[:100])
    allowed = (len(typed) > 2) + (len(typed) > 7)
    slips = {
        name: _slips(typed, other)
        for name in known
        if abs(len(other := fold(name)) - len(typed)) <= allowed
        and (other[:1] == typed[:1] or other[:2] == typed[1::-1])
    }
    best = min(slips, key=slips.__getitem__, default=None)
    return best if best is not None and slips[best] <= allowed else None


def mistyped_name(name: str, known: Iterable[str]) -> str | None:
    """The known name that this one differs from by a slip in one word, or by `the`.

    Numbers and short words tell names apart, so `Room 2` and `Team B` are no slips.
    """
    words = _words(name)
    for other in known:
        theirs = _words(other)
        if "".join(words) == "".join(theirs):
            if fold(name) != fold(other):
                return other
        elif len(words) == len(theirs):
            (typed, meant), *more = (it for it in zip(words, theirs, strict=True) if it[0] != it[1])
            is_word = (typed + meant).isalpha() and max(len(typed), len(meant)) > 3
            is_numeral = not (typed + meant).strip("ivx")
            may_be_one = is_word and typed[0] == meant[0] and not (more or is_numeral)
            if may_be_one and _slips(typed, meant) == 1:
                return other
    return None


def is_surely_mistyped(name: str, known: Iterable[str]) -> bool:
    """Whether it is a slip, unless one letter could make another word, as in Piston or Clue."""
    meant = mistyped_name(name, known)
    typed, other = fold(name), fold(meant or "")
    is_changed = len(typed) == len(other) and sorted(typed) != sorted(other)
    return min(len(typed), len(other)) >= (7 if is_changed else 5)


class Guesser:
    """A slip leaves a word's start or its end alone, so only the ids sorted beside it are tried."""

    def __init__(self, known: Iterable[str]) -> None:
        words = set(known)
        self._orders = {
            step: sorted((fold(word)[::step], word) for word in words) for step in (1, -1)
        }

    def guess(self, word: str, likeness: float = 0.6, *, besides: str = "") -> str | None:
        """The known word most like this one, if any is at least that much alike (0 to 1)."""
        return nearest(word, (each for each in self.neighbours(word) if each != besides), likeness)

    def neighbours(self, word: str) -> list[str]:
        """The few known words that this one could be a slip of."""
        near = []
        for step, order in self._orders.items():
            middle = bisect(order, (fold(word)[::step],))
            near += [each for _, each in order[max(middle - _NEIGHBOURS, 0) : middle + _NEIGHBOURS]]
        return near


def _words(name: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+|\d+", re.sub("['’]", "", name[:100].casefold()))
    return words[1:] if words[:1] == ["the"] else words


def _slips(first: str, second: str) -> int:
    """How many letters must be changed, added, dropped or swapped to make one word the other."""
    rows = [list(range(len(second) + 1))]
    for i, letter in enumerate(first, 1):
        row = [i]
        for j, other in enumerate(second, 1):
            best = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != other))
            if i > 1 and j > 1 and (first[i - 2], letter) == (other, second[j - 2]):
                best = min(best, rows[-2][j - 2] + 1)
            row.append(best)
        rows.append(row)
    return rows[-1][-1]
