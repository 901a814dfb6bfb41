"""Reads the texts of a game's files: their format, references, pictures and Markdown files."""

import re
from base64 import b64decode
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import accumulate, islice
from pathlib import Path
from typing import Any, TypeAlias, TypeVar
from unicodedata import normalize
from urllib.parse import unquote

from hellfire_print.assets.pictures import Source, check_picture
from hellfire_print.game.files.characters import CharacterSource, Sources
from hellfire_print.game.files.finding import YAML_SUFFIXES, file_in_game
from hellfire_print.game.resolve.names import Directory
from hellfire_print.game.settings import STORY_KEYS
from hellfire_print.game.story import EVERYONE, Party
from hellfire_print.input.files import exists, matching, version_of
from hellfire_print.input.manuscripts.files import MANUSCRIPTS, read_manuscript
from hellfire_print.input.memory import itself, remembered
from hellfire_print.input.narrators.labels import label_of
from hellfire_print.input.prose.addresses import (
    EMBEDDED,
    PICTURE_SUFFIX,
    unescaped,
    with_addresses_inline,
    with_footnotes_inline,
)
from hellfire_print.input.prose.cuts import (
    CUT,
    TAG,
    Stretch,
    TagError,
    UnclosedError,
    closed_up,
    joined_for,
    split_at_tags,
    without_comments,
)
from hellfire_print.input.prose.personal import (
    NARRATOR,
    Personal,
    Reader,
    Secret,
    personal,
    worded,
)
from hellfire_print.input.prose.references import (
    EXPORTED_REFERENCE,
    REFERENCE,
    Fill,
    read_format_1,
    read_line,
    references_in,
    split_reference,
)
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.tree import (
    NOWHERE,
    Fields,
    FileText,
    Items,
    Node,
    Text,
    fields_at,
    items_at,
    place,
    position_of,
    text_at,
)
from hellfire_print.input.values import as_typed, named_file
from hellfire_print.problems import Position, Problems

_LONGEST_PROSE = 300_000
_MOST_PROSE = 1_000_000
"""Letters in one character or paper, with names filled in and files counted at each use."""
_MOST_ASIDES = 500
"""In one text."""
_IN_GUILLEMETS = re.compile(r"«\s?([a-z][a-z\d-]*(?:\|[^«»\n]{1,60}?)?)\s?»")
_MAY_HOLD_A_PICTURE = re.compile(r"(?i)!\\?\[|<img")
_ELSEWHERE = re.compile(r"(?i)(?:https?:|ftp:|www\.|//)")
T = TypeVar("T")
_Read: TypeAlias = Callable[[str, Fill], str]
_COMMENT = re.compile("<!--(.*?)-->", re.DOTALL)
_MOST_MATCHES = 100
_TEXTS = (*YAML_SUFFIXES, *MANUSCRIPTS)


class Positions:
    """Reads each file of a game once more, if a message needs a place within it."""

    def __init__(self) -> None:
        self.prose_files: set[Path] = set()
        """The files that are one text from start to end."""
        self._lines = cache(_read_lines)

    def all_of(self, text: Text, pattern: re.Pattern[str]) -> list[tuple[str, Position]]:
        """Each match in a text, and where it stands. In a spreadsheet, that is the cell."""
        matches = [found[0] for found in islice(pattern.finditer(text), _MOST_MATCHES)]
        at, path = text.position, Path(text.position.path)
        if not matches or not (path in self.prose_files or path.suffix.lower() in _TEXTS):
            return [(each, at) for each in matches]
        content, starts = self._lines(path)
        start = starts[min(at.line, len(starts)) - 1] + at.column - 1
        offsets = [
            found.start() for found in islice(pattern.finditer(content, start), len(matches))
        ]
        lines = [bisect(starts, offset) for offset in offsets]
        places = [
            Position(at.path, line, offset - starts[line - 1] + 1).spanning(len(match))
            for line, offset, match in zip(lines, offsets, matches, strict=False)
        ]
        return list(zip(matches, places + [at] * len(matches), strict=False))

    def of(self, text: Text, words: str, earlier: int = 0) -> Position:
        """Where those words stand, after they have come so many times before."""
        is_sought = earlier < _MOST_MATCHES
        found = self.all_of(text, re.compile(re.escape(words))) if is_sought else []
        return found[earlier][1] if found[earlier:] else text.position


