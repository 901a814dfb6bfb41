"""A grid as records and fields, whichever way round it lies.

A record is one character, or a line of headings. It is usually a row, and its fields are columns.
"""

from functools import cached_property

from hellfire_print.problems import Position
from hellfire_print.reading.spelling import quoted
from hellfire_print.spreadsheets.grid import Cells, Grid, Merge, column_letters


class CastTable:
    """A grid, with its characters in rows, or in columns if it `is_turned`."""

    def __init__(self, grid: Grid, is_turned: bool) -> None:
        self.grid, self.is_turned = grid, is_turned
        self.record_word, self.field_word = ("column", "row") if is_turned else ("row", "column")
        hidden = grid.hidden_rows, grid.hidden_columns
        self.hidden_records, self.hidden_fields = hidden[::-1] if is_turned else hidden
        self._merges = [
            Merge(it.left, it.top, it.right, it.bottom) if is_turned else it for it in grid.merges
        ]

    @cached_property
    def records(self) -> Cells:
        """By record and then by field. A cell merged over several records belongs to each."""
        records: Cells = {}
        for row, cells in self.grid.cells.items():
            for column, text in cells.items():
                record, field = self.turn(row, column)
                records.setdefault(record, {})[field] = text
        for first, field, last, _ in self._merges:
            for record in filter(records.__contains__, range(first + 1, last + 1)):
                records[record] = dict(
                    sorted({**records[record], field: records[first][field]}.items())
                )
        return dict(sorted(records.items()))

    def last_merged_with(self, record: int, field: int) -> int | None:
        """The last field of the merged cell that starts there, if one does."""
        return next((it.right for it in self._merges if it[:2] == (record, field)), None)

    def turn(self, first: int, second: int) -> tuple[int, int]:
        """A row and column as a record and field, or the reverse."""
        return (second, first) if self.is_turned else (first, second)

    def position(self, record: int, field: int, heading: str = "") -> Position:
        """The position of a cell, with the words that name it in messages."""
        row, column = self.turn(record, field)
        gloss = f" ({quoted(heading, 30)[1:-1]})" if heading else ""
        row_gloss, column_gloss = (gloss, "") if self.is_turned else ("", gloss)
        cell = f"row {row}{row_gloss}, column {column_letters(column)}{column_gloss}"
        return Position(self.grid.path, row, column, cell)

    def field_name(self, field: int) -> str:
        """Such as `column C`."""
        return f"row {field}" if self.is_turned else f"column {column_letters(field)}"
