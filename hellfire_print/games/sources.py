"""The first phase of loading: a game's files are read, and nothing in them is looked up yet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from unicodedata import normalize

from hellfire_print.games.finding import GameFolder
from hellfire_print.games.setup import Setup, read_game_file, set_up, system_named_in
from hellfire_print.problems import Problems
from hellfire_print.reading.spelling import fold
from hellfire_print.reading.tree import Fields, Text
from hellfire_print.reading.yaml.file import read_yaml
from hellfire_print.systems import DEFAULT_SYSTEM
from hellfire_print.systems.character import Character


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

    @cached_property
    def tree(self) -> Fields | None:
        """Parsed on first use, since one sheet may be all that is asked for."""
        return self.read()

    def value(self, key: str) -> Text | None:
        """The text under a key, even if the rest of the file has errors."""
        known, pairs = Character.known_keys(), self.tree.items() if self.tree else ()
        value = next((value for name, value in pairs if known.get(fold(name)) == key), None)
        return value if isinstance(value, Text) else None

    def fact(self, key: str) -> str:
        """The text under a key on one line, or the empty text."""
        return " ".join(normalize("NFC", self.value(key) or "").split())


@dataclass(frozen=True)
class Sources:
    """All that one game's files say."""

    setup: Setup
    characters: tuple[CharacterSource, ...]
    """Every one, asked for or not, in order of id."""
    default_system: str
    """The system of a character that names none."""

    @property
    def asked(self) -> list[CharacterSource]:
        """The characters that the command names."""
        return [each for each in self.characters if each.is_asked]


def read_sources(found: GameFolder, system: str | None, problems: Problems) -> Sources | None:
    """Read a game's files. It gives None if game.yaml names a system that does not exist."""
    tree = read_game_file(found.game_file, problems)
    named = system_named_in(tree, problems)
    default = named or system or DEFAULT_SYSTEM
    characters = _character_files(found, problems)
    setup = set_up(found, tree, named or _usual_system(characters, default), problems)
    if named is None:
        return None
    characters.sort(key=lambda each: (each.id.casefold(), each.path))
    return Sources(setup, tuple(characters), default)


def _character_files(found: GameFolder, problems: Problems) -> list[CharacterSource]:
    asked, sources = set(found.asked), []
    for path, folder in found.files.items():
        own = problems if path in asked else Problems()
        read = partial(read_yaml, path, own)
        sources.append(
            CharacterSource(normalize("NFC", path.stem), path, folder, path in asked, own, read)
        )
    return sources


def _usual_system(characters: Sequence[CharacterSource], default: str) -> str:
    """Where game.yaml names none: the default, unless every character names another."""
    others = set()
    for each in sorted(characters, key=lambda each: not each.is_asked):
        system = system_named_in(each.tree, Problems()) if each.tree else None
        if system in ("", default):
            return default
        others.add(system)
    return min(filter(None, others), default=default)
