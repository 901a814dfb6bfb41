"""A game as one audience may see it. All data for templates is taken through here."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal, TypedDict, TypeVar

from hellfire_print.documents.views import story
from hellfire_print.documents.views.characters import (
    narrator_view,
    player_view,
    public_view,
)
from hellfire_print.game.game import Game, Member
from hellfire_print.game.story import EVERYONE, NARRATORS, Addressed, Party
from hellfire_print.input.model import Model
from hellfire_print.input.prose.personal import ANYONE, NARRATOR, Reader
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems.lazy_data import Later, LazyData
from hellfire_print.systems.system import View

A = TypeVar("A", bound=Addressed)


class Audience(IntEnum):
    """Who may read something. Each may also read whatever the ones before it may."""

    EVERYONE = 0
    PLAYER = 1
    """The one player whom the file is for."""
    ORGANISER = 2
    """Whoever prints the packets, and so handles every player's pages."""
    NARRATOR = 3

    def __str__(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class Viewpoint:
    """Who is reading, and which character the document is about, if it is about one.

    Its `game` and `member` are worded for that reader, so each name in them is one they may know.
    """

    game: Game
    audience: Audience
    member: Member | None
    options: PrintOptions

    def __post_init__(self) -> None:
        game, member = self.game.worded_for(self._reader), self.member
        if member and game is not self.game:
            member = next(each for each in game.members_and_absent if each.id == member.id)
        vars(self).update(game=game, member=member)

    def character(self, member: Member) -> View:
        """As much of that character as this audience may know."""
        if self.audience is Audience.NARRATOR:
            return narrator_view(self.game, member)
        if self.audience is Audience.PLAYER and member is self.member:
            return player_view(self.game, member)
        return public_view(self.game, member)

    @property
    def subject(self) -> View:
        """The character that the document is about."""
        assert self.member
        return self.character(self.member)

    @property
    def cast(self) -> tuple[Member, ...]:
        """The characters that this audience knows of."""
        if self._is_narrator:
            return self.game.members
        # Everyone knows of an NPC only if they wear a badge, and each of several alike wears one.
        seen = (each for each in self.game.npcs if each.character.badge)
        return *self.game.players, *(each for each in seen for _ in range(each.character.count))

    @property
    def rules(self) -> Model:
        """The rules to print, less what this audience may not know of. They give no numbers."""
        return self.game.listed_rules(self._reader)

    def papers(self, kind: Literal["briefing", "letter"]) -> list[story.PaperView]:
        """This audience's papers of that kind."""
        own = self._own(self.game.story.papers)
        return [story.paper_view(self.game, paper) for paper in own if paper.kind == kind]

    def items(self) -> list[story.ItemCard]:
        """The cards of this audience's items."""
        held = self.member.items if self.member else self.game.story.items
        return [story.item_view(self.game, item) for item in self._own(held)]

    def held_back(self, round_name: str, member: Member | None) -> list[story.PaperView]:
        """A member's briefings and sections of that round, or else the narrators' briefings.

        Only the narrator may take them, but they are worded for whoever will be handed them.
        """
        if not self._is_narrator:
            return []
        is_player = member and not member.character.is_npc
        own = replace(self, audience=Audience.PLAYER, member=member) if is_player else self
        member = own.member or member
        parties = member.parties if member else frozenset({NARRATORS})
        briefings = [
            story.paper_view(own.game, paper)
            for paper in own.game.story.papers
            if paper.round == round_name and paper.reaches(parties) and not paper.is_prop
        ]
        return briefings + [
            {"kind": "section", "title": each.title, "text": each.text, "style": "", "picture": ""}
            for each in (member.held_back if member else ())
            if each.round == round_name and each.text
        ]

    def all_papers(self) -> list[story.NarratorsPaper]:
        """Every paper and who gets it, which only the narrator may know."""
        papers = self.game.story.papers if self._is_narrator else ()
        return [story.narrators_paper_view(self.game, paper) for paper in papers]

    def all_items(self, round_name: str | None = None) -> list[story.NarratorsItem]:
        """Every item once, by number, and who gets it, which only the narrator may know.

        With a `round_name`, only those of that round, or if it is empty those of the start.
        """
        game = self.game
        carried = (item for member in game.members for item in member.items if not item.id)
        every = sorted([*game.story.items, *carried], key=lambda item: item.number)
        wanted = (item for item in every if round_name in (None, item.round))
        return [story.narrators_item_view(game, item) for item in wanted if self._is_narrator]

    def groups(self) -> list[story.GroupView]:
        """Every group and its members, which only the narrator may know."""
        return [
            {
                "id": group.id,
                "name": group.name or group.id,
                "members": story.holders_view(self.game, [group.party]),
            }
            for group in (self.game.story.groups if self._is_narrator else ())
        ]

    def plots(self) -> list[story.PlotView]:
        """Each plot whole, which only the narrator may know."""
        plots = self.game.story.plots if self._is_narrator else ()
        return [story.plot_view(self.game, plot) for plot in plots]

    def timeline(self) -> list[story.EventView]:
        """The events, which only the narrator may know."""
        return [
            {"at": each.at, "text": each.text, "who": list(each.who), "narrator": each.narrator}
            for each in (self.game.story.timeline if self._is_narrator else ())
        ]

    def places(self) -> list[story.PlaceView]:
        """Each place and who knows of it, which only the narrator may know."""
        return story.places_view(self.game) if self._is_narrator else []

    @property
    def _is_narrator(self) -> bool:
        return self.audience is Audience.NARRATOR

    @property
    def _reader(self) -> Reader:
        if self.member and self.audience is Audience.PLAYER:
            return Reader(self.member.parties)
        return NARRATOR if self._is_narrator else ANYONE

    @property
    def _parties(self) -> frozenset[Party]:
        is_own = self.member and self.audience is Audience.PLAYER
        return self.member.parties if self.member and is_own else frozenset({EVERYONE})

    def _own(self, things: Iterable[A]) -> list[A]:
        return [each for each in things if self._is_narrator or each.starts_with(self._parties)]


class GameFacts(TypedDict):
    """What templates see as `game`."""

    title: str
    system: str
    has_logo: bool


class Common(TypedDict):
    """What every template is given."""

    game: GameFacts
    rules: View


class OneCharacter(TypedDict):
    """What a template about one character is usually given."""

    character: View


class WholeCast(TypedDict):
    """What a template about the whole game is usually given."""

    cast: list[View]


class BlankSheet(TypedDict):
    """What blank.xml is given."""

    blank: View


def common_view(game: Game, rules: Model) -> Common:
    """For every template, under those rules."""
    about = GameFacts(title=game.title, system=game.system.title, has_logo=bool(game.look.logo))
    return {"game": about, "rules": LazyData({}, Later(game.system.rules_data, rules))}


def characters_view(viewpoint: Viewpoint) -> OneCharacter | WholeCast:
    """The usual data: `character` in a document about one, and otherwise `cast`."""
    if viewpoint.member:
        return {"character": viewpoint.character(viewpoint.member)}
    return {"cast": [viewpoint.character(member) for member in viewpoint.cast]}


def blank_view(viewpoint: Viewpoint) -> BlankSheet:
    """For the sheet that is filled in by hand."""
    return {"blank": viewpoint.game.system.blank_view(viewpoint.rules)}


def no_view(viewpoint: Viewpoint) -> View:
    """For a document that needs only the rules, or gets its data once the packets are drawn."""
    return {}
