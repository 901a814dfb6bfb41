"""Adds the story sheets of a game's spreadsheets to the tree of its game.yaml."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Protocol

from hellfire_print.game.files.finding import MadeId, id_for, numbered
from hellfire_print.game.files.setup import GameTree, events_in, format_typed, merged
from hellfire_print.game.spreadsheets.columns import (
    ID,
    NARRATOR_NOTES,
    Slot,
)
from hellfire_print.game.spreadsheets.files import warn_of_other_sheet
from hellfire_print.game.spreadsheets.sheet import (
    with_files,
)
from hellfire_print.game.spreadsheets.story_sheet import (
    CASTING,
    FOR,
    GAME,
    GROUPS,
    PAPERS,
    PART,
    PLACES,
    PLOTS,
    SAFETY,
    SHEET_KINDS,
    TIMELINE,
    Record,
    SheetKind,
    StorySheet,
)
from hellfire_print.input.narrators.prose import name_alone
from hellfire_print.input.notation import as_entries, as_ratings
from hellfire_print.input.prose.cuts import UnclosedError, without_comments
from hellfire_print.input.spelling import Guesser, fold, quoted
from hellfire_print.input.tree import (
    Fields,
    Items,
    Node,
    Text,
    fields_at,
    items_at,
    lookup,
    text_at,
    texts_in,
)
from hellfire_print.input.values import FILE_IN_BRACES
from hellfire_print.problems import Position, Problems

_TITLE, _TEXT = Slot(("title",), "text"), Slot(("text",), "prose")
_OPEN_WHEN = Slot(("open_when",), "text")
_STEP = {_OPEN_WHEN, _TEXT}
_NAMED_PART = re.compile(r"(?m)^([^:\n]{1,80}):\s")


class _Someone(Protocol):
    """A character as they were typed."""

    @property
    def id(self) -> str:
        """What other files call them."""

    def node(self, key: str) -> Node | None:
        """What stands under a key."""


def with_story_sheets(
    tree: GameTree,
    sheets: Sequence[StorySheet],
    characters: Sequence[_Someone],
    problems: Problems,
) -> GameTree:
    """The tree with what the sheets add. A sheet that means something else is left out."""
    fields, has_emphasis = tree.fields, format_typed(lookup(tree.fields, "format"), 1) > 1
    # Groups come first, since the other sheets name them.
    for sheet in sorted(sheets, key=lambda sheet: SHEET_KINDS.index(sheet.kind)):
        people = _People(characters, lookup(fields, "groups"), sheet.columns.system.audiences)
        if fault := _fault_of(sheet, people):
            warn_of_other_sheet(sheet, fault, problems)
        elif records := list(sheet.records(problems, has_emphasis=has_emphasis)):
            fields = _added(fields, _tree_of(sheet, records, problems), problems)
    return replace(tree, fields=fields)


class _People:
    """Tells roughly whether words name anyone. What they mean exactly is settled later."""

    def __init__(
        self, cast: Sequence[_Someone], groups: Node | None, words: Mapping[str, object]
    ) -> None:
        self._cast = cast
        listed = texts_in(groups) if groups else ()
        self._ids = {"everyone", "narrators", *words, *(each.id for each in cast)}
        self._ids |= {each for each in listed if fold(each) not in ("name", "title", "members")}
        self._folded = set(map(fold, self._ids))

    def is_like_someone(self, typed: str) -> bool:
        """Whether it is an id or a name, a word of one, a slip for one, or a list with one."""
        return any(
            fold(each) in self._folded or self._names.guess(each, 0.75)
            for each in (typed, *map(str.strip, re.split("[,;(]", typed)))
        )

    @cached_property
    def _names(self) -> Guesser:
        """It reads every character, which most sheets do not need."""
        keys = ("name", "short_name", "alias", "groups")
        nodes = filter(None, (each.node(key) for each in self._cast for key in keys))
        names = {*self._ids, *(text for node in nodes for text in texts_in(node))}
        parts = (re.split(signs, name) for name in names for signs in ("[,;\n]", r"[\s-]"))
        return Guesser(word.strip() for each in parts for word in each if word[2:])


def _fault_of(sheet: StorySheet, people: _People) -> str:
    """Why the sheet seems to mean something else, if its cells show that."""
    if sheet.kind is PLOTS and not sheet.find_parts(people.is_like_someone):
        return "it has marks under the characters' names, and not what each knows"
    named = sheet.people_named()
    if len(named) > 1 and not any(map(people.is_like_someone, sorted(named))):
        return "nobody whom it names is a character or a group"
    return ""


def _added(base: Fields, more: Fields, problems: Problems, above: str = "") -> Fields:
    """What is given already wins, so a sheet that was copied into a YAML file does no harm."""

    def both(key: str, first: Node, second: Node) -> Node:
        if key == "timeline" and not above and not isinstance(first, Text):
            return items_at(_events(first, second), first.position)
        if above in ("", "rules") and isinstance(second, Fields) and (own := _as_mapping(first)):
            return _added(own, second, problems, key)
        if isinstance(first, Items) and isinstance(second, Items):
            return items_at([*first, *second], first.position)
        if second != first:
            at, there = first.position, first.position.in_words
            message = f"{quoted(key)} is left out, since {there} gives it too; keep one of them"
            (problems.error if at.cell else problems.warn)(second.position, message)
        return first

    return merged(base, more, both)


def _events(first: Fields | Items, more: Node) -> Iterator[object]:
    yield from events_in(first)
    told = set(map(fold, texts_in(first)))
    for event in more:
        if not (isinstance(event, Fields) and fold(str(event.get("text"))) in told):
            yield event


def _as_mapping(typed: Node) -> Fields | None:
    """Places may have been typed as a list."""
    if isinstance(typed, Fields):
        return typed
    with suppress(ValueError):
        if isinstance(rated := as_ratings(typed), Fields):
            return rated
        if all(isinstance(each, Text) for each in as_entries(typed)):
            return fields_at(dict.fromkeys(map(str, as_entries(typed)), ""), typed.position)
    return None


def _tree_of(sheet: StorySheet, records: Sequence[Record], problems: Problems) -> Fields:
    """The keys of game.yaml that the sheet's records give."""
    kind = sheet.kind
    if kind is GAME:
        return _fields(_joined(records), problems)
    if kind is TIMELINE:
        events = (_fields(each, problems) for each in records)
        return fields_at({kind.key: [_without(it, "id") for it in events]}, _start(records[0]))
    if kind is PLOTS:
        entries = [_plot(each, sheet, problems) for each in _by_plot(records)]
    elif kind is PAPERS:
        entries = [_paper(each, problems) for each in _by_paper(records)]
    else:
        entries = [_fields(each, problems) for each in records]
    return fields_at({kind.key: dict(_with_ids(kind, entries, problems))}, _start(records[0]))


