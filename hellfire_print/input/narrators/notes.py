"""Moves the narrators' notes from anywhere in a character or a prop to its `narrator_notes`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import ValidationInfo, ValidatorFunctionWrapHandler, WithJsonSchema, WrapValidator

from hellfire_print.input.model import GameTextReader, Reading, reading_of
from hellfire_print.input.narrators.labels import (
    Label,
    is_unmistakable,
    is_worded_as_a_note,
    label_of,
    may_bar_a_place,
    person_in,
    worth_keeping,
)
from hellfire_print.input.narrators.prose import (
    Note,
    is_rating,
    notes_in,
    notes_in_a_notice,
    under,
    without,
)
from hellfire_print.input.prose.personal import derived
from hellfire_print.input.prose.tree import RichText, passages_of, rich_text
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.tree import (
    Fields,
    FileText,
    Items,
    Node,
    Text,
    fields_at,
    items_at,
    lookup,
    position_of,
    text_at,
)
from hellfire_print.input.values import Prose, named_file, read_prose
from hellfire_print.input.words import in_english
from hellfire_print.problems import Position, Problems

NOTES_KEY = "narrator_notes"

_NAMES = (
    *("name", "shortname", "alias", "title", "player", "group", "groups", "for", "at"),
    *("openwhen", "portrait", "picture"),
)
"""Keys whose whole value is a name, even one such as `Narrator: Sam`."""


def _joined(typed: object, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
    if not isinstance(typed, Items):
        return handler(typed)
    parts = [read_prose(each, reading_of(info)) for each in _flattened(typed, "")]
    return derived(_as_one, *parts)


def _as_one(*parts: str) -> str:
    if any(isinstance(part, RichText) for part in parts):
        return rich_text(passage for part in parts for passage in passages_of(part))
    return "\n\n".join(parts)


NarratorNotes = Annotated[
    Prose, WrapValidator(_joined), WithJsonSchema({"contentMediaType": "text/markdown"})
]
"""Prose, or a list of it whose entries follow each other as paragraphs."""


def refuse_notes(text: str) -> str:
    """For a text that players read, and that has no `narrator_notes` beside it."""
    if note := _first_plain(notes_in(text)):
        raise ValueError(_misplaced(note))
    return text


def report_notes(node: Node, problems: Problems, *, is_safety: bool = False) -> None:
    """The same for each house rule, except in an entry that is only for the narrators.

    A rule may say where only narrators go. A safety rule may also say who they are, as
    `GM: Sam` does, so only a label that can mean nothing else is refused there.
    """
    if isinstance(node, Items):
        for entry in node:
            report_notes(entry, problems, is_safety=is_safety)
    elif isinstance(node, Fields):
        for key, value in node.items() if fold(str(lookup(node, "for"))) != "narrators" else ():
            report_notes(value, problems, is_safety=is_safety or fold(key) == "safety")
    elif doubtful := _first_plain(notes_in(node)):
        notes = notes_in_a_notice(node)
        if note := _first_plain(
            [it for it in notes if not is_safety or _is_beyond_doubt(it, node)]
        ):
            problems.error(node.position, _misplaced(note))
        elif notes or not is_safety:
            problems.warn(
                node.position,
                f"players read this, though it says {quoted(doubtful.label, 30)}; if it is a "
                "secret, move it to a paper with `for: narrators`, and if not, reword it",
            )


def _first_plain(notes: list[Note]) -> Note | None:
    """The first note that has words, and whose label names no person of the story."""
    plain = (it for it in notes if label_of(it.label) == Label.SURE or it.label.isupper())
    return next((it for it in plain if it.text), None)


def _is_beyond_doubt(note: Note, text: str) -> bool:
    is_an_aside = text[note.start : note.end].lstrip().startswith(("[", "("))
    return is_an_aside or is_worded_as_a_note(note.label)


def _misplaced(note: Note) -> str:
    return (
        f"{quoted(note.label, 30)} marks a note for the narrators, but players read this; "
        "move the note to a paper with `for: narrators`"
    )


def label_of_whole(entry: Node, *, is_a_sign: bool = False) -> Text | None:
    """What marks a whole entry as the narrators': a tag in its name, or `gm_only: yes`."""
    for key, value in entry.items() if isinstance(entry, Fields) else ():
        if not isinstance(value, Text):
            continue
        if in_english(value) in ("yes", "y", "true", "x", "✓") and is_unmistakable(key):
            return text_at(f"{key}: {value}", value.position)
        is_tagged = fold(key) in ("name", "title") and _is_tagged(value)
        is_a_ban = is_a_sign and (may_bar_a_place(value) or not notes_in_a_notice(value))
        if is_tagged and not is_a_ban:
            return value
    return None


def _is_tagged(name: str) -> bool:
    """Such as `Poison (GM only)`, of which nothing is left for a player."""
    notes = notes_in(name)
    return any(is_unmistakable(it.label) for it in notes) and not without(notes, name)


def with_notes_set_apart(fields: Fields, reading: Reading, *, is_a_sign: bool = False) -> Fields:
    """The same keys, with every note for the narrators under `narrator_notes`.

    A key such as `Notes for GM` is only another spelling. Any other move gets a warning.
    """
    mover, kept = _Mover(reading, is_a_sign=is_a_sign), {}
    own: list[Node] = []
    for key, value in fields.items():
        if label_of(key) and not is_rating(key, value):
            own += _flattened(value, worth_keeping(key))
        elif (left := mover.sifted(value, key, "")) is not None:
            kept[key] = left
    if notes := own + mover.notes:
        kept[NOTES_KEY] = items_at(notes, notes[0].position) if notes[1:] else notes[0]
    return fields_at(kept, fields.position)