class GameTexts:
    """What the readers of one game's texts share."""

    def __init__(self, directory: Directory, positions: Positions, problems: Problems) -> None:
        self.directory = directory
        self.positions = positions
        self.problems = problems
        self.files: dict[Path, Text] = {}
        """Each file of prose that has been read, and its text."""
        self.follow_readers = False
        """Whether any text so far depends on who reads it."""

    def reader(self, file_format: int, folder: Path) -> "FileTexts":
        """Make the reader for one character or entry, which may name files within `folder`."""
        return FileTexts(self, file_format, folder)

    def file(self, named: Text, folder: Path) -> Text:
        """The text of the file that `{file: ...}` names. Raises ValueError with the remedy."""
        path = file_in_game(named, folder, folder_first=True)
        if path not in self.files:
            content = None
            if manuscript := read_manuscript(path, self.problems):
                manuscript.warn_of_losses(path, self.problems)
                content = manuscript.text
            self.positions.prose_files.add(path)
            typed = text_at((content or "").expandtabs(4), Position(str(path)))
            self.files[path] = _uncommented_text(typed, self.positions, self.problems, is_file=True)
            if content is not None and not self.files[path].strip():
                message = f"{path.name} is empty, so nothing is printed here; write its text"
                self.problems.warn(named.position, message)
        return self.files[path]


