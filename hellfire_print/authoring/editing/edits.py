"""Each edit as a step from a game's files to their new contents. Nothing here writes to disk."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from hellfire_print.authoring.editing.records import Change, Record, TextFile, is_read_only
from hellfire_print.authoring.editing.things import SECTIONS, Contents, Thing
from hellfire_print.authoring.editing.values import Keys, Value, plain, value_at, with_value
from hellfire_print.authoring.starters import new_character
from hellfire_print.game.files.finding import id_for, numbered
from hellfire_print.input.files import content_of, exists, is_file, real_path
from hellfire_print.input.prose.cuts import TAG
from hellfire_print.input.prose.references import EXPORTED_REFERENCE, REFERENCE
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.spreadsheets import SPREADSHEETS
from hellfire_print.input.tree import texts_in
from hellfire_print.problems import InputError, Position, Problem, Problems

FILE = "file"
"""The kind of a whole file as text, whose id is its path in the game."""
_ELSEWHERE = "this file is never rewritten; open it in its own program, and change it there"
_NAMED_BY = {"group": "name", "plot": "title", "paper": "title", "item": "name", "event": "text"}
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


def value_of(contents: Contents, kind: str, id: str, keys: Keys) -> Value | None:
    """A field, or the text of a file. It is None if there is no such thing or key."""
    if kind != FILE:
        thing = contents.thing(kind, id)
        return thing.value(keys) if thing else None
    with contents.files.in_use():
        path = path_in(contents.folder, id)
        return TextFile(path).text if is_file(path) else None


def set_field(contents: Contents, kind: str, id: str, keys: Keys, value: object) -> Change:
    """Give a field a value. An empty one removes its key. Raises InputError."""
    change = Change()
    if kind == FILE:
        text = str(value or "").replace("\r\n", "\n").replace("\r", "\n")
        with contents.files.in_use():
            change.rewrite(path_in(contents.folder, id), lambda _: text, _ELSEWHERE)
        return _whole(change)
    thing = existing(contents, kind, id)
    new = with_value(thing.value(()), keys, plain(value) or None) or ""
    is_idle = kind in ("casting", "rules") and not new
    return _with_thing(thing, None if is_idle else _without_empty_parents(new, keys))


def add(contents: Contents, kind: str, name: str, values: object = None) -> tuple[str, Change]:
    """A new thing with that name or title, and the id that it gets. Raises InputError."""
    name, given = " ".join(str(plain(name)).split()), plain(values)
    given = given if isinstance(given, dict) else {}
    if not name:
        raise InputError.at(Position(str(contents.folder)), "the name is missing; type one")
    if kind == "character":
        return _add_character(contents, name, given)
    if kind == "event":
        index = len(contents.things(kind))
        thing = Thing(kind, str(index), contents.settings, (SECTIONS[kind], index))
    else:
        stem = id_for(name).removesuffix("-character") or kind
        free = (it for it in numbered(stem) if not _owner_of(contents, it))
        id = next(free) if kind in _NAMED_BY else name
        if any(fold(each.id) == fold(id) for each in contents.things(kind)):
            message = f"{quoted(name)} is here already; choose another name"
            raise InputError.at(Position(str(contents.folder)), message)
        thing = Thing(kind, id, contents.settings, (SECTIONS[kind], id))
    named: dict[str, Value] = {_NAMED_BY[kind]: name} if kind in _NAMED_BY else {}
    return thing.id, _with_thing(thing, {**named, **given} or "")


def remove(contents: Contents, kind: str, id: str) -> Change:
    """Take a thing out of the game. A file of prose that it names stays. Raises InputError."""
    thing = existing(contents, kind, id)
    if kind != "character":
        return _with_thing(thing, None)
    if fixed := next((it.path for it in thing.record.pieces if is_read_only(it.path)), None):
        message = "this character is written in this file; remove the file, or their row of it"
        raise InputError.at(Position(str(fixed)), message)
    change = Change({each.path: None for each in thing.record.pieces})
    settings = with_value(contents.settings.value, existing(contents, "casting", id).keys, None)
    for group in contents.things("group"):
        if isinstance(members := group.value(("members",)), list):
            rest = [each for each in members if fold(str(each)) != fold(id)]
            settings = with_value(settings, (*group.keys, "members"), rest or None)
    contents.settings.write(settings or "", change, f"take {id} out of this file")
    return change


def rename(contents: Contents, kind: str, id: str, new_id: str) -> Change:
    """Give a thing another id, and mend all that refers to it. Raises InputError.

    What cannot be mended, in Word files and spreadsheets, is `left`.
    """
    thing, new_id = existing(contents, kind, id), " ".join(str(plain(new_id)).split())
    change = Change()
    if new_id == thing.id:
        return change
    _check_new_id(contents, thing, new_id)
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


def existing(contents: Contents, kind: str, id: str) -> Thing:
    """The thing with that id. Raises InputError."""
    if thing := contents.thing(kind, id):
        return thing
    message = f"there is no {kind} {quoted(id)}; it may have been renamed or removed"
    raise InputError.at(Position(str(contents.folder)), message)


def path_in(folder: Path, name: str) -> Path:
    """The file that a name means in the game's folder. Raises InputError for any other."""
    path = folder / name.replace("\\", "/")
    if "\0" not in name and real_path(folder) in real_path(path).parents:
        parts = real_path(path).relative_to(real_path(folder)).parts
        if not any(part.startswith(".") for part in parts):
            return path
    message = f"{quoted(name)} is hidden, or lies outside the game's folder; move it into the game"
    raise InputError.at(Position(str(folder)), message)


