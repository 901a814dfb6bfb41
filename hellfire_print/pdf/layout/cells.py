"""What a table holds, sorted out once for all the styles that are tried on it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from hellfire_print.blocks.body import Cell, Table
from hellfire_print.blocks.inline import PLAIN, Emphasis, Words
from hellfire_print.pdf.drawing.style import Style
from hellfire_print.pdf.layout.paragraphs import STRONG
from hellfire_print.pdf.text.lines import TextLine, longest_word, unwrapped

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


@lru_cache(maxsize=8192)
def _measured(phrase: Phrase, style: Style) -> tuple[tuple[TextLine, ...], float]:
    lines = unwrapped(phrase.content, style, phrase.emphasis)
    return lines, lines[0].width if len(lines) == 1 else max(line.width for line in lines)


_recent: dict[int, Cells] = {}
"""By the `id` of the table. Each holds its table, so no other can be given that id."""


def cells_of(table: Table) -> Cells:
    """The cells of that table."""
    if id(table) not in _recent:
        if len(_recent) >= _MOST_TABLES:
            del _recent[next(iter(_recent))]
        _recent[id(table)] = Cells(table)
    return _recent[id(table)]
