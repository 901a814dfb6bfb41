"""The public names in Python give what the command line does, from files or from memory."""

import doctest
import io
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import hellfire_print
from hellfire_print import InputError
from hellfire_print.settings.look import SHIPPED_BODY
from tests.casts import human, pdfs_in, write_files
from tests.support import ROOT, SAMPLES, run

ADA = yaml.safe_dump(human("Ada"))
STATS = "STR END DEX PRC INT RSN CHA COM APR WILL".split()  # noqa: SIM905
CSV = f"Name,{','.join(STATS)}\nCy{',2' * len(STATS)}\n"


def png(colour):
    Image.new("RGB", (40, 50), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def text_at_fault(problem, text):
    lines = text.split("\n")[problem.line - 1 : problem.end_line]
    lines[-1] = lines[-1][: problem.end_column - 1]
    return "\n".join(lines)[problem.column - 1 :]


def test_the_examples_in_the_docs(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile("docs/python.md", module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_a_game_in_memory_prints_as_it_does_from_disk(tmp_path):
    files = {
        "game.yaml": "format: 2\ninclude: [more/story.yaml]\nspreadsheets: [cast.csv]\n"
        "theme: {title_font: fonts/own.ttf, logo: art/ada.png}\n",
        "more/story.yaml": "papers: {note: {title: Note, for: ada, text: {file: ada.md}}}\n",
        "people/ada.yaml": ADA + "portrait: ../art/ada.png\nhistory: {file: ada.md}\n",
        "ada.md": "She owes <<cy>> *everything*.",
        "cast.csv": CSV,
        "art/ada.png": png("red"),
        "fonts/own.ttf": SHIPPED_BODY.bold.read_bytes(),
        "templates/rules/duels.xml": '<topic title="Duels"><p>Ten paces.</p></topic>',
    }
    for name, content in files.items():
        (path := tmp_path / "saved" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    assert run("build", tmp_path / "saved", "-o", tmp_path / "a", "--paper", "a4").exit_code == 0
    game = hellfire_print.load(tmp_path / "unsaved", files)
    assert game.build(tmp_path / "b", paper="a4") == []
    expected = pdfs_in(tmp_path / "a")
    assert {"sheets/ada.pdf", "sheets/cy.pdf"} < set(expected)
    assert pdfs_in(tmp_path / "b") == expected
    assert {path: game.render(path, paper="a4") for path in expected} == expected
    assert not (tmp_path / "unsaved").exists()


@pytest.mark.parametrize(
    ("command", "path", "options"),
    [
        ("web", "web/ada.html", {}),
        ("sheets --blank", "sheets/blank.pdf", {}),
        ("packets --duplex manual", "packets/ada-backs.pdf", {"duplex": "manual"}),
        ("packets --without cover", "packets/ada.pdf", {"without": ["cover"]}),
        ("sheets --large-print", "sheets/ada.pdf", {"large_print": True}),
        ("calibrate --back-offset 2,-1", "calibration.pdf", {"back_offset": (2, -1)}),
    ],
)
def test_render_gives_what_a_command_writes(tmp_path, monkeypatch, command, path, options):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path / "characters", {"ada.yaml": ADA})
    assert run(*command.split()).exit_code == 0
    written = (tmp_path / "output" / path).read_bytes()
    assert hellfire_print.load("characters").render(path, **options) == written


def test_unsaved_files_reach_the_workers_of_a_large_cast(tmp_path):
    files = {f"c{n}.yaml": yaml.safe_dump(human(f"C{n}", portrait="p.png")) for n in range(14)}
    game = hellfire_print.load(tmp_path / "g", files | {"p.png": png("red")})
    game.build(tmp_path / "out")
    assert (tmp_path / "out/sheets/c9.pdf").read_bytes() == game.render("sheets/c9.pdf")


def test_an_unsaved_picture_replaces_the_saved_one_for_that_game_alone(tmp_path):
    write_files(tmp_path, {"ada.yaml": ADA + "portrait: ada.png\n"})
    (tmp_path / "ada.png").write_bytes(png("red"))
    overlays = [{}, {"ada.png": png("blue")}, {"ada.png": png("red")}, {}]
    games = [hellfire_print.load(tmp_path, files) for files in overlays]
    saved, blue, red, again = (game.render("sheets/ada.pdf") for game in games)
    assert saved == red == again != blue


def test_each_thread_sees_its_own_files(tmp_path):
    def name_read(name):
        game = hellfire_print.load(tmp_path, {"ada.yaml": yaml.safe_dump(human(name))})
        return game.numbers("ada")["name"]

    names = [f"Ada {number}" for number in range(12)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(name_read, names)) == names


def test_numbers_are_the_entry_of_show(tmp_path):
    write_files(tmp_path, {"ada.yaml": ADA})
    game = hellfire_print.load(tmp_path)
    shown = json.loads(run("show", tmp_path, "--json", "--wounds", 3).stdout)
    assert [game.numbers("ada", wounds=3)] == shown != [game.numbers("ada")]


def test_an_id_that_two_inner_games_share_needs_its_folder(tmp_path):
    files = {"a/game.yaml": "", "b/game.yaml": "", "a/x.yaml": ADA}
    game = hellfire_print.load(tmp_path, files | {"b/x.yaml": yaml.safe_dump(human("Bo"))})
    assert [game.numbers(each)["name"] for each in ("a/x", "b/x")] == ["Ada", "Bo"]
    with pytest.raises(InputError, match="name one of: a/x, b/x"):
        game.numbers("x")


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("ada.yaml", ADA + "role: heroic\n", "heroic"),
        ("ada.yaml", ADA + 'role:   "héroïc one"  # why\n', '"héroïc one"'),
        ("ada.yaml", ADA + "histroy: Long.\n", "histroy"),
        ("ada.yaml", ADA + "role:\n  - a\n  - b\n\n# End\nplayer: Kim\n", "- a\n  - b"),
        ("ada.yaml", ADA + "role: |\n  one\n  two\n\n\nplayer: Kim\n", "|\n  one\n  two"),
        ("ada.yaml", ADA + "format: 2\nhistory: |\n  One.\n  Ask <<zed>> now.\n", "<<zed>>"),
        ("ada.yaml", ADA + "player:Kim\nconcept: x\n", "player:Kim"),
        ("ada.md", "# Youth\n\nAsk <<zed|short>> now.\n", "<<zed|short>>"),
        ("templates/sheet.xml", "<page>\n{% nonsense %}\n</page>", "{% nonsense %}"),
    ],
)
def test_a_problem_spans_the_text_at_fault(tmp_path, name, text, words):
    files = {"ada.yaml": ADA + "history: {file: ada.md}\n", "ada.md": "Born.", name: text}
    (problem,) = hellfire_print.load(tmp_path, files).problems
    assert (problem.path, problem.severity) == (str(tmp_path / name), "error")
    assert text_at_fault(problem, text) == words


def test_check_prints_the_same_problems_as_json(tmp_path):
    files = {"game.yaml": "spreadsheets: [cast.csv]", "cast.csv": CSV.replace("Cy,2", "Cy,lots")}
    write_files(tmp_path, files)
    result = run("check", tmp_path, "--json")
    (listed,), (problem,) = json.loads(result.stdout), hellfire_print.load(tmp_path).problems
    assert result.exit_code == 1
    assert listed == {key: getattr(problem, key) for key in listed}
    assert listed.pop("message").startswith("row 2, column B")
    place = {"line": 2, "column": 2, "end_line": 2, "end_column": 3}
    assert listed == {"severity": "error", "path": str(tmp_path / "cast.csv"), **place}
    write_files(tmp_path, {"cast.csv": CSV})
    result = run("check", tmp_path, "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, [])


@pytest.mark.parametrize(
    ("folder", "files"),
    [
        ("missing", {}),
        ("", {}),
        ("x" * 5000, {}),
        ("a\0b", {}),
        ("", {"ada.yaml": b"\0\1\2\xff"}),
        ("", {"ada.yaml": ADA, "game.yaml": "system: chess"}),
        ("", {"ada.yaml": ADA, "templates/sheet.xml": "<page>{{ 1 / 0 }}</page>"}),
        ("", {"ada.yaml": ADA + "portrait: a.png", "a.png": "no picture"}),
        ("g", {"ada.yaml": ADA + "portrait: ../a.png", "../a.png": png("red")}),
    ],
    ids=range(9),
)
def test_loading_never_raises_and_then_nothing_else_works(tmp_path, folder, files):
    game = hellfire_print.load(tmp_path / folder, files)
    errors = tuple(each for each in game.problems if each.severity == "error")
    assert errors
    for call, argument in ((game.numbers, "ada"), (game.render, "x"), (game.build, tmp_path / "o")):
        with pytest.raises(InputError) as raised:
            call(argument)
        assert raised.value.problems == errors
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("method", "argument", "keywords", "words"),
    [
        ("numbers", "adda", {}, "did you mean ada"),
        ("numbers", "ada", {"wound": 1}, "did you mean wounds"),
        ("numbers", "ada", {"wounds": -1}, "a whole number from 0"),
        ("numbers", "ada", {"wounds": "many"}, "a whole number from 0"),
        ("render", "sheets/adda.pdf", {}, "did you mean sheets/ada.pdf"),
        ("render", "../ada.pdf", {}, "no such file"),
        ("render", "sheets/ada.pdf", {"papr": "a4"}, "did you mean paper"),
        ("render", "sheets/ada.pdf", {"paper": "a9"}, "a9"),
        ("build", "out", {"topic": ["knitting"]}, "no rule card 'knitting'"),
        ("build", "game/people", {}, "holds the character ada.yaml"),
        ("build", "game/people/ada.yaml/out", {}, "a file stands where"),
    ],
)
def test_a_wrong_request_gets_its_remedy(tmp_path, monkeypatch, method, argument, keywords, words):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path / "game", {"people/ada.yaml": ADA})
    with pytest.raises(InputError, match=words):
        getattr(hellfire_print.load("game"), method)(argument, **keywords)


