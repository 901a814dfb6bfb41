import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellfire_print.game.files.finding import id_for
from hellfire_print.game.loading import load_games
from hellfire_print.problems import Problems
from tests.authoring.importing import delimited, imported, table
from tests.support import ROOT, run

DOC = delimited(table(["Doc"]))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Inés O’Hara", "ines-ohara"),
        ('../Doc "Bones": <the> Third?*.', "doc-bones-the-third"),
        ("李小龙", "李小龙"),
        ("Андрей Ёлкин", "андрей-ёлкин"),
        ("अर्जुन", "अर्जुन"),
        ("Con", "con-character"),
        ("COM¹", "com1-character"),
        ("Game", "game-character"),
        ("???", "character"),
        ("ab " * 100, "-".join(["ab"] * 20)),
    ],
)
def test_a_file_name_is_safe_everywhere(name, expected):
    assert id_for(name) == expected


def test_two_characters_with_one_name_are_both_kept(tmp_path):
    rows = table(["Deputy", "Robin"], ["deputy!", "Sam"], headings=["Player"])
    result = imported(tmp_path, "cast.csv", delimited(rows))
    players = {id: character["player"] for id, character in result.characters.items()}
    assert players == {"deputy": "Robin", "deputy-2": "Sam"}
    assert "is given deputy-2.yaml" in result.problems[0]


@pytest.mark.parametrize("name", ["doc.yaml", "Doc.yml"])
def test_only_force_overwrites(tmp_path, name):
    mine = tmp_path / "out" / name
    mine.parent.mkdir()
    mine.write_text("mine")
    cast = delimited(table(["Ann"], ["Doc"]))
    refused = imported(tmp_path, "cast.csv", cast)
    assert refused.status == 1
    assert "add --force" in refused.problems[0]
    assert {path.name: path.read_text() for path in mine.parent.iterdir()} == {name: "mine"}
    assert imported(tmp_path, "cast.csv", cast, "--force").status == 0
    assert {path.name for path in mine.parent.iterdir()} == {"ann.yaml", name}
    assert "name: Doc" in mine.read_text()


def test_one_run_reports_every_file_and_writes_none(tmp_path):
    files = {
        "good.csv": DOC,
        "empty.csv": "",
        "bare.csv": DOC.split()[0],
        "a.pdf": "",
        "a.txt": "Hi",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = run(
        "import", *(tmp_path / name for name in [*files, "gone.csv", "."]), "-o", tmp_path / "o"
    )
    assert (result.exit_code, result.stderr.count(": error: ")) == (1, 6)
    assert not (tmp_path / "o").exists()


@pytest.mark.parametrize(
    ("name", "piece", "limit"), [("a.csv", "a,", "1,000 columns"), ("a.txt", "a\n", "10,000 lines")]
)
def test_a_file_beyond_a_limit_is_refused(tmp_path, name, piece, limit):
    result = imported(tmp_path, name, DOC * (name == "a.csv") + piece * 10_001)
    assert (result.status, limit in result.problems[0]) == (1, True)


def test_house_rules_of_the_game_apply(tmp_path):
    strong = DOC.replace("Doc,1", "Doc,7")
    assert imported(tmp_path, "cast.csv", strong).status == 1
    (tmp_path / "game.yaml").write_text("rules: {scales: {stat: {highest: 8}}}")
    assert imported(tmp_path, "cast.csv", strong).only["stats"]["STR"] == 7


def test_a_named_system_is_the_only_one_tried(tmp_path):
    result = imported(tmp_path, "cast.csv", DOC, "--system", "v5")
    assert result.status == 1
    assert "there is no column for manipulation, resolve, stamina, wits" in "".join(result.problems)


def test_a_portrait_that_is_left_behind_is_reported(tmp_path):
    cast = delimited(table(["Doc", "doc.png"], headings=["Portrait"]))
    assert "the portrait 'doc.png' is not in" in imported(tmp_path, "a.csv", cast).problems[0]


@given(
    st.sampled_from([".csv", ".txt", ".json", ".xlsx"]),
    st.sampled_from([b"", DOC.encode(), b"Doc\nSTR 2\nSkills:\n", b'{"attributes": {"wits": ']),
    st.binary() | st.text(',;"\n\t:(){}-2□a ').map(str.encode),
)
def test_any_bytes_give_a_result_or_a_problem(tmp_path, suffix, start, rest):
    result = imported(tmp_path, f"any{suffix}", start + rest, "--force")
    assert result.status == 0 or any("error" in problem for problem in result.problems)


def test_a_progeny_export_on_one_line_and_with_no_name(tmp_path):
    attributes = (
        "strength dexterity stamina charisma manipulation composure intelligence wits resolve"
    )
    export = {
        "name": "",
        "clan": "Brujah",
        "attributes": dict.fromkeys(attributes.split(), 2),
        "disciplines": [
            {"name": "Resilience", "discipline": "fortitude"},
            {"name": "Toughness", "discipline": "Fortitude."},
        ],
        "maxHealth": 2 + 3 + 2,
    }
    result = imported(tmp_path, "Tobias.json", json.dumps(export, separators=(",", ":")))
    assert result.only["disciplines"] == ["Fortitude 2 (Resilience, Toughness)"]
    assert result.characters["tobias"]["name"] == "Tobias"
    assert ["has no name" in problem for problem in result.problems] == [True]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Michał Wąsik", "windows-1250"), ("Ayşe Işık", "windows-1254"), ("Inés Muñoz", "mac-roman")],
)
def test_an_old_encoding_is_read_right_or_guessed_aloud_and_can_be_named(tmp_path, name, encoding):
    content = delimited(table([name])).encode(encoding)
    guessed = imported(tmp_path, "cast.csv", content)
    assert guessed.only["name"] == name or "--encoding" in guessed.problems[0]
    (tmp_path / "named").mkdir()
    named = imported(tmp_path / "named", "cast.csv", content, "--encoding", encoding)
    assert (named.only["name"], named.problems) == (name, [])


