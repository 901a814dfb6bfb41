"""Files in other formats to the character files that they make."""

import os
from collections.abc import Sequence
from pathlib import Path

from hellfire_print.games.file_names import files_by_id, given_id, is_directly_in
from hellfire_print.games.loading import setup_for
from hellfire_print.games.rows import candidates_for
from hellfire_print.importers.formats import Drafts, read_drafts
from hellfire_print.importers.writer import character_yaml
from hellfire_print.problems import Position, Problems
from hellfire_print.reading.model import Model
from hellfire_print.reading.spelling import fold, quoted
from hellfire_print.reading.tree import lookup, position_of
from hellfire_print.reading.validation import validate
from hellfire_print.spreadsheets.files import Encoding
from hellfire_print.systems import load_system, system_names
from hellfire_print.systems.character import FORMAT, Character
from hellfire_print.systems.imported_texts import ConvertedTexts, PlainTexts
from hellfire_print.systems.system import AnySystem, Draft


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
    systems, candidates = [load_system(name) for name in names], candidates_for(setup, names)
    text_encoding = Encoding(encoding, "name the right one with --encoding")
    batch = _Batch(folder, force)
    for path in dict.fromkeys(paths):
        with problems.gathering():
            errors_before = len(problems.errors)
            sources = read_drafts(path, systems, candidates, text_encoding, problems)
            if not any(each.drafts for each in sources) and len(problems.errors) == errors_before:
                message = "there are no characters in this file; add some"
                problems.error(Position(str(path)), message)
            for source in sources:
                batch.add(source, setup.rules(source.system.name, problems), problems)
    return batch.files


class _Batch:
    def __init__(self, folder: Path, force: bool) -> None:
        self.files: dict[Path, bytes] = {}
        self._folder, self._force = folder, force
        self._existing = files_by_id(folder)
        self._taken: dict[str, Position] = {}

    def add(self, source: Drafts, rules: Model, problems: Problems) -> None:
        found = Problems()
        for draft in source.drafts:
            if character := _checked(draft, source.system, rules, found):
                text = character_yaml(character, source.system.name, rules)
                self.files[self._path_for(draft, character, found)] = text.encode()
                self._check_portrait(character, found)
        problems.extend(source.reworded(found))

    def _path_for(self, draft: Draft, character: Character, problems: Problems) -> Path:
        position = position_of(draft.id, character.position("name"))
        stem = usual = given_id(draft.id, character.name, problems)
        count = 1
        while stem.casefold() in self._taken:
            count += 1
            stem = f"{usual}-{count}"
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
        if existing and not is_directly_in(self._folder, existing):
            problems.error(
                position,
                f"{existing} has this character's id already; rename one of them, or to "
                f"overwrite it add --force -o {existing.parent}",
            )
        elif existing and not self._force:
            problems.error(position, f"{path} is there already; add --force to overwrite it")
        return path

    def _check_portrait(self, character: Character, problems: Problems) -> None:
        portrait = character.portrait
        if portrait and not os.path.isfile(self._folder / portrait):  # noqa: PTH113 (never raises)
            message = f"the portrait {quoted(portrait)} is not in {self._folder}; copy it there"
            problems.warn(character.position("portrait"), message)


def _checked(draft: Draft, system: AnySystem, rules: Model, problems: Problems) -> Character | None:
    is_marked_up = str(lookup(draft.fields, "format")) == str(FORMAT)
    texts = draft.texts or (ConvertedTexts() if is_marked_up else PlainTexts())
    model: type[Character] = system.character_model
    character = validate(model, draft.fields, problems, rules, texts)
    if character is None:
        return None
    if character.system and fold(character.system) not in (fold(system.name), fold(system.title)):
        problems.error(
            character.position("system"),
            f"{quoted(character.system)} is not {system.name}, which the other columns are for; "
            "give each system a sheet of its own",
        )
    problems.extend(system.warnings(character, rules))
    if draft.compare:
        problems.extend(draft.compare(character, rules))
    return character
