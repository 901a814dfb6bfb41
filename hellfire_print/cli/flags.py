"""The flags of the printing commands. One that is not given leaves game.yaml's choice alone."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from hellfire_print.options import DUPLEX_MODES, INKS, MOST_COPIES, parse_back_offset
from hellfire_print.stock import CARDS, PAPERS
from hellfire_print.systems import system_names

Command = TypeVar("Command", bound=Callable[..., Any])


class _Choice(click.Choice[str]):
    def __init__(self, choices: Any) -> None:
        super().__init__(list(choices), case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(str(value).lower().replace("colour", "color"), param, ctx)


def _offset(
    context: click.Context, flag: click.Parameter, typed: str | None
) -> tuple[float, float] | None:
    try:
        return None if typed is None else parse_back_offset(typed)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _topics(
    context: click.Context, flag: click.Parameter, typed: tuple[str, ...]
) -> tuple[str, ...] | None:
    return (
        tuple(name.strip() for names in typed for name in names.split(",") if name.strip()) or None
    )


def _switch(name: str, text: str, opposite: str = "") -> Callable[[Command], Command]:
    return click.option(f"--{name}/--{opposite or f'no-{name}'}", default=None, help=text)


_FLAGS: dict[str, Callable[[Any], Any]] = {
    "paper": click.option("--paper", type=_Choice(PAPERS), help="Paper size.  [default: letter]"),
    "ink": click.option("--ink", type=_Choice(INKS), help="mono is pure black and white."),
    "large_print": _switch("large-print", "Sheets and handout in type of 13 pt or more."),
    "booklet": _switch("booklet", "Sheets as pocket booklets of quarter-size pages."),
    "card_size": click.option(
        "--card-size", type=_Choice(CARDS), help="2.5 x 3.5 in, or 3 x 5 in.  [default: poker]"
    ),
    "duplex": click.option(
        "--duplex",
        type=_Choice(DUPLEX_MODES),
        help="The edge that the printer flips on. fold sets each back beside its front, "
        "and none prints no backs.  [default: long-edge]",
    ),
    "back_offset": click.option(
        "--back-offset",
        metavar="X,Y",
        callback=_offset,
        help="Move backs right and up, in millimetres, as read from `calibrate`.",
    ),
    "one_up": _switch("one-up", "One card a page, with bleed, for a print shop."),
    "topic": click.option(
        "--topic",
        metavar="NAME",
        multiple=True,
        callback=_topics,
        help="Only this rule card, by name or number. Repeat it, or use commas.",
    ),
    "copies": click.option(
        "--copies", metavar="N", type=click.IntRange(1, MOST_COPIES), help="Sets of rule cards."
    ),
    "portrait": _switch("portrait", "Upright screen panels.", opposite="landscape"),
    "system": click.option(
        "--system",
        type=_Choice(system_names()),
        help="With no PATH, print this system's own rules and read no game.",
    ),
}


paths_argument: Callable[[Any], Any] = click.argument(
    "paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path, readable=False)
)


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  hellfire-print {line}" for line in lines)


def printing_flags(*names: str) -> Callable[[Command], Command]:
    """PATH, -o and the named flags."""
    output = click.option(
        "-o",
        "--output",
        metavar="DIR",
        type=click.Path(path_type=Path, readable=False),
        default="output",
        show_default=True,
        help="Where the PDFs go.",
    )

    def decorate(command: Command) -> Command:
        for add in reversed([paths_argument, output, *(_FLAGS[name] for name in names)]):
            command = add(command)
        return command

    return decorate
