"""Leaflets: flows each page's blocks onto as many pages as they need."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import pairwise, takewhile
from math import inf
from operator import attrgetter
from typing import NamedTuple

from hellfire_print.blocks import Block
from hellfire_print.blocks.surfaces import LARGE_PRINT, Foot, Leaflet, Page
from hellfire_print.language import _
from hellfire_print.render.pdf.drawing.pen import Drawing, Pen
from hellfire_print.render.pdf.drawing.shapes import draw_border
from hellfire_print.render.pdf.drawing.style import Palette, Style, style_for
from hellfire_print.render.pdf.layout.blocks import lay_out
from hellfire_print.render.pdf.layout.contents import with_contents_listed
from hellfire_print.render.pdf.layout.figures import writing_line
from hellfire_print.render.pdf.layout.fitting import Trial, fit, most_generous, styles_between
from hellfire_print.render.pdf.layout.labels import draw_label
from hellfire_print.render.pdf.layout.paragraphs import heading
from hellfire_print.render.pdf.layout.strips import Strip, height_of, paginate, stack
from hellfire_print.render.pdf.leaves import Side
from hellfire_print.settings.options import PrintOptions
from hellfire_print.settings.sizes import PAPERS, Size

_BORDER_INSET = 23
_MOST_LEAFLETS = 16
"""More than two players have, so that those in every packet outlast each player's own."""
_WORTH_OF_A_FRESH_SIDE = 0.08
_HARM_OF_A_LATE_START = 0.25
_HARM_OF_SMALLER_TYPE = 0.05
_HARM_OF_A_BARE_SIDE = 0.5
"""These weigh against the square of the share of a side that is left empty."""
_BARE = 0.25
"""A side that is filled less than this looks like the end, which only the last may."""
_MOST_STEPS_DOWN = 3


class Frame(NamedTuple):
    """The shape of a page, and of the space for its content."""

    size: Size
    margin: float
    has_border: bool

    @property
    def width(self) -> float:
        """The width that content may take, in points."""
        return self.size.width - 2 * self.margin

    @property
    def room(self) -> float:
        """The height that content may take above the footer, in points."""
        return self.size.height - self.margin - max(self.margin, 33)


class DrawnPage(NamedTuple):
    """A page without its footer."""

    title: str
    drawing: Drawing


class _Filled(NamedTuple):
    strips: list[Strip]
    foot: list[Strip]


def page_sides(
    leaflet: Leaflet, owner: str, palette: Palette, options: PrintOptions, parity: int | None = None
) -> list[Side]:
    """A side for each page of the leaflet. `parity` is as for `set_pages`."""
    paper = PAPERS[options.paper]
    frame = Frame(paper.turned() if leaflet.landscape else paper, 37, has_border=True)
    pages = set_pages(leaflet, frame, palette, parity)
    sides, previous = [], ""
    for (title, drawing), footer in zip(pages, footers(pages, owner, frame, palette), strict=True):
        bookmarks = (title,) if title not in ("", previous) else ()
        sides.append(Side(frame.size, (drawing.layer, footer.layer), bookmarks))
        previous = title
    return sides


@lru_cache(maxsize=_MOST_LEAFLETS)
def set_pages(
    leaflet: Leaflet, frame: Frame, palette: Palette, parity: int | None = None
) -> list[DrawnPage]:
    """Draw the leaflet's pages. One that is in every packet, such as a handout, is drawn once.

    Unless their number is even or odd as `parity` is, a side after them would be left blank.
    Pages that join then spread on to it.
    """
    pens: list[tuple[str, Pen]] = []
    waiting = with_contents_listed(leaflet.pages)
    while waiting:
        page = waiting.pop(0)
        joined = [page, *takewhile(attrgetter("joins"), waiting)]
        if joined[1:]:
            del waiting[: len(joined) - 1]
            own = None if parity is None or waiting else (parity - len(pens)) % 2
            pens += _joined(joined, leaflet, frame, palette, own)
            continue
        drawn = _drawn(page, leaflet.large_print, frame, palette)
        while len(drawn) > 1 and waiting and waiting[0].run_on:
            follower = waiting.pop(0)
            title = " · ".join(filter(None, (page.title, follower.title)))
            content = page.content + follower.content
            page = replace(page, content=content, title=title, notes=follower.notes)
            drawn = _drawn(page, leaflet.large_print, frame, palette)
        pens += [(page.title, pen) for pen in drawn]
    page_numbers: dict[str, int] = {}
    for number, (_title, pen) in enumerate(pens, start=1):
        page_numbers = {text: number for text, depth in pen.headings if not depth} | page_numbers
    return [DrawnPage(title, pen.finish(page_numbers)) for title, pen in pens]


