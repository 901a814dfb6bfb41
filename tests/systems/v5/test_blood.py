"""Blood Potency, frenzy, and the kinds of character. The values are from docs/rulings-v5.md."""

import pytest

from tests.systems.v5.coterie import COP, PLAIN, house_rules, numbers, read, view

BY_POTENCY = {
    "surge": (1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6),
    "mend": (1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5),
    "power_bonus": (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5),
    "rouse_reroll": (0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5),
    "bane_severity": (0, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6),
}


def blood_at(potency):
    return {key: row[potency] for key, row in BY_POTENCY.items()}


@pytest.mark.parametrize("potency", range(11))
def test_each_blood_potency(potency):
    assert numbers(PLAIN | {"blood_potency": potency})["blood"] == blood_at(potency)


@pytest.mark.parametrize(
    ("generation", "potency"),
    [(None, 1), (4, 5), (5, 4), (6, 3), (7, 3), (8, 2), (9, 2), (10, 1), (13, 1), (14, 0), (16, 0)],
)
def test_without_a_blood_potency_the_generation_gives_its_least(generation, potency):
    assert numbers(PLAIN | {"generation": generation})["blood"] == blood_at(potency)


@pytest.mark.parametrize("kind", ["ghoul", "mortal", "hunter", "animal", "other"])
def test_the_living_have_no_blood(kind):
    shown = numbers(PLAIN | {"kind": kind})
    assert (shown["blood"], shown["hunger"], shown["frenzy"]) == (None, None, None)
    assert "bite" not in shown["pools"]


def test_a_brujah_loses_bane_severity_against_fury_alone():
    frenzy = view(PLAIN | {"clan": "brujah", "blood_potency": 3})["frenzy"]
    assert frenzy["dice"] == 7 + 7 // 3
    assert [(kind["name"], kind["dice"]) for kind in frenzy["harder"]] == [("Fury", 9 - 3)]
    assert view(PLAIN | {"clan": "Ventrue"})["frenzy"]["harder"] == []


@pytest.mark.parametrize("thin", [{"kind": "thin-blood"}, {"clan": "Thin-Blood"}])
def test_a_thin_blood(thin):
    assert numbers(PLAIN | thin)["blood"] == blood_at(0)
    assert view(PLAIN | thin)["sunlight"] == {"damage": 1, "is_aggravated": False}
    assert "bite" in numbers(PLAIN | thin)["pools"]
    assert "bite" not in numbers(PLAIN | thin | {"flaws": ["Baby Teeth"]})["pools"]


def test_sunlight_deals_bane_severity():
    assert view(PLAIN | {"blood_potency": 5})["sunlight"] == {"damage": 4, "is_aggravated": True}


@pytest.mark.parametrize(("humanity", "stains", "boxes"), [(7, 0, 3), (9, 3, 3), (0, 0, 10)])
def test_stains_have_the_boxes_that_humanity_leaves(humanity, stains, boxes):
    assert view(PLAIN | {"humanity": humanity, "stains": stains})["stain_boxes"] == boxes


def test_standard_pools_stand_for_every_roll():
    cop = numbers(COP)
    assert (cop["health"], cop["willpower"], cop["dodges"]) == (6, 4, [4, 3, 2, 1])
    assert [cop["pools"][key] for key in ("unarmed", "heavy_melee", "sniping")] == [5, 4, 6]
    assert numbers(COP, wounds=6)["pools"]["sniping"] == 4, "every combat Skill is Physical"


def test_a_player_with_standard_pools_is_told_of_a_missing_track():
    player = {key: COP[key] for key in COP if key not in ("role", "count", "health")}
    assert read(player)[1] == ["the sheet has no Health track; add `health:` with its boxes"]


def test_an_npc_gives_only_some_ratings_and_may_pass_five():
    bear = {"name": "Bear", "role": "npc", "kind": "animal", "skills": {"brawl": 3}}
    shown = numbers(bear | {"attributes": {"strength": 7, "stamina": 6}})
    assert (shown["health"], shown["willpower"], shown["pools"]["unarmed"]) == (9, None, 10)
    assert "dodge" not in shown["pools"]


def test_a_house_rule_changes_the_table_of_blood_potency():
    rules, _ = house_rules({"blood": {"surge": list(range(11))}})
    assert numbers(PLAIN | {"blood_potency": 7}, rules)["blood"]["surge"] == 7
    assert "one number for each Blood Potency" in house_rules({"blood": {"mend": [1]}})[1][0]


def test_a_specialty_is_read_among_the_skills():
    character, messages = read(PLAIN | {"skills": "Athletics 2, Brawl (Grappling) 3"})
    assert (messages, character.skills.brawl) == ([], 3)
    assert character.specialties == {"brawl": ("Grappling",)}


@pytest.mark.parametrize(
    "name",
    [
        *("Claws", "Leather jacket", "Flamethrower", "Molotov cocktail", "AK-47"),
        *("Uzi", "Chainsaw", "Desert Eagle", "MP5", "Sledgehammer"),
    ],
)
def test_an_unlisted_weapon_is_rated_or_warned_of(name):
    armed = PLAIN | {"equipment": [name]}
    messages = read(armed)[1]
    if messages:
        advised = messages[0].split("Write '")[1].split("'")[0]
        armed = PLAIN | {"equipment": [advised]}
        assert read(armed)[1] == []
    assert view(armed)["equipment"][0]["kind"] != "gear"


def test_an_impossible_vampire_gets_a_warning_for_each_fault():
    powers = ["Potence 1 (Prowess, Lethal Body, Fist of Caine, Feral Weapons)"]
    typed = {"clan": "Brujha", "generation": 13, "blood_potency": 9, "disciplines": powers}
    assert sorted(message.split(";")[0] for message in read(PLAIN | typed)[1]) == [
        "'Brujha' is no clan",
        "'Feral Weapons' changes no number here",
        "'Fist of Caine' is of level 5, above Potence 1",
        "'Prowess' is of level 2, above Potence 1",
        "Blood Potency 9 does not fit generation 13, which has 1 to 3",
    ]
