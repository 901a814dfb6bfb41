"""Sealed notes: each is in thirds, with its label at the top and its text in the middle.

The pattern folds up onto the text, and the outside folds back behind it. The strip is then folded
in half, with the label to the front, so that three layers of pattern lie over or under every word.
A note that is handed over only when it is due needs no pattern. Its text takes both thirds.
"""

import io
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, product
from math import ceil
from string import ascii_lowercase
from typing import NamedTuple

import PIL.Image
from PIL import ImageDraw, ImageFont

from hellfire_print.assets.pictures import Picture
from hellfire_print.blocks import Block
from hellfire_print.blocks.body import Figure, Flow, Image
from hellfire_print.blocks.inline import PLAIN, Emphasis, words
from hellfire_print.blocks.surfaces import LARGE_PRINT, SMALLEST_TYPE, Sealed
from hellfire_print.language import _, marked
from hellfire_print.render.pdf.drawing.pen import BLACK, Drawing, Paint, Pen
from hellfire_print.render.pdf.drawing.shapes import draw_border, draw_divider
from hellfire_print.render.pdf.drawing.style import Palette, Style, style_for
from hellfire_print.render.pdf.layout.blocks import lay_out
from hellfire_print.render.pdf.layout.figures import WORTH_TURNING, figure_within, printed_width
from hellfire_print.render.pdf.layout.labels import INK_MARGIN, draw_label
from hellfire_print.render.pdf.layout.strips import Strip, any_cramped, height_of, paginate, stack
from hellfire_print.render.pdf.props import setting
from hellfire_print.settings.look import SHIPPED_SERIF
from hellfire_print.settings.sizes import Size

_CUT_OUT = Size(270, 252), Size(270, 378), Size(360, 378), Size(540, 378)
"""In points: six to a leaf, four, two with a card beside each, and two."""
_TEXT_SIZES = [half / 2 for half in range(20, 27)]
"""No larger than the letters of the pattern that hides them."""
_OPEN_SIZES = [half / 2 for half in range(22, 31)]
_LEAST_CUT_OUT, _LEAST_LABEL = 10.5, 8.5
"""A note takes more paper rather than have smaller type than this, inside and outside."""
_LONGEST_LINE, _LEAST_COLUMN = 41, 10
"""In ems. Text that would run longer is set in columns, if they would be that high."""
_FROM_FOLD = 4
_FOLD = Paint(None, BLACK, 0.6, dashed=True)
_NAME: Emphasis = frozenset({"display", "accent"})
_STEP: Emphasis = frozenset({"small", "italic"})
_FIRST = marked("First, fold the pattern up over the text.")
_SECOND = marked("Second, fold the top back. Fold in half, name outside, and tape.")
_OPEN_ADVICE = marked("Fold the foot up to this line, and the top back.")
_NARROWEST_TEXT = 13
"""In ems, beside a picture."""
_LEAST_SHARE = 0.65
"""Words that would shrink a picture to less than this go on to another leaf."""


class _Shape(NamedTuple):
    """The paper of a note."""

    size: Size
    is_masked: bool
    is_whole_leaf: bool

    @property
    def third(self) -> float:
        return self.size.height / 3

    @property
    def spare(self) -> float:
        """How far the pattern reaches past the text, so that it covers it if a fold is crooked."""
        return 20 if self.is_whole_leaf else 13

    @property
    def text(self) -> Size:
        """The room for the text, which is centred under the label's third."""
        if self.is_whole_leaf:
            side, end = (40, 28) if self.is_masked else (64, 34)
        else:
            side, end = (18, 18) if self.is_masked else (22, 22)
        thirds = 1 if self.is_masked else 2
        return Size(self.size.width - 2 * side, thirds * self.third - 2 * end)

    @property
    def label_inset(self) -> float:
        return (16 if self.is_masked else 32) if self.is_whole_leaf else 6 if self.is_masked else 10

    @property
    def label(self) -> Size:
        """The label's frame, in the top third: on its right half if the other has a pattern."""
        width, inset = self.size.width / (2 if self.is_masked else 1), self.label_inset
        return Size(width - 2 * inset, self.third - 2 * inset)


