"""Sets the content of a paragraph as lines, which are measured and ready to draw.

A word that is wider than its line is broken, and never cut off.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby, islice, pairwise
from typing import TypeAlias

from hellfire_print.assets.fonts import EM
from hellfire_print.blocks.inline import (
    PLAIN,
    RIGHT_TO_LEFT,
    Align,
    Blank,
    Boxes,
    Emphasis,
    LineBreak,
    Lookup,
    Shape,
    Text,
    Words,
    reads_leftwards,
)
from hellfire_print.render.pdf.drawing.pen import BLACK, Paint, Pen, parse_path
from hellfire_print.render.pdf.drawing.shapes import draw_box
from hellfire_print.render.pdf.drawing.style import Lettering, Style
from hellfire_print.render.pdf.text.boundaries import (
    Half,
    Span,
    hyphen_places,
    levels,
    unbroken,
    visual_order,
)
from hellfire_print.render.pdf.text.fonts import COMPLEX, Backwards, Font

_TALL = re.compile("[\u0591-\u05bd\u0600-\u109f\u1780-\u17ff]")
"""Hebrew's points, and the scripts from Arabic to Khmer, reach far above and below the line."""
_TALL_LEADING = 1.55
_WIDEST_HYPHENATED = 30
"""In ems. A wider column is even enough without hyphens."""
SHIFT: dict[Align, float] = {"left": 0, "center": 0.5, "right": 1}
"""The share of the spare width that goes to the left."""
Fragment: TypeAlias = tuple[str, float, Font | None, float, str, int, str]
"""Text, its width, font, size, colour, bidirectional level and any web address that it leads to.

With no font, the text names a mark or gives its path.
A sheet takes thousands, and a plain tuple is much quicker to make than a named one.
"""
SLACK = 0.01
_MARK = "\0"
"""Stands for a drawn mark among the letters."""
_WORD = re.compile("[^ ]+")
_SMALLER_PARTS = ("[^\xa0]+", "[^-/–—]*[-/–—]+|[^-/–—]+", "")
"""A word that is too wide comes apart at no-break spaces, or after hyphens, or else by clusters."""
_RAGGED = 2.2
"""In ems. No word is hyphenated to fill a smaller gap at the end of a line."""
_MOST_HYPHENS_IN_A_ROW = 2
_SHORT_END = 0.3
"""As a share of a line. To carry down more would leave a hole in the line above."""


@dataclass(slots=True)
class TextLine:
    """One line of text, measured and ready to draw. It is shared, and so never changed."""

    fragments: Sequence[Fragment]
    """In the order that they were typed."""
    width: float
    height: float
    baseline: float
    is_leftwards: bool = False
    """Whether its paragraph is set from the right."""
    has_levels: bool = False
    """Whether its fragments may stand in another order than they were typed."""

    @property
    def is_hyphenated(self) -> bool:
        """Whether its last word goes on in the next line."""
        last = self.fragments[-1][0] if self.fragments else ""
        return isinstance(last, Half) and last.endswith("-")

    def draw(self, pen: Pen, x: float, y: float, width: float = 0, align: Align = "left") -> None:
        """Draw it with its top at y, aligned within `width`, whose start may be its right."""
        if self.is_leftwards and width and align == "left":
            align = "right"
        x += (width - self.width) * SHIFT[align]
        y += self.baseline
        fragments = self.fragments
        if self.has_levels:
            fragments = [fragments[at] for at in visual_order([each[5] for each in fragments])]
        for text, advance, font, size, colour, _, link in fragments:
            if link:
                pen.line(x, y + size * 0.14, x + advance, y + size * 0.14, Paint(None, colour, 0.3))
                pen.link(link, x, y - size * 0.9, advance, size * 1.15)
            if font and type(text) is Half:
                pen.copy_as(text.copied)
                pen.text(x, y, text, font, size, colour)
                pen.copy_as(None)
            elif font:
                pen.text(x, y, text, font, size, colour)
            elif text == "blank":
                pen.line(x, y + 1, x + advance, y + 1, Paint(None, BLACK, 0.35))
            elif _is_shape(text):
                pen.path(parse_path(text), Paint(colour), x, y - size, size / 100)
            else:
                side = size * (0.76 if text == "dot" else 0.9)
                draw_box(pen, text, x + 0.3, y - size * 0.34 - side / 2, side, colour or None)
            x += advance


