"""Reads a font file: which fonts it holds, which letters they have, and their shapes."""

import io
from array import array
from bisect import bisect_left
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hellfire_print.assets.caching import until_file_changes

_COLOUR_TABLES = ("COLR", "CBDT", "sbix", "SVG ")
_OUTLINE_TABLES = ("glyf", "CFF ", "CFF2")
REGULAR, BOLD = 400, 700
"""Weights, as fonts number them."""


@dataclass(frozen=True)
class FontFile:
    """Names one font, as a small value that another process can open again."""

    path: Path
    index: int = 0
    """Which font of a collection."""
    weight: int | None = None
    """Which weight of a variable font."""


@dataclass(frozen=True)
class Outline:
    """A letter's shape, as the calls that draw it with a fontTools pen."""

    strokes: list[tuple[str, Any]]
    advance: int


def read_font(source: Path | io.BytesIO, index: int = 0) -> Any:
    """A fontTools TTFont that reads each table when it is first used."""
    import logging

    from fontTools.ttLib import TTFont

    # It logs harmless oddities, which would land among the user's problems.
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    return TTFont(source, fontNumber=index, lazy=True)


@until_file_changes(8)
def font_in_memory(path: Path, index: int) -> Any:
    """A TTFont to keep. It is read from memory, since Windows locks a file that is left open."""
    return read_font(io.BytesIO(path.read_bytes()), index)


def why_unusable(font: Any) -> str | None:
    """Why no letter of the font can be printed, if that is so."""
    if any(table in font for table in _COLOUR_TABLES):
        return "is a colour font"
    if not any(table in font for table in _OUTLINE_TABLES):
        return "is a bitmap font"
    rights = font["OS/2"].fsType if "OS/2" in font else 0
    if rights & 0x000E == 0x0002 or rights & 0x0300:
        return "has a licence that forbids embedding it in a PDF"
    return None


@until_file_changes(4096)
def usable_fonts(path: Path) -> tuple[FontFile, ...]:
    """The fonts in the file that can be embedded, the most regular first."""
    ranked = []
    try:
        with read_font(path) as first:
            count = getattr(first.reader, "numFonts", 1)
        for index in range(count):
            with read_font(path, index) as font:
                if not why_unusable(font):
                    weight = font["OS/2"].usWeightClass if "OS/2" in font else REGULAR
                    ranked.append((font["head"].macStyle, abs(weight - REGULAR), index))
    except Exception:  # fontTools raises many kinds for a damaged file.
        return ()
    return tuple(FontFile(path, index) for *_, index in sorted(ranked))


def has_letter(font: FontFile, letter: str) -> bool:
    """Whether the font claims to have the letter."""
    codes = _codes(font.path, font.index)
    place = bisect_left(codes, ord(letter))
    return place < len(codes) and codes[place] == ord(letter)


@until_file_changes(4096)
def _codes(path: Path, index: int) -> "array[int]":
    """Packed tight, because a search for a rare letter reads every installed font."""
    try:
        with read_font(path, index) as font:
            # With no real names to look up, the outlines are never parsed.
            font.setGlyphOrder([".notdef"])
            return array("I", sorted(font.getBestCmap() or ()))
    except Exception:
        return array("I")


def outline(font: FontFile, letter: str) -> Outline | None:
    """The letter's shape, or None if the font lacks the letter or is damaged there."""
    from fontTools.pens.recordingPen import DecomposingRecordingPen

    try:
        glyphs = _glyphs(font.path, font.index)
        glyph = glyphs[font_in_memory(font.path, font.index).getBestCmap()[ord(letter)]]
        pen = DecomposingRecordingPen(glyphs)
        glyph.draw(pen)
    except Exception:
        return None
    return Outline(pen.value, round(glyph.width))


@until_file_changes(8)
def _glyphs(path: Path, index: int) -> Any:
    font = font_in_memory(path, index)
    # A variable font's default weight is often its thinnest.
    return font.getGlyphSet(location={"wght": REGULAR} if "fvar" in font else None)
