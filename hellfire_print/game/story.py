"""A game's story, with every reference looked up, and worded for each reader."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar, cast

from hellfire_print.input.model import Model
from hellfire_print.input.prose.personal import Personal, Reader, Secret
from hellfire_print.input.values import Keyword, Prose, ShortLine
from hellfire_print.problems import Position
from hellfire_print.systems.equipment import Equipment

T = TypeVar("T")


class Party(NamedTuple):
    """One of the things that `for` can name."""

    kind: Literal["character", "group", "word"]
    """A word is `everyone`, `narrators` or one of a system's own, such as `werewolves`."""
    id: str


EVERYONE, NARRATORS = Party("word", "everyone"), Party("word", "narrators")


@dataclass(frozen=True, kw_only=True)
class Addressed:
    """Anything that only some may see. It is for `recipients`, or else it lies at `place`."""

    recipients: tuple[Party, ...] = ()
    place: str = ""
    round: str = ""
    """The round until which it is held back, if it is not given out before the game."""
    position: Position

    def reaches(self, parties: frozenset[Party]) -> bool:
        """Whether it is for someone who belongs to those parties. This is the one filter."""
        return not parties.isdisjoint(self.recipients)

    def starts_with(self, parties: frozenset[Party]) -> bool:
        """Whether it reaches them before the game, and so is in their packet."""
        return not self.round and self.reaches(parties)


@dataclass(frozen=True)
class HeldSection:
    """Some of a character's story, which their player gets only in that round."""

    round: str
    title: str
    text: str


class PaperKind(Keyword):
    """What a paper is, which decides how it looks and where it is printed."""

    BRIEFING = "briefing"
    LETTER = "letter"
    SIGN = "sign"
    SEALED = "sealed"


class LetterStyle(Keyword):
    """How a letter was put on paper, within the story."""

    HANDWRITTEN = "handwritten"
    TYPED = "typed"
    PRINTED = "printed"


class SealedStep(Model):
    """One part of a sealed note."""

    open_when: ShortLine
    """Shown on the outside, and on the holder's sheet."""
    text: Prose
    """Hidden until it is opened."""


@dataclass(frozen=True, kw_only=True)
class Paper(Addressed):
    """A briefing, a letter, a sign or a sealed note."""

    id: str
    kind: PaperKind
    title: str
    text: str
    """Empty for a sealed note, whose words are in its steps."""
    steps: tuple[SealedStep, ...]
    picture: Path | None
    style: LetterStyle
    narrator_notes: str

    @property
    def is_prop(self) -> bool:
        """Whether it exists in the story, and so may change hands."""
        return self.kind is not PaperKind.BRIEFING


@dataclass(frozen=True, kw_only=True)
class GameItem(Addressed):
    """An entry of `items`, or of a character's `equipment`."""

    id: str
    """Empty for an entry of `equipment`."""
    number: str
    equipment: Equipment
    picture: Path | None
    narrator_notes: str = ""


@dataclass(frozen=True, kw_only=True)
class HouseEntry(Addressed):
    """A row that the game adds to a table of the rules, such as a weapon or a flaw."""

    table: str
    name: str


@dataclass(frozen=True)
class Group:
    """Some characters. Each member's `parties` says whether they are among them."""

    id: str
    name: str
    """Empty if it has only an id. Its members are then not told of it."""
    position: Position
    is_new: bool = False
    """Whether only characters name it, and game.yaml does not."""

    @property
    def party(self) -> Party:
        """What `for` calls it."""
        return Party("group", self.id)


class EventTime(NamedTuple):
    """When an event happens."""

    minutes: int
    """Since the midnight before the game's first day, so 00:30 on that night is 1470."""
    is_elapsed: bool = False
    """If so, the minutes count from the start of play, as in `+0:30`."""


@dataclass(frozen=True)
class Event:
    """One entry of the timeline."""

    at: str
    text: str
    who: tuple[str, ...]
    """Their names."""
    narrator: str
    parties: tuple[Party, ...]
    """One for each name of `who`."""
    position: Position
    time: EventTime | None = None
    """None if `at` names no time, as in `After the vote`."""


