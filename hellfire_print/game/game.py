"""A game, read and checked, ready to be shown or printed."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from hellfire_print.game.files.finding import files_below
from hellfire_print.game.story import (
    EVERYONE,
    GameItem,
    Group,
    HeldSection,
    Party,
    Story,
    secrets_in,
    version_for,
)
from hellfire_print.game.template_copies import is_unchanged
from hellfire_print.input.model import Model
from hellfire_print.input.prose.personal import ANYONE, Reader, Secret, knowledge
from hellfire_print.input.spelling import fold
from hellfire_print.problems import Position
from hellfire_print.settings.look import Look
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems.character import Character
from hellfire_print.systems.lazy_data import Later
from hellfire_print.systems.rules import SystemRules
from hellfire_print.systems.system import AnySystem, View


@dataclass(frozen=True)
class Relationship:
    """The other party as the cast names them, or as typed if they are not in the cast."""

    name: str
    """The alias, if they have one."""
    pronouns: str
    text: str
    id: str = ""
    """Empty for someone outside the cast."""
    real_name: str = ""


@dataclass(frozen=True)
class Member:
    """One character of a game, with all that the game gives them."""

    id: str
    path: Path
    character: Character
    """With the casting applied, and the items that are for them added to `equipment`."""
    portrait: Path | None
    relationships: tuple[Relationship, ...]
    groups: tuple[Group, ...] = ()
    items: tuple[GameItem, ...] = ()
    """One for each entry of the character's `equipment`, in its order."""
    held_back: tuple[HeldSection, ...] = ()
    """What was taken out of the character, to be handed out in rounds."""
    parties: frozenset[Party] = frozenset()
    """Each thing that `for` can name to reach them."""
    print: Mapping[str, Any] = field(default_factory=dict)
    """The fields of PrintOptions that `cast` sets for their player."""
    recast: Mapping[str, object] = field(default_factory=dict)
    """Their entry of `cast` less `print`, with keys such as `name` and `role`."""

    def worded_for(self, reader: Reader) -> "Member":
        """The member with their texts as that reader gets them."""
        own = version_for(self, reader)
        if own is self:
            return self
        # These head the pages that may lie face up, so only narrators get other words for them.
        facts = () if reader.is_narrator else ("name", "alias", "persona", "blurb")
        public = {key: version_for(getattr(self.character, key), ANYONE) for key in facts}
        pairs = zip(self.relationships, own.relationships, strict=True)
        return replace(
            own,
            character=own.character.model_copy(update=public),
            relationships=tuple(new for old, new in pairs if new.text or not old.text),
        )


