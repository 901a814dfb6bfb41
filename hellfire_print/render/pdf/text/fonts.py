"""Fonts: how they shape a word, how wide it is, and which of them prints which letter."""

import io
import re
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import groupby, product
from pathlib import Path
from typing import Any, NamedTuple

from hellfire_print.assets.fonts import (
    BOLD,
    EM,
    REGULAR,
    FontFile,
    Outline,
    at_weight,
    fallbacks,
    font_with,
    harfbuzz_font,
    is_emoji,
    is_invisible,
    standing_in,
)
from hellfire_print.input.files import open_file, version_of

_MOST_WORDS = 20_000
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


_cluster = lru_cache(_MOST_WORDS)(Cluster)
"""Most words are made of the same few, which they share to save memory."""


class Word:
    """A word as its font shapes it. Texts repeat their words, so each is shaped only once."""

    __slots__ = ("advances", "clusters", "text", "width")

    def __init__(self, text: str, shaped: Sequence[Cluster]) -> None:
        self.text, self.clusters = text, shaped
        self.advances = [0] * len(text)
        """The first letter of a cluster has its whole width."""
        for cluster in shaped:
            self.advances[cluster.start] = cluster.outline.advance
        self.width = sum(self.advances)


class Font:
    """A font's letters and words. Get it from `font_of`, so that there is one for each file."""

    def __init__(self, file: FontFile) -> None:
        self.file = file
        with open_file(file.path) as opened:
            size = opened.seek(0, io.SEEK_END)
        identity = f"{file.path.name} {size} {file.index} {file.weight}"
        identity += " thickened" * file.is_thickened + " slanted" * file.is_slanted
        self.name = f"F{zlib.crc32(identity.encode(errors='replace')):08x}"
        """The same wherever the file is installed, so that the output is too."""
        self._word = lru_cache(_MOST_WORDS)(partial(self._shaped, False))
        self._backwards_word = lru_cache(_MOST_WORDS)(partial(self._shaped, True))

    @cached_property
    def shaper(self) -> Any:
        """The font as HarfBuzz has it."""
        return harfbuzz_font(self.file)

    @cached_property
    def letters(self) -> frozenset[str]:
        """Those that it has. A no-break space is printed as the plain one."""
        letters = frozenset(map(chr, self.shaper.face.unicodes))
        return letters | {"\xa0"} if " " in letters else letters

    @cached_property
    def has_own_glyphs(self) -> bool:
        """Whether its file's glyphs can be embedded as they are."""
        is_altered = self.file.is_thickened or self.file.is_slanted
        return "glyf" in self.shaper.face.table_tags and not is_altered

    @cached_property
    def space(self) -> Word:
        """The space between words."""
        return self._word(" ")

    def words(self, text: str) -> Iterator[Word]:
        """What stands between the text's spaces, shaped, in the order that it was typed."""
        shaped = self._backwards_word if isinstance(text, Backwards) else self._word
        return map(shaped, text.replace("\xa0", " ").split(" "))

    def width(self, text: str) -> float:
        """How wide the text is, in ems."""
        widths = [word.width for word in self.words(text)]
        return (sum(widths) + (len(widths) - 1) * self.space.width) / EM

    def advances(self, text: str) -> list[int]:
        """How much each letter adds to the text's width, where an em is `EM`."""
        advances, space = list[int](), self.space.width
        for word in self.words(text):
            advances += word.advances
            advances.append(space)
        return advances[:-1]

    def _shaped(self, is_backwards: bool, text: str) -> Word:
        return Word(text, _clusters(self.shaper, text, is_backwards=is_backwards) if text else [])


def _clusters(font: Any, word: str, *, is_backwards: bool) -> list[Cluster]:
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
        found.append(_cluster(start, ends[start], Outline(max(0, advance), tuple(parts))))
    return found


def font_of(file: FontFile) -> Font:
    """The font in that file. Once the file changes it is another, so that nothing stale is used."""
    return _font(file, version_of(file.path))


