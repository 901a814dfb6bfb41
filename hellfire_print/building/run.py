"""A print run: every document that is asked for, of every game, or else none of them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from hellfire_print.building.catalogue import PERSONAL, WHOLE_CAST, Document
from hellfire_print.building.delivery import Delivered, Delivery
from hellfire_print.building.edition import Edition
from hellfire_print.documents.composer import no_card
from hellfire_print.games.finding import BLANK_ID
from hellfire_print.games.game import Game
from hellfire_print.problems import Position, Problems
from hellfire_print.reading.spelling import quoted

Progress: TypeAlias = Callable[[int], AbstractContextManager[Callable[[], None]]]
"""Given the number of steps, yields what to call after each."""


class UnknownTopicError(Exception):
    """`--topic` names a card that none of the games has."""


class Run:
    def __init__(self, output: Path, flags: Mapping[str, Any], progress: Progress) -> None:
        self.output = output
        self._flags = flags
        self._progress = progress
        self._editions: list[Edition] = []

    def forget(self) -> None:
        """Make everything again next time: a template, font or picture has changed."""
        self._editions = []

    def print(
        self, games: Sequence[Game], documents: Collection[Document], problems: Problems
    ) -> list[Delivered]:
        self._editions = [self._edition(game) for game in games]
        with_cards = self._with_chosen_cards(problems) if Document.RULE_CARDS in documents else []
        without_cards = set(documents) - {Document.RULE_CARDS}
        plans = [
            (edition, edition.plan(documents if edition in with_cards else without_cards))
            for edition in self._editions
        ]
        with Delivery(self.output) as delivery:
            with self._progress(sum(len(jobs) for _, jobs in plans)) as step:
                for edition, jobs in plans:
                    for product in edition.make(jobs):
                        problems.extend(product.problems)
                        for file in product.files:
                            delivery.add(*file)
                        step()
            delivered = [] if problems.errors else delivery.finish(problems)
        for edition in self._editions:
            for each in delivered:
                edition.note_delivered(each.path.relative_to(self.output))
            self._point_out_leftovers(edition.game, documents, problems)
        return delivered

    def withheld(self, games: Sequence[Game], documents: Collection[Document]) -> list[Path]:
        """The files that were asked for, but that part of a cast must not overwrite."""
        return [
            self.output / document.path(game)
            for game in games
            for document in WHOLE_CAST
            if document in documents and not game.is_whole_cast
        ]

    def _edition(self, game: Game) -> Edition:
        options = replace(game.options, **self._flags)
        for edition in self._editions:
            if edition.game.folder == game.folder and edition.prints_alike(game, options):
                edition.game = game
                return edition
        return Edition(game, options)

    def _with_chosen_cards(self, problems: Problems) -> list[Edition]:
        """`--topic` is for whichever games have that card; a game's own list must be its own."""
        editions = []
        unknown = set(self._flags.get("topic", ()))
        for edition in self._editions:
            composer, topics = edition.workshop.composer, edition.workshop.options.topic
            known = set(filter(composer.card_named, topics))
            unknown -= known
            if known or not topics:
                editions.append(edition)
            if "topic" not in self._flags:
                composer.check_topics(problems)
        if unknown:
            names = (name for each in self._editions for name in each.workshop.composer.deck)
            raise UnknownTopicError(no_card(min(unknown), dict.fromkeys(names)))
        return editions

    def _point_out_leftovers(
        self, game: Game, documents: Collection[Document], problems: Problems
    ) -> None:
        for document in PERSONAL:
            if document in documents:
                current = {name.casefold() for name in (*game.ids, BLANK_ID)}
                for path in (self.output / document.path(game, "*")).parent.glob("*.pdf"):
                    if path.stem.casefold() not in current and not path.name.startswith("."):
                        message = f"no character has the id {quoted(path.stem)} any more"
                        problems.warn(
                            Position(str(path)), f"{message}; delete this file if they are gone"
                        )
