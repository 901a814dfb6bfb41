"""What the commands share: their flags, and how they report problems."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from hellfire_print.problems import Problem, Problems
from hellfire_print.settings.options import OPTIONS
from hellfire_print.systems import system_names

Decorated = TypeVar("Decorated", bound=Callable[..., Any])
PATH = click.Path(path_type=Path, readable=False)


class _Choice(click.Choice[str]):
    def __init__(self, choices: Any) -> None:
        super().__init__(list(choices), case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(str(value).lower().replace("colour", "color"), param, ctx)


def _known_encoding(context: click.Context, option: click.Parameter, name: str) -> str:
    from hellfire_print.input.text import encoding_named

    try:
        return name and encoding_named(name)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


encoding_flag: Callable[[Any], Any] = click.option(
    "--encoding",
    metavar="NAME",
    default="",
    callback=_known_encoding,
    help="Of text files that are not in UTF-8, such as windows-1250.  [default: guessed]",
)
cast_flag: Callable[[Any], Any] = click.option(
    "--cast",
    "cast_file",
    metavar="FILE",
    type=PATH,
    help="Who plays in this run, in place of the game's own cast and players.",
)
system_flag: Callable[[Any], Any] = click.option(
    "--system",
    type=_Choice(system_names()),
    help="With no PATH, print this system's own rules and read no game.",
)
paths_argument: Callable[[Any], Any] = click.argument(
    "paths", metavar="[PATH]...", nargs=-1, type=PATH
)


def examples(*lines: str) -> str:
    """The examples that end a command's help."""
    return "\b\nExamples:\n" + "\n".join(f"  hellfire-print {line}" for line in lines)


def output_flag(
    default: str = "output", help_text: str = "Where the PDFs go."
) -> Callable[[Decorated], Decorated]:
    """The flag -o, for a folder."""
    return click.option(
        "-o",
        "--output",
        metavar="DIR",
        type=PATH,
        default=default,
        show_default=True,
        help=help_text,
    )


def printing_flags(*keys: str) -> Callable[[Decorated], Decorated]:
    """Give a command PATH, -o, --cast and the flags of those print options.

    A flag that is not given leaves game.yaml's choice alone.
    """

    def decorate(command: Decorated) -> Decorated:
        for add in reversed([paths_argument, output_flag(), cast_flag, *map(_flag, keys)]):
            command = add(command)
        return command

    return decorate


def list_flag(
    name: str, one: "click.ParamType[Any]", metavar: str | None, help_text: str
) -> Callable[[Decorated], Decorated]:
    """A flag that takes several values, and is None unless it is given."""
    return click.option(
        f"--{name}",
        metavar=metavar,
        multiple=True,
        callback=partial(_listed, one),
        help=f"{help_text} Repeat it, or use commas.",
    )


def show_problems(problems: Iterable[Problem]) -> None:
    """Print each problem to standard error, with its file, line and column."""
    for problem in problems:
        colour = "red" if problem.severity == "error" else "yellow"
        severity = click.style(problem.severity, fg=colour, bold=True)
        click.echo(f"{problem.position}: {severity}: {problem.text}", err=True)


@contextmanager
def reporting() -> Iterator[Problems]:
    """Print the problems that the block gathers or raises, and exit with 1 if any is an error."""
    problems = Problems()
    with problems.gathering_refusals():
        yield problems
    show_problems(problems)
    if problems.errors:
        raise click.exceptions.Exit(1)


def _flag(key: str) -> Callable[[Decorated], Decorated]:
    """The flag for a print option. Its value is None unless it is given."""
    field, kind, default, option = OPTIONS[key]
    name = key.replace("_", "-")
    if kind is bool:
        names = f"--{name}/--{option.opposite or f'no-{name}'}"
        return click.option(names, field, default=None, help=option.help)
    one: click.ParamType[Any] = click.STRING
    if option.read:
        one = click.types.FuncParamType(option.read)
    elif option.choices:
        one = _Choice(option.choices)
    elif option.limits:
        one = click.IntRange(*option.limits)
    if option.is_list:
        return list_flag(name, one, option.metavar, option.help)
    text = f"{option.help}  [default: {default}]" if kind is str else option.help
    return click.option(f"--{name}", field, type=one, metavar=option.metavar, help=text)


def _listed(
    one: "click.ParamType[Any]", context: click.Context, flag: click.Parameter, typed: Sequence[str]
) -> tuple[Any, ...] | None:
    words = (word.strip() for words in typed for word in words.split(","))
    return tuple(one.convert(word, flag, context) for word in words if word) or None
