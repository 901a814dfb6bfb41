"""Finds the files that a game's own files name."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from hellfire_print.assets.confinement import inside
from hellfire_print.assets.pictures import check_picture
from hellfire_print.problems import Problems
from hellfire_print.reading.model import Model
from hellfire_print.reading.tree import Text, text_at

_NOT_THE_AUTHORS = re.compile(r"\.(#.*|_.*|.*\.sw.|DS_Store|git)")
"""What editors and other programs leave beside an author's files, and change all the time."""


def files_below(folder: Path, game_folder: Path, above: tuple[str, ...] = ()) -> Iterator[Path]:
    """Every file below a folder of a game, hidden or not, and by way of any link in the game."""
    real = os.path.realpath(folder)
    try:
        entries = [] if real in above else list(folder.iterdir())
    except OSError:
        return
    is_in_game = Path(real).is_relative_to(os.path.realpath(game_folder))
    for path in entries:
        if _NOT_THE_AUTHORS.fullmatch(path.name):
            continue
        if os.path.isfile(path):  # noqa: PTH113
            yield path
        elif is_in_game:
            yield from files_below(path, game_folder, (*above, real))


def file_in_game(typed: Text, folder: Path, *, folder_first: bool = False) -> Path:
    """The file that `typed` names, from the file that it was typed in or from the game's folder.

    It is spelt from `folder`, as messages show it. Raises ValueError with the remedy.
    """
    bases = [Path(typed.position.path).parent, folder][:: -1 if folder_first else 1]
    name = typed.strip().replace("\\", "/")
    base = next((each for each in bases if os.path.lexists(each / name)), bases[0])
    return folder / inside(folder, base, typed.strip()).relative_to(folder.resolve())


def picture_in_game(entry: Model, folder: Path, problems: Problems) -> Path | None:
    """The file under an entry's `picture`, if it names one. A bad one is reported."""
    typed = text_at(getattr(entry, "picture", ""), entry.position("picture"))
    if not typed:
        return None
    try:
        path = file_in_game(typed, folder)
        check_picture(path)
    except ValueError as error:
        problems.error(typed.position, f"picture: {error}")
        return None
    return path
