"""Pocket booklets: four pages to a side, cut across the middle, nested and folded."""

from hellfire_print.blocks.surfaces import Leaflet
from hellfire_print.pdf.drawing.pen import BLACK, Paint, Pen
from hellfire_print.pdf.drawing.style import Palette, style_for
from hellfire_print.pdf.imposition.duplex import Reverse
from hellfire_print.pdf.layout.pages import Frame, notes_page, set_pages, with_footers
from hellfire_print.pdf.layout.sides import Side
from hellfire_print.pdf.text.lines import one_line
from hellfire_print.settings.options import PrintOptions
from hellfire_print.settings.sizes import PAPERS, Size

_MARGIN = 21


def booklet(leaflet: Leaflet, owner: str, palette: Palette, options: PrintOptions) -> list[Side]:
    paper = PAPERS[options.paper]
    size = Size(paper.width / 2, paper.height / 2)
    frame = Frame(size, _MARGIN, has_border=False)
    pages = list(set_pages(leaflet, frame, palette))
    pages += [notes_page("Notes", style_for(palette, 10, 1, frame.room, True), frame)] * (
        -len(pages) % 4
    )
    drawings = [side.drawing for side in with_footers(pages, owner, frame, palette)]

    # Each half of a leaf holds the outermost four pages that are left.
    halves = range(len(drawings) // 4)
    sides = []
    for first in halves[::2]:
        front, back = Pen(), Reverse(paper, options)
        for row, half in enumerate(halves[first : first + 2]):
            top, early, late = row * size.height, 2 * half, len(drawings) - 1 - 2 * half
            front.place(drawings[late], 0, top)
            front.place(drawings[early], size.width, top)
            back.place_behind(drawings[late - 1], 0, top, size)
            back.place_behind(drawings[early + 1], size.width, top, size)
        _draw_marks(front, paper, palette)
        sides += [Side(paper, front.finish()), Side(paper, back.pen.finish())]
    return sides


def _draw_marks(pen: Pen, paper: Size, palette: Palette) -> None:
    across, down = paper.width / 2, paper.height / 2
    style = style_for(palette, 7, 0, 0, False)
    cut = one_line(
        "cut along the solid line; lay the halves in page order, one inside another",
        style,
        frozenset({"muted"}),
    )
    fold = one_line("fold along the dashed line", style, frozenset({"muted"}))
    pen.line(0, down, paper.width, down, Paint(None, BLACK, 0.3))
    pen.line(across, 0, across, paper.height, Paint(None, BLACK, 0.3, dashed=True))
    cut.draw(pen, _MARGIN, down - cut.height - 1)
    fold.draw(pen, across + _MARGIN, down - fold.height - 1)
