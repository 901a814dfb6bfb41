"""Tells what kind of file each is, and which system it is for."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hellfire_print.problems import InputError, Position, Problem, Problems
from hellfire_print.reading.decoding import read_bytes, read_text
from hellfire_print.reading.values import MARKS
from hellfire_print.spreadsheets.cast_sheet import HEADER_WITHIN_ROWS, CastSheet, header_of
from hellfire_print.spreadsheets.columns import columns_of
from hellfire_print.spreadsheets.delimited import delimiters_of, read_delimited, top_of
from hellfire_print.spreadsheets.grid import Grid, first_cell
from hellfire_print.spreadsheets.workbook_survey import LARGEST_UNPACKED
from hellfire_print.systems.system import AnySystem, Draft

_DELIMITED = (".csv", ".tsv")
_MAYBE_DELIMITED = (".txt", ".md")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_SURELY_A_TABLE = 6
"""This many headings in a row make a table of any text file: Excel saves one as .txt."""
_NO_HEADER = (
    "no header is found; above the characters, one to a row, put a row that names the columns: "
    "Name, then each rating"
)


@dataclass(frozen=True)
class Drafts:
    """The characters of one file or sheet."""

    system: AnySystem
    drafts: list[Draft]
    locate: Callable[[Problem], Problem] = lambda problem: problem
    """Words a problem in terms of the format."""


def read_drafts(path: Path, systems: Sequence[AnySystem], problems: Problems) -> list[Drafts]:
    """`systems` are those that the file may be for, the likeliest first."""
    suffix = path.suffix.lower()
    if suffix in _WORKBOOKS:
        return list(_workbook(path, systems, problems))
    readers = [system for system in systems if suffix in system.importers]
    may_be_table = suffix in _DELIMITED + _MAYBE_DELIMITED
    if not (readers or may_be_table) and path.is_file():
        known = [*_DELIMITED, *_WORKBOOKS, *(it for system in systems for it in system.importers)]
        scope = "" if systems[1:] else f" for {systems[0].title}"
        message = f"this kind of file cannot be imported{scope}; save it as one of: "
        raise InputError.at(Position(str(path)), message + ", ".join(dict.fromkeys(known)))
    text = read_text(path, problems)
    if text is None:
        return []
    if may_be_table and (table := _delimited(text, str(path), systems, bool(readers), problems)):
        return [table]
    if not readers:
        raise InputError.at(Position(str(path)), _NO_HEADER)
    system = _likeliest(text, readers)
    return [Drafts(system, system.importers[suffix](text, str(path), problems))]


def _likeliest(text: str, systems: Sequence[AnySystem]) -> AnySystem:
    """The system whose own words stand most often before a colon or a rating."""
    labels = set(re.findall(rf"\b([a-z]++)[\s*.-]*+[:=\d{MARKS}]", text.lower()))
    return max(systems, key=lambda system: len(labels.intersection(system.sheet_words)))


def _delimited(
    text: str, path: str, systems: Sequence[AnySystem], must_be_sure: bool, problems: Problems
) -> Drafts | None:
    tops = {it: top_of(text, it, path, HEADER_WITHIN_ROWS) for it in delimiters_of(text)}
    delimiter = max(tops, key=lambda delimiter: _best_fit(tops[delimiter], systems)[0])
    headings, system = _best_fit(tops[delimiter], systems)
    if headings < (_SURELY_A_TABLE if must_be_sure else 1):
        return None
    return _table(*read_delimited(text, delimiter, path), system, problems)


def _workbook(path: Path, systems: Sequence[AnySystem], problems: Problems) -> Iterator[Drafts]:
    from hellfire_print.spreadsheets.workbook import read_workbook

    content = read_bytes(path, problems, LARGEST_UNPACKED)
    if content is None:
        return
    grids = list(filter(None, read_workbook(content, str(path), problems)))
    fits = [_best_fit(grid, systems) for grid in grids]
    most = max((headings for headings, _ in fits), default=0)
    if not most:
        raise InputError.at(Position(str(path)), _NO_HEADER)
    for grid, (headings, system) in zip(grids, fits, strict=True):
        if headings >= min(most, _SURELY_A_TABLE):
            yield _table(grid, {}, system, problems)
        else:
            message = "this sheet is not imported; if it holds characters, give it a full header"
            problems.warn(first_cell(grid[0]).position, message)


def _best_fit(grid: Grid, systems: Sequence[AnySystem]) -> tuple[int, AnySystem]:
    """The system that knows the most of the grid's headings, and how many."""
    fits = ((header_of(grid, columns_of(system.name))[0], system) for system in systems)
    return max(fits, key=lambda fit: fit[0])


def _table(grid: Grid, widths: dict[int, int], system: AnySystem, problems: Problems) -> Drafts:
    table = CastSheet(grid, widths, columns_of(system.name))
    found = Problems()
    drafts = list(table.drafts(found))
    problems.extend(map(table.located, found))
    return Drafts(system, drafts, table.located)
