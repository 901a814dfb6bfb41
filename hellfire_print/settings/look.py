"""How a game's pages look. A system supplies one, and `theme:` in game.yaml changes it."""

from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from hellfire_print.language import ENGLISH, Language

PACKAGED_FONTS: set[Path] = set()
"""Each that has been named so far. The app may read these, though they lie outside the game."""


def packaged_font(package: str, file: str, folder: str = "files") -> Path:
    """A font file that comes in a package."""
    PACKAGED_FONTS.add(path := _folder_of(package) / folder / file)
    return path


@cache
def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"{package} is missing; install hellfire-print again")
    return Path(spec.origin).parent


class Family(NamedTuple):
    """The files of one typeface. A variable font serves as both regular and bold."""

    regular: Path
    bold: Path
    italic: Path
    bold_italic: Path | None = None


_CUTS = ("Regular", "Bold", "Italic", "BoldItalic")
SHIPPED_BODY = Family(
    *(packaged_font("fontpkg_fira_sans_condensed", f"FiraSansCondensed-{cut}.ttf") for cut in _CUTS)
)
SHIPPED_SERIF = Family(
    *(packaged_font("fontpkg_pt_serif", f"PT_Serif-Web-{cut}.ttf") for cut in _CUTS)
)
SHIPPED_TYPEWRITER = Family(
    *(packaged_font("fontpkg_ibm_plex_mono", f"IBMPlexMono-{cut}.ttf") for cut in _CUTS)
)
SHIPPED_FALLBACKS = (
    packaged_font("fontpkg_heebo", "Heebo[wght].ttf"),
    packaged_font("fontpkg_noto_sans_arabic", "NotoSansArabic[wdth,wght].ttf"),
    packaged_font("fontpkg_noto_sans_devanagari", "NotoSansDevanagari[wdth,wght].ttf"),
    packaged_font("fontpkg_noto_sans_thai", "NotoSansThai[wdth,wght].ttf"),
    packaged_font("manimgx_fonts", "NotoEmoji[wght].ttf", folder=""),
)
"""For Hebrew, Arabic, Devanagari, Thai and emoji."""


@dataclass(frozen=True)
class Stationery:
    """What the letters of a story's period are written with, and on."""

    hand_font: Path = SHIPPED_SERIF.italic
    ink: str = "#000000"
    is_old: bool = False
    """Whether the paper's edges are worn and brown. Otherwise it has a ruled border."""


@dataclass(frozen=True)
class Look:
    """The colours, type and ornaments of a game's pages."""

    accent: str
    """As #rrggbb."""
    title_font: Path
    emblem: str
    """A filled outline in a 100 by 100 box: SVG path data, absolute M, L, C and Z only."""
    corners: Literal["notched", "bevelled", "round"]
    tint: str | None = None
    """Shading, as #rrggbb. A pale wash of the accent if there is none."""
    body: Family = SHIPPED_BODY
    fallback_fonts: tuple[Path, ...] = ()
    words: Language = ENGLISH
    """The language of the program's own words, and the game's changes to them."""
    logo: Path | None = None
    stationery: Stationery = Stationery()

    @property
    def language(self) -> str:
        """As a tag such as `de` or `pt-BR`. Words are hyphenated by its rules."""
        return self.words.tag

    @property
    def fallbacks(self) -> tuple[Path, ...]:
        """The fonts for letters that a typeface lacks: the game's, and then the shipped ones."""
        return *self.fallback_fonts, *SHIPPED_FALLBACKS


_STAR = (
    "M 50 0 C 53 32 68 47 100 50 C 68 53 53 68 50 100 C 47 68 32 53 0 50 C 32 47 47 32 50 0 Z "
    # This winds against the star, and so is cut out of it.
    "M 50 41 L 41 50 L 50 59 L 59 50 Z"
)
_SPARKS = (
    f"M {x} {y - 7} L {x + 7} {y} L {x} {y + 7} L {x - 7} {y} Z" for x in (22, 78) for y in (22, 78)
)
PLAIN_LOOK = Look(
    accent="#1c4a5c",
    tint="#edf2f3",
    title_font=packaged_font("fontpkg_spectral", "Spectral-Bold.ttf"),
    stationery=Stationery(packaged_font("fontpkg_caveat", "Caveat[wght].ttf"), "#16233f"),
    emblem=" ".join([_STAR, *_SPARKS]),
    corners="round",
)
"""Of no period or genre, for a system that has no look of its own."""