def _start(record: Record) -> Position:
    return min(cells[0].position for cells in record.values())


def _without(fields: Fields, *keys: str) -> Fields:
    return fields_at({key: it for key, it in fields.items() if key not in keys}, fields.position)


def _joined(records: Iterable[Record]) -> Record:
    joined: Record = {}
    for record in records:
        for slot, cells in record.items():
            joined.setdefault(slot, []).extend(cells)
    return joined


def _fields(record: Record, problems: Problems) -> Fields:
    fields = fields_at({}, _start(record))
    for slot, cells in record.items():
        holder: Node = fields
        for key in (text_at(each, cells[0].position) for each in slot.keys):
            assert isinstance(holder, Fields)
            is_last = key == slot.keys[-1]
            value = _value(slot, cells, problems) if is_last else fields_at({}, key.position)
            holder = holder.setdefault(key, value)
    return fields


def _value(slot: Slot, cells: list[Text], problems: Problems) -> Node:
    first, *others = cells = list(dict.fromkeys(cells))
    if slot.holds == "prose" and any(map(FILE_IN_BRACES.fullmatch, cells)):
        return with_files(slot, cells, problems)
    if slot == SAFETY:
        lines = (cell.reworded(it.strip("•- ")) for cell in cells for it in cell.split("\n"))
        return items_at(filter(None, lines), first.position)
    if slot.takes_several:
        return first.reworded(("\n\n" if slot.holds == "prose" else "\n").join(cells))
    for other in others:
        message = f"{first.position.cell} gives {slot.keys[-1]} too, differently; keep one of them"
        problems.error(other.position, message)
    return first


def _by_plot(records: Sequence[Record]) -> list[list[Record]]:
    """A record belongs to the plot that it names, or else to the one above."""
    plots: list[list[Record]] = []
    by_name: dict[str, list[Record]] = {}
    own: list[Record] | None = None
    for record in records:
        names = [fold(record[slot][0]) for slot in (ID, _TITLE) if slot in record]
        if own is None or names:
            own = by_name.get(names[0], []) if names else []
            plots += [] if own else [own]
        own.append(record)
        by_name |= dict.fromkeys(names, own)
    return plots


