"""The file that a character is kept in."""

import re
import unicodedata
from pathlib import Path

from hellfire_print.games.finding import BLANK_ID, GAME_ID, YAML_SUFFIXES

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


def files_by_id(folder: Path) -> dict[str, Path]:
    """The YAML files in a folder. Case is ignored, as it is on Windows and macOS."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return {}
    return {
        unicodedata.normalize("NFC", path.stem.casefold()): path
        for path in paths
        if path.suffix.lower() in YAML_SUFFIXES
    }
