"""What a cell says, by its styles and its place."""

import io
import zipfile
from datetime import datetime

import pytest
from odfdo import Cell, Document, Paragraph, Span, Style, Table
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from hellfire_print.game.loading import load_games
from hellfire_print.input.prose.tree import passages_of
from hellfire_print.input.spreadsheets.files import read_workbook
from hellfire_print.problems import InputError, Problems
from tests.authoring.importing import Raw, imported, table, xlsx, zipped


def styled(*parts):
    """Each part is a text, or a pair of a text and `b`, `i` or `strike`."""
    return CellRichText(
        [
            it if isinstance(it, str) else TextBlock(InlineFont(**{it[1]: True}), it[0])
            for it in parts
        ]
    )


def workbook(cells, change=lambda sheet: None):
    """Doc's row has the cells, by their headings, from column L on."""
    book, content = Workbook(), io.BytesIO()
    for row in table(["Doc", *cells.values()], headings=cells):
        book.active.append(row)
    change(book.active)
    book.save(content)
    return content.getvalue()


@pytest.fixture
def doc(tmp_path):
    def load(content, version=2):
        (tmp_path / "cast.xlsx").write_bytes(content)
        (tmp_path / "game.yaml").write_text(f"format: {version}\nspreadsheets: [cast.xlsx]")
        problems = Problems()
        games = load_games([tmp_path], problems)
        load.problems = list(map(str, problems))
        return None if problems.errors else games[0].members[0].character

    return load


def spans(text):
    return [span[:3] for passage in passages_of(text) for span in passage.spans]


def test_struck_words_and_cells_are_left_out(doc):
    cells = {"History": "Old plot.", "Secret": styled("You ", ("shot", "strike"), " saw him.")}
    read = doc(workbook(cells, lambda sheet: setattr(sheet["L2"], "font", Font(strike=True))))
    assert (read.history, read.secrets, doc.problems) == ("", "You saw him.", [])


def test_bold_and_italic_words_are_emphasis_in_format_2_alone(doc, tmp_path):
    book = workbook({"History": styled(("Never ", "i"), "tell ", ("Bo.", "b"))})
    assert spans(doc(book).history) == [
        ("Never", False, True),
        (" tell ", False, False),
        ("Bo.", True, False),
    ]
    assert doc(book, version=1).history == "Never tell Bo."
    (tmp_path / "doc.yaml").write_text("format: 1")
    assert doc(book).history == "Never tell Bo."


def test_emphasis_stays_out_of_names_and_within_each_entry(doc):
    cells = {
        "Persona": styled("a ", ("barber", "b")),
        "Goals": styled("Run ", ("far\nHide", "b")),
        "Relationships": styled(("Mother: ", "b"), "Kind."),
    }
    read = doc(workbook(cells))
    assert (read.persona, read.relationships) == ("a barber", {"Mother": "Kind."})
    assert (read.goals, spans(read.goals[1])) == (("Run far", "Hide"), [("Hide", True, False)])


def test_an_import_keeps_emphasis_and_takes_a_typed_asterisk_as_text(tmp_path):
    book = workbook({"History": styled("A *star* ", ("fell", "i"))})
    assert imported(tmp_path, "a.xlsx", book).only["history"] == r"A \*star\* *fell*"


def test_the_styles_of_an_ods_file():
    document, sheet, content = Document("spreadsheet"), Table("Cast"), io.BytesIO()
    struck = {"style:text-line-through-style": "solid"}
    for family, name, values in [
        ("text", "cut", struck),
        ("text", "slant", {"fo:font-style": "italic"}),
        ("table-cell", "gone", struck),
    ]:
        style = Style(family, name=name)
        style.set_properties(values, area="text")
        document.insert_style(style, automatic=True)
    line, cell = Paragraph("You "), Cell()
    for part in (Span("shot ", style="cut"), Span("saw", style="slant")):
        line.append(part)
    cell.append(line)
    sheet.set_cell("A1", cell)
    sheet.set_cell("B1", Cell("Old plot.", style="gone"))
    document.body.clear()
    document.body.append(sheet)
    document.save(content)
    (grid,) = read_workbook(content.getvalue(), "a.ods")
    assert grid.cells == {1: {1: "You saw"}}
    assert grid.cells[1][1].marked_up() == "You *saw*"


def test_a_date_before_1900(doc):
    book = workbook(
        {"History": datetime(1848, 3, 2)},
        lambda sheet: setattr(sheet["L2"], "number_format", "mmmm d, yyyy"),
    )
    assert doc(book).history == "March 2, 1848"


@pytest.mark.parametrize("heading", ["Alias", "Known as", "Alias (if any)", "AKA"])
def test_an_alias_is_read_even_from_a_hidden_column(doc, heading):
    book = workbook(
        {heading: "Mr Smith"}, lambda sheet: setattr(sheet.column_dimensions["L"], "hidden", True)
    )
    assert (doc(book).public_name, doc.problems) == ("Mr Smith", [])


@pytest.mark.parametrize(
    ("cells", "goals"),
    [
        ({"Goals": "Help Bo; then run.\nKeep quiet."}, ("Help Bo; then run.", "Keep quiet.")),
        ({"Goal 1": "Help Bo; then run.", "Goal 2": None}, ("Help Bo; then run.",)),
        ({"Goals": "Help Bo; Keep quiet"}, ("Help Bo", "Keep quiet")),
    ],
)
def test_lines_and_columns_part_goals_before_semicolons_do(doc, cells, goals):
    assert doc(workbook(cells)).goals == goals


def test_a_cell_may_name_a_file(doc, tmp_path):
    (tmp_path / "doc.md").write_text("Born in a storm.")
    read = doc(workbook({"History": "{file: doc.md}", "GM notes": "{ file: “doc.md” }"}))
    assert (read.history, read.narrator_notes) == ("Born in a storm.",) * 2


def test_a_failed_formula_is_an_error_only_where_it_would_be_read(doc):
    failed = Raw('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>')
    assert doc(xlsx(table(["Doc", failed], headings=["Total"]))).name == "Doc"
    assert doc(xlsx(table(["Doc", failed], headings=["Gnosis"]))) is None
    assert "error: row 2, column L (Gnosis): the formula ends in an error" in doc.problems[0]


def test_excels_escaped_line_ends_are_line_ends(doc):
    assert doc(xlsx(table(["Doc", "A._x000D_\nB."], headings=["History"]))).history == "A.\nB."


def test_a_strict_workbook_is_read_alike():
    with zipfile.ZipFile(io.BytesIO(xlsx([["Name"]]))) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    for kind in ("spreadsheetml", "officeDocument"):
        usual, strict = f"schemas.openxmlformats.org/{kind}/2006", f"purl.oclc.org/ooxml/{kind}"
        parts = {name: xml.replace(usual, strict) for name, xml in parts.items()}
    assert read_workbook(zipped(parts), "a.xlsx")[0].cells == {1: {1: "Name"}}


def test_a_huge_merged_range_is_refused_before_it_is_laid_out():
    book = xlsx([["Name"]], after='<mergeCells><mergeCell ref="B1:XFD1048576"/></mergeCells>')
    with pytest.raises(InputError, match="merged cells are over the limit of 200,000"):
        read_workbook(book, "a.xlsx")
