"""The workbook that `init --spreadsheet` writes: headers, examples, and help in every cell."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, get_args

import yaml
from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from hellfire_print.authoring.schema import descriptions
from hellfire_print.game.spreadsheets.story_sheet import (
    EXAMPLE,
    GAME,
    SHEET_KINDS,
    SheetKind,
    heading_for,
    keys_of,
    meanings_of,
)
from hellfire_print.input.model import Model
from hellfire_print.input.spelling import fold
from hellfire_print.input.values import Keyword, OneOf, Rating
from hellfire_print.systems.system import AnySystem

_CHECKED_ROWS = 500
_CAST = "Cast"
_LONG_TEXTS = re.compile("(?i)history|goals|secrets?|relationships|.* notes")
_NARROWEST, _WIDEST, _RATING_WIDTH = 15, 37, 5.2
_HEADER_HEIGHT = 105
_PROSE_WIDTH = 55
_LONGEST_HELP = 255
"""Excel refuses a workbook with more."""


class _Column(NamedTuple):
    heading: str
    sample: str | int | None
    help: str
    """Shown while a cell of the column is selected."""
    range: list[int] | None = None
    choices: list[str] | None = None
    offers: str = ""
    """The sheet whose first column is offered in a list, though any other text may be typed."""
    examples: tuple[str | None, ...] = ()
    is_prose: bool = False


def starter_workbook(
    system: AnySystem, rules: Model, title: str, *, with_cast: bool = True
) -> bytes:
    """Make an XLSX file with a sheet for the cast, and one for each part of the story."""
    book = Workbook()
    book.properties.title, book.properties.creator = title, None
    book.remove(book.worksheets[0])
    sheets = {_CAST: list(_columns(system, rules))} if with_cast else {}
    sheets |= {kind.title: list(_story_columns(kind, system)) for kind in SHEET_KINDS}
    for name, columns in sheets.items():
        sheet = book.create_sheet(name)
        if name == GAME.title:
            _add_settings(sheet, columns, title)
            continue
        for number, column in enumerate(columns, 1):
            offers = column.offers if column.offers in sheets else ""
            _add(sheet, get_column_letter(number), column._replace(offers=offers))
        sheet.freeze_panes = "B2"
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _story_columns(kind: SheetKind, system: AnySystem) -> Iterator[_Column]:
    """Those of `story_columns.yaml`, and then one for each other key of the models."""
    listed = yaml.safe_load(Path(__file__).with_name("story_columns.yaml").read_bytes())[kind.title]
    meanings, keys = meanings_of(kind, system.name), keys_of(kind, system.name)
    named = {meanings[fold(it)].keys[-1]: it for it in listed if fold(it) in meanings}
    for name in dict.fromkeys([*named, *keys]):
        heading, key = named.get(name, heading_for(name)), keys.get(name)
        own = listed.get(heading, {})
        described = (descriptions(key.model).get(name) or "Optional.") if key else ""
        yield _Column(
            heading,
            None,
            own.get("help", described)[:_LONGEST_HELP],
            offers=own.get("offers", ""),
            examples=tuple(own.get("examples", ())),
            is_prose=meanings[fold(heading)].holds == "prose",
            **_limits(key.annotation if key else str),
        )


def _limits(annotation: Any) -> dict[str, Any]:
    """The choices or the range that a key's type gives."""
    if annotation is bool:
        return {"choices": ["yes", "no"]}
    if isinstance(annotation, type) and issubclass(annotation, Keyword):
        return {"choices": list(map(str, annotation))}
    if isinstance(annotation, OneOf):
        return {"choices": list(annotation.words)}
    if isinstance(annotation, Rating):
        return {"range": [annotation.lowest, annotation.highest]}
    return next(filter(None, map(_limits, get_args(annotation))), {})


def _add_settings(sheet: Worksheet, columns: list[_Column], title: str) -> None:
    """The game has one of each setting, so their names run down the side."""
    sheet.column_dimensions["A"].width, sheet.column_dimensions["B"].width = 20, _PROSE_WIDTH
    for row, column in enumerate(columns, 1):
        _head(sheet.cell(row, 1), column.heading)
        cell = sheet.cell(row, 2)
        _as_text(cell)
        if column.heading == "Title":
            cell.value, cell.data_type = title, "s"
        check = _check(column)
        check.add(cell.coordinate)
        sheet.add_data_validation(check)


def _head(cell: Any, heading: str) -> None:
    cell.value = heading
    cell.data_type = "s"  # A rating's name may start with an equals sign.
    cell.font = Font(name="Calibri", size=11, bold=True)
    cell.fill = PatternFill("solid", fgColor="FFECE4D6")
    cell.border = Border(bottom=Side("thin"))


def _as_text(cells: Any) -> None:
    """As text, `4/2` does not turn into a date, nor `- item` into a formula."""
    cells.number_format = "@"
    cells.alignment = Alignment(vertical="top", wrap_text=True)


def _columns(system: AnySystem, rules: Model) -> Iterator[_Column]:
    usual = yaml.safe_load(system.starter("columns.yaml").read_bytes())
    groups: list[Any] = [*usual, *system.rating_columns(rules)]
    for group in map(dict, groups):
        for heading, sample in group.pop("columns").items():
            yield _Column(heading, sample, is_prose=bool(_LONG_TEXTS.fullmatch(heading)), **group)


def _add(sheet: Worksheet, letter: str, column: _Column) -> None:
    whole = sheet.column_dimensions[letter]
    heading, sample = sheet[f"{letter}1"], sheet[f"{letter}2"]
    _head(heading, column.heading)
    sample.value = column.sample
    if column.range and sheet.title == _CAST:
        sheet.row_dimensions[1].height = _HEADER_HEIGHT
        heading.alignment = Alignment(horizontal="center", text_rotation=90)
        whole.width, line = _RATING_WIDTH, Side("thin", color="FFCCCCCC")
        for cells in (whole, sample):
            cells.alignment = Alignment(horizontal="center", vertical="top")
            cells.border = Border(line, line, line, line)
    else:
        longest = max(len(str(each)) for each in (column.sample, column.heading, *column.examples))
        whole.width = (
            _PROSE_WIDTH if column.is_prose else min(max(longest + 3, _NARROWEST), _WIDEST)
        )
        for cells in () if column.range else (whole, sample):
            _as_text(cells)
    for row, example in enumerate(column.examples, 2):
        if example:
            cell = sheet[f"{letter}{row}"]
            cell.value, cell.font = EXAMPLE + example, Font(name="Calibri", color="FF707070")
            _as_text(cell)
    check = _check(column)
    check.add(f"{letter}2:{letter}{_CHECKED_ROWS + 1}")
    sheet.add_data_validation(check)


def _check(column: _Column) -> DataValidation:
    """A check asks, and does not forbid, since house rules and NPCs may go beyond it."""
    check = DataValidation(
        promptTitle=column.heading,
        prompt=column.help,
        errorStyle="warning",
        showInputMessage=True,
        showErrorMessage=True,
        allow_blank=True,
    )
    if column.range:
        lowest, highest = column.range
        check.type, check.formula1, check.formula2 = "whole", str(lowest), str(highest)
        check.error = f"{column.heading} is a whole number from {lowest} to {highest}."
    elif column.choices:
        check.type, check.formula1 = "list", f'"{",".join(column.choices)}"'
        check.error = f"{column.heading} is one of: {', '.join(column.choices)}."
    elif column.offers:
        check.type, check.formula1 = "list", f"{column.offers}!$A$2:$A${_CHECKED_ROWS + 1}"
        check.showErrorMessage = False
    return check
