"""Lays out the book's maps of relationships for a screen, where each name is a link."""

from math import cos, hypot, pi, sin
from typing import NamedTuple

from hellfire_print.documents.views.maps import Relationships, plan_maps
from hellfire_print.game.game import Game

_RADIUS, _TO_NAME, _SHORT_OF_DOT = 150, 22, 9


class Seat(NamedTuple):
    """A person on the ring, whose centre is at 0, 0."""

    id: str
    name: str
    is_player: bool
    dot: tuple[float, float]
    label: tuple[float, float]
    anchor: str


class Tie(NamedTuple):
    """A relationship, as SVG path data."""

    path: str
    is_mutual: bool


class RingMap(NamedTuple):
    """One map. Each group has an arc behind its members, as SVG path data."""

    seats: list[Seat]
    ties: list[Tie]
    arcs: dict[str, str]


def ring_maps(game: Game, relationships: Relationships) -> list[RingMap]:
    """Maps of the people who have any tie."""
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
            Tie(_chord(angles[one], angles[other]), mutual)
            for one, other in relationships.pairs
            if one in angles and other in angles
            if not ((mutual := relationships.is_mutual(one, other)) and other < one)
        ]
        arcs = {
            group: _arc(angles[people[0]], angles[people[-1]])
            for group, people in clusters
            if group
        }
        maps.append(RingMap(seats, ties, arcs))
    return maps


def _at(angle: float, radius: float) -> tuple[float, float]:
    """Clockwise from the top."""
    return round(radius * sin(angle), 1), round(-radius * cos(angle), 1)


def _seat(key: str, angle: float, relationships: Relationships) -> Seat:
    person, (x, y) = relationships.people[key], _at(angle, _RADIUS + _TO_NAME)
    anchor = "middle" if abs(x) < 1 else "start" if x > 0 else "end"
    label = x, y * (1.04 if anchor == "middle" else 1)
    return Seat(key, person["name"], person["role"] == "player", _at(angle, _RADIUS), label, anchor)


def _chord(start: float, end: float) -> str:
    """It bends towards the centre, most of all between people who sit far apart."""
    (x1, y1), (x2, y2) = (_at(each, _RADIUS - _SHORT_OF_DOT) for each in (start, end))
    kept = (1 - hypot(x2 - x1, y2 - y1) / (2 * _RADIUS)) / 2
    return f"M{x1} {y1}Q{(x1 + x2) * kept:.1f} {(y1 + y2) * kept:.1f} {x2} {y2}"


def _arc(start: float, end: float) -> str:
    (x1, y1), (x2, y2) = _at(start, _RADIUS), _at(end, _RADIUS)
    return f"M{x1} {y1}A{_RADIUS} {_RADIUS} 0 {int(end - start > pi)} 1 {x2} {y2}"
