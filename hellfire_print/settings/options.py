"""The print options, declared once. Each is a flag, and a key under `print:` in game.yaml."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, fields
from typing import Annotated, Any, NamedTuple, get_args

from hellfire_print.settings.sizes import CARDS, LARGE_PRINT_CARD, PAPERS, Size, card_size

LARGEST_BACK_OFFSET_MM = 10


class Option(NamedTuple):
    """How a print option is typed. With no choices, limits or reader, it is yes or no."""

    help: str
    choices: Collection[str] = ()
    limits: tuple[int, int] | None = None
    read: Callable[[str], Any] | None = None
    """Turns the typed text into the value, or raises ValueError with the remedy."""
    is_list: bool = False
    metavar: str | None = None
    key: str = ""
    """What users call it, if that is not the field's name."""
    opposite: str = ""
    """The flag that turns it off, if that is not `--no-` and its name."""


def _parse_back_offset(text: str) -> tuple[float, float]:
    """Read `X,Y` as millimetres right and up."""
    number = r"\s*([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+))\s*(?:mm)?\s*"
    match = re.fullmatch(f"{number},{number}", text.replace("−", "-"))
    if not match:
        raise ValueError(f"'{text}' is not an offset; write millimetres as X,Y, such as 1.5,-0.5")
    right, up = float(match[1]), float(match[2])
    if max(abs(right), abs(up)) > LARGEST_BACK_OFFSET_MM:
        raise ValueError(
            f"an offset is at most {LARGEST_BACK_OFFSET_MM} mm either way; "
            "read yours from `hellfire-print calibrate`"
        )
    return right, up


def _parse_card_size(text: str) -> str:
    """Check a card size, and give it in its usual spelling."""
    card_size(text)
    return "".join(text.lower().split())


@dataclass(frozen=True)
class PrintOptions:
    """The choices that a game is printed with. The flags and `print:` are both made from this."""

    paper: Annotated[str, Option("Paper size.", PAPERS)] = "letter"
    ink: Annotated[str, Option("mono is pure black and white.", ("color", "mono"))] = "color"
    large_print: Annotated[bool, Option("Type of 13 pt or more, and larger cards.")] = False
    booklet: Annotated[bool, Option("Sheets as pocket booklets of quarter-size pages.")] = False
    card_size: Annotated[
        str,
        Option(
            f"{', '.join(CARDS)}, or a width and height such as 63x88mm.",
            read=_parse_card_size,
            metavar="SIZE",
        ),
    ] = "poker"
    duplex: Annotated[
        str,
        Option(
            "The edge that the printer flips on. fold sets each back beside its front, "
            "manual puts fronts and backs in two files, and none prints no backs.",
            ("none", "long-edge", "short-edge", "fold", "manual"),
        ),
    ] = "long-edge"
    reverse_backs: Annotated[
        bool, Option("With --duplex manual, print the backs from the last to the first.")
    ] = False
    back_offset: Annotated[
        tuple[float, float],
        Option(
            "Move backs right and up, in millimetres, as read from `calibrate`.",
            read=_parse_back_offset,
            metavar="X,Y",
        ),
    ] = (0.0, 0.0)
    one_up: Annotated[bool, Option("One card a page, with bleed, for a print shop.")] = False
    card_stock: Annotated[
        bool, Option("Take the cards out of the packets, and fill sheets of all-cards.pdf.")
    ] = False
    place_cards: Annotated[
        bool, Option("Badges as place cards, which fold to stand on a table.")
    ] = False
    without: Annotated[
        tuple[str, ...],
        Option(
            "Leave the cover, the handout or the cards out of packets.",
            ("cover", "handout", "cards"),
            is_list=True,
            metavar="PART",
        ),
    ] = ()
    topic: Annotated[
        tuple[str, ...],
        Option("Only these rule cards, by name or number.", is_list=True, metavar="NAME"),
    ] = ()
    copies: Annotated[int, Option("Sets of rule cards.", limits=(1, 100), metavar="N")] = 1
    upright_screen: Annotated[
        bool, Option("Upright screen panels.", key="portrait", opposite="landscape")
    ] = False

    @property
    def card_dimensions(self) -> Size:
        """How large cards are cut. Large print enlarges the default size, and keeps any other."""
        is_enlarged = self.large_print and self.card_size == "poker"
        return LARGE_PRINT_CARD if is_enlarged else card_size(self.card_size)


class Declared(NamedTuple):
    """One field of PrintOptions, for making its flag and its key."""

    field: str
    kind: Any
    default: Any
    option: Option


def _declared() -> dict[str, Declared]:
    by_key = {}
    for each in fields(PrintOptions):
        kind, option = get_args(each.type)
        by_key[option.key or each.name] = Declared(each.name, kind, each.default, option)
    return by_key


OPTIONS = _declared()
"""By the key that users type."""
