"""Turns the content of a paragraph into measured fragments, each in one face, size and colour."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hellfire_print.blocks.inline import (
    Blank,
    Boxes,
    Emphasis,
    LineBreak,
    Lookup,
    Shape,
    Text,
    Words,
)
from hellfire_print.pdf.drawing.pen import BLACK
from hellfire_print.pdf.drawing.style import Font, Style
from hellfire_print.pdf.text.faces import Face


class Fragment(NamedTuple):
    """Text in one face, or, with no face, the mark that `text` names or gives the path of."""

    text: str
    width: float
    face: Face | None
    size: float
    colour: str

    @property
    def is_shape(self) -> bool:
        """Whether it is a mark that is drawn from its own path."""
        return not self.face and self.text.startswith("M")


def passages(
    content: Words, style: Style, emphasis: Emphasis, scale: float
) -> list[list[Fragment]]:
    """The fragments between each forced break, with single spaces, and none at either end."""
    found: list[list[Fragment]] = [[]]
    for inline in content:
        fragments = found[-1]
        if isinstance(inline, Text):
            text = re.sub(" +", " ", inline.text) if "  " in inline.text else inline.text
            if not fragments or fragments[-1].text.endswith(" "):
                text = text.lstrip(" ")
            fragments += _text(text, _font(inline, style, emphasis, scale))
        elif isinstance(inline, LineBreak):
            found.append([])
        elif not isinstance(inline, Lookup):
            fragments += _marks(inline, style, emphasis, scale)
    for fragments in found:
        if fragments and fragments[-1].face and fragments[-1].text.endswith(" "):
            text, width, face, size, colour = fragments.pop()
            if face and text != " ":
                space = face.widths[" "] * size
                fragments.append(Fragment(text[:-1], width - space, face, size, colour))
    return found


def _font(run: Text, style: Style, emphasis: Emphasis, scale: float) -> Font:
    emphasis = emphasis | run.style if run.style else emphasis
    font = style.font(emphasis, scale)
    if "display" in emphasis and not font.typeface.has_all(run.text):
        # A name in two typefaces looks worse than one in the plainer of them.
        return font._replace(typeface=style.palette.body.bold)
    return font


def _text(text: str, font: Font) -> list[Fragment]:
    typeface, size, colour = font
    stretches = typeface.stretches(text) if text else ()
    return [Fragment(part, ems * size, face, size, colour) for face, part, ems in stretches]


def _marks(
    mark: Boxes | Blank | Shape, style: Style, emphasis: Emphasis, scale: float
) -> Iterator[Fragment]:
    size = style.font(emphasis, scale).size
    if isinstance(mark, Boxes):
        step = size * {"square": 1.12, "dot": 0.95, "diamond": 1.25}[mark.shape]
        for number in range(1, mark.count + 1):
            group_gap = size * 0.3 if number % 5 == 0 and number < mark.count else 0
            fill = BLACK if number <= mark.filled else ""
            yield Fragment(mark.shape, step + group_gap, None, size, fill)
    elif isinstance(mark, Blank):
        yield Fragment("blank", mark.width * size, None, size, "")
    else:
        height, colour = mark.height * style.size, style.font(emphasis | mark.style).colour
        yield Fragment(mark.path.strip(), height * mark.across / 100, None, height, colour)
