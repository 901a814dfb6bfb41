"""A spreadsheet file as its sheets of characters and of the story."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from hellfire_print.game.spreadsheets.cast_sheet import CastSheet, report_omissions
from hellfire_print.game.spreadsheets.columns import Columns
from hellfire_print.game.spreadsheets.sheet import (
    HEADER_WITHIN,
    SURELY_A_HEADER,
    Table,
    find_header,
)
from hellfire_print.game.spreadsheets.story_sheet import (
    CASTING,
    StorySheet,
    kind_named,
    story_sheet,
)
from hellfire_print.input.narrators.labels import is_in_doubt, label_of
from hellfire_print.input.spelling import fold, quoted, remedy
from hellfire_print.input.spreadsheets import LARGEST_SPREADSHEET, WORKBOOKS
from hellfire_print.input.spreadsheets.files import read_delimited, tops_of
from hellfire_print.input.spreadsheets.grid import Grid
from hellfire_print.input.text import Encoding, read_bytes
from hellfire_print.problems import InputError, Position, Problems

_NO_HEADER = (
    "no header is found; above the characters, one to a row, put a row that names the columns: "
    "Name, then each rating"
)
_NO_NAMES = "this header has no column headed Name or Id; put Name over the characters' names"
_FEW = 3
"""A sheet for another system has more unknown headings than this."""

Candidates: TypeAlias = Sequence[Callable[[], Columns]]
"""For each system that a sheet may be for, the likeliest first. Loading one takes time."""


@dataclass
class Sheets:
    """What a file holds."""

    cast: list[CastSheet] = field(default_factory=list)
    story: list[StorySheet] = field(default_factory=list)


def read_sheets(
    path: Path,
    candidates: Candidates,
    encoding: Encoding,
    problems: Problems,
    names: Sequence[str] = (),
) -> Sheets:
    """Read a spreadsheet's sheets of those names, or else each one that shows what it holds."""
    if path.suffix.lower() in WORKBOOKS:
        content = read_bytes(path, problems, LARGEST_SPREADSHEET)
        return (
            Sheets() if content is None else _workbook(content, path, candidates, problems, names)
        )
    text = encoding.read(path, LARGEST_SPREADSHEET, problems)
    if text is None:
        return Sheets()
    if kind := kind_named(path.stem):
        tops = tops_of(text, str(path), HEADER_WITHIN)
        tried = {
            it: story_sheet(kind, top, candidates[0]()) for it, top in tops.items() if top.cells
        }
        delimiter = max(tried, key=lambda it: len(tried[it].keys), default=",")
        grid = replace(read_delimited(text, delimiter, str(path)), name=path.stem)
        if (story := _as_story(grid, candidates, is_alone=True)) and not story.fault:
            return Sheets(story=[story])
        # `Name, Description` in groups.csv is no cast, though a cast may have those headings.
        story, known = story or tried.get(delimiter), _known(_best_sheet(grid, candidates))
        is_only_named_so = kind is CASTING or not kind.needs or known >= SURELY_A_HEADER
        if (
            story
            and story.keys
            and story.fault
            and (len(story.keys) > known or not is_only_named_so)
        ):
            message = f"this file cannot be read as the game's {kind.title}, since {story.fault}"
            raise InputError.at(Position(str(path)), f"{message}; mend its header")
    if sheet := delimited_sheet(text, str(path), candidates, problems):
        return Sheets([sheet])
    raise _no_header(str(path), tops_of(text, str(path), HEADER_WITHIN).values(), candidates)


def warn_of_other_sheet(sheet: StorySheet, fault: str, problems: Problems) -> None:
    """Say that a sheet with the name of a story sheet is not read."""
    held = sheet.kind.key or "settings"
    problems.warn(
        Position(sheet.table.grid.path, min(sheet.table.grid.cells)),
        f"this sheet is left out, since {fault}; if it holds the game's {held}, "
        "mend that, or else name the sheets to read under `spreadsheets:` in game.yaml",
    )


def delimited_sheet(
    text: str, path: str, candidates: Candidates, problems: Problems, least_known: int = 1
) -> CastSheet | None:
    """Read CSV or TSV, or give None if it has no header with that many known headings."""
    tops = tops_of(text, path, HEADER_WITHIN)
    widest = max(map(_widest, tops.values()))
    known = {
        delimiter: _known(_best_sheet(top, candidates))
        for delimiter, top in tops.items()
        if _widest(top) > 1 or widest < 2
    }
    delimiter = max(known, key=known.__getitem__)
    if known[delimiter] < least_known:
        return None
    sheet = _best_sheet(read_delimited(text, delimiter, path), candidates)
    if sheet:
        report_omissions(sheet, problems)
    return sheet


