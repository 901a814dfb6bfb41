import io
import json

import pytest
from bs4 import BeautifulSoup

from hellfire_print.app.server import create_app, sentence
from tests.app.support import GAME, SECRET
from tests.support import run

ADA = {"kind": "character", "id": "ada"}
RULES = (
    "rules:\n  ratings:\n    Brawn: {min: 1, max: 5, default: 2}\n  numbers:\n    Lift: Brawn * 7\n"
)


def html(answer):
    assert answer.status_code == 200, answer.text
    return BeautifulSoup(answer.text, "html.parser")


def control(page, *keys):
    return page.find(attrs={"name": json.dumps(keys, separators=(",", ":"))})


def write(client, thing, keys, value, seen=None):
    data = {"target": json.dumps(keys), "value": json.dumps(value), "seen": json.dumps(seen)}
    return html(client.post("/write/set", query_string=thing, data=data))


def printed(client, thing, **more):
    return html(client.get("/write/page", query_string=thing | more))


def test_a_save_changes_only_that_value(client, folder):
    write(client, ADA, ["name"], "Ada Crow", "Ada Finch")
    assert (folder / "ada.yaml").read_text() == GAME["ada.yaml"].replace("Finch", "Crow")


def test_a_games_own_rating_gets_a_field_and_its_number_follows(client, folder):
    (folder / "game.yaml").write_text(GAME["game.yaml"] + RULES)
    brawn = control(html(client.get("/write/", query_string=ADA)), "ratings", "Brawn")
    assert (brawn["type"], brawn["min"], brawn["max"]) == ("number", "1", "5")
    write(client, ADA, ["ratings", "Brawn"], "4")
    rows = printed(client, ADA, view="working").find_all("tr")
    assert any("Lift" in row.text and "28" in row.text and "Brawn" in row.text for row in rows)


def test_one_recipient_becomes_a_list_when_another_is_added(client, folder):
    page = write(client, {"kind": "paper", "id": "ticket"}, ["for", 1], "bo")
    assert [control(page, "for", index)["value"] for index in (0, 1)] == ["ada", "bo"]
    assert "<<bo>>" in (folder / "game.yaml").read_text()


def test_the_side_that_holds_the_text_is_shown(client):
    shown = printed(client, {"kind": "paper", "id": "ticket"}, near="One way, for <<bo>>.")
    assert "One way, for Bo Marsh." in " ".join(shown.text.split())
    assert shown.img["alt"] != "Player packet, page 1"


def test_an_event_is_shown_in_its_chapter_alone(client):
    page = printed(client, {"kind": "event", "id": "0"})
    assert "The ferry leaves." in page.text
    assert page.select_one(".pager a").text == "1 of 1"
    assert "Ada Finch" not in page.text


def test_an_item_is_shown_on_its_card_before_anyone_holds_it(client, folder):
    items = "items:\n  key: {name: Brass key, text: Green.}\n  oar: {name: Oar, at: The pier}\n"
    (folder / "game.yaml").write_text(GAME["game.yaml"] + items)
    page = printed(client, {"kind": "item", "id": "key"})
    assert page.img["alt"] == "On its own, page 1"
    assert "Green." in page.text
    assert "Oar" not in page.text


def test_the_page_tells_how_far_down_the_typed_words_stand(client):
    name, history = (printed(client, ADA, near=it).img for it in ("Ada Finch", "the lighthouse"))
    assert 0 < float(name["data-depth"]) < float(history["data-depth"]) < 0.5


def test_a_papers_form_follows_its_file_of_prose(client, folder):
    game = GAME["game.yaml"].replace("One way, for <<bo>>.", "{file: ticket.md}")
    (folder / "game.yaml").write_text(game)
    for text in ("One way.", "There and back."):
        (folder / "ticket.md").write_text(text)
        page = html(client.get("/write/", query_string={"kind": "paper", "id": "ticket"}))
        assert control(page, "text").text.strip() == text


