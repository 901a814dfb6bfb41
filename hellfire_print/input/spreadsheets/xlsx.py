"""Excel's XLSX as grids."""

import io
import posixpath
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from datetime import date, time, timedelta
from math import inf
from typing import Any
from xml.etree.ElementTree import Element, fromstring

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, to_excel
from openpyxl.utils.escape import unescape

from hellfire_print.input.files import cropped_name
from hellfire_print.input.spreadsheets.grid import (
    FAILED_FORMULA,
    MAKE_SMALLER,
    MOST_COLUMNS,
    Grid,
    GridFiller,
    Merge,
    Pasted,
    Run,
    cell_of,
)
from hellfire_print.input.spreadsheets.number_formats import BUILT_IN, as_shown
from hellfire_print.problems import InputError, Position

_MOST_MERGED = 200_000
"""openpyxl makes an object of every cell in a merged or linked range."""

_LAST_ROW, _LAST_COLUMN = 1_048_576, 16_384
_RANGE = re.compile(
    rb"""<(?:\w+:)?(?:mergeCell|hyperlink|comment)\s[^<>]*?\bref\s*=\s*["']([^"']*)"""
)
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>]")
_NO_RESULT = "the formula has no saved result; open the file and save it again"
_LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_UNITS_IN_A_POINT = 12_700


def read_xlsx(archive: bytes, filler: GridFiller) -> list[Grid]:
    """Read each sheet from an archive that is not compressed, so that its XML can be measured."""
    if sum(_area(found[1].decode()) for found in _RANGE.finditer(archive)) > _MOST_MERGED:
        message = f"its merged cells are over the limit of {_MOST_MERGED:,}; {MAKE_SMALLER}"
        raise InputError.at(Position(filler.path), message)
    GridFiller(filler.path).count(archive.count(b"</c>"), 0)
    results = _sheets(archive, data_only=True)
    # A workbook is loaded with its formulas or with their results, and never with both.
    formulas = _sheets(archive, data_only=False) if _FORMULA.search(archive) else results
    pictures = _Pictures(zipfile.ZipFile(io.BytesIO(archive)))
    return [_grid(*pair, pictures, filler) for pair in zip(results, formulas, strict=True)]


def _area(reference: str) -> int:
    left, top, right, bottom = range_boundaries(reference)
    rows, columns = (bottom or _LAST_ROW) - (top or 1), (right or _LAST_COLUMN) - (left or 1)
    return (abs(rows) + 1) * (abs(columns) + 1)


def _sheets(archive: bytes, *, data_only: bool) -> list[Any]:
    # It warns of what it could not write back, and nothing is written back.
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(
            io.BytesIO(archive), data_only=data_only, keep_links=False, rich_text=True
        )
    return list(book.worksheets)


def _grid(sheet: Any, formulas: Any, pictures: "_Pictures", filler: GridFiller) -> Grid:
    grid = Grid(filler.path, sheet.title, is_hidden=sheet.sheet_state != "visible")
    grid.merges = [
        Merge(it.min_row, it.min_col, it.max_row, it.max_col) for it in sheet.merged_cells.ranges
    ]
    grid.hidden_rows = {number for number, row in sheet.row_dimensions.items() if row.hidden}
    for columns in (each for each in sheet.column_dimensions.values() if each.hidden):
        grid.hidden_columns.update(range(columns.min, min(columns.max, MOST_COLUMNS) + 1))
    if sheet.auto_filter.ref and sheet.auto_filter.filterColumn:
        _, top, _, bottom = range_boundaries(sheet.auto_filter.ref)
        filtered = range(top or 1, (bottom or _LAST_ROW) + 1)
        grid.filtered_rows = {row for row in grid.hidden_rows if row in filtered}
        grid.hidden_rows -= grid.filtered_rows
    # `iter_rows` would make every empty cell up to the farthest one that has a style.
    for (row, column), cell in sheet._cells.items():
        if cell.data_type == "e":
            grid.faults[row, column] = FAILED_FORMULA
        elif cell.value is not None:
            filler.put(grid, row, column, cell_of(_runs(cell)))
        elif cell.data_type != "str" and formulas.cell(row, column).data_type == "f":
            grid.faults[row, column] = _NO_RESULT
    # A row that fits itself to its text has no height on record.
    grid.pictures = list(pictures.on(sheet.title, lambda it: sheet.row_dimensions[it].ht or inf))
    for row, column, _ in grid.pictures:
        # For other programs, a picture in a cell is saved as an error.
        grid.faults.pop((row, column), None)
    return grid


