import re
import shutil

import pypdfium2
import pytest
from playwright.sync_api import expect

from hellfire_print.app.screens.printing import _COMMANDS
from hellfire_print.building.output import locked
from hellfire_print.documents.registry import DOCUMENTS, documents_of
from hellfire_print.game.loading import load_games
from hellfire_print.problems import Problems
from hellfire_print.settings.look import SHIPPED_SERIF
from hellfire_print.settings.options import OPTIONS, PrintOptions
from tests.app.support import barriers

A4 = 595, 842


@pytest.fixture
def run(app, client):
    """Posts a form that starts a run, and gives the page that follows once it has ended."""

    def run(address, **form):
        answer = client.post(address, data=form)
        assert answer.status_code == 303, answer.text
        app.extensions["printer"].run.thread.join()
        return client.get(answer.location.partition("sesame")[2]).text

    return run


def size_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return tuple(map(round, document[0].get_size()))


def row_of(page, path):
    row = next(each for each in page.split("<tr>") if f">{path}<" in each)
    return " ".join(re.sub("<[^>]+>", " ", row.partition("</tr>")[0]).split())


def test_every_declared_option_has_a_field(client):
    page = client.get("/print/").text
    assert [key for key in OPTIONS if f'name="{key}"' not in page] == []


def test_every_document_can_be_made():
    assert documents_of(*_COMMANDS, "reprint", "packets --only") == DOCUMENTS


def test_a_mistaken_option_is_kept_with_its_remedy_and_stops_a_build(client, folder):
    client.post("/print/options", data={"card_size": "<huge>"})
    page = client.get("/print/").text
    assert 'value="&lt;huge&gt;"' in page
    assert "such as 63x88mm</span>" in page
    assert client.post("/print/build", data={"command": "build"}).status_code == 422
    assert not (folder.parent / "output").exists()
    client.post("/print/forget")
    assert "&lt;huge&gt;" not in client.get("/print/").text


def test_only_the_changed_options_are_kept_as_defaults_and_that_can_be_undone(client, folder):
    before = (folder / "game.yaml").read_text()
    form = {"paper": "a4", "ink": "color", "booklet": ["false", "true"], "without": ["", "cover"]}
    client.post("/print/keep", data=form | {"back_offset": "1.5, 0", "copies": "1"})
    after = (folder / "game.yaml").read_text()
    assert after.startswith(before)
    options = load_games([folder], Problems())[0].options
    assert options == PrintOptions(
        paper="a4", booklet=True, without=("cover",), back_offset=(1.5, 0)
    )
    assert "ink" not in after
    client.post("/write/undo")
    assert (folder / "game.yaml").read_text() == before


def test_an_option_that_was_left_alone_follows_the_game(client, folder):
    client.post("/print/options", data={"paper": "letter", "ink": "mono"})
    with (folder / "game.yaml").open("a") as file:
        file.write("print: {paper: a4}\n")
    page = client.get("/print/").text
    assert {"a4", "mono"} <= set(re.findall(r'<option value="(\w+)" selected', page))


def test_an_unknown_rule_card_is_explained(client, run):
    assert "Nothing was built" in run("/print/build", command="build", topic="juggling")


def test_files_are_listed_with_their_stock_and_marked_once_they_are_stale(client, run, folder):
    page = run("/print/build", command=["invitations", "web"])
    assert row_of(page, "invitations/ada.pdf").endswith("Ada Finch 1 leaf of paper One side 1")
    assert "Out of date" not in page
    (folder / "bo.yaml").write_text("name: Bo Marsh\npronouns: he/him\nhistory: You row.\n")
    page = client.get("/print/files").text
    assert "Out of date" in row_of(page, "web/bo.html")
    assert "Out of date" not in row_of(page, "web/ada.html")
    policy = client.get("/print/files/web/bo.html", buffered=True).headers
    assert policy["Content-Security-Policy"].startswith("sandbox")


