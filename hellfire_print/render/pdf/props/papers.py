"""Papers that are read openly: letters, which are cut out if they are short, and signs."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, cast

from hellfire_print.assets.pictures import picture_size
from hellfire_print.blocks.body import Figure
from hellfire_print.blocks.inline import Emphasis, words
from hellfire_print.blocks.surfaces import SMALLEST_TYPE, Letter, LetterStyle, Sign
from hellfire_print.language import _
from hellfire_print.render.pdf.drawing.pen import BLACK, WHITE, Colour, Drawing, Paint, Pen
from hellfire_print.render.pdf.drawing.shapes import draw_border, draw_divider
from hellfire_print.render.pdf.drawing.style import Palette, Style, style_for
from hellfire_print.render.pdf.layout.blocks import lay_out
from hellfire_print.render.pdf.layout.figures import (
    WORTH_TURNING,
    figure_within,
    picture_strip,
    printed_width,
)
from hellfire_print.render.pdf.layout.labels import INK_MARGIN
from hellfire_print.render.pdf.layout.strips import Strip, height_of, paginate, stack
from hellfire_print.render.pdf.props import setting
from hellfire_print.render.pdf.props.ornaments import FLOURISH, draw_woven_frame, worn_edge
from hellfire_print.render.pdf.text.fonts import Font
from hellfire_print.render.pdf.text.lines import one_line
from hellfire_print.settings.sizes import INCH, Size

_BROWNING = ("0.85 0.76 0.6", "0.92 0.86 0.73", "0.96 0.93 0.85", "0.985 0.97 0.93", WHITE)
"""From the edge of old paper inwards. The middle is left white, to spare ink."""
_SCRAP, _SLIP = Size(3.75 * INCH, 3.5 * INCH), Size(6.25 * INCH, 3.5 * INCH)
_NOTEPAPER = Size(5.25 * INCH, 7.25 * INCH)
"""Six, three and two fit a leaf. The first two are as high as a row of cards."""
_LETTER_SIZES = {"handwritten": range(16, 27), "typed": range(11, 17), "printed": range(12, 19)}
"""In points. Handwriting is smaller than print of the same size."""
_LARGE_STEP = 3
"""Large print starts this many sizes higher."""
_AIR = 1.7
_PICTURE_MARGIN = 44
_LEAST_SHARE = 0.65
"""Words that would shrink a picture to less than this go on to another leaf."""
_LETTER_TITLE: Emphasis = frozenset({"display", "accent"})
_SMALLEST_ON_A_SIGN = 30
"""In points. Capitals are then 7 mm high: from two metres, over twice what good eyes need."""
_SIGN_TEXT_SIZES = range(_SMALLEST_ON_A_SIGN, 50, 2)
_SIGN_TITLE_SIZES = range(_SMALLEST_ON_A_SIGN + 6, 190, 2)
_SIGN_TITLE: Emphasis = frozenset({"display"})
_SIGN_MARGIN, _GAP, _DIVIDER = 56, 16, 34
_PICTURE_SHARE = 0.42


class _Sheet(NamedTuple):
    size: Size
    inset: float
    """How far from its edge the paper is drawn."""
    margin: float

    @property
    def width(self) -> float:
        return self.size.width - 2 * self.margin

    @property
    def room(self) -> float:
        return self.size.height - 2 * self.margin - 8


def letter_pages(
    letter: Letter, paper: Size, palette: Palette, is_large: bool
) -> tuple[Size, list[Drawing]]:
    """The letter's size, and a drawing for each piece of paper that it takes."""
    if letter.src:
        # A clue that is only a picture fills its leaf, however few pixels it has.
        picture = Figure((), letter.src, full=not letter.content)
        letter = replace(letter, src=None, content=(picture, *letter.content))
    lettered = _palette_of(letter.style, palette)
    sizes = _LETTER_SIZES[letter.style][_LARGE_STEP * is_large :]
    if drawing := _filled_by_picture(letter, paper, sizes[0], lettered):
        return paper, [drawing]

    def fits(sheet: _Sheet, size: float) -> bool:
        return height_of(_strips(letter, sheet, size, lettered)) <= sheet.room

    whole = _Sheet(paper, INK_MARGIN + 2, 76)
    widest = max((printed_width(each, *paper) for each in _figures(letter)), default=0)
    cut_out = _Sheet(_SCRAP, 3, 32), _Sheet(_SLIP, 3, 34), _Sheet(_NOTEPAPER, 3, 42)
    suitable = (sheet for sheet in cut_out if widest <= sheet.width and fits(sheet, sizes[1]))
    sheet = next(suitable, whole)
    size = setting.largest(sizes, lambda size: fits(sheet, size))
    pages = paginate(_strips(letter, sheet, size, lettered), sheet.room)
    return sheet.size, [_letter_page(letter, sheet, *each, lettered) for each in _counted(pages)]


