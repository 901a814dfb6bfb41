"""What every sheet has, be it of characters or of the story: a header, and records under it.

A record is one character or entry of the story, or a line of headings. It is usually a row, and
its fields are columns, but a sheet may lie either way round.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from hellfire_print.game.spreadsheets.columns import (
    ALIAS,
    ID,
    IGNORED,
    LEVEL_CELL,
    NAME,
    NARRATOR_NOTES,
    RANGE,
    Columns,
    Heading,
    Slot,
)
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.spreadsheets.grid import Cells, Grid, Merge, column_letters
from hellfire_print.input.tree import Node, Text, fields_at, items_at
from hellfire_print.input.values import FILE_IN_BRACES
from hellfire_print.problems import Position, Problems

SUMMARIES = ("total", "totals", "sum", "average")
HEADER_WITHIN = 100
SURELY_A_HEADER = 6
"""This many known headings in a line are no accident."""
_EMPTY_CELL = re.compile(r"(?i)[-–—:]+|n/a")
"""What people put in a cell to show that it is empty."""
_CORNERS = re.compile("fields?|traits?|stat(istic)?s?|attributes?|characters|names|pcs?|who")
"""Words that say what the headings are, where `Name` would stand."""
_GROUPS = re.compile("(physical|mental|social|special|other)?(stat(istic)?s|attributes|traits)?")
_WORD = re.compile(r"(?i)(?!true$|false$)\b[^\W\d_]{2}")


class Table:
    """A grid, with its records in rows, or in columns if it `is_turned`."""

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


@dataclass(frozen=True)
class Header:
    """The lines of a table that name its fields."""

    table: Table
    columns: Columns
    records: tuple[int, ...]
    headings: dict[int, Heading]
    name_field: int
    """The field of the names, or else of the ids."""

    @property
    def known(self) -> int:
        """How many different keys it names, which tells the header from other lines."""
        keys = (self.columns.keys_for(heading.label) for heading in self.headings.values())
        return len({tuple(slots) for slots in keys if slots and slots != [IGNORED]})


class Sheet:
    """A table whose header has been found."""

    def __init__(
        self, table: Table, lines: Sequence[int], headings: Mapping[int, Heading], name_field: int
    ) -> None:
        """`lines` are the records of the header, and `name_field` tells the others apart."""
        self.table, self.lines, self.headings, self.name_field = table, lines, headings, name_field

    @cached_property
    def slots(self) -> dict[int, list[Slot]]:
        """Where the cells of each field with a heading may go. Nowhere, if it is unknown."""
        raise NotImplementedError

    @cached_property
    def body(self) -> Cells:
        """The records after the header, less its repeats and the cells that say "nothing"."""
        records = self.table.records
        repeats = [records[number] for number in self.lines]
        return {
            number: {
                field: cell for field, cell in record.items() if not _EMPTY_CELL.fullmatch(cell)
            }
            for number, record in records.items()
            if number > self.lines[-1] and record not in repeats
        }

    @cached_property
    def cells_by_field(self) -> dict[int, list[str]]:
        """The filled cells of each field that has any."""
        found: dict[int, list[str]] = {}
        for record in self.body.values():
            for field, cell in record.items():
                found.setdefault(field, []).append(cell)
        return found

    @property
    def unknown_fields(self) -> list[int]:
        """The fields that hold something, and whose headings mean nothing."""
        return [it for it, slots in self.slots.items() if not slots and it in self.cells_by_field]

    @cached_property
    def unread_fields(self) -> set[int]:
        """The hidden fields. An alias is read even so, or the true name would be made public."""
        read = ([ALIAS], [NARRATOR_NOTES])
        return {field for field in self.table.hidden_fields if self.slots.get(field) not in read}

    def position(self, record: int, field: int) -> Position:
        """A cell's position, named with its heading."""
        heading = self.headings.get(field)
        return self.table.position(record, field, heading.label if heading else "")

    def fields_for(self, key: str) -> list[int]:
        """Those that can give the key."""
        return [it for it, slots in self.slots.items() if any(key in each.keys for each in slots)]

    def take_pictures(self, file_name: str, problems: Problems) -> None:
        """Put the path of each pasted picture in its cell, if that is for one and is empty."""
        for row, column, name in self.table.grid.pictures:
            record, field = self.table.turn(row, column)
            slots, cells = self.slots.get(field, ()), self.body.get(record, {})
            is_wanted = any(slot.keys[-1:] in (("portrait",), ("picture",)) for slot in slots)
            if not name:
                advice = (
                    "save the workbook as XLSX, with each picture held in it and anchored to a cell"
                )
            elif not (is_wanted and cells):
                advice = "to print it, move its top left corner into a Portrait or Picture cell"
            elif field in cells:
                advice = "its cell has one already, so remove one of the two"
            else:
                cells[field] = f"{file_name}/{name}"
                continue
            problems.warn(self.position(record, field), f"a pasted picture is left out; {advice}")

    def report_faults(self, report: Callable[[Position, str], None]) -> None:
        """Report each value that cannot be had, and so would be missing from a page."""
        for place, fault in self.table.grid.faults.items():
            record, field = self.table.turn(*place)
            is_unseen = record in self.table.hidden_records or field in self.unread_fields
            is_read = any(slot.keys for slot in self.slots.get(field, ()))
            if record in self.body and is_read and not is_unseen:
                report(self.position(record, field), fault)


