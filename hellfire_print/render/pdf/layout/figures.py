"""Blocks that are more drawn than written: tracks, tiles, pictures, flow charts and rules."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from hellfire_print.assets.pictures import (
    PORTRAIT_ASPECT,
    Source,
    fitted_picture,
    picture_size,
    prepare_picture,
)
from hellfire_print.blocks.body import (
    Box,
    Chart,
    Divider,
    Emblem,
    Figure,
    Fork,
    Image,
    Space,
    Step,
    Tile,
    Tiles,
    Track,
    WritingLines,
)
from hellfire_print.blocks.inline import Align, Emphasis, words
from hellfire_print.render.pdf.drawing.pen import BLACK, WHITE, Paint, Pen
from hellfire_print.render.pdf.drawing.shapes import ARROW_HEAD, draw_divider, draw_emblem, outline
from hellfire_print.render.pdf.drawing.style import Style
from hellfire_print.render.pdf.layout.paragraphs import DISPLAY, NOTE, STRONG, text_strips
from hellfire_print.render.pdf.layout.strips import (
    Lane,
    LayOut,
    Strip,
    beside,
    height_of,
    keep_together,
    stack,
)
from hellfire_print.render.pdf.text.lines import SHIFT, longest_word, one_line
from hellfire_print.settings.sizes import INCH

T = TypeVar("T")
_BOLD: Emphasis = frozenset({"bold"})
_TALLEST = 0.8
"""The share of a surface that a picture may take, which leaves room for the headings above it."""
_HEADINGS_ABOVE = 9
"""In ems. All that a picture which fills a page leaves, for a chapter's title and a section's."""
_TALLEST_SMALL_PORTRAIT = 126
"""In points. Up to here, as on a badge, half the pixels still give over 200 to the inch."""
_FINEST, _COARSEST = 300, 96
"""In pixels to the inch. A figure is not enlarged past the size that it has on a screen."""
WORTH_TURNING = 1.15
_CAPTION: Emphasis = frozenset({"italic", "muted"})


def even_rows(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """As few rows as hold the items, and as nearly equal as can be."""
    each = ceil(len(items) / ceil(len(items) / max(1, most)))
    return [items[start : start + each] for start in range(0, len(items), each)]


def track(block: Track, style: Style, width: float) -> list[Strip]:
    """Lay out boxes to mark, in several rows if one cannot hold them."""
    gap = style.size * 0.28
    label_width = max(one_line(box.label, style, NOTE).width for box in block.content)
    narrowest = min(width, max(style.size * min(block.size, 1.25), label_width))
    rows = even_rows(block.content, int((width + gap) / (narrowest + gap)))
    pitch = min(max(style.size * block.size, narrowest) + gap, (width + gap) / len(rows[0]))
    side = min(pitch - gap, style.size * block.size)

    def lane(index: int, box: Box) -> Lane:
        def draw(pen: Pen, x: float, y: float) -> None:
            x += (pitch - gap - side) / 2
            palette = style.palette
            fill = BLACK if box.filled else (box.marked and palette.tint) or WHITE
            paint = Paint(fill, palette.accent, 1.5) if box.marked else Paint(fill, BLACK, 0.7)
            pen.rectangle(x + 0.5, y + 0.5, side - 1, side - 1, paint)
            if box.text:
                line = one_line(box.text, style, NOTE)
                line.draw(pen, x, y + (side - line.height) / 2, side, "center")

        caption = text_strips(words(box.label), style, pitch - gap, NOTE, "center")
        return Lane(index * pitch, [Strip(side + 1, draw), *caption])

    strips = [beside([lane(*each) for each in enumerate(row)], style) for row in rows]
    return _spaced(strips, gap)


def tiles(block: Tiles, style: Style, width: float) -> list[Strip]:
    """Lay out large numbers in tiles, in several rows if one cannot hold them."""
    gap, pad = style.size * 0.5, style.size * 0.3
    longest = max(longest_word(words(tile.label), style, _BOLD) for tile in block.content)
    narrowest = max(block.least * style.size, longest + 2 * pad)
    rows = even_rows(block.content, int((width + gap) / (narrowest + gap)))
    each = (width + gap) / len(rows[0]) - gap
    inner = each - 2 * pad

    def lane(index: int, tile: Tile) -> Lane:
        scale = min(2.1, inner / max(1, one_line(tile.value, style, DISPLAY).width))
        value = text_strips(
            words(tile.value or " "),
            style,
            inner,
            DISPLAY,
            "center",
            max(1, scale * 0.99),
        )
        name = text_strips(words(tile.label), style, inner, _BOLD, "center")
        note = text_strips(words(tile.note), style, inner, NOTE, "center")
        spare = Strip(max(0, style.size * 2.1 * 1.14 - sum(strip.height for strip in value)) / 2)
        return Lane(index * (each + gap) + pad, [spare, *value, spare, *name, *note])

    def row_strip(row: Sequence[Tile]) -> Strip:
        def backdrop(pen: Pen, x: float, y: float, height: float) -> None:
            shape = outline(each - 1, height - 1, style.size * 0.4, style.palette.corners)
            for index in range(len(row)):
                pen.path(shape, Paint(None, BLACK, 0.8), x + index * (each + gap) + 0.5, y + 0.5)

        return beside([lane(*tile) for tile in enumerate(row)], style, pad, backdrop)

    return _spaced([row_strip(row) for row in rows], gap)


def _spaced(strips: list[Strip], gap: float) -> list[Strip]:
    for strip in strips:
        strip.gap = gap
    keep_together(strips)
    return strips


def emblem(block: Emblem, style: Style, width: float) -> list[Strip]:
    """Lay out the game's logo, or else the system's emblem."""
    if style.palette.logo:
        room = min(block.height * style.size, style.room * _TALLEST)
        return [picture_strip(style.palette.logo, style, width, room, block.align)]
    size = min(block.height * style.size, style.room * _TALLEST, width)
    left = (width - size) * SHIFT[block.align]
    return [Strip(size, lambda pen, x, y: draw_emblem(pen, style.palette, x + left, y, size))]


def divider(block: Divider, style: Style, width: float) -> list[Strip]:
    """Lay out an ornamental rule."""
    height = style.size * 1.3
    return [
        Strip(
            height,
            lambda pen, x, y: draw_divider(pen, style.palette, x, y, width, height),
            keep=True,
        )
    ]


def writing_line(style: Style, width: float) -> Strip:
    """One line to write on."""
    height = style.size * 1.9

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.line(x, y + height, x + width, y + height, style.palette.hairline)

    return Strip(height, draw)


def writing_lines(block: WritingLines, style: Style, width: float) -> list[Strip]:
    """Lay out lines to write on."""
    return [writing_line(style, width) for _ in range(block.count)]


def space(block: Space, style: Style, width: float) -> list[Strip]:
    """Lay out empty space, of at most half a surface."""
    return [Strip(min(block.height * style.size, style.room / 2))]


def image(block: Image, style: Style, width: float) -> list[Strip]:
    """Lay out a picture whose height a template gives."""
    room = min(block.height * style.size, style.room * _TALLEST)
    if not block.portrait:
        return [picture_strip(block.src, style, width, room, block.align)]
    is_small = block.height * style.size <= _TALLEST_SMALL_PORTRAIT
    palette, mount = style.palette, 3
    picture = prepare_picture(
        block.src, aspect=PORTRAIT_ASPECT, mono=palette.mono, is_small=is_small
    )
    aspect = picture.width / picture.height
    height = min(room, (width - 2 * mount) / aspect)
    across = height * aspect

    def draw(pen: Pen, x: float, y: float) -> None:
        x += (width - across - 2 * mount) * SHIFT[block.align]
        pen.picture(picture, x + mount, y + mount, across, height)
        frame = Paint(None, palette.accent, 1.2)
        pen.rectangle(x + 0.6, y + 0.6, across + 4.8, height + 4.8, frame)

    return [Strip(height + 2 * mount, draw)]


def picture_strip(
    source: Source, style: Style, width: float, room: float, align: Align = "center"
) -> Strip:
    """The whole picture, as large as fits that width and height."""
    across, down = picture_size(source)
    scale = min(width / across, room / down)
    across_points, height = across * scale, down * scale

    def draw(pen: Pen, x: float, y: float) -> None:
        pixels = int(max(across_points, height) / INCH * _FINEST)
        picture = fitted_picture(source, pixels, mono=style.palette.mono)
        pen.picture(picture, x + (width - across_points) * SHIFT[align], y, across_points, height)

    return Strip(height, draw)


def printed_width(block: Figure, width: float, room: float) -> float:
    """How wide the figure's picture is where it has that space, in points."""
    across, down = picture_size(block.src)
    wanted = width if block.full else (block.width or across) / _COARSEST * INCH
    return min(wanted, width, room * across / down)


