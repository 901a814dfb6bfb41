"""The command group."""

import gc
import io
import sys

import click

from hellfire_print import __version__
from hellfire_print.building.garbage import collect_seldom
from hellfire_print.cli import inspecting, printing, starting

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
    commands=[*printing.COMMANDS, *inspecting.COMMANDS, *starting.COMMANDS],
    epilog=EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="hellfire-print")
def cli() -> None:
    """Print character sheets, packets, rule cards and narrator screens from YAML characters."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks a letter of someone's name should not end the run.
            stream.reconfigure(errors="backslashreplace")
    collect_seldom()
    try:
        cli(prog_name="hellfire-print")
    finally:
        # Spares the interpreter a last search for garbage as it exits.
        gc.freeze()
