"""The rulebook's `Name-Level (more)` notation, as people type it."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from hellfire_print.reading.spelling import fold, quoted
from hellfire_print.reading.values import DASHES, Line

T = TypeVar("T")

DASH = f"[{DASHES}]"
MARKS = "●•⬤■▪◼○◯◦□☐▢◻"
LONGEST_LINE = 1000

_STRAIGHT = str.maketrans("’‘ʼ´`′", "''''''")
_SEPARATOR = rf"(?: ?(?:{DASH}{{1,2}}|[:=]) ?| )"
_LEVEL = re.compile(
    rf"(?P<name>.+?)(?:{_SEPARATOR}(?P<number>(?:{DASH}|\+)?\d+(?:[.,/]\d+)?)"
    rf"|{_SEPARATOR}?(?P<marks>[{MARKS}][{MARKS} ]*))"
)


def _name(text: str) -> str:
    if not text:
        raise ValueError("this is blank; write a name")
    return text.translate(_STRAIGHT)


Name = Annotated[Line, AfterValidator(_name)]
"""With one kind of apostrophe, since it becomes a key of `show --json`."""


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for `Fightin'`, `fighting` and `FIGHTIN’`."""
    return fold(re.sub(r"(?i)ing\b", "in", name))


def find(table: Mapping[str, T], name: str) -> T | None:
    key = fold(name)
    return next((value for known, value in table.items() if fold(known) == key), None)


def split_brackets(line: str) -> tuple[str, str]:
    """`Ruler (acc-2)` as `Ruler` and `acc-2`. Only brackets that end the line count."""
    depth = 0
    if line.endswith(")"):
        for index in range(len(line) - 1, 0, -1):
            depth += (line[index] == ")") - (line[index] == "(")
            if not depth:
                return line[:index].rstrip(f" :{DASHES}"), line[index + 1 : -1].strip()
    return line, ""


def split_level(line: str) -> tuple[str, str]:
    """`Teaching-4` as `Teaching` and `4`. The level is empty if the line ends in none."""
    head, bracketed = split_brackets(line)
    if re.fullmatch(rf"\d+|[{MARKS} ]+", bracketed):
        return head, bracketed
    match = _LEVEL.fullmatch(line)
    if not match:
        return line, ""
    if re.search(rf"{_SEPARATOR}\d$", match["name"]):
        raise ValueError(f"{quoted(line)} has two levels; keep one of them")
    return match["name"], match["number"] or match["marks"]


def check_line(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise ValueError(f"{quoted(line)} is too long for a name; put the rest under `text:`")
    if line.count("(") != line.count(")"):
        raise ValueError(
            f"{quoted(line)} has a bracket without its partner; close it, "
            "and give the entry a line of its own"
        )


def bracketed(name: str, parts: Iterable[object]) -> str:
    inside = ", ".join(str(part) for part in parts if part)
    return f"{name} ({inside})" if inside else name


class Notated:
    """A value that is written as one piece of text, and dumped as that text."""

    @classmethod
    def parse(cls, text: str) -> Self:
        raise NotImplementedError

    @classmethod
    def _take(cls, typed: object) -> Self:
        if isinstance(typed, cls):
            return typed
        if not isinstance(typed, str | int):
            raise ValueError("expected a single line, without [ ] or { } around it")
        line = " ".join(str(typed).split())
        check_line(line)
        return cls.parse(line)

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls._take,
            json_schema_input_schema=handler.generate_schema(str | int),
            serialization=core_schema.to_string_ser_schema(),
        )
