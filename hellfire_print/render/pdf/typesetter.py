"""Parts of documents to leaves of paper."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import Any

from hellfire_print.blocks.surfaces import Badges, Calibration, Deck, Labels, Leaflet, Part, Props
from hellfire_print.language import _
from hellfire_print.render.pdf.drawing.style import palette_for
from hellfire_print.render.pdf.layout.labels import blank_side
from hellfire_print.render.pdf.layout.pages import page_sides
from hellfire_print.render.pdf.leaves import Leaf, Side, Stock
from hellfire_print.settings.look import Look
from hellfire_print.settings.options import PrintOptions
from hellfire_print.settings.sizes import Size


class Typesetter:
    """Sets parts in one look, with one set of print options."""

    def __init__(self, look: Look, options: PrintOptions) -> None:
        self._palette = palette_for(look, mono=options.ink == "mono")
        self._look, self._options = look, options

    def bind(self, parts: Sequence[Part]) -> list[Leaf]:
        """The leaves of one file. Each part starts a leaf, unless it may start on a free back."""
        return self._bound(parts, dict(self._sharing(parts)))

    def fill(self, parts: Sequence[Part]) -> list[Leaf]:
        """The leaves of decks that run on from one another, wherever their cards are one size."""
        from hellfire_print.render.pdf.imposition.card_sheets import card_sides, deck_cutouts

        by_size: dict[Size, tuple[PrintOptions, list[Any]]] = {}
        for part in parts:
            assert isinstance(part.content, Deck)
            own: dict[str, Any] = dict(part.own_options)
            options = replace(self._options, **own)
            palette = palette_for(self._look, mono=options.ink == "mono")
            _first, cutouts = by_size.setdefault(options.card_dimensions, (options, []))
            drawn = deck_cutouts(part.content, palette, options)
            cutouts += (each._replace(bookmark="") for each in drawn)
        sides: list[Side] = []
        for options, cutouts in by_size.values():
            first = 1 + sum(not side.must_align for side in sides)
            sides += card_sides(cutouts, parts[0].owner, self._palette, options, first)
        return self._bound(parts[:1], {id(parts[0]): sides})

    def _sharing(self, parts: Sequence[Part]) -> Iterator[tuple[int, list[Side]]]:
        """By their identity, the sides of props and of cards that may share a leaf with them."""
        if self._options.one_up or self._options.card_stock:
            return
        for first, second in pairwise(parts):
            if isinstance(first.content, Props) and isinstance(second.content, Deck):
                from hellfire_print.render.pdf.imposition.prop_sheets import props_and_cards

                both = first.content, second.content
                sides = props_and_cards(*both, second.owner, self._palette, self._options)
                yield from zip((id(first), id(second)), sides, strict=True)

    def _bound(self, parts: Sequence[Part], drawn: Mapping[int, list[Side]]) -> list[Leaf]:
        """`drawn` has the sides of those parts that are already set, by their identity."""
        leaves: list[tuple[Leaf, Part]] = []
        for part, following in zip_longest(parts, parts[1:]):
            is_free = (
                bool(leaves) and not leaves[-1][0].back and self._may_back(leaves[-1][1], part)
            )
            on_back = is_free and part.starts_on_back
            parity = self._parity(part, following, starts_on_back=on_back)
            sides = drawn[id(part)] if id(part) in drawn else self._sides(part, parity)
            if self._ends_on_back(part) and len(sides) % 2:
                on_back = is_free
                sides = (
                    sides if is_free else [blank_side(sides[0], part.owner, self._palette), *sides]
                )
            sides = list(_named(sides, part.name, is_alone=len(parts) == 1))
            if on_back:
                leaves[-1] = replace(leaves[-1][0], back=sides.pop(0)), part
            fronts, backs = (sides[::2], sides[1::2]) if self._has_backs(part) else (sides, [])
            leaves += [(Leaf(*pair, _stock(part)), part) for pair in zip_longest(fronts, backs)]
        if not any(map(self._has_backs, parts)):
            return [leaf for leaf, _ in leaves]
        return [
            replace(leaf, back=leaf.back or blank_side(leaf.front, _owner(part), self._palette))
            for leaf, part in leaves
        ]

    def _sides(self, part: Part, parity: int | None) -> list[Side]:
        """The part's sides in order: fronts and backs by turns, if it has backs."""
        content, owner, palette = part.content, part.owner, self._palette
        options = replace(self._options, duplex="none") if part.one_sided else self._options
        # Each kind is imported as it is needed, so that one sheet waits for none of the others.
        if isinstance(content, Deck):
            from hellfire_print.render.pdf.imposition.card_sheets import deck_sides

            return deck_sides(content, owner, palette, options)
        if isinstance(content, Badges):
            from hellfire_print.render.pdf.imposition.card_sheets import badge_sides

            return badge_sides(content, owner, palette, options)
        if isinstance(content, Labels):
            from hellfire_print.render.pdf.imposition.card_sheets import label_sides

            return label_sides(content, palette, options)
        if isinstance(content, Calibration):
            from hellfire_print.render.pdf.imposition.calibration import calibration_sides

            return calibration_sides(content, owner, palette, options)
        if isinstance(content, Props):
            from hellfire_print.render.pdf.imposition.prop_sheets import prop_sides

            return prop_sides(content, palette, options)
        assert isinstance(content, Leaflet), "a web page is never typeset"
        if content.booklet:
            from hellfire_print.render.pdf.imposition.booklet import booklet_sides

            return booklet_sides(content, owner, palette, options)
        return page_sides(content, owner, palette, options, parity)

    def _has_backs(self, part: Part) -> bool:
        options = self._options
        if isinstance(part.content, Calibration):
            return True
        if part.one_sided or isinstance(part.content, Badges | Props) or options.duplex == "none":
            return False
        return not (isinstance(part.content, Deck) and options.duplex == "fold") or options.one_up

    def _ends_on_back(self, part: Part) -> bool:
        content = part.content
        return isinstance(content, Leaflet) and content.ends_on_back and self._has_backs(part)

    def _may_back(self, before: Part, part: Part) -> bool:
        """Whether the part could start on a back that the one before it leaves free."""
        first, second = before.content, part.content
        return (
            isinstance(first, Leaflet)
            and isinstance(second, Leaflet)
            and not (first.booklet or second.booklet)
            and (first.landscape, before.on_card) == (second.landscape, part.on_card)
            and (second.ends_on_back or not first.comes_out)
            and self._has_backs(before)
            and self._has_backs(part)
        )

    def _parity(self, part: Part, following: Part | None, *, starts_on_back: bool) -> int | None:
        """1 if a side is left blank unless the part takes an odd number, or 0 for an even one."""
        if not (following and self._has_backs(part)):
            return None
        may_share = self._may_back(part, following)
        if may_share and following.starts_on_back:
            return None
        return (starts_on_back + (may_share and self._ends_on_back(following))) % 2


def _named(sides: Sequence[Side], name: str, *, is_alone: bool) -> Iterator[Side]:
    """Among other parts, a part has one bookmark in place of those for its pages and cards."""
    for number, side in enumerate(sides, start=1):
        bookmarks = side.bookmarks if is_alone else (_(name),) if number == 1 else ()
        yield side._replace(part=name, number=number, bookmarks=bookmarks)


def _owner(part: Part) -> str:
    """A prop changes hands, so not even its back says whose it was."""
    return "" if isinstance(part.content, Props) else part.owner


def _stock(part: Part) -> Stock:
    return "card" if part.on_card or isinstance(part.content, Deck | Badges) else "paper"
