import html
import io

import openpyxl
import pytest
import yaml
from playwright.sync_api import expect

from tests.app.support import GAME, barriers

ANSWERS = """\
Your name,1st choice,2nd choice,Parts that I do not want,Themes to avoid
Kim,Ada Finch,Bo Marsh,,Spiders
Robin,Bo Marsh,Ada Finch,,
Sam,,,Bo Marsh,
"""
KIM, ROBIN, SAM = "2", "3", "4"
"""Their rows."""


@pytest.fixture
def send(client):
    """Uploads a form's export, and gives the address of its assignment."""

    def send(text=ANSWERS, name="answers.csv"):
        answer = client.post("/cast/answers", data={"file": (io.BytesIO(text.encode()), name)})
        return answer.location.partition("sesame")[2]

    return send


def said(answer):
    return " ".join(html.unescape(answer.text).split())


def cast_of(folder):
    cast = yaml.safe_load((folder / "game.yaml").read_text()).get("cast") or {}
    return {id: it if isinstance(it, dict) else {"player": it} for id, it in cast.items()}


def append(path, text):
    path.write_text(path.read_text() + text)


def test_the_assignment_says_who_got_what_and_who_is_left(client, send, folder):
    page = said(client.get(send()))
    assert "2 got their 1st choice. No casting is nearer" in page
    assert "<b>Without a part:</b> Sam" in page
    assert "Kim as Ada Finch: Spiders" in page
    assert (folder / "game.yaml").read_text() == GAME["game.yaml"]


def test_an_unknown_part_is_shown_with_its_cell_and_a_remedy(client, send):
    page = said(client.get(send("Name,1st choice\nKim,Bo Marsh\nRobin,Zed Fynch\n")))
    assert "row 3, column B" in page
    assert "Save in the game" not in page


@pytest.mark.parametrize(
    ("name", "size", "status"), [("photo.png", 9, 422), ("big.csv", 21 * 2**20, 413)]
)
def test_a_file_of_the_wrong_kind_or_size_is_refused(client, name, size, status):
    answer = client.post("/cast/answers", data={"file": (io.BytesIO(b"a" * size), name)})
    assert answer.status_code == status
    answer.request.input_stream.close()


def test_a_players_name_stays_text(client, send):
    page = client.get(send("Name,1st choice\n<img src=x>,Ada\n", "<i>.csv")).text
    assert "&lt;img src=x&gt;" in page
    assert "<img src=x>" not in page
    assert "<i>.csv" not in page


@pytest.mark.parametrize(
    ("player", "fault"), [(KIM, "Kim has 2 parts."), (SAM, "Sam will not play Bo Marsh.")]
)
def test_a_change_that_breaks_a_rule_is_not_saved(client, send, folder, player, fault):
    assert fault in said(client.post(send(), data={"part-bo": player}))
    assert cast_of(folder) == {}


def test_a_player_is_changed_where_they_were_typed_and_a_recast_stays(client, send, folder):
    append(folder / "ada.yaml", "player: Old  # From last year.\n")
    append(folder / "game.yaml", "cast:\n  bo: {player: Older, pronouns: they/them}\n")
    client.post(send(), data={"part-bo": "nobody"})
    assert (folder / "ada.yaml").read_text().endswith("player: Kim  # From last year.\n")
    assert cast_of(folder) == {"bo": {"pronouns": "they/them"}}


def test_the_assignment_can_be_had_as_a_cast_file(client, send, folder):
    file = client.post(send(), data={"as_file": "", "part-ada": SAM}).text
    assert yaml.safe_load(file) == {"cast": {"ada": "Sam", "bo": "Robin"}}
    assert cast_of(folder) == {}


def test_a_recast_shows_only_its_own_findings_and_is_held_by_an_error(client, folder):
    append(folder / "bo.yaml", "goals: [Repay Ada Finch.]\n")
    append(folder / "game.yaml", "cast:\n  bo: {role: npc}\n")
    client.post("/cast/parts/ada", data={"name": "Abe Crow"})
    page = said(client.get("/cast/parts/ada"))
    assert "'Ada Finch' is spelt out, but ada is cast as Abe Crow" in page
    assert "not saved yet" in page
    assert "is spelt out" not in said(client.get("/cast/parts/bo"))
    assert "ada" not in cast_of(folder)
    (folder / "bo.yaml").write_text("name: Bo Marsh\ngoals: [Repay <<ada>>.]\n")
    assert "finds no old name" in said(client.get("/cast/parts/ada"))
    assert cast_of(folder)["ada"] == {"name": "Abe Crow"}