@lru_cache(maxsize=2048)
def unwrapped(
    content: Words, style: Style, emphasis: Emphasis, scale: float = 1
) -> tuple[TextLine, ...]:
    """The lines as they are when only forced breaks end them."""
    found = passages(content, style, emphasis, scale)
    if all(each[0].isascii() for fragments in found for each in fragments):
        return tuple([_line(fragments, style, emphasis, scale, False) for fragments in found])
    is_leftwards = reads_leftwards(content, style.palette.language)
    found = [_directed(fragments, is_leftwards=is_leftwards) for fragments in found]
    return tuple([_line(fragments, style, emphasis, scale, is_leftwards) for fragments in found])


@lru_cache(maxsize=2048)
def set_lines(
    content: Words,
    style: Style,
    emphasis: Emphasis,
    width: float,
    scale: float = 1,
    hang: float = 0,
    *,
    is_running_text: bool = False,
) -> tuple[TextLine, ...]:
    """Break the words into lines. With `hang`, each but the first is that much shorter.

    Running text is hyphenated in the narrow columns of an article or a flow.
    """
    is_narrow = width < _WIDEST_HYPHENATED * style.size
    is_hyphenated = is_running_text and is_narrow and (style.is_reading or style.is_in_columns)
    language = style.palette.language if is_hyphenated else ""
    lines: list[TextLine] = []
    for whole in unwrapped(content, style, emphasis, scale):
        room = width - hang if lines else width
        if whole.width <= room + SLACK:
            lines.append(whole)
        else:
            parts = wrapped(whole.fragments, room, width - hang, language)
            lines += [_line(each, style, emphasis, scale, whole.is_leftwards) for each in parts]
    return tuple(lines)


@lru_cache(maxsize=2048)
def longest_word(
    content: Words, style: Style, emphasis: Emphasis, scale: float = 1, *, untied: bool = False
) -> float:
    """The least width in which no word is broken, nor, unless `untied`, any no-break space."""
    lines = unwrapped(content, style, emphasis, scale)
    return max([widest_word(line.fragments, untied=untied) for line in lines])


def _line(
    fragments: list[Fragment], style: Style, emphasis: Emphasis, scale: float, is_leftwards: bool
) -> TextLine:
    width = size = tallest_shape = 0.0
    is_tall = has_levels = False
    for text, advance, font, own_size, _, level, _ in fragments:
        width += advance
        has_levels = has_levels or level > 0
        is_tall = is_tall or not (text.isascii() or _TALL.search(text) is None)
        if not font and _is_shape(text):
            tallest_shape = max(tallest_shape, own_size + 1)
        elif own_size > size:
            size = own_size
    size = size or style.lettering(emphasis, scale).size
    height = size * (1.14 if "display" in emphasis or "number" in emphasis else style.leading)
    height = max(height, size * _TALL_LEADING) if is_tall else height
    baseline = height / 2 + size * 0.32
    # A shape stands on the baseline, and the line grows upwards to hold it.
    rise = tallest_shape - baseline if tallest_shape > baseline else 0
    return TextLine(fragments, width, height + rise, baseline + rise, is_leftwards, has_levels)


def one_line(text: str, style: Style, emphasis: Emphasis = PLAIN, scale: float = 1) -> TextLine:
    """Plain text on one line, however long."""
    return unwrapped((Text(text),), style, emphasis, scale)[0]


def label(text: str, style: Style, emphasis: Emphasis, width: float) -> TextLine:
    """One line, shortened if need be. Only for repeating what stands in full elsewhere."""
    line = one_line(text, style, emphasis)
    while line.width > width and len(text) > 1:
        text = text[: min(len(text) - 1, int(len(text) * width / line.width))].rstrip()
        line = one_line(f"{text}…", style, emphasis)
    return line


def _is_shape(mark: str) -> bool:
    """Whether the mark is drawn from its own path."""
    return mark.startswith("M")


