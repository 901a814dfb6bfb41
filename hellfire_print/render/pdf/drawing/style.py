"""A Look, made ready to draw with, and the sizes that follow from a size of body type."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from hellfire_print.assets.fonts import BOLD, REGULAR
from hellfire_print.blocks.inline import Emphasis
from hellfire_print.blocks.surfaces import SMALLEST_TYPE
from hellfire_print.input.files import version_of
from hellfire_print.render.pdf.drawing.pen import BLACK, Colour, Paint, parse_path
from hellfire_print.render.pdf.text.fonts import Font, Typeface, fallback_named
from hellfire_print.settings.look import (
    SHIPPED_BODY,
    SHIPPED_SERIF,
    SHIPPED_TYPEWRITER,
    Family,
    Look,
)


def _colour(hex_code: str, strength: float = 1) -> Colour:
    channels = (1 - strength * (1 - byte / 255) for byte in bytes.fromhex(hex_code[1:]))
    return " ".join(f"{channel:.3f}" for channel in channels)


class Typefaces(NamedTuple):
    """The four typefaces of one family."""

    regular: Typeface
    bold: Typeface
    italic: Typeface
    bold_italic: Typeface


def _typefaces(families: tuple[Family, ...], listed: tuple[Path, ...]) -> Typefaces:
    files = (
        (each.regular, each.bold, each.italic, each.bold_italic or each.bold) for each in families
    )
    weights, slants = (REGULAR, BOLD, REGULAR, BOLD), (False, False, True, True)
    cuts = zip(zip(*files, strict=True), weights, slants, strict=True)
    return Typefaces(*(Typeface(paths, listed, weight, is_italic=it) for paths, weight, it in cuts))


class Palette:
    """The colours, typefaces and ornaments of a game's Look, ready to draw with."""

    def __init__(self, look: Look, *, mono: bool) -> None:
        self.mono = mono
        self.accent = BLACK if mono else _colour(look.accent)
        self.muted = BLACK if mono else _colour("#555050")
        tint = _colour(look.tint) if look.tint else _colour(look.accent, 0.07)
        self.tint = None if mono else tint
        self.hairline = Paint(None, BLACK, 0.2) if mono else Paint(None, _colour("#bab4ae"), 0.4)
        self.emblem = parse_path(look.emblem)
        self.corners = look.corners
        self.logo = look.logo
        self.language = look.language
        self.ink = BLACK if mono else _colour(look.stationery.ink)
        self.has_old_paper = look.stationery.is_old

        listed = self._listed = look.fallbacks
        self.body = _typefaces((look.body, SHIPPED_BODY), listed)
        # A game that chose a font for its text keeps it for long text too.
        is_own = look.body != SHIPPED_BODY
        self.serif = self.body if is_own else _typefaces((SHIPPED_SERIF, SHIPPED_BODY), listed)
        self.display = Typeface((look.title_font, look.body.bold, SHIPPED_BODY.bold), listed, BOLD)
        hand = Family(*[look.stationery.hand_font] * 3)
        self.hand = _typefaces((hand, SHIPPED_SERIF, SHIPPED_BODY), listed)
        self.typed = _typefaces((SHIPPED_TYPEWRITER, SHIPPED_BODY), listed)
        typefaces = (*self.body, *self.serif, *self.hand, *self.typed, self.display)
        self._fonts = {font.name: font for typeface in typefaces for font in typeface.fonts}

    def font_named(self, name: str) -> Font:
        """The font that drew under that name, perhaps in an earlier run."""
        if name not in self._fonts:
            self._fonts[name] = fallback_named(name, self._listed)
        return self._fonts[name]


@lru_cache(maxsize=16)
def _palette(look: Look, mono: bool, font_stamps: object) -> Palette:
    return Palette(look, mono=mono)


def palette_for(look: Look, *, mono: bool) -> Palette:
    """The palette of that look. It is shared, and so is all that has been set with it."""
    files = (look.title_font, look.logo, *look.body, *look.fallback_fonts)
    stamps = tuple(map(version_of, filter(None, files)))
    return _palette(look, mono, stamps)


class Lettering(NamedTuple):
    """What a stretch of text is drawn in."""

    typeface: Typeface
    size: float
    colour: Colour


@dataclass(frozen=True, eq=False)
class Style:
    """One way to set a surface. Get it from `style_for`, so that text set in it is remembered."""

    palette: Palette
    size: float
    air: float
    """From 0, as tight as stays readable, to 1."""
    room: float
    """The height of the surface."""
    keeps_sections: bool
    is_reading: bool = False
    """Whether it is for long text, which takes the serif font and more room between lines."""
    is_in_columns: bool = False

    def for_columns(self) -> "Style":
        """This style as it is within newspaper columns."""
        sizes = self.size, self.air, self.room
        return style_for(self.palette, *sizes, self.keeps_sections, self.is_reading, True)

    def for_reading(self) -> "Style":
        """This style as it is within an article."""
        return style_for(self.palette, self.size, self.air, self.room, self.keeps_sections, True)

    @cached_property
    def leading(self) -> float:
        """From one baseline to the next, in ems."""
        return (1.3 if self.is_reading else 1.17) + 0.09 * self.air

    def spaced(self, tight: float, airy: float) -> float:
        """A distance that is given in ems for either extreme."""
        return self.size * (tight + (airy - tight) * self.air)

    @cached_property
    def gap(self) -> float:
        """The space between blocks, in points."""
        return self.spaced(0.3, 0.6)

    @cached_property
    def section_gap(self) -> float:
        """The space between sections, in points."""
        return self.spaced(0.65, 1.25)

    @cached_property
    def gutter(self) -> float:
        """The space between columns, in points."""
        return self.size * 1.5

    def lettering(self, emphasis: Emphasis, scale: float = 1) -> Lettering:
        """The font for text with that emphasis, `scale` times as large as the body's."""
        return _font(self, emphasis, scale)


style_for = lru_cache(maxsize=512)(Style)


@lru_cache(maxsize=4096)
def _font(style: Style, emphasis: Emphasis, scale: float) -> Lettering:
    palette = style.palette
    typefaces = palette.serif if style.is_reading or "serif" in emphasis else palette.body
    typefaces = palette.typed if "fixed" in emphasis else typefaces
    if "regular" in emphasis:
        typeface = typefaces.regular
    elif "display" in emphasis or "number" in emphasis:
        typeface = palette.display
    elif "bold" in emphasis:
        typeface = typefaces.bold_italic if "italic" in emphasis else typefaces.bold
    else:
        typeface = typefaces.italic if "italic" in emphasis else typefaces.regular
    scale *= 1.7 if "number" in emphasis else 1
    scale *= 0.85 if "small" in emphasis else 1.25 if "big" in emphasis else 1
    colour = (
        palette.accent if "accent" in emphasis else palette.muted if "muted" in emphasis else BLACK
    )
    return Lettering(typeface, max(SMALLEST_TYPE, round(style.size * scale, 2)), colour)
