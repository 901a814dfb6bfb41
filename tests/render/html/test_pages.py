"""What the web pages hold, read without a browser."""

import re
from html.parser import HTMLParser

import pytest
from bs4 import BeautifulSoup

from hellfire_print.blocks import Block
from hellfire_print.blocks.surfaces import WebBlocks
from hellfire_print.documents.templating.markup import TAGS
from hellfire_print.render.html.blocks import WRITERS
from hellfire_print.render.html.page import web_page
from tests.casts import human, printed_game, vampire, werewolf, write_files
from tests.printed import Printed
from tests.render.html.games import SAMPLE_FILES
from tests.render.pdf.press import LOOK, blocks
from tests.support import SAMPLES, run

HOSTILE = '</script><img src=x onerror=alert(1)> "\'& <lookup table="1"/> {{ 7*7 }}'


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text, self._latest = [], "", ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self._latest = tag
        self.text += "" if tag in ("a", "b", "i", "span") else " "

    def handle_endtag(self, tag):
        self._latest = ""

    def handle_data(self, data):
        self.text += "" if self._latest in ("script", "style") else data


def test_every_block_has_a_writer():
    assert {each for each in TAGS.values() if issubclass(each, Block)} - set(WRITERS) == set()


def test_a_page_loads_nothing_and_is_small_without_its_pictures(samples):
    pages = list(samples.rglob("web/*.html"))
    assert len(pages) >= 3
    for path in pages:
        source = path.read_text(encoding="utf-8")
        addresses = re.findall(r'(?:src="|href="|url\()(.{1,5})', source)
        assert {each for each in addresses if each != "data:" and each[0] != "#"} == set()
        assert len(re.sub(r'"data:image/[^"]*"', "", source).encode()) < 300_000


@pytest.mark.parametrize("path", SAMPLE_FILES)
def test_no_word_of_a_characters_file_that_is_on_the_sheet_is_missing(samples, tmp_path, path):
    assert run("sheets", SAMPLES / path, "-o", tmp_path).exit_code == 0
    (sheet,) = tmp_path.rglob("*.pdf")
    (page,) = samples.rglob(f"{sheet.stem}.html")
    typed = (SAMPLES / path).read_text(encoding="utf-8").lower()
    on_paper = set(re.findall(r"[a-z]{5,}", Printed(sheet).text.lower()))
    shown = Parsed(page).text.lower()
    assert len(own := {word for word in on_paper if word in typed}) > 100
    assert {word for word in own if word not in shown} <= {"notes"}


def test_the_story_comes_first_and_a_player_gets_only_their_own_rules(tmp_path):
    game = {
        "format": 2,
        "print": {"without": ["handout", "cards"]},
        "papers": {
            "oath": {"title": "The Oath", "for": "ada", "text": "Never *tell*."},
            "will": {"kind": "letter", "title": "A Will", "for": "ada", "text": "All to the cat."},
        },
        "items": {"ticket": {"name": "Ticket", "for": "ada", "count": 5}},
    }
    files = {
        "game.yaml": game,
        "ada.yaml": human("Ada", history="Born."),
        "bo.yaml": werewolf("Bo"),
    }
    web = printed_game(tmp_path, files, "web") / "web"
    ada = Parsed(web / "ada.html")
    tabs = [each["href"] for tag, each in ada.tags if tag == "a"][:4]
    assert tabs == ["#story", "#numbers", "#traits", "#items"]
    in_order = "Born.", "Never tell.", "Speed", "All to the cat.", "Safety"
    places = [ada.text.index(each, ada.text.index("Born.")) for each in in_order[:-1]]
    assert places == sorted(places)
    assert in_order[-1] in ada.text[places[-1] :]
    assert ada.text.count("Ticket ×5") == 1
    mentions = {
        name: "Crinos" in Parsed(web / f"{name}.html").text for name in ("ada", "bo", "rules")
    }
    assert mentions == {"ada": False, "bo": True, "rules": True}


@pytest.mark.parametrize("make", [werewolf, vampire])
def test_users_text_stays_text(tmp_path, make):
    weapon = {"name": HOSTILE, "weapon": "knife", "text": HOSTILE}
    character = make(HOSTILE, persona=HOSTILE, history=HOSTILE, equipment=[weapon])
    system = character.get("system", "hellfire-gulch")
    files = {"game.yaml": {"title": HOSTILE, "system": system}, "ada.yaml": character}
    page = Parsed(printed_game(tmp_path, files, "web") / "web/ada.html")
    assert page.text.count(HOSTILE) >= 6
    assert [tag for tag, _ in page.tags if tag in ("script", "img", "lookup")] == ["script"]


