"""Gives a thing another id, and mends all that refers to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from hellfire_print.authoring.editing.edits import contents_after, existing, owner_of
from hellfire_print.authoring.editing.records import Change, Record, is_read_only
from hellfire_print.authoring.editing.things import SECTIONS, Contents, Thing
from hellfire_print.authoring.editing.values import Keys, Value, plain
from hellfire_print.game.files.finding import id_for
from hellfire_print.input.files import content_of, exists
from hellfire_print.input.prose.cuts import TAG
from hellfire_print.input.prose.references import EXPORTED_REFERENCE, REFERENCE
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.spreadsheets.grid import SPREADSHEETS
from hellfire_print.input.tree import texts_in
from hellfire_print.problems import InputError, Position, Problem

_REFERENCE = re.compile(rf"(?<!\\){REFERENCE.pattern}|{EXPORTED_REFERENCE.pattern}")
_ENTRY = re.compile(r"[^,;\s](?:[^,;]*[^,;\s])?")
_AND = re.compile(r"((?:^|\s+)(?:and|or|&)\s+)")
_LISTED_UNDER = {
    "character": ("for", "who", "members"),
    "group": ("for", "who", "groups"),
    "place": ("at",),
}
"""The keys whose values name a thing of that kind."""
_KEYED_UNDER = {"character": ("relationships", "parts", "cast"), "group": ("parts",)}
"""The keys whose own keys do."""


def rename(contents: Contents, kind: str, id: str, new_id: str) -> Change:
    """What it cannot mend in Word files and spreadsheets is `left`. Raises InputError."""
    thing, new_id = existing(contents, kind, id), " ".join(str(plain(new_id)).split())
    change = Change()
    if new_id == thing.id:
        return change
    _check(contents, thing, new_id)
    names = _Renaming(kind, thing.id, new_id)
    advice = f"change {thing.id} to {new_id} here, since this file is never rewritten"
    if kind not in ("plot", "place"):
        with contents.files.in_use():
            _mend_prose(contents, names, change, advice)
    contents = contents_after(contents, change)
    for record in _records(contents):
        own = names.in_value(record.value, () if record.is_settings else ("",))
        record.write(own, change, advice)
    if kind == "character":
        with contents_after(contents, change).files.in_use():
            for path in (each.path for each in thing.record.pieces):
                change.files |= {path.with_stem(new_id): content_of(path), path: None}
    placed = {each.path for each in change.left if each.line > 1}
    left = {it for it in change.left if it.line > 1 or it.path not in placed}
    change.left = [Problem(it.position, it.message, "warning") for it in sorted(left)]
    return change


def _check(contents: Contents, thing: Thing, new_id: str) -> None:
    paths = [each.path for each in thing.record.pieces] if thing.kind == "character" else []
    at, message = Position(str(thing.path)), ""
    if thing.kind == "place":
        owner = "place" if contents.thing("place", new_id) else ""
    else:
        owner = owner_of(contents, new_id)
    if thing.kind not in ("character", "group", "plot", "paper", "item", "place"):
        message = f"a {thing.kind} has no id of its own to change"
    elif not new_id or (thing.kind != "place" and id_for(new_id) != new_id.lower()):
        message = f"{quoted(new_id)} cannot be an id; write {id_for(new_id)}"
    elif owner and fold(new_id) != fold(thing.id):
        message = f"{quoted(new_id)} is taken by a {owner}; choose another id"
    elif taken := next((it for it in paths if exists(it.with_stem(new_id))), None):
        message = f"there is a file {taken.with_stem(new_id).name} already; choose another id"
    elif any(it.suffix.lower() in SPREADSHEETS for it in paths or [thing.path]):
        message = "this id comes from a spreadsheet; change it there"
    if message:
        raise InputError.at(at, message)


def _records(contents: Contents) -> list[Record]:
    return [contents.settings, *(each.record for each in contents.things("character"))]


def _mend_prose(contents: Contents, names: "_Renaming", change: Change, advice: str) -> None:
    """References are mended in the text of each file, and so in its comments too."""
    paths: set[Path] = set()
    for record in _records(contents):
        paths.update(each.path for each in record.pieces)
        for text in (it for tree in record.trees for it in texts_in(tree) if ">" in it):
            paths.add(path := Path(text.position.path))
            if is_read_only(path) and names.in_prose(text) != text:
                change.left.append(Problem(text.position, advice))
    for path in sorted(it for it in paths if exists(it) and not is_read_only(it)):
        change.rewrite(path, names.in_prose, advice)


@dataclass(frozen=True)
class _Renaming:
    kind: str
    old: str
    new: str

    def in_prose(self, text: str) -> str:
        """With the new id in each `<<id>>`, `<<id|form>>` and `<<for id>>`."""

        def in_reference(found: re.Match[str]) -> str:
            inside = found[1] or found[2]
            key = inside.partition("|")[0].rstrip("\\ ")
            return found[0].replace(inside, self._word(key) + inside[len(key) :], 1)

        def in_tag(found: re.Match[str]) -> str:
            if not found["readers"] or self.kind not in _KEYED_UNDER:
                return found[0]
            start, end = (at - found.start() for at in found.span("readers"))
            return found[0][:start] + self._in_list(found["readers"]) + found[0][end:]

        return TAG.sub(in_tag, _REFERENCE.sub(in_reference, text))

    def in_value(self, value: Value, above: Keys) -> Value:
        """With the new id under each key that takes one. A character's keys stand under ""."""
        if isinstance(value, list):
            return [self.in_value(each, above) for each in value]
        if isinstance(value, dict):
            return dict(self._in_pairs(value, above))
        key = fold(str(above[-1])) if above else ""
        if above == ("characters",) and self.kind == "character":
            path = Path(value)
            return value.replace(path.name, self._word(path.stem) + path.suffix)
        is_prose = above[:2] in (("", "sections"), ("", "relationships")) or "timeline" in above
        if key not in _LISTED_UNDER.get(self.kind, ()) or (is_prose and key != "who"):
            return value
        return self._word(value) if self.kind == "place" else self._in_list(value)

    def _in_pairs(self, pairs: dict[str, Value], above: Keys) -> Iterator[tuple[str, Value]]:
        is_own = above == (SECTIONS.get(self.kind),)
        is_keyed = bool(above) and above[-1] in _KEYED_UNDER.get(self.kind, ())
        for key, value in pairs.items():
            name = self._word(key) if is_own else self._in_list(key) if is_keyed else key
            yield name, self.in_value(value, (*above, key))

    def _in_list(self, text: str) -> str:
        """Such as `ada, bo and ravens`."""

        def in_entry(entry: re.Match[str]) -> str:
            return "".join(map(self._word, _AND.split(self._word(entry[0]))))

        return _ENTRY.sub(in_entry, text)

    def _word(self, word: str) -> str:
        return self.new if fold(word) == fold(self.old) else word
