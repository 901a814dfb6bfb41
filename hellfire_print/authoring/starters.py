"""The files that a game or a character starts with, by their paths. None replaces anyone's work."""

import io
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from hellfire_print.authoring.schema import character_schema, game_schema
from hellfire_print.authoring.writer import key_and_value
from hellfire_print.building.output import RECORDS_FOLDER
from hellfire_print.game.files.finding import GAME_FILE, files_by_id, game_file_in, id_for
from hellfire_print.game.files.rows import read_rows
from hellfire_print.game.loading import setup_for
from hellfire_print.game.manuscripts.reading import listed_documents
from hellfire_print.game.template_copies import fresh_copies
from hellfire_print.input.files import lies_within, matching, path_from
from hellfire_print.input.manuscripts.files import MANUSCRIPTS
from hellfire_print.input.model import Model
from hellfire_print.input.spelling import fold
from hellfire_print.input.tree import NOWHERE, lookup, text_at
from hellfire_print.problems import InputError, Position, Problems
from hellfire_print.shipped import SAMPLES
from hellfire_print.systems import DEFAULT_SYSTEM, load_system
from hellfire_print.systems.system import AnySystem

if TYPE_CHECKING:
    from docx.document import Document
    from docx.text.paragraph import Paragraph

WORKBOOK, STORY_WORKBOOK, DOCUMENTS = "cast.xlsx", "story.xlsx", "cast"
Form: TypeAlias = Literal["yaml", "spreadsheet", "word"]
"""What a new game's characters are written in."""

_SCHEMAS = "schemas"
_FIRST_CHARACTER = "New Character"


def starting_files(
    folder: Path, system_name: str | None, problems: Problems, *, templates: bool, form: Form
) -> dict[Path, bytes]:
    """What `init` writes: a new game, copies of the templates for any game, or both."""
    files = _template_copies(folder, system_name, problems) if templates else {}
    if form == "spreadsheet" and (workbook := _workbook_for_own_rules(folder, problems)):
        return files | workbook
    if form != "yaml" or not (templates and game_file_in(folder)):
        files |= new_game(folder, system_name, form)
    return files


def new_game(
    folder: Path, system_name: str | None, form: Form, title: str = ""
) -> dict[Path, bytes]:
    """The files of a new game, with a first character in that form."""
    title = title or _title_for(folder)
    if existing := game_file_in(folder):
        message = "there is a game here already; name another folder, or add to this one with `new`"
        raise InputError.at(Position(str(existing)), message)
    system = load_system(system_name or DEFAULT_SYSTEM)
    rules = setup_for(folder, Problems(), system.name).rules(system.name, Problems())
    path, schema = folder / GAME_FILE, folder / _SCHEMAS / f"{system.name}-game.json"
    files = {
        path: _starter(system, "game.yaml", "title", title, schema, folder),
        schema: game_schema(system).encode(),
    }
    if form == "word":
        files[path] = _reading_documents(files[path])
        files |= _word_files(system, rules, folder, title)
    elif form == "spreadsheet":
        from hellfire_print.authoring.workbook import starter_workbook

        files[path] = files[path].replace(b"# spreadsheets:", b"spreadsheets:", 1)
        files[folder / WORKBOOK] = starter_workbook(system, rules, title)
    elif not any(lies_within(each, [folder]) for each in files_by_id(folder).values()):
        files |= _character(system, rules, _FIRST_CHARACTER, folder, folder)
    if any(each.suffix == ".xlsx" for each in _absent(files)):
        # The new workbook has the title, on its Game sheet.
        files[path] = re.sub(rb"(?m)^title: .*\n", b"", files[path], count=1)
    return _absent(files)


def new_character(
    name: str, folder: Path, system_name: str | None, problems: Problems
) -> dict[Path, bytes]:
    """A commented character file and its schema, or in a game of Word files another of those.

    One who has a row gets a file for prose alone.
    """
    setup = setup_for(folder, problems, system_name)
    rows = read_rows(setup, setup.system, Problems()).by_id
    by_name = {fold(str(lookup(row.fields, "name"))): own for own in rows.values() for row in own}
    own = rows.get(fold(id_for(name))) or by_name.get(fold(name))
    stem = own[0].id if own else id_for(name)
    documents = {fold(path.stem): path for path in listed_documents(setup, Problems())}
    if existing := files_by_id(folder).get(stem.casefold()) or documents.get(fold(stem)):
        message = "this character is here already; edit it, or choose another name"
        raise InputError.at(Position(str(existing)), message)
    if own:
        return _absent(
            {folder / f"{stem}.yaml": Path(__file__).with_name("prose.yaml").read_bytes()}
        )
    system = load_system(system_name or setup.system)
    if beside := next((it for it in documents.values() if it.suffix.lower() == ".docx"), None):
        return _absent({beside.with_name(f"{stem}.docx"): _word_document(system, name)})
    rules = setup.rules(system.name, Problems())
    return _absent(_character(system, rules, name, folder, setup.folder))


def sample_titles() -> dict[str, str]:
    """Each sample's title, by its system."""
    setups = (setup_for(folder, Problems()) for folder in _sample_folders())
    return {each.system: each.settings.title for each in setups}


