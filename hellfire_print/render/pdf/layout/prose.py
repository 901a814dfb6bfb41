"""Articles, subheadings, quoted passages and fixed-width lines as strips."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from hellfire_print.assets.pictures import picture_size
from hellfire_print.blocks import Block
from hellfire_print.blocks.body import Article, Figure, Heading, Quote, Table, Verbatim
from hellfire_print.blocks.inline import Emphasis, plain_text, reads_leftwards
from hellfire_print.blocks.surfaces import SMALLEST_TYPE
from hellfire_print.render.pdf.drawing.pen import Paint, Pen
from hellfire_print.render.pdf.drawing.style import Style
from hellfire_print.render.pdf.layout.figures import printed_width
from hellfire_print.render.pdf.layout.paragraphs import text_strips
from hellfire_print.render.pdf.layout.strips import (
    LayOut,
    Strip,
    bookmarked,
    height_of,
    indented,
    keep_together,
    newspaper,
)
from hellfire_print.render.pdf.layout.table import is_squeezed
from hellfire_print.render.pdf.text.lines import unwrapped
from hellfire_print.settings.sizes import INCH

_WIDEST = 36
"""The widest column of an article, in ems: about 80 letters."""
_FEWEST_LINES_A_COLUMN = 3
_FINEST_IN_A_COLUMN = 380
"""In pixels to the inch. A picture with more has detail that one column would hide."""
_FIXED: Emphasis = frozenset({"fixed"})
_FIXED_SCALE = 0.92
"""Fixed-width letters look larger than others of their size."""
_HEADINGS: tuple[tuple[Emphasis, float], ...] = (
    (frozenset({"bold", "accent"}), 1.15),
    (frozenset({"bold"}), 1),
    (frozenset({"bold", "italic"}), 1),
)
"""The emphasis and scale of each level. Deeper levels look like the last."""


def article(block: Article, style: Style, width: float, lay_out: LayOut) -> list[Strip]:
    """Lay out long text in columns that are neither too narrow nor too wide to read."""
    style, gutter = style.for_reading(), style.size * 1.9
    count = min(block.columns, int((width + gutter) / (block.least * style.size + gutter)))
    measure = min(width, _WIDEST * style.size) if count <= 1 else (width + gutter) / count - gutter

    def in_columns(blocks: Sequence[Block]) -> list[Strip]:
        strips = lay_out(blocks, style, measure)
        if count <= 1:
            return indented(strips, (width - measure) / 2)
        if height_of(strips) < count * _FEWEST_LINES_A_COLUMN * style.size * style.leading:
            return lay_out(blocks, style, width)
        offsets = [index * (measure + gutter) for index in range(count)]
        is_leftwards = reads_leftwards(block.content, style.palette.language)
        return [newspaper(strips, offsets[::-1] if is_leftwards else offsets, style)]

    return _across_columns(block.content, style, width, measure, lay_out, in_columns)


def _across_columns(
    blocks: Sequence[Block],
    style: Style,
    width: float,
    measure: float,
    lay_out: LayOut,
    in_columns: Callable[[Sequence[Block]], list[Strip]],
) -> list[Strip]:
    """The blocks in columns that are `measure` wide, except those that need all of the width."""
    spans = [_needs_more(each, style, measure) for each in blocks]
    for index in reversed(range(len(blocks) - 1)):
        spans[index] |= spans[index + 1] and isinstance(blocks[index], Heading)
    strips: list[Strip] = []
    for is_across, run in groupby(zip(blocks, spans, strict=True), key=itemgetter(1)):
        together = [block for block, _ in run]
        own = lay_out(together, style, width) if is_across else in_columns(together)
        own[0].gap = style.section_gap if strips else own[0].gap
        strips += own
    return strips


def _needs_more(block: Block, style: Style, measure: float) -> bool:
    if isinstance(block, Figure):
        if block.width or block.full:
            return printed_width(block, 2 * measure, style.room) > measure * 1.1
        return picture_size(block.src)[0] > measure / INCH * _FINEST_IN_A_COLUMN
    if isinstance(block, Table):
        return is_squeezed(block, style, measure)
    return isinstance(block, Verbatim) and _scale_to_fit(block, style, measure) < _FIXED_SCALE * 0.9


def _scale_to_fit(block: Verbatim, style: Style, width: float) -> float:
    longest = max(line.width for line in unwrapped(block.content, style, _FIXED))
    # A size is rounded, which must not push the last letter over.
    return min(_FIXED_SCALE, (width - 2 * _indent(style, width)) / max(longest, 1) * 0.998)


def _indent(style: Style, width: float) -> float:
    return min(style.size * 0.6, width / 20)


def verbatim(block: Verbatim, style: Style, width: float) -> list[Strip]:
    """Lay out fixed-width lines on a tint, in smaller type if that keeps them whole."""
    scale, indent = _scale_to_fit(block, style, width), _indent(style, width)
    if scale * style.size < SMALLEST_TYPE:
        # They must be wrapped anyway, and so may as well be easy to read.
        scale = _FIXED_SCALE
    lines = text_strips(block.content, style, width - 2 * indent, _FIXED, scale=scale)
    strips = [Strip(indent / 2, keep=True), *lines, Strip(indent / 2)]
    strips[-2].keep = True
    if height_of(strips) < style.room / 2:
        keep_together(strips)

    def draw_tint(pen: Pen, x: float, y: float, height: float) -> None:
        pen.rectangle(x, y, width, height, Paint(style.palette.tint))

    return indented(strips, indent, draw_tint)


def subheading(block: Heading, style: Style, width: float) -> list[Strip]:
    """Lay out a heading within text, which stays with what follows it."""
    emphasis, scale = _HEADINGS[min(block.level, len(_HEADINGS)) - 1]
    strips = text_strips(block.content, style, width, emphasis, scale=scale)
    for strip in strips:
        strip.keep = True
    if block.bookmark:
        return bookmarked(strips, plain_text(block.content), block.level)
    return strips


def quote(block: Quote, style: Style, width: float, lay_out: LayOut) -> list[Strip]:
    """Lay out a passage indented beside a rule, which follows it from column to column."""
    indent = min(style.size * 1.2, width / 8)
    rule = Paint(None, style.palette.accent, 0.9)
    is_leftwards = reads_leftwards(block.content, style.palette.language)
    at = width - indent / 4 if is_leftwards else indent / 4

    def draw_rule(pen: Pen, x: float, y: float, height: float) -> None:
        pen.line(x + at, y, x + at, y + height, rule)

    strips = lay_out(block.content, style, width - 1.5 * indent)
    # Gaps become strips of their own, so that the rule is not broken between paragraphs.
    joined = strips[:1]
    for above, strip in pairwise(strips):
        if strip.gap:
            joined.append(Strip(strip.gap, keep=above.keep))
            above.keep, strip.gap = True, 0
        joined.append(strip)
    return indented(joined, indent / 2 if is_leftwards else indent, draw_rule)
