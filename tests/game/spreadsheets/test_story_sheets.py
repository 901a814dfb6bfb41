"""A workbook's story sheets give the game that game.yaml would."""

import io

import openpyxl
import pypdfium2
import pytest
from PIL import Image

import hellfire_print
from hellfire_print.authoring.workbook import starter_workbook
from hellfire_print.systems import load_system, system_names
from tests.authoring.importing import delimited, table
from tests.game.story.stories import loaded
from tests.printed import Printed
from tests.support import run


def with_sheets(tmp_path, more_yaml="", **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in {
        "Groups": [["Group", "Members"], ["Ravens", "ada, Bo Reed"]],
        **sheets,
    }.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    return loaded(tmp_path, f"spreadsheets: [a.xlsx]\n{more_yaml}")


def words_on(game, path):
    pages = pypdfium2.PdfDocument(game.render(path))
    return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


def fill_in(folder):
    """Type a game for twelve into a new workbook, under its examples."""
    names = [f"{a} {b}" for a in ("Ada", "Bo", "Cy", "Di") for b in ("Pike", "Reed", "Moss")]
    book = openpyxl.load_workbook(folder / "cast.xlsx")

    def add(name, *rows):
        for row in rows:
            book[name].append({c.column: row[c.value] for c in book[name][1] if c.value in row})

    sample = [cell.value for cell in book["Cast"][2]]
    book["Cast"].delete_rows(2)
    for row, name in enumerate(names, 2):
        for column, value in enumerate([name, *sample[1:]], 1):
            book["Cast"].cell(row, column, value)
    book["Game"]["B1"], book["Game"]["B2"] = "The Dry Well", "Stay off the stairs, please."
    add("Groups", {"Name": "The Council", "Members": "Ada Pike, Bo Reed"})
    add(
        "Papers",
        {"Title": "Tonight", "For": "everyone", "Text": "The town votes at nine."},
        {"Title": "The Council", "For": "The Council", "Text": "The bank is empty."},
        {"Title": "Survey", "Kind": "letter", "For": "Ada Pike", "Picture": "map.png"},
        {"Kind": "sealed", "For": "Cy Moss", "Open when": "the bell rings", "Text": "Run."},
        {"Open when": "you are caught", "Text": "Confess."},
    )
    add(
        "Items",
        {"Name": "$5 bill", "For": "everyone", "Count": 2},
        {"Name": "$5 bill", "At": "The well"},
    )
    add(
        "Plots",
        {"Title": "The Blast", "When": "1871", "For": "Bo Reed", "Part": "You lit the fuse."},
        {"For": "Ada Pike", "Part": "You saw <<Bo Reed>> on the ridge."},
    )
    add(
        "Timeline",
        {"When": "22:00", "What happens": "The stage leaves."},
        {"When": "9 pm", "What happens": "The vote is held.", "Who": "The Council"},
    )
    add("Places", {"Name": "The well", "Gauntlet": 2})
    add("Casting", {"Character": "Bo Reed", "Player": "Robin", "New name": "Belle Reed"})
    book.save(folder / "cast.xlsx")
    Image.linear_gradient("L").resize((900, 600)).save(folder / "map.png")


def test_a_game_for_twelve_needs_no_yaml(tmp_path):
    assert run("init", tmp_path / "well", "--spreadsheet").exit_code == 0
    fill_in(tmp_path / "well")
    game = hellfire_print.load(tmp_path / "well")
    assert list(map(str, game.problems)) == []
    packet, sealed = words_on(game, "packets/ada-pike.pdf"), words_on(game, "narrator/sealed.pdf")
    told = (
        "The Dry Well",
        "The bank is empty.",
        "Survey",
        "$5",
        "You saw Belle Reed on the ridge.",
    )
    assert [each for each in (*told, "off the stairs, please") if each not in packet] == []
    assert [each for each in ("fuse", "The Blast", "Confess", "e.g.") if each in packet] == []
    assert "Run." in sealed
    assert "Confess." in sealed
    book = words_on(game, "narrator/book.pdf")
    assert book.index("The vote is held.") < book.index("The stage leaves.")


@pytest.mark.parametrize("name", system_names())
def test_each_column_of_a_new_workbook_has_help_and_its_examples_are_not_read(tmp_path, name):
    system = load_system(name)
    content = starter_workbook(system, system.rules_model.shipped(), "Well", with_cast=False)
    for sheet in openpyxl.load_workbook(io.BytesIO(content)):
        checks = sheet.data_validations.dataValidation
        assert checks
        assert [each.promptTitle for each in checks if not each.prompt] == [], sheet.title
    (tmp_path / "a.xlsx").write_bytes(content)
    (tmp_path / "ada.yaml").write_text("name: Ada\nrole: absent", encoding="utf-8")
    settings = f"system: {name}\nspreadsheets: [a.xlsx]"
    assert list(hellfire_print.load(tmp_path, files={"game.yaml": settings}).problems) == []


BY_COLUMN = [["Plot", "When", "Ada Pike", "ravens"], ["Fire", 1871, "You ran.", "It burnt."]]


@pytest.mark.parametrize(
    "rows",
    [
        [
            ["Plot", "When", "For", "Part"],
            ["Fire", 1871, "ada", "You ran."],
            ["", "", "ravens", "It burnt."],
        ],
        [
            ["Our plots"],
            [],
            ["TITLE", "Who", "What they know", "Date"],
            ["Fire", "ada", "You ran."],
            ["Fire", "Ravens", "It burnt.", 1871],
        ],
        BY_COLUMN,
        list(zip(*BY_COLUMN, strict=True)),
        [
            ["Id", "Title", "When", "Parts"],
            ["fire", "Fire", 1871, "ada: You ran.\nravens: It burnt."],
        ],
    ],
)
def test_parts_may_have_a_row_a_column_or_a_line_each(tmp_path, rows):
    game, problems = with_sheets(tmp_path, Plots=rows)
    (plot,) = game.story.plots
    parts = [(each.recipients[0].id, each.text) for each in plot.parts]
    assert (plot.title, plot.when, problems) == ("Fire", "1871", [])
    assert parts == [("ada", "You ran."), ("ravens", "It burnt.")]


@pytest.mark.parametrize(
    ("name", "rows", "problem"),
    [
        (
            "Papers",
            [["For", "Text"], ["adda", "Hi."]],
            "2:1: error: row 2, column A (For): for: 'adda'",
        ),
        (
            "Papers",
            [["For", "Text", "Open when"], ["ada", "Hi.", "noon"]],
            "write 'sealed' under Kind",
        ),
        (
            "Papers",
            [["For", "Text"], ["ada", "Hi.", "And more."]],
            "error: row 2, column C: this column has no",
        ),
        (
            "Papers",
            [["For", "Text"], ["ada", "Hi.", 7]],
            "warning: row 2, column C: this column has no",
        ),
        (
            "Items",
            [["Item", "For"], ["", "ada"]],
            "column A (Item): name is missing; fill in this cell",
        ),
        ("Items", [["Item", "For", "Notes"], ["Key", "ada", "Cursed."]], "so only they get it"),
        ("Plots", [["Plot", "Adda Pike"], ["Fire", "You ran."]], "1:2: error: row 1, column B"),
        ("Timeline", [["Event", "Narator"], ["The vote.", "Kim"]], "did you mean Narrator?"),
        ("Casting", [["Character", "Player"], ["ada", "Kim"], ["Ada", "Jo"]], "is at row 2"),
    ],
)
def test_a_problem_names_its_cell(tmp_path, name, rows, problem):
    _, (found,) = with_sheets(tmp_path, **{name: rows})
    assert found.startswith(f"a.xlsx[{name}]:")
    assert problem in found


def test_a_column_for_the_narrators_stays_off_the_card(tmp_path):
    rows = [["", "", "", "GM only"], ["Item", "For", "Text", "Description", "Text (ST only)"]]
    game, _ = with_sheets(tmp_path, Items=[*rows, ["Key", "ada", "Cold.", "Cursed.", "Stolen."]])
    (item,) = game.story.items
    assert item.equipment.text == "Cold."
    assert "Cursed." in item.narrator_notes
    assert "Stolen." in item.narrator_notes


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Items", [["Item", "Cost", "Bought"], ["Candles", 4, "yes"]]),
        (
            "Timeline",
            [["Time", "Event", "Who"], ["17:00", "Unload", "Sam"], ["18:00", "Cook", "Kim"]],
        ),
        ("Places", [["Place", "Description"], ["Kitchen", "Off limits"]]),
        ("Plots", [["Plot", "ada", "bo"], ["Fire", "x", "x"]]),
        ("Casting", [["Player", "Email", "Paid"], ["Kim", "k@example.org", 20]]),
        ("Papers", [["To print"], ["Badges"]]),
    ],
)
def test_a_sheet_of_such_a_name_that_means_something_else_is_left_out(tmp_path, name, rows):
    game, (problem,) = with_sheets(tmp_path, Cast=table(["Doc"]), **{name: rows})
    assert "warning: this sheet is left out" in problem
    story = game.story
    assert not any((story.items, story.timeline, story.places, story.plots, story.papers))


