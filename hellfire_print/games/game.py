"""A game, read and checked, ready to be shown or printed."""

from dataclasses import dataclass
from pathlib import Path

from hellfire_print.problems import Position
from hellfire_print.reading.model import Model
from hellfire_print.settings.look import Look
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems.character import Character
from hellfire_print.systems.system import AnySystem


@dataclass(frozen=True)
class Relationship:
    """The other party as the cast names them, or as typed if they are not in the cast."""

    name: str
    pronouns: str
    text: str


@dataclass(frozen=True)
class Member:
    id: str
    path: Path
    character: Character
    """With the casting applied."""
    portrait: Path | None
    relationships: tuple[Relationship, ...]


@dataclass(frozen=True)
class Game:
    title: str
    folder: Path | None
    """Holds game.yaml or the characters. None for a system printed without any files."""
    system: AnySystem
    rules: Model
    look: Look
    options: PrintOptions
    """The defaults, with `print:` applied."""
    topics_position: Position
    """Where `options.topic` was typed. Only the templates can tell whether those exist."""
    output: Path
    """Where sheets/ and packets/ go, from the output folder."""
    shared_output: Path
    """Where the other files go. It differs from `output` for a second system in one folder."""
    members: tuple[Member, ...] = ()
    """The characters that were asked for, in order of id."""
    is_whole_cast: bool = True
    ids: frozenset[str] = frozenset()
    """Of every character file in the game, asked for or not, of any system."""

    @property
    def players(self) -> tuple[Member, ...]:
        """The members who get a packet."""
        return tuple(each for each in self.members if not each.character.is_npc)

    @property
    def npcs(self) -> tuple[Member, ...]:
        """The members whom a narrator plays."""
        return tuple(each for each in self.members if each.character.is_npc)

    @property
    def own_templates(self) -> list[Path]:
        return sorted(self.folder.glob("templates/**/*.xml")) if self.folder else []
