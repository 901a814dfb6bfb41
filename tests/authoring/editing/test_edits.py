"""What setting, adding, removing and renaming do to a game's files."""

import io

import docx
import pytest

from hellfire_print.api import check
from hellfire_print.authoring.editing.edits import set_field
from hellfire_print.problems import InputError

SETTINGS = "format: 2\nsystem: freeform\ncharacters: [cast/*]\n"
KIT = """\
# Kit Merrow (in debt)
*heir*

Pronouns: they/them

## History
Your uncle left you
to a series of schools. <!-- which? -->

## Goals
* Get the house.
* Pay <<ada>>.

## Relationships
- **<<ada>>:** Kind.
- **Old Tom:** Cross.
"""
SHEET = """\
# Eli
## Stats
| STR | END | DEX |
| 2 | 2 | 3 |
## Skills
- Shootin' 3 (Dex)
- Trackin' 3 (Prc)

Equipment: Pistol, mirror
"""


def word_file(*paragraphs):
    document, content = docx.Document(), io.BytesIO()
    document.add_heading("Wes", 0)
    document.add_heading("History", 1)
    for each in paragraphs:
        document.add_paragraph(each)
    document.save(content)
    return content.getvalue()


def changed(store, kind, id, keys, value):
    files = set_field(store.contents(), kind, id, keys, value).files
    return {path.relative_to(store.folder).as_posix(): it.decode() for path, it in files.items()}


def read(store, name):
    return (store.folder / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("before", "keys", "value", "after"),
    [
        ("Backstory:  'a'  # b\n", ("history",), "it's", "Backstory:  'it''s'  # b\n"),
        ("notes: >\n  a b\n  c d\n", ("notes",), "a b c e", "notes: >\n  a b\n  c e\n"),
        ("notes: a  # b\n", ("notes",), "c\nd", "notes: |  # b\n  c\n  d\n"),
        ("notes:  # b\n", ("notes",), "a", "notes: a  # b\n"),
        ("# a\nnotes: b\n# c\n", ("notes",), "", "# a\n# c\n"),
        ("goals:\n- a\n", ("goals", 1), "b", "goals:\n- a\n- b\n"),
        ("goals:\n- a  # x\n- b\n", ("goals",), ["b", "a"], "goals:\n- b\n- a  # x\n"),
        ("goals: [a, b, c]\n", ("goals", 0), None, "goals: [b, c]\n"),
        ("goals: [a, b, c]\n", ("goals",), ["a"], "goals: [a]\n"),
        ("goals: [a, b, c]\n", ("goals",), ["c", "d"], "goals: [c, d]\n"),
        ("goals: [a,  # x\n  b,]\n", ("goals", 1), None, "goals: [a,  # x\n  ]\n"),
        ("goals: []\n", ("goals", 0), "a", "goals: [a]\n"),
        ("goals: [a]\n", ("goals", 0), None, ""),
        ("groups: a, b\n", ("groups", 2), "c", "groups: a, b, c\n"),
        ("sections:\n  A: x # y\n", ("sections",), {"B": "x"}, "sections:\n  B: x # y\n"),
        ("sections:\n    A: x\n", ("ratings", "Wits"), 2, "{}ratings:\n    Wits: 2\n"),
        ("notes: &a x\ntrivia: *a\n", ("notes",), "y", "notes: y\ntrivia: x\n"),
        ("notes: &a x\ntrivia: *a\n", ("notes",), None, "trivia: x\n"),
        ("notes: &a x\ntrivia: *a\n", ("persona",), "y", "{}persona: y\n"),
        (
            "equipment:\n  - name: a\n    text: b\n",
            ("equipment", 0, "name"),
            None,
            "equipment:\n  - text: b\n",
        ),
    ],
)
def test_yaml_keeps_its_authors_ways(game, before, keys, value, after):
    store = game({"game.yaml": SETTINGS, "ada.yaml": f"name: Ada\n{before}"})
    wanted = f"name: Ada\n{after.replace('{}', before)}"
    assert changed(store, "character", "ada", keys, value) == {"ada.yaml": wanted}


@pytest.mark.parametrize(
    ("keys", "value", "old", "new"),
    [
        (("name",), "Kit Shaw", "Merrow", "Shaw"),
        (("concept",), "", " (in debt)", ""),
        (("persona",), "rake", "*heir*", "*rake*"),
        (("pronouns",), "he/him", "they/them", "he/him"),
        (("alias",), "X", "# Kit", "---\nalias: X\n---\n# Kit"),
        (("goals", 0), None, "* Get the house.\n", ""),
        (("goals", 2), "Flee.", "Pay <<ada>>.\n", "Pay <<ada>>.\n* Flee.\n"),
        (("relationships", "ada"), "Cruel.", "Kind", "Cruel"),
        (("relationships", "Jo"), "New.", "Cross.\n", "Cross.\n- **Jo:** New.\n"),
        (("narrator_notes",), "Psst.", "Cross.\n", "Cross.\n\n## Narrator notes\nPsst.\n"),
        (("sections", "Rumours"), "None.", "Cross.\n", "Cross.\n\n## Rumours\nNone.\n"),
        (
            ("history",),
            "Your aunt left you\nto a series of schools. <!-- which? -->",
            "uncle",
            "aunt",
        ),
    ],
)
def test_markdown_changes_only_there(game, keys, value, old, new):
    store = game({"game.yaml": SETTINGS, "ada.yaml": "name: Ada\n", "cast/kit.md": KIT})
    assert changed(store, "character", "kit", keys, value) == {"cast/kit.md": KIT.replace(old, new)}