def _workbook(
    content: bytes, path: Path, candidates: Candidates, problems: Problems, names: Sequence[str]
) -> Sheets:
    from hellfire_print.input.spreadsheets.files import read_workbook

    grids = read_workbook(content, str(path))
    for grid in (grid for grid in grids if grid.is_hidden and not names):
        message = f"the hidden sheet {quoted(grid.name)} is left out; show it if it should be read"
        problems.warn(Position(str(path)), message)
    grids = [_named(name, grids, path) for name in names] or [g for g in grids if not g.is_hidden]
    tried = [(grid, _as_story(grid, candidates, is_alone=not grids[1:])) for grid in grids]
    sheets = Sheets(story=[story for _, story in tried if story and not story.fault])
    rest = [
        (grid, story, _best_sheet(grid, candidates))
        for grid, story in tried
        if story not in sheets.story
    ]
    most = max((_known(cast) for *_, cast in rest), default=0)
    if not (most or sheets.story):
        raise _no_header(str(path), grids, candidates)
    for grid, story, cast in rest:
        # Beside story sheets, a faulty one is not taken for the cast for want of a better.
        least = SURELY_A_HEADER if story and sheets.story else min(most, SURELY_A_HEADER)
        if cast and (names or _known(cast) >= least):
            report_omissions(cast, problems)
            sheets.cast.append(cast)
        elif story:
            warn_of_other_sheet(story, story.fault, problems)
        elif names:
            raise _no_header(grid.path, [grid], candidates)
        else:
            problems.warn(
                Position(grid.path, min(grid.cells)),
                "this sheet is left out; if it holds characters, give it a full header, or else "
                "name the sheets to read under `spreadsheets:` in game.yaml",
            )
    for sheet in (*sheets.cast, *sheets.story):
        sheet.take_pictures(path.name, problems)
    return sheets


def _no_header(path: str, grids: Iterable[Grid], candidates: Candidates) -> InputError:
    """Say that only the column of names is missing, if other headings are known."""
    columns = candidates[0]()
    for grid in grids:
        for table in (Table(grid, False), Table(grid, True)):
            for number, record in islice(table.records.items(), HEADER_WITHIN):
                known = sum(bool(columns.keys_for(cell)) for cell in record.values())
                if 2 * known >= len(record) > 1:
                    return InputError.at(table.position(number, min(record)), _NO_NAMES)
    return InputError.at(Position(path), _NO_HEADER)


def _named(name: str, grids: list[Grid], path: Path) -> Grid:
    if grid := next((grid for grid in grids if fold(grid.name) == fold(name)), None):
        return grid
    advice = remedy(name, [grid.name for grid in grids])
    raise InputError.at(Position(str(path)), f"it has no filled sheet {quoted(name)}; {advice}")


def _as_story(grid: Grid, candidates: Candidates, *, is_alone: bool) -> StorySheet | None:
    """The story sheet that its name says it is, unless its headings are more like a cast's."""
    kind = kind_named(grid.name)
    if not (kind and grid.cells):
        return None
    story = story_sheet(kind, grid, candidates[0]())
    # Ids, names and players, with no other sheet beside them, are the characters themselves.
    wins_a_tie = not (is_alone and kind is CASTING and "name" in story.keys)
    # Any sheet may have a column of notes, which only a cast's would count as known.
    labels = (story.headings[field].label for field in story.unknown_fields)
    notes = 0 if is_alone else sum(bool(label_of(it)) or is_in_doubt(it) for it in labels)
    known = len(story.keys) + notes + wins_a_tie
    return story if known > _known(_best_sheet(grid, candidates[:1])) else None


def _best_sheet(grid: Grid, candidates: Candidates) -> CastSheet | None:
    """The way round, and the system, in which the most headings are known."""
    tables, best = (Table(grid, False), Table(grid, True)), None
    for columns in candidates:
        for table in tables:
            header = find_header(table, columns())
            if header and header.known > _known(best):
                best = CastSheet(header)
                if header.known >= SURELY_A_HEADER and len(best.unknown_fields) <= _FEW:
                    return best
    return best


def _known(sheet: CastSheet | None) -> int:
    return sheet.header.known if sheet else 0


def _widest(grid: Grid) -> int:
    return max(map(len, grid.cells.values()), default=0)
