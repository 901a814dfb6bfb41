"""`reprint` holds what differs from a printing, and no more."""

import os
import re
import subprocess
import sys
from collections import Counter

import pytest

from tests.casts import human, pdfs_in, werewolf, write_files
from tests.printed import Printed
from tests.support import run

CAST = {
    "ann.yaml": werewolf("Annabel", equipment=["Rifle"]),
    "bob.yaml": human("Bobbie", relationships={"cy": "Kin."}),
    "cy.yaml": human("Cyrus"),
}
STORY = {
    "papers": {
        name: {"kind": "sealed", "for": "ann", "open_when": "At dusk.", "text": f"Sealed{name}."}
        for name in ("first", "second")
    },
    "items": {name: {"name": f"The{name}", "at": "The Barn"} for name in ("key", "lamp", "rope")},
}


def code_of(result):
    assert result.exit_code == 0, result.output
    (code,) = re.findall(r"(?m)^Printing ([0-9A-Z]{6})$", result.stdout)
    return code


def leaves_of(path):
    texts = [page.text for page in Printed(path).pages]
    return list(zip(texts[::2], texts[1::2], strict=True))


@pytest.fixture
def reprinted(tmp_path, rerun):
    """Prints the cast, makes the edits, and gives the reprint's first page and its other pages."""

    def reprinted(edits, first=(), flags=()):
        code = code_of(rerun("packets", CAST | dict(first), *flags))
        for name in [name for name, content in edits.items() if content is None]:
            (tmp_path / "game" / name).unlink()
        result = rerun(f"reprint {code}", {name: it for name, it in edits.items() if it})
        assert result.exit_code == 0, result.output
        printed = Printed(tmp_path / "output/reprint.pdf")
        printed.assert_sound()
        return printed.pages[0].text, printed.pages[2:]

    return reprinted


def test_the_code_follows_from_the_content_and_is_on_the_checklist(tmp_path, rerun):
    code = code_of(rerun("build", CAST))
    assert f"Printing {code}" in Printed(tmp_path / "output/narrator/checklist.pdf").text
    assert code_of(rerun("packets", {"cy.yaml": human("Cyrus", narrator_notes="New.")})) == code
    assert code_of(rerun("packets", {"cy.yaml": human("Cyrus", history="New.")})) != code


def test_the_code_is_the_same_in_every_process(tmp_path):
    game = write_files(tmp_path / "game", CAST | {"game.yaml": STORY})

    def printed(seed):
        command = [sys.executable, "-m", "hellfire_print", "packets", game, "-o", tmp_path / seed]
        environment = os.environ | {"PYTHONHASHSEED": seed}
        result = subprocess.run(command, env=environment, capture_output=True, text=True)
        return re.findall("Printing .*", result.stdout)[0]

    assert printed("1") == printed("2")


def test_the_old_leaves_and_the_reprint_make_the_new_packets(tmp_path, rerun):
    code = code_of(rerun("packets", CAST))
    before = leaves_of(tmp_path / "output/all-packets.pdf")
    result = rerun(f"reprint {code.lower()}", {"game.yaml": {"cast": {"cy": {"name": "Cora"}}}})
    after = leaves_of(tmp_path / "output/all-packets.pdf")
    _, *leaves, badges = leaves_of(tmp_path / "output/reprint.pdf")
    assert Counter(leaves) == Counter(after) - Counter(before)
    assert [name for name in ("Annabel", "Bobbie", "Cora") if name in badges[0]] == ["Cora"]
    assert code_of(result) == code_of(rerun("packets", {}))


def test_the_first_page_says_which_envelope_which_leaf_and_what_comes_out(tmp_path, reprinted):
    first, pages = reprinted({"bob.yaml": CAST["bob.yaml"] | {"history": "Newly edited."}})
    marks = Printed(tmp_path / "output/packets/bob.pdf").bookmarks
    (start,) = [page for title, _, page in marks if title == "Character sheet"]
    leaf = f"Leaf {start // 2 + 1} Character sheet, page 1"
    assert f"Bobbie bob {leaf} {leaf} 3–4" in first
    assert "Annabel" not in first
    assert len(pages) == 2
    assert "Newly edited." in pages[0].text + pages[1].text


def test_a_longer_sheet_does_not_ripple_into_the_other_parts(reprinted):
    _, pages = reprinted({"ann.yaml": CAST["ann.yaml"] | {"history": "Long ago. " * 1500}})
    assert len(pages) > 2
    assert not any(page.cards((180, 252)) or "Before You Play" in page.text for page in pages)


