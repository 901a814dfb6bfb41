"""Every font here is built by the test, and the computer's own are hidden."""

import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from hellfire_print.assets import fonts as installed_fonts
from hellfire_print.assets.fonts import FontFile, Outline, check_font, font_with, redrawn
from hellfire_print.render.pdf.drawing import style
from tests.casts import human, printed_game
from tests.printed import Printed
from tests.support import run


def build_font(path, letters, *, postscript=False, blank=False, weight=400, rights=0):
    """Each letter is a triangle, three quarters of an em wide."""
    names = {ord(letter): f"u{ord(letter):04X}" for letter in letters}
    order = [".notdef", *names.values()]
    pens = {name: T2CharStringPen(1500, None) if postscript else TTGlyphPen(None) for name in order}
    for pen in () if blank else pens.values():
        pen.moveTo((100, 0))
        pen.lineTo((700, 1400))
        pen.lineTo((1300, 0))
        pen.closePath()
    builder = FontBuilder(2000, isTTF=not postscript)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    if postscript:
        builder.setupCFF("Test", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1500, 100)))
    builder.setupHorizontalHeader(ascent=1600, descent=-400)
    builder.setupNameTable({"familyName": "Test", "styleName": "Regular", "psName": "Test"})
    builder.setupOS2(usWeightClass=weight, fsType=rights)
    builder.setupPost()
    builder.save(path)
    return path


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    folder = tmp_path / "installed"
    folder.mkdir()
    monkeypatch.setattr(installed_fonts, "font_folders", lambda: (folder, tmp_path / "absent"))
    installed_fonts.installed_fonts.cache_clear()
    yield folder
    installed_fonts.installed_fonts.cache_clear()


def test_listed_fonts_come_first_and_then_installed_ones(tmp_path, installed):
    listed = (build_font(tmp_path / "b.ttf", "李"), build_font(tmp_path / "a.ttf", "李さ"))
    other = build_font(installed / "Other.otf", "李さ龍", postscript=True)
    found = [font_with(letter, listed) for letter in "李さ龍虎"]
    assert found == [FontFile(listed[0]), FontFile(listed[1]), FontFile(other), None]


def test_a_plain_sans_family_is_preferred(installed):
    for name in ("Ancient.ttf", "NotoSansCJK-Bold.ttf", "NotoSansCJK-Regular.ttf"):
        build_font(installed / name, "李")
    assert font_with("李", ()).path.name == "NotoSansCJK-Regular.ttf"


def test_installed_fonts_that_would_print_a_box_or_nothing_are_passed_over(installed):
    build_font(installed / "LastResort.ttf", "李")
    build_font(installed / "Hollow.ttf", "李", blank=True)
    build_font(installed / "Locked.ttf", "李", rights=2)
    build_font(installed / "Icons.ttf", "\ue000")
    (installed / "Broken.ttf").write_bytes(b"not a font")
    assert (font_with("李", ()), font_with("\ue000", ())) == (None, None)


def test_a_collection_gives_its_regular_weight(tmp_path):
    collection = TTCollection()
    cuts = (build_font(tmp_path / f"{weight}.ttf", "李", weight=weight) for weight in (700, 400))
    collection.fonts = [TTFont(io.BytesIO(cut.read_bytes())) for cut in cuts]
    collection.save(tmp_path / "both.ttc")
    assert font_with("李", (tmp_path / "both.ttc",)).index == 1


@pytest.mark.parametrize("postscript", [False, True])
def test_glyphs_are_redrawn_as_one_truetype_glyph(tmp_path, postscript):
    """The triangle is 600 wide and 700 high, and starts at 50."""
    font = FontFile(build_font(tmp_path / "a.otf", "李さ龍", postscript=postscript))
    made = TTFont(io.BytesIO(redrawn(font, [Outline(900, ((1, 0, 0), (2, 200, 100)))])))
    glyph, bounds = made.getGlyphSet()[made.getGlyphName(1)], BoundsPen(None)
    glyph.draw(bounds)
    assert ("glyf" in made, len(made.getGlyphOrder())) == (True, 2)
    assert (bounds.bounds, glyph.width) == ((50, 0, 850, 800), 900)


