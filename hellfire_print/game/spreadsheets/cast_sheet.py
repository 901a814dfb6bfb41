"""A table with a header, and a character in each record after it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Literal, TypeAlias

from hellfire_print.game.spreadsheets.columns import (
    ID,
    LEVEL_CELL,
    NARRATOR_NOTES,
    Slot,
    are_levels,
)
from hellfire_print.game.spreadsheets.sheet import (
    SUMMARIES,
    Header,
    Sheet,
    report_strays,
    with_files,
)
from hellfire_print.input.narrators.labels import is_in_doubt, is_only_a_label, label_of
from hellfire_print.input.narrators.prose import under
from hellfire_print.input.notation import BETWEEN_ENTRIES, entries_in
from hellfire_print.input.prose.markdown import escaped
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.spreadsheets.grid import StyledCell
from hellfire_print.input.tree import Fields, MarkedUpText, Node, Text, fields_at, items_at, text_at
from hellfire_print.input.values import FILE_IN_BRACES
from hellfire_print.problems import InputError, Position, Problem, Problems
from hellfire_print.systems.importing import Transcript

_MOST_CHARACTERS = 5_000
CellFormat: TypeAlias = Literal["format 1", "format 2", "imported"]
"""How cells are read where a row names no format. An import takes no sign for markup."""
_FORMAT = Slot(("format",), "number")


class CastSheet(Sheet):
    """The characters of one sheet of a workbook, or of a CSV file."""

    def __init__(self, header: Header) -> None:
        super().__init__(header.table, header.records, header.headings, header.name_field)
        self.header, self.system = header, header.columns.system

    @cached_property
    def slots(self) -> dict[int, list[Slot]]:
        """Where the cells of each field with a heading may go. Nowhere, if it is unknown."""
        columns, headings = self.header.columns, self.header.headings
        cells = {field: self.cells_by_field.get(field, []) for field in headings}
        slots = {field: columns.slots_for(headings[field], cells[field]) for field in headings}
        # Numbers that stand between two Skills are a Skill, whatever it is called.
        for rated in (each for each in self.system.rated_lists() if each.takes_any_name):
            run: list[int] | None = None
            for field, heading in headings.items():
                if any(slot.rated_list is rated for slot in slots[field]):
                    for each in run or ():
                        among = replace(headings[each], group=rated.key)
                        slots[each] = columns.slots_for(among, cells[each])
                    run = []
                elif run is None or slots[field] or not are_levels(cells[field]):
                    run = None
                elif not columns.chosen_for(heading.label):
                    run.append(field)
        return slots

    @cached_property
    def spread_slots(self) -> set[Slot]:
        """Those that have several fields, such as `Goal 1` and `Goal 2`."""
        counts = Counter(slot for slots in self.slots.values() for slot in slots)
        return {slot for slot, count in counts.items() if count > 1}

    def transcripts(self, problems: Problems, prose: CellFormat = "imported") -> list[Transcript]:
        """Each character that is in sight."""
        if len(self.body) > _MOST_CHARACTERS:
            message = f"this sheet is over the limit of {_MOST_CHARACTERS:,} characters; split it"
            raise InputError.at(Position(self.table.grid.path), message)
        self.report_faults(problems.warn if prose == "imported" else problems.error)
        shown = (number for number in self.body if number not in self.table.hidden_records)
        characters = {it: cells for it in shown if (cells := self._character(it, problems))}
        self._drop_zeros(list(characters.values()), problems)
        transcripts = []
        for number, cells in characters.items():
            start = self.position(number, self.header.name_field)
            fields = _tree_of(self._with_emphasis(cells, prose), start, self, problems)
            own_id = fields.pop(ID.keys[0], None)
            transcripts.append(Transcript(fields, id=own_id if isinstance(own_id, Text) else None))
        return transcripts

    def reworded(self, problems: Iterable[Problem]) -> Iterator[Problem]:
        """Say which cell to fill in or which heading to add, where a file would lack a key."""
        absent: dict[str, None] = {}
        for problem in problems:
            key, position = problem.missing_key, problem.position
            if position.path != self.table.grid.path:
                yield problem
            elif not key:
                yield self._at_heading(problem) or problem
            elif (field := self._field_for(key)) is None:
                absent |= dict.fromkeys(self.header.columns.headings_for(key))
            else:
                record, _ = self.table.turn(position.line, position.column)
                yield Problem(self.position(record, field), f"{key} is missing; fill in this cell")
        if absent:
            word, names = self.table.field_word, ", ".join(absent)
            row, column = self.table.turn(self.header.headings[self.header.name_field].record, 1)
            message = f"there is no {word} for {names}; add one{' for each' * (len(absent) > 1)}"
            yield Problem(Position(self.table.grid.path, row, column), message)

    def _at_heading(self, problem: Problem) -> Problem | None:
        """A remedy like `Tarot-2 (Dex)` is for the heading, and is given once for all its cells."""
        _, field = self.table.turn(problem.position.line, problem.position.column)
        for entry in (slot.entry for slot in self.slots.get(field, ()) if slot.entry):
            for example in re.findall(rf"{re.escape(entry)}-\d+(?= \()", problem.message):
                heading = self.position(self.header.headings[field].record, field)
                return Problem(heading, problem.message.replace(example, entry), problem.severity)
        return None

    def _field_for(self, key: str) -> int | None:
        """The surest of those that can give the key."""
        return min(self.fields_for(key), key=lambda field: len(self.slots[field]), default=None)

    def _character(self, number: int, problems: Problems) -> dict[Slot, list[Text]]:
        cells: dict[Slot, list[Text]] = {}
        # Where characters stand in columns, a column of remarks has its heading among the names.
        chosen = self.header.columns.chosen_for(self.body[number].get(self.header.name_field, ""))
        if self.table.is_turned and chosen and chosen.is_ignored:
            return cells
        for field, cell in self.body[number].items():
            slot = _slot_for(cell, self.slots.get(field, []))
            if slot and field not in self.unread_fields:
                cells.setdefault(slot, []).append(text_at(cell, self.position(number, field)))
        placed = [cell for each in cells.values() for cell in each]
        if not placed or (
            fold(placed[0]) not in SUMMARIES and (placed[1:] or self.header.known < 2)
        ):
            return cells
        what = f"the {self.table.record_word} of {quoted(placed[0])} is no character"
        problems.warn(placed[0].position, f"{what} and is left out; fill it in, or delete it")
        return {}

    def _with_emphasis(
        self, cells: dict[Slot, list[Text]], prose: CellFormat
    ) -> dict[Slot, list[Text]]:
        own = cells.get(_FORMAT)
        if own and own[0] == "2":
            prose = "format 2"
        elif own and prose != "imported":
            prose = "format 1"
        return {
            slot: [self._worded(it, slot, prose) for it in each] for slot, each in cells.items()
        }

    def _worded(self, text: Text, slot: Slot, prose: CellFormat) -> Text:
        """A cell with its bold and italics as prose has them, and a note with what it is about."""
        record, field = self.table.turn(text.position.line, text.position.column)
        cell, label = self.body[record][field], self.header.headings[field].label
        if FILE_IN_BRACES.fullmatch(cell):
            return text
        is_whole_prose = slot.holds == "prose" and slot not in self.spread_slots
        is_story = slot.holds == "prose" or slot.keys in (("goals",), ("relationships",))
        if isinstance(cell, StyledCell) and is_story and prose == "format 2":
            text = text_at(cell.marked_up(has_names=slot.keys == ("relationships",)), text.position)
        elif isinstance(cell, StyledCell) and is_whole_prose and prose == "imported":
            text = text.reworded(cell.marked_up(escaped), MarkedUpText)
        is_named = not (is_only_a_label(label) or self.header.columns.chosen_for(label))
        return text.reworded(under(label, text)) if slot == NARRATOR_NOTES and is_named else text

    def _drop_zeros(self, characters: list[dict[Slot, list[Text]]], problems: Problems) -> None:
        """A level of 0 may differ from none, but not in a table that has 0 in place of blanks."""
        for rated in self.system.rated_lists():
            own = {slot for it in self.slots.values() for slot in it if slot.rated_list is rated}
            filled = [(cells, slot) for cells in characters for slot in cells if slot in own]
            zeros = [(cells, slot) for cells, slot in filled if _is_zero(cells[slot][0])]
            if rated.has_level_zero:
                if len(zeros) < 2 or len(filled) < len(own) * len(characters):
                    continue
                cells, slot = zeros[0]
                problems.warn(
                    cells[slot][0].position,
                    f"no cell of the {rated.key} is empty, so each 0 is read as empty; empty "
                    "those that a character lacks, and any 0 that remains counts as a level",
                )
            for cells, slot in zeros:
                del cells[slot]


def report_omissions(sheet: CastSheet, problems: Problems) -> None:
    """Report the cells that are left out or may be misplaced, each with its remedy."""
    for report in (_unknown, _wrong_meanings, _doubtful):
        report(sheet, problems)
    report_strays(sheet, problems)


def _slot_for(cell: str, slots: Sequence[Slot]) -> Slot | None:
    """Choose a cell's slot. Where a heading names both a rating and a text, the cell decides."""
    has_words = any(letter.isalpha() for letter in cell)

    def misfit(slot: Slot) -> int:
        if slot.holds == "level":
            return 0 if LEVEL_CELL.fullmatch(cell) else 2
        return 1 if slot.holds != "number" else 2 * has_words

    slot = min(slots, key=misfit, default=None)
    is_none = slot and slot.holds not in ("text", "prose") and fold(cell) == "none"
    return None if is_none or not (slot and slot.keys) else slot


