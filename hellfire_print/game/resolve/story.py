"""Reads a game's papers, items, plots and timeline, and looks up whom each is for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from hellfire_print.game.entries import EventEntry, PaperEntry, PartEntry, Placement, PlotEntry
from hellfire_print.game.files.finding import (
    picture_in_game,
)
from hellfire_print.game.files.setup import Setup
from hellfire_print.game.game import Game, Member, parties_of
from hellfire_print.game.resolve.parties import parties_named
from hellfire_print.game.resolve.rounds import (
    check_briefing,
    round_named,
    split_by_round,
)
from hellfire_print.game.resolve.texts import FileTexts, GameTexts
from hellfire_print.game.settings import ids_in
from hellfire_print.game.story import (
    NARRATORS,
    Addressed,
    Event,
    GameItem,
    Paper,
    PaperKind,
    Party,
    Plot,
    PlotPart,
    SealedStep,
    Story,
    item_number,
)
from hellfire_print.game.times import in_order, in_order_of_when
from hellfire_print.input.model import Model, Reading, validate
from hellfire_print.input.narrators.notes import label_of_whole, with_notes_set_apart
from hellfire_print.input.notation import MOST_ENTRIES, one_key_each, too_long
from hellfire_print.input.prose.personal import ANYONE, worded
from hellfire_print.input.spelling import fold, mistyped_word, quoted
from hellfire_print.input.tree import (
    Fields,
    Items,
    Node,
    Text,
    fields_at,
    lookup,
)
from hellfire_print.systems.character import Role

M = TypeVar("M", bound=Model)
N = TypeVar("N", bound=Node)


@dataclass(frozen=True, kw_only=True)
class _PlacedItem(Addressed):
    """An entry of `items`, before it is known which system's ratings it has."""

    id: str
    ratings: Fields
    narrator_notes: str


