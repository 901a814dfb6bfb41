"""Wraps a body as one HTML file that holds its own styles and script, and can load nothing."""

import io
import json
import re
import string
from base64 import b64encode
from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias

from markupsafe import Markup

from hellfire_print.assets.fonts import BOLD, REGULAR, at_weight, for_web, is_variable, read_font
from hellfire_print.input.files import until_file_changes
from hellfire_print.render.html.elements import data_address, element
from hellfire_print.settings.look import SHIPPED_BODY, Look

_FOLDER = Path(__file__).parent
_IMPORT = re.compile(r'^import [^;]*"(.+)";\n', re.MULTILINE)
Colour: TypeAlias = tuple[float, float, float]
_LEAST_CONTRAST = 5
"""WCAG asks 4.5 of text, and rounding to a byte must not take it below."""
_STEPS = 100


def whole_page(title: str, body: Markup, styles: str, script: str, **attributes: object) -> bytes:
    """The file. `script` names its first module, and the attributes are those of `<html>`."""
    code = _bundled(script)
    head = (
        element("meta", charset="utf-8"),
        element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        element("meta", name="generator", content="hellfire-print"),
        element("meta", name="robots", content="noindex"),
        element("meta", http_equiv="Content-Security-Policy", content=_policy(code)),
        element("title", title),
        element("style", Markup(styles)),
    )
    content = element("head", head), element("body", body, element("script", Markup(code)))
    return f"<!doctype html>\n{element('html', content, **attributes)}\n".encode()


def as_json(data: object) -> str:
    """Data for a page's script, in few bytes."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


@cache
def style_sheet(name: str) -> str:
    """A CSS file of this package, without its comments."""
    text = (_FOLDER / name).read_text(encoding="utf-8")
    return " ".join(re.sub(r"(?s)/\*.*?\*/", "", text).split())


def font_faces(look: Look, text: str) -> str:
    """The CSS for the title font, and for a body font that the game chose, with those letters.

    Otherwise body text is in the device's own font, which its reader may have chosen.
    """
    # The script may show any letter of ASCII, and pages then mostly share one subset.
    letters = frozenset(string.printable + text)
    fonts = [("Title", look.title_font, REGULAR, "normal")]
    if (body := look.body) != SHIPPED_BODY:
        fonts.append(("Body", body.regular, REGULAR, "normal"))
        # A browser makes up the cuts that the game has no file for.
        if body.bold != body.regular or is_variable(body.bold):
            fonts.append(("Body", body.bold, BOLD, "normal"))
        if body.italic != body.regular:
            fonts.append(("Body", body.italic, REGULAR, "italic"))
    return "".join(
        f"@font-face{{font-family:Game{role};font-weight:{weight};font-style:{slant};"
        f"src:url({_font_address(path, weight, letters)})}}"
        for role, path, weight, slant in fonts
    )


def light_scheme(look: Look) -> str:
    """The CSS variables for dark text on white."""
    accent = _parsed(look.accent)
    tint = _with_lightness(_parsed(look.tint) if look.tint else accent, 0.93)
    return _variables("light", (1, 1, 1), tint, ink=0.1, accent=accent)


def dark_scheme(look: Look) -> str:
    """The CSS variables for a dim room."""
    accent = _parsed(look.accent)
    hue = rgb_to_hls(*accent)[0]
    paper, tint = (hls_to_rgb(hue, lightness, 0.12) for lightness in (0.07, 0.15))
    return _variables("dark", paper, tint, ink=0.88, accent=accent)


@cache
def _bundled(name: str) -> str:
    """A module after all that it imports. They share one scope, so no two may use one name."""
    modules: dict[Path, str] = {}

    def add(path: Path) -> None:
        text = path.read_text(encoding="utf-8")
        for other in _IMPORT.findall(text):
            add((path.parent / other).resolve())
        modules.setdefault(path, re.sub(r"(?m)^export ", "", _IMPORT.sub("", text)))

    add(_FOLDER / name)
    return "\n".join(('"use strict";', *modules.values()))


def _policy(script: str) -> str:
    """Has the browser itself refuse to load anything, or to run any script but this one."""
    digest = b64encode(sha256(script.encode()).digest()).decode()
    return (
        "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; "
        f"form-action 'none'; script-src 'sha256-{digest}'"
    )


def _variables(scheme: str, paper: Colour, tint: Colour, *, ink: float, accent: Colour) -> str:
    grey = (0.45, 0.45, 0.45)
    colours = {
        "paper": paper,
        "tint": tint,
        "ink": (ink, ink, ink),
        "muted": _legible(grey, tint, ink, _LEAST_CONTRAST + 1),
        "accent": _legible(accent, tint, ink, _LEAST_CONTRAST),
    }
    written = (f"--{name}:{_written(colour)};" for name, colour in colours.items())
    return f"color-scheme:{scheme};{''.join(written)}"


def _legible(colour: Colour, behind: Colour, ink: float, contrast: float) -> Colour:
    """The colour, moved towards the lightness of the ink until it stands out enough."""
    start = rgb_to_hls(*colour)[1]
    steps = (
        _with_lightness(colour, start + (round(ink) - start) * n / _STEPS) for n in range(_STEPS)
    )
    return next((each for each in steps if _contrast(each, behind) >= contrast), (ink, ink, ink))


def _with_lightness(colour: Colour, lightness: float) -> Colour:
    hue, _, saturation = rgb_to_hls(*colour)
    return hls_to_rgb(hue, lightness, saturation)


def _contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _parsed(code: str) -> Colour:
    red, green, blue = (byte / 255 for byte in bytes.fromhex(code[1:]))
    return red, green, blue


def _written(colour: Colour) -> str:
    return "#" + bytes(round(channel * 255) for channel in colour).hex()


@until_file_changes(16)
def _font_address(path: Path, weight: int, letters: frozenset[str]) -> str:
    font = read_font(io.BytesIO(for_web(at_weight(path, weight), letters)))
    font.recalcTimestamp = False
    font.flavor = "woff"
    font.save(file := io.BytesIO())
    return data_address("font/woff", file.getvalue())
