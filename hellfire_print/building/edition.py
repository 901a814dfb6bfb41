"""One game being printed. It remembers what it has made, so that a rebuild makes only the rest."""

from collections.abc import Collection, Iterator
from pathlib import Path

from hellfire_print.building.catalogue import COLLATED, PERSONAL, WHOLE_CAST, Document
from hellfire_print.building.crew import run_jobs, workers_for
from hellfire_print.building.workshop import Job, Packet, Product, Workshop
from hellfire_print.games.game import Game, Member
from hellfire_print.settings.options import PrintOptions

_Inputs = tuple[tuple[Member, int], ...]
"""The characters in a document, each with the time that its portrait was saved."""


class Edition:
    def __init__(self, game: Game, options: PrintOptions) -> None:
        self.game = game
        self.workshop = Workshop(game, options)
        self._made: dict[Path, _Inputs] = {}
        self._planned: dict[Path, _Inputs] = {}
        self._packets: dict[str, Packet] = {}

    def prints_alike(self, game: Game, options: PrintOptions) -> bool:
        """Whether `game` differs from this edition's only in its characters."""

        def settings(game: Game) -> tuple[object, ...]:
            return game.title, game.system, game.rules, game.look, game.output, game.shared_output

        return settings(game) == settings(self.game) and options == self.workshop.options

    def plan(self, documents: Collection[Document]) -> list[Job]:
        """The jobs for whatever is asked for and out of date."""
        game = self.game
        self._planned = {}
        has_cast = game.is_whole_cast and bool(game.members)
        jobs = []
        for document in Document:
            needs_cast = document in WHOLE_CAST
            if document not in documents or document in PERSONAL or (needs_cast and not has_cast):
                continue
            members = game.members if needs_cast else ()
            is_due = self._is_due(document.path(game), members)
            # What is collated is planned too, but is made from the packets and needs no job.
            if is_due and document not in COLLATED:
                jobs.append(Job((document,), members))
        for member in game.members:
            wanted = (document for document in PERSONAL if document in documents)
            if due := [
                each for each in wanted if self._is_due(each.path(game, member.id), (member,))
            ]:
                jobs.append(Job(tuple(due), (member,)))
        return jobs

    def make(self, jobs: list[Job]) -> Iterator[Product]:
        is_sound = True
        for product in run_jobs(self.workshop, jobs, workers_for(jobs)):
            is_sound = is_sound and not product.problems
            if product.packet:
                self._packets[product.packet.member_id] = product.packet
            yield product
        if is_sound and any(each.path(self.game) in self._planned for each in COLLATED):
            yield Product(
                self.workshop.collate([self._packets[each.id] for each in self.game.members])
            )

    def note_delivered(self, path: Path) -> None:
        if path in self._planned:
            self._made[path] = self._planned[path]

    def _is_due(self, path: Path, members: tuple[Member, ...]) -> bool:
        inputs = tuple((each, _saved(each.portrait)) for each in members)
        if self._made.get(path) == inputs:
            return False
        self._made.pop(path, None)
        self._planned[path] = inputs
        return True


def _saved(portrait: Path | None) -> int:
    try:
        return portrait.stat().st_mtime_ns if portrait else 0
    except OSError:
        return -1
