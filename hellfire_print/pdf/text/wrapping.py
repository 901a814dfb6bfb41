"""Chooses where lines end. A word that is wider than the line is broken too, never cut off."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate
from operator import add
from typing import TypeAlias

from hellfire_print.pdf.text.fragments import Fragment, is_shape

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
        self._fragments, self._text, self._starts = fragments, "", [0]
        widths: list[float] = []
        for text, width, face, size, _ in fragments:
            self._text += text if face else _MARK
            self._starts.append(len(self._text))
            widths += map(face.widths_at(size).__getitem__, text) if face else [width]
        self.edges = list(accumulate(widths, initial=0.0))
        """How far each letter stands from the start of the text."""
        self._is_spaced = self._text.isascii() or max(set(self._text)) < _FIRST_IDEOGRAPH

    def words(self) -> list[Span]:
        pattern = _WORD if self._is_spaced else re.compile(_WORD_OR_IDEOGRAPH)
        return list(map(re.Match.span, pattern.finditer(self._text)))

    def lines(self, room: float, later_room: float) -> list[Span]:
        """Each line, filled a word at a time."""
        edges, parts = self.edges, self.no_wider_than(later_room, self.words())
        start, end = next(parts, (0, 0))
        lines = []
        for next_start, next_end in parts:
            if edges[next_end] - edges[start] > room:
                lines.append((start, end))
                start, room = next_start, later_room
            end = next_end
        return [*lines, (start, end)]

    def lines_at_spaces(self, room: float, later_room: float) -> list[Span] | None:
        """The same lines, found without visiting each word. None unless all end at one space."""
        text, edges = self._text, self.edges
        may_untie = room > later_room and "\xa0" in text
        if not self._is_spaced or "  " in f" {text} " or may_untie:
            return None
        start, lines = 0, []
        while edges[-1] - edges[start] > room:
            too_far = bisect_right(edges, room, start, key=partial(add, -edges[start]))
            end = text.rfind(" ", start, too_far)
            if end < 0:
                return None
            lines.append((start, end))
            start, room = end + 1, later_room
        return [*lines, (start, len(text))]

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
            stop = end if end < starts[index] else starts[index]
            text = self._text[start:stop] if face else text
            found.append((text, edges[stop] - edges[start], face, size, colour))
            start = stop
        return found


def wrapped(
    fragments: Sequence[Fragment], first_width: float, width: float
) -> list[list[Fragment]]:
    """The fragments of each line. The first line may be wider than the others."""
    letters = _Letters([_shrunk(each, width) for each in fragments])
    rooms = first_width + SLACK, width + SLACK
    lines = letters.lines_at_spaces(*rooms) or letters.lines(*rooms)
    return [letters.between(start, end) for start, end in lines]


def widest_word(fragments: Sequence[Fragment], *, untied: bool) -> float:
    """The width of the widest word. No-break spaces tie words into one, unless `untied`."""
    letters = _Letters(fragments)
    edges, words = letters.edges, letters.words()
    spans = letters.no_wider_than(0, words, _SMALLER_PARTS[:1]) if untied else words
    return max([edges[end] - edges[start] for start, end in spans], default=0)


def _shrunk(fragment: Fragment, room: float) -> Fragment:
    """A mark cannot be broken, so one that is too wide is made to fit."""
    text, width, face, size, colour = fragment
    if face or width <= room:
        return fragment
    return text, room, face, size * (room / width if is_shape(text) else 1), colour