class FileTexts:
    """The TextReader for one character, or for one entry of the story."""

    def __init__(self, game: GameTexts, file_format: int, folder: Path) -> None:
        self._game, self._file_format, self._folder = game, file_format, folder
        self._letters = 0
        self.asked = Asked()

    def line(self, text: str) -> str:
        """One line, with the names that it refers to filled in. Raises ValueError."""
        self._refuse_asides(text)
        names: dict[str, str] = {}
        typed = text_at(text, position_of(text, NOWHERE))
        read = read_line if self._file_format > 1 else self._format_1(text)
        read(text, lambda inside: names.setdefault(inside, self._ask(_fill, inside)))
        return self._personal(typed, read, [Stretch(typed)], names, [])

    def file(self, named: Text) -> Text:
        """The text of the file that `{file: ...}` names. Raises ValueError with the remedy."""
        return self._ask(_file, named, named.position, self._folder)[0]

    def is_someone(self, name: str) -> bool:
        """Whether a character has that id, name or alias."""
        return self._ask(_is_someone, name)

    def prose(self, typed: Text | Fields) -> str:
        """A text, or the file that a mapping names. Raises ValueError with the remedy."""
        named = named_file(typed)
        text = self.file(named) if named else typed
        is_file = bool(named) or isinstance(text, FileText)
        assert isinstance(text, Text)
        is_markdown = is_file or self._file_format > 1
        if is_markdown:
            whole_text = text_at(with_addresses_inline(with_footnotes_inline(text)), text.position)
            position_of_words = partial(self._game.positions.of, whole_text)
            # A picture is looked for and checked at every load.
            self.asked.is_whole &= not _MAY_HOLD_A_PICTURE.search(whole_text)
            pictures = _ProsePictures(
                whole_text, self._folder, self._game.problems, position_of_words
            )
            text = self._with_exported_references(pictures.text)
        if len(text) > _LONGEST_PROSE:
            raise ValueError(f"this is over the limit of {_LONGEST_PROSE:,} letters; shorten it")
        self._count(text)
        text = text_at(normalize("NFC", text), text.position)
        if is_markdown:
            stretches, asides = self._stretches(text)
        else:
            self._refuse_asides(text)
            stretches, asides = [Stretch(as_typed(text))], []
        names: dict[str, str] = {}
        faults: dict[str, str] = {}

        def fill(inside: str) -> str:
            try:
                names[inside] = self._ask(_fill, inside)
            except ValueError as error:
                faults[f"<<{inside}>>"] = str(error)
                return inside
            return self._count(worded(names[inside], NARRATOR))

        source = joined_for(stretches, NARRATOR)
        if is_markdown:
            from hellfire_print.input.prose.markdown import read_markdown

            whole: str = read_markdown(source, fill, is_file=is_file, find_picture=pictures.find)
            read: _Read = partial(read_markdown, is_file=is_file, find_picture=pictures.found.get)
        else:
            read = self._format_1(text)
            whole = read(source, fill)
        for reference, fault in islice(faults.items(), 100):
            found = self._game.positions.all_of(text, re.compile(re.escape(reference)))
            for _, position in found or [("", text.position)]:
                self._report().error(position, f"{reference}: {fault}")
        if asides or any(isinstance(name, Personal) for name in names.values()):
            return self._personal(text, read, stretches, names, asides)
        return whole

    def _ask(self, question: Callable[..., T], *about: Hashable) -> T:
        """The only way to the rest of the game, so that `asked` has all that a text depends on."""
        return self.asked.ask(self._game, question, *about)

    def _report(self) -> Problems:
        self.asked.is_whole = False
        return self._game.problems

    def _with_exported_references(self, text: Text) -> Text:
        """An editor that escapes every sign has not turned a reference off."""

        def restored(found: re.Match[str]) -> str:
            if TAG.fullmatch(found[0]):
                return found[0]
            reference = f"<<{unescaped(found[1])}>>"
            if TAG.fullmatch(reference):
                return reference
            is_known = self._ask(_has_id, split_reference(reference[2:-2])[0])
            outcome = (
                f"is read as {reference}"
                if is_known
                else "prints as typed, since no such id is known"
            )
            self._report().warn(
                self._game.positions.of(text, found[0]),
                f"an editor may have escaped the signs of {found[0]}, which {outcome}; "
                f"did you mean a reference? Write {reference} for a name, "
                f"or \\{reference} to print the signs",
            )
            return reference if is_known else found[0]

        def uncurled(found: re.Match[str]) -> str:
            if not self._ask(_has_id, split_reference(found[1])[0]):
                return found[0]
            self._report().warn(
                self._game.positions.of(text, found[0]),
                f"AutoCorrect may have made {found[0]} of <<{found[1]}>>, so it is read as that; "
                "type the signs again and undo the correction, or use other quotation marks",
            )
            return f"<<{found[1]}>>"

        whole = _IN_GUILLEMETS.sub(uncurled, EXPORTED_REFERENCE.sub(restored, text))
        return text_at(whole, text.position)

    def _format_1(self, text: str) -> _Read:
        """It is given the ids, and not the directory, since another process may be sent it."""
        keys = (split_reference(found[1])[0] for found in REFERENCE.finditer(text))
        return partial(
            read_format_1, frozenset(filter(partial(self._ask, _has_id), keys)).__contains__
        )

    def _personal(
        self,
        text: Text,
        read: _Read,
        stretches: Sequence[Stretch],
        names: Mapping[str, str],
        asides: Sequence[Secret],
    ) -> str:
        secrets, seen = list(asides), Counter[str]()
        for stretch in stretches:
            for typed, inside in references_in(stretch.text):
                if isinstance(name := names.get(inside), Personal):
                    at = self._game.positions.of(text, typed, seen[typed])
                    own = name.secrets[0]
                    secrets.append(own._replace(typed=typed, position=at, within=stretch.parties))
                    seen[typed] += 1
        if secrets:
            self._ask(_follow_readers)
        return personal(partial(_worded, read, stretches, names), secrets)

    def _stretches(self, text: Text) -> tuple[list[Stretch], list[Secret]]:
        """The text cut at its asides, and a secret for each. A slip in a tag hides them all."""

        def position(tag: re.Match[str]) -> Position:
            return self._game.positions.of(text, tag[0], text.count(tag[0], 0, tag.start()))

        try:
            runs = list(split_at_tags(text))
        except TagError as error:
            self._report().error(position(error.tag), f"{error.tag[0]}: {error}")
            return [], []
        if len(runs) > 2 * _MOST_ASIDES + 1:
            raise ValueError(f"this is over the limit of {_MOST_ASIDES} passages with <<for>>")
        stretches, asides = [], []
        for tag, words in runs:
            try:
                stretches.append(self._aside(tag["readers"], words) if tag else Stretch(words))
            except ValueError as error:
                assert tag
                self._report().error(position(tag), f"{tag[0]}: {error}")
            else:
                asides += [Secret(tag[0], position(tag), stretches[-1].parties)] if tag else []
        return stretches, asides

    def _aside(self, readers: str, words: str) -> Stretch:
        parties, label = self._ask(_readers, readers)
        known_to: frozenset[Hashable] | None = None if EVERYONE in parties else frozenset(parties)
        return Stretch(words, known_to, label)

    def _refuse_asides(self, text: str) -> None:
        """Printed as typed, a passage for a few would reach everyone."""
        tags = [tag for tag in TAG.finditer(text) if "<<" in tag[0]] if "<<" in text else []
        if self._file_format < 2 and any(tag["end"] for tag in tags):
            advice = "write `format: 2` in this file"
            raise ValueError(f"{tags[0][0]} would be printed as typed, for anyone; {advice}")
        if self._file_format > 1 and any(not tag[0][2].isspace() or tag["end"] for tag in tags):
            reason = "a name, title or other single line reads the same for all who get it"
            raise ValueError(f"{tags[0][0]}: {reason}; move the passage into a text")

    def _count(self, text: str) -> str:
        before, self._letters = self._letters, self._letters + len(text)
        if self._letters > _MOST_PROSE and (text or before <= _MOST_PROSE):
            raise ValueError(
                f"all its prose is over the limit of {_MOST_PROSE:,} letters; use less"
            )
        return text


