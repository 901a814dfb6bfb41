"""What blocks are printed or shown on: pages, cards, props and the console."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from hellfire_print.blocks import Block, Label, Tag
from hellfire_print.blocks.body import Back
from hellfire_print.blocks.inline import Between

SMALLEST_TYPE = 7
LARGE_PRINT = 13
"""The least size of body type in large print."""
Points: TypeAlias = Annotated[float, Between(SMALLEST_TYPE, 40)]


class Foot(Tag):
    """Blocks that stay at the bottom of the first page, however much comes before them."""

    content: tuple[Block, ...]


class Contents(Tag):
    """Lists the bookmarked sections that stand directly on pages, with their page numbers."""

    title: str = ""


class Page(Tag):
    """A new page, set in the largest type that takes no more pages than the smallest would."""

    content: tuple[Block | Foot | Contents, ...]
    title: str = ""
    smallest: Points = 9
    largest: Points = 10.5
    spacing: Annotated[float, Between(0, 1)] = 1
    fit: bool = True
    run_on: bool = False
    joins: bool = False
    notes: str = ""
    valign: Literal["top", "middle"] = "top"


class Card(Tag):
    """One card, or as many as its text needs."""

    content: tuple[Block | Back, ...]
    title: str = ""
    group: str = ""
    corner: str = ""
    label: Label = ""


class ItemCard(Card, tag="item-card"):
    """The card of a thing. `src` is a picture of it, and `icon` names a drawing in its place."""

    src: Path | None = None
    icon: str = ""


class Money(ItemCard):
    """An item that is money, worth `value`."""

    value: str = ""


LetterStyle: TypeAlias = Literal["handwritten", "typed", "printed"]


class Letter(Tag):
    """A document of the story. It has a `number` if it is an item that a narrator can look up."""

    content: tuple[Block, ...]
    title: str = ""
    style: LetterStyle = "handwritten"
    src: Path | None = None
    number: str = ""
    label: Label = ""


class Sign(Tag):
    """A poster, in type that can be read from two metres."""

    content: tuple[Block, ...]
    title: str = ""
    src: Path | None = None
    label: Label = ""


class Sealed(Tag):
    """A note that is folded so that only `holder`, `condition` and `step` show.

    One that is not `masked` has no pattern to hide it from a lamp, and so has twice the room.
    Notes that have the same word for `alike` take one size, so that none stands out.
    """

    content: tuple[Block, ...]
    holder: str
    condition: str
    step: str = ""
    large_print: bool = False
    masked: bool = True
    alike: str = ""
    label: Label = ""


Prop: TypeAlias = Letter | Sign | Sealed


@dataclass(frozen=True, eq=False)
class Leaflet:
    """Pages that are numbered together. The same object is laid out only once."""

    pages: tuple[Page, ...]
    landscape: bool = False
    large_print: bool = False
    booklet: bool = False
    ends_on_back: bool = False
    """Whether its last page must be the back of a leaf, as a back cover must."""
    comes_out: bool = False
    """Whether its leaves are taken out of the pile, so that nothing to read may start on them."""


@dataclass(frozen=True)
class Deck:
    """Cards to cut out. `back_title` is printed on backs that have nothing else."""

    cards: tuple[Card, ...]
    back_title: str
    copies: int = 1
    public_backs: tuple[Card, ...] | None = None
    """For a deck whose backs others may see: what they show, by turns, whatever the fronts are."""


@dataclass(frozen=True)
class Badges:
    """Cards of one side, in the size of a badge holder."""

    cards: tuple[Card, ...]
    are_standing: bool = False
    """Whether each is printed twice, back to back, to fold into a place card."""


@dataclass(frozen=True)
class Labels:
    """Cards of one side, for a sheet of sticky labels."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Props:
    """Letters, signs and sealed notes, and the fronts of cards. Small ones share leaves."""

    content: tuple[Prop | Card, ...]
    in_order: bool = False
    """Whether each must follow the one before it, even if that leaves a gap."""
    chosen_from: tuple[Prop | Card, ...] = ()
    """All of their file, if they are only some of it. A note's size may depend on the others."""


@dataclass(frozen=True)
class Calibration:
    """The leaf that measures a printer. Its rulers are drawn under two pages of instructions."""

    instructions: Leaflet

    @property
    def pages(self) -> tuple[Page, ...]:
        """The pages that its template wrote."""
        return self.instructions.pages


@dataclass(frozen=True)
class WebBlocks:
    """Pages, cards or anything else, to be shown one under another on a web page."""

    content: tuple[Tag, ...]
    folded_as: str = ""
    """What the reader taps to unfold them, if they start folded away."""
    kind: Literal["story", "numbers", "rules"] = "story"
    """Rules get contents and a search. Outside a story, a term leads to the rule for it."""


@dataclass(frozen=True)
class Entry:
    """Something that a search can find, such as a character, an item or a rule."""

    kind: str
    title: str
    content: tuple[Block | Back, ...]
    number: str = ""
    topic: str = ""
    """The name by which a prompt refers to a rule."""


@dataclass(frozen=True)
class Console:
    """What can be looked up, and the plain data from which the scripts draw all else."""

    content: tuple[Entry, ...]
    data: dict[str, Any]


Composed: TypeAlias = Leaflet | Deck | Badges | Labels | Calibration | Props | WebBlocks | Console
"""What a template and its data come to."""


@dataclass(frozen=True)
class Part:
    """A stretch of a document whose pages are numbered together. It starts a leaf of its own."""

    name: str
    owner: str
    """Printed on every page, unless it is empty."""
    content: Composed
    starts_on_back: bool = False
    """Whether it may start on the back of the part before it, if that is free."""
    one_sided: bool = False
    """Whether nothing may be printed on its backs."""
    on_card: bool = False
    """Whether its pages go on card stock. Cards and badges always do."""
    own_options: tuple[tuple[str, object], ...] = ()
    """The print options in which it differs from its file, as one player's cards may."""