@cache
def _font(file: FontFile, version: object) -> Font:
    return Font(file)


def fallback_named(name: str, listed: tuple[Path, ...]) -> Font:
    """The listed or installed font that has that name."""
    for file in fallbacks(listed):
        for weight, is_italic in product((REGULAR, BOLD), (False, True)):
            if (font := font_of(standing_in(file, weight, is_italic=is_italic))).name == name:
                return font
    raise FileNotFoundError("a font that an earlier run used is no longer installed")


class Stretch(NamedTuple):
    """Text in one font and one script, and its width in ems."""

    font: Font
    text: str
    width: float


class Typeface:
    """A font, with others behind it for the letters that it lacks."""

    def __init__(
        self,
        paths: tuple[Path, ...],
        listed_fallbacks: tuple[Path, ...],
        weight: int = REGULAR,
        *,
        is_italic: bool = False,
    ) -> None:
        self.fonts = [font_of(at_weight(path, weight)) for path in dict.fromkeys(paths)]
        self._listed, self._weight, self._is_italic = listed_fallbacks, weight, is_italic
        self.stretches = lru_cache(maxsize=4096, typed=True)(self._stretches)
        self._font_for = lru_cache(maxsize=4096)(self._find_font)

    def has_all(self, text: str) -> bool:
        """Whether the first font has every letter of the text, marks and digits aside."""
        letters = self.fonts[0].letters
        return all(letter in letters for letter in text if letter.isalpha())

    def _stretches(self, text: str) -> tuple[Stretch, ...]:
        font = self.fonts[0]
        if font.letters.issuperset(text) and (text.isascii() or not COMPLEX.search(text)):
            return (Stretch(font, text, font.width(text)),)
        stretches = []
        for (font, _), group in groupby(self._assigned(text), lambda each: each[:2]):
            part = type(text)("".join(letter for _, _, letter in group))
            stretches.append(Stretch(font, part, font.width(part)))
        return tuple(stretches)

    def _assigned(self, text: str) -> Iterator[tuple[Font, int, str]]:
        """Each letter with its marks, after its font and its script."""
        font, script = self.fonts[0], 0
        follows_sign = False
        for letter in _with_marks(text):
            if is_emoji(letter[0]) and letter[0] not in self._font_for(letter).letters:
                continue  # Its author has been warned.
            # A space stays with the word before it, so that a phrase is one stretch. In a font of
            # emoji it would be as wide as one of them.
            if letter != " " or follows_sign or " " not in font.letters:
                font = self._font_for(letter)
            follows_sign = not letter[0].isalpha()
            if letter[0].isalpha():
                script = _script(letter[0])
            yield font, script, letter

    def _find_font(self, letter: str) -> Font:
        """A letter and its marks come from one font, since only then can they be fitted."""
        inked = "".join(each for each in letter if not is_invisible(each))
        for wanted in (inked, inked[:1]):
            if font := next((it for it in self.fonts if it.letters.issuperset(wanted)), None):
                return font
            if wanted.isspace():
                # HarfBuzz makes a space of any width from the plain one.
                break
            if file := font_with(wanted, self._listed):
                is_italic = self._is_italic and not is_emoji(letter[0])
                return font_of(standing_in(file, self._weight, is_italic=is_italic))
        # Readers refuse such a letter, but a template can compute one. It prints as a box.
        return self.fonts[-1]


def _with_marks(text: str) -> list[str]:
    letters: list[str] = []
    for letter in text:
        if letters and (unicodedata.category(letter)[0] == "M" or is_invisible(letter)):
            letters[-1] += letter
        else:
            letters.append(letter)
    return letters


def _script(letter: str) -> int:
    """A number for the letter's script. Those that are only kerned share 0."""
    if not COMPLEX.match(letter):
        return 0
    import icu

    # The stroke that stretches an Arabic word belongs to no one script.
    script: int = icu.Script.getScript(letter.replace("\u0640", "\u0628")).getScriptCode()
    return script
