"""Opens a spreadsheet of any kind as grids: CSV or TSV with any delimiter, XLSX, ODS or XLS."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from itertools import islice

from hellfire_print.input.spreadsheets import LARGEST_SPREADSHEET
from hellfire_print.input.spreadsheets.grid import (
    MAKE_SMALLER,
    MOST_COLUMNS,
    Grid,
    GridFiller,
    grid_of,
)
from hellfire_print.input.text import MEGABYTE
from hellfire_print.problems import InputError, Position

_DELIMITERS = ",;\t|"
_XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"
_XML = ("xml", "rels", "mimetype")
_STRICT = {
    b"purl.oclc.org/ooxml/spreadsheetml/": b"schemas.openxmlformats.org/spreadsheetml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}
"""Excel's Strict Open XML has other names for the same things, which openpyxl does not know."""
_CANNOT_OPEN = (
    "this is no spreadsheet, or is damaged or locked, or holds something that cannot be read; "
    "copy its cells to a new XLSX file, or save it as CSV"
)


def tops_of(text: str, path: str, rows: int) -> dict[str, Grid]:
    """The first rows, read leniently with each delimiter, in which to look for the header."""
    tops = {}
    for delimiter in _delimiters_of(text):
        records = islice(_reader(text, delimiter, strict=False), rows)
        tops[delimiter] = grid_of((record[:MOST_COLUMNS] for record in records), path)
    return tops


def read_delimited(text: str, delimiter: str, path: str) -> Grid:
    """The whole file. A quotation mark that is never closed raises InputError."""
    return grid_of(_records(text, delimiter, path), path)


def read_workbook(content: bytes, path: str) -> list[Grid]:
    """Each sheet that has any cells. Where there are several, their paths name the sheet.

    The content tells which kind of workbook it is, whatever the file's name.
    """
    filler = GridFiller(path)
    try:
        grids = [filler.finish(grid) for grid in _sheets(content, filler) if grid.cells]
    except (InputError, ImportError):
        raise
    except Exception as error:
        # On an odd file the libraries raise whatever their code runs into.
        raise InputError.at(Position(path), _CANNOT_OPEN) from error
    if sum(not grid.is_hidden for grid in grids) > 1:
        for grid in grids:
            grid.path = f"{path}[{grid.name}]"
    return grids


def _delimiters_of(text: str) -> list[str]:
    """Each that it may have: the usual ones, and any sign that a line near the top repeats."""
    lines = text[:20_000].split("\n")[:50]
    signs = (it for line in lines for it in re.findall(r'[^\w\s"]', line) if it not in _DELIMITERS)
    repeated = (sign for sign in dict.fromkeys(signs) if any(it.count(sign) > 3 for it in lines))
    return [*_DELIMITERS, *islice(repeated, 5)]


def _records(text: str, delimiter: str, path: str) -> Iterator[list[str]]:
    # Spaces after a closing quote are harmless, but the strict reader refuses them.
    sign = re.escape(delimiter)
    text = re.sub(rf'((?:^|{sign}) *"(?:[^"]|"")*+") +(?={sign}|$)', r"\1", text, flags=re.M)
    row = 1
    try:
        for record in _reader(text, delimiter, strict=True):
            yield record
            row += 1
    except csv.Error:
        raise InputError.at(
            Position(path, row),
            f"row {row}: a cell starts with a quotation mark but does not end with one; "
            'put " around the whole cell, and write "" for each one inside it',
        ) from None


def _reader(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    csv.field_size_limit(LARGEST_SPREADSHEET)
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _sheets(content: bytes, filler: GridFiller) -> list[Grid]:
    """Each library is slow to load, and only one is needed."""
    if content.startswith(_XLS_SIGNATURE):
        from hellfire_print.input.spreadsheets.xls import read_xls

        return read_xls(content, filler)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        is_ods, unpacked = "content.xml" in archive.namelist(), _unpacked(archive, filler.path)
    if is_ods:
        from hellfire_print.input.spreadsheets.ods import read_ods

        return read_ods(unpacked, filler)
    from hellfire_print.input.spreadsheets.xlsx import read_xlsx

    return read_xlsx(unpacked, filler)


def _unpacked(archive: zipfile.ZipFile, path: str) -> bytes:
    """The archive within the limit, not compressed, and with its pictures and macros emptied."""
    sizes = {it: it.file_size * it.filename.lower().endswith(_XML) for it in archive.infolist()}
    if sum(sizes.values()) > LARGEST_SPREADSHEET:
        limit = f"{LARGEST_SPREADSHEET // MEGABYTE} MB"
        message = f"unpacked, the spreadsheet is over the limit of {limit}; {MAKE_SMALLER}"
        raise InputError.at(Position(path), message)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as copy:
        for part, size in sizes.items():
            with archive.open(part) as file:
                xml = file.read(size)
            if b"<!ENTITY" in xml or b"\0" in xml:
                raise ValueError("entities can expand hugely, and UTF-16 would hide them")
            for strict, usual in _STRICT.items():
                xml = xml.replace(strict, usual)
            copy.writestr(part.filename.replace("\\", "/"), xml)
    return content.getvalue()