def _runs(cell: Any) -> Iterator[Run]:
    for part in cell.value if isinstance(cell.value, CellRichText) else [_shown(cell)]:
        font = part.font if isinstance(part, TextBlock) else cell.font
        yield Run(unescape(str(part)), bool(font.b), bool(font.i), bool(font.strike))


def _shown(cell: Any) -> str:
    value, epoch = cell.value, cell.parent.parent.epoch
    if isinstance(value, bool):
        return "yes" if value else "no"
    # `number_format` gives the built-in dates in the American order, and lacks the Asian ones.
    code = BUILT_IN.get(cell._style.numFmtId) or cell.number_format
    if isinstance(value, date | time | timedelta):
        if code == "General":
            return str(value).removesuffix(" 00:00:00")
        value = to_excel(value, epoch)  # type: ignore[no-untyped-call]
    return (
        as_shown(value, code, epoch == MAC_EPOCH) if isinstance(value, int | float) else str(value)
    )


class _Pictures:
    """Those over cells and in cells, which openpyxl gives without their names, or not at all."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive, self._names = archive, set(archive.namelist())
        parts = self._links("xl/workbook.xml")
        sheets = self._root("xl/workbook.xml").iterfind(".//{*}sheet")
        self._sheets = {it.get("name"): parts.get(it.get(f"{_LINK}id"), "") for it in sheets}
        self._values = self._in_cells()

    def on(self, sheet: str, height_of: Callable[[int], float]) -> Iterator[Pasted]:
        """Each on the sheet of that name. `height_of` gives a row's, in points."""
        part = self._sheets.get(sheet, "")
        for drawing in (it for it in self._links(part).values() if "drawings/drawing" in it):
            files = self._links(drawing)
            for anchor in self._root(drawing):
                row, column, drop = (
                    int(anchor.findtext(f".//{{*}}from/{{*}}{it}") or 0)
                    for it in ("row", "col", "rowOff")
                )
                for picture in anchor.iterfind(".//{*}pic/{*}blipFill[{*}blip]"):
                    name = files.get(picture.findall("{*}blip")[0].get(f"{_LINK}embed"), "")
                    edges = [
                        int(it.get(side, 0))
                        for it in picture.iterfind("{*}srcRect")
                        for side in "ltrb"
                    ]
                    found = Pasted(row + 1, column + 1, cropped_name(name, edges))
                    yield found.as_meant(drop / _UNITS_IN_A_POINT, height_of(found.row))
        for cell in self._root(part).iterfind(".//{*}c[@vm]") if self._values else ():
            if name := self._values.get(int(cell.attrib["vm"]), ""):
                yield Pasted(*coordinate_to_tuple(cell.attrib["r"]), name)

    def _in_cells(self) -> dict[int, str]:
        """A cell counts into a list of records, which leads through three more lists to a file."""
        metadata, part = self._root("xl/metadata.xml"), "xl/richData/richValueRel.xml"
        blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
        values = self._root("xl/richData/rdrichvalue.xml").findall("{*}rv")
        kinds = self._root("xl/richData/rdrichvaluestructure.xml")
        links, files = self._root(part), self._links(part)
        found = {}
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata//{*}rc"), 1):
            value = values[int(blocks[int(record.attrib["v"])].attrib["i"])]
            for key, own in zip(
                kinds[int(value.attrib["s"])], value.iterfind("{*}v"), strict=False
            ):
                if key.get("n") == "_rvRel:LocalImageIdentifier":
                    found[number] = files.get(links[int(own.text or 0)].get(f"{_LINK}id"), "")
        return found

    def _root(self, part: str) -> Element:
        return fromstring(self._archive.read(part)) if part in self._names else Element("none")

    def _links(self, part: str) -> dict[str | None, str]:
        """The other parts that a part names, by their ids."""
        folder, name = posixpath.split(part)
        links = self._root(f"{folder}/_rels/{name}.rels")
        inner = (link for link in links if link.get("TargetMode") != "External")
        paths = {link.get("Id"): posixpath.join(folder, link.attrib["Target"]) for link in inner}
        return {key: posixpath.normpath(path).lstrip("/") for key, path in paths.items()}
