import pytest

from tests.systems.hellfire_gulch.gulch import FORMS, blow, homid, numbers, sheet


def armed(equipment, skills="", more="", **stats):
    return sheet(f"equipment: {equipment}\nskills: {skills}\n{more}", **stats)


def only_weapon(text, **condition):
    _, weapon = homid(text, **condition)["attacks"].values()
    return weapon


@pytest.mark.parametrize(
    ("weapon", "skill", "skilled", "unskilled"),
    [
        ("Pistol", "Gunslingin'", (8, 5), (4, 4)),
        ("Heavy Pistol", "Pistols", (7, 6), (3, 5)),
        ("Rifle", "Shootin'", (9, 7), (5, 5)),
        ("Shotgun (slugs)", "Firearms", (6, 8), (2, 6)),
        ("Shotgun (shot)", "Guns", (10, 6), (6, 5)),
        ("Knife", "Melee", (6, 6), (2, 4)),
        ("Fencing Blade", "Fencing", (9, 8), (5, 6)),
        ("Sword", "Melee", (8, 8), (4, 7)),
        ("Greatsword", "Sword", (7, 9), (3, 8)),
        ("Spear", "Melee", (7, 8), (3, 7)),
        ("Bow and Arrow", "Archery", (8, 7), (4, 6)),
    ],
)
def test_the_eleven_weapons(weapon, skill, skilled, unskilled):
    with_skill = only_weapon(armed(weapon, f"{skill}-2", STR=4, DEX=3))
    without = only_weapon(armed(weapon, "Poker-9 (Dex)", STR=4, DEX=3))
    assert (blow(with_skill), with_skill["skill"]) == (skilled, skill)
    assert (blow(without), without["skill"]) == (unskilled, None)
    assert with_skill["damage"] == "permanent"


@pytest.mark.parametrize(
    ("weapon", "fitting", "unfitting"),
    [
        ("Pistol", "Pistol, Pistols, Gunslingin', Shootin', Firearms, Guns", "Rifle, Melee"),
        ("Rifle", "Rifle, Rifles, SHOOTING, Firearms, Guns", "Gunslingin', Pistol"),
        ("Shotgun (shot)", "Shotgun, Shootin'", "Rifle"),
        ("Knife", "Knife, Melee", "Club, Sword, Fightin'"),
        ("Greatsword", "Greatsword, Sword, Fencing, Melee", "Club"),
        ("Bow and Arrow", "Bow, Archery", "Shootin', Melee"),
        ("Old Bess (rifle)", "Rifle, Shootin'", "Pistol"),
        ("Whip (WS-Str+1)", "Whip, Melee, Club", "Sword, Guns"),
        ("Cannon (WS-9)", "Cannon, Shootin', Firearms, Guns", "Melee, Pistol"),
    ],
)
def test_which_skills_fit_a_weapon(weapon, fitting, unfitting):
    names = f"{fitting}, {unfitting}".split(", ")
    used = [name for name in names if only_weapon(armed(weapon, f"{name}-1"))["skill"]]
    assert used == fitting.split(", ")


@pytest.mark.parametrize("skill", ["Fightin'", "fighting", "FIGHTIN’", "Brawl", "Wrasslin'"])
def test_a_brawling_skill_serves_hand_claws_and_bite(skill):
    attacks = numbers(sheet(f"skills: {skill}-3"))["forms"]["crinos"]["attacks"]
    assert [blow(attack) for attack in attacks.values()] == [(6, 7)] * 3


def test_each_form_uses_the_skill_with_its_highest_pl():
    forms = numbers(sheet("skills: Brawl-3 (Dex), Wrasslin'-2 (Str)"))["forms"]
    hands = [forms[form]["attacks"]["Hand"] for form in ("homid", "crinos")]
    assert [(hand["skill"], hand["pl"]) for hand in hands] == [("Brawl", 5), ("Wrasslin'", 7)]


def test_a_weapons_own_skill_wins_over_a_better_one():
    pistol = only_weapon(armed("[{name: Pistol, skill: Trickshot}]", "Guns-9, Trickshot-1 (Prc)"))
    assert (pistol["skill"], pistol["pl"]) == ("Trickshot", 6)


def test_a_skill_at_0_uses_the_whole_stat():
    assert only_weapon(armed("Pistol", "Guns-0", DEX=5))["pl"] == 8