def test_an_encoding_that_does_not_exist_is_wrong_usage(tmp_path):
    assert imported(tmp_path, "cast.csv", "", "--encoding", "polish").status == 2


@pytest.mark.parametrize("flags", [[], ["--force"]])
def test_an_id_that_a_subfolder_has_is_an_error(tmp_path, flags):
    (tmp_path / "out/town").mkdir(parents=True)
    (tmp_path / "out/town/Doc.yaml").write_text("mine")
    result = imported(tmp_path, "cast.csv", delimited(table(["Ann"], ["Doc"])), *flags)
    assert (result.status, result.characters) == (1, {})
    assert "Doc.yaml has this character's id already" in result.problems[0]


def test_an_id_column_keeps_the_file_through_a_change_of_name(tmp_path):
    for name in ("Doc", "Doc Pruitt"):
        rows = table([name, "medic"], headings=["Id"])
        result = imported(tmp_path, "cast.csv", delimited(rows), "--force")
    assert {key: each["name"] for key, each in result.characters.items()} == {"medic": name}


def test_force_changes_nothing_when_the_second_file_cannot_be_written(tmp_path):
    (tmp_path / "out/doc.yaml").mkdir(parents=True)
    (tmp_path / "out/ann.yaml").write_text("mine")
    result = imported(tmp_path, "cast.csv", delimited(table(["Ann"], ["Doc"])), "--force")
    assert "cannot write this file, so none was changed" in result.problems[0]
    assert (result.status, (tmp_path / "out/ann.yaml").read_text()) == (1, "mine")


def test_an_ascii_locale_works_or_gets_a_message(tmp_path):
    (tmp_path / "cast.csv").write_text(delimited(table(["Michał"], ["Ann"])), "utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = subprocess.run(
        [sys.executable, "-m", "hellfire_print", "import", "cast.csv"],
        cwd=tmp_path,
        env=os.environ | ascii_only | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
    )
    assert b"Traceback" not in result.stderr
    assert result.returncode == 0 or b"set LC_ALL=C.UTF-8" in result.stderr


def test_signs_in_a_cell_print_as_they_were_typed(tmp_path):
    history = "Paid 2*3*4 to <<nobody>>.\n# 1 in _town_"
    result = imported(
        tmp_path, "cast.csv", delimited(table(["Doc", history], headings=["History"]))
    )
    problems = Problems()
    (game,) = load_games([result.folder], problems)
    assert (game.members[0].character.history, list(problems)) == (history, [])
