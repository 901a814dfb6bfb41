"""Paragraphs, titles, headings and lists as strips."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from hellfire_print.blocks import Block
from hellfire_print.blocks.body import List, ListItem, Paragraph, Title
from hellfire_print.blocks.inline import PLAIN, Align, Emphasis, Words, reads_leftwards, words
from hellfire_print.language import _
from hellfire_print.render.pdf.drawing.pen import Paint, Pen, parse_path
from hellfire_print.render.pdf.drawing.shapes import DIAMOND, draw_box
from hellfire_print.render.pdf.drawing.style import Style
from hellfire_print.render.pdf.layout.strips import Draw, LayOut, Strip, indented, keep_together
from hellfire_print.render.pdf.text.lines import TextLine, label, longest_word, one_line, set_lines
from hellfire_print.wording import numeral

DISPLAY: Emphasis = frozenset({"display"})
HEADING: Emphasis = frozenset({"display", "accent"})
NOTE: Emphasis = frozenset({"small", "muted"})
STRONG: Emphasis = frozenset({"bold", "accent"})


def line_strips(
    lines: Sequence[TextLine], width: float, align: Align = "left", hang: float = 0
) -> list[Strip]:
    """Neither the first nor the last line is left alone in a column, nor is half a word."""

    def drawer(line: TextLine, indent: float) -> Draw:
        left = 0 if line.is_leftwards else indent
        return lambda pen, x, y: line.draw(pen, x + left, y, width - indent, align)

    strips = [Strip(line.height, drawer(line, hang), keep=line.is_hyphenated) for line in lines]
    if hang and lines:
        strips[0].draw = drawer(lines[0], 0)
    if len(lines) > 1:
        strips[0].keep = strips[-2].keep = True
    return strips


def text_strips(
    content: Words,
    style: Style,
    width: float,
    emphasis: Emphasis = PLAIN,
    align: Align = "left",
    scale: float = 1,
) -> list[Strip]:
    """Words as a strip for each line, or none if there are no words."""
    setter = _even_lines if align == "center" else set_lines
    lines = setter(content, style, emphasis, width, scale) if content else ()
    return line_strips(lines, width, align)


def _even_lines(
    content: Words, style: Style, emphasis: Emphasis, width: float, scale: float = 1
) -> tuple[TextLine, ...]:
    """Lines of about equal length, and no more of them than the width calls for."""
    lines = set_lines(content, style, emphasis, width, scale)
    if len(lines) == 1:
        return lines
    spare = width - longest_word(content, style, emphasis, scale) - 0.1
    widths = [width - by for by in range(0, max(0, int(spare)) + 1, 4)]
    too_narrow = bisect_right(
        widths, len(lines), key=lambda each: len(set_lines(content, style, emphasis, each, scale))
    )
    return set_lines(content, style, emphasis, widths[too_narrow - 1], scale)


def paragraph(block: Paragraph, style: Style, width: float) -> list[Strip]:
    """Lay out a paragraph."""
    hang = style.size if block.hang else 0
    if block.align == "center" and not hang:
        lines = _even_lines(block.content, style, block.style, width)
    else:
        is_running = block.align == "left"
        lines = set_lines(
            block.content, style, block.style, width, 1, hang, is_running_text=is_running
        )
    strips = line_strips(lines, width, block.align, hang)
    strips[-1].keep = block.keep
    return strips


def title(block: Title, style: Style, width: float) -> list[Strip]:
    """Lay out a title, in type that shrinks until it fits its lines with no word broken."""
    emphasis = block.style | DISPLAY
    scale, smallest = block.size, max(1, block.size / 2.2)

    def fits(scale: float) -> bool:
        lines = set_lines(block.content, style, emphasis, width, scale)
        whole_words = longest_word(block.content, style, emphasis, scale) <= width
        return len(lines) <= block.lines and whole_words

    while scale > smallest and not fits(scale):
        scale = max(smallest, scale * 0.94)
    strips = text_strips(block.content, style, width, emphasis, block.align, scale)
    strips[-1].keep = True
    return strips


def heading(text: str, note: str, style: Style, width: float, depth: int) -> list[Strip]:
    """A section's title over a rule, with its note at the far end if there is room for it there."""
    emphasis, scale = (STRONG, 1.0) if depth else (HEADING, 1.15)
    lines = set_lines(words(text), style, emphasis, width, scale)
    strips = line_strips(lines[:-1], width)
    aside = one_line(note, style, NOTE) if note else None
    shares_line = aside and lines[-1].width + style.size + aside.width <= width
    strips.append(_ruled(lines[-1], aside if shares_line else None, style, width, depth))
    if aside and not shares_line:
        below = text_strips(words(note), style, width, NOTE)
        below[0].gap = style.gap / 2
        strips += below
    for strip in strips:
        strip.keep = True
    return strips


