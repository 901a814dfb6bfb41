"""One card's faces: as many as its text needs, and a back for a card that needs only one."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from hellfire_print.blocks import Block, body
from hellfire_print.blocks.body import Back
from hellfire_print.blocks.inline import Emphasis, words
from hellfire_print.blocks.surfaces import LARGE_PRINT, SMALLEST_TYPE, Card, ItemCard, Money
from hellfire_print.render.pdf.drawing.pen import Drawing, Paint, Pen
from hellfire_print.render.pdf.drawing.shapes import draw_border
from hellfire_print.render.pdf.drawing.style import Palette, Style, style_for
from hellfire_print.render.pdf.layout.blocks import lay_out
from hellfire_print.render.pdf.layout.fitting import Trial, fit, styles_between
from hellfire_print.render.pdf.layout.paragraphs import NOTE, text_strips, title
from hellfire_print.render.pdf.layout.strips import Strip, height_of, paginate, stack
from hellfire_print.render.pdf.props.item_faces import (
    item_back,
    item_face,
    money_back,
    money_face,
    with_small_picture,
)
from hellfire_print.render.pdf.text.lines import label, one_line
from hellfire_print.settings.sizes import CARDS, Size

_BORDER_INSET = 5.5
_MARGIN = 13
_ACCENT: Emphasis = frozenset({"accent"})
_FEWEST_EMS = 14.5
"""Large print stops short of lines so narrow that the tables of a card no longer fit."""


class CardFormat(NamedTuple):
    """The size of a card, and with it the sizes of its type."""

    size: Size
    large_print: bool = False


def _styles(palette: Palette, shape: CardFormat) -> list[Style]:
    size = shape.size
    growth = min(size) / CARDS["poker"].width
    smallest = max(SMALLEST_TYPE, 8 * growth**0.6)
    if shape.large_print:
        smallest = max(smallest, min(LARGE_PRINT, (min(size) - 2 * _MARGIN) / _FEWEST_EMS))
    largest = max(10 * growth, smallest + 1)
    return styles_between(palette, round(smallest, 1), round(largest, 1), size.height - 2 * _MARGIN)


def faces(card: Card, shape: CardFormat, palette: Palette, back_title: str | None) -> list[Drawing]:
    """Draw a card's faces in order. With a `back_title` they pair up as fronts and backs."""
    if isinstance(card, ItemCard):
        drawings = _item_faces(card, shape, palette)
    else:
        drawings = _faces(card, shape, palette)
    for back in (each for each in card.content if isinstance(each, Back)):
        corner = back.corner or card.corner
        own = _faces(Card(back.content, back.title, card.title, corner), shape, palette)
        is_free = back_title is not None and len(drawings) % 2 == len(own) == 1
        drawings += own if is_free or not back.optional else []
    if back_title is not None and len(drawings) % 2:
        drawings.append(_title_back(card, back_title, shape.size, palette))
    return drawings


def back_of_item(card: ItemCard, shape: CardFormat, palette: Palette, back_title: str) -> Drawing:
    """It is the same wherever the item starts, so it tells nothing of who held it."""
    if isinstance(card, Money):
        return money_back(card, shape.size, palette)
    return item_back(back_title, shape.size, palette)


def _item_faces(card: ItemCard, shape: CardFormat, palette: Palette) -> list[Drawing]:
    """An item is one card if there is any way. Otherwise it goes on, like any other card."""
    usual = _styles(palette, shape)[0].size
    if isinstance(card, Money) and (face := money_face(card, shape.size, palette, usual)):
        return [face]
    compact = with_small_picture(card)
    least = usual if shape.large_print else SMALLEST_TYPE
    for each, points in ((card, usual), (compact, usual), (compact, least)):
        if face := item_face(each, shape.size, palette, points):
            return [face]
    return _faces(compact, shape, palette)


@lru_cache(maxsize=4)
def public_backs(
    cards: tuple[Card, ...], shape: CardFormat, palette: Palette, back_title: str
) -> list[Drawing]:
    """Draw backs that tell nothing of any front: those of `cards` that fit one face, or else one
    with only the title and emblem."""
    drawn = (_faces(card, shape, palette) for card in cards)
    whole = [each[0] for each in drawn if len(each) == 1]
    return whole or [_title_back(Card(()), back_title, shape.size, palette)]


