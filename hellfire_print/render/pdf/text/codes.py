"""Text as PDF operators, which are the same whatever file they are bound into.

Every letter that was typed is one glyph in the PDF, so any viewer can copy it.

- A *plain* letter prints as its font's own glyph for it, and its code is its code point.
- Any other is *drawn*. A cluster's first letter gets a new glyph with the whole cluster's outline,
  and its other letters get blank ones. In place of a code, the operators describe that glyph in
  braces, and each file numbers the glyphs that it meets.
"""

from functools import lru_cache
from typing import Any, NamedTuple

from hellfire_print.assets.fonts import Outline, harfbuzz_font, is_invisible
from hellfire_print.render.pdf.text.fonts import Font, Word
from hellfire_print.render.pdf.text.shaping import COMPLEX, Backwards

COMMON = frozenset("·×÷−–—‘’“”…•→←≥≤½é").union(map(chr, range(32, 127)))
"""Most documents need no other letters, so a font with just these is built once and reused."""
PLAIN, DRAWN = "\0", "\1"
"""Among the letters that a text needs, they stand for all of `COMMON`, and for all drawn ones."""
_MOST_WORDS = 20_000
_JOINERS = "\u200c\u200d"
"""They leave no ink, but are part of a word's spelling."""


@lru_cache(maxsize=8192, typed=True)
def shown(text: str, font: Font, size: float) -> tuple[str, str]:
    """The operators that show the text, and the letters that its font must then have."""
    words, plain = list(font.words(text)), _plain_codes(font)
    codes = list(map(plain.__getitem__, words))
    if isinstance(text, Backwards) or None in codes or not plain[font.space]:
        return _shown_drawn(words, font, size, isinstance(text, Backwards)), DRAWN
    letters = "" if text.isascii() else "".join(set(text) - COMMON - {"\xa0"})
    return f"/{font.name} {size:g} Tf [<{'0020'.join(map(str, codes))}>] TJ", PLAIN + letters


class _PlainCodes(dict[Word, str | None]):
    """The codes and kerning of each word, or None for one that has to be drawn."""

    def __init__(self, font: Font) -> None:
        self._font: Any = harfbuzz_font(font.file)
        is_altered = font.file.is_thickened or font.file.is_slanted
        self._can_be_plain = "glyf" in self._font.face.table_tags and not is_altered

    def __missing__(self, word: Word) -> str | None:
        if len(self) >= _MOST_WORDS:
            self.clear()
        return self.setdefault(word, self._codes(word))

    def _codes(self, word: Word) -> str | None:
        text = word.text
        if not self._can_be_plain or len(word.clusters) != len(text) or COMPLEX.search(text):
            return None
        codes = []
        for letter, cluster in zip(text, word.clusters, strict=True):
            advance, ((glyph, right, up), *others) = cluster.outline
            if others or up or not glyph or glyph != self._font.get_nominal_glyph(ord(letter)):
                return None
            # Between two strings of codes, a number moves the pen to the left.
            kerning = self._font.get_glyph_h_advance(glyph) + right - advance
            codes += [
                f">{-right}<" * bool(right),
                f"{ord(letter):04x}",
                f">{kerning}<" * bool(kerning),
            ]
        return "".join(codes)


_plain_codes = lru_cache(maxsize=128)(_PlainCodes)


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


def _shown_drawn(words: list[Word], font: Font, size: float, is_backwards: bool) -> str:
    codes = [_drawn_codes(word, font, is_backwards) for word in words]
    joined = _drawn_codes(font.space, font, False).join(codes[::-1] if is_backwards else codes)
    return f"/{drawn_name(font)} {size:g} Tf [<{joined}>] TJ"


@lru_cache(maxsize=8192)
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