def _flattened(node: Node, subject: str) -> Iterator[Node]:
    """Each text or file in a value, after the key that it stands under."""
    if isinstance(node, Text):
        if node.strip():
            yield node.reworded(under(subject, node)) if subject else node
    elif named_file(node):
        yield from [text_at(f"{subject}:", node.position), node] if subject else [node]
    elif isinstance(node, Items):
        for entry in node:
            yield from _flattened(entry, subject)
    else:
        for key, value in node.items():
            yield from _flattened(value or text_at("—", node.position), under(subject, key))


class _Mover:
    def __init__(self, reading: Reading, *, is_a_sign: bool) -> None:
        self._is_a_sign = is_a_sign
        self.notes: list[Node] = []
        self._problems = reading.problems
        self._game = reading.texts if isinstance(reading.texts, GameTextReader) else None

    def sifted(self, node: Node, key: str, subject: str) -> Node | None:
        """What the player may read of the value under a key, or None if that is nothing."""
        if isinstance(node, Text):
            return self._text(node, key, subject)
        if named := named_file(node):
            return self._file(node, named, subject)
        if label := label_of_whole(node):
            self.notes += _flattened(node, subject)
            self._tell(label.position, label, "its whole entry")
            return None
        left = self._list(node, key, subject) if isinstance(node, Items) else self._keys(node, key)
        return left if left or not node else None

    def _judge(self, words: str) -> Label:
        label = label_of(words)
        if self._game and Label.NONE < label < Label.SURE:
            names = (words, person_in(words), f"the {person_in(words)}")
            return Label.NONE if any(map(self._game.is_someone, names)) else label
        return label

    def _keys(self, fields: Fields, above: str) -> Fields:
        least = Label.BARE if "relationship" in fold(above) else Label.MAYBE_A_PERSON
        name, kept = lookup(fields, "name"), {}
        subject = name if isinstance(name, Text) else ""
        for key, value in fields.items():
            position = position_of(key, value.position)
            if self._judge(key) >= least and value and not is_rating(key, value):
                self.notes += _flattened(value, under(subject, worth_keeping(key)) or subject)
                self._tell(position, key, "what stands under it")
            elif (left := self.sifted(value, key, subject or key)) is not None:
                kept[self._text(text_at(key, position), "name", "") or key] = left
        return fields_at(kept, fields.position)

    def _list(self, entries: Items, key: str, subject: str) -> Items:
        kept = []
        for index, entry in enumerate(entries):
            if (label := self._heading(entry)) and entries[index + 1 :] and fold(key) not in _NAMES:
                self.notes += _flattened(items_at(entries[index + 1 :], entry.position), subject)
                self._tell(entry.position, label, "the rest of the list")
                break
            if (left := self.sifted(entry, key, subject)) is not None:
                kept.append(left)
        return items_at(kept, entries.position)

    def _heading(self, entry: Node) -> str:
        """The label of a list's entry that holds nothing else."""
        if isinstance(entry, Fields) and [*entry.values()] == [""]:
            return next(filter(self._judge, entry), "")
        notes = notes_in(entry, self._judge) if isinstance(entry, Text) else []
        return next((it.label for it in notes if not it.start and it.text in ("", it.label)), "")

    def _file(self, node: Node, named: Text, subject: str) -> Node | None:
        try:
            text = self._game.file(named) if self._game else None
        except ValueError:
            return node  # Reading it as prose reports the reason.
        if text is None:
            return node
        whole = text.reworded(text, FileText)
        left = self._text(whole, "", subject)
        return node if left is whole else left

    def _text(self, text: Text, key: str, subject: str) -> Text | None:
        notes = notes_in(text, self._judge)
        if not notes or (self._is_a_sign and not notes_in_a_notice(text)):
            return text
        left = text.reworded(without(notes, text))
        is_name = fold(key) in _NAMES and not (fold(key).startswith("group") and _is_tagged(text))
        if not left and (is_name or not any(it.text for it in notes)):
            return text
        for note in notes:
            self.notes += _flattened(text.reworded(note.text), subject)
            if note.text:
                self._tell(_position(text, note), note.label, _extent(note))
        if text.lines:
            lines = "\n".join(text.lines)
            left.lines = tuple(without(notes_in(lines, self._judge), lines).splitlines())
        return left or None

    def _tell(self, position: Position, label: str, what: str) -> None:
        self._problems.warn(
            position,
            f"{quoted(label, 30)} marks a note for the narrators, so {what} is moved to "
            f"`{NOTES_KEY}`; put it there yourself, or reword the label if a player should read it",
        )


def _extent(note: Note) -> str:
    words = note.text.split()
    if len(" ".join(words)) <= 60:
        return quoted(note.text)
    return f"all from {quoted(' '.join(words[:5]))} to {quoted(' '.join(words[-5:]))}"


def _position(text: Text, note: Note) -> Position:
    """The note's own line in a file of prose. Elsewhere lines may have been folded."""
    if not isinstance(text, FileText):
        return text.position
    line = text.position.line + text.count("\n", 0, note.start)
    return replace(text.position, line=line, column=note.start - text.rfind("\n", 0, note.start))
