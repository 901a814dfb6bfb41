"""Files in other formats to the character files that they make."""

import os
from collections.abc import Sequence
from pathlib import Path

from hellfire_print.games.file_names import files_by_id, id_for
from hellfire_print.games.loading import settings_for
from hellfire_print.importers.formats import read_drafts
from hellfire_print.importers.writer import character_yaml
from hellfire_print.problems import Position, Problems
from hellfire_print.reading.model import Model
from hellfire_print.reading.spelling import fold, quoted
from hellfire_print.reading.validation import validate
from hellfire_print.systems import load_system, system_names
from hellfire_print.systems.character import Character
from hellfire_print.systems.system import AnySystem, Draft


def import_files(
    paths: Sequence[Path], folder: Path, problems: Problems, *, system: str | None, force: bool
) -> dict[Path, bytes]:
    """The files to write in `folder`, unless there is an error."""
    usual = settings_for(folder, problems, system).system.name
    names = [system] if system else dict.fromkeys([usual, *system_names()])
    batch = _Batch(folder, [load_system(name) for name in names], force)
    for path in dict.fromkeys(paths):
        with problems.gathering():
            batch.add_file(path, problems)
    return batch.files


class _Batch:
    def __init__(self, folder: Path, systems: list[AnySystem], force: bool) -> None:
        self.files: dict[Path, bytes] = {}
        self._folder, self._systems, self._force = folder, systems, force
        self._existing = files_by_id(folder)
        self._taken: dict[str, Position] = {}

    def add_file(self, path: Path, problems: Problems) -> None:
        errors_before = len(problems.errors)
        sources = read_drafts(path, self._systems, problems)
        if not any(source.drafts for source in sources) and len(problems.errors) == errors_before:
            problems.error(Position(str(path)), "there are no characters in this file; add some")
        for source in sources:
            rules = settings_for(self._folder, problems, source.system.name).rules
            found = Problems()
            for draft in source.drafts:
                if character := _checked(draft, source.system, rules, found):
                    text = character_yaml(character, source.system.name, rules)
                    self.files[self._path_for(character, found)] = text.encode()
                    self._check_portrait(character, found)
            problems.extend(map(source.locate, found))

    def _path_for(self, character: Character, problems: Problems) -> Path:
        position = character.position("name")
        stem = usual = id_for(character.name)
        count = 1
        while stem in self._taken:
            count += 1
            stem = f"{usual}-{count}"
        self._taken[stem] = position
        path = self._existing.get(stem, self._folder / f"{stem}.yaml")
        if stem != usual:
            problems.warn(
                position,
                f"{quoted(character.name)} has the same file name as the character at "
                f"{self._taken[usual]}, and is given {path.name}; rename one if that is a slip",
            )
        if stem in self._existing and not self._force:
            problems.error(position, f"{path} is there already; add --force to overwrite it")
        return path

    def _check_portrait(self, character: Character, problems: Problems) -> None:
        portrait = character.portrait
        if portrait and not os.path.isfile(self._folder / portrait):  # noqa: PTH113 (never raises)
            message = f"the portrait {quoted(portrait)} is not in {self._folder}; copy it there"
            problems.warn(character.position("portrait"), message)


def _checked(draft: Draft, system: AnySystem, rules: Model, problems: Problems) -> Character | None:
    character: Character | None = validate(
        system.character_model, draft.fields, problems, rules, draft.texts
    )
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