def _faces(card: Card, shape: CardFormat, palette: Palette) -> list[Drawing]:
    size = shape.size
    width = size.width - 2 * _MARGIN
    styles = _styles(palette, shape)
    # The head is set alike on every card of a deck, whatever size the body comes to.
    head_style = styles[0]
    head = _head(card, head_style, width)
    if height_of(head) > head_style.room / 2:
        card = _with_short_head(card)
        head = _head(card, head_style, width)

    blocks = [each for each in card.content if not isinstance(each, Back)]

    def room_under_head(style: Style) -> float:
        return style.room - (height_of(head) + style.gap if head else 0)

    def attempt(style: Style) -> Trial[list[Strip]]:
        strips, room = lay_out(blocks, style, width, depth=1), room_under_head(style)
        return Trial.of(paginate(strips, room), strips, room)

    style, filled = fit(styles, attempt, first=len(styles) - 1)
    room = room_under_head(style)
    drawings = []
    for number, strips in enumerate(filled, start=1):
        pen = _bordered(palette, size)
        stack(head).draw(pen, _MARGIN, _MARGIN)
        content = stack(strips, room)
        drop = 0 if head else (room - content.height) / 2
        content.draw(pen, _MARGIN, size.height - _MARGIN - room + drop)
        part = f"{number}/{len(filled)}" if len(filled) > 1 else ""
        if head and (corner := " · ".join(filter(None, (card.corner, part)))):
            line = label(corner, head_style, NOTE | {"bold"}, _corner_width(card, head_style))
            line.draw(pen, _MARGIN, _MARGIN, width, "right")
        drawings.append(pen.finish())
    return drawings


def _with_short_head(card: Card) -> Card:
    """A head too long to repeat on every face moves into the card's text."""
    whole = body.Paragraph(words(f"{card.group} · {card.title}"), frozenset({"bold"}))
    return replace(card, title=f"{card.title[:20]}…", group="", content=(whole, *card.content))


def _corner_width(card: Card, style: Style) -> float:
    return min(style.size * 9, one_line(f"{card.corner} · 10/10", style, NOTE | {"bold"}).width)


def _head(card: Card, style: Style, width: float) -> list[Strip]:
    if not card.title:
        return []
    rule = Paint(None, style.palette.accent, 0.9)
    group = text_strips(words(card.group or " "), style, width - _corner_width(card, style), NOTE)
    name = title(body.Title(words(card.title), size=1.6, style=_ACCENT), style, width)
    return [*group, *name, Strip(2.5, lambda pen, x, y: pen.line(x, y + 2, x + width, y + 2, rule))]


def _title_back(card: Card, back_title: str, size: Size, palette: Palette) -> Drawing:
    """It only repeats the front, so it leaves out what does not fit."""
    scale = min(size.width, size.height / 1.4) / CARDS["poker"].width
    margin = _MARGIN * (2 if scale >= 1 else 1)
    width, room = size.width - 2 * margin, size.height - 2 * margin
    blocks: list[Block] = [
        body.Paragraph(words(back_title), frozenset({"display", "muted"}), "center"),
        body.Space(0.6),
        body.Emblem(height=4.5),
        body.Space(0.6),
        body.Title(words(card.title or " "), size=1.6, lines=3, style=_ACCENT, align="center"),
        body.Paragraph(words(card.group), frozenset({"muted"}), "center"),
    ]
    style = style_for(palette, max(SMALLEST_TYPE, 9 * scale), 1, room, False)
    content = stack(paginate(lay_out(blocks, style, width), room)[0])
    pen = _bordered(palette, size)
    content.draw(pen, margin, (size.height - content.height) / 2)
    return pen.finish()


def _bordered(palette: Palette, size: Size) -> Pen:
    pen = Pen()
    draw_border(pen, palette, *size, _BORDER_INSET, corner=5.5)
    return pen