def test_the_type_of_a_game_can_be_imported(tmp_path):
    from hellfire_print import Game

    assert type(hellfire_print.load(tmp_path)) is Game
    assert not hasattr(hellfire_print, "Games")


def test_importing_the_package_loads_no_library():
    code = "import sys, hellfire_print; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True)
    assert not {"click", "jinja2", "pydantic", "reportlab", "yaml"} & {
        *done.stdout.decode().split()
    }


def test_the_samples_numbers_are_plain_json():
    game = hellfire_print.load(SAMPLES)
    shown = json.loads(run("show", SAMPLES, "--json").stdout)
    assert [game.numbers(each["id"]) for each in shown] == shown


@given(st.data())
def test_half_typed_text_gives_problems_that_lie_within_it(tmp_path, data):
    files = {
        "ada.yaml": ADA + "history: >\n  Ask <<ada>>.\n\n  Then go.\ngoals: [Win, {a: b}]\n",
        "game.yaml": "format: 2\ntheme:\n  accent: #ffe\ncast:\n\tada: “Kim”\n",
    }
    name = data.draw(st.sampled_from(sorted(files)))
    start = data.draw(st.integers(0, len(files[name])))
    typed = data.draw(st.text(" \t\n:-[]{}\"'#&*|<>é", max_size=3))
    files[name] = files[name][:start] + typed + files[name][start + data.draw(st.integers(0, 9)) :]
    for each in hellfire_print.load(tmp_path, files).problems:
        lines = files[Path(each.path).name].split("\n")
        assert (1, 1) <= (each.line, each.column) < (each.end_line, each.end_column)
        assert each.end_column <= len(lines[each.end_line - 1]) + 2
