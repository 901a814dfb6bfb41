"""Rule topics, which are placed on a card, in the handout or on the screen.

Each is a file under rules/, or an entry of `rules.topics`, which topic.xml writes.
"""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from markupsafe import Markup

from hellfire_print.blocks import Block
from hellfire_print.blocks.body import Back, Topic
from hellfire_print.blocks.surfaces import Card
from hellfire_print.documents.templating.templates import Data, Templates
from hellfire_print.input.files import content_of
from hellfire_print.input.spelling import fold, quoted, remedy
from hellfire_print.problems import InputError, Position, Problem


class Topics:
    """The topics as they read in one place: `card`, `handout` or `screen`."""

    def __init__(self, templates: Templates, place: str, layout: Data) -> None:
        self._templates = templates
        self._data = {"place": place, "layout": layout}
        self._panels: list[str] = []

    @cached_property
    def _sources(self) -> dict[str, tuple[str, Data]]:
        """By name, each topic's template and its data. An entry of the rules is named by title."""
        files = self._templates.loader.topic_names
        sources = {name: (f"rules/{name}.xml", self._data) for name in files}
        for number, topic in enumerate(self._templates.rules.get("topics", ()), 1):
            name = f"{topic['title']} {number}" if topic["title"] in files else topic["title"]
            sources[name] = "topic.xml", self._data | {"topic": topic, "number": number}
        return sources

    @cached_property
    def by_name(self) -> dict[str, Topic]:
        """In order. A topic that has nothing to say in this game is left out."""
        found = {}
        for name, (template, data) in self._sources.items():
            topics = self._templates.blocks(template, "topic", **data)
            if len(topics) > 1:
                raise InputError.at(self._position(name), "a file holds one <topic>; split it")
            if topics:
                found[name] = topics[0]
        return dict(sorted(found.items(), key=lambda entry: entry[1].order))

    @property
    def functions(self) -> Data:
        """What a template can call to place topics."""
        return {
            "topic": self.markup,
            "topics_on": self.markup_on,
            "topics_in_handout": self.markup_in_handout,
        }

    @cached_property
    def cards(self) -> dict[str, Card]:
        """The deck, numbered in order, by the topics' names."""
        cards: dict[str, Card] = {}
        for name, topic in self.by_name.items():
            if self._card_of.get(name) == name:
                others = (each for each, card in self._card_of.items() if card == name != each)
                content = _with_others(topic, map(self.by_name.__getitem__, others))
                cards[name] = Card(content, topic.title, topic.group, corner=str(len(cards) + 1))
        return cards

    def back_to_back(self, chosen: Container[str | None]) -> tuple[Card, ...]:
        """Those cards, to print. One that stands `behind` another of them becomes its back."""
        cards = {name: card for name, card in self.cards.items() if name in chosen}
        for name in list(cards):
            front, card = self.by_name[name].behind, cards[name]
            blocks = tuple(each for each in card.content if not isinstance(each, Back))
            # One that has a back of its own needs both sides.
            if front in cards and front != name and blocks == card.content:
                back = Back(blocks, card.title, card.corner)
                cards[front] = replace(cards[front], content=(*cards[front].content, back))
                del cards[name]
        return tuple(cards.values())

    def card_named(self, typed: str) -> str | None:
        """The card with that number, or that holds the topic with that file name or title."""
        topics = [(self.by_name[name], card) for name, card in self._card_of.items()]
        spellings = (
            *self._card_of.items(),
            *((card.corner, name) for name, card in self.cards.items()),
            *((topic.title, card) for topic, card in topics),
            *((word, card) for topic, card in topics for word in topic.also.split(",") if word),
        )
        return next((card for word, card in spellings if fold(word) == fold(typed)), None)

    @cached_property
    def _card_of(self) -> dict[str, str]:
        """For each topic in the deck, whose card it is on: the one that it joins, or its own."""
        names = self._sources
        for name, topic in self.by_name.items():
            for other in (topic.joins, topic.behind):
                if other and other not in names:
                    raise InputError.at(self._position(name), _no_such_topic(other, names))
        in_deck = {name: topic for name, topic in self.by_name.items() if topic.card}
        own = {name for name, topic in in_deck.items() if not topic.joins}
        return {name: each.joins if each.joins in own else name for name, each in in_deck.items()}

    def markup(self, name: str) -> Markup:
        """The template function `topic(name)`."""
        if name not in self._sources:
            raise ValueError(_no_such_topic(name, self._sources))
        template, data = self._sources[name]
        return Markup(self._templates.render(template, **data))

    def markup_on(self, panel: str) -> Markup:
        """The template function `topics_on(panel)`."""
        self._panels.append(panel)
        asking = (name for name, topic in self.by_name.items() if fold(topic.screen) == fold(panel))
        return Markup().join(map(self.markup, asking))

    def markup_in_handout(self) -> Markup:
        """The template function `topics_in_handout()`."""
        asking = (name for name, topic in self.by_name.items() if topic.handout)
        return Markup().join(map(self.markup, asking))

    def check_all_are_placed(self) -> None:
        """A topic that asks for a panel which the screen does not have would be lost."""
        panels = set(map(fold, self._panels))
        problems = [
            Problem(self._position(name), _no_such_panel(topic.screen, self._panels))
            for name, topic in self.by_name.items()
            if topic.screen and panels and fold(topic.screen) not in panels
        ]
        if problems:
            raise InputError(*problems)

    def _position(self, name: str) -> Position:
        path = self._templates.loader.find(self._sources[name][0])
        lines = content_of(path).decode(errors="replace").splitlines()
        return Position(
            str(path), next((n for n, line in enumerate(lines, 1) if "<topic" in line), 1)
        )


def no_such_card(topic: str, names: Iterable[str]) -> str:
    """The message for a topic that was asked for and is not in the deck."""
    return f"there is no rule card {quoted(topic)}; {remedy(topic, names)}"


def _with_others(topic: Topic, others: Iterable[Topic]) -> tuple[Block | Back, ...]:
    front = (each for each in topic.content if not isinstance(each, Back))
    return (*front, *others, *(each for each in topic.content if isinstance(each, Back)))


def _no_such_topic(name: str, names: Iterable[str]) -> str:
    return f"there is no topic {quoted(name)}; {remedy(name, names)}"


def _no_such_panel(panel: str, panels: Sequence[str]) -> str:
    return f"the screen has no panel {quoted(panel)}; {remedy(panel, panels)}"
