"""The runs that the benchmark times, each by name. Runs that are compared take turns."""

import shutil
from collections.abc import Callable
from itertools import count
from pathlib import Path

from benchmarks import peer, release
from benchmarks.cast import (
    add_portraits,
    add_story,
    change_a_stat,
    change_prose,
    leave_out_match_ups,
    write_cast,
)
from benchmarks.process import Cost, measure, median, ours

RELEASE = f"`build` at {release.COMMIT}"
RELEASE_SHEETS = f"`sheets` at {release.COMMIT}"
UNCHANGED = "`build` again, nothing changed"
PROSE_CHANGED = "`build` again, one character's prose changed"
STAT_CHANGED = "`build` again, one character's Stat changed"
PORTRAITS = "`build` with portraits"
STORY = "`build` with 40 papers and 300 items"
NO_MATCH_UPS = "`build` without match-ups"
SHEETS, BUILD, PEER = "`sheets`", "`build`", "`makesheets`"
_EDITS = {PROSE_CHANGED: change_prose, STAT_CHANGED: change_a_stat}

PLAN = {
    1: (15, [SHEETS, RELEASE_SHEETS, PEER]),
    20: (25, [SHEETS, RELEASE_SHEETS, PEER]),
    60: (7, [RELEASE, BUILD, UNCHANGED, *_EDITS, NO_MATCH_UPS, STORY, PORTRAITS]),
    600: (1, [SHEETS, BUILD, PORTRAITS]),
}
"""For each size of cast: how many rounds, and the runs in a round."""
_ADDITIONS = {PORTRAITS: add_portraits, STORY: add_story, NO_MATCH_UPS: leave_out_match_ups}


class Runs:
    """Makes the casts in a scratch folder, and runs commands on them."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.output = scratch / "output"
        self._release = release.unpacked_command(scratch / "release")
        self._edits = count()

    def cast(self, size: int, addition: Callable[[Path], Path] = Path) -> Path:
        """The folder of a cast of that size, which is written when it is first needed."""
        folder = self.scratch / f"{addition.__name__}-{size}"
        return folder if folder.exists() else addition(write_cast(folder, size))

    def all_costs(self) -> dict[tuple[str, int], Cost]:
        """The median cost of every run in the plan."""
        for name in (BUILD, RELEASE):
            self.run(name, 1)  # Fills the cache of compiled templates.
        costs = {}
        for size, (times, planned) in PLAN.items():
            names = [name for name in planned if name != PEER or peer.is_installed()]
            rounds = [{name: self.run(name, size) for name in names} for _ in range(times)]
            costs |= {(name, size): median(each[name] for each in rounds) for name in names}
        return costs

    def run(self, name: str, size: int) -> Cost:
        """Time one run. It writes to an empty folder, unless it builds again."""
        if name not in (UNCHANGED, *_EDITS):
            shutil.rmtree(self.output, ignore_errors=True)
        if name == PEER:
            return peer.make_sheets(self.output, size)
        cast = self.cast(size, _ADDITIONS.get(name, Path))
        if name in _EDITS:
            _EDITS[name](cast / f"character-{next(self._edits):03}.yaml")
        program = self._release if name in (RELEASE, RELEASE_SHEETS) else ours()
        command = "sheets" if name in (SHEETS, RELEASE_SHEETS) else "build"
        return measure([*program, command, str(cast), "-o", str(self.output)], self.scratch)
