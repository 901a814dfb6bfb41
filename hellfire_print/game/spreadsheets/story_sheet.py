"""The sheets that hold a game's story and settings, such as Papers, and what their headings mean.

The columns are the keys of the models, so a new key needs no entry here.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import islice
from typing import Any, NamedTuple, TypeAlias, get_args

from hellfire_print.game.entries import EventEntry, PaperEntry, Placement, PlotEntry
from hellfire_print.game.settings import Casting, GameFile, GroupEntry, PlaceEntry
from hellfire_print.game.spreadsheets.columns import (
    ID,
    IGNORED,
    NARRATOR_NOTES,
    Columns,
    Heading,
    Slot,
    slots_by_heading,
)
from hellfire_print.game.spreadsheets.sheet import (
    HEADER_WITHIN,
    SUMMARIES,
    Sheet,
    Table,
    report_strays,
)
from hellfire_print.input.model import Model, inner_models
from hellfire_print.input.narrators.labels import is_in_doubt, is_only_a_label, label_of
from hellfire_print.input.narrators.prose import under
from hellfire_print.input.spelling import fold, mistyped_word, quoted
from hellfire_print.input.spreadsheets.grid import Cells, Grid, StyledCell
from hellfire_print.input.tree import Text, text_at
from hellfire_print.input.values import FILE_IN_BRACES
from hellfire_print.input.words import english_by_word, in_english
from hellfire_print.problems import Problem, Problems
from hellfire_print.systems import load_system

Record: TypeAlias = dict[Slot, list[Text]]

EXAMPLE = "e.g. "
"""Opens each cell of the examples in a new workbook. They are not read."""
FOR, PART = Slot(("for",), "entries"), Slot(("part",), "prose")
SAFETY = Slot(("rules", "safety"), "sentences")
_NO_COLUMN = ("steps", "parts", "format", "system", "spreadsheets", "characters")
"""`steps` and `parts` are typed as rows. The rest must be known before a spreadsheet is read."""
_CORNERS = ("setting", "settings", "key", "option", "field")
_KEY_IN_A_REMEDY = re.compile(r"`(\w+): ?([^`]*)`")
_MARK = re.compile(r"(?i)\S{1,2}|yes|true|false|main|lead|major|minor")
"""What a table of who is in which plot has in place of parts."""


@dataclass(frozen=True, eq=False)
class SheetKind:
    """One of the sheets. Lists of words have commas between them."""

    names: str
    """What the sheet may be called. The first is its usual name."""
    key: str
    """The key of game.yaml that it holds. It is empty for the sheet of settings."""
    model: type[Model]
    needs: tuple[str, ...]
    """A header must name one key of each list, or the sheet is taken to mean something else."""
    other_headings: Mapping[str, str]
    """By key."""
    named_by: str = ""
    """The key that an entry's id is made from, if it has none."""

    @property
    def title(self) -> str:
        """Its usual name."""
        return self.names.partition(",")[0]


_PLACED = {
    "for": "who, who gets it, who has it, holder, held by, owner, given to, character, readers",
    "at": "place, where, location, lies at",
    "picture": "image, picture file",
    "text": "description, content, contents, body",
}


GAME = SheetKind(
    "Game, Settings",
    "",
    GameFile,
    (),
    {"title": "name, game title", "safety": "safety rules", "paper": "paper size"},
)
GROUPS = SheetKind(
    "Groups, Group, Factions",
    "groups",
    GroupEntry,
    ("name, id", "members, id"),
    {"name": "group, faction", "members": "member, characters, who"},
    "name",
)
PAPERS = SheetKind(
    "Papers, Paper",
    "papers",
    PaperEntry,
    ("text, title, picture", "for, at"),
    {**_PLACED, "title": "paper", "open_when": "opens when, condition"},
    "title",
)
ITEMS = SheetKind(
    "Items, Item",
    "items",
    Placement,
    ("name", "for, at"),
    {
        **_PLACED,
        "name": "item, title",
        "count": "quantity, qty, copies, how many",
        "note": "note for the holder, holder's note",
    },
    "name",
)
PLOTS = SheetKind(
    "Plots, Plot",
    "plots",
    PlotEntry,
    ("title, id",),
    {
        "title": "plot",
        "when": "date, time",
        "text": "what happened, what really happened, truth, summary, description",
        "for": "who, character, characters, readers",
        "part": "parts, their part, what they know, knows, version, their version",
    },
    "title",
)
TIMELINE = SheetKind(
    "Timeline, Events",
    "timeline",
    EventEntry,
    ("text",),
    {
        "text": "event, what, what happens, description",
        "who": "characters, who is in it",
        "narrator": "run by, gm, st, storyteller",
    },
)
PLACES = SheetKind(
    "Places, Place, Locations",
    "locations",
    PlaceEntry,
    ("name",),
    {"name": "place, location", "for": "known to, who knows, who knows of it"},
    "name",
)
CASTING = SheetKind(
    "Casting",
    "cast",
    Casting,
    ("id, name", "player, pronouns, alias, short_name, role, name"),
    {"id": "character, character name, part", "player": "player name, played by"},
)
SHEET_KINDS = (GAME, GROUPS, PAPERS, ITEMS, PLOTS, TIMELINE, PLACES, CASTING)