def _plot(records: list[Record], sheet: StorySheet, problems: Problems) -> Fields:
    """Parts may have a record each, a field each, or a line each within one cell."""
    parts: list[Fields] = []
    for record in records:
        for slot, cells in record.items():
            if slot.keys[0] == "parts":
                text = _value(slot, cells, problems)
                _, field = sheet.table.turn(text.position.line, text.position.column)
                readers = text_at(slot.keys[1], sheet.position(sheet.lines[0], field))
                parts.append(fields_at({"for": readers, "text": text}, text.position))
        if FOR in record:
            own = _fields({it: record[it] for it in (FOR, PART) if it in record}, problems)
            parts.append(fields_at({"for": own["for"], "text": own.get("part")}, own.position))
        else:
            parts += (it for cell in record.get(PART, ()) for it in _named_parts(cell, problems))
    whole = _joined(records)
    rest = {it: whole[it] for it in whole if it not in (FOR, PART) and it.keys[0] != "parts"}
    own_keys = _fields(rest, problems) if rest else {}
    return fields_at({**own_keys, "parts": parts}, _start(whole))


def _named_parts(cell: Text, problems: Problems) -> Iterator[Fields]:
    before, *pieces = _NAMED_PART.split(cell)
    if before.strip():
        problems.error(cell.position, "it is not said whose part this is; name them under For")
    for readers, text in zip(pieces[::2], pieces[1::2], strict=True):
        yield fields_at({"for": readers, "text": text.strip()}, cell.position)


def _by_paper(records: Sequence[Record]) -> list[list[Record]]:
    """A further step of a sealed note repeats the note's id or title, or gives only the step."""
    papers: list[list[Record]] = []
    for record in records:
        first = papers[-1][0] if papers else {}
        own = record.keys() - {*_STEP, NARRATOR_NOTES}
        is_same = all(record[slot] == first.get(slot) for slot in own)
        is_step = _OPEN_WHEN in first and _OPEN_WHEN in record and is_same
        if is_step and (not own or own & {ID, _TITLE}):
            papers[-1].append(record)
        else:
            papers.append([record])
    return papers


def _paper(records: list[Record], problems: Problems) -> Fields:
    later = ({it: each[it] for it in each if it not in _STEP} for each in records[1:])
    whole = _fields(_joined([records[0], *later]), problems)
    if not records[1:]:
        return whole
    steps = [_fields({it: each[it] for it in each if it in _STEP}, problems) for each in records]
    return fields_at({**_without(whole, "open_when", "text"), "steps": steps}, whole.position)


def _with_ids(
    kind: SheetKind, entries: list[Fields], problems: Problems
) -> Iterator[tuple[Text, Fields]]:
    own_key = "name" if kind is PLACES else "id"
    taken = {fold(str(each[own_key])) for each in entries if own_key in each}
    seen: dict[str, Text] = {}
    for entry in entries:
        key = entry.get(own_key)
        if not isinstance(key, Text):
            if kind in (PLACES, CASTING):
                what = "place" if kind is PLACES else "character"
                problems.error(entry.position, f"it is not said which {what} this is; name it")
                continue
            key = _made_id(kind, entry, taken)
        if (first := seen.setdefault(fold(key), key)) is not key:
            message = f"{quoted(key)} is at {first.position.cell} too; change one, or join the two"
            problems.error(key.position, message)
        elif kind is not CASTING or len(entry) > 1:
            yield key, _without(entry, own_key)


def _made_id(kind: SheetKind, entry: Fields, taken: set[str]) -> Text:
    """From the name. Holders tell like things apart, so that a new row changes no item's number."""
    try:
        name = name_alone(without_comments(str(entry.get(kind.named_by, ""))))
    except UnclosedError:
        name = ""  # It is reported when the name is read.
    name = name or str(entry.get("kind", kind.title.removesuffix("s")))
    fuller = f"{name} {entry.get('for') or entry.get('at') or ''}"
    ids = chain([id_for(name)], numbered(id_for(fuller)))
    # Two groups of one name are a slip, which is reported.
    own = next(each for each in ids if fold(each) not in taken or kind is GROUPS)
    taken.add(fold(own))
    return text_at(own, entry.position).reworded(own, MadeId)