def sign_pages(sign: Sign, paper: Size, palette: Palette) -> list[Drawing]:
    """A title as large as the paper allows, over text that is read from two metres.

    There is a drawing for each leaf. Text that is too long goes on to another, and never shrinks.
    """
    if sign.src and not sign.content:
        return [_picture_sign(sign, Figure((), sign.src, full=True), paper, palette)]
    if not sign.src and [type(each) for each in sign.content] == [Figure]:
        return [_picture_sign(sign, cast(Figure, sign.content[0]), paper, palette)]
    width, room = paper.width - 2 * _SIGN_MARGIN, paper.height - 2 * _SIGN_MARGIN

    def style_of(size: float) -> Style:
        return style_for(palette, size, 0.3, room, False).for_reading()

    def title_size(height: float) -> float:
        return setting.title_size(
            sign.title, style_of(30), _SIGN_TITLE, _SIGN_TITLE_SIZES, width, height
        )

    def left_for_title(size: float) -> float:
        text = height_of(setting.centred_blocks(sign.content, style_of(size), width))
        picture = room * _PICTURE_SHARE + _GAP if sign.src else 0
        return room - text - picture - _DIVIDER - 2 * _GAP

    def suits(size: float) -> bool:
        is_whole = setting.widest_word(sign.content, style_of(size)) <= width
        spare = left_for_title(size)
        return is_whole and spare >= 3 * size and (not sign.title or title_size(spare) >= 2 * size)

    size = setting.largest(_SIGN_TEXT_SIZES, suits)
    style, spare = style_of(size), left_for_title(size)
    height = spare if spare >= _SIGN_TITLE_SIZES[0] * 1.2 else room / 5
    # With nothing else to read, the picture is what the sign is for.
    large = title_size(room / 10 if sign.src and not sign.content else height)
    title = setting.centred(words(sign.title), style, _SIGN_TITLE, width, large / size)
    text = setting.centred_blocks(sign.content, style, width)
    between = Strip(_DIVIDER, lambda pen, x, y: draw_divider(pen, palette, x, y, width, _DIVIDER))
    picture = []
    if sign.src:
        height = room * _PICTURE_SHARE + max(0, spare - height_of(title))
        picture = [picture_strip(sign.src, style, width, height)]
    pages = paginate(setting.spaced(_GAP, title, [between] * bool(title), picture, text), room)
    return [_sign_page(*each, paper, style) for each in _counted(pages)]


def _counted(pages: list[list[Strip]]) -> Iterator[tuple[list[Strip], str]]:
    """Each page with words such as `2 of 3`, or with none if it is the only one."""
    for number, strips in enumerate(pages, start=1):
        count = _("%(number)s of %(total)s", number=number, total=len(pages))
        yield strips, count if pages[1:] else ""


def _figures(letter: Letter) -> list[Figure]:
    return [each for each in letter.content if isinstance(each, Figure)]


