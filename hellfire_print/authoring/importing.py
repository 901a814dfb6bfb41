"""Files in other formats to the character files that they make."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote

from hellfire_print.authoring.writer import character_yaml
from hellfire_print.game.files.finding import files_by_id, given_id, is_directly_in, numbered
from hellfire_print.game.files.rows import candidates_for
from hellfire_print.game.files.setup import Setup, system_named_in
from hellfire_print.game.loading import setup_for
from hellfire_print.game.manuscripts.reading import front_matter, transcripts_in, vocabulary_of
from hellfire_print.game.spreadsheets.cast_sheet import CastSheet
from hellfire_print.game.spreadsheets.files import delimited_sheet, read_sheets
from hellfire_print.game.spreadsheets.sheet import SURELY_A_HEADER
from hellfire_print.input.files import content_of, is_file, real_path
from hellfire_print.input.manuscripts.files import (
    MANUSCRIPTS,
    UNREADABLE,
    Manuscript,
    read_manuscript,
    with_headings,
)
from hellfire_print.input.model import Model, validate
from hellfire_print.input.notation import MARKS
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.spreadsheets import SPREADSHEETS
from hellfire_print.input.text import LARGEST_FILE, Encoding
from hellfire_print.input.tree import lookup, position_of
from hellfire_print.problems import InputError, Position, Problem, Problems
from hellfire_print.systems import load_system, system_names
from hellfire_print.systems.character import FORMAT, Character
from hellfire_print.systems.importing import ConvertedTexts, DocumentTexts, PlainTexts, Transcript
from hellfire_print.systems.system import AnySystem

_MAYBE_DELIMITED = (".txt", ".md")
"""Excel saves a table as .txt."""


@dataclass(frozen=True)
class _Transcripts:
    """The characters of one file or sheet."""

    system: AnySystem
    transcripts: list[Transcript]
    reworded: Callable[[Iterable[Problem]], Iterable[Problem]] = iter
    """Words problems in terms of the format."""


def import_files(
    paths: Sequence[Path],
    folder: Path,
    problems: Problems,
    *,
    system: str | None,
    force: bool,
    encoding: str = "",
) -> dict[Path, bytes]:
    """The files to write in `folder`, unless there is an error."""
    setup = setup_for(folder, problems, system)
    names = [system] if system else dict.fromkeys([setup.system, *system_names()])
    systems = [load_system(name) for name in names]
    text_encoding = Encoding(encoding)
    batch = _Batch(folder, force, set(setup.tree.included))
    for path in dict.fromkeys(paths):
        with problems.gathering():
            errors_before = len(problems.errors)
            sources = _read_transcripts(path, setup, systems, text_encoding, problems)
            if (
                not any(each.transcripts for each in sources)
                and len(problems.errors) == errors_before
            ):
                message = "there are no characters in this file; add some"
                problems.error(Position(str(path)), message)
            for source in sources:
                batch.add(source, setup.rules(source.system.name, problems), problems)
    problems.reword(with_headings)
    return batch.files


def _read_transcripts(
    path: Path, setup: Setup, systems: Sequence[AnySystem], encoding: Encoding, problems: Problems
) -> list[_Transcripts]:
    """Read a file of any kind. `systems` are those that it may be for, the likeliest first."""
    suffix, candidates = path.suffix.lower(), candidates_for(setup, [it.name for it in systems])
    if suffix in SPREADSHEETS:
        sheets = read_sheets(path, candidates, encoding, problems)
        for story in (each for each in sheets.story if each.cells_by_field):
            message = "this sheet holds no characters and is left out; to have it read, list the"
            at = Position(story.table.grid.path)
            problems.warn(at, f"{message} file under `spreadsheets:` in game.yaml")
        return [_table(each, problems) for each in sheets.cast]
    if suffix in (*MANUSCRIPTS, *UNREADABLE):
        manuscript = read_manuscript(path, problems, encoding)
        if manuscript is None:
            return []
        if suffix in _MAYBE_DELIMITED and not re.search(r"(?m)\A---$|^#+ |^\|", manuscript.text):
            text, where = manuscript.text, str(path)
            if sheet := delimited_sheet(text, where, candidates, problems, SURELY_A_HEADER):
                return [_table(sheet, problems)]
        return [_document(manuscript, path, setup, systems, problems)]
    readers = [system for system in systems if suffix in system.importers]
    if not readers and is_file(path):
        known = [*SPREADSHEETS, *MANUSCRIPTS, *(it for each in systems for it in each.importers)]
        scope = "" if systems[1:] else f" for {systems[0].title}"
        message = f"this kind of file cannot be imported{scope}; save it as one of: "
        raise InputError.at(Position(str(path)), message + ", ".join(dict.fromkeys(known)))
    content = encoding.read(path, LARGEST_FILE, problems)
    if content is None:
        return []
    return [_Transcripts(readers[0], readers[0].importers[suffix](content, str(path), problems))]


def _document(
    manuscript: Manuscript,
    path: Path,
    setup: Setup,
    systems: Sequence[AnySystem],
    problems: Problems,
) -> _Transcripts:
    given, found = front_matter(manuscript, path, problems), Problems()
    named = system_named_in(given, problems)
    system = load_system(named) if named else _likeliest(manuscript.text, systems)
    vocabulary = vocabulary_of(setup, system.name)
    transcripts, layout = (
        transcripts_in(manuscript, path, given, vocabulary, found),
        vocabulary.layout,
    )
    is_rated = any(
        lookup(it.fields, key) for it in transcripts for key in (*layout.main_ratings, "role")
    )
    if layout.main_ratings and not is_rated:
        message = f"no character is found here; one has the name, and {layout.example}"
        raise InputError.at(Position(str(path)), message)
    problems.extend(found)
    texts = PlainTexts() if path.suffix.lower() == ".txt" else DocumentTexts()
    return _Transcripts(system, [replace(transcript, texts=texts) for transcript in transcripts])


def _likeliest(text: str, systems: Sequence[AnySystem]) -> AnySystem:
    """The system whose own words stand most often before a colon or a rating."""
    labels = set(re.findall(rf"\b([a-z]++)[\s*.-]*+[:=|\d{MARKS}⚫]", text.lower()))
    counts = [len(labels.intersection(system.sheet_words)) for system in systems]
    # One word, such as Wits, may as well be a rating of the game's own.
    return systems[counts.index(max(counts)) if max(counts) > 1 or systems[0].sheet_words else 0]


def _table(sheet: CastSheet, problems: Problems) -> _Transcripts:
    return _Transcripts(sheet.system, sheet.transcripts(problems), sheet.reworded)


class _Batch:
    def __init__(self, folder: Path, force: bool, included: set[Path]) -> None:
        self.files: dict[Path, bytes] = {}
        self._folder, self._force, self._included = folder, force, included
        self._existing = files_by_id(folder)
        self._taken: dict[str, Position] = {}

    def add(self, source: _Transcripts, rules: Model, problems: Problems) -> None:
        found = Problems()
        for transcript in source.transcripts:
            if character := _checked(transcript, source.system, rules, found):
                path = self._path_for(transcript, character, found)
                # A workbook's path ends with the sheet's name in brackets.
                file = re.sub(r"\[[^\[\]]*\]$", "", transcript.fields.position.path)
                copy = partial(self._with_own_pictures, Path(file), path)
                if character.portrait:
                    character = character.model_copy(update={"portrait": copy(character.portrait)})
                self.files[path] = copy(
                    character_yaml(character, source.system.name, rules)
                ).encode()
                self._check_portrait(character, found)
        problems.extend(source.reworded(found))

    def _path_for(self, transcript: Transcript, character: Character, problems: Problems) -> Path:
        position = position_of(transcript.id, character.position("name"))
        usual = given_id(transcript.id, character.name, problems)
        if not transcript.id and usual.casefold() not in self._existing:
            # What is printed is named after this file, and must not give a disguise away.
            usual = given_id(None, character.public_name, problems)
        stem = next(it for it in numbered(usual) if it.casefold() not in self._taken)
        self._taken[stem.casefold()] = position
        existing = self._existing.get(stem.casefold())
        path = self._folder / (existing.name if existing else f"{stem}.yaml")
        if stem != usual:
            problems.warn(
                position,
                f"{quoted(character.name)} has the same file name as the character at "
                f"{self._taken[usual.casefold()]}, and is given {path.name}; "
                "rename one if that is a slip",
            )
        if existing and real_path(existing) in self._included:
            message = f"{existing} has this character's id, and game.yaml includes it; rename one"
            problems.error(position, message)
        elif existing and not is_directly_in(self._folder, existing):
            problems.error(
                position,
                f"{existing} has this character's id already; rename one of them, or to "
                f"overwrite it add --force -o {existing.parent}",
            )
        elif existing and not self._force:
            problems.error(position, f"{path} is there already; add --force to overwrite it")
        return path

    def _with_own_pictures(self, source: Path, path: Path, text: str) -> str:
        """Each picture within a document or workbook becomes a file beside the character's."""

        def copied(found: re.Match[str]) -> str:
            if not is_file(picture := source / unquote(found[1])):
                return found[0]
            content = content_of(picture)
            suffix = picture.suffix or (".jpg" if content.startswith(b"\xff\xd8") else ".png")
            own = path.with_name(f"{path.stem}-{picture.stem}{suffix}")
            self.files[own] = content
            return own.name

        names = "|".join(map(re.escape, (source.name, quote(source.name))))
        return re.sub(rf"(?:{names})/([\w/%.-]+)", copied, text)

    def _check_portrait(self, character: Character, problems: Problems) -> None:
        portrait = character.portrait
        if portrait and not (
            self._folder / portrait in self.files or is_file(self._folder / portrait)
        ):
            message = f"the portrait {quoted(portrait)} is not in {self._folder}; copy it there"
            problems.warn(character.position("portrait"), message)


def _checked(
    transcript: Transcript, system: AnySystem, rules: Model, problems: Problems
) -> Character | None:
    is_marked_up = str(lookup(transcript.fields, "format")) == str(FORMAT)
    texts = transcript.texts or (ConvertedTexts() if is_marked_up else PlainTexts())
    model: type[Character] = system.character_model
    character = validate(model, transcript.fields, problems, rules, texts)
    if character is None:
        return None
    if character.system and fold(character.system) not in (fold(system.name), fold(system.title)):
        problems.error(
            character.position("system"),
            f"{quoted(character.system)} is not {system.name}, which the other columns are for; "
            "give each system a sheet of its own",
        )
    # These are mended in the file that is written, and stop a build until then.
    problems.extend(replace(it, severity="warning") for it in system.warnings(character, rules))
    if transcript.compare:
        problems.extend(transcript.compare(character, rules))
    return character
