import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.casts import write_files
from tests.support import run
from tests.systems.v5.coterie import ATTRIBUTES, ODILE, PLAIN, house_rules, numbers

ODILES_POOLS = {
    "unarmed": 3,
    "grapple": 3,
    "bite": 3,
    "feed": 3,
    "dodge": 4,
    "light_melee": 2,
    "heavy_melee": 2,
    "close_firearms": 5,
    "quick_draw": 5,
    "firefight": 7,
    "sniping": 6,
    "throwing": 4,
}


def test_show_gives_odiles_numbers(tmp_path):
    (odile,) = json.loads(run("show", write_files(tmp_path, {"o.yaml": ODILE}), "--json").stdout)
    assert (odile["health"], odile["willpower"], odile["frenzy"]) == (7, 7, 9)
    assert odile["pools"] == ODILES_POOLS
    weapons = {name: (each["pool"], each["damage"]) for name, each in odile["weapons"].items()}
    assert weapons == {"9mm pistol": (5, 3), "Stake": (2, 0)}
    assert odile["armor"] == {"value": 6, "vs_bullets": 6, "dexterity": -1}
    assert odile["dodges"] == [4, 3, 2, 1]
    assert list(odile["ranged_defense"].values()) == [2, 3, 4, 5, 6]


def test_show_gives_the_working(tmp_path):
    shown = run("show", write_files(tmp_path, {"o.yaml": ODILE}), "--wounds", 7).stdout
    assert "Stamina 2 + 3 + Fortitude 2" in shown
    assert "Dexterity 3 + Firearms 3 - armor 1 - Impaired 2" in shown


@pytest.mark.parametrize(
    ("disciplines", "health"),
    [
        ("Fortitude 3 (Toughness)", 5),
        ("fortitude 3 (RESILIENCE)", 8),
        ("Potence 3 (Resilience)", 5),
    ],
)
def test_only_resilience_adds_fortitude(disciplines, health):
    assert numbers(PLAIN | {"disciplines": disciplines})["health"] == health


@pytest.mark.parametrize(("humanity", "dice"), [(0, 7), (2, 7), (3, 8), (8, 9), (10, 10)])
def test_frenzy_rounds_humanity_down(humanity, dice):
    assert numbers(PLAIN | {"humanity": humanity})["frenzy"] == dice


@pytest.mark.parametrize("kind", ["mortal", "ghoul"])
def test_the_living_have_no_fangs_or_hunger(kind):
    found = numbers(PLAIN | {"kind": kind})
    assert set(ODILES_POOLS) - set(found["pools"]) == {"bite", "feed"}
    assert (found["hunger"], found["frenzy"]) == (None, None)


def test_a_full_health_track_takes_dice_off_physical_pools():
    assert numbers(ODILE, wounds=6)["pools"] == ODILES_POOLS
    found = numbers(ODILE, wounds=7)
    assert found["impaired"]
    assert found["pools"] == numbers(ODILE)["impaired_pools"]["health"]
    assert [found["pools"][key] for key in ("quick_draw", "light_melee", "firefight")] == [3, 1, 7]
    assert found["dodges"] == [2, 1, 1, 1]


def test_a_full_willpower_track_takes_dice_off_the_other_pools():
    impaired = numbers(ODILE)["impaired_pools"]["willpower"]
    assert impaired == ODILES_POOLS | {"firefight": 5, "sniping": 4}


@given(st.integers(1, 5), st.integers(0, 5), st.booleans(), st.booleans())
def test_the_least_pool_applies_after_every_modifier(dexterity, athletics, armored, impaired):
    character = PLAIN | {
        "attributes": ATTRIBUTES | {"dexterity": dexterity},
        "skills": {"athletics": athletics},
        "equipment": ["Military armor"] * armored,
    }
    found = numbers(character, wounds=5 * impaired)
    dice = dexterity + athletics - armored - 2 * impaired
    assert found["dodges"] == [max(1, dice - n) for n in range(4)]
    assert list(found["ranged_defense"].values()) == [max(1, dice + n) for n in range(-2, 3)]


