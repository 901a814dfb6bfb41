"""One printed side of a piece of paper, and the label that says whose it is."""

from dataclasses import dataclass

from hellfire_print.blocks.inline import Align
from hellfire_print.blocks.surfaces import SMALLEST_TYPE
from hellfire_print.pdf.drawing.pen import WHITE, Drawing, Paint, Pen
from hellfire_print.pdf.drawing.style import Palette, style_for
from hellfire_print.pdf.text.lines import SHIFT, label
from hellfire_print.settings.sizes import INCH, Size

TEXT_MARGIN = INCH / 4
"""Home printers cannot print nearer to the edge."""


@dataclass(frozen=True)
class Side:
    size: Size
    drawing: Drawing
    bookmarks: tuple[str, ...] = ()
    bleed: float = 0


def draw_label(
    pen: Pen, palette: Palette, text: str, x: float, middle: float, width: float, align: Align
) -> float:
    """Small print on a white ground, which interrupts any rule behind it. Returns its width."""
    line = label(
        text, style_for(palette, SMALLEST_TYPE + 0.5, 0, 0, False), frozenset({"muted"}), width
    )
    x += (width - line.width) * SHIFT[align]
    pen.rectangle(x - 4, middle - 4.5, line.width + 8, 9, Paint(WHITE))
    line.draw(pen, x, middle - line.height / 2)
    return line.width


def blank_side(size: Size, palette: Palette, owner: str, bleed: float = 0) -> Side:
    pen = Pen()
    margin = TEXT_MARGIN + 6
    if not bleed:
        text = f"{owner} · left blank for double-sided printing"
        draw_label(
            pen, palette, text, margin, size.height - margin, size.width - 2 * margin, "center"
        )
    return Side(size, pen.finish(), bleed=bleed)