def find_header(table: Table, columns: Columns) -> Header | None:
    """The header that names the most keys. It must show where the names or ids are."""
    numbers = list(islice(table.records, HEADER_WITHIN + 1))
    best = None
    for before, number, after in zip([0, *numbers], numbers, [*numbers[1:], 0], strict=False):
        field = _name_field(table, columns, number, after)
        if field is not None:
            header = _header(table, columns, (before, number, after), field)
            best = header if best is None or header.known > best.known else best
    return best


def with_files(slot: Slot, cells: list[Text], problems: Problems) -> Node:
    """The value of cells of which one is `{file: ada.md}`, which means what it does in YAML."""
    parts = [
        fields_at({"file": named[1]}, cell.position)
        if (named := FILE_IN_BRACES.fullmatch(cell))
        else cell
        for cell in cells
    ]
    if slot.holds == "sentences" or slot == NARRATOR_NOTES:
        return items_at(parts, cells[0].position)
    if parts[1:]:
        message = f"a file gives the whole of {slot.keys[-1]}; move the other cell's text into it"
        problems.error(cells[1].position, message)
    return parts[0]


def report_strays(sheet: Sheet, problems: Problems) -> None:
    """The part of that which holds for a sheet of any kind."""
    for report in (_outside_the_table, _hidden, _shifts):
        report(sheet, problems)


def _name_field(table: Table, columns: Columns, number: int, after: int) -> int | None:
    record = table.records[number]
    slots = {field: columns.keys_for(cell) for field, cell in record.items()}
    for wanted in (NAME, ID):
        for field in record:
            if slots[field] == [wanted]:
                return field
    if sum(map(bool, slots.values())) < SURELY_A_HEADER:
        return None
    # The corner is often left empty, above all where the characters stand in columns.
    first = min(record)
    if _CORNERS.fullmatch(fold(record[first])):
        return first
    earlier = [
        it for it, cell in table.records.get(after, {}).items() if it < first and _is_words(cell)
    ]
    return max(earlier, default=None)


def _header(table: Table, columns: Columns, around: tuple[int, int, int], field: int) -> Header:
    before, number, after = around
    lines = [number]
    if before and not any(map(LEVEL_CELL.fullmatch, table.records[before].values())):
        lines.insert(0, before)
    if after and _continues(table.records[number], table.records[after], field, columns):
        lines.append(after)
    words = {
        line: {
            it: cell
            for it, cell in table.records[line].items()
            if not (RANGE.fullmatch(cell) or _EMPTY_CELL.fullmatch(cell))
        }
        for line in lines
    }
    own = table.records[number].get(field, "")
    headings = {field: Heading(own if columns.keys_for(own) in ([NAME], [ID]) else "Name", number)}
    group, group_end = "", 0
    for it in sorted({it for line in words.values() for it in line} - {field}):
        stack = [(line, words[line][it]) for line in lines if it in words[line]]
        if stack[-1][0] < number and not columns.keys_for(stack[-1][1]):
            continue  # A title.
        line, label = stack[-1]
        above, over = stack[-2] if stack[1:] else (0, "")
        detail = ""
        if over and columns.is_detail(label) and not _is_group(words, above, line, it, columns):
            line, label, detail = above, over, label
            stack.pop()
        if stack[1:] and stack[-2][1] != label:
            group, group_end = stack[-2][1], table.last_merged_with(stack[-2][0], it) or 0
        elif stack[1:] or 0 < group_end < it or line == lines[0]:
            group = ""
        if columns.is_detail(group) and not detail:
            detail = group
        headings[it] = Heading(label, line, detail, group)
    return Header(table, columns, tuple(lines), dict(sorted(headings.items())), field)


