"""What powers do to the numbers. PLAIN has Strength 2, Dexterity 3, Stamina 2 and no Skills."""

import pytest

from hellfire_print.systems.v5.engine.damage import (
    FilledBoxes,
    Health,
    Opponent,
    marks_from,
    marks_on,
    play_turn,
)
from hellfire_print.systems.v5.engine.odds import Roll
from tests.systems.v5.coterie import COP, PLAIN, fighter, house_rules, numbers, read, view

MORTAL = PLAIN | {"kind": "mortal"}


def having(*disciplines, **more):
    return PLAIN | {"disciplines": list(disciplines)} | more


def blows(shown):
    return {
        name: (each["damage"], each["aggravated_to_mortals"], each["to_vampires"])
        for name, each in shown["weapons"].items()
    }


def test_a_free_power_is_in_the_main_numbers_and_a_paid_one_beside_them():
    armed = having("Potence 3 (Lethal Body, Prowess)", equipment=["Fire axe", "9mm pistol"])
    shown = numbers(armed)
    assert blows(shown) == {
        "Bare hands": (0, True, "superficial"),
        "Fire axe": (3, True, "superficial"),
        "9mm pistol": (3, True, "superficial"),
    }
    assert shown["weapons"]["Bare hands"]["ignores_armor"] == 3
    assert [each[0] for each in blows(shown["with_powers"]).values()] == [0 + 3, 3 + 2, 3]


def test_feral_weapons_are_unarmed_attacks_that_are_not_halved():
    shown = numbers(having("Protean 2 (Feral Weapons)", "Potence 2 (Prowess)"))
    assert shown["weapons"] == {}
    assert blows(shown["with_powers"])["Feral Weapons"] == (2 + 2, True, "unhalved")


def test_fist_of_caine_is_aggravated_to_anyone():
    shown = numbers(having("Potence 5 (Lethal Body, Fist of Caine)"))
    assert blows(shown["with_powers"])["Bare hands"] == (0, True, "aggravated")


def test_celerity_helps_defense():
    shown = numbers(having("Celerity 3 (Rapid Reflexes, Fleetness, Weaving)"))
    assert shown["dodges"] == [3, 2, 1, 1]
    assert list(shown["ranged_defense"].values()) == [3, 3, 3, 4, 5]
    assert shown["with_powers"]["dodges"] == [6, 2, 1, 1]
    assert list(shown["with_powers"]["ranged_defense"].values()) == [9, 9, 9, 10, 11]


@pytest.mark.parametrize(
    ("roll", "dice"),
    [
        ("Charisma + Dominate", 3 + 2 + 1),
        ("Manipulation + Dominate vs Intelligence + Resolve", 2 + 2 + 1),
        ("Wits or Resolve + Dominate", 1 + 2 + 1),
        ("as the Storyteller says", None),
        ("", 3 + 2 + 1),
    ],
)
def test_a_powers_roll_is_totalled_with_the_power_bonus(roll, dice):
    dominate = {"name": "Dominate", "rating": 2, "powers": [{"name": "Compel", "roll": roll}]}
    assert numbers(having(dominate, blood_potency=2))["powers"] == {"Compel": {"dice": dice}}


def test_a_games_own_power_uses_the_same_effects():
    effects = {"dice": {"grapple": "rating"}, "weapon": {"damage": 1, "harm": "fire"}}
    own = {"discipline": "Oblivion", "cost": "1 Rouse Check", "effects": effects}
    rules, messages = house_rules({"powers": {"Black Flame": own}})
    assert messages == []
    lit = fighter(having("Oblivion 3 (Black Flame)"), rules).in_play(["Black Flame"])
    assert (lit.pools["grapple"].value, lit.pools["unarmed"].value) == (2 + 3, 2)
    assert marks_from(lit.attacks["Black Flame"][0], fighter(PLAIN), margin=2) == FilledBoxes(3, 0)


def test_an_effect_that_names_nothing_in_the_rules_is_refused():
    power = {"name": "Zap", "effects": {"unarmed_harm": "fier"}}
    character, messages = read(having({"name": "Potence", "rating": 1, "powers": [power]}))
    assert character is None
    assert "did you mean fire?" in messages[0]


