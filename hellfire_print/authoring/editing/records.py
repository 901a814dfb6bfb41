"""A character, or the game's settings and story, as one value that several files add up to."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from statistics import mode
from typing import Any

from hellfire_print.authoring.editing.markdown import Markdown
from hellfire_print.authoring.editing.shapes import Shapes
from hellfire_print.authoring.editing.values import (
    Value,
    former_keys,
    is_same,
    paired,
    plain,
    reworded,
)
from hellfire_print.authoring.editing.yaml_splices import spliced
from hellfire_print.game.files.finding import file_in_game
from hellfire_print.game.files.setup import parse_settings
from hellfire_print.input.files import Files, content_of, is_file
from hellfire_print.input.manuscripts.files import UNREADABLE, WORD_FILES, read_manuscript
from hellfire_print.input.memory import itself, remembered
from hellfire_print.input.model import Model
from hellfire_print.input.spreadsheets import SPREADSHEETS
from hellfire_print.input.text import ENCODINGS, decode
from hellfire_print.input.tree import (
    NOWHERE,
    Fields,
    Items,
    Node,
    Text,
    fields_at,
    items_at,
    text_at,
)
from hellfire_print.input.yaml.file import parse_yaml
from hellfire_print.problems import InputError, Position, Problem, Problems

_LINE_END = re.compile("(\r\r\n|\r\n?|\n)")
_AROUND_THE_TEXT = re.compile("(?s)(\ufeff*)(.*[^\x1a\0]|)(.*)")


def is_read_only(path: Path) -> bool:
    """Whether it is a Word file or a spreadsheet, which only its own program rewrites."""
    return path.suffix.lower() in (*WORD_FILES, *UNREADABLE, *SPREADSHEETS)


class TextFile:
    """A file as text, which keeps its encoding and line endings. A missing one is empty."""

    def __init__(self, path: Path) -> None:
        """Raises InputError if it is no text."""
        self._path = path
        self._encoding, whole = _decoded(content_of(path) if is_file(path) else b"", path)
        parts = _AROUND_THE_TEXT.fullmatch(whole)
        assert parts
        self._mark, body, self._padding = parts.groups()
        pieces = _LINE_END.split(body)
        self._lines, self._endings = pieces[::2], pieces[1::2]
        self.text = "\n".join(self._lines)
        """With a line feed between lines. Lines and columns are those of the readers."""

    def saved_as(self, text: str) -> bytes:
        """The file's new content. It turns to UTF-8 only for letters that its encoding loses."""
        lines = text.split("\n")
        usual = mode(self._endings or ["\n"])
        endings = [usual] * len(lines)
        if len(set(self._endings)) > 1:
            for was, now in paired(self._lines[:-1], lines):
                if was is not None and now is not None:
                    endings[now] = self._endings[was]
        body = "".join(map(str.__add__, lines, [*endings[:-1], ""]))
        whole = self._mark + body + self._padding
        with suppress(UnicodeError, InputError):
            content = whole.encode(self._encoding)
            if _decoded(content, self._path)[1] == whole:
                return content
        return whole.encode("utf-8", "replace")


@dataclass
class Change:
    """What an edit does."""

    files: dict[Path, bytes | None] = field(default_factory=dict)
    """The new content of each file. None deletes it."""
    left: list[Problem] = field(default_factory=list)
    """What has to be changed by hand, in Word files and spreadsheets."""

    def rewrite(self, path: Path, changed: Callable[[str], str], advice: str) -> None:
        """Change a file's text, or else note the advice for a file that is never rewritten."""
        if is_read_only(path):
            self.left.append(Problem(Position(str(path)), advice))
            return
        file = TextFile(path)
        if (text := changed(file.text)) != file.text:
            self.files[path] = file.saved_as(text)


@dataclass(frozen=True)
class Piece:
    """What one file says of a record."""

    path: Path
    tree: Fields
    markdown: Markdown | None = None


@dataclass(frozen=True)
class Record:
    """The first piece that can be rewritten takes any new key."""

    pieces: Sequence[Piece]
    model: type[Model]
    folder: Path
    files: Files
    is_settings: bool = False

    @cached_property
    def trees(self) -> list[Node]:
        """Each piece as a form shows it."""
        with self.files.in_use():
            if self.is_settings:
                return list(map(self._remembered, self.pieces))
            return [shapes_in(self.folder).shown(each.tree, self.model) for each in self.pieces]

    def _remembered(self, piece: Piece) -> Node:
        """A story is long, and most edits leave it alone."""
        read_file, read = shapes_in(self.folder).read_file, list[tuple[Text, Text | None]]()

        def noting(named: Text) -> Text | None:
            read.append((named, read_file(named)))
            return read[-1][1]

        return remembered(
            ("shaped", piece.path),
            (itself(piece.tree), self.model, self.folder),
            lambda _: (Shapes(noting).shown(piece.tree, self.model), read),
            Problems(),
            lambda earlier: all(read_file(named) == text for named, text in earlier[1]),
        )[0]

    @cached_property
    def tree(self) -> Node:
        """All the pieces added up."""
        return _added_up(self.trees)

    @cached_property
    def value(self) -> Value:
        """The same, without positions."""
        return plain(self.tree)

    def write(self, wanted: Value, change: Change, advice: str) -> None:
        """Add to `change` what makes the record have that value. Raises InputError."""
        olds = list(map(plain, self.trees))
        order = sorted(range(len(olds)), key=lambda at: is_read_only(self.pieces[at].path))
        shares = _shared_out([olds[at] or {} for at in order], wanted or {})
        with self.files.in_use():
            for at, share in zip(order, map(plain, shares), strict=True):
                if not is_same(olds[at], share):
                    self._write(self.pieces[at], olds[at], share, change, advice)

    def _write(self, piece: Piece, old: Value, wanted: Value, change: Change, advice: str) -> None:
        def write_file(named: Text, text: str) -> None:
            path = file_in_game(named, self.folder, folder_first=True)
            change.rewrite(path, lambda it: reworded(it, it, text, str) or f"{text}\n", advice)

        def parse(text: str, problems: Problems) -> Fields:
            if self.is_settings or not any(it.strip()[:1] not in "#" for it in text.split("\n")):
                return parse_settings(text, str(piece.path), problems)
            return parse_yaml(text, str(piece.path), problems) or fields_at({}, NOWHERE)

        def changed(text: str) -> str:
            if piece.markdown:
                return piece.markdown.changed(text, wanted, write_file)
            typed = shapes_in(self.folder).retyped(piece.tree, self.model, wanted, write_file, old)
            return spliced(text, typed, parse)

        change.rewrite(piece.path, changed, advice)