class Key(NamedTuple):
    """A key that a column may give, and the model that declares it."""

    slot: Slot
    model: type[Model]
    annotation: Any
    is_required: bool


class StorySheet(Sheet):
    """One sheet of a workbook, or a CSV file, that holds a key of game.yaml."""

    def __init__(self, kind: SheetKind, table: Table, line: int, columns: Columns) -> None:
        headings = {
            field: Heading(" ".join(cell.split()), line, group=_group_over(table, line, field))
            for field, cell in table.records[line].items()
        }
        super().__init__(table, [line], headings, min(headings))
        self.kind, self.columns = kind, columns
        self._meanings = meanings_of(kind, columns.system.name)

    @cached_property
    def slots(self) -> dict[int, list[Slot]]:
        """Where the cells of each field with a heading go. Nowhere, if it is unknown."""
        slots = {field: self._slots_for(heading) for field, heading in self.headings.items()}
        if self.kind is CASTING and [ID] not in slots.values():
            # With no other column for the character, `Name` says who is cast.
            names = (it for it, heading in self.headings.items() if fold(heading.label) == "name")
            slots |= {field: [ID] for field in names}
        return slots

    @cached_property
    def keys(self) -> set[str]:
        """Those that the header names."""
        return {slot.keys[-1] for each in self.slots.values() for slot in each if slot.keys}

    @cached_property
    def body(self) -> Cells:
        """The records after the header, less the examples."""
        body = dict(super().body)
        for number in body.keys() & self._examples.keys():
            body[number] = {at: it for at, it in body[number].items() if not it.startswith(EXAMPLE)}
        return body

    @cached_property
    def unread_fields(self) -> set[int]:
        """Hidden prose. Other hidden fields may say who gets a secret, so they are read."""
        return {
            field
            for field in self.table.hidden_fields
            if all(it.holds == "prose" and it != NARRATOR_NOTES for it in self.slots.get(field, ()))
        }

    @property
    def fault(self) -> str:
        """Why the sheet seems to mean something else, if its header shows that."""
        own = keys_of(self.kind, self.columns.system.name)
        needs = [*self.kind.needs, *(name for name, key in own.items() if key.is_required)]
        needs += ["part"] * (self.kind is PLOTS and "for" in self.keys)
        lacking = (each.split(", ") for each in needs if self.keys.isdisjoint(each.split(", ")))
        if keys := next(lacking, None):
            return f"it has no column headed {' or '.join(map(heading_for, keys[:2]))}"
        is_mostly_unknown = len(self.unknown_fields) > len(self.keys) and self.kind is not PLOTS
        return "most of its headings are unknown" if is_mostly_unknown or not self.keys else ""

    def find_parts(self, is_like_someone: Callable[[str], bool]) -> bool:
        """Take each unknown heading that names someone for a part. False if they hold no prose."""
        fields = [it for it in self.unknown_fields if is_like_someone(self.headings[it].label)]
        for field in fields:
            self.slots[field] = [Slot(("parts", self.headings[field].label), "prose")]
        cells = [cell for field in fields for cell in self.cells_by_field[field]]
        return not (cells and all(map(_MARK.fullmatch, cells)))

    def records(self, problems: Problems, *, has_emphasis: bool) -> Iterator[Record]:
        """The cells of each record that is in sight. Whatever is left out is reported."""
        report_strays(self, problems)
        self.report_faults(problems.error)
        self._report_headings(problems)
        for number, cells in self.body.items():
            record: Record = {}
            for field, cell in () if number in self.table.hidden_records else cells.items():
                for slot in self.slots.get(field, ()) if field not in self.unread_fields else ():
                    words = self._worded(cell, slot, self.headings[field].label, has_emphasis)
                    record.setdefault(slot, []).append(text_at(words, self.position(number, field)))
            record.pop(IGNORED, None)
            worded = [it for each in record.values() for it in each if any(map(str.isalpha, it))]
            if len(worded) == 1 and fold(worded[0]) in SUMMARIES:
                message = f"this {self.table.record_word} of totals is left out; delete it"
                problems.warn(worded[0].position, message)
            elif record:
                if number in self._examples:
                    message = f"this cell is part of an example, since it starts with {EXAMPLE}"
                    at = self.position(number, self._examples[number])
                    problems.warn(at, f"{message}and is left out; empty it, or type over it")
                yield record

    def reworded(self, problems: Iterable[Problem]) -> Iterator[Problem]:
        """Speak of cells and headings, where a remedy for YAML speaks of keys."""
        for problem in problems:
            at, key = problem.position, problem.missing_key
            if at.path != self.table.grid.path:
                yield problem
            elif key and (field := self._field_for(key)):
                record, _ = self.table.turn(at.line, at.column)
                yield Problem(self.position(record, field), f"{key} is missing; fill in this cell")
            else:
                yield replace(problem, message=_KEY_IN_A_REMEDY.sub(self._as_cell, problem.message))

    def _as_cell(self, found: re.Match[str]) -> str:
        if fold(found[1]) not in self._meanings:
            return "a row for each step" if found[1] == "steps" else found[0]
        field = self._field_for(found[1])
        heading = self.headings[field].label if field else heading_for(found[1])
        return f"{quoted(found[2])} under {heading}" if found[2] else f"a cell under {heading}"

    def _field_for(self, key: str) -> int | None:
        return next(iter(self.fields_for(key)), None)

    @cached_property
    def _examples(self) -> dict[int, int]:
        """The first few records that have a cell of an example, each with its field."""
        records = self.table.records
        first = islice((number for number in records if number > self.lines[-1]), 5)
        cells = ((number, *pair) for number in first for pair in records[number].items())
        return {number: field for number, field, cell in cells if cell.startswith(EXAMPLE)}

    def _slots_for(self, heading: Heading) -> list[Slot]:
        label, meanings = heading.label, self._meanings
        chosen = self.columns.chosen_for(label)
        slot = meanings.get(fold(label))
        # `columns:` also speaks of the cast's sheets, so it cannot take a key's own name away.
        if chosen and not (slot and fold(slot.keys[-1]) == fold(label)):
            slot = IGNORED if chosen.is_ignored else meanings.get(fold(chosen.means), slot)
        notes = meanings.get("text" if self.kind is TIMELINE else "narratornotes")
        if notes and slot is None and (label_of(label) or is_in_doubt(label)):
            return [notes]
        slot = slot or meanings.get(fold(re.sub(r"\s*[(\[].*|(?<=\D)\d\d?$", "", label)))
        if notes and slot and slot.holds == "prose" and heading.group:
            return [notes]
        if slot is None and self.kind is GAME and fold(label) in _CORNERS:
            return [IGNORED]
        return [slot] if slot else []

    def _worded(self, cell: str, slot: Slot, label: str, has_emphasis: bool) -> str:
        if FILE_IN_BRACES.fullmatch(cell):
            return cell
        is_styled = has_emphasis and slot.holds == "prose"
        words = cell.marked_up() if is_styled and isinstance(cell, StyledCell) else cell
        is_named = slot == NARRATOR_NOTES and not (is_only_a_label(label) or is_in_doubt(label))
        return under(label, words) if is_named else words

    def _report_headings(self, problems: Problems) -> None:
        word = self.table.field_word
        for field, heading in self.headings.items():
            at, slots = self.position(heading.record, field), self.slots[field]
            if field not in self.cells_by_field:
                continue
            if not slots:
                problems.warn(at, f"this {word} is left out; {self._advice_for(heading.label)}")
            elif (
                slots == [NARRATOR_NOTES] and self.kind is not PLOTS and not label_of(heading.label)
            ):
                message = f"this {word} may be meant for the narrators, so only they get it"
                problems.warn(at, f"{message}; head it `GM notes` if that is right")

    def _advice_for(self, label: str) -> str:
        if close := mistyped_word(label, self._meanings):
            return f"did you mean {heading_for(self._meanings[close].keys[-1])}?"
        keys = dict.fromkeys(slot.keys[-1] for slot in self._meanings.values())
        whose = "a character or a group, or " * (PART in self._meanings.values())
        choices = ", ".join(map(heading_for, keys))
        return f"head it with {whose}one of: {choices}; or ignore it under `columns:` in game.yaml"

    def people_named(self) -> set[str]:
        """Each name or id in the fields that say whom an entry is for."""
        own = [ID.keys] if self.kind is CASTING else [FOR.keys, ("who",), ("members",)]
        fields = (it for it, slots in self.slots.items() if slots and slots[0].keys in own)
        cells = (cell for field in fields for cell in self.cells_by_field.get(field, ()))
        return {name.strip() for cell in cells for name in re.split("[,;\n]", cell)} - {""}