def contents_after(contents: Contents, change: Change) -> Contents:
    """The game as it would be with the files that a change writes."""
    written = {path: it for path, it in change.files.items() if it is not None}
    with contents.files.with_unsaved(written).in_use():
        return Contents(contents.folder)


def _add_character(contents: Contents, name: str, given: dict[str, Value]) -> tuple[str, Change]:
    with contents.files.in_use():
        change = Change({**new_character(name, contents.folder, None, Problems())})
    id = next(path.stem for path in change.files if path.suffix != ".json")
    if given:
        thing = existing(contents_after(contents, change), "character", id)
        change.files |= _with_thing(thing, {**thing.values, **given}).files
    return id, change


def _owner_of(contents: Contents, id: str) -> str:
    """The kind of thing that has an id, or the empty text if the id is free."""
    characters = contents.sources.characters if contents.sources else ()
    if any(fold(each.id) == fold(id) for each in characters):
        return "character"
    if fold(id) in map(fold, ("everyone", "narrators", *contents.system.audiences)):
        return "word of `for`"
    return next((it for it in ("group", "plot", "paper", "item") if contents.thing(it, id)), "")


def _without_empty_parents(whole: Value, keys: Keys) -> Value:
    """A key goes with the last entry under it."""
    if keys[1:] and isinstance(keys[-2], str) and value_at(whole, keys[:-1]) == "":
        return _without_empty_parents(with_value(whole, keys[:-1], None) or "", keys[:-1])
    return whole


def _with_thing(thing: Thing, value: Value | None) -> Change:
    change = Change()
    thing.record.write(with_value(thing.record.value, thing.keys, value) or "", change, _ELSEWHERE)
    return _whole(change)


def _whole(change: Change) -> Change:
    if change.left:
        raise InputError(*change.left)
    return change


def _check_new_id(contents: Contents, thing: Thing, new_id: str) -> None:
    paths = [each.path for each in thing.record.pieces] if thing.kind == "character" else []
    at, message = Position(str(thing.path)), ""
    if thing.kind == "place":
        owner = "place" if contents.thing("place", new_id) else ""
    else:
        owner = _owner_of(contents, new_id)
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
