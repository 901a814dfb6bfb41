"""Parts of documents to printed sides."""

from hellfire_print.blocks.surfaces import Badges, Deck, Leaflet, Part
from hellfire_print.pdf.drawing.style import Palette
from hellfire_print.pdf.imposition.booklet import booklet
from hellfire_print.pdf.imposition.card_sheets import badge_sides, deck_sides
from hellfire_print.pdf.layout.pages import full_page, set_pages, with_footers
from hellfire_print.pdf.layout.sides import Side, blank_side
from hellfire_print.settings.look import Look
from hellfire_print.settings.options import PrintOptions
from hellfire_print.settings.sizes import PAPERS


class Typesetter:
    def __init__(self, look: Look, options: PrintOptions) -> None:
        self.palette = Palette(look, mono=options.ink == "mono")
        self._options = options

    def sides(self, part: Part) -> list[Side]:
        """The part as a file of its own. Without cards in the job, it flips on the long edge."""
        if isinstance(part.content, Leaflet):
            return self._leaflet(part.content, part.owner, PrintOptions(paper=self._options.paper))
        if isinstance(part.content, Badges):
            return badge_sides(part.content, part.owner, self.palette, self._options)
        return deck_sides(part.content, part.owner, self.palette, self._options)

    def leaves(self, part: Part) -> list[Side]:
        """The part among others, with blank backs where it would share a leaf with one of them."""
        content, options = part.content, self._options
        sides = (
            self._leaflet(content, part.owner, options)
            if isinstance(content, Leaflet)
            else self.sides(part)
        )
        if options.duplex == "none" or not sides:
            return sides
        if isinstance(content, Deck) and options.duplex == "fold" and not options.one_up:
            return [each for side in sides for each in self.whole_leaves([side], part.owner)]
        return self.whole_leaves(sides, part.owner)

    def whole_leaves(self, sides: list[Side], owner: str) -> list[Side]:
        if len(sides) % 2 == 0:
            return sides
        return [*sides, blank_side(sides[-1].size, self.palette, owner, sides[-1].bleed)]

    def _leaflet(self, leaflet: Leaflet, owner: str, options: PrintOptions) -> list[Side]:
        if leaflet.booklet:
            return booklet(leaflet, owner, self.palette, options)
        paper = PAPERS[options.paper]
        frame = full_page(paper.turned() if leaflet.landscape else paper)
        return with_footers(set_pages(leaflet, frame, self.palette), owner, frame, self.palette)
