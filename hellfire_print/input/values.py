"""Field types that take a value in each of the ways that people write it."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache, partial
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    GetCoreSchemaHandler,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)
from pydantic_core import CoreSchema, core_schema

from hellfire_print.input.model import Reading, reading_of
from hellfire_print.input.notation import BOXES, DASHES, FILLED, HOLLOW, LONGEST_LINE, as_entries
from hellfire_print.input.prose.personal import derived, same_for_all
from hellfire_print.input.spelling import fold, name_key, quoted, remedy
from hellfire_print.input.tree import Fields, Items, Node, Text, lookup, position_of
from hellfire_print.input.words import in_english

T = TypeVar("T")

FILE_IN_BRACES = re.compile(r"""(?i)\{\s*file\s*:\s*["'“‘]?([^{}\n]+?)["'”’]?\s*\}""")
"""`{file: ada.md}` in a cell or a document, where no YAML parser reads it."""
_LONGEST_NAME = 300
_STRAIGHT = str.maketrans("’‘ʼ´`′", "''''''")


def _within(longest: int, text: object) -> object:
    if isinstance(text, str) and len(text) > longest:
        raise ValueError(f"{quoted(text, 30)} is over the limit of {longest:,} letters; shorten it")
    return text


def _one_line(typed: object, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> str:
    text: str = handler(typed)
    _within(LONGEST_LINE, text)
    if ("<<" in text or "\\" in text) and (texts := reading_of(info).texts):
        return derived(_on_one_line, texts.line(typed if isinstance(typed, Text) else text))
    return _on_one_line(text)


def _on_one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


OneLine = Annotated[str, WrapValidator(_one_line)]
ShortLine = Annotated[OneLine, BeforeValidator(partial(_within, _LONGEST_NAME))]
"""A name or a title, which is repeated on every page."""


def _name(text: str) -> str:
    if not text:
        raise ValueError("this is blank; write a name")
    return same_for_all(text.translate(_STRAIGHT), text)


Name = Annotated[OneLine, AfterValidator(_name)]
"""With one kind of apostrophe, and the same for all readers, since things are looked up by it."""


def as_typed(text: str) -> str:
    """Plain prose: its lines without indentation, and blank lines between paragraphs."""
    lines = (line.strip() for line in unicodedata.normalize("NFC", text).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def named_file(typed: object) -> Text | None:
    """The path in `{file: story/oath.md}`, which may stand in place of any prose."""
    path = lookup(typed, "file") if isinstance(typed, Fields) and len(typed) == 1 else None
    return path if isinstance(path, Text) and re.search(r"\.\w+$", path) else None


def read_prose(typed: Node, reading: Reading) -> str:
    """Read a text or `{file: ...}` as the game's format says, or as typed where there is none."""
    if reading.texts and not isinstance(typed, Items):
        return reading.texts.prose(typed)
    if not isinstance(typed, Text):
        raise ValueError("a file cannot be named here; put its text here instead")
    return as_typed(typed)


def _prose(typed: object, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> str:
    if isinstance(typed, Text) or (isinstance(typed, Fields) and named_file(typed)):
        return read_prose(typed, reading_of(info))
    # Prose that was read before keeps its tree, which the handler would strip.
    return typed if isinstance(typed, str) else str(handler(typed))


PROSE = WrapValidator(_prose)
_PROSE_SCHEMA = {
    "type": ["string", "number", "boolean", "null", "object"],
    "contentMediaType": "text/markdown",
    "additionalProperties": {"type": "string"},
}
Prose = Annotated[str, PROSE, WithJsonSchema(_PROSE_SCHEMA)]
"""Paragraphs. In format 2 the value is a RichText, which carries their tree."""


@lru_cache(maxsize=256)
def whole_number(text: str) -> int:
    """Read a number like `3`, `3.0`, `+3`, `3E+00`, `□□□` or `●●●○○`, or raise ValueError."""
    typed = re.sub(f"^[{DASHES}]", "-", "".join(text.split()))
    if match := re.fullmatch(r"([-+]?\d{1,9})(?:[.,]0{1,2}|\.0{4,})?", typed):
        if not re.search(r"\d\s+\d", text):
            return int(match[1])
    elif re.fullmatch(r"\d(?:[.,]\d{1,20})?[eE]\+?0{0,2}\d", typed):
        if (number := float(typed.replace(",", "."))).is_integer():
            return int(number)
    elif re.fullmatch(f"[{BOXES}]+", typed):
        return len(typed)
    elif typed and (dots := re.fullmatch(f"([{FILLED}]*)[{HOLLOW}{BOXES}]*", typed)):
        return len(dots[1])
    raise ValueError(f"{quoted(text)} is not a whole number")


def is_above_zero(typed: object) -> bool:
    """Whether a value that is not validated yet is a whole number above 0."""
    try:
        return whole_number(str(typed)) > 0
    except ValueError:
        return False


@dataclass(frozen=True)
class Rating:
    """`Annotated[int, Rating(0, 5)]` is a whole number in that range."""

    lowest: int
    highest: int

    def parse(self, typed: object) -> int:
        """Read the number, or raise ValueError with the range."""
        wanted = f"write a whole number from {self.lowest} to {self.highest}"
        if not isinstance(typed, str | int):
            raise ValueError(f"this is not a single number; {wanted}")
        if typed == "":
            raise ValueError(f"the number is missing; {wanted}")
        try:
            number = whole_number(str(typed))
        except ValueError as error:
            raise ValueError(f"{error}; {wanted}") from None
        if not self.lowest <= number <= self.highest:
            raise ValueError(f"{number} is out of range; {wanted}")
        return number

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        number = core_schema.int_schema(ge=self.lowest, le=self.highest)
        return core_schema.no_info_before_validator_function(self.parse, number)


@dataclass(frozen=True, eq=False)
class OneOf:
    """`Annotated[str, OneOf(words)]` is one of those words, however it is spelt."""

    words: Collection[str]

    def parse(self, typed: object) -> str:
        """The word that was typed, in its usual spelling. Raises ValueError with the remedy."""
        spelling = fold(str(typed)).replace("colour", "color")
        if word := next((word for word in self.words if fold(word) == spelling), None):
            return word
        raise ValueError(f"{quoted(str(typed))} is not known; {remedy(str(typed), self.words)}")

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        words = core_schema.literal_schema(list(self.words))
        return core_schema.no_info_before_validator_function(self.parse, words)


class Keyword(StrEnum):
    """One of a fixed set of words, in any case."""

    @classmethod
    def synonyms(cls) -> Mapping[str, str]:
        """Other words for the members' values."""
        return {}

    @classmethod
    @cache
    def spellings(cls) -> Mapping[str, str]:
        """Each value, under every folded word that is accepted for it."""
        words = {str(member): str(member) for member in cls} | dict(cls.synonyms())
        return {fold(word): value for word, value in words.items()}

    @classmethod
    def named(cls, word: str) -> Self | None:
        """The member that a word means, or None."""
        value = cls.spellings().get(fold(word)) or cls.spellings().get(in_english(word))
        return None if value is None else cls(value)

    @classmethod
    def parse(cls, typed: object) -> Self:
        """Read the word, or raise ValueError with the choices."""
        if isinstance(typed, list | dict) or typed == "":
            raise ValueError(f"expected one word; write one of: {', '.join(cls)}")
        word = str(typed)
        if member := cls.named(word):
            return member
        raise ValueError(f"{quoted(word)} is not known here; {remedy(word, map(str, cls))}")

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(cls.parse, handler(source))


def _yes_or_no(typed: object) -> bool:
    word = in_english(str(typed))
    if word in ("yes", "y", "true", "t", "on", "1"):
        return True
    if word in ("no", "n", "false", "f", "off", "0"):
        return False
    raise ValueError(f"{quoted(str(typed))} is neither yes nor no; write one of those")


Flag = Annotated[bool, BeforeValidator(_yes_or_no)]


def _as_list(typed: object) -> object:
    return as_entries(typed) if isinstance(typed, Node) else typed


_AS_LIST = BeforeValidator(_as_list)
Many = Annotated[tuple[T, ...], _AS_LIST]
"""A YAML list, a list on one line, or a mapping with one entry a key."""


def _not_empty(entries: T) -> T:
    if not entries:
        raise ValueError("this list is empty; name at least one, or leave it out")
    return entries


Some = Annotated[Many[T], AfterValidator(_not_empty)]
"""As Many, with at least one entry."""


def _listed_once(typed: Any, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    try:
        entries = handler(typed)
    except ValidationError as failure:
        # One bad entry should not hide a repeat among the good ones.
        bad = {step for error in failure.errors() for step in error["loc"][:1]}
        good = [entry for index, entry in enumerate(typed) if index not in bad]
        with suppress(ValidationError):
            _report_repeats(handler(good), reading_of(info))
        raise
    _report_repeats(entries, reading_of(info))
    return entries


def _report_repeats(entries: Iterable[Any], reading: Reading) -> None:
    first: dict[str, Any] = {}
    for entry in entries:
        earlier = first.setdefault(name_key(entry.name), entry)
        if earlier is not entry:
            reading.problems.error(
                entry.position(),
                f"{quoted(entry.name)} repeats {quoted(earlier.name)} from line "
                f"{earlier.position().line}; keep one of them, or name them apart",
            )


Distinct = Annotated[tuple[T, ...], WrapValidator(_listed_once), _AS_LIST]
"""A list of entries, each with a `name` of its own."""


def _named_once(typed: object, info: ValidationInfo) -> object:
    if isinstance(typed, Fields):
        first: dict[str, str] = {}
        for name in typed:
            if first.setdefault(fold(name), name) is not name:
                reading_of(info).problems.error(
                    position_of(name, typed.position),
                    f"{quoted(name)} is listed twice; keep one of them",
                )
    return typed


ByName = Annotated[dict[Name, T], BeforeValidator(_named_once)]
"""A mapping of names to rows."""
