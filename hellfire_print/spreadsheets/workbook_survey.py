"""A look inside a workbook before it is loaded.

However small the file, the library lays out the whole rectangle up to a sheet's furthest cell, and
copies a text into each cell that repeats it. It reads a failed formula as an empty cell. This finds
all three first.
"""

import io
import re
import zipfile
from xml.parsers import expat

from hellfire_print.problems import InputError, Position, Problems
from hellfire_print.reading.decoding import MEGABYTE
from hellfire_print.spreadsheets.grid import MOST_CELLS, column_letters

LARGEST_UNPACKED = 20 * MEGABYTE
MOST_LETTERS = 20_000_000

_SHARED_TEXTS = r"(?i).*sharedStrings\.xml"
_SHEETS = r"(?i)content\.xml|.*sheets?[^.]*\.xml"
_CELLS = ("c", "table-cell", "covered-table-cell")
_TEXT_ATTRIBUTES = ("office:string-value", "table:formula")
_SMALLER = "copy the characters to a new spreadsheet, or save them as CSV"


def survey(content: bytes, path: str, problems: Problems) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            limit = f"{LARGEST_UNPACKED // MEGABYTE} MB"
            message = f"unpacked, the spreadsheet is over the limit of {limit}; {_SMALLER}"
            raise InputError.at(Position(path), message)
        # A part that is longer than it claims fails its checksum.
        if archive.testzip():
            raise zipfile.BadZipFile
        letters = _Letters(path)
        walk = _Walk(path, problems)
        for pattern, reader in ((_SHARED_TEXTS, letters), (_SHEETS, walk), (_SHEETS, letters)):
            for part in archive.infolist():
                if re.fullmatch(pattern, part.filename):
                    parser = expat.ParserCreate()
                    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
                    parser.CharacterDataHandler = reader.text
                    parser.Parse(archive.read(part), True)


def check_letters(count: int, path: str) -> None:
    if count > MOST_LETTERS:
        message = f"the cells hold more than the limit of {MOST_LETTERS:,} letters; {_SMALLER}"
        raise InputError.at(Position(path), message)


class _Letters:
    """Counts a text for each cell that shows it. XLSX cells share texts, and ODS cells repeat."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._shared: list[int] = []
        self._total = self._length = 0
        self._rows = self._copies = 1
        self._index: str | None = None

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if name == "table-row":
            self._rows = int(attributes.get("table:number-rows-repeated", 1))
        elif name == "si" or name in _CELLS:
            self._copies = self._rows * int(attributes.get("table:number-columns-repeated", 1))
            self._length = sum(len(attributes.get(key, "")) for key in _TEXT_ATTRIBUTES)
            self._index = "" if attributes.get("t") == "s" else None
        else:
            self._length += abs(int(attributes.get("text:c", 0)))  # A run of spaces.

    def text(self, text: str) -> None:
        self._length += len(text)
        if self._index is not None:
            self._index += text

    def end(self, tag: str) -> None:
        name = tag.rpartition(":")[2]
        if name == "si":
            self._shared.append(self._length)
        elif name in _CELLS:
            index = (self._index or "").strip()
            self._total += self._shared[int(index)] if index else abs(self._length * self._copies)
            check_letters(self._total, self._path)


class _Walk:
    """Follows the rows and cells of either format. ODS writes a run of like ones only once."""

    def __init__(self, path: str, problems: Problems) -> None:
        self._path, self._problems = path, problems
        self._row = self._column = self._width = self._height = self._earlier_cells = 0
        self._within = ""
        self._lacks_result = self._holds_text = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = self._within = tag.rpartition(":")[2]
        if name in ("sheetData", "table"):
            self._earlier_cells += self._width * self._height
            self._row = self._width = self._height = 0
        elif name in ("row", "table-row"):
            following = self._row + int(attributes.get("table:number-rows-repeated", 1))
            self._row, self._column = int(attributes.get("r", following)), 0
        elif name in _CELLS:
            self._cell(attributes)
        elif name == "f":
            self._lacks_result = True
        elif name in ("v", "is"):
            self._lacks_result &= not self._holds_text
            self._reach()

    def text(self, _: str) -> None:
        self._lacks_result &= self._within != "v"

    def end(self, tag: str) -> None:
        if self._lacks_result and tag.rpartition(":")[2] == "c":
            self._warn("the formula has no saved result; open the file and save it again")

    def _cell(self, attributes: dict[str, str]) -> None:
        self._lacks_result, self._holds_text = False, attributes.get("t") in ("str", "inlineStr")
        self._column += int(attributes.get("table:number-columns-repeated", 1))
        if place := re.fullmatch(r"([A-Z]{1,9})(\d+)", attributes.get("r", "").upper()):
            self._row, self._column = int(place[2]), 0
            for letter in place[1]:
                self._column = self._column * 26 + ord(letter) - ord("A") + 1
        if attributes.get("t") == "e" or attributes.get("calcext:value-type") == "error":
            self._warn("the formula ends in an error, which is read as empty; mend it")
        if "office:value-type" in attributes:
            self._reach()
            if int(attributes.get("table:number-rows-spanned", 1)) > 1:
                self._warn("only the first row of a merged cell gets its value; unmerge it")

    def _reach(self) -> None:
        self._width, self._height = max(self._width, self._column), max(self._height, self._row)
        if self._earlier_cells + self._width * self._height > MOST_CELLS:
            raise InputError.at(
                Position(self._path, self._row, self._column),
                f"{self._place()}: with this cell the spreadsheet spans more than the limit of "
                f"{MOST_CELLS:,} cells; {_SMALLER}",
            )

    def _warn(self, message: str) -> None:
        position = Position(self._path, self._row, self._column)
        self._problems.warn(position, f"{self._place()}: {message}")

    def _place(self) -> str:
        return f"row {self._row}, column {column_letters(max(self._column, 1))}"
