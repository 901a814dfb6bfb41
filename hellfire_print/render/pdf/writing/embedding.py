"""What a PDF embeds: its pictures, and its fonts, cut down to the glyphs that it uses."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

from hellfire_print.assets.fonts import EM, font_name, redrawn, with_glyphs
from hellfire_print.assets.pictures import Picture
from hellfire_print.render.pdf.drawing.pen import Layer
from hellfire_print.render.pdf.text.codes import COMMON, DRAWN, PLAIN, DrawnGlyph, drawn_name
from hellfire_print.render.pdf.text.fonts import Font

_DESCRIPTION = re.compile(rb"\{[^}]*\}")
_SYMBOLIC = 4
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_DEPTH_AT = 24


class FileFonts:
    """Gathers the letters of one file from its layers, and then embeds their fonts."""

    def __init__(self) -> None:
        self._letters: dict[Font, set[str]] = defaultdict(set)
        self._drawn: dict[str, list[DrawnGlyph]] = defaultdict(list)
        """By the name of their font. Their codes count from 1."""
        self._codes: dict[bytes, bytes] = {}

    def take(self, layer: Layer) -> bytes:
        """The layer's stream, with a code in place of each description of a drawn glyph."""
        for font, used in layer.letters.items():
            self._letters[font].update(used)
        if not any(DRAWN in used for used in layer.letters.values()):
            return layer.stream
        return zlib.compress(_DESCRIPTION.sub(self._code, zlib.decompress(layer.stream)))

    def _code(self, match: re.Match[bytes]) -> bytes:
        if match[0] not in self._codes:
            glyph = DrawnGlyph.parse(match[0].decode())
            self._drawn[glyph.font_name].append(glyph)
            self._codes[match[0]] = b"%04x" % len(self._drawn[glyph.font_name])
        return self._codes[match[0]]

    def embedded(self, document: Any) -> dict[str, Any]:
        """Add the fonts to a ReportLab PDFDocument, and give them by the names that `Pen` uses."""
        fonts = {}
        for font in sorted(self._letters, key=lambda font: font.name):
            if PLAIN in self._letters[font]:
                letters = frozenset(self._letters[font] - {PLAIN, DRAWN})
                fonts[font.name] = _added(document, _plain_font(font, letters))
            if glyphs := self._drawn[font.name]:
                fonts[drawn_name(font)] = _added(document, _drawn_font(font, tuple(glyphs)))
        return fonts


class _Coded(NamedTuple):
    code: int
    glyph: int
    letter: str
    width: int


class _Objects(NamedTuple):
    """A font's objects as every file has them."""

    font: bytes
    """This and the descriptor have `%b` for each reference to another."""
    descriptor: bytes
    program: bytes
    glyph_numbers: bytes
    to_unicode: bytes


@lru_cache(maxsize=128)
def _plain_font(font: Font, uncommon: frozenset[str]) -> _Objects:
    source = font.shaper
    letters = sorted(COMMON | uncommon)
    glyphs = [source.get_nominal_glyph(ord(letter)) or 0 for letter in letters]
    program, numbers = with_glyphs(font.file, glyphs)
    coded = [
        _Coded(ord(letter), number, letter, source.get_glyph_h_advance(glyph))
        for letter, glyph, number in zip(letters, glyphs, numbers, strict=True)
    ]
    return _objects(font, program, coded)


@lru_cache(maxsize=32)
def _drawn_font(font: Font, glyphs: tuple[DrawnGlyph, ...]) -> _Objects:
    coded = [
        _Coded(code, code, glyph.letter, glyph.outline.advance)
        for code, glyph in enumerate(glyphs, start=1)
    ]
    return _objects(font, redrawn(font.file, [glyph.outline for glyph in glyphs]), coded)


def _added(document: Any, objects: _Objects) -> Any:
    """A reference to the font, once it and the objects that it needs are in the document."""

    def added(content: bytes) -> bytes:
        reference: bytes = document.Reference(_Formatted(content)).format(document)
        return reference

    descriptor = added(objects.descriptor % added(objects.program))
    references = descriptor, added(objects.glyph_numbers), added(objects.to_unicode)
    return added(objects.font % references)


