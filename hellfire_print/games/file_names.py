"""The file that a character is kept in."""

import os
import re
import unicodedata
from pathlib import Path

from hellfire_print.games.finding import BLANK_ID, GAME_ID, find_games, game_files_above
from hellfire_print.problems import Problems
from hellfire_print.reading.spelling import quoted
from hellfire_print.reading.tree import Text

_LONGEST = 60
_WINDOWS_DEVICES = r"con|prn|aux|nul|(com|lpt)\d"
_RESERVED = re.compile(f"{_WINDOWS_DEVICES}|{GAME_ID}|{BLANK_ID}")


def id_for(name: str) -> str:
    """Make an id of a name: `Inés O'Hara` gives `ines-ohara`. Other scripts stay as they are."""
    letters = unicodedata.normalize("NFKD", re.sub("['’ʼ`´]", "", name)).casefold()
    letters = unicodedata.normalize("NFC", re.sub("(?<=[a-z])[\u0300-\u036f]+", "", letters))
    words = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in letters)
    stem = "-".join(words.split())[:_LONGEST].rstrip("-")
    return f"{stem}-character" if _RESERVED.fullmatch(stem) else stem or "character"


def given_id(typed: Text | None, name: str, problems: Problems) -> str:
    """The id in a spreadsheet's Id column, which becomes a file's name, or else one of the name."""
    if typed is None:
        return id_for(name)
    own = unicodedata.normalize("NFC", typed)
    if re.fullmatch(rf"\w[\w -]{{0,{_LONGEST}}}", own) and not _RESERVED.fullmatch(own.lower()):
        return own
    if id_for(own) != own:
        problems.error(typed.position, f"{quoted(own)} cannot be an id; write {id_for(own)}")
    return id_for(own)


def files_by_id(folder: Path) -> dict[str, Path]:
    """The character files in a folder and in the rest of its game, the folder's own by preference.

    Case is ignored, as it is on Windows and macOS.
    """
    above = game_files_above(folder)
    games = find_games([*(file.parent for file in above[:1]), folder], None, Problems())
    own = [path for game in games[:1] for path in game.files]
    return {
        unicodedata.normalize("NFC", path.stem.casefold()): path
        for path in sorted(own, key=lambda path: is_directly_in(folder, path))
    }


def is_directly_in(folder: Path, path: Path) -> bool:
    """Whether the file lies in that very folder, however the two are spelt."""
    return os.path.realpath(path.parent) == os.path.realpath(folder)
