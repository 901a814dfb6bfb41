"""Places cards on paper, with crop marks, and each back behind its own front."""

from collections.abc import Iterator, Sequence
from itertools import cycle, groupby
from typing import NamedTuple

from hellfire_print.blocks.items import ItemCard
from hellfire_print.blocks.surfaces import Badges, Card, Deck
from hellfire_print.pdf.drawing.pen import Drawing, Pen
from hellfire_print.pdf.drawing.style import Palette
from hellfire_print.pdf.imposition.grid import MARK, CardGrid, draw_cut_marks, grid_for, sheet_label
from hellfire_print.pdf.layout import card_faces
from hellfire_print.pdf.layout.card_faces import CardFormat
from hellfire_print.pdf.leaves import Side
from hellfire_print.settings.options import PrintOptions
from hellfire_print.settings.sizes import BADGE, INCH, PAPERS, Size

BLEED = INCH / 8
_BADGE_MARGIN = INCH / 8
"""Two badges just fit across A4. Their outer marks then trim 0.7 mm off a blank edge."""
_ADVICE = {
    "none": "print on one side at 100%",
    "long-edge": "print on both sides at 100%, flipping on the long edge",
    "short-edge": "print on both sides at 100%, flipping on the short edge",
    "manual": "print at 100%, and then the backs on the same sheets",
    "fold": "print on one side at 100%, cut, and fold on the dashes",
}


class Cutout(NamedTuple):
    """What is cut out."""

    front: Drawing
    back: Drawing | None
    bookmark: str
    label: str


def deck_sides(deck: Deck, owner: str, palette: Palette, options: PrintOptions) -> list[Side]:
    """The sides that hold a deck: fronts and backs by turns, if the backs go on the other side."""
    shape = CardFormat(options.card_dimensions, options.large_print)
    back_title = None if options.duplex == "none" else deck.back_title
    cutouts = list(_deck_cutouts(deck, back_title, shape, palette))
    cutouts += [cutout._replace(bookmark="") for cutout in cutouts] * (deck.copies - 1)
    if options.one_up:
        return _one_up(cutouts, shape.size)
    width, height = shape.size
    cell = Size(2 * width, height) if options.duplex == "fold" else shape.size
    return _sheets(cutouts, grid_for(PAPERS[options.paper], cell), owner, palette, options.duplex)


def badge_sides(badges: Badges, owner: str, palette: Palette, options: PrintOptions) -> list[Side]:
    """The sides that hold badges, which have no backs."""
    shape, grid = CardFormat(BADGE), grid_for(PAPERS[options.paper], BADGE, _BADGE_MARGIN)
    cutouts = [cutout for card in badges.cards for cutout in _cutouts(card, None, shape, palette)]
    return _sheets(cutouts, grid, owner, palette, "none")


def _deck_cutouts(
    deck: Deck, back_title: str | None, shape: CardFormat, palette: Palette
) -> Iterator[Cutout]:
    """An item has a back of its own in any deck. Other cards take the deck's, if it has any."""
    shared = None
    if back_title is not None and deck.public_backs is not None:
        shared = cycle(card_faces.public_backs(deck.public_backs, shape, palette, back_title))
    for card, alike in groupby(deck.cards):
        backs = shared
        if back_title is not None and isinstance(card, ItemCard):
            backs = cycle([card_faces.back_of_item(card, shape, palette, back_title)])
        first = _cutouts(card, None if backs else back_title, shape, palette)
        others = [each._replace(bookmark="") for each in first] * (len(list(alike)) - 1)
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
    page = Size(size.width + 2 * BLEED, size.height + 2 * BLEED)
    sides = []
    for cutout in cutouts:
        for face, bookmark in ((cutout.front, cutout.bookmark), (cutout.back, "")):
            if face:
                pen = Pen()
                pen.place(face, BLEED, BLEED)
                layers, bookmarks = (pen.finish().layer,), (bookmark,) if bookmark else ()
                sides.append(Side(page, layers, bookmarks, BLEED, labels=(cutout.label,)))
    return sides


def _sheets(
    cutouts: Sequence[Cutout], grid: CardGrid, owner: str, palette: Palette, duplex: str
) -> list[Side]:
    paper, (width, height) = grid.paper, grid.cell
    starts = range(0, len(cutouts), len(grid.corners))
    sides = []
    for number, start in enumerate(starts, start=1):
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
        draw_cut_marks(front, grid, [corner for _, corner in placed])

        # No "of 3" follows the number, so that a further sheet changes none of the others.
        name = " · ".join(filter(None, (owner, f"sheet {number}")))
        advice = sheet_label(grid, palette, f"{name} · {_ADVICE[duplex]}")
        bookmarks = tuple(cutout.bookmark for cutout, _ in placed if cutout.bookmark)
        labels = [cutout.label for cutout, _ in placed if cutout.label]
        sides.append(Side(paper, (front.finish().layer, advice.layer), bookmarks, labels=labels))
        if duplex not in ("none", "fold"):
            label = sheet_label(grid, palette, f"{name} · backs")
            sides.append(Side(paper, (back.finish().layer, label.layer), must_align=True))
    return sides
