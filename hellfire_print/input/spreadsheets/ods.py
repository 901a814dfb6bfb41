"""LibreOffice's ODS as grids. The file holds each cell's text as it is shown."""

import io
import re
from collections.abc import Iterator
from functools import cache
from math import inf

from odfdo import Document, Element

from hellfire_print.input.files import cropped_name
from hellfire_print.input.spreadsheets.grid import (
    FAILED_FORMULA,
    MOST_COLUMNS,
    Grid,
    GridFiller,
    Merge,
    Pasted,
    Run,
    cell_of,
)

_VALUES = ("string-value", "value", "date-value", "time-value")
SPACES = {"text:line-break": "\n", "text:tab": " ", "text:s": " "}
BOLD_WEIGHTS = ("bold", "600", "700", "800", "900")
_PIXELS_IN = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72}
_DEEPEST_STYLE = 20


def read_ods(archive: bytes, filler: GridFiller) -> list[Grid]:
    """Read each sheet. A run of like rows or cells is written once, and is never laid out."""
    reader = _Reader(Document(io.BytesIO(archive)), filler)
    return [reader.grid(table) for table in reader.document.body.get_elements("table:table")]


def _get(element: Element, attribute: str) -> str:
    return element.get_attribute_string(attribute) or ""


def in_pixels(length: str) -> float:
    """A length such as `2.5cm` at 96 to the inch, or 0."""
    typed = re.fullmatch(r"(\d+(?:\.\d+)?)(in|cm|mm|pt)", length)
    return float(typed[1]) * _PIXELS_IN[typed[2]] if typed else 0


def clipped_name(name: str, clip: str) -> str:
    """A picture's name with the edges in `rect(top, right, bottom, left)`, if it has any."""
    edges = [in_pixels(each) for each in re.findall(r"-?[\d.]+[a-z]*", clip)]
    return cropped_name(name, edges[3:] + edges[:3], "clip")


def _count(element: Element, attribute: str) -> int:
    return max(int(_get(element, f"table:number-{attribute}") or 1), 1)


class _Reader:
    def __init__(self, document: Document, filler: GridFiller) -> None:
        self.document, self._filler = document, filler
        self._property = cache(self._look_up)

    def grid(self, table: Element) -> Grid:
        shows = self._property("table", _get(table, "table:style-name"), "table:display")
        grid = Grid(self._filler.path, _get(table, "table:name"), is_hidden=shows == "false")
        styles: list[str] = []
        for column in table.get_elements("descendant::table:table-column"):
            count = min(_count(column, "columns-repeated"), MOST_COLUMNS - len(styles))
            if _get(column, "table:visibility") not in ("", "visible"):
                grid.hidden_columns.update(range(len(styles) + 1, len(styles) + count + 1))
            styles += [_get(column, "table:default-cell-style-name")] * count
        grid.pictures = [Pasted(1, 1) for _ in table.get_elements("table:shapes//draw:image[1]")]
        number = 1
        for row in table.get_elements("descendant::table:table-row"):
            rows = range(number, number + _count(row, "rows-repeated"))
            self._fill(grid, rows, row, styles)
            visibility = _get(row, "table:visibility")
            if visibility not in ("", "visible") and number in grid.cells:
                (grid.filtered_rows if visibility == "filter" else grid.hidden_rows).update(rows)
            number = rows.stop
        return grid

    def _fill(self, grid: Grid, rows: range, row: Element, column_styles: list[str]) -> None:
        top, left = rows.start, 1
        for cell in row.children:
            columns = _count(cell, "columns-repeated")
            if _get(cell, "calcext:value-type") == "error":
                grid.faults[top, left] = FAILED_FORMULA
            elif cell.tag == "table:table-cell":
                style = _get(cell, "table:style-name") or _get(row, "table:default-cell-style-name")
                style = style or "".join(column_styles[left - 1 : left])
                text = cell_of(self._shown(cell, self._styled(Run(""), "table-cell", style)))
                self._filler.put(grid, top, left, text, len(rows), columns)
                down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                if down * across > 1:
                    grid.merges.append(Merge(top, left, top + down - 1, left + across - 1))
            grid.pictures += self._pictures(cell, row, top, left) if cell.children else ()
            left += columns

    def _pictures(self, cell: Element, row: Element, top: int, left: int) -> Iterator[Pasted]:
        """A frame may hold one picture in several formats, of which the last is the plainest."""
        for frame in cell.get_elements("descendant::draw:frame[draw:image and not(draw:object)]"):
            name = _get(frame.get_elements("draw:image")[-1], "xlink:href")
            height = self._property("table-row", _get(row, "table:style-name"), "style:row-height")
            clip = self._property("graphic", _get(frame, "draw:style-name"), "fo:clip")
            found = Pasted(top, left, clipped_name(name, clip) * name.startswith("Pictures/"))
            yield found.as_meant(in_pixels(_get(frame, "svg:y")), in_pixels(height) or inf)

    def _shown(self, cell: Element, style: Run) -> Iterator[Run]:
        # A comment on the cell has paragraphs too, one level further down.
        lines = [child for child in cell.children if child.tag.startswith("text:")]
        if truth := _get(cell, "office:boolean-value"):
            yield style._replace(text="yes" if truth == "true" else "no")
        elif not lines:
            values = filter(None, (_get(cell, f"office:{name}") for name in _VALUES))
            yield style._replace(text=next(values, ""))
        else:
            for line in lines:
                yield from self._runs(line, style)
                yield Run("\n")

    def _runs(self, element: Element, outer: Run) -> Iterator[Run]:
        style = self._styled(outer, "text", _get(element, "text:style-name"))
        yield style._replace(text=SPACES.get(element.tag) or element.text)
        for child in element.children:
            yield from self._runs(child, style)
            yield style._replace(text=child.tail or "")

    def _styled(self, outer: Run, family: str, name: str) -> Run:
        """The style of that name, laid over the one around it."""
        weight, slant, line = (
            self._property(family, name, each)
            for each in ("fo:font-weight", "fo:font-style", "style:text-line-through-style")
        )
        return Run(
            "",
            weight in BOLD_WEIGHTS if weight else outer.is_bold,
            slant != "normal" if slant else outer.is_italic,
            line != "none" if line else outer.is_struck,
        )

    def _look_up(self, family: str, name: str, attribute: str) -> str:
        """What a style or the nearest of its parents says, or the empty text."""
        for _ in range(_DEEPEST_STYLE):
            style = self.document.get_style(family, name) if name else None
            if style is None:
                break
            if value := "".join(_get(part, attribute) for part in style.children):
                return value
            name = _get(style, "style:parent-style-name")
        return ""