@dataclass
class Asked:
    """While the answers stay the same, the texts need not be read again."""

    answers: dict[tuple[Any, ...], object] = field(default_factory=dict)
    is_whole: bool = True
    """Whether the answers are all that the reading depended on, and it reported nothing."""

    def ask(self, game: object, question: Callable[..., T], *about: Hashable) -> T:
        """Put a question to the game, and note the answer."""
        try:
            answer = question(game, *about)
        except ValueError:
            self.is_whole = False
            raise
        self.answers[question, *about] = _comparable(answer)
        return answer

    def still_holds(self, game: object) -> bool:
        """Ask everything again, of the game as it is now."""
        try:
            return self.is_whole and all(
                _comparable(question(game, *about)) == answer
                for (question, *about), answer in self.answers.items()
            )
        except ValueError:
            return False


def uncommented(sources: Sources, positions: Positions, problems: Problems) -> Sources:
    """The same sources, less what their authors wrote for nobody.

    It comes first, since a comment may hold the commas and colons at which a text is split.
    """
    setup = sources.setup

    def in_setup(node: Node) -> Node:
        return _without(node, positions, problems, setup.format_at)

    def read(source: CharacterSource) -> Fields | None:
        file_format = sources.format_of(source)
        if not (typed := source.tree):
            return typed
        tree = remembered(
            ("uncommented", source.path, source.id),
            (itself(typed), file_format),
            lambda found: _without(typed, positions, found, lambda _: file_format),
            source.problems,
        )
        return tree if isinstance(tree, Fields) else None

    fields = setup.tree.fields
    told = (*STORY_KEYS, "locations")
    story = {key: in_setup(value) for key, value in fields.items() if fold(key) in told}
    tree = replace(setup.tree, fields=fields_at({**fields, **story}, fields.position))
    return replace(
        sources,
        setup=replace(setup, tree=tree, house_rules=tuple(map(in_setup, setup.house_rules))),
        characters=tuple(replace(each, read=partial(read, each)) for each in sources.characters),
    )


def _uncommented_text(
    text: Text, positions: Positions, problems: Problems, *, is_file: bool
) -> Text:
    """One text without its comments. Of one with an unclosed comment, only an error is left."""
    try:
        kept = without_comments(text, is_file=is_file)
    except UnclosedError as error:
        problems.error(positions.of(text, error.opening, error.earlier), str(error))
        kept = "…"
    if kept == text:
        return text
    return text_at(kept if kept.strip() else "", text.position)


def _comparable(answer: object) -> object:
    """As a string, a name in disguise is only its alias."""
    if isinstance(answer, Personal):
        return answer, answer.version(NARRATOR), answer.secrets
    return answer


def _fill(game: GameTexts, inside: str) -> str:
    return game.directory.fill(inside)


def _has_id(game: GameTexts, key: str) -> bool:
    return game.directory.has_id(key)


def _is_someone(game: GameTexts, name: str) -> bool:
    return bool(game.directory.cast.all_called(name))


def _readers(game: GameTexts, typed: str) -> tuple[tuple[Party, ...], str]:
    from hellfire_print.input.prose.markdown import escaped

    parties = game.directory.parties(typed.replace("\\", ""))
    return parties, escaped(", ".join(map(game.directory.name_of, parties)))


def _file(game: GameTexts, named: Text, _: Position, folder: Path) -> tuple[Text, str, object]:
    text = game.file(named, folder)
    return text, text.position.path, version_of(Path(text.position.path))


def _follow_readers(game: GameTexts) -> None:
    game.follow_readers = True


def _worded(
    read: _Read, stretches: Sequence[Stretch], names: Mapping[str, str], reader: Reader
) -> str:
    source = joined_for(stretches, reader)
    return read(source, lambda inside: worded(names.get(inside, f"<<{inside}>>"), reader))