def test_any_powers_and_both_tracks_at_once():
    quick = fighter(having("Celerity 3 (Fleetness, Weaving)", skills={"firearms": 3}))
    worn = quick.in_play(["Weaving"], health_is_full=True, willpower_is_full=True)
    assert worn.ranged_defense()["Hard cover"].value == 3 + 3 - 2
    assert (worn.pools["quick_draw"].value, worn.pools["firefight"].value) == (6 - 2, 7 - 2)
    assert quick.ranged_defense()["Hard cover"].value == 3


TOUGH = having("Fortitude 3 (Toughness)")
THIN = PLAIN | {"kind": "thin-blood"}


@pytest.mark.parametrize(
    ("target", "harm", "damage", "aggravated", "superficial"),
    [
        (PLAIN, "bullet", 7, 0, 4),
        (PLAIN | {"equipment": ["Kevlar vest"]}, "bullet", 7, 0, 4),
        (PLAIN, "claws", 7, 0, 7),
        (PLAIN, "fire", 3, 3, 0),
        (TOUGH, "blade", 8, 0, 3),
        (TOUGH, "blunt", 2, 0, 1),
        (TOUGH, "claws", 7, 0, 4),
        (TOUGH, "fire", 3, 3, 0),
        (MORTAL, "blunt", 5, 0, 3),
        (MORTAL, "bullet", 5, 5, 0),
        (COP, "claws", 7, 3, 2),
        (COP, "bullet", 3, 0, 2),
        (COP, "fire", 2, 2, 0),
        (MORTAL | {"equipment": ["Heavy leathers"]}, "blade", 5, 3, 1),
        (MORTAL | {"equipment": ["Heavy leathers"]}, "bullet", 5, 5, 0),
        (THIN, "bullet", 5, 5, 0),
        (THIN | {"merits": ["Vampiric Resilience"]}, "bullet", 5, 0, 3),
    ],
)
def test_from_damage_to_boxes(target, harm, damage, aggravated, superficial):
    hit = fighter(target).with_every_power
    assert marks_on(hit, damage, hit.rules.harms[harm])[:2] == (aggravated, superficial)
    (row,) = (row for row in view(target)["damage"]["rows"] if harm.title() in row["harms"])
    printed = (row["boosts"] or [row])[-1]["marks"][damage - 1]
    assert printed == {"aggravated": aggravated, "superficial": superficial}


def test_lethal_body_ignores_potence_in_armor():
    (punch,) = fighter(having("Potence 3 (Lethal Body)")).attacks["Bare hands"]
    assert marks_from(punch, fighter(COP), margin=4)[:2] == (4 - (4 - 3), 1)


@pytest.mark.parametrize(
    ("successes", "dodges", "margins"),
    [
        ((3, 1), False, (None, 2)),
        ((2, 2), False, (1, 1)),
        ((0, 0), False, (None, None)),
        ((2, 2), True, (None, None)),
        ((3, 2), True, (None, 1)),
        ((1, 3), True, (None, None)),
    ],
)
def test_who_is_hit_and_by_what_margin(successes, dodges, margins):
    each = fighter(PLAIN)
    attacker = Opponent(each, each.close_attacks[0], Health(5))
    other = attacker._replace(attack=None) if dodges else attacker
    outcomes = play_turn(attacker, other, tuple(Roll(count, False) for count in successes))
    assert tuple(outcome.margin for outcome in outcomes) == margins


def test_a_specialty_stands_on_the_rows_that_it_helps():
    skills = "Brawl (Grappling) 3, Firearms (Pistols) 2"
    shown = view(PLAIN | {"skills": skills, "equipment": ["9mm pistol", "Rifle"]})
    helped = {key: pool["specialties"] for key, pool in shown["pools"].items()}
    assert {key: names for key, names in helped.items() if names} == {"grapple": ["Grappling"]}
    assert [attack["specialties"] for attack in shown["attacks"]] == [[], ["Pistols"], []]