def _is_better_turned(block: Figure, width: float, room: float) -> bool:
    """Whether the picture would be much larger on its side."""
    return printed_width(block, room, width) > printed_width(block, width, room) * WORTH_TURNING


def figure(block: Figure, style: Style, width: float) -> list[Strip]:
    """Lay out a picture over its caption. One that is to fill the page may be turned."""
    room = style.room * _TALLEST
    if block.full:
        room = max(room, style.room - _HEADINGS_ABOVE * style.size)
    if not (block.full and _is_better_turned(block, width, room)):
        return figure_within(block, style, width, room)
    content = stack(figure_within(block, style, room, width))

    def draw(pen: Pen, x: float, y: float) -> None:
        upright = Pen()
        content.draw(upright, 0, 0)
        pen.place(upright.finish(), x + (width - content.height) / 2, y + room, 90)

    return (
        [Strip(room, draw)]
        if content.height <= width + 1
        else figure_within(block, style, width, room)
    )


def figure_within(block: Figure, style: Style, width: float, room: float) -> list[Strip]:
    """The picture and its caption, within that width and, if the caption is short, that height."""
    caption = text_strips(block.content, style, width, _CAPTION, "center")
    if caption:
        caption[0].gap = style.gap / 2
        room = max(room / 2, room - height_of(caption) - caption[0].gap)
    across, down = picture_size(block.src)
    picture = picture_strip(
        block.src, style, width, printed_width(block, width, room) * down / across
    )
    picture.keep = bool(caption)
    return [picture, *caption]