@dataclass(frozen=True)
class Game:
    """The characters of one system in one folder, with their rules, look and story."""

    title: str
    folder: Path | None
    """Holds game.yaml or the characters. None for a system printed without any files."""
    system: AnySystem
    rules: Model
    look: Look
    options: PrintOptions
    """The defaults, with `print:` applied."""
    topics_position: Position
    """Where `options.topic` was typed. Only the templates can tell whether those exist."""
    output: Path
    """Where sheets/ and packets/ go, from the output folder."""
    shared_output: Path
    """Where the other files go. It differs from `output` for a second system in one folder."""
    members: tuple[Member, ...] = ()
    """The players' characters and the NPCs that were asked for, in order of id."""
    absent: tuple[Member, ...] = ()
    """Those asked for who can be referred to, but get no pages."""
    story: Story = field(default_factory=Story)
    files: frozenset[Path] = frozenset()
    """Every file that the game was read from."""
    is_whole_cast: bool = True
    read_others: Callable[[], tuple[Member, ...]] = field(default=tuple, repr=False, compare=False)
    """Reads the members who were not asked for. That is slow, and one sheet needs none of them."""
    ids: frozenset[str] = frozenset()
    """Of every character file in the game, asked for or not, of any system."""
    file_stems: Mapping[str, str] = field(default_factory=dict)
    """By id, what a character's files are called where the id would give their true name away."""
    cast_file: Path | None = None
    """What `--cast` named, if it was for this game."""
    is_for_casting: bool = False
    """Whether only what casting needs was read, so that no other document can be made."""
    follows_readers: bool = False
    """Whether any of its texts depends on who reads it."""
    original: "Game | None" = field(default=None, repr=False, compare=False)
    """In a game that has been worded for one reader, the game that it was made from."""

    @property
    def members_and_absent(self) -> tuple[Member, ...]:
        """The members, and then those who are absent."""
        return (*self.members, *self.absent)

    @property
    def players(self) -> tuple[Member, ...]:
        """The members who get a packet."""
        return tuple(each for each in self.members if not each.character.is_npc)

    @property
    def npcs(self) -> tuple[Member, ...]:
        """The members whom a narrator plays."""
        return tuple(each for each in self.members if each.character.is_npc)

    @cached_property
    def company(self) -> tuple[Member, ...]:
        """Everyone who wears a badge, asked for or not, as anyone may read of them."""
        if self.original:
            return self.original.company
        seen = (
            each.worded_for(ANYONE)
            for each in (*self.members, *self.read_others())
            if not each.character.is_npc or each.character.badge
        )
        # An order by id or by role would hint at a true name, or at who is an NPC.
        return tuple(sorted(seen, key=lambda each: fold(each.character.public_name)))

    @cached_property
    def template_files(self) -> list[Path]:
        """Every file in the game's templates folder, since a template may include any."""
        return sorted(files_below(self.folder / "templates", self.folder)) if self.folder else []

    @cached_property
    def own_templates(self) -> list[Path]:
        """Those of them that the organiser wrote or changed."""
        folder, system = (self.folder or Path()) / "templates", self.system.name
        return [each for each in self.template_files if not is_unchanged(each, folder, system)]

    def members_of(self, parties: Iterable[Party]) -> list[Member]:
        """The members who belong to any of those parties."""
        wanted = frozenset(parties)
        return [each for each in self.members if not wanted.isdisjoint(each.parties)]

    def name_of(self, party: Party) -> str:
        """What a narrator's page calls a character, a group or a word of `for`."""
        return self._names.get(party) or party.id

    def rules_for(self, parties: frozenset[Party]) -> Model:
        """The rules without the places that someone of those parties may not know of."""
        known = parties | {EVERYONE}
        places = self.story.places
        hidden = frozenset(e.place for e in places if e.recipients and not e.reaches(known))
        if hidden not in self._rules_without:
            self._rules_without[hidden] = self.system.hide_places(self.rules, hidden)
        return self._rules_without[hidden]

    def listed_rules(self, reader: Reader) -> Model:
        """The rules as that reader's pages list them, less the places and rows that are secret.

        They may lack a weapon or a Gift that the reader has, so no number is worked out from them.
        """
        if self.original:
            return self.original.listed_rules(reader)
        parties = frozenset(each for each in reader.parties if isinstance(each, Party)) | {EVERYONE}
        rules = self.rules if reader.is_narrator else self.rules_for(parties)
        entries = () if reader.is_narrator else self.story.house_entries
        hidden = frozenset((each.table, each.name) for each in entries if not each.reaches(parties))
        key = id(rules), hidden, knowledge(reader, self._secrets_in_rules)
        if key not in self._listed_rules:
            if hidden and isinstance(rules, SystemRules):
                rules = rules.without_rows(hidden)
            self._listed_rules[key] = version_for(rules, reader) if self.follows_readers else rules
        return self._listed_rules[key]

    def worded_for(self, reader: Reader) -> "Game":
        """The game with its texts as that reader gets them. It still holds everyone's papers."""
        if self.original:
            return self.original.worded_for(reader)
        if not self.follows_readers:
            return self
        if reader not in self._worded:
            with self.look.words.in_use():
                self._worded[reader] = self._newly_worded(reader)
        return self._worded[reader]

    def _newly_worded(self, reader: Reader) -> "Game":
        def members(every: tuple[Member, ...]) -> tuple[Member, ...]:
            return tuple(each.worded_for(reader) for each in every)

        if reader.parties:
            # A player sees only the public side of the others, which all players share.
            public = self.worded_for(ANYONE)
            pairs = zip(self.members, public.members, strict=True)
            present = tuple(
                own.worded_for(reader) if own.parties == reader.parties else seen
                for own, seen in pairs
            )
            absent = public.absent
        else:
            present, absent = members(self.members), members(self.absent)
        return replace(
            self,
            rules=version_for(self.rules, reader) if self._secrets_in_rules else self.rules,
            members=present,
            absent=absent,
            story=self.story.worded_for(reader),
            original=self,
        )

    def character_view(self, member: Member, rules: Model) -> Later[View]:
        """The system's view of a member, worked out when first read, and then only once."""
        key = id(member.character), id(rules)
        if key not in self._views:
            self._views[key] = Later(self.system.character_data, member.character, rules)
        return self._views[key]

    @cached_property
    def _views(self) -> dict[tuple[int, int], Later[View]]:
        """Each view keeps what it was made from, so that nothing else can take those ids."""
        return {}

    @cached_property
    def _rules_without(self) -> dict[frozenset[str], Model]:
        """Readers who know the same places share one copy, and all that is made from it."""
        return {frozenset(): self.rules}

    @cached_property
    def _listed_rules(self) -> dict[object, Model]:
        return {}

    @cached_property
    def _worded(self) -> dict[Reader, "Game"]:
        return {}

    @cached_property
    def _secrets_in_rules(self) -> tuple[Secret, ...]:
        return tuple(secrets_in(self.rules)) if self.follows_readers else ()

    @cached_property
    def _names(self) -> dict[Party, str]:
        people = self.members_and_absent
        names = {Party("character", each.id): each.character.name for each in people}
        return names | {group.party: group.name for group in self.story.groups}


def parties_of(members: Iterable[Member]) -> frozenset[Party]:
    """Each thing that `for` can name to reach any of them."""
    return frozenset(party for each in members for party in each.parties)