def test_a_plain_shotgun_has_both_loads():
    attacks = homid(armed("Betsy (shotgun)", "Guns-2"))["attacks"]
    assert blow(attacks["Betsy (slugs)"]) == (5, 7)
    assert blow(attacks["Betsy (shot)"]) == (9, 6)


def test_own_ratings_replace_the_tables():
    assert blow(only_weapon(armed("Rifle (acc-1)", "Guns-2"))) == (5, 5)


def test_an_authors_weapon_may_do_temporary_damage():
    assert only_weapon(armed("Sap (acc-1, WS-Str, temporary)"))["damage"] == "temporary"


def test_a_penalty_to_accuracy_stops_at_pl_0():
    assert blow(only_weapon(armed("Anvil (acc=-3, WS-Str+3)"))) == (0, 5)


def test_wounds_lower_as_through_pl():
    assert blow(only_weapon(armed("Pistol", "Guns-4"), wounds=4)) == (5, 4)


def test_weapons_of_one_name_stay_apart():
    attacks = homid(armed("Knife, Knife, Knife, Hand (WS-9)"))["attacks"]
    assert list(attacks) == ["Hand", "Knife", "Knife #2", "Knife #3", "Hand #2"]


def test_armor_adds_up_and_hinders_before_speed_is_doubled():
    form = homid(armed("Plate (Armor-3, Hind-1), Helmet (Armor-1, Hind-1)", DEX=5, PRC=4, END=3))
    assert (form["speed"], form["initiative"], form["dl"], form["ds"]) == (2, 2, 8, 7)


def test_hindrance_stops_at_speed_0():
    form = homid(armed("Ballistic Vest", DEX=1, PRC=1))
    assert (form["speed"], form["dl"]) == (0, 4)


def test_wolves_use_no_gear():
    forms = numbers(armed("Knife, Ballistic Vest"))["forms"]
    assert ["Knife" in forms[form]["attacks"] for form in FORMS] == [True] * 3 + [False] * 2
    assert [forms[form]["dl"] for form in FORMS] == [4, 4, 4, 6, 8]
    assert [forms[form]["ds"] for form in FORMS] == [6, 7, 8, 4, 3]


def test_dodging_adds_the_skills_level():
    form = homid(sheet("skills: Dodging-3"))
    assert (form["dl"], form["dodging_dl"]) == (4, 7)


@pytest.mark.parametrize(
    ("merits", "wounds", "main", "off"),
    [
        ("", 0, (4, 4), (2, 3)),
        ("Ambidextrous", 0, (4, 4), (4, 4)),
        ("Ambidexterous-1", 0, (4, 4), (4, 4)),
        ("Ambidextrous-0", 0, (4, 4), (2, 3)),
        ("", 2, (3, 4), (1, 3)),
        ("", 6, (1, 3), (0, 3)),
    ],
)
def test_two_weapons(merits, wounds, main, off):
    pair = homid(armed("Pistol, Pistol", "Guns-4", f"merits: {merits}"), wounds=wounds)
    hands = [tuple(map(blow, hands.values())) for hands in pair["two_weapons"].values()]
    assert hands == [(main, off)] * 2


@pytest.mark.parametrize(
    ("gear", "intuition"), [("Pistol, Knife", 1), ("Pistol", 5), ("Shotgun", 5)]
)
def test_two_weapons_need_two_weapons_and_intuition_2(gear, intuition):
    assert homid(armed(gear, INT=intuition))["two_weapons"] == {}


@pytest.mark.parametrize(
    ("wounds", "shots"),
    [
        (0, [(7, 5), (6, 5), (5, 4), (4, 4), (3, 4), (2, 3)]),
        (4, [(3, 4), (2, 3), (1, 3), (0, 3), (0, 3), (0, 3)]),
    ],
)
def test_fanning(wounds, shots):
    fanning = homid(armed("Colt (pistol, single-action)", "Guns-2"), wounds=wounds)["fanning"]
    assert list(map(blow, fanning["Colt"])) == shots


@pytest.mark.parametrize("gun", ["Pistol", "Pistol (double-action)", "Rifle (single-action)"])
def test_only_a_single_action_pistol_is_fanned(gun):
    assert homid(armed(gun))["fanning"] == {}
