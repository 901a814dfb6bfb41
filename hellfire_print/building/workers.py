"""Shares a long list of jobs between this process and a worker on each other core."""

import os
import queue
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from hellfire_print.building.garbage import collect_seldom
from hellfire_print.building.planning import Job
from hellfire_print.building.rendering import Rendered, Renderer
from hellfire_print.problems import InputError, Position

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Batch: TypeAlias = Sequence[Job]
"""Jobs that one process does together because they share parts, as a sheet and its packet do."""
_Reply: TypeAlias = tuple[int, list[Rendered] | None]
"""The number of a batch and what came of it, or None if its worker is gone."""

_SHEETS_TO_REPAY_A_WORKER = {"fork": 12, "spawn": 50}
"""A spawned worker takes most of a second to start, while a forked one is ready at once."""
_MOST_WORKERS = 7


def workers_for(batches: Sequence[Batch]) -> int:
    """How many workers would save more time than they take to start."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    sheets = sum(_as_sheets(job) for batch in batches for job in batch)
    repaid = sheets // _SHEETS_TO_REPAY_A_WORKER[_start_method()]
    return max(0, min((cores or 1) - 1, len(batches) - 1, repaid, _MOST_WORKERS))


def render_all(
    renderer: Renderer,
    batches: Sequence[Batch],
    workers: int,
    when_idle: Callable[[], None] = lambda: None,
) -> Generator[tuple[Job, Rendered], None, None]:
    """Render every job. Workers take batches from the front, and this process from the end.

    `when_idle` is called whenever this process would otherwise wait for a worker.
    """
    waiting = deque(range(len(batches)))
    replies = queue.SimpleQueue[_Reply]()
    with _workers(workers, batches, waiting, replies):
        for _ in batches:
            own = _take(waiting, from_end=True) if replies.empty() else None
            if own is None and replies.empty():
                when_idle()
            number, done = (
                replies.get() if own is None else (own, list(map(renderer.render, batches[own])))
            )
            if done is None:
                raise InputError.at(
                    Position(str(batches[number][0].path)),
                    "the process that was making this file stopped, so nothing was written; "
                    "if the computer ran out of memory, close other programs and run this again",
                )
            yield from zip(batches[number], done, strict=True)


def _as_sheets(job: Job) -> int:
    """Roughly how long a job takes, counted in character sheets."""
    is_long = job.document.scope.needs_whole_cast
    return max(4, job.cast_size // 4) if is_long else min(len(job.parts), 2)


def _start_method() -> Literal["fork", "spawn"]:
    """Forking is safe only on Linux, and only while no other thread runs, such as a watcher's."""
    threads = list(Path("/proc/self/task").glob("*")) if sys.platform == "linux" else []
    return "fork" if len(threads) == 1 else "spawn"


def _take(waiting: deque[int], *, from_end: bool) -> int | None:
    try:
        return waiting.pop() if from_end else waiting.popleft()
    except IndexError:
        return None


@contextmanager
def _workers(
    count: int, batches: Sequence[Batch], waiting: deque[int], replies: queue.SimpleQueue[_Reply]
) -> Iterator[None]:
    """Each has a pipe of its own, so that its death is seen at once. A pool can hang instead."""
    if not count:
        yield
        return
    from multiprocessing import get_context

    context: Any = get_context(_start_method())
    processes, threads = [], []
    interval = sys.getswitchinterval()
    try:
        with _interrupts_ignored():
            for _ in range(count):
                near, far = context.Pipe()
                process = context.Process(target=_work, args=(far, batches), daemon=True)
                process.start()
                processes.append(process)
                far.close()
                arguments = near, waiting.popleft(), waiting, replies
                threads.append(threading.Thread(target=_feed, args=arguments, daemon=True))
        # A worker stands idle until its thread here gets a turn.
        sys.setswitchinterval(0.0005)
        for thread in threads:
            thread.start()
        yield
    finally:
        sys.setswitchinterval(interval)
        for process in processes:
            process.kill()
            process.join()


def _feed(
    pipe: "Connection", first: int, waiting: deque[int], replies: queue.SimpleQueue[_Reply]
) -> None:
    number: int | None = first
    with pipe:
        while number is not None:
            try:
                pipe.send(number)
                replies.put((number, pipe.recv()))
            except (EOFError, OSError):
                replies.put((number, None))
                return
            number = _take(waiting, from_end=False)
        # The worker ends now, which frees its memory for binding all the packets into one file.
        with suppress(OSError):
            pipe.send(None)


def _work(pipe: "Connection", batches: Sequence[Batch]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    collect_seldom()
    renderer = Renderer()
    with suppress(EOFError, ConnectionError):
        for number in iter(pipe.recv, None):
            pipe.send(list(map(renderer.render, batches[number])))


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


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
