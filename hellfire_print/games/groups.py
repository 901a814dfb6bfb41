"""A game's groups, from `groups` in game.yaml and from each character's own list."""

from collections import defaultdict

from hellfire_print.games.directory import groups_typed_in
from hellfire_print.games.setup import Setup
from hellfire_print.games.sources import CharacterSource
from hellfire_print.games.texts import GameTexts
from hellfire_print.reading.spelling import quoted
from hellfire_print.reading.tree import Text
from hellfire_print.reading.validation import validate
from hellfire_print.story.entries import GroupEntry
from hellfire_print.story.story import Group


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
        for key in groups_typed_in(source):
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
        guess = cast.ids.guess(member)
        advice = f"did you mean {guess}?" if guess else "an id is a file's name, less .yaml"
        message = f"members: no character has the id {quoted(member)}; {advice}"
        self._problems.error(member.position, message)