def story_sheet(kind: SheetKind, grid: Grid, columns: Columns) -> StorySheet:
    """The grid with the header, either way round, that names the most keys."""
    tables = Table(grid, is_turned=kind is GAME), Table(grid, is_turned=kind is not GAME)
    lines = ((it, line) for it in tables for line in islice(it.records, HEADER_WITHIN))
    return max((StorySheet(kind, *each, columns) for each in lines), key=_sureness)


def kind_named(name: str) -> SheetKind | None:
    """The kind that a sheet's name says. Google Sheets saves one as `My Game - Papers.csv`."""
    last = in_english(re.sub(r"^[\d\W]+", "", name.rpartition(" - ")[2]))
    return next((each for each in SHEET_KINDS if last in map(fold, each.names.split(", "))), None)


@cache
def keys_of(kind: SheetKind, system: str) -> dict[str, Key]:
    """Each key that the sheet may have a column for, by its last name."""
    found = (key for model in _models(kind, system) for key in _keys_in(model, ()))
    return {key.slot.keys[-1]: key for key in found}


@cache
def meanings_of(kind: SheetKind, system: str) -> dict[str, Slot]:
    """Each slot under every folded heading for it."""
    keys = keys_of(kind, system)
    slots = {name: key.slot for name, key in keys.items()}
    if kind is GAME:
        slots["safety"] = SAFETY
    elif kind is not PLACES:
        slots["id"] = ID
    if kind is PLOTS:
        slots |= {"for": FOR, "part": PART}
    others = {word: it for it, words in kind.other_headings.items() for word in words.split(", ")}
    for model in dict.fromkeys(key.model for key in keys.values()):
        others |= model.synonyms
    others |= {f"new {name}": name for name in slots if kind is CASTING}
    others |= {" ".join(slot.keys): name for name, slot in slots.items()}
    others |= {name: name for name in slots}
    known = {fold(word): slots[name] for word, name in others.items() if name in slots}
    return {word: known[it] for word, it in english_by_word().items() if it in known} | known


