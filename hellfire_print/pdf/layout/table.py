"""Tables as strips, a row each. Head and group rows repeat where a table goes on."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from hellfire_print.blocks.body import Cell, Row, Table
from hellfire_print.blocks.inline import PLAIN, Align, Emphasis
from hellfire_print.pdf.drawing.pen import BLACK, Paint, Pen
from hellfire_print.pdf.drawing.style import Style
from hellfire_print.pdf.layout.beside import Lane, beside
from hellfire_print.pdf.layout.column_widths import evened, share
from hellfire_print.pdf.layout.paragraphs import STRONG, line_strips
from hellfire_print.pdf.layout.strips import Backdrop, Strip
from hellfire_print.pdf.text.lines import TextLine, longest_word, set_lines, unwrapped

_ALIGN: dict[str, Align] = {"l": "left", "c": "center", "r": "right"}
_ROW_EMPHASIS: dict[str, Emphasis] = {
    "body": PLAIN,
    "head": frozenset({"bold"}),
    "group": STRONG,
}
_MOST_LINES_CENTRED = 6
_WIDEST_WORD = 0.4
"""In a cramped table, a word wider than this share of it is broken."""


class _Measured(NamedTuple):
    cell: Cell
    column: int
    emphasis: Emphasis
    lines: tuple[TextLine, ...]
    width: float


def table(block: Table, style: Style, width: float) -> list[Strip]:
    """Lay out a table, or two if it has too many columns for the width."""
    rows = [_measure(row, style) for row in block.content]
    count = max(row[-1].column + row[-1].cell.span for row in rows)
    kinds = block.columns.split()
    kinds = (kinds + kinds[-1:] * count)[:count]
    insets = _insets(block, count, style)
    pads = [left + right for left, right in pairwise(insets)]

    wanted = list(pads)
    for row in rows:
        for cell, column, _, _, natural in row:
            if cell.span == 1 and natural + pads[column] > wanted[column]:
                wanted[column] = natural + pads[column]
    has_room = sum(evened(wanted, kinds)) <= width
    least = wanted if has_room else _longest_words(rows, pads, style)
    if is_cramped := sum(least) > width:
        least = _longest_words(rows, pads, style, untied=True)
    if sum(least) > width:
        least = [min(word, width * _WIDEST_WORD) for word in least]
    if sum(least) > width and count > 2:
        strips, second = (table(half, style, width) for half in _halves(block, kinds))
        second[0].gap = style.section_gap
        strips += second
    else:
        grid = _Grid(block, style, kinds, _edges(least, wanted, kinds, style, width), insets)
        strips = _with_headings(block.content, [grid.row(*each) for each in enumerate(rows)])
    strips[0].is_cramped = is_cramped
    return strips


def _insets(block: Table, count: int, style: Style) -> list[float]:
    """How far text stands from each edge of a column.

    At the table's sides it lines up with the text around it, unless a rule or a tint is there.
    """
    pad = style.size * 0.3
    left, right = (
        pad if block.rules == "grid" or block.highlight == column else 0 for column in (1, count)
    )
    return [left, *[pad] * (count - 1), right]


def _edges(
    least: list[float], wanted: list[float], kinds: list[str], style: Style, width: float
) -> list[float]:
    # Columns of words stand a little further apart when there is room.
    extra = min(style.size * 0.6, max(0, width - sum(wanted)) / (len(kinds) + 1))
    wanted = [each + extra for each in wanted]
    return [0.0, *accumulate(share(least, wanted, kinds, width))]


def _measure(row: Row, style: Style) -> list[_Measured]:
    measured, column = [], 0
    row_emphasis = _ROW_EMPHASIS[row.kind] | row.style
    for cell in row.content:
        emphasis = row_emphasis | cell.style if cell.style else row_emphasis
        lines = unwrapped(cell.content, style, emphasis)
        width = lines[0].width if len(lines) == 1 else max(line.width for line in lines)
        measured.append(_Measured(cell, column, emphasis, lines, width))
        column += cell.span
    return measured


def _longest_words(
    rows: Sequence[Sequence[_Measured]], pads: Sequence[float], style: Style, untied: bool = False
) -> list[float]:
    least = list(pads)
    for row in rows:
        for cell, column, emphasis, _, natural in row:
            if cell.span == 1 and natural + pads[column] > least[column]:
                word = longest_word(cell.content, style, emphasis, untied=untied)
                least[column] = max(least[column], word + pads[column])
    return least


def _halves(block: Table, kinds: Sequence[str]) -> list[Table]:
    """A table with too many columns as two. Each has the first column, if that names the rows."""
    repeated = [0] if block.row_headers or kinds[0].startswith("l") else []
    middle = (len(kinds) + len(repeated) + 1) // 2

    def narrowed(row: Row, kept: list[int]) -> Row:
        starts = accumulate((cell.span for cell in row.content), initial=0)
        cells = [
            replace(cell, span=span)
            for cell, start in zip(row.content, starts, strict=False)
            if (span := sum(start <= column < start + cell.span for column in kept))
        ]
        return replace(row, content=tuple(cells))

    return [
        replace(
            block,
            content=tuple(narrowed(row, kept) for row in block.content),
            columns=" ".join(kinds[column] for column in kept),
            highlight=kept.index(block.highlight - 1) + 1 if block.highlight - 1 in kept else 0,
        )
        for kept in (list(range(middle)), [*repeated, *range(middle, len(kinds))])
    ]


def _with_headings(rows: Sequence[Row], strips: list[Strip]) -> list[Strip]:
    heads: tuple[Strip, ...] = ()
    group: tuple[Strip, ...] = ()
    for index, (row, strip) in enumerate(zip(rows, strips, strict=True)):
        if row.kind == "head":
            heads = (*heads, strip) if index and rows[index - 1].kind == "head" else (strip,)
            group = ()
        elif row.kind == "group":
            strip.headings, group = heads, (strip,)
        else:
            strip.headings = heads + group
        below = len(rows) - 1 - index
        # The first row under a heading is no more left alone than the table's last.
        around = [each.kind == "body" for each in rows[max(index - 1, 0) : index + 2]]
        is_first = around == [False, True, True]
        strip.keep = below == 1 or (below > 0 and (is_first or row.keep or row.kind != "body"))
    return strips


def _spans(cells: Sequence[_Measured], edge: int) -> bool:
    return any(each.column < edge < each.column + each.cell.span for each in cells)


class _Grid(NamedTuple):
    block: Table
    style: Style
    kinds: Sequence[str]
    edges: Sequence[float]
    insets: Sequence[float]

    def row(self, index: int, cells: Sequence[_Measured]) -> Strip:
        style, edges, row = self.style, self.edges, self.block.content[index]
        padding, insets = style.spaced(0.07, 0.22), self.insets
        placed: list[tuple[float, float, Align, tuple[TextLine, ...]]] = []
        most_lines, tallest = 1, cells[0].lines[0]
        for cell, column, emphasis, lines, natural in cells:
            end = column + cell.span
            left = edges[column] + insets[column]
            room = edges[end] - insets[end] - left
            if natural > room + 0.01:
                lines = set_lines(cell.content, style, emphasis, room)
            placed.append((left, room, cell.align or _ALIGN[self.kinds[column][0]], lines))
            if len(lines) > most_lines:
                most_lines = len(lines)
            if lines[0].height > tallest.height:
                tallest = lines[0]
        backdrop = self._backdrop(index, cells)
        least = style.size * self.block.row_height if row.kind == "body" else 0
        if most_lines > 1:
            # Short cells are centred beside a wrapped one, but not beside a long text.
            is_long = most_lines > _MOST_LINES_CENTRED
            valign = "bottom" if row.kind == "head" else "top" if is_long else "middle"
            lanes = [
                Lane(x, line_strips(lines, room, align), valign) for x, room, align, lines in placed
            ]
            return beside(lanes, style, padding, backdrop, least)

        above = style.spaced(0.15, 0.3) if row.kind == "group" else 0
        height = max(least, tallest.height + 2 * padding + above)
        baseline = (height + above - tallest.height) / 2 + tallest.baseline

        def draw(pen: Pen, x: float, y: float) -> None:
            backdrop(pen, x, y, height)
            for left, room, align, (line,) in placed:
                line.draw(pen, x + left, y + baseline - line.baseline, room, align)

        return Strip(height, draw)

    def _backdrop(self, index: int, cells: Sequence[_Measured]) -> Backdrop:
        block, edges, palette = self.block, self.edges, self.style.palette

        def draw(pen: Pen, x: float, y: float, height: float) -> None:
            shaded = [
                (each.column, each.column + each.cell.span) for each in cells if each.cell.shade
            ]
            if 0 < block.highlight < len(edges):
                shaded.append((block.highlight - 1, block.highlight))
            for start, end in shaded:
                if palette.tint:
                    left, right = x + edges[start], x + edges[end]
                    pen.rectangle(left, y, right - left, height, Paint(palette.tint))
                    # The tint has covered some of the rule of the row above.
                    if above := index and self._rule_under(index - 1):
                        pen.line(left, y - 0.1, right, y - 0.1, above)
                else:
                    # A rule would strike through a cell that spans it.
                    for side in (edges[each] for each in (start, end) if not _spans(cells, each)):
                        pen.line(x + side, y, x + side, y + height, Paint(None, BLACK, 0.6))
            if block.rules in ("columns", "grid"):
                for side in (edges[each.column] for each in cells[1:]):
                    pen.line(x + side, y, x + side, y + height, palette.hairline)
            if rule := self._rule_under(index):
                pen.line(x, y + height - 0.1, x + edges[-1], y + height - 0.1, rule)

        return draw

    def _rule_under(self, index: int) -> Paint | None:
        row, palette = self.block.content[index], self.style.palette
        if row.keep:
            return None
        if row.kind != "body":
            return Paint(None, BLACK if row.kind == "head" else palette.accent, 0.6)
        return None if self.block.rules == "none" else palette.hairline
