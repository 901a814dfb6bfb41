"""`duel`, against fights that are simulated from numbers worked out by hand."""

import json
import re

import pytest

from tests.casts import ATTRIBUTES, human, vampire, werewolf, write_files
from tests.support import run
from tests.systems.duels.simulation import (
    Brawler,
    Gunfighter,
    assert_agrees,
    gulch_fight,
    vampire_fight,
)


def with_stats(character, **stats):
    return character | {"stats": character["stats"] | stats}


def with_attributes(character, **attributes):
    return character | {"attributes": dict.fromkeys(ATTRIBUTES, 2) | attributes}


GULCH = {
    "clerk": (human("Clerk"), Gunfighter(speed=2, dl=4, ds=2, pl=1, weapon_strength=2)),
    "boxer": (
        with_stats(human("Boxer", skills=["Fightin'-4 (Dex)"]), STR=4, END=4),
        Gunfighter(speed=2, dl=4, ds=4, pl=6, weapon_strength=4),
    ),
    "gambler": (
        with_stats(
            human("Gambler", skills=["Shootin'-3 (Dex)"], equipment=["Pistol (single-action)"]),
            DEX=4,
            STR=0,
        ),
        Gunfighter(speed=3, dl=6, ds=2, pl=10, weapon_strength=3, single_action=True),
    ),
    "guard": (
        human("Guard", skills=["Shootin'-1 (Dex)"], equipment=["Rifle", "Ballistic Vest"]),
        Gunfighter(speed=0, dl=4, ds=6, pl=7, weapon_strength=4),
    ),
    "wolf": (
        werewolf("Wolf", skills=["Fightin'-2 (Dex)"]),
        Gunfighter(speed=2, dl=4, ds=4, pl=5, weapon_strength=5),
    ),
    "sot": (
        with_stats(human("Sot"), DEX=1, PRC=0, END=5),
        Gunfighter(speed=0, dl=0, ds=5, pl=0, weapon_strength=2),
    ),
    "bandits": (
        {
            "name": "Bandits",
            "role": "npc",
            "count": 6,
            "stats": {"END": 2, "DEX": 2, "PRC": 2},
            "skills": ["Shootin'-2 (Dex)"],
            "equipment": ["Rifle"],
        },
        Gunfighter(speed=2, dl=4, ds=2, pl=8, weapon_strength=4),
    ),
}
VAMPIRE = {
    "thug": (
        with_attributes(vampire("Thug", skills={"brawl": 3}), strength=4, stamina=3),
        Brawler(health=6, dice=7, damage=0),
    ),
    "fencer": (
        with_attributes(vampire("Fencer", skills={"melee": 2}, equipment=["Rapier"]), dexterity=3),
        Brawler(health=5, dice=5, damage=2, is_sharp=True),
    ),
    "hunter": (
        vampire("Hunter", kind="mortal", skills={"melee": 4}, equipment=["Fire axe", "Kevlar"]),
        Brawler(health=5, dice=6, damage=3, is_sharp=True, is_mortal=True, armor=4),
    ),
    "cook": (
        vampire("Cook", kind="mortal", skills={"melee": 4}, equipment=["Knife"]),
        Brawler(health=5, dice=6, damage=2, is_sharp=True, is_mortal=True),
    ),
    # Resilience and Lethal Body are free. The other three cost a Rouse Check, and do not count.
    "brute": (
        with_attributes(
            vampire(
                "Brute",
                skills={"brawl": 3},
                disciplines=[
                    "Potence 2 (Lethal Body, Prowess)",
                    "Fortitude 2 (Resilience, Toughness)",
                    "Protean 2 (Feral Weapons)",
                ],
            )
        ),
        Brawler(health=7, dice=5, damage=0, is_sharp=True, pierces=2),
    ),
    "guards": (
        {
            "system": "v5",
            "name": "Guards",
            "role": "npc",
            "count": 4,
            "kind": "mortal",
            "standard_pools": "Physical 4, Social 3, Mental 3",
            "exceptional_pools": {"melee": 6},
            "health": 7,
            "equipment": ["Knife", "Kevlar"],
        },
        Brawler(health=7, dice=6, damage=2, is_sharp=True, is_mortal=True, armor=4),
    ),
    "stray": (
        vampire("Stray", kind="thin-blood", skills={"brawl": 4}),
        Brawler(health=5, dice=6, damage=0, bleeds=True),
    ),
}


