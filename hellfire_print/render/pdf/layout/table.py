"""Tables as strips, a row each. Head and group rows repeat where a table goes on."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from typing import TypeAlias

from hellfire_print.blocks.body import Cell, Row, Table
from hellfire_print.blocks.inline import PLAIN, Align, Emphasis, Words, reads_leftwards
from hellfire_print.render.pdf.drawing.pen import BLACK, Paint, Pen
from hellfire_print.render.pdf.drawing.style import Style
from hellfire_print.render.pdf.layout.paragraphs import STRONG, line_strips
from hellfire_print.render.pdf.layout.strips import Lane, Strip, beside
from hellfire_print.render.pdf.text.lines import SLACK, TextLine, longest_word, set_lines, unwrapped

_ROW_EMPHASIS: dict[str, Emphasis] = {"body": PLAIN, "head": frozenset({"bold"}), "group": STRONG}
_MOST_TABLES = 64


@dataclass(slots=True, eq=False)
class Phrase:
    """What a cell says. Cells that say the same share one, which is quick to look up."""

    content: Words
    emphasis: Emphasis


_phrase = lru_cache(maxsize=4096)(Phrase)

Placed: TypeAlias = tuple[Cell, int, int, Phrase]
"""A cell, the edges that it stands between, counted from the left, and what it says."""
Measures: TypeAlias = dict[Phrase, tuple[tuple[TextLine, ...], float]]
"""The lines of each phrase if it is not wrapped, and the width of the longest."""


class Cells:
    """A table's cells, by row and by column. Get them from `cells_of`."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.rows: list[list[Placed]] = []
        ends = []
        for row in table.content:
            placed, start = [], 0
            row_emphasis = _ROW_EMPHASIS[row.kind]
            row_emphasis = row_emphasis | row.style if row.style else row_emphasis
            for cell in row.content:
                emphasis = row_emphasis | cell.style if cell.style else row_emphasis
                end = start + cell.span
                placed.append((cell, start, end, _phrase(cell.content, emphasis)))
                start = end
            self.rows.append(placed)
            ends.append(start)
        self.count = max(ends)
        """How many columns there are."""
        self._phrases = {phrase for row in self.rows for _, _, _, phrase in row}
        self._columns: list[dict[Phrase, None]] = [{} for _ in range(self.count)]
        """What stands in each column alone, without repeats."""
        for placed in self.rows:
            for cell, start, _, phrase in placed:
                if cell.span == 1:
                    self._columns[start][phrase] = None

    def measured(self, style: Style) -> Measures:
        """All that the cells say, in that style."""
        return {phrase: _measured(phrase, style) for phrase in self._phrases}

    def longest_lines(self, measures: Measures, pads: list[float]) -> list[float]:
        """The width of each column, with its padding, if no line were wrapped."""
        return [
            max([measures[phrase][1] for phrase in column], default=0) + pad
            for column, pad in zip(self._columns, pads, strict=True)
        ]

    def longest_words(
        self, measures: Measures, pads: list[float], style: Style, *, untied: bool = False
    ) -> list[float]:
        """The least width of each column, with its padding, in which no word is broken."""
        least = list(pads)
        for index, (column, pad) in enumerate(zip(self._columns, pads, strict=True)):
            for phrase in column:
                if measures[phrase][1] + pad > least[index]:
                    word = longest_word(phrase.content, style, phrase.emphasis, untied=untied)
                    least[index] = max(least[index], word + pad)
        return least


@lru_cache(maxsize=4096)
def _measured(phrase: Phrase, style: Style) -> tuple[tuple[TextLine, ...], float]:
    lines = unwrapped(phrase.content, style, phrase.emphasis)
    return lines, lines[0].width if len(lines) == 1 else max(line.width for line in lines)


cells_of = lru_cache(maxsize=_MOST_TABLES)(Cells)


def share(
    least: Sequence[float], wanted: Sequence[float], kinds: Sequence[str], width: float
) -> list[float]:
    """Each column's width. `least` holds each one's longest word, and `wanted` its longest line."""
    if sum(even := evened(least, kinds)) <= width:
        least, wanted = even, evened(wanted, kinds)
    if sum(wanted) > width:
        return _squeezed(least, wanted, width) if sum(least) <= width else _capped(least, width)
    widths = list(wanted)
    centred = [index for index, kind in enumerate(kinds) if kind in ("c", "c*")]
    starred = [index for index, kind in enumerate(kinds) if kind.endswith("*")]
    # Columns of numbers read best at one width, so the narrow ones are widened first.
    widest = max((widths[index] for index in centred), default=0)
    _level(widths, centred, min(width - sum(widths), sum(widest - widths[i] for i in centred)))
    equal = [index for index, kind in enumerate(kinds) if kind.endswith("=")]
    growing = starred or equal or centred or [len(widths) - 1]
    spare = (width - sum(widths)) / len(growing)
    for index in growing:
        widths[index] += spare
    return widths


