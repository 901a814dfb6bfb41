"""What a print run tells the user."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from hellfire_print.building.delivery import Delivered
from hellfire_print.wording import counted

_STEPS_WORTH_A_BAR = 20


@contextmanager
def progress_bar(steps: int) -> Iterator[Callable[[], None]]:
    hidden = steps < _STEPS_WORTH_A_BAR or not sys.stderr.isatty()
    with click.progressbar(length=steps, label="Printing", file=sys.stderr, hidden=hidden) as bar:
        yield lambda: bar.update(1)


def summarise(files: Sequence[Delivered], withheld: Sequence[Path], *, totals: bool = True) -> None:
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


def _total(files: Sequence[Delivered]) -> str:
    return f"{counted(len(files), 'file')} ({counted(sum(file.pages for file in files), 'page')})"
