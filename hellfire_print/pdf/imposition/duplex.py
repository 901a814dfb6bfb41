"""The back of a leaf."""

from hellfire_print.pdf.drawing.pen import Drawing, Pen
from hellfire_print.settings.options import PrintOptions
from hellfire_print.settings.sizes import MM, Size


class Reverse:
    """Places drawings so that each is upright once its piece is cut out and turned like a page."""

    def __init__(self, paper: Size, options: PrintOptions) -> None:
        self.pen = Pen()
        self._paper = paper
        self._options = options

    def place_behind(self, drawing: Drawing, x: float, y: float, size: Size) -> None:
        """`x` and `y` are the top left corner of the piece on the front."""
        right, up = (millimetres * MM for millimetres in self._options.back_offset)
        if self._options.duplex == "short-edge":
            self.pen.place(drawing, x + size.width + right, self._paper.height - y - up, turn=180)
        else:
            self.pen.place(drawing, self._paper.width - x - size.width + right, y - up)
