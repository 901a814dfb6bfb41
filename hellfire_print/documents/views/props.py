"""The data for props, and for the lists of where each goes before the game and in each round.

A prop's template is given only what the prop shows, so that it cannot tell who held it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypedDict, TypeVar

from hellfire_print.documents.views.story import ItemCard, NarratorsPaper, PaperView, Placement
from hellfire_print.documents.views.viewpoint import Viewpoint
from hellfire_print.language import _

T = TypeVar("T")


class Labelled(TypedDict):
    """A prop's label names it for `reprint` and the checklist. Its template is not given it."""

    label: str


class PaperProp(PaperView, Labelled):
    """A letter, a sign, or an item that is on paper and so has a number."""

    number: str


class CardProp(ItemCard, Labelled):
    """An item's card."""


class NoteProp(Labelled):
    """One step of a sealed note, for one holder."""

    holder: str
    large_print: bool
    open_when: str
    step: int
    steps: int
    title: str
    picture: str
    text: str


class Thing(Labelled):
    """A line of the checklist. A paper has an `opening`, and a note has `step` and `steps`."""

    kind: str
    name: str
    count: int
    number: str
    opening: NotRequired[str]
    step: NotRequired[int]
    steps: NotRequired[int]


class RoundNote(Labelled):
    """The folded note that someone gets in one round. Only `holder` and `round` show outside."""

    holder: str
    kind: str
    """As a destination's."""
    round: str
    large_print: bool
    texts: list[PaperView]
    enclosed: list[Thing]
    """The props that go with it."""


class Papers(TypedDict):
    """paper.xml is given each of these as `paper`."""

    papers: list[PaperProp]


class Cards(TypedDict):
    """item-card.xml is given each of these as `item`."""

    items: list[CardProp]


class Notes(TypedDict):
    """sealed.xml is given each of these as `note`."""

    notes: list[NoteProp]


class HandOut(Papers, Cards, Notes):
    """A round's note for one holder, and the props that go with it."""

    note: RoundNote


class HandOuts(TypedDict):
    """What rounds.pdf is composed from."""

    hand_outs: list[HandOut]


class DestinationView(TypedDict):
    """A place, an NPC or the narrators, and what goes there."""

    kind: str
    name: str
    things: list[Thing]


class RoundView(TypedDict):
    """A round, and who gets what in it."""

    name: str
    destinations: list[DestinationView]


class Checklist(TypedDict):
    """What goes where and when, besides the packets. `sealed` has each envelope's notes, by id."""

    destinations: list[DestinationView]
    sealed: dict[str, list[Thing]]
    has_sealed_notes: bool
    rounds: list[RoundView]


def own_letters_view(viewpoint: Viewpoint) -> Papers | None:
    """For the letters in a packet, and the items that are printed on paper."""
    letters = [_paper(each) for each in viewpoint.papers("letter")]
    items = (each for each in viewpoint.items() if each["is_on_paper"])
    letters += [_item_paper(each) for each in items for _ in range(each["count"])]
    return {"papers": letters} if letters else None


def placed_papers_view(viewpoint: Viewpoint) -> Papers | None:
    """For the signs and letters that are in no packet."""
    papers = _copied((each, each.papers) for each in _outside_packets(viewpoint))
    return {"papers": papers} if papers else None


def placed_items_view(viewpoint: Viewpoint) -> Cards | None:
    """For the item cards that are in no packet."""
    cards = _copied((each, each.cards) for each in _outside_packets(viewpoint))
    return {"items": cards} if cards else None


def sealed_view(viewpoint: Viewpoint) -> Notes | None:
    """For the sealed notes: one for each step, for each holder."""
    notes = _copied((each, each.notes) for each in _destinations(viewpoint))
    return {"notes": notes} if notes else None


