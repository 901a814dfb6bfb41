"""Prints game aids. The names here are all that is public; docs/python.md describes them."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

from hellfire_print.problems import InputError, Problem

if TYPE_CHECKING:
    from hellfire_print.api import Game

__version__ = "1.0.0"
__all__ = ["Game", "InputError", "Problem", "load"]


def load(path: str | os.PathLike[str], files: Mapping[str, str | bytes] | None = None) -> "Game":
    """Read and check the game in a folder. A user's mistake is listed in the game's `problems`.

    `files` stands in for files on disk, by their path in the game's folder. They need not exist.
    """
    from hellfire_print.api import Game

    return Game(path, files or {})


if not TYPE_CHECKING:

    def __getattr__(name: str) -> type:
        """`Game` is loaded when it is asked for, so that `--help` does not wait for it."""
        if name != "Game":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from hellfire_print.api import Game

        return Game
