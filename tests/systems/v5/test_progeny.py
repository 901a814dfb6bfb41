import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellfire_print.input.model import validate
from hellfire_print.problems import Problems
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.system import SYSTEM
from tests.authoring import importing
from tests.support import run
from tests.systems.v5.coterie import ATTRIBUTES


def power(name, discipline, **more):
    empty = {"description": "", "dicePool": "", "rouseChecks": 0, "amalgamPrerequisites": []}
    return {"name": name, "discipline": discipline, "level": 1, "summary": ""} | empty | more


EXPORT = {
    "name": "Wanda Pike",
    "description": "Lighthouse keeper",
    "sire": "",
    "clan": "Gangrel",
    "predatorType": {
        "name": "Farmer",
        "pickedDiscipline": "fortitude",
        "pickedSpecialties": [{"skill": "animal ken", "name": "Gulls"}],
        "pickedMeritsAndFlaws": [{"name": "Vegan", "level": 2, "type": "flaw", "summary": ""}],
    },
    "touchstones": [
        {"name": "", "description": "", "conviction": ""},
        {"name": "", "description": "", "conviction": "Keep the light"},
    ],
    "attributes": ATTRIBUTES,
    "skills": {"brawl": 3, "firearms": 0, "animal ken": 2},
    "skillSpecialties": [{"skill": "brawl", "name": "Claws"}, {"skill": "", "name": ""}],
    "disciplines": [
        power("Resilience", "fortitude"),
        power("A Taste for Blood", "blood sorcery", dicePool="Resolve + Sorcery", rouseChecks=2),
        power("Toughness", "fortitude", summary="Short.", description="Long."),
    ],
    "rituals": [{"name": "Blood Walk", "level": 1}],
    "merits": [{"name": "Haven", "level": 1, "type": "merit", "summary": "the lamp room"}],
    "flaws": [],
    "bloodPotency": 0,
    "generation": 13,
    "maxHealth": 7,
    "willpower": 7,
    "humanity": 8,
    "experience": 0,
    "version": "3",
}


def imported(export):
    text = export if isinstance(export, str) else json.dumps(export, indent=1)
    problems, character = Problems(), None
    for transcript in SYSTEM.importers[".json"](text, "wanda.json", problems):
        if character := validate(
            SYSTEM.character_model, transcript.fields, problems, Rules.shipped()
        ):
            problems.extend(
                transcript.compare(character, Rules.shipped()) if transcript.compare else ()
            )
    return character, list(problems)


def test_a_summary_does_not_replace_a_listed_powers_rule():
    powers = [power(name, "dominate", summary="Obey.") for name in ("Compel", "Own Voice")]
    (dominate,) = imported(EXPORT | {"disciplines": powers})[0].disciplines
    assert [(each.text, each.note) for each in dominate.powers] == [("", "Obey."), ("Obey.", "")]


def test_everything_is_placed():
    wanda, problems = imported(EXPORT)
    assert problems == []
    assert (wanda.concept, wanda.predator_type) == ("Lighthouse keeper", "Farmer")
    assert (wanda.blood_potency, wanda.humanity, wanda.skills.animal_ken) == (1, 8, 2)
    assert wanda.specialties == {"brawl": ("Claws",), "animal_ken": ("Gulls",)}
    fortitude, sorcery = wanda.disciplines
    assert (fortitude.rating, sorcery.name, sorcery.rating) == (2, "Blood Sorcery", 1)
    assert fortitude.powers[1].text == "Short.\n\nLong."
    assert (sorcery.powers[0].cost, sorcery.powers[0].roll) == (
        "2 Rouse Checks",
        "Resolve + Sorcery",
    )
    names = [[each.name for each in kind] for kind in (wanda.merits, wanda.flaws, wanda.rituals)]
    assert names == [["Haven"], ["Farmer", "Vegan"], ["Blood Walk"]]
    assert [each.conviction for each in wanda.touchstones] == ["Keep the light"]