def rounds_view(viewpoint: Viewpoint, holder: str = "") -> HandOuts | None:
    """For rounds.pdf: by round and then by holder, a note and the props that go with it.

    `holder` is a character's id, if only their share is wanted.
    """
    hand_outs: list[HandOut] = [
        {"note": note, "papers": where.papers, "items": where.cards, "notes": where.notes}
        for name in viewpoint.game.story.rounds
        for where, note in _hand_outs(viewpoint, name)
        if holder in ("", where.id)
        for _ in range(where.copies)
    ]
    return {"hand_outs": hand_outs} if hand_outs else None


def checklist_view(viewpoint: Viewpoint) -> Checklist:
    """For the checklist. `envelopes` and `pages` are added once all else has been drawn."""
    every = _destinations(viewpoint)
    others: list[DestinationView] = [
        {"kind": each.kind, "name": each.name, "things": things}
        for each in every
        if each.kind != "envelope" and (things := list(_things_at(each)))
    ]
    sealed = {
        each.id: [thing for thing in _things_at(each) if thing["kind"] == "sealed"]
        for each in every
        if each.kind == "envelope"
    }
    return {
        "sealed": sealed,
        "destinations": others,
        "has_sealed_notes": any(each.notes for each in every),
        "rounds": rounds_listed(viewpoint),
    }


def rounds_listed(viewpoint: Viewpoint) -> list[RoundView]:
    """For the book and the checklist: what to hand out when."""

    def listed(where: _Destination, note: RoundNote) -> DestinationView:
        titles = dict.fromkeys(each["title"] for each in note["texts"])
        own: Thing = {
            "kind": "note",
            "name": " · ".join(filter(None, titles)),
            "count": where.copies,
            "number": "",
            "label": note["label"],
        }
        return {"kind": where.kind, "name": where.name, "things": [own, *note["enclosed"]]}

    return [
        {"name": name, "destinations": [listed(*each) for each in _hand_outs(viewpoint, name)]}
        for name in viewpoint.game.story.rounds
    ]


def badge_label(member_id: str) -> str:
    """What `reprint` and the checklist know a character's badge by."""
    return f"the badge of {member_id}"


def cards_label(member_id: str) -> str:
    """What they know each of a player's cards by, in all-cards.pdf."""
    return f"a card for {member_id}"


@dataclass
class _Destination:
    """Where some props go: an envelope, a place, an NPC's kit or the narrators."""

    kind: Literal["envelope", "place", "npc", "narrators"]
    id: str
    """For labels, which hold no game text. It is empty for a place."""
    name: str
    outside: str
    """What its sealed notes show as their holder."""
    copies: int = 1
    large_print: bool = False
    has_badge: bool = False
    papers: list[PaperProp] = field(default_factory=list)
    cards: list[CardProp] = field(default_factory=list)
    notes: list[NoteProp] = field(default_factory=list)


def _destinations(viewpoint: Viewpoint, round_name: str = "") -> list[_Destination]:
    """Where props go before the game, or else in that round, in the order of printing."""
    members = {}
    for member in (*viewpoint.game.players, *viewpoint.game.npcs):
        own = member.character
        is_large = member.print.get("large_print", viewpoint.options.large_print)
        members[member.id] = _Destination(
            "npc" if own.is_npc else "envelope",
            *(member.id, own.name, own.public_name),
            copies=own.count,
            large_print=is_large,
            has_badge=own.badge and not round_name,
        )
    names = [place["name"] for place in viewpoint.places()]
    places = {name: _Destination("place", "", name, name) for name in names}
    narrators = _Destination("narrators", "narrators", _("Narrators"), _("Narrators"))

    def of(thing: Placement) -> Iterator[_Destination]:
        if thing["round"] != round_name:
            return
        yield from (members[holder["id"]] for holder in thing["holders"])
        yield from [places[thing["place"]]] if thing["place"] else []
        yield from [narrators] if thing["for_narrators"] else []

    for paper in (each for each in viewpoint.all_papers() if each["kind"] != "briefing"):
        for where in of(paper):
            if paper["kind"] == "sealed":
                where.notes += _steps(paper, where)
            else:
                where.papers.append(_paper(paper, _label(paper["kind"], paper["id"], where)))
    for item in viewpoint.all_items(round_name):
        for where in of(item):
            label = _label("item", item["id"] or item["number"], where)
            card: CardProp = {**item["card"], "label": label}
            where.papers += (
                [_item_paper(card, label)] * card["count"] if card["is_on_paper"] else []
            )
            where.cards += [card] if card["has_card"] else []
    every = [*places.values(), *members.values(), narrators]
    return sorted(every, key=lambda each: each.kind != "envelope")


