"""What stands on a page or a card, one block under another."""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from hellfire_print.blocks import Block, Tag
from hellfire_print.blocks.inline import PLAIN, Align, Between, Count, Emphasis, Ems, Words
from hellfire_print.wording import Numerals

Few: TypeAlias = Annotated[int, Between(1, 30)]


class Paragraph(Block, tag="p"):
    """A paragraph. `hang` indents all lines but the first; `keep` holds it to what follows."""

    content: Words
    style: Emphasis = PLAIN
    align: Align = "left"
    hang: bool = False
    keep: bool = False


class Title(Block):
    """Display type, as large as fits in `lines` lines, up to `size`."""

    content: Words
    size: Annotated[float, Between(1, 10)] = 3
    lines: Few = 1
    style: Emphasis = PLAIN
    align: Align = "left"


class Section(Block):
    """Blocks under a heading, which is repeated where they go on. Sections may nest."""

    content: tuple[Block, ...]
    title: str = ""
    note: str = ""
    keep: bool = False
    bookmark: bool = False


class Back(Tag):
    """What a card has on its other side. An `optional` one is printed only on a free side."""

    content: tuple[Block, ...]
    title: str = ""
    corner: str = ""
    optional: bool = False


class Topic(Block):
    """A rule, written once, for a card, the handout or a screen panel."""

    content: tuple[Block | Back, ...]
    title: str
    note: str = ""
    group: str = "House rules"
    order: Annotated[float, Between(0, 10_000)] = 10_000
    card: bool = True
    joins: str = ""
    behind: str = ""
    also: str = ""
    explains: str = ""
    screen: str = ""
    handout: bool = False


class ListItem(Tag, tag="item"):
    """One entry of a list: its words, and then any blocks that stand under them."""

    content: Words
    blocks: tuple[Block, ...] = ()
    ticked: bool = False


class List(Block):
    """Items, each with a bullet, a number or a box to tick."""

    content: tuple[ListItem, ...]
    marker: Literal["bullet", "number", "box"] = "bullet"
    style: Emphasis = PLAIN
    start: Annotated[int, Between(0, 999_999_999)] = 1
    numerals: Numerals = "1"


class Cell(Tag):
    """Text in a table."""

    content: Words = ()
    span: Few = 1
    style: Emphasis = PLAIN
    align: Align | None = None
    shade: bool = False


class Row(Tag):
    """One row of a table. Heads and groups are repeated where the table goes on."""

    content: tuple[Cell, ...]
    kind: Literal["body", "head", "group"] = "body"
    style: Emphasis = PLAIN
    keep: bool = False


class Table(Block):
    """Rows of cells. With `row_headers`, the first cell of each row says what the row is about."""

    content: tuple[Row, ...]
    columns: Annotated[
        str, r"[lcr][*=]?( +[lcr][*=]?)*", "l, c or r for each column, as in 'l* c= c='"
    ] = "l"
    highlight: Count = 0
    rules: Literal["rows", "columns", "grid", "none"] = "rows"
    row_height: Ems = 0
    row_headers: bool = False


class Column(Tag):
    """One of several columns that stand side by side."""

    content: tuple[Block, ...]
    weight: Annotated[float, Between(0.1, 100)] = 1
    width: Ems = 0
    valign: Literal["top", "middle", "bottom"] = "top"


class Columns(Block):
    """Side by side, or fewer to a row where a column of average weight would be under `least`."""

    content: tuple[Column, ...]
    least: Ems = 10


class Flow(Block):
    """Newspaper columns of even depth."""

    content: tuple[Block, ...]
    columns: Few = 2
    least: Ems = 14


class Panel(Block):
    """Blocks that are set apart on a tint or in an outline."""

    content: tuple[Block, ...]
    shade: bool = True


class Box(Tag):
    """One box of a track."""

    label: str = ""
    text: str = ""
    marked: bool = False
    filled: bool = False


class Track(Block):
    """Boxes that are large enough to mark during play."""

    content: tuple[Box, ...]
    size: Annotated[float, Between(1, 6)] = 2.4


class Tile(Tag):
    """One large number and its name."""

    label: str
    value: str = ""
    note: str = ""


class Tiles(Block):
    """Numbers to find at a glance."""

    content: tuple[Tile, ...]
    least: Ems = 4


class Step(Tag):
    """One box of a flow chart."""

    content: tuple[Block, ...]
    label: str = ""
    ends: bool = False
    shade: bool = False


class Fork(Tag):
    """Steps of a flow chart that stand side by side."""

    content: tuple[Step, ...]


class Chart(Block):
    """A flow chart that runs downwards."""

    content: tuple[Step | Fork, ...]


class Image(Block):
    """A picture. `alt` describes it for someone who cannot see it."""

    src: Path
    height: Annotated[float, Between(1, 60)] = 12
    portrait: bool = False
    align: Align = "center"
    alt: str = ""


class Emblem(Block):
    """The game's logo, or else the system's emblem."""

    height: Annotated[float, Between(1, 60)] = 4
    align: Align = "center"


class Divider(Block):
    """An ornamental rule."""


class WritingLines(Block, tag="lines"):
    """Lines to write on."""

    count: Few = 3


class Space(Block):
    """Empty space."""

    height: Ems = 1


class Article(Block):
    """Long text, set like a book: in the serif font, in up to `columns` of a readable width."""

    content: tuple[Block, ...]
    columns: Annotated[int, Between(1, 4)] = 2
    least: Annotated[float, Between(10, 40)] = 19


class Heading(Block):
    """A subheading within text. Level 1 is the first below the section that holds it."""

    content: Words
    level: Annotated[int, Between(1, 6)] = 1
    bookmark: bool = False


class Quote(Block):
    """A quoted passage, set apart from the text around it."""

    content: tuple[Block, ...]


class Figure(Block):
    """A picture over its caption, as large as its pixels allow, or `width` 96ths of an inch.

    One that is `full` takes all the room that a page has, turned if that helps.
    """

    content: Words
    src: Path | bytes
    width: Annotated[int, Between(0, 9999)] = 0
    full: bool = False


class Verbatim(Block, tag="pre"):
    """Lines in fixed-width type. Each no-break space keeps its place."""

    content: Words
