"""Which template makes each part of a game's documents, and what it is allowed to see."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from hellfire_print.blocks.surfaces import Badges, Card, Deck, Leaflet, Part
from hellfire_print.documents.templates import Templates
from hellfire_print.documents.topics import Topics
from hellfire_print.documents.views import narrator_view, player_view, public_view
from hellfire_print.games.game import Game, Member
from hellfire_print.problems import Problems
from hellfire_print.reading.spelling import fold, quoted, remedy
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems.system import Data


class Composer:
    def __init__(self, game: Game, options: PrintOptions) -> None:
        self._game = game
        self._options = options
        self._latest: tuple[Member, Data, Part] | None = None
        self._templates = Templates(
            game,
            shared={
                "game": {
                    "title": game.title,
                    "system": game.system.title,
                    "has_logo": bool(game.look.logo),
                },
                "rules": game.system.rules_view(game.rules),
            },
        )

    def sheet(self, member: Member) -> Part:
        return self._personal(member)[1]

    def blank_sheet(self) -> Part:
        sheet = self._sheet("blank.xml", blank=self._game.system.blank_view(self._game.rules))
        return Part("Blank sheet", self._game.title, sheet)

    def packet(self, member: Member) -> list[Part]:
        owner, game = self._owner(member), self._game
        view, sheet = self._personal(member)
        cover = self._leaflet("cover.xml", _layout(), character=public_view(game, member))
        cards = self._cards("cards.xml", character=view)
        for item in member.character.equipment:
            cards += self._cards("item-card.xml", item=game.system.item_view(item, game.rules))
        return [
            Part("Cover", owner, cover),
            sheet,
            Part("Handout", owner, self._handout),
            Part("Cards", owner, Deck(cards, game.title)),
        ]

    def handout(self) -> Part:
        return Part("Handout", self._game.title, self._handout)

    def rule_cards(self) -> Part:
        chosen = set(map(self.card_named, self._options.topic)) or set(self.deck)
        cards = tuple(card for name, card in self.deck.items() if name in chosen)
        title = self._game.title
        return Part("Rule cards", f"{title} · rule cards", Deck(cards, title, self._options.copies))

    @cached_property
    def deck(self) -> dict[str, Card]:
        return Topics(self._templates, "card", _layout(narrow=True)).cards()

    def card_named(self, typed: str) -> str | None:
        """The topic whose file name, title or card number this is."""
        spellings = (
            *((name, name) for name in self.deck),
            *(
                (word, name)
                for name, card in self.deck.items()
                for word in (card.title, card.corner)
            ),
        )
        return next((name for word, name in spellings if fold(word) == fold(typed)), None)

    def check_topics(self, problems: Problems) -> None:
        """Those that game.yaml asks for."""
        deck = self.deck
        for topic in self._game.options.topic:
            if not self.card_named(topic):
                problems.error(self._game.topics_position, no_card(topic, deck))

    def screen(self) -> Part:
        layout = _layout(landscape=not self._options.upright_screen)
        topics = Topics(self._templates, "screen", layout)
        screen = self._leaflet(
            "screen.xml", layout, topic=topics.markup, topics_on=topics.markup_on
        )
        topics.check_all_are_placed()
        return Part("Screen", self._game.title, screen)

    def roster(self, members: Sequence[Member]) -> Part:
        cast = [narrator_view(self._game, member) for member in members]
        roster = self._leaflet("roster.xml", _layout(landscape=True), cast=cast)
        return Part("Roster", f"{self._game.title} · for the narrator only", roster)

    def checklist(self, envelopes: Sequence[Data]) -> Part:
        checklist = self._leaflet("checklist.xml", _layout(), envelopes=list(envelopes))
        return Part("Checklist", f"{self._game.title} · for the narrator only", checklist)

    def badges(self, members: Sequence[Member]) -> Part:
        views = (public_view(self._game, member) for member in members)
        cards = tuple(card for view in views for card in self._cards("badge.xml", character=view))
        return Part("Badges", f"{self._game.title} · badges", Badges(cards))

    def calibration(self) -> Leaflet:
        right, up = self._options.back_offset
        flip = "short" if self._options.duplex == "short-edge" else "long"
        return self._leaflet("calibration.xml", _layout(), flip=flip, offset=f"{right:g},{up:g}")

    @cached_property
    def _handout(self) -> Leaflet:
        layout = _layout(large_print=self._options.large_print)
        return self._leaflet(
            "handout.xml", layout, topic=Topics(self._templates, "handout", layout).markup
        )

    def _personal(self, member: Member) -> tuple[Data, Part]:
        """The latest is kept, since a packet holds the same sheet and its cards the same data."""
        if not self._latest or self._latest[0] is not member:
            view = player_view(self._game, member)
            sheet = self._sheet("sheet.xml", character=view)
            self._latest = member, view, Part("Character sheet", self._owner(member), sheet)
        return self._latest[1:]

    def _sheet(self, name: str, **data: object) -> Leaflet:
        booklet, large_print = self._options.booklet, self._options.large_print
        layout = _layout(narrow=booklet, large_print=large_print)
        pages = self._templates.blocks(name, "page", layout=layout, **data)
        return Leaflet(pages, large_print=large_print, booklet=booklet)

    def _leaflet(self, name: str, layout: Data, **data: object) -> Leaflet:
        pages = self._templates.blocks(name, "page", layout=layout, **data)
        return Leaflet(pages, landscape=layout["landscape"], large_print=layout["large_print"])

    def _cards(self, name: str, **data: object) -> tuple[Card, ...]:
        return self._templates.blocks(name, "card", layout=_layout(narrow=True), **data)

    def _owner(self, member: Member) -> str:
        return f"{member.character.name} · {self._game.title}"


def no_card(topic: str, names: Iterable[str]) -> str:
    return f"there is no rule card {quoted(topic)}; {remedy(topic, names)}"


def _layout(*, narrow: bool = False, landscape: bool = False, large_print: bool = False) -> Data:
    return {"narrow": narrow, "landscape": landscape, "large_print": large_print}
