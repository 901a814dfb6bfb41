"""The book's match-ups, against `duel` and against fighting every duel."""

import json
import random
import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellfire_print.documents.views.match_ups import SEARCH_DUELS_EACH, Tournament
from tests.casts import human, printed_game, vampire
from tests.printed import Printed
from tests.support import run


def boxer(name, level, **more):
    return human(name, skills=[f"Fightin'-{level} (Dex)"], **more)


def chapter(tmp_path, files, *flags):
    book = Printed(printed_game(tmp_path, files, "story", *flags) / "narrator/book.pdf")
    return book, book.text.partition("one against one")[2]


def chance(tmp_path, one, other):
    result = run("duel", *(tmp_path / f"game/{key}.yaml" for key in (one, other)), "--json")
    return json.loads(result.stdout)["wins"][0]


@pytest.mark.parametrize(
    "fighter",
    [boxer, lambda name, level: vampire(name, skills={"brawl": level})],
    ids=["hellfire-gulch", "v5"],
)
def test_a_small_cast_has_every_duel_strongest_first(tmp_path, fighter):
    levels = {"Ann": 3, "Bob": 1, "Cyd": 4}
    _, text = chapter(tmp_path, {f"{n.lower()}.yaml": fighter(n, it) for n, it in levels.items()})
    assert "Strongest: Cyd," in text
    assert "Weakest: Bob," in text
    order, rows = ["cyd", "ann", "bob"], []
    for one in order:
        wins = {other: 100 * chance(tmp_path, one, other) for other in order if other != one}
        squares = [str(round(each)) for each in wins.values()]
        rows += [one.title(), *squares, str(round(sum(wins.values()) / 2))]
    assert " ".join(rows) in text


def test_a_large_cast_meets_the_npcs_and_their_own_relationships(tmp_path):
    files = {f"p{n}.yaml": boxer(f"P{n}", 2 + n % 3) for n in range(20)} | {
        "ace.yaml": boxer("Ace", 9, relationships={"p3": "A rival.", "ghost": "A dream."}),
        "mob.yaml": boxer("Mob", 0, role="npc", count=6),
        "ghost.yaml": {"name": "Ghost", "role": "npc"},
    }
    book, text = chapter(tmp_path, files)
    book.assert_sound()
    assert "Strongest: Ace," in text
    assert "Weakest: Mob," in text
    against_npcs, against_known = text.split("Against the people whom they know")
    assert len(re.findall(r"P\d+ \d+", against_npcs)) == 20
    assert f"P4 {round(100 * chance(tmp_path, 'p4', 'mob'))} " in against_npcs
    assert against_known.startswith(f" Ace {round(100 * chance(tmp_path, 'ace', 'p3'))} P3 Left")
    assert "ratings that a duel needs: Ghost." in against_known


def test_in_mono_a_surer_win_is_hatched_more_closely(tmp_path):
    files = {f"p{level}.yaml": boxer(f"P{level}", level) for level in (1, 3, 4, 9)}
    book, _ = chapter(tmp_path, files, "--ink", "mono")
    page = next(page for page in book.pages if "one against one" in page.text).plumber
    top = page.search("against one")[0]["bottom"]
    diagonals = [each for each in page.lines if each["width"] > 0 and each["height"] > 0]
    squares = [it for it in page.rects if it["stroke"] and it["top"] > top and it["width"] < 50]
    lines_by_score = {}
    for square in squares:
        inside = page.within_bbox((square["x0"], square["top"], square["x1"], square["bottom"]))
        if (score := inside.extract_text()).isdigit():
            lines_by_score[int(score)] = sum(each in diagonals for each in inside.lines)
    counts = [count for _, count in sorted(lines_by_score.items())]
    assert counts == sorted(counts)
    assert counts[0] == 0
    assert len(set(counts)) >= 4


def test_an_empty_template_leaves_the_chapter_out_and_fights_no_duel(tmp_path, monkeypatch):
    monkeypatch.delattr(Tournament, "chance")
    files = {"a.yaml": human("Ann"), "b.yaml": human("Bob"), "templates/book/match-ups.xml": ""}
    assert "Match-ups" not in chapter(tmp_path, files)[0].text


def counting(ids, wins):
    fought = []
    return Tournament(ids, lambda *pair: fought.append(pair) or wins(*pair)), fought


@given(st.integers(2, 30), st.integers(0, 999), st.booleans())
def test_a_proved_standing_is_that_of_fighting_every_duel(size, seed, strongest):
    """The chances are any at all, with draws, ties and circles of who beats whom."""
    dice, ids, table = random.Random(seed), [str(number) for number in range(size)], {}
    for one, other in combinations(ids, 2):
        table[one, other] = dice.randint(0, 4) / 4
        table[other, one] = (1 - table[one, other]) * dice.choice([1, 1, 0.5])
    totals = {one: sum(table.get((one, other), 0) for other in ids) for one in ids}
    best = (max if strongest else min)(totals.values())
    duels, _ = counting(ids, lambda one, other: (table[one, other], table[other, one]))
    found = duels.standing(strongest=strongest)
    assert found.average == pytest.approx(totals[found.ids[0]] / (size - 1))
    assert found.is_proved or size - 1 > 2 * SEARCH_DUELS_EACH
    if found.is_proved:
        assert found.ids == [key for key in ids if totals[key] == best]


@pytest.mark.parametrize("size", [60, 240])
def test_the_search_fights_a_few_duels_each_however_even_the_cast(size):
    duels, fought = counting([str(number) for number in range(size)], lambda *_: (0.5, 0.5))
    assert not duels.standing(strongest=True).is_proved
    assert len({frozenset(pair) for pair in fought}) == len(fought)
    assert len(fought) <= (SEARCH_DUELS_EACH + 1) * size
