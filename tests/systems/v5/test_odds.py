from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from hellfire_print.systems.v5.engine.odds import (
    chance_of_critical,
    chance_of_messy_critical,
    chance_to_reach,
)
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.views.rules import rules_view
from tests.systems.v5.coterie import house_rules

DICE = Rules.shipped().dice


def test_five_dice():
    assert chance_to_reach(5, 3, DICE) == Fraction("0.5125")
    assert chance_to_reach(5, 4, DICE) == Fraction("0.2325")


@pytest.mark.parametrize(
    ("sides", "success", "pair", "pool"),
    [*((10, 6, 4, pool) for pool in range(1, 6)), (6, 5, 3, 5), (4, 4, 2, 6)],
)
def test_against_every_roll(sides, success, pair, pool):
    rules, _ = house_rules({"dice": {"sides": sides, "success": success, "pair_successes": pair}})
    scores, first_top_of_criticals = Counter(), Counter()
    for roll in product(range(1, sides + 1), repeat=pool):
        pairs = roll.count(sides) // 2
        scores[sum(die >= success for die in roll) + pairs * (pair - 2)] += 1
        if pairs:
            first_top_of_criticals[roll.index(sides)] += 1

    def share(counts):
        return Fraction(sum(counts), sides**pool)

    for difficulty in range(1, 12):
        wins = share(count for score, count in scores.items() if score >= difficulty)
        assert chance_to_reach(pool, difficulty, rules.dice) == wins
    assert chance_of_critical(pool, rules.dice) == share(first_top_of_criticals.values())
    # The Hunger dice are the first of the roll.
    for hunger in range(6):
        messy = share(first_top_of_criticals[die] for die in range(hunger))
        assert chance_of_messy_critical(pool, hunger, rules.dice) == messy


def test_no_chance_is_rounded_to_a_certainty():
    rules, _ = house_rules({"odds": {"difficulty": 8}})
    rows = rules_view(rules)["odds"].value["rows"]
    assert rows[3]["win"][-1] == "<1"
    assert rows[2]["win"][-1] == "–"
    assert rows[11]["win"][0] == ">99"
