"""Small games on disk, for tests that print."""

import yaml

from tests.support import run

STATS = ("STR", "END", "DEX", "PRC", "INT", "RSN", "CHA", "COM", "APR", "WILL")
ATTRIBUTES = (
    *("strength", "dexterity", "stamina", "charisma", "manipulation"),
    *("composure", "intelligence", "wits", "resolve"),
)


def human(name, **more):
    return {"name": name, "stats": dict.fromkeys(STATS, 2)} | more


def werewolf(name, **more):
    stats = dict.fromkeys((*STATS, "GNOS", "RAGE"), 2)
    return {"name": name, "breed": "Homid", "stats": stats} | more


def vampire(name, **more):
    attributes = dict.fromkeys(ATTRIBUTES, 2)
    return {"name": name, "system": "v5", "kind": "vampire", "attributes": attributes} | more


def write_files(folder, files):
    """Each file's content is text, or data to save as YAML."""
    for name, content in files.items():
        text = (
            content
            if isinstance(content, str)
            else yaml.safe_dump(content, allow_unicode=True, sort_keys=False)
        )
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def printed_game(tmp_path, files, command="build", *flags):
    """Writes the game to tmp_path/game, prints it without error, and gives the output folder."""
    output = tmp_path / "output"
    result = run(command, write_files(tmp_path / "game", files), "-o", output, *flags)
    assert result.exit_code == 0, result.output
    return output


def pdfs_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.pdf")
    }


def everything_in(folder):
    """Each file's content, and False for each folder."""
    paths = folder.rglob("*")
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in paths}


def numbered(word, count):
    """Distinct words, so that a test can tell if one is lost."""
    return [f"{word}{number:04}" for number in range(count)]


LONG_NAME = "Doña María de los Remedios Fitzwilliam-Þórðardóttir y Castellanos, Esq."


def crowded(**more):
    """A werewolf with too much of everything."""
    fields = {
        "stats": dict.fromkeys((*STATS, "GNOS", "RAGE"), 5) | {"WILL": 1},
        "player": "Bartholomew Featherstonehaugh-Cholmondeley",
        "persona": "widow, rancher, justice of the peace, and chair of the Temperance League",
        "auspice": "Galliard",
        "tribe": "Silent Striders of the Eastern Sands",
        "rank": "Elder",
        "pack": "Those Who Walk Beneath the Burning Sky",
        "history": " ".join(numbered("past", 1000)),
        "goals": numbered("goal", 12),
        "skills": [f"{name}-{n % 11} (Dex)" for n, name in enumerate(numbered("Skill", 43))]
        + ["Shootin'-10 (Dex)", "Melee-10 (Dex)"],
        "equipment": ["Pistol (single-action)", "Shotgun", "Greatsword", "Ballistic Vest"],
        "gifts": [
            {"name": name, "test": "Cha+Gnos vs Rsn+Will", "text": "It does a thing. " * 9}
            for name in numbered("Gift", 8)
        ],
        "merits": ["Lucky-5", "Acute Hearing-5"],
        "flaws": ["Impaired Vision-3"],
    }
    return werewolf(LONG_NAME) | fields | more
