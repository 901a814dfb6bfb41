"""The first phase of loading: each character as typed, in YAML, a document, rows or all three."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from unicodedata import normalize

from hellfire_print.game.files.finding import (
    CHARACTER_SUFFIXES,
    YAML_SUFFIXES,
    GameFolder,
)
from hellfire_print.game.files.rows import CharacterRow, Rows, read_rows
from hellfire_print.game.files.setup import (
    Setup,
    format_typed,
    merged,
    read_game_tree,
    set_up,
    system_named_in,
)
from hellfire_print.game.settings import ids_in
from hellfire_print.input.files import LARGEST_DOCUMENT, Files, is_file, lies_within, real_path
from hellfire_print.input.memory import itself, remembered
from hellfire_print.input.model import Model, Reading, inner_models, validate
from hellfire_print.input.narrators.notes import with_notes_set_apart
from hellfire_print.input.narrators.prose import name_alone
from hellfire_print.input.notation import as_ratings
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.text import read_bytes
from hellfire_print.input.tree import Fields, Node, Text, fields_at, lookup
from hellfire_print.input.values import named_file
from hellfire_print.input.yaml.file import read_yaml
from hellfire_print.problems import Position, Problems
from hellfire_print.systems import DEFAULT_SYSTEM, load_system
from hellfire_print.systems.character import Character, relationship_pairs

if TYPE_CHECKING:
    from hellfire_print.game.manuscripts.vocabulary import Vocabulary

_COPY = "copy|copie|copia|cópia|kopie|kopia|kopi|копия"
_VERSION = r"old|new|backup|bak|orig|final|draft|v\d"
_CONFLICT = re.compile(
    r" ?\([^()]*(conflict|konflikt|conflit)[^()]*\)$|\.sync-conflict-.*|-(desktop|laptop)-\w{7,8}$",
    re.IGNORECASE,
)
_DUPLICATE = re.compile(
    rf"^({_COPY}) (of|de|di|von|van) |( ?\((\d+|(\w+ )?({_COPY}|{_VERSION})( \d+)?)\)"
    rf"|[ _.-]+({_COPY}|{_VERSION})\d*| \d\d?)+$",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class CharacterSource:
    """One character as it was typed, before it is validated."""

    id: str
    path: Path
    folder: Path
    """Holds every file that the character may name."""
    is_asked: bool
    problems: Problems
    """Nobody sees those of a character that was not asked for."""
    read: Callable[[], Fields | None]
    has_id_from_name: bool = False
    """Whether it is a row without an id, so that the author did not choose this one."""

    @cached_property
    def tree(self) -> Fields | None:
        """Parsed on first use, since one sheet may be all that is asked for."""
        return self.read()

    @property
    def position(self) -> Position:
        """Where the character starts."""
        return self.tree.position if self.tree else Position(str(self.path))

    @cached_property
    def _by_key(self) -> dict[str | None, Node]:
        known = Character.known_keys()
        return {known.get(fold(key)): value for key, value in reversed((self.tree or {}).items())}

    def node(self, key: str) -> Node | None:
        """What stands under a key that every system has, even if the rest has errors."""
        return self._by_key.get(key)

    def value(self, key: str) -> Text | None:
        """The same, if it is a single text."""
        value = self.node(key)
        return value if isinstance(value, Text) else None

    @cached_property
    def groups(self) -> tuple[Text, ...]:
        """The entries of `groups`. Validating the character reports a bad list."""
        if not self.node("groups"):
            return ()
        fields = fields_at({"groups": self.node("groups")}, self.position)
        typed = with_notes_set_apart(fields, Reading(Problems())).get("groups")
        try:
            return ids_in(typed) if typed else ()
        except ValueError:
            return ()

    @cached_property
    def relationships(self) -> Fields:
        """The names and texts with their positions. Validating reports a bad shape."""
        with suppress(ValueError):
            if typed := self.node("relationships"):
                return relationship_pairs(typed)
        return fields_at({}, self.position)

    def with_only(self, is_kept: Callable[[str | None], bool]) -> "CharacterSource":
        """The character with some of their keys. One that not every system has is None."""

        def read() -> Fields | None:
            known, tree = Character.known_keys(), self.tree
            pairs = ((k, it) for k, it in (tree or {}).items() if is_kept(known.get(fold(k))))
            return tree and fields_at(dict(pairs), tree.position)

        return replace(self, read=read)

    def fact(self, key: str) -> str:
        """The text under a key on one line, less any note for the narrators, or the empty text."""
        if key not in self._facts:
            self._facts[key] = " ".join(name_alone(normalize("NFC", self.value(key) or "")).split())
        return self._facts[key]

    @cached_property
    def _facts(self) -> dict[str, str]:
        return {}


@dataclass(frozen=True)
class Sources:
    """All that one game's files say."""

    setup: Setup
    characters: tuple[CharacterSource, ...]
    """Every one, asked for or not, in order of id."""
    default_system: str
    """The system of a character that names none."""
    rows: Rows
    cast_file: Path | None = None
    """Where the settings' `cast` comes from, if it is not the game's own."""
    is_for_casting: bool = False
    """Whether it has been cut down to what casting needs."""

    @property
    def asked(self) -> list[CharacterSource]:
        """The characters that the command names."""
        return [each for each in self.characters if each.is_asked]

    @property
    def is_whole_cast(self) -> bool:
        """Whether every character was asked for."""
        return all(each.is_asked for each in self.characters)

    def format_of(self, character: CharacterSource) -> int:
        """The format of a character's prose: its own, or else the game's."""
        return format_typed(character.value("format"), self.setup.format)


