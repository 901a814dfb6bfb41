"""The ways to turn a template and its data into pages or cards.

None of them is given the game, so what they make can depend on nothing but their arguments.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

from hellfire_print.blocks.body import Topic
from hellfire_print.blocks.surfaces import (
    Badges,
    Calibration,
    Card,
    Composed,
    Deck,
    Labels,
    Leaflet,
    Props,
)
from hellfire_print.documents.templating.templates import Data, Templates
from hellfire_print.documents.templating.topics import Topics
from hellfire_print.settings.options import PrintOptions

Compose: TypeAlias = Callable[[Templates, str, Data, PrintOptions], Composed]
"""Takes the templates, the name of one, its data and the print options."""

_TOLD_IN_THE_STORY: Data = {
    **dict.fromkeys(("concept", "appearance", "personality", "history", "experience"), ""),
    **{key: [] for key in ("groups", "sections", "relationships")},
}


def layout(**which: bool) -> Data:
    """What templates see as `layout`."""
    return dict.fromkeys(("narrow", "landscape", "large_print", "web", "packet"), False) | which


def pages(templates: Templates, name: str, data: Data, options: PrintOptions) -> Leaflet:
    """Upright pages."""
    return Leaflet(templates.blocks(name, "page", layout=layout(), **data))


def wide_pages(templates: Templates, name: str, data: Data, options: PrintOptions) -> Leaflet:
    """Pages that lie on their side."""
    written = templates.blocks(name, "page", layout=layout(landscape=True), **data)
    return Leaflet(written, landscape=True)


def sheet_pages(templates: Templates, name: str, data: Data, options: PrintOptions) -> Leaflet:
    """Pages that follow `--booklet` and `--large-print`."""
    shape = layout(narrow=options.booklet, large_print=options.large_print)
    written = templates.blocks(name, "page", layout=shape, **data)
    return Leaflet(written, large_print=options.large_print, booklet=options.booklet)


def without_story(character: Data) -> Data:
    """A character's data, less what the story's own pages tell."""
    return {**character, **_TOLD_IN_THE_STORY}


def numbers_leaf(templates: Templates, name: str, data: Data, options: PrintOptions) -> Leaflet:
    """A packet's sheet. It is not given the story, so even a game's own cannot tell it again."""
    shape = layout(narrow=options.booklet, large_print=options.large_print, packet=True)
    character = without_story(data["character"])
    written = templates.blocks(name, "page", layout=shape, character=character)
    return Leaflet(
        written, large_print=options.large_print, booklet=options.booklet, comes_out=True
    )


def rule_pages(templates: Templates, name: str, data: Data, options: PrintOptions) -> Leaflet:
    """Pages that follow `--large-print`, and can place rule topics."""
    shape = layout(large_print=options.large_print)
    functions = Topics(templates, "handout", shape).functions
    written = templates.blocks(name, "page", layout=shape, **functions, **data)
    return Leaflet(written, large_print=options.large_print)


def cover(templates: Templates, name: str, data: Data, options: PrintOptions) -> Leaflet:
    """A packet's cover. The safety rules stand in for one that is empty, to hide what follows."""
    written = rule_pages(templates, name, data, options)
    is_followed_by_safety = data["has_safety"] and "handout" in options.without
    if written.pages or is_followed_by_safety:
        return written
    return rule_pages(templates, "safety.xml", {"has_safety": data["has_safety"]}, options)


def back_cover(templates: Templates, name: str, data: Data, options: PrintOptions) -> Leaflet:
    """Pages that end on the last side of a packet."""
    return replace(rule_pages(templates, name, data, options), ends_on_back=True)


def screen_panels(templates: Templates, name: str, data: Data, options: PrintOptions) -> Leaflet:
    """A page for each panel of the screen, with every topic that asks for it."""
    shape = layout(landscape=not options.upright_screen)
    topics = Topics(templates, "screen", shape)
    written = templates.blocks(name, "page", layout=shape, **topics.functions, **data)
    topics.check_all_are_placed()
    return Leaflet(written, landscape=shape["landscape"])


def rule_cards(templates: Templates, name: str, data: Data, options: PrintOptions) -> Deck:
    """A card for each topic, or for those that `--topic` names."""
    topics = card_topics(templates)
    chosen = set(map(topics.card_named, options.topic)) or set(topics.cards)
    return Deck(topics.back_to_back(chosen), templates.game_title, options.copies)