def passages(
    content: Words, style: Style, emphasis: Emphasis, scale: float
) -> list[list[Fragment]]:
    """The fragments between each forced break, with single spaces, and none at either end."""
    fragments: list[Fragment] = []
    found = [fragments]
    for inline in content:
        if isinstance(inline, Text):
            text = re.sub(" +", " ", inline.text) if "  " in inline.text else inline.text
            if not fragments or fragments[-1][0].endswith(" "):
                text = text.lstrip(" ")
            typeface, size, colour = _lettering(inline, style, emphasis, scale)
            for font, part, ems in typeface.stretches(text) if text else ():
                fragments.append((part, ems * size, font, size, colour, 0, inline.link))
        elif isinstance(inline, LineBreak):
            _drop_last_space(fragments)
            found.append(fragments := [])
        elif not isinstance(inline, Lookup):
            fragments += _marks(inline, style, emphasis, scale)
    _drop_last_space(fragments)
    return found


def _drop_last_space(fragments: list[Fragment]) -> None:
    if not fragments:
        return
    text, _, font, *_ = last = fragments[-1]
    if font and text == " ":
        fragments.pop()
    elif font and text.endswith(" "):
        fragments[-1] = saying(last, text[:-1])


def saying(fragment: Fragment, text: str) -> Fragment:
    """The fragment with other text, which is measured afresh."""
    font, size = fragment[2:4]
    return text, font.width(text) * size if font else 0, *fragment[2:]


def _directed(fragments: list[Fragment], *, is_leftwards: bool) -> list[Fragment]:
    """The fragments of a passage, divided wherever its direction changes, each with its level."""
    texts = [
        fragment[0] if fragment[2] else "\N{OBJECT REPLACEMENT CHARACTER}" for fragment in fragments
    ]
    whole = "".join(texts)
    if not whole or not (is_leftwards or RIGHT_TO_LEFT.search(whole)):
        return fragments
    found: list[Fragment] = []
    letters = zip(whole, levels(whole, is_leftwards=is_leftwards), strict=True)
    for fragment, text in zip(fragments, texts, strict=True):
        for level, run in groupby(islice(letters, len(text)), lambda letter: letter[1]):
            part = (Backwards if level % 2 else str)("".join(letter for letter, _ in run))
            found.append(
                (*(saying(fragment, part) if fragment[2] else fragment)[:5], level, fragment[6])
            )
    return found


def _lettering(run: Text, style: Style, emphasis: Emphasis, scale: float) -> Lettering:
    emphasis = emphasis | run.style if run.style else emphasis
    lettering = style.lettering(emphasis, scale)
    if "display" in emphasis and not lettering.typeface.has_all(run.text):
        # A name in two typefaces looks worse than one in the plainer of them.
        return lettering._replace(typeface=style.palette.body.bold)
    return lettering


def _marks(
    mark: Boxes | Blank | Shape, style: Style, emphasis: Emphasis, scale: float
) -> Iterator[Fragment]:
    size = style.lettering(emphasis, scale).size
    if isinstance(mark, Boxes):
        step = size * {"square": 1.12, "dot": 0.95, "diamond": 1.25}[mark.shape]
        for number in range(1, mark.count + 1):
            group_gap = size * 0.3 if number % 5 == 0 and number < mark.count else 0
            fill = BLACK if number <= mark.filled else ""
            yield mark.shape, step + group_gap, None, size, fill, 0, ""
    elif isinstance(mark, Blank):
        yield "blank", mark.width * size, None, size, "", 0, ""
    else:
        height, colour = mark.height * style.size, style.lettering(emphasis | mark.style).colour
        yield mark.path.strip(), height * mark.across / 100, None, height, colour, 0, ""


