"""Diagrams that are drawn from their data: a map of relationships, and a shaded grid."""

from typing import Annotated, Literal

from hellfire_print.blocks import Block, Tag
from hellfire_print.blocks.inline import Between, Words


class Node(Tag):
    """A point on a map, and its label, whose first line names it."""

    content: Words
    id: str = ""


class Cluster(Tag):
    """Nodes that sit side by side. With a title, they share a panel."""

    content: tuple[Node, ...]
    title: str = ""


class Link(Tag):
    """A line between two nodes, by their ids: a dashed arrow, or if it is mutual a solid line."""

    source: str
    target: str
    mutual: bool = False


class Map(Block):
    """Nodes in order round a ring, with the links between them inside it."""

    content: tuple[Cluster | Link, ...]


class Score(Tag):
    """A square of a grid. It is shaded by its percentage, and empty without one."""

    percent: Annotated[int, Between(0, 100)] | None = None
    label: str = ""
    """Stands beside it, in a grid that has no keys."""


class Square(Tag):
    """A small square of a grid, which holds a sign or a figure."""

    sign: Literal["none", "full", "open"] = "none"
    text: str = ""
    marked: bool = False
    """Shades it, and sets its text in bold."""


class Series(Tag):
    """A row of a grid."""

    content: tuple[Score | Square, ...]
    label: str = ""


class Key(Tag):
    """The name of a column of a grid."""

    label: str
    apart: bool = False


class Grid(Block):
    """Percentages in squares that are darker the higher they are, or signs in small ones."""

    content: tuple[Key | Series, ...]
