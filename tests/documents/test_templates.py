"""An organiser's own templates, topics and theme."""

import pytest
import yaml
from PIL import Image

from hellfire_print.documents.templating.templates import Templates
from hellfire_print.settings.look import packaged_font
from hellfire_print.systems.lazy_data import Later, LaterError, LazyData
from tests.casts import human, printed_game, write_files
from tests.printed import Printed
from tests.support import run

ANN = {"game.yaml": {"title": "Game"}, "ann.yaml": human("Ann", narrator_notes="narratorsonly")}


def sheet_from(tmp_path, template, **files):
    output = printed_game(tmp_path, ANN | {"templates/sheet.xml": template} | files, "sheets")
    return Printed(output / "sheets/ann.pdf")


@pytest.mark.parametrize("folder", ["templates", "templates/hellfire-gulch", "templates/common"])
def test_a_games_template_replaces_the_shipped_one(tmp_path, folder):
    own = {f"{folder}/sheet.xml": "<page><p>Mine: {{ character.name }}</p></page>"}
    sheet = Printed(printed_game(tmp_path, ANN | own, "sheets") / "sheets/ann.pdf")
    assert sheet.text == "Mine: Ann Ann · Game"


def test_a_new_topic_is_a_card_and_on_the_screen_only_if_it_asks(tmp_path):
    topics = {
        "templates/rules/duels.xml": '<topic title="Duels" screen="Combat"><p>Tenpaces</p></topic>',
        "templates/rules/poker.xml": '<topic title="Poker"><p>Aceshigh</p></topic>',
    }
    output = printed_game(tmp_path, ANN | topics)
    deck, screen = (Printed(output / name) for name in ("rule-cards.pdf", "narrator/screen.pdf"))
    assert [title for title, _, _ in deck.bookmarks[-2:]] == ["Duels", "Poker"]
    assert "Tenpaces" in deck.text
    assert ("Tenpaces" in screen.text, "Aceshigh" in screen.text) == (True, False)


def test_a_topic_may_share_a_card_and_is_found_by_any_of_its_names(tmp_path):
    topics = {
        "templates/rules/duels.xml": '<topic title="Duels"><p>Tenpaces</p></topic>',
        "templates/rules/seconds.xml": (
            '<topic title="Seconds" joins="duels" also="witnesses"><p>Bringafriend</p></topic>'
        ),
    }
    for name in ("duels", "seconds", "Witnesses"):
        output = printed_game(tmp_path, ANN | topics, "cards", "--topic", name)
        deck = Printed(output / "rule-cards.pdf")
        assert len(deck.pages[0].cards((180, 252))) == 1
        assert "Tenpaces Seconds Bringafriend" in deck.text


def test_a_topic_behind_another_is_its_back_and_can_be_printed_alone(tmp_path):
    topics = {
        "templates/rules/duels.xml": '<topic title="Duels"><p>Tenpaces</p></topic>',
        "templates/rules/seconds.xml": '<topic title="Seconds" behind="duels"><p>Pal</p></topic>',
    }
    for names, sides in (
        ("duels,seconds", [["Tenpaces"], ["Pal"]]),
        ("seconds", [["Pal"], []]),
    ):
        output = printed_game(tmp_path, ANN | topics, "cards", "--topic", names)
        pages = Printed(output / "rule-cards.pdf").pages
        assert [[it for it in ("Tenpaces", "Pal") if it in p.text] for p in pages] == sides


def test_a_topic_that_asks_for_no_real_panel_is_an_error(tmp_path):
    topic = {"templates/rules/duels.xml": '\n<topic title="Duels" screen="Combta"><p>a</p></topic>'}
    result = run("screen", write_files(tmp_path, ANN | topic), "-o", tmp_path / "out")
    assert (
        "duels.xml:2:1: error: the screen has no panel 'Combta'; did you mean Combat?"
        in result.stderr
    )


@pytest.mark.parametrize(
    ("third_line", "message"),
    [
        ("<p>{{ character.nmae }}</p>", "there is no 'nmae' here; did you mean name?"),
        ("<p>{{ character.narrator_notes }}</p>", "there is no 'narrator_notes' here"),
        ("<p>{{ cast }}</p>", "'cast' is undefined"),
        ("<p>{{ 1 / 0 }}</p>", "division by zero"),
        ("<p>{{ 1 + }}</p>", "unexpected"),
        ("<p>{{ 1|nope }}</p>", "No filter named 'nope'"),
        ("<p>{{ character.name.__class__.__mro__ }}</p>", "unsafe"),
        ("<p>{{ character.goals.append(1) }}</p>", "unsafe"),
        ('{% include "../../outside.xml" %}', "there is no template"),
        ('{% include "sheet.xml" %}', "without end"),
        ('<image src="../outside.png"/>', "<image> src:"),
        ("<secton/>", "there is no tag <secton>; did you mean section?"),
        ("<cell>a</cell>", "<cell> cannot stand in <page>"),
        ('<p stlye="bold">a</p>', "has no attribute 'stlye'; did you mean style?"),
        ('<p style="blod">a</p>', "did you mean bold?"),
        ('<flow columns="0"><p>a</p></flow>', "'0' is not a whole number from 1 to 30"),
        ('<table columns="wide"><row><cell/></row></table>', "write l, c or r"),
        ("<tiles><tile/></tiles>", 'add label="..."'),
        ("<section>loose</section>", "'loose' stands loose in <section>; put it in a <p>"),
        ("<section>", "<section> is not closed"),
        ("<p style=bold>a</p>", "a tag here cannot be read"),
    ],
)
def test_a_mistake_is_reported_at_its_file_and_line(tmp_path, third_line, message):
    write_files(tmp_path, {"outside.xml": "<p>outside</p>"})
    Image.new("RGB", (4, 4)).save(tmp_path / "outside.png")
    template = (
        f"<page>\n{{% for n in range(3) %}}<p>{{{{ n }}}}</p>{{% endfor %}}\n{third_line}\n</page>"
    )
    game = write_files(tmp_path / "game", ANN | {"templates/sheet.xml": template})
    result = run("sheets", game, "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{game / 'templates' / 'sheet.xml'}:3:1: error: ")
    assert message in result.stderr