def test_a_player_with_two_parts_is_shown_at_both(client, folder):
    append(folder / "game.yaml", "cast: {ada: Kim, bo: Kim}\n")
    for address in ("/cast/", "/cast/parts/ada", "/cast/parts/bo"):
        assert "Kim plays both" in said(client.get(address))


def test_a_field_that_was_not_touched_keeps_what_its_file_now_says(client, folder):
    append(folder / "game.yaml", "cast:\n  ada: Kim\n")
    form = {"player": "", "was-player": "", "pronouns": "they/them", "was-pronouns": ""}
    client.post("/cast/parts/ada", data=form)
    assert cast_of(folder) == {"ada": {"player": "Kim", "pronouns": "they/them"}}


def test_a_recast_that_an_error_holds_back_can_be_discarded(client, folder):
    append(folder / "bo.yaml", "goals: [Repay Ada Finch.]\n")
    client.post("/cast/parts/ada", data={"name": "Abe Crow"})
    assert "not saved yet" in said(client.get("/cast/"))
    client.post("/cast/discard")
    (folder / "bo.yaml").write_text(GAME["bo.yaml"])
    assert "Abe Crow" not in said(client.get("/cast/"))
    assert cast_of(folder) == {}


def test_a_casting_in_a_workbook_is_left_to_its_own_program(client, send, folder):
    book = openpyxl.Workbook()
    book.active.title = "Casting"
    for row in (["Character", "Player"], ["ada", "Lee"]):
        book.active.append(row)
    book.save(folder / "run.xlsx")
    append(folder / "game.yaml", "spreadsheets: [run.xlsx]\n")
    before = {path: path.read_bytes() for path in folder.glob("*.*") if path.is_file()}
    page = said(client.get("/cast/"))
    assert "Lee" in page
    assert "Open run.xlsx" in page
    assert client.post(send()).status_code == 422
    assert "not saved yet" not in said(client.get("/cast/"))
    assert {path: path.read_bytes() for path in before} == before


def test_casting_from_a_form_with_a_swap_and_then_a_drop_out(page, folder):
    page.goto("cast/")
    assert barriers(page) == []
    export = {"name": "answers.csv", "mimeType": "text/csv", "buffer": ANSWERS.encode()}
    page.get_by_label("Drop the form’s export here").set_input_files(export)
    page.get_by_label("Ada Finch").focus()
    page.keyboard.press("End")
    page.get_by_text("Without a part: Kim").wait_for()
    page.get_by_label("Ada Finch").select_option(ROBIN)
    page.get_by_text("Robin has 2 parts.").wait_for()
    page.get_by_label("Bo Marsh").select_option(KIM)
    page.get_by_text("2 got their 2nd choice").wait_for()
    assert barriers(page) == []
    page.get_by_role("button", name="Save in the game").press("Enter")
    page.get_by_text("2 of 2 parts cast").wait_for()
    swapped = {"ada": {"player": "Robin"}, "bo": {"player": "Kim"}}
    assert cast_of(folder) == swapped

    page.get_by_role("link", name="Change Bo Marsh").press("Enter")
    page.get_by_label("Nobody: they have dropped out").check()
    page.get_by_role("button", name="Save and check").press("Enter")
    page.get_by_role("heading", name="What depends on them").wait_for()
    expect(page.locator("#consequences")).to_contain_text("He owes you money.")
    assert cast_of(folder)["bo"]["role"] == "absent"
    assert barriers(page) == []
    page.get_by_role("button", name="Undo").press("Enter")
    page.get_by_role("heading", name="What the check says").wait_for()
    expect(page.get_by_label("A player")).to_be_checked()
    assert cast_of(folder) == swapped