def test_a_cancelled_build_leaves_the_output_as_it_was(app, client, run, folder):
    output = folder.parent / "output"
    run("/print/build", command="web")
    before = {path: path.read_bytes() for path in output.rglob("*") if path.is_file()}
    (folder / "bo.yaml").write_text("name: Bo Marsh\nhistory: You row.\n")
    with locked(output, pytest.fail):
        client.post("/print/build", data={"command": "web"})
        assert ">Cancel<" in client.get("/print/files").text
        client.post("/print/cancel")
    app.extensions["printer"].run.thread.join()
    assert "The build was cancelled" in client.get("/print/files").text
    assert {path: path.read_bytes() for path in output.rglob("*") if path.is_file()} == before


def test_a_font_outside_the_game_is_neither_shown_nor_built_with(client, run, folder):
    font = shutil.copy(SHIPPED_SERIF.bold, folder.parent / "Title.ttf")
    (folder / "game.yaml").write_text("system: freeform\ntheme: {title_font: ../Title.ttf}\n")
    assert "leads outside the game" in client.get("/").text
    assert "Nothing was built" in run("/print/build", command="web")
    shutil.move(font, folder)
    (folder / "game.yaml").write_text("system: freeform\ntheme: {title_font: Title.ttf}\n")
    assert "Built " in run("/print/build", command="web")


def test_invitations_can_be_built_while_the_story_has_an_error(client, run, folder):
    (folder / "bo.yaml").write_text("name: Bo Marsh\nhistory: You fear <<nobody>>.\n")
    assert "only invitations can be built" in client.get("/print/").text
    assert "Nothing was built" in run("/print/build", command="build")
    assert "/print/files/invitations/bo.pdf" in run("/print/build", command="invitations")


@pytest.mark.parametrize(
    "name", ["../secret.pdf", "%2e%2e/secret.pdf", "link.pdf", "a.json", "x.pdf"]
)
def test_only_documents_inside_the_output_are_served(client, folder, name):
    (output := folder.parent / "output").mkdir()
    (folder.parent / "secret.pdf").write_text("secret")
    (output / "a.json").write_text("{}")
    if name == "link.pdf":
        (output / name).symlink_to(folder.parent / "secret.pdf")
    assert client.get(f"/print/files/{name}").status_code == 404


def test_some_players_packets_make_one_job_which_may_be_turned_by_hand(client, run, folder):
    client.post("/print/options", data={"duplex": "manual"})
    page = run("/print/some", only="bo")
    assert "The same leaves, turned over One side" in row_of(page, "some-packets-backs.pdf")
    with pypdfium2.PdfDocument(folder.parent / "output/some-packets-fronts.pdf") as document:
        text = " ".join(each.get_textpage().get_text_range() for each in document)
    assert "Bo Marsh" in text
    assert "lighthouse" not in text
    assert "Nothing was built" in run("/print/some", only="nobody-here")


def test_an_unknown_printing_is_explained(run):
    assert "there is no printing" in run("/print/reprint", code="ZZZZZZ")


def test_choosing_a4_building_and_reprinting_after_a_change(page, folder):
    output = folder.parent / "output"
    page.goto("print/")
    page.get_by_label("Paper", exact=True).select_option("a4")
    expect(page.locator("#preview img").first).to_have_attribute("height", "1684")
    assert barriers(page) == []
    page.get_by_role("button", name="Build").press("Enter")
    link = page.get_by_role("link", name="all-packets.pdf")
    assert size_of(page.request.get(link.get_attribute("href")).body()) == A4
    assert barriers(page) == []
    code = page.locator("#run code").inner_text()

    (folder / "bo.yaml").write_text("name: Bo Marsh\npronouns: he/him\nhistory: You row.\n")
    page.get_by_role("link", name="Reprint").press("Enter")
    page.get_by_role("radio", name=code).check()
    page.get_by_role("button", name="Reprint what has changed").press("Enter")
    page.get_by_role("heading", name=f"To mend printing {code}").wait_for()
    expect(page.locator("#reprint")).to_contain_text("You row.")
    expect(page.locator("#reprint")).not_to_contain_text("lighthouse")
    assert size_of(output / "reprint.pdf") == A4
    assert "Out of date" not in row_of(page.request.get("print/files").text(), "reprint.pdf")
    assert barriers(page) == []
