"""Blocks to strips: which function lays out each block, and the space between them."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from hellfire_print.blocks import Block, body
from hellfire_print.blocks.body import Article, Figure, Heading, Quote, Verbatim
from hellfire_print.blocks.diagrams import Grid, Map
from hellfire_print.blocks.inline import reads_leftwards
from hellfire_print.render.pdf.drawing.pen import Paint, Pen
from hellfire_print.render.pdf.drawing.shapes import outline
from hellfire_print.render.pdf.drawing.style import Style
from hellfire_print.render.pdf.layout import figures, paragraphs, prose
from hellfire_print.render.pdf.layout.contents import ContentsLine, contents_line
from hellfire_print.render.pdf.layout.figures import chart
from hellfire_print.render.pdf.layout.paragraphs import listing
from hellfire_print.render.pdf.layout.ring_map import ring_map
from hellfire_print.render.pdf.layout.shaded_grid import shaded_grid
from hellfire_print.render.pdf.layout.strips import (
    Lane,
    LayOut,
    Strip,
    beside,
    bookmarked,
    height_of,
    keep_together,
    newspaper,
)
from hellfire_print.render.pdf.layout.table import table

_TITLES = (body.Title, Heading)
_SET_APART = (body.Section, body.Topic, body.Columns, body.Flow)
_DISPLAYED = (Figure, Verbatim)
_FEW_LINES = 4
"""A section with no more lines than this is never divided."""


def lay_out(blocks: Sequence[Block], style: Style, width: float, depth: int = 0) -> list[Strip]:
    """Lay out blocks one under another. `depth` counts the headings above."""
    strips: list[Strip] = []
    previous: Block | None = None
    for block in blocks:
        own = _strips(block, style, width, depth)
        own[0].gap = _gap_between(previous, block, style, depth)
        strips += own
        previous = block
    return strips


def _gap_between(above: Block | None, below: Block, style: Style, depth: int) -> float:
    if isinstance(below, Heading) and not isinstance(above, Heading):
        return style.section_gap
    if isinstance(above, body.Divider) and isinstance(below, Article):
        return style.gap * 1.5
    if isinstance(above, _TITLES) or body.Divider in (type(above), type(below)):
        return style.gap / 2
    if isinstance(above, _DISPLAYED) or isinstance(below, _DISPLAYED):
        return style.section_gap
    if style.is_reading and body.Table in (type(above), type(below)):
        return style.section_gap
    if isinstance(above, _SET_APART) or isinstance(below, _SET_APART):
        return (style.section_gap + style.gap) / 2 if depth else style.section_gap
    return style.gap


def _strips(block: Block, style: Style, width: float, depth: int) -> list[Strip]:
    if simple := _SIMPLE.get(type(block)):
        return simple(block, style, width)
    if isinstance(block, body.Section | body.Topic):
        return _section(block, style, width, depth)
    inside = _Inside(1 if isinstance(block, body.Chart) else depth)
    return _HOLDERS[type(block)](block, style, width, inside)


class _Inside(NamedTuple):
    depth: int

    def __call__(self, blocks: Sequence[Block], style: Style, width: float) -> list[Strip]:
        return lay_out(blocks, style, width, self.depth)


def _section(
    block: body.Section | body.Topic, style: Style, width: float, depth: int
) -> list[Strip]:
    # Away from a card, what a topic has on its back follows the rest.
    content = [
        body.Section(each.content, each.title) if isinstance(each, body.Back) else each
        for each in block.content
        if not (isinstance(each, body.Back) and each.optional)
    ]
    strips = lay_out(content, style, width, depth + bool(block.title)) or [Strip(0)]
    is_short = height_of(strips) <= _FEW_LINES * style.size * style.leading + style.gap
    if block.title:
        strips[0].gap = 0 if isinstance(block.content[0], body.Table) else style.gap * 0.8
        repeated = paragraphs.continued(block.title, style, width, depth)
        for strip in strips:
            strip.headings = (repeated, *strip.headings)
        strips = paragraphs.heading(block.title, block.note, style, width, depth) + strips
        if isinstance(block, body.Section) and block.bookmark:
            strips = bookmarked(strips, block.title, depth)
    wants_keeping = isinstance(block, body.Topic) or block.keep
    may_keep = style.keeps_sections and height_of(strips) < style.room * 0.85
    if (wants_keeping and may_keep) or (is_short and block.title):
        keep_together(strips)
    return strips


def _most_columns(block: body.Columns | body.Flow, style: Style, width: float) -> int:
    return int((width + style.gutter) / (block.least * style.size + style.gutter))


def _columns(block: body.Columns, style: Style, width: float, lay_out: LayOut) -> list[Strip]:
    """Lay out columns side by side, in several rows if they would be too narrow."""
    most = _most_columns(block, style, width)
    strips: list[Strip] = []
    for row in figures.even_rows(block.content, most):
        if len(row) == 1:
            own = lay_out(row[0].content, style, width)
        else:
            widths = _widths(row, style, width)
            offsets = accumulate((each + style.gutter for each in widths), initial=0.0)
            lanes = [
                Lane(x, lay_out(each.content, style, across), each.valign)
                for each, x, across in zip(row, offsets, widths, strict=False)
            ]
            own = [beside(lanes, style)]
            # A title stays with what follows it, even if it stands in a column.
            own[0].keep = any(lane.strips[-1].keep for lane in lanes if lane.strips)
        own[0].gap = style.gap if lay_out.depth else style.section_gap
        strips += own
    return strips


def _widths(row: Sequence[body.Column], style: Style, width: float) -> list[float]:
    """Each column's own `width`, up to an even share, or else its weight's share of the rest."""
    room = width - style.gutter * (len(row) - 1)
    fixed = [min(each.width * style.size, room / len(row)) for each in row]
    unit = (room - sum(fixed)) / (sum(each.weight for each in row if not each.width) or 1)
    return [own or each.weight * unit for each, own in zip(row, fixed, strict=True)]


def _flow(block: body.Flow, style: Style, width: float, lay_out: LayOut) -> list[Strip]:
    """Lay out blocks in newspaper columns."""
    most = _most_columns(block, style, width)
    count = max(1, min(block.columns, most))
    pitch = (width + style.gutter) / count
    if count == 1:
        return lay_out(block.content, style, width)
    strips = lay_out(block.content, style.for_columns(), pitch - style.gutter)
    if all(strip.keep or strip.is_grouped for strip in strips[:-1]) and not strips[-1].split:
        # It cannot be divided, and would leave the other columns bare.
        return lay_out(block.content, style, width)
    offsets = [index * pitch for index in range(count)]
    is_leftwards = reads_leftwards(block.content, style.palette.language)
    return [newspaper(strips, offsets[::-1] if is_leftwards else offsets, style)]


def _panel(block: body.Panel, style: Style, width: float, lay_out: LayOut) -> list[Strip]:
    """Lay out blocks on a tint, or in an outline."""
    palette, pad = style.palette, style.size * 0.65
    fill = palette.tint if block.shade else None

    def backdrop(pen: Pen, x: float, y: float, height: float) -> None:
        shape = outline(width - 0.6, height - 0.6, style.size * 0.4, palette.corners)
        pen.path(shape, Paint(fill, None if fill else palette.accent, 0.6), x + 0.3, y + 0.3)

    lane = Lane(pad, lay_out(block.content, style, width - 2 * pad))
    return [beside([lane], style, style.spaced(0.35, 0.55), backdrop)]


_SIMPLE: dict[type, Callable[[Any, Style, float], list[Strip]]] = {
    body.Paragraph: paragraphs.paragraph,
    body.Title: paragraphs.title,
    Heading: prose.subheading,
    body.Table: table,
    body.Track: figures.track,
    body.Tiles: figures.tiles,
    body.Image: figures.image,
    Figure: figures.figure,
    Verbatim: prose.verbatim,
    body.Emblem: figures.emblem,
    body.Divider: figures.divider,
    body.WritingLines: figures.writing_lines,
    body.Space: figures.space,
    ContentsLine: contents_line,
    Map: ring_map,
    Grid: shaded_grid,
}
"""The function that lays out each block, given the block, the style and the width."""
_HOLDERS: dict[type, Callable[[Any, Style, float, LayOut], list[Strip]]] = {
    body.List: listing,
    body.Columns: _columns,
    body.Flow: _flow,
    body.Panel: _panel,
    body.Chart: chart,
    Article: prose.article,
    Quote: prose.quote,
}
"""Likewise for blocks that hold others. The function is also given the way to lay those out."""
