import pytest

from hellfire_print.systems.hellfire_gulch.engine.garou import peeks_into_umbra
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.system import SYSTEM
from tests.systems.hellfire_gulch.gulch import FORMS, STATS, character_in, homid, numbers, sheet

SOCIAL, MENTAL = ["CHA", "COM", "APR"], ["PRC", "INT", "RSN"]


@pytest.mark.parametrize(
    ("breed", "home"), [("Homid", "homid"), ("metis", "crinos"), ("LUPUS", "lupus")]
)
def test_the_breed_form_is_free_to_reach_and_does_not_regenerate(breed, home):
    joe = numbers(sheet(breed=breed))
    assert {joe["shifting"]["dl"][start][home] for start in FORMS if start != home} == {None}
    assert {form for form in FORMS if not joe["forms"][form]["regenerates"]} == {"homid", home}
    assert [form for form in FORMS if not joe["forms"][form]["silver_aggravated"]] == ["homid"]


def test_regeneration_heals_the_lighter_damage_faster():
    healing = Rules.shipped().regeneration
    assert (healing.permanent, healing.temporary, healing.minutes) == (1, 3, 5)


def test_shifting_adds_the_level_of_primal_urge():
    shifting = numbers(sheet("skills: Primal Urge-3 (Int)", RAGE=3, INT=5))["shifting"]
    assert shifting["pl"] == 6
    ties = shifting["wins_tie"]["homid"]
    assert ties == {"glabro": None, "crinos": True, "hispo": False, "lupus": False}


@pytest.mark.parametrize(("gnosis", "mirror", "no_mirror"), [(0, 0, 0), (3, 2, 1), (5, 4, 2)])
def test_the_highest_gauntlet_at_which_a_tie_is_won(gnosis, mirror, no_mirror):
    rows = numbers(sheet(GNOS=gnosis))["gauntlet"]
    for way, highest in (("mirror", mirror), ("no_mirror", no_mirror)):
        assert [row["rating"] for row in rows if row[way]["wins_tie"]] == [*range(highest + 1)]


@pytest.mark.parametrize(("will", "rage", "wins"), [(3, 2, True), (3, 3, False), (0, 0, True)])
def test_frenzy_is_will_against_rage(will, rage, wins):
    frenzy = numbers(sheet(WILL=will, RAGE=rage))["frenzy"]
    assert frenzy == {"pl": will, "dl": rage, "wins_tie": wins}


@pytest.mark.parametrize(
    ("rage", "lowered", "dl"),
    [
        (1, [], 4),
        (2, SOCIAL, 4),
        (3, MENTAL + SOCIAL, 2),
        (4, ["DEX", *MENTAL, *SOCIAL], 2),
        (5, ["DEX", *MENTAL, *SOCIAL], 2),
    ],
)
def test_current_rage_over_will_takes_1_off_each_stat_of_its_row(rage, lowered, dl):
    form = homid(sheet(WILL=1), rage=rage)
    expected = dict.fromkeys(STATS, 2) | dict.fromkeys(lowered, 1) | {"WILL": 1, "RAGE": rage}
    assert (form["stats"], form["dl"]) == (expected, dl)


def test_rage_over_will_stands_beside_the_main_numbers():
    joe = numbers(sheet(WILL=1, RAGE=4, DEX=3, PRC=2))
    assert (joe["forms"]["homid"]["stats"]["CHA"], joe["forms"]["homid"]["dl"]) == (2, 4)
    rows = [(row["rage"], row["over"], row["dl"]["homid"]) for row in joe["rage_over_will"]]
    assert rows == [(2, 1, 4), (3, 2, 4), (4, 3, 2)]


def test_current_rage_is_used_to_shift_and_against_frenzy():
    joe = numbers(sheet(RAGE=4), rage=1)
    assert (joe["shifting"]["pl"], joe["frenzy"]["dl"]) == (1, 1)


def test_rage_can_cost_the_intuition_for_two_weapons():
    text = sheet("equipment: Pistol, Knife", WILL=1)
    assert [len(homid(text, rage=rage)["two_weapons"]) for rage in (2, 3)] == [2, 0]


def test_wounds_come_off_every_pl_and_leave_dl_and_ds_alone():
    joe = numbers(sheet("gifts: Staredown", GNOS=4, WILL=5, RAGE=3, DEX=5), wounds=1)
    form = joe["forms"]["homid"]
    assert (joe["gauntlet_pl"], joe["frenzy"]["pl"], joe["shifting"]["pl"]) == (3, 4, 2)
    assert (form["gifts"]["Staredown"], form["resist"]["COM"]) == (5, 6)
    assert (form["initiative"], form["unskilled"]["DEX"]) == (2, 1)
    assert (form["speed"], form["dl"], form["ds"]) == (3, 6, 2)


def test_ten_wounds_are_unconsciousness():
    assert [numbers(sheet(), wounds=n)["unconscious"] for n in (9, 10)] == [False, True]


def test_pure_breed_is_not_added_in():
    assert homid(sheet("backgrounds: Pure Breed-3\nskills: Charm-1 (Cha)"))["skills"]["Charm"] == 3


@pytest.mark.parametrize(
    ("more", "peeks"),
    [("tribe: uktena", True), ("merits: Umbral Sight-1", True), ("tribe: Fianna", False)],
)
def test_who_peeks_into_the_umbra(more, peeks):
    assert peeks_into_umbra(character_in(sheet(more)), Rules.shipped()) is peeks


@pytest.mark.parametrize("more", ["", "tribe: Fianna"], ids=["human", "kinfolk"])
def test_someone_with_no_breed_has_one_form_and_no_garou_numbers(more):
    text = sheet(more, breed=None)
    joe = numbers(text, rage=5)
    (form,) = joe["forms"].values()
    assert list(joe["forms"]) == ["homid"]
    assert form["stats"] == dict.fromkeys(STATS, 2) | {"GNOS": 0, "RAGE": 0}
    assert list(form["attacks"]) == ["Hand"]
    assert (form["regenerates"], form["silver_aggravated"]) == (False, False)
    assert (joe["gauntlet"], joe["shifting"], joe["frenzy"]) == (None, None, None)
    reports = SYSTEM.reports(character_in(text), Rules.shipped(), {})
    assert [report.title for report in reports] == [
        "Statistics",
        "Body",
        "Attacks",
        "Unskilled PLs",
    ]
