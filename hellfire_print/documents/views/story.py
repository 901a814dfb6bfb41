"""What templates are told about papers, items and groups. Viewpoint chooses which they get."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import TypedDict

from hellfire_print.game.game import Game, Member
from hellfire_print.game.story import (
    EVERYONE,
    NARRATORS,
    Addressed,
    GameItem,
    Paper,
    PaperKind,
    Party,
    Plot,
)
from hellfire_print.input.prose.personal import ANYONE
from hellfire_print.input.prose.tree import Passage, SceneBreak, passages_of, rich_text
from hellfire_print.settings.icons import icon_for
from hellfire_print.systems.equipment import Equipment, ItemStyle
from hellfire_print.systems.system import ItemView

_LETTERS_A_LINE, _LINES_A_CARD = 38, 13
"""What the front of a poker card holds in type that is easy to read."""
_LINES_TAKEN = 5
"""By a picture, or by ratings."""
_SIGNS = {"dollar": "$", "buck": "$", "peso": "$", "pound": "£", "euro": "€", "cent": "¢"}
_CURRENCY = "|".join(_SIGNS)
_MONEY = (
    rf"(?i)((^|[\s-])({_CURRENCY}|cash|money|scrip|bank ?note|greenback)s?|^[$£€]\d[\d,.]*)"
    r"( (bill|note|coin|piece)s?)?$"
)
_AMOUNT = rf"(?i)(?:^|([$£€]))(\d[\d,.]*\d|\d)(?(1)|[ -](?:{_CURRENCY}))"
_WRITTEN_AS = {
    ItemStyle.HANDWRITTEN: r"\b(letter|note|diary|journal|confession|will|poem)s?\b",
    ItemStyle.TYPED: r"\b(telegram|wire|report|memo|file|transcript|e-?mail)s?\b",
}


class HowPrinted(TypedDict):
    """How an item is printed."""

    style: str
    value: str
    is_on_paper: bool
    has_card: bool


class ItemCard(ItemView, HowPrinted):
    """What an item's card says, besides any ratings that the system adds."""

    number: str
    count: int
    picture: str
    icon: str


class PaperView(TypedDict):
    """What a paper shows."""

    kind: str
    title: str
    text: str
    style: str
    picture: str


class Holder(TypedDict):
    """A character who gets something, or is in a group."""

    id: str
    name: str
    public_name: str
    player: str
    is_npc: bool
    count: int


Recipients = TypedDict("Recipients", {"for": list[str]})


class Placement(Recipients):
    """Where a paper or an item is when the game starts."""

    id: str
    place: str
    round: str
    for_narrators: bool
    holders: list[Holder]
    narrator_notes: str


class Step(TypedDict):
    """One step of a sealed note."""

    open_when: str
    text: str


class NarratorsPaper(PaperView, Placement):
    """All of a paper, and who gets it."""

    steps: list[Step]


class NarratorsItem(ItemCard, Placement):
    """All of an item, and who gets it. `card` is the part that its card may be given."""

    note: str
    card: ItemCard


class PlaceView(Recipients):
    """A place, and who knows of it."""

    name: str


class GroupView(TypedDict):
    """A group, and who is in it."""

    id: str
    name: str
    members: list[Holder]


class EventView(TypedDict):
    """An entry of the timeline."""

    at: str
    text: str
    who: list[str]
    narrator: str


class PartView(Recipients):
    """A part of a plot, and who reads it. `named` has the ids of those whom it names singly."""

    text: str
    narrator_notes: str
    holders: list[Holder]
    named: list[str]
    for_everyone: bool


class PlotView(TypedDict):
    """A whole plot. `label` names even one without a title."""

    id: str
    label: str
    when: str
    text: str
    narrator_notes: str
    parts: list[PartView]


class OwnItem(TypedDict):
    """An item, as its holder's sheet lists it."""

    name: str
    count: int
    note: str


class Belongings(TypedDict):
    """What a character starts with. Of a sealed note it says only when to open each step."""

    briefings: list[str]
    letters: list[str]
    items: list[OwnItem]
    has_more_than_equipment: bool
    sealed: list[list[str]]


def style_view(item: Equipment, *, is_rated: bool) -> HowPrinted:
    """How the item is printed. One that is on paper still has a card for any ratings."""
    style = item.style or _suggested_style(item, is_rated)
    is_on_paper = style not in (ItemStyle.CARD, ItemStyle.MONEY)
    return {
        "style": str(style),
        "value": _value(item.name) if style is ItemStyle.MONEY else "",
        "is_on_paper": is_on_paper,
        "has_card": is_rated or not is_on_paper,
    }


def picture_path(game: Game, picture: Path | None) -> str:
    """What `<image src>` calls a picture, or the empty text if there is none."""
    return _path_from(game.folder.absolute(), picture.absolute()) if picture and game.folder else ""


def paper_view(game: Game, paper: Paper) -> PaperView:
    """For whoever gets the paper."""
    return {
        "kind": str(paper.kind),
        "title": paper.title,
        "text": paper.text,
        "style": str(paper.style),
        "picture": picture_path(game, paper.picture),
    }


def narrators_paper_view(game: Game, paper: Paper) -> NarratorsPaper:
    """For a narrator, who may also read a sealed note."""
    return {
        **paper_view(game, paper),
        **_placement(game, paper),
        "steps": [{"open_when": step.open_when, "text": step.text} for step in paper.steps],
    }