@pytest.mark.parametrize(
    ("keys", "value", "old", "new"),
    [
        (("stats", "END"), "4", "| 2 | 2 |", "| 2 | 4 |"),
        (("skills", 1), "Trackin' 4 (Prc)", "3 (Prc)", "4 (Prc)"),
        (("equipment", 2), "rope", "mirror", "mirror, rope"),
        (("equipment", 0), None, "Pistol, ", ""),
    ],
)
def test_ratings_in_markdown(game, keys, value, old, new):
    store = game({"game.yaml": "characters: [eli.md]\n", "eli.md": SHEET})
    assert changed(store, "character", "eli", keys, value) == {"eli.md": SHEET.replace(old, new)}


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        ("---\nname: Kit\n---\n# Kit", "name", "Kit & Co", "---\nname: Kit & Co\n---\n# Kit & Co"),
        ("# Kit <!-- or? -->", "name", "K (II)", "---\nname: K (II)\n---\n# K (II) <!-- or? -->"),
        ("Kit\n===", "persona", "heir", "Kit\n===\n*heir*"),
        ("# Kit\n*heir*", "persona", "", "# Kit"),
        ("---\npronouns: he\n---\n# Kit", "pronouns", "", "# Kit"),
    ],
)
def test_the_head_of_a_markdown_file(game, before, key, value, after):
    rest = "\n\n## History\nBorn.\n"
    store = game({"game.yaml": SETTINGS, "cast/kit.md": before + rest})
    assert changed(store, "character", "kit", (key,), value) == {"cast/kit.md": after + rest}


@pytest.mark.parametrize(
    ("rounds", "name", "old", "new"),
    [
        (["Zero", "One", "Two", "Three"], "game.yaml", "[One]", "[Zero, One]"),
        (["One", "Deux", "Three"], "more.yaml", "Two", "Deux"),
        (["One", "Two"], "more.yaml", ", Three", ""),
    ],
)
def test_each_file_keeps_its_share_of_a_list(game, rounds, name, old, new):
    own = f"{SETTINGS}include: [more.yaml]\nrounds: [One]\n"
    files = {"game.yaml": own, "more.yaml": "rounds: [Two, Three]\n"}
    wanted = {name: files[name].replace(old, new)}
    assert changed(game(files), "settings", "", ("rounds",), rounds) == wanted


def test_a_field_is_written_in_the_file_where_it_lives(game):
    more = "papers:\n  oath: {for: ada, text: {file: oath.md}}\n"
    files = {"game.yaml": f"{SETTINGS}include: [more.yaml]\n", "more.yaml": more}
    store = game({**files, "oath.md": "We swear.\n", "ada.yaml": "name: Ada\n"})
    oath = store.contents().thing("paper", "oath")

    assert oath.values == {"for": ["ada"], "text": "We swear."}
    assert (oath.path.name, oath.place(("text",)).path.name) == ("more.yaml", "oath.md")
    assert changed(store, "paper", "oath", ("text",), "We lie.") == {"oath.md": "We lie.\n"}
    assert store.add("paper", "The Oath", {"text": "x"}) == "the-oath"
    assert read(store, "more.yaml") == f"{more}  the-oath:\n    title: The Oath\n    text: x\n"


def test_an_old_encoding_stays_until_a_letter_needs_another(game):
    store = game({"ada.yaml": "name: Inés\r\nnotes: a\ntrivia: b\r\n".encode("cp1252")})

    def saved(text):
        (content,) = set_field(
            store.contents(), "character", "ada", ("notes",), text
        ).files.values()
        return content

    assert saved("café") == "name: Inés\r\nnotes: café\ntrivia: b\r\n".encode("cp1252")
    assert saved("чай") == "name: Inés\r\nnotes: чай\ntrivia: b\r\n".encode()


def test_word_files_and_spreadsheets_are_shown_and_never_rewritten(game):
    store = game(
        {
            "game.yaml": f"{SETTINGS}spreadsheets: [cast.csv]\n",
            "cast/wes.docx": word_file("He rode in."),
            "cast.csv": "Name,Persona\nBo,smith\n",
            "bo.yaml": "notes: Old.\n",
        }
    )
    wes, bo = (store.contents().thing("character", it) for it in ("wes", "bo"))
    assert (wes.values["history"], wes.place(("history",)).is_read_only) == ("He rode in.", True)
    assert bo.place(("persona",))[::2] == (store.folder / "cast.csv", True)
    for id, key, name in (("wes", "history", "wes.docx"), ("bo", "persona", "cast.csv")):
        with pytest.raises(InputError, match=f"{name}.*its own program"):
            changed(store, "character", id, (key,), "x")
    assert changed(store, "character", "bo", ("trivia",), "x") == {
        "bo.yaml": "notes: Old.\ntrivia: x\n"
    }


