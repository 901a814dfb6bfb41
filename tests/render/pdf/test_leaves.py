"""Parts become leaves, which can be compared, stored and bound again."""

import io
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image

from hellfire_print.blocks.surfaces import Deck, Leaflet, Part
from hellfire_print.render.pdf.leaves import (
    Chapter,
    leaves_from_bytes,
    leaves_to_bytes,
    page_ranges,
)
from hellfire_print.render.pdf.typesetter import Typesetter
from hellfire_print.render.pdf.writing.file import pdf_files
from hellfire_print.settings.options import PrintOptions
from tests.printed import Printed
from tests.render.pdf.press import LOOK, blocks
from tests.render.pdf.test_binding import PRIVATE_LETTER, font_with_a_block
from tests.support import ROOT

CARDS = Part("Cards", "Owner", Deck(blocks('<card title="A"><p>text</p></card>', "card"), "Back"))


def part(name, count=1, text="text", owner="Owner", **on_paper):
    markup = "".join(f"<page><p>{name}{n} {text}</p></page>" for n in range(1, count + 1))
    return Part(name, owner, Leaflet(blocks(markup, "page")), **on_paper)


def bound(*parts, look=LOOK, **options):
    return Typesetter(look, PrintOptions(**options)).bind(parts)


def files(leaves, for_reading=False, **options):
    made = pdf_files("Test", [Chapter("", leaves)], PrintOptions(**options), for_reading)
    return {file.suffix: Printed(file.data) for file in made}


def layout(leaves):
    return [" ".join(f"{side.part}{side.number}" for side in leaf.sides) for leaf in leaves]


@pytest.mark.parametrize(
    ("first", "options", "expected"),
    [
        (part("A"), {}, ["A1 B1", "B2", "C1"]),
        (part("A", 2), {}, ["A1 A2", "B1 B2", "C1"]),
        (part("A", 2, one_sided=True), {}, ["A1", "A2", "B1 B2", "C1"]),
        (part("A", on_card=True), {}, ["A1", "B1 B2", "C1"]),
        (part("A"), {"duplex": "none"}, ["A1", "B1", "B2", "C1"]),
    ],
)
def test_a_part_starts_on_a_back_only_if_it_may_and_the_back_is_free(first, options, expected):
    assert layout(bound(first, part("B", 2, starts_on_back=True), part("C"), **options)) == expected


def test_a_leaf_names_its_parts_and_its_stock():
    leaves = bound(part("A"), part("B", 3, starts_on_back=True), CARDS)
    assert [leaf.parts for leaf in leaves] == [("A", "B"), ("B",), ("Cards",)]
    assert [leaf.stock for leaf in leaves] == ["paper", "paper", "card"]


def test_a_longer_part_changes_no_leaf_of_the_others():
    short, long = (bound(part("A", 2), part("B", n), part("C", 2), CARDS) for n in (1, 5))
    kept = {leaf.digest for leaf in short} & {leaf.digest for leaf in long}
    assert [leaf.parts for leaf in long if leaf.digest in kept] == [("A",), ("C",), ("Cards",)]


def test_a_digest_follows_from_what_is_drawn_and_not_from_how_it_is_printed():
    def digest(*parts, **options):
        return bound(*parts, **options)[0].digest

    usual = digest(CARDS)
    assert digest(replace(CARDS, name="Other"), duplex="long-edge", back_offset=(1, 2)) == usual
    assert digest(replace(CARDS, owner="Other")) != usual != digest(CARDS, paper="a4")
    assert digest(part("A", 2)) == digest(part("A", 2), duplex="short-edge")
    assert digest(part("A", 2)) != digest(part("A", 2, text="test"))


def stored_sample():
    return leaves_to_bytes(bound(part("A", 3, text="Σοφία é <b>ü</b>"), CARDS))


def test_another_process_stores_the_same_bytes():
    code = f"import sys, {__name__} as here; sys.stdout.buffer.write(here.stored_sample())"
    other = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True)
    assert other.stdout == stored_sample()


@pytest.mark.parametrize("ink", ["color", "mono"])
def test_stored_leaves_print_the_same_file_and_hold_no_path(tmp_path, ink):
    Image.effect_noise((90, 70), 60).save(tmp_path / "noise.png")
    look = replace(LOOK, fallback_fonts=(font_with_a_block(tmp_path / "blocks.otf"),))
    text = f'{PRIVATE_LETTER} Ж</p><image src="{tmp_path / "noise.png"}"/><p>end'
    leaves = bound(part("A", 3, text), CARDS, look=look, ink=ink, one_up=True)
    stored = leaves_to_bytes(leaves)
    loaded = leaves_from_bytes(stored, look)
    assert loaded == leaves
    assert files(loaded)[""].data == files(leaves)[""].data
    assert not any(word in stored for word in (tmp_path.name.encode(), b".ttf", b".otf"))

    (picture,) = leaves[0].front.layers[0].pictures.values()
    (image,) = files(loaded)[""].pdfium[0].get_objects(filter=[3])
    shown, wanted = image.get_bitmap().to_pil(), Image.open(io.BytesIO(picture.data))
    pairs = zip(shown.convert("L").tobytes(), wanted.convert("L").tobytes(), strict=True)
    assert max(abs(a - b) for a, b in pairs) <= 2


@pytest.mark.parametrize("duplex", ["long-edge", "short-edge", "fold", "none", "manual"])
def test_page_ranges_agree_with_the_file(duplex):
    options = PrintOptions(duplex=duplex)
    chapters = [Chapter(f"C{n}", bound(part("A", n), CARDS, duplex=duplex)) for n in (1, 4, 3)]
    printed = Printed(pdf_files("Test", chapters, options)[0].data)
    starts = [page for _, level, page in printed.bookmarks if level == 0]
    ranges = page_ranges([len(each.leaves) for each in chapters], options)
    ends = [*starts[1:], len(printed.pages)]
    assert ranges == [(start + 1, end) for start, end in zip(starts, ends, strict=True)]


@pytest.mark.parametrize(("reverse", "order"), [(False, "A2 Owner B2"), (True, "B2 Owner A2")])
def test_manual_duplex_has_a_back_for_every_front(reverse, order):
    options = {"duplex": "manual", "reverse_backs": reverse}
    made = files(bound(part("A", 3), part("B", 2), **options), **options)
    firsts = {key: " ".join(p.text.split()[0] for p in it.pages) for key, it in made.items()}
    assert firsts == {"-fronts": "A1 A3 B1", "-backs": order}


def test_manual_duplex_leaves_a_file_without_backs_whole():
    assert list(files(bound(part("A"), duplex="manual"), duplex="manual")) == [""]


def test_a_file_for_reading_does_not_end_with_a_blank_page():
    leaves = bound(part("A", 3))
    assert [len(files(leaves, for_reading)[""].pages) for for_reading in (False, True)] == [4, 3]


def test_a_part_without_an_owner_has_nothing_on_its_back():
    pages = files(bound(part("A", 2), part("Letter", owner="", one_sided=True)))[""].pages
    assert [page.text for page in pages[2:]] == ["Letter1 text", ""]
