"""A game's characters as a whole: who is who, who plays them, and who knows whom."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from hellfire_print.games.finding import BLANK_ID
from hellfire_print.games.game import Relationship
from hellfire_print.games.settings import Casting
from hellfire_print.games.sources import CharacterSource
from hellfire_print.problems import Position, Problems
from hellfire_print.reading.spelling import fold, nearest, quoted
from hellfire_print.reading.tree import position_of, texts_in
from hellfire_print.systems.character import Character


class Cast:
    """Finds a character by id or name, and applies `cast` to them."""

    def __init__(
        self, files: Sequence[CharacterSource], casting: Mapping[str, Casting], problems: Problems
    ) -> None:
        self._files = files
        self._problems = problems
        self._by_id = {fold(file.id): file for file in files} | {file.id: file for file in files}
        self._casting: dict[str, Casting] = {}
        for key, entry in casting.items():
            file = self._with_id(key) or self._by_own_name.get(fold(key))
            if file is None:
                guess = nearest(key, (each.id for each in files))
                advice = f"did you mean {guess}?" if guess else "an id is a file's name, less .yaml"
                problems.warn(entry.position(), f"no character has the id {quoted(key)}; {advice}")
            elif self._casting.setdefault(file.id, entry) is not entry:
                problems.error(entry.position(), f"{file.id} is cast twice; keep one of them")

    def recast(self, file: CharacterSource, character: Character) -> Character:
        entry = self._casting.get(file.id)
        return character.model_copy(update={k: v for k, v in entry if v}) if entry else character

    def relationships(self, file: CharacterSource, character: Character) -> Iterator[Relationship]:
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

    def report_clashes(self, *, names: bool) -> None:
        """Some file systems take ids that differ only in case for one file."""
        first: dict[tuple[str, str], CharacterSource] = {}
        for file in self._files:
            at = Position(str(file.path))
            other = first.setdefault(("id", file.id.casefold()), file)
            if other is not file and (file.is_asked or other.is_asked):
                message = (
                    f"{other.path} also has the id {quoted(other.id)}; rename one of the files"
                )
                self._problems.error(at, message)
            elif file.id.casefold() == BLANK_ID and file.is_asked:
                self._problems.error(at, "the blank sheet has this id; rename the file")
            if names and (name := self._fact(file, "name")):
                other = first.setdefault(("name", fold(name)), file)
                if other is not file:
                    self._problems.warn(
                        position_of(file.value("name"), at),
                        f"{other.path} is also named {quoted(name)}; rename one of them",
                    )

    def _with_id(self, key: str) -> CharacterSource | None:
        return self._by_id.get(key) or self._by_id.get(fold(key))

    def _fact(self, file: CharacterSource, key: str) -> str:
        return getattr(self._casting.get(file.id), key, "") or file.fact(key)

    @cached_property
    def _by_own_name(self) -> dict[str, CharacterSource]:
        return {fold(file.fact("name")): file for file in self._files}

    @cached_property
    def _by_any_name(self) -> dict[str, CharacterSource]:
        return self._by_own_name | {fold(self._fact(file, "name")): file for file in self._files}


def _position_of_relationship(file: CharacterSource, key: str, character: Character) -> Position:
    start = character.position("relationships")
    assert file.tree
    mentions = (text.position for text in texts_in(file.tree) if text.startswith(key))
    return next((position for position in mentions if position.line >= start.line), start)
