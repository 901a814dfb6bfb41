"""What a freeform game prints, with rules and without."""

import re

import pytest

import hellfire_print
from tests.casts import pdfs_in, printed_game, write_files
from tests.printed import Printed
from tests.support import ROOT

RULES = re.search(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/freeform.md").read_text("utf-8"))[1]
FILES = {
    "game.yaml": RULES + "    Signals: {for: ada, text: Two knocks mean run.}\n",
    "ada.yaml": re.findall(
        r"(?s)```yaml\n(.*?)```", (ROOT / "docs/freeform.md").read_text("utf-8")
    )[1],
    "bo.yaml": "name: Bo\nratings: {Brawn: 4, Wits: 1, Sea Legs: 3}",
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return hellfire_print.load(write_files(tmp_path_factory.mktemp("rules"), FILES))


def text_of(game, path, **options):
    data = game.render(path, **options)
    if path.endswith(".html"):
        return data.decode()
    printed = Printed(data)
    printed.assert_sound()
    return printed.text


def test_story_alone_says_nothing_of_rules(tmp_path):
    files = {"game.yaml": "system: freeform", "ada.yaml": "name: Ada\nblurb: A keen shot."}
    output = printed_game(tmp_path, files, "build", "--web")
    made = {name: Printed(data).text for name, data in pdfs_in(output).items()}
    assert made.keys() == {
        *("all-packets.pdf", "badges.pdf", "labels.pdf", "packets/ada.pdf", "sheets/ada.pdf"),
        *("narrator/book.pdf", "narrator/checklist.pdf"),
    }
    assert "A keen shot." in made["sheets/ada.pdf"]
    assert "Ask before you touch" in made["packets/ada.pdf"]
    assert [path.name for path in output.glob("web/*.html")] == ["ada.html"]
    page = re.sub(
        r"(?s)<(style|script).*?</\1>|<.*?>", " ", (output / "web/ada.html").read_text("utf-8")
    )
    words = r"(?i)\b(?:tests?|wounds?|fights?|handouts?|rules?|numbers|ratings?|weapons?)\b"
    assert re.findall(words, " ".join([page, *made.values()])) == []


def test_the_numbers_are_on_the_sheet_the_roster_and_the_phone(game):
    (sheet,) = Printed(game.render("sheets/bo.pdf")).pages
    assert "4 1 3 5 3" in " ".join(sheet.plumber.extract_text().split())
    assert "Bo 4 1 3 5 3 7" in text_of(game, "narrator/roster.pdf")
    assert "7 boxes" in text_of(game, "sheets/bo.pdf", paper="a4", large_print=True)
    assert "Health" in text_of(game, "web/bo.html")
    assert "(Brawn + Wits) / 2 + Sea Legs" in text_of(game, "sheets/blank.pdf")


@pytest.mark.parametrize(
    ("path", "knows_secrets"),
    [
        *((path, True) for path in ("packets/ada.pdf", "web/ada.html", "narrator/screen.pdf")),
        *((path, False) for path in ("packets/bo.pdf", "web/bo.html", "web/rules.html")),
        *((path, False) for path in ("handout.pdf", "rule-cards.pdf")),
    ],
)
def test_an_ability_and_a_topic_for_some_are_only_on_their_pages(game, path, knows_secrets):
    text = text_of(game, path)
    assert "A Scuffle" in text
    assert ("Light Fingers" in text, "Two knocks" in text) == (knows_secrets, knows_secrets)


@pytest.mark.parametrize(
    ("system", "look", "font"),
    [
        ("freeform", "v5", "DMSerif"),
        ("freeform", "Hellfire Gulch", "AlfaSlab"),
        ("v5", "plain", "Spectral"),
    ],
)
def test_any_system_can_take_any_look(tmp_path, system, look, font):
    rules = {"rules": {"topics": {"Duels": "Ten paces."}}} if system == "freeform" else {}
    files = {"game.yaml": {"system": system, "theme": {"look": look}} | rules}
    page = Printed(printed_game(tmp_path, files, "cards") / "handout.pdf").pages[0]
    assert any(font in each["fontname"] for each in page.plumber.chars)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Sneak: 3", "Sneak 3 uses Hide."),
        ("Bolt (2 uses): Zap.", "Bolt 2 uses Zap."),
        ('"Rite: Binding": Tie a knot.', "Rite: Binding Tie a knot."),
    ],
)
def test_an_ability_typed_as_a_pair(tmp_path, typed, printed):
    files = {
        "game.yaml": "system: freeform\nrules: {abilities: {Sneak: {text: Hide., uses: 1}}}",
        "ada.yaml": f"name: Ada\nabilities:\n  - {typed}",
    }
    assert printed in text_of(hellfire_print.load(write_files(tmp_path, files)), "sheets/ada.pdf")