@pytest.mark.parametrize(
    ("names", "damage", "pool", "aggravated"),
    [
        (["Improvised weapon"], 0, "heavy_melee", False),
        (["Stake", "wooden stake"], 0, "heavy_melee", True),
        (["Brass knuckles"], 1, "unarmed", False),
        (["Baton", "Club", "Tire iron", "Baseball bat"], 2, "heavy_melee", False),
        (["Switch-blade", "Knife", "Short sword", "Rapier"], 2, "light_melee", True),
        (["Shuriken"], 2, "throwing", True),
        ([".22 pistol", "Crossbow bolt"], 2, "quick_draw", True),
        (["Broadsword", "Fire axe"], 3, "heavy_melee", True),
        (["Single shot rifle", "9mm pistol", "Shotgun at effective range"], 3, "quick_draw", True),
        ([".357 Magnum", "Shotgun (close range)"], 4, "quick_draw", True),
        (["Claymore", "Greatsword"], 4, "heavy_melee", True),
        (["Steel beam"], 4, "heavy_melee", False),
    ],
)
def test_the_weapon_table(names, damage, pool, aggravated):
    weapons = numbers(PLAIN | {"equipment": names})["weapons"]
    assert list(weapons) == names
    for each in weapons.values():
        assert each["damage"] == damage
        assert (next(iter(each["pools"])), each["aggravated_to_mortals"]) == (pool, aggravated)


@pytest.mark.parametrize(
    ("entries", "damage"),
    [
        (["Shotgun"], {"Shotgun (close range)": 4, "Shotgun (effective range)": 3}),
        (["Bess (shotgun)"], {"Bess (close range)": 4, "Bess (effective range)": 3}),
        ([{"name": "Katana", "class": "heavy_melee"}], {"Katana": 3}),
        ([{"Cane": "Light Impact"}], {"Cane": 1}),
        ([{"name": "Knife", "damage": 0}], {"Knife": 0}),
        (["Stake (rowan)", "Knife (gear)", "lighter"], {"Stake (rowan)": 0}),
        (["Knife", "Knife", "Knife (huge melee)"], {"Knife": 2, "Knife (2)": 4}),
    ],
)
def test_weapons_of_ones_own(entries, damage):
    weapons = numbers(PLAIN | {"equipment": entries})["weapons"]
    assert {name: each["damage"] for name, each in weapons.items()} == damage


@pytest.mark.parametrize(
    ("worn", "ratings"),
    [
        ([], (0, 0, 0)),
        (["Heavy leathers", "Reinforced clothing"], (2, 0, 0)),
        (["Ballistic cloth"], (2, 2, 0)),
        (["Kevlar vest", "Flak jacket", "Heavy leathers"], (4, 4, 0)),
        ([{"name": "Riot gear", "class": "tactical armor"}, "Military armor"], (6, 6, -1)),
    ],
)
def test_the_best_armor_counts(worn, ratings):
    assert tuple(numbers(PLAIN | {"equipment": worn})["armor"].values()) == ratings


def test_house_rules_reach_the_numbers():
    rules, messages = house_rules(
        {
            "health": {"base": 5},
            "pools": {"sniping": {"attribute": "Dex"}},
            "classes": {"medium gunshot": {"damage": 5}},
            "weapons": {"Katana": "heavy melee", "stake": {"damage": 1}},
            "cover": {"Smoke": {"dice": 3}},
        }
    )
    assert messages == []
    found = numbers(ODILE | {"equipment": [*ODILE["equipment"], "katana"]}, rules)
    assert (found["health"], found["pools"]["sniping"]) == (9, 5)
    assert [each["damage"] for each in found["weapons"].values()] == [5, 1, 3]
    assert found["ranged_defense"]["Smoke"] == 7


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"weapons": {"Katana": "heavy mele"}}, "did you mean Heavy melee?"),
        ({"pools": {"dodge": {"skill": "athletic"}}}, "did you mean athletics?"),
        ({"dice": {"sides": 4}}, "no die shows 6"),
        ({"hunger": {"start": 6}}, "above `highest`"),
        ({"frenzy": {"humanity_divisor": 0}}, "out of range"),
        ({"classes": {"Stake": {"pools": []}}}, "name at least one"),
    ],
)
def test_a_house_rule_that_cannot_work_is_refused(changes, said):
    rules, (message,) = house_rules(changes)
    assert rules is None
    assert said in message
