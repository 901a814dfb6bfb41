"""What worked in a release keeps working. README.md, beside this file, describes the fixtures."""

import json
import shutil
from pathlib import Path

import click
import pytest
import yaml

from hellfire_print.cli.group import cli
from tests.casts import pdfs_in
from tests.printed import Printed
from tests.support import run

HERE = Path(__file__).parent
SYSTEMS = ("hellfire-gulch", "v5")
PROSE = ("concept", "appearance", "personality", "history")


def recorded(name):
    return json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))


def game_with_templates(folder, system, files):
    game = shutil.copytree(HERE / "format-1" / system, folder)
    for file in files:
        (game / file.relative_to(HERE)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, game / file.relative_to(HERE))
    return game


def released_templates(system):
    return [
        file for name in ("common", system) for file in (HERE / "templates" / name).rglob("*.xml")
    ]


def lost_from(now, then, path=""):
    """The places where `now` lacks something that `then` had. It may have more keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [
            place
            for key in then
            for place in lost_from(now.get(key, ...), then[key], f"{path}/{key}")
        ]
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return [place for pair in zip(now, then, strict=True) for place in lost_from(*pair, path)]
    return [] if now == then else [f"{path}: {then} is now {now}"]


@pytest.mark.parametrize(("name", "flags"), recorded("flags").items())
def test_every_flag_takes_its_values(name, flags):
    command = cli.commands[name]
    offered = {flag: each for each in command.params for flag in each.opts + each.secondary_opts}
    assert set(flags) <= set(offered)
    for flag, values in flags.items():
        for value in values:
            offered[flag].process_value(click.Context(command), value)


@pytest.mark.parametrize("system", SYSTEMS)
def test_json_keeps_its_keys_and_values(system):
    result = run("show", HERE / "format-1" / system, "--json", "--wounds", 1)
    assert lost_from(json.loads(result.stdout), recorded(f"show-{system}")) == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_topic_is_still_known_by_name_and_title(tmp_path, system):
    words = [word for pair in recorded("topics")[system].items() for word in pair]
    words = [word for word in words if "," not in word]  # A comma separates topics.
    flags = [part for word in words for part in ("--topic", word)]
    result = run("cards", HERE / "format-1" / system, "-o", tmp_path, *flags)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("has_templates", [False, True])
@pytest.mark.parametrize("system", SYSTEMS)
def test_format_1_prints_whole_in_the_same_files(tmp_path, system, has_templates):
    files = released_templates(system) if has_templates else []
    game = game_with_templates(tmp_path / "game", system, files)
    result = run("build", game, "-o", tmp_path / "output")
    assert result.exit_code == 0, result.output
    printed = pdfs_in(tmp_path / "output")
    assert set(printed) >= {
        *("rule-cards.pdf", "handout.pdf", "all-packets.pdf", "badges.pdf"),
        *("narrator/screen.pdf", "narrator/roster.pdf", "narrator/checklist.pdf"),
    }
    for file in set(game.glob("*.yaml")) - {game / "game.yaml"}:
        typed = yaml.safe_load(file.read_text(encoding="utf-8"))
        texts = [*(typed[key] for key in PROSE), *typed["goals"], *typed["relationships"].values()]
        for folder in ("sheets", "packets"):
            seen = Printed(printed[f"{folder}/{file.stem}.pdf"]).text.split()
            for text in texts:
                remaining = iter(seen)
                assert all(word in remaining for word in text.split()), text


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_released_template_works_among_todays_others(tmp_path, system):
    """Users are told to delete the copies that they leave unchanged, so any mix can occur."""
    files = released_templates(system)
    topics = [file for file in files if file.parent.name == "rules"]
    imported = [file for file in files if file.parent.name == "parts" or file.stem == "macros"]
    mixes = [topics, [file for file in files if file not in topics + imported]]
    for number, mix in enumerate([*mixes, *([file] for file in imported)]):
        result = run("check", game_with_templates(tmp_path / str(number), system, mix))
        assert result.exit_code == 0, f"{[file.name for file in mix]}: {result.output}"
