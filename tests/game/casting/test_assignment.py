"""The assignment is the cheapest there is, as trying every one shows."""

from itertools import permutations
from random import Random

import pytest

from hellfire_print.game.casting.assignment import Form, Part, Wish, assign
from hellfire_print.problems import InputError, Position


def wish(row, player, choices="", refused="", themes=()):
    ranks = {part: rank for rank, part in enumerate(choices, 1)}
    return Wish(player, Position("form.csv", row), ranks, frozenset(refused), tuple(themes))


def parts(ids, **warnings):
    return [Part(each, each.upper(), content_warnings=warnings.get(each, "")) for each in ids]


def every_cost(ids, players, fiery, last):
    """Of each way to use every part or every player. A player is (choices, refused, fears fire)."""
    if len(players) <= len(ids):
        ways = (zip(players, each, strict=True) for each in permutations(ids, len(players)))
    else:
        ways = (zip(each, ids, strict=True) for each in permutations(players, len(ids)))
    for pairs in map(list, ways):
        if not any(it in refused or (fears and it in fiery) for (_, refused, fears), it in pairs):
            yield sum(
                (own.index(it) + 1 if it in own else last + 1) ** 2 for (own, *_), it in pairs
            )


def test_no_assignment_is_cheaper():
    chance, impossible = Random(1), 0
    for _ in range(400):
        ids = "abcdef"[: chance.randint(1, 6)]
        last, fiery = chance.randint(1, len(ids)), chance.sample(ids, chance.randint(0, 1))
        players = [
            (
                chance.sample(ids, chance.randint(0, last)),
                [each for each in ids if chance.random() < 0.35],
                chance.random() < 0.3,
            )
            for _ in range(chance.randint(1, 6))
        ]
        wishes = [wish(n, str(n), a, b, ["fire"] * c) for n, (a, b, c) in enumerate(players)]
        asked = Form(tuple(wishes), last), parts(ids, **dict.fromkeys(fiery, "Fire"))
        least = min(every_cost(ids, players, fiery, last), default=None)
        if least is None:
            impossible += 1
            with pytest.raises(InputError, match="no casting is possible"):
                assign(*asked)
            continue
        found = assign(*asked)
        assert found.cost == least
        assert len({each.player for each in found.players.values()}) == min(len(ids), len(players))
        for part, each in found.players.items():
            _, refused, fears = players[int(each.player)]
            assert part not in refused
            assert not (fears and part in fiery)
    assert 20 < impossible < 200


def test_at_equal_cost_the_earlier_rows_get_parts():
    form = Form(tuple(wish(n, name, "a") for n, name in enumerate(["Kim", "Lee", "Max"])), 1)
    assert [each.player for each in assign(form, parts("ab")).players_left] == ["Max"]


@pytest.mark.parametrize(
    ("wishes", "said"),
    [
        (
            [wish(2, "Kim", refused="bcd"), wish(3, "Lee"), wish(4, "Max", "", "cd", ["fire"])],
            "of Kim (row 2) and Max (row 4, who avoids fire) leave them only 1 part (A)",
        ),
        (
            [wish(n, name, refused="d") for n, name in enumerate("KLMN", 2)],
            "K (row 2), L (row 3), M (row 4) and N (row 5) leave nobody to play D;",
        ),
        (
            [wish(2, "Kim", refused="abcd"), wish(3, "Lee")],
            "the refusals of Kim (row 2) leave that player no part;",
        ),
    ],
)
def test_the_refusals_that_are_in_the_way_are_named(wishes, said):
    with pytest.raises(InputError) as error:
        assign(Form(tuple(wishes), 1), parts("abcd", b="Fire"))
    assert said in str(error.value)


@pytest.mark.parametrize(
    ("warnings", "theme", "is_named"),
    [
        ("Drowning", "drowning", True),
        ("- Giant spiders\n- Fire", "Spider", True),
        ("A child drowned", "drowning", True),
        ("Death of a child", "child death", True),
        ("Suicide", "I really could never face a suicide scene again", True),
        ("Pirates", "rats", False),
        ("Violence", "domestic violence", False),
        ("Death, a lost child", "child death", False),
        ("", "fire", False),
    ],
)
def test_a_theme_is_matched_by_its_words(warnings, theme, is_named):
    assert Part("a", "A", content_warnings=warnings).warns_of(theme) is is_named