class _Letters:
    """Fragments as one text, in which the width of any span is a subtraction."""

    def __init__(self, fragments: Sequence[Fragment]) -> None:
        self._fragments, self._text, self._starts = fragments, "", [0]
        widths: list[float] = []
        for text, width, font, size, *_ in fragments:
            self._text += text if font else _MARK
            self._starts.append(len(self._text))
            widths += map((size / EM).__mul__, font.advances(text)) if font else [width]
        self.edges = list(accumulate(widths, initial=0.0))
        """How far each letter stands from the start of the text."""

    def words(self) -> list[Span]:
        if self._text.isascii() or not COMPLEX.search(self._text):
            return list(map(re.Match.span, _WORD.finditer(self._text)))
        return unbroken(self._text)

    def lines(self, room: float, later_room: float, language: str) -> list[list[Fragment]]:
        """Each line, filled a word at a time."""
        edges, parts = self.edges, self.no_wider_than(later_room, self._tied(later_room))
        start, end = next(parts, (0, 0))
        lines: list[list[Fragment]] = [[]]
        carried = hyphens = 0
        for next_start, next_end in parts:
            if edges[next_end] - edges[start] > room:
                halves = None
                if language and hyphens < _MOST_HYPHENS_IN_A_ROW and next_end < len(self._text):
                    spare = room - edges[next_start] + edges[start]
                    halves = self._halves(next_start, next_end, spare, language)
                lines[-1] += self._between(start + carried, next_start if halves else end)
                if halves:
                    lines[-1].append(halves[0])
                    lines.append([halves[1]])
                    carried, hyphens = len(halves[1][0]), hyphens + 1
                    start = next_end - carried
                else:
                    lines.append([])
                    start, carried, hyphens = next_start, 0, 0
                room = later_room
            end = next_end
        lines[-1] += self._between(start + carried, end)
        return lines

    def _tied(self, room: float) -> list[Span]:
        """The words, with the last two as one if they are short, lest one stand alone on a line."""
        words = self.words()
        if words[2:] and self.edges[words[-1][1]] - self.edges[words[-2][0]] < room * _SHORT_END:
            words[-2:] = [(words[-2][0], words[-1][1])]
        return words

    def _halves(
        self, start: int, end: int, room: float, language: str
    ) -> tuple[Fragment, Fragment] | None:
        """The word divided, if there is that much room to fill and a first half fits in it."""
        index = bisect_right(self._starts, start) - 1
        _, _, font, size, *_ = fragment = self._fragments[index]
        is_whole = (
            self._text[start - 1] == self._text[end] == " " and end <= self._starts[index + 1]
        )
        if not (font and is_whole and room > _RAGGED * size):
            return None
        word = self._text[start:end]
        for place in hyphen_places(word, language):
            first, second = Half(f"{word[:place]}-", word), Half(word[place:], " ")
            if font.width(first) * size <= room:
                return saying(fragment, first), saying(fragment, second)
        return None

    def no_wider_than(
        self, width: float, spans: list[Span], patterns: Sequence[str] = _SMALLER_PARTS
    ) -> Iterator[Span]:
        """The spans, with those that are too wide divided by each pattern in turn."""
        edges = self.edges
        for start, end in spans:
            if not patterns or edges[end] - edges[start] <= width:
                yield start, end
            elif patterns[0]:
                parts = re.compile(patterns[0]).finditer(self._text, start, end)
                yield from self.no_wider_than(width, [it.span() for it in parts], patterns[1:])
            else:
                # Only the first letter of a cluster has any width.
                firsts = (at for at in range(start + 1, end) if edges[at + 1] != edges[at])
                yield from pairwise([start, *firsts, end])

    def _between(self, start: int, end: int) -> list[Fragment]:
        found: list[Fragment] = []
        whole, edges, starts = self._text, self.edges, self._starts
        index = bisect_right(starts, start) - 1
        while start < end:
            fragment, stop = self._fragments[index], min(end, starts[index + 1])
            if stop - start < starts[index + 1] - starts[index]:
                text = type(fragment[0])(whole[start:stop])
                if whole[start - 1 : start] in ("", " ") and whole[stop : stop + 1] in ("", " "):
                    fragment = (text, edges[stop] - edges[start], *fragment[2:])
                else:
                    # Part of a word may take other forms, and other kerning.
                    fragment = saying(fragment, text)
            found.append(fragment)
            start, index = stop, index + 1
        return found


def wrapped(
    fragments: Sequence[Fragment], first_width: float, width: float, language: str = ""
) -> list[list[Fragment]]:
    """The fragments of each line, of which the first may be wider. A `language` hyphenates."""
    letters = _Letters([_shrunk(each, width) for each in fragments])
    return letters.lines(first_width + SLACK, width + SLACK, language)


def widest_word(fragments: Sequence[Fragment], *, untied: bool) -> float:
    """The width of the widest word. No-break spaces tie words into one, unless `untied`."""
    letters = _Letters(fragments)
    edges, words = letters.edges, letters.words()
    spans = letters.no_wider_than(0, words, _SMALLER_PARTS[:1]) if untied else words
    return max([edges[end] - edges[start] for start, end in spans], default=0)


def _shrunk(fragment: Fragment, room: float) -> Fragment:
    """A mark cannot be broken, so one that is too wide is made to fit."""
    text, width, font, size, *_ = fragment
    if font or width <= room:
        return fragment
    return text, room, font, size * (room / width if _is_shape(text) else 1), *fragment[4:]
