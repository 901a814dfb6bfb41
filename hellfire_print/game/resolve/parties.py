"""Reads who is in each group, and who may know of each place and house rule."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from hellfire_print.game.files.characters import CharacterSource
from hellfire_print.game.files.setup import Setup
from hellfire_print.game.resolve.texts import GameTexts
from hellfire_print.game.settings import GroupEntry, PlaceEntry
from hellfire_print.game.story import (
    Addressed,
    Group,
    HouseEntry,
    Party,
)
from hellfire_print.input.model import Model, validate
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.tree import Fields, Text, fields_at, text_at
from hellfire_print.systems.rules import SystemRules

_FOR_NOBODY = (
    "`for` is empty, so everyone would be told of this place; "
    "name those who know of it, write `for: narrators`, or remove `for`"
)


class Groups:
    """Reads the groups, and tells which of them a character is in."""

    def __init__(self, setup: Setup, texts: GameTexts) -> None:
        self._directory, self._problems = texts.directory, texts.problems
        self.by_id: dict[str, Group] = {}
        """Those of game.yaml, and then each new one that `of` has met."""
        self._listed_in: dict[str, list[str]] = defaultdict(list)
        for key, typed in setup.entries("groups"):
            reader = texts.reader(setup.format_at(key.position), setup.folder)
            entry = validate(GroupEntry, typed, self._problems, texts=reader) or GroupEntry()
            self._add(key, entry.name)
            for member in entry.members:
                self._enrol(member, key)

    def of(self, source: CharacterSource) -> tuple[Group, ...]:
        """The groups that list the character, and those that the character lists."""
        ids = list(self._listed_in.get(source.id, ()))
        for key in source.groups:
            try:
                self._directory.refuse_ambiguous(key, characters=False)
            except ValueError as error:
                source.problems.error(key.position, f"groups: {error}")
            ids.append(self._directory.group_id(key) or key)
            if ids[-1] not in self.by_id:
                self._add(key, str(ids[-1]), str(ids[-1]))
        return tuple(self.by_id[each] for each in dict.fromkeys(ids))

    def _add(self, key: Text, name: str, group_id: str = "") -> None:
        group = Group(group_id or str(key), name, key.position, is_new=bool(group_id))
        self.by_id[group.id] = group
        if self._directory.word(key):
            message = f"{quoted(key)} has a meaning of its own under `for`; rename this group"
            self._problems.error(key.position, message)
        elif person := self._directory.cast.with_id(key):
            message = f"{quoted(key)} is also the id of {person.path}; rename this group"
            self._problems.error(key.position, message)

    def _enrol(self, member: Text, group_id: str) -> None:
        cast = self._directory.cast
        try:
            self._directory.refuse_ambiguous(member, groups=False)
        except ValueError as error:
            self._problems.error(member.position, f"members: {error}")
        if person := cast.with_id(member) or cast.with_name(member):
            self._listed_in[person.id].append(str(group_id))
            return
        self._problems.error(member.position, f"members: {cast.no_such_id(member)}")


def read_places(setup: Setup, texts: GameTexts) -> tuple[Addressed, ...]:
    """One for each place, even if `rules` and the top level both list it."""
    places, problems = dict[str, Addressed](), texts.problems
    reader = texts.reader(setup.format, setup.folder)
    for key, typed in setup.locations():
        parts = dict(typed) if isinstance(typed, Fields) else {}
        if setup.rates_places:
            # The system reads the ratings, and only `for` is read here.
            parts = {name: value for name, value in parts.items() if fold(name) == "for"}
        elif typed and not parts:
            advice = "leave it empty, or write `{for: ...}` with those who know of it"
            problems.error(typed.position, f"a place has no rating here; {advice}")
        fields = fields_at({**parts, "name": key}, key.position)
        if entry := validate(PlaceEntry, fields, problems, texts=reader):
            if not entry.recipients and any(fold(name) == "for" for name in parts):
                problems.error(key.position, _FOR_NOBODY)
            new = Addressed(place=entry.name, position=key.position)
            known = places.get(fold(entry.name), new)
            recipients = parties_named(entry.recipients, "for", texts) or known.recipients
            places[fold(entry.name)] = replace(known, recipients=recipients)
    return tuple(places.values())


def house_entries(rules: Model, texts: GameTexts) -> Iterator[HouseEntry]:
    """The rows of the rules' tables that are not for everyone, each with those it is for."""
    for table, name, row in rules.house_rows() if isinstance(rules, SystemRules) else ():
        at = row.position("for")
        parties = parties_named([text_at(key, at) for key in row.known_to], "for", texts)
        yield HouseEntry(table=table, name=name, recipients=parties, position=at)


def parties_named(keys: Iterable[Text], label: str, texts: GameTexts) -> tuple[Party, ...]:
    """Whom the entries under a key such as `for` name. Each that names nobody is reported."""
    parties = []
    for key in keys:
        try:
            parties.append(texts.directory.party(key))
        except ValueError as error:
            texts.problems.error(key.position, f"{label}: {error}")
    return tuple(dict.fromkeys(parties))