def sample_copy(system: str, folder: Path) -> dict[Path, bytes]:
    """The files of that system's sample, by their paths in `folder`."""
    own = next(each for each in _sample_folders() if setup_for(each, Problems()).system == system)
    others = {own / RECORDS_FOLDER, *(each for each in _sample_folders() if own in each.parents)}
    return {
        folder / path.relative_to(own): path.read_bytes()
        for path in own.rglob("*")
        # A script beside a picture drew it, and is no part of the game.
        if path.is_file() and others.isdisjoint(path.parents) and not path.suffix.startswith(".py")
    }


def _template_copies(
    folder: Path, system_name: str | None, problems: Problems
) -> dict[Path, bytes]:
    """Copies of the shipped templates, for the game in `folder` or the one about to be there."""
    if game_file_in(folder):
        system_name = setup_for(folder, problems, system_name).system
    return fresh_copies(folder / "templates", system_name or DEFAULT_SYSTEM)


def _workbook_for_own_rules(folder: Path, problems: Problems) -> dict[Path, bytes]:
    """Ratings of a game's own can have columns only once game.yaml lists them."""
    from hellfire_print.authoring.workbook import starter_workbook

    if not game_file_in(folder):
        return {}
    setup = setup_for(folder, problems)
    system, rules = load_system(setup.system), setup.rules(setup.system, problems)
    if not system.rating_columns(rules):
        return {}
    title = setup.settings.title or _title_for(folder)
    return _absent({folder / WORKBOOK: starter_workbook(system, rules, title)})


def _reading_documents(settings: bytes) -> bytes:
    """game.yaml with the documents of cast/ as its characters, and a workbook for its story."""
    listed = (
        "# Each document in this folder is a character, and the workbook holds the story.\n"
        "# They are read at every build, and never changed.\n"
        f"characters: [{DOCUMENTS}/*]\nspreadsheets: [{STORY_WORKBOOK}]\n"
    )
    return re.sub(rb"(?m)(?:^#.*\n)*^# spreadsheets:.*\n", listed.encode(), settings, count=1)


def _word_files(system: AnySystem, rules: Model, folder: Path, title: str) -> dict[Path, bytes]:
    from hellfire_print.authoring.workbook import starter_workbook

    files = {folder / STORY_WORKBOOK: starter_workbook(system, rules, title, with_cast=False)}
    if not any(it.suffix.lower() in MANUSCRIPTS for it in matching(folder, f"{DOCUMENTS}/*")):
        first = folder / DOCUMENTS / f"{id_for(_FIRST_CHARACTER)}.docx"
        files[first] = _word_document(system, _FIRST_CHARACTER)
    return files


def _word_document(system: AnySystem, name: str) -> bytes:
    """A character to type over, with help in its comments, from character.md and ratings.md."""
    import docx

    ratings = system.starter("ratings.md")
    text = Path(__file__).with_name("character.md").read_text(encoding="utf-8")
    text = text.replace(
        "{ratings}", ratings.read_text(encoding="utf-8") if ratings.exists() else ""
    )
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    last = document.add_heading(name, 0)
    for block in re.findall(r"(?m)(?:^\|.*\n)+|^.+", text)[1:]:
        if comment := re.fullmatch("<!-- (.*) -->", block):
            document.add_comment(last.runs, comment[1], author="hellfire-print")
        elif block.startswith("|"):
            _add_table(document, [row.strip("| ").split(" | ") for row in block.splitlines()])
        else:
            last = _add_paragraph(document, block)
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def _add_paragraph(document: "Document", line: str) -> "Paragraph":
    if line.startswith("## "):
        return document.add_paragraph(line.removeprefix("## "), "Heading 1")
    paragraph = document.add_paragraph(style="List Bullet" if line.startswith("- ") else None)
    for marks, words in re.findall(r"(\**)([^*]+)\1", line.removeprefix("- ")):
        run = paragraph.add_run(words)
        run.bold, run.italic = marks == "**" or None, marks == "*" or None
    return paragraph


def _add_table(document: "Document", rows: list[list[str]]) -> None:
    table = document.add_table(len(rows), len(rows[0]), "Table Grid")
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text


def _character(
    system: AnySystem, rules: Model, name: str, folder: Path, game_folder: Path
) -> dict[Path, bytes]:
    schema = game_folder / _SCHEMAS / f"{system.name}.json"
    text = _starter(system, "character.yaml", "name", name, schema, folder)
    return {folder / f"{id_for(name)}.yaml": text, schema: character_schema(system, rules).encode()}


def _starter(system: AnySystem, file: str, key: str, value: str, schema: Path, at: Path) -> bytes:
    """The system's starter file, with `value` under `key`, and pointing editors at `schema`."""
    text = system.starter(file).read_text(encoding="utf-8")
    line = key_and_value(key, " ".join(text_at(value, NOWHERE).split()))
    text = re.sub(f"(?m)^{key}: .*", lambda _: line, text, count=1)
    text = text.replace("\nsystem:\n", f"\nsystem: {system.name}\n")
    address = path_from(at, schema)
    return f"# yaml-language-server: $schema={address}\n{text}".encode()


def _title_for(folder: Path) -> str:
    """`dry-creek` gives `Dry Creek`."""
    words = re.findall(r"[^\s_-]+", folder.resolve().name)
    return " ".join(word[0].upper() + word[1:] for word in words) or "New Game"


def _absent(files: dict[Path, bytes]) -> dict[Path, bytes]:
    return {path: content for path, content in files.items() if not os.path.lexists(path)}


def _sample_folders() -> list[Path]:
    return sorted(file.parent for file in SAMPLES.rglob(GAME_FILE))
