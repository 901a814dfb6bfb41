"""The maps of relationships: who is on each, where they sit, and what they show the author.

People are known by their ids. Every choice falls back on the order given, so the same cast
always gets the same maps.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import NamedTuple, TypeAlias, TypedDict, TypeVar

from hellfire_print.documents.views.characters import Person
from hellfire_print.documents.views.story import GroupView

MOST_ON_A_MAP = 16

T = TypeVar("T")
Neighbours: TypeAlias = Mapping[str, Sequence[str]]
"""For each person, everyone they have a relationship with, whichever way it runs."""


class Cluster(NamedTuple):
    """People who sit side by side: the members of a group, or with no `group`, one person."""

    group: str
    people: tuple[str, ...]


def plan_maps(
    people: Sequence[str],
    groups: Mapping[str, Sequence[str]],
    relationships: Iterable[tuple[str, str]],
) -> list[list[Cluster]]:
    """Each map's clusters, in order round its ring. Everyone is on exactly one map."""
    neighbours: dict[str, list[str]] = {person: [] for person in people}
    for one, other in dict.fromkeys(tuple(sorted(pair)) for pair in relationships):
        neighbours[one].append(other)
        neighbours[other].append(one)
    clusters = [
        Cluster(whole.group, tuple(_people_of(part)))
        for whole in _clusters(people, groups)
        for part in _packed([Cluster("", (person,)) for person in whole.people], neighbours)
    ]
    return [_seated(each, neighbours) for each in _packed(clusters, neighbours)]


def _people_of(clusters: Iterable[Cluster]) -> list[str]:
    return [person for cluster in clusters for person in cluster.people]


def _clusters(people: Sequence[str], groups: Mapping[str, Sequence[str]]) -> list[Cluster]:
    """Someone in several groups sits with the first that neither is everyone nor fills a map."""
    too_many = min(MOST_ON_A_MAP + 1, len(people))
    unseated = dict.fromkeys(people)
    clusters = []
    for group in sorted(groups, key=lambda group: len(groups[group]) >= too_many):
        if members := tuple(person for person in groups[group] if person in unseated):
            clusters.append(Cluster(group, members))
            for person in members:
                del unseated[person]
    return clusters + [Cluster("", (person,)) for person in unseated]


def _packed(clusters: Sequence[Cluster], neighbours: Neighbours) -> list[list[Cluster]]:
    """Maps of about equal size, each grown by adding the cluster most closely tied to it."""
    index_of = {person: index for index, each in enumerate(clusters) for person in each.people}
    left = {index: len(each.people) for index, each in enumerate(clusters)}
    maps = []
    while left:
        remaining = sum(left.values())
        even_share = remaining / ceil(remaining / MOST_ON_A_MAP)
        chosen: list[Cluster] = []
        ties: Counter[int] = Counter()
        size = 0
        while size < even_share:
            fitting = [index for index in left if size + left[index] <= MOST_ON_A_MAP]
            if not fitting:
                break
            best = max(fitting, key=lambda index: ties.get(index, 0) / left[index])
            size += left.pop(best)
            chosen.append(clusters[best])
            others = (other for person in clusters[best].people for other in neighbours[person])
            ties.update(index_of[other] for other in others if other in index_of)
        maps.append(chosen)
    return maps


def _seated(clusters: list[Cluster], neighbours: Neighbours) -> list[Cluster]:
    """An order in which related people sit close together, so that few lines cross."""
    present = set(_people_of(clusters))
    pairs = [
        (one, other)
        for one in _people_of(clusters)
        for other in neighbours[one]
        if one < other and other in present
    ]

    def total_distance(order: list[Cluster]) -> int:
        seats = {person: seat for seat, person in enumerate(_people_of(order))}
        apart = [abs(seats[one] - seats[other]) for one, other in pairs]
        return sum([min(each, len(seats) - each) for each in apart])

    order, before = clusters, None
    while order != before:
        before = order
        for cluster in before:
            order = min(order, *_with_moved(cluster, order), key=total_distance)
        for index, (_, people) in enumerate(order):
            for person in people:
                order = min(order, *_with_reseated(person, index, order), key=total_distance)
    return order


def _with_moved(moved: T, order: Sequence[T]) -> list[list[T]]:
    """The order with `moved` at each place in turn."""
    rest = [each for each in order if each != moved]
    return [[*rest[:place], moved, *rest[place:]] for place in range(len(order))]


def _with_reseated(person: str, index: int, order: list[Cluster]) -> list[list[Cluster]]:
    group, people = order[index]
    return [
        [*order[:index], Cluster(group, tuple(seats)), *order[index + 1 :]]
        for seats in _with_moved(person, people)
    ]