def _outside_packets(viewpoint: Viewpoint) -> list[_Destination]:
    return [each for each in _destinations(viewpoint) if each.kind != "envelope"]


def _copied(props: Iterable[tuple[_Destination, list[T]]]) -> list[T]:
    return [prop for where, own in props for _ in range(where.copies) for prop in own]


def _label(kind: str, own_id: str, where: _Destination) -> str:
    return f"the {kind} {own_id}" + (f" for {where.id}" if where.id else "")


def _paper(paper: PaperView, label: str = "") -> PaperProp:
    return {
        "kind": paper["kind"],
        "title": paper["title"],
        "text": paper["text"],
        "style": paper["style"],
        "picture": paper["picture"],
        "number": "",
        "label": label,
    }


def _item_paper(item: ItemCard, label: str = "") -> PaperProp:
    return {
        "kind": "letter",
        "title": item["name"],
        "text": item["text"],
        "style": item["style"],
        "picture": item["picture"],
        "number": item["number"],
        "label": label,
    }


def _steps(paper: NarratorsPaper, where: _Destination) -> Iterator[NoteProp]:
    count = len(paper["steps"])
    for number, step in enumerate(paper["steps"], start=1):
        yield {
            "holder": where.outside,
            "large_print": where.large_print,
            "open_when": step["open_when"],
            "step": number,
            "steps": count,
            "title": paper["title"] if number == 1 else "",
            "picture": paper["picture"] if number == 1 else "",
            "text": step["text"],
            "label": _label("note", paper["id"], where) + (f", step {number}" if count > 1 else ""),
        }


def _things_at(where: _Destination) -> Iterator[Thing]:
    """A line of the checklist for each different thing that goes there."""

    def line(label: str, kind: str, name: str, count: int = 1, number: str = "") -> Thing:
        count *= where.copies
        return {"kind": kind, "name": name, "count": count, "label": label, "number": number}

    if where.has_badge:
        yield line(badge_label(where.id), "badge", where.outside)
    for label, paper in {each["label"]: each for each in where.papers}.items():
        own = line(label, paper["kind"], paper["title"], where.papers.count(paper), paper["number"])
        yield {**own, "opening": paper["text"][:200]}
    for card in where.cards:
        yield line(card["label"], "card", card["name"], card["count"], card["number"])
    for note in where.notes:
        own = line(note["label"], "sealed", note["open_when"])
        yield {**own, "step": note["step"], "steps": note["steps"]}


def _hand_outs(viewpoint: Viewpoint, name: str) -> Iterator[tuple[_Destination, RoundNote]]:
    """The narrators' comes first, so that it marks where a round starts in the pile."""
    members = {each.id: each for each in viewpoint.game.members}
    number, places = viewpoint.game.story.rounds.index(name) + 1, 0
    order = ("narrators", "place", "envelope", "npc")
    for where in sorted(_destinations(viewpoint, name), key=lambda each: order.index(each.kind)):
        is_place = where.kind == "place"
        texts = [] if is_place else viewpoint.held_back(name, members.get(where.id))
        enclosed = list(_things_at(where))
        if texts or enclosed:
            places += is_place
            note: RoundNote = {
                "holder": where.outside,
                "kind": where.kind,
                "round": name,
                "large_print": where.large_print,
                "texts": texts,
                "enclosed": enclosed,
                "label": f"the note of round {number} for {where.id or f'place {places}'}",
            }
            yield where, note