class _ProsePictures:
    """The pictures of one text."""

    def __init__(
        self, text: Text, folder: Path, problems: Problems, position_of: Callable[[str], Position]
    ) -> None:
        self._position, self._folder = text.position, folder
        self._problems, self._position_of = problems, position_of
        self._embedded: dict[str, str] = {}
        self.found: dict[str, Source | None] = {}
        """By its address, each that was asked for."""
        self.text = text_at(EMBEDDED.sub(self._set_aside, text), text.position)
        """The text, with a short address in place of each picture that it holds."""

    def _set_aside(self, found: re.Match[str]) -> str:
        address = f"data:{len(self._embedded)}"
        self._embedded[address] = found[0]
        return address

    def find(self, address: str) -> Source | None:
        """The picture at that address, or None once the reason has been reported."""
        if address not in self.found:
            self.found[address] = None
            typed = self._embedded.get(address, address)[:200]
            try:
                self.found[address] = self._checked(address)
            except ValueError as error:
                self._problems.error(self._position_of(typed), f"picture: {error}")
            except LookupError as error:
                self._problems.warn(self._position_of(typed), str(error))
        return self.found[address]

    def _checked(self, address: str) -> Source:
        if _ELSEWHERE.match(address):
            raise LookupError(
                f"{quoted(address)} is left out, since nothing is fetched from the web; "
                "save the picture in the game's folder, and name that file"
            )
        source = self._decoded(address) if address.startswith("data:") else self._file(address)
        check_picture(source)
        return source

    def _decoded(self, address: str) -> bytes:
        try:
            return b64decode(unquote(self._embedded[address].partition(",")[2]) + "==")
        except (KeyError, ValueError):
            raise ValueError("one in this text is damaged or cut short; put it in again") from None

    def _file(self, address: str) -> Path:
        """From the text's own file, from the game's folder, or else by its name, as in Obsidian."""
        spellings = dict.fromkeys((address, unquote(address)))
        here = Path(self._position.path).parent
        for name in spellings:
            if exists(here / name) or exists(self._folder / name):
                return file_in_game(text_at(name, self._position), self._folder)
        if not PICTURE_SUFFIX.search(name):
            raise LookupError(
                f"{quoted(name)} is no picture, so it is left out; put its text here instead"
            )
        is_name = not (Path(name).anchor or re.search(r"\.\.|[*?]", name))
        found = matching(self._folder, f"**/{name}") if is_name else []
        near = [path for path in found if here in path.parents] or found
        if near[1:]:
            paths = " and ".join(path.relative_to(self._folder).as_posix() for path in near[:2])
            raise ValueError(f"{quoted(name)} could be {paths}; give its folder too")
        return file_in_game(
            text_at(str(near[0].absolute()) if near else name, self._position), self._folder
        )


def _without(
    node: Node, positions: Positions, problems: Problems, format_at: Callable[[Position], int]
) -> Node:
    def cleared(node: Node) -> Node:
        if isinstance(node, Text):
            if format_at(node.position) > 1:
                return _uncommented_text(node, positions, problems, is_file=False)
            return _in_format_1(node, positions, problems)
        if isinstance(node, Items):
            entries = ((entry, cleared(entry)) for entry in node)
            return items_at((new for old, new in entries if new or not old), node.position)
        kept = fields_at({}, node.position)
        for old, value in node.items():
            new = cleared(place(old, node.position))
            assert isinstance(new, Text)
            if new in kept:
                problems.error(new.position, f"{quoted(new)} is given twice; keep one of them")
            elif new or not old:
                kept[new] = cleared(value)
        return kept

    return cleared(node)


def _in_format_1(text: Text, positions: Positions, problems: Problems) -> Text:
    """Format 1 has no marks, so only a comment that is labelled for the narrators is left out."""
    if "-->" not in text.partition("<!--")[2]:
        return text
    kept = _COMMENT.sub(lambda it: CUT if label_of(it[1].partition(":")[0]) else it[0], text)
    fate = "printed as typed" if "<!--" in kept else "left out"
    advice = "to have every comment left out, write `format: 2` in this file"
    problems.warn(positions.of(text, "<!--"), f"this comment is {fate}; {advice}")
    return text if kept == text else text_at(closed_up(kept), text.position)


def _read_lines(path: Path) -> tuple[str, list[int]]:
    manuscript = read_manuscript(path, Problems())
    content = manuscript.text if manuscript else ""
    return content, [0, *accumulate(len(line) + 1 for line in content.split("\n"))]
