"""The commands that answer a question about a game, for a person or for a script."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unicodedata import east_asian_width

import click

from hellfire_print.cli.common import (
    PATH,
    Decorated,
    cast_flag,
    encoding_flag,
    examples,
    paths_argument,
    reporting,
    show_problems,
)
from hellfire_print.systems import (
    Condition,
    ConditionError,
    Conditions,
    Switch,
    Tally,
    conditions_of,
    system_names,
)
from hellfire_print.wording import counted, listed, ordinal, percent

if TYPE_CHECKING:
    from hellfire_print.game.casting.assignment import Assignment
    from hellfire_print.game.game import Game
    from hellfire_print.systems.character import Character
    from hellfire_print.systems.duels import Duel, FormAndAttack

_WIDTH = 100


@click.command(epilog=examples("check", "check my-game --strict", "check my-game --json"))
@paths_argument
@cast_flag
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--json", "as_json", is_flag=True, help="An array, with an object a problem.")
def check(paths: tuple[Path, ...], cast_file: Path | None, strict: bool, as_json: bool) -> None:
    """Report every problem in a game, and write nothing.

    PATH is a character file or a folder, and defaults to `characters`.
    """
    from hellfire_print import api
    from hellfire_print.game.loading import DEFAULT_PATH

    games, problems = api.check(paths or [DEFAULT_PATH], cast_file)
    if as_json:
        click.echo(json.dumps([each.as_data() for each in problems], indent=2))
    else:
        show_problems(problems)
    if any(strict or each.severity == "error" for each in problems):
        raise click.exceptions.Exit(1)
    if not as_json:
        characters = counted(sum(len(game.members) for game in games), "character")
        warnings = counted(len(problems), "warning") if problems else "no problems"
        click.echo(f"{characters}, {warnings}.")


@click.command(
    epilog=examples("cast wishes.csv my-game", "cast wishes.xlsx my-game -o friday.yaml")
)
@click.argument("wishes", type=PATH)
@click.argument("path", type=PATH, default="characters")
@click.option("-o", "--output", metavar="FILE", type=PATH, help="Save the cast, for --cast.")
@click.option("--force", is_flag=True, help="Overwrite FILE.")
@click.option("--json", "as_json", is_flag=True, help="One object, for a script.")
@cast_flag
@encoding_flag
def cast(
    wishes: Path,
    path: Path,
    output: Path | None,
    force: bool,
    as_json: bool,
    cast_file: Path | None,
    encoding: str,
) -> None:
    """Give each player a part, as near to their wishes as can be.

    WISHES is a form's export, with a row for each player: their name, their choices, and perhaps
    parts that they refuse and themes to avoid. PATH is the game's folder.
    """
    from hellfire_print.game.casting.assignment import cast_entries
    from hellfire_print.game.casting.forms import cast_from_form
    from hellfire_print.game.loading import load_for_casting

    with reporting() as problems:
        games = load_for_casting(path, problems, cast_file)
        assignment = cast_from_form(wishes, games, problems, encoding)
        if output:
            from hellfire_print.authoring.writer import save, to_yaml

            content = to_yaml({"cast": cast_entries(assignment, games)}).encode()
            save({output: content}, output.parent, problems, overwrite=force)
    if as_json:
        click.echo(json.dumps(assignment.as_data(), indent=2))
    else:
        click.echo("\n".join(_who_got_what(assignment)))
    for line in _loose_ends(assignment):
        click.echo(line, err=as_json)
    if output and not as_json:
        click.echo(f"Wrote {output}. To use it, add `--cast {output}` to any command.")


def _who_got_what(assignment: "Assignment") -> Iterator[str]:
    ranks = ((part, wish, wish.ranks.get(part.id)) for part, wish in assignment.pairs)
    rows = [(part.name, it.player, ordinal(n) if n else "not chosen") for part, it, n in ranks]
    yield from _table_lines(("Part", "Player", "Their choice"), rows)
    yield f"\n{assignment.tally}. The cost is {assignment.cost}, the least possible."


def _loose_ends(assignment: "Assignment") -> Iterator[str]:
    if players := [wish.player for wish in assignment.players_left]:
        yield f"There are more players than parts. Left without a part: {listed(players)}."
    if parts := [part.name for part in assignment.parts_left]:
        yield f"There are more parts than players. Left without a player: {listed(parts)}."
    if unmatched := assignment.unmatched_themes:
        yield "No part's content warnings name these themes, so check them yourself:"
        yield from (f"  {who}: {', '.join(themes)}" for who, themes in unmatched.items())


def _condition_flags(command: Decorated) -> Decorated:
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
            click.echo(
                "".join(f"  {line}\n" for line in _table_lines(report.headings, report.rows))
            )


def _in_words(name: str, value: object) -> str:
    if isinstance(value, dict):
        value = " ".join(f"{key}={number}" for key, number in value.items())
    return name.replace("_", " ") + ("" if value is True else f" {value}")


def _one_for_each(context: click.Context, _: click.Parameter, text: str | None) -> list[str | None]:
    """Splits `A,B` at the comma that is in no brackets, since a weapon's name may have some."""
    parts = re.split(r",(?![^(]*\))", "," if text is None else text)
    if len(parts) != 2:
        raise click.BadParameter("give two, as A,B; leave one out, as in `A,`, for the default.")
    return [part.strip() or None for part in parts]