def evened(widths: Sequence[float], kinds: Sequence[str]) -> list[float]:
    """The columns marked `=` made as wide as the widest of them."""
    pairs = list(zip(widths, kinds, strict=True))
    widest = max((width for width, kind in pairs if kind.endswith("=")), default=0)
    return [widest if kind.endswith("=") else width for width, kind in pairs]


def _squeezed(least: Sequence[float], wanted: Sequence[float], width: float) -> list[float]:
    """The widest columns wrap, and the others keep their lines whole."""

    def capped_at(cap: float) -> list[float]:
        return [max(word, min(line, cap)) for word, line in zip(least, wanted, strict=True)]

    # The total grows evenly with the cap between any two of these.
    caps = sorted({0, width, *least, *wanted})
    too_wide = bisect_right(caps, width, 1, len(caps) - 1, key=lambda cap: sum(capped_at(cap)))
    low, high = caps[too_wide - 1 : too_wide + 1]
    below, above = sum(capped_at(low)), sum(capped_at(high))
    return capped_at(low + (high - low) * (width - below) / (above - below or 1))


def _capped(least: Sequence[float], width: float) -> list[float]:
    return _squeezed([0.0] * len(least), least, width)


def _level(widths: list[float], indices: Sequence[int], spare: float) -> None:
    """Spend `spare` on the narrowest of those columns."""
    order = sorted(indices, key=widths.__getitem__)
    for count in range(len(order), 0, -1):
        level = (sum(widths[index] for index in order[:count]) + spare) / count
        if level >= widths[order[count - 1]] - 1e-9:
            for index in order[:count]:
                widths[index] = level
            return


_ALIGN: dict[str, Align] = {"l": "left", "c": "center", "r": "right"}
_MOST_LINES_CENTRED = 6
_NARROWEST_FOR_SENTENCES = 11
"""In ems."""
_WIDEST_WORD = 0.4
"""In a cramped table, a word wider than this share of it is broken."""


def table(block: Table, style: Style, width: float) -> list[Strip]:
    """Lay out a table, or two if it has too many columns for the width."""
    cells = cells_of(block)
    count, measures = cells.count, cells.measured(style)
    kinds = block.columns.split()
    kinds = (kinds + kinds[-1:] * count)[:count]
    insets = _insets(block, count, style)
    pads = [left + right for left, right in pairwise(insets)]

    wanted = cells.longest_lines(measures, pads)
    has_room = sum(evened(wanted, kinds)) <= width
    least = wanted if has_room else cells.longest_words(measures, pads, style)
    if is_cramped := sum(least) > width:
        least = cells.longest_words(measures, pads, style, untied=True)
    if sum(least) > width:
        least = [min(word, width * _WIDEST_WORD) for word in least]
    if sum(least) > width and count > 2:
        strips, second = (table(half, style, width) for half in _halves(block, kinds))
        second[0].gap = style.section_gap
        strips += second
    else:
        edges = _edges(tuple(least), tuple(wanted), tuple(kinds), style.size, width)
        if _is_leftwards(cells, style.palette.language):
            rows = _mirrored_rows(cells, style, kinds, edges, insets)
        else:
            grid = _Grid(block, style, measures, kinds, edges, insets)
            rows = [grid.row(*each) for each in enumerate(cells.rows)]
        strips = _with_headings(block.content, rows)
    strips[0].is_cramped = is_cramped
    return strips


@lru_cache(maxsize=_MOST_TABLES)
def _is_leftwards(cells: Cells, language: str) -> bool:
    return reads_leftwards(
        [it for row in cells.rows for cell, *_ in row for it in cell.content], language
    )


def _mirrored_rows(
    cells: Cells, style: Style, kinds: list[str], edges: Sequence[float], insets: list[float]
) -> list[Strip]:
    """The rows of a table whose first column is at the right."""
    block, count = cells.table, cells.count
    block = replace(block, highlight=block.highlight and count + 1 - block.highlight)
    kinds = [kind.translate(str.maketrans("lr", "rl")) for kind in reversed(kinds)]
    edges = [edges[-1] - edge for edge in reversed(edges)]
    grid = _Grid(block, style, cells.measured(style), kinds, edges, insets[::-1])
    return [
        grid.row(
            index, [(cell, count - end, count - start, it) for cell, start, end, it in row[::-1]]
        )
        for index, row in enumerate(cells.rows)
    ]


def is_squeezed(block: Table, style: Style, width: float) -> bool:
    """Whether so little width would break the table's words, or leave few of them to a line."""
    cells = cells_of(block)
    measures, pads = cells.measured(style), [style.size] * cells.count
    lines, words = cells.longest_lines(measures, pads), cells.longest_words(measures, pads, style)
    readable = (min(line, _NARROWEST_FOR_SENTENCES * style.size) for line in lines)
    return sum(map(max, words, readable)) > width


def _insets(block: Table, count: int, style: Style) -> list[float]:
    """How far text stands from each edge of a column.

    At the table's sides it lines up with the text around it, unless a rule or a tint is there.
    """
    pad = style.size * (0.45 if style.is_reading else 0.3)
    left, right = (
        pad if block.rules == "grid" or block.highlight == column else 0 for column in (1, count)
    )
    return [left, *[pad] * (count - 1), right]


