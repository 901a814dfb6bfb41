"""Every script prints in its own shapes and direction, and is copied as it was typed.

The samples are model-written. Only shipped fonts are used.
"""

import shutil
import subprocess
import unicodedata
from dataclasses import replace

import pytest
from PIL import ImageChops

from hellfire_print.blocks.inline import reads_leftwards, words
from hellfire_print.blocks.surfaces import Leaflet, Part
from hellfire_print.language import Language
from hellfire_print.render.pdf.leaves import Chapter, leaves_from_bytes, leaves_to_bytes
from hellfire_print.render.pdf.typesetter import Typesetter
from hellfire_print.render.pdf.writing.file import pdf_files
from hellfire_print.settings.options import PrintOptions
from tests.assets.test_fonts import build_font
from tests.printed import Printed
from tests.render.pdf.press import LOOK, blocks, pages

SAMPLES = [
    "مرحبا بالعالم لا سلام",
    "بِسْمِ الرَّحْمَٰنِ الرَّحِيمِ هو",
    "می\u200cخواهم بروم",
    "בְּרֵאשִׁית בָּרָא אֱלֹהִים",
    "किताब में क्षत्रिय और हिन्दी की शक्ति",
    "ที่นี่มีน้ำและป่าใหญ่",
    "Ọ\u0301ba and q\u0304\u0301",
]


@pytest.fixture(autouse=True)
def no_installed_fonts(monkeypatch):
    monkeypatch.setattr("hellfire_print.assets.fonts.installed_fonts", tuple)


def page_of(markup, look=LOOK):
    return pages(f"<page>{markup}</page>", look).pages[0]


def lines_of(page):
    """The letters of each line from left to right, less the owner's name at the foot."""
    lines = {}
    for letter in sorted(page.letters, key=lambda it: it.rect.left):
        if letter.rect.top < page.size[1] - 50:
            # Fonts differ in how far their letters' boxes reach below the baseline.
            line = next((top for top in lines if abs(top - letter.rect.top) < 4), letter.rect.top)
            lines.setdefault(line, []).append(letter)
    return [lines[top] for top in sorted(lines)]


def text_of(letters):
    return "".join(each.text for each in letters)


def same(text):
    """Marks on one letter mean the same in any order."""
    return unicodedata.normalize("NFC", text)


@pytest.mark.parametrize("text", SAMPLES)
def test_pdfium_copies_text_as_it_was_typed(text):
    page = page_of(f"<p>{text}</p>")
    assert same(text) in same(page.text)
    assert page.faults() == []


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
@pytest.mark.parametrize("text", SAMPLES)
def test_poppler_copies_text_as_it_was_typed(text):
    data = pages(f"<page><p>{text}</p></page>").data
    copied = subprocess.run(["pdftotext", "-", "-"], input=data, capture_output=True, check=True)
    assert same(text) in same(copied.stdout.decode())


def ink(text, tag="title", look=LOOK):
    picture = (
        pages(f"<page><space/><{tag} align='center'>{text}</{tag}></page>", look)
        .pdfium[0]
        .render(scale=2)
        .to_pil()
    )
    inside = ImageChops.invert(picture.convert("L").crop((200, 60, picture.width - 200, 300)))
    return inside.crop(inside.getbbox())


def has_gap(picture):
    return any(
        picture.crop((x, 0, x + 1, picture.height)).getextrema()[1] < 64
        for x in range(2, picture.width - 2)
    )


def test_arabic_letters_join():
    assert not has_gap(ink("محمد"))
    assert has_gap(ink("م\u200cح\u200cم\u200cد"))


def test_devanagari_consonants_make_one_shape():
    assert ink("क्ष").width < 0.8 * ink("कष").width


def test_a_thai_tone_mark_stands_above_the_vowel():
    assert ink("ที่").height > ink("ที").height + 3