def deck(templates: Templates, name: str, data: Data, options: PrintOptions) -> Deck:
    """The cards that a template writes."""
    return Deck(_cards(templates, name, **data), templates.game_title)


def own_cards(templates: Templates, name: str, data: Data, options: PrintOptions) -> Deck:
    """A character's own cards, and then one for each of `items`, which is told nothing else."""
    functions = card_topics(templates).functions
    cards = _cards(templates, name, character=data["character"], **functions)
    items = item_cards(templates, "item-card.xml", data, options)
    # Others see the backs of cards in a hand, so they are given nothing of the character.
    backs = _cards(templates, "card-backs.xml", **functions)
    every = tuple(replace(each, label=data.get("label", "")) for each in cards + items.cards)
    return Deck(every, templates.game_title, public_backs=backs)


def item_cards(templates: Templates, name: str, data: Data, options: PrintOptions) -> Deck:
    """The cards of each of `items`, as many times as its count."""
    tags = "card", "item-card", "money"
    each = (_prop(templates, name, tags, "item", it) * it["count"] for it in data["items"])
    return Deck(tuple(card for cards in each for card in cards), templates.game_title)


def papers(templates: Templates, name: str, data: Data, options: PrintOptions) -> Props:
    """A letter or a sign for each of `papers`."""
    each = (_prop(templates, name, ("letter", "sign"), "paper", it) for it in data["papers"])
    return Props(tuple(prop for props in each for prop in props))


def sealed_notes(templates: Templates, name: str, data: Data, options: PrintOptions) -> Props:
    """A note to fold for each of `notes`."""
    each = (_prop(templates, name, ("sealed",), "note", it) for it in data["notes"])
    return Props(tuple(prop for props in each for prop in props))


def hand_outs(templates: Templates, name: str, data: Data, options: PrintOptions) -> Props:
    """For each of `hand_outs`, its note, and then the papers, cards and sealed notes with it."""
    props: list[Any] = []
    for each in data["hand_outs"]:
        props += _prop(templates, name, ("sealed",), "note", each["note"])
        props += papers(templates, "paper.xml", each, options).content
        props += item_cards(templates, "item-card.xml", each, options).cards
        props += sealed_notes(templates, "sealed.xml", each, options).content
    return Props(tuple(props), in_order=True)


def slips(templates: Templates, name: str, data: Data, options: PrintOptions) -> Props:
    """A note to cut out for each of `slips`."""
    each = (_prop(templates, name, ("letter",), "slip", it) for it in data["slips"])
    return Props(tuple(prop for props in each for prop in props))


def badges(templates: Templates, name: str, data: Data, options: PrintOptions) -> Badges:
    """A badge for each of `cast`."""
    each = (_prop(templates, name, ("card",), "character", it) for it in data["cast"])
    return Badges(tuple(card for cards in each for card in cards), options.place_cards)


def labels(templates: Templates, name: str, data: Data, options: PrintOptions) -> Labels:
    """A label for each of `cast`."""
    each = (_prop(templates, name, ("card",), "character", it) for it in data["cast"])
    return Labels(tuple(card for cards in each for card in cards))


def calibration(templates: Templates, name: str, data: Data, options: PrintOptions) -> Calibration:
    """Instructions, to go over the rulers and the target."""
    return Calibration(pages(templates, name, data, options))


def card_topics(templates: Templates) -> Topics:
    """The rule topics as they read on cards."""
    return Topics(templates, "card", layout(narrow=True))


def _cards(templates: Templates, name: str, **data: object) -> tuple[Card, ...]:
    return tuple(map(_titled, templates.blocks(name, "card", layout=layout(narrow=True), **data)))


def _titled(card: Card) -> Card:
    """A card that has no title, and holds only a topic, takes the topic's."""
    match card:
        case Card(title="", content=(Topic() as topic,)):
            return replace(card, content=topic.content, title=topic.title, group=topic.group)
    return card


def _prop(
    templates: Templates, name: str, tags: tuple[str, ...], key: str, prop: Data
) -> tuple[Any, ...]:
    """A label may tell who holds the prop, so the template is not given it."""
    shown = {key: {each: prop[each] for each in prop if each != "label"}}
    written = templates.blocks(name, *tags, layout=layout(narrow=True), **shown)
    return tuple(replace(each, label=prop.get("label", "")) for each in written)
