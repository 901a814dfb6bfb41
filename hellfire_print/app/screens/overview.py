"""The game at a glance."""

from collections.abc import Callable, Iterable
from math import cos, hypot, pi, sin
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request

from hellfire_print.app.kinds import matches, titles_by_kind
from hellfire_print.app.open_game import open_game
from hellfire_print.documents.views.characters import person_view
from hellfire_print.documents.views.maps import Relationships, loose_ends, plan_maps
from hellfire_print.game.game import Game, Member
from hellfire_print.game.story import Addressed, Party
from hellfire_print.wording import counted

blueprint = Blueprint("overview", __name__)

_MOST_NAMES = 4
_RADIUS, _TO_NAME, _SHORT_OF_DOT = 150, 22, 9


class _Seat(NamedTuple):
    """A person on the ring, whose centre is at 0, 0."""

    id: str
    name: str
    is_player: bool
    dot: tuple[float, float]
    label: tuple[float, float]
    anchor: str


class _Tie(NamedTuple):
    """A relationship, as SVG path data."""

    path: str
    is_mutual: bool


class _RingMap(NamedTuple):
    """One map. Each group has an arc behind its members, as SVG path data."""

    seats: list[_Seat]
    ties: list[_Tie]
    arcs: dict[str, str]


@blueprint.get("/")
def index() -> str:
    """Everything in the game, and what is unfinished or wrong."""
    state, good = open_game().now(), open_game().last_good()
    with state.files.in_use():
        query = request.args.get("q", "").strip()
        found = matches(state.contents, query) if query else None
        about = (
            _about(good.game)
            if good
            else {"game": None, "remarks": {}, "roles": {}, "unfinished": ()}
        )
        return render_template("overview.html", titles=titles_by_kind(state), found=found, **about)


def _about(game: Game) -> dict[str, Any]:
    """What can only be told of a game that has no error."""
    relationships = Relationships([person_view(each) for each in game.members_and_absent])
    return {
        "game": game,
        "remarks": _remarks(game),
        "roles": {id: person["role"] for id, person in relationships.people.items()},
        "maps": _ring_maps(game, relationships),
        "unfinished": _unfinished(game, relationships),
    }


def _unfinished(game: Game, ties: Relationships) -> list[tuple[str, list[tuple[str, str]], str]]:
    """Each heading, the ids and names of the players under it, and the key that it leads to."""
    ends = loose_ends(ties)
    in_plots = {party for plot in game.story.plots for it in plot.parts for party in it.recipients}
    aimless, unknown = ({it["id"] for it in ends[key]} for key in ("without_goals", "unknown"))
    tests: tuple[tuple[str, Callable[[Member], object], str], ...] = (
        ("No history", lambda it: not it.character.history, "history"),
        ("No goal", lambda it: it.id in aimless, "goals"),
        ("Knows nobody", lambda it: not ties.knows[it.id], "relationships"),
        ("Known by nobody", lambda it: it.id in unknown, "relationships"),
        ("In no plot", lambda it: in_plots and not it.parties & in_plots, "name"),
    )
    return [
        (heading, [(it.id, it.character.name) for it in game.players if holds(it)], key)
        for heading, holds, key in tests
    ]


def _remarks(game: Game) -> dict[tuple[str, str], str]:
    """A few words on each thing, by its kind and id."""

    def names(parties: Iterable[Party]) -> str:
        every = list(dict.fromkeys(map(game.name_of, parties)))
        return counted(len(every), "character") if every[_MOST_NAMES:] else ", ".join(every)

    def where(thing: Addressed) -> str:
        if thing.recipients:
            return f"for {names(thing.recipients)}"
        return f"at {thing.place}" if thing.place else "not handed out"

    story, remarks = game.story, {}
    for each in game.members_and_absent:
        remarks["character", each.id] = each.character.persona or each.character.concept
    for group in story.groups:
        members = game.members_of([group.party])
        remarks["group", group.id] = names(Party("character", each.id) for each in members)
    for plot in story.plots:
        remarks["plot", plot.id] = names(it for part in plot.parts for it in part.recipients)
    remarks |= {("paper", each.id): f"{each.kind}, {where(each)}" for each in story.papers}
    return remarks | {("item", each.id): where(each) for each in story.items}


def _ring_maps(game: Game, relationships: Relationships) -> list[_RingMap]:
    """The book's maps of the people who have any tie, laid out so that each name is a link."""
    tied = dict.fromkeys(key for pair in relationships.pairs for key in pair)
    groups = {
        group.name or group.id: [it.id for it in game.members_of([group.party]) if it.id in tied]
        for group in game.story.groups
    }
    maps = []
    for clusters in plan_maps(list(tied), groups, relationships.pairs):
        seated = [key for cluster in clusters for key in cluster.people]
        angles = {key: 2 * pi * place / len(seated) for place, key in enumerate(seated)}
        seats = [_seat(key, angle, relationships) for key, angle in angles.items()]
        ties = [
            _Tie(_chord(angles[one], angles[other]), mutual)
            for one, other in relationships.pairs
            if one in angles and other in angles
            if not ((mutual := relationships.is_mutual(one, other)) and other < one)
        ]
        arcs = {
            group: _arc(angles[people[0]], angles[people[-1]])
            for group, people in clusters
            if group
        }
        maps.append(_RingMap(seats, ties, arcs))
    return maps


def _at(angle: float, radius: float) -> tuple[float, float]:
    """Clockwise from the top."""
    return round(radius * sin(angle), 1), round(-radius * cos(angle), 1)


def _seat(key: str, angle: float, relationships: Relationships) -> _Seat:
    person, (x, y) = relationships.people[key], _at(angle, _RADIUS + _TO_NAME)
    anchor = "middle" if abs(x) < 1 else "start" if x > 0 else "end"
    label = x, y * (1.04 if anchor == "middle" else 1)
    return _Seat(
        key, person["name"], person["role"] == "player", _at(angle, _RADIUS), label, anchor
    )


def _chord(start: float, end: float) -> str:
    """It bends towards the centre, most of all between people who sit far apart."""
    (x1, y1), (x2, y2) = (_at(each, _RADIUS - _SHORT_OF_DOT) for each in (start, end))
    kept = (1 - hypot(x2 - x1, y2 - y1) / (2 * _RADIUS)) / 2
    return f"M{x1} {y1}Q{(x1 + x2) * kept:.1f} {(y1 + y2) * kept:.1f} {x2} {y2}"


def _arc(start: float, end: float) -> str:
    (x1, y1), (x2, y2) = _at(start, _RADIUS), _at(end, _RADIUS)
    return f"M{x1} {y1}A{_RADIUS} {_RADIUS} 0 {int(end - start > pi)} 1 {x2} {y2}"
