"""What the narrator's book and npcs.pdf are made from."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Literal, NotRequired, TypedDict, TypeVar, cast

from hellfire_print.blocks.surfaces import Leaflet
from hellfire_print.documents.composing import pages
from hellfire_print.documents.templating.templates import Data, Templates, has_template
from hellfire_print.documents.views.characters import Person, person_view
from hellfire_print.documents.views.maps import LooseEnds, MapView, Relationships, loose_ends, maps
from hellfire_print.documents.views.match_ups import Entrants, MatchUps, match_ups
from hellfire_print.documents.views.props import RoundView, rounds_listed
from hellfire_print.documents.views.story import (
    EventView,
    GroupView,
    NarratorsItem,
    NarratorsPaper,
    Placement,
    PlaceView,
    PlotView,
)
from hellfire_print.documents.views.viewpoint import Audience, Viewpoint
from hellfire_print.game.game import Member
from hellfire_print.input.prose.personal import WithAsides
from hellfire_print.input.spelling import fold
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems.character import SECTION_KEYS, Character, Role
from hellfire_print.systems.system import View

_MOST_WORDS_IN_FULL = 300
_WORDS_OF_AN_OPENING = 50
_NOT_IN_THE_BOOK = ("appearance", "history", "personality", *SECTION_KEYS)
P = TypeVar("P", bound=Placement)
Share = Literal["own", "group", "none"]


class GridRow(TypedDict):
    """A character, and how each plot reaches them."""

    name: str
    is_npc: bool
    shares: list[Share]
    count: int
    has_too_little: bool


class ListedPaper(NarratorsPaper):
    """A paper, with what the book calls it. `opening` stands for a text that is too long."""

    label: str
    opening: str


class KeptItem(TypedDict):
    """An item, as its holder or its place lists it."""

    name: str
    count: int
    number: str


class KeptPaper(TypedDict):
    """A paper, as its holder or its place lists it."""

    label: str
    kind: str


class Things(TypedDict):
    """What a character holds, or what lies at a place."""

    items: list[KeptItem]
    papers: list[KeptPaper]


class Entry(Person, Things):
    """A character and what they hold. `dangers` is filled in when the book is composed."""

    dangers: list[str]


class Place(PlaceView, Things):
    """A place, and what lies there."""


class Story(TypedDict):
    """The part of the book's data that is quick to gather, and so goes into its fingerprint."""

    has_numbers: bool
    timeline: list[EventView]
    rounds: list[RoundView]
    plots: list[PlotView]
    cast: list[Entry]
    groups: list[GroupView]
    items: list[NarratorsItem]
    papers: list[ListedPaper]
    places: list[Place]


class Book(Story):
    """What the book's templates are given."""

    plot_grid: list[GridRow]
    maps: list[MapView]
    loose_ends: LooseEnds
    match_ups: Callable[[], MatchUps | None]
    """A function, so that a book which leaves that chapter out fights no duel."""


class ForTheBook(TypedDict):
    """What the book is composed from."""

    story: Story
    entrants: Entrants
    chapter: NotRequired[str]
    """The one chapter that is wanted, by its name under book/."""


class Npcs(TypedDict):
    """What npcs.xml is given."""

    npcs: list[View]
    has_sheets: bool


def book_view(viewpoint: Viewpoint) -> ForTheBook:
    """The whole story, and each character in short: players first, and then by name."""
    assert viewpoint.audience is Audience.NARRATOR
    game = viewpoint.game
    members = sorted(game.members_and_absent, key=_place_in_lists)
    items = viewpoint.all_items()
    papers = [_as_listed(paper) for paper in viewpoint.all_papers()]
    items_of = _by_keeper(items)
    papers_of = _by_keeper(papers)

    def things(keeper: tuple[str, str]) -> Things:
        return {
            "items": [
                {"name": item["name"], "count": item["count"], "number": item["number"]}
                for item in items_of[keeper]
            ],
            "papers": [
                {"label": paper["label"], "kind": paper["kind"]}
                for paper in papers_of[keeper]
                if paper["kind"] != "briefing"
            ],
        }

    absent = {each.id for each in game.absent}
    fighters = {it.id: _without_story(it.character) for it in members if it.id not in absent}
    story: Story = {
        "has_numbers": has_template(game, "roster.xml"),
        "timeline": viewpoint.timeline(),
        "rounds": rounds_listed(viewpoint),
        "plots": viewpoint.plots(),
        "cast": [
            {**person_view(each), **things(("holder", each.id)), "dangers": []} for each in members
        ],
        "groups": viewpoint.groups(),
        "items": items,
        "papers": papers,
        "places": [{**place, **things(("place", place["name"]))} for place in viewpoint.places()],
    }
    return {"story": story, "entrants": Entrants(game.system, game.rules, fighters)}


