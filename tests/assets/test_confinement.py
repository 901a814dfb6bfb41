import pytest

from hellfire_print.assets.confinement import anywhere, inside


@pytest.fixture
def game(tmp_path):
    for name in ("game/art/joe.png", "game/cast/joe.yaml", "game-2/other.png", "private.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    return tmp_path.resolve() / "game"


@pytest.mark.parametrize("typed", ["../art/joe.png", "..\\art\\joe.png"])
def test_a_path_is_taken_from_the_file_that_names_it(game, typed):
    assert inside(game, game / "cast", typed) == game / "art" / "joe.png"


@pytest.mark.parametrize("typed", ["../private.png", "../game-2/other.png", "{}/private.png"])
def test_a_path_cannot_leave_the_game(game, typed):
    with pytest.raises(ValueError, match="leads outside the game's folder; copy the file into"):
        inside(game, game, typed.format(game.parent))


def test_a_link_cannot_leave_the_game(game):
    try:
        (game / "link.png").symlink_to(game.parent / "private.png")
    except OSError:
        pytest.skip("this account cannot make links")
    with pytest.raises(ValueError, match="leads outside the game's folder"):
        inside(game, game, "link.png")


def test_a_font_may_be_anywhere(game):
    assert anywhere(game, "../private.png") == game.parent / "private.png"


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("art/joey.png", r"did you mean joe\.png\?"),
        ("art", "give its path from this file's folder"),
        ("x" * 300, "its path|the path"),
    ],
    ids=["misspelt", "a folder", "too long"],
)
def test_a_path_to_no_file(game, typed, advice):
    with pytest.raises(ValueError, match=advice):
        inside(game, game, typed)
