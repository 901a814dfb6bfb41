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
from benchmarks import floor, peer
from benchmarks.cast import write_cast
from benchmarks.process import Cost, measure, median, one_core, ours
from benchmarks.watching import seconds_from_save_to_sheet

RUNS = {1: 7, 20: 5, 60: 3, 600: 1}
"""How often each size of cast is timed."""
ROUNDS_AGAINST_THE_FLOOR = 3


class Benchmark:
    """Two things that are compared take turns, since a machine's speed drifts."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.casts = {size: write_cast(scratch / f"cast-{size}", size) for size in RUNS}
        self.costs: dict[tuple[str, int], Cost] = {}
        self.outputs: dict[tuple[str, int], Path] = {}

    def run(self, command: str, size: int) -> Cost:
        output = self.outputs[command, size] = Path(tempfile.mkdtemp(dir=self.scratch))
        if command == "makesheets":
            return peer.make_sheets(output, size)
        return measure(ours(command, self.casts[size], "-o", output), self.scratch)

    def print_costs(self) -> None:
        _row("Command", "Characters", "Time", "CPU time", "Peak memory", "Output", is_head=True)
        for size, runs in RUNS.items():
            commands = ["sheets", "build"]
            if size <= 20 and peer.is_installed():
                commands.append("makesheets")
            rounds = [{each: self.run(each, size) for each in commands} for _ in range(runs)]
            for command in commands:
                cost = self.costs[command, size] = median(each[command] for each in rounds)
                times = (f"{seconds:.2f} s" for seconds in (cost.seconds, cost.cpu_seconds))
                output = f"{sum(self._file_sizes(command, size)) / 1e6:.2f} MB"
                _row(f"`{command}`", size, *times, f"{cost.megabytes:.0f} MB", output)

    def print_targets(self) -> None:
        _row("Measure", "Target", "Measured", "Met", is_head=True)
        self._against_the_floor()
        self._against_the_peer("One sheet, whole process", 1, 2.5)
        self._against_the_peer("20 sheets", 20, 15)
        self._large_casts()
        self._editing_loop()

    def _against_the_floor(self) -> None:
        def further(many: Cost, one: Cost) -> float:
            return (many.cpu_seconds - one.cpu_seconds) / 599

        with one_core():
            rounds = [
                (
                    further(self.run("sheets", 600), self.run("sheets", 1)),
                    floor.seconds_a_sheet(self.casts[600]),
                )
                for _ in range(ROUNDS_AGAINST_THE_FLOOR)
            ]
        alone, bare = map(statistics.median, zip(*rounds, strict=True))
        shared = further(self.costs["sheets", 600], self.costs["sheets", 1])
        for cores, seconds in (("one core", alone), ("every core", shared)):
            _target(
                f"CPU time for each further sheet, on {cores}",
                "at most 2.5 times the floor",
                f"{seconds / bare:.2f} times ({seconds * 1000:.1f} ms against {bare * 1000:.1f})",
                seconds <= 2.5 * bare,
            )

    def _against_the_peer(self, name: str, size: int, least: float) -> None:
        wanted = f"at least {least} times faster than the peer"
        if theirs := self.costs.get(("makesheets", size)):
            ratio = theirs.seconds / self.costs["sheets", size].seconds
            _target(name, wanted, f"{ratio:.1f} times", ratio >= least)
        else:
            _row(name, wanted, "`makesheets` is not installed", "–")

    def _large_casts(self) -> None:
        sixty, many = self.costs["build", 60], self.costs["build", 600]
        _target(
            "`build`, 60 characters",
            "under 12 s and 300 MB",
            f"{sixty.seconds:.1f} s, {sixty.megabytes:.0f} MB",
            sixty.seconds < 12 and sixty.megabytes < 300,
        )
        growth = many.seconds / sixty.seconds
        _target(
            "600 characters against 60",
            "at most 11 times the time; under 1 GB",
            f"{growth:.1f} times, {many.megabytes:.0f} MB",
            growth <= 11 and many.megabytes < 1000,
        )
        largest = max(self._file_sizes("sheets", 600)) / 1000
        measured = f"{largest:.0f} KB at most"
        _target("A sheet without a portrait", "under 100 KB", measured, largest < 100)

    def _editing_loop(self) -> None:
        seconds = median(measure(ours("--help"), self.scratch) for _ in range(9)).seconds
        _target("`--help`", "under 0.15 s", f"{seconds:.3f} s", seconds < 0.15)
        imports = any(_imports_reportlab(each, self.casts[20]) for each in ("check", "show"))
        measured = "they do" if imports else "they do not"
        _target("`check` and `show`", "never import ReportLab", measured, not imports)
        seconds = seconds_from_save_to_sheet(self.casts[60], self.scratch / "watched")
        name = "`--watch`, 60 characters: save to sheet"
        _target(name, "within 0.5 s", f"{seconds:.2f} s", seconds <= 0.5)

    def _file_sizes(self, command: str, size: int) -> list[int]:
        return [path.stat().st_size for path in self.outputs[command, size].rglob("*.pdf")]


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
    benchmark = Benchmark(scratch)
    benchmark.run("build", 1)  # Fills the cache of compiled templates.
    benchmark.print_costs()
    print()
    benchmark.print_targets()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
