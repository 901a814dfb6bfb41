"""What is remembered from one page never shows on another."""

from dataclasses import replace

from hellfire_print.blocks.body import Cell, Row, Table
from hellfire_print.blocks.inline import plain_text, words
from hellfire_print.blocks.surfaces import Leaflet, Part
from hellfire_print.render.pdf.drawing import pen, style
from hellfire_print.render.pdf.layout import table as cells
from hellfire_print.render.pdf.leaves import Chapter
from hellfire_print.render.pdf.typesetter import Typesetter
from hellfire_print.render.pdf.writing import embedding
from hellfire_print.render.pdf.writing.file import pdf_files
from hellfire_print.settings.look import SHIPPED_SERIF
from hellfire_print.settings.options import PrintOptions
from tests.render.pdf.press import LOOK, blocks

PAGE = """<page><section title="Kit"><table columns="{columns}">
<row kind="{kind}"><cell>Rifle</cell><cell>{said}</cell></row>
{rows}</table></section></page>"""
USUAL = {"columns": "l c", "kind": "body", "said": "14/8", "rows": ""}
ROW = "<row><cell>Rifle</cell><cell style='italic'>14/8</cell></row>"


def file_of(look=LOOK, **changes):
    options = PrintOptions()
    leaflet = Leaflet(blocks(PAGE.format(**USUAL | changes), "page"))
    leaves = Typesetter(look, options).bind([Part("Test", "Owner", leaflet)])
    return pdf_files("Test", [Chapter("", leaves)], options)[0].data


def test_a_file_is_the_same_whatever_was_printed_before_it():
    variants = [
        {},
        {"kind": "head"},
        {"columns": "l* c"},
        {"said": "Żółw"},
        {"rows": ROW * 90},
        {"rows": ROW * 90, "look": replace(LOOK, accent="#123456")},
        {"look": replace(LOOK, body=SHIPPED_SERIF)},
    ]
    alone = []
    for variant in variants:
        for remembered in (style._palette, embedding._plain_font, embedding._drawn_font):
            remembered.cache_clear()
        alone.append(file_of(**variant))
    assert len(set(alone)) == len(variants)
    assert [file_of(**variant) for variant in variants * 2] == alone * 2


def test_a_table_is_never_taken_for_one_that_was_thrown_away():
    for text in map(str, range(500)):
        found = cells.cells_of(Table((Row((Cell(words(text)),)),)))
        assert plain_text(found.rows[0][0][-1].content) == text
    assert cells.cells_of.cache_info().currsize <= cells._MOST_TABLES


def test_a_length_is_always_written_the_same_and_few_are_kept():
    for length in [0.0, -0.0, 0, 1, 1.0, -0.001, *(n / 8 for n in range(2 * pen._MOST_LENGTHS))]:
        assert pen._ROUNDED[length] == f"{length + pen._NUDGE:.2f}"
    assert len(pen._ROUNDED) <= pen._MOST_LENGTHS
