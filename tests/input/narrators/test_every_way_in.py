"""A note for the narrators, in each kind of file, reaches them and no player."""

import pytest

from hellfire_print.game.loading import load_games
from hellfire_print.problems import Problems
from tests.authoring.importing import STATS, delimited, imported, table

RATED = "stats: {" + ", ".join(f"{stat}: 2" for stat in STATS) + "}\n"
SHEET = "Eli Boone\n" + "".join(f"{stat} 2\n" for stat in STATS)
BLOCK = """Quill
Clan: Nosferatu
Attributes: Strength 3, Dexterity 2, Stamina 3; Charisma 1, Manipulation 3, Composure 3;
Intelligence 4, Wits 3, Resolve 2
"""


def loaded(folder, files):
    for name, text in ({"game.yaml": "format: 2"} | files).items():
        (folder / name).write_text(text, "utf-8")
    problems = Problems()
    games = load_games([folder], problems)
    assert problems.errors == []
    return games[0], list(problems)


def assert_theirs(data):
    assert "KILLER" in data.pop("narrator_notes")
    assert "KILLER" not in str(data)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    "typed",
    [
        "history: |\n  Came west.\n  narrator_notes: KILLER",
        "history: >\n  Came west\n  GM note: KILLER\nnarrator_notes: Slow.",
        "history: {file: bo.md}",
        "persona: 'a barber (GM: KILLER)'",
        "sections:\n  For the Storyteller: [KILLER, twice]",
        "goals:\n  - Vote\n  - GM only:\n  - KILLER",
        "goals:\n  Tonight:\n    - Vote\n    - ST: KILLER",
        "relationships:\n  Mother: 'You love her. [GM: KILLER]'",
        "relationships:\n  Mother: You love her.\n  narrator_notes: KILLER",
        "equipment:\n  - {name: Locket, gm notes: KILLER}",
        "equipment: ['Locket (GM: KILLER)']",
        "equipment: [Locket, KILLER - GM only]",
        "equipment:\n  - {name: KILLER, gm_only: true}",
        "equipment:\n  - {name: Vial (GM only), text: KILLER}",
        "relationships:\n  - {name: Mother, text: KILLER, GM only: yes}",
        "groups: [KILLER (GM only)]",
    ],
)
def test_a_note_anywhere_in_a_character_is_moved_with_one_warning(tmp_path, typed, version):
    files = {"bo.yaml": f"format: {version}\nname: Bo\n{RATED}{typed}\n"}
    game, problems = loaded(tmp_path, files | {"bo.md": "Came\nwest.\n\n## GM notes\n\nKILLER"})
    assert_theirs(game.members[0].character.model_dump(mode="json"))
    assert ["marks a note for the narrators" in it.message for it in problems] == [True]


def test_a_file_keeps_its_own_way_of_joining_lines_and_the_warning_has_its_line(tmp_path):
    files = {"bo.yaml": f"name: Bo\n{RATED}history: {{file: bo.md}}"}
    game, (problem,) = loaded(tmp_path, files | {"bo.md": "*Came*\nwest.\n\nGM: KILLER"})
    assert game.members[0].character.history == "Came west."
    assert (problem.position.path, problem.position.line) == (str(tmp_path / "bo.md"), 4)


def test_keys_in_any_wording_add_up_without_a_warning(tmp_path):
    typed = f"name: Bo\n{RATED}Notes for GM: One.\nst_notes: [Two., Three.]"
    game, problems = loaded(tmp_path, {"bo.yaml": typed})
    assert (game.members[0].character.narrator_notes, problems) == ("One.\n\nTwo.\n\nThree.", [])


def test_a_character_called_the_host_is_no_label(tmp_path):
    typed = (
        "history: |\n  Host: Welcome!\n  Tell a narrator: you left.\nrelationships: {host: Kin.}"
    )
    files = {"bo.yaml": f"name: Bo\n{RATED}{typed}", "host.yaml": f"name: The Host\n{RATED}"}
    game, problems = loaded(tmp_path, files)
    bo = game.members[0].character
    assert (bo.narrator_notes, len(bo.relationships), problems) == ("", 1, [])