def test_a_note_for_narrators_is_shown_in_that_characters_entry_alone(client):
    write(client, ADA, ["narrator_notes"], "She cannot swim.")
    page = printed(client, ADA, field='["narrator_notes"]').text
    assert "She cannot swim." in page
    assert "You steer." not in page


def test_an_error_holds_back_only_the_page_of_its_own_thing(client, folder):
    (folder / "bo.yaml").write_text("name: Bo Marsh\nhistory: You fear <<nobody>>.\n")
    write(client, ADA, ["history"], "You sold the bell.", "You sold the lighthouse.")
    page = printed(client, ADA).text
    assert "You sold the bell." in page
    assert "1 error elsewhere" in page
    page = printed(client, {"kind": "character", "id": "bo"})
    assert not page.img
    assert "nobody" in page.select_one(".problems").text


def test_an_error_in_the_settings_holds_back_every_page_and_is_named(client, folder):
    printed(client, ADA)
    (folder / "game.yaml").write_text(GAME["game.yaml"] + "print: {paper: papyrus}\n")
    write(client, ADA, ["history"], "You sold the bell.", "You sold the lighthouse.")
    page = printed(client, ADA)
    assert "You sold the lighthouse." in page.text
    assert "papyrus" in page.select_one(".problems").text


def test_a_draft_outlasts_the_app(client, folder):
    write(client, ADA, ["history"], "Ask <<nobody>>.", "You sold the lighthouse.")
    again = create_app(folder, folder.parent / "output", SECRET).test_client()
    form = html(again.get(f"/{SECRET}/write/", query_string=ADA))
    assert control(form, "history").text.strip() == "Ask <<nobody>>."
    assert "sold the lighthouse" in again.get(f"/{SECRET}/write/page", query_string=ADA).text


def test_renaming_mends_references_and_can_be_undone(client, folder):
    client.post("/write/rename?kind=character&id=bo", data={"new": "bob"})
    assert "bob: He owes" in (folder / "ada.yaml").read_text()
    assert "<<bob>>" in (folder / "game.yaml").read_text()
    client.post("/write/undo", query_string=ADA)
    assert {it.name: it.read_text() for it in folder.glob("*.yaml")} == GAME


def test_a_character_is_removed_and_brought_back(client, folder):
    client.post("/write/remove?kind=character&id=bo")
    assert not (folder / "bo.yaml").exists()
    client.post("/write/undo", query_string=ADA)
    assert {it.name: it.read_text() for it in folder.glob("*.yaml")} == GAME


def test_a_broken_file_is_mended_as_text(client, folder):
    (folder / "bo.yaml").write_text(broken := "name: [Bo\nhistory: You steer.\n")
    link = html(client.get("/")).select_one("#problems a")["href"]
    for _ in range(2):
        answer = client.get(link.removeprefix(f"/{SECRET}"))
        link = answer.location
    assert control(html(answer)).text.lstrip() == broken
    write(client, {"kind": "file", "id": "bo.yaml"}, [], "name: Bo\n", broken)
    assert (folder / "bo.yaml").read_text() == "name: Bo\n"


def test_a_word_file_is_shown_and_opened_but_never_written(client, folder, monkeypatch):
    for each in list(folder.iterdir()):
        each.unlink()
    run("init", folder, "--word", "--system", "freeform")
    document, launched = folder / "cast/new-character.docx", []
    before, thing = document.read_bytes(), {"kind": "character", "id": "new-character"}
    page = html(client.get("/write/", query_string=thing))
    assert page.select_one("[data-change=launch]")["data-file"] == "cast/new-character.docx"
    name = control(page, "name")
    assert name["value"] == "New Character"
    assert name.has_attr("readonly")
    assert "never rewritten" in write(client, thing, ["name"], "Cy", "New Character").text
    assert document.read_bytes() == before
    monkeypatch.setattr("click.launch", launched.append)
    for file in ("cast/new-character.docx", "game.yaml", "../away.docx"):
        client.post("/write/launch", query_string=thing, data={"file": file})
    assert launched == [str(document)]


