"""What stands within a line of text."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, TypeAlias


class Between(NamedTuple):
    """The range of a numeric attribute."""

    lowest: float
    highest: float


StyleWord: TypeAlias = Literal[
    "bold", "regular", "italic", "small", "big", "muted", "accent", "display"
]
Emphasis: TypeAlias = frozenset[StyleWord]
Align: TypeAlias = Literal["left", "center", "right"]
Count: TypeAlias = Annotated[int, Between(0, 200)]
Ems: TypeAlias = Annotated[float, Between(0, 60)]
"""A length in multiples of the body type's size, so that it grows with large print."""

PLAIN: Emphasis = frozenset()


class Run(NamedTuple):
    text: str
    style: Emphasis = PLAIN


@dataclass(frozen=True)
class Boxes:
    count: Count = 1
    filled: Count = 0
    shape: Literal["square", "dot", "diamond"] = "square"


@dataclass(frozen=True)
class Blank:
    """A line to write on."""

    width: Ems = 6


@dataclass(frozen=True)
class LineBreak:
    pass


Inline: TypeAlias = Run | Boxes | Blank | LineBreak
Words: TypeAlias = tuple[Inline, ...]


def words(text: str) -> Words:
    return (Run(text),) if text else ()