def _tree_of(
    cells: Mapping[Slot, list[Text]], start: Position, sheet: CastSheet, problems: Problems
) -> Fields:
    """Put each cell in its slot. Every value keeps the position of its cell."""
    fields = fields_at({}, start)
    # Whole keys come first, so that a column for one of their parts can join them.
    for slot in sorted(cells, key=lambda slot: (slot.holds == "level", len(slot.keys))):
        if slot.holds == "level":
            for cell in cells[slot]:
                _append(fields, slot.keys[0], _entry(slot, cell), problems)
        else:
            _put(fields, slot.keys, _value(slot, cells[slot], sheet, problems), problems)
    return fields


def _entry(slot: Slot, cell: Text) -> Fields:
    assert slot.rated_list
    match = LEVEL_CELL.fullmatch(cell)
    level, detail = (match[1], match[2] or match[3]) if match else (cell, "")
    entry = {"name": slot.entry, "level": level, slot.rated_list.detail_key: detail or slot.detail}
    return fields_at(entry, cell.position)


def _value(slot: Slot, cells: list[Text], sheet: CastSheet, problems: Problems) -> Node:
    table, (first, *others) = sheet.table, cells
    if slot.holds in ("prose", "sentences") and any(map(FILE_IN_BRACES.fullmatch, cells)):
        return with_files(slot, cells, problems)
    if others and slot.holds == "prose":
        return text_at("\n\n".join(dict.fromkeys(cells)), first.position)
    if slot.holds == "sentences" and slot in sheet.spread_slots:
        entries = [entry for cell in cells for entry in _entries(cell, "\n", problems)]
        return items_at(entries, first.position)
    if others and slot.takes_several:
        entries = [entry for cell in cells for entry in _entries(cell, BETWEEN_ENTRIES, problems)]
        return items_at(entries, first.position)
    _, field = table.turn(first.position.line, first.position.column)
    for other in others:
        if other != first:
            problems.error(
                other.position,
                f"{table.field_name(field)} gives {slot.keys[-1]} too; "
                f"rename or delete one of the {table.field_word}s",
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
    outer = fields.setdefault(text_at(keys[0], value.position), fields_at({}, value.position))
    if isinstance(outer, Fields):
        outer[key] = value
    else:
        _append(fields, keys[0], fields_at({key: value}, value.position), problems)


def _append(fields: Fields, key: str, entry: Fields, problems: Problems) -> None:
    earlier = fields.get(key, items_at([], entry.position))
    listed = [*_entries(earlier, BETWEEN_ENTRIES, problems), entry]
    fields[text_at(key, earlier.position)] = items_at(listed, earlier.position)


def _is_zero(cell: str) -> bool:
    level = LEVEL_CELL.fullmatch(cell)
    return bool(level and not cell.strip("0.,○◯◦ "))


def _unknown(sheet: CastSheet, problems: Problems) -> None:
    columns, word = sheet.header.columns, sheet.table.field_word
    for field in sheet.unknown_fields:
        heading = sheet.header.headings[field]
        if columns.chosen_for(heading.label):
            continue
        is_rated = are_levels(sheet.cells_by_field[field]) and sheet.system.rated_lists()
        likely = sheet.system.rated_lists()[-1].key.removesuffix("s") if is_rated else "section"
        guess = columns.advice_for(heading.label)
        guess += " Or, " if guess.endswith("?") else "; or, " * bool(guess)
        problems.warn(
            sheet.position(heading.record, field),
            f"this {word} is left out; {guess}"
            f"under `columns:` in game.yaml, say what {quoted(heading.label, 30)} means: "
            f"ignore, {likely}, narrator_notes or another key",
        )


def _wrong_meanings(sheet: CastSheet, problems: Problems) -> None:
    columns = sheet.header.columns
    for field, heading in sheet.header.headings.items():
        if (chosen := columns.chosen_for(heading.label)) and not sheet.slots[field]:
            advice = columns.advice_for(chosen.means) or (
                "write ignore, section, or a key of a character such as narrator_notes"
            )
            problems.error(
                chosen.position(), f"columns: {quoted(chosen.means)} is not known; {advice}"
            )


def _doubtful(sheet: CastSheet, problems: Problems) -> None:
    """The fields that go to the narrators though their own headings do not say so."""
    for field, heading in sheet.header.headings.items():
        label, word = heading.label, sheet.table.field_word
        if sheet.slots[field] != [NARRATOR_NOTES] or field not in sheet.cells_by_field:
            continue
        if label_of(" ".join(label.split())) or sheet.header.columns.chosen_for(label):
            continue
        if not label_of(heading.group):
            message = (
                f"it is not clear whose notes these are, so they go to the narrators; head the "
                f"{word} `Notes for the player` to print it for the player, or else `GM notes`"
            )
        elif not is_in_doubt(label):
            message = (
                f"this {word} stands under {quoted(heading.group, 30)}, so it goes to the "
                "narrators; if that is wrong, move it, or name it under `columns:` in game.yaml"
            )
        else:
            continue
        problems.warn(sheet.position(heading.record, field), message)
