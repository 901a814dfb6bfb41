"""A game that is loaded again, with what is remembered, is the game that a fresh load gives."""

import pytest

import hellfire_print
from hellfire_print.game.resolve import members
from hellfire_print.input import memory

STATS = "{STR: 2, END: 2, DEX: 2, PRC: 2, INT: 2, RSN: 2, CHA: 2, COM: 2, APR: 2, WILL: 2}"
GAME = {
    "game.yaml": """\
format: 2
title: Dry Creek
characters: ["*.md"]
spreadsheets: [cast.csv]
columns: {Tale: history}
groups:
  posse: {name: The Posse, members: [ada]}
items:
  key: {name: Iron key, for: bo}
rules:
  weapons:
    Sling: {accuracy: 1, strength: 2, skills: [Throwing]}
""",
    "ada.yaml": f"""\
name: Ada
stats: {STATS}
history: You "owe" <<bo>> for the <<key>>, and <<bo|they>> knows. <<for posse>>Run.<</for>>
notes: {{file: story/oath.md}}
skills: [Throwing-2 (Dex)]
equipment: [Sling]
""",
    "bo.yaml": f"name: Bo Reed\npronouns: he/him\nstats: {STATS}\n",
    "cy.md": f"---\nstats: {STATS}\n---\n# Cy\n\n## Hooks\nAsk <<ada>>.\n",
    "cast.csv": """\
Id,Name,Tale,Equipment,STR,END,DEX,PRC,INT,RSN,CHA,COM,APR,WILL
di,Di Ray,You *hid* <<bo>>.,Sling,2,2,2,2,2,2,2,2,2,2
ed,Ed Ray,You ran.,,2,2,2,2,2,2,2,2,2,2
""",
    "ed.yaml": "notes: Lame.\n",
    "story/oath.md": "You swore to <<cy>>.\n",
}
EDITS = {
    "own prose": ("ada.yaml", "Run.", "Hide."),
    "own lines": ("ada.yaml", "skills: [", "# moved\n\nskils: ["),
    "another's name": ("bo.yaml", "Bo Reed", "Bo Marsh"),
    "another's alias": ("bo.yaml", "pronouns:", "alias: The Kid\npronouns:"),
    "another's pronouns": ("bo.yaml", "he/him", "she/her"),
    "a recast": ("game.yaml", "groups:", "cast: {bo: {name: Belle}}\ngroups:"),
    "a role": ("game.yaml", "groups:", "cast: {bo: {role: absent}}\ngroups:"),
    "an item's name": ("game.yaml", "Iron key", "Brass key"),
    "an id that goes": ("game.yaml", "  key:", "  latch:"),
    "a group's members": ("game.yaml", "[ada]", "[bo]"),
    "a house rule": ("game.yaml", "strength: 2", "strength: 5"),
    "a rule that goes": ("game.yaml", "Sling:", "Bola:"),
    "the format": ("game.yaml", "format: 2", "format: 1"),
    "the language": ("game.yaml", "title:", "language: de\ntitle:"),
    "a heading's meaning": ("game.yaml", "title:", "headings: {Hooks: narrator_notes}\ntitle:"),
    "a file of prose": ("story/oath.md", "swore", "lied"),
    "a document": ("cy.md", "Ask", "Shun"),
    "a cell": ("cast.csv", "*hid*", "*saw*"),
    "a cell beside a file": ("cast.csv", "You ran.", "You rode."),
    "a file beside a row": ("ed.yaml", "Lame", "Deaf"),
    "a column's meaning": ("game.yaml", "Tale: history", "Tale: narrator_notes"),
}


def outcome(folder, files):
    game = hellfire_print.load(folder, files=files)
    problems = [each.as_data() for each in game.problems]
    if any(each["severity"] == "error" for each in problems):
        return problems
    pages = [game.render(f"web/{it}.html") for it in ("ada", "cy", "di", "ed")]
    return problems, game.numbers("ada"), pages


@pytest.mark.parametrize("edit", EDITS)
def test_nothing_remembered_is_stale(tmp_path, edit):
    name, old, new = EDITS[edit]
    files = {**GAME, name: GAME[name].replace(old, new)}
    before = outcome(tmp_path, GAME)
    again = outcome(tmp_path, files)
    memory.forget()

    assert again == outcome(tmp_path, files)
    assert again != before


def test_only_the_changed_character_is_validated_again(tmp_path, monkeypatch):
    hellfire_print.load(tmp_path, files=GAME)
    validate, names = members.validate, []

    def noting(model, tree, *more, **named):
        names.append(tree.get("name"))
        return validate(model, tree, *more, **named)

    monkeypatch.setattr(members, "validate", noting)
    hellfire_print.load(tmp_path, files={**GAME, "bo.yaml": GAME["bo.yaml"] + "notes: New.\n"})

    assert names == ["Bo Reed"]
