"""Copies from `init --templates`, before and after an upgrade."""

import shutil

import pytest

from hellfire_print.documents.templating import templates
from hellfire_print.game import template_copies
from hellfire_print.shipped import TEMPLATES
from tests.casts import human, pdfs_in, printed_game, write_files
from tests.printed import Printed
from tests.support import ROOT, run

FRENZY = "hellfire-gulch/rules/frenzy.xml"
CORRECTED = '<topic title="Frenzy"><p>Correctedrule</p></topic>'
SAVED_BY_AN_EDITOR = {
    "as written": str.encode,
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "reindented": lambda text: text.replace("  ", "\t").rstrip().encode(),
}


@pytest.fixture
def game(tmp_path):
    folder = write_files(tmp_path / "game", {"game.yaml": {"title": "G"}, "ann.yaml": human("Ann")})
    assert run("init", folder, "--templates").exit_code == 0
    return folder


@pytest.fixture
def upgraded(game, tmp_path, monkeypatch):
    """The shipped templates of a later version, which has corrected one rule."""
    shipped = write_files(shutil.copytree(TEMPLATES, tmp_path / "shipped"), {FRENZY: CORRECTED})
    for module in (templates, template_copies):
        monkeypatch.setattr(module, "TEMPLATES", shipped)
    return shipped


def frenzy_card(game):
    result = run("cards", game, "--topic", "frenzy", "-o", game.parent / "output")
    assert result.exit_code == 0, result.output
    return Printed(game.parent / "output/rule-cards.pdf").text, result.stderr


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("saved", SAVED_BY_AN_EDITOR)
@pytest.mark.parametrize("release", ["this", "907a016", "a9334e3"])
def test_an_unchanged_copy_follows_an_upgrade(game, upgraded, release, saved):
    copy = game / "templates" / FRENZY
    source = copy if release == "this" else ROOT / f"tests/release/copies/frenzy-{release}.xml"
    copy.write_bytes(SAVED_BY_AN_EDITOR[saved](source.read_text(encoding="utf-8")))
    card, warnings = frenzy_card(game)
    assert ("Correctedrule" in card, warnings) == (True, "")


def test_a_changed_copy_stays_and_its_owner_hears_of_the_upgrade(game, upgraded):
    copy = game / "templates" / FRENZY
    edit(copy, "</topic>", "<p>Houserule</p></topic>")
    card, warnings = frenzy_card(game)
    assert ("Houserule" in card, "Correctedrule" in card) == (True, False)
    assert warnings.startswith(f"{copy}:1:1: warning: the shipped template has changed")
    copy.write_bytes(copy.read_bytes().partition(b"\n")[2])
    assert frenzy_card(game) == (card, "")


def test_a_changed_copy_of_the_current_template_gets_no_warning(game):
    edit(game / "templates" / FRENZY, "</topic>", "<p>Houserule</p></topic>")
    card, warnings = frenzy_card(game)
    assert ("Houserule" in card, warnings) == (True, "")


def test_a_changed_copy_keeps_the_private_files_that_it_was_written_for(game, upgraded):
    """The upgrade moves the story out of a part, where the old sheet would never find it."""
    write_files(game, {"ann.yaml": human("Ann", history="Longago.")})
    edit(game / "templates/hellfire-gulch/sheet.xml", "</page>", "<p>Mine</p></page>")
    later = {"sheet.xml": "<page><p>{{ character.history }}</p></page>", "parts/back.xml": ""}
    write_files(upgraded / "hellfire-gulch", later)
    assert run("init", game, "--templates").exit_code == 0
    sheet = Printed(printed_game(game.parent, {}, "sheets") / "sheets/ann.pdf")
    assert ("Mine" in sheet.text, "Longago." in sheet.text) == (True, True)


def test_a_corrected_part_reaches_a_changed_copy_that_is_still_current(game, upgraded):
    edit(game / "templates/hellfire-gulch/sheet.xml", "</page>", "<p>Mine</p></page>")
    write_files(upgraded, {"hellfire-gulch/parts/back.xml": "<p>Correctedpart</p>"})
    sheet = Printed(printed_game(game.parent, {}, "sheets") / "sheets/ann.pdf")
    assert ("Mine" in sheet.text, "Correctedpart" in sheet.text) == (True, True)


