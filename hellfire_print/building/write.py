"""The last step: puts what was rendered in the output folder, and clears out what is stale."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from hellfire_print.building.cache import (
    MANIFEST,
    FileRecord,
    Manifest,
    drawn_file,
    path_via,
    recorded_path,
    unused_drawn_files,
)
from hellfire_print.building.fingerprints import digest
from hellfire_print.building.output import Output, State
from hellfire_print.building.printings import Printing, printing_record
from hellfire_print.building.render import Finished
from hellfire_print.building.stale import stale_files, unrecorded_files
from hellfire_print.documents.document import Document
from hellfire_print.game.game import Game
from hellfire_print.problems import Position, Problem, Problems

StalePolicy = Literal["remove", "name", "ignore"]
"""What a run does about the stale files that earlier ones left."""


class Written(NamedTuple):
    """A file that a run made, or found that it had made before."""

    path: Path
    state: State
    document: Document
    pages: int
    leaves: Sequence[int]
    """How many it takes of paper, and of card."""


@dataclass
class Outcome:
    """What a build did. After an error it is empty, since nothing was changed."""

    games: Sequence[Game] = ()
    files: list[Written] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    stale: list[Path] = field(default_factory=list)
    """Files of ours that are out of date, and that this run was not asked to remake."""
    printings: list[tuple[Game, Printing]] = field(default_factory=list)
    """Of each game whose checklist was made, and first the one that was reprinted."""
    earlier: Printing | None = None
    """What a reprint was compared with."""


def write(
    games: Sequence[Game],
    finished: Iterable[Finished],
    manifest: Manifest,
    policy: StalePolicy,
    problems: Problems,
) -> Outcome:
    """Stage each file as it is finished, and then change all of the folder or none of it."""
    with Output(manifest.folder) as output:
        changes = _Changes(Outcome(games), manifest, output)
        for each in finished:
            problems.extend(each.rendered.problems)
            changes.stage(each)
        if problems.errors:
            return Outcome()
        if policy != "ignore":
            changes.settle_stale_files(may_remove=policy == "remove")
        changes.note_casts()
        changes.put_in_place()
    problems.extend(changes.warnings)
    changes.outcome.files.sort(key=lambda file: file.path)
    return changes.outcome


@dataclass
class _Changes:
    """What a run is about to do to the output folder. Its paths are from that folder."""

    outcome: Outcome
    manifest: Manifest
    output: Output
    records: dict[Path, FileRecord] = field(default_factory=dict)
    removals: list[Path] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def stage(self, finished: Finished) -> None:
        plan, job, rendered, printing = finished
        folder = self.manifest.folder
        drawn = [drawn_file(job, rendered.paper)] if rendered.paper else []
        # Plans with different flags can draw one job twice, and the cache keeps the first.
        for file in (*rendered.files, *(each for each in drawn if each.path not in self.records)):
            path, content, pages, leaves = file
            made_by = job.key, len(rendered.files), rendered.pictures
            record = FileRecord(digest(content), *made_by, pages, leaves, dict(plan.flags))
            self.records[path] = record
            state = self.output.add(folder / path, content)
            if file not in drawn:
                self.outcome.files.append(
                    Written(folder / path, state, job.document, pages, leaves)
                )
                if state == "changed" and self.manifest.intact_content(path) is None:
                    kept = self.output.keep(folder / path).name
                    why = "what was here was edited, or is not known to be this program's"
                    self._warn(path, f"{why}, so that is kept as {kept}")
        if printing:
            self.outcome.printings.append((plan.game, printing))
            self.output.add(*printing_record(plan.game, printing, folder))

    def settle_stale_files(self, *, may_remove: bool) -> None:
        manifest, outcome = self.manifest, self.outcome
        for path, is_replaced, is_of_other_game in stale_files(
            outcome.games, self.records, manifest
        ):
            if not (is_replaced or may_remove) or is_of_other_game:
                outcome.stale.append(manifest.folder / path)
            elif manifest.intact_content(path) is None:
                advice = "it was edited, so it is kept; delete it or move it away"
                self._warn(path, f"this file is out of date, but {advice}")
            else:
                self.removals.append(path)
                outcome.removed.append(manifest.folder / path)
        for path in unrecorded_files(self.records, manifest) if may_remove else ():
            why = "there is no record of how this file was made, so it may be out of date"
            self._warn(path, f"{why}; delete it or move it away")
        printed = {game.shared_output for game, _ in outcome.printings}
        for folder in manifest.game_folders if may_remove else printed:
            self.removals += unused_drawn_files(manifest, folder, self.records)

    def note_casts(self) -> None:
        """A forgotten --cast would quietly bring back the game's own players."""
        folder, known = self.manifest.folder, self.manifest.cast_files
        for game in (each for each in self.outcome.games if each.members):
            key = game.shared_output.as_posix()
            if game.cast_file:
                known[key] = recorded_path(folder, game.cast_file)
            elif earlier := known.pop(key, None):
                flag = f"--cast {path_via(folder, earlier)}"
                now = "now has pages for the game's own cast; if that is a slip, add the flag again"
                self._warn(game.shared_output, f"this folder was printed with `{flag}`, and {now}")

    def put_in_place(self) -> None:
        folder = self.manifest.folder
        if self.records or self.removals:
            for path in self.removals:
                self.output.remove(folder / path)
            self.output.add(folder / MANIFEST, self.manifest.to_bytes(self.records, self.removals))
            self.output.put_in_place()

    def _warn(self, path: Path, message: str) -> None:
        position = Position(str(self.manifest.folder / path))
        self.warnings.append(Problem(position, message, "warning"))
