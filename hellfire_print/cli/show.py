"""The `show` command: characters' numbers for a terminal, or for a script."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unicodedata import east_asian_width

import click

from hellfire_print.cli.flags import Command, cast_flag, examples, paths_argument
from hellfire_print.cli.reporting import reporting
from hellfire_print.systems import (
    Condition,
    ConditionError,
    Conditions,
    Switch,
    Tally,
    conditions_of,
    system_names,
)

if TYPE_CHECKING:
    from hellfire_print.game.game import Game


def _condition_flags(command: Command) -> Command:
    conditions = {each.name: each for name in system_names() for each in conditions_of(name)}
    for condition in reversed(conditions.values()):
        flag = f"--{condition.name.replace('_', '-')}"
        command = click.option(flag, help=condition.help, **_flag_settings(condition))(command)
    return command


def _flag_settings(condition: Condition) -> dict[str, Any]:
    if isinstance(condition, Switch):
        return {"is_flag": True, "default": None}
    if isinstance(condition, Tally):
        return {"metavar": "NAME=N", "multiple": True, "callback": _tally}
    return {"metavar": "N", "type": click.IntRange(0, condition.highest)}


def _tally(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> dict[str, int] | None:
    """Read `DEX=1,STR=2`. A name that is given twice adds up."""
    tally: dict[str, int] = {}
    for entry in (entry for each in typed for entry in each.split(",")):
        if not (found := re.fullmatch(r"\s*(\w+)\s*=\s*([0-9]{1,9})\s*", entry)):
            raise click.BadParameter(f"cannot read {entry!r}; write a name and a number, as DEX=1")
        tally[found[1]] = tally.get(found[1], 0) + int(found[2])
    return tally or None


@click.command(
    epilog=examples(
        "show characters/miss-clancy.yaml",
        "show characters/miss-clancy.yaml --wounds 2 --rage 4",
        "show characters/miss-clancy.yaml --crossed DEX=1 --frenzy",
        "show characters --json",
    )
)
@paths_argument
@cast_flag
@click.option("--json", "as_json", is_flag=True, help="An array, with an object a character.")
@_condition_flags
def show(paths: tuple[Path, ...], cast_file: Path | None, as_json: bool, **flags: Any) -> None:
    """Show every derived number, and how it comes about."""
    from hellfire_print.game.loading import DEFAULT_PATH, load_games
    from hellfire_print.game.numbers import all_numbers, check_conditions, conditions_in

    with reporting() as problems:
        games = load_games(paths or [DEFAULT_PATH], problems, cast_file=cast_file)
    conditions = {name: value for name, value in flags.items() if value is not None}
    try:
        check_conditions(games, conditions)
        if as_json:
            # In ASCII, which survives any console's encoding.
            click.echo(json.dumps(all_numbers(games, conditions), indent=2))
        else:
            for game in games:
                _show_tables(game, conditions_in(game, conditions))
    except ConditionError as error:
        raise click.UsageError(f"--{error}".replace("_", "-")) from None


def _show_tables(game: "Game", conditions: Conditions) -> None:
    state = "".join(f", {_in_words(name, value)}" for name, value in conditions.items())
    for member in game.members:
        heading = f"{member.character.name} ({game.system.title}{state})"
        click.secho(f"{heading}\n{'=' * _width(heading)}\n", bold=True)
        for report in game.system.reports(member.character, game.rules, conditions):
            click.secho(report.title, bold=True)
            click.echo("".join(f"  {line}\n" for line in table_lines(report.headings, report.rows)))


def _in_words(name: str, value: object) -> str:
    if isinstance(value, dict):
        value = " ".join(f"{key}={number}" for key, number in value.items())
    return name.replace("_", " ") + ("" if value is True else f" {value}")


def table_lines(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """A table for a terminal, with its columns lined up."""
    columns = zip(headings, *rows, strict=True)
    widths = [max(map(_width, column)) for column in columns]
    for row in (headings, ["-" * width for width in widths], *rows):
        cells = zip(row, widths, strict=True)
        yield "  ".join(cell + " " * (width - _width(cell)) for cell, width in cells).rstrip()


def _width(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)
