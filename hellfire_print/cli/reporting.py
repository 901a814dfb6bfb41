"""How every command reports problems and chooses its exit status."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from hellfire_print.problems import Problem, Problems


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        colour = "red" if problem.severity == "error" else "yellow"
        severity = click.style(problem.severity, fg=colour, bold=True)
        click.echo(f"{problem.position}: {severity}: {problem.message}", err=True)


@contextmanager
def reporting(*, strict: bool = False) -> Iterator[Problems]:
    """Print what the block gathers or raises. Exit with 1 on an error, or any problem if strict."""
    problems = Problems()
    with problems.gathering():
        yield problems
    show_problems(problems)
    if problems.errors or (strict and any(problems)):
        raise click.exceptions.Exit(1)
