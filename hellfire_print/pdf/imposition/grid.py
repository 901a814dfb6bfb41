"""Where cards lie on a sheet, and the marks and the label around them."""

from collections.abc import Sequence
from typing import NamedTuple

from hellfire_print.pdf.drawing.pen import BLACK, Drawing, Paint, Pen
from hellfire_print.pdf.drawing.style import Palette
from hellfire_print.pdf.layout.labels import INK_MARGIN, TEXT_MARGIN, draw_label
from hellfire_print.settings.sizes import Size

MARK = Paint(None, BLACK, 0.3)
_MARK_OUTSIDE, _MARK_INSIDE = 8, 3.5
_LABEL_MIDDLE = TEXT_MARGIN + 5
_ROOM_FOR_LABEL = _LABEL_MIDDLE + 4 + _MARK_OUTSIDE


class CardGrid(NamedTuple):
    """Cells that touch, centred on the paper so that its two sides agree."""

    paper: Size
    cell: Size
    columns: int
    rows: int

    @property
    def margins(self) -> Size:
        """The space to the left of the cells, and above them."""
        paper, cell, columns, rows = self
        return Size(
            (paper.width - columns * cell.width) / 2, (paper.height - rows * cell.height) / 2
        )

    @property
    def corners(self) -> list[tuple[float, float]]:
        """The top left corner of each cell, in reading order."""
        (left, top), (width, height) = self.margins, self.cell
        return [
            (left + column * width, top + row * height)
            for row in range(self.rows)
            for column in range(self.columns)
        ]


def grid_for(paper: Size, cell: Size, least_margin: float = TEXT_MARGIN) -> CardGrid:
    """The fullest grid that leaves room for a label. The paper is turned only if need be."""
    if cell.width > paper.width - 2 * least_margin:
        paper = paper.turned()
    columns = int((paper.width - 2 * least_margin) // cell.width)
    rows = int((paper.height - 2 * least_margin) // cell.height)
    counts = (columns, rows), (columns, rows - 1), (columns - 1, rows)
    grids = (CardGrid(paper, cell, *count) for count in counts)
    labelled = (grid for grid in grids if max(grid.margins) >= _ROOM_FOR_LABEL)
    return max(labelled, key=lambda grid: grid.columns * grid.rows)


def draw_cut_marks(pen: Pen, grid: CardGrid, corners: Sequence[tuple[float, float]]) -> None:
    """A cross at every corner of those cells, with longer arms where it has a margin to go into."""
    (width, height), (left, top), paper = grid.cell, grid.margins, grid.paper
    crosses = {
        (round(x + right, 3), round(y + below, 3))
        for x, y in corners
        for right in (0, width)
        for below in (0, height)
    }
    for x, y in sorted(crosses):
        start, across, end = _arms(x, left, paper.width)
        above, down, below = _arms(y, top, paper.height)
        pen.line(start, down, end, down, MARK)
        pen.line(across, above, across, below, MARK)


def _arms(at: float, margin: float, length: float) -> list[float]:
    """The start, middle and end of a cross along one axis, all where a printer can reach."""
    before = _MARK_OUTSIDE if at < margin + 1 else _MARK_INSIDE
    after = _MARK_OUTSIDE if at > length - margin - 1 else _MARK_INSIDE
    return [
        min(max(each, INK_MARGIN), length - INK_MARGIN) for each in (at - before, at, at + after)
    ]


def sheet_label(grid: CardGrid, palette: Palette, text: str) -> Drawing:
    """The text in the bottom margin, or up the left one where the cards leave no room below."""
    paper, is_below = grid.paper, grid.margins.height >= _ROOM_FOR_LABEL
    length = paper.width if is_below else paper.height
    label, pen = Pen(), Pen()
    draw_label(label, palette, text, 2 * TEXT_MARGIN, 0, length - 4 * TEXT_MARGIN, "center")
    if is_below:
        pen.place(label.finish(), 0, paper.height - _LABEL_MIDDLE)
    else:
        pen.place(label.finish(), _LABEL_MIDDLE, paper.height, turn=90)
    return pen.finish()
