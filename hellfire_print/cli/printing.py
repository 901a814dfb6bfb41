"""The commands that print. documents/registry.py says which documents each of them makes."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hellfire_print.cli.common import (
    examples,
    list_flag,
    printing_flags,
    reporting,
    show_problems,
    system_flag,
)
from hellfire_print.wording import counted

if TYPE_CHECKING:
    from hellfire_print.building.watch import Rebuild
    from hellfire_print.building.write import Outcome, Written
    from hellfire_print.game.game import Game


_PAGE = ("paper", "ink")
_SHEET = ("large_print", "booklet")
_DUPLEX = ("duplex", "reverse_backs", "back_offset")
_CARD = ("card_size", *_DUPLEX, "one_up")
_DECK = ("topic", "copies")
_JOBS_WORTH_COUNTING = 20


@click.command(epilog=examples("build", "build my-game --paper a4 -o to-print", "build --watch"))
@printing_flags(*_PAGE, *_SHEET, *_CARD, *_DECK, "without", "card_stock", "place_cards", "portrait")
@click.option("--web", is_flag=True, help="Also write the pages for phones, as `web` does.")
@click.option("--watch", is_flag=True, help="Keep running, and reprint whatever a save changes.")
def build(web: bool, **arguments: Any) -> None:
    """Print everything: sheets, cards, screen, packets and story.

    PATH is a character file or a folder, and defaults to `characters`.
    """
    commands = ("build", "web") if web else ("build",)
    _print(*commands, **arguments)


@click.command(
    epilog=examples("sheets", "sheets characters/miss-clancy.yaml --booklet", "sheets --blank")
)
@printing_flags(*_PAGE, *_SHEET, *_DUPLEX)
@system_flag
@click.option("--blank", is_flag=True, help="Print only sheets/blank.pdf, to fill in by hand.")
def sheets(blank: bool, **arguments: Any) -> None:
    """Print a character sheet for each character."""
    _print("sheets --blank" if blank else "sheets", **arguments)


@click.command(
    epilog=examples(
        "cards --card-size index --duplex fold",
        "cards --topic safety --copies 9",
        "cards --system v5",
    )
)
@printing_flags(*_PAGE, "large_print", *_CARD, *_DECK)
@system_flag
@click.option("--powers", is_flag=True, help="Print only a card for every Vampire power.")
def cards(powers: bool, **arguments: Any) -> None:
    """Print the rule cards and the new player's handout."""
    _print("cards --powers" if powers else "cards", **arguments)


@click.command(epilog=examples("screen", "screen --portrait --ink mono"))
@printing_flags(*_PAGE, "portrait")
@system_flag
def screen(**arguments: Any) -> None:
    """Print the narrator's screen and the roster of the cast."""
    _print("screen", **arguments)


@click.command(epilog=examples("packets", "packets --card-stock", "packets --only miss-clancy"))
@printing_flags(*_PAGE, *_SHEET, *_CARD, "without", "card_stock", "place_cards")
@list_flag(
    "only", click.STRING, "ID_OR_GROUP", "Print only some-packets.pdf, for these players or groups."
)
def packets(**arguments: Any) -> None:
    """Print players' packets, badges, and the envelopes' labels and checklist.

    Name character files to reprint just their packets.
    """
    _print("packets --only" if arguments["only"] else "packets", **arguments)


@click.command(epilog=examples("reprint K7M2QX", "reprint K7M2QX my-game -o to-print"))
@click.argument("code")
@printing_flags(*_PAGE, *_SHEET, *_CARD, "without", "card_stock", "place_cards")
def reprint(**arguments: Any) -> None:
    """Print only the leaves that differ from an earlier printing.

    CODE is on that printing's checklist. The flags that it was printed with are used again.
    """
    if Path(code := arguments["code"]).exists():
        raise click.UsageError(f"Put the code from the checklist first: reprint CODE {code}")
    _print("reprint", **arguments)


@click.command(epilog=examples("story", "story my-game --paper a4"))
@printing_flags(*_PAGE, *_CARD)
def story(**arguments: Any) -> None:
    """Print the narrator's book, the NPCs, the props and the sealed notes."""
    _print("story", **arguments)


@click.command(epilog=examples("web", "web characters/miss-clancy.yaml"))
@printing_flags()
def web(**arguments: Any) -> None:
    """Write a page for each player's phone, and the narrator's console.

    Each is one file that loads nothing, to attach to a message. One more page holds the rules.
    """
    _print("web", **arguments)


@click.command(epilog=examples("invitations", "invitations my-game --cast friday.yaml"))
@printing_flags(*_PAGE)
def invitations(**arguments: Any) -> None:
    """Write the cast list, each player's invitation, and a table to cast from.

    They spoil nothing, and the rest of the game may still be half written.
    """
    _print("invitations", **arguments)


@click.command(epilog=examples("calibrate --paper a4", "calibrate --back-offset 1.5,-0.5"))
@printing_flags("paper", *_DUPLEX)
def calibrate(**arguments: Any) -> None:
    """Print a ruler, and a target from which to read --back-offset."""
    _print("calibrate", **arguments)


COMMANDS = [build, sheets, cards, screen, packets, reprint, story, web, invitations, calibrate]


