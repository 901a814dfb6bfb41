"""The fonts on this computer, in the order in which they are tried."""

import os
import re
from functools import cache
from pathlib import Path

_FAVOURITES = (
    *("notosans", "dejavusans", "segoeui", "arial"),
    *("notosanscjk", "notosanscjkjp", "notosanscjksc", "sourcehansans", "notosanssc", "notosansjp"),
    *("msyh", "yugothr", "meiryo", "msjh", "malgun", "msgothic", "seguisym", "nirmala"),
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "arialunicode", "applesymbols"),
    *("wqymicrohei", "wqyzenhei", "droidsansfallbackfull", "notosanssymbols", "notosanssymbols2"),
)
"""File names of plain sans families that cover many scripts."""
_PLACEHOLDERS = re.compile("lastresort|adobeblank|notdef")
"""They claim every letter, and draw a box or nothing."""
_STYLED = re.compile("bold|italic|oblique|light|thin|black|heavy|medium|mono|condensed|narrow")


def font_folders() -> tuple[Path, ...]:
    """Where Windows, macOS and Linux keep fonts. A folder that is not there holds none."""
    under = {
        "WINDIR": "Fonts",
        "LOCALAPPDATA": "Microsoft/Windows/Fonts",
        "XDG_DATA_HOME": "fonts",
    }
    usual = (
        *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
        *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    )
    return (
        *(Path(os.environ[name], rest) for name, rest in under.items() if os.environ.get(name)),
        # Unlike Path.expanduser, this does not raise for an account with no home.
        *(Path(os.path.expanduser(folder)) for folder in usual),  # noqa: PTH111
    )


@cache
def installed_fonts() -> tuple[Path, ...]:
    """Every installed font file, plain sans families first."""
    files = {
        Path(parent, name)
        for folder in font_folders()
        for parent, _, names in os.walk(folder)
        for name in names
        if name.lower().endswith((".ttf", ".otf", ".ttc", ".otc"))
    }
    return tuple(sorted((f for f in files if not _PLACEHOLDERS.search(_family(f))), key=_rank))


def _family(path: Path) -> str:
    return re.sub(r"[\W_]|regular", "", path.stem.lower())


def _rank(path: Path) -> tuple[int, bool, bool, str, Path]:
    family = _family(path)
    favour = _FAVOURITES.index(family) if family in _FAVOURITES else len(_FAVOURITES)
    return favour, bool(_STYLED.search(family)), "sans" not in family, family, path
