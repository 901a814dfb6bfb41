"""A system gives only what it has. These two run in a process of their own, as a user's would."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

ROOT = Path(__file__).parents[2]
PROGRAM = """
from pathlib import Path
from hellfire_print import systems
systems.__path__.append(str(Path(__file__).with_name("systems")))
if __name__ == "__main__":
    from runpy import run_module
    run_module("hellfire_print", run_name="__main__")
"""
SYSTEMS = {
    "bare": 'SYSTEM = System(name="bare")',
    "lambdas": """
from pathlib import Path
from pydantic import create_model
from hellfire_print.input.model import Model
from hellfire_print.systems.system import PlainCharacter

class Rules(Model):
    rating: str = "luck"
    has_badges: bool = True

SYSTEM = System(
    name="lambdas",
    folder=Path(__file__).parent,
    rules_model=Rules,
    character_view=lambda character, rules: {"letters": len(character.name)},
    rules_view=lambda rules: {"motto": "Onward"},
    unused_templates=lambda rules: [] if rules.has_badges else ["badge.xml"],
    rating_columns=lambda rules: [{"help": "A rating.", "columns": {rules.rating: 2}}],
    schema_model=lambda rules: create_model(
        "Rated", __base__=PlainCharacter, __module__=__name__, **{rules.rating: (int, 0)}
    ),
)""",
}
GAME = """
format: 2
title: The Long Table
papers:
  news: {kind: briefing, for: everyone, title: News, text: The host is late.}
  will: {kind: letter, for: ada, title: A will, text: All goes to the cat.}
  dawn: {kind: sealed, for: bo, open_when: the clock strikes, text: You remember.}
items:
  key: {name: Brass key, for: ada, text: It is warm.}
"""
CAST = {
    "ada": "name: Ada Quill\nhistory: She kept the books.\nrelationships: {bo: Your cousin.}",
    "bo": "name: Bo\ngoals: [Find the will.]\nequipment: [Lantern, Pistol]",
    "cy": "name: Cy Porter\nrole: npc\nnarrator_notes: He saw it all.",
}


@pytest.fixture
def run(tmp_path):
    (tmp_path / "program.py").write_text(f"import sys; sys.path[:0] = [{str(ROOT)!r}]{PROGRAM}")
    for name, text in SYSTEMS.items():
        (tmp_path / "systems" / name).mkdir(parents=True)
        source = f"from hellfire_print.systems.system import System\n{text}\n"
        (tmp_path / "systems" / name / "system.py").write_text(source)
    (tmp_path / "systems" / "lambdas" / "rules.yaml").write_text("rating: luck")

    def run(*words, status=0):
        command = [sys.executable, "program.py", *words]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    return run


def write_game(folder, system, rules=""):
    (folder / "game" / "templates").mkdir(parents=True)
    (folder / "game" / "game.yaml").write_text(f"system: {system}{GAME}{rules}")
    for own_id, text in CAST.items():
        (folder / "game" / f"{own_id}.yaml").write_text(text)


def text_of(path):
    pages = PdfDocument(path.read_bytes())
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def test_a_name_alone_prints_the_story_and_nothing_of_rules(run, tmp_path):
    write_game(tmp_path, "bare")
    run("build", "game", "-o", "out")
    run("web", "game", "-o", "out")
    out = tmp_path / "out"
    made = {path.relative_to(out).as_posix() for path in out.rglob("*.pdf")}
    assert made == {
        *("all-packets.pdf", "badges.pdf", "labels.pdf", "packets/ada.pdf", "packets/bo.pdf"),
        *("sheets/ada.pdf", "sheets/bo.pdf", "narrator/sheets/cy.pdf", "narrator/book.pdf"),
        *("narrator/npcs.pdf", "narrator/sealed.pdf", "narrator/checklist.pdf"),
    }
    assert {path.name for path in out.rglob("*.html")} == {"ada.html", "bo.html", "console.html"}
    page = (out / "web" / "ada.html").read_text(encoding="utf-8")
    for words in ("She kept the books.", "The host is late.", "It is warm.", "Your cousin."):
        assert words in text_of(out / "packets" / "ada.pdf")
        assert words in page
    assert ">Numbers<" not in page
    assert "He saw it all." in text_of(out / "narrator" / "npcs.pdf")
    everything = " ".join(text_of(out / path) for path in made).lower()
    for word in ("fight", "match-ups", "the rules", "handout", "your numbers", "their numbers"):
        assert word not in everything


def test_commands_say_what_such_a_game_lacks(run, tmp_path):
    write_game(tmp_path, "bare")
    assert "this game has no fights" in run("duel", "game/ada.yaml", "game/bo.yaml", status=1)
    assert "nothing to print for this game" in run("screen", "game")
    shown = json.loads(run("show", "game/bo.yaml", "--json"))
    assert shown == [{"id": "bo", "name": "Bo", "system": "bare"}]


@pytest.mark.parametrize("flags", [[], ["--spreadsheet"]])
def test_such_a_game_can_be_started(run, flags):
    run("init", "new", "--system", "bare", *flags)
    assert "1 character, no problems" in run("check", "new")
    assert "console.html" in run("web", "new")


def test_a_view_may_be_a_lambda_and_the_rules_may_drop_a_document(run, tmp_path):
    write_game(tmp_path, "lambdas", "rules: {has_badges: no}")
    sheet = "<page><p>{{ rules.motto }}, with {{ character.letters }} letters</p></page>"
    (tmp_path / "game" / "templates" / "sheet.xml").write_text(sheet)
    run("build", "game", "-o", "out")
    assert "Onward, with 9 letters" in text_of(tmp_path / "out" / "sheets" / "ada.pdf")
    assert not (tmp_path / "out" / "badges.pdf").exists()


def test_a_mistake_in_a_systems_own_rules_is_reported_at_its_line(run, tmp_path):
    (tmp_path / "systems" / "lambdas" / "rules.yaml").write_text("\nhas_badges: perhaps")
    assert "rules.yaml:2:13: error: " in run("init", "new", "--system", "lambdas", status=1)


def test_the_rules_may_add_to_the_schema_and_the_workbook(run, tmp_path):
    write_game(tmp_path, "lambdas", "rules: {rating: nerve}")
    run("new", "Di", "-o", "game")
    schema = json.loads((tmp_path / "game" / "schemas" / "lambdas.json").read_bytes())
    assert {"nerve", "luck"} & set(schema["properties"]) == {"nerve"}
    run("init", "fresh", "--system", "lambdas", "--spreadsheet")
    with zipfile.ZipFile(tmp_path / "fresh" / "cast.xlsx") as book:
        assert any(b">luck<" in book.read(name) for name in book.namelist())
