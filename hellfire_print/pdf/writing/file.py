"""Sides to the bytes of a PDF file. The same sides give the same bytes."""

import io
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from hellfire_print.assets.fonts import FontFile
from hellfire_print.assets.pictures import Picture
from hellfire_print.pdf.layout.sides import Side
from hellfire_print.pdf.text.faces import Face, face_of, loaded
from hellfire_print.pdf.writing.embedding import embed
from hellfire_print.settings.look import SHIPPED_BODY

# ASCII85 makes every stream a quarter larger, for the sake of mail systems long gone.
rl_config.useA85 = 0

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_FEWEST_PAGES_WITH_BOOKMARKS = 3


class Chapter(NamedTuple):
    """Sides under one bookmark, or under none if it has no title."""

    title: str
    sides: Sequence[Side]


def write_pdf(title: str, chapters: Sequence[Chapter], duplex: str = "none") -> bytes:
    # Without a first font of ours, ReportLab names Helvetica, which it does not embed.
    first_font = loaded(face_of(FontFile(SHIPPED_BODY.regular, 0)))
    pdfmetrics.registerFont(first_font)
    settings: dict[str, Any] = {"initialFontName": first_font.fontName, "lang": "en"}
    canvas: Any = Canvas(io.BytesIO(), invariant=1, pageCompression=1, **settings)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("hellfire-print")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if duplex in _DUPLEX:
        canvas.setViewerPreference("Duplex", _DUPLEX[duplex])

    has_bookmarks = sum(len(each.sides) for each in chapters) >= _FEWEST_PAGES_WITH_BOOKMARKS
    letters: dict[Face, set[str]] = defaultdict(set)
    readers: dict[Picture, ImageReader] = {}
    for chapter in chapters:
        under_page = False
        for index, side in enumerate(chapter.sides):
            _add_side(canvas, side, readers)
            if has_bookmarks:
                under_page = under_page or bool(side.bookmarks)
                _add_bookmarks(canvas, chapter, side, index == 0, under_page)
            canvas.showPage()
            for face, used in side.drawing.letters.items():
                letters[face].update(used)
    embed(canvas._doc, letters)
    data: bytes = canvas.getpdfdata()
    return data


def _add_side(canvas: Any, side: Side, readers: dict[Picture, ImageReader]) -> None:
    (width, height), bleed = side.size, side.bleed
    canvas.setPageSize((width, height))
    canvas.setBleedBox((0, 0, width, height) if bleed else None)
    canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed) if bleed else None)
    canvas.translate(0, height)
    canvas.addLiteral(side.drawing.operators)
    for picture, matrix in side.drawing.pictures:
        if picture not in readers:
            readers[picture] = ImageReader(io.BytesIO(picture.data))
        canvas.saveState()
        canvas.transform(*matrix)
        canvas.drawImage(readers[picture], 0, 0, 1, 1)
        canvas.restoreState()


def _add_bookmarks(
    canvas: Any, chapter: Chapter, side: Side, opens_chapter: bool, under_page: bool
) -> None:
    entries = [(chapter.title, 0)] if opens_chapter and chapter.title else []
    entries += [(title, 1 if chapter.title else 0) for title in side.bookmarks]
    entries += [(title, bool(chapter.title) + under_page) for title in side.drawing.headings]
    for index, (title, level) in enumerate(entries):
        key = f"{canvas.getPageNumber()}.{index}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(title, key, level, closed=True)
