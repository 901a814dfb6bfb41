"""Small things share leaves, and each comes off whole."""

from itertools import combinations
from random import Random

import pytest

from tests.casts import human, numbered, printed_game
from tests.printed import Printed, Rect, rect_of
from tests.render.props.folding import cut_apart


def letter(text, **more):
    return {"kind": "letter", "style": "typed", "text": text} | more


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_each_of_many_letters_is_whole_within_its_own_cut_lines(tmp_path, paper):
    chance = Random(1)
    texts = [numbered(f"w{n}x", chance.choice((2, 2, 20, 50))) for n in range(14)]
    papers = {f"p{n}": letter(" ".join(words), at="Barn") for n, words in enumerate(texts)}
    files = {"ann.yaml": human("Ann"), "game.yaml": {"format": 2, "papers": papers}}
    output = printed_game(tmp_path, files, "story", "--paper", paper)
    props = Printed(output / "narrator/props.pdf")
    props.assert_sound()
    assert len(props.pages) <= 5
    cut = sorted(each.text for page in props.pages for each in cut_apart(page))
    assert cut == sorted(map("".join, texts))
    for page in props.pages:
        lines = [rect_of(each) for each in page.plumber.rects if each["linewidth"] == 0.3]
        assert not any(a.overlaps(b, 0.1) for a, b in combinations(lines, 2) if a.height > 100)


@pytest.mark.parametrize("duplex", ["long-edge", "none", "fold"])
def test_two_banknotes_share_their_leaf_with_their_holders_letter(tmp_path, duplex):
    game = {
        "system": "freeform",
        "papers": {who: letter(f"Secretof{who}", title="Wire", **{"for": who}) for who in "ab"},
        "items": {"cash": {"name": "$5 bill", "for": "everyone", "count": 2}},
    }
    files = {"game.yaml": game, "a.yaml": {"name": "Ann"}, "b.yaml": {"name": "Bob"}}
    output = printed_game(tmp_path, files, "packets", "--duplex", duplex)
    printed = Printed(output / "all-packets.pdf")
    shared = [page for page in printed.pages if "Secretof" in page.text]
    found = [(it.text.count("Secretof"), it.text.count("$5 bill")) for it in shared]
    assert found == [(1, 2), (1, 2)]
    (note,) = cut_apart(shared[0])
    assert note.text == "WireSecretofa"
    checklist = Printed(output / "narrator/checklist.pdf").text
    assert "Letters and cards 1 leaf: Wire · $5 bill ×2" in checklist
    if duplex == "long-edge":
        back = printed.pages[printed.pages.index(shared[0]) + 1]
        (words,) = shared[0].find("Secretofa")
        behind = Rect(612 - words.right, words.top, 612 - words.left, words.bottom)
        assert not any(behind.overlaps(rect_of(each)) for each in back.plumber.curves)


def test_a_rounds_card_lies_beside_its_own_note_and_never_an_earlier_one(tmp_path):
    names = ["Ann", "Bob", "Cy", "Di"]
    game = {
        "system": "freeform",
        "rounds": ["Soup"],
        "papers": {"news": {"for": "everyone", "round": "Soup", "text": "some words " * 45}},
        "items": {
            name: {"name": f"Clueof{name}", "for": name, "round": "Soup"} for name in names[1:]
        },
    }
    files = {f"{name.lower()}.yaml": {"name": name} for name in names} | {"game.yaml": game}
    rounds = Printed(printed_game(tmp_path, files, "story") / "narrator/rounds.pdf")
    assert len(rounds.pages) == 2
    tops = {word["text"]: word["top"] for word in rounds.pages[0].plumber.extract_words()[::-1]}
    assert tops["Ann"] < 396 < min(tops["Bob"], tops["ClueofBob"])
