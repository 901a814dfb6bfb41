"""Makes the files of a run: reuses those that are up to date, renders the rest, and collates."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from typing import TypeAlias

from hellfire_print.building.collating import HandedOut
from hellfire_print.building.planning import Job, Planner
from hellfire_print.building.printings import Printing
from hellfire_print.building.rendering import Renderer
from hellfire_print.building.results import Results
from hellfire_print.building.workers import render_all, workers_for
from hellfire_print.documents.document import Document, Scope
from hellfire_print.documents.registry import REPRINT

Progress: TypeAlias = Callable[[int], AbstractContextManager[Callable[[], None]]]
"""Given the number of steps, yields what to call after each."""


def no_progress(steps: int) -> AbstractContextManager[Callable[[], None]]:
    """Show nothing."""
    return nullcontext(lambda: None)


def make(
    planners: Sequence[Planner],
    documents: Sequence[Document],
    results: Results,
    progress: Progress = no_progress,
    earlier: Printing | None = None,
) -> None:
    """Add every file of those documents to the results. A reprint is compared with `earlier`."""
    # The documents of the whole game come first: they are long, and so go to the workers.
    ordered = sorted(documents, key=lambda each: each.scope.is_one_character)
    jobs = {each: [job for it in ordered for job in each.jobs(it)] for each in planners}
    batches: dict[object, list[Job]] = defaultdict(list)
    for planner, own in jobs.items():
        for job in own:
            if job.document.scope is not Scope.PACKETS and not results.reuse(job):
                batches[planner, job.member_id or job.path].append(job)
    to_come = sum(job.document.handed_out for batch in batches.values() for job in batch)
    renderer, waiting = Renderer(), list(batches.values())

    def collate_once_ready() -> None:
        """Workers may still be busy with other files meanwhile."""
        while jobs and not to_come:
            _collate(*jobs.popitem(), results, renderer, earlier)

    with (
        progress(sum(map(len, waiting))) as step,
        closing(
            render_all(renderer, waiting, workers_for(waiting), collate_once_ready)
        ) as finished,
    ):
        for job, rendered in finished:
            results.add(job, rendered)
            to_come -= job.document.handed_out
            step()
    collate_once_ready()


def _collate(
    planner: Planner,
    jobs: Sequence[Job],
    results: Results,
    renderer: Renderer,
    earlier: Printing | None,
) -> None:
    collated = [job for job in jobs if job.document.scope is Scope.PACKETS]
    sources = [job for job in jobs if job.document.handed_out]
    # A source is missing only after an error, which has been reported.
    if not collated or not all(job.path in results.drawn for job in sources):
        return
    drawn = [(job, results.drawn[job.path]) for job in sources]
    handed_out = HandedOut(planner.game, drawn, planner.flags)
    results.add_printing(planner.game, handed_out.printing, sources)
    for planned in collated:
        if planned.document is REPRINT:
            from hellfire_print.building.reprinting import reprint_job

            job = reprint_job(planned, earlier or Printing({}, {}, {}), handed_out, renderer)
        else:
            job = handed_out.completed(planned)
        if not results.reuse(job):
            results.add(job, renderer.render(job))
