"""How every command reports problems and chooses its exit status."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from hellfire_print.problems import Position, Problem, Problems


def show_problems(problems: Iterable[Problem]) -> None:
    """Print each problem to standard error, with its file, line and column."""
    for problem in problems:
        colour = "red" if problem.severity == "error" else "yellow"
        severity = click.style(problem.severity, fg=colour, bold=True)
        click.echo(f"{problem.position}: {severity}: {problem.text}", err=True)


@contextmanager
def reporting(*, strict: bool = False) -> Iterator[Problems]:
    """Print what the block gathers or raises. Exit with 1 on an error, or any problem if strict."""
    problems = Problems()
    with problems.gathering():
        try:
            yield problems
        except OSError as error:
            if not error.filename:
                raise
            message = f"this path cannot be used ({error.strerror}); mend it, or name another"
            problems.error(Position(str(error.filename)), message)
    show_problems(problems)
    if problems.errors or (strict and any(problems)):
        raise click.exceptions.Exit(1)
