"""Fits props of mixed sizes onto leaves, so that straight cuts right across can part them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hellfire_print.blocks.surfaces import Card, Deck, Letter, Prop, Props, Sealed, Sign
from hellfire_print.language import _
from hellfire_print.render.pdf.drawing.pen import Drawing, Pen
from hellfire_print.render.pdf.drawing.style import Palette
from hellfire_print.render.pdf.imposition.card_sheets import (
    MARK,
    CardGrid,
    card_sides,
    deck_cutouts,
    deck_grid,
    sheet_label,
)
from hellfire_print.render.pdf.leaves import Side
from hellfire_print.render.pdf.props.ornaments import without_emblem
from hellfire_print.render.pdf.props.papers import letter_pages, sign_pages
from hellfire_print.render.pdf.props.sealed import SealedNotes
from hellfire_print.settings.options import PrintOptions
from hellfire_print.settings.sizes import INCH, PAPERS, Size

_USABLE = Size(7.5 * INCH, 10.5 * INCH)
"""What both papers have room for, beside a line of advice."""
_MOST_OPEN = 4
"""How many leaves back a gap is still filled, which keeps one holder's things near each other."""
_SLACK = 0.01


def prop_sides(props: Props, palette: Palette, options: PrintOptions) -> list[Side]:
    """A side for each leaf."""
    clippings = _clippings(props, palette, options)
    return _shared_sides(clippings, PAPERS[options.paper], palette, in_order=props.in_order)


def props_and_cards(
    props: Props, deck: Deck, owner: str, palette: Palette, options: PrintOptions
) -> tuple[list[Side], list[Side]]:
    """The sides of each. Small papers go on the last sheet of cards, if that saves a leaf."""
    paper, cutouts = PAPERS[options.paper], deck_cutouts(deck, palette, options)
    clippings = list(_clippings(props, palette, options))
    cards, alone = (
        card_sides(cutouts, owner, palette, options),
        _shared_sides(clippings, paper, palette),
    )
    last = _SharedLeaf(_gaps_after(len(cutouts), deck_grid(options)))
    by_size = sorted(clippings, key=lambda each: -each.size.width * each.size.height)
    taken = {id(each) for each in by_size if last.take(each)}
    rest = _shared_sides((each for each in clippings if id(each) not in taken), paper, palette)
    if len(rest) >= len(alone):
        return alone, cards
    front = -2 if cards[-1].must_align else -1
    cards[front] = last.over(cards[front])
    return rest, cards


class _Clipping(NamedTuple):
    """One thing, printed on one side. If it is as large as the paper, it needs no cutting."""

    size: Size
    drawing: Drawing
    bookmark: str
    label: str


def _clippings(props: Props, palette: Palette, options: PrintOptions) -> Iterator[_Clipping]:
    paper, plain = PAPERS[options.paper], without_emblem(palette)
    every = (each for each in props.chosen_from or props.content if isinstance(each, Sealed))
    notes = SealedNotes(every, paper, palette)
    for prop in props.content:
        if isinstance(prop, Card):
            fronts = deck_cutouts(Deck((prop,), ""), palette, replace(options, duplex="none"))
            size, pages = options.card_dimensions, [each.front for each in fronts]
        elif isinstance(prop, Letter):
            size, pages = letter_pages(prop, paper, plain, options.large_print)
        elif isinstance(prop, Sign):
            size, pages = paper, sign_pages(prop, paper, plain)
        else:
            size, pages = notes.pages(prop)
        for place, page in enumerate(pages):
            yield _Clipping(size, page, "" if place else _bookmark(prop), prop.label)


def _bookmark(prop: Prop | Card) -> str:
    if isinstance(prop, Sealed):
        return prop.holder if prop.masked else f"{prop.condition}: {prop.holder}"
    return prop.title


class _Gap(NamedTuple):
    """A part of a leaf that is still free. Gaps sort in reading order."""

    y: float
    x: float
    size: Size

    def holds(self, size: Size) -> int:
        """How many things of that size fit, in rows."""
        across, down = ((own + _SLACK) // its for own, its in zip(self.size, size, strict=True))
        return int(across * down)


@dataclass
class _SharedLeaf:
    """A leaf that is being filled."""

    gaps: list[_Gap]
    in_order: bool = False
    """Whether a gap that has been passed over stays empty."""
    clippings: list[_Clipping] = field(default_factory=list)
    pen: Pen = field(default_factory=Pen)

    def take(self, clipping: _Clipping) -> bool:
        """Draw it in the first gap that holds it, turned if more of its size would fit so."""
        own = clipping.size
        for at, gap in enumerate(self.gaps):
            size = max(own, own.turned(), key=gap.holds)
            if gap.holds(size):
                (y, x, room), (width, height) = gap, size
                beside = _Gap(y, x + width, Size(room.width - width, height))
                below = _Gap(y + height, x, Size(room.width, room.height - height))
                earlier = [] if self.in_order else self.gaps[:at]
                self.gaps = sorted([*earlier, beside, below, *self.gaps[at + 1 :]])
                self.pen.place(
                    clipping.drawing, *((x, y, 0) if size is own else (x, y + height, 90))
                )
                self.pen.rectangle(x, y, width, height, MARK)
                self.clippings.append(clipping)
                return True
        return False

    def over(self, side: Side) -> Side:
        """That side, with these things on it too."""
        return side._replace(
            layers=(*side.layers, self.pen.finish().layer),
            bookmarks=(*side.bookmarks, *filter(None, (it.bookmark for it in self.clippings))),
            labels=(*side.labels, *(it.label for it in self.clippings)),
        )


def _gaps_after(count: int, grid: CardGrid) -> list[_Gap]:
    """What that many cards leave free on their last sheet."""
    rows, in_row = divmod((count - 1) % len(grid.corners), grid.columns)
    (left, top), (width, height) = grid.margins, grid.cell
    x, y, right = left + (in_row + 1) * width, top + rows * height, grid.paper.width - left
    foot = grid.paper.height - top
    return [
        _Gap(y, x, Size(right - x, height)),
        _Gap(y + height, left, Size(right - left, foot - y - height)),
    ]


def _shared_sides(
    clippings: Iterable[_Clipping], paper: Size, palette: Palette, *, in_order: bool = False
) -> list[Side]:
    """The sides that hold the clippings. Unless `in_order`, a later one may fill an earlier gap."""
    grid = CardGrid(paper, _USABLE, 1, 1)
    leaves: list[_SharedLeaf | Side] = []
    unfinished: list[_SharedLeaf] = []
    for each in clippings:
        if each.size == paper:
            bookmarks = (each.bookmark,) if each.bookmark else ()
            leaves.append(Side(paper, (each.drawing.layer,), bookmarks, labels=(each.label,)))
            unfinished = [] if in_order else unfinished
        elif not _taken(each, unfinished[-1 if in_order else -_MOST_OPEN :]):
            leaf = _SharedLeaf([_Gap(grid.margins.height, grid.margins.width, _USABLE)], in_order)
            is_taken = leaf.take(each)
            assert is_taken, "no card or prop that is cut out is larger than _USABLE"
            leaves.append(leaf)
            unfinished.append(leaf)
    advice = sheet_label(grid, palette, _("Cut this leaf apart along the solid lines."))
    empty = Side(paper, (advice.layer,))
    return [each.over(empty) if isinstance(each, _SharedLeaf) else each for each in leaves]


def _taken(clipping: _Clipping, leaves: Sequence[_SharedLeaf]) -> bool:
    return any(leaf.take(clipping) for leaf in leaves)