@dataclass(frozen=True, kw_only=True)
class PlotPart(Addressed):
    """What some characters know of a plot."""

    text: str
    narrator_notes: str
    held_back: tuple[HeldSection, ...] = ()
    """What players get of the text only in a round."""
    opening: str = ""
    """The rest of the text, if any is held back."""


@dataclass(frozen=True, kw_only=True)
class Plot:
    """One event or thread. Players get their own parts, and nothing else of it."""

    id: str
    title: str
    when: str
    text: str
    narrator_notes: str
    parts: tuple[PlotPart, ...]


@dataclass(frozen=True)
class Story:
    """The plots and the timeline are in order of time, and all else as it was typed."""

    groups: tuple[Group, ...] = ()
    papers: tuple[Paper, ...] = ()
    items: tuple[GameItem, ...] = ()
    """Those of `items`. A character's own equipment is in `Member.items`."""
    places: tuple[Addressed, ...] = ()
    """Those of `locations`. One without recipients is known to everyone."""
    plots: tuple[Plot, ...] = ()
    timeline: tuple[Event, ...] = ()
    rounds: tuple[str, ...] = ()
    house_entries: tuple[HouseEntry, ...] = ()
    """The rules' tables show one only to its recipients and the narrators."""

    def parts_for(self, parties: frozenset[Party]) -> list[PlotPart]:
        """The parts of plots that someone of those parties starts with, in order of time."""
        parts = (it for plot in self.plots for it in plot.parts if it.reaches(parties))
        # Only players are among everyone, and a narrator reads all of an NPC from the start.
        if EVERYONE in parties:
            parts = (replace(it, text=it.opening) if it.held_back else it for it in parts)
        return [each for each in parts if each.text]

    def worded_for(self, reader: Reader) -> "Story":
        """The story with its texts as that reader gets them, less papers with no words for them."""
        own = version_for(self, reader)
        pairs = zip(self.papers, own.papers, strict=True)
        papers = (new for old, new in pairs if new.text or new.picture or not old.text)
        return replace(own, papers=tuple(papers))


def item_number(*key: str) -> str:
    """Six digits that follow from the key alone, so that no other item can change them.

    Two items may share a number, once in 900,000 pairs. Their names then tell them apart.
    """
    number = 100_000 + int.from_bytes(sha256("\n".join(key).encode()).digest()) % 900_000
    return f"{number // 1000}-{number % 1000:03}"


def version_for(value: T, reader: Reader) -> T:
    """The value with every text in it as that reader gets it, or itself if none depends on them.

    An entry of a list that has no words for them is left out.
    """
    return cast(T, _version(value, reader))


def secrets_in(value: object) -> Iterator[Secret]:
    """Each place at which a text in the value depends on its reader."""
    if isinstance(value, Personal):
        yield from value.secrets
    for _, part in _parts(value):
        yield from secrets_in(part)


@dataclass(frozen=True)
class _Pair:
    """An entry of a mapping, whose key may be a heading that follows the reader too."""

    key: Any
    value: Any


def _version(value: Any, reader: Reader) -> Any:
    if isinstance(value, Personal):
        return value.version(reader)
    if isinstance(value, str | int | Position | None):
        return value
    parts = dict(_parts(value))
    changed = {key: new for key, old in parts.items() if (new := _version(old, reader)) is not old}
    if not changed:
        return value
    if isinstance(value, Model):
        return value.model_copy(update=changed)
    if isinstance(value, tuple | dict):
        kept = (each for each in (parts | changed).values() if each != "")
        return tuple(kept) if isinstance(value, tuple) else _joined(kept)
    return replace(value, **changed)


def _joined(pairs: Iterable[_Pair]) -> dict[Any, Any]:
    """Two keys may read alike to one who knows a true name. The later keeps apart by a space."""
    joined: dict[Any, Any] = {}
    for pair in pairs:
        joined[f"{pair.key} " if pair.key in joined else pair.key] = pair.value
    return joined


def _parts(value: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(value, Model):
        return iter(value)
    if isinstance(value, dict):
        return enumerate(_Pair(*each) for each in value.items())
    if type(value) is tuple:
        return enumerate(value)
    names = [each.name for each in fields(value) if each.init] if is_dataclass(value) else []
    return ((name, getattr(value, name)) for name in names)
