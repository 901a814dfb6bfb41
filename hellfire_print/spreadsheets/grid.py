"""A spreadsheet's cells, whichever format they came in."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import TypeAlias

from hellfire_print.problems import InputError, Position
from hellfire_print.reading.model import NOWHERE
from hellfire_print.reading.tree import Text, text_at

MOST_CELLS = 1_000_000
MOST_COLUMNS = 1_000

Row: TypeAlias = dict[int, Text]
"""The cells that are not empty, by their column's number."""
Grid: TypeAlias = list[Row]
"""The rows that are not empty."""


def grid_of(rows: Iterable[Iterable[str]], path: str) -> Grid:
    filled = (
        {
            column: text_at(words, Position(path, number, column))
            for column, cell in enumerate(cells, 1)
            if cell and (words := text_at(cell, NOWHERE).strip())
        }
        for number, cells in enumerate(rows, 1)
    )
    grid = [row for row in filled if row]
    if wide := next((row for row in grid if max(row) > MOST_COLUMNS), None):
        message = f"this row is over the limit of {MOST_COLUMNS:,} columns; shorten it"
        raise InputError.at(wide[max(wide)].position, message)
    return grid


def first_cell(row: Row) -> Text:
    return next(iter(row.values()))


def column_letters(number: int) -> str:
    before, last = divmod(number - 1, 26)
    return (column_letters(before) if before else "") + ascii_uppercase[last]
