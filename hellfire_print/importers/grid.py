"""A spreadsheet's cells, whichever format they came in."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import TypeAlias

from hellfire_print.problems import Position
from hellfire_print.reading.tree import Text, text_at

MOST_CELLS = 1_000_000

Row: TypeAlias = dict[int, Text]
"""The cells that are not empty, by their column's number."""
Grid: TypeAlias = list[Row]
"""The rows that are not empty."""


def grid_of(rows: Iterable[Iterable[str]], path: str) -> Grid:
    filled = (
        {
            column: text_at(cell.strip(), Position(path, number, column))
            for column, cell in enumerate(cells, 1)
            if cell.strip(" \t\n\xa0\u200b\ufeff\u3000")
        }
        for number, cells in enumerate(rows, 1)
    )
    return [row for row in filled if row]


def first_cell(row: Row) -> Text:
    return next(iter(row.values()))


def column_letters(number: int) -> str:
    before, last = divmod(number - 1, 26)
    return (column_letters(before) if before else "") + ascii_uppercase[last]