def _filled_by_picture(
    letter: Letter, paper: Size, size: float, palette: Palette
) -> Drawing | None:
    """One leaf on which a large picture takes all the room that some words leave, if they do."""
    figures, sheet = _figures(letter), _Sheet(paper, INK_MARGIN + 2, _PICTURE_MARGIN)
    if len(figures) != 1:
        return None
    if max(printed_width(figures[0], *each) for each in (paper, paper.turned())) < _NOTEPAPER.width:
        return None
    at = letter.content.index(picture := figures[0])

    def around(sheet: _Sheet) -> tuple[list[Strip], list[Strip], float]:
        """What stands above the picture and below it, and the height that is left."""
        before = replace(letter, content=letter.content[:at])
        above = _strips(before, sheet, size, palette)
        below = _strips(
            replace(letter, title="", content=letter.content[at + 1 :]), sheet, size, palette
        )
        return above, below, sheet.room - sum(height_of(it) + size for it in (above, below) if it)

    def width_on(sheet: _Sheet) -> float:
        return printed_width(picture, sheet.width, around(sheet)[2])

    turned = sheet._replace(size=paper.turned())
    sheet = turned if width_on(turned) > max(0, width_on(sheet)) * WORTH_TURNING else sheet
    above, below, room = around(sheet)
    if width_on(sheet) < printed_width(picture, sheet.width, sheet.room) * _LEAST_SHARE:
        return None
    style = style_for(palette, size, _AIR, sheet.room, True)
    strips = setting.spaced(size, above, figure_within(picture, style, sheet.width, room), below)
    if height_of(strips) > sheet.room + 1:
        return None
    page = _letter_page(letter, sheet, strips, "", palette)
    return setting.upright(page, paper) if sheet is turned else page


def _strips(letter: Letter, sheet: _Sheet, size: float, palette: Palette) -> list[Strip]:
    style, width = style_for(palette, size, _AIR, sheet.room, True), sheet.width
    sizes = range(int(size), int(size * (1.2 if letter.style == "typed" else 1.9)) + 1)
    large = setting.title_size(letter.title, style, _LETTER_TITLE, sizes, width, size * 4)
    head = setting.centred(words(letter.title), style, _LETTER_TITLE, width, large / size)
    head += [_under_title(letter, style, width)] if head else []
    return setting.spaced(size * 0.8, head, lay_out(letter.content, style, width))


def _under_title(letter: Letter, style: Style, width: float) -> Strip:
    palette = style.palette

    def draw(pen: Pen, x: float, y: float) -> None:
        if letter.style == "handwritten":
            pen.path(FLOURISH, Paint(None, palette.ink, 0.9), x + width / 2 - 65, y + 3, 1.3)
        elif letter.style == "typed":
            pen.line(x, y + 10, x + width, y + 10, Paint(None, BLACK, 0.6, dashed=True))
        else:
            draw_divider(pen, palette, x + width / 6, y + 4, width * 2 / 3, 14)

    return Strip(18, draw)


def _letter_page(
    letter: Letter, sheet: _Sheet, strips: list[Strip], count: str, palette: Palette
) -> Drawing:
    pen = _InkPen(palette) if letter.style == "handwritten" else Pen()
    _draw_paper(pen, letter.style, palette, sheet.size, sheet.inset)
    content = stack(strips)
    drop = 0 if count else (sheet.room - content.height) * 0.4
    content.draw(pen, sheet.margin, sheet.margin + drop)
    foot = sheet.size.height - sheet.margin + 2
    if count:
        style = style_for(palette, _LETTER_SIZES[letter.style][0] - 2, 0, 0, False)
        one_line(count, style).draw(pen, sheet.margin, foot, sheet.width, "center")
    if letter.number:
        style = style_for(_palette_of("printed", palette), SMALLEST_TYPE + 0.5, 0, 0, False)
        one_line(letter.number, style).draw(pen, sheet.margin, foot, sheet.width, "right")
    return pen.finish()