class _Reader:
    """Reads all that is said of one character, and joins it."""

    def __init__(self, setup: Callable[[], Setup]) -> None:
        """Most characters are one YAML file, and need not wait for the settings."""
        self.setup = setup
        self._rules = cache(lambda system: setup().rules(system, Problems()))
        self._vocabulary = cache(self._new_vocabulary)

    def read(self, rows: list[CharacterRow], paths: list[Path], shown: Problems) -> Fields | None:
        contents = [read_bytes(path, Problems(), LARGEST_DOCUMENT) for path in paths]
        if None in contents:
            return self._read(rows, paths, shown)
        is_yaml = not rows and paths[-1].suffix.lower() in YAML_SUFFIXES
        digests = [sha256(it or b"").digest() for it in contents]
        basis = digests, list(map(itself, rows)), is_yaml or self._for_documents

        def read(problems: Problems) -> Fields | None:
            # A file that is saved just now must not be remembered under its earlier content.
            held = {path: it or b"" for path, it in zip(paths, contents, strict=True)}
            with Files(held).in_use():
                return self._read(rows, paths, problems)

        return remembered(("typed", *paths, *((it.file, it.id) for it in rows)), basis, read, shown)

    @cached_property
    def _for_documents(self) -> str:
        """All the settings that bear on how a document is read."""
        setup = self.setup()
        rounds = lookup(setup.tree.fields, "rounds")
        named = setup.settings.title, setup.settings.headings, rounds, getattr(rounds, "lines", ())
        return repr((setup.system, setup.settings.language, setup.rules_as_typed, named))

    def _read(self, rows: list[CharacterRow], paths: list[Path], shown: Problems) -> Fields | None:
        trees = [row.fields for row in rows]
        is_whole = len(rows) + len(paths) == 1
        for path in paths:
            if (tree := self._file(path, trees, shown, is_whole=is_whole)) is None:
                return None
            if rows and self.setup().format > 1 and lookup(tree, "format") == "1":
                trees[: len(rows)] = [row.in_format_1() for row in rows]
            trees.append(tree)
        if is_whole:
            return trees[0]
        system = self._system(trees)
        model = load_system(system).character_model
        return _joined(trees, model, partial(self._rules, system), shown)

    def _file(
        self, path: Path, others: list[Fields], shown: Problems, *, is_whole: bool
    ) -> Fields | None:
        """`others` are the character's rows and files so far, which may name their system."""
        if path.suffix.lower() in YAML_SUFFIXES:
            return read_yaml(path, shown)
        from hellfire_print.game.manuscripts.reading import read_document

        return read_document(
            path,
            lambda own: self._vocabulary(self._system([own, *others])),
            shown,
            is_whole=is_whole,
        )

    def _new_vocabulary(self, system: str) -> "Vocabulary":
        from hellfire_print.game.manuscripts.reading import vocabulary_of

        return vocabulary_of(self.setup(), system)

    def _system(self, trees: list[Fields]) -> str:
        named = filter(None, (system_named_in(each, Problems()) for each in trees))
        return next(named, self.setup().system)


