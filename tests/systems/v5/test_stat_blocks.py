import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellfire_print.game.manuscripts.reading import transcripts_in
from hellfire_print.game.manuscripts.vocabulary import Vocabulary
from hellfire_print.input.manuscripts.files import Manuscript
from hellfire_print.problems import Problems
from hellfire_print.systems import load_system
from hellfire_print.systems.v5.model.rules import Rules
from tests.authoring.importing import imported

QUILL = """\
Harbor Master Quill
Clan: Nosferatu
Ambition: Own every pier
Generation: 10th
Blood Potency: 2
Attributes: Strength 3, Dexterity 2, Stamina 3; Charisma 1, Manipulation 3, Composure 3; \
Intelligence 4, Wits 3, Resolve 2
Secondary Attributes: Health 6, Willpower 5
Skills: Brawl (Low Blows, Grappling) 2, Stealth 4; Animal Ken 1; Awareness 3 (Ships)
Disciplines: Obfuscate 3, Blood Sorcery 1, Potence 1 (Lethal Body)
"""
GUARD = """\
Dock Guard
General Difficulties: 3/2
Standard Dice Pools: Physical 4, Social 3, Mental 2
Secondary Attributes: Health 7, Willpower 3
Exceptional Dice Pools: Animal Ken 5, Firearms (Rifles) 6
"""
NAMELESS_GUARD = GUARD.partition("\n")[2]
VOCABULARY = Vocabulary(load_system("v5"), Rules.shipped(), {})


def read(text):
    problems = Problems()
    transcripts = transcripts_in(Manuscript(text), Path("pasted.txt"), {}, VOCABULARY, problems)
    return [transcript.fields for transcript in transcripts], list(problems)


def test_both_kinds_of_block_are_imported_without_naming_the_system(tmp_path):
    result = imported(tmp_path, "pasted.txt", f"{QUILL}\n{GUARD}")
    assert (result.status, result.problems) == (0, [])
    quill, guard = (result.characters[key] for key in ("harbor-master-quill", "dock-guard"))
    assert (quill["kind"], quill["generation"], quill["blood_potency"]) == ("vampire", 10, 2)
    assert list(quill["attributes"].values()) == [3, 2, 3, 1, 3, 3, 4, 3, 2]
    assert quill["skills"] == {"brawl": 2, "stealth": 4, "animal_ken": 1, "awareness": 3}
    assert quill["specialties"] == {"brawl": ["Low Blows", "Grappling"], "awareness": ["Ships"]}
    assert quill["disciplines"] == ["Obfuscate 3", "Blood Sorcery 1", "Potence 1 (Lethal Body)"]
    assert "role" not in quill
    assert (guard["kind"], guard["role"], guard["general_difficulty"]) == ("mortal", "npc", "3/2")
    assert guard["standard_pools"] == {"physical": 4, "social": 3, "mental": 2}
    assert guard["exceptional_pools"] == {"animal_ken": 5, "firearms": 6}
    assert (guard["health"], guard["willpower"]) == (7, 3)


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("blocks", [(QUILL, GUARD), (GUARD, QUILL), (GUARD, GUARD)])
def test_lines_may_break_at_any_width(blocks, gap):
    expected = [read(block)[0][0] for block in blocks]
    for width in range(19, 100):
        lines = gap.join(blocks).splitlines()
        broken = "\n".join(textwrap.fill(line, width) for line in lines)
        assert read(broken) == (expected, []), broken


@pytest.mark.parametrize(
    "pasted",
    [
        QUILL.replace("Manipulation", "Manipu-\nlation"),
        QUILL.replace("Secondary Attributes", "Secondary Attri -\nbutes"),
        QUILL.replace("Obfuscate", "Obfus\xad\ncate"),
        QUILL.replace("\n", " "),
        QUILL.replace("\n", "\n\n"),
        "## " + QUILL.replace("Clan:", "**Clan:**").replace("Skills:", "- **Skills**:"),
        QUILL.replace("Skills: ", "SKILLS\n").replace("; A", "\nA"),
        QUILL.replace("Attributes: Str", "Physical: Str").replace("; Cha", "\nSocial: Cha"),
        QUILL.replace("Attributes: Strength 3, Dexterity 2, ", "Strength: 3\nDexterity: 2\n"),
        QUILL.replace("Secondary Attributes: Health 6, Willpower 5", "Health: 6\nWillpower: 5"),
    ],
)
def test_other_layouts_give_the_same_character(pasted):
    assert read(pasted) == read(QUILL)


