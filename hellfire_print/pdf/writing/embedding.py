"""Fonts in the PDF.

ReportLab numbers a font's letters in the order that a document first uses them. Here a letter has
the same code in every document, so a page can be drawn once, in any process, and bound into many.
A PDF font holds 256 codes, so a face is cut into ranges, and only those in use are embedded.
"""

import io
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import TTFont

from hellfire_print.assets.fonts import truetype_subset
from hellfire_print.pdf.text.faces import Face, loaded

_MARKS = "·×÷−–—‘’“”…•→←≥≤½é"
_COMMON = {letter: code for code, letter in enumerate(_MARKS, start=1)} | {
    chr(code): code for code in range(32, 127)
}
"""Range 0. Most documents need no other, so its font program is built once and reused."""
_SYMBOLIC, _NOT_SYMBOLIC = 4, 32


def _range_and_code(letter: str) -> tuple[int, int]:
    if letter in _COMMON:
        return 0, _COMMON[letter]
    return 1 + ord(letter) // 128, 128 + ord(letter) % 128


def encode(text: str) -> tuple[tuple[int, str], ...]:
    """The text as hexadecimal codes, a stretch for each range."""
    if text.isascii():
        return ((0, text.encode().hex()),)
    codes = map(_range_and_code, text.replace("\xa0", " "))
    return tuple(
        (number, bytes(code for _, code in group).hex())
        for number, group in groupby(codes, lambda pair: pair[0])
    )


def embed(document: Any, letters_used: Mapping[Face, Iterable[str]]) -> None:
    """Add the fonts to a ReportLab PDFDocument, under the names that `Pen` refers to."""
    fonts = document.idToObject["BasicFonts"].dict
    for face in sorted(letters_used, key=lambda face: face.name):
        letters = frozenset(" " if letter == "\xa0" else letter for letter in letters_used[face])
        ranges: dict[int, dict[int, str]] = defaultdict(dict)
        for letter in sorted(letters if face.is_fallback else letters.union(_COMMON)):
            number, code = _range_and_code(letter)
            ranges[number][code] = letter
        source = _cut_down(face, letters) if face.is_fallback else loaded(face)
        for number, by_code in sorted(ranges.items()):
            points = tuple(ord(by_code.get(code, "\0")) for code in range(max(by_code) + 1))
            fonts[f"{face.name}+{number}"] = document.Reference(_font(document, source, points))


@lru_cache(maxsize=16)
def _cut_down(face: Face, letters: frozenset[str]) -> TTFont:
    return TTFont(face.name, io.BytesIO(truetype_subset(face.file, letters)))


def _font(document: Any, source: TTFont, points: tuple[int, ...]) -> Any:
    face: Any = source.face
    program, length, widths, to_unicode = _subset(source, points)
    tag = "".join(chr(ord("A") + int(digit, 16)) for digit in f"{zlib.crc32(program):08x}"[:6])
    name = pdfdoc.PDFName(f"{tag}+{face.name.decode('latin-1')}")
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": face.flags & ~_NOT_SYMBOLIC | _SYMBOLIC,
        "FontBBox": pdfdoc.PDFArray(face.bbox),
        "Ascent": face.ascent,
        "Descent": face.descent,
        "CapHeight": face.capHeight,
        "ItalicAngle": face.italicAngle,
        "StemV": face.stemV,
        "FontFile2": document.Reference(_deflated(program, Length1=length)),
    }
    return pdfdoc.PDFDictionary(
        {
            "Type": "/Font",
            "Subtype": "/TrueType",
            "BaseFont": name,
            "FirstChar": 0,
            "LastChar": len(points) - 1,
            "Widths": widths,
            "FontDescriptor": document.Reference(pdfdoc.PDFDictionary(descriptor)),
            "ToUnicode": document.Reference(_deflated(to_unicode)),
        }
    )


def _deflated(content: bytes, **entries: int) -> Any:
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Filter": "/FlateDecode", **entries}), content)


@lru_cache(maxsize=256)
def _subset(source: TTFont, points: tuple[int, ...]) -> tuple[bytes, int, str, bytes]:
    face: Any = source.face
    program = face.makeSubset(list(points))
    widths = " ".join(f"{face.getCharWidth(point):g}" for point in points)
    return zlib.compress(program), len(program), f"[{widths}]", zlib.compress(_to_unicode(points))


def _to_unicode(points: tuple[int, ...]) -> bytes:
    """The map that lets a viewer select and search the text."""
    pairs = [
        f"<{code:02x}> <{chr(point).encode('utf-16-be').hex()}>"
        for code, point in enumerate(points)
        if point
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <00> <ff> endcodespacerange",
    ]
    for start in range(0, len(pairs), 100):
        batch = pairs[start : start + 100]
        lines += [f"{len(batch)} beginbfchar", *batch, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()
