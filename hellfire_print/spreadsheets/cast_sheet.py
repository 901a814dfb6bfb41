"""A grid with a header, and one character in each row below it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from hellfire_print.problems import Problem, Problems
from hellfire_print.reading.lists import BETWEEN_ENTRIES, BETWEEN_SENTENCES, entries_in
from hellfire_print.reading.spelling import fold, quoted
from hellfire_print.reading.tree import Fields, Node, Text, fields_at, items_at, text_at
from hellfire_print.spreadsheets.columns import Columns, Slot
from hellfire_print.spreadsheets.grid import Grid, Row, column_letters, first_cell
from hellfire_print.systems.system import Draft

HEADER_WITHIN_ROWS = 100

_NAME = Slot(("name",), "text")
_NOTHING = re.compile(r"(?i)[-–—:]+|n/a")
_SUMMARIES = ("total", "totals", "sum", "average")


def header_of(grid: Grid, columns: Columns) -> tuple[int, Row]:
    """The row that names the most columns, the name's among them, and how many that is."""
    best: tuple[int, Row] = 0, {}
    for row in grid[:HEADER_WITHIN_ROWS]:
        named = [slots for cell in row.values() if (slots := columns.slots_for(cell))]
        if [_NAME] in named and len(named) > max(best[0], 1):
            best = len(named), row
    return best


class CastSheet:
    def __init__(self, grid: Grid, widths: Mapping[int, int], columns: Columns) -> None:
        """`widths` has each row's count of cells, in a format where that can vary."""
        self._columns, self._widths = columns, widths
        _, self._header = header_of(grid, columns)
        self._slots = {number: columns.slots_for(cell) for number, cell in self._header.items()}
        start = grid.index(self._header)
        self._above = grid[:start]
        # A long sheet may repeat its header.
        self._below = [row for row in grid[start:] if row != self._header]

    def drafts(self, problems: Problems) -> Iterator[Draft]:
        self._report_unplaced(problems)
        self._report_shifts(problems)
        for row in self._below:
            filled = {number: cell for number, cell in row.items() if not _NOTHING.fullmatch(cell)}
            if self._is_character(filled, problems):
                yield Draft(self._fields(filled, problems))

    def located(self, problem: Problem) -> Problem:
        """In a spreadsheet's terms: by row and column, with no talk of YAML's keys."""
        position, message = problem.position, problem.message
        if missing := problem.missing_key:
            numbers = self._columns_for(missing)
            if not numbers:
                message = f"there is no column for {missing}; add one"
                return Problem(replace(first_cell(self._header).position, column=1), message)
            position = replace(position, column=numbers[0])
            message = f"{missing} is missing; fill in this cell"
        heading = self._header.get(position.column)
        place = f"row {position.line}, column {column_letters(position.column)}"
        place += f" ({quoted(heading, 30)[1:-1]})" if heading else ""
        return Problem(position, f"{place}: {message}", problem.severity)

    def _columns_for(self, key: str) -> list[int]:
        """The surest first."""
        fitting = (n for n, slots in self._slots.items() if any(key in it.keys for it in slots))
        return sorted(fitting, key=lambda number: len(self._slots[number]))

    def _report_unplaced(self, problems: Problems) -> None:
        for number, heading in self._header.items():
            if not self._slots[number] and any(number in row for row in self._below):
                advice = self._columns.advice_for(heading)
                problems.warn(heading.position, f"this column is not imported; {advice}")
        for row in self._above:
            if len(row) > len(self._header) / 2 + 1:
                message = "this row is above the header and is not imported; move it below"
                problems.warn(first_cell(row).position, message)
        unheaded = {
            number: cell
            for row in reversed(self._below)
            for number, cell in row.items()
            if number not in self._header
        }
        for cell in unheaded.values():
            problems.warn(cell.position, "this column has no heading and is not imported; add one")

    def _report_shifts(self, problems: Problems) -> None:
        """A delimiter that is not in quotes pushes the rest of its row to the right."""
        header, *widths = (
            self._widths.get(first_cell(row).position.line, 0)
            for row in (self._header, *self._below)
        )
        is_ragged = len(set(widths)) > 1
        message = (
            "this row has more cells than the header, so they may have shifted; put quotes around "
            "any cell that holds the delimiter"
        )
        for row, width in zip(self._below, widths, strict=True):
            position = replace(first_cell(row).position, column=header + 1)
            if width > header and max(row) > header:
                problems.error(position, message)
            elif width > header and is_ragged:
                problems.warn(position, message)

    def _is_character(self, row: Row, problems: Problems) -> bool:
        placed = [cell for number, cell in row.items() if self._slots.get(number)]
        if not placed:
            return False
        if placed[1:] and fold(placed[0]) not in _SUMMARIES:
            return True
        message = f"the row of {quoted(placed[0])} is no character and is not imported"
        problems.warn(placed[0].position, f"{message}; fill it in, or delete it")
        return False

    def _fields(self, row: Row, problems: Problems) -> Fields:
        cells: dict[Slot, list[Text]] = {}
        for number, cell in row.items():
            slot = _slot_for(cell, self._slots.get(number, []))
            if slot and (slot.holds == "text" or fold(cell) != "none"):
                cells.setdefault(slot, []).append(cell)
        start = replace(first_cell(row).position, column=self._columns_for("name")[0])
        fields = fields_at({}, start)
        # Outer keys come first, so that a column for one of their parts can join them.
        for slot in sorted(cells, key=lambda slot: len(slot.keys)):
            _put(fields, slot.keys, _value(slot, cells[slot], problems), problems)
        return fields


def _slot_for(cell: Text, slots: list[Slot]) -> Slot | None:
    """Where a heading names both a rating and a text, what the cell holds decides."""
    has_words = any(letter.isalpha() for letter in cell)
    return min(slots, key=lambda slot: (slot.holds == "number") == has_words, default=None)


def _value(slot: Slot, cells: list[Text], problems: Problems) -> Node:
    first, *others = cells
    if slot.is_list and others:
        separators = BETWEEN_ENTRIES if slot.holds == "entries" else BETWEEN_SENTENCES
        entries = [entry for cell in cells for entry in _entries(cell, separators, problems)]
        return items_at(entries, first.position)
    for other in others:
        if other != first:
            problems.error(
                other.position,
                f"column {column_letters(first.position.column)} gives {slot.keys[-1]} too; "
                "rename or delete one of the columns",
            )
    return first


def _entries(value: Node, separators: str, problems: Problems) -> Iterable[object]:
    try:
        return entries_in(value, separators) if isinstance(value, Text) else value
    except ValueError as error:
        problems.error(value.position, str(error))
        return ()


def _put(fields: Fields, keys: tuple[str, ...], value: Node, problems: Problems) -> None:
    key = text_at(keys[-1], value.position)
    if len(keys) == 1:
        fields[key] = value
        return
    outer = fields.setdefault(keys[0], fields_at({}, value.position))
    if isinstance(outer, Fields):
        outer[key] = value
    else:
        listed = _entries(outer, BETWEEN_ENTRIES, problems)
        fields[keys[0]] = items_at([*listed, {key: value}], outer.position)
