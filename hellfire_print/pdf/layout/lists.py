"""Lists as strips. An item may hold further blocks, and so further lists."""

from collections.abc import Iterator
from dataclasses import replace

from hellfire_print.blocks.body import List, ListItem, Paragraph
from hellfire_print.blocks.tags import Block
from hellfire_print.pdf.drawing.pen import Paint, Pen
from hellfire_print.pdf.drawing.shapes import DIAMOND, draw_box
from hellfire_print.pdf.drawing.style import Style
from hellfire_print.pdf.layout.paragraphs import STRONG, line_strips
from hellfire_print.pdf.layout.strips import Draw, LayOut, Strip, indented
from hellfire_print.pdf.text.lines import TextLine, one_line, set_lines

_INDENTS = {"bullet": 0.95, "number": 1.25, "box": 1.45}
_NARROWEST = 8
"""In ems. A list that is nested so deep stops moving to the right."""


def listing(
    block: List, style: Style, width: float, lay_out: LayOut, is_nested: bool = False
) -> list[Strip]:
    """Lay out each item beside its marker."""
    size = style.font(block.style).size
    indent = size * _INDENTS[block.marker]
    if block.marker == "number":
        indent += size * 0.55 * (len(str(block.start + len(block.content) - 1)) - 1)
    inner = indent if width - indent > _NARROWEST * size else 0

    def marked(line: TextLine, number: int) -> Draw:
        def draw(pen: Pen, x: float, y: float) -> None:
            middle, accent = y + line.baseline - size * 0.32, style.palette.accent
            if block.marker == "number":
                figure = one_line(str(number), style, block.style | STRONG)
                figure.draw(pen, x, y + line.baseline - figure.baseline)
            elif block.marker == "box":
                draw_box(pen, "square", x + 0.3, middle - size * 0.45, size * 0.9, None)
            else:
                paint = Paint(None, accent, 0.6) if is_nested else Paint(accent)
                pen.path(DIAMOND, paint, x + 1, middle - size * 0.15, size * 0.36)
            line.draw(pen, x + indent, y)

        return draw

    def under(item: ListItem) -> Iterator[Strip]:
        for each in item.blocks:
            each = _in_style_of(block, each)
            if isinstance(each, List):
                own = listing(each, style, width - inner, lay_out, not is_nested)
            else:
                own = lay_out([each], style, width - inner)
            own[0].gap = style.gap / 2
            yield from indented(own, inner)

    strips = []
    for number, item in enumerate(block.content, start=block.start):
        lines = set_lines(item.content, style, block.style, width - indent)
        own = line_strips(lines, width, hang=indent)
        own[0].draw = marked(lines[0], number)
        own[0].gap = style.gap / 2
        own[-1].keep = len(lines) == 1 and bool(item.blocks)
        strips += [*own, *under(item)]
    return strips


def _in_style_of(outer: List, block: Block) -> Block:
    if outer.style and isinstance(block, List | Paragraph):
        return replace(block, style=outer.style | block.style)
    return block
