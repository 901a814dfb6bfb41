"""The `Name-Level (more)` notation of list entries, as people type it."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, TypeVar

from pydantic import AfterValidator

from hellfire_print.reading.spelling import fold, quoted
from hellfire_print.reading.values import DASHES, MARKS, Line

T = TypeVar("T")

DASH = f"[{DASHES}]"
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
