import json
import re
import zipfile
from xml.etree.ElementTree import fromstring

import pytest
import yaml

from hellfire_print.input.spreadsheets.files import read_workbook
from hellfire_print.input.spreadsheets.grid import column_letters
from hellfire_print.shipped import TEMPLATES
from hellfire_print.systems import system_names
from tests.support import run

each_system = pytest.mark.parametrize("system", system_names())


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def shown(path):
    result = run("show", path, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


@each_system
def test_a_new_game_builds_at_once_without_a_warning(tmp_path, system):
    assert run("init", tmp_path / "dry-creek", "--system", system).exit_code == 0
    result = run("build", tmp_path / "dry-creek", "-o", tmp_path / "out")
    assert result.exit_code == 0
    assert "warning" not in result.stderr
    assert (tmp_path / "out/sheets/new-character.pdf").is_file()
    settings = yaml.safe_load((tmp_path / "dry-creek/game.yaml").read_bytes())
    assert settings == {"title": "Dry Creek", "system": system, "format": 2}


@pytest.mark.parametrize(
    "flags",
    [
        [],
        ["--spreadsheet"],
        ["--system", "v5"],
        ["--system", "freeform"],
        ["--spreadsheet", "--system", "v5"],
    ],
)
def test_the_commented_examples_are_valid_once_uncommented(tmp_path, flags):
    run("init", tmp_path, *flags)
    run("new", "New Character", "-o", tmp_path)
    for path in tmp_path.glob("*.yaml"):
        example = r"(?m)^( *)#(?! yaml-| spreadsheets| portrait)(?: (?=[a-z_]+:|- |  )|$)"
        text, count = re.subn(example, r"\1", path.read_text("utf-8"))
        assert count > 1
        path.write_text(text, "utf-8")
    result = run("check", tmp_path)
    assert result.exit_code == 0, result.stderr


@each_system
def test_a_game_in_a_workbook_builds_at_once_without_a_warning(tmp_path, system):
    assert run("init", tmp_path, "--spreadsheet", "--system", system).exit_code == 0
    assert files_in(tmp_path).keys() == {"game.yaml", "cast.xlsx", f"schemas/{system}-game.json"}
    result = run("sheets", tmp_path, "-o", tmp_path / "output")
    assert (result.exit_code, result.stderr) == (0, "")
    assert (tmp_path / "output/sheets/new-character.pdf").is_file()


@pytest.mark.parametrize(("system", "lowest"), [("hellfire-gulch", "0"), ("v5", "1")])
def test_the_workbook_checks_each_rating(tmp_path, system, lowest):
    run("init", tmp_path, "--spreadsheet", "--system", system)
    grid, *_ = read_workbook((tmp_path / "cast.xlsx").read_bytes(), "")
    letters = {heading: column_letters(number) for number, heading in grid.cells[1].items()}
    with zipfile.ZipFile(tmp_path / "cast.xlsx") as book:
        sheet = fromstring(book.read("xl/worksheets/sheet1.xml"))
    checks = {each.get("sqref"): each for each in sheet.iterfind("{*}dataValidations/*")}
    assert len(checks) == len(letters)
    check = checks["{0}2:{0}501".format(letters["Strength"])]
    assert (check.get("type"), [limit.text for limit in check]) == ("whole", [lowest, "5"])


def test_a_workbook_that_is_there_is_kept(tmp_path):
    (tmp_path / "cast.xlsx").write_bytes(b"mine")
    assert run("init", tmp_path, "--spreadsheet").exit_code == 0
    assert files_in(tmp_path)["cast.xlsx"] == b"mine"


def test_new_gives_someone_with_a_row_a_file_for_prose(tmp_path):
    run("init", tmp_path, "--spreadsheet")
    before = shown(tmp_path)
    assert run("new", "New Character", "-o", tmp_path).exit_code == 0
    assert yaml.safe_load(files_in(tmp_path)["new-character.yaml"]) == {"format": 2}
    assert shown(tmp_path) == before


def test_new_refuses_an_id_that_another_folder_of_the_game_has(tmp_path):
    run("init", tmp_path)
    run("new", "Doc", "-o", tmp_path / "town")
    assert run("new", "Doc", "-o", tmp_path / "hills").exit_code == 1


def test_the_schema_can_be_written_to_a_file(tmp_path):
    assert run("schema", "--game", "-o", tmp_path / "a/game.json").exit_code == 0
    assert files_in(tmp_path) == {"a/game.json": run("schema", "--game").stdout.encode()}
    assert run("schema", "-o", tmp_path / "a").exit_code == 1


@each_system
def test_each_file_points_at_a_local_schema(tmp_path, system):
    run("init", tmp_path, "--system", system)
    run("new", "Doc", "-o", tmp_path / "town folk")
    for name, flags in (("game", ["--game"]), ("new-character", []), ("town folk/doc", [])):
        path = tmp_path / f"{name}.yaml"
        comment, address = path.read_text("utf-8").split("\n")[0].split("=")
        assert comment == "# yaml-language-server: $schema"
        printed = run("schema", "--system", system, *flags).stdout
        assert (path.parent / address).read_text("utf-8") == printed


def test_init_leaves_a_game_alone(tmp_path):
    (tmp_path / "game.yml").write_text("title: Mine\n")
    result = run("init", tmp_path)
    assert result.exit_code == 1
    assert "there is a game here already" in result.stderr
    assert files_in(tmp_path).keys() == {"game.yml"}


def test_a_folder_with_characters_gets_no_starter_character(tmp_path):
    run("new", "Doc", "-o", tmp_path)
    assert run("init", tmp_path).exit_code == 0
    assert [character["id"] for character in shown(tmp_path)] == ["doc"]


def test_a_file_in_the_way_is_an_error(tmp_path):
    (tmp_path / "notes").write_text("mine")
    for command in (["init"], ["new", "Doc", "-o"]):
        result = run(*command, tmp_path / "notes")
        assert result.exit_code == 1
        assert "cannot write" in result.stderr


@each_system
def test_templates_are_added_to_a_game_and_overwrite_nothing(tmp_path, system):
    run("init", tmp_path, "--system", system)
    (tmp_path / "templates/common").mkdir(parents=True)
    (tmp_path / "templates/common/badge.xml").write_text("mine")
    before = files_in(tmp_path)
    assert run("init", tmp_path, "--templates").exit_code == 0
    shipped = {
        f"templates/{copy}/{name}": content
        for folder, copy in (("defaults", system), ("common", "common"), (system, system))
        for name, content in files_in(TEMPLATES / folder).items()
    }
    after = files_in(tmp_path)
    assert set(after) == set(shipped | before)
    assert all(after[name] == content for name, content in before.items())
    assert all(after[name].endswith(shipped[name]) for name in set(after) - set(before))


def test_new_follows_the_game_unless_told_otherwise(tmp_path):
    run("init", tmp_path, "--system", "v5")
    run("new", "Ann", "-o", tmp_path)
    run("new", "Bo", "-o", tmp_path, "--system", "hellfire-gulch")
    systems = {character["id"]: character["system"] for character in shown(tmp_path)}
    assert systems == {"ann": "v5", "bo": "hellfire-gulch", "new-character": "v5"}


@pytest.mark.parametrize("name", ["No", "007", "Room #3: a \\1 tale", "“Doc”", "[Redacted]", "~"])
def test_a_name_stays_as_typed(tmp_path, name):
    assert run("new", name, "-o", tmp_path).exit_code == 0
    assert [character["name"] for character in shown(tmp_path)] == [name]


def test_new_never_overwrites(tmp_path):
    (tmp_path / "Doc-Pruitt.yml").write_text("mine")
    result = run("new", "Doc", "Pruitt", "-o", tmp_path)
    assert result.exit_code == 1
    assert files_in(tmp_path) == {"Doc-Pruitt.yml": b"mine"}


def test_a_blank_name_is_wrong_usage(tmp_path):
    assert run("new", " ", "-o", tmp_path).exit_code == 2