def test_a_note_is_no_part_of_a_name_an_id_or_a_group(tmp_path):
    rows = table(["Doc (GM: KILLER)", "Miners [GM: a spy]"], headings=["Faction"])
    files = {"game.yaml": "spreadsheets: [cast.csv]", "cast.csv": delimited(rows)}
    (doc,) = loaded(tmp_path, files)[0].members
    assert (doc.id, doc.character.name, [it.name for it in doc.groups]) == (
        "doc",
        "Doc",
        ["Miners"],
    )


@pytest.mark.parametrize(
    "typed",
    [
        "groups: {ravens: {name: 'Ravens (GM: doomed)'}}",
        "rules: {safety: ['Never run. GM note: the doors are locked.']}",
        "rules: {safety: ['Never run (GM: the doors are locked)']}",
        "rules: {safety: ['Kitchen - GMs only. GM note: it is locked.']}",
        "rules: {gifts: {Staredown: {text: 'It never works - GM only.'}}}",
        "rules: {gifts: {Staredown: {text: 'Stare. It never works. (GMs only)'}}}",
    ],
)
def test_a_note_with_nowhere_to_go_is_an_error(tmp_path, typed):
    (tmp_path / "game.yaml").write_text(typed)
    (tmp_path / "bo.yaml").write_text(f"name: Bo\n{RATED}")
    problems = Problems()
    load_games([tmp_path], problems)
    assert ["but players read this" in it.message for it in problems.errors] == [True]


@pytest.mark.parametrize(
    ("rule", "warnings"),
    [
        ("Stay out of the kitchen - GMs only", 0),
        ("The attic is for narrators only", 0),
        ("Upstairs is off limits (staff only).", 0),
        ("Stay out of the kitchen - GM only", 1),
        ("GMs only: the kitchen and the attic.", 1),
        ("GM: Sam, in the yellow sash", 1),
    ],
)
def test_a_safety_rule_may_say_who_the_narrators_are_and_where_they_go(tmp_path, rule, warnings):
    game, problems = loaded(
        tmp_path, {"game.yaml": f"rules: {{safety: ['{rule}']}}", "bo.yaml": f"name: Bo\n{RATED}"}
    )
    assert (game.rules.safety[-1], len(problems)) == (rule, warnings)


def test_another_house_rule_that_may_bar_a_place_prints_with_a_warning(tmp_path):
    rules = "rules: {gifts: {Staredown: {text: Not in the kitchen - GMs only}}}"
    game, (problem,) = loaded(tmp_path, {"game.yaml": rules, "bo.yaml": f"name: Bo\n{RATED}"})
    assert "Not in the kitchen - GMs only" in str(game.rules)
    assert "players read this" in problem.message


@pytest.mark.parametrize(
    ("title", "text", "printed"),
    [
        ("Staff only", "STAFF ONLY. Keep out.", "STAFF ONLY. Keep out."),
        ("GM ONLY", "Keep out.", "Keep out."),
        ("Kitchen (GMs only)", "Out of game. Narrators only.", "Out of game. Narrators only."),
        ("Well", "Keep out. GMs only: it is dry.", "Keep out."),
        ("Well", "Keep out.\\n\\nIt is dry - GMs only.", "Keep out."),
    ],
)
def test_a_sign_may_say_who_may_enter(tmp_path, title, text, printed):
    story = f'papers:\n  door: {{kind: sign, at: Barn, title: {title}, text: "{text}"}}'
    game, _ = loaded(tmp_path, {"game.yaml": story, "bo.yaml": f"name: Bo\n{RATED}"})
    assert [(it.title, it.text) for it in game.story.papers] == [(title, printed)]


@pytest.mark.parametrize("reader", ["bo", "[cy, bo]", "everyone", "GM", "cy", "[cy, narrators]"])
@pytest.mark.parametrize("mark", ["title: The plan (GM only)", "title: Plan, gm_only: yes"])
def test_a_paper_that_is_marked_as_a_whole_may_go_to_no_player(tmp_path, mark, reader):
    (tmp_path / "game.yaml").write_text(f"papers:\n  plan: {{for: {reader}, text: Run., {mark}}}")
    (tmp_path / "bo.yaml").write_text(f"name: Bo\n{RATED}")
    (tmp_path / "cy.yaml").write_text(f"name: Cy\nrole: npc\n{RATED}")
    problems = Problems()
    load_games([tmp_path], problems)
    refusals = ["write `for: narrators`" in it.message for it in problems.errors]
    assert refusals == ([True] if reader in ("bo", "[cy, bo]", "everyone") else [])


