"""Text as PDF operators, which are the same whatever file they are bound into.

Every letter that was typed is one glyph in the PDF, so any viewer can copy it.

- A *plain* letter prints as its font's own glyph for it, and its code is its code point.
- Any other is *drawn*. A cluster's first letter gets a new glyph with the whole cluster's outline,
  and its other letters get blank ones. In place of a code, the operators describe that glyph in
  braces, and each file numbers the glyphs that it meets.
"""

from functools import lru_cache
from typing import NamedTuple

from hellfire_print.assets.fonts import Outline, is_invisible
from hellfire_print.render.pdf.text.fonts import COMPLEX, Backwards, Font, Word

COMMON = frozenset("·×÷−–—‘’“”…•→←≥≤½é").union(map(chr, range(32, 127)))
"""Most documents need no other letters, so a font with just these is built once and reused."""
PLAIN, DRAWN = "\0", "\1"
"""Among the letters that a text needs, they stand for all of `COMMON`, and for all drawn ones."""
_JOINERS = "\u200c\u200d"
"""They leave no ink, but are part of a word's spelling."""


@lru_cache(maxsize=4096, typed=True)
def shown(text: str, font: Font) -> tuple[str, str, str]:
    """What operators call the text's font, its codes, and the letters that the font must have."""
    words, is_backwards = list(font.words(text)), isinstance(text, Backwards)
    codes = [_plain_codes(word, font) for word in words]
    if is_backwards or None in codes or not _plain_codes(font.space, font):
        drawn = [_drawn_codes(word, font, is_backwards) for word in words]
        space = _drawn_codes(font.space, font, False)
        return drawn_name(font), space.join(drawn[::-1] if is_backwards else drawn), DRAWN
    letters = "" if text.isascii() else "".join(set(text) - COMMON - {"\xa0"})
    return font.name, "0020".join(map(str, codes)), PLAIN + letters


@lru_cache(maxsize=20_000)
def _plain_codes(word: Word, font: Font) -> str | None:
    """The word's codes and kerning, or None if it has to be drawn."""
    text, shaper = word.text, font.shaper
    if not font.has_own_glyphs or len(word.clusters) != len(text) or COMPLEX.search(text):
        return None
    codes: list[str] = []
    for letter, cluster in zip(text, word.clusters, strict=True):
        advance, ((glyph, right, up), *others) = cluster.outline
        if others or up or not glyph or glyph != shaper.get_nominal_glyph(ord(letter)):
            return None
        # Between two strings of codes, a number moves the pen to the left.
        kerning = shaper.get_glyph_h_advance(glyph) + right - advance
        codes += f">{-right}<" * bool(right), f"{ord(letter):04x}", f">{kerning}<" * bool(kerning)
    return "".join(codes)


class DrawnGlyph(NamedTuple):
    """A glyph that is made for a file, and the letter that it is copied as."""

    font_name: str
    letter: str
    outline: Outline

    def described(self) -> str:
        """As it stands in operators."""
        advance, parts = self.outline
        numbers = (ord(self.letter), advance, *(number for part in parts for number in part))
        return f"{{{self.font_name} {' '.join(map(str, numbers))}}}"

    @classmethod
    def parse(cls, description: str) -> "DrawnGlyph":
        """The glyph that was so described."""
        name, *numbers = description.strip("{}").split()
        letter, advance, *rest = map(int, numbers)
        parts = tuple(zip(rest[::3], rest[1::3], rest[2::3], strict=True))
        return cls(name, chr(letter), Outline(advance, parts))


def drawn_name(font: Font) -> str:
    """What operators call the font that holds this one's drawn glyphs."""
    return f"{font.name}+drawn"


@lru_cache(maxsize=4096)
def _drawn_codes(word: Word, font: Font, is_backwards: bool) -> str:
    codes = []
    for cluster in word.clusters:
        typed = word.text[cluster.start : cluster.end]
        letters = [each for each in typed if each in _JOINERS or not is_invisible(each)] or [*typed]
        # Viewers expect the letters from left to right, with no gaps between them.
        advance, parts = cluster.outline
        share, rest = divmod(advance, len(letters))
        for place, letter in enumerate(letters[::-1] if is_backwards else letters):
            outline = Outline(share, ()) if place else Outline(share + rest, parts)
            codes.append(DrawnGlyph(font.name, letter, outline).described())
    return "".join(codes)