class SealedNotes:
    """Draws the notes of one file. Those that are `alike` cannot be told apart once folded."""

    def __init__(self, notes: Iterable[Sealed], paper: Size, palette: Palette) -> None:
        self._paper, self._palette = paper, palette
        self._alike: dict[tuple[str, bool], list[Sealed]] = defaultdict(list)
        for note in notes:
            self._alike[note.alike, note.masked].append(note)
        self._outsides: dict[tuple[str, bool], tuple[_Shape, float]] = {}

    def pages(self, note: Sealed) -> tuple[Size, list[Drawing]]:
        """The note's size, and a drawing for each piece of paper that it takes."""
        key = note.alike, note.masked
        if not note.alike or key not in self._outsides:
            self._outsides[key] = self._outside(self._alike[key] if note.alike else [note])
        shape, hidden = self._outsides[key]
        pages, drawings = self._texts(note, shape), []
        ground = _ground(shape, hidden, self._palette)
        for number, content in enumerate(pages, start=1):
            pen, room = Pen(), shape.text
            pen.place(ground, 0, 0)
            count = _(
                "Leaf %(number)s of %(total)s: open them together.", number=number, total=len(pages)
            )
            _draw_label(pen, note, count * (len(pages) > 1), shape, self._palette)
            top = (3 * shape.third - content.height) / 2
            top = top if note.masked else 2 * shape.third - room.height / 2
            content.draw(pen, (shape.size.width - room.width) / 2, top)
            drawings.append(pen.finish())
        return shape.size, drawings

    def _outside(self, notes: Sequence[Sealed]) -> tuple[_Shape, float]:
        """The smallest paper that suits all those notes, and the height of their tallest text."""
        is_masked = notes[0].masked
        small = (_Shape(size, is_masked, False) for size in _CUT_OUT)
        suitable = (it for it in small if all(self._suits(note, it) for note in notes))
        shape = next(suitable, _Shape(self._paper, is_masked, True))
        heights = (text.height for note in notes if is_masked for text in self._texts(note, shape))
        return shape, max(heights, default=0)

    def _suits(self, note: Sealed, shape: _Shape) -> bool:
        if any(isinstance(each, Figure | Image) for each in note.content):
            return False
        least = _LEAST_CUT_OUT if note.masked else _OPEN_SIZES[0]
        inside, outside = (LARGE_PRINT,) * 2 if note.large_print else (least, _LEAST_LABEL)
        strips = self._strips(note, shape, inside)
        fits = height_of(strips) <= shape.text.height and not any_cramped(strips)
        return fits and _label_fits(note, "", shape, self._palette, outside)

    def _texts(self, note: Sealed, shape: _Shape) -> list[Strip]:
        """The text of each piece of paper, in the largest type that fits one."""
        usual, room = _TEXT_SIZES if note.masked else _OPEN_SIZES, shape.text.height
        has_picture = any(isinstance(each, Figure) for each in note.content)
        most = usual[-1] if shape.is_whole_leaf else LARGE_PRINT
        least = LARGE_PRINT if note.large_print else 0
        sizes = [size for size in usual if least <= size <= most]
        sizes = [max(least, _OPEN_SIZES[0])] if has_picture else sizes
        size = setting.largest(sizes, lambda it: height_of(self._strips(note, shape, it)) <= room)
        return list(map(stack, paginate(self._strips(note, shape, size), room)))

    def _strips(self, note: Sealed, shape: _Shape, size: float) -> list[Strip]:
        width, room = shape.text
        style = style_for(self._palette, size, 0.5, room, False).for_reading()
        if any(isinstance(each, Figure) for each in note.content):
            return _with_large_pictures(note.content, style, shape.text)
        is_short = width <= _LONGEST_LINE * size + 1 or room < _LEAST_COLUMN * size
        return lay_out(note.content if is_short else [Flow(note.content)], style, width)


