"""Places cards and labels on their sheets, with crop marks, and each back behind its own front."""

from collections.abc import Iterator, Sequence
from itertools import cycle, groupby
from typing import NamedTuple

from hellfire_print.blocks.body import Back
from hellfire_print.blocks.surfaces import SMALLEST_TYPE, Badges, Card, Deck, ItemCard, Labels
from hellfire_print.language import _, marked
from hellfire_print.render.pdf.drawing.pen import BLACK, Drawing, Paint, Pen
from hellfire_print.render.pdf.drawing.style import Palette, style_for
from hellfire_print.render.pdf.layout import card_faces
from hellfire_print.render.pdf.layout.blocks import lay_out
from hellfire_print.render.pdf.layout.card_faces import CardFormat
from hellfire_print.render.pdf.layout.labels import INK_MARGIN, TEXT_MARGIN, draw_label
from hellfire_print.render.pdf.layout.strips import Strip, height_of, paginate, stack
from hellfire_print.render.pdf.leaves import Side
from hellfire_print.render.pdf.props.setting import largest
from hellfire_print.settings.options import PrintOptions
from hellfire_print.settings.sizes import BADGE, INCH, MM, PAPERS, PLACE_CARD, Size

MARK = Paint(None, BLACK, 0.3)
_MARK_OUTSIDE, _MARK_INSIDE = 8, 3.5
_LABEL_MIDDLE = TEXT_MARGIN + 5
_ROOM_FOR_LABEL = _LABEL_MIDDLE + 4 + _MARK_OUTSIDE
_SIDE, _END = 14, 9
"""Kept clear within a label, since printers feed a sheet a little askew."""
_SIZES = [half / 2 for half in range(2 * SMALLEST_TYPE, 25)]
_BLEED = INCH / 8
_BADGE_MARGIN = INCH / 8
"""Two badges just fit across A4. Their outer marks then trim 0.7 mm off a blank edge."""
_ADVICE = {
    "none": marked("print on one side at 100%"),
    "long-edge": marked("print on both sides at 100%, flipping on the long edge"),
    "short-edge": marked("print on both sides at 100%, flipping on the short edge"),
    "manual": marked("print at 100%, and then the backs on the same sheets"),
    "fold": marked("print on one side at 100%, cut, and fold on the dashes"),
}


class CardGrid(NamedTuple):
    """Cells that touch, centred on the paper so that its two sides agree."""

    paper: Size
    cell: Size
    columns: int
    rows: int

    @property
    def margins(self) -> Size:
        """The space to the left of the cells, and above them."""
        paper, cell, columns, rows = self
        return Size(
            (paper.width - columns * cell.width) / 2, (paper.height - rows * cell.height) / 2
        )

    @property
    def corners(self) -> list[tuple[float, float]]:
        """The top left corner of each cell, in reading order."""
        (left, top), (width, height) = self.margins, self.cell
        return [
            (left + column * width, top + row * height)
            for row in range(self.rows)
            for column in range(self.columns)
        ]


class Cutout(NamedTuple):
    """What is cut out."""

    front: Drawing
    back: Drawing | None
    bookmark: str
    label: str


def deck_sides(deck: Deck, owner: str, palette: Palette, options: PrintOptions) -> list[Side]:
    """The sides that hold a deck: fronts and backs by turns, if the backs go on the other side."""
    return card_sides(deck_cutouts(deck, palette, options), owner, palette, options)


def deck_cutouts(deck: Deck, palette: Palette, options: PrintOptions) -> list[Cutout]:
    """Every card of the deck, drawn."""
    shape = CardFormat(options.card_dimensions, options.large_print)
    back_title = None if options.duplex == "none" else deck.back_title
    cutouts = list(_deck_cutouts(deck, back_title, shape, palette))
    return cutouts + [cutout._replace(bookmark="") for cutout in cutouts] * (deck.copies - 1)


def deck_grid(options: PrintOptions) -> CardGrid:
    """Where cards stand on a sheet."""
    width, height = options.card_dimensions
    return _grid_for(PAPERS[options.paper], Size(width * (1 + (options.duplex == "fold")), height))


def card_sides(
    cutouts: Sequence[Cutout], owner: str, palette: Palette, options: PrintOptions, first: int = 1
) -> list[Side]:
    """The sides that hold those cards, on sheets that are numbered from `first`."""
    if options.one_up:
        return _one_up(cutouts, options.card_dimensions)
    return _sheets(cutouts, deck_grid(options), owner, palette, options.duplex, first)