def _joined(
    pages: Sequence[Page], leaflet: Leaflet, frame: Frame, palette: Palette, parity: int | None
) -> Iterator[tuple[str, Pen]]:
    styles = partial(_styles, large_print=leaflet.large_print, frame=frame, palette=palette)
    chapters = [Chapter(it.title, _in_line(it), None if it.fit else styles(it)[0]) for it in pages]
    style, sides = _set_chapters(chapters, styles(pages[0]), frame.width, parity)
    for title, strips in sides:
        yield title, _draw(_Filled(strips, []), pages[0], style, frame, is_last=False)


def _in_line(page: Page) -> list[Block]:
    """The page's blocks, with those of its foot where they were written."""
    nested = (each.content if isinstance(each, Foot) else (each,) for each in page.content)
    return [block for blocks in nested for block in blocks if isinstance(block, Block)]


def _styles(page: Page, large_print: bool, frame: Frame, palette: Palette) -> list[Style]:
    smallest, largest, spacing = page.smallest, page.largest, page.spacing
    if large_print:
        smallest, largest, spacing = max(smallest, LARGE_PRINT), max(largest, LARGE_PRINT + 1), 1
    if not page.fit:
        return [style_for(palette, largest, spacing / 2, frame.room, True)]
    styles = styles_between(palette, smallest, largest, frame.room, spacing)
    # Someone who reads a page a little at a time is not spared a page by a split section.
    return [style for style in styles if style.keeps_sections or not large_print]


@lru_cache(maxsize=8)
def _drawn(page: Page, large_print: bool, frame: Frame, palette: Palette) -> list[Pen]:
    """The sides of one page. A sheet and its packet share the page of numbers."""
    styles = _styles(page, large_print, frame, palette)
    # A page with a wide range is seldom set at the top of it.
    first = len(styles) - 1 if styles[-1].size - styles[0].size < 1 else len(styles) // 2
    style, filled = fit(styles, lambda style: _fill(page, style, frame), first)
    return [_draw(each, page, style, frame, is_last=each is filled[-1]) for each in filled]


def _fill(page: Page, style: Style, frame: Frame) -> Trial[_Filled]:
    feet = [block for each in page.content if isinstance(each, Foot) for block in each.content]
    foot = lay_out(feet, style, frame.width)
    is_pinned = height_of(foot) <= frame.room / 3
    blocks = [each for each in page.content if isinstance(each, Block)]
    blocks = blocks if is_pinned else _in_line(page)
    foot = foot if is_pinned else []
    first_room = frame.room - (height_of(foot) + style.section_gap if foot else 0)
    strips = lay_out(blocks, style, frame.width)
    first, *others = paginate(strips, frame.room, first_room)
    pages = [_Filled(first, foot), *(_Filled(each, []) for each in others)]
    return Trial.of(pages, strips + foot, frame.room - (style.section_gap if foot else 0))


def _draw(filled: _Filled, page: Page, style: Style, frame: Frame, *, is_last: bool) -> Pen:
    pen = Pen()
    if frame.has_border:
        draw_border(pen, style.palette, *frame.size, _BORDER_INSET, corner=10)
    foot = stack(filled.foot)
    room = frame.room - (foot.height + style.section_gap if filled.foot else 0)
    strips = filled.strips
    notes = _notes(page.notes, style, frame, room - height_of(strips)) if is_last else []
    content = stack(strips + notes, 0 if notes else room)
    drop = (room - content.height) / 2 if page.valign == "middle" else 0
    content.draw(pen, frame.margin, frame.margin + drop)
    foot.draw(pen, frame.margin, frame.margin + frame.room - foot.height)
    return pen


def _notes(title: str, style: Style, frame: Frame, room: float) -> list[Strip]:
    if not title:
        return []
    strips = heading(title, "", style, frame.width, depth=0)
    strips[0].gap = style.section_gap
    line = writing_line(style, frame.width)
    count = int((room - style.section_gap - height_of(strips)) / line.height)
    return strips + [line] * count if count >= 2 else []


def footers(
    pages: Sequence[DrawnPage], owner: str, frame: Frame, palette: Palette
) -> Iterator[Drawing]:
    """For each page, the line that says whose it is and gives its number."""
    middle = frame.size.height - _BORDER_INSET - 1
    inset = frame.margin + (12 if frame.has_border else 0)
    width = frame.size.width - 2 * inset
    for number, (title, _drawing) in enumerate(pages, start=1):
        pen = Pen()
        count = (
            _("%(number)s of %(total)s", number=number, total=len(pages)) if len(pages) > 1 else ""
        )
        taken = 0.0
        if right := " · ".join(filter(None, (title, count))):
            taken = draw_label(pen, palette, right, inset + width / 2, middle, width / 2, "right")
        draw_label(pen, palette, owner, inset, middle, width - taken - 14, "left")
        yield pen.finish()