def _ground(shape: _Shape, hidden: float, palette: Palette) -> Drawing:
    """The fold lines, how to fold, and enough pattern to hide a text of that height."""
    pen, (width, third) = Pen(), (shape.size.width, shape.third)
    edge, side = (INK_MARGIN, 24) if shape.is_whole_leaf else (_FROM_FOLD, 8)

    def draw_fold(y: float, advice: str, towards: int) -> None:
        pen.line(edge, y, width - edge, y, _FOLD)
        draw_label(pen, palette, _(advice), side, y + 9 * towards, width - 2 * side, "center")

    if not shape.is_masked:
        draw_fold(third, _OPEN_ADVICE, 1)
        return pen.finish()
    height = min(ceil(hidden) + 2 * shape.spare, third - 2 * edge)
    for middle, right in ((third / 2, width / 2 - _FROM_FOLD), (2.5 * third, width - edge)):
        pen.picture(_pattern(right - edge, height), edge, middle - height / 2, right - edge, height)
    draw_fold(2 * third, _FIRST, -1)
    draw_fold(third, _SECOND, 1)
    pen.line(width / 2, edge, width / 2, third, _FOLD)
    return pen.finish()


def _label_room(shape: _Shape) -> Size:
    margin = min(shape.label_inset, 15)
    return Size(shape.label.width - 2 * margin, shape.label.height - 2 * margin + 2)


def _label(note: Sealed, count: str, style: Style, width: float) -> list[Strip]:
    size, palette = style.size, style.palette
    sizes = range(int(size), int(size * 1.9))
    large = setting.title_size(note.holder, style, _NAME, sizes, width, size * 2.7)
    return setting.spaced(
        size * 0.3,
        setting.centred(words(note.holder), style, _NAME, width, large / size),
        [Strip(size * 0.9, lambda pen, x, y: draw_divider(pen, palette, x, y, width, size * 0.9))],
        setting.centred(words(note.condition), style, PLAIN, width),
        setting.centred(words(f"{note.step} {count}".strip()), style, _STEP, width),
    )


def _label_style(palette: Palette, size: float, shape: _Shape) -> Style:
    return style_for(palette, size, 0.5, _label_room(shape).height, False).for_reading()


def _label_fits(note: Sealed, count: str, shape: _Shape, palette: Palette, size: float) -> bool:
    width, room = _label_room(shape)
    return height_of(_label(note, count, _label_style(palette, size, shape), width)) <= room


def _draw_label(pen: Pen, note: Sealed, count: str, shape: _Shape, palette: Palette) -> None:
    box, inset, width = shape.label, shape.label_inset, _label_room(shape).width
    sizes = [half / 2 for half in range(2 * SMALLEST_TYPE, 37 if shape.is_whole_leaf else 29)]
    size = setting.largest(sizes, lambda it: _label_fits(note, count, shape, palette, it))
    label, content = Pen(), stack(_label(note, count, _label_style(palette, size, shape), width))
    draw_border(label, palette, *box, inset=0, corner=12 if shape.is_whole_leaf else 5)
    content.draw(label, (box.width - width) / 2, (box.height - content.height) / 2)
    pen.place(label.finish(), shape.size.width - inset - box.width, inset)