def test_the_written_file_gives_the_same_numbers(tmp_path):
    source = tmp_path / "wanda.json"
    source.write_text(json.dumps(EXPORT | {"ephemeral": {"hunger": 0}}), encoding="utf-8")
    assert run("import", source, "-o", tmp_path / "cast").exit_code == 0
    (wanda,) = json.loads(run("show", tmp_path / "cast", "--json").stdout)
    assert (wanda["health"], wanda["hunger"], wanda["pools"]["unarmed"]) == (7, 1, 5)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"maxHealth": 5}, "Health 7 = Stamina 2 + 3 + Fortitude 2"),
        ({"willpower": 6}, "Willpower 7 = Composure 4 + Resolve 3"),
        ({"humanity": 0}, "not filled in"),
        ({"boons": 15}, "'boons' has no place"),
        ({"predatorType": {"name": "Angler"}}, "'Angler' is not known"),
        ({"notes": {"first": ["Owes a boon"]}}, "'Owes a boon' is left out"),
        ({"ephemeral": {"hunger": 1, "stains": 2, "superficial": 0}}, "'ephemeral.stains'"),
        ({"skills": {"sailing": 2, "flying": 0}}, "'skills.sailing'"),
        ({"skillSpecialties": [{"skill": "sailing", "name": "Knots"}]}, "'Knots' is left out"),
        ({"merits": "Haven"}, "'Haven' is left out"),
        ({"predatorType": {"pickedDiscipline": "protean"}}, "gives Protean"),
    ],
)
def test_what_differs_or_has_no_place_is_reported(change, said):
    character, (problem,) = imported(EXPORT | change)
    assert character
    assert problem.severity == "warning"
    assert said in problem.message


def advantages(character):
    """Its merits, and then its flaws, each with a minus."""
    merits = [f"{each.name} {each.level}" for each in character.merits]
    return ", ".join(merits + [f"-{each.name} {each.level}" for each in character.flaws])


@pytest.mark.parametrize(
    ("predator_type", "granted"),
    {
        "Alleycat": "Criminal Contacts 3",
        "Bagger": "Iron Gullet 3, -Enemy 2",
        "Blood Leech": "-Prey Exclusion 2",
        "Cleaver": "Herd 2, -Dark Secret 1",
        "Consensualist": "-Masquerade Breacher 1, -Prey Exclusion 1",
        "Extortionist": "",
        "Farmer": "-Farmer 2",
        "Graverobber": "Iron Gullet 3, Haven 1, -Obvious Predator 2",
        "Grim Reaper": "Allies 1, -Prey Exclusion 1",
        "Montero": "Retainers 2",
        "Osiris": "",
        "Pursuer": "Bloodhound 1, Contacts 1",
        "Roadside Killer": "Herd 2, -Prey Exclusion 1",
        "Sandman": "Resources 1",
        "Scene Queen": "Fame 1, Contact 1",
        "Siren": "Beautiful 2, -Enemy 1",
        "Trapdoor": "Haven 1",
    }.items(),
)
def test_a_predator_type_adds_its_merits_and_flaws(predator_type, granted):
    wanda, problems = imported(EXPORT | {"predatorType": {"name": predator_type}, "merits": []})
    assert (advantages(wanda), problems) == (granted, [])


def test_an_entry_named_like_the_predator_types_is_that_one_raised():
    picked = [{"name": "Herd", "level": 1, "type": "merit"}]
    wanda, _ = imported(
        EXPORT
        | {
            "predatorType": {"name": "Graverobber", "pickedMeritsAndFlaws": picked},
            "merits": [
                {"name": "haven", "level": 3, "summary": "a crypt"},
                picked[0] | {"level": 2},
            ],
            "flaws": [{"name": "Obvious Predator", "level": 1}],
        }
    )
    assert advantages(wanda) == "Iron Gullet 3, Haven 3, Herd 2, -Obvious Predator 2"
    assert wanda.merits[1].text == "a crypt"


@pytest.mark.parametrize(
    ("change", "potency"),
    [
        ({"generation": 12}, 1),
        ({"generation": 11}, 2),
        ({"generation": 10, "predatorType": {"name": "Blood Leech"}}, 3),
        ({"generation": 10, "bloodPotency": 4, "predatorType": {"name": "Blood Leech"}}, 4),
        ({"generation": 14, "clan": "Thin-blood"}, None),
    ],
)
def test_a_blood_potency_of_0_follows_from_the_generation(change, potency):
    assert imported(EXPORT | change)[0].blood_potency == potency


