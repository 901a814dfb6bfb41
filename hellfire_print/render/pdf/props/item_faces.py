"""The front and the back of an item's card, or of a banknote."""

import zlib
from dataclasses import replace
from functools import lru_cache

from hellfire_print.blocks import Block
from hellfire_print.blocks.body import Back, Column, Columns, Image
from hellfire_print.blocks.inline import Emphasis, words
from hellfire_print.blocks.surfaces import SMALLEST_TYPE, ItemCard, Money
from hellfire_print.render.pdf.drawing.pen import Drawing, Paint, Pen, parse_path
from hellfire_print.render.pdf.drawing.shapes import draw_border, draw_emblem
from hellfire_print.render.pdf.drawing.style import Palette, Style, style_for
from hellfire_print.render.pdf.layout.blocks import lay_out
from hellfire_print.render.pdf.layout.figures import picture_strip
from hellfire_print.render.pdf.layout.strips import Strip, any_cramped, height_of, stack
from hellfire_print.render.pdf.props import setting
from hellfire_print.render.pdf.props.ornaments import draw_woven_frame, rosette, without_emblem
from hellfire_print.render.pdf.text.lines import label, one_line
from hellfire_print.settings.icons import icon_for, icon_outline
from hellfire_print.settings.sizes import CARDS, Size

_BORDER_INSET, _CORNER, _MARGIN = 5.5, 5.5, 13
_NAME: Emphasis = frozenset({"display", "accent"})
_SMALL: Emphasis = frozenset({"muted"})
_LEAST_ROSETTE, _PICTURE_SHARE = 36, 0.28
"""In points, and as a share of the card's height."""
_MOST_CENTRED_LINES = 4.5
_LEAST_FRAMED = 32
"""Within a rosette of a smaller radius, an icon would be too small to make out."""
_WOVEN = 8
"""The depth of the frame, in points."""


def item_face(card: ItemCard, size: Size, palette: Palette, least: float) -> Drawing | None:
    """The card's front, or None if its text does not fit one face in type of `least` points."""
    growth = min(size) / CARDS["poker"].width
    sizes = _text_sizes(size, least)
    width, room = size.width - 2 * _MARGIN, size.height - 2 * _MARGIN
    top = style_for(palette, max(SMALLEST_TYPE, 7 * growth), 0, room, False)
    head = [_top_line(card, top, width), *_name_strips(card, top, width, room / 5, 19 * growth)]
    head[1].gap = gap = 4 * growth
    free = room - height_of(head) - 2 * gap
    blocks = _front_blocks(card)

    def text_at(points: float) -> list[Strip]:
        style = style_for(palette, points, 0.4, room, False)
        return _text(blocks, style, width)

    def leaves(points: float, spare: float) -> bool:
        text = text_at(points)
        return height_of(text) + spare <= free and not any_cramped(text)

    if not leaves(sizes[0], room * _PICTURE_SHARE if card.src else 0):
        return None
    # Text takes larger type rather than leave a gap that is too small for a rosette.
    wanted = room * (0.4 if card.src else 0.3)
    wanted = wanted if card.src or leaves(sizes[0], _LEAST_ROSETTE) else 0
    text = text_at(setting.largest(sizes, lambda points: leaves(points, wanted)))
    spare = free - height_of(text)
    pen = Pen()
    draw_border(pen, palette, *size, _BORDER_INSET, _CORNER)
    stack(head).draw(pen, _MARGIN, _MARGIN)
    rest = stack(setting.spaced(gap * 1.5, _art(card, top, width, spare - gap), text))
    drop = (free + gap - rest.height) / 2 if wanted else 0
    rest.draw(pen, _MARGIN, _MARGIN + height_of(head) + gap + drop)
    return pen.finish()


def with_small_picture(card: ItemCard) -> ItemCard:
    """The card with its picture beside its first two blocks, which takes less room than above."""
    if not card.src:
        return card
    blocks, backs = _front_blocks(card), [each for each in card.content if isinstance(each, Back)]
    beside = Column((Image(card.src, height=7),)), Column(tuple(blocks[:2]), weight=2)
    top = Columns(beside, least=4) if blocks else Image(card.src, height=7)
    return replace(card, src=None, content=(top, *blocks[2:], *backs))


@lru_cache(maxsize=8)
def item_back(title: str, size: Size, palette: Palette) -> Drawing:
    """The back that all of a game's items share, so that one can lie face down unknown."""
    pen, (width, height) = Pen(), size
    draw_border(pen, palette, *size, _BORDER_INSET, _CORNER)
    style, radius = style_for(palette, SMALLEST_TYPE, 0, height, False), int(min(size) * 0.3)
    _draw_rosette(pen, "", "", style, complex(width, height) / 2, radius)
    across, room = width - 2 * _MARGIN, height / 2 - radius - _MARGIN
    large = setting.title_size(title, style, _NAME, range(SMALLEST_TYPE, 14), across, room - 8)
    lines = stack(setting.centred(words(title), style, _NAME, across, large / style.size))
    if lines.height <= room:
        lines.draw(pen, _MARGIN, _MARGIN + (room - lines.height) / 2)
    return pen.finish()