def _with_large_pictures(blocks: Sequence[Block], style: Style, room: Size) -> list[Strip]:
    """One picture stands among the words or beside them, if either leaves it large enough."""
    figures = [each for each in blocks if isinstance(each, Figure)]
    picture, gap = figures[0], style.size

    def strips(each_within: Size) -> list[Strip]:
        runs = (
            [it for each in run for it in _figure(each, style, each_within)]
            if is_figure
            else lay_out(list(run), style, room.width)
            for is_figure, run in groupby(blocks, lambda each: isinstance(each, Figure))
        )
        return setting.spaced(gap, *runs)

    if figures[1:]:
        return strips(room)
    text = [each for each in blocks if each is not picture]
    among = Size(room.width, room.height - height_of(lay_out(text, style, room.width)) - 2 * gap)
    widths = range(int(_NARROWEST_TEXT * style.size), int(room.width), 12)
    fitting = (it for it in widths if height_of(lay_out(text, style, it)) <= room.height)
    beside = Size(room.width - next(fitting, room.width) - gap, room.height)
    best = max(among, beside, key=lambda each: _width(picture, each))
    if not text or _width(picture, best) < _LEAST_SHARE * _width(picture, room):
        return strips(room)
    if best is among:
        return strips(among)
    drawn = stack(_figure(picture, style, beside))
    written = stack(lay_out(text, style, room.width - beside.width - gap))

    def draw(pen: Pen, x: float, y: float) -> None:
        written.draw(pen, x, y)
        drawn.draw(pen, x + room.width - beside.width, y)

    return [Strip(max(drawn.height, written.height), draw)]


def _width(picture: Figure, room: Size) -> float:
    """How wide it comes in that room, either way up."""
    return max(
        printed_width(picture, *room), printed_width(picture, *room.turned()) / WORTH_TURNING
    )


def _figure(picture: Block, style: Style, room: Size) -> list[Strip]:
    assert isinstance(picture, Figure)
    content = stack(figure_within(picture, style, *room.turned()))
    if _width(picture, room) <= printed_width(picture, *room) or content.height > room.width + 1:
        return figure_within(picture, style, *room)

    def draw(pen: Pen, x: float, y: float) -> None:
        upright = Pen()
        content.draw(upright, 0, 0)
        pen.place(upright.finish(), x + (room.width - content.height) / 2, y + room.height, 90)

    return [Strip(room.height, draw)]


_DOTS_A_POINT = 4
_TILE = 336
"""In dots. One tile is repeated, which keeps the file small."""
_CELL = 24
"""In dots. One letter stands somewhere in each cell, so that no gap is as large as a letter."""
_PATTERN_SIZES = (11, 14, 17)


@lru_cache(maxsize=32)
def _pattern(width: float, height: float) -> Picture:
    """What keeps a folded note from being read against a lamp, for a rectangle of so many points.

    The eye reads through a regular screen, so this one is a jumble of real letters, as large as the
    note's own. It is a picture, since text would be found by searches and outlines print slowly.
    """
    size = round(width * _DOTS_A_POINT), round(height * _DOTS_A_POINT)
    whole, file = PIL.Image.new("1", size), io.BytesIO()
    for corner in product(range(0, size[0], _TILE), range(0, size[1], _TILE)):
        whole.paste(_tile(), corner)
    whole.save(file, "PNG")
    return Picture(file.getvalue(), *size)


@lru_cache(maxsize=1)
def _tile() -> PIL.Image.Image:
    chance = random.Random(0)
    fonts = [
        ImageFont.truetype(path, size * _DOTS_A_POINT, layout_engine=ImageFont.Layout.BASIC)
        for path, size in product((SHIPPED_SERIF.regular, SHIPPED_SERIF.bold), _PATTERN_SIZES)
    ]
    # A letter that passes the tile's edge comes back in at the opposite one.
    around = PIL.Image.new("1", (3 * _TILE, 3 * _TILE))
    pen = ImageDraw.Draw(around)
    for cell in product(range(_TILE, 2 * _TILE, _CELL), repeat=2):
        x, y = (start + chance.randrange(_CELL) for start in cell)
        pen.text((x, y), chance.choice(ascii_lowercase), 1, chance.choice(fonts), "mm")
    tile = PIL.Image.new("1", (_TILE, _TILE), 1)
    for x, y in product(range(0, 3 * _TILE, _TILE), repeat=2):
        tile.paste(0, (-x, -y), around)
    return tile
