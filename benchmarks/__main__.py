"""Prints the tables of docs/performance.md."""

import compileall
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

import hellfire_print
from benchmarks import floor, peer
from benchmarks.cast import write_cast
from benchmarks.process import Cost, measure, median_of, ours
from benchmarks.watching import seconds_from_save_to_sheet

RUNS = {1: 7, 20: 5, 60: 3, 600: 1}
"""How often each size of cast is timed."""


def main(scratch: Path) -> None:
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, ", end="")
    print(f"Python {platform.python_version()}\n")
    # As pip does when it installs the package.
    compileall.compile_dir(Path(hellfire_print.__file__).parent, quiet=1)
    casts = {size: write_cast(scratch / f"cast-{size}", size) for size in RUNS}
    measure(ours("build", casts[1], "-o", "warm-up"), scratch)

    _row("Command", "Characters", "Time", "CPU time", "Peak memory", "Output", is_head=True)
    costs = {
        (command, size): _print_cast(command, cast, size, scratch)
        for command in ("sheets", "build")
        for size, cast in casts.items()
    }
    peers = {}
    for size in (1, 20) if peer.is_installed() else ():
        peers[size] = median_of(
            3, lambda size=size: peer.make_sheets(scratch / f"peer{size}", size)
        )
        _cost_row("makesheets", size, peers[size], scratch / f"peer{size}")
    print()
    _print_targets(costs, peers, casts, scratch)


def _print_cast(command: str, cast: Path, size: int, scratch: Path) -> Cost:
    outputs = [scratch / f"{command}-{size}-{run}" for run in range(RUNS[size])]
    unused = iter(outputs)
    cost = median_of(RUNS[size], lambda: measure(ours(command, cast, "-o", next(unused)), scratch))
    _cost_row(command, size, cost, outputs[0])
    return cost


def _print_targets(
    costs: dict[tuple[str, int], Cost],
    peers: dict[int, Cost],
    casts: dict[int, Path],
    scratch: Path,
) -> None:
    _row("Measure", "Target", "Measured", "Met", is_head=True)
    further = (costs["sheets", 600].cpu_seconds - costs["sheets", 1].cpu_seconds) / 599
    bare = floor.seconds_a_sheet(casts[600])
    measured = f"{further / bare:.2f} times ({further * 1000:.1f} ms against {bare * 1000:.1f} ms)"
    _target(
        "CPU time for each further sheet",
        "at most 2.5 times the floor",
        measured,
        further <= 2.5 * bare,
    )
    for size, name, least in ((1, "One sheet, whole process", 2.5), (20, "20 sheets", 15)):
        wanted = f"at least {least} times faster than the peer"
        if size in peers:
            ratio = peers[size].seconds / costs["sheets", size].seconds
            _target(name, wanted, f"{ratio:.1f} times", ratio >= least)
        else:
            _row(name, wanted, "`makesheets` is not installed", "–")

    sixty, many = costs["build", 60], costs["build", 600]
    measured = f"{sixty.seconds:.1f} s, {sixty.megabytes:.0f} MB"
    _target(
        "`build`, 60 characters",
        "under 12 s and 300 MB",
        measured,
        sixty.seconds < 12 and sixty.megabytes < 300,
    )
    growth = many.seconds / sixty.seconds
    measured = f"{growth:.1f} times, {many.megabytes:.0f} MB"
    _target(
        "600 characters against 60",
        "at most 11 times the time; under 1 GB",
        measured,
        growth <= 11 and many.megabytes < 1000,
    )

    seconds = median_of(9, lambda: measure(ours("--help"), scratch)).seconds
    _target("`--help`", "under 0.15 s", f"{seconds:.3f} s", seconds < 0.15)
    imports = any(_imports_reportlab(command, casts[20]) for command in ("check", "show"))
    _target(
        "`check` and `show`",
        "never import ReportLab",
        "they do" if imports else "they do not",
        not imports,
    )
    largest = max(path.stat().st_size for path in (scratch / "sheets-600-0").rglob("*.pdf"))
    _target(
        "A sheet without a portrait",
        "under 100 KB",
        f"{largest / 1000:.0f} KB at most",
        largest < 100_000,
    )
    seconds = seconds_from_save_to_sheet(casts[60], scratch / "watched")
    _target(
        "`--watch`, 60 characters: save to sheet",
        "within 0.5 s",
        f"{seconds:.2f} s",
        seconds <= 0.5,
    )


def _imports_reportlab(command: str, cast: Path) -> bool:
    python, *arguments = ours(command, cast)
    run = subprocess.run([python, "-X", "importtime", *arguments], capture_output=True, check=True)
    return b"reportlab" in run.stderr


def _cost_row(command: str, size: int, cost: Cost, output: Path) -> None:
    megabytes = sum(path.stat().st_size for path in output.rglob("*.pdf")) / 1e6
    times = (f"{seconds:.2f} s" for seconds in (cost.seconds, cost.cpu_seconds))
    _row(f"`{command}`", size, *times, f"{cost.megabytes:.0f} MB", f"{megabytes:.2f} MB")


def _target(name: str, wanted: str, measured: str, is_met: bool) -> None:
    _row(name, wanted, measured, "yes" if is_met else "**no**")


def _row(*cells: object, is_head: bool = False) -> None:
    print("|", " | ".join(map(str, cells)), "|")
    if is_head:
        print("|---" * len(cells) + "|")
    sys.stdout.flush()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