def test_brackets_face_what_they_hold():
    """At the right of this line is the bracket that was typed first, which must look like `)`."""
    line, closing = ink("(שלום)"), ink(")")
    end = line.crop((line.width - closing.width, 0, line.width, line.height))
    middle = end.crop((0, end.height // 2, end.width, end.height // 2 + 1)).getbbox()
    assert middle[0] > end.width / 3


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("אב (גד 30) Ann Lee הו זח.", ".חז וה Ann Lee )30 דג( בא"),
        ("Ask <b>אב</b> גד 12 הו now.", "Ask וה 12 דג בא now."),
        ("قال 12 و 3.5%", "%3.5 و 12 لاق"),
    ],
)
def test_letters_stand_in_the_order_of_the_bidirectional_algorithm(typed, seen):
    assert [text_of(line) for line in lines_of(page_of(f"<p>{typed}</p>"))] == [seen]


def test_a_long_paragraph_starts_at_the_top_right_and_hangs_there():
    lines = lines_of(page_of(f'<p hang="true">{" ".join(f"מס {n}" for n in range(60))}</p>'))
    numbers = [it for line in lines for it in text_of(line).split()[::-1] if it.isdigit()]
    assert numbers == list(map(str, range(60)))
    first, *later = (line[-1].rect.right for line in lines)
    assert later == pytest.approx([first - lines[0][0].size] * len(later), abs=0.1)


@pytest.mark.parametrize(
    ("markup", "from_the_right"),
    [
        ('<list marker="number"><item>אב גד</item><item>Z</item></list>', "1אד"),
        ('<list marker="number"><item>אב גד</item><item>Z</item></list>', "2Z"),
        ('<section title="אב" note="Z"><p>גד</p></section>', "אZ"),
        (
            "<table><row><cell>אב</cell><cell>7</cell><cell>גד</cell></row></table>",
            "א7ג",
        ),
        (f"<article><p>א {'מילה ' * 200} ת</p></article>", "את"),
        (f"<flow><p>א {'מילה ' * 200} ת</p></flow>", "את"),
    ],
    ids=["list", "latin item", "heading", "table", "article", "flow"],
)
def test_blocks_are_set_from_the_right(markup, from_the_right):
    page = page_of(markup)
    places = [page.find(letter)[0].right for letter in from_the_right]
    assert places == sorted(places, reverse=True)
    assert places[0] > page.size[0] - 45
    assert page.faults() == []


@pytest.mark.parametrize(
    ("text", "language", "is_leftwards"),
    [
        ("Ann قالت لنا إن الباب مفتوح", "en", True),
        ("Player: محمد بن علي", "en", False),
        ("שרה went to the market", "en", False),
        ("Ann Lee כאן", "he-IL", True),
        ("Ann Lee", "he", False),
        ("Known as שרה. Other players see only this name.", "he", False),
        ("שרה אמרה to be or not to be", "he", True),
    ],
)
def test_a_foreign_name_does_not_turn_its_sentence(text, language, is_leftwards):
    assert reads_leftwards(words(text), language) is is_leftwards


def test_thai_lines_end_between_words():
    typed = ["โรงเรียน", "ประเทศ", "น้ำ", "ผู้ใหญ่", "เรื่อง"]
    lines = [text_of(line) for line in lines_of(page_of(f"<p>{''.join(typed) * 40}</p>"))]
    assert "".join(lines) == "".join(typed) * 40
    assert len(lines) > 4
    assert all(line.startswith((*typed, "เรียน", "ใหญ่")) for line in lines)


def test_a_word_wider_than_its_line_is_broken_between_clusters():
    lines = [text_of(line) for line in lines_of(page_of(f"<p>{'क्षि' * 200}</p>"))]
    assert len(lines) > 2
    assert [line.replace("क्षि", "") for line in lines] == [""] * len(lines)


def test_no_line_of_chinese_starts_with_a_full_stop(tmp_path):
    look = replace(
        LOOK, fallback_fonts=(build_font(tmp_path / "a.otf", "李龍。", postscript=True),)
    )
    lines = [text_of(line) for line in lines_of(page_of(f"<p>{'李。龍李。' * 150}</p>", look))]
    assert "".join(lines) == "李。龍李。" * 150
    assert {line[0] for line in lines} <= set("李龍")


def test_bold_is_bold_in_a_fallback_font():
    page = page_of("<p>א <b>ב</b></p>")
    assert [each.font[-3:] for each in page.letters if each.text in "אב"] == ["700", "400"]


