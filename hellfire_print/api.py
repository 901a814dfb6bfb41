"""What a program, or the command line, can ask of a game. `load` gives programs a `Game`."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from hellfire_print.building.build import Request, build, check_documents, file_bytes
from hellfire_print.building.plan import UnknownTopicError
from hellfire_print.documents.registry import documents_of
from hellfire_print.game.files.finding import folder_of_game
from hellfire_print.game.game import Game as LoadedGame
from hellfire_print.game.loading import check_output, load_games
from hellfire_print.game.numbers import member_with_id, numbers_of
from hellfire_print.game.settings import GameFile
from hellfire_print.input.files import Files
from hellfire_print.input.model import validate
from hellfire_print.input.spelling import quoted, remedy
from hellfire_print.input.spreadsheets import SPREADSHEETS
from hellfire_print.input.text import read_text
from hellfire_print.input.tree import fields_at
from hellfire_print.problems import InputError, Position, Problem, Problems
from hellfire_print.settings.options import OPTIONS
from hellfire_print.systems import ConditionError


class Game:
    """A game as it was when it was loaded, with any others that lie in its folder."""

    problems: list[Problem]
    """Every error and warning, in the order of files and lines."""

    def __init__(self, path: str | os.PathLike[str], files: Mapping[str, str | bytes]) -> None:
        self._position = Position(os.fspath(path))
        self._games: list[LoadedGame] = []
        self._files = Files()
        if odd := [name for name in map(str, (path, *files)) if "\0" in name]:
            message = f"{odd[0]!r} is not a path; take the null character out of it"
            self.problems = [Problem(self._position, message)]
            return
        folder = folder_of_game(Path(path))
        self._files = Files({folder / os.fspath(n).replace("\\", "/"): files[n] for n in files})
        with self._files.in_use():
            self._games, self.problems = check([Path(path)])

    def numbers(self, id: str, /, **conditions: Any) -> dict[str, Any]:
        """That character's entry of `show --json`. The conditions are the flags of `show`."""
        with self._working():
            game, member = member_with_id(self._games, id, self._position)
            return numbers_of(game, member, conditions)

    def render(self, path: str | os.PathLike[str], /, **options: Any) -> bytes:
        """The bytes of one file, by its path in the output. The options are those of `print:`."""
        with self._working():
            wanted = Path(os.fspath(path).replace("\\", "/"))
            # An inner game that was loaded alone is still written to its subfolder.
            if not wanted.is_relative_to(own := self._games[0].output) and not self._games[1:]:
                wanted = own / wanted
            return file_bytes(self._games, wanted, self._flags(options))

    def build(
        self, output: str | os.PathLike[str] = "output", *, web: bool = False, **options: Any
    ) -> list[Problem]:
        """Do what the `build` command does, and give the warnings that it adds to `problems`."""
        with self._working() as problems:
            documents = documents_of("build", "web") if web else documents_of("build")
            request = Request(documents, Path(output), self._flags(options))
            check_output(self._games, request.output, problems)
            if not problems.errors:
                build(self._games, request, problems)
            return [each for each in located(problems) if each not in self.problems]

    @contextmanager
    def _working(self) -> Iterator[Problems]:
        """Read from this game's files, and raise one InputError for all that goes wrong."""
        if errors := [each for each in self.problems if each.severity == "error"]:
            raise InputError(*errors)
        problems = Problems()
        with self._files.in_use():
            with problems.gathering_refusals():
                try:
                    yield problems
                except (ConditionError, UnknownTopicError) as error:
                    problems.error(self._position, str(error))
            if problems.errors:
                raise InputError(*located(problems.errors))

    def _flags(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Keyword arguments, read just as `print:` in game.yaml is."""
        for name in sorted(options.keys() - OPTIONS.keys()):
            message = f"there is no option {quoted(name)}; {remedy(name, OPTIONS)}"
            raise InputError.at(self._position, message)
        given = {name: value for name, value in options.items() if value is not None}
        if isinstance(offset := given.get("back_offset"), tuple | list):
            given["back_offset"] = ",".join(map(str, offset))
        return flags_of(given, self._position)


def flags_of(options: Mapping[str, Any], position: Position) -> dict[str, Any]:
    """What those keys of `print:` choose, by the fields of PrintOptions. Raises InputError."""
    problems = Problems()
    settings = validate(GameFile, fields_at({"print": dict(options)}, position), problems)
    if settings is None or problems.errors:
        raise InputError(*problems.errors)
    return settings.print.chosen()


def check(
    paths: Sequence[Path], cast_file: Path | None = None
) -> tuple[list[LoadedGame], list[Problem]]:
    """Load the games that the paths mean, and find all that a build would report."""
    games, problems = [], Problems()
    with problems.gathering_refusals():
        games = load_games(paths, problems, cast_file=cast_file)
        check_documents(games, problems)
    return games, located(problems)


def located(problems: Iterable[Problem]) -> list[Problem]:
    """The problems as a program needs them: each has an end, and its message names its cell."""

    @cache
    def lines_of(path: str) -> list[str]:
        is_text = Path(path).suffix.lower() not in SPREADSHEETS
        return ((is_text and read_text(Path(path), Problems())) or "").split("\n")

    def whole(problem: Problem) -> Problem:
        at = replace(problem.position, cell="")
        if not at.end_line:
            line = "".join(lines_of(at.path)[at.line - 1 : at.line]).rstrip()
            at = at.until(at.line, max(len(line), at.column) + 1)
        return replace(problem, position=at, message=problem.text)

    return list(map(whole, problems))
