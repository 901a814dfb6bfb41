"""What writers put in prose reaches the page, at a size that suits it, and only its own readers."""

import base64
import io
import re
from itertools import pairwise

import pytest
from PIL import Image, ImageDraw, PngImagePlugin

import hellfire_print
from tests.casts import human, write_files
from tests.printed import Printed, rect_of
from tests.render.pdf.press import numbered_words
from tests.support import run


def png(width, height, colour="white"):
    picture, notes, file = (
        Image.new("RGB", (width, height), colour),
        PngImagePlugin.PngInfo(),
        io.BytesIO(),
    )
    ImageDraw.Draw(picture).line((0, 0, width, height), "black", 3)
    notes.add_text("Author", "Zqmetadata")
    picture.save(file, "PNG", pnginfo=notes, compress_level=1)
    return file.getvalue()


def game_with(folder, history="", pictures=None, files=None, ada=None, **story):
    own = human("Ada Pike") | {"history": history} | (ada or {})
    typed = {"game.yaml": {"format": 2, **story}, "ada.yaml": own, "bo.yaml": human("Bo Crane")}
    write_files(folder, typed | (files or {}))
    for name, content in (pictures or {}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    return hellfire_print.load(folder)


def pictures_in(printed):
    return [each for page in printed.pages for each in page.plumber.images]


def pixels_in(game, path):
    return {each["srcsize"] for each in pictures_in(Printed(game.render(path)))}


def test_markdown_as_google_docs_exports_it(tmp_path):
    held = base64.b64encode(png(96, 48)).decode()
    text = (
        "In 1871\\. \\<\\<bo\\>\\> met you.\n\n"
        "| Debtor | Sum |\n| :---- | :---- |\n| Bo | $40 |\n\n"
        f"![][image1]\n\n[image1]: <data:image/png;base64,{held}>\n"
    )
    for history in (text, {"file": "story/ada.md"}):
        game = game_with(tmp_path, history, files={"story/ada.md": text})
        (problem,) = game.problems
        assert "did you mean a reference?" in problem.message
        sheet = Printed(game.render("sheets/ada.pdf"))
        assert "In 1871. Bo Crane met you. Debtor Sum Bo $40" in sheet.text
        assert "image1" not in sheet.text
        (picture,) = pictures_in(sheet)
        assert (picture["width"], picture["height"]) == pytest.approx((72, 36), abs=0.1)


def test_format_1_is_as_typed(tmp_path):
    typed = '"A" -- ![b](c.png) &amp; [d](https://example.org)'
    game = game_with(tmp_path, typed, format=1)
    assert typed in Printed(game.render("sheets/ada.pdf")).text


def test_a_long_table_repeats_its_head_and_a_wide_one_stays_whole(tmp_path):
    long = "| Debtor | Sum |\n|-|-|\n" + "".join(f"| w{n}x | {n} |\n" for n in range(110))
    days = "Station Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
    wide = f"|{days.replace(' ', '|')}|\n|-|\n|Halt|1|2|3|4|5|6|7|"
    sheet = Printed(game_with(tmp_path, f"{long}\n{wide}").render("sheets/ada.pdf"))
    with_rows = [page.text for page in sheet.pages if "x " in page.text and "w1" in page.text]
    assert len(with_rows) == 2
    assert all(text.count("Debtor Sum") == 2 for text in with_rows)
    assert all(f"w{n}x {n}" in sheet.text for n in range(110))
    assert f"{days} Halt 1 2 3 4 5 6 7" in sheet.text
    sheet.assert_sound()


@pytest.mark.parametrize("path", ["sheets/ada.pdf", "packets/ada.pdf", "narrator/book.pdf"])
def test_a_table_stays_one_in_a_relationship_and_in_an_items_note(tmp_path, path):
    text = "Before\n\n| Debt | Sum |\n|---|---|\n| {0} | $4 |\n\n2. {{a}} After {0}"
    item = {"name": "Ledger", "for": "ada", "note": text.format("Salt")}
    own = {"relationships": {"bo": text.format("Oats")}}
    printed = Printed(game_with(tmp_path, ada=own, items={"ledger": item}).render(path))
    for word in ("Oats", "Salt"):
        assert f"Debt Sum {word} $4 b After {word}" in printed.text


def test_a_table_stays_one_in_an_event_and_the_timeline_goes_on_under_its_head(tmp_path):
    text = "Pay out\n\n| Debt | Sum |\n|---|---|\n| Oats | $4 |"
    events = [{"at": "20:00", "text": text}, {"at": "21:00", "text": "Leave"}]
    printed = Printed(game_with(tmp_path, timeline=events).render("narrator/book.pdf"))
    head = "When What happens Who is in it Run by"
    assert f"{head} 20:00 Pay out Debt Sum Oats $4 {head} 21:00 Leave" in printed.text


def test_fixed_width_lines_keep_their_columns(tmp_path):
    game = game_with(tmp_path, "```\niii  Zqa <!-- Zqhidden -->\n  W  Zqb %% ~~\n```")
    page = Printed(game.render("sheets/ada.pdf")).pages[1]
    assert page.find("Zqa")[0].left == pytest.approx(page.find("Zqb")[0].left, abs=0.05)
    assert "%% ~~" in page.text
    assert "Zqhidden" not in page.text
    assert "  W  Zqb %% ~~</pre>" in game.render("web/ada.html").decode()


def test_a_web_link_is_live_and_an_emoji_is_drawn_or_left_out(tmp_path):
    unknown = "\U0001faff"
    game = game_with(tmp_path, f"[Zqa](https://example.org/é) [b](javascript:x) 🔥 c{unknown}d")
    assert [(each.severity, "left out" in each.message) for each in game.problems] == [
        ("warning", True)
    ]
    page = Printed(game.render("sheets/ada.pdf")).pages[1]
    assert "Zqa b 🔥 cd" in page.text
    assert "Emoji" in next(it["fontname"] for it in page.plumber.chars if it["text"] == "🔥")
    (link,), (word,) = page.plumber.hyperlinks, page.find("Zqa")
    assert link["uri"] == "https://example.org/%C3%A9"
    assert link["x0"] == pytest.approx(word.left, abs=0.5)
    assert link["top"] < (word.top + word.bottom) / 2 < link["bottom"]
    web = game.render("web/ada.html").decode()
    assert 'href="https://example.org/é"' in web
    assert "javascript:" not in web


def test_a_picture_or_a_row_reaches_only_its_readers(tmp_path):
    text = (
        "![](all.png)\n\n<<for bo>>![](bo.png)<</for>>\n\n<!-- ![](none.png) -->\n\n"
        "![GM only](gm.png)\n\n"
        "| a | b |\n|-|-|\n| Zqopen | 1 |\n<<for bo>>| Zqrow | 2 |<</for>>\n| Zqlast | 3 |\n\n"
        "```\nZqcode\nGM note: Zqnote\n```\n\n- [ ] Zqbox\n- [ ] GM note: Zqtask"
    )
    sizes = {"all.png": 41, "bo.png": 42, "gm.png": 43, "notes.png": 44, "tie.png": 45}
    game = game_with(
        tmp_path,
        text,
        {name: png(side, side) for name, side in sizes.items()},
        ada={"narrator_notes": "![](notes.png)", "relationships": {"bo": "His face: ![](tie.png)"}},
    )
    assert pixels_in(game, "sheets/ada.pdf") == {(41, 41), (45, 45)}
    assert pixels_in(game, "narrator/book.pdf") == {(side, side) for side in sizes.values()}
    web, sheet = game.render("web/ada.html").decode(), Printed(game.render("sheets/ada.pdf"))
    assert web.count("<figure>") == 2
    assert re.findall(r"Zq\w+|[|`]", sheet.text) == ["Zqopen", "Zqlast", "Zqcode", "Zqbox"]
    book = Printed(game.render("narrator/book.pdf")).text
    assert "[For Bo Crane: Zqrow 2] Zqlast" in book
    for secret in ("Zqrow", "Zqnote", "Zqtask"):
        assert (secret in book, secret in web + sheet.everything) == (True, False)
    assert ".png" not in web + sheet.everything + book


@pytest.mark.parametrize(
    ("typed", "severity", "words"),
    [
        ("![](../outside.png)", "error", "outside the game's folder"),
        ("![[outside.png]]", "error", "there is no file"),
        ("![[twice.png]]", "error", "could be a/twice.png and b/twice.png"),
        ("![](data:image/png;base64,AAAA)", "error", "is not a PNG"),
        ("![](https://example.org/a.png)", "warning", "nothing is fetched"),
        ("![[Another note]]", "warning", "is no picture"),
    ],
)
def test_a_picture_that_cannot_be_printed(tmp_path, typed, severity, words):
    (tmp_path / "outside.png").write_bytes(png(9, 9))
    pictures = {"a/twice.png": png(9, 9), "b/twice.png": png(9, 9)}
    game = game_with(tmp_path / "game", {"file": "a.md"}, pictures, {"a.md": f"One.\n\n{typed}"})
    (problem,) = game.problems
    assert (problem.severity, words in problem.message) == (severity, True)


def test_a_picture_is_found_as_obsidian_finds_it_and_a_change_rebuilds_its_page(tmp_path):
    files = {"notes/ada.md": "![[the map.png]]\n\n![](near%20by.png)"}
    pictures = {"art/The Map.png": png(50, 50), "notes/near by.png": png(30, 30)}
    game_with(folder := tmp_path / "game", {"file": "notes/ada.md"}, pictures, files)
    for side in (50, 60):
        (folder / "art/The Map.png").write_bytes(png(side, side))
        assert run("sheets", folder / "ada.yaml", "-o", tmp_path / "out").exit_code == 0
        found = pictures_in(Printed(tmp_path / "out/sheets/ada.pdf"))
        assert [each["srcsize"] for each in found] == [(side, side), (30, 30)]


@pytest.mark.parametrize(
    ("paper", "size", "keys"),
    [
        ("letter", (2400, 3000), {"kind": "letter"}),
        ("a4", (3000, 1900), {"kind": "letter", "text": "Meet me here."}),
        ("letter", (3000, 1900), {"kind": "sign"}),
    ],
)
def test_a_map_fills_its_leaf_upright_or_turned(tmp_path, paper, size, keys):
    clue = {"title": "Plan", "at": "Hall", "picture": "plan.png", **keys}
    game = game_with(tmp_path, pictures={"plan.png": png(*size)}, papers={"plan": clue})
    props = Printed(game.render("narrator/props.pdf", paper=paper))
    (picture,) = pictures_in(props)
    assert picture["width"] > 5.3 * 72
    assert picture["height"] > 8.2 * 72
    assert 295 < max(picture["srcsize"]) / picture["height"] * 72 <= 300
    assert b"Zqmetadata" not in props.data


def test_the_book_shows_papers_that_are_only_pictures(tmp_path):
    papers = {
        "venue": {"for": "narrators", "picture": "a.png"},
        "clue": {"kind": "letter", "for": "ada", "picture": "b.png"},
    }
    game = game_with(tmp_path, pictures={"a.png": png(40, 40), "b.png": png(50, 50)}, papers=papers)
    assert pixels_in(game, "narrator/book.pdf") == {(40, 40), (50, 50)}


def test_a_quotation_has_one_unbroken_rule_in_every_column(tmp_path):
    first, second, cell = (" ".join(numbered_words(400, stem)) for stem in "abc")
    history = f"> {first}\n>\n> {second}\n>\n> | Head |\n> |---|\n> | {cell} |"
    game = game_with(tmp_path, {"file": "past.md"}, files={"past.md": history})
    printed = Printed(game.render("sheets/ada.pdf"))
    printed.assert_sound()
    assert re.findall(r"[abc]\d+x", printed.text) == f"{first} {second} {cell}".split()
    quoting = [each for each in printed.pages if re.search(r"[abc]\d+x", each.text)]
    assert len(quoting) > 1
    for page in quoting:
        rules = {}
        for line in (rect_of(it) for it in page.plumber.lines if not it["width"]):
            rules.setdefault(line.left, []).append(line)
        pairs = (pair for rule in rules.values() for pair in pairwise(rule))
        assert [(a, b) for a, b in pairs if abs(a.bottom - b.top) > 0.2] == []
        for word in page.plumber.extract_words():
            if re.fullmatch(r"[abc]\d+x", word["text"]):
                rule = rules[max(left for left in rules if left < word["x0"])]
                assert rule[0].top <= (word["top"] + word["bottom"]) / 2 <= rule[-1].bottom


@pytest.mark.parametrize("size", [(200, 100), (100, 200)])
def test_a_full_picture_takes_the_height_of_the_page_under_its_headings(tmp_path, size):
    game = game_with(tmp_path, "![|full](map.png)", {"map.png": png(*size)})
    printed = Printed(game.render("packets/ada.pdf", paper="a4"))
    (page,) = (each for each in printed.pages if each.plumber.images)
    (picture,) = page.plumber.images
    assert "Who You Are" in page.text
    assert picture["height"] == pytest.approx(2 * picture["width"], abs=1)
    assert picture["height"] > 9 * 72


def test_a_link_lies_on_its_words_however_they_are_turned(tmp_path):
    link = "[Zqlink](https://example.org/)"
    history = f"![{link}|full](map.png)\n\n" + f"{link} and more. " * 400
    game = game_with(tmp_path, history, {"map.png": png(200, 100)})
    directions = set()
    for page in Printed(game.render("packets/ada.pdf", paper="a4", duplex="short-edge")).pages:
        for rect in (rect_of(it).grown(2) for it in page.plumber.hyperlinks[:3]):
            assert page.text_in(rect).strip(".") == "Zqlink"
            directions |= {it.direction for it in page.letters if rect.holds(it.rect)}
    assert directions > {(1, 0), (-1, 0)}, "upright, upside down and on its side"


def test_a_loose_sheet_of_a_freeform_game_has_the_portrait(tmp_path):
    write_files(tmp_path, {"ada.yaml": "system: freeform\nname: Ada\nportrait: ada.png"})
    (tmp_path / "ada.png").write_bytes(png(80, 100))
    assert pixels_in(hellfire_print.load(tmp_path), "sheets/ada.pdf") == {(80, 100)}
