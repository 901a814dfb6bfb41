"""A spreadsheet's cells, and the bold and italics within one, whichever format they came in."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import groupby
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias

from hellfire_print.input.tree import NOWHERE, text_at
from hellfire_print.problems import InputError, Position

_MOST_CELLS = 1_000_000
MOST_COLUMNS = 1_000
_MOST_LETTERS = 20_000_000
MAKE_SMALLER = "copy the characters to a new spreadsheet, or save them as CSV"
FAILED_FORMULA = "the formula ends in an error; mend it, or empty the cell"
Cells: TypeAlias = dict[int, dict[int, str]]
"""The cells that are not empty, by row and then by column, each counted from 1."""
_PIECE = re.compile(r"[^\s;](?:[^\n;]*[^\s;])?")
"""Emphasis closes at each line and semicolon, where a list may be split."""
_LINE_OPENING = re.compile(r"(?m)^\s*(?:(?:[-+*•>]|#+|\d+[.)]) +)*")
_NAMED_OPENING = re.compile(r"(?m)(?:^|;)[^:;\n]*:")


class Merge(NamedTuple):
    """The first and last row and column of cells that are shown as one."""

    top: int
    left: int
    bottom: int
    right: int


class Pasted(NamedTuple):
    """A picture on a sheet, and the cell of its top left corner."""

    row: int
    column: int
    name: str = ""
    """In the archive. It is empty if the picture cannot be had."""

    def as_meant(self, drop: float, height: float) -> "Pasted":
        """One whose corner only just reaches into a row of that height belongs to the next."""
        return self._replace(row=self.row + (drop > 0.75 * height))


@dataclass
class Grid:
    """One sheet of a workbook, or a CSV file."""

    path: str
    name: str = ""
    cells: Cells = field(default_factory=dict)
    is_hidden: bool = False
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    filtered_rows: set[int] = field(default_factory=set)
    """Out of sight only because a filter is on."""
    faults: dict[tuple[int, int], str] = field(default_factory=dict)
    """Why the value at a row and column cannot be had."""
    pictures: list[Pasted] = field(default_factory=list)
    widths: dict[int, int] = field(default_factory=dict)
    """Each row's count of cells, empty ones included, in a format where that can vary."""


class GridFiller:
    """Puts cells into a file's grids, and holds the file to the limits."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._cells = self._letters = 0

    def put(
        self, grid: Grid, row: int, column: int, text: str, rows: int = 1, columns: int = 1
    ) -> None:
        """Fill a cell, or a rectangle of like cells that starts there."""
        if not text:
            return
        self.count(rows * columns, len(text))
        if column + columns - 1 > MOST_COLUMNS:
            message = f"this row is over the limit of {MOST_COLUMNS:,} columns; shorten it"
            raise InputError.at(Position(self.path, row, column), message)
        for number in range(row, row + rows):
            cells = grid.cells.setdefault(number, {})
            for each in range(column, column + columns):
                cells[each] = text

    def finish(self, grid: Grid) -> Grid:
        """Put the cells in order. A merged cell counts for each row or column that it may fill."""
        grid.cells = {row: dict(sorted(grid.cells[row].items())) for row in sorted(grid.cells)}
        last_row, merges = max(grid.cells, default=0), []
        for top, left, bottom, right in grid.merges:
            if text := grid.cells.get(top, {}).get(left):
                merges.append(Merge(top, left, min(bottom, last_row), min(right, MOST_COLUMNS)))
                self.count(merges[-1].bottom - top + merges[-1].right - left, len(text))
        grid.merges = merges
        return grid

    def count(self, cells: int, letters_each: int) -> None:
        """Refuse a file before it is laid out, since a small one can stand for a huge one."""
        self._cells += abs(cells)
        self._letters += abs(cells * letters_each)
        if self._cells > _MOST_CELLS or self._letters > _MOST_LETTERS:
            is_cells = self._cells > _MOST_CELLS
            limit = f"{_MOST_CELLS:,} cells" if is_cells else f"{_MOST_LETTERS:,} letters"
            message = f"the spreadsheet holds more than the limit of {limit}; {MAKE_SMALLER}"
            raise InputError.at(Position(self.path), message)


def grid_of(rows: Iterable[Iterable[str]], path: str) -> Grid:
    """Make a grid of plain rows of text."""
    grid, filler = Grid(path), GridFiller(path)
    for row, cells in enumerate(rows, 1):
        for column, text in enumerate(cells, 1):
            filler.put(grid, row, column, text and str(text_at(text, NOWHERE)).strip())
            grid.widths[row] = column
    return grid


def column_letters(number: int) -> str:
    """Name a column as a spreadsheet does: 28 is AB."""
    before, last = divmod(max(number, 1) - 1, 26)
    return (column_letters(before) if before else "") + ascii_uppercase[last]


class Run(NamedTuple):
    """Words in one style."""

    text: str
    is_bold: bool = False
    is_italic: bool = False
    is_struck: bool = False


class StyledCell(str):
    """A cell in which some words stand out. As a string it is the words alone."""

    runs: tuple[Run, ...]

    def marked_up(self, escaped: Callable[[str], str] = str, *, has_names: bool = False) -> str:
        """The text with format 2's asterisks. In `name: text` entries, the names get none."""
        text = "".join(run.text for run in self.runs)
        marks = ["*" * (2 * run.is_bold + run.is_italic) for run in self.runs for _ in run.text]
        for opening in (_LINE_OPENING, _NAMED_OPENING)[: 1 + has_names]:
            for found in opening.finditer(text):
                marks[found.start() : found.end()] = [""] * len(found[0])
        parts, start = [], 0
        for mark, letters in groupby(marks):
            end = start + len(list(letters))
            edges = text[start - 1 : start], text[end : end + 1]
            parts.append(_emphasised(escaped(text[start:end]), mark, *edges))
            start = end
        return "".join(parts).strip()


def cell_of(runs: Iterable[Run]) -> str:
    """What a cell says. A style that all of it has is the sheet's look, and no emphasis."""
    live: list[Run] = []
    after_cut = False
    for run in (each for each in runs if each.text):
        text = str(text_at(run.text, NOWHERE))
        if after_cut and live and not run.is_struck:
            # Close the gap that the struck words leave, be it a space or a line.
            if live[-1].text.endswith("\n"):
                text = text.lstrip(" ").removeprefix("\n")
            elif text[:1] in " \n.,;:!?":
                live[-1] = live[-1]._replace(text=live[-1].text.rstrip(" "))
        after_cut = run.is_struck
        if text and not run.is_struck:
            live.append(run._replace(text=text))
    words = "".join(run.text for run in live).strip()
    if len({(run.is_bold, run.is_italic) for run in live if run.text.strip()}) < 2:
        return words
    cell = StyledCell(words)
    cell.runs = tuple(live)
    return cell


def _emphasised(words: str, mark: str, before: str, after: str) -> str:
    """An asterisk between a letter and a sign would print, so such signs stay outside."""
    lead = re.match(r"\W*" if before.isalnum() else "", words)
    tail = re.search(r"(?<!\W)\W*$" if after.isalnum() else "$", words)
    assert lead
    assert tail
    middle = words[lead.end() : tail.start()]
    if not (mark and middle):
        return words
    return lead[0] + _PIECE.sub(rf"{mark}\g<0>{mark}", middle) + words[tail.start() :]
