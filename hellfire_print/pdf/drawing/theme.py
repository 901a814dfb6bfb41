"""A Look, made ready to draw with, and the sizes that follow from a size of body type."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from hellfire_print.assets.font_files import BOLD
from hellfire_print.blocks.inline import Emphasis
from hellfire_print.blocks.surfaces import SMALLEST_TYPE
from hellfire_print.pdf.drawing.pen import BLACK, Colour, Paint, parse_path
from hellfire_print.pdf.text.faces import Typeface
from hellfire_print.settings.look import SHIPPED_BODY, Look


def _colour(hex_code: str, strength: float = 1) -> Colour:
    channels = (1 - strength * (1 - byte / 255) for byte in bytes.fromhex(hex_code[1:]))
    return " ".join(f"{channel:.3f}" for channel in channels)


class Theme:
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

        body, shipped, listed = look.body, SHIPPED_BODY, look.fallback_fonts
        self.regular = Typeface((body.regular, shipped.regular), listed)
        self.bold = Typeface((body.bold, shipped.bold), listed, BOLD)
        self.italic = Typeface((body.italic, shipped.italic), listed)
        self.display = Typeface((look.title_font, body.bold, shipped.bold), listed, BOLD)


class Font(NamedTuple):
    typeface: Typeface
    size: float
    colour: Colour


@dataclass(frozen=True, eq=False)
class Style:
    """One way to set a surface. Get it from `style_for`, so that text set in it is remembered."""

    theme: Theme
    size: float
    air: float
    """From 0, as tight as stays readable, to 1."""
    room: float
    """The height of the surface."""
    keeps_sections: bool

    def spaced(self, tight: float, airy: float) -> float:
        """A distance that is given in ems for either extreme."""
        return self.size * (tight + (airy - tight) * self.air)

    @property
    def gap(self) -> float:
        return self.spaced(0.3, 0.6)

    @property
    def section_gap(self) -> float:
        return self.spaced(0.65, 1.25)

    @property
    def gutter(self) -> float:
        return self.size * 1.5

    def font(self, emphasis: Emphasis, scale: float = 1) -> Font:
        return _font(self, emphasis, scale)


style_for = lru_cache(maxsize=512)(Style)


@lru_cache(maxsize=4096)
def _font(style: Style, emphasis: Emphasis, scale: float) -> Font:
    theme = style.theme
    cuts = {
        "regular": theme.regular,
        "display": theme.display,
        "bold": theme.bold,
        "italic": theme.italic,
    }
    typeface = next((cut for word, cut in cuts.items() if word in emphasis), theme.regular)
    scale *= 0.85 if "small" in emphasis else 1.25 if "big" in emphasis else 1
    colour = theme.accent if "accent" in emphasis else theme.muted if "muted" in emphasis else BLACK
    return Font(typeface, max(SMALLEST_TYPE, round(style.size * scale, 2)), colour)