def test_a_mistake_in_an_included_file_names_that_file(tmp_path):
    files = {
        "templates/sheet.xml": '<page>{% include "part.xml" %}</page>',
        "templates/part.xml": "{# a\nb #}\n\n<nope/>",
    }
    assert (
        "part.xml:4:1: error"
        in run("sheets", write_files(tmp_path, ANN | files), "-o", tmp_path / "o").stderr
    )


def test_a_template_cannot_be_a_link_out_of_the_game(tmp_path):
    write_files(tmp_path, {"outside.xml": "<page><p>outside</p></page>"})
    game = write_files(tmp_path / "game", ANN)
    (game / "templates").mkdir()
    (game / "templates" / "sheet.xml").symlink_to(tmp_path / "outside.xml")
    assert run("sheets", game, "-o", tmp_path / "out").exit_code == 1


def test_a_template_may_be_typed_as_html_is(tmp_path):
    assert sheet_from(tmp_path, "<page><p>R&D &mdash; 1 < 2 &amp; 3</p></page>").text.startswith(
        "R&D — 1 < 2 & 3"
    )


def test_empty_sections_and_groups_are_left_out(tmp_path):
    template = """<page><section title="Empty"><p>{{ character.history }}</p></section><table>
    <row kind="group"><cell>Unused</cell></row><row kind="group"><cell>Used</cell></row>
    <row><cell>a</cell></row></table></page>"""
    assert sheet_from(tmp_path, template).text == "Used a Ann · Game"


def test_a_users_paragraphs_survive_wherever_the_text_is_placed(tmp_path):
    history = "history: |\n  One\n  line.\n\n  Two.\n  - Three\n"
    ann = {"ann.yaml": yaml.safe_dump(human("Ann")) + history}
    template = "<page><list><item>{{ character.history }}</item></list></page>"
    (page,) = sheet_from(tmp_path, template, **ann).pages
    one, line, two, three = (page.find(word)[0].top for word in ("One", "line", "Two", "Three"))
    assert one == line < two < three


def test_the_theme_sets_colour_fonts_and_logo(tmp_path):
    fira = "fontpkg_fira_sans_condensed"
    theme = {
        "accent": "#0000ff",
        "title_font": str(packaged_font(fira, "FiraSansCondensed-Black.ttf")),
        "body_font": str(packaged_font(fira, "FiraSansCondensed-Light.ttf")),
        "logo": "logo.png",
    }
    write_files(tmp_path / "game", ANN)
    Image.new("RGBA", (90, 30), "green").save(tmp_path / "game" / "logo.png")
    output = printed_game(tmp_path, {"game.yaml": {"theme": theme}}, "sheets")
    page = Printed(output / "sheets/ann.pdf").pages[0]
    assert {letter.font.partition("-")[2] for letter in page.letters} == {"Black", "Light"}
    assert (0, 0, 1) in {char["non_stroking_color"] for char in page.plumber.chars}
    (logo,) = page.plumber.images
    assert logo["width"] / logo["height"] == pytest.approx(3, abs=0.01)


@pytest.mark.parametrize(
    "expression",
    [
        "character.skills[0].name",
        "character['start']['skills'][0].name",
        "dict(character).skills[0].name",
        "character|items|list",
        "character|tojson",
        "character",
    ],
)
def test_a_value_that_is_worked_out_late_reads_like_any_other(tmp_path, expression):
    ann = {"ann.yaml": human("Ann", skills=["Juggling-2 (Dex)"], narrator_notes="narratorsonly")}
    sheet = sheet_from(tmp_path, f"<page><p>{{{{ {expression} }}}}</p></page>", **ann)
    assert "Juggling" in sheet.text
    assert "narratorsonly" not in sheet.text


def test_a_bug_in_a_late_value_is_not_taken_for_a_missing_key():
    given = LazyData({"broken": Later({}.__getitem__, "key")})
    templates = Templates(None, "v5", {"game": {"title": ""}, "rules": {}})
    with pytest.raises(LaterError):
        templates._jinja.from_string("{{ given.broken|default(0) }}").render(given=given)


def test_pages_in_a_comment_are_not_printed(tmp_path):
    old = "<!-- <page><p>Old</p></page>\n<page><p>Older</p></page> -->"
    sheet = sheet_from(tmp_path, f"<page><p>First</p></page>{old}<page><p>Last</p></page>")
    assert [page.text.split()[0] for page in sheet.pages] == ["First", "Last"]


def test_a_new_picture_reaches_every_file_that_shares_its_page(tmp_path):
    own = {"templates/sheet.xml": '<page><image src="map.png"/></page>'}
    game = write_files(tmp_path / "game", ANN | own)
    files = [tmp_path / "out" / folder / "ann.pdf" for folder in ("sheets", "packets")]
    printed = []
    for colour in ("red", "blue"):
        Image.new("RGB", (40, 40), colour).save(game / "map.png")
        assert run("build", game, "-o", tmp_path / "out").exit_code == 0
        printed += [each.read_bytes() for each in files]
    assert len(set(printed)) == 4
