"""A game's things as they were typed, and where each field lives. The game may have errors."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import create_model

from hellfire_print.authoring.editing.markdown import Markdown
from hellfire_print.authoring.editing.records import (
    Piece,
    Record,
    TextFile,
    is_read_only,
    shapes_in,
)
from hellfire_print.authoring.editing.shapes import kind_under
from hellfire_print.authoring.editing.values import Keys, Value, value_at
from hellfire_print.authoring.schema import story_kinds
from hellfire_print.game.files.characters import CharacterSource, read_sources
from hellfire_print.game.files.finding import (
    GAME_FILE,
    YAML_SUFFIXES,
    GameFolder,
    find_games,
    game_file_in,
)
from hellfire_print.game.files.setup import parse_settings, read_game_tree, set_up, system_named_in
from hellfire_print.game.manuscripts.reading import read_document, vocabulary_of
from hellfire_print.game.settings import GameFile, Ids
from hellfire_print.input.files import current, is_file, real_path
from hellfire_print.input.memory import itself, remembered
from hellfire_print.input.model import Model, model_of
from hellfire_print.input.spelling import fold
from hellfire_print.input.text import read_text
from hellfire_print.input.tree import Fields, Items, Node, fields_at, items_at, lookup, position_of
from hellfire_print.input.yaml.file import read_yaml
from hellfire_print.problems import InputError, Position, Problem, Problems
from hellfire_print.systems import DEFAULT_SYSTEM, load_system

SECTIONS = {
    "group": "groups",
    "plot": "plots",
    "paper": "papers",
    "item": "items",
    "event": "timeline",
    "place": "locations",
    "casting": "cast",
}
"""The kinds of thing that game.yaml lists, each with its key."""
_KINDS = ("character", *SECTIONS, "rules", "settings")
_CASTS = ({"cast"}, {"cast", "format"})


class Place(NamedTuple):
    """Where a field is typed, or would be."""

    path: Path
    line: int
    is_read_only: bool


@dataclass(frozen=True)
class Thing:
    """A character, an entry of the story, the house rules or the settings."""

    kind: str
    id: str
    """An event's is its place in the timeline, from 0. The rules and the settings have none."""
    record: Record
    keys: Keys = ()
    """Where it stands in its record."""

    @property
    def values(self) -> dict[str, Value]:
        """Its fields, under the keys as the model spells them."""
        values = value_at(self.record.value, self.keys)
        others = (*SECTIONS.values(), "rules") if self.kind == "settings" else ()
        pairs = values.items() if isinstance(values, dict) else ()
        return {key: value for key, value in pairs if key not in others}

    @property
    def title(self) -> str:
        """What a list calls it. References in it are not filled in."""
        # A list of hundreds of characters need not bring each into shape.
        typed = (lookup(it.tree, "name") for it in self.record.pieces if self.kind == "character")
        shown = (self.value((key,)) for key in ("name", "title", "text") if self.kind != "casting")
        own = next((it for it in chain(typed, shown) if it and isinstance(it, str)), "")
        return own.strip().partition("\n")[0] or self.id

    @property
    def model(self) -> type[Model] | None:
        """What its keys may be."""
        kind: Any = self.record.model
        for key in self.keys:
            kind = kind_under(kind, key)
        return model_of(kind)

    @property
    def path(self) -> Path:
        """The file that holds it, or the first of several."""
        return self.place(()).path

    def value(self, keys: Keys) -> Value | None:
        """One field, if it is given."""
        return value_at(self.record.value, (*self.keys, *keys))

    def place(self, keys: Keys) -> Place:
        """Where a field's value is typed. One that is not given has the place of its parent."""
        node, depth = self.record.tree, 0
        for key in (*self.keys, *keys):
            if isinstance(node, Fields) and key in node:
                node, depth = node[str(key)], depth + 1
            elif isinstance(node, Items) and isinstance(key, int) and key < len(node):
                node, depth = node[key], depth + 1
            else:
                break
        path = Path(node.position.path)
        if not depth:
            path = min((each.path for each in self.record.pieces), key=is_read_only)
        return Place(path, node.position.line if depth else 1, is_read_only(path))


