"""Font files: checking them, finding one for a letter, and cutting one down to what is used.

The same request for a subset always gives the same bytes.
"""

import io
import os
import re
import unicodedata
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from hellfire_print.input.files import content_of, open_file, until_file_changes

_COLOUR_TABLES = ("COLR", "CBDT", "sbix", "SVG ")
_OUTLINE_TABLES = ("glyf", "CFF ", "CFF2")
_VARIATION = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
REGULAR, BOLD = 400, 700
"""Weights, as fonts number them."""
_THICKENING, _SLANT = 0.025, 0.2
"""In ems."""
EM = 1000
"""The units in an em, as a PDF counts them."""
_FAVOURITES = (
    *("notosans", "dejavusans", "segoeui", "arial"),
    *("notosanscjk", "notosanscjkjp", "notosanscjksc", "sourcehansans", "notosanssc", "notosansjp"),
    *("msyh", "yugothr", "meiryo", "msjh", "malgun", "msgothic", "seguisym", "nirmala"),
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "arialunicode", "applesymbols"),
    *("wqymicrohei", "wqyzenhei", "droidsansfallbackfull", "notosanssymbols", "notosanssymbols2"),
)
"""File names of plain sans families that cover many scripts."""
_PLACEHOLDERS = "lastresort|adobeblank|notdef"
"""They claim every letter, and draw a box or nothing."""
_STYLED = "bold|italic|oblique|light|thin|black|heavy|medium|mono|condensed|narrow"
_FIXED_DATE = 3_660_681_600
"""2020, in seconds from 1904."""
_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"kern", b"MATH")
_FAMILY, _POSTSCRIPT_NAME = 1, 6
"""Entries of a font's table of names."""


@dataclass(frozen=True)
class FontFile:
    """Names one font, as a small value that another process can open again."""

    path: Path
    index: int = 0
    """Which font of a collection."""
    weight: int | None = None
    """Which weight of a variable font."""
    is_thickened: bool = False
    is_slanted: bool = False
    """With these, a plain font stands in for a bold or an italic one."""


class Outline(NamedTuple):
    """Glyphs of a font that are drawn as one."""

    advance: int
    parts: tuple[tuple[int, int, int], ...]
    """Each glyph's number, and how far it is moved to the right and up."""


def at_weight(path: Path, weight: int) -> FontFile:
    """The font to print with: a variable one at that weight, and any other as it is."""
    return FontFile(path, 0, weight if is_variable(path) else None)


def standing_in(font: FontFile, weight: int, *, is_italic: bool) -> FontFile:
    """A fallback, made to look as bold and as italic as the text around its letters."""
    own = at_weight(font.path, weight).weight
    return FontFile(font.path, font.index, own, weight == BOLD and not own, is_italic)


@until_file_changes(4096)
def is_variable(path: Path) -> bool:
    """Whether the font holds every weight. Every run asks, so only its list of tables is read."""
    with open_file(path) as file:
        count = int.from_bytes(file.read(12)[4:6])
        return any(file.read(16).startswith(b"fvar") for _ in range(count))


def harfbuzz_font(font: FontFile) -> Any:
    """The font as HarfBuzz reads it, measuring in units of which an em has `EM`."""
    return _harfbuzz_font(font.path, font)


@until_file_changes(64)
def _harfbuzz_font(path: Path, file: FontFile) -> Any:
    import uharfbuzz

    font = uharfbuzz.Font(uharfbuzz.Face(content_of(path), file.index))
    font.scale = EM, EM
    if file.weight:
        font.set_variations({"wght": file.weight})
    if file.is_thickened:
        font.synthetic_bold = _THICKENING
    if file.is_slanted:
        font.synthetic_slant = _SLANT
    return font


def read_font(source: Path | io.BytesIO, index: int = 0) -> Any:
    """A fontTools TTFont that reads each table when it is first used."""
    import logging

    from fontTools.ttLib import TTFont

    # It logs harmless oddities, which would land among the user's problems.
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    file = open_file(source) if isinstance(source, Path) else source
    return TTFont(file, fontNumber=index, lazy=True)


@until_file_changes(64)
def check_font(path: Path) -> None:
    """Raises ValueError, with the remedy, unless text can be printed in the font."""
    try:
        font = read_font(io.BytesIO(content_of(path)))
        for table in font.reader.tables:
            font.reader[table]  # Raises if the file is cut short.
        fault = _why_unusable(font) or _unfit_for_text(font, FontFile(path))
    except OSError:
        raise ValueError(f"{path.name} cannot be opened; check the path") from None
    except Exception:  # fontTools raises many kinds for a damaged file.
        fault = "is damaged, or is not a font"
    if fault:
        raise ValueError(f"{path.name} {fault}; use another .ttf, .otf or .ttc file")


def _why_unusable(font: Any) -> str | None:
    """Why no letter of the font can be printed, if that is so."""
    if any(table in font for table in _COLOUR_TABLES):
        return "is a colour font"
    if not any(table in font for table in _OUTLINE_TABLES):
        return "is a bitmap font"
    rights = font["OS/2"].fsType if "OS/2" in font else 0
    if rights & 0x000E == 0x0002 or rights & 0x0300:
        return "has a licence that forbids embedding it in a PDF"
    return None


def _unfit_for_text(font: Any, file: FontFile) -> str | None:
    if font.flavor:
        return "is a web font"
    if not (letters := font.getBestCmap()):
        return "holds symbols, not letters"
    is_measured = font["head"].unitsPerEm >= 16 and font["hmtx"].metrics
    is_drawn = any(_draws(file, chr(code)) for code in letters if not chr(code).isspace())
    return None if is_measured and is_drawn else "is damaged"


