"""Judges the files that earlier runs left in the output folder, and this one did not ask for."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hellfire_print.building.cache import Cache, Manifest, read_flags
from hellfire_print.building.output import read_if_there
from hellfire_print.building.plan import Flags, Plan, Planner, Target, folded, targets_of
from hellfire_print.documents.document import Scope
from hellfire_print.documents.registry import DOCUMENTS
from hellfire_print.game.files.finding import YAML_SUFFIXES, game_files_above
from hellfire_print.game.game import Game
from hellfire_print.game.loading import load_games
from hellfire_print.problems import Problems
from hellfire_print.render.pdf.imposition.duplex import MANUAL_SUFFIXES

_OUR_MARK = re.compile(rb'/Creator \(hellfire-print\)|"generator" content="hellfire-print"')


class StaleFile(NamedTuple):
    """A file of ours that no longer matches the game. Its path is from the output folder."""

    path: Path
    is_replaced: bool = False
    """Whether this run made the same document under another name, as `--duplex manual` does."""
    is_of_other_game: bool = False
    """Whether it may belong to a game in the same folder that this run was not asked to print."""


def refreshing_plans(
    games: Sequence[Game], asked: Iterable[Target], manifest: Manifest
) -> Iterator[Plan]:
    """Plans for the documents that only earlier runs asked for, each with the flags it had."""
    flags_of = {
        unsplit(path): record.flags
        for path in manifest.files_present()
        if (record := manifest.record_of(path))
    }
    asked_paths = {target.path for target in asked}
    for game in games:
        by_flags = defaultdict(list)
        for document in DOCUMENTS:
            # A print job such as reprint.pdf serves once, and so is removed rather than remade.
            is_print_job = document.scope is Scope.PACKETS or document.is_chosen
            if is_print_job and "build" not in document.commands:
                continue
            targets = [it for it in targets_of(game, [document]) if it.path not in asked_paths]
            if known := [flags_of[it.path] for it in targets if it.path in flags_of]:
                for target in targets:
                    by_flags[_as_key(flags_of.get(target.path, known[0]))].append(target)
        for key, targets in by_flags.items():
            yield Planner(game, read_flags(json.loads(key))).plan(targets)


def stale_files(
    games: Sequence[Game], made: Collection[Path], manifest: Manifest
) -> Iterator[StaleFile]:
    """Each recorded file, other than those just made, that the game would not make again."""
    present = _unmade(made, manifest)
    older = {path: record for path in present if (record := manifest.record_of(path))}
    # A system that is printed without any game says nothing of what else is there.
    if not older or not any(game.folder for game in games):
        return
    targets = _by_path(games)
    is_all_known = all(path in targets or unsplit(path) in targets for path in older)
    others, are_others_sound = ([], True) if is_all_known else _other_games(games, manifest.folder)
    targets = _by_path(others) | targets
    known = {id(game): game for game in (*games, *others)}
    earlier, remade = Cache(manifest, known.values()), set(map(unsplit, made))

    @cache
    def planner(game_id: int, flags: str) -> Planner:
        return Planner(known[game_id], read_flags(json.loads(flags)))

    for path, record in older.items():
        if not (target := targets.get(path) or targets.get(unsplit(path))):
            # A game with errors has no targets, and so its files only seem to be nobody's.
            is_own = any(game.output == _game_folder(path, manifest) for game in games)
            yield StaleFile(path, is_of_other_game=not (is_own or are_others_sound))
        elif {target.path, target.path.parent / target.document.goes_with} & remade:
            yield StaleFile(path, is_replaced=True)
        elif target.document.is_for_casting or not target.game.is_for_casting:
            job = planner(id(target.game), _as_key(record.flags)).job(target)
            if not job or not earlier.is_current(record, job):
                yield StaleFile(path, is_of_other_game=any(target.game is it for it in others))


def unrecorded_files(made: Collection[Path], manifest: Manifest) -> Iterator[Path]:
    """Files that look like ours but are in no record, as after `.hellfire-print/` is deleted."""
    patterns = [at / it.path.format(id="*") for at in manifest.game_folders for it in DOCUMENTS]
    for path in _unmade(made, manifest):
        if manifest.record_of(path) or " (kept " in path.name:
            continue
        is_named_so = any(
            each.parent == path.parent and unsplit(path).match(each.name) for each in patterns
        )
        if is_named_so and _OUR_MARK.search(read_if_there(manifest.folder / path) or b""):
            yield path


def unsplit(path: Path) -> Path:
    """The document's own path, for either of the two files that `--duplex manual` makes of it."""
    return path.parent / re.sub(rf"(?:{'|'.join(MANUAL_SUFFIXES)})(?=\.pdf$)", "", path.name)


def _unmade(made: Collection[Path], manifest: Manifest) -> Iterator[Path]:
    """Where case is ignored, `Ann.pdf` from before a renaming is the very file `ann.pdf`."""
    twins = {folded(path): manifest.folder / path for path in made}
    for path in manifest.files_present():
        twin = twins.get(folded(path))
        if not (path in made or (twin and twin.exists() and twin.samefile(manifest.folder / path))):
            yield path


def _other_games(games: Sequence[Game], output: Path) -> tuple[list[Game], bool]:
    """What else shares the output folder, such as the rest of the cast, and whether it loads."""
    paths: list[Path] = []
    for game in games:
        if game.folder and (above := game_files_above(game.folder)):
            paths.append(above[-1].parent)
        else:
            # Without a game.yaml, the folder may be someone's whole home.
            paths += sorted(path for path in game.files if path.suffix.lower() in YAML_SUFFIXES)
    problems = Problems()
    cast_file = next(filter(None, (game.cast_file for game in games)), None)
    paths = list(dict.fromkeys(paths))
    every = load_games(paths, problems, need_characters=False, output=output, cast_file=cast_file)
    whole = {(game.folder, game.system.name) for game in games if game.is_whole_cast}
    others = [it for it in every if it.folder and (it.folder, it.system.name) not in whole]
    return ([], False) if problems.errors else (others, True)


def _by_path(games: Iterable[Game]) -> dict[Path, Target]:
    return {target.path: target for game in games for target in targets_of(game, DOCUMENTS)}


def _game_folder(path: Path, manifest: Manifest) -> Path | None:
    return next((folder for folder in path.parents if folder in manifest.game_folders), None)


def _as_key(flags: Flags) -> str:
    return json.dumps(flags, sort_keys=True)