class Contents:
    """One game's own things, without those of games in its subfolders, as the files in use say."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.files = folder, current()
        games = find_games([game_file_in(folder) or folder], Problems())
        own = (each for each in games if real_path(each.folder) == real_path(folder))
        found = next(own, GameFolder(folder, None, Path()))
        # A character who is not asked for is read only when they are needed.
        self._found = replace(found, asked=[], is_asked=False, named=[])
        self.sources = read_sources(self._found, None, Problems())
        if self.sources:
            self.setup = self.sources.setup
        else:
            tree = read_game_tree(found.game_file, Problems())
            self.setup = set_up(found, tree, DEFAULT_SYSTEM, Problems())
        self.system = load_system(self.setup.system)
        self._characters = {it.id: it for it in self.sources.characters} if self.sources else {}
        self._record_of = cache(self._read_character)
        self._rules = cache(lambda system: self.setup.rules(system, Problems()))
        self._model = cache(lambda system: load_system(system).model_for(self._rules(system)))
        self._vocabulary = cache(lambda system: vocabulary_of(self.setup, system))

    def things(self, kind: str | None = None) -> list[Thing]:
        """Every thing of that kind, or of any."""
        if kind is None:
            return [thing for each in _KINDS for thing in self.things(each)]
        if kind == "character":
            with self.files.in_use():
                # The cast of a run may lie among the characters' files.
                ids = [
                    id for id, it in self._characters.items() if {*(it.tree or ())} not in _CASTS
                ]
            return [Thing(kind, id, self._record_of(id)) for id in ids]
        if kind not in SECTIONS:
            return list(filter(None, [self.thing(kind, "")]))
        entries = value_at(self.settings.value, (SECTIONS[kind],))
        keys: Iterable[str | int] = ()
        if isinstance(entries, list | dict):
            keys = range(len(entries)) if isinstance(entries, list) else entries
        return [Thing(kind, str(key), self.settings, (SECTIONS[kind], key)) for key in keys]

    def thing(self, kind: str, id: str) -> Thing | None:
        """The thing with that id. Each character has a casting, though it may be empty."""
        if kind == "character":
            return Thing(kind, id, self._record_of(id)) if id in self._characters else None
        if kind in ("rules", "settings"):
            return Thing(kind, "", self.settings, ("rules",) * (kind == "rules"))
        listed = self.things(kind) if kind in SECTIONS else []
        if kind == "casting" and id in self._characters:
            listed.append(Thing(kind, id, self.settings, ("cast", id)))
        return next((each for each in listed if fold(each.id) == fold(id)), None)

    def lying_in(
        self, kind: str, id: str, problems: Iterable[Problem]
    ) -> Iterator[tuple[Problem, Keys]]:
        """Those of the problems that are that thing's, each with its field."""
        for problem in problems:
            # A large cast has many problems, and most can be told apart by their files.
            owner = self._owners.get(problem.path)
            if owner and (kind, id) != ("character", owner):
                continue
            if (found := self.at(problem.position)) and (found[0].kind, found[0].id) == (kind, id):
                yield problem, (*found[1], *filter(None, [problem.missing_key]))

    @cached_property
    def _owners(self) -> dict[str, str]:
        """The id of each character who has a file of their own, by its path."""
        own = (it for it in self._characters.values() if it.path in self._found.files)
        return {str(each.path): each.id for each in own}

    def _ids_near(self, position: Position) -> list[str]:
        """The characters that a place may belong to. In a sheet, each has a row or a column."""
        rows = self.sources.rows.by_id if self.sources else {}
        starts = [
            (id, row.fields.position) for id in self._characters for row in rows.get(fold(id), ())
        ]
        here = [(id, start) for id, start in starts if start.path == position.path]
        near = [id for id, it in here if it.line == position.line or it.column == position.column]
        return near or list(self._characters)

    def at(self, position: Position) -> tuple[Thing, Keys] | None:
        """The thing and the field in which a place of a file lies."""
        path = Path(position.path)
        is_own = any(path == each.path for each in self.settings.pieces) and not is_read_only(path)
        if path.stem in self._characters:
            ids = [path.stem]
        else:
            ids = [] if is_own else self._ids_near(position)
        found = [
            (start, id, keys)
            for id, record in [("", self.settings), *((it, self._record_of(it)) for it in ids)]
            for start, keys in _fields_from(record.tree, (), position)
        ]
        if not found:
            whole = self.thing("settings" if is_own else "character", path.stem)
            return (whole, ()) if whole else None
        nearest, id, _ = max(found, key=lambda each: each[0])
        keys = _innermost([it for start, own, it in found if (start, own) == (nearest, id)])
        if id:
            return Thing("character", id, self._record_of(id)), keys
        kind = next((kind for kind, key in SECTIONS.items() if keys[:1] == (key,)), None)
        if kind and keys[1:]:
            return Thing(kind, str(keys[1]), self.settings, keys[:2]), keys[2:]
        own = ("rules",) if keys[:1] == ("rules",) else ()
        return Thing(own[0] if own else "settings", "", self.settings, own), keys[len(own) :]

    @cached_property
    def settings(self) -> Record:
        """game.yaml, the files that it includes, and the story of its spreadsheets."""
        paths = [
            self._found.game_file or self.folder / GAME_FILE,
            *self.setup.tree.included.values(),
        ]
        pieces = []
        with self.files.in_use():
            for path in paths:
                text = read_text(path, Problems()) if is_file(path) else ""
                pieces.append(Piece(path, parse_settings(text or "", str(path), Problems())))
        for path in self.sources.rows.files if self.sources else ():
            if tree := dict(_part_in(self.setup.tree.fields, str(path))):
                pieces.append(Piece(path, fields_at(tree, Position(str(path)))))
        model = _whole_game(self.system.name)
        return Record(pieces, model, self.folder, self.files, is_settings=True)

    def _read_character(self, id: str) -> Record:
        source = self._characters[id]
        rows = self.sources.rows.by_id.get(fold(id), []) if self.sources else []
        pieces = [Piece(row.file, row.fields) for row in rows]
        paths = self._files_of(source)
        with self.files.in_use():
            for path in paths:
                if path.suffix.lower() in YAML_SUFFIXES:
                    tree = read_yaml(path, Problems()) if rows or paths[1:] else source.tree
                    pieces.append(Piece(path, tree or fields_at({}, Position(str(path)))))
                else:
                    pieces.append(self._document(path, source, len(rows) + len(paths) == 1))
            model = self._model(self._system_of(source))
        return Record(pieces, model, self.folder, self.files)

    def _files_of(self, source: CharacterSource) -> list[Path]:
        """A YAML file, a document, or one of each."""
        if source.path not in self._found.files:
            return []
        is_yaml = source.path.suffix.lower() in YAML_SUFFIXES
        twin = None if is_yaml else self._yaml_files.get(fold(source.id))
        return [twin, source.path] if twin else [source.path]

    @cached_property
    def _yaml_files(self) -> dict[str, Path]:
        return {fold(it.stem): it for it in self._found.files if it.suffix.lower() in YAML_SUFFIXES}

    def _system_of(self, source: CharacterSource) -> str:
        return (source.tree and system_named_in(source.tree, Problems())) or self.system.name

    def _document(self, path: Path, source: CharacterSource, is_whole: bool) -> Piece:
        vocabulary, is_id = self._vocabulary(self._system_of(source)), self._characters.__contains__
        markdown = Markdown(path, vocabulary, shapes_in(self.folder), is_whole, is_id)

        def read(problems: Problems) -> Fields | None:
            if is_read_only(path):
                return read_document(path, lambda _: vocabulary, problems, is_whole=is_whole)
            with suppress(InputError, OSError):
                return markdown.tree(TextFile(path).text, problems)
            return None

        tree = source.tree and remembered(("shown", path), itself(source.tree), read, Problems())
        return Piece(path, tree or fields_at({}, Position(str(path))), markdown)


