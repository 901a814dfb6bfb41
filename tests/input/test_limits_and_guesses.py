import pytest

from hellfire_print.input.spelling import mistyped_word
from tests.support import run

STATS = "stats: {STR: 2, END: 2, DEX: 2, PRC: 2, INT: 2, RSN: 2, CHA: 2, COM: 2, APR: 2, WILL: 2}"


def checked(folder, text):
    path = folder / "ada.yaml"
    path.write_text(f"{text}\n{STATS}\n" + ("" if text.startswith("name") else "name: Ada\n"))
    return run("check", path)


def lines(pattern, count):
    return "".join("\n  " + pattern.format(number) for number in range(count))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("name: " + "a" * 250_000, "300 letters"),
        ("alias: " + "a" * 301, "300 letters"),
        ("concept: " + "a " * 501, "1,000 letters"),
        ("goals:" + lines("- Goal {}", 5_000), "1,000 entries"),
        ("sections:" + lines("Part {}: text", 1_001), "1,000 entries"),
        ("relationships:" + lines("Cousin {}: text", 1_001), "1,000 entries"),
        ("relationships:" + lines("- Cousin {}: text", 1_001), "1,000 entries"),
    ],
    ids=lambda value: value[:13],
)
def test_a_field_beyond_its_limit_is_refused_in_a_short_message(tmp_path, text, limit):
    result = checked(tmp_path, text)
    assert result.exit_code == 1
    assert f"over the limit of {limit}" in result.stderr
    assert len(result.stderr) < 500


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("nmae", "name"),
        ("anme", "name"),
        ("Skils", "skills"),
        ("equiptmant", "equipment"),
        ("age", None),
        ("sect", None),
        ("secrets", None),
        ("image", None),
    ],
)
def test_only_a_typing_slip_is_guessed(typed, meant):
    assert mistyped_word(typed, ["name", "skills", "equipment", "rage", "merits"]) == meant


@pytest.mark.parametrize("key", ["sect", "story", "player_notes", "my notes", "personal"])
def test_text_under_an_unknown_key_is_steered_to_the_players_own_pages(tmp_path, key):
    message = checked(tmp_path, f"{key}: some words").stderr
    assert "did you mean" not in message
    assert "indent it under `sections:`" in message


@pytest.mark.parametrize(("key", "meant"), [("factions", "`groups:`"), ("image", "`portrait:`")])
def test_another_word_for_a_key_names_that_key(tmp_path, key, meant):
    assert meant in checked(tmp_path, f"{key}: a").stderr