def test_each_problem_leads_to_its_field(game):
    story = "papers:\n  a: {for: nobody, text: {file: a.md}}\ntimeline:\n  - who: ada\n"
    store = game(
        {
            "game.yaml": f"{SETTINGS}{story}print: {{paper: b9}}\n",
            "a.md": "One.\n\nAsk <<zed>>.\n",
            "ada.yaml": "name: Ada\nGoal:\n  - Fine.\n  - >\n    Ask\n    <<yan>>.\n",
            "cast/kit.md": KIT.replace("Pay <<ada>>", "Pay <<xi>>"),
        }
    )
    contents, (_, problems) = store.contents(), check([store.folder])
    found = (contents.at(each.position) for each in problems if each.severity == "error")
    assert {(thing.kind, thing.id, *keys) for thing, keys in found} == {
        ("paper", "a", "for"),
        ("paper", "a", "text"),
        ("event", "0"),
        ("settings", "", "print", "paper"),
        ("character", "ada", "goals", 1),
        ("character", "kit", "goals", 1),
    }


def test_a_game_is_written_from_nothing(game):
    store = game({"game.yaml": "# Mine.\nformat: 2\nsystem: freeform"})
    assert store.add("character", "Ada Byrne", {"persona": "judge"}) == "ada-byrne"
    assert store.add("group", "Ada Byrne", {"members": ["ada-byrne"]}) == "ada-byrne-2"
    assert [store.add("event", it) for it in ("Dawn.", "Dusk.")] == ["0", "1"]
    assert store.add("place", "The Barn") == "The Barn"
    store.remove("event", "0")
    store.remove("character", "ada-byrne")

    assert not (store.folder / "ada-byrne.yaml").exists()
    assert read(store, "game.yaml") == (
        "# Mine.\nformat: 2\nsystem: freeform\ngroups:\n  ada-byrne-2:\n    name: Ada Byrne\n"
        "timeline:\n  - text: Dusk.\nlocations:\n  The Barn:"
    )
    store.undo()
    assert "persona: judge" in read(store, "ada-byrne.yaml")


def test_renaming_a_character_mends_all_that_refers_to_them(game):
    story = (
        "cast: {@: Robin}\ngroups:\n  posse: [@, kit]  # <<@>> leads\n"
        "papers:\n  a: {for: '@, kit', text: {file: a.md}}\n"
        "plots:\n  b:\n    parts:\n      @: You met ada-lee.\n      kit, @: Both.\n"
        "timeline:\n  - {at: dusk, text: ada, who: @}\n"
    )
    files = {
        "game.yaml": SETTINGS + story,
        "a.md": "<<@|They>> and \\<<ada>>. <<for kit and @>>Psst, ada.<</for>>\n",
        "bo.yaml": "name: Bo\nrelationships:\n  @: Ask <<@|short>>.  # old\n  Adam: No.\n",
        "cast/kit.md": KIT.replace("ada", "@"),
    }
    store = game({name: text.replace("@", "ada") for name, text in files.items()})
    game({"ada.yaml": "name: Ada Lee\n", "cast/wes.docx": word_file("One.", "Ask <<ada>>.")})

    (left,) = store.rename("character", "ada", "eve")

    assert {name: read(store, name) for name in files} == {
        name: text.replace("@", "eve") for name, text in files.items()
    }
    assert [it.name for it in store.folder.glob("[ae]*.yaml")] == ["eve.yaml"]
    assert left.path.endswith("wes.docx")
    assert "change ada to eve" in left.message


def test_a_renamed_paper_keeps_its_file_and_its_spellings(game):
    story = "papers:\n  @: {Name: Oath, for: everyone, text: {file: a.md}}\n"
    store = game({"game.yaml": SETTINGS + story.replace("@", "a"), "a.md": "See <<a>>.\n"})
    store.rename("paper", "a", "oath")
    assert read(store, "game.yaml") == SETTINGS + story.replace("@", "oath")
    assert read(store, "a.md") == "See <<oath>>.\n"


def test_renaming_a_place_mends_what_lies_there(game):
    story = "locations: [@, Mill]\nitems:\n  key: {name: Barn, at: @}\n"
    store = game({"game.yaml": SETTINGS + story.replace("@", "Barn")})
    store.rename("place", "Barn", "Old Barn")
    assert read(store, "game.yaml") == SETTINGS + story.replace("@", "Old Barn")


@pytest.mark.parametrize(
    ("id", "message"), [("kit", "taken"), ("everyone", "taken"), ("../x", "cannot be an id")]
)
def test_an_id_that_cannot_be_had_is_refused(game, id, message):
    store = game({"game.yaml": SETTINGS, "ada.yaml": "name: Ada\n", "cast/kit.md": KIT})
    with pytest.raises(InputError, match=message):
        store.rename("character", "ada", id)
