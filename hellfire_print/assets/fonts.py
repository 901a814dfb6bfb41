"""Finding a font for a letter, cutting it down to embed, and vetting the fonts that users name."""

import io
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from hellfire_print.assets.caching import until_file_changes
from hellfire_print.assets.font_files import (
    REGULAR,
    FontFile,
    Outline,
    font_in_memory,
    has_letter,
    outline,
    usable_fonts,
    why_unusable,
)
from hellfire_print.assets.installed_fonts import installed_fonts
from hellfire_print.assets.variable_fonts import fixed_weight

__all__ = ["FontFile", "advance", "check_font", "font_with", "is_invisible", "truetype_subset"]

_NOT_IN_NAMES = re.compile(r"[^ -~]|[\[\](){}<>/%]")
"""A PDF cannot hold these in a font's name."""
_FIXED_DATE = 3_660_681_600
"""2020, in seconds from 1904: the same letters give the same bytes on any day."""


def is_invisible(letter: str) -> bool:
    """Whether the letter is left out in print, and so needs no font."""
    return unicodedata.category(letter) in ("Cc", "Cf") or "\ufe00" <= letter <= "\ufe0f"


def font_with(letter: str, listed: tuple[Path, ...]) -> FontFile | None:
    """The first of the listed fonts that draws the letter, or else an installed one."""
    font = _first_with(letter, (font for path in listed for font in usable_fonts(path)))
    if font or unicodedata.category(letter) == "Co":
        # A private-use letter means something else in every font.
        return font
    return _first_with(letter, (f for path in installed_fonts() for f in usable_fonts(path)[:1]))


def _first_with(letter: str, fonts: Iterable[FontFile]) -> FontFile | None:
    having = (font for font in fonts if has_letter(font, letter))
    return next(
        (font for font in having if _advance(font.path, font.index, letter) is not None), None
    )


def advance(font: FontFile, letter: str) -> float:
    """The letter's width, in thousandths of an em."""
    return _advance(font.path, font.index, letter) or 0.0


@until_file_changes(50_000)
def _advance(path: Path, index: int, letter: str) -> float | None:
    """None for a letter that the font cannot draw, whatever it claims."""
    shape = outline(FontFile(path, index), letter)
    if shape is None or not (shape.strokes or letter.isspace()):
        return None
    return float(shape.advance * 1000 / font_in_memory(path, index)["head"].unitsPerEm)


def truetype_subset(font: FontFile, letters: frozenset[str]) -> bytes:
    """A new TrueType font with only these letters, whatever kind of outlines the source has."""
    from fontTools.fontBuilder import FontBuilder

    source = font_in_memory(font.path, font.index)
    em = source["head"].unitsPerEm
    drawn = {ord(letter): shape for letter in sorted(letters) if (shape := outline(font, letter))}
    names = {code: f"u{code:04X}" for code in drawn}
    shapes = {".notdef": Outline([], em // 2)} | {names[code]: drawn[code] for code in drawn}
    glyphs = {name: _quadratic(shape, em, "glyf" not in source) for name, shape in shapes.items()}
    name = re.sub(r"[^A-Za-z0-9-]", "", _postscript_name(source)) or "Fallback"
    ascent, descent = source["hhea"].ascent, source["hhea"].descent

    builder = FontBuilder(em, isTTF=True)
    builder.updateHead(created=_FIXED_DATE, modified=_FIXED_DATE)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {key: (shapes[key].advance, glyph.xMin) for key, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(sTypoAscender=ascent, sTypoDescender=descent, sCapHeight=ascent, fsType=0)
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def _quadratic(shape: Outline, em: int, is_postscript: bool) -> Any:
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.recordingPen import replayRecording
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    # PostScript outlines are cubic, and run the other way round.
    converter = Cu2QuPen(pen, em / 1000, reverse_direction=True) if is_postscript else pen
    replayRecording(shape.strokes, converter)
    return pen.glyph()


def _postscript_name(font: Any) -> str:
    names = (font["name"].getDebugName(kind) for kind in (6, 4, 1) if "name" in font)
    return next(filter(None, names), "")


@until_file_changes(64)
def check_font(path: Path, *, as_fallback: bool = False) -> None:
    """Raises ValueError, with the remedy, unless the font can be a theme's.

    Less is asked of a fallback, since its letters are redrawn by `truetype_subset`.
    """
    try:
        font = font_in_memory(path, 0)
        for table in font.reader.tables:
            font.reader[table]  # Raises if the file is cut short.
        fault = why_unusable(font) or _unfit_for_text(font)
        fault = fault or (None if as_fallback else _unfit_for_theme(font))
        if not (fault or as_fallback) and "fvar" in font:
            fixed_weight(path, REGULAR)  # Raises if its weights are damaged.
    except OSError:
        raise ValueError(f"{path.name} cannot be opened; check the path") from None
    except Exception:  # fontTools raises many kinds for a damaged file.
        fault = "is damaged, or is not a font"
    if fault:
        kinds = ".ttf, .otf or .ttc" if as_fallback else "TrueType (.ttf)"
        raise ValueError(f"{path.name} {fault}; use another {kinds} file")


def _unfit_for_text(font: Any) -> str | None:
    if not font.getBestCmap():
        return "holds symbols, not letters"
    if font["head"].unitsPerEm < 16 or not font["hmtx"].metrics:
        return "is damaged"
    return None


def _unfit_for_theme(font: Any) -> str | None:
    """What ReportLab refuses, or stumbles on when it embeds the font."""
    if font.flavor:
        return "is a web font"
    if "glyf" not in font or font.sfntVersion == "OTTO":
        return "has PostScript outlines"
    names = [record.toUnicode("replace") for record in font["name"].names if record.nameID == 6]
    if any(map(_NOT_IN_NAMES.search, names or [_postscript_name(font)])):
        return "has an inner name that a PDF cannot hold"
    head, glyphs = font["head"], font["glyf"]
    parts = (part for glyph in glyphs.glyphs.values() for part in glyph.getComponentNames(glyphs))
    is_sound = (
        font.reader["name"][:2] == b"\0\0"
        and (head.magicNumber, head.glyphDataFormat) == (0x5F0F3CF5, 0)
        and head.indexToLocFormat in (0, 1)
        and all(font.reader[table][:2] == b"\0\1" for table in ("head", "hhea", "maxp"))
        and font["hhea"].metricDataFormat == 0
        and 0 < font["hhea"].numberOfHMetrics <= font["maxp"].numGlyphs < len(font["loca"])
        and 1 <= font["post"].formatType <= 4
        and all(name in glyphs for name in (*font.getBestCmap().values(), *parts))
    )
    return None if is_sound else "is damaged"
