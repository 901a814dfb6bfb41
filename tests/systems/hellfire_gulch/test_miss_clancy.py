"""The rulebook's sample character, with every number worked out from the form table."""

import pytest

from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.system import SYSTEM
from tests.systems.hellfire_gulch.gulch import FORMS, STATS, blow, character_in, numbers, read

CLANCY = """\
name: Miss Clancy
breed: Homid
auspice: Philodox
rank: Fostern
stats: {STR: 2, END: 3, DEX: 2, PRC: 3, INT: 2, RSN: 4, CHA: 1, COM: 3, APR: 2,
        WILL: 3, GNOS: 1, RAGE: 2}
skills:
  - Teaching-4 (Com)
  - Starin'-2 (Cha)
  - History-3 (Rsn)
  - Mathematics-2 (Rsn)
  - Writin'-2 (Com)
  - Club-2 (Dex)
  - Fightin'-1 (Dex)
  - Intimidatin'-3 (Cha)
equipment: Ruler (acc-2, WS-str), Apple, mirror
gifts:
  - Howl of the Banshee (Cha+Gnos vs Rsn+Will)
  - Persuasion (add Gnos to Com to persuade)
  - Staredown (Cha+Gnos vs Rsn+Will)
  - Truth of Gaia (Int+Gnos vs. Com+Will)
  - Family Tree (no test)
backgrounds:
  - Resources (teaching job)-1
  - Faerie Lore-2
  - Pure Breed-1
  - Scholarly Influence (schools)-2
merits: Acute Hearing-2
flaws: Impatient-1
"""


@pytest.fixture(scope="module")
def clancy():
    return numbers(CLANCY)


def by_form(clancy, *keys):
    values = [clancy["forms"][form] for form in FORMS]
    for key in keys:
        values = [value[key] for value in values]
    return values


def test_she_reads_without_a_warning():
    assert read(CLANCY)[1] == []


def test_stats(clancy):
    assert [[stats[stat] for stat in STATS] for stats in by_form(clancy, "stats")] == [
        [2, 3, 2, 3, 2, 4, 1, 3, 2, 3, 1, 2],
        [3, 4, 2, 3, 2, 3, 0, 2, 1, 3, 1, 2],
        [5, 5, 3, 3, 2, 2, 0, 0, 0, 3, 1, 2],
        [4, 5, 4, 4, 2, 2, 0, 1, 0, 3, 1, 2],
        [2, 4, 4, 6, 2, 3, 0, 2, 1, 3, 1, 2],
    ]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (["speed"], [2, 2, 3, 4, 5]),
        (["travel_speed"], [2, 2, 3, 7, 7]),
        (["initiative"], [2, 2, 3, 4, 5]),
        (["dl"], [4, 4, 6, 8, 10]),
        (["ds"], [3, 4, 5, 5, 4]),
        (["regenerates"], [False, True, True, True, True]),
        (["silver_aggravated"], [False, True, True, True, True]),
        (["resist", "RSN"], [7, 6, 5, 5, 6]),
        (["resist", "COM"], [6, 5, 3, 4, 5]),
        (["skills", "Teaching"], [7, 6, 4, 5, 6]),
        (["skills", "Starin'"], [3, 2, 2, 2, 2]),
        (["skills", "History"], [7, 6, 5, 5, 6]),
        (["skills", "Mathematics"], [6, 5, 4, 4, 5]),
        (["skills", "Writin'"], [5, 4, 2, 3, 4]),
        (["skills", "Club"], [4, 4, 5, 6, 6]),
        (["skills", "Fightin'"], [3, 3, 4, 5, 5]),
        (["skills", "Intimidatin'"], [4, 3, 3, 3, 3]),
        (["gifts", "Howl of the Banshee"], [2, 1, 1, 1, 1]),
        (["gifts", "Persuasion"], [4, 3, 1, 2, 3]),
        (["gifts", "Staredown"], [2, 1, 1, 1, 1]),
        (["gifts", "Truth of Gaia"], [3, 3, 3, 3, 3]),
        (["gifts", "Family Tree"], [None] * 5),
        (["unskilled", "PRC"], [1, 1, 1, 2, 3]),
    ],
    ids=str,
)
def test_each_form(clancy, keys, expected):
    assert by_form(clancy, *keys) == expected


def test_attacks(clancy):
    found = [{name: blow(it) for name, it in form.items()} for form in by_form(clancy, "attacks")]
    assert found == [
        {"Hand": (3, 3), "Ruler": (6, 4)},
        {"Hand": (3, 4), "Claws": (3, 4), "Ruler": (6, 5)},
        {"Hand": (4, 6), "Claws": (4, 6), "Bite": (4, 6), "Ruler": (7, 7)},
        {"Claws": (5, 5), "Bite": (5, 5)},
        {"Bite": (5, 3)},
    ]


def test_damage_types_and_skills(clancy):
    attacks = clancy["forms"]["crinos"]["attacks"]
    assert {name: (it["damage"], it["skill"]) for name, it in attacks.items()} == {
        "Hand": ("temporary", "Fightin'"),
        "Claws": ("aggravated", "Fightin'"),
        "Bite": ("aggravated", "Fightin'"),
        "Ruler": ("permanent", "Club"),
    }


def test_gauntlet(clancy):
    assert clancy["gauntlet"] == [
        {
            "rating": rating,
            "mirror": {"dl": rating, "wins_tie": rating == 0},
            "no_mirror": {"dl": rating * 2, "wins_tie": rating == 0},
        }
        for rating in range(6)
    ]


def test_shifting_and_frenzy(clancy):
    assert clancy["shifting"]["pl"] == 2
    assert clancy["shifting"]["dl"] == {
        "homid": {"glabro": None, "crinos": 4, "hispo": 6, "lupus": 8},
        "glabro": {"homid": None, "crinos": None, "hispo": 4, "lupus": 6},
        "crinos": {"homid": None, "glabro": None, "hispo": None, "lupus": 4},
        "hispo": {"homid": None, "glabro": 4, "crinos": None, "lupus": None},
        "lupus": {"homid": None, "glabro": 6, "crinos": 4, "hispo": None},
    }
    assert clancy["frenzy"] == {"pl": 3, "dl": 2, "wins_tie": True}
    assert clancy["rage_over_will"] == []


def test_her_qualified_backgrounds_are_the_rulebooks():
    backgrounds = character_in(CLANCY).backgrounds
    known = [background.known_as(Rules.shipped()) for background in backgrounds]
    assert known == ["Resources", "Lore", "Pure Breed", "Influence"]


@pytest.mark.parametrize(
    ("wounds", "title", "working"),
    [
        (0, "Homid: Attacks", "PL 6 = Dex 2 + Club 2 + Acc 2"),
        (0, "Homid: Attacks", "AS 4 = Str 2 + PL 6 / 3"),
        (0, "Homid: Body", "Speed 2 = (Dex 2 + Prc 3) / 2"),
        (0, "Homid: Body", "DL 4 = Speed 2 x 2"),
        (0, "Crinos: Body", "Cha 0 = Cha 1 - Crinos 3, at least 0"),
        (4, "Homid: Attacks", "PL 2 = Dex 2 + Club 2 + Acc 2 - Wounds 4"),
        (4, "Homid: Tests", "PL 0 = Cha 1 + Starin' 2 - Wounds 4, at least 0"),
    ],
)
def test_each_number_shows_its_working(wounds, title, working):
    reports = SYSTEM.reports(character_in(CLANCY), Rules.shipped(), {"wounds": wounds or 0})
    (report,) = (report for report in reports if report.title == title)
    assert working in [cell for row in report.rows for cell in row]
