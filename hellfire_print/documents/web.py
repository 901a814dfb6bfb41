"""The parts of the web pages. They come from the templates, views and audiences of the paper."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby
from typing import Any, TypedDict, cast

from hellfire_print.blocks.surfaces import WebBlocks
from hellfire_print.documents import composing
from hellfire_print.documents.document import DocumentPart
from hellfire_print.documents.templating.templates import Data, Templates, has_template
from hellfire_print.documents.templating.topics import Topics
from hellfire_print.documents.views import packet as packet_views
from hellfire_print.documents.views import props as prop_views
from hellfire_print.documents.views.viewpoint import (
    Audience,
    Viewpoint,
    characters_view,
    no_view,
)
from hellfire_print.language import _, marked
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems.lazy_data import Later
from hellfire_print.systems.system import View

_LAYOUT = composing.layout(web=True)


class Header(TypedDict):
    """What web-header.xml is given. The page of the rules is nobody's."""

    character: View | None


class InPlay(TypedDict):
    """What play.xml is given, once `now` has been worked out."""

    character: View
    now: Later[View]


def header_view(viewpoint: Viewpoint) -> Header | None:
    """For the top of a page: whose it is, unless it is the page of the rules, if there are any."""
    if viewpoint.member:
        return {"character": viewpoint.subject}
    game, rules = viewpoint.game, viewpoint.rules
    has_rules = any(has_template(game, name, rules) for name in ("handout.xml", "rules/"))
    return {"character": None} if has_rules else None


def play_view(viewpoint: Viewpoint) -> InPlay:
    """For the numbers that follow play. They take long, so `play` works them out when it must."""
    assert viewpoint.member
    game, member = viewpoint.game, viewpoint.member
    now = Later(game.system.play_data, member.character, game.rules_for(member.parties))
    return {"character": viewpoint.subject, "now": now}


def handout_view(viewpoint: Viewpoint) -> packet_views.Handout:
    """For the player's rules, which here have no cover to give those of safety."""
    packet = packet_views.handout_view(viewpoint)["packet"]
    assert packet
    return {"packet": packet | {"has_cover": False}}


def safety_view(viewpoint: Viewpoint) -> View | None:
    """For a game with no handout, whose packets have the safety rules on their cover."""
    return None if has_template(viewpoint.game, "handout.xml", viewpoint.rules) else {}


def own_cards_view(viewpoint: Viewpoint) -> View | None:
    """For a game's own cards. The shipped ones say nothing that the page does not."""
    is_own = any(path.name == "cards.xml" for path in viewpoint.game.own_templates)
    return characters_view(viewpoint) if is_own else None


def pages(templates: Templates, name: str, data: Data, options: PrintOptions) -> WebBlocks:
    """All that a template of pages writes. It can place rule topics."""
    functions = Topics(templates, "handout", _LAYOUT).functions
    return WebBlocks(templates.blocks(name, "page", layout=_LAYOUT, **functions, **data))


def rule_pages(templates: Templates, name: str, data: Data, options: PrintOptions) -> WebBlocks:
    """The same, as rules to look up."""
    return replace(pages(templates, name, data, options), kind="rules")


def one_topic(templates: Templates, name: str, data: Data, options: PrintOptions) -> WebBlocks:
    """A rule topic, with no handout around it."""
    return WebBlocks(templates.blocks(name, "topic", place="handout", layout=_LAYOUT))


def traits(templates: Templates, name: str, data: Data, options: PrintOptions) -> WebBlocks:
    """A packet's sheet. The shipped ones leave out the numbers that play.xml gives."""
    shape = composing.layout(web=True, packet=True)
    character = composing.without_story(data["character"])
    written = templates.blocks(name, "page", layout=shape, character=character)
    return WebBlocks(written, kind="numbers")


def play(templates: Templates, name: str, data: Data, options: PrintOptions) -> WebBlocks:
    """The controls, and the numbers that follow them."""
    given = data | {"now": cast(InPlay, data)["now"].value, "layout": _LAYOUT}
    return WebBlocks(templates.blocks(name, "play", **given), kind="numbers")


def own_cards(templates: Templates, name: str, data: Data, options: PrintOptions) -> WebBlocks:
    """A character's cards, less those of their items."""
    deck = composing.own_cards(templates, name, data | {"items": []}, options)
    return WebBlocks(deck.cards, folded_as=_("Your cards"), kind="numbers")


def items(templates: Templates, name: str, data: Data, options: PrintOptions) -> WebBlocks:
    """The cards of `items`."""
    cards = composing.item_cards(templates, name, data, options).cards
    return replace(_each_once(cards), kind="numbers")


def letters(templates: Templates, name: str, data: Data, options: PrintOptions) -> WebBlocks:
    """The letters of `papers`."""
    return _each_once(composing.papers(templates, name, data, options).content)


def rule_cards(templates: Templates, name: str, data: Data, options: PrintOptions) -> WebBlocks:
    """Every rule card, whatever `topic` chooses for the printer."""
    return WebBlocks(tuple(composing.card_topics(templates).cards.values()), kind="rules")


def header_and_rest(part: DocumentPart) -> tuple[DocumentPart, ...]:
    """A part of the paper as a web page. Its first page is the header, and the rest one section."""
    rest = replace(part, compose=_other_pages, may_be_empty=True)
    return replace(part, compose=_first_page), rest


def _first_page(templates: Templates, name: str, data: Data, options: PrintOptions) -> WebBlocks:
    return WebBlocks(pages(templates, name, data, options).content[:1])


def _other_pages(templates: Templates, name: str, data: Data, options: PrintOptions) -> WebBlocks:
    return WebBlocks(pages(templates, name, data, options).content[1:])


def _each_once(props: Iterable[Any]) -> WebBlocks:
    """Paper has a copy for each of an item's count. A screen needs only to say how many."""
    counted = ((prop, 1 + len(copies)) for _, (prop, *copies) in groupby(props, vars))
    return WebBlocks(tuple(replace(p, title=f"{p.title} ×{n}") if n > 1 else p for p, n in counted))


def _part(
    section: str,
    template: str,
    compose: composing.Compose = pages,
    view: Callable[[Viewpoint], View | None] = characters_view,
    audience: Audience = Audience.PLAYER,
) -> DocumentPart:
    return DocumentPart(
        title=section,
        audience=audience,
        template=template,
        view=view,
        compose=compose,
        may_be_empty=True,
    )


_HEADER = replace(
    _part("Header", "web-header.xml", view=header_view, audience=Audience.EVERYONE),
    may_be_empty=False,
)
PLAYERS_PARTS = (
    _HEADER,
    _part(marked("Story"), "reading.xml", view=packet_views.reading_view),
    _part(marked("Numbers"), "play.xml", play, play_view),
    _part(marked("Traits"), "sheet.xml", traits),
    _part(marked("Traits"), "cards.xml", own_cards, own_cards_view),
    _part(marked("Items"), "paper.xml", letters, prop_views.own_letters_view),
    _part(marked("Items"), "item-card.xml", items, packet_views.own_cards_view),
    _part(marked("Rules"), "handout.xml", rule_pages, handout_view),
    _part(marked("Safety"), "rules/safety.xml", one_topic, safety_view),
)
RULES_PARTS = (
    _HEADER,
    _part(
        marked("Handout"), "handout.xml", rule_pages, packet_views.handout_view, Audience.EVERYONE
    ),
    _part(marked("Rule cards"), "rules/", rule_cards, no_view, Audience.EVERYONE),
)