def test_six_powers_give_a_rating_of_five():
    powers = [power(f"Power {number}", "fortitude") for number in range(6)]
    (fortitude,) = imported(EXPORT | {"disciplines": powers})[0].disciplines
    assert (fortitude.rating, len(fortitude.powers)) == (5, 6)


def test_later_fields_are_kept_and_bookkeeping_is_passed_over():
    rite = {"name": "Salt Line", "level": 1, "ingredients": "Salt", "requiredTime": "An hour"}
    wanda, problems = imported(
        EXPORT
        | {"sect": "Anarch", "notes": "Owes a boon", "experience": 15, "chronicle": "Low Tide"}
        | {"rituals": [rite], "ceremonies": [rite | {"prerequisitePowers": ["Ashes"]}]}
        | {"ephemeral": {"humanityStains": 2, "experienceSpent": 6}}
        | {"id": "x1", "clanBane": "default", "availableDisciplineNames": ["protean"]}
    )
    assert problems == []
    assert (wanda.sect, wanda.notes, wanda.stains) == ("Anarch", "Owes a boon", 2)
    assert (wanda.experience, wanda.sections) == ("15 (6 spent)", {"Chronicle": "Low Tide"})
    for (kept,) in (wanda.rituals, wanda.ceremonies):
        assert (kept.ingredients, kept.text) == ("Salt", "Time needed: An hour")


def test_a_problem_names_its_line():
    text = json.dumps(EXPORT | {"attributes": ATTRIBUTES | {"wits": 9}}, indent=1)
    _, (problem,) = imported(text)
    assert '"wits": 9' in text.splitlines()[problem.position.line - 1]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"name": ', "cannot be read"),
        ("[1]", "not a character"),
        ('{"name": "A"}', "neither a Progeny character"),
        ('{"name": "A", "name": "B"}', "given twice"),
        ("[" * 50 + "]" * 50, "40 deep"),
        pytest.param("[" * 100_000, "40 deep", id="endless"),
    ],
)
def test_other_json_is_refused(text, said):
    character, (problem,) = imported(text)
    assert character is None
    assert said in problem.message


KEYS = st.sampled_from(["name", "level", "discipline", "skill", "type", "hunger", "wits"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(st.dictionaries(st.sampled_from(sorted(EXPORT)), JSON, max_size=4))
def test_any_value_gives_a_character_or_a_problem(changes):
    character, problems = imported(EXPORT | changes)
    assert character or problems


def test_plain_text_is_written_so_that_format_2_prints_it_as_typed(tmp_path):
    change = {"notes": "2*3 is _six_\n# 1 fan of <<abe>>", "sire": "<<Unknown>>"}
    wanda = importing.imported(tmp_path, "wanda.json", json.dumps(EXPORT | change)).only
    assert wanda["notes"].strip() == "2\\*3 is \\_six\\_\n\\# 1 fan of \\<<abe>>"
    assert wanda["sire"] == "\\<<Unknown>>"


@pytest.mark.parametrize(
    ("predator_type", "picked", "own", "shown"),
    [
        ("Trapdoor", {"Haven": 1}, {}, "Haven 2"),
        ("Trapdoor", {"Haven": 1}, {"Haven": 3}, "Haven 3"),
        ("Sandman", {"Resources": 1}, {}, "Resources 1"),
        ("Montero", {}, {"Retainer": 3}, "Retainers 3"),
        ("Scene Queen", {}, {"Contacts": 2}, "Fame 1, Contact 2"),
        ("Osiris", {}, {"Bell's Circle": 4}, "Mawla 5, Bell's Circle 4"),
        ("Osiris", {}, {"Mawla": 2, "Bell's Circle": 4}, "Mawla 5, Bell's Circle 4"),
        ("Trapdoor", {}, {"Know the World": 5}, "Haven 3, Know the World 5"),
        ("Osiris", {}, {"First-Cursed": 5}, "First-Cursed 5, -Obvious Predator 2"),
    ],
)
def test_each_merit_is_one_entry_with_all_that_gives_it(predator_type, picked, own, shown):
    picked, own = ([{"name": k, "level": v} for k, v in each.items()] for each in (picked, own))
    predator = {"name": predator_type, "pickedMeritsAndFlaws": picked}
    wanda, problems = imported(EXPORT | {"predatorType": predator, "merits": own})
    assert (advantages(wanda), problems) == (shown, [])