@pytest.fixture
def duel(tmp_path):
    write_files(tmp_path, {f"gulch/{name}.yaml": each[0] for name, each in GULCH.items()})
    write_files(tmp_path, {f"v5/{name}.yaml": each[0] for name, each in VAMPIRE.items()})

    def fight(first, second, *flags):
        files = [next(tmp_path.glob(f"*/{name}.yaml")) for name in (first, second)]
        return run("duel", *files, *flags)

    return fight


def odds(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    "pair",
    [
        ("boxer", "wolf"),
        ("gambler", "boxer"),
        ("gambler", "gambler"),
        ("guard", "wolf"),
        ("clerk", "sot"),
        ("guard", "gambler"),
        ("bandits", "wolf"),
    ],
    ids="-".join,
)
def test_gulch_agrees_with_a_simulation(duel, pair):
    assert_agrees(odds(duel(*pair, "--json")), gulch_fight, [GULCH[name][1] for name in pair])


@pytest.mark.parametrize(
    "pair",
    [
        ("thug", "fencer"),
        ("fencer", "hunter"),
        ("cook", "thug"),
        ("hunter", "cook"),
        ("brute", "guards"),
        ("thug", "brute"),
        ("stray", "fencer"),
    ],
    ids="-".join,
)
def test_vampire_agrees_with_a_simulation(duel, pair):
    assert_agrees(odds(duel(*pair, "--json")), vampire_fight, [VAMPIRE[name][1] for name in pair])


def test_house_rules_apply(duel, tmp_path):
    write_files(tmp_path, {"gulch/game.yaml": {"rules": {"wounds": {"levels": 6, "penalty": 2}}}})
    pair = [GULCH[name][1] for name in ("boxer", "gambler")]
    assert_agrees(odds(duel("boxer", "gambler", "--json")), gulch_fight, pair, levels=6, penalty=2)
    assert "until one has 6 Wounds" in duel("boxer", "gambler").output


def test_the_odds_are_exact(duel, tmp_path):
    """One hit ends it. The gambler shoots first, at 8/9, and the clerk has two tries at 1/9."""
    write_files(tmp_path, {"gulch/game.yaml": {"rules": {"wounds": {"levels": 1}}}})
    shot, nobody_falls = 8 / 9, 1 / 9 * (8 / 9) ** 2
    result = odds(duel("gambler", "clerk", "--json"))
    assert result["wins"][0] == pytest.approx(shot / (1 - nobody_falls), abs=1e-11)
    assert result["rounds"] == pytest.approx((1 + 1 / 9 * 8 / 9) / (1 - nobody_falls), abs=1e-11)


def test_json_names_each_fighter(duel):
    result = odds(duel("wolf", "guard", "--json"))
    assert list(result) == ["fighters", "wins", "draw", "rounds"]
    assert result["fighters"] == [
        {"name": "Wolf", "form": "crinos", "attack": "Claws"},
        {"name": "Guard", "form": "homid", "attack": "Rifle"},
    ]
    assert odds(duel("guard", "wolf", "--json"))["wins"] == pytest.approx(result["wins"][::-1])
    assert odds(duel("thug", "cook", "--json"))["fighters"][1] == {
        "name": "Cook",
        "form": None,
        "attack": "Knife",
    }


def test_forms_and_attacks_can_be_chosen(duel):
    result = odds(duel("wolf", "guard", "--forms", "Homid,", "--attacks", ",hand", "--json"))
    pair = [Gunfighter(2, 4, 2, 4, 2), Gunfighter(0, 4, 6, 1, 2)]
    assert [each["attack"] for each in result["fighters"]] == ["Hand", "Hand"]
    assert_agrees(result, gulch_fight, pair)


