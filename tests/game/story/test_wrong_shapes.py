"""Story that is typed in the wrong shape gets its line and a remedy."""

import pytest

from tests.game.story.stories import loaded


@pytest.mark.parametrize(
    ("typed", "line", "remedy"),
    [
        ("timeline: The vote", 2, "write each event on a line"),
        ("papers:\n  - {for: ada, text: Hello.}", 3, "each entry needs an id"),
        ("items:\n  key: Iron key", 3, "give it `name:`"),
        ("plots:\n  well: It ran dry.", 3, "give it `title:` and `parts:`"),
        ("plots:\n  well:\n    title: Well\n    parts:\n      ada:", 6, "write what they know"),
        ("include: {props: more}", 2, "write a list"),
        ("title: For <<nobody>>", 2, "has the id 'nobody'"),
        ("rounds: [One, one]", 2, "rename one"),
        ("papers:\n  a: {for: ada, text: Hi., round: One}", 3, "list them in game.yaml"),
        ("papers:\n  a: {for: ada, text: Hi.}\n  b: {for: bo, text: <<a>>}", 4, "give it a title"),
    ],
)
def test_in_yaml(tmp_path, typed, line, remedy):
    _, (problem,) = loaded(tmp_path, typed)
    assert problem.startswith(f"game.yaml:{line}:")
    assert remedy in problem


@pytest.mark.parametrize(
    ("name", "rows", "cell", "remedy"),
    [
        ("papers.csv", "Title,For,Text,Title\nA,ada,Hi.,B", "D", "keep one of them"),
        ("plots.csv", 'Title,Parts\nA,"Dry.\nada: Wet."', "B", "name them under For"),
        ("casting.csv", "Character,Player\n,Sam\nada,Jo", "B", "which character this is"),
    ],
)
def test_in_a_sheet(tmp_path, name, rows, cell, remedy):
    _, (problem,) = loaded(tmp_path, f"spreadsheets: [{name}]", {name: rows})
    assert f"error: row 2, column {cell} " in problem
    assert remedy in problem
