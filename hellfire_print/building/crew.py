"""Shares a long run of jobs between this process and one on each other core."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from hellfire_print.building.catalogue import Document
from hellfire_print.building.garbage import collect_seldom
from hellfire_print.building.workshop import Job, Product, Workshop
from hellfire_print.games.game import Game
from hellfire_print.settings.options import PrintOptions

_SHEETS_TO_A_PACKET = 3
_SHEETS_TO_REPAY_A_WORKER = {"fork": 12, "spawn": 50}
"""A spawned worker takes most of a second to start, while a forked one is ready at once."""
_MOST_WORKERS = 7

_workshop: Workshop


def workers_for(jobs: Sequence[Job]) -> int:
    sheets = sum(_SHEETS_TO_A_PACKET if Document.PACKET in job.documents else 1 for job in jobs)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    repaid = sheets // _SHEETS_TO_REPAY_A_WORKER[_start_method()]
    return min((cores or 1) - 1, repaid, _MOST_WORKERS)


def _start_method() -> Literal["fork", "spawn"]:
    """Forking is safe only on Linux, and only while no other thread runs, such as a watcher's."""
    threads = list(Path("/proc/self/task").glob("*")) if sys.platform == "linux" else []
    return "fork" if len(threads) == 1 else "spawn"


def run_jobs(workshop: Workshop, jobs: Sequence[Job], workers: int) -> Iterator[Product]:
    """In no fixed order."""
    if not workers:
        yield from map(workshop.make, jobs)
        return

    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(
        workers, get_context(_start_method()), _open_workshop, (workshop.game, workshop.options)
    )
    try:
        with _interrupts_ignored():
            pending = deque((job, pool.submit(_make, job)) for job in jobs)
        # The workers start from the front, and this process takes jobs back from the end.
        while pending:
            if not pending[0][1].done() and pending[-1][1].cancel():
                yield workshop.make(pending.pop()[0])
            else:
                yield pending.popleft()[1].result()
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """Workers started meanwhile inherit this, so Ctrl-C reaches only the process that tidies up."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _open_workshop(game: Game, options: PrintOptions) -> None:
    global _workshop
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
    _workshop = Workshop(game, options)


def _make(job: Job) -> Product:
    return _workshop.make(job)