@click.command(
    epilog=examples(
        "duel characters/miss-clancy.yaml characters/sheriff-harlan.yaml",
        "duel characters/miss-clancy.yaml characters/cinder.yaml --forms homid,lupus",
        "duel characters/v5/marrow.yaml characters/v5/dov-brandt.yaml --json",
    )
)
@click.argument("files", nargs=2, metavar="FILE FILE", type=click.Path(path_type=Path))
@click.option(
    "--forms", metavar="A,B", callback=_one_for_each, help="The form that each fights in."
)
@click.option(
    "--attacks",
    metavar="A,B",
    callback=_one_for_each,
    help="What each attacks with. By default, what hurts that opponent most.",
)
@click.option("--json", "as_json", is_flag=True, help="One object, for a script.")
@cast_flag
def duel(
    files: tuple[Path, Path],
    forms: list[str | None],
    attacks: list[str | None],
    as_json: bool,
    cast_file: Path | None,
) -> None:
    """Give the exact chance that each of two characters wins a fight."""
    from hellfire_print.game.duels import load_pairing
    from hellfire_print.systems.duels import ChoiceError, FormAndAttack

    choices = list(map(FormAndAttack, forms, attacks))
    try:
        with reporting() as problems:
            game, model, characters, duelists = load_pairing(files, choices, problems, cast_file)
    except ChoiceError as error:
        raise click.UsageError(str(error)) from None
    result = model.fight(*duelists)
    names = [character.name for character in characters]
    if as_json:
        click.echo(json.dumps(_as_data(names, result), indent=2))
        return
    fighters = zip(characters, result.choices, strict=True)
    click.secho(" against ".join(_described(*each) for each in fighters) + "\n", bold=True)
    for passage in (_verdict(names, result, model.round_name), model.reasons(*duelists)):
        click.echo("".join(f"{_wrapped(sentence)}\n" for sentence in passage))
    click.echo(_wrapped(model.assumptions(game.rules), indent=""))


def _wrapped(text: str, indent: str = "  ") -> str:
    return textwrap.fill(text, _WIDTH, subsequent_indent=indent)


def _as_data(names: Sequence[str], result: "Duel") -> dict[str, Any]:
    wins, draw, rounds = result.odds
    fighters = zip(names, result.choices, strict=True)
    # The last digits of a float differ with the order of a sum, and mean nothing.
    return {
        "fighters": [{"name": name, **choice._asdict()} for name, choice in fighters],
        "wins": [round(each, 12) for each in wins],
        "draw": round(draw, 12),
        "rounds": rounds and round(rounds, 12),
    }


def _described(character: "Character", choice: "FormAndAttack") -> str:
    name = f"One of {character.name}" if character.count > 1 else character.name
    form = f"{choice.form.title()}, " if choice.form else ""
    return f"{name} ({form}{choice.attack})"


def _verdict(names: Sequence[str], result: "Duel", round_name: str) -> list[str]:
    wins, draw, rounds = result.odds
    (most, winner), (least, loser) = sorted(zip(wins, names, strict=True), reverse=True)
    if winner == loser:
        winner, loser = (
            ("The first", "the second") if wins[0] == most else ("The second", "the first")
        )
    lines = [f"{winner} wins {percent(most)} of the time, and {loser} {percent(least)}."]
    if abs(most - least) < 1e-12:
        lines = [f"They are evenly matched: each wins {percent(most)} of the time."]
    if rounds is None:
        return [*lines, f"Nobody wins {percent(draw)} of the time, and the fight may never end."]
    if draw:
        lines.append(f"Both fall at once {percent(draw)} of the time.")
    return [*lines, f"The fight lasts {rounds:.1f} {round_name}s on average."]


def _table_lines(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """A table for a terminal, with its columns lined up."""
    columns = zip(headings, *rows, strict=True)
    widths = [max(map(_width, column)) for column in columns]
    for row in (headings, ["-" * width for width in widths], *rows):
        cells = zip(row, widths, strict=True)
        yield "  ".join(cell + " " * (width - _width(cell)) for cell, width in cells).rstrip()


def _width(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


COMMANDS = [cast, check, show, duel]
