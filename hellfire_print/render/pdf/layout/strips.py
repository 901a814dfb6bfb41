"""The unit of layout. Every block becomes strips, and pages and columns are filled with them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple, Protocol, TypeAlias

from hellfire_print.blocks import Block
from hellfire_print.render.pdf.drawing.pen import Pen
from hellfire_print.render.pdf.drawing.style import Style

Draw: TypeAlias = Callable[[Pen, float, float], None]
"""Draws with its top left corner at x, y. It runs only for the layout that is finally chosen."""
Split: TypeAlias = Callable[[float, bool], "tuple[Strip, Strip] | None"]
"""Given the room, and whether there is no better place to go: the part that fits, and the rest."""
Backdrop: TypeAlias = Callable[[Pen, float, float, float], None]
"""Draws behind a strip, given x, y and its height."""

_SLACK = 0.01
_MOST_STRETCH = 0.7
"""Gaps may grow by this share of themselves, if that is enough to fill the column."""
_VALIGN = {"top": 0, "middle": 0.5, "bottom": 1}


def _draw_nothing(pen: Pen, x: float, y: float) -> None:
    pass


@dataclass(slots=True)
class Strip:
    """A slice of the full width, such as a line of text or a row of a table."""

    height: float
    draw: Draw = _draw_nothing
    gap: float = 0
    """Space above, unless the strip opens a column."""
    keep: bool = False
    """Whether it must stay with the next strip, as a heading must."""
    is_grouped: bool = False
    """Whether it would rather stay with the next strip, as the rest of its section would."""
    headings: tuple["Strip", ...] = ()
    """Repeated above it if it opens a later column."""
    split: Split | None = None
    is_cramped: bool = False
    """A table in it had to break a word, or be cut in two. Smaller type may spare that."""
    gap_below: float = 0
    """The least space under it, where it is repeated as a heading."""


class LayOut(Protocol):
    """Lays out the blocks that stand inside another block."""

    @property
    def depth(self) -> int:
        """How many headings stand over them."""

    def __call__(self, blocks: Sequence[Block], style: Style, width: float) -> list[Strip]:
        """The strips of those blocks, in that style and width."""


def height_of(strips: Sequence[Strip]) -> float:
    """The height of the strips one under another, with the gaps between them."""
    return sum([strip.gap + strip.height for strip in strips]) - (strips[0].gap if strips else 0)


def any_cramped(strips: Sequence[Strip]) -> bool:
    """Whether smaller type might spare one of them a broken word or table."""
    return any(strip.is_cramped for strip in strips)


def keep_together(strips: Sequence[Strip]) -> None:
    """Ask that the strips stay in one column, if any column can hold them."""
    for strip in strips[:-1]:
        strip.is_grouped = True


def indented(strips: Sequence[Strip], by: float, backdrop: Backdrop | None = None) -> list[Strip]:
    """The strips moved to the right, with the headings that they repeat."""

    def moved(strip: Strip) -> Strip:
        def draw(pen: Pen, x: float, y: float) -> None:
            if backdrop:
                backdrop(pen, x, y, strip.height)
            strip.draw(pen, x + by, y)

        def split(room: float, must: bool) -> tuple[Strip, Strip] | None:
            parts = strip.split(room, must) if strip.split else None
            return (moved(parts[0]), moved(parts[1])) if parts else None

        headings = tuple(map(moved, strip.headings))
        return replace(strip, draw=draw, split=split if strip.split else None, headings=headings)

    return [moved(strip) for strip in strips] if by or backdrop else list(strips)


def bookmarked(strips: Sequence[Strip], heading: str, depth: int) -> list[Strip]:
    """The strips, with a bookmark to wherever the first of them is printed."""

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.bookmark(heading, depth)
        strips[0].draw(pen, x, y)

    return [replace(strips[0], draw=draw), *strips[1:]]


def stack(strips: Sequence[Strip], fill: float = 0) -> Strip:
    """The strips as one. The gaps between them may grow a little, to the height `fill`."""
    height = height_of(strips)
    gaps = sum(strip.gap for strip in strips[1:])
    stretch = (fill - height) / gaps if 0 < fill - height <= gaps * _MOST_STRETCH else 0
    draw = partial(draw_down, strips, stretch=stretch)
    return Strip(height + gaps * stretch, draw, is_cramped=any_cramped(strips))


def draw_down(strips: Sequence[Strip], pen: Pen, x: float, y: float, stretch: float = 0) -> None:
    """Draw the strips one under another, with each gap grown by that share of itself."""
    for index, strip in enumerate(strips):
        y += strip.gap * (1 + stretch) if index else 0
        strip.draw(pen, x, y)
        y += strip.height


def take(strips: Sequence[Strip], room: float, *, must: bool) -> tuple[list[Strip], list[Strip]]:
    """The strips that fit in `room`, and those that open the next column.

    With `must`, the column is empty and no later one is taller, so something is always taken.
    """
    used = -strips[0].gap if strips else 0
    best_cut = allowed_cut = 0
    for index, strip in enumerate(strips):
        used += strip.gap
        if used + strip.height > room + _SLACK:
            break
        used += strip.height
        if not strip.keep:
            allowed_cut = index + 1
            best_cut = best_cut if strip.is_grouped else allowed_cut
    else:
        return list(strips), []

    must = must and not best_cut
    cut = allowed_cut if must else best_cut
    is_in_group = strip.is_grouped or (index > 0 and strips[index - 1].is_grouped)
    may_split = must or not is_in_group
    parts = strip.split(room - used, must and not cut) if strip.split and may_split else None
    # A forced split always takes a line, even where those above it have left no room for one.
    if parts and (index == 0 or used + parts[0].height <= room + _SLACK):
        head = replace(parts[0], gap=strip.gap)
        tail = replace(parts[1], gap=strip.gap, keep=strip.keep, headings=strip.headings)
        return [*strips[:index], head], _opening([tail, *strips[index + 1 :]])
    if cut:
        return list(strips[:cut]), _opening(strips[cut:])
    if not must:
        return [], list(strips)
    # What must stay together is taller than a column.
    if index > len(strip.headings):
        return list(strips[:index]), _opening(strips[index:])
    # Little but headings fits, so repeating them might never end.
    cut = max(index, 1)
    return list(strips[:cut]), list(strips[cut:])


def _opening(strips: Sequence[Strip]) -> list[Strip]:
    top = [*strips[0].headings, strips[0]]
    spaced = [
        each if each.gap >= above.gap_below else replace(each, gap=above.gap_below)
        for above, each in pairwise(top)
    ]
    return [top[0], *spaced, *strips[1:]]


def paginate(
    strips: Sequence[Strip], room: float, first_room: float | None = None
) -> list[list[Strip]]:
    """Deal the strips onto pages of that height. The first may have less."""
    taken, rest = take(strips, room if first_room is None else first_room, must=True)
    pages = [taken]
    while rest:
        taken, rest = take(rest, room, must=True)
        pages.append(taken)
    return pages


class Lane(NamedTuple):
    """Strips that stand beside others, `x` from the left."""

    x: float
    strips: Sequence[Strip]
    valign: str = "top"


def beside(
    lanes: Sequence[Lane],
    style: Style,
    padding: float = 0,
    backdrop: Backdrop | None = None,
    least: float = 0,
) -> Strip:
    """The lanes as one strip. If it is tall it can be split, and each goes on where it left off."""
    heights = [height_of(lane.strips) for lane in lanes]
    height = max(least, max(heights, default=0) + 2 * padding)

    def draw(pen: Pen, x: float, y: float) -> None:
        if backdrop:
            backdrop(pen, x, y, height)
        for lane, own in zip(lanes, heights, strict=True):
            drop = padding + (height - 2 * padding - own) * _VALIGN[lane.valign]
            draw_down(lane.strips, pen, x + lane.x, y + drop)

    def split(room: float, must: bool) -> tuple[Strip, Strip] | None:
        if not must and height < style.room / 3:
            return None
        parts = [take(lane.strips, room - 2 * padding, must=must) for lane in lanes]
        if any(rest and not taken for taken, rest in parts) or not any(rest for _, rest in parts):
            return None
        head, tail = (
            [Lane(lane.x, part[side]) for lane, part in zip(lanes, parts, strict=True)]
            for side in (0, 1)
        )
        return beside(head, style, padding, backdrop), beside(tail, style, padding, backdrop)

    is_cramped = any_cramped([strip for lane in lanes for strip in lane.strips])
    return Strip(height, draw, split=split, is_cramped=is_cramped)


def newspaper(strips: Sequence[Strip], offsets: Sequence[float], style: Style) -> Strip:
    """The strips down one column and on into the next, in the least depth that holds them."""

    def joined(columns: list[list[Strip]]) -> Strip:
        depth = max(map(height_of, columns))
        lanes = [Lane(x, [stack(each, depth)]) for x, each in zip(offsets, columns, strict=True)]
        return beside(lanes, style)

    def split(room: float, must: bool) -> tuple[Strip, Strip] | None:
        columns, rest = _deal(strips, len(offsets), room, must=must)
        if not columns[0]:
            return None
        return joined(columns), newspaper(rest, offsets, style) if rest else Strip(0)

    whole = joined(_balanced(strips, len(offsets)))
    whole.split = split
    return whole


def _deal(
    strips: Sequence[Strip], count: int, depth: float, *, must: bool = False
) -> tuple[list[list[Strip]], list[Strip]]:
    columns, rest = [], list(strips)
    for _ in range(count):
        taken, rest = take(rest, depth, must=must)
        columns.append(taken)
    return columns, rest


def _balanced(strips: Sequence[Strip], count: int) -> list[list[Strip]]:
    """The columns after the first are evened out among themselves, lest the last be left bare."""
    if count == 1:
        return [list(strips)]
    deep_enough = height_of(strips)
    too_shallow = deep_enough / count / 2
    while deep_enough - too_shallow > 2:
        depth = (too_shallow + deep_enough) / 2
        if _deal(strips, count, depth)[1]:
            too_shallow = depth
        else:
            deep_enough = depth
    first, rest = take(strips, deep_enough, must=False)
    return [first, *_balanced(rest, count - 1)]
