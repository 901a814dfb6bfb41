"""Papers that exist in the story. Each is printed on one side."""

from pathlib import Path
from typing import Literal, TypeAlias

from hellfire_print.blocks.tags import Block, Label, Tag

Lettering: TypeAlias = Literal["handwritten", "typed", "printed"]


class Letter(Tag):
    """A document of the story. It has a `number` if it is an item that a narrator can look up."""

    content: tuple[Block, ...]
    title: str = ""
    style: Lettering = "handwritten"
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