def heading_for(key: str) -> str:
    """`open_when` gives `Open when`."""
    return key.replace("_", " ").capitalize()


def _models(kind: SheetKind, system_name: str) -> Iterator[type[Model]]:
    yield kind.model
    system = load_system(system_name)
    if kind is ITEMS:
        yield system.item_model
    elif kind is PLACES and kind.key in system.game_keys:
        yield from _models_within(system.rules_model.model_fields[kind.key].annotation)


def _models_within(annotation: Any) -> Iterator[type[Model]]:
    for part in get_args(annotation):
        if isinstance(part, type) and issubclass(part, Model):
            yield part
        yield from _models_within(part)


def _keys_in(model: type[Model], above: tuple[str, ...]) -> Iterator[Key]:
    for name, field in model.model_fields.items():
        key, inner = field.alias or name, inner_models(model).get(name)
        is_open = field.annotation is Any or field.default_factory is dict
        if inner and not inner.bare_key:
            yield from _keys_in(inner, (*above, key))
        elif key not in _NO_COLUMN and not is_open:
            slot = Slot((*above, key), slots_by_heading(model)[fold(key)][0].holds)
            yield Key(slot, model, field.rebuild_annotation(), field.is_required())


def _sureness(sheet: StorySheet) -> int:
    """A cell of prose that reads like a note for the narrators is no sign of a header."""
    return len(sheet.keys - {*NARRATOR_NOTES.keys})


def _group_over(table: Table, line: int, field: int) -> str:
    """A label such as `GM only` that spans the field in the line above."""
    above = table.records.get(line - 1, {})
    start = max((each for each in above if each <= field), default=0)
    end = table.last_merged_with(line - 1, start) or field
    if start <= min(table.records[line]) or end < field:
        return ""
    return above[start] if label_of(above[start]) and is_only_a_label(above[start]) else ""
