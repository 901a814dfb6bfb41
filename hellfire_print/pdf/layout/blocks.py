"""Blocks to strips. The blocks that hold other blocks are laid out here."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

from hellfire_print.blocks import body
from hellfire_print.blocks.body import Block
from hellfire_print.pdf.drawing.pen import Paint, Pen
from hellfire_print.pdf.drawing.shapes import outline
from hellfire_print.pdf.drawing.theme import Style
from hellfire_print.pdf.layout import figures, paragraphs
from hellfire_print.pdf.layout.beside import Lane, beside, newspaper
from hellfire_print.pdf.layout.chart import chart
from hellfire_print.pdf.layout.strips import Strip, height_of, keep_together
from hellfire_print.pdf.layout.table import table

_LEAVES: dict[type, Callable[[Any, Style, float], list[Strip]]] = {
    body.Paragraph: paragraphs.paragraph,
    body.Title: paragraphs.title,
    body.List: paragraphs.listing,
    body.Table: table,
    body.Track: figures.track,
    body.Tiles: figures.tiles,
    body.Image: figures.image,
    body.Emblem: figures.emblem,
    body.Divider: figures.divider,
    body.Lines: figures.lines,
    body.Space: figures.space,
}
_SET_APART = (body.Section, body.Topic, body.Columns, body.Flow)


def lay_out(blocks: Sequence[Block], style: Style, width: float, depth: int = 0) -> list[Strip]:
    """`depth` counts the headings above, and makes those further in smaller."""
    strips: list[Strip] = []
    previous: Block | None = None
    for block in blocks:
        own = _strips(block, style, width, depth)
        own[0].gap = _gap_between(previous, block, style, depth)
        strips += own
        previous = block
    return strips


def _gap_between(above: Block | None, below: Block, style: Style, depth: int) -> float:
    if isinstance(above, body.Title) or body.Divider in (type(above), type(below)):
        return style.gap / 2
    if isinstance(above, _SET_APART) or isinstance(below, _SET_APART):
        return (style.section_gap + style.gap) / 2 if depth else style.section_gap
    return style.gap


def _strips(block: Block, style: Style, width: float, depth: int) -> list[Strip]:
    match block:
        case body.Section() | body.Topic():
            return _section(block, style, width, depth)
        case body.Columns():
            return _columns(block, style, width, depth)
        case body.Flow():
            return _flow(block, style, width, depth)
        case body.Panel():
            return _panel(block, style, width, depth)
        case body.Chart():
            return chart(block, style, width, lambda blocks, room: lay_out(blocks, style, room, 1))
    return _LEAVES[type(block)](block, style, width)


def _section(
    block: body.Section | body.Topic, style: Style, width: float, depth: int
) -> list[Strip]:
    strips = lay_out(block.content, style, width, depth + bool(block.title))
    if block.title:
        strips[0].gap = 0 if isinstance(block.content[0], body.Table) else style.gap * 0.8
        repeated = paragraphs.continued(block.title, style, width, depth)
        for strip in strips:
            strip.headings = (repeated, *strip.headings)
        strips = paragraphs.heading(block.title, block.note, style, width, depth) + strips
    wants_keeping = isinstance(block, body.Topic) or block.keep
    if wants_keeping and style.keeps_sections and height_of(strips) < style.room * 0.85:
        keep_together(strips)
    return strips


def _most_columns(block: body.Columns | body.Flow, style: Style, width: float) -> int:
    return int((width + style.gutter) / (block.least * style.size + style.gutter))


def _columns(block: body.Columns, style: Style, width: float, depth: int) -> list[Strip]:
    most = _most_columns(block, style, width)
    strips: list[Strip] = []
    for row in figures.even_rows(block.content, most):
        if len(row) == 1:
            own = lay_out(row[0].content, style, width, depth)
        else:
            unit = (width - style.gutter * (len(row) - 1)) / sum(each.weight for each in row)
            offsets = accumulate((each.weight * unit + style.gutter for each in row), initial=0.0)
            lanes = [
                Lane(x, lay_out(each.content, style, each.weight * unit, depth), each.valign)
                for each, x in zip(row, offsets, strict=False)
            ]
            own = [beside(lanes, style)]
        own[0].gap = style.gap if depth else style.section_gap
        strips += own
    return strips


def _flow(block: body.Flow, style: Style, width: float, depth: int) -> list[Strip]:
    most = _most_columns(block, style, width)
    count = max(1, min(block.columns, most))
    pitch = (width + style.gutter) / count
    strips = lay_out(block.content, style, pitch - style.gutter, depth)
    if count == 1:
        return strips
    if all(strip.keep for strip in strips[:-1]) and not strips[-1].split:
        # It cannot be divided, and would leave the other columns bare.
        return lay_out(block.content, style, width, depth)
    return [newspaper(strips, [index * pitch for index in range(count)], style)]


def _panel(block: body.Panel, style: Style, width: float, depth: int) -> list[Strip]:
    theme, pad = style.theme, style.size * 0.65
    fill = theme.tint if block.shade else None

    def backdrop(pen: Pen, x: float, y: float, height: float) -> None:
        shape = outline(width - 0.6, height - 0.6, style.size * 0.4, theme.corners)
        pen.path(shape, Paint(fill, None if fill else theme.accent, 0.6), x + 0.3, y + 0.3)

    lane = Lane(pad, lay_out(block.content, style, width - 2 * pad, depth))
    return [beside([lane], style, style.spaced(0.35, 0.55), backdrop)]
