"""Lists, and the `Name-Level (more)` notation of their entries, as people type them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sized
from typing import Any, Self, TypeVar

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.tree import Fields, Items, Node, Text, fields_at, items_at, position_of

T = TypeVar("T")

MOST_ENTRIES = 1_000
LONGEST_LINE = 1_000
BETWEEN_ENTRIES, BETWEEN_SENTENCES = ",;\n", ";\n"

NO_ENTRIES = ("", "none", "na", "-", "–", "—")
"""Folded ways to say that a list is empty."""
DASHES = "-‐‑‒–—―−"
FILLED, HOLLOW, BOXES = "●•⬤■▪◼", "○◯◦", "□☐▢◻"
MARKS = FILLED + HOLLOW + BOXES
"""What a rating is drawn with."""
DASH = f"[{DASHES}]"
THEN = f"(?::| {DASH}) "
"""What comes between an entry and a remark on it."""

_BULLET = re.compile(r"^(?:[•◦▪·*‐‑‒–—-] +|[•◦▪·-](?=[^\W\d]))")
_PAIR = re.compile(
    r"([^\W\d][^\d:=(]*?) ?(?:[:=(]|[-–—] |(?<! )[-–—])? ?([-+]?\d[\d.]*|[•■-◿☐⬤][•■-◿☐⬤ ]*)\)?"
)
_SEPARATOR = rf"(?: ?(?:{DASH}{{1,2}}|[:=]) ?| )"
_LEVEL = re.compile(
    rf"(?P<name>.+?)(?:(?P<separator>{_SEPARATOR})(?P<number>(?:{DASH}|\+)?\d+(?:[.,/]\d+)?)"
    rf"|{_SEPARATOR}?(?P<marks>[{MARKS}][{MARKS} ]*))"
)
_BRACKETS = r"\([^()]*\)"
_REMARK = re.compile(
    rf"((?:[^()]|{_BRACKETS})+?(?:\b\d+|[{MARKS}]|\(\d+\))(?: ?{_BRACKETS})?){THEN}(?=[^\W\d])"
)


def split_list(text: str, separators: str = BETWEEN_ENTRIES) -> list[str]:
    """The parts of a list written as one text. Nothing inside brackets splits, nor does 1,000."""
    cuts: list[int] = []
    opened: list[int] = []
    for sign in re.finditer(rf"\d,\d{{3}}(?:,\d{{3}})*\b|[][(){{}}{re.escape(separators)}]", text):
        if sign[0] in "([{":
            opened.append(len(cuts))
        elif sign[0] in ")]}":
            # Cuts are taken back only now, so a bracket left open swallows no other entry.
            del cuts[opened.pop() if opened else len(cuts) :]
        elif len(sign[0]) == 1:
            cuts.append(sign.start())
    parts = (text[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, None], strict=True))
    return [part.strip() for part in parts if part.strip()]


def entries_in(text: Text, separators: str = BETWEEN_ENTRIES) -> Items:
    """Split a list that was typed with no dashes, or with bullets, into its entries."""
    breaks_midway = any(line[-1] not in separators for line in text.lines[:-1])
    if breaks_midway and any(split_list(line, separators)[1:] for line in text.lines):
        raise ValueError(
            "it is not clear where each entry ends; put each on a line that starts with '- '"
        )
    if separators == BETWEEN_SENTENCES and "\n" in text.strip() and not text.lines:
        # Where sentences have a line each, a semicolon is part of its sentence.
        parts = [part.rstrip("; ") for part in split_list(text, "\n")]
    else:
        parts = split_list("\n".join(text.lines) or text, separators)
    _check_count(parts)
    return items_at([_BULLET.sub("", part) for part in parts], text.position)


def too_long(most: int = MOST_ENTRIES) -> str:
    """What to say of a list with more entries than that."""
    return f"this list is over the limit of {most:,} entries; shorten it"


def _check_count(entries: Sized) -> None:
    if len(entries) > MOST_ENTRIES:
        raise ValueError(too_long())


def as_entries(typed: Node) -> Items:
    """Make a list of whatever was typed for one: a text, a mapping or a list."""
    if isinstance(typed, Text):
        typed = entries_in(typed)
    _check_count(typed)
    if isinstance(typed, Fields):
        if any(fold(key) == "name" for key in typed):
            return items_at([typed], typed.position)
        return items_at(list(one_key_each(typed)), typed.position)
    filled = (item for item in typed if not (isinstance(item, Text) and fold(item) in NO_ENTRIES))
    return items_at(filled, typed.position)


def one_key_each(fields: Fields) -> Iterator[Fields]:
    """Split a mapping into one mapping for each of its keys."""
    for key, value in fields.items():
        yield fields_at({key: value}, position_of(key, fields.position))


def as_ratings(typed: Text | Items) -> Node:
    """`Brawl 2, Drive-1`, or a list of such pairs, as a mapping. Anything else is left alone."""
    pairs: list[Fields] = []
    for entry in entries_in(typed) if isinstance(typed, Text) else typed:
        if isinstance(entry, Fields):
            pairs += one_key_each(entry)
        elif (
            isinstance(entry, Text)
            and len(entry) < 100
            and (match := _PAIR.fullmatch(" ".join(entry.split())))
        ):
            pairs.append(fields_at({match[1]: match[2]}, entry.position))
        else:
            return typed
    return _united(pairs, typed)


def _united(pairs: list[Fields], whole: Node) -> Fields:
    """Join mappings into one, at the position of `whole`. A repeated key raises ValueError."""
    fields = fields_at({}, whole.position)
    for pair in pairs:
        for key in pair.keys() & fields.keys():
            raise ValueError(f"{quoted(key)} is given twice; keep one of them")
        fields.update(pair)
    return fields


def find(table: Mapping[str, T], name: str) -> T | None:
    """Look a name up in a table of the rules, however it is spelt."""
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
    if re.fullmatch(rf"(?:{DASH}|\+)?\d+|[{MARKS} ]+", bracketed):
        return head, bracketed
    match = _LEVEL.fullmatch(line)
    if not match:
        return line, ""
    # `Lucky-3, Medium-2` is two entries, but `Colt 45-3` and `Lore of the 5 Tribes-2` are one.
    same = re.escape(match["separator"] or "-")
    earlier = rf"{same}(?:10|\d)\b|{_SEPARATOR}\d+ ?(?:[,;]|\(\))|{_SEPARATOR}\d$|[{MARKS}]"
    if re.search(earlier, re.sub(_BRACKETS, "()", match["name"])):
        raise ValueError(
            f"{quoted(line)} has two levels; give each entry a line that starts with '- ', "
            "or write it as `name:` and `level:`"
        )
    return match["name"], match["number"] or match["marks"]


def split_remark(line: str) -> tuple[str, str]:
    """`Lucky-3: at cards` as `Lucky-3` and `at cards`. A remark follows a level."""
    match = _REMARK.match(line)
    return (match[1], line[match.end() :]) if match else (line, "")


def check_length(line: str) -> None:
    """Raise ValueError for a line that is too long to be notation."""
    if len(line) > LONGEST_LINE:
        raise ValueError(
            f"{quoted(line)} is over the limit of {LONGEST_LINE:,} letters for one line of "
            "notation; put its prose under `text:`"
        )


def check_line(line: str) -> None:
    """Raise ValueError for a line that is too long, or has a bracket without its partner."""
    check_length(line)
    if line.count("(") != line.count(")"):
        raise ValueError(
            f"{quoted(line)} has a bracket without its partner; close it, "
            "and give the entry a line of its own"
        )


def bracketed(name: str, parts: Iterable[object]) -> str:
    """Write a name with its details in brackets, as in `Ruler (acc-2, WS-Str)`."""
    inside = ", ".join(str(part) for part in parts if part)
    return f"{name} ({inside})" if inside else name


class Notated:
    """A value that is written as one piece of text, and dumped as that text."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read the value from its text. Raises ValueError with the remedy."""
        raise NotImplementedError

    @classmethod
    def _validate(cls, typed: object) -> Self:
        if isinstance(typed, cls):
            return typed
        if not isinstance(typed, str):
            raise ValueError("expected a single line, without [ ] or { } around it")
        line = " ".join(typed.split())
        check_line(line)
        return cls.parse(line)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls._validate,
            json_schema_input_schema=core_schema.str_schema(),
            serialization=core_schema.to_string_ser_schema(),
        )
