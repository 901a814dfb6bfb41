"""The maps of relationships, and what they show the author."""

from collections import defaultdict
from collections.abc import Sequence

from hellfire_print.documents.book.map_plan import Cluster, plan_maps
from hellfire_print.systems.system import Data


class Relationships:
    """Who knows whom in a cast. Someone knows those whom their own relationships name."""

    def __init__(self, cast: Sequence[Data]) -> None:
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


def maps(relationships: Relationships, groups: Sequence[Data]) -> list[Data]:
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

    def node(key: str, group: str) -> Data:
        def elsewhere(others: list[str], *, mutual: bool) -> list[Data]:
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

    def drawn(number: int, plan: list[Cluster]) -> Data:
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


def loose_ends(relationships: Relationships) -> Data:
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
