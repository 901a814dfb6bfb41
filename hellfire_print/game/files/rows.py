"""The spreadsheets that game.yaml lists, and the characters in them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hellfire_print.game.files.finding import file_in_game, given_id
from hellfire_print.game.files.setup import Setup
from hellfire_print.game.settings import Meaning, Spreadsheet
from hellfire_print.input.memory import remembered
from hellfire_print.input.narrators.prose import name_alone
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.spreadsheets import LARGEST_SPREADSHEET, SPREADSHEETS
from hellfire_print.input.text import Encoding, read_bytes
from hellfire_print.input.tree import Fields, fields_at, lookup, position_of, text_at
from hellfire_print.input.words import english_by_word
from hellfire_print.problems import Position, Problem, Problems
from hellfire_print.systems import load_system, system_names

if TYPE_CHECKING:
    from hellfire_print.game.spreadsheets.cast_sheet import CastSheet
    from hellfire_print.game.spreadsheets.files import Candidates
    from hellfire_print.game.spreadsheets.story_sheet import StorySheet

_HOW_TO_NAME = "name the right one in game.yaml, as in `{file: cast.csv, encoding: windows-1250}`"


class CharacterRow(NamedTuple):
    """One character of one sheet."""

    id: str
    file: Path
    sheet: "CastSheet"
    fields: Fields
    has_id_from_name: bool

    def in_format_1(self) -> Fields:
        """Its fields without the asterisks that stand for its cells' bold and italics."""
        transcripts = self.sheet.transcripts(Problems(), "format 1")
        own = next(it.fields for it in transcripts if it.fields.position == self.fields.position)
        return fields_at({**self.fields, **own}, own.position)


@dataclass
class Rows:
    """What a game's spreadsheets hold."""

    files: list[Path] = field(default_factory=list)
    sheets: list["CastSheet"] = field(default_factory=list)
    story: list["StorySheet"] = field(default_factory=list)
    by_id: dict[str, list[CharacterRow]] = field(default_factory=dict)
    """By folded id. A character may have a row on each of several sheets."""
    is_whole: bool = True
    """Whether every spreadsheet that was listed or named could be read."""

    def reworded(self, problems: Iterable[Problem], files: set[str]) -> Iterator[Problem]:
        """Word missing keys in a spreadsheet's terms. `files` are the character files."""
        for sheet in self.sheets:
            problems = sheet.reworded(problems)
        for story in self.story:
            problems = story.reworded(problems)
        found = list(problems)
        nameless = {it.position.path for it in found if it.missing_key == "name"} & files
        for problem in found:
            if not problem.missing_key or problem.position.path not in nameless:
                yield problem
            elif problem.missing_key == "name" and self.is_whole:
                yield Problem(
                    problem.position,
                    f"this file has no name, and no row of {self.files[0].name} has its id, "
                    f"{quoted(Path(problem.position.path).stem)}; put that id in the row's Id "
                    "column, or add `name:` and the ratings here",
                )


def candidates_for(setup: Setup, systems: Iterable[str]) -> "Candidates":
    """What headings mean in each of those systems, under the game's rules and `columns:`."""
    from hellfire_print.game.spreadsheets.columns import Columns

    rounds = setup.settings.rounds
    words = ["round", *(word for word, english in english_by_word().items() if english == "round")]
    numbered = (f"{word} {number}" for word in words for number in range(1, len(rounds) + 1))
    chosen = dict.fromkeys((*rounds, *numbered), Meaning(means="section")) | setup.settings.columns

    def columns_of(name: str) -> Columns:
        return Columns(load_system(name), setup.rules(name, Problems()), chosen)

    return [cache(partial(columns_of, name)) for name in systems]


def read_rows(setup: Setup, default_system: str, problems: Problems) -> Rows:
    """Read each spreadsheet. A sheet is of the game's system, unless its headings show another."""
    rows = Rows()
    settings = setup.settings
    chosen = settings.columns, settings.rounds, setup.rules_as_typed
    around = repr((setup.system, default_system, setup.format, chosen))
    for entry in settings.spreadsheets:
        own = Rows()
        if path := _path_of(entry, setup.folder, problems):
            rows.files.append(path)
            read = partial(_rows_in, path, entry, setup, default_system)
            name = "rows", path, entry.sheets
            content = read_bytes(path, Problems(), LARGEST_SPREADSHEET)
            own = remembered(name, (content, entry.encoding, around), read, problems)
        rows.sheets += own.sheets
        rows.story += own.story
        for id, found in own.by_id.items():
            rows.by_id.setdefault(id, []).extend(found)
        rows.is_whole &= bool(own.sheets or own.story)
    return rows


def _rows_in(path: Path, entry: Spreadsheet, setup: Setup, system: str, problems: Problems) -> Rows:
    # Most games have no spreadsheet, and need not wait for this.
    from hellfire_print.game.spreadsheets.files import read_sheets

    rows, encoding = Rows(), Encoding(entry.encoding, _HOW_TO_NAME)
    candidates = candidates_for(setup, dict.fromkeys([setup.system, *system_names()]))
    with problems.gathering():
        sheets = read_sheets(path, candidates, encoding, problems, entry.sheets)
        rows.story = sheets.story
        for sheet in sheets.cast:
            _add(rows, sheet, path, setup, system, problems)
    return rows


def _path_of(entry: Spreadsheet, folder: Path, problems: Problems) -> Path | None:
    typed = text_at(entry.file, entry.position("file"))
    try:
        if Path(typed).suffix.lower() not in (*SPREADSHEETS, ".txt"):
            kinds = ", ".join(SPREADSHEETS)
            raise ValueError(f"{quoted(typed)} is not a spreadsheet; save it as one of: {kinds}")
        return file_in_game(typed, folder)
    except ValueError as error:
        problems.error(typed.position, f"spreadsheets: {error}")
        return None


def _add(
    rows: Rows, sheet: "CastSheet", file: Path, setup: Setup, system: str, problems: Problems
) -> None:
    rows.sheets.append(sheet)
    seen: dict[str, Position] = {}
    for transcript in sheet.transcripts(problems, "format 2" if setup.format > 1 else "format 1"):
        fields, start = transcript.fields, transcript.fields.position
        if sheet.system.name != system and not lookup(fields, "system"):
            fields = fields_at({**fields, "system": sheet.system.name}, start)
        name = lookup(fields, "name")
        if not (name or transcript.id):
            problems.error(start, "name is missing; fill in this cell")
            continue
        own_id = given_id(transcript.id, name_alone(str(name)), problems)
        position = position_of(transcript.id, start)
        if (earlier := seen.setdefault(fold(own_id), position)) is not position:
            advice = "change one of them" if transcript.id else "rename one, or add an Id column"
            message = f"the character at {earlier.cell} has the id {quoted(own_id)} too; {advice}"
            problems.error(position, message)
        else:
            rows.by_id.setdefault(fold(own_id), []).append(
                CharacterRow(own_id, file, sheet, fields, has_id_from_name=not transcript.id)
            )
