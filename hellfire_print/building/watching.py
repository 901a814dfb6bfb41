"""Waits for the files of a game to be saved."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from watchfiles import Change, watch

from hellfire_print.building.delivery import UNFINISHED
from hellfire_print.games.finding import YAML_SUFFIXES, game_files_above
from hellfire_print.games.game import Game

_DATA = set(YAML_SUFFIXES)
_DESIGN = {".xml", ".png", ".jpg", ".jpeg", ".ttf", ".otf", ".ttc"}
_QUIET_MS = 25
"""An editor's save is several events. This long without one means that it is over."""
_WAKE_MS = 100


def saves(paths: Sequence[Path], output: Path) -> Iterator[set[Path]]:
    """An empty set once the watch is on, so that no save goes unseen; then each save's files."""
    output = output.resolve()
    folders = {_game_folder(path.resolve()) for path in paths}

    def matters(change: Change, name: str) -> bool:
        path = Path(name)
        if path.name.startswith((".", "#", "~")) or path.parent.name.startswith(UNFINISHED):
            return False
        if path.suffix.lower() in _DATA | _DESIGN:
            return True
        # A folder that is moved in or out takes its characters with it.
        is_folder = path.is_dir() or (
            change is Change.deleted and not path.suffix and not path.name.isdigit()
        )
        return is_folder and change is not Change.modified and not path.is_relative_to(output)

    batches = watch(
        *folders,
        watch_filter=matters,
        step=_QUIET_MS,
        rust_timeout=_WAKE_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    next(batches)
    yield set()
    for batch in batches:
        if batch:
            yield {Path(name) for _, name in batch}


def _game_folder(path: Path) -> Path:
    own = path if path.is_dir() else path.parent
    return next((file.parent for file in game_files_above(own)), own)


def changes_the_design(saved: Collection[Path], games: Sequence[Game]) -> bool:
    """Whether anything was saved but YAML and portraits, whose effects an Edition can tell."""
    portraits = {
        each.portrait.resolve() for game in games for each in game.members if each.portrait
    }
    return any(path.suffix.lower() not in _DATA and path not in portraits for path in saved)