class _Formatted(pdfdoc.PDFObject):
    def __init__(self, content: bytes) -> None:
        self._content = content

    def format(self, document: Any) -> bytes:
        return self._content


def _objects(font: Font, program: bytes, coded: Sequence[_Coded]) -> _Objects:
    tag = "".join(chr(ord("A") + int(digit, 16)) for digit in f"{zlib.crc32(program):08x}"[:6])
    name = f"/{tag}+{font_name(font.file)}"
    widths = " ".join(f"{each.code} [{each.width}]" for each in coded)
    entry = (
        f"<< /Type /Font /Subtype /Type0 /BaseFont {name} /Encoding /Identity-H /DescendantFonts"
        f" [<< /Type /Font /Subtype /CIDFontType2 /BaseFont {name} /W [{widths}]"
        " /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>"
        " /FontDescriptor %b /CIDToGIDMap %b >>] /ToUnicode %b >>"
    )
    ascent, descent = _ascent_and_descent(font)
    descriptor = (
        f"<< /Type /FontDescriptor /FontName {name} /Flags {_SYMBOLIC} /ItalicAngle 0 /StemV 80"
        f" /FontBBox [{-EM} {-EM} {3 * EM} {2 * EM}] /Ascent {ascent} /Descent {descent}"
        f" /CapHeight {ascent} /FontFile2 %b >>"
    )
    numbers = bytearray(2 * coded[-1].code + 2)
    for each in coded:
        numbers[2 * each.code : 2 * each.code + 2] = each.glyph.to_bytes(2)
    streams = (
        deflated(zlib.compress(program), Length1=len(program)),
        deflated(zlib.compress(numbers)),
        deflated(zlib.compress(_to_unicode(coded))),
    )
    document = pdfdoc.PDFDocument(invariant=1)
    return _Objects(entry.encode(), descriptor.encode(), *(it.format(document) for it in streams))


def _ascent_and_descent(font: Font) -> tuple[int, int]:
    """How a selection lies about the baseline. It is an em tall, so that lines stay apart."""
    extents = font.shaper.get_font_extents("ltr")
    descent = round(EM * extents.descender / (extents.ascender - extents.descender or 1))
    return EM + descent, descent


def _to_unicode(coded: Iterable[_Coded]) -> bytes:
    """The map that lets a viewer select and search the text."""
    pairs = [f"<{each.code:04x}> <{each.letter.encode('utf-16-be').hex()}>" for each in coded]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(pairs), 100):
        batch = pairs[start : start + 100]
        lines += [f"{len(batch)} beginbfchar", *batch, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()


def deflated(content: bytes, **entries: int) -> Any:
    """A PDF stream of content that is already compressed."""
    return PDFStream(PDFDictionary({"Filter": "/FlateDecode", **entries}), content)


def image_stream(picture: Picture) -> Any:
    """The picture as a PDF image."""
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": picture.width,
        "Height": picture.height,
    }
    if not picture.is_png:
        entries |= {"ColorSpace": "/DeviceRGB", "BitsPerComponent": 8, "Filter": "/DCTDecode"}
        return PDFStream(PDFDictionary(entries), picture.data)
    # Predictor 15 is PNG's own way of filtering each row.
    bits = picture.data[_PNG_DEPTH_AT]
    space, colours = ("/DeviceGray", 1) if bits == 1 else ("/DeviceRGB", 3)
    rows = PDFDictionary(
        {"Predictor": 15, "Colors": colours, "BitsPerComponent": bits, "Columns": picture.width}
    )
    entries |= {"ColorSpace": space, "BitsPerComponent": bits, "Filter": "/FlateDecode"}
    return PDFStream(PDFDictionary(entries | {"DecodeParms": rows}), _png_pixels(picture.data))


def _png_pixels(png: bytes) -> bytes:
    """A PNG is a row of chunks: a length, a kind, the content and a checksum."""
    pixels, at = [], len(_PNG_SIGNATURE)
    while at < len(png):
        length = int.from_bytes(png[at : at + 4])
        if png[at + 4 : at + 8] == b"IDAT":
            pixels.append(png[at + 8 : at + 8 + length])
        at += length + 12
    return b"".join(pixels)
