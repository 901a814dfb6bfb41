"""XLSX and ODS files as grids."""

import io
import zipfile
import zlib
from datetime import datetime, time
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from hellfire_print.problems import InputError, Position, Problems
from hellfire_print.reading.spelling import quoted
from hellfire_print.spreadsheets.grid import Grid, grid_of
from hellfire_print.spreadsheets.workbook_survey import check_letters, survey

_DAMAGE = (CalamineError, ExpatError, zipfile.BadZipFile, zlib.error)
# The zip reader also raises these, for a password, a cut-off file or a nonsensical entry.
_ODDITIES = (RuntimeError, EOFError, OSError, ValueError, LookupError)


def read_workbook(content: bytes, path: str, problems: Problems) -> list[Grid]:
    """Each sheet that shows any cells. Where there are several, positions name the sheet."""
    try:
        survey(content, path, problems)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = []
        for about in book.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                message = f"the hidden sheet {quoted(about.name)} is not imported; show it if it"
                problems.warn(Position(path), f"{message} holds characters")
            elif (sheet := book.get_sheet_by_name(about.name)).end:
                sheets.append(sheet)
        cells = {sheet.name: _cells(sheet) for sheet in sheets}
        # Merged cells repeat a text too.
        check_letters(
            sum(len(cell) for rows in cells.values() for row in rows for cell in row), path
        )
        return [
            grid_of(rows, f"{path}[{name}]" if sheets[1:] else path) for name, rows in cells.items()
        ]
    except _DAMAGE + _ODDITIES:
        message = "this is no spreadsheet, or is damaged or locked; save it again as XLSX or CSV"
        raise InputError.at(Position(path), message) from None


def _cells(sheet: CalamineSheet) -> list[list[str]]:
    rows = [list(map(_as_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        # A cell that is merged down several rows belongs to each of them.
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]
    return rows


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime | time):
        return str(value).removesuffix(":00")
    return str(value)