def test_a_cast_on_a_sheet_of_such_a_name_is_still_a_cast(tmp_path):
    game, problems = with_sheets(tmp_path, Casting=table(["Doc", "Kim"], headings=["Player"]))
    assert ([each.id for each in game.members], problems) == (["ada", "bo", "cy", "doc"], [])


def test_game_yaml_wins_over_its_draft(tmp_path):
    typed = "items: {key: {name: Key, for: ada}}\ntimeline: {'21:00': The vote.}"
    items = [["Item", "For"], ["Key", "bo"], ["Rope", "bo"]]
    events = [["When", "Event"], ["21:00", "The vote."], ["20:00", "Supper."]]
    game, (problem,) = with_sheets(tmp_path, typed, Items=items, Timeline=events)
    assert "warning: row 2, column A (Item): 'key' is left out" in problem
    assert [(it.id, it.recipients[0].id) for it in game.story.items] == [
        ("key", "ada"),
        ("rope", "bo"),
    ]
    assert [each.text for each in game.story.timeline] == ["Supper.", "The vote."]


def test_a_row_of_totals_is_no_item(tmp_path):
    rows = [["Item", "For", "Qty"], ["Key", "ada", 2], ["Total", "", 2]]
    game, (problem,) = with_sheets(tmp_path, Items=rows)
    assert [each.id for each in game.story.items] == ["key"]
    assert "this row of totals is left out" in problem


def test_a_csv_file_that_lacks_a_column_is_told_which(tmp_path):
    _, (problem,) = loaded(tmp_path, "spreadsheets: [items.csv]", {"items.csv": "Item,Qty\nKey,1"})
    assert "it has no column headed For or At" in problem


def test_a_csv_file_is_known_by_its_name(tmp_path):
    files = {"Well - Items.csv": delimited([["Item", "For"], ["Key, iron", "ada"]], ";")}
    game, problems = loaded(tmp_path, "spreadsheets: [Well - Items.csv]", files)
    assert ([each.equipment.name for each in game.story.items], problems) == (["Key, iron"], [])


@pytest.mark.parametrize("typed", ["[Hall 3]", "Hall 3", "{Hall: 3}"])
def test_places_add_to_those_of_the_yaml_however_those_are_typed(tmp_path, typed):
    places = [["Place", "Gauntlet"], ["Yard", 2]]
    assert with_sheets(tmp_path, f"locations: {typed}", Places=places)[1] == []
    screen = Printed(hellfire_print.load(tmp_path).render("narrator/screen.pdf")).text
    assert "Hall 3" in screen
    assert "Yard 2" in screen
