"""How long `build --watch` takes from a save to that character's new sheet."""

import statistics
import subprocess
import time
from pathlib import Path

from benchmarks.process import ours

_SAVES = 5


def seconds_from_save_to_sheet(cast: Path, output: Path) -> float:
    command = ours("build", cast, "-o", output, "--watch")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as watcher:

        def wait_for(words: str) -> None:
            if not any(words in line for line in watcher.stdout):
                raise RuntimeError(f"the watcher ended without printing {words!r}")

        waits = []
        try:
            for path in sorted(cast.glob("character-*.yaml"))[:_SAVES]:
                wait_for("Watching for changes")
                text = path.read_text(encoding="utf-8")
                started = time.perf_counter()
                path.write_text(f"{text}concept: newly edited\n", encoding="utf-8")
                wait_for(f"{path.stem}.pdf")
                waits.append(time.perf_counter() - started)
        finally:
            watcher.terminate()
    return statistics.median(waits)
