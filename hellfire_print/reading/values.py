"""Field types that take a value in each of the ways that people write it."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from hellfire_print.reading.spelling import fold, quoted, remedy
from hellfire_print.reading.tree import Fields, Text, fields_at, place, position_of

DASHES = "-‐‑‒–—―−"
_FILLED, _HOLLOW, _BOXES = "●•⬤■▪◼", "○◯◦", "□☐▢◻"


def _one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _paragraphs(text: str) -> str:
    return unicodedata.normalize("NFC", text).strip()


Line = Annotated[str, AfterValidator(_one_line)]
Prose = Annotated[str, AfterValidator(_paragraphs)]
"""Plain text, with blank lines between paragraphs."""


def whole_number(text: str) -> int:
    """`3`, `3.0`, `+3`, `□□□` or `●●●○○`."""
    typed = re.sub(f"^[{DASHES}]", "-", "".join(text.split()))
    if match := re.fullmatch(r"([-+]?\d{1,9})(?:[.,]0{1,2})?", typed):
        if not re.search(r"\d\s+\d", text):
            return int(match[1])
    elif re.fullmatch(f"[{_BOXES}]+", typed):
        return len(typed)
    elif typed and (dots := re.fullmatch(f"([{_FILLED}]*)[{_HOLLOW}{_BOXES}]*", typed)):
        return len(dots[1])
    raise ValueError(f"{quoted(text)} is not a whole number")


@dataclass(frozen=True)
class Rating:
    """`Annotated[int, Rating(0, 5)]` is a whole number in that range."""

    lowest: int
    highest: int

    def parse(self, typed: object) -> int:
        wanted = f"write a whole number from {self.lowest} to {self.highest}"
        if not isinstance(typed, str | int):
            raise ValueError(f"this is not a single number; {wanted}")
        try:
            number = whole_number(str(typed))
        except ValueError as error:
            raise ValueError(f"{error}; {wanted}") from None
        if not self.lowest <= number <= self.highest:
            raise ValueError(f"{number} is out of range; {wanted}")
        return number

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        in_range = core_schema.int_schema(ge=self.lowest, le=self.highest)
        return core_schema.no_info_before_validator_function(self.parse, in_range)


class Keyword(StrEnum):
    """One of a fixed set of words, in any case."""

    @classmethod
    def synonyms(cls) -> Mapping[str, str]:
        """Other words for the members' values."""
        return {}

    @classmethod
    def named(cls, word: str) -> Self | None:
        spellings = {member.value: member.value for member in cls} | dict(cls.synonyms())
        value = {fold(spelling): value for spelling, value in spellings.items()}.get(fold(word))
        return None if value is None else cls(value)

    @classmethod
    def parse(cls, typed: object) -> Self:
        word = str(typed)
        if member := cls.named(word):
            return member
        raise ValueError(f"{quoted(word)} is not known here; {remedy(word, map(str, cls))}")

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(cls.parse, handler(source))


def split_list(text: str, separators: str = ",;\n") -> list[str]:
    """The parts of a list written as one text. Nothing inside brackets splits."""
    parts, depth = [""], 0
    for letter in text:
        depth = max(0, depth + (letter in "([{") - (letter in ")]}"))
        if letter in separators and not depth:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]


def _as_entries(typed: object) -> object:
    if isinstance(typed, Text):
        return place(split_list(typed), typed.position)
    if isinstance(typed, Fields):
        if any(fold(key) == "name" for key in typed):
            return place([typed], typed.position)
        pairs = [
            fields_at({key: value}, position_of(key, typed.position))
            for key, value in typed.items()
        ]
        return place(pairs, typed.position)
    return [item for item in typed if item != ""] if isinstance(typed, list) else typed


T = TypeVar("T")
Many = Annotated[tuple[T, ...], BeforeValidator(_as_entries)]
"""A YAML list, a list on one line, or a mapping with one entry a key."""
