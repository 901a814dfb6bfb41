"""What stands on a page or a card, one block under another."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from hellfire_print.blocks.inline import PLAIN, Align, Between, Count, Emphasis, Ems, Words

Few: TypeAlias = Annotated[int, Between(1, 30)]


@dataclass
class Paragraph:
    content: Words
    style: Emphasis = PLAIN
    align: Align = "left"
    hang: bool = False
    keep: bool = False


@dataclass
class Title:
    """Display type, as large as fits in `lines` lines, up to `size`."""

    content: Words
    size: Annotated[float, Between(1, 10)] = 3
    lines: Few = 1
    style: Emphasis = PLAIN
    align: Align = "left"


@dataclass
class Section:
    content: tuple["Block", ...]
    title: str = ""
    note: str = ""
    keep: bool = False


@dataclass
class Topic:
    """A rule, written once, for a card, the handout or a screen panel."""

    content: tuple["Block", ...]
    title: str
    note: str = ""
    group: str = "House rules"
    order: Annotated[float, Between(0, 10_000)] = 10_000
    card: bool = True
    screen: str = ""


@dataclass
class Item:
    content: Words


@dataclass
class List:
    content: tuple[Item, ...]
    marker: Literal["bullet", "number", "box"] = "bullet"
    style: Emphasis = PLAIN


@dataclass
class Cell:
    content: Words = ()
    span: Few = 1
    style: Emphasis = PLAIN
    align: Align | None = None
    shade: bool = False


@dataclass
class Row:
    content: tuple[Cell, ...]
    kind: Literal["body", "head", "group"] = "body"
    style: Emphasis = PLAIN
    keep: bool = False


@dataclass
class Table:
    content: tuple[Row, ...]
    columns: Annotated[
        str, r"[lcr]\*?( +[lcr]\*?)*", "l, c or r for each column, as in 'l* c c'"
    ] = "l"
    highlight: Count = 0
    rules: Literal["rows", "grid", "none"] = "rows"
    row_height: Ems = 0


@dataclass
class Column:
    content: tuple["Block", ...]
    weight: Annotated[float, Between(0.1, 100)] = 1
    valign: Literal["top", "middle", "bottom"] = "top"


@dataclass
class Columns:
    """Side by side, or fewer to a row where a column of average weight would be under `least`."""

    content: tuple[Column, ...]
    least: Ems = 10


@dataclass
class Flow:
    """Newspaper columns of even depth."""

    content: tuple["Block", ...]
    columns: Few = 2
    least: Ems = 14


@dataclass
class Panel:
    content: tuple["Block", ...]
    shade: bool = True


@dataclass
class Box:
    label: str = ""
    text: str = ""
    marked: bool = False
    filled: bool = False


@dataclass
class Track:
    """Boxes that are large enough to mark during play."""

    content: tuple[Box, ...]
    size: Annotated[float, Between(1, 6)] = 2.4


@dataclass
class Tile:
    label: str
    value: str = ""
    note: str = ""


@dataclass
class Tiles:
    """Numbers to find at a glance."""

    content: tuple[Tile, ...]
    least: Ems = 4


@dataclass
class Step:
    content: tuple["Block", ...]
    label: str = ""
    ends: bool = False
    shade: bool = False


@dataclass
class Fork:
    content: tuple[Step, ...]


@dataclass
class Chart:
    """A flow chart that runs downwards."""

    content: tuple[Step | Fork, ...]


@dataclass
class Image:
    src: Path
    height: Annotated[float, Between(1, 60)] = 12
    portrait: bool = False
    align: Align = "center"


@dataclass
class Emblem:
    """The game's logo, or else the system's emblem."""

    height: Annotated[float, Between(1, 60)] = 4
    align: Align = "center"


@dataclass
class Divider:
    pass


@dataclass
class Lines:
    count: Few = 3


@dataclass
class Space:
    height: Ems = 1


Block: TypeAlias = (
    Paragraph
    | Title
    | Section
    | Topic
    | List
    | Table
    | Columns
    | Flow
    | Panel
    | Track
    | Tiles
    | Chart
    | Image
    | Emblem
    | Divider
    | Lines
    | Space
)
