"""The parts that prose is made of, and the text that carries them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent
from typing import NamedTuple, TypeAlias

from hellfire_print.wording import Numerals, numeral

BULLET = "-"
DEEPEST_LIST = 8


class Span(NamedTuple):
    """Words in one style. A line feed in them is a line break."""

    text: str
    bold: bool = False
    italic: bool = False
    fixed: bool = False
    """Whether it is in fixed-width type."""
    link: str = ""
    """The web address that it leads to."""


@dataclass(frozen=True)
class Paragraph:
    """Running text."""

    spans: tuple[Span, ...]


@dataclass(frozen=True)
class Heading:
    """A subheading. Level 1 is the largest."""

    spans: tuple[Span, ...]
    level: int = 1


@dataclass(frozen=True)
class Quote:
    """An indented passage."""

    passages: tuple["Passage", ...]


@dataclass(frozen=True)
class Listing:
    """A list, each entry of which may hold further lists."""

    entries: tuple[tuple["Passage", ...], ...]
    start: int | None = None
    """The number of its first entry, or None for bullets."""
    ticks: tuple[bool, ...] = ()
    """If each entry has a box to tick, whether that is ticked already."""
    numerals: Numerals = "1"

    def markers(self) -> list[str]:
        """What stands before each entry in plain text."""
        if self.ticks:
            return ["[x]" if is_ticked else "[ ]" for is_ticked in self.ticks]
        if self.start is None:
            return [BULLET] * len(self.entries)
        return [f"{numeral(self.start + at, self.numerals)}." for at in range(len(self.entries))]


@dataclass(frozen=True)
class SceneBreak:
    """A pause between two passages, typed as a line of three stars or dashes."""


Cells: TypeAlias = tuple[tuple[Span, ...], ...]


@dataclass(frozen=True)
class Table:
    """Rows that all have as many cells."""

    head: Cells
    """Empty if the columns have no headings."""
    rows: tuple[Cells, ...]
    aligns: str
    """An l, c or r for each column."""


@dataclass(frozen=True)
class Figure:
    """A picture, and the words under it."""

    source: Path | bytes
    """Its file, or the content of one that the text itself held."""
    caption: tuple[Span, ...] = ()
    width: int = 0
    """What the author asked for, in 96ths of an inch."""
    fills_page: bool = False


@dataclass(frozen=True)
class Verbatim:
    """Lines in fixed-width type, which keep their spacing."""

    text: str


Passage: TypeAlias = Paragraph | Heading | Quote | Listing | SceneBreak | Table | Figure | Verbatim


class RichText(str):
    """Prose with its tree. As a string it is the same words, without emphasis."""

    passages: tuple[Passage, ...]

    def __repr__(self) -> str:
        return f"RichText({self.passages!r})"


def rich_text(passages: Iterable[Passage]) -> RichText:
    """Make the text that carries these passages."""
    tree = tuple(passages)
    text = RichText(_plain(tree))
    text.passages = tree
    return text


def passages_of(text: str) -> tuple[Passage, ...]:
    """The tree of any text. In plain text, blank lines part paragraphs and other lines join."""
    if isinstance(text, RichText):
        return text.passages
    parts = re.split(r"\n\s*\n|\n(?=\s*(?:[-*•]|\d{1,2}[.)]) )", text)
    spans = (Span(part.replace("\n", " ")) for part in parts if part)
    return tuple(Paragraph((span,)) for span in spans)


def as_bullets(texts: Iterable[str]) -> Iterator[Passage]:
    """Set texts as one bulleted list. One that opens with a heading or a list stands outside it."""
    entries: list[tuple[Passage, ...]] = []
    for passages in filter(None, map(passages_of, texts)):
        if isinstance(passages[0], Paragraph):
            entries.append(passages)
            continue
        if entries:
            yield Listing(tuple(entries))
        entries = []
        yield from passages
    if entries:
        yield Listing(tuple(entries))


def all_passages(passages: Iterable[Passage]) -> Iterator[Passage]:
    """Each of them, and each that stands within one."""
    for passage in passages:
        yield passage
        if isinstance(passage, Quote):
            yield from all_passages(passage.passages)
        elif isinstance(passage, Listing):
            yield from all_passages(each for entry in passage.entries for each in entry)


def words_of(spans: Iterable[Span]) -> str:
    """The words without their styles."""
    return "".join(span.text for span in spans)


def _plain(passages: Sequence[Passage]) -> str:
    parts = (("\n" if isinstance(each, Listing) else "\n\n") + _words(each) for each in passages)
    return "".join(parts).lstrip("\n")


def _words(passage: Passage) -> str:
    match passage:
        case Paragraph(spans) | Heading(spans):
            return words_of(spans)
        case Table(head, rows):
            return "\n".join(" · ".join(map(words_of, row)) for row in (head, *rows) if row)
        case Figure(_, caption):
            # A text that is only a picture must not count as empty.
            return words_of(caption) or "(A picture.)"
        case Verbatim(text):
            return text
        case Quote(passages):
            return _plain(passages)
        case Listing(entries):
            return "\n".join(
                f"{marker} {indent(_plain(entry), ' ' * (len(marker) + 1)).lstrip(' ')}"
                for marker, entry in zip(passage.markers(), entries, strict=True)
            )
    return "* * *"
