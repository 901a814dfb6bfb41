"""Builds again whenever a game's files are saved, or the files made from them are deleted."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from watchfiles import Change, watch

from hellfire_print.building.build import NO_NEWS, Command, Listener, build
from hellfire_print.building.write import Outcome
from hellfire_print.documents.registry import NPC_SHEET, SHEET
from hellfire_print.game.files.finding import YAML_SUFFIXES, game_files_above
from hellfire_print.game.game import Game
from hellfire_print.input.files import Files, real_path, version_of
from hellfire_print.problems import InputError, Problems

_SUFFIXES = {
    *YAML_SUFFIXES,
    *(".md", ".markdown", ".txt", ".docx", ".odt", ".xml", ".csv", ".tsv", ".xlsx", ".xls", ".ods"),
    *(".png", ".jpg", ".jpeg", ".heic", ".heif", ".ttf", ".otf", ".ttc"),
}
"""A file that a game may be about to use, or failed to load."""
_QUIET_MS = 25
"""An editor's save is several events. This long without one means that it is over."""
_WAKE_MS = 200


class Rebuild(NamedTuple):
    """What came of one build."""

    outcome: Outcome
    problems: Problems
    is_early: bool = False
    """Whether it made only the edited sheets, and the rest is still to come."""


def build_at_every_save(command: Command, listener: Listener = NO_NEWS) -> Iterator[Rebuild]:
    """Carry out the command now, and again after each save, for as long as the caller goes on."""
    if not all(path.exists() for path in command.paths):
        problems = Problems()
        command.load(problems)
        raise InputError(*problems)
    watcher = Watcher(command.paths, command.request.output)
    for saved in watcher.saves():
        outcome, problems = Outcome(), Problems()
        with problems.gathering_refusals():
            with Files().in_use() as files:
                games = command.load(problems)
            watcher.follow_inputs([*files.read, *(path for game in games for path in game.files)])
            if (edited := _edited_ids(games, saved)) and not problems.errors:
                # The sheet goes first, since that is the page which the author is looking at.
                sheets = replace(command.request, documents=[SHEET, NPC_SHEET], only_ids=edited)
                yield Rebuild(build(games, sheets, problems, listener), Problems(), is_early=True)
            if not problems.errors:
                outcome = build(games, command.request, problems, listener)
        watcher.follow_outputs(file.path for file in outcome.files)
        yield Rebuild(outcome, problems)


def _edited_ids(games: Iterable[Game], saved: set[Path]) -> frozenset[str]:
    return frozenset(
        member.id
        for game in games
        for member in game.members
        if any(path and real_path(path) in saved for path in (member.path, member.portrait))
    )


class Watcher:
    """Watches the games' folders, and looks now and then at the files that lie outside them."""

    def __init__(self, paths: Sequence[Path], output: Path) -> None:
        self._output = output.resolve()
        self._folders = {_game_folder(Path(os.path.abspath(path))).resolve() for path in paths}  # noqa: PTH100
        self._inputs: set[Path] = set()
        self._linked: dict[Path, object] = {}
        """The version of each input that lies outside the folders."""
        self._outputs: list[Path] = []

    def follow_inputs(self, paths: Iterable[Path]) -> None:
        """Also watch these files, wherever a link leads."""
        self._inputs |= set(map(real_path, paths))
        for path in self._inputs - self._linked.keys():
            if not any(map(path.is_relative_to, self._folders)):
                self._linked[path] = version_of(path)

    def follow_outputs(self, paths: Iterable[Path]) -> None:
        """Also wake when one of these files is deleted."""
        self._outputs = list(paths)

    def saves(self) -> Iterator[set[Path]]:
        """An empty set once the watch is on, so that none goes unseen; then each save's files."""
        batches = watch(
            *self._folders,
            watch_filter=self._matters,
            step=_QUIET_MS,
            rust_timeout=_WAKE_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        next(batches)
        yield set()
        for batch in batches:
            saved = {Path(name) for _, name in batch} | self._linked_saves()
            if saved or not all(map(os.path.exists, self._outputs)):
                self._outputs = []
                yield saved

    def _linked_saves(self) -> set[Path]:
        before, self._linked = self._linked, {path: version_of(path) for path in self._linked}
        return {path for path, now in self._linked.items() if now != before[path]}

    def _matters(self, change: Change, name: str) -> bool:
        path = Path(name)
        if path in self._inputs:
            return True
        if path.name.startswith((".", "#", "~")):
            return False
        if path.suffix.lower() in _SUFFIXES:
            return True
        # A folder that is moved in or out takes its characters with it.
        is_folder = path.is_dir() or (
            change is Change.deleted and not path.suffix and not path.name.isdigit()
        )
        return is_folder and change is not Change.modified and not path.is_relative_to(self._output)


def _game_folder(path: Path) -> Path:
    own = path if path.is_dir() else path.parent
    return next((file.parent for file in game_files_above(own)), own)
