"""An NPC needs only the ratings that it gives. Numbers are worked out by hand."""

import random

import pytest

from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.system import SYSTEM
from tests.systems.hellfire_gulch.gulch import (
    STATS,
    blow,
    character_in,
    homid,
    numbers,
    problems_in,
    sheet,
)

BANDIT = """
name: Bandits
role: npc
stats: {STR: 2, END: 2, DEX: 2, PRC: 2}
skills: [Shootin'-2 (Dex), Lyin'-3 (Com)]
equipment: [Rifle]
"""
KIT = """
skills: [Shootin'-3 (Dex), Wrasslin'-2 (Str), Dodge-1, Primal Urge-2, Lyin'-3 (Com)]
equipment: [Pistol (single-action), Knife, Ballistic Vest]
gifts: [Staredown, Truth of Gaia]
"""


def test_a_number_that_needs_a_missing_stat_is_left_out():
    bandit = homid(BANDIT)
    assert (bandit["speed"], bandit["dl"], bandit["ds"]) == (2, 4, 2)
    assert blow(bandit["attacks"]["Rifle"]) == (8, 6)
    assert bandit["skills"] == {"Shootin'": 4, "Lyin'": None}
    assert bandit["resist"] == {}
    assert list(bandit["stats"]) == list(bandit["unskilled"]) == ["STR", "END", "DEX", "PRC"]


def test_a_spirit_has_gnosis_and_rage_without_a_breed():
    spirit = "{name: Crow, role: npc, stats: {WILL: 3, GNOS: 4, RAGE: 5}, gifts: [Caw (Gnos+Rage)]}"
    assert problems_in(spirit) == []
    assert list(numbers(spirit)["forms"]) == ["homid"]
    crow = homid(spirit)
    assert (crow["gifts"], crow["attacks"], crow["speed"]) == ({"Caw": 9}, {}, None)


@pytest.mark.parametrize("role", ["npc", "absent"])
@pytest.mark.parametrize("stats", ["", "stats:", "Statistics: {}"])
def test_only_a_player_needs_stats(role, stats):
    assert not character_in(f"name: Josiah\nrole: {role}\n{stats}").has_all_ratings
    assert "missing" in problems_in(f"name: Josiah\n{stats}")[0]


def test_an_npcs_stats_are_still_checked():
    (problem,) = problems_in("name: Ox\nrole: npc\nstats:\n  STR: 9")
    assert problem.startswith("joe.yaml:4")
    assert "from 0 to 5" in problem


def test_a_werewolf_has_all_ratings_only_with_gnosis_and_rage():
    ten = sheet("role: npc", breed="")
    assert character_in(ten).has_all_ratings
    assert not character_in(ten.replace("breed: ", "breed: Homid")).has_all_ratings


def leaves(tree, path=()):
    if not isinstance(tree, dict | list):
        return {} if tree is None else {path: tree}
    parts = tree.items() if isinstance(tree, dict) else enumerate(tree)
    return {
        place: leaf for key, part in parts for place, leaf in leaves(part, (*path, key)).items()
    }


@pytest.mark.parametrize("seed", range(25))
def test_leaving_stats_out_never_changes_a_number(seed):
    chance, rules = random.Random(seed), Rules.shipped()
    levels = {stat: chance.randint(1, 5) for stat in STATS}
    some = {stat: level for stat, level in levels.items() if chance.random() < 0.7}
    head = f"{KIT}name: Joe\nrole: npc\nbreed: {chance.choice(['Metis', ''])}\nstats: "
    found = leaves(numbers(f"{head}{some}", wounds=1))
    assert found.items() <= leaves(numbers(f"{head}{levels}", wounds=1)).items()
    character = character_in(f"{head}{some}")
    # Making dicts of them works out every value, so none may need a Stat that is missing.
    view = dict(SYSTEM.character_view(character, rules))
    assert dict(view["start"]).keys() <= view.keys()
    assert view["stats"].items() >= some.items()
    assert len(SYSTEM.reports(character, rules, {"rage": 5})[0].rows) >= len(some)


def dangers(text):
    return " ".join(SYSTEM.dangers(character_in(text), Rules.shipped())).replace("\xa0", " ")


def test_the_book_is_told_what_hurts_whom():
    villain = sheet("equipment: ['Cane (acc-1, WS-Str+1, silver)', Ballistic Vest]", breed="")
    assert dangers(villain) == (
        "Hits hardest with Cane (PL 2, AS 3). Cane is silver, and deals aggravated Wounds to a "
        "werewolf who is not in Homid. Wears Armor 4."
    )
    assert dangers(sheet(breed="Metis")) == (
        "Hits hardest with Claws in Crinos (PL 1, AS 5). Deals aggravated Wounds with Claws and "
        "Bite. Regenerates in Glabro, Hispo and Lupus. Takes aggravated Wounds from silver, except "
        "in Homid."
    )
    assert dangers("{name: Josiah, role: npc}") == ""
