"""The second step: gives the bytes of every planned file, from the cache or by rendering it.

A long list of jobs is shared between this process and a worker on each other core.
"""

import gc
import os
import signal
import sys
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from hellfire_print.building.cache import Cache
from hellfire_print.building.plan import Job, Plan
from hellfire_print.building.printings import Collation, Printing
from hellfire_print.building.renderer import Rendered, Renderer
from hellfire_print.documents.registry import CHECKLIST, REPRINT
from hellfire_print.input import files
from hellfire_print.problems import InputError, Position

Progress: TypeAlias = Callable[[int, int], None]
"""Is told how many jobs are done, and how many there are."""
Batch: TypeAlias = Sequence[Job]
"""Jobs that one process does together because they share parts, as a sheet and its packet do."""

_SHEETS_TO_REPAY_A_WORKER = {"fork": 12, "spawn": 50}
"""A spawned worker takes most of a second to start, while a forked one is ready at once."""
_MOST_WORKERS = 7
_in_worker: tuple[Renderer, Sequence[Batch], files.Files]


class Finished(NamedTuple):
    """A job, and what came of it."""

    plan: Plan
    job: Job
    rendered: Rendered
    printing: Printing | None = None
    """With a checklist, the printing whose code it bears."""


def render(
    plans: Sequence[Plan],
    cache: Cache | None = None,
    *,
    earlier: Printing | None = None,
    use_workers: bool = False,
    progress: Progress | None = None,
) -> Generator[Finished, None, None]:
    """Each job as it is finished, so that a large cast's files need not all be in memory."""
    renderer = Renderer()
    total = sum(len(plan.jobs) + len(plan.collated) for plan in plans)
    sources: dict[int, dict[int, Rendered]] = defaultdict(dict)

    def first_jobs() -> Iterator[Finished]:
        for each in _render_jobs(plans, cache, renderer, use_workers):
            sources[id(each.plan)][id(each.job)] = replace(each.rendered, files=())
            yield each

    collated = (
        each
        for plan in plans
        for each in _render_collated(plan, sources[id(plan)], cache, renderer, earlier)
    )
    for done, finished in enumerate(chain(first_jobs(), collated), start=1):
        yield finished
        if progress:
            progress(done, total)


def _render_jobs(
    plans: Iterable[Plan], cache: Cache | None, renderer: Renderer, use_workers: bool
) -> Iterator[Finished]:
    waiting: dict[object, list[Job]] = defaultdict(list)
    plan_of = {}
    for plan in plans:
        for job in plan.jobs:
            if rendered := cache and cache.rendered(job):
                yield Finished(plan, job, rendered)
            else:
                waiting[id(plan), job.member_id or job.path].append(job)
                plan_of[id(job)] = plan
    # The documents of the whole game come first: they are long, and so go to the workers.
    batches = sorted(waiting.values(), key=lambda batch: bool(batch[0].member_id))
    workers = workers_for(batches) if use_workers else 0
    for job, rendered in _render_batches(renderer, batches, workers):
        yield Finished(plan_of[id(job)], job, rendered)


def _render_collated(
    plan: Plan,
    rendered: dict[int, Rendered],
    cache: Cache | None,
    renderer: Renderer,
    earlier: Printing | None,
) -> Iterator[Finished]:
    """`rendered` has what came of each of the plan's other jobs, by the job's identity."""
    if not plan.collated or any(each.problems for each in rendered.values()):
        return
    papers = [(job, paper) for job in plan.jobs if (paper := rendered[id(job)].paper)]
    collation = Collation(plan.game, plan.flags, papers)
    pictures = {picture for job, _ in papers for picture in rendered[id(job)].pictures}
    for job in plan.collated:
        if job.document is REPRINT:
            from hellfire_print.building.reprint import reprint_job

            assert earlier, "only `reprint` asks for it"
            with plan.game.look.words.in_use():
                made = renderer.render(reprint_job(job, earlier, collation, renderer))
        else:
            made = (cache and cache.rendered(job)) or renderer.render(collation.completed(job))
        made = replace(made, pictures=tuple(sorted({*made.pictures, *pictures})))
        yield Finished(plan, job, made, collation.printing if job.document is CHECKLIST else None)


def workers_for(batches: Sequence[Batch]) -> int:
    """How many workers would save more time than they take to start."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    sheets = sum(_as_sheets(job) for batch in batches for job in batch)
    repaid = sheets // _SHEETS_TO_REPAY_A_WORKER[_start_method()]
    return max(0, min((cores or 1) - 1, len(batches) - 1, repaid, _MOST_WORKERS))


def _render_batches(
    renderer: Renderer, batches: Sequence[Batch], workers: int
) -> Iterator[tuple[Job, Rendered]]:
    """Render every job. Workers take batches from the front, and this process from the end."""
    if not workers:
        yield from ((job, renderer.render(job)) for batch in batches for job in batch)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    shared = batches, files.current(), gc.get_threshold()
    pool = ProcessPoolExecutor(workers, get_context(_start_method()), _start_worker, shared)
    waiting = deque(range(len(batches)))
    running: dict[Future[list[Rendered]], Batch] = {}
    try:
        while waiting or running:
            # With one batch in hand, a worker need not wait while this process renders.
            while waiting and len(running) < 2 * workers:
                running[pool.submit(_render_batch, waiting[0])] = batches[waiting[0]]
                waiting.popleft()
            if waiting:
                yield from ((job, renderer.render(job)) for job in batches[waiting.pop()])
            for done in wait(running, 0 if waiting else None, FIRST_COMPLETED).done:
                yield from zip(running.pop(done), done.result(), strict=True)
    except BrokenExecutor:
        raise InputError.at(
            Position(str(batches[0][0].design.folder)),
            "a process that was making this game's files stopped, so nothing was written; "
            "if the computer ran out of memory, close other programs and run this again",
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _as_sheets(job: Job) -> int:
    """Roughly how long a job takes, counted in character sheets."""
    return min(len(job.parts), 2) if job.member_id else 4


def _start_method() -> Literal["fork", "spawn"]:
    """Forking is safe only on Linux, and only while no other thread runs, such as a watcher's."""
    threads = list(Path("/proc/self/task").glob("*")) if sys.platform == "linux" else []
    return "fork" if len(threads) == 1 else "spawn"


def _start_worker(
    batches: Sequence[Batch], source: files.Files, thresholds: tuple[int, int, int]
) -> None:
    """A forked worker already has the batches, so only their numbers are sent to it."""
    global _in_worker
    _in_worker = Renderer(), batches, source
    gc.set_threshold(*thresholds)
    # Ctrl-C ends a worker without a traceback, and the main process tidies up.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's workers outlive a parent that is killed, and would hold the output's lock."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


def _render_batch(number: int) -> list[Rendered]:
    renderer, batches, source = _in_worker
    with source.in_use():
        return list(map(renderer.render, batches[number]))