class Relationships:
    """Who knows whom in a cast. Someone knows those whom their own relationships name."""

    def __init__(self, cast: Sequence[Person]) -> None:
        self.people = {person["id"]: person for person in cast}
        self.knows: dict[str, list[str]] = {}
        self.known_by: dict[str, list[str]] = {key: [] for key in self.people}
        for key, person in self.people.items():
            named = dict.fromkeys(each["id"] for each in person["relationships"])
            self.knows[key] = [other for other in named if other in self.people and other != key]
            for other in self.knows[key]:
                self.known_by[other].append(key)
        self.pairs = [(key, other) for key, others in self.knows.items() for other in others]
        self._pairs = set(self.pairs)

    def is_mutual(self, one: str, other: str) -> bool:
        """Whether each of the two knows the other."""
        return (one, other) in self._pairs and (other, one) in self._pairs


class Elsewhere(TypedDict):
    """Someone on another map, and that map's number."""

    name: str
    map: int


class Node(TypedDict):
    """A person on a map, and their ties to people on other maps."""

    person: Person
    other_groups: list[str]
    mutual: list[Elsewhere]
    knows: list[Elsewhere]
    known_by: list[Elsewhere]


class ClusterView(TypedDict):
    """People who sit side by side, under their group's name if they have one."""

    title: str
    nodes: list[Node]


class Link(TypedDict):
    """A relationship between two people on one map, by their ids."""

    source: str
    target: str
    mutual: bool


class MapView(TypedDict):
    """One map."""

    number: int
    ids: list[str]
    clusters: list[ClusterView]
    links: list[Link]


def maps(relationships: Relationships, groups: Sequence[GroupView]) -> list[MapView]:
    """Each map, with its people in order round the ring. Whoever has no tie at all is on none."""
    members = {
        group["id"]: [each["id"] for each in group["members"] if each["id"] in relationships.people]
        for group in groups
    }
    group_names = {group["id"]: group["name"] for group in groups}
    groups_of = defaultdict(list)
    for group, keys in members.items():
        for key in keys:
            groups_of[key].append(group)
    people = [
        key
        for key in relationships.people
        if relationships.knows[key] or relationships.known_by[key] or groups_of[key]
    ]
    plans = plan_maps(people, members, relationships.pairs)
    map_of = {
        key: number for number, plan in enumerate(plans, 1) for each in plan for key in each.people
    }

    def node(key: str, group: str) -> Node:
        def elsewhere(others: list[str], *, mutual: bool) -> list[Elsewhere]:
            return [
                {"name": relationships.people[other]["name"], "map": map_of[other]}
                for other in others
                if map_of[other] != map_of[key] and relationships.is_mutual(key, other) is mutual
            ]

        return {
            "person": relationships.people[key],
            "other_groups": [group_names[each] for each in groups_of[key] if each != group],
            "mutual": elsewhere(relationships.knows[key], mutual=True),
            "knows": elsewhere(relationships.knows[key], mutual=False),
            "known_by": elsewhere(relationships.known_by[key], mutual=False),
        }

    def drawn(number: int, plan: list[Cluster]) -> MapView:
        return {
            "number": number,
            "ids": [key for cluster in plan for key in cluster.people],
            "clusters": [
                {"title": group_names.get(group, ""), "nodes": [node(key, group) for key in keys]}
                for group, keys in plan
            ],
            "links": [
                {"source": key, "target": other, "mutual": mutual}
                for cluster in plan
                for key in cluster.people
                for other in relationships.knows[key]
                if map_of[other] == number
                and not ((mutual := relationships.is_mutual(key, other)) and other < key)
            ],
        }

    return [drawn(number, plan) for number, plan in enumerate(plans, 1)]


class OneWay(TypedDict):
    """Someone, and those whom they know but who do not know them."""

    name: str
    others: list[str]


class LooseEnds(TypedDict):
    """Who has no goal, whom nobody knows, and the relationships that run one way."""

    without_goals: list[Person]
    unknown: list[Person]
    one_way: list[OneWay]


def loose_ends(relationships: Relationships) -> LooseEnds:
    """What an author may want to look at again. Nobody is expected to know an absent character."""
    people = relationships.people
    present = [key for key, person in people.items() if person["role"] != "absent"]
    one_way = {
        key: [
            people[other]["name"]
            for other in relationships.knows[key]
            if people[other]["role"] != "absent" and not relationships.is_mutual(key, other)
        ]
        for key in present
    }
    return {
        "without_goals": [
            people[key] for key in present if not (people[key]["goals"] or people[key]["aims"])
        ],
        "unknown": [
            people[key]
            for key in present
            if all(people[other]["role"] == "absent" for other in relationships.known_by[key])
        ],
        "one_way": [
            {"name": people[key]["name"], "others": others}
            for key, others in one_way.items()
            if others
        ],
    }
