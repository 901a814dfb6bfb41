"""What blocks are printed on."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from hellfire_print.blocks.body import Block
from hellfire_print.blocks.inline import Between

SMALLEST_TYPE = 7
Points: TypeAlias = Annotated[float, Between(SMALLEST_TYPE, 40)]


@dataclass
class Foot:
    """Stays at the bottom of the first page, however much comes before it."""

    content: tuple[Block, ...]


@dataclass
class Page:
    """Set in the largest type that takes no more pages than the smallest would."""

    content: tuple[Block | Foot, ...]
    title: str = ""
    smallest: Points = 9
    largest: Points = 10.5
    run_on: bool = False
    notes: str = ""
    valign: Literal["top", "middle"] = "top"


@dataclass
class Card:
    content: tuple[Block, ...]
    title: str = ""
    group: str = ""
    corner: str = ""


@dataclass(frozen=True, eq=False)
class Leaflet:
    """Pages that are numbered together. The same object is laid out only once."""

    pages: tuple[Page, ...]
    landscape: bool = False
    large_print: bool = False
    booklet: bool = False


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...]
    back_title: str
    copies: int = 1


@dataclass(frozen=True)
class Badges:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Part:
    """A stretch of a document that starts on a leaf of its own."""

    name: str
    owner: str
    """Printed on every page."""
    content: Leaflet | Deck | Badges
