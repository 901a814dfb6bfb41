"""Chooses where lines end. A word that is wider than the line is broken too, never cut off."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import TypeAlias

from hellfire_print.pdf.text.fragments import Fragment

SLACK = 0.01
_MARK = "\0"
"""Stands for a drawn mark among the letters."""
_FIRST_IDEOGRAPH = "\u2e80"
_IDEOGRAPH = f"{_FIRST_IDEOGRAPH}-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_WORD = re.compile("[^ ]+")
_WORD_OR_IDEOGRAPH = f"[{_IDEOGRAPH}][、。，！？」）]*[^ {_IDEOGRAPH}]*|[^ {_IDEOGRAPH}]+"
"""It is slow to compile, so that waits until a text needs it."""
_SMALLER_PARTS = ("[^\xa0]+", "[^-/–—]*[-/–—]+|[^-/–—]+", "(?s).")
"""A word that is too wide comes apart at no-break spaces, or after hyphens, or else anywhere."""

Span: TypeAlias = tuple[int, int]
"""The place of a first letter, and the place after the last."""


class _Letters:
    """Pieces as one text, in which the width of any span is a subtraction."""

    def __init__(self, fragments: Sequence[Fragment]) -> None:
        texts = [fragment.text if fragment.face else _MARK for fragment in fragments]
        widths: list[float] = []
        for text, width, face, size, _ in fragments:
            widths += (
                [ems * size for ems in map(face.widths.__getitem__, text)] if face else [width]
            )
        self._fragments, self._text = fragments, "".join(texts)
        self._starts = list(accumulate(map(len, texts), initial=0))
        self.edges = list(accumulate(widths, initial=0.0))
        """How far each letter stands from the start of the text."""

    def words(self) -> list[Span]:
        text = self._text
        is_spaced = text.isascii() or max(text) < _FIRST_IDEOGRAPH
        pattern = _WORD if is_spaced else re.compile(_WORD_OR_IDEOGRAPH)
        return list(map(re.Match.span, pattern.finditer(text)))

    def no_wider_than(
        self, width: float, spans: list[Span], patterns: Sequence[str] = _SMALLER_PARTS
    ) -> Iterator[Span]:
        """The spans, with those that are too wide divided by each pattern in turn."""
        edges = self.edges
        for start, end in spans:
            if not patterns or edges[end] - edges[start] <= width:
                yield start, end
            else:
                parts = re.compile(patterns[0]).finditer(self._text, start, end)
                yield from self.no_wider_than(width, [it.span() for it in parts], patterns[1:])

    def between(self, start: int, end: int) -> list[Fragment]:
        found, starts, edges = [], self._starts, self.edges
        index = bisect_right(starts, start) - 1
        while start < end:
            text, _, face, size, colour = self._fragments[index]
            index += 1
            stop = min(end, starts[index])
            text = self._text[start:stop] if face else text
            found.append(Fragment(text, edges[stop] - edges[start], face, size, colour))
            start = stop
        return found


def wrapped(
    fragments: Sequence[Fragment], first_width: float, width: float
) -> list[list[Fragment]]:
    """The fragments of each line. The first line may be wider than the others."""
    letters = _Letters([each if each.face else _shrunk(each, width) for each in fragments])
    edges, room = letters.edges, first_width + SLACK
    parts = letters.no_wider_than(width + SLACK, letters.words())
    start, end = next(parts, (0, 0))
    lines = []
    for next_start, next_end in parts:
        if edges[next_end] - edges[start] > room:
            lines.append(letters.between(start, end))
            start, room = next_start, width + SLACK
        end = next_end
    return [*lines, letters.between(start, end)]


def widest_word(fragments: Sequence[Fragment], *, untied: bool) -> float:
    """The width of the widest word. No-break spaces tie words into one, unless `untied`."""
    letters = _Letters(fragments)
    edges, words = letters.edges, letters.words()
    spans = letters.no_wider_than(0, words, _SMALLER_PARTS[:1]) if untied else words
    return max([edges[end] - edges[start] for start, end in spans], default=0)


def _shrunk(mark: Fragment, width: float) -> Fragment:
    if mark.width <= width:
        return mark
    shrink = width / mark.width if mark.is_shape else 1
    return mark._replace(width=width, size=mark.size * shrink)
