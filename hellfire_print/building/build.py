"""The main path: plan the jobs, render those that are out of date, and put their files in place."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from hellfire_print.building.card_choice import check_card_choice
from hellfire_print.building.clashes import report_clashes
from hellfire_print.building.collating import with_packets
from hellfire_print.building.leftovers import report_leftovers
from hellfire_print.building.planning import Job, Planner
from hellfire_print.building.rendering import Renderer
from hellfire_print.building.results import Results, Written
from hellfire_print.building.workers import Batch, render_all, workers_for
from hellfire_print.documents.document import Document, Scope
from hellfire_print.documents.registry import DOCUMENTS, PACKET, RULE_CARDS
from hellfire_print.games.game import Game
from hellfire_print.problems import Problems

Progress: TypeAlias = Callable[[int], AbstractContextManager[Callable[[], None]]]
"""Given the number of steps, yields what to call after each."""


@dataclass(frozen=True)
class Request:
    """What a command asks for."""

    documents: Sequence[Document]
    output: Path
    flags: Mapping[str, Any] = field(default_factory=dict)
    """The print options that were given on the command line."""
    is_one_system: bool = False
    """Whether characters of other systems were passed over."""


class Outcome(NamedTuple):
    """What a build did."""

    files: Sequence[Written] = ()
    withheld: Sequence[Path] = ()
    """The files that were asked for, but that part of a cast must not overwrite."""


def _no_progress(steps: int) -> AbstractContextManager[Callable[[], None]]:
    return nullcontext(lambda: None)


def build(
    games: Sequence[Game], request: Request, problems: Problems, progress: Progress = _no_progress
) -> Outcome:
    """Write every document that is asked for, of every game, or else none of them."""
    planners = [Planner(game, request.flags) for game in games]
    _check_request(planners, request.documents, request.output, request.flags, problems)
    if problems.errors:
        return Outcome()
    results = Results(games, request.output, problems)
    with results.output:
        _make(planners, request.documents, results, progress)
        if problems.errors:
            return Outcome()
        results.manifest.game_folders |= {game.shared_output for game in games}
        results.put_in_place()
    if not request.is_one_system:
        report_leftovers(
            games, request.documents, results.files, request.output, results.manifest, problems
        )
    withheld = [
        request.output / document.path_in(game)
        for game in games
        for document in request.documents
        if document.scope.needs_whole_cast and not game.is_whole_cast
    ]
    return Outcome(sorted(results.files.values()), withheld)


def check_documents(games: Sequence[Game], problems: Problems) -> None:
    """Report whatever would stop any document from being made, and write nothing."""
    planners = [Planner(game, {}) for game in games]
    with problems.gathering():
        _check_request(planners, DOCUMENTS, None, {}, problems)
    # The shipped templates print any game that loads, so only a game's own need trying.
    doubtful = [planner for planner in planners if planner.game.own_templates]
    _make(doubtful, DOCUMENTS, Results((), None, problems), _no_progress)


def _check_request(
    planners: Sequence[Planner],
    documents: Sequence[Document],
    output: Path | None,
    flags: Mapping[str, Any],
    problems: Problems,
) -> None:
    report_clashes(planners, documents, output, problems)
    if RULE_CARDS in documents:
        check_card_choice(planners, flags.get("topic", ()), problems)


def _make(
    planners: Sequence[Planner], documents: Sequence[Document], results: Results, progress: Progress
) -> None:
    batches: dict[object, list[Job]] = defaultdict(list)
    collated: list[tuple[Game, Job]] = []
    # The documents of the whole game come first: they are long, and so go to the workers.
    for document in sorted(documents, key=lambda each: each.scope.is_one_character):
        for number, planner in enumerate(planners):
            for job in planner.jobs(document):
                if document.scope is Scope.PACKETS:
                    collated.append((planner.game, job))
                elif not results.reuse(job):
                    batches[number, job.member_id or job.path].append(job)
    _render(list(batches.values()), collated, results, progress)


def _render(
    batches: Sequence[Batch], collated: list[tuple[Game, Job]], results: Results, progress: Progress
) -> None:
    renderer = Renderer()
    packets_to_come = sum(job.document is PACKET for batch in batches for job in batch)

    def collate_once_ready() -> None:
        while collated and not packets_to_come:
            game, job = collated.pop()
            drawn = [
                (each, results.drawn.get(PACKET.path_in(game, each.id))) for each in game.members
            ]
            packets = [(member, pages) for member, pages in drawn if pages]
            if len(packets) == len(drawn) and not results.reuse(job := with_packets(job, packets)):
                results.add(job, renderer.render(job))

    with (
        progress(sum(map(len, batches))) as step,
        closing(render_all(renderer, batches, workers_for(batches))) as finished,
    ):
        for job, rendered in finished:
            results.add(job, rendered)
            packets_to_come -= job.document is PACKET
            collate_once_ready()
            step()
    collate_once_ready()
