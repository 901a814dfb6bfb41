"""The commands with which a game is written."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

import click

from hellfire_print.cli.common import (
    PATH,
    Decorated,
    encoding_flag,
    examples,
    output_flag,
    reporting,
)
from hellfire_print.problems import Problems
from hellfire_print.systems import DEFAULT_SYSTEM, system_names


def _system(text: str) -> Callable[[Decorated], Decorated]:
    names = click.Choice(system_names(), case_sensitive=False)
    return click.option("--system", type=names, help=text)


@click.command("open", epilog=examples("open my-game", "open my-game --port 8400 --no-browser"))
@click.argument("folder", metavar="PATH", type=PATH)
@output_flag()
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    default=0,
    help="[default: any that is free]",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def open_app(folder: Path, output: Path, port: int, no_browser: bool) -> None:
    """Write, cast and print a game in your browser.

    PATH is a game's folder, or an empty or new folder in which to start one.
    """
    import logging
    import webbrowser

    from hellfire_print.app.server import listen

    try:
        server = listen(folder, output, port)
    except OSError as error:
        message = f"port {port} cannot be used ({error.strerror}); name another, or leave it out"
        raise click.ClickException(message) from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    click.echo(server.address)
    click.echo("Keep this window open while you work. Ctrl+C stops the app.", err=True)
    if not no_browser:
        webbrowser.open(server.address)
    server.run()


@click.command(
    epilog=examples(
        "init my-game --word", "init my-game --spreadsheet --system v5", "init my-game --templates"
    )
)
@click.argument("folder", metavar="DIR", type=PATH)
@_system(f"The game's rules.  [default: {DEFAULT_SYSTEM}]")
@click.option(
    "--templates",
    is_flag=True,
    help="Also copy the templates into DIR/templates, to edit. DIR may be a game already.",
)
@click.option(
    "--spreadsheet", is_flag=True, help="Keep the characters in a workbook, DIR/cast.xlsx."
)
@click.option(
    "--word", is_flag=True, help="Write the characters in Word, and the story in a workbook."
)
def init(folder: Path, system: str | None, templates: bool, spreadsheet: bool, word: bool) -> None:
    """Start a game that builds at once. Nothing that you wrote is overwritten."""
    from hellfire_print.authoring.starters import (
        DOCUMENTS,
        STORY_WORKBOOK,
        WORKBOOK,
        Form,
        starting_files,
    )

    if spreadsheet and word:
        raise click.UsageError("choose one of --word and --spreadsheet")
    form: Form = "word" if word else "spreadsheet" if spreadsheet else "yaml"
    with reporting() as problems:
        files = starting_files(folder, system, problems, templates=templates, form=form)
        # The only files among these that exist are unchanged copies of templates.
        _write(files, folder, problems, overwrite=templates)
    where = f'"{folder}"' if " " in str(folder) else folder
    done = "Edit these files" if files else "The templates are there already. Edit them"
    done = f"Fill in {folder / WORKBOOK} and save it" if spreadsheet else done
    if spreadsheet and not any(path.suffix == ".yaml" for path in files):
        done = f"Fill in {folder / WORKBOOK}, list it under `spreadsheets:` in game.yaml"
    if word:
        done = f"Write the characters in {folder / DOCUMENTS} and fill in {folder / STORY_WORKBOOK}"
    click.echo(f"{done}, then run: hellfire-print build {where}")


def _not_blank(context: click.Context, argument: click.Parameter, words: tuple[str, ...]) -> str:
    name = " ".join(words)
    if not any(letter.isprintable() and not letter.isspace() for letter in name):
        raise click.BadParameter("give the character a name")
    return name


@click.command(epilog=examples('new "Doc Pruitt"', 'new "Odile Marchand" -o my-game --system v5'))
@click.argument("name", metavar="NAME", nargs=-1, required=True, callback=_not_blank)
@output_flag("characters", "Where the character goes.")
@_system("The character's rules, if not those of the game in DIR.")
def new(name: str, output: Path, system: str | None) -> None:
    """Write a commented character file to fill in."""
    from hellfire_print.authoring.starters import new_character

    with reporting() as problems:
        _write(new_character(name, output, system, problems), output, problems)


@click.command(
    "import",
    epilog=examples(
        "import cast.xlsx",
        "import old-sheet.txt progeny.json -o my-game",
        "import cast.csv --force",
    ),
)
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=PATH)
@output_flag("characters", "Where the characters go.")
@_system("The characters' rules, if the files do not show it.")
@click.option("--force", is_flag=True, help="Overwrite characters that are in DIR already.")
@encoding_flag
def import_(
    files: tuple[Path, ...], output: Path, system: str | None, force: bool, encoding: str
) -> None:
    """Turn other formats into character files.

    FILE is a spreadsheet (CSV, TSV, XLSX, XLS or ODS) of characters, a document
    (DOCX, ODT, Markdown or text, such as a stat block), or JSON from Foundry or Progeny.
    """
    from hellfire_print.authoring.importing import import_files

    with reporting() as problems:
        made = import_files(files, output, problems, system=system, force=force, encoding=encoding)
        _write(made, output, problems, overwrite=force)


@click.command(epilog=examples("schema my-game -o character.json", "schema --system v5 --game"))
@click.argument("path", metavar="[PATH]", type=click.Path(path_type=Path, exists=True), default=".")
@_system(f"The game's rules.  [default: those of the game at PATH, or {DEFAULT_SYSTEM}]")
@click.option("--game", is_flag=True, help="The schema of game.yaml, not of a character.")
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=PATH,
    help="Write it to FILE, if that is new or an earlier schema.",
)
def schema(path: Path, system: str | None, game: bool, output: Path | None) -> None:
    """Print the JSON Schema of a character file.

    PATH is a game, whose own ratings it then lists. It defaults to this folder.
    """
    from hellfire_print.authoring.schema import is_our_schema, schema_for

    with reporting() as problems:
        text = schema_for(path, system, problems, of_game=game)
    if output is None:
        click.echo(text, nl=False)
        return
    with reporting() as problems:
        _write({output: text.encode()}, output.parent, problems, overwrite=is_our_schema(output))


COMMANDS = [init, new, import_, schema]


def _write(
    files: Mapping[Path, bytes], folder: Path, problems: Problems, *, overwrite: bool = False
) -> None:
    from hellfire_print.authoring.writer import save

    for path, state in save(files, folder, problems, overwrite=overwrite).items():
        click.echo(f"{state:<9} {os.path.normpath(path)}")
