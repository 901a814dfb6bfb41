"""A game's characters as a whole: who is who, who plays them, and who knows whom."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from unicodedata import normalize

from hellfire_print.games.finding import BLANK_ID
from hellfire_print.games.game import Relationship
from hellfire_print.games.settings import Casting
from hellfire_print.problems import Position, Problems
from hellfire_print.reading.spelling import fold, nearest, quoted
from hellfire_print.reading.tree import Fields, Text, position_of, texts_in
from hellfire_print.reading.yaml.file import read_yaml
from hellfire_print.systems.character import Character


@dataclass(frozen=True)
class CharacterFile:
    """Read only when something in it is needed, since one sheet may be all that is asked for."""

    path: Path
    problems: Problems

    @property
    def id(self) -> str:
        return normalize("NFC", self.path.stem)

    @cached_property
    def tree(self) -> Fields | None:
        return read_yaml(self.path, self.problems)

    def value(self, key: str) -> Text | None:
        """As typed, even if the rest of the file has errors."""
        known, pairs = Character.known_keys(), self.tree.items() if self.tree else ()
        value = next((value for name, value in pairs if known.get(fold(name)) == key), None)
        return value if isinstance(value, Text) else None

    def fact(self, key: str) -> str:
        return " ".join(normalize("NFC", self.value(key) or "").split())


class Cast:
    def __init__(
        self, files: list[CharacterFile], casting: Mapping[str, Casting], problems: Problems
    ) -> None:
        self._files = files
        self._problems = problems
        self._by_id = {fold(file.id): file for file in files} | {file.id: file for file in files}
        self._casting: dict[Path, Casting] = {}
        for key, entry in casting.items():
            file = self._with_id(key) or self._by_own_name.get(fold(key))
            if file is None:
                guess = nearest(key, (each.id for each in files))
                advice = f"did you mean {guess}?" if guess else "an id is a file's name, less .yaml"
                problems.warn(entry.position(), f"no character has the id {quoted(key)}; {advice}")
            elif self._casting.setdefault(file.path, entry) is not entry:
                problems.error(entry.position(), f"{file.id} is cast twice; keep one of them")

    def recast(self, file: CharacterFile, character: Character) -> Character:
        entry = self._casting.get(file.path)
        return character.model_copy(update={k: v for k, v in entry if v}) if entry else character

    def relationships(self, file: CharacterFile, character: Character) -> Iterator[Relationship]:
        for key, text in character.relationships.items():
            if other := self._with_id(key) or self._by_any_name.get(fold(key)):
                name, pronouns = (self._fact(other, fact) for fact in ("name", "pronouns"))
                yield Relationship(name or key, pronouns, text)
                continue
            if guess := nearest(key, (each.id for each in self._files if each is not file), 0.8):
                self._problems.warn(
                    _position_of_relationship(file, key, character),
                    f"{quoted(key)} is nobody in the cast, and is printed as typed; "
                    f"did you mean {guess}?",
                )
            yield Relationship(key, "", text)

    def report_clashes(self, asked: list[CharacterFile], *, names: bool) -> None:
        """Some file systems take ids that differ only in case for one file."""
        wanted = {file.path for file in asked}
        first: dict[tuple[str, str], CharacterFile] = {}
        for file in self._files:
            at = Position(str(file.path))
            other = first.setdefault(("id", file.id.casefold()), file)
            if other is not file and wanted & {file.path, other.path}:
                message = (
                    f"{other.path} also has the id {quoted(other.id)}; rename one of the files"
                )
                self._problems.error(at, message)
            elif file.id.casefold() == BLANK_ID and file.path in wanted:
                self._problems.error(at, "the blank sheet has this id; rename the file")
            if names and (name := self._fact(file, "name")):
                other = first.setdefault(("name", fold(name)), file)
                if other is not file:
                    self._problems.warn(
                        position_of(file.value("name"), at),
                        f"{other.path} is also named {quoted(name)}; rename one of them",
                    )

    def _with_id(self, key: str) -> CharacterFile | None:
        return self._by_id.get(key) or self._by_id.get(fold(key))

    def _fact(self, file: CharacterFile, key: str) -> str:
        return getattr(self._casting.get(file.path), key, "") or file.fact(key)

    @cached_property
    def _by_own_name(self) -> dict[str, CharacterFile]:
        return {fold(file.fact("name")): file for file in self._files}

    @cached_property
    def _by_any_name(self) -> dict[str, CharacterFile]:
        return self._by_own_name | {fold(self._fact(file, "name")): file for file in self._files}


def _position_of_relationship(file: CharacterFile, key: str, character: Character) -> Position:
    start = character.position("relationships")
    assert file.tree
    mentions = (text.position for text in texts_in(file.tree) if text.startswith(key))
    return next((position for position in mentions if position.line >= start.line), start)