@lru_cache(maxsize=512)
def _edges(
    least: Sequence[float], wanted: Sequence[float], kinds: Sequence[str], em: float, width: float
) -> Sequence[float]:
    """Where the columns meet. A few long cells decide that, and are the same on most sheets."""
    # Columns of words stand a little further apart when there is room.
    extra = min(em * 0.6, max(0, width - sum(wanted)) / (len(kinds) + 1))
    wanted = [each + extra for each in wanted]
    return 0.0, *accumulate(share(least, wanted, kinds, width))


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
    above = ""
    for index, (row, strip) in enumerate(zip(rows, strips, strict=True)):
        if row.kind == "head":
            heads = (*heads, strip) if above == "head" else (strip,)
            group = ()
        elif row.kind == "group":
            strip.headings, group = heads, (strip,)
        else:
            strip.headings = heads + group
        if below := len(rows) - 1 - index:
            # The first row under a heading is no more left alone than the table's last.
            is_first = above in ("head", "group") and rows[index + 1].kind == "body"
            strip.keep = below == 1 or is_first or row.keep or row.kind != "body"
        above = row.kind
    return strips


def _spans(cells: Sequence[Placed], edge: int) -> bool:
    return any(start < edge < end for _, start, end, _ in cells)


class _Grid:
    """A table whose columns have their widths."""

    def __init__(
        self,
        block: Table,
        style: Style,
        measures: Measures,
        kinds: Sequence[str],
        edges: Sequence[float],
        insets: Sequence[float],
    ) -> None:
        self.block, self.style, self.measures, self.edges = block, style, measures, edges
        self.aligns = [_ALIGN[kind[0]] for kind in kinds]
        self.lefts = [edge + inset for edge, inset in zip(edges, insets, strict=True)]
        """Where text starts after each edge."""
        self.rights = [edge - inset for edge, inset in zip(edges, insets, strict=True)]
        """Where text ends before each edge."""
        self.padding = style.spaced(0.07, 0.22)

    def row(self, index: int, cells: Sequence[Placed]) -> Strip:
        """Lay out a row. Most trials are never drawn, so single lines are placed only then."""
        style, lefts, rights, aligns = self.style, self.lefts, self.rights, self.aligns
        first_lines, _ = self.measures[cells[0][-1]]
        texts, most_lines, tallest = [], 1, first_lines[0]
        for _, start, end, phrase in cells:
            lines, natural = self.measures[phrase]
            room = rights[end] - lefts[start]
            if natural > room + SLACK:
                lines = set_lines(phrase.content, style, phrase.emphasis, room)
            texts.append(lines)
            if len(lines) > most_lines:
                most_lines = len(lines)
            if lines[0].height > tallest.height:
                tallest = lines[0]
        kind = self.block.content[index].kind
        least = style.size * self.block.row_height if kind == "body" else 0
        if most_lines > 1:
            # Short cells are centred beside a wrapped one, but not beside a long text.
            is_long = most_lines > _MOST_LINES_CENTRED or style.is_reading
            valign = "bottom" if kind == "head" else "top" if is_long else "middle"
            lanes = []
            for (cell, start, end, _), lines in zip(cells, texts, strict=True):
                strips = line_strips(lines, rights[end] - lefts[start], cell.align or aligns[start])
                lanes.append(Lane(lefts[start], strips, valign))
            return beside(lanes, style, self.padding, partial(self._backdrop, index, cells), least)

        above = style.spaced(0.15, 0.3) if kind == "group" else 0
        height = max(least, tallest.height + 2 * self.padding + above)

        def draw(pen: Pen, x: float, y: float) -> None:
            self._backdrop(index, cells, pen, x, y, height)
            y += (height + above - tallest.height) / 2 + tallest.baseline
            for (cell, start, end, _), (line,) in zip(cells, texts, strict=True):
                room, align = rights[end] - lefts[start], cell.align or aligns[start]
                line.draw(pen, x + lefts[start], y - line.baseline, room, align)

        return Strip(height, draw)

    def _backdrop(
        self, index: int, cells: Sequence[Placed], pen: Pen, x: float, y: float, height: float
    ) -> None:
        block, edges, palette = self.block, self.edges, self.style.palette
        shaded = [(start, end) for cell, start, end, _ in cells if cell.shade]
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
            for side in (edges[start] for _, start, _, _ in cells[1:]):
                pen.line(x + side, y, x + side, y + height, palette.hairline)
        if rule := self._rule_under(index):
            pen.line(x, y + height - 0.1, x + edges[-1], y + height - 0.1, rule)

    def _rule_under(self, index: int) -> Paint | None:
        row, palette = self.block.content[index], self.style.palette
        if row.keep:
            return None
        if row.kind != "body":
            return Paint(None, BLACK if row.kind == "head" else palette.accent, 0.6)
        return None if self.block.rules == "none" else palette.hairline