def badge_sides(badges: Badges, owner: str, palette: Palette, options: PrintOptions) -> list[Side]:
    """The sides that hold badges, which have no backs."""
    paper, shape = PAPERS[options.paper], CardFormat(PLACE_CARD if badges.are_standing else BADGE)
    cutouts = [cutout for card in badges.cards for cutout in _cutouts(card, None, shape, palette)]
    if not badges.are_standing:
        return _sheets(cutouts, _grid_for(paper, BADGE, _BADGE_MARGIN), owner, palette, "none")
    grid = _grid_for(paper, Size(PLACE_CARD.width, 2 * PLACE_CARD.height), _BADGE_MARGIN)
    return _sheets(list(map(_standing, cutouts)), grid, owner, palette, "fold")


def sheet_label(grid: CardGrid, palette: Palette, text: str) -> Drawing:
    """The text in the bottom margin, or up the left one where the cards leave no room below."""
    paper, is_below = grid.paper, grid.margins.height >= _ROOM_FOR_LABEL
    length = paper.width if is_below else paper.height
    label, pen = Pen(), Pen()
    draw_label(label, palette, text, 2 * TEXT_MARGIN, 0, length - 4 * TEXT_MARGIN, "center")
    if is_below:
        pen.place(label.finish(), 0, paper.height - _LABEL_MIDDLE)
    else:
        pen.place(label.finish(), _LABEL_MIDDLE, paper.height, turn=90)
    return pen.finish()


