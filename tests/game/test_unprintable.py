import sys
import unicodedata

import pytest

import hellfire_print
from hellfire_print.assets.fonts import FontFile, has_letter
from hellfire_print.game.look import SURELY_PRINTED
from hellfire_print.settings.look import SHIPPED_BODY
from tests.casts import human
from tests.game.games import load

IN_NO_FONT = "\U0010fffd"


@pytest.mark.parametrize("cut", ["regular", "bold", "italic"])
def test_the_shipped_font_has_every_letter_that_goes_unchecked(cut):
    font = FontFile(getattr(SHIPPED_BODY, cut))
    letters = "".join(SURELY_PRINTED.findall("".join(map(chr, range(sys.maxunicode)))))
    visible = [each for each in letters if unicodedata.category(each) not in ("Cc", "Cf")]
    assert len(visible) > 300
    assert [each for each in visible if not has_letter(font, each)] == []


def test_a_letter_in_no_font_is_an_error_that_says_how_to_add_one(tmp_path):
    start = f"history: |\n  Plain.\n  Then {IN_NO_FONT * 2}\nname: Ann\n"
    stats = "stats: {" + ", ".join(f"{stat}: 2" for stat in human("")["stats"]) + "}"
    (problem,) = load(tmp_path, {"ann.yaml": start + stats})[1]
    assert problem.startswith(f"ann.yaml:3:8: error: Ann: '{IN_NO_FONT}' (U+10FFFD) is in no font")
    assert "`print: {fonts: [FILE.ttf]}`" in problem


def test_a_fullwidth_digit_is_that_digit(tmp_path):
    stats = ", ".join(f"{stat}: ２" for stat in human("")["stats"])
    typed = f"name: Ann\nstats: {{{stats}}}\nhistory: Room ３"
    game = hellfire_print.load(tmp_path, files={"ann.yaml": typed})
    clean = hellfire_print.load(tmp_path, files={"ann.yaml": unicodedata.normalize("NFKC", typed)})
    assert game.problems == []
    assert game.render("sheets/ann.pdf") == clean.render("sheets/ann.pdf")


def test_titles_players_house_rules_and_templates_are_checked_too(tmp_path):
    files = {
        "ann.yaml": human("Ann Ωμέγα Жук"),
        "game.yaml": "title: \ue000\ncast: {ann: \ue000}\nlocations: {\ue000: 1}\n"
        "# \ue001 is only a comment",
        "templates/rules/own.xml": '<topic title="Own">\n<p>\ue000</p></topic>',
    }
    places = [line.partition(": ")[0] for line in load(tmp_path, files)[1]]
    assert places == [
        "game.yaml:1:8",
        "game.yaml:2:13",
        "game.yaml:3:13",
        "templates/rules/own.xml:2:4",
    ]


def test_the_shipped_fonts_have_the_scripts_that_the_docs_name(tmp_path, monkeypatch):
    monkeypatch.setattr("hellfire_print.assets.fonts.installed_fonts", tuple)
    history = "שָׁלוֹם مَرْحَبًا گچپ ٹے क्षत्रिय ที่นี่ Ọ\u0301ba Ωμέγα Жук"
    assert load(tmp_path, {"ann.yaml": human("Ann", history=history)})[1] == []
