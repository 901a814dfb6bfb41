"""The command group."""

import gc
import io
import os
import signal
import sys

import click

from hellfire_print import __version__
from hellfire_print.building.garbage import collect_seldom
from hellfire_print.cli import dueling, inspecting, printing, starting
from hellfire_print.cli.start_up import shorten_start_up

EXAMPLES = """\b
Examples:
  hellfire-print init my-game              start a game that builds at once
  hellfire-print build my-game             print all of it into output/
  hellfire-print build --paper a4 --watch  reprint characters/ at every save
  hellfire-print packets characters/miss-clancy.yaml
  hellfire-print show characters/miss-clancy.yaml --wounds 2
"""


@click.group(
    "hellfire-print",
    commands=[*printing.COMMANDS, *inspecting.COMMANDS, *dueling.COMMANDS, *starting.COMMANDS],
    epilog=EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="hellfire-print")
def cli() -> None:
    """Print character sheets, packets, rule cards and narrator screens from YAML characters."""


def main() -> None:
    """Run the command line."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks a letter of someone's name should not end the run.
            stream.reconfigure(errors="backslashreplace")
    collect_seldom()
    shorten_start_up()
    # Ending by an exception lets a run remove what it has not finished.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        cli(prog_name="hellfire-print")
    except OSError as error:
        _report_and_exit(error)
    finally:
        # Spares the interpreter a last search for garbage as it exits.
        gc.freeze()


def _report_and_exit(error: OSError) -> None:
    """For what the system refuses and nothing nearer reports, such as printing to a full disk."""
    what = error.filename or "the command's own output"
    click.echo(f"{what}: error: {error.strerror}; put that right and run this again", err=True)
    # Python would otherwise try the same write once more as it exits.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(1)
