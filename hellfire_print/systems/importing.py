"""What a system adds to the readers of spreadsheets, documents and other programs' files."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from hellfire_print.input.manuscripts.lines import unwrapped
from hellfire_print.input.model import TextReader
from hellfire_print.input.prose.markdown import escaped
from hellfire_print.input.spelling import quoted
from hellfire_print.input.tree import Fields, MarkedUpText, Text
from hellfire_print.input.values import as_typed
from hellfire_print.problems import Position, Problem, Problems

NUMBERS = "numbers"
"""Stands for a key under which each rating is a key of its own, as in `Health 6, Willpower 5`."""

Values: TypeAlias = dict[str, Any]
"""What a reader has gathered, by the keys of a character's file. It is not yet validated."""
Compare: TypeAlias = Callable[[Any, Any], Iterable[Problem]]
"""Given the character and the rules, where the source's own numbers differ from ours."""


@dataclass(frozen=True)
class RatedList:
    """A list such as a character's Skills, and how to tell that a heading names an entry of it."""

    key: str
    includes: Callable[[str, Any], bool] = lambda heading, rules: False
    """Given a heading and the rules, whether it is the name of an entry."""
    detail_key: str = "text"
    """The key of an entry for what stands in brackets, after the heading or the level."""
    is_detail: Callable[[str], bool] = lambda word: False
    """Whether a word beside a heading marks it as an entry, as a Stat marks a Skill."""
    has_level_zero: bool = False
    """Whether an entry at 0 differs from no entry."""
    takes_any_name: bool = False
    """Whether authors make up names, so that any column among its others may be one."""


@dataclass(frozen=True)
class Transcript:
    """A character from another format, as a character file would hold it."""

    fields: Fields
    compare: Compare | None = None
    texts: TextReader | None = None
    """Makes its texts those of a character file. Without one, they are taken as plain text."""
    id: Text | None = None
    """If the source gives one. Otherwise it is made from the name."""


Importer: TypeAlias = Callable[[str, str, Problems], list[Transcript]]
"""Takes a file's text and its path, and warns of whatever it cannot place."""


@dataclass
class TextSheet:
    """One character, as the reader found it."""

    position: Position
    problems: Problems
    is_whole: bool
    """Whether it is all that is said of the character, so that what it lacks tells something."""
    is_titled: bool = False
    """Whether it has headings, as one that was pasted from a book has not."""
    values: Values = field(default_factory=dict)
    """By key. Ratings are a dict from each name to its dots and any brackets, and lists a list."""
    worked_out: list[Text] = field(default_factory=list)
    """The lines of numbers that the author worked out by hand."""
    loose: list[Text] = field(default_factory=list)

    def keep_loose(self, text: Text) -> None:
        """Give the narrators some words that have no place, and say so."""
        self.loose.append(text)
        self.problems.warn(
            text.position,
            f"{quoted(text)} has no key of its own, so it is put under `narrator_notes:`; "
            "if the player may read it, put it under a heading such as History",
        )


@dataclass(frozen=True)
class SheetLayout:
    """How its books lay a character out. The character model tells the reader all the rest."""

    labels: Mapping[str, str] = field(default_factory=dict)
    """More labels, and the key of each."""
    main_ratings: tuple[str, ...] = ()
    """Each character has one of these keys, which tells several in one file apart."""
    rated_lists: tuple[str, ...] = ()
    """The lists in which every entry has a rating, so that a line may break anywhere."""
    example: str = ""
    """Some main ratings, for the message about a file that has none."""
    is_worked_out: Callable[[Text], bool] = lambda line: False
    """Whether a line gives numbers that follow from the ratings."""
    finish: Callable[[TextSheet], Compare | None] = lambda sheet: None
    """Changes the values to what the books mean by them."""


class PlainTexts:
    """The TextReader for a source without markup, whose signs must print as they were typed."""

    def line(self, text: str) -> str:
        """One line, in which nothing is a reference to a name."""
        return re.sub(r"<(?=<\S)", r"\\<", text)

    def prose(self, typed: Text | Fields) -> str:
        """The text as format 2 prose."""
        if not isinstance(typed, Text):
            raise ValueError("a file cannot be named here; put its text here instead")
        return self._in_format_2(typed)

    def _in_format_2(self, text: str) -> str:
        return as_typed(text) if isinstance(text, MarkedUpText) else escaped(as_typed(text))


class ConvertedTexts(PlainTexts):
    """The TextReader for a source whose prose its reader has put in format 2 already."""

    def _in_format_2(self, text: str) -> str:
        # Indentation stays, since it nests a list.
        return unicodedata.normalize("NFC", text).strip()


class DocumentTexts(PlainTexts):
    """The TextReader for a document, whose prose is Markdown and may refer to names."""

    def line(self, text: str) -> str:
        """One line, as it is."""
        return text

    def prose(self, typed: Text | Fields) -> str:
        """A line that only wraps is joined to the next, since format 2 keeps every break."""
        if not isinstance(typed, Text):
            return super().prose(typed)
        return re.sub(r"(?m)(?<!\\)\\$", "", unwrapped(unicodedata.normalize("NFC", typed).strip()))