def _print(
    *commands: str,
    paths: tuple[Path, ...],
    output: Path,
    system: str | None = None,
    watch: bool = False,
    code: str | None = None,
    cast_file: Path | None = None,
    **flags: Any,
) -> None:
    # Imported here, so that --help waits for no library.
    from hellfire_print.building.build import Command, Listener, PartOfCastError
    from hellfire_print.building.plan import UnknownPlayersError, UnknownTopicError

    given = {name: value for name, value in flags.items() if value is not None}
    command = Command(commands, paths, output, system, given, cast_file)
    listener = Listener(_show_progress, _show_wait)
    try:
        with reporting() as problems:
            if watch:
                from hellfire_print.building.watch import build_at_every_save

                _show_rebuilds(build_at_every_save(command, listener))
            elif code is not None:
                _show_reprint(command.reprint(code, problems, listener))
            else:
                _show_build(command.run(problems, listener))
    except UnknownTopicError as error:
        raise click.BadParameter(str(error), param_hint="--topic") from None
    except UnknownPlayersError as error:
        raise click.BadParameter(str(error), param_hint="--only") from None
    except PartOfCastError as error:
        raise click.UsageError(str(error)) from None


def _show_progress(done: int, total: int) -> None:
    if total >= _JOBS_WORTH_COUNTING and sys.stderr.isatty():
        line = f"Made {done} of {total} files"
        # The cursor goes back to the start, so that whatever comes next covers the count.
        click.echo(f"{line if done < total else ' ' * len(line)}\r", nl=False, err=True)


def _show_wait() -> None:
    click.echo("Waiting for another run that is writing to the same folder.", err=True)


def _show_build(outcome: "Outcome") -> None:
    """Name what was changed and what is stale, give each printing's code, and count the paper."""
    if not outcome.games:
        return
    if not outcome.files:
        _explain_unprinted(outcome.games)
    written = [file for file in outcome.files if file.state != "unchanged"]
    unchanged = [file for file in outcome.files if file.state == "unchanged"]
    _list(written)
    _list_older(outcome)
    done = f"Wrote {_total(written)}" if written else "Nothing to reprint"
    if not outcome.files:
        done = "This command has nothing to print for this game"
    click.echo(f"{done}; {_total(unchanged)} unchanged." if unchanged else f"{done}.")
    for game, printing in outcome.printings:
        if len(outcome.printings) > 1:
            click.echo(f"{game.title} ({game.system.title}):")
        click.echo(f"Printing {printing.code}")
    _count_paper(outcome.files)


def _show_reprint(outcome: "Outcome") -> None:
    """Name the reprint and the other pages to replace. The remaining files need no printing."""
    from hellfire_print.building.reprint import changed_files
    from hellfire_print.documents.registry import REPRINT

    if not outcome.printings or not outcome.earlier:
        return
    _, printing = outcome.printings[0]
    files = [file for file in outcome.files if file.document is REPRINT]
    _list(files)
    _list_older(outcome)
    for page in outcome.files:
        if page.path.suffix == ".html" and page.state != "unchanged":
            click.echo(f"Send {page.path} again.")
    if printing.code == outcome.earlier.code:
        click.echo(f"Nothing differs from printing {printing.code}.")
        return
    for file in changed_files(outcome.earlier, printing):
        if listed := file["put_in"]:
            pages = f"page {listed}" if listed.isdigit() else f"pages {listed}"
            pages = "all of it" if file["is_whole"] else pages
            click.echo(f"Also print {files[0].path.parent / file['path']}, {pages}.")
    click.echo("Every other file is up to date too. The game is now:")
    click.echo(f"Printing {printing.code}")
    _count_paper(files)


def _show_rebuilds(rebuilds: Iterable["Rebuild"]) -> None:
    """Report each build of `--watch`, until Ctrl-C."""
    with suppress(KeyboardInterrupt):
        for outcome, problems, is_early in rebuilds:
            if is_early:
                _list([file for file in outcome.files if file.state != "unchanged"])
            else:
                _show_build(outcome)
                show_problems(problems)
                click.echo("Watching for changes. Press Ctrl-C to stop.", err=True)


def _explain_unprinted(games: Sequence["Game"]) -> None:
    """Say why the characters that were asked for got no file, where no player plays them."""
    for game in (each for each in games if not each.players):
        for member in game.npcs:
            click.echo(
                f"{member.character.name} is an NPC, and so has no packet, and a sheet only with "
                "every rating. For their card, run `story` on the game's folder."
            )
        for member in game.absent:
            click.echo(f"{member.character.name} is absent, and so has no pages.")


def _list_older(outcome: "Outcome") -> None:
    for state, paths in (("removed", outcome.removed), ("stale", outcome.stale)):
        for path in paths:
            click.echo(f"{state:<8} {path}")
    if outcome.stale:
        click.echo(
            f"This leaves {counted(len(outcome.stale), 'stale file')} out of date. "
            "Run `build` on the whole game before you print or send any."
        )


def _list(files: Sequence["Written"]) -> None:
    width = max((len(str(file.path)) for file in files), default=0)
    for file in files:
        pages = counted(file.pages, "page") if file.pages else ""
        click.echo(f"{file.state:<8} {file.path!s:<{width}}  {pages}".rstrip())


def _count_paper(files: Sequence["Written"]) -> None:
    from hellfire_print.building.inventory import paper_needed

    if needed := paper_needed(files):
        click.echo(needed)


def _total(files: Sequence["Written"]) -> str:
    pages = sum(file.pages for file in files)
    return counted(len(files), "file") + (f" ({counted(pages, 'page')})" if pages else "")