def test_the_default_attack_suits_the_opponent(duel, tmp_path):
    """Shot wins ties against the gambler's DL of 6. Against the hare's 2, so do slugs."""
    write_files(tmp_path, {"gulch/hare.yaml": with_stats(human("Hare"), PRC=1, END=0)})
    skilled = human("Rider", skills=["Shootin'-0 (Dex)"], equipment=["Shotgun"])
    write_files(tmp_path, {"gulch/rider.yaml": skilled})
    attacks = [
        odds(duel("rider", other, "--json"))["fighters"][0]["attack"]
        for other in ("gambler", "hare")
    ]
    assert attacks == ["Shotgun (shot)", "Shotgun (slugs)"]


def test_the_plain_output_says_who_why_and_what_is_left_out(duel):
    said = " ".join(duel("clerk", "gambler").output.split())
    assert "Gambler wins over 99% of the time, and Clerk under 1%." in said
    assert "Gambler attacks first, with Speed 3 against 2." in said
    assert "Gambler hits 89% of the time, for 4 Wounds a hit, once in 2 rounds." in said
    assert "PL 1 against DL 6 loses ties, and is overpowered." in said
    assert "leaves out Rage" in said


def test_the_plain_output_names_the_pool_and_one_of_several(duel):
    said = " ".join(duel("guards", "brute").output.split())
    assert said.startswith("One of Guards (Knife) against Brute (Bare hands)")
    assert "rolls 6 dice (Light melee)" in said
    assert "of the other's 7 Health boxes" in said


def test_two_of_one_name_are_told_apart(duel):
    said = duel("wolf", "wolf", "--forms", "homid,crinos").output
    assert re.search(r"The second wins \d+% of the time, and the first \d+%", said)


@pytest.mark.parametrize(
    ("ratings", "other", "lacking"),
    [
        ({"stats": {"GNOS": 3}}, "wolf", "DEX, PRC and END"),
        ({"stats": {"DEX": 3, "END": 2}}, "wolf", "PRC"),
        ({"stats": {"DEX": 3, "PRC": 3, "END": 2}}, "wolf", "the Stats for an attack"),
        ({"system": "v5", "standard_pools": "Physical 4, Social 3, Mental 3"}, "thug", "Health"),
        ({"system": "v5", "attributes": {"stamina": 3}}, "thug", "a pool for close combat"),
    ],
)
def test_an_npc_is_told_which_ratings_a_duel_needs(duel, tmp_path, ratings, other, lacking):
    folder = "v5" if "system" in ratings else "gulch"
    write_files(tmp_path, {f"{folder}/spook.yaml": {"name": "Spook", "role": "npc"} | ratings})
    result = duel("spook", other)
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"spook.yaml:1:1: error: a duel needs {lacking}" in result.stderr


def test_a_fight_in_which_nobody_can_be_hurt(duel, tmp_path):
    write_files(tmp_path, {"gulch/game.yaml": {"rules": {"combat": {"least_damage": 0}}}})
    result = odds(duel("sot", "sot", "--json"))
    assert (result["wins"], result["draw"], result["rounds"]) == ([0, 0], 1, None)
    assert "may never end" in duel("sot", "sot").output


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (("wolf", "thug"), 1, "name two characters of one system"),
        (("wolf", "clerk", "--forms", "crinos,crinos"), 2, "Clerk is no werewolf"),
        (("wolf", "clerk", "--forms", "crinso,"), 2, "did you mean crinos?"),
        (("wolf", "clerk", "--forms", "crinos"), 2, "give two, as A,B"),
        (("wolf", "clerk", "--forms", "homid,", "--attacks", "bite,"), 2, "in Homid has no attack"),
        (("thug", "cook", "--forms", "homid,homid"), 2, "leave out --forms"),
        (("thug", "cook", "--attacks", ",knive"), 2, "did you mean Knife?"),
    ],
)
def test_what_cannot_be_fought(duel, arguments, status, message):
    result = duel(*arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_each_file_must_be_one_character_under_the_same_rules(tmp_path):
    files = {"a/ann.yaml": human("Ann"), "b/bo.yaml": human("Bo")}
    write_files(tmp_path, files | {"b/game.yaml": {"rules": {"wounds": {"levels": 6}}}})
    ann = tmp_path / "a/ann.yaml"
    assert "different house rules" in run("duel", ann, tmp_path / "b/bo.yaml").stderr
    assert "not one character" in run("duel", ann, tmp_path / "b").stderr
    assert "no such file" in run("duel", ann, tmp_path / "a/nobody.yaml").stderr
