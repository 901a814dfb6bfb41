"""The command as a process: what it loads, and how it ends."""

import subprocess
import sys

import pytest

from tests.casts import pdfs_in, printed_game, werewolf, write_files
from tests.support import ROOT, SAMPLES
from tests.systems.v5.coterie import PLAIN

LIST_MODULES = """
import atexit, sys
from hellfire_print.cli import main_and_exit
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main_and_exit()
"""


def python(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)


def test_one_sheet_loads_nothing_that_it_does_not_use(tmp_path):
    output = printed_game(tmp_path, {"ann.yaml": werewolf("Ann")}, "sheets")
    done = python(LIST_MODULES, "sheets", tmp_path / "game", "-o", tmp_path / "again")
    assert pdfs_in(tmp_path / "again") == pdfs_in(output) != {}
    loaded = set(done.stderr.split())
    assert "hellfire_print.render.pdf.typesetter" in loaded
    assert not loaded & {
        "hellfire_print.render.pdf.layout.card_faces",
        "hellfire_print.game.spreadsheets.files",
        "hellfire_print.systems.v5.system",
    }


def test_one_vampire_sheet_loads_only_the_views_of_paper(tmp_path):
    write_files(tmp_path / "game", {"game.yaml": {"system": "v5"}, "ann.yaml": PLAIN})
    loaded = python(
        LIST_MODULES, "sheets", tmp_path / "game", "-o", tmp_path / "out"
    ).stderr.split()
    own = {name.removeprefix("hellfire_print.systems.v5.") for name in loaded}
    assert "views.character" in own
    assert not own & {"views.show", "views.play", "views.console", "engine.duel", "importers"}


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["check", SAMPLES], 0, "no problems"),
        (["check", ROOT / "README.md"], 1, "README.md:1:1: error"),
        (["no-such-command"], 2, "No such command"),
    ],
)
def test_the_process_ends_with_its_status_and_its_words(arguments, status, words):
    command = [sys.executable, "-m", "hellfire_print", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == status
    assert words in done.stdout + done.stderr