def _continues(upper: dict[int, str], lower: dict[int, str], field: int, columns: Columns) -> bool:
    """Whether the line under the names' heading is a header too, and not the first character."""
    name = lower.get(field, "")
    if name not in ("", upper.get(field)) and not _CORNERS.fullmatch(fold(name)):
        return False
    if lower == upper or any(map(LEVEL_CELL.fullmatch, lower.values())):
        return False
    return any(
        columns.keys_for(cell) or RANGE.fullmatch(cell) or columns.list_named(upper.get(it, ""))
        for it, cell in lower.items()
    )


def _is_group(
    words: dict[int, dict[int, str]], above: int, line: int, field: int, columns: Columns
) -> bool:
    """Whether the word over a Stat is a title such as `Physical`, and not the name of a Skill."""
    word = words[above][field]
    if columns.is_detail(word) or _GROUPS.fullmatch(fold(word)):
        return True
    return field + 1 not in words[above] and columns.is_detail(words[line].get(field + 1, ""))


def _is_words(cell: str) -> bool:
    return any(letter.isalpha() for letter in cell)


def _outside_the_table(sheet: Sheet, problems: Problems) -> None:
    table = sheet.table
    for number, record in table.records.items():
        if number >= sheet.lines[0]:
            break
        if len(record) > len(sheet.headings) / 2 + 1:
            message = f"this {table.record_word} comes before the header and is left out"
            problems.warn(sheet.position(number, min(record)), f"{message}; move it after")
    for field in sheet.cells_by_field.keys() - sheet.headings.keys():
        filled = [number for number, record in sheet.body.items() if field in record]
        seen = [it for it in filled if it not in table.hidden_records]
        worded = [it for it in seen if _WORD.search(sheet.body[it][field])]
        message = f"this {table.field_word} has no heading"
        # Row numbers and ticks are no loss.
        if worded and field not in table.hidden_fields:
            advice = "so its text would be lost; add one, such as `GM notes`, or empty it"
            problems.error(sheet.position(worded[0], field), f"{message}, {advice}")
        else:
            problems.warn(sheet.position(filled[0], field), f"{message} and is left out; add one")


def _hidden(sheet: Sheet, problems: Problems) -> None:
    table, name_field = sheet.table, sheet.name_field
    for number in table.hidden_records & sheet.body.keys():
        if record := sheet.body[number]:
            whose = f" of {quoted(record[name_field])}" if name_field in record else ""
            message = f"the hidden {table.record_word}{whose} is left out; show it, or delete it"
            problems.warn(sheet.position(number, name_field), message)
    for field in sheet.unread_fields & sheet.cells_by_field.keys():
        if sheet.slots.get(field, []) not in ([], [IGNORED]):
            problems.warn(
                sheet.position(sheet.headings[field].record, field),
                f"this hidden {table.field_word} is left out; show it, or ignore it under "
                "`columns:` in game.yaml",
            )
    if filtered := table.grid.filtered_rows & table.grid.cells.keys():
        message = "this row is hidden while a filter is on, and is read like every other such row"
        position = table.position(*table.turn(min(filtered), 1))
        problems.warn(position, f"{message}; turn the filter off, and delete any that should go")


def _shifts(sheet: Sheet, problems: Problems) -> None:
    """A delimiter that is not in quotes pushes the rest of its row to the right."""
    table, grid = sheet.table, sheet.table.grid
    if table.is_turned:
        top, rows = sheet.name_field, list(sheet.headings)
        usual = grid.widths.get(top, 0)
    else:
        rows = list(sheet.body)
        usual = max(grid.widths.get(number, 0) for number in sheet.lines)
    widths = {row: grid.widths.get(row, 0) for row in rows}
    message = (
        "this row has more cells than the header, so they may have shifted; put quotes around "
        "any cell that holds the delimiter"
    )
    for row, width in widths.items():
        position = sheet.position(*table.turn(row, usual + 1)) if width > usual else None
        if position and max(grid.cells[row]) > usual:
            problems.error(position, message)
        elif position and len(set(widths.values())) > 1:
            is_sure = not table.is_turned and _has_spilt(sheet, row)
            (problems.error if is_sure else problems.warn)(position, message)


def _has_spilt(sheet: Sheet, row: int) -> bool:
    """Whether words stand where they are not read, or go on from the cell before them."""
    cells = sheet.body[row]
    for field, cell in cells.items():
        is_read = any(slot.keys for slot in sheet.slots.get(field, ()))
        follows_words = _WORD.search(cells.get(field - 1, ""))
        is_odd = all(each is cell or not each[0].islower() for each in sheet.cells_by_field[field])
        if follows_words and _WORD.search(cell) and (not is_read or (cell[0].islower() and is_odd)):
            return True
    return False
