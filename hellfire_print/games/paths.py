"""Finds the files that a game's own files name."""

import os
from pathlib import Path

from hellfire_print.assets.confinement import inside
from hellfire_print.assets.pictures import check_picture
from hellfire_print.problems import Problems
from hellfire_print.reading.model import Model
from hellfire_print.reading.tree import Text, text_at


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