def chart(block: Chart, style: Style, width: float, lay_out: LayOut) -> list[Strip]:
    """Lay out a flow chart, which stays in one column if it can."""
    gap, pad = style.size * 0.6, style.size * 0.45
    strips: list[Strip] = []
    sources: list[float] = []
    for entry in block.content:
        steps = entry.content if isinstance(entry, Fork) else (entry,)
        each = (width + gap) / len(steps) - gap
        lefts = [index * (each + gap) for index in range(len(steps))]
        centres = [left + each / 2 for left in lefts]
        if sources:
            strips.append(_arrows(sources, centres, steps, style, width))
        lanes = [
            Lane(left + pad, lay_out(step.content, style, each - 2 * pad), "middle")
            for step, left in zip(steps, lefts, strict=True)
        ]
        strips.append(_boxed(lanes, steps, lefts, each, style))
        sources = [x for x, step in zip(centres, steps, strict=True) if not step.ends]
    keep_together(strips)
    return strips


def _boxed(
    lanes: list[Lane], steps: Sequence[Step], lefts: list[float], width: float, style: Style
) -> Strip:
    def backdrop(pen: Pen, x: float, y: float, height: float) -> None:
        shape = outline(width - 1, height, style.size * 0.4)
        for step, left in zip(steps, lefts, strict=True):
            fill = style.palette.tint if step.shade else None
            pen.path(shape, Paint(fill, BLACK, 1.1 if step.ends else 0.6), x + left + 0.5, y)

    return beside(lanes, style, style.spaced(0.25, 0.45), backdrop)


def _label(text: str, style: Style, width: float) -> Strip:
    """Set smaller, if that keeps a word whole."""
    content = words(text)
    scale = min(1, 0.99 * width / max(longest_word(content, style, STRONG), 1))
    return stack(text_strips(content, style, width, STRONG, scale=scale))


def _arrows(
    sources: list[float], targets: list[float], steps: Sequence[Step], style: Style, width: float
) -> Strip:
    ends = sources + targets
    is_straight = max(ends) - min(ends) < 1
    bar = 0 if is_straight else style.size * 0.5
    stroke, head = Paint(None, style.palette.accent, 0.9), style.size * 0.5
    # A label stands to the right of its arrow, and wraps short of the next one.
    labels = [
        _label(step.label, style, limit - target - head)
        for step, target, limit in zip(
            steps, targets, [*(each - head for each in targets[1:]), width], strict=True
        )
    ]
    height = bar + max(style.size * 0.95, *(each.height + style.size * 0.3 for each in labels))

    def draw(pen: Pen, x: float, y: float) -> None:
        if not is_straight:
            for source in sources:
                pen.line(x + source, y, x + source, y + bar, stroke)
            pen.line(x + min(ends) - 0.45, y + bar, x + max(ends) + 0.45, y + bar, stroke)
        for target, label in zip(targets, labels, strict=True):
            pen.line(x + target, y + bar, x + target, y + height - head, stroke)
            pen.path(ARROW_HEAD, Paint(style.palette.accent), x + target, y + height - 0.4, head)
            label.draw(pen, x + target + head, y + (bar + height - label.height) / 2)

    return Strip(height, draw)