@pytest.mark.parametrize(
    "typed",
    [
        "## History\nWest.\n\n--- GM ONLY FROM HERE ---\n\n## Truth\nKILLER\n## Goals\n- KILLER",
        "## History\nWest.\n\nGM notes:\n\n## Truth\nKILLER\n## Plans\nKILLER",
        "[GM]\nKILLER\n## Goals\n- KILLER\n\n[/GM]\n\n## History\nWest.",
        "## History\nBEGIN GM NOTES\nKILLER\n\nEND GM NOTES\n\nWest.",
        "**Real job (GM only):** KILLER\n\n## History\nWest.",
        "## History\nWest.[^gm]\n\n[^gm]: KILLER",
        "## History\n«GM: KILLER»\n\nWest.",
        "## History\n<details>\n<summary>GM notes</summary>\n\nMy KILLER\n</details>\n\nWest.",
        "<details><summary>GM notes</summary>\nHm.\n## Why\nKILLER\n</details>\n## History\nWest.",
        "## History\n<details><summary>GM notes</summary>KILLER</details>\n\nWest.",
        "## History\nBo is the KILLER. (Only the GM knows this.)\n\nWest.",
        "## History\nWest.\n\nGMs should know that he is the KILLER.",
    ],
)
def test_where_a_note_ends_in_a_document(tmp_path, typed):
    files = {"game.yaml": "system: freeform\ncharacters: [bo.md]", "bo.md": f"# Bo\n\n{typed}"}
    bo = loaded(tmp_path, files)[0].members[0].character
    assert bo.history == "West."
    assert_theirs(bo.model_dump(mode="json"))


def test_papers_and_items(tmp_path):
    story = """format: 2
papers:
  will: {kind: letter, for: bo, text: "All to Bo. [GM: KILLER]"}
  plan: {for: narrators, title: Plan, text: "GM: open the doors."}
items:
  key: {name: Key, for: bo, note: "Rusty. ST note: KILLER"}
"""
    game, problems = loaded(tmp_path, {"game.yaml": story, "bo.yaml": f"name: Bo\n{RATED}"})
    (will, plan), (key,) = game.story.papers, game.members[0].items
    assert (will.text, plan.text, key.equipment.note) == (
        "All to Bo.",
        "GM: open the doors.",
        "Rusty.",
    )
    assert (will.narrator_notes, key.narrator_notes) == ("All to Bo: KILLER", "KILLER")
    assert len(problems) == 2


@pytest.mark.parametrize(
    ("heading", "warnings"),
    [
        ("Notes for GM", 0),
        ("ST only", 0),
        ("History (GM only)", 0),
        ("Notes", 1),
        ("Section: GM", 0),
    ],
)
def test_a_column(tmp_path, heading, warnings):
    result = imported(tmp_path, "a.csv", delimited(table(["Doc", "KILLER"], headings=[heading])))
    assert_theirs(result.only)
    assert len(result.problems) == warnings


@pytest.mark.parametrize("start", [SHEET, BLOCK], ids=["text sheet", "stat block"])
@pytest.mark.parametrize(
    "typed",
    [
        "Notes for GM: KILLER",
        "ST Notes: KILLER",
        "GM-only: KILLER",
        "Notes: KILLER",
        "Storyteller – KILLER",
        "GM NOTES\nKILLER",
        "[GM: KILLER]",
        "GM notes: Slow.\n\nKILLER",
        "GM notes: Slow.\nST notes: KILLER",
        "GM notes: Slow.\nMotive: KILLER",
        "GM notes: Slow.\n\nSecret: KILLER",
        "For the narrators:\nGoals: KILLER",
        "Goals:\n- Vote\n- GM: KILLER",
        "Concept: a barber ST Notes: KILLER",
    ],
)
def test_a_pasted_sheet(tmp_path, start, typed):
    data = imported(tmp_path, "a.txt", f"{start}History: Came west.\n{typed}\n").only
    assert data["history"] == "Came west."
    assert_theirs(data)


@pytest.mark.parametrize("start", [SHEET, BLOCK], ids=["text sheet", "stat block"])
def test_a_pasted_sheet_goes_on_after_a_note(tmp_path, start):
    typed = f"{start}GM notes: KILLER\nHistory: If shot, tell the GM: you live.\n"
    data = imported(tmp_path, "a.txt", typed).only
    assert data["history"] == "If shot, tell the GM: you live."
    assert_theirs(data)