def test_users_text_stays_text(client, folder):
    name = '</textarea>"><img src=x>{{ 7*7 }}'
    write(client, ADA, ["name"], name, "Ada Finch")
    write(client, ADA, ["history"], name, "You sold the lighthouse.")
    for address in ("/?q=img", "/write/?kind=character&id=ada"):
        page = html(client.get(address))
        assert name in page.text
        assert not page.find("img")


@pytest.mark.parametrize("name", ["../away.yaml", "link.yaml"])
def test_no_file_outside_the_game_is_shown_or_written(client, folder, name):
    (away := folder.parent / "away.yaml").write_text("name: Faraway\n")
    (folder / "link.yaml").symlink_to(away)
    thing = {"kind": "file", "id": name}
    assert "Faraway" not in client.get("/write/", query_string=thing).text
    data = {"target": "[]", "value": '"name: Cy"', "seen": json.dumps("name: Faraway\n")}
    client.post("/write/set", query_string=thing, data=data)
    assert away.read_text() == "name: Faraway\n"


def test_a_file_that_is_no_picture_is_refused(client, folder):
    data = {"target": '["portrait"]', "file": (io.BytesIO(b"<svg/>"), "me.png")}
    answer = client.post("/write/picture", query_string=ADA, data=data)
    assert "me.png is not a PNG" in answer.text
    assert not (folder / "pictures").exists()


def test_an_entry_under_its_own_name_gets_that_entrys_fields(client, folder):
    (folder / "game.yaml").write_text("system: v5\n")
    (folder / "ada.yaml").write_text("name: Ada\ndisciplines:\n  Auspex: {rating: 2}\n")
    page = html(client.get("/write/", query_string=ADA))
    assert control(page, "disciplines", 0, "Auspex", "rating")["type"] == "number"
    assert not control(page, "disciplines", 0, "name")
    write(client, ADA, ["disciplines", 0, "Auspex", "rating"], "3", "2")
    assert (folder / "ada.yaml").read_text() == "name: Ada\ndisciplines:\n  Auspex: {rating: 3}\n"


def test_a_message_is_set_as_a_sentence_and_stays_text():
    assert sentence("no <b>; add `text:`") == "No &lt;b&gt;; add <code>text:</code>."


@pytest.mark.parametrize(
    ("paper", "field"),
    [
        ("{for: ada, round: Two, text: Zqword}", "text"),
        ("{for: ada, kind: sealed, open_when: asked, text: Zqword}", "text"),
        ("{for: narrators, text: Hello., narrator_notes: Zqword}", "narrator_notes"),
    ],
)
def test_a_paper_that_is_in_no_packet_is_shown_where_it_is_printed(client, folder, paper, field):
    typed = f"format: 2\nsystem: freeform\nrounds: [One, Two]\npapers:\n  own: {paper}\n"
    (folder / "game.yaml").write_text(typed)
    page = printed(client, {"kind": "paper", "id": "own"}, field=json.dumps([field]))
    assert "Zqword" in str(page)


def test_a_draft_stays_with_its_event_when_an_earlier_one_is_removed(client, folder):
    later = "  - {text: It docks.}\n  - {text: It sinks.}\n"
    (folder / "game.yaml").write_text(GAME["game.yaml"] + later)
    write(client, {"kind": "event", "id": "1"}, ["text"], "<<nobody>> docks.", "It docks.")
    client.post("/write/remove", query_string={"kind": "event", "id": "0"})
    pages = (client.get("/write/", query_string={"kind": "event", "id": it}) for it in "01")
    texts = [control(html(each), "text").text.strip() for each in pages]
    assert texts == ["<<nobody>> docks.", "It sinks."]
