"""Sets the content of a paragraph as lines of text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from hellfire_print.blocks.inline import PLAIN, Align, Emphasis, Text, Words
from hellfire_print.pdf.drawing.pen import BLACK, Paint, Pen, parse_path
from hellfire_print.pdf.drawing.shapes import draw_box
from hellfire_print.pdf.drawing.style import Style
from hellfire_print.pdf.text.fragments import Fragment, is_shape, passages
from hellfire_print.pdf.text.wrapping import SLACK, widest_word, wrapped

SHIFT: dict[Align, float] = {"left": 0, "center": 0.5, "right": 1}
"""The share of the spare width that goes to the left."""


@dataclass(slots=True)
class TextLine:
    """One line of text, measured and ready to draw. It is shared, and so never changed."""

    fragments: Sequence[Fragment]
    width: float
    height: float
    baseline: float

    def draw(self, pen: Pen, x: float, y: float, width: float = 0, align: Align = "left") -> None:
        """Draw it with its top at y, aligned within `width`."""
        x += (width - self.width) * SHIFT[align]
        y += self.baseline
        for text, advance, face, size, colour in self.fragments:
            if face:
                pen.text(x, y, text, face, size, colour)
            elif text == "blank":
                pen.line(x, y + 1, x + advance, y + 1, Paint(None, BLACK, 0.35))
            elif is_shape(text):
                pen.path(parse_path(text), Paint(colour), x, y - size, size / 100)
            else:
                side = size * (0.76 if text == "dot" else 0.9)
                draw_box(pen, text, x + 0.3, y - size * 0.34 - side / 2, side, colour or None)
            x += advance


@lru_cache(maxsize=8192)
def unwrapped(
    content: Words, style: Style, emphasis: Emphasis, scale: float = 1
) -> tuple[TextLine, ...]:
    """The lines as they are when only forced breaks end them."""
    found = passages(content, style, emphasis, scale)
    return tuple([_line(fragments, style, emphasis, scale) for fragments in found])


@lru_cache(maxsize=4096)
def set_lines(
    content: Words,
    style: Style,
    emphasis: Emphasis,
    width: float,
    scale: float = 1,
    hang: float = 0,
) -> tuple[TextLine, ...]:
    """Break the words into lines. With `hang`, each but the first is that much shorter."""
    lines: list[TextLine] = []
    for whole in unwrapped(content, style, emphasis, scale):
        room = width - hang if lines else width
        if whole.width <= room + SLACK:
            lines.append(whole)
        else:
            parts = wrapped(whole.fragments, room, width - hang)
            lines += [_line(fragments, style, emphasis, scale) for fragments in parts]
    return tuple(lines)


@lru_cache(maxsize=4096)
def longest_word(
    content: Words, style: Style, emphasis: Emphasis, scale: float = 1, *, untied: bool = False
) -> float:
    """The least width in which no word is broken, nor, unless `untied`, any no-break space."""
    lines = unwrapped(content, style, emphasis, scale)
    return max([widest_word(line.fragments, untied=untied) for line in lines])


def _line(fragments: list[Fragment], style: Style, emphasis: Emphasis, scale: float) -> TextLine:
    width = size = tallest_shape = 0.0
    for text, advance, face, own_size, _ in fragments:
        width += advance
        if not face and is_shape(text):
            tallest_shape = max(tallest_shape, own_size + 1)
        elif own_size > size:
            size = own_size
    size = size or style.font(emphasis, scale).size
    height = size * (1.14 if "display" in emphasis or "number" in emphasis else style.leading)
    baseline = height / 2 + size * 0.32
    # A shape stands on the baseline, and the line grows upwards to hold it.
    rise = tallest_shape - baseline if tallest_shape > baseline else 0
    return TextLine(fragments, width, height + rise, baseline + rise)


def one_line(text: str, style: Style, emphasis: Emphasis = PLAIN, scale: float = 1) -> TextLine:
    """Plain text on one line, however long."""
    return unwrapped((Text(text),), style, emphasis, scale)[0]


def label(text: str, style: Style, emphasis: Emphasis, width: float) -> TextLine:
    """One line, shortened if need be. Only for repeating what stands in full elsewhere."""
    line = one_line(text, style, emphasis)
    while line.width > width and len(text) > 1:
        text = text[: min(len(text) - 1, int(len(text) * width / line.width))].rstrip()
        line = one_line(f"{text}…", style, emphasis)
    return line