def _grid_for(paper: Size, cell: Size, least_margin: float = TEXT_MARGIN) -> CardGrid:
    """The fullest grid that leaves room for a label. The paper is turned only if need be."""
    if cell.width > paper.width - 2 * least_margin:
        paper = paper.turned()
    columns = int((paper.width - 2 * least_margin) // cell.width)
    rows = int((paper.height - 2 * least_margin) // cell.height)
    counts = (columns, rows), (columns, rows - 1), (columns - 1, rows)
    grids = (CardGrid(paper, cell, *count) for count in counts)
    labelled = (grid for grid in grids if max(grid.margins) >= _ROOM_FOR_LABEL)
    return max(labelled, key=lambda grid: grid.columns * grid.rows)


def _draw_cut_marks(pen: Pen, grid: CardGrid, corners: Sequence[tuple[float, float]]) -> None:
    """A cross at every corner of those cells, with longer arms where it has a margin to go into."""
    (width, height), (left, top), paper = grid.cell, grid.margins, grid.paper
    crosses = {
        (round(x + right, 3), round(y + below, 3))
        for x, y in corners
        for right in (0, width)
        for below in (0, height)
    }
    for x, y in sorted(crosses):
        start, across, end = _arms(x, left, paper.width)
        above, down, below = _arms(y, top, paper.height)
        pen.line(start, down, end, down, MARK)
        pen.line(across, above, across, below, MARK)


def _arms(at: float, margin: float, length: float) -> list[float]:
    """The start, middle and end of a cross along one axis, all where a printer can reach."""
    before = _MARK_OUTSIDE if at < margin + 1 else _MARK_INSIDE
    after = _MARK_OUTSIDE if at > length - margin - 1 else _MARK_INSIDE
    return [
        min(max(each, INK_MARGIN), length - INK_MARGIN) for each in (at - before, at, at + after)
    ]


def _standing(cutout: Cutout) -> Cutout:
    """The face twice, head to head, so that both are upright once it is folded."""
    pen, (width, height) = Pen(), PLACE_CARD
    pen.place(cutout.front, width, height, turn=180)
    pen.place(cutout.front, 0, height)
    pen.line(INK_MARGIN, height, width - INK_MARGIN, height, MARK._replace(dashed=True))
    return cutout._replace(front=pen.finish())


def _deck_cutouts(
    deck: Deck, back_title: str | None, shape: CardFormat, palette: Palette
) -> Iterator[Cutout]:
    """An item has a back of its own in any deck. Other cards take the deck's, if it has any."""
    shared = None
    if back_title is not None and deck.public_backs is not None:
        shared = cycle(card_faces.public_backs(deck.public_backs, shape, palette, back_title))
    for _fields, (card, *copies) in groupby(deck.cards, vars):
        backs = shared
        if back_title is not None and isinstance(card, ItemCard):
            backs = cycle([card_faces.back_of_item(card, shape, palette, back_title)])
        first = _cutouts(card, None if backs else back_title, shape, palette)
        others = [each._replace(bookmark="") for each in first] * len(copies)
        yield from (each._replace(back=next(backs)) if backs else each for each in first + others)


def _cutouts(
    card: Card, back_title: str | None, shape: CardFormat, palette: Palette
) -> list[Cutout]:
    faces = card_faces.faces(card, shape, palette, back_title)
    if back_title is None:
        cutouts = [Cutout(face, None, "", card.label) for face in faces]
    else:
        cutouts = [
            Cutout(*pair, "", card.label) for pair in zip(faces[::2], faces[1::2], strict=True)
        ]
    return [cutouts[0]._replace(bookmark=card.title), *cutouts[1:]]


def _one_up(cutouts: Sequence[Cutout], size: Size) -> list[Side]:
    page = Size(size.width + 2 * _BLEED, size.height + 2 * _BLEED)
    sides = []
    for cutout in cutouts:
        for face, bookmark in ((cutout.front, cutout.bookmark), (cutout.back, "")):
            if face:
                pen = Pen()
                pen.place(face, _BLEED, _BLEED)
                layers, bookmarks = (pen.finish().layer,), (bookmark,) if bookmark else ()
                sides.append(Side(page, layers, bookmarks, _BLEED, labels=(cutout.label,)))
    return sides


def _sheets(
    cutouts: Sequence[Cutout],
    grid: CardGrid,
    owner: str,
    palette: Palette,
    duplex: str,
    first: int = 1,
) -> list[Side]:
    paper, (width, height) = grid.paper, grid.cell
    starts = range(0, len(cutouts), len(grid.corners))
    sides = []
    for number, start in enumerate(starts, start=first):
        placed = list(zip(cutouts[start:], grid.corners, strict=False))
        front, back = Pen(), Pen()
        for cutout, (x, y) in placed:
            front.place(cutout.front, x, y)
            if cutout.back and duplex == "fold":
                fold = x + width / 2
                front.place(cutout.back, fold, y)
                front.line(fold, y, fold, y + height, MARK._replace(dashed=True))
            elif cutout.back:
                back.place(cutout.back, paper.width - x - width, y)
        _draw_cut_marks(front, grid, [corner for _cutout, corner in placed])

        # No "of 3" follows the number, so that a further sheet changes none of the others.
        name = " · ".join(filter(None, (owner, _("sheet %(number)s", number=number))))
        advice = sheet_label(grid, palette, f"{name} · {_(_ADVICE[duplex])}")
        bookmarks = tuple(cutout.bookmark for cutout, _corner in placed if cutout.bookmark)
        labels = [cutout.label for cutout, _corner in placed if cutout.label]
        sides.append(Side(paper, (front.finish().layer, advice.layer), bookmarks, labels=labels))
        if duplex not in ("none", "fold"):
            label = sheet_label(grid, palette, f"{name} · " + _("backs"))
            sides.append(Side(paper, (back.finish().layer, label.layer), must_align=True))
    return sides


class _LabelSheet(NamedTuple):
    """Two columns of labels, centred on the paper, with nothing between one row and the next."""

    label: Size
    rows: int
    gutter: float


_SHEETS = {
    "letter": _LabelSheet(Size(4 * INCH, 2 * INCH), 5, 3 / 16 * INCH),  # Avery 5163
    "a4": _LabelSheet(Size(99.1 * MM, 38.1 * MM), 7, 2.5 * MM),  # Avery L7163
}


def label_sides(labels: Labels, palette: Palette, options: PrintOptions) -> list[Side]:
    """A side for each sheet. Nothing is drawn between the labels."""
    paper, ((width, height), rows, gutter) = PAPERS[options.paper], _SHEETS[options.paper]
    left, top = (paper.width - gutter) / 2 - width, (paper.height - rows * height) / 2
    room = Size(width - 2 * _SIDE, height - 2 * _END)
    texts = [text for card in labels.cards for text in _texts(card, room, palette)]
    sides = []
    for start in range(0, len(texts), 2 * rows):
        pen = Pen()
        for place, text in enumerate(texts[start : start + 2 * rows]):
            row, column = divmod(place, 2)
            y = top + row * height + (height - text.height) / 2
            text.draw(pen, left + column * (width + gutter) + _SIDE, y)
        sides.append(Side(paper, (pen.finish().layer,)))
    return sides


def _texts(card: Card, room: Size, palette: Palette) -> Iterator[Strip]:
    """What is too long for one label in the smallest type goes on to the next."""
    blocks = [each for each in card.content if not isinstance(each, Back)]

    def strips_at(size: float) -> list[Strip]:
        return lay_out(blocks, style_for(palette, size, 0.2, room.height, False), room.width)

    size = largest(_SIZES, lambda size: height_of(strips_at(size)) <= room.height)
    return map(stack, paginate(strips_at(size), room.height))