def test_build_writes_the_pages_only_when_asked(tmp_path):
    files = {"ada.yaml": human("Ada"), "gang.yaml": human("Gang", role="npc")}
    assert not (printed_game(tmp_path, files) / "web").exists()
    output = printed_game(tmp_path, files, "build", "--web")
    assert sorted(path.name for path in (output / "web").iterdir()) == ["ada.html", "rules.html"]


def test_a_character_called_rules_has_a_page_beside_the_public_one(tmp_path):
    web = printed_game(tmp_path, {"rules.yaml": human("Rules", history="Zebra.")}, "web") / "web"
    holds_story = {path.name: "Zebra." in Parsed(path).text for path in web.iterdir()}
    assert holds_story == {"rules.html": False, "rules.player.html": True}


def test_nothing_is_worded_for_paper(samples):
    paper = "circle it|face down|down the column|column of|card backs?|back of|in brackets|pencil"
    for path in samples.rglob("web/*.html"):
        assert re.findall(paper, Parsed(path).text, re.IGNORECASE) == [], path.name


def test_a_mortal_has_the_rules_that_paper_puts_on_card_backs(own):
    text = Parsed(own / "output/v5/web/eve.html").text
    backs = "Turn Order", "Ranged Combat", "Tactics", "Crippling Injuries", "Several Opponents"
    assert [each for each in backs if text.count(each) < 2] == [], "in the contents, and in full"


def test_a_game_without_rules_still_gives_the_safety_rules(tmp_path):
    files = {"game.yaml": {"format": 2, "system": "freeform"}, "di.yaml": {"name": "Di"}}
    assert "step out" in Parsed(printed_game(tmp_path, files, "web") / "web/di.html").text


def test_a_vampires_story_gives_clan_concept_and_bane(samples):
    story, _ = Parsed(next(samples.rglob("marrow.html"))).text.split("These are your numbers")
    assert [each for each in ("Nosferatu", "dealer in secrets", "Bane") if each not in story] == []


def test_a_games_own_sheet_and_cards_are_on_the_page(tmp_path):
    files = {
        "ada.yaml": human("Ada"),
        "templates/sheet.xml": '<page title="Story"><p>Zebra</p></page>',
        "templates/cards.xml": '<card title="Yak"><p>Hairy</p></card>',
    }
    text = Parsed(printed_game(tmp_path, files, "web") / "web/ada.html").text
    assert [text.count(each) for each in ("Zebra", "Hairy")] == [1, 1]


def test_a_number_under_two_heads_is_labelled_with_both():
    rows = """<row kind="head"><cell>Points</cell><cell span="2">Speed</cell></row>
    <row kind="head"><cell>lost</cell><cell>1</cell><cell>2</cell></row>
    <row><cell>Homid</cell><cell>3</cell><cell>3</cell></row>"""
    part = "Top", WebBlocks(blocks(f"<page><table>{rows}</table></page>", "page"))
    source = web_page("Test", "key", [part], LOOK).decode()
    assert re.findall('<td[^>]* data-label="(.*?)">3', source) == ["Speed 1", "Speed 2"]


def shown(markup, tag):
    """The words in each such element of a web page that holds the markup."""
    part = "Top", WebBlocks(blocks(f"<page>{markup}</page>", "page"))
    page = BeautifulSoup(web_page("Test", "key", [part], LOOK), "html.parser")
    return [each.get_text(" ", strip=True) for each in page.find_all(tag)]


def test_a_map_lists_whole_labels_and_links_them_by_name():
    markup = """<map><cluster><node id="a"><b>Ann</b><br/>a smith</node><node id="b">Bob</node>
    </cluster><link source="a" target="b"/><link source="a" target="gone"/></map>"""
    assert shown(markup, "li") == ["Ann a smith", "Bob", "Ann → Bob"]


def test_a_grid_is_a_table_that_keeps_every_label():
    series = '<series label="Ann"><score percent="40" {}/><score/></series>'
    keyed = f'<grid><key label="Bob"/><key label="Cy"/>{series.format("")}</grid>'
    assert shown(keyed, "tr") == ["Bob Cy", "Ann 40% –"]
    assert shown("<grid>" + series.format('label="Bob"') + "</grid>", "tr") == ["Ann 40% Bob –"]


def test_a_lookup_on_paper_is_refused(tmp_path):
    sheet = "<page><p>{{ 3|lookup }}</p></page>"
    game = write_files(tmp_path, {"ada.yaml": human("Ada"), "templates/sheet.xml": sheet})
    result = run("check", game)
    assert result.exit_code == 1
    assert "sheet.xml" in result.output
    assert "move it to play.xml" in result.output
