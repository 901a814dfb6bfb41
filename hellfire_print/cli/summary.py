"""What a print run tells the user."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from hellfire_print.building.build import Outcome
from hellfire_print.building.results import Written
from hellfire_print.wording import counted

_STEPS_WORTH_A_BAR = 20


@contextmanager
def progress_bar(steps: int) -> Iterator[Callable[[], None]]:
    """Show a bar in a terminal for a long run, and give what to call after each step."""
    hidden = steps < _STEPS_WORTH_A_BAR or not sys.stderr.isatty()
    with click.progressbar(length=steps, label="Printing", file=sys.stderr, hidden=hidden) as bar:
        yield lambda: bar.update(1)


def summarise(outcome: Outcome, *, totals: bool = True) -> None:
    """Name each file that was written, and each that was left alone for lack of the cast."""
    files, withheld = outcome.files, outcome.withheld
    written = [file for file in files if file.state != "unchanged"]
    width = max((len(str(file.path)) for file in written), default=0)
    for file in written:
        click.echo(f"{file.state:<8} {file.path!s:<{width}}  {counted(file.pages, 'page')}")
    if withheld:
        click.echo(f"Left alone, as they need the whole cast: {', '.join(map(str, withheld))}")
    if totals:
        unchanged = [file for file in files if file.state == "unchanged"]
        done = f"Wrote {_total(written)}" if written else "Nothing to reprint"
        click.echo(f"{done}; {_total(unchanged)} unchanged." if unchanged else f"{done}.")


def _total(files: Sequence[Written]) -> str:
    return f"{counted(len(files), 'file')} ({counted(sum(file.pages for file in files), 'page')})"