def font_with(letters: str, listed: tuple[Path, ...]) -> FontFile | None:
    """The first of the listed fonts that draws all the letters, or else an installed one."""
    # A private-use letter means something else in every font.
    is_private = any(unicodedata.category(letter) == "Co" for letter in letters)
    for font in fallbacks(listed):
        if is_private and font.path not in listed:
            break
        if all(has_letter(font, letter) and _draws(font, letter) for letter in letters):
            return font
    return None


def fallbacks(listed: tuple[Path, ...]) -> Iterator[FontFile]:
    """The listed fonts and then the installed ones, in the order that they are tried."""
    yield from (font for path in listed for font in _usable_fonts(path))
    yield from (font for path in installed_fonts() for font in _usable_fonts(path)[:1])


@until_file_changes(4096)
def _usable_fonts(path: Path) -> tuple[FontFile, ...]:
    """The fonts in the file that can be embedded, the most regular first."""
    ranked = []
    try:
        with read_font(path) as first:
            count = getattr(first.reader, "numFonts", 1)
        for index in range(count):
            with read_font(path, index) as font:
                if not _why_unusable(font):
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


def _draws(font: FontFile, letter: str) -> bool:
    """Some fonts claim letters that they leave blank."""
    shaper = harfbuzz_font(font)
    glyph = shaper.get_nominal_glyph(ord(letter))
    extents = glyph and shaper.get_glyph_extents(glyph)
    return bool(extents and (extents.width or letter.isspace()))


def is_invisible(letter: str) -> bool:
    """Whether the letter leaves no ink, and so needs no font."""
    return unicodedata.category(letter) in ("Cc", "Cf") or bool(_VARIATION.match(letter))


def is_emoji(letter: str) -> bool:
    """Whether the letter is in one of the ranges that Unicode keeps for pictographs."""
    return "\U0001f000" <= letter <= "\U0001faff"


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
    return tuple(sorted((f for f in files if not re.search(_PLACEHOLDERS, _family(f))), key=_rank))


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


def _family(path: Path) -> str:
    return re.sub(r"[\W_]|regular", "", path.stem.lower())


def _rank(path: Path) -> tuple[int, bool, bool, str, Path]:
    family = _family(path)
    favour = _FAVOURITES.index(family) if family in _FAVOURITES else len(_FAVOURITES)
    return favour, bool(re.search(_STYLED, family)), "sans" not in family, family, path


def font_name(font: FontFile) -> str:
    """What the font calls itself, in letters that a PDF allows in a name."""
    face = harfbuzz_font(font).face
    name = face.get_name(_POSTSCRIPT_NAME) or face.get_name(_FAMILY) or ""
    # A variable font's name tells its default weight, as in Montserrat-Thin.
    if font.weight:
        name = f"{name.partition('-')[0]}-{font.weight}{'Italic' * ('Italic' in name)}"
    return re.sub("[^A-Za-z0-9-]", "", name) or "Unnamed"


def for_web(font: FontFile, letters: Iterable[str]) -> bytes:
    """The font with only those letters, and all that a browser needs to shape them."""
    request = _request(font)
    request.unicode_set.update(set(map(ord, letters)))
    return bytes(request.subset(harfbuzz_font(font).face).blob.data)


def with_glyphs(font: FontFile, glyphs: Sequence[int]) -> tuple[bytes, list[int]]:
    """A TrueType font with only those glyphs, and the number that each has in it."""
    import uharfbuzz

    request = _request(font)
    request.glyph_set.update(set(glyphs))
    request.drop_table_tag_set.update(set(map(int.from_bytes, _LAYOUT_TABLES)))
    plan = uharfbuzz.SubsetPlan(harfbuzz_font(font).face, request)
    numbers = plan.old_to_new_glyph_mapping
    return plan.execute().blob.data, [numbers[glyph] for glyph in glyphs]


def _request(font: FontFile) -> Any:
    import uharfbuzz

    request, face = uharfbuzz.SubsetInput(), harfbuzz_font(font).face
    request.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.NOTDEF_OUTLINE
    if font.weight:
        request.pin_all_axes_to_default(face)
        request.pin_axis_location(face, "wght", font.weight)
    return request


def redrawn(font: FontFile, outlines: Sequence[Outline]) -> bytes:
    """A new TrueType font whose glyphs from 1 on are those outlines, of any kind of font."""
    from fontTools.fontBuilder import FontBuilder

    source = harfbuzz_font(font)
    named = {".notdef": Outline(0, ())} | {f"g{n}": each for n, each in enumerate(outlines)}
    glyphs = {name: _glyph(source, outline) for name, outline in named.items()}
    builder = FontBuilder(EM, isTTF=True)
    builder.updateHead(created=_FIXED_DATE, modified=_FIXED_DATE)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (named[name].advance, glyph.xMin) for name, glyph in glyphs.items()}
    )
    extents = source.get_font_extents("ltr")
    builder.setupHorizontalHeader(ascent=extents.ascender, descent=extents.descender)
    builder.setupNameTable({"psName": font_name(font)})
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := io.BytesIO())
    return file.getvalue()


def _glyph(source: Any, outline: Outline) -> Any:
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    # PostScript outlines are cubic, and run the other way round.
    quadratic = Cu2QuPen(pen, 1, reverse_direction="glyf" not in source.face.table_tags)
    for glyph, right, up in outline.parts:
        source.draw_glyph_with_pen(glyph, TransformPen(quadratic, (1, 0, 0, 1, right, up)))
    return pen.glyph()
