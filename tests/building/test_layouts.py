"""However games, systems and folders are mixed, a secret lies only where its path says."""

import random
import re

import pytest

from hellfire_print.building.output import Output
from tests.casts import everything_in, human, pdfs_in, vampire, write_files
from tests.printed import Printed
from tests.support import run

# Chosen to collide with the output's own folders, with a system's, and with each other.
FOLDERS = ["", "", "v5", "V5", "hellfire-gulch", "narrator", "sheets", "packets", "a", "a/v5"]
IDS = ["ann", "Ann", "bob", "handout", "roster", "all-packets", "v5", "narrator"]


def random_layout(chance):
    """The files, and each character's id by the number that their secrets carry."""
    files, ids = {"game.yaml": {"title": "Outer"}}, {}
    for folder in filter(None, chance.sample(FOLDERS, chance.randint(0, 2))):
        system = chance.choice(["hellfire-gulch", "v5"])
        files[f"{folder}/game.yaml"] = {"title": "Inner", "system": system}
    for number in range(chance.randint(2, 4)):
        ids[number] = chance.choice(IDS)
        files[f"./{chance.choice(FOLDERS)}/{ids[number]}.yaml"] = chance.choice([human, vampire])(
            f"Name{number}",
            history=f"private{number}",
            narrator_notes=f"notes{number}",
        ) | {"role": chance.choice(["player", "player", "npc"])}
    for character in files.values():
        if "stats" in character:
            character["system"] = "hellfire-gulch"
    return files, ids


def misplaced_secrets(output, ids):
    for path, data in pdfs_in(output).items():
        *folders, name = path.split("/")
        text = Printed(data).everything
        is_narrators = folders[-1:] == ["narrator"] or folders[-2:] == ["narrator", "sheets"]
        is_narrators &= name not in ("handout.pdf", "rule-cards.pdf", "badges.pdf") or folders[
            -1:
        ] == ["sheets"]
        if not is_narrators and re.search(r"notes\d", text):
            yield path
        for number in re.findall(r"private(\d)", text):
            is_own = folders[-1:] in (["sheets"], ["packets"]) and name == f"{ids[int(number)]}.pdf"
            if not (is_narrators or is_own or name == "all-packets.pdf"):
                yield path


@pytest.mark.parametrize("seed", range(12))
def test_no_secret_leaves_its_place_and_an_error_changes_nothing(tmp_path, monkeypatch, seed):
    chance = random.Random(seed)
    files, ids = random_layout(chance)
    game, output = write_files(tmp_path / "game", files), tmp_path / "output"
    built = run("build", game, "-o", output)
    assert built.exit_code == run("check", game).exit_code
    if built.exit_code:
        assert not output.exists()
        return
    assert list(misplaced_secrets(output, ids)) == []

    before, replace, countdown = everything_in(output), Output._replace, [chance.randint(1, 6)]

    def failing(*arguments):
        countdown[0] -= 1
        if not countdown[0]:
            raise PermissionError
        replace(*arguments)

    monkeypatch.setattr(Output, "_replace", failing)
    assert run("cards", game, "-o", output, "--paper", "a4").exit_code == (countdown[0] <= 0)
    assert (everything_in(output) == before) == (countdown[0] <= 0)