def read_sources(found: GameFolder, system: str | None, problems: Problems) -> Sources | None:
    """Read a game's files. It gives None if game.yaml names a system that does not exist."""
    tree = read_game_tree(found.game_file, problems)
    named = system_named_in(tree.fields, problems)
    default = named or system or DEFAULT_SYSTEM
    # Headings are read by the settings, but the characters may yet show the game's system.
    reader, rows = _Reader(cache(partial(set_up, found, tree, default, Problems()))), Rows()
    if named is not None and lookup(tree.fields, "characters"):
        _add_documents(found, reader.setup(), problems)
    if named is not None and lookup(tree.fields, "spreadsheets"):
        rows = read_rows(reader.setup(), default, problems)
    if own := [sheet for sheet in rows.story if sheet.kind.title == "Game"]:
        from hellfire_print.game.spreadsheets.story_tree import with_story_sheets

        # A document may repeat the game's title, which that sheet can give.
        titled = with_story_sheets(tree, own, [], Problems())
        reader = _Reader(cache(partial(set_up, found, titled, default, Problems())))
    characters = _characters(found, set(tree.included), rows, reader, problems)
    characters = _without_copies([it for it in characters if not _is_cast_file(it)], problems)
    _report_unlisted(found, rows, problems)
    if rows.story:
        from hellfire_print.game.spreadsheets.story_tree import with_story_sheets

        tree = with_story_sheets(tree, rows.story, characters, problems)
    setup = set_up(found, tree, named or _usual_system(characters, default), problems)
    if named is None:
        return None
    characters.sort(key=lambda each: (each.id.casefold(), each.path))
    return Sources(setup, tuple(characters), default, rows)


def _add_documents(found: GameFolder, setup: Setup, problems: Problems) -> None:
    from hellfire_print.game.manuscripts.reading import check_headings, listed_documents

    check_headings(setup, problems)
    known = set(map(real_path, found.files))
    for path in listed_documents(setup, problems):
        if real_path(path) not in known:
            found.files[path] = found.folder
            found.asked += [path] if found.is_asked or lies_within(path, found.named) else []


def _characters(
    found: GameFolder, included: set[Path], rows: Rows, reader: _Reader, problems: Problems
) -> list[CharacterSource]:
    """A character for each id among the files and the rows."""
    files = [path for path in found.files if not included or real_path(path) not in included]
    asked = set(found.asked)
    if asked and asked.isdisjoint(files):
        # To name an included file is to name its game.
        asked, found.is_asked = set(files), True
    asked |= {it for it in rows.files if found.is_asked or lies_within(it, found.named)}
    unjoined = dict(rows.by_id)
    parts = [(unjoined.pop(fold(paths[0].stem), []), paths) for paths in _by_character(files)]
    sources = []
    for own, paths in (*parts, *((own, []) for own in unjoined.values())):
        # What is missing is asked of the fullest sheet.
        own.sort(key=lambda row: -row.sheet.header.known)
        is_asked = not asked.isdisjoint([*paths, *(row.file for row in own)])
        shown = problems if is_asked else Problems()
        sources.append(
            CharacterSource(
                id=normalize("NFC", paths[0].stem) if paths else own[0].id,
                path=paths[-1] if paths else own[0].file,
                folder=found.files[paths[0]] if paths and not own else found.folder,
                is_asked=is_asked,
                problems=shown,
                read=partial(reader.read, own, paths, shown),
                has_id_from_name=bool(own) and all(row.has_id_from_name for row in own),
            )
        )
    return sources


def _by_character(paths: Iterable[Path]) -> list[list[Path]]:
    """Each character's files: a YAML file, a document, or one of each with the same id."""
    groups: list[list[Path]] = []
    yaml_files: dict[str, list[Path]] = {}
    for path in sorted(paths, key=lambda path: path.suffix.lower() not in YAML_SUFFIXES):
        if path.suffix.lower() in YAML_SUFFIXES:
            groups.append([path])
            yaml_files[fold(path.stem)] = groups[-1]
        elif twin := yaml_files.pop(fold(path.stem), None):
            twin.append(path)
        else:
            groups.append([path])
    return groups


def _is_cast_file(source: CharacterSource) -> bool:
    """A run's cast may lie in the game's folder. A file that is not asked for stays unread."""
    keys = set(map(fold, source.tree or ())) if source.is_asked else set()
    return "cast" in keys and keys <= {"cast", "format"}


def _without_copies(sources: list[CharacterSource], problems: Problems) -> list[CharacterSource]:
    """Report each stray copy of a file, and leave it out, so that it causes no other problem."""
    files = {each.path: each for each in sources if each.path.suffix.lower() in CHARACTER_SUFFIXES}
    copies = _stray_copies(files, lambda path: files[path].fact("name") if path in files else "")
    for path, twin in copies.items():
        if any(files[each].is_asked for each in (path, twin) if each in files):
            problems.error(
                Position(str(path)),
                f"this is a copy of {twin.name}; keep the right one under that name, and delete "
                "the other or move it out of the game's folder",
            )
    return [each for each in sources if each.path not in copies]


