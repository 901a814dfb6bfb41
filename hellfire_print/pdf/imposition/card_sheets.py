"""Places cards on paper, with crop marks, and each back behind its own front."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hellfire_print.blocks.surfaces import Badges, Card, Deck
from hellfire_print.pdf.drawing.pen import BLACK, Drawing, Paint, Pen
from hellfire_print.pdf.drawing.style import Palette
from hellfire_print.pdf.layout import card_faces
from hellfire_print.pdf.layout.labels import TEXT_MARGIN, draw_label
from hellfire_print.pdf.leaves import Side
from hellfire_print.settings.options import PrintOptions
from hellfire_print.settings.sizes import BADGE, CARDS, INCH, PAPERS, Size

BLEED = INCH / 8
_LEAST_MARGIN = INCH / 8
_MARK = Paint(None, BLACK, 0.3)
_MARK_OUTSIDE, _MARK_INSIDE = 8, 3.5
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


@dataclass(frozen=True)
class Grid:
    """As many cells as the paper holds, touching, and centred so that both sides agree."""

    paper: Size
    cell: Size

    def cuts(self, axis: int) -> list[float]:
        length, pitch = self.paper[axis], self.cell[axis]
        count = int((length - 2 * _LEAST_MARGIN) // pitch)
        return [(length - count * pitch) / 2 + index * pitch for index in range(count + 1)]

    @property
    def corners(self) -> list[tuple[float, float]]:
        return [(x, y) for y in self.cuts(1)[:-1] for x in self.cuts(0)[:-1]]


def deck_sides(deck: Deck, owner: str, palette: Palette, options: PrintOptions) -> list[Side]:
    size = CARDS[options.card_size]
    has_backs = options.duplex != "none"
    cutouts = [
        cutout
        for card in deck.cards
        for cutout in _cutouts(card, deck.back_title if has_backs else None, size, palette)
    ]
    cutouts += [cutout._replace(bookmark="") for cutout in cutouts] * (deck.copies - 1)
    if options.one_up:
        return _one_up(cutouts, size)
    return _sheets(cutouts, size, owner, palette, options)


def badge_sides(badges: Badges, owner: str, palette: Palette, options: PrintOptions) -> list[Side]:
    cutouts = [cutout for card in badges.cards for cutout in _cutouts(card, None, BADGE, palette)]
    return _sheets(cutouts, BADGE, owner, palette, PrintOptions(paper=options.paper, duplex="none"))


def _cutouts(card: Card, back_title: str | None, size: Size, palette: Palette) -> list[Cutout]:
    faces = card_faces.faces(card, size, palette, back_title)
    if back_title is None:
        cutouts = [Cutout(face, None, "") for face in faces]
    else:
        cutouts = [Cutout(*pair, "") for pair in zip(faces[::2], faces[1::2], strict=True)]
    return [cutouts[0]._replace(bookmark=card.title), *cutouts[1:]]


def _one_up(cutouts: Sequence[Cutout], size: Size) -> list[Side]:
    page = Size(size.width + 2 * BLEED, size.height + 2 * BLEED)
    sides = []
    for cutout in cutouts:
        for face, bookmark in ((cutout.front, cutout.bookmark), (cutout.back, "")):
            if face:
                pen = Pen()
                pen.place(face, BLEED, BLEED)
                sides.append(
                    Side(page, (pen.finish().layer,), (bookmark,) if bookmark else (), BLEED)
                )
    return sides


def _sheets(
    cutouts: Sequence[Cutout], size: Size, owner: str, palette: Palette, options: PrintOptions
) -> list[Side]:
    paper, folds = PAPERS[options.paper], options.duplex == "fold"
    grid = Grid(paper, Size(size.width * (2 if folds else 1), size.height))
    starts = range(0, len(cutouts), len(grid.corners))
    sides = []
    for number, start in enumerate(starts, start=1):
        placed = list(zip(cutouts[start:], grid.corners, strict=False))
        front, back = Pen(), Pen()
        name = f"{owner} · sheet {number} of {len(starts)}"
        _label(front, grid, palette, f"{name} · {_ADVICE[options.duplex]}")
        _label(back, grid, palette, f"{name} · backs")
        for cutout, (x, y) in placed:
            front.place(cutout.front, x, y)
            if cutout.back and folds:
                front.place(cutout.back, x + size.width, y)
                fold = x + size.width
                front.line(fold, y, fold, y + size.height, _MARK._replace(dashed=True))
            elif cutout.back:
                back.place(cutout.back, paper.width - x - size.width, y)
        _crop_marks(front, grid, [corner for _, corner in placed])
        bookmarks = tuple(cutout.bookmark for cutout, _ in placed if cutout.bookmark)
        sides.append(Side(paper, (front.finish().layer,), bookmarks))
        if options.duplex not in ("none", "fold"):
            sides.append(Side(paper, (back.finish().layer,), must_align=True))
    return sides


def _crop_marks(pen: Pen, grid: Grid, corners: Sequence[tuple[float, float]]) -> None:
    """A cross at every corner, since a printer may not reach the marks in the margin."""
    across, down = grid.cuts(0), grid.cuts(1)
    width, height = grid.cell
    crosses = {
        (round(x + right, 3), round(y + below, 3))
        for x, y in corners
        for right in (0, width)
        for below in (0, height)
    }

    def reach(at: float, outermost: float) -> float:
        return _MARK_OUTSIDE if abs(at - outermost) < 1 else _MARK_INSIDE

    for x, y in sorted(crosses):
        pen.line(x - reach(x, across[0]), y, x + reach(x, across[-1]), y, _MARK)
        pen.line(x, y - reach(y, down[0]), x, y + reach(y, down[-1]), _MARK)


def _label(pen: Pen, grid: Grid, palette: Palette, text: str) -> None:
    """In the bottom margin, or up the left one where the cards leave no room at the bottom."""
    paper, middle = grid.paper, TEXT_MARGIN + 5
    is_below = grid.cuts(1)[0] >= middle + 4 + _MARK_OUTSIDE
    length = paper.width if is_below else paper.height
    label = Pen()
    draw_label(label, palette, text, 2 * TEXT_MARGIN, 0, length - 4 * TEXT_MARGIN, "center")
    if is_below:
        pen.place(label.finish(), 0, paper.height - middle)
    else:
        pen.place(label.finish(), middle, paper.height, turn=90)
