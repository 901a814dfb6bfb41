"""The data for pages about a printing: the checklist, a reprint and the calibration leaf."""

from typing import Literal, NotRequired, TypedDict

from hellfire_print.documents.views.viewpoint import Viewpoint


class PacketPart(TypedDict):
    """What starts a leaf of a packet. `cards` and `letters` are the titles of its cut-outs."""

    name: str
    sides: int
    leaves: int
    cards: list[str]
    letters: list[str]


class CardPlace(TypedDict):
    """Where a card is in all-cards.pdf."""

    sheet: int
    card: int


class CutOutPages(TypedDict):
    """The pages that a thing to cut out is on. A player's cards on card stock have the rest too."""

    label: str
    first: int
    last: int
    cards: NotRequired[list[str]]
    start: NotRequired[CardPlace]
    end: NotRequired[CardPlace]


class Envelope(TypedDict):
    """One player's packet, and its pages in all-packets.pdf."""

    id: str
    name: str
    alias: str
    player: str
    contents: list[PacketPart]
    card_stock: CutOutPages | None
    first_page: int
    last_page: int


class Collated(TypedDict):
    """What is added to the checklist's data."""

    envelopes: list[Envelope]
    pages: dict[str, CutOutPages]
    printing_code: str
    is_manual_duplex: bool
    has_private_outsides: Literal[False]
    """It is a documented key, so templates may read it."""


class Numbered(TypedDict):
    """A leaf or a cut-out, by its place in its pile."""

    number: int
    label: str


class OwnCards(TypedDict):
    """The cards that one player should end up with."""

    name: str
    cards: list[str]


class Holder(TypedDict):
    """Who gets a slip."""

    name: str
    player: str


class Change(TypedDict, total=False):
    """What differs in an envelope or a file of cut-outs, or the slips. Each kind has some keys."""

    kind: Literal["envelope", "new envelope", "cut-outs", "slips"]
    name: str
    take_out: list[Numbered]
    put_in: list[Numbered]
    leaves: int
    first_page: int
    last_page: int
    id: str
    player: str
    is_whole: bool
    cards: list[str]
    headings: dict[str, str]
    decks: list[OwnCards]
    holders: list[Holder]


class ChangedFile(TypedDict):
    """A file that is printed whole, and its pages to replace, as a print dialog takes them."""

    path: str
    is_whole: bool
    take_out: str
    put_in: str


class Move(TypedDict):
    """A thing that now starts elsewhere."""

    label: str
    name: str
    old_place: str
    place: str


class Reprint(TypedDict):
    """What reprint.xml is given."""

    earlier_code: str
    printing_code: str
    gone: list[str]
    names: dict[str, str]
    """For each of `gone`, the name on their envelope, or their id if the game has lost them."""
    changes: list[Change]
    files: list[ChangedFile]
    moves: list[Move]
    is_manual_duplex: bool
    is_record_partial: bool


class CalibrationView(TypedDict):
    """How the calibration leaf was printed."""

    flip: Literal["long", "short"]
    offset: str
    is_manual: bool


class ManualDuplex(TypedDict):
    """What manual-duplex.xml is given."""

    reverse_backs: bool


def calibration_view(viewpoint: Viewpoint) -> CalibrationView:
    """For the calibration leaf, which says how it was printed."""
    right, up = viewpoint.options.back_offset
    duplex = viewpoint.options.duplex
    return {
        "flip": "short" if duplex == "short-edge" else "long",
        "offset": f"{right:g},{up:g}",
        "is_manual": duplex == "manual",
    }


def manual_duplex_view(viewpoint: Viewpoint) -> ManualDuplex | None:
    """For the leaf that tests how a stack goes back into a printer that prints one side."""
    options = viewpoint.options
    return {"reverse_backs": options.reverse_backs} if options.duplex == "manual" else None
