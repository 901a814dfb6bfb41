"""Turns a word into the glyphs that print it, with HarfBuzz."""

import re
from itertools import groupby
from typing import Any, NamedTuple

from hellfire_print.assets.fonts import Outline

COMPLEX = re.compile("[^\0-\u058f\u1d00-\u2e7f]")
"""Finds a letter that is not Latin, Greek, Cyrillic, Armenian or a common sign."""
_KERNING_ONLY = dict.fromkeys(("liga", "clig", "calt"), False)
"""Without ligatures these scripts keep a glyph for each letter, which is far quicker to embed."""


class Backwards(str):
    """Text that runs from right to left. Its letters are in the order that they were typed in."""

    __slots__ = ()


class Cluster(NamedTuple):
    """Letters that print as one: a plain letter, one with its marks, a ligature or a syllable."""

    start: int
    end: int
    outline: Outline
    """Its advance includes kerning."""


def clusters(font: Any, word: str, *, is_backwards: bool) -> list[Cluster]:
    """The word's clusters in a HarfBuzz font, from left to right."""
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, word)))
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.direction = "rtl" if is_backwards else "ltr"
    # Left unset, it would be the computer's, and the page would depend on that.
    buffer.language = "und"
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, None if COMPLEX.search(word) else _KERNING_ONLY)
    glyphs = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
    starts = sorted({info.cluster for info, _ in glyphs})
    ends = dict(zip(starts, [*starts[1:], len(word)], strict=False))
    found = []
    for start, own in groupby(glyphs, lambda glyph: glyph[0].cluster):
        parts, advance = [], 0
        for info, position in own:
            parts.append((info.codepoint, advance + position.x_offset, position.y_offset))
            advance += position.x_advance
        found.append(Cluster(start, ends[start], Outline(max(0, advance), tuple(parts))))
    return found
