import queue
import threading

import pytest
from hellfire_print.building.workshop import Workshop
from PIL import Image

from hellfire_print.building import watching
from tests.casts import human, pdfs_in, printed_game, write_files
from tests.support import run

CAST = {
    "game.yaml": {"title": "First"},
    "ann.yaml": human("Ann"),
    "bob.yaml": human("Bob", relationships={"cy": "Kin."}),
    "cy.yaml": human("Cy"),
}


@pytest.fixture
def watch(tmp_path, monkeypatch):
    """Runs `build --watch` through some saves. Gives its result, and what each save made."""
    game = write_files(tmp_path / "game", CAST)
    made, make = [], Workshop.make

    def recording(workshop, job):
        owner = job.members[0].id if len(job.members) == 1 else ""
        made[-1] += [f"{owner} {document.name.lower()}".strip() for document in job.documents]
        return make(workshop, job)

    def watch(*edits):
        def saves(paths, output):
            for files in ({}, *edits):
                files = files(game) if callable(files) else write_files(game, files) and files
                made.append([])
                yield {(game / name).resolve() for name in files}
            raise KeyboardInterrupt

        monkeypatch.setattr(watching, "saves", saves)
        monkeypatch.setattr(Workshop, "make", recording)
        return run("build", game, "-o", tmp_path / "watched", "--watch"), made[1:]

    return watch


def test_a_save_remakes_that_characters_sheet_first_and_only_what_depends_on_it(watch):
    result, (made,) = watch({"cy.yaml": human("Cyrus")})
    assert result.exit_code == 0
    assert made == ["cy sheet", "roster", "badges", "bob sheet", "bob packet", "cy packet"]


def test_an_error_is_shown_and_watching_goes_on(watch):
    result, made = watch({"ann.yaml": "name: Ann\n"}, {"ann.yaml": human("Annie")})
    assert "ann.yaml:1:1: error: stats is missing" in result.stderr
    assert (made[0], made[1][0]) == ([], "ann sheet")


def test_a_saved_portrait_remakes_its_character(watch):
    def paint(colour):
        return lambda game: Image.new("RGB", (40, 50), colour).save(game / "a.png") or ["a.png"]

    _, made = watch(paint("red"), {"ann.yaml": human("Ann", portrait="a.png")}, paint("blue"))
    assert made[2] == ["ann sheet", "roster", "badges", "ann packet"]


@pytest.mark.parametrize(
    "edits",
    [
        [{"game.yaml": {"title": "Second"}}],
        [
            {"templates/cover.xml": "<page><p>{{ nope }}</p></page>"},
            {"templates/cover.xml": "<page><p>Mine</p></page>"},
        ],
        [{"dee.yaml": human("Dee")}, {"ann.yaml": human("Ann", history="Edited.")}],
    ],
)
def test_the_files_end_as_a_fresh_build_would_make_them(tmp_path, watch, edits):
    watch(*edits)
    assert pdfs_in(tmp_path / "watched") == pdfs_in(printed_game(tmp_path, {}))


def test_saves_of_game_files_are_seen_and_others_are_not(tmp_path):
    game = write_files(tmp_path, CAST).resolve()
    saves = watching.saves([game / "ann.yaml"], game / "output")
    assert next(saves) == set()
    write_files(game, {"output/sheets/a.pdf": "", ".bob.yaml.swp": "", "notes.txt": ""})
    write_files(game, {"bob.yaml": human("Bobby")})
    seen = queue.Queue()
    threading.Thread(target=lambda: seen.put(next(saves)), daemon=True).start()
    assert seen.get(timeout=60) == {game / "bob.yaml"}