def test_a_theme_may_have_postscript_outlines(tmp_path):
    (tmp_path / "game").mkdir()
    build_font(tmp_path / "game/Test.otf", "Z ", postscript=True)
    files = {
        "ann.yaml": human("Ann"),
        "game.yaml": {"theme": {"body_font": "Test.otf"}},
        "templates/sheet.xml": "<page><p>Z</p></page>",
    }
    (page,) = Printed(printed_game(tmp_path, files, "sheets") / "sheets/ann.pdf").pages
    assert [each.font.partition("+")[2] for each in page.letters if each.text == "Z"] == ["Test"]


def test_a_font_that_cannot_be_used_is_refused(tmp_path):
    whole = build_font(tmp_path / "locked.ttf", "a", rights=2).read_bytes()
    (tmp_path / "cut.ttf").write_bytes(whole[:-40])
    faults = {"locked": "has a licence that forbids", "cut": "is damaged", "no": "cannot be opened"}
    for name, fault in faults.items():
        with pytest.raises(ValueError, match=f"{name}.ttf {fault}"):
            check_font(tmp_path / f"{name}.ttf")


def test_kept_pages_are_drawn_again_when_an_installed_font_is_replaced(tmp_path, installed):
    old = build_font(installed / "Old.ttf", "李")
    files = {"ann.yaml": human("Ann 李"), "bo.yaml": human("Bo")}
    output = printed_game(tmp_path, files, "packets")
    old.unlink()
    build_font(installed / "New.ttf", "さ李")
    installed_fonts.installed_fonts.cache_clear()
    style._palette.cache_clear()
    (tmp_path / "game/bo.yaml").unlink()
    assert run("packets", tmp_path / "game", "-o", output).exit_code == 0
    assert "Ann 李" in Printed(output / "all-packets.pdf").pages[0].text


def build_variable_font(path):
    """Its default is its thinnest, 100. Every 100 of weight makes a letter 0.05 em wider."""
    font = TTFont(io.BytesIO(build_font(path, "Zq ").read_bytes()))
    builder = FontBuilder(font=font)
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    wider = TupleVariation({"wght": (0, 1, 1)}, [(0, 0)] * 4 + [(800, 0), (0, 0), (0, 0)])
    builder.setupGvar({name: [wider] for name in font.getGlyphOrder()})
    builder.save(path)


def test_a_variable_body_font_prints_at_regular_and_bold_weights(tmp_path):
    (tmp_path / "game").mkdir()
    build_variable_font(tmp_path / "game/Test[wght].ttf")
    files = {
        "ann.yaml": human("Ann"),
        "game.yaml": {"theme": {"body_font": "Test[wght].ttf"}},
        "templates/sheet.xml": "<page><p>Z</p><p><b>q</b></p></page>",
    }
    (page,) = Printed(printed_game(tmp_path, files, "sheets") / "sheets/ann.pdf").pages
    ems = {each.text: each.rect.width / each.size for each in page.letters}
    assert (ems["Z"], ems["q"]) == pytest.approx((0.75 + 0.15, 0.75 + 0.3), abs=0.01)


def test_a_variable_italic_gives_bold_italic_too(tmp_path):
    (tmp_path / "game").mkdir()
    build_font(tmp_path / "game/Test[wght].ttf", "Z")
    build_variable_font(tmp_path / "game/Test-Italic[wght].ttf")
    files = {
        "ann.yaml": human("Ann"),
        "game.yaml": {"theme": {"body_font": "Test[wght].ttf"}},
        "templates/sheet.xml": "<page><p><b><i>Z</i></b></p></page>",
    }
    (page,) = Printed(printed_game(tmp_path, files, "sheets") / "sheets/ann.pdf").pages
    (letter,) = (each for each in page.letters if each.text == "Z")
    assert letter.rect.width / letter.size == pytest.approx(0.75 + 0.3, abs=0.01)
