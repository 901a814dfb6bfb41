"""Grids of percentages, shaded in tints of the accent or, in mono, hatched."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from hellfire_print.blocks.diagrams import Grid, Key, Score, Series
from hellfire_print.blocks.inline import PLAIN, Emphasis
from hellfire_print.pdf.drawing.pen import BLACK, WHITE, Drawing, Paint, Pen
from hellfire_print.pdf.drawing.style import Style
from hellfire_print.pdf.layout.strips import Strip
from hellfire_print.pdf.text.lines import TextLine, label, one_line

_BOLD: Emphasis = frozenset({"bold"})
_TINTS = (0, 0.09, 0.23, 0.39, 0.56)
"""For each fifth of the scale. The darkest still shows black type."""
_HATCHES = (None, (7.0, 0.3), (4.0, 0.45), (2.8, 0.7), (2.2, 1.15))
"""For each fifth of the scale, the distance between lines and their weight."""
_NARROWEST, _WIDEST = 2.2, 4.2
_LONGEST_LABEL = 11


def shaded_grid(block: Grid, style: Style, width: float) -> list[Strip]:
    """A grid. Columns that do not fit go on below, with the rows' labels repeated."""
    longest = min(style.size * _LONGEST_LABEL, width / 3)
    rows = [each for each in block.content if isinstance(each, Series)]
    names = [label(row.label, style, PLAIN, longest) for row in rows]
    headings = [
        label(each.label, style, PLAIN, longest) for each in block.content if isinstance(each, Key)
    ]
    indent = max((name.width + style.size * 0.6 for name in names if name.width), default=0)
    count = max([len(row.content) for row in rows], default=0)
    most = max(1, int((width - indent) / (style.size * _NARROWEST)))
    at_once = ceil(count / ceil(count / most)) if count else 1
    pitch = min((width - indent) / at_once, style.size * _WIDEST)
    strips: list[Strip] = []
    for first in range(0, count, at_once):
        shown = slice(first, first + at_once)
        head = _head(headings[shown], indent, pitch, style)
        strips.append(head)
        for name, row in zip(names, rows, strict=True):
            strips.append(_row(name, row.content[shown], indent, pitch, style))
            strips[-1].headings = (head,)
    return strips or [Strip(0)]


def _head(headings: Sequence[TextLine], indent: float, pitch: float, style: Style) -> Strip:
    """The columns' names, turned to read upwards unless all fit as they are."""
    longest = max((line.width for line in headings), default=0)
    is_turned = longest > pitch - 3
    height = (longest if is_turned else max((line.height for line in headings), default=0)) + 3

    def draw(pen: Pen, x: float, y: float) -> None:
        for column, line in enumerate(headings):
            left = x + indent + column * pitch
            if is_turned:
                own = Pen()
                line.draw(own, 0, 0)
                pen.place(own.finish(), left + (pitch - line.height) / 2, y + longest, turn=90)
            else:
                line.draw(pen, left, y, pitch, "center")

    return Strip(height, draw, gap=style.section_gap, keep=True)


def _row(
    name: TextLine, scores: Sequence[Score], indent: float, pitch: float, style: Style
) -> Strip:
    height = min(max(pitch * 0.62, style.size * 1.7), style.size * 2.3)

    def draw(pen: Pen, x: float, y: float) -> None:
        name.draw(pen, x, y + (height - name.height) / 2, indent - style.size * 0.6, "right")
        for column, score in enumerate(scores):
            pen.place(_square(score.percent, pitch, height, style), x + indent + column * pitch, y)

    return Strip(height, draw)


@lru_cache(maxsize=512)
def _square(percent: int | None, width: float, height: float, style: Style) -> Drawing:
    pen, palette = Pen(), style.palette
    if percent is None:
        pen.line(width * 0.4, height / 2, width * 0.6, height / 2, palette.hairline)
    else:
        level = min(percent // 20, 4)
        number = one_line(str(percent), style, _BOLD if percent > 50 else PLAIN)
        top = (height - number.height) / 2
        if not palette.mono:
            tint = (1 - _TINTS[level] * (1 - float(each)) for each in palette.accent.split())
            pen.rectangle(0, 0, width, height, Paint(" ".join(f"{each:.3f}" for each in tint)))
        elif hatch := _HATCHES[level]:
            _hatch(pen, width, height, *hatch)
            left = (width - number.width) / 2
            pen.rectangle(
                left - 1.2, top + 0.6, number.width + 2.4, number.height - 1.2, Paint(WHITE)
            )
        number.draw(pen, 0, top, width, "center")
    pen.rectangle(0, 0, width, height, palette.hairline)
    return pen.finish()


def _hatch(pen: Pen, width: float, height: float, step: float, weight: float) -> None:
    """Diagonal lines across a rectangle: pure black and white, which survives any copier."""
    width, height, segments = width - 1, height - 1, []
    for index in range(1, ceil((width + height) / step)):
        reach = index * step
        segments += [
            ("M", (max(0, reach - height), min(reach, height))),
            ("L", (min(reach, width), max(0, reach - width))),
        ]
    pen.path(segments, Paint(None, BLACK, weight), 0.5, 0.5)