@lru_cache(maxsize=16)
def _palette_of(letter_style: LetterStyle, palette: Palette) -> Palette:
    """The palette with that style of type in place of any that a block could ask for."""
    own = copy(palette)
    if letter_style == "printed":
        own.body = palette.serif
        return own
    typefaces = palette.typed
    if letter_style == "handwritten":
        # A hand has no italic, so emphasis of either kind is pressed harder and underlined.
        typefaces = palette.hand._replace(italic=palette.hand.bold)
    own.body = own.serif = typefaces
    own.display = typefaces.regular if letter_style == "handwritten" else typefaces.bold
    own.accent = own.muted = BLACK
    return own


class _InkPen(Pen):
    """Writes in the look's ink, and underlines whatever is emphasised."""

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self._ink = palette.ink
        self._emphasised = set(palette.hand.bold.fonts) - set(palette.hand.regular.fonts)

    def text(self, x: float, y: float, text: str, font: Font, size: float, colour: Colour) -> None:
        """Draw text whose baseline is at y."""
        super().text(x, y, text, font, size, self._ink)
        if font in self._emphasised:
            end = x + size * font.width(text)
            self.line(x, y + size * 0.16, end, y + size * 0.12, Paint(None, self._ink, size / 28))


def _draw_paper(
    pen: Pen, letter_style: LetterStyle, palette: Palette, size: Size, inset: float
) -> None:
    """Draw the edge of a sheet of that size, keeping `inset` clear all round."""
    width, height = size.width - 2 * inset, size.height - 2 * inset
    if letter_style == "printed":
        draw_woven_frame(pen, palette.accent, inset + 4, inset + 4, width - 8, height - 8, 11)
    elif not palette.has_old_paper:
        pen.rectangle(inset + 5, inset + 5, width - 10, height - 10, Paint(None, BLACK, 3.5))
        pen.rectangle(inset + 10, inset + 10, width - 20, height - 20, Paint(None, palette.accent))
    elif palette.mono:
        pen.path(worn_edge(*size, inset, 4), Paint(None, BLACK, 0.6), 0, 0)
    else:
        for step, colour in enumerate(_BROWNING):
            pen.path(worn_edge(*size, inset + step**1.6 * 1.6, 3.5 + step), Paint(colour), 0, 0)


def _picture_sign(sign: Sign, picture: Figure, paper: Size, palette: Palette) -> Drawing:
    """A map or a plan, which takes all the room under its title, and is turned if that helps."""
    across, down = picture_size(picture.src)
    sheet = paper.turned() if across > down * WORTH_TURNING else paper
    width, room = sheet.width - 2 * _SIGN_MARGIN, sheet.height - 2 * _SIGN_MARGIN
    style = style_for(palette, _SMALLEST_ON_A_SIGN, 0.3, room, False).for_reading()
    large = setting.title_size(sign.title, style, _SIGN_TITLE, _SIGN_TITLE_SIZES, width, room / 12)
    title = setting.centred(words(sign.title), style, _SIGN_TITLE, width, large / style.size)
    left = max(room / 4, room - height_of(title) - _GAP * bool(title))
    strips = setting.spaced(_GAP, title, figure_within(picture, style, width, left))
    page = _sign_page(strips, "", sheet, style)
    return page if sheet == paper else setting.upright(page, paper)


def _sign_page(strips: list[Strip], count: str, paper: Size, style: Style) -> Drawing:
    pen = Pen()
    draw_border(pen, style.palette, *paper, inset=20, corner=30)
    content = stack(strips)
    content.draw(pen, _SIGN_MARGIN, _SIGN_MARGIN + (style.room - content.height) * 0.45)
    if count:
        line = one_line(count, style, frozenset({"muted"}), 16 / style.size)
        line.draw(pen, 0, paper.height - _SIGN_MARGIN + 2, paper.width, "center")
    return pen.finish()
