"""Prints the tables of docs/performance.md."""

import compileall
import os
import platform
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import hellfire_print
from benchmarks import floor, runs
from benchmarks.process import Cost, measure, median, one_core, ours
from benchmarks.release import COMMIT
from benchmarks.runs import BUILD, PEER, SHEETS, Runs
from benchmarks.watching import seconds_from_save_to_sheet

Costs = dict[tuple[str, int], Cost]
ROUNDS_AGAINST_THE_FLOOR = 3
CAST_AGAINST_THE_FLOOR = 200


def print_costs(costs: Costs) -> None:
    _row("Run", "Characters", "Time", "CPU time", "Peak memory", is_head=True)
    for (name, size), cost in costs.items():
        times = (f"{seconds:.2f} s" for seconds in (cost.seconds, cost.cpu_seconds))
        _row(name, size, *times, f"{cost.megabytes:.0f} MB")


def print_building_targets(costs: Costs) -> None:
    def ratio(name: str, run: tuple[str, int], other: str, against: str, most: float) -> None:
        measured = costs[run].seconds / costs[other, 60].seconds
        wanted = f"at most {most:.3g} times {against}"
        _target(name, wanted, f"{measured:.2f} times", measured <= most)

    release = f"a first build at {COMMIT}"
    ratio("A first build of 60", (BUILD, 60), runs.RELEASE, release, 1)
    ratio("Again, with nothing changed", (runs.UNCHANGED, 60), runs.RELEASE, "that", 1 / 3)
    ratio(
        "With one character's prose changed", (runs.PROSE_CHANGED, 60), runs.RELEASE, "that", 1 / 3
    )
    ratio("With one character's Stat changed", (runs.STAT_CHANGED, 60), runs.RELEASE, "that", 1 / 3)
    ratio("With 40 papers and 300 items", (runs.STORY, 60), BUILD, "the cast alone", 2)
    ratio("With match-ups", (BUILD, 60), runs.NO_MATCH_UPS, "a build without them", 1.2)
    ratio("600 characters", (BUILD, 600), BUILD, "the time for 60", 11)
    for size, most in ((60, 300), (600, 1000)):
        used = costs[runs.PORTRAITS, size].megabytes
        _target(f"{size} with portraits", f"under {most:,} MB", f"{used:.0f} MB", used < most)


def print_peer_targets(costs: Costs) -> None:
    for name, size, least in (("One sheet, whole process", 1, 3.5), ("20 sheets", 20, 22)):
        wanted = f"at least {least} times faster than the peer"
        if theirs := costs.get((PEER, size)):
            ratio = theirs.seconds / costs[SHEETS, size].seconds
            _target(name, wanted, f"{ratio:.1f} times", ratio >= least)
        else:
            _row(name, wanted, "`makesheets` is not installed", "–")


def print_sheet_targets(timer: Runs) -> None:
    size = CAST_AGAINST_THE_FLOOR

    def further() -> float:
        one, many = timer.run(SHEETS, 1), timer.run(SHEETS, size)
        return (many.cpu_seconds - one.cpu_seconds) / (size - 1)

    with one_core():
        rounds = [
            (further(), floor.seconds_a_sheet(timer.cast(size)))
            for _ in range(ROUNDS_AGAINST_THE_FLOOR)
        ]
    alone, bare = map(statistics.median, zip(*rounds, strict=True))
    for cores, seconds in (("one core", alone), ("every core", further())):
        _target(
            f"CPU time for each further sheet, on {cores}",
            "at most 2.5 times the floor",
            f"{seconds / bare:.2f} times ({seconds * 1000:.1f} ms against {bare * 1000:.1f})",
            seconds <= 2.5 * bare,
        )
    largest = max(path.stat().st_size for path in timer.output.rglob("*.pdf")) / 1000
    _target("A sheet without a portrait", "under 100 KB", f"{largest:.0f} KB", largest < 100)


def print_editing_targets(timer: Runs) -> None:
    seconds = median(measure(ours("--help"), timer.scratch) for _ in range(9)).seconds
    _target("`--help`", "under 0.15 s", f"{seconds:.3f} s", seconds < 0.15)
    imports = any(_imports_reportlab(each, timer.cast(20)) for each in ("check", "show"))
    measured = "they do" if imports else "they do not"
    _target("`check` and `show`", "never import ReportLab", measured, not imports)
    seconds = seconds_from_save_to_sheet(timer.cast(60), timer.scratch / "watched")
    name = "`--watch`, 60 characters: save to sheet"
    _target(name, "within 0.5 s", f"{seconds:.2f} s", seconds <= 0.5)


def _imports_reportlab(command: str, cast: Path) -> bool:
    python, *arguments = ours(command, cast)
    run = subprocess.run([python, "-X", "importtime", *arguments], capture_output=True, check=True)
    return b"reportlab" in run.stderr


def _target(name: str, wanted: str, measured: str, is_met: bool) -> None:
    _row(name, wanted, measured, "yes" if is_met else "**no**")


def _row(*cells: object, is_head: bool = False) -> None:
    print("|", " | ".join(map(str, cells)), "|")
    if is_head:
        print("|---" * len(cells) + "|")
    sys.stdout.flush()


def main(scratch: Path) -> None:
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, ", end="")
    print(f"Python {platform.python_version()}\n")
    # As pip does when it installs the package.
    compileall.compile_dir(Path(hellfire_print.__file__).parent, quiet=1)
    timer = Runs(scratch)
    costs = timer.all_costs()
    print_costs(costs)
    print()
    _row("Measure", "Target", "Measured", "Met", is_head=True)
    print_building_targets(costs)
    print_peer_targets(costs)
    print_sheet_targets(timer)
    print_editing_targets(timer)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