def _stray_copies(paths: Iterable[Path], name_in: Callable[[Path], str]) -> dict[Path, Path]:
    """Each file that is a copy of another, and that other.

    A copy whose character was given another name is a new character. That does not hold for a
    conflict, which a syncing service makes when two people have edited one file.
    """
    copies: dict[Path, Path] = {}
    versions: dict[Path, list[Path]] = {}
    for path in sorted(paths):
        stem = _DUPLICATE.sub("", _CONFLICT.sub("", path.stem))
        if stem in ("", path.stem):
            continue
        original = path.with_name(stem + path.suffix)
        # With no `guard.yaml`, `guard 2.yaml` and `guard 3.yaml` were numbered by their author.
        if not is_file(original) and path.stem.removeprefix(stem).strip().isdigit():
            continue
        earlier = versions.setdefault(original, [original] if is_file(original) else [])
        name = "" if _CONFLICT.search(path.stem) else fold(name_in(path))
        if twin := next((it for it in earlier if name in ("", fold(name_in(it)))), None):
            copies[path] = twin
        else:
            earlier.append(path)
    return copies


def _report_unlisted(found: GameFolder, rows: Rows, problems: Problems) -> None:
    for path in found.named:
        if rows.is_whole and is_file(path) and not lies_within(path, rows.files):
            rows.is_whole = False
            problems.error(
                Position(str(path)),
                "the game does not read this spreadsheet; list it under `spreadsheets:` in "
                "game.yaml, or turn it into character files with `hellfire-print import`",
            )


def _usual_system(characters: Sequence[CharacterSource], default: str) -> str:
    """Where game.yaml names none: the default, unless every character names another."""
    others = set()
    for each in sorted(characters, key=lambda each: not each.is_asked):
        system = system_named_in(each.tree, Problems()) if each.tree else None
        if system in ("", default):
            return default
        others.add(system)
    return min(filter(None, others), default=default)


class _Clash(NamedTuple):
    """A key that two places give in different words, which may yet mean the same."""

    keys: tuple[str, ...]
    first: Node
    second: Node


def _joined(
    trees: Sequence[Fields], model: Any, rules: Callable[[], Model], problems: Problems
) -> Fields:
    """Add up the keys of the trees. One that they give differently is an error."""
    whole, *others = trees
    for other in others:
        clashes: list[_Clash] = []
        reverse = _merged(other, whole, model, (), [])
        whole = _merged(whole, other, model, (), clashes)
        if clashes:
            both = (validate(model, each, Problems(), rules()) for each in (whole, reverse))
            _report_clashes(
                clashes, [each and each.model_dump(mode="json") for each in both], problems
            )
    return whole


def _merged(
    base: Fields, more: Fields, model: Any, above: tuple[str, ...], clashes: list[_Clash]
) -> Fields:
    """Where both give a key, `base` wins. `model` knows the spellings of the keys, if any does."""
    known, inner = (model.known_keys(), inner_models(model)) if model else ({}, {})

    def meaning(typed: str) -> str:
        return str(known.get(fold(typed), fold(typed)))

    def both(typed: str, first: Node, second: Node) -> Node:
        if not second or second == first:
            return first
        key = meaning(typed)
        path = (*above, key if key in known.values() else typed)
        one, other = (_as_mapping(each, path, key in inner) for each in (first, second))
        if one and other:
            return _merged(one, other, inner.get(key), path, clashes)
        clashes.append(_Clash(path, first, second))
        return first

    return merged(base, more, both, meaning)


def _as_mapping(typed: Node, path: tuple[str, ...], holds_ratings: bool) -> Fields | None:
    """The keys under a key, if each can be given apart, as a rating or a relationship can."""
    with suppress(ValueError):
        if path == ("relationships",):
            return relationship_pairs(typed)
        if holds_ratings and not isinstance(typed, Fields):
            typed = as_ratings(typed)
    is_open = holds_ratings or path in (("sections",), ("ratings",))
    return typed if is_open and isinstance(typed, Fields) and not named_file(typed) else None


def _report_clashes(clashes: list[_Clash], readings: list[Any], problems: Problems) -> None:
    for clash in clashes:
        one, other = (_under(reading, clash.keys) for reading in readings)
        if one is not None and one == other:
            continue
        there = clash.first.position.in_words
        if isinstance(clash.first, Text) and isinstance(clash.second, Text):
            what = f"is {quoted(clash.second, 30)} here, but {quoted(clash.first, 30)} in {there}"
        else:
            what = f"is given here, and differently in {there}"
        problems.error(clash.second.position, f"{clash.keys[-1]} {what}; keep one of them")


def _under(data: Any, keys: tuple[str, ...]) -> Any:
    for key in keys:
        pairs = data.items() if isinstance(data, dict) else ()
        data = next((value for name, value in pairs if fold(name) == fold(key)), None)
    return data
