"""The game that the app has open: how it stands now, and how it last stood without an error."""

import os
import threading
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from flask import abort, current_app

from hellfire_print.api import check
from hellfire_print.authoring.editing.store import Conflict, Store
from hellfire_print.authoring.editing.things import Contents, Thing
from hellfire_print.authoring.editing.values import Keys, comparable, plain
from hellfire_print.game.files.finding import YAML_SUFFIXES, folder_of_game, game_files_above
from hellfire_print.game.game import Game
from hellfire_print.input.files import Files, path_from, real_path, version_of
from hellfire_print.problems import InputError, Position, Problem


@dataclass(frozen=True)
class State:
    """The game at one moment."""

    version: str
    """It changes whenever a file or a draft does."""
    games: list[Game]
    """With those in subfolders, as `build` would take them."""
    problems: list[Problem]
    files: Files
    """Work on `games` inside `with state.files.in_use():`, so that drafts are seen."""
    contents: Contents
    """Its things as they were typed, which an error does not hide."""
    conflicts: Sequence[Conflict] = ()
    drawn: dict[Hashable, list[bytes]] = field(default_factory=dict)
    """The documents that have been shown, since each move of the caret asks for one again."""

    @property
    def game(self) -> Game:
        """The folder's own game. A state without an error always has one."""
        return self.games[0]

    @property
    def errors(self) -> list[Problem]:
        """The problems that stop the game from being printed."""
        return [each for each in self.problems if each.severity == "error"]

    def errors_in(self, kind: str, id: str) -> list[Problem]:
        """Those that spoil a thing's page: its own, and those of the settings and the rules."""
        if not self.games:
            return self.errors
        casting = [("casting", id)] if kind == "character" else []
        things = dict.fromkeys([(kind, id), *casting, ("settings", ""), ("rules", "")])
        with self.files.in_use():
            return [it for each in things for it, _ in self.contents.lying_in(*each, self.errors)]


class Edit(NamedTuple):
    """A field, and its new value. An empty one removes the key."""

    thing: Thing
    keys: Keys
    value: object


class OpenGame:
    """All that the screens share."""

    def __init__(self, folder: Path, output: Path) -> None:
        self.folder, self.output = real_path(folder_of_game(folder)), real_path(output)
        if not self.is_empty() and (above := game_files_above(self.folder)):
            # A folder of characters stands for the game that it lies in.
            self.folder = above[0].parent
        self.lock = threading.RLock()
        """Held while the game is read or changed."""
        self.store = Store(self.folder)
        """Takes every change. A draft that it is given is saved by the next call of `now`."""
        self.news: list[str] = []
        """What the Write screen has yet to say of the last changes."""
        self._now: State | None = None
        self._saved: State | None = None
        self._last_good: State | None = None

    def version(self) -> str:
        """A word that changes whenever a file of the game, or a draft, does."""
        return self._version(self._on_disk())

    def paths(self) -> list[Path]:
        """The files in the game's folder, less hidden ones and the output."""
        found = []
        for folder, inner, names in os.walk(self.folder):
            here = Path(folder)
            inner[:] = sorted(it for it in inner if it[0] != "." and here / it != self.output)
            found += [here / name for name in sorted(names) if name[0] not in ".~#"]
        return found

    def is_empty(self) -> bool:
        """Whether the folder holds neither game.yaml nor a character in YAML."""
        return not any(each.suffix.lower() in YAML_SUFFIXES for each in self.paths())

    def now(self) -> State:
        """The game as it stands, read again only if something has changed."""
        with self.lock:
            on_disk = self._on_disk()
            if not self._now or self._now.version != self._version(on_disk):
                state = self._read(self.store.files(), self._version(on_disk))
                self._now = self._with_drafts_saved(state, on_disk)
                if not state.errors:
                    self._last_good = self._now
            return self._now

    def last_good(
        self, is_good: Callable[[State], bool] = lambda it: not it.errors, now: State | None = None
    ) -> State | None:
        """The latest state from which pages can be drawn: with the drafts, without, or earlier."""
        with self.lock:
            if is_good(now := now or self.now()):
                return now
            if self.store.drafts and is_good(saved := self._as_saved()):
                return saved
            return self._last_good

    def path_in_game(self, name: str) -> Path:
        """The path that a request names in the game's folder. One that leads out is not found."""
        return _inside(self.folder, name)

    def path_in_output(self, name: str) -> Path:
        """The same, in the output folder."""
        return _inside(self.output, name)

    def _as_saved(self) -> State:
        version = self._version(self._on_disk(), with_drafts=False)
        if not self._saved or self._saved.version != version:
            self._saved = self._read(Files(), version)
        return self._saved

    def _on_disk(self) -> dict[Path, object]:
        with Files().in_use():
            return {path: version_of(path) for path in self.paths()}

    def _version(self, on_disk: dict[Path, object], with_drafts: bool = True) -> str:
        drafts = with_drafts and self.store.version()
        return sha256(repr((on_disk, drafts)).encode()).hexdigest()[:16]

    def _read(self, files: Files, version: str) -> State:
        with files.in_use():
            games, problems = check([self.folder])
            contents = Contents(self.folder)
        return State(version, games, problems, files, contents)

    def _with_drafts_saved(self, state: State, before: dict[Path, object]) -> State:
        """Saving leaves the game as it was just read, unless another file changed meanwhile."""
        if not self.store.drafts:
            return state
        try:
            self.store.save(state.problems)
        except InputError as refusal:
            return replace(state, problems=[*refusal.problems, *state.problems])
        state, after = replace(state, conflicts=self.store.conflicts()), self._on_disk()
        changed = {real_path(path) for path, _ in before.items() ^ after.items()}
        is_same = changed <= state.files.unsaved.keys()
        return replace(state, version=self._version(after)) if is_same else state


def open_game() -> OpenGame:
    """The game of the app that is answering this request."""
    game: OpenGame = current_app.extensions["game"]
    return game


def in_game(path: str | Path) -> str:
    """A file's path from the game's folder."""
    return path_from(open_game().folder, path)


def save(edits: Sequence[Edit]) -> None:
    """Save them as one step to undo, or as drafts if they cause an error. Raises InputError."""
    game = open_game()
    with game.lock:
        earlier = game.store.drafts
        for thing, keys, value in edits:
            if comparable(plain(value)) != comparable(seen := thing.value(keys)):
                game.store.write(thing.kind, thing.id, keys, value, seen)
        refused = [it for it in game.store.conflicts() if it.reason and it.draft not in earlier]
        if refused:
            for draft in (each for each in game.store.drafts if each not in earlier):
                game.store.discard(draft)
            raise InputError.at(Position(str(game.folder)), refused[0].reason)
        game.now()


def _inside(folder: Path, name: str) -> Path:
    if "\0" in name or not real_path(folder / name).is_relative_to(folder):
        abort(404)
    return folder / name
