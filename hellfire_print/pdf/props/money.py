"""Money: a card that lies on its side and is drawn as a banknote."""

from hellfire_print.blocks.inline import words
from hellfire_print.blocks.items import Money
from hellfire_print.blocks.surfaces import SMALLEST_TYPE
from hellfire_print.pdf.drawing.pen import Drawing, Pen
from hellfire_print.pdf.drawing.shapes import draw_border
from hellfire_print.pdf.drawing.style import Palette, style_for
from hellfire_print.pdf.layout.strips import Strip, height_of, stack
from hellfire_print.pdf.props import setting
from hellfire_print.pdf.props.item_faces import (
    BORDER_INSET,
    LEAST_ROSETTE,
    draw_rosette,
    front_blocks,
    name_strips,
    text_sizes,
)
from hellfire_print.pdf.props.ornaments import draw_woven_frame, without_emblem
from hellfire_print.settings.sizes import Size

_WOVEN = 8
"""The depth of the frame, in points."""


def money_face(card: Money, size: Size, palette: Palette, least: float) -> Drawing | None:
    """The front, or None if its text does not fit in type of `least` points."""
    sizes, palette = text_sizes(size, least), without_emblem(palette)
    long, short = max(size), min(size)
    pen, edge = _banknote(size, palette), BORDER_INSET + 4 + _WOVEN + 5
    width, room = long - 2 * edge, short - 2 * edge
    small = style_for(palette, max(SMALLEST_TYPE, short / 24), 0, room, False)
    name = name_strips(card, small, width, room * 0.3, short / 6.5)
    serial = setting.centred(words(card.corner), small, frozenset({"serif", "accent"}), width)

    def text_at(points: float) -> list[Strip]:
        style = style_for(palette, points, 0, room, False)
        return setting.centred_blocks(front_blocks(card), style, width)

    def left_by(points: float) -> float:
        return room - height_of([*name, *serial]) - height_of(text_at(points)) - 9

    points = setting.largest(sizes, lambda points: left_by(points) >= room * 0.45)
    if (height := left_by(points)) < LEAST_ROSETTE:
        return None

    def draw_figures(pen: Pen, x: float, y: float) -> None:
        middle = complex(x + width / 2, y + height / 2)
        at_ends = int(min(height / 2, width * (0.17 if card.src else 0.2)))
        between = width / 2 - 2 * at_ends - 3
        for side in (-1, 1):
            centre = middle + side * (width / 2 - at_ends)
            draw_rosette(pen, card.title, card.value, small, centre, at_ends)
        if card.src:
            picture = setting.picture_strip(card.src, small, 2 * between, height)
            picture.draw(pen, middle.real - between, middle.imag - picture.height / 2)
        else:
            draw_rosette(pen, card.title, "", small, middle, int(min(between, height / 2)))

    figures = [Strip(height, draw_figures)]
    stack(setting.spaced(3, name, figures, text_at(points), serial)).draw(pen, edge, edge)
    return _upright(pen, size)


def money_back(card: Money, size: Size, palette: Palette) -> Drawing:
    """The back of a banknote, which has its rosette and no words."""
    pen, long, short = _banknote(size, palette), max(size), min(size)
    style = style_for(without_emblem(palette), SMALLEST_TYPE, 0, short, False)
    draw_rosette(pen, card.title, "", style, complex(long / 2, short / 2), int(short / 2 - 24))
    return _upright(pen, size)


def _banknote(size: Size, palette: Palette) -> Pen:
    pen, long, short, inset = Pen(), max(size), min(size), BORDER_INSET + 4
    draw_border(pen, palette, long, short, BORDER_INSET, corner=3)
    draw_woven_frame(pen, palette.accent, inset, inset, long - 2 * inset, short - 2 * inset, _WOVEN)
    return pen


def _upright(lying: Pen, size: Size) -> Drawing:
    """The drawing of a banknote, turned to take the place of a card."""
    if size.width >= size.height:
        return lying.finish()
    pen = Pen()
    pen.place(lying.finish(), 0, size.height, turn=90)
    return pen.finish()
