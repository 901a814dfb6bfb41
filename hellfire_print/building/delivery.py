"""Puts files in place. All are written aside first, so a failed run leaves the old ones whole."""

import errno
import os
import shutil
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from types import TracebackType
from typing import Literal, NamedTuple, Self

from hellfire_print.problems import InputError, Position, Problem, Problems

UNFINISHED = ".unfinished-"
"""Starts the name of the folder that files are written aside in."""


class Delivered(NamedTuple):
    path: Path
    pages: int
    state: Literal["new", "changed", "unchanged"]


class Delivery:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._aside = folder / f"{UNFINISHED}{os.getpid()}"
        self._new_folders = list(takewhile(_is_absent, (folder, *folder.parents)))
        self._files: dict[Path, tuple[Delivered, Path | None]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        shutil.rmtree(self._aside, ignore_errors=True)
        with suppress(OSError):
            for folder in self._new_folders:
                folder.rmdir()

    def add(self, relative: Path, data: bytes, pages: int) -> None:
        target = self._folder / relative
        if _holds(target, data):
            self._files[target] = Delivered(target, pages, "unchanged"), None
            return
        aside = self._aside / str(len(self._files))
        try:
            self._aside.mkdir(parents=True, exist_ok=True)
            aside.write_bytes(data)
        except OSError as error:
            raise InputError(_cannot_write(target, error)) from None
        state: Literal["new", "changed"] = "new" if _is_absent(target) else "changed"
        self._files[target] = Delivered(target, pages, state), aside

    def finish(self, problems: Problems) -> list[Delivered]:
        """A file that cannot be replaced is reported, and does not hold up the others."""
        done = []
        for target, (delivered, aside) in sorted(self._files.items()):
            try:
                if aside:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    aside.replace(target)
                done.append(delivered)
            except OSError as error:
                problems.extend([_cannot_write(target, error)])
        return done


def _is_absent(path: Path) -> bool:
    return not os.path.lexists(path)


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def _cannot_write(path: Path, error: OSError) -> Problem:
    elsewhere = "choose another folder"
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        why = f"the disk is full; free some space, or {elsewhere}"
    elif isinstance(error, PermissionError) and not _is_absent(path):
        why = "it is open in a viewer, or its folder is read-only; close it and run this again"
    elif isinstance(error, PermissionError) or error.errno == errno.EROFS:
        why = f"the folder is read-only; allow writing to it, or {elsewhere}"
    elif isinstance(error, FileExistsError | NotADirectoryError):
        why = f"a file stands where its folder should be; move that file, or {elsewhere}"
    else:
        why = f"{(error.strerror or str(error)).lower()}; {elsewhere}"
    return Problem(Position(str(path)), f"cannot write this file: {why}")