@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_block_without_a_name_takes_the_files(gap):
    blocks, problems = read(gap.join([NAMELESS_GUARD, NAMELESS_GUARD, QUILL, NAMELESS_GUARD]))
    assert [each["name"] for each in blocks] == [
        "pasted",
        "pasted",
        "Harbor Master Quill",
        "pasted",
    ]
    assert [each.get("general_difficulty") for each in blocks] == ["3/2", "3/2", None, "3/2"]
    assert ["has no name" in problem.message for problem in problems] == [True] * 3


def test_no_text_is_lost_and_loose_text_is_kept_from_the_player():
    text = GUARD.replace("Guard\n", "Guard\nHe dozes in the\nhut by the gate.\n").replace(
        "6\n", "6, Baton 7\nSpecial: Calls for help\nat once.\nStoryteller only: Bribed.\n"
    )
    (guard,), problems = read(text)
    assert guard["name"] == "Dock Guard"
    assert guard["sections"] == {"Special": "Calls for help at once."}
    kept = ["Bribed.", "He dozes in the hut by the gate.", "Baton 7"]
    assert guard["narrator_notes"] == kept
    assert [problem.position.line for problem in problems] == [2, 7]


@pytest.mark.parametrize(
    ("text", "kind", "role"),
    [
        (QUILL.replace("Nosferatu", "Thin-\nblood"), "thin-blood", None),
        (QUILL.replace("Strength 3", "Strength 7"), "vampire", "npc"),
        (GUARD.replace("Guard", "Ghoul") + "Disciplines: Potence 1", "ghoul", "npc"),
        (GUARD + "Disciplines: None", "mortal", "npc"),
        (GUARD + "Kind: animal\nRole: player", "animal", "player"),
    ],
)
def test_kind_and_role(text, kind, role):
    (block,), problems = read(text)
    assert (block["kind"], block.get("role"), problems) == (kind, role, [])


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        (QUILL.replace("Health 6", "Health 8"), 0, ":7:1: warning: Health is 8 here"),
        (QUILL.replace("Disciplines", "Disiplines"), 0, "did you mean Disciplines?"),
        (QUILL.replace("Stealth 4", "Stealth, Drive 1"), 1, ":8:1: error: 'Stealth, Drive 1;"),
        (QUILL.replace("Stealth 4", "Brawl 4"), 1, "'Brawl' is given twice"),
        (QUILL + "Clan: Brujah", 1, ":10:1: error: 'Clan' is given twice"),
        ("Quill\nClan: Nosferatu\n", 1, "no character is found"),
    ],
)
def test_what_is_doubtful_is_reported(tmp_path, text, status, said):
    result = imported(tmp_path, "pasted.txt", text)
    assert result.status == status
    assert any(said in problem for problem in result.problems), result.problems


PIECES = [*QUILL.split(" "), *GUARD.split(" "), "\n", "\n\n", "-\n", ":", "(", ")", "●", "- "]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map(" ".join))
def test_any_text_gives_a_character_or_a_problem(text):
    assert any(read(text))


def test_plain_text_is_written_so_that_format_2_prints_it_as_typed(tmp_path):
    text = GUARD + "Special: Rolls 2*3 dice.\nMerits: Haven 1 (a *dry* hut)\nGoals: Find <<abe>>\n"
    guard = imported(tmp_path, "pasted.txt", text).only
    assert guard["sections"] == {"Special": "Rolls 2\\*3 dice."}
    assert guard["merits"] == [{"name": "Haven", "level": 1, "text": "a \\*dry\\* hut"}]
    assert guard["goals"] == ["Find \\<<abe>>"]