class StoryReader:
    """Validates each entry apart, so that one slip hides no other."""

    def __init__(self, setup: Setup, texts: GameTexts, places: Iterable[Addressed]) -> None:
        self._setup, self._texts = setup, texts
        self._problems, self._directory = texts.problems, texts.directory
        self._rounds = setup.settings.rounds
        self._spellings = {fold(each.place): each.place for each in places}
        self._papers = tuple(filter(None, (self._paper(*e) for e in setup.entries("papers"))))
        for paper in self._papers:
            check_briefing(paper, self._rounds, self._problems)
        self._items = tuple(filter(None, (self._placed(*e) for e in setup.entries("items"))))
        plots = list(filter(None, (self._plot(*each) for each in setup.entries("plots"))))
        self._plots = tuple(plots[index] for index in in_order_of_when([it.when for it in plots]))
        events = list(filter(None, map(self._event, setup.events())))
        order = in_order([each.at for each in events])
        self._timeline = tuple(replace(events[index], time=time) for index, time in order)

    @property
    def placed(self) -> tuple[Addressed, ...]:
        """Every paper and item, whichever game gets it."""
        return (*self._papers, *self._items)

    def added_to(self, games: list[Game]) -> Iterator[Game]:
        """Where systems share a folder, each gets what is for its members, and one the rest."""
        main = next((game for game in games if game.system.name == self._setup.system), games[0])
        anyone = parties_of(each for game in games for each in game.members)
        for game in games:
            here = parties_of(game.members)
            # With part of the cast, the rest may be for someone of another system.
            takes_rest = game is main and game.is_whole_cast
            own = {
                id(each)
                for each in self.placed
                if each.reaches(here) or (takes_rest and not each.reaches(anyone))
            }
            items = (self._item(each, game) for each in self._items if id(each) in own)
            story = replace(
                game.story,
                papers=tuple(each for each in self._papers if id(each) in own),
                items=tuple(filter(None, items)),
                plots=tuple(
                    plot
                    for plot in self._plots
                    if game is main or any(part.reaches(here) for part in plot.parts)
                ),
                timeline=self._timeline if game is main else (),
            )
            members = (_with_plots(_with_items(it, story.items), story) for it in game.members)
            yield replace(game, story=story, members=tuple(members))

    def _item(self, placed: _PlacedItem, game: Game) -> GameItem | None:
        """The item with its ratings under that game's rules."""
        equipment = self._valid(game.system.item_model, placed.ratings, game.rules)
        if not equipment:
            return None
        return GameItem(
            id=placed.id,
            number=item_number(placed.id),
            equipment=equipment,
            picture=self._picture(equipment),
            narrator_notes=placed.narrator_notes,
            recipients=placed.recipients,
            place=placed.place,
            round=placed.round,
            position=placed.position,
        )

    def _paper(self, key: Text, typed: Node) -> Paper | None:
        entry = self._valid(PaperEntry, self._sifted(typed))
        if not entry:
            return None
        is_sealed = entry.kind is PaperKind.SEALED
        only_step = SealedStep(open_when=entry.open_when, text=entry.text)
        return Paper(
            id=str(key),
            kind=entry.kind,
            title=entry.title,
            text="" if is_sealed else entry.text,
            steps=(entry.steps or (only_step,)) if is_sealed else (),
            picture=self._picture(entry),
            style=entry.style,
            narrator_notes=entry.narrator_notes,
            recipients=parties_named(entry.recipients, "for", self._texts),
            place=self._place(entry.at),
            round=self._round(entry),
            position=key.position,
        )

    def _placed(self, key: Text, typed: Node) -> _PlacedItem | None:
        if not isinstance(typed, Fields):
            advice = "give it `name:`, and `for:` or `at:`, indented under it"
            self._problems.error(key.position, f"{quoted(key)} is not an item yet; {advice}")
            return None
        typed = self._sifted(typed)
        own = {name: value for name, value in typed.items() if _tells_placement(name)}
        ratings = {name: value for name, value in typed.items() if name not in own}
        entry = self._valid(Placement, fields_at(own, typed.position))
        if not entry:
            return None
        return _PlacedItem(
            id=str(key),
            ratings=fields_at(ratings, typed.position),
            narrator_notes=entry.narrator_notes,
            recipients=parties_named(entry.recipients, "for", self._texts),
            place=self._place(entry.at),
            round=self._round(entry),
            position=key.position,
        )

    def _sifted(self, typed: N) -> N | Fields:
        """A paper, an item or a part, with the narrators' notes taken out of what players read."""
        if not isinstance(typed, Fields):
            return typed
        kind = fold(str(lookup(typed, "kind") or "briefing"))
        is_briefing, is_a_sign = kind == "briefing", kind == "sign"
        if is_briefing and fold(str(lookup(typed, "for"))) == "narrators" and lookup(typed, "text"):
            return typed
        label = label_of_whole(typed, is_a_sign=is_a_sign)
        if label and self._may_reach_a_player(typed):
            self._problems.error(
                label.position,
                f"{quoted(label, 40)} marks this for the narrators, but players would get it; "
                "write `for: narrators`, or take the label out",
            )
        reading = Reading(self._problems, texts=self._reader_of(typed))
        return with_notes_set_apart(typed, reading, is_a_sign=is_a_sign)

    def _may_reach_a_player(self, typed: Fields) -> bool:
        """Whether it is not only for the narrators, or for characters whom they play."""
        cast, readers = self._directory.cast, lookup(typed, "for")
        if not readers:
            return bool(lookup(typed, "at") or lookup(typed, "round"))
        try:
            parties = {self._directory.party(key) for key in ids_in(readers)} - {NARRATORS}
        except ValueError:
            return False  # The slip in `for` is reported by itself.
        people = (cast.with_id(it.id) if it.kind == "character" else None for it in parties)
        return not all(
            it and it.tree and Role.given_in(cast.in_role(it)) is Role.NPC for it in people
        )

    def _plot(self, key: Text, typed: Node) -> Plot | None:
        if not isinstance(typed, Fields):
            advice = "give it `title:` and `parts:`, indented under it"
            self._problems.error(key.position, f"{quoted(key)} is not a plot yet; {advice}")
            return None
        listed = (value for name, value in typed.items() if fold(name) == "parts" and value)
        parts = [self._part(each) for value in listed for each in self._parts_in(value)]
        own = {name: value for name, value in typed.items() if fold(name) != "parts"}
        entry = self._valid(PlotEntry, fields_at(own, typed.position))
        if not entry:
            return None
        return Plot(
            id=str(key),
            title=entry.title,
            when=entry.when,
            text=entry.text,
            narrator_notes=entry.narrator_notes,
            parts=tuple(filter(None, parts)),
        )

    def _parts_in(self, typed: Node) -> Iterator[Fields]:
        """Each part as `for` and `text`, from a mapping or from a list of either shape."""
        if len(typed) > MOST_ENTRIES and not isinstance(typed, Text):
            self._problems.error(typed.position, f"parts: {too_long()}")
            return
        for each in typed if isinstance(typed, Items) else [typed]:
            if not isinstance(each, Fields):
                advice = "write each as an id, a colon and what they know, on a line of its own"
                self._problems.error(each.position, f"parts: it is not said whose; {advice}")
            elif lookup(each, "for"):
                yield each
            else:
                for pair in one_key_each(each):
                    ((readers, text),) = pair.items()
                    yield fields_at({"for": readers, "text": text}, pair.position)

    def _part(self, typed: Fields) -> PlotPart | None:
        entry = self._valid(PartEntry, self._sifted(typed))
        if not entry:
            return None
        if not (entry.text or entry.narrator_notes):
            self._problems.warn(typed.position, "this part is empty; write what they know")
        part = PlotPart(
            text=entry.text,
            narrator_notes=entry.narrator_notes,
            recipients=parties_named(entry.recipients, "parts", self._texts),
            position=typed.position,
        )
        return split_by_round(part, self._rounds)

    def _event(self, typed: Node) -> Event | None:
        entry = self._valid(EventEntry, typed)
        if not entry:
            return None
        parties = parties_named(entry.who, "who", self._texts)
        who = tuple(map(self._name_of, parties))
        return Event(entry.at, entry.text, who, entry.narrator, parties, typed.position)

    def _place(self, typed: str) -> str:
        """One spelling for each place: that of `locations`, or else the first.

        It is on the outside of sealed notes, so it reads the same for all.
        """
        return self._spellings.setdefault(fold(typed), worded(typed, ANYONE))

    def _round(self, entry: Placement) -> str:
        try:
            return entry.round and round_named(entry.round, self._rounds)
        except ValueError as error:
            self._problems.error(entry.position("round"), f"round: {error}")
            return entry.round

    def _name_of(self, party: Party) -> str:
        try:
            return self._directory.name_of(party)
        except ValueError:
            # The slip in the name is reported where it was typed.
            return party.id

    def _picture(self, entry: Model) -> Path | None:
        return picture_in_game(entry, self._setup.folder, self._problems)

    def _reader_of(self, typed: Node) -> FileTexts:
        return self._texts.reader(self._setup.format_at(typed.position), self._setup.folder)

    def _valid(self, model: type[M], typed: Node, rules: Model | None = None) -> M | None:
        return validate(model, typed, self._problems, rules, self._reader_of(typed))


def _with_items(member: Member, items: Iterable[GameItem]) -> Member:
    """The member with those of the items that are for them, which join their equipment."""
    given = [item for item in items if item.starts_with(member.parties)]
    if not given:
        return member
    held = (*member.items, *given)
    character = member.character.model_copy(
        update={"equipment": tuple(item.equipment for item in held)}
    )
    return replace(member, character=character, items=held)


def _with_plots(member: Member, story: Story) -> Member:
    """The player's character with what their parts of plots hold back for the rounds."""
    parts = (it for plot in story.plots for it in plot.parts if it.held_back)
    held = [each for part in parts if part.reaches(member.parties) for each in part.held_back]
    if not held or member.character.is_npc:
        return member
    return replace(member, held_back=(*member.held_back, *held))


def _tells_placement(key: str) -> bool:
    """A slip for one of these keys goes with them, so that its remedy names the right one."""
    known = Placement.known_keys()
    return fold(key) in known or (len(key) > len("notes") and bool(mistyped_word(key, known)))
