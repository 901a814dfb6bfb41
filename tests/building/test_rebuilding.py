import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hellfire_print.building.workshop import Workshop

from hellfire_print.building import edition
from tests.casts import human, pdfs_in, printed_game, werewolf, write_files
from tests.printed import Printed
from tests.support import run

CAST = {"ann.yaml": werewolf("Ann"), "bob.yaml": human("Bob")}
EDIT = {"bob.yaml": human("Bob", history="Newly edited.")}


@pytest.fixture
def rerun(tmp_path):
    def rerun(command, files, *flags):
        return run(
            command, write_files(tmp_path / "game", files), "-o", tmp_path / "output", *flags
        )

    return rerun


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_build_writes_every_document(tmp_path):
    assert set(pdfs_in(printed_game(tmp_path, CAST))) == {
        *("sheets/ann.pdf", "sheets/bob.pdf", "packets/ann.pdf", "packets/bob.pdf"),
        *("rule-cards.pdf", "handout.pdf", "all-packets.pdf", "badges.pdf"),
        *("narrator/screen.pdf", "narrator/roster.pdf", "narrator/checklist.pdf"),
    }


def test_only_changed_files_are_touched_and_named(tmp_path, rerun):
    sheets = printed_game(tmp_path, CAST, "sheets") / "sheets"
    os.utime(sheets / "ann.pdf", (1, 1))
    lines = rerun("sheets", EDIT).stdout.splitlines()
    ann, bob = (len(Printed(sheets / name).pages) for name in ("ann.pdf", "bob.pdf"))
    assert lines[0].split()[:3] == ["changed", str(sheets / "bob.pdf"), str(bob)]
    assert lines[1].startswith(f"Wrote 1 file ({bob} page")
    assert lines[1].endswith(f"1 file ({ann} pages) unchanged.")
    assert (sheets / "ann.pdf").stat().st_mtime == 1
    assert rerun("sheets", {}).stdout.startswith("Nothing to reprint")


def test_a_pdf_whose_character_is_gone_is_pointed_out_and_kept(tmp_path, rerun):
    left = printed_game(tmp_path, CAST, "sheets") / "sheets" / "bob.pdf"
    (tmp_path / "game" / "bob.yaml").unlink()
    result = rerun("sheets", {})
    assert result.exit_code == 0
    assert result.stderr.startswith(f"{left}:1:1: warning: no character has the id 'bob'")
    assert left.exists()


@pytest.mark.parametrize(
    "fault", [{"bob.yaml": "name: Bob\n"}, {"templates/checklist.xml": "<page>{{ nope }}</page>"}]
)
def test_with_any_error_nothing_is_written(tmp_path, rerun, fault):
    assert rerun("packets", CAST | fault).exit_code == 1
    assert not (tmp_path / "output").exists()


def test_a_locked_file_stays_whole_and_the_others_are_written(tmp_path, rerun, monkeypatch):
    output = printed_game(tmp_path, CAST, "sheets")
    before, replace = pdfs_in(output), Path.replace

    def locked(source, target):
        if target.name == "bob.pdf":
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    result = rerun("sheets", {}, "--paper", "a4")
    assert result.exit_code == 1
    assert "bob.pdf:1:1: error: cannot write this file: it is open in a viewer" in result.stderr
    assert [name for name, data in pdfs_in(output).items() if data != before[name]] == [
        "sheets/ann.pdf"
    ]
    assert [path.name for path in output.iterdir()] == ["sheets"]


@pytest.mark.parametrize(
    ("number", "words"), [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "folder is read-only")]
)
def test_a_failed_write_leaves_the_old_files_whole(tmp_path, rerun, monkeypatch, number, words):
    output = printed_game(tmp_path, CAST, "sheets")
    before, write = everything_in(output), Path.write_bytes

    def failing(path, data):
        write(path, data[:100])
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(Path, "write_bytes", failing)
    result = rerun("sheets", EDIT)
    assert (result.exit_code, words in result.stderr) == (1, True)
    assert everything_in(output) == before


def test_an_output_path_that_is_a_file_gets_a_plain_message(tmp_path, rerun):
    (tmp_path / "output").write_text("mine")
    assert "a file stands where its folder should be" in rerun("sheets", CAST).stderr
    assert (tmp_path / "output").read_text() == "mine"


def test_ctrl_c_leaves_no_half_written_file(tmp_path, rerun, monkeypatch):
    output = printed_game(tmp_path, CAST, "sheets")
    before, make = everything_in(output), Workshop.make

    def interrupted(workshop, job):
        if job.members[0].id == "bob":
            raise KeyboardInterrupt
        return make(workshop, job)

    monkeypatch.setattr(Workshop, "make", interrupted)
    assert rerun("sheets", {}, "--paper", "a4").exit_code == 1
    assert everything_in(output) == before


def test_spawned_workers_give_the_same_bytes(tmp_path, monkeypatch):
    cast = {f"{name}.yaml": werewolf(f"{name} Жё") for name in "abcde"}
    monkeypatch.setattr(edition, "workers_for", lambda jobs: 0)
    alone = pdfs_in(printed_game(tmp_path / "alone", cast, "packets"))
    monkeypatch.setattr(edition, "workers_for", lambda jobs: 2)
    monkeypatch.setattr("hellfire_print.building.crew._start_method", lambda: "spawn")
    # With nothing taken back, the workers make every packet.
    monkeypatch.setattr("concurrent.futures.Future.cancel", lambda future: False)
    assert pdfs_in(printed_game(tmp_path / "shared", cast, "packets")) == alone


def test_forked_workers_give_the_same_bytes(tmp_path, monkeypatch):
    cast = {f"{name}.yaml": werewolf(f"{name} Жё") for name in "abcde"}
    monkeypatch.setattr(edition, "workers_for", lambda jobs: 0)
    alone = pdfs_in(printed_game(tmp_path, cast, "packets"))
    # The test runner has threads, so only a process of its own will fork.
    command = [sys.executable, "-m", "hellfire_print", "packets", "game", "-o", "shared"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert pdfs_in(tmp_path / "shared") == alone