def item_view(game: Game, item: GameItem) -> ItemCard:
    """What an item's card says. Nothing in it tells who holds the item."""
    own = game.system.item_view(item.equipment, game.worded_for(ANYONE).rules)
    return {
        **own,
        **style_view(item.equipment, is_rated=own["kind"] != "gear"),
        "number": item.number,
        "count": item.equipment.count,
        "picture": picture_path(game, item.picture),
        "icon": item.equipment.icon or icon_for(own["name"], own["kind"]),
    }


def narrators_item_view(game: Game, item: GameItem) -> NarratorsItem:
    """For a narrator, who may also read the holder's note."""
    card = item_view(game, item)
    return {**card, **_placement(game, item), "note": item.equipment.note, "card": card}


def belongings_view(game: Game, member: Member) -> Belongings:
    """What a character starts with, as a list to tick off."""
    papers = [paper for paper in game.story.papers if paper.starts_with(member.parties)]
    return {
        "briefings": [paper.title for paper in papers if paper.kind is PaperKind.BRIEFING],
        "letters": [paper.title for paper in papers if paper.kind is PaperKind.LETTER],
        "items": [
            {"name": each.name, "count": each.count, "note": each.note}
            for each in member.character.equipment
        ],
        # A sheet lists plain equipment anyway, and need not list it twice.
        "has_more_than_equipment": any(
            each.id or each.equipment.note or each.equipment.count > 1 for each in member.items
        ),
        "sealed": [[step.open_when for step in paper.steps] for paper in papers if paper.steps],
    }


def plot_view(game: Game, plot: Plot) -> PlotView:
    """For a narrator."""
    return {
        "id": plot.id,
        "label": plot.title or re.sub("[-_]", " ", plot.id).capitalize(),
        "when": plot.when,
        "text": plot.text,
        "narrator_notes": plot.narrator_notes,
        "parts": [
            {
                "for": _recipients_view(game, part),
                "text": part.text,
                "narrator_notes": part.narrator_notes,
                "holders": holders_view(game, part.recipients),
                "named": [each.id for each in part.recipients if each.kind == "character"],
                "for_everyone": EVERYONE in part.recipients,
            }
            for part in plot.parts
        ],
    }


def own_parts(game: Game, member: Member) -> str:
    """A character's parts of all plots, as one text. Breaks part them if any is long."""
    parts = [passages_of(each.text) for each in game.story.parts_for(member.parties)]
    between: list[Passage] = [SceneBreak()] if any(part[1:] for part in parts) else []
    return rich_text([each for part in parts for each in (*between, *part)][len(between) :])


def places_view(game: Game) -> list[PlaceView]:
    """Each place that is listed, or that something lies at."""
    story = game.story
    known_to = {each.place: _recipients_view(game, each) for each in story.places}
    named = (each.place for each in (*story.places, *story.papers, *story.items) if each.place)
    return [{"name": name, "for": known_to.get(name, [])} for name in dict.fromkeys(named)]


def holders_view(game: Game, parties: Iterable[Party]) -> list[Holder]:
    """The members who belong to any of those parties, for a narrator's eyes."""
    return [
        {
            "id": member.id,
            "name": member.character.name,
            "public_name": member.character.public_name,
            "player": member.character.player,
            "is_npc": member.character.is_npc,
            "count": member.character.count,
        }
        for member in game.members_of(parties)
    ]


def _suggested_style(item: Equipment, is_rated: bool) -> ItemStyle:
    lines = sum(ceil(len(line) / _LETTERS_A_LINE) for line in item.text.splitlines())
    if lines + _LINES_TAKEN * (bool(item.picture) or is_rated) > _LINES_A_CARD:
        named = (each for each, words in _WRITTEN_AS.items() if re.search(words, item.name.lower()))
        return next(named, ItemStyle.PRINTED)
    return ItemStyle.MONEY if re.search(_MONEY, item.name) and not is_rated else ItemStyle.CARD


def _value(name: str) -> str:
    """What money of that name shows at each end: an amount typed in figures, or else its sign."""
    currency = re.search(rf"\b({_CURRENCY})s?\b", name.lower())
    sign = _SIGNS[currency[1]] if currency else ""
    if not (amount := re.search(_AMOUNT, name)):
        return sign
    sign = amount[1] or sign
    return f"{amount[2]}{sign}" if sign == "¢" else f"{sign}{amount[2]}"


# Every packet's who's who asks for every portrait, and resolving a path reads the disk.
@lru_cache(maxsize=1024)
def _path_from(folder: Path, picture: Path) -> str:
    return picture.resolve().relative_to(folder.resolve()).as_posix()


def _recipients_view(game: Game, addressed: Addressed) -> list[str]:
    """Its `for`, in names."""
    return [game.name_of(party) for party in addressed.recipients]


def _placement(game: Game, each: Paper | GameItem) -> Placement:
    return {
        "id": each.id,
        "place": each.place,
        "round": each.round,
        "for": _recipients_view(game, each),
        "for_narrators": NARRATORS in each.recipients,
        "holders": holders_view(game, each.recipients),
        "narrator_notes": each.narrator_notes,
    }
