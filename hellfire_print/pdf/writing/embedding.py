"""Fonts in the PDF. Only the ranges of a face that are in use are embedded."""

import io
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from reportlab.pdfbase import pdfdoc

from hellfire_print.assets.fonts import truetype_subset
from hellfire_print.pdf.text.codes import COMMON, range_and_code
from hellfire_print.pdf.text.faces import Face, loaded
from hellfire_print.pdf.text.truetype import TrueType

_SYMBOLIC, _NOT_SYMBOLIC = 4, 32


def embedded_fonts(document: Any, letters_used: Mapping[Face, Iterable[str]]) -> dict[str, Any]:
    """Add the fonts to a ReportLab PDFDocument, and give them by the names that `Pen` uses."""
    fonts = {}
    for face in sorted(letters_used, key=lambda face: face.name):
        letters = frozenset(" " if letter == "\xa0" else letter for letter in letters_used[face])
        ranges: dict[int, dict[int, str]] = defaultdict(dict)
        for letter in sorted(letters if face.is_fallback else letters.union(COMMON)):
            number, code = range_and_code(letter)
            ranges[number][code] = letter
        source = _cut_down(face, letters) if face.is_fallback else loaded(face)
        for number, by_code in sorted(ranges.items()):
            points = tuple(ord(by_code.get(code, "\0")) for code in range(max(by_code) + 1))
            fonts[f"{face.name}+{number}"] = document.Reference(_font(document, source, points))
    return fonts


@lru_cache(maxsize=16)
def _cut_down(face: Face, letters: frozenset[str]) -> TrueType:
    return TrueType(io.BytesIO(truetype_subset(face.file, letters)))


def _font(document: Any, source: TrueType, points: tuple[int, ...]) -> Any:
    face: Any = source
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
        "FontFile2": document.Reference(deflated(program, Length1=length)),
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
            "ToUnicode": document.Reference(deflated(to_unicode)),
        }
    )


def deflated(content: bytes, **entries: int) -> Any:
    """A PDF stream of content that is already compressed."""
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Filter": "/FlateDecode", **entries}), content)


@lru_cache(maxsize=256)
def _subset(source: TrueType, points: tuple[int, ...]) -> tuple[bytes, int, str, bytes]:
    face: Any = source
    program = face.makeSubset(list(points))
    widths = " ".join(f"{face.charWidths.get(point, face.defaultWidth):g}" for point in points)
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
