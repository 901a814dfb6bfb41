"""Tells what kind of file each is, and which system it is for."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from hellfire_print.problems import InputError, Position, Problem, Problems
from hellfire_print.reading.decoding import LARGEST_FILE
from hellfire_print.reading.values import MARKS
from hellfire_print.spreadsheets.cast_sheet import CastSheet
from hellfire_print.spreadsheets.files import (
    Candidates,
    Encoding,
    delimited_sheet,
    read_sheets,
)
from hellfire_print.spreadsheets.header import SURELY_A_HEADER
from hellfire_print.spreadsheets.settings import SPREADSHEETS
from hellfire_print.systems.system import AnySystem, Draft

_MAYBE_DELIMITED = (".txt", ".md")
"""Excel saves a table as .txt."""


@dataclass(frozen=True)
class Drafts:
    """The characters of one file or sheet."""

    system: AnySystem
    drafts: list[Draft]
    reworded: Callable[[Iterable[Problem]], Iterable[Problem]] = iter
    """Words problems in terms of the format."""


def read_drafts(
    path: Path,
    systems: Sequence[AnySystem],
    candidates: Candidates,
    encoding: Encoding,
    problems: Problems,
) -> list[Drafts]:
    """Read a file of any kind. `systems` are those that it may be for, the likeliest first."""
    suffix = path.suffix.lower()
    if suffix in SPREADSHEETS:
        return [_table(it, problems) for it in read_sheets(path, candidates, encoding, problems)]
    readers = [system for system in systems if suffix in system.importers]
    if not readers and path.is_file():
        known = [*SPREADSHEETS, *(it for system in systems for it in system.importers)]
        scope = "" if systems[1:] else f" for {systems[0].title}"
        message = f"this kind of file cannot be imported{scope}; save it as one of: "
        raise InputError.at(Position(str(path)), message + ", ".join(dict.fromkeys(known)))
    text = encoding.read(path, LARGEST_FILE, problems)
    if text is None:
        return []
    if suffix in _MAYBE_DELIMITED and (
        sheet := delimited_sheet(text, str(path), candidates, problems, SURELY_A_HEADER)
    ):
        return [_table(sheet, problems)]
    system = _likeliest(text, readers)
    return [Drafts(system, system.importers[suffix](text, str(path), problems))]


def _likeliest(text: str, systems: Sequence[AnySystem]) -> AnySystem:
    """The system whose own words stand most often before a colon or a rating."""
    labels = set(re.findall(rf"\b([a-z]++)[\s*.-]*+[:=\d{MARKS}]", text.lower()))
    return max(systems, key=lambda system: len(labels.intersection(system.sheet_words)))


def _table(sheet: CastSheet, problems: Problems) -> Drafts:
    return Drafts(sheet.system, sheet.drafts(problems), sheet.reworded)
