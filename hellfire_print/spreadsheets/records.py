"""One character's cells as the tree that a character file would give."""

from collections.abc import Iterable, Mapping, Sequence

from hellfire_print.problems import Position, Problems
from hellfire_print.reading.lists import BETWEEN_ENTRIES, BETWEEN_SENTENCES, entries_in
from hellfire_print.reading.spelling import fold
from hellfire_print.reading.tree import Fields, Node, Text, fields_at, items_at, text_at
from hellfire_print.spreadsheets.columns import LEVEL
from hellfire_print.spreadsheets.slots import Slot
from hellfire_print.spreadsheets.table import CastTable


def slot_for(cell: str, slots: Sequence[Slot]) -> Slot | None:
    """Choose a cell's slot. Where a heading names both a rating and a text, the cell decides."""
    has_words = any(letter.isalpha() for letter in cell)

    def misfit(slot: Slot) -> int:
        if slot.holds == "level":
            return 0 if LEVEL.fullmatch(cell) else 2
        return 1 if slot.holds != "number" else 2 * has_words

    slot = min(slots, key=misfit, default=None)
    is_none = slot and slot.holds not in ("text", "prose") and fold(cell) == "none"
    return None if is_none or not (slot and slot.keys) else slot


def tree_of(
    cells: Mapping[Slot, list[Text]], start: Position, table: CastTable, problems: Problems
) -> Fields:
    """Put each cell in its slot. Every value keeps the position of its cell."""
    fields = fields_at({}, start)
    # Whole keys come first, so that a column for one of their parts can join them.
    for slot in sorted(cells, key=lambda slot: (slot.holds == "level", len(slot.keys))):
        if slot.holds == "level":
            for cell in cells[slot]:
                _append(fields, slot.keys[0], _entry(slot, cell), problems)
        else:
            _put(fields, slot.keys, _value(slot, cells[slot], table, problems), problems)
    return fields


def _entry(slot: Slot, cell: Text) -> Fields:
    assert slot.rated_list
    match = LEVEL.fullmatch(cell)
    level, detail = (match[1], match[2] or match[3]) if match else (cell, "")
    entry = {"name": slot.entry, "level": level, slot.rated_list.detail_key: detail or slot.detail}
    return fields_at(entry, cell.position)


def _value(slot: Slot, cells: list[Text], table: CastTable, problems: Problems) -> Node:
    first, *others = cells
    if others and slot.holds == "prose":
        return text_at("\n\n".join(dict.fromkeys(cells)), first.position)
    if others and slot.takes_several:
        separators = BETWEEN_ENTRIES if slot.holds == "entries" else BETWEEN_SENTENCES
        entries = [entry for cell in cells for entry in _entries(cell, separators, problems)]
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
