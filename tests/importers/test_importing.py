import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellfire_print.games.file_names import id_for
from tests.importers.importing import delimited, imported, table
from tests.support import run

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
