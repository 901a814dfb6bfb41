"""Sets up the process, and runs the command line in it."""

import atexit
import gc
import io
import os
import signal
import sys

import click

from hellfire_print import __version__
from hellfire_print.cli import authoring, inspecting, printing

_EXAMPLES = """\b
Examples:
  hellfire-print open my-game              write and print a game in your browser
  hellfire-print init my-game              start a game that builds at once
  hellfire-print build my-game             print all of it into output/
  hellfire-print build --paper a4 --watch  reprint characters/ at every save
  hellfire-print packets characters/miss-clancy.yaml
  hellfire-print show characters/miss-clancy.yaml --wounds 2
"""


def main_and_exit() -> None:
    """Run the command line, and exit with its status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks a letter of someone's name should not end the run.
            stream.reconfigure(errors="backslashreplace")
    # Layout makes many small objects and few cycles. At the default rate, this takes half the time.
    gc.set_threshold(400_000, 50, 1000)
    # Nor is there any use in one last search for cycles, which would take a sixth of a short run.
    atexit.register(gc.freeze)
    # pydantic would otherwise search every installed package for plugins, and we use none.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Ending by an exception lets a run remove what it has not finished.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        cli(prog_name="hellfire-print")
    except OSError as error:
        _report_and_exit(error)


def _report_and_exit(error: OSError) -> None:
    """For what the system refuses and nothing nearer reports, such as printing to a full disk."""
    what = error.filename or "the command's own output"
    sys.stderr.write(f"{what}: error: {error.strerror}; put that right and run this again\n")
    # Python would otherwise try the same write once more as it exits.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(1)


@click.group(
    "hellfire-print",
    commands=[authoring.open_app, *printing.COMMANDS, *inspecting.COMMANDS, *authoring.COMMANDS],
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="hellfire-print")
def cli() -> None:
    """Print character sheets, packets, rule cards and narrator screens from YAML characters."""
