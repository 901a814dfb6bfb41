"""The data for the parts of a packet."""

import re
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from hellfire_print.documents.templating.templates import has_template
from hellfire_print.documents.views.characters import (
    Acquaintance,
    PublicFacts,
    Section,
    public_view,
    sections_in_order,
)
from hellfire_print.documents.views.props import cards_label
from hellfire_print.documents.views.story import ItemCard, PaperView, own_parts, picture_path
from hellfire_print.documents.views.viewpoint import Viewpoint
from hellfire_print.input.words import phrases
from hellfire_print.language import _
from hellfire_print.systems.character import Character
from hellfire_print.systems.system import View

_SAFETY = "rules/safety.xml"
_MOST_IN_WHOS_WHO = 100
"""A longer list would outweigh the story in every packet."""


class Pictured(Acquaintance):
    """Someone whom the character knows. Only those who wear a badge have a portrait here."""

    portrait: str


class Reading(TypedDict):
    """All that a player reads before the numbers and the rules."""

    character: View
    notices: list[Section]
    """What is said to the player and is no part of the story: costume and content warnings."""
    chapters: list[Section]
    people: list[Pictured]
    secrets: list[Section]
    briefings: list[PaperView]
    others: list[PublicFacts]
    has_cover: bool


class Safety(TypedDict):
    """What safety.xml is given."""

    has_safety: bool


class Cover(Safety):
    """A packet's first side."""

    character: View
    has_rules: bool
    starts_rules: Literal[False]


class BackCover(TypedDict):
    """The last side. What it says holds for the whole game, and so tells nothing of anyone."""

    character: View
    has_numbers: bool
    has_cards: bool
    has_rounds: bool


class InPacket(TypedDict):
    """What the handout is told of the packet that it is in."""

    audiences: list[str]
    has_cover: bool
    has_card_backs: bool
    cover_starts_rules: Literal[False]


class Handout(TypedDict):
    """What handout.xml is given. The handout that stands alone is in no packet."""

    packet: InPacket | None


class OwnCardsView(TypedDict):
    """A character, and each thing that they carry. `label` marks their cards on card stock."""

    character: View
    items: list[ItemCard]
    label: NotRequired[str]


def cover_view(viewpoint: Viewpoint) -> Cover:
    """For a packet's cover."""
    return {
        "character": viewpoint.subject,
        "starts_rules": False,
        "has_rules": has_template(viewpoint.game, "handout.xml", viewpoint.rules),
        "has_safety": has_template(viewpoint.game, _SAFETY),
    }


def safety_view(viewpoint: Viewpoint) -> Safety | None:
    """For the page that gives a packet its safety rules, or its public first side, if need be."""
    without, has_safety = viewpoint.options.without, has_template(viewpoint.game, _SAFETY)
    lacks_rules = has_safety and "handout" in without and not _holds_shipped("cover", viewpoint)
    return {"has_safety": has_safety} if lacks_rules or "cover" in without else None


def reading_view(viewpoint: Viewpoint) -> Reading:
    """For the story, the briefings and who's who."""
    game, member = viewpoint.game, viewpoint.member
    assert member
    others = [each for each in game.company if each.id != member.id]
    known = {each.id for each in member.relationships}
    portraits = {each.id: picture_path(game, each.portrait) for each in others if each.id in known}
    sections = sections_in_order(member.character)
    secrets = [each for each in sections if _is_secret(each, member.character)]
    aside = member.character.costume, member.character.content_warnings
    notices = [each for each in sections if any(each["text"] is text for text in aside)]
    chapters = [each for each in sections if each not in secrets + notices]
    if plots := own_parts(game, member):
        chapters.append({"title": _("What You Know"), "text": plots})
    return {
        "character": viewpoint.subject,
        "notices": notices,
        "chapters": chapters,
        "people": [
            {
                "name": each.name,
                "pronouns": each.pronouns,
                "text": each.text,
                "portrait": portraits.get(each.id, ""),
            }
            for each in member.relationships
        ],
        "secrets": secrets,
        "briefings": viewpoint.papers("briefing"),
        "others": [
            public_view(game, replace(each, portrait=None) if each.id in known else each)
            for each in others
            if len(others) <= _MOST_IN_WHOS_WHO
        ],
        "has_cover": _holds_shipped("cover", viewpoint),
    }


def handout_view(viewpoint: Viewpoint) -> Handout:
    """For the handout, which in a packet holds only the rules that its player needs."""
    member, system = viewpoint.member, viewpoint.game.system
    if not member:
        return {"packet": None}
    audiences = [word for word, fits in system.audiences.items() if fits(member.character)]
    options = viewpoint.options
    opening = "safety" if "cover" in options.without else "cover"
    return {
        "packet": {
            "audiences": audiences,
            "has_cover": _holds_shipped(opening, viewpoint),
            "cover_starts_rules": False,
            "has_card_backs": "cards" not in options.without and options.duplex != "none",
        }
    }


def back_cover_view(viewpoint: Viewpoint) -> BackCover:
    """For a packet's last side."""
    return {
        "character": viewpoint.subject,
        "has_numbers": has_template(viewpoint.game, "blank.xml"),
        "has_cards": "cards" not in viewpoint.options.without,
        "has_rounds": bool(viewpoint.game.story.rounds),
    }


def own_cards_view(viewpoint: Viewpoint) -> OwnCardsView:
    """For the cards in a packet."""
    return {"character": viewpoint.subject, "items": viewpoint.items()}


def packet_cards_view(viewpoint: Viewpoint) -> OwnCardsView | None:
    """For a packet's cards, unless they are printed on card stock with everyone else's."""
    return None if _has_cards_apart(viewpoint) else own_cards_view(viewpoint)


def card_stock_view(viewpoint: Viewpoint) -> OwnCardsView | None:
    """For one player's share of all-cards.pdf."""
    if not (viewpoint.member and _has_cards_apart(viewpoint)):
        return None
    return own_cards_view(viewpoint) | {"label": cards_label(viewpoint.member.id)}


def _is_secret(section: Section, character: Character) -> bool:
    """Whether it is `secrets`, or headed like "Your Secret". "The Secret Stair" keeps its place."""
    ending = rf"\b({'|'.join(phrases('secret'))})(s|os?|nis|nisse|[аы])?\W*$"
    return section["text"] is character.secrets or bool(re.search(ending, section["title"].lower()))


def _holds_shipped(part: str, viewpoint: Viewpoint) -> bool:
    """Whether packets hold that part as it is shipped. A game's own may give any rules, or none."""
    has_own = any(path.name == f"{part}.xml" for path in viewpoint.game.own_templates)
    return part not in viewpoint.options.without and not has_own


def _has_cards_apart(viewpoint: Viewpoint) -> bool:
    """Part of a cast makes no all-cards.pdf, so its packets keep their cards."""
    return viewpoint.options.card_stock and viewpoint.game.is_whole_cast