@cache
def _whole_game(system_name: str) -> type[Model]:
    """The model of game.yaml with a kind for each key, also for those that are validated apart."""
    system = load_system(system_name)
    place: Any = create_model("PlaceEntry", __base__=Model, **{"for": (Ids, ())})  # type: ignore[call-overload]
    kinds: Mapping[str, Any] = {
        **story_kinds(system),
        "locations": dict[str, place],
        **{key: kind_under(system.rules_model, key) for key in system.game_keys},
    }
    fields: dict[str, Any] = {key: (kind, None) for key, kind in kinds.items()}
    return create_model("WholeGame", __base__=GameFile, **fields)


def _part_in(tree: Fields, path: str) -> Iterator[tuple[str, Node]]:
    """The settings and the entries of the story that one spreadsheet gives."""
    for key, node in tree.items():
        own = node if node.position.path == path else None
        if isinstance(node, Fields):
            pairs = {k: it for k, it in node.items() if it.position.path == path}
            own = fields_at(pairs, node.position)
        elif isinstance(node, Items):
            own = items_at((it for it in node if it.position.path == path), node.position)
        if own:
            yield key, own


def _fields_from(node: Node, keys: Keys, at: Position) -> Iterator[tuple[Position, Keys]]:
    """Each field that starts in that file no later than that place, and where it starts."""
    own = node.position
    if not isinstance(node, str) and own.end_line and repr(own) == repr(at):
        # The problem is with the whole list or mapping, and not with its first entry.
        yield own, keys
        return
    if keys and own.path == at.path and own.end_line and not own.line <= at.line <= own.end_line:
        return
    pairs = node.items() if isinstance(node, Fields) else enumerate(node)
    for key, inner in () if isinstance(node, str) else pairs:
        assert isinstance(inner, Node)
        inner_keys = (*keys, key if isinstance(key, int) else str(key))
        for start in {position_of(key, inner.position), inner.position}:
            if start.path == at.path and start <= at:
                yield start, inner_keys
        yield from _fields_from(inner, inner_keys, at)


def _innermost(ways: list[Keys]) -> Keys:
    """The deepest field that holds all of those, leaving aside any that only lead to others."""
    ends = [it for it in ways if not any(other[: len(it)] == it != other for other in ways)]
    keys = ends[0]
    while any(each[: len(keys)] != keys for each in ends):
        keys = keys[:-1]
    return keys