def money_face(card: Money, size: Size, palette: Palette, least: float) -> Drawing | None:
    """The front, or None if its text does not fit in type of `least` points."""
    sizes, palette = _text_sizes(size, least), without_emblem(palette)
    long, short = max(size), min(size)
    pen, edge = _banknote(size, palette), _BORDER_INSET + 4 + _WOVEN + 5
    width, room = long - 2 * edge, short - 2 * edge
    small = style_for(palette, max(SMALLEST_TYPE, short / 24), 0, room, False)
    name = _name_strips(card, small, width, room * 0.3, short / 6.5)
    serial = setting.centred(words(card.corner), small, frozenset({"serif", "accent"}), width)

    def text_at(points: float) -> list[Strip]:
        style = style_for(palette, points, 0, room, False)
        return setting.centred_blocks(_front_blocks(card), style, width)

    def left_by(points: float) -> float:
        return room - height_of([*name, *serial]) - height_of(text_at(points)) - 9

    points = setting.largest(sizes, lambda points: left_by(points) >= room * 0.45)
    if (height := left_by(points)) < _LEAST_ROSETTE:
        return None

    def draw_figures(pen: Pen, x: float, y: float) -> None:
        middle = complex(x + width / 2, y + height / 2)
        at_ends = int(min(height / 2, width * (0.17 if card.src else 0.2)))
        between = width / 2 - 2 * at_ends - 3
        for side in (-1, 1):
            centre = middle + side * (width / 2 - at_ends)
            _draw_rosette(pen, card.title, card.value, small, centre, at_ends)
        if card.src:
            picture = picture_strip(card.src, small, 2 * between, height)
            picture.draw(pen, middle.real - between, middle.imag - picture.height / 2)
        else:
            _draw_rosette(pen, card.title, "", small, middle, int(min(between, height / 2)))

    figures = [Strip(height, draw_figures)]
    stack(setting.spaced(3, name, figures, text_at(points), serial)).draw(pen, edge, edge)
    return _upright(pen, size)


def money_back(card: Money, size: Size, palette: Palette) -> Drawing:
    """The back of a banknote, which has its rosette and no words."""
    pen, long, short = _banknote(size, palette), max(size), min(size)
    style = style_for(without_emblem(palette), SMALLEST_TYPE, 0, short, False)
    _draw_rosette(pen, card.title, "", style, complex(long / 2, short / 2), int(short / 2 - 24))
    return _upright(pen, size)


def _text_sizes(size: Size, least: float) -> list[float]:
    """The sizes of type that an item's text may take on a card of that size, from `least` up."""
    most = max(least, 11 * min(size) / CARDS["poker"].width)
    return [least + half / 2 for half in range(int(2 * (most - least)) + 1)]


def _front_blocks(card: ItemCard) -> list[Block]:
    """What stands on the card's front."""
    return [each for each in card.content if not isinstance(each, Back)]


def _text(blocks: list[Block], style: Style, width: float) -> list[Strip]:
    """A few lines are centred, like a caption. More than that read better flush left."""
    strips = lay_out(blocks, style, width, depth=1)
    is_caption = height_of(strips) < _MOST_CENTRED_LINES * style.size * style.leading
    return setting.centred_blocks(blocks, style, width) if is_caption else strips


def _top_line(card: ItemCard, style: Style, width: float) -> Strip:
    number = one_line(card.corner or " ", style, _SMALL)
    group = label(card.group or " ", style, _SMALL, width - number.width - 4)

    def draw(pen: Pen, x: float, y: float) -> None:
        group.draw(pen, x, y)
        number.draw(pen, x, y, width, "right")

    return Strip(number.height, draw)


def _name_strips(
    card: ItemCard, style: Style, width: float, room: float, most: float
) -> list[Strip]:
    """The item's name, as large as fits that width and height, up to `most` points."""
    name, sizes = card.title or " ", range(9, max(9, int(most)) + 1)
    size = setting.title_size(name, style, _NAME, sizes, width, room)
    return setting.centred(words(name), style, _NAME, width, size / style.size)


def _art(card: ItemCard, style: Style, width: float, room: float) -> list[Strip]:
    if card.src:
        return [picture_strip(card.src, style, width, room)]
    if room < _LEAST_ROSETTE - 5:
        return []
    radius = int(min(room, width * 0.85) / 4) * 2
    outline = parse_path(icon_outline(card.icon or icon_for(card.title)))
    is_bare = radius < _LEAST_FRAMED
    side = radius * (1.7 if is_bare else 0.84)

    def draw(pen: Pen, x: float, y: float) -> None:
        x, y, accent = x + width / 2, y + radius, style.palette.accent
        if not is_bare:
            pen.place(rosette(radius, _petals(card.title), accent), x, y)
        pen.path(outline, Paint(accent), x - side / 2, y - side / 2, side / 100)

    return [Strip(2 * radius, draw)]


def _petals(name: str) -> int:
    """They follow from the name, so that cards differ."""
    return 5 + zlib.crc32(name.encode()) % 6


def _draw_rosette(
    pen: Pen, name: str, text: str, style: Style, centre: complex, radius: int
) -> None:
    """Draw text, or the emblem, in a rosette."""
    palette = style.palette
    pen.place(rosette(radius, _petals(name), palette.accent), centre.real, centre.imag)
    ems = one_line(text or " ", style, _NAME).width / style.size
    size = radius * min(0.72, 0.92 / max(ems, 1))
    if text and size >= SMALLEST_TYPE:
        line = one_line(text, style, _NAME, size / style.size)
        line.draw(pen, centre.real, centre.imag + size * 0.35 - line.baseline, 0, "center")
    else:
        side = radius * 0.8
        draw_emblem(pen, palette, centre.real - side / 2, centre.imag - side / 2, side)


def _banknote(size: Size, palette: Palette) -> Pen:
    pen, long, short, inset = Pen(), max(size), min(size), _BORDER_INSET + 4
    draw_border(pen, palette, long, short, _BORDER_INSET, corner=3)
    draw_woven_frame(pen, palette.accent, inset, inset, long - 2 * inset, short - 2 * inset, _WOVEN)
    return pen


def _upright(lying: Pen, size: Size) -> Drawing:
    """The drawing of a banknote, turned to take the place of a card."""
    return lying.finish() if size.width >= size.height else setting.upright(lying.finish(), size)
