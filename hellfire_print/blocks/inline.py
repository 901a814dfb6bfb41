"""What stands within a line of text, and which way it reads."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple, TypeAlias

from hellfire_print.blocks import Tag

RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
"""Finds anything that may run from right to left."""
_LANGUAGES = frozenset({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"})
_HEAD_START = 2
"""In words. It keeps `Player:` at the left of a name in Arabic."""


class Between(NamedTuple):
    """The range of a numeric attribute."""

    lowest: float
    highest: float


StyleWord: TypeAlias = Literal[
    "bold",
    "regular",
    "italic",
    "small",
    "big",
    "muted",
    "accent",
    "display",
    "serif",
    "number",
    "fixed",
]
Emphasis: TypeAlias = frozenset[StyleWord]
Align: TypeAlias = Literal["left", "center", "right"]
Count: TypeAlias = Annotated[int, Between(0, 200)]
Ems: TypeAlias = Annotated[float, Between(0, 60)]
"""A length in multiples of the body type's size, so that it grows with large print."""

PLAIN: Emphasis = frozenset()


class Text(NamedTuple):
    """A stretch of text in one style."""

    text: str
    style: Emphasis = PLAIN
    link: str = ""
    """The web address that it leads to."""


class Boxes(Tag, eq=True):
    """Drawn marks, of which the first `filled` are solid."""

    count: Count = 1
    filled: Count = 0
    shape: Literal["square", "dot", "diamond"] = "square"


class Blank(Tag, eq=True):
    """A line to write on."""

    width: Ems = 6


class LineBreak(Tag, tag="br", eq=True):
    """The end of a line, within a paragraph."""


_POINT = r"(?:[\s,]*-?(?:\d{1,4}(?:\.\d+)?|\.\d+)(?![\d.])){2}"
_PATH = rf"(?=\s*M)(?:\s*(?:[ML](?:{_POINT})+|C(?:(?:{_POINT}){{3}})+|Z))+\s*"


class Shape(Tag, eq=True):
    """A small drawing, such as a silhouette, filled in the colour of text in its `style`.

    `path` is SVG path data within a box that is 100 high and `across` wide.
    """

    path: Annotated[str, _PATH, "SVG path data with only the absolute commands M, L, C and Z"]
    alt: str = ""
    height: Annotated[float, Between(0.5, 20)] = 3
    across: Annotated[float, Between(1, 1000)] = 100
    style: Emphasis = PLAIN


class Lookup(Tag, eq=True):
    """On a web page, text that follows the controls. The filter `lookup` writes its `table`.

    While it has no value, the paragraph, row or readout that holds it is hidden.
    """

    table: str
    style: Emphasis = PLAIN


Inline: TypeAlias = Text | Boxes | Blank | LineBreak | Shape | Lookup
Words: TypeAlias = tuple[Inline, ...]


def words(text: str) -> Words:
    """Plain text as the content of a block."""
    return (Text(text),) if text else ()


def plain_text(content: Words) -> str:
    """The words alone, on one line."""
    return " ".join(
        "".join(each.text if isinstance(each, Text) else " " for each in content).split()
    )


def is_written_leftwards(language: str) -> bool:
    """Whether the language of that tag is written from right to left."""
    return re.split("[-_]", language.lower())[0] in _LANGUAGES


def reads_leftwards(content: Iterable[object], language: str) -> bool:
    """Whether the words, or the blocks, are to be set from the right.

    Unicode's own rule asks only the first letter, and so goes wrong whenever a sentence opens with
    a foreign name. Here the game's language decides a mixed text, or else most of its words do.
    """
    text = " ".join(_texts(content, []))
    if text.isascii() or not RIGHT_TO_LEFT.search(text):
        return False
    votes = [vote for word in text.split() if (vote := _vote(word))]
    if is_written_leftwards(language):
        # An instruction that nobody has translated is English, despite a name in it.
        return votes[:1] != [-1] or sum(map(str.islower, text.split())) <= votes.count(1)
    return bool(votes) and sum(votes) >= (0 if votes[0] > 0 else _HEAD_START + 1)


def _vote(word: str) -> int:
    """1 for a word that reads leftwards, -1 for one that reads rightwards, 0 for a number."""
    kinds = map(unicodedata.bidirectional, word)
    return next((-1 if kind == "L" else 1 for kind in kinds if kind in ("L", "R", "AL")), 0)


def _texts(content: Iterable[object], found: list[str]) -> list[str]:
    for each in content:
        if isinstance(each, Text):
            found.append(each.text)
        else:
            _texts(getattr(each, "content", ()), found)
            _texts(getattr(each, "blocks", ()), found)
    return found