def test_a_fallback_is_slanted_for_italics():
    """This letter is one upright stroke."""
    assert ink("<i>ا</i>", "p").width > ink("ا", "p").width + 1


def test_a_fallback_with_one_weight_is_thickened_for_bold(tmp_path):
    look = replace(LOOK, fallback_fonts=(build_font(tmp_path / "a.ttf", "李"),))
    plain, bold = (sum(ink(text, "p", look).tobytes()) for text in ("李", "<b>李</b>"))
    assert bold > 1.1 * plain


def test_drawn_pages_are_stored_and_bound_again_in_any_order():
    options, markups = PrintOptions(duplex="none"), ["<i>سلام</i> <b>ไป</b>", "<i>لا سلم</i>"]
    parts = [
        Part("Test", "Owner", Leaflet(blocks(f"<page><p>{it}</p></page>", "page")))
        for it in markups
    ]
    stored = [leaves_to_bytes(Typesetter(LOOK, options).bind([part])) for part in parts]
    # Another accent is another palette, which has met none of the fonts.
    first, second = (
        Chapter("", leaves_from_bytes(it, replace(LOOK, accent="#010203"))) for it in stored
    )
    one, other = (
        Printed(pdf_files("Test", it, options)[0].data) for it in ([first, second], [second, first])
    )
    assert "سلام" in one.pages[0].text
    assert [page.text for page in one.pages] == [page.text for page in other.pages[::-1]]
    assert one.pdfium[1].render().to_pil().tobytes() == other.pdfium[0].render().to_pil().tobytes()


def test_latin_is_kerned():
    first, second, *_ = page_of("<p>To</p>").letters
    assert second.rect.left < first.rect.right - 0.03 * first.size


STORY = " ".join(
    f"Case {n**3} of Bartholomew Featherstone had extraordinary circumstances, unexplained."
    for n in range(40)
)


def hyphenated(page):
    """Each word of the columns as it is printed, if it ends in a hyphen."""
    return [
        each["text"]
        for each in page.plumber.extract_words(x_tolerance=1.5)
        if each["text"].endswith("-")
    ]


@pytest.mark.parametrize(("tag", "columns"), [("article", 2), ("flow", 3)])
def test_narrow_columns_hyphenate_common_words_which_are_copied_whole(tag, columns):
    page = page_of(f'<{tag} columns="{columns}"><p>{STORY}</p></{tag}>')
    syllables = {"extra-", "extraor-", "extraordi-", "cir-", "circum-", "unex-"}
    assert set() < set(hyphenated(page)) <= syllables
    assert STORY in page.text
    assert page.faults() == []


def test_wide_text_is_not_hyphenated():
    assert hyphenated(page_of(f'<p>{STORY}</p><article columns="1"><p>{STORY}</p></article>')) == []


def test_hyphens_follow_the_language():
    markup = f"<article><p>{'la responsabilidad extraordinariamente ' * 60}fin</p></article>"
    spanish = {"res-", "respon-", "responsa-", "responsabi-", "responsabili-"}
    spanish |= {
        "extra-",
        "extraor-",
        "extraordi-",
        "extraordina-",
        "extraordinaria-",
        "extraordinariamen-",
    }
    assert set() < set(hyphenated(page_of(markup, replace(LOOK, words=Language("es"))))) <= spanish
    assert hyphenated(page_of(markup, replace(LOOK, words=Language("tlh")))) == []


def test_no_column_ends_in_a_hyphen():
    printed = pages(
        f"<page><article><p>{'disproportionately uncharacteristic ' * 900}</p></article></page>"
    )
    assert len(printed.pages) > 2
    for page in printed.pages:
        found = [
            it
            for it in page.plumber.extract_words(x_tolerance=1.5)
            if it["text"] != "Owner" and it["text"][0].isalpha()
        ]
        assert hyphenated(page)
        for is_right in (False, True):
            column = [it for it in found if (it["x0"] > page.size[0] / 2) == is_right]
            assert not max(column, key=lambda it: (it["top"], it["x0"]))["text"].endswith("-")
