"""Prints markup with no game behind it."""

from pathlib import Path

from hellfire_print.blocks.surfaces import Deck, Leaflet, Part
from hellfire_print.documents.templating.markup import Builder, read_markup
from hellfire_print.render.pdf.leaves import Chapter
from hellfire_print.render.pdf.typesetter import Typesetter
from hellfire_print.render.pdf.writing.file import pdf_files
from hellfire_print.settings.look import Look, packaged_font
from hellfire_print.settings.options import PrintOptions
from tests.printed import Printed

LOOK = Look(
    accent="#8c2318",
    title_font=packaged_font("fontpkg_alfa_slab_one", "AlfaSlabOne-Regular.ttf"),
    emblem="M 50 0 L 100 50 L 50 100 L 0 50 Z",
    corners="notched",
)


def blocks(markup, tag):
    return read_markup(markup, "test.xml", lambda it: Builder(Path).children(it, (tag,)), Path)


def _printed(content, options, look=LOOK):
    leaves = Typesetter(look, options).bind([Part("Test", "Owner", content)])
    (file,) = pdf_files("Test", [Chapter("", leaves)], options, language=look.language)
    return Printed(file.data)


def pages(markup, look=LOOK, **options):
    options = PrintOptions(**{"duplex": "none"} | options)
    leaflet = Leaflet(
        blocks(markup, "page"), large_print=options.large_print, booklet=options.booklet
    )
    return _printed(leaflet, options, look)


def cards(markup, **options):
    options = PrintOptions(**options)
    return _printed(Deck(blocks(markup, "card"), "Backtitle", options.copies), options)


def numbered_words(count, stem="w"):
    """Words that can each be told from every other."""
    return [f"{stem}{number}x" for number in range(count)]