@lru_cache(maxsize=512)
def continued(text: str, style: Style, width: float, depth: int) -> Strip:
    """The heading that is repeated where a section goes on in another column. It is shared."""
    aside = one_line(_("continued"), style, NOTE)
    emphasis = STRONG if depth else HEADING
    line = label(text, style, emphasis, width - aside.width - style.size)
    strip = _ruled(line, aside, style, width, depth)
    strip.gap_below = style.gap * 0.8
    return strip


def _ruled(line: TextLine, aside: TextLine | None, style: Style, width: float, depth: int) -> Strip:
    height = line.height + 1.5
    rule = Paint(None, style.palette.accent, 0.4 if depth else 0.9)

    def draw(pen: Pen, x: float, y: float) -> None:
        line.draw(pen, x, y, width)
        if aside:
            left = x if line.is_leftwards else x + width - aside.width
            aside.draw(pen, left, y + line.baseline - aside.baseline)
        pen.line(x, y + height - 0.5, x + width, y + height - 0.5, rule)

    return Strip(height, draw, keep=True)


_INDENTS = {"bullet": 0.95, "number": 1.25, "box": 1.45}
_TICK = parse_path("M 0.2 0 L 0.42 0.26 L 0.82 -0.3")
_NARROWEST = 8
"""In ems. A list that is nested so deep stops moving to the right."""
_SHORT_LIST = 6
"""In lines. Within long text, a list of no more is not divided."""


def listing(
    block: List, style: Style, width: float, lay_out: LayOut, is_nested: bool = False
) -> list[Strip]:
    """Lay out each item beside its marker."""
    size = style.lettering(block.style).size
    indent = size * _INDENTS[block.marker]
    if block.marker == "number":
        marks = (numeral(block.start + at, block.numerals) for at in range(len(block.content)))
        indent += size * 0.55 * (max(map(len, marks), default=1) - 1)
    inner = indent if width - indent > _NARROWEST * size else 0

    is_leftwards = reads_leftwards(block.content, style.palette.language)
    marker = partial(_draw_marker, block, style, is_nested, is_leftwards)

    def drawer(line: TextLine, number: int | None) -> Draw:
        def draw(pen: Pen, x: float, y: float) -> None:
            if number is not None:
                edge = x + width if is_leftwards else x
                marker(pen, edge, y + line.baseline, number)
            # Every item stands beside its marker, whichever way its own words run.
            line.draw(pen, x + (width - indent - line.width if is_leftwards else indent), y)

        return draw

    def under(item: ListItem) -> Iterator[Strip]:
        for each in item.blocks:
            each = _in_style_of(block, each)
            if isinstance(each, List):
                own = listing(each, style, width - inner, lay_out, not is_nested)
            else:
                own = lay_out([each], style, width - inner)
            own[0].gap = style.gap / 2
            yield from indented(own, 0 if is_leftwards else inner)

    strips = []
    for number, item in enumerate(block.content, start=block.start):
        lines = set_lines(item.content, style, block.style, width - indent, is_running_text=True)
        own = line_strips(lines, width)
        for place, (strip, line) in enumerate(zip(own, lines, strict=True)):
            strip.draw = drawer(line, None if place else number)
        own[0].gap = style.gap / 2
        own[-1].keep = len(lines) == 1 and bool(item.blocks)
        strips += [*own, *under(item)]
    return _whole_if_short(strips, style)


def _whole_if_short(strips: list[Strip], style: Style) -> list[Strip]:
    if style.is_reading and style.keeps_sections and len(strips) <= _SHORT_LIST:
        keep_together(strips)
    return strips


def _draw_marker(
    block: List,
    style: Style,
    is_nested: bool,
    is_leftwards: bool,
    pen: Pen,
    edge: float,
    y: float,
    number: int,
) -> None:
    """Draw an item's marker at the list's edge, beside a line whose baseline is at y."""

    def left(inset: float, across: float) -> float:
        return edge - inset - across if is_leftwards else edge + inset

    size, accent = style.lettering(block.style).size, style.palette.accent
    middle = y - size * 0.32
    if block.marker == "number":
        figure = one_line(numeral(number, block.numerals), style, block.style | STRONG)
        figure.draw(pen, left(0, figure.width), y - figure.baseline)
    elif block.marker == "box":
        side = size * 0.9
        draw_box(pen, "square", left(0.3, side), middle - side / 2, side, None)
        if block.content[number - block.start].ticked:
            pen.path(_TICK, Paint(None, accent, side / 7), left(0.3, side), middle, side)
    else:
        paint = Paint(None, accent, 0.6) if is_nested else Paint(accent)
        pen.path(DIAMOND, paint, left(1, size * 0.36), middle - size * 0.15, size * 0.36)


def _in_style_of(outer: List, block: Block) -> Block:
    if outer.style and isinstance(block, List | Paragraph):
        return replace(block, style=outer.style | block.style)
    return block
