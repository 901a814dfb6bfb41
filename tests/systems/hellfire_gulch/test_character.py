import pytest

from tests.systems.hellfire_gulch.gulch import STATS, character_in, problems_in, sheet

FULL_NAMES = (
    *("Strength", "Endurance", "Dexterity", "Perception", "Intuition", "Reason"),
    *("Charisma", "Communication", "Appearance", "Willpower", "Gnosis", "Rage"),
)
LEVELS = (1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2)
JOE = "name: Joe\nbreed: Homid\nstats:\n" + "".join(f"  {stat}: 2\n" for stat in STATS)


@pytest.mark.parametrize("names", [STATS, [stat.lower() for stat in STATS], FULL_NAMES])
@pytest.mark.parametrize(
    "shape",
    [
        "\n  {name}: {level}",
        '\n  {name}: "{level}"',
        "\n  {name}: {boxes}",
        "\n  {name}: {dots}",
        "\n  {name} {boxes}",
        "\n  - {name}-{level}",
        " {name} {level},",
    ],
)
def test_stats_in_any_spelling(names, shape):
    block = "".join(
        shape.format(name=name, level=n, boxes="□" * n, dots=("●" * n).ljust(5, "○"))
        for name, n in zip(names, LEVELS, strict=True)
    )
    stats = character_in(f"Name: Joe\nBREED: homid\nStatistics:{block}").stats
    assert tuple(getattr(stats, stat) for stat in STATS) == LEVELS


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("STR:", "STRR:", "4:3: error: unknown key 'STRR'; did you mean STR?"),
        ("  END: 2\n", "", "4:3: error: END is missing; add `END:` with its value"),
        ("END: 2", "END:", "4:3: error: END is missing; add `END:` with its value"),
        ("  GNOS: 2\n", "", "4:3: error: GNOS is missing; a werewolf needs `GNOS:`"),
        (
            "END: 2",
            "END: 6",
            "5:8: error: END: 6 is out of range; write a whole number from 0 to 5",
        ),
        ("END: 2", "END: -1", "5:8: error: END: -1 is out of range; write a whole number from 0"),
        ("END: 2", "END: 2.5", "5:8: error: END: '2.5' is not a whole number; write a whole"),
        ("END: 2", "END: 2\n  END: 3", "6:3: error: 'END' repeats the key on line 5; keep one"),
        ("END: 2", "END: 2\n  Endurance: 3", "6:3: error: 'Endurance' repeats END from line 5;"),
        (
            "INT: 2",
            "INT: 2\n  Intelligence: 3",
            "9:3: error: unknown key 'Intelligence'; INT is Intuition in this game; "
            "for book learning you may mean Reason (RSN)",
        ),
        ("INT: 2", "INT: 2\n  Speed: 2", "9:3: error: unknown key 'Speed'; Speed is worked out"),
        ("Homid", "Hommid", "2:8: error: breed: 'Hommid' is not a breed; did you mean Homid?"),
        ("breed: Homid", "tribe: Fianna", "15:9: error: only a werewolf has Rage; add `breed:`"),
        ("name: Joe", "nmae: Joe", "1:1: error: unknown key 'nmae'; did you mean name?"),
        ("name: Joe", "pack: Raven", "1:1: error: name is missing; add `name:` with its value"),
    ],
)
def test_one_slip_is_one_problem(old, new, expected):
    (problem,) = problems_in(JOE.replace(old, new))
    assert problem.startswith(f"joe.yaml:{expected}")


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("auspice: Ahroun", "1:10: error: only a werewolf has an auspice; add `breed:`"),
        ("rank: Fostern (Rank 3)", "1:7: error: rank: 'Fostern (Rank 3)' is not a rank; write one"),
        ("rank: [2]", "1:7: error: rank: this is not a rank; write one of: Cub (0), Cliath (1)"),
        ("skills:\n- Fightin'-1\n- fighting-2", "3:3: error: 'fighting' repeats 'Fightin'' from"),
        ("DEX: 3", "1:1: error: unknown key 'DEX'; indent it under `stats:`"),
    ],
)
def test_keys_that_disagree(more, expected):
    (problem,) = problems_in(sheet(more, breed=None))
    assert problem.startswith(f"joe.yaml:{expected}")


def test_every_problem_is_reported_in_one_run():
    more = "concept: he said: no\nskils: []\nmerits:\n- Lucky-9\n- Medium-1\n- Medium-2\nrank: Boss"
    places = [problem.split(": ")[0] for problem in problems_in(sheet(more, STR=7, END="x"))]
    expected = ["1:1", "2:1", "4:3", "6:3", "7:7", "10:14", "10:22"]
    assert places == [f"joe.yaml:{place}" for place in expected]


@pytest.mark.parametrize("equipment", ["hat, rope", "[hat, rope]", "\n  hat\n  rope"])
def test_weapons_and_equipment_are_one_list(equipment):
    joe = character_in(sheet(f"Weapons: Pistol\nEquipment: {equipment}"))
    assert [item.name for item in joe.equipment] == ["Pistol", "hat", "rope"]