def chapter_view(viewpoint: Viewpoint, chapter: str, member_id: str = "") -> ForTheBook:
    """The same for one chapter. Of the characters it has only that one."""
    data = book_view(viewpoint)
    story, (system, rules, fighters) = data["story"], data["entrants"]
    if chapter == "characters":
        story = story | {"cast": [each for each in story["cast"] if each["id"] == member_id]}
    own = {id: each for id, each in fighters.items() if id == member_id}
    return {"story": story, "entrants": Entrants(system, rules, own), "chapter": chapter}


def npcs_view(viewpoint: Viewpoint) -> Npcs | None:
    """Each NPC in full, by name, or None for a game that has none."""
    npcs = sorted(viewpoint.game.npcs, key=_place_in_lists)
    has_sheets = any(each.character.has_all_ratings for each in npcs)
    return (
        {"npcs": list(map(viewpoint.character, npcs)), "has_sheets": has_sheets} if npcs else None
    )


def book_pages(templates: Templates, name: str, data: Data, options: PrintOptions) -> Leaflet:
    """The book, from what `book_view` gives. Templates are given plain data, so no `entrants`."""
    given = cast(ForTheBook, data)
    story, chapter = given["story"], given.get("chapter")
    system, rules, characters = entrants = given["entrants"]
    relationships = Relationships(story["cast"])
    dangers = {key: system.dangers(character, rules) for key, character in characters.items()}
    book: Book = {
        **story,
        "cast": [{**each, "dangers": dangers.get(each["id"], [])} for each in story["cast"]],
        "plot_grid": plot_grid(story["plots"], story["cast"]),
        "maps": maps(relationships, story["groups"]) if chapter in (None, "relationships") else [],
        "loose_ends": loose_ends(relationships),
        "match_ups": lambda: match_ups(entrants, relationships.knows),
    }
    return pages(templates, name, {**book, "chapter": chapter} if chapter else dict(book), options)


def plot_grid(plots: Sequence[PlotView], people: Sequence[Person]) -> list[GridRow]:
    """Players with the fewest plots first, and then the NPCs who are in any.

    A player has too little with no plot, or with under half as many as the median player.
    """
    from statistics import median

    by_plot = [_shares(plot) for plot in plots]
    counts = {each["id"]: sum(each["id"] in shares for shares in by_plot) for each in people}
    players = [each for each in people if each["role"] == "player"]
    usual = median([counts[each["id"]] for each in players] or [0])
    npcs = [each for each in people if each["role"] == "npc" and counts[each["id"]]]

    def row(person: Person) -> GridRow:
        count, is_npc = counts[person["id"]], person["role"] == "npc"
        return {
            "name": person["name"],
            "is_npc": is_npc,
            "shares": [shares.get(person["id"], "none") for shares in by_plot],
            "count": count,
            "has_too_little": not is_npc and count < max(1, usual / 2),
        }

    players.sort(key=lambda each: counts[each["id"]])
    return list(map(row, (*players, *npcs))) if plots else []


def _shares(plot: PlotView) -> dict[str, Share]:
    """What everyone is told gives nobody anything to do, so it does not count."""
    parts = plot["parts"]
    shares: dict[str, Share] = {
        each["id"]: "group" for it in parts if not it["for_everyone"] for each in it["holders"]
    }
    return shares | {key: "own" for part in parts for key in part["named"]}


def _without_story(character: Character) -> Character:
    """So that an edit to an NPC's prose, which the book does not print, leaves it as it is."""
    return character.model_copy(update=dict.fromkeys(_NOT_IN_THE_BOOK, "") | {"sections": {}})


def _place_in_lists(member: Member) -> tuple[int, str]:
    """A key that sorts players first, then NPCs, then the absent, and each of those by name."""
    return list(Role).index(member.character.role), fold(member.character.name)


def _as_listed(paper: NarratorsPaper) -> ListedPaper:
    """A long paper is given by its opening, unless narrators need it or no player has it all."""
    words, holders = paper["text"].split(), paper["holders"]
    is_players_alone = holders and not any(holder["is_npc"] for holder in holders)
    is_elsewhere = paper["kind"] != "briefing" or (is_players_alone and not paper["for_narrators"])
    is_elsewhere = is_elsewhere and not isinstance(paper["text"], WithAsides)
    is_cut = is_elsewhere and len(words) > _MOST_WORDS_IN_FULL
    return {
        **paper,
        "label": paper["title"] or re.sub("[-_]", " ", paper["id"]).capitalize(),
        "opening": " ".join(words[:_WORDS_OF_AN_OPENING]) if is_cut else "",
    }


def _by_keeper(things: list[P]) -> dict[tuple[str, str], list[P]]:
    """Papers or items, under each character who starts with them or the place where they lie."""
    found = defaultdict(list)
    for thing in things:
        found["place", thing["place"]].append(thing)
        for holder in () if thing["round"] else thing["holders"]:
            found["holder", holder["id"]].append(thing)
    return found
