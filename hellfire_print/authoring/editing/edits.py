"""Each edit as a step from a game's files to their new contents. Nothing here writes to disk."""

from pathlib import Path

from hellfire_print.authoring.editing.records import Change, is_read_only
from hellfire_print.authoring.editing.text_files import TextFile
from hellfire_print.authoring.editing.things import SECTIONS, Contents, Thing
from hellfire_print.authoring.editing.values import Keys, Value, plain, value_at, with_value
from hellfire_print.authoring.starters import new_character
from hellfire_print.game.files.finding import id_for, numbered
from hellfire_print.input.files import is_file, real_path
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.problems import InputError, Position, Problems

FILE = "file"
"""The kind of a whole file as text, whose id is its path in the game."""
_ELSEWHERE = "this file is never rewritten; open it in its own program, and change it there"
_NAMED_BY = {"group": "name", "plot": "title", "paper": "title", "item": "name", "event": "text"}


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
        free = (it for it in numbered(stem) if not owner_of(contents, it))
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


def existing(contents: Contents, kind: str, id: str) -> Thing:
    """The thing with that id. Raises InputError."""
    if thing := contents.thing(kind, id):
        return thing
    message = f"there is no {kind} {quoted(id)}; it may have been renamed or removed"
    raise InputError.at(Position(str(contents.folder)), message)


def owner_of(contents: Contents, id: str) -> str:
    """The kind of thing that has an id, or the empty text if the id is free."""
    characters = contents.sources.characters if contents.sources else ()
    if any(fold(each.id) == fold(id) for each in characters):
        return "character"
    if fold(id) in map(fold, ("everyone", "narrators", *contents.system.audiences)):
        return "word of `for`"
    return next((it for it in ("group", "plot", "paper", "item") if contents.thing(it, id)), "")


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