class Chapter(NamedTuple):
    """Blocks, and what the footer calls them."""

    title: str
    blocks: Sequence[Block]
    style: Style | None = None
    """Its own, if it does not take the one that is chosen for all."""


def _set_chapters(
    chapters: Sequence[Chapter], styles: Sequence[Style], width: float, parity: int | None
) -> tuple[Style, list[tuple[str, list[Strip]]]]:
    """The style, and the title and strips of each side.

    They take as few sides as the tightest style needs, or one more where that would be blank.
    """
    setting = cache(lambda style: _Setting(chapters, style, width))
    cost = setting(styles[0]).trial.cost
    if parity is not None:
        cost = cost._replace(pages=cost.pages + (cost.pages - parity) % 2)
    style = most_generous(styles, lambda each: setting(each).trial, cost, len(styles) - 1)
    best = setting(style).spread_over(cost.pages)
    # A little smaller, a chapter may no longer have to start at the foot of a side.
    smaller = [each for each in styles[: styles.index(style)] if each.keeps_sections]
    for steps, each in enumerate(smaller[: -_MOST_STEPS_DOWN - 1 : -1], start=1):
        if not best.late_starts:
            break
        other = setting(each).spread_over(cost.pages)
        other = other._replace(ugliness=other.ugliness + steps * _HARM_OF_SMALLER_TYPE)
        if other.ugliness < best.ugliness:
            style, best = each, other
    return style, best.sides


class _Spread(NamedTuple):
    ugliness: float
    late_starts: int
    """How many chapters start below another, and do not end on that side."""
    sides: list[tuple[str, list[Strip]]]


class _Setting:
    """The chapters in one style."""

    def __init__(self, chapters: Sequence[Chapter], style: Style, width: float) -> None:
        self._room = style.room
        self._titles: dict[int, str] = {}
        self._strips: list[list[Strip]] = []
        for title, blocks, own in chapters:
            # It takes no room, and shows which side the chapter starts on.
            start = Strip(0, gap=style.section_gap * 1.6, keep=True)
            strips = lay_out(blocks, own or style, width)
            for first in strips[:1]:
                first.gap = 0
            self._titles[id(start)] = title
            self._strips.append([start, *strips])
        self._runs: dict[tuple[int, int], list[list[Strip]]] = {}
        whole = [strip for strips in self._strips for strip in strips]
        self.trial = Trial.of(self._sides([]), whole, self._room)

    def spread_over(self, count: int) -> _Spread:
        """At most that many sides. A chapter starts a fresh one wherever that looks better."""
        fresh: list[int] = []
        for _break in self._strips[1:]:
            more = (sorted({*fresh, at}) for at in range(1, len(self._strips)))
            fresh = min(fresh, *more, key=lambda each: self._spread(each, count).ugliness)
        return self._spread(fresh, count)

    def _spread(self, fresh: list[int], count: int) -> _Spread:
        sides = self._sides(fresh)
        late = sum(
            id(below[0]) not in self._titles and any(id(each) in self._titles for each in side[1:])
            for side, below in pairwise(sides)
        )
        filled = [height_of(each) / self._room for each in sides]
        ugliness = sum((1 - share) ** 2 for share in filled)
        ugliness += _HARM_OF_A_BARE_SIDE * sum(share < _BARE for share in filled[:-1])
        ugliness += _HARM_OF_A_LATE_START * late - _WORTH_OF_A_FRESH_SIDE * len(fresh)
        # A blank side is worse than any other, and an extra one is out of the question.
        ugliness += 2 * (count - len(sides)) if len(sides) <= count else inf
        return _Spread(ugliness, late, self._titled(sides))

    def _sides(self, fresh: list[int]) -> list[list[Strip]]:
        runs = pairwise([0, *fresh, len(self._strips)])
        return [side for first, end in runs for side in self._paginated(first, end)]

    def _paginated(self, first: int, end: int) -> list[list[Strip]]:
        # A cache of this method would be a cycle, and keep every strip until the next collection.
        if (first, end) not in self._runs:
            strips = [strip for each in self._strips[first:end] for strip in each]
            self._runs[first, end] = paginate(strips, self._room)
        return self._runs[first, end]

    def _titled(self, sides: list[list[Strip]]) -> list[tuple[str, list[Strip]]]:
        titled, titles = [], [""]
        for strips in sides:
            carried = [] if id(strips[0]) in self._titles else titles[-1:]
            titles = carried + [self._titles[id(it)] for it in strips if id(it) in self._titles]
            titled.append((" · ".join(filter(None, titles)), strips))
        return titled
