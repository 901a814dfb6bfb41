"""The paper that a letter is on, and the pen, typewriter or press that wrote it."""

from copy import copy
from functools import lru_cache

from hellfire_print.blocks.props import Lettering
from hellfire_print.pdf.drawing.pen import BLACK, WHITE, Colour, Paint, Pen
from hellfire_print.pdf.drawing.style import Palette
from hellfire_print.pdf.props.ornaments import draw_woven_frame, worn_edge
from hellfire_print.pdf.text.faces import Face
from hellfire_print.settings.sizes import Size

_BROWNING = ("0.85 0.76 0.6", "0.92 0.86 0.73", "0.96 0.93 0.85", "0.985 0.97 0.93", WHITE)
"""From the edge of old paper inwards. The middle is left white, to spare ink."""


@lru_cache(maxsize=16)
def palette_of(lettering: Lettering, palette: Palette) -> Palette:
    """The palette with that lettering in place of every typeface that a block could ask for."""
    own = copy(palette)
    if lettering == "printed":
        own.body = palette.serif
        return own
    cuts = palette.typed
    if lettering == "handwritten":
        # A hand has no italic, so emphasis of either kind is pressed harder and underlined.
        cuts = palette.hand._replace(italic=palette.hand.bold)
    own.body = own.serif = cuts
    own.display = cuts.regular if lettering == "handwritten" else cuts.bold
    own.accent = own.muted = BLACK
    return own


class InkPen(Pen):
    """Writes in the look's ink, and underlines whatever is emphasised."""

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self._ink = palette.ink
        self._emphasised = set(palette.hand.bold.faces) - set(palette.hand.regular.faces)

    def text(self, x: float, y: float, text: str, face: Face, size: float, colour: Colour) -> None:
        """Draw text whose baseline is at y."""
        super().text(x, y, text, face, size, self._ink)
        if face in self._emphasised:
            end = x + size * sum(face.widths[letter] for letter in text)
            self.line(x, y + size * 0.16, end, y + size * 0.12, Paint(None, self._ink, size / 28))


def draw_paper(pen: Pen, lettering: Lettering, palette: Palette, size: Size, inset: float) -> None:
    """Draw the edge of a sheet of that size, keeping `inset` clear all round."""
    width, height = size.width - 2 * inset, size.height - 2 * inset
    if lettering == "printed":
        draw_woven_frame(pen, palette.accent, inset + 4, inset + 4, width - 8, height - 8, 11)
    elif not palette.has_old_paper:
        pen.rectangle(inset + 5, inset + 5, width - 10, height - 10, Paint(None, BLACK, 3.5))
        pen.rectangle(inset + 10, inset + 10, width - 20, height - 20, Paint(None, palette.accent))
    elif palette.mono:
        pen.path(worn_edge(*size, inset, 4), Paint(None, BLACK, 0.6), 0, 0)
    else:
        for step, colour in enumerate(_BROWNING):
            pen.path(worn_edge(*size, inset + step**1.6 * 1.6, 3.5 + step), Paint(colour), 0, 0)
