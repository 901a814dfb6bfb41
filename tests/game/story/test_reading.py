"""What a story gives each character."""

import pytest
from PIL import Image

from hellfire_print.game.story import EVERYONE
from hellfire_print.input import spelling as guessing
from tests.casts import human, vampire
from tests.game.games import load
from tests.game.story.stories import loaded, member

OTHERS = {
    "di.yaml": human("Di", groups=["The Ravens", "Night Watch"]),
    "ed.yaml": human("Ed", role="npc", groups=["ravens"]),
    "ma.yaml": {"name": "Ma Pike", "role": "absent"},
}


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("everyone", "ada bo cy di"),
        ("werewolves", "ada"),
        ("ravens", "bo di ed"),
        ("night watch", "di"),
        ("[cy, werewolves]", "ada cy"),
        ("narrators", ""),
    ],
)
def test_an_item_reaches_each_of_those_it_is_for(tmp_path, typed, ids):
    story = "groups: {ravens: {name: The Ravens, members: [bo]}}\n"
    game, problems = loaded(
        tmp_path, story + f"items: {{key: {{name: Key, for: {typed}}}}}", OTHERS
    )
    assert problems == []
    assert [each.id for each in game.members if each.character.equipment] == ids.split()


def test_vampires_are_an_audience_and_their_game_has_places(tmp_path):
    story = {
        "system": "v5",
        "locations": {"Elysium": {"for": "vampires"}, "The Docks": None},
        "items": {
            "key": {"name": "Key", "for": "vampires"},
            "map": {"name": "Map", "at": "elysium"},
        },
    }
    files = {
        "game.yaml": story,
        "ann.yaml": vampire("Ann"),
        "bo.yaml": vampire("Bo", kind="mortal"),
    }
    (game,), problems = load(tmp_path, files)
    assert problems == []
    assert [len(each.items) for each in game.members] == [1, 0]
    assert [each.place for each in game.story.places] == ["Elysium", "The Docks"]
    assert game.story.items[1].place == "Elysium"


@pytest.mark.parametrize(
    "typed",
    [
        "locations: {Saloon: 4, Cave: {gauntlet: 1, for: ada}}",
        "locations: [Saloon 4, Cave: {gauntlet: 1, For: ada}]",
        "rules: {locations: {Saloon: 4, Cave: {gauntlet: 1, for: ada}}}",
        "rules: {locations: {Saloon: 4, Cave: {gauntlet: 1}}}\nlocations: {CAVE: {for: ada}}",
    ],
)
def test_a_secret_place_is_known_only_to_those_it_is_for(tmp_path, typed):
    game, problems = loaded(tmp_path, typed)
    assert problems == []
    assert list(game.rules_for(frozenset({EVERYONE})).locations) == ["Saloon"]
    assert list(game.rules_for(member(game, "ada").parties).locations) == ["Saloon", "Cave"]


def test_an_absent_character_has_a_name_and_is_no_member(tmp_path):
    files = OTHERS | {"di.yaml": human("Di", history="<<ma>>", relationships={"ma": "Gone."})}
    game, _ = loaded(tmp_path, "", files)
    di = member(game, "di")
    assert (di.character.history, di.relationships[0].name) == ("Ma Pike", "Ma Pike")
    assert "ma" not in [each.id for each in game.members]


def test_an_items_number_stays_when_others_come_and_go(tmp_path):
    def numbers(folder, names):
        items = ", ".join(f"{name}: {{name: Our {name}, for: di}}" for name in names)
        files = {"di.yaml": human("Di", equipment=names)}
        game, _ = loaded(tmp_path / folder, f"items: {{{items}}}", files)
        return {item.equipment.name: item.number for item in member(game, "di").items}

    few, more = numbers("a", ["Key", "Map"]), numbers("b", ["Awl", "Map", "Cup", "Key"])
    assert few.items() < more.items()
    assert len(set(more.values())) == 8


def test_a_players_print_options(tmp_path):
    game, problems = loaded(tmp_path, "cast: {bo: {print: {large_print: yes, without: [cards]}}}")
    assert problems == []
    assert [each.print for each in game.members] == [
        {},
        {"large_print": True, "without": ("cards",)},
        {},
    ]
    (problem,) = loaded(tmp_path, "cast: {bo: {print: {paper: a4}}}")[1]
    assert "unknown key 'paper'" in problem


def test_a_game_lists_every_file_that_it_was_read_from(tmp_path):
    for name in ("face", "key", "map"):
        Image.new("RGB", (4, 5)).save(tmp_path / f"{name}.png")
    files = {
        "parts/more.yaml": "items: {key: {name: Key, at: Well, picture: ../key.png}}",
        "parts/di.txt": "Born.",
        "templates/words.inc": "",
        "di.yaml": human(
            "Di",
            portrait="face.png",
            history={"file": "parts/di.txt"},
            equipment=[{"name": "Map", "picture": "map.png"}],
        ),
    }
    game, problems = loaded(tmp_path, "include: [parts/more.yaml]", files)
    assert problems == []
    assert {each.resolve() for each in game.files} == set(tmp_path.resolve().rglob("*.*"))


@pytest.mark.parametrize(
    "typed",
    [
        "  Bo Reed: Your landlord: he wants rent.\n  cy: Kin.",
        "  - name: Bo Reed\n    text: 'Your landlord: he wants rent.'\n  - {name: cy, text: Kin.}",
        "  - bo: 'Your landlord: he wants rent.'\n  - cy - Kin.",
    ],
)
def test_relationships_in_each_shape_show_an_alias_alone(tmp_path, typed):
    files = {"di.yaml": f"name: Di\nrole: npc\nrelationships:\n{typed}"}
    game, problems = loaded(tmp_path, "", files)
    assert problems == []
    assert [(each.name, each.text) for each in member(game, "di").relationships] == [
        ("Bo Reed", "Your landlord: he wants rent."),
        ("Parson Gray", "Kin."),
    ]


def test_a_stranger_is_compared_with_a_few_ids_however_large_the_cast(tmp_path, monkeypatch):
    compared = []
    monkeypatch.setattr(guessing, "nearest", lambda word, known, _: compared.extend(known))
    one = "name: Someone {0}\nrole: absent\nrelationships: {{Stranger {0}: Foe.}}"
    load(tmp_path, {f"someone{n}.yaml": one.format(n) for n in range(100)})
    assert 100 <= len(compared) <= 100 * 12
