import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.authoring.importing import Raw, imported, ods, table, xlsx, zipped

FAR_ROWS = '<table:table-row table:number-rows-repeated="1000000">{}</table:table-row>'
WIDE_CELL = '<table:table-cell table:number-columns-repeated="90" {}/>'
SHARED_CELL = Raw('<c t="s"><v>1</v></c>')
LONG_TEXT = "word " * 50_000
TEXT_CELL = '<table:table-cell office:value-type="string" {}><text:p>{}</text:p></table:table-cell>'
MERGED_DOWN = '<mergeCells><mergeCell ref="A1:A100"/></mergeCells>'


def test_every_sheet_of_characters_is_read_and_the_others_are_reported(tmp_path):
    budget = [["Name", "Player", "Paid"], ["Ann", "Robin", 20]]
    book = xlsx(table(["Ann"]), budget, table(["Doc"]), table(["Cut"]), [], hidden=[4])
    result = imported(tmp_path, "cast.xlsx", book)
    assert result.characters.keys() == {"ann", "doc"}
    hidden, other = result.problems
    assert "the hidden sheet 'Sheet4' is left out" in hidden
    assert other.startswith("cast.xlsx[Sheet2]:1:1: warning: this sheet is left out")


def test_a_cell_merged_down_belongs_to_each_row(tmp_path):
    rows = table(["Ann", "Raven"], ["Doc", ""], ["Eli", ""], headings=["Pack"])
    book = xlsx(rows, after='<mergeCells><mergeCell ref="L2:L3"/></mergeCells>')
    packs = {id: it.get("pack") for id, it in imported(tmp_path, "a.xlsx", book).characters.items()}
    assert packs == {"ann": "Raven", "doc": "Raven", "eli": None}


@pytest.mark.parametrize(
    ("write", "cell", "message"),
    [
        (xlsx, '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', "the formula ends in an error"),
        (xlsx, "<c><f>A1</f></c>", "the formula has no saved result"),
        (xlsx, "<c><f>A1</f><v></v></c>", "the formula has no saved result"),
    ],
)
def test_a_value_that_cannot_be_had_is_reported(tmp_path, write, cell, message):
    book = write(table(["Doc", Raw(cell)], headings=["Pack"]))
    (problem,) = imported(tmp_path, f"cast.{write.__name__}", book).problems
    assert f":2:12: warning: row 2, column L (Pack): {message}" in problem


def test_a_formula_gives_its_result(tmp_path):
    cells = Raw("<c><f>1+1</f><v>2</v></c>"), Raw('<c t="str"><f>""</f><v></v></c>')
    result = imported(
        tmp_path, "cast.xlsx", xlsx(table(["Doc", *cells], headings=["GNOS", "Pack"]))
    )
    assert (result.only["stats"]["GNOS"], result.problems) == (2, [])


def test_a_cell_may_share_its_text(tmp_path):
    book = xlsx(table([SHARED_CELL]), shared=["Ann", "Doc"])
    assert imported(tmp_path, "cast.xlsx", book).only["name"] == "Doc"


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("a.xlsx", lambda: xlsx([[SHARED_CELL]] * 100, shared=["", LONG_TEXT])),
        ("a.xlsx", lambda: xlsx([[LONG_TEXT], *[["", 1]] * 99], after=MERGED_DOWN)),
        (
            "a.ods",
            lambda: ods([[Raw(TEXT_CELL.format('table:number-columns-repeated="99"', LONG_TEXT))]]),
        ),
    ],
)
def test_a_small_file_may_not_stand_for_a_huge_text(tmp_path, name, write):
    assert "the limit of 20,000,000 letters" in imported(tmp_path, name, write()).problems[0]


def test_empty_rows_to_the_end_of_the_sheet_do_not_count(tmp_path):
    book = ods(table(["Doc"]), after=FAR_ROWS.format(WIDE_CELL.format("")))
    assert imported(tmp_path, "cast.ods", book).only["name"] == "Doc"


@pytest.mark.parametrize(
    ("name", "write", "message"),
    [
        ("a.xlsx", lambda: zipped({"a.xml": b" " * 21 * 2**20}), "over the limit of 20 MB"),
        (
            "a.ods",
            lambda: ods([], FAR_ROWS.format(WIDE_CELL.format('office:value="1"'))),
            "the limit of 1,000,000 cells",
        ),
        ("a.xlsx", lambda: b"Name,STR\n", "this is no spreadsheet"),
        ("a.xlsx", lambda: zipped({"word/document.xml": "<a/>"}), "this is no spreadsheet"),
        ("a.xlsx", lambda: xlsx([["Budget", 3]]), "no header is found"),
        ("a.xlsx", lambda: xlsx([["STR", "DEX"], [2, 3]]), "no column headed Name or Id"),
        ("a.csv", lambda: b"Hero,History\nBo,Came west.", "no column headed Name or Id"),
        ("groups.csv", lambda: b"Name,Description\nA,B", "no column headed Members"),
    ],
)
def test_a_workbook_that_cannot_be_read_is_refused(tmp_path, name, write, message):
    result = imported(tmp_path, name, write())
    assert result.status == 1
    assert message in result.problems[0]


@given(st.sampled_from([xlsx, ods]), st.integers(0, 1500), st.binary(max_size=4))
def test_a_damaged_workbook_gives_a_result_or_a_problem(tmp_path, write, start, damage):
    book = write(table(["Doc"]))
    book = book[:start] + damage + book[start + len(damage) :]
    result = imported(tmp_path, f"cast.{write.__name__}", book, "--force")
    assert result.status == 0 or "error" in result.problems[0]