def test_a_character_who_is_gone_or_new_is_named_and_shifts_no_other_badge(reprinted):
    first, pages = reprinted({"ann.yaml": None, "al.yaml": human("Alonzo")})
    assert "Take away the whole envelope of ann," in first
    assert "Alonzo al This character is new" in first
    assert "The badge of ann The badge of al" in first
    assert first.count("Alonzo") == 2
    assert not any(name in page.text for page in pages for name in ("Bobbie", "Cyrus"))


def test_only_the_changed_props_and_sealed_notes_are_printed(reprinted):
    story = {
        "papers": STORY["papers"] | {"first": STORY["papers"]["first"] | {"text": "Rewritten."}},
        "items": {"axe": {"name": "Theaxe", "at": "The Barn"}} | STORY["items"],
    }
    first, pages = reprinted({"game.yaml": story}, {"game.yaml": STORY})
    text = " ".join(page.text for page in pages)
    words = ("Rewritten", "Theaxe", "Sealedsecond", "Thekey", "Thelamp", "Annabel ·")
    assert [word for word in words if word in text] == ["Rewritten", "Theaxe"]
    assert "Sealed notes" in first


def test_the_printings_flags_are_used_again(reprinted):
    first, pages = reprinted({}, flags=("--paper", "a4", "--without", "cover"))
    assert "Nothing has changed" in first
    assert pages == []


def test_page_numbers_are_right_when_the_list_takes_several_leaves(tmp_path, rerun):
    cast = {f"c{number:02}.yaml": human(f"Name{number:02}") for number in range(45)}
    code = code_of(rerun("packets", cast, "--duplex", "none", "--without", "cards,handout"))
    rerun(f"reprint {code}", {"game.yaml": {"title": "Renamed"}})
    printed = Printed(tmp_path / "output/reprint.pdf")
    starts = {title: page for title, _, page in printed.bookmarks}
    assert starts["Name00"] > 1
    listed = " ".join(page.text for page in printed.pages[: starts["Name00"]])
    assert re.search(r"Name44 c44 .*? (\d+)–", listed)[1] == str(starts["Name44"] + 1)


def test_an_unknown_code_lists_the_known_ones_and_writes_nothing(tmp_path, rerun):
    assert "none is recorded there" in rerun("reprint ZZZZZZ", CAST).stderr
    codes = [code_of(rerun("packets", {"cy.yaml": human(name)})) for name in ("Cy", "Cora")]
    before = pdfs_in(tmp_path / "output")
    result = rerun("reprint ZZZZZZ", CAST)
    assert result.exit_code == 1
    assert all(code in result.stderr for code in codes)
    assert pdfs_in(tmp_path / "output") == before


def test_a_record_holds_no_text_and_a_damaged_one_is_an_error(tmp_path, rerun):
    code = code_of(rerun("packets", CAST | {"game.yaml": STORY | {"title": "Plantedtitle"}}))
    (record,) = (tmp_path / "output").rglob(f"{code}.*")
    saved = record.read_text(encoding="utf-8")
    assert not re.search("Planted|Annabel|Rifle|Thekey|Sealedfirst|dusk|Barn", saved)
    record.write_text(saved.replace('"bob"', '"bib"'), encoding="utf-8")
    assert "the record of this printing is damaged" in rerun(f"reprint {code}", {}).stderr


def test_part_of_a_cast_is_wrong_usage(tmp_path, rerun):
    code = code_of(rerun("packets", CAST))
    assert (
        run("reprint", code, tmp_path / "game/ann.yaml", "-o", tmp_path / "output").exit_code == 2
    )


@pytest.mark.parametrize("duplex", ["long-edge", "none", "manual"])
def test_a_build_ends_with_the_paper_that_it_needs(tmp_path, rerun, duplex):
    last = rerun("build", CAST, "--duplex", duplex).stdout.splitlines()[-1]
    needed = re.fullmatch(
        r"One copy of everything needs (\d+) leaves of paper and (\d+) of card.", last
    )
    leaves = 0
    for name, data in pdfs_in(tmp_path / "output").items():
        if not name.startswith(("sheets/", "packets/")) and not name.endswith("-backs.pdf"):
            pages = len(Printed(data).pages)
            leaves += pages if b"/Simplex" in data else -(-pages // 2)
    assert int(needed[1]) + int(needed[2]) == leaves
    assert int(needed[2]) >= 6
