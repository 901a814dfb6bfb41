"""The first release, which the benchmark runs beside today's code on the same casts."""

import compileall
import io
import subprocess
import sys
import tarfile
from pathlib import Path

COMMIT = "907a016"
_START = (
    "import sys; sys.path.insert(0, sys.argv.pop(1)); from hellfire_print.cli import main; main()"
)


def unpacked_command(folder: Path) -> list[str]:
    """Unpack the release from git's history, and give the command that runs it."""
    checkout = Path(__file__).parent.parent
    command = ["git", "archive", COMMIT, "hellfire_print", "templates"]
    archive = subprocess.run(command, cwd=checkout, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    compileall.compile_dir(folder, quiet=1)
    return [sys.executable, "-c", _START, str(folder)]