def test_a_copy_under_a_new_name_is_a_new_template(game):
    copy = game / "templates" / FRENZY
    shutil.copy(copy, copy.with_stem("fury"))
    assert run("cards", game, "--topic", "fury", "-o", game.parent / "output").exit_code == 0


def test_a_rule_that_an_upgrade_removes_leaves_the_deck(game, upgraded):
    (upgraded / FRENZY).unlink()
    result = run("cards", game, "--topic", "frenzy", "-o", game.parent / "output")
    assert "there is no rule card 'frenzy'" in result.stderr


def test_init_renews_only_the_unchanged_copies(game, upgraded):
    mine = write_files(game, {"templates/common/badge.xml": "mine"}) / "templates/common/badge.xml"
    assert run("init", game, "--templates").exit_code == 0
    assert (game / "templates" / FRENZY).read_text(encoding="utf-8").endswith(CORRECTED)
    assert mine.read_text(encoding="utf-8") == "mine"


def test_copies_print_what_the_shipped_templates_do(game, tmp_path):
    """A comment makes each copy count as changed, so that all of them are really used."""
    for copy in (game / "templates").rglob("*.xml"):
        copy.write_bytes(copy.read_bytes().removesuffix(b"\n") + b"{# mine #}")
    copied = pdfs_in(printed_game(tmp_path, {}, "sheets"))
    shutil.rmtree(game / "templates")
    assert pdfs_in(printed_game(tmp_path, {}, "sheets")) == copied


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("hellfire-gulch/sheet.xml", '<page>\n{% include "parts/gone.xml" %}</page>', 2),
        ("hellfire-gulch/sheet.xml", "<page>\n\n<p>{{ character.gone }}</p></page>", 3),
        ("common/macros.xml", "{# It lacks what the shipped sheet calls. #}", 1),
    ],
)
def test_an_old_changed_copy_that_fails_is_named_with_the_step(game, name, text, line):
    write_files(game / "templates", {name: text})
    result = run("sheets", game, "-o", game.parent / "output")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{game / 'templates' / name}:{line}:1: error: ")
    assert "run `hellfire-print init --templates`" in result.stderr


def test_of_several_old_copies_only_the_one_that_fails_is_named(game):
    """The rule works, although it is loaded after the macros, which do not."""
    changed = {"common/macros.xml": "{# Empty. #}", "hellfire-gulch/rules/safety.xml": CORRECTED}
    write_files(game / "templates", changed)
    result = run("cards", game, "-o", game.parent / "output")
    named = {line.partition(":1:1: error: ")[0] for line in result.stderr.splitlines()}
    assert named == {str(game / "templates/common/macros.xml")}


def test_a_misspelt_macro_gets_the_right_name(game):
    sheet = '{% import "story.xml" as story %}<page>{{ story.gaols(character) }}</page>'
    write_files(game, {"templates/sheet.xml": sheet})
    result = run("sheets", game, "-o", game.parent / "output")
    assert "has no macro 'gaols'; did you mean goals?" in result.stderr


@pytest.mark.parametrize(
    "story", [{"history": "Long " * 500}, {"sections": {"Diary": "Long " * 500}}]
)
def test_a_sheet_that_would_lose_a_long_text_is_refused_with_a_remedy_that_works(tmp_path, story):
    sheet = '<page>{% include "parts/back.xml" %}</page>'
    files = {"game.yaml": {}, "ann.yaml": human("Ann") | story, "templates/sheet.xml": sheet}
    result = run("sheets", write_files(tmp_path / "refused", files), "-o", tmp_path / "none")
    assert result.exit_code == 1
    files["templates/sheet.xml"] += result.stderr.split("end the file with ")[1].splitlines()[0]
    printed = Printed(printed_game(tmp_path, files, "sheets") / "sheets/ann.pdf")
    assert printed.text.count("Long") == 500
