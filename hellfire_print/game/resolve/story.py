"""Reads a game's papers, items, plots, places and timeline, and looks up whom each is for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from hellfire_print.game.entries import (
    EventEntry,
    PaperEntry,
    PaperKind,
    PartEntry,
    PlaceEntry,
    Placement,
    PlotEntry,
    SealedStep,
)
from hellfire_print.game.files.finding import picture_in_game
from hellfire_print.game.files.setup import Setup
from hellfire_print.game.game import Game
from hellfire_print.game.resolve.rounds import check_briefing, round_named, split_by_round
from hellfire_print.game.resolve.texts import FileTexts, GameTexts
from hellfire_print.game.story import (
    Addressed,
    Event,
    GameItem,
    HouseEntry,
    Paper,
    Party,
    Plot,
    PlotPart,
    item_number,
)
from hellfire_print.game.times import in_order, in_order_of_when
from hellfire_print.input.model import Model, Reading, validate
from hellfire_print.input.narrators.notes import with_notes_set_apart
from hellfire_print.input.notation import MOST_ENTRIES, one_key_each, too_long
from hellfire_print.input.prose.personal import ANYONE, worded
from hellfire_print.input.spelling import fold, mistyped_word, quoted
from hellfire_print.input.tree import Fields, Items, Node, Text, fields_at, lookup, text_at
from hellfire_print.systems.rules import SystemRules

M = TypeVar("M", bound=Model)
N = TypeVar("N", bound=Node)

_FOR_NOBODY = (
    "`for` is empty, so everyone would be told of this place; "
    "name those who know of it, write `for: narrators`, or remove `for`"
)


@dataclass(frozen=True, kw_only=True)
class PlacedItem(Addressed):
    """An entry of `items`, before it is known which system's ratings it has."""

    id: str
    ratings: Fields
    narrator_notes: str


class StoryReader:
    """Validates each entry apart, so that one slip hides no other."""

    def __init__(self, setup: Setup, texts: GameTexts) -> None:
        self._setup, self._texts = setup, texts
        self._problems, self._directory = texts.problems, texts.directory
        self.rounds = setup.settings.rounds
        self.places = tuple(self._places())
        self._spellings = {fold(each.place): each.place for each in self.places}
        self.papers = tuple(filter(None, (self._paper(*e) for e in setup.entries("papers"))))
        for paper in self.papers:
            check_briefing(paper, self.rounds, self._problems)
        self.items = tuple(filter(None, (self._placed(*e) for e in setup.entries("items"))))
        plots = list(filter(None, (self._plot(*each) for each in setup.entries("plots"))))
        self.plots = tuple(plots[index] for index in in_order_of_when([it.when for it in plots]))
        events = list(filter(None, map(self._event, setup.events())))
        order = in_order([each.at for each in events])
        self.timeline = tuple(replace(events[index], time=time) for index, time in order)

    def item(self, placed: PlacedItem, game: Game) -> GameItem | None:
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

    def house_entries(self, rules: Model) -> Iterator[HouseEntry]:
        """The rows of the rules' tables that are not for everyone, each with those it is for."""
        for table, name, row in rules.house_rows() if isinstance(rules, SystemRules) else ():
            at = row.position("for")
            parties = self._parties(tuple(text_at(key, at) for key in row.known_to), "for")
            yield HouseEntry(table=table, name=name, recipients=parties, position=at)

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
            recipients=self._parties(entry.recipients, "for"),
            place=self._place(entry.at),
            round=self._round(entry),
            position=key.position,
        )

    def _placed(self, key: Text, typed: Node) -> PlacedItem | None:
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
        return PlacedItem(
            id=str(key),
            ratings=fields_at(ratings, typed.position),
            narrator_notes=entry.narrator_notes,
            recipients=self._parties(entry.recipients, "for"),
            place=self._place(entry.at),
            round=self._round(entry),
            position=key.position,
        )

    def _sifted(self, typed: N) -> N | Fields:
        """A paper, an item or a part, with the narrators' notes taken out of what players read."""
        if not isinstance(typed, Fields):
            return typed
        is_briefing = fold(str(lookup(typed, "kind") or "briefing")) == "briefing"
        is_theirs = fold(str(lookup(typed, "for"))) == "narrators" and lookup(typed, "text")
        if is_briefing and is_theirs:
            return typed
        return with_notes_set_apart(typed, Reading(self._problems, texts=self._reader_of(typed)))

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
            recipients=self._parties(entry.recipients, "parts"),
            position=typed.position,
        )
        return split_by_round(part, self.rounds)

    def _event(self, typed: Node) -> Event | None:
        entry = self._valid(EventEntry, typed)
        if not entry:
            return None
        parties = self._parties(entry.who, "who")
        who = tuple(map(self._name_of, parties))
        return Event(entry.at, entry.text, who, entry.narrator, parties, typed.position)

    def _places(self) -> Iterator[Addressed]:
        """One for each place, even if `rules` and the top level both list it."""
        setup, places = self._setup, dict[str, Addressed]()
        reader = self._texts.reader(setup.format, setup.folder)
        for key, typed in setup.locations():
            parts = dict(typed) if isinstance(typed, Fields) else {}
            if setup.rates_places:
                # The system reads the ratings, and only `for` is read here.
                parts = {name: value for name, value in parts.items() if fold(name) == "for"}
            elif typed and not parts:
                advice = "leave it empty, or write `{for: ...}` with those who know of it"
                self._problems.error(typed.position, f"a place has no rating here; {advice}")
            fields = fields_at({**parts, "name": key}, key.position)
            if entry := validate(PlaceEntry, fields, self._problems, texts=reader):
                if not entry.recipients and any(fold(name) == "for" for name in parts):
                    self._problems.error(key.position, _FOR_NOBODY)
                new = Addressed(place=entry.name, position=key.position)
                known = places.get(fold(entry.name), new)
                recipients = self._parties(entry.recipients, "for") or known.recipients
                places[fold(entry.name)] = replace(known, recipients=recipients)
        yield from places.values()

    def _place(self, typed: str) -> str:
        """One spelling for each place: that of `locations`, or else the first.

        It is on the outside of sealed notes, so it reads the same for all.
        """
        return self._spellings.setdefault(fold(typed), worded(typed, ANYONE))

    def _round(self, entry: Placement) -> str:
        try:
            return entry.round and round_named(entry.round, self.rounds)
        except ValueError as error:
            self._problems.error(entry.position("round"), f"round: {error}")
            return entry.round

    def _parties(self, keys: tuple[Text, ...], label: str) -> tuple[Party, ...]:
        parties = []
        for key in keys:
            try:
                parties.append(self._directory.party(key))
            except ValueError as error:
                self._problems.error(key.position, f"{label}: {error}")
        return tuple(dict.fromkeys(parties))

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


def _tells_placement(key: str) -> bool:
    """A slip for one of these keys goes with them, so that its remedy names the right one."""
    known = Placement.known_keys()
    return fold(key) in known or (len(key) > len("notes") and bool(mistyped_word(key, known)))