def shapes_in(folder: Path) -> Shapes:
    """The shapes of a game, whose files of prose lie in that folder."""

    def read_file(named: Text) -> Text | None:
        try:
            path = file_in_game(named, folder, folder_first=True)
            if not is_read_only(path):
                return text_at(TextFile(path).text.expandtabs(4), Position(str(path)))
        except (ValueError, OSError, InputError):
            return None
        manuscript = read_manuscript(path, Problems())
        return manuscript and text_at(manuscript.text, Position(str(path)))

    return Shapes(read_file)


def _added_up(nodes: Sequence[Node]) -> Node:
    """Mappings and lists add up, as the files of a game do. Of two texts, the first counts."""
    first, *more = [each for each in nodes if each] or nodes[:1] or [fields_at({}, NOWHERE)]
    if more and isinstance(first, Items):
        lists = (each for each in nodes if isinstance(each, Items))
        return items_at((entry for each in lists for entry in each), first.position)
    if more and isinstance(first, Fields):
        under: dict[str, list[Node]] = {}
        for key, value in (it for each in nodes if isinstance(each, Fields) for it in each.items()):
            under.setdefault(key, []).append(value)
        return fields_at({key: _added_up(each) for key, each in under.items()}, first.position)
    return first


def _shared_out(olds: Sequence[Value | None], wanted: Value) -> list[Value | None]:
    """Each piece's part of a new value: what it gave before, and for one of them all that is new.

    None stands for a piece that says nothing here.
    """
    givers = [at for at, each in enumerate(olds) if each not in (None, "")]
    givers = givers or [next((at for at, each in enumerate(olds) if each is not None), 0)]
    shares = list(olds)
    own = [olds[at] for at in givers]
    parts: Sequence[Value | None] = [wanted] * len(givers)
    if givers[1:] and all(isinstance(each, dict) for each in (*own, wanted)):
        parts = _keys_shared_out(own, wanted)
    elif givers[1:] and all(isinstance(each, list) for each in (*own, wanted)):
        parts = _entries_shared_out(own, wanted)
    elif wanted == own[0]:
        parts = own
    for at, part in zip(givers, parts, strict=True):
        shares[at] = part
    return shares


def _keys_shared_out(olds: Sequence[Any], wanted: Any) -> list[Value]:
    shares: list[dict[str, Value]] = [{} for _ in olds]
    known = list(dict.fromkeys(key for each in olds for key in each))
    renamed = former_keys(known, list(wanted))
    for key, value in wanted.items():
        before = [each.get(renamed.get(key, key)) for each in olds]
        for share, part in zip(shares, _shared_out(before, value), strict=True):
            if part is not None:
                share[key] = part
    # Each file keeps its own order, which the sum does not show.
    orders = [{key: at for at, key in enumerate(each)} for each in olds]
    return [
        dict(sorted(share.items(), key=lambda it: order.get(renamed.get(it[0], it[0]), len(order))))
        for share, order in zip(shares, orders, strict=True)
    ]


def _entries_shared_out(olds: Sequence[Any], wanted: Any) -> list[Value]:
    shares: list[list[Value]] = [[] for _ in olds]
    owners = [at for at, each in enumerate(olds) for _ in each]
    owner = 0
    for was, now in paired([repr(it) for each in olds for it in each], list(map(repr, wanted))):
        owner = owner if was is None else owners[was]
        if now is not None:
            shares[owner].append(wanted[now])
    return [*shares]


def _decoded(content: bytes, path: Path) -> tuple[str, str]:
    """The encoding that gives the letters which the readers see, and all that it gives."""
    problems = Problems()
    read = decode(content, str(path), problems) if content else ""
    if read is None:
        raise InputError(*problems)
    # These would drop the byte order mark, or put back another.
    for encoding in (it for it in ENCODINGS[1:] if it not in ("utf-8-sig", "utf-16", "utf-32")):
        with suppress(UnicodeError):
            text = content.decode(encoding)
            if _letters(text) == _letters(read):
                return encoding, text
    raise InputError.at(Position(str(path)), "this file cannot be edited; save it in UTF-8")


def _letters(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f\ufeff\ufffe\uffff]+", "", text)
