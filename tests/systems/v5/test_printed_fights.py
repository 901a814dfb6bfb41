"""Whether the paper holds all that a fight needs, for each sort of character."""

import re

import pytest

from tests.casts import printed_game
from tests.printed import Printed
from tests.systems.v5.coterie import COP, PLAIN

GAME = {"system": "v5", "title": "Night"}
ROOK = PLAIN | {
    "name": "Rook",
    "clan": "Brujah",
    "blood_potency": 3,
    "skills": "Athletics 2, Brawl (Grappling) 3",
    "disciplines": [
        "Potence 2 (Lethal Body, Prowess)",
        "Protean 2 (Feral Weapons)",
        "Fortitude 2 (Toughness)",
    ],
    "equipment": ["Molotov cocktail", "Kevlar vest"],
}
THE_BLOOD = [
    "On 6 or more nothing changes. On less, Hunger rises by 1",
    "At Hunger 5 you cannot choose to make one",
    "A Blood Surge costs 1 Rouse Check",
    "erase one X for 3 Rouse Checks",
    "To flee, you let go of any hold",
    "It cancels any action not yet rolled",
    "You may mend, Surge and use powers that act on your body",
    "no second frenzy or Compulsion can start",
    "Win or lose, you still dodge",
    "Terror: you flee You are burned, or face a bonfire 2",
    "You fail a Rouse Check at Hunger 5 4",
    "Fire is Aggravated to everyone",
    "two attackers each hit with a margin of 1, and a dodger is not hit",
    "that hits deals no damage, but holds the foe",
    "put in or take out that many dice, but roll at least 1",
    "Where Superficial damage is halved, each pair is one box",
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {
        "game.yaml": GAME,
        "rook.yaml": ROOK,
        "cop.yaml": COP,
        "zoe.yaml": PLAIN | {"name": "Zoe", "kind": "mortal", "equipment": ["Knife"]},
    }
    return printed_game(tmp_path_factory.mktemp("fight"), files)


@pytest.mark.parametrize("name", ["rule-cards", "handout", "narrator/screen", "packets/rook"])
def test_the_blood_is_everywhere(built, name):
    text = Printed(built / f"{name}.pdf").text
    assert [rule for rule in THE_BLOOD if rule not in text.replace("†", "")] == []
    is_screen = name == "narrator/screen"
    assert ("Clan Brujah resists fury" in text, "† marks our ruling" in text) == (is_screen,) * 2
    assert ("†" in text, "thin-blood" in text) == (is_screen,) * 2


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_front_has_every_number_of_a_fight(tmp_path, paper):
    output = printed_game(tmp_path, {"rook.yaml": ROOK}, "sheets", "--paper", paper)
    sheet = Printed(output / "sheets/rook.pdf")
    sheet.assert_sound()
    front = sheet.pages[0].text
    for expected in (
        "Blood Surge 1 Rouse Check +3 dice Mend 1 Rouse Check 2 Superficial",
        "Power bonus already added +1 die Rouse reroll for powers up to level 2 Bane Severity 3",
        "Resist frenzy with 9 dice, but 6 against fury",
        "Unarmed, grapple, bite, feed Strength + Brawl Grappling: 6 5 8 3 (Health)",
        "Bare hands +0 Crushing Aggravated Unarmed 5 ignores 2 armor 1 2 3 4 5 6",
        "With Prowess +2 Crushing Aggravated Unarmed 5 ignores 2 armor 3 4 5 6 7 8",
        "Feral Weapons when on +2 Claws Aggravated Unarmed 5 ignores 2 armor 3 4 5 6 7 8",
        "With Prowess +4 Claws Aggravated Unarmed 5 ignores 2 armor 5 6 7 8 9 10",
        "Toughness 1 Rouse Check · reroll a failed check · one scene Take 2 off",
        "crushing / 1 1 2 2 3 3 4 4 5 5 6 6 With Toughness / 1 1 1 1 2 2 3 3 4 4 5 5",
        "Claws / 1 2 3 4 5 6 7 8 9 10 11 12 With Toughness / 1 1 1 2 3 4 5 6 7 8 9 10",
        "Armor 4 (Kevlar vest) does nothing for a vampire",
    ):
        assert expected in front


def test_identical_cops_share_a_card_and_have_a_track_each(built):
    (page,) = Printed(built / "narrator/npcs.pdf").pages
    assert "9mm pistol +3 Bullet Aggravated Any use 6 (4) 4 5 6 7 8 9" in page.text
    assert "Impaired, with every Health box marked." in page.text
    assert (
        "claws X – – – – 1 2 3 4 5 6 7 8 mark both rows and / 1 1 2 2 2 2 2 2 2 2 2 2" in page.text
    )
    # Armor 4 less 2 turns 2 points Superficial, which fill one box.
    assert "2 armor / / 1X / 2X / 3X /" in page.text
    boxes = [each for each in page.plumber.rects if abs(each["width"] - each["height"]) < 0.1]
    assert len(boxes) == 3 * (6 + 4)


def test_a_target_has_the_dice_for_every_roll_that_resists_a_power(tmp_path):
    hex_ = {"discipline": "Auspex", "text": "Ill luck.", "resisted_by": "Charisma + Athletics"}
    files = {"game.yaml": GAME | {"rules": {"powers": {"Hex": hex_}}}, "rook.yaml": ROOK}
    output = printed_game(tmp_path, files | {"cop.yaml": COP}, "build")
    # Each has Rook's power bonus of 1. He has Fortitude 2, and no Obfuscate.
    text = Printed(output / "sheets/rook.pdf").text
    assert "Charisma + Athletics 6 · Composure + Fortitude 7, Occult 5, Subterfuge 5 ·" in text
    assert "Intelligence + Occult 3 ·" in text
    assert "Wits + Occult 2, Subterfuge 2" in text
    assert "Hex" not in text
    assert "Obfuscate" not in text
    assert "Strength + Athletics 4 · Wits + Occult 3" in Printed(output / "narrator/npcs.pdf").text


def test_the_screen_adds_up_the_checks_to_heal(built):
    assert (
        "one X a night X marks to erase 1 2 3 4 5 Extra checks 3 6 9 12 15"
        in Printed(built / "narrator/screen.pdf").text
    )


def test_a_surge_is_added_before_a_pool_is_raised_to_one_die(tmp_path):
    attributes = "Str 1, Dex 1, Sta 2, Cha 2, Man 2, Com 2, Int 2, Wits 2, Res 2"
    slow = PLAIN | {"attributes": attributes, "skills": "Brawl 1", "equipment": ["Tactical armor"]}
    text = Printed(printed_game(tmp_path, {"c.yaml": slow}, "sheets") / "sheets/c.pdf").text
    # Dexterity 1, less 1 for the armor, and 2 for the Surge.
    assert "Light melee Dexterity + Melee 1 2 1 " in text


def test_the_roster_lists_players_first_and_names_powers(built):
    text = Printed(built / "narrator/roster.pdf").text
    assert re.findall("Rook|Zoe|Beat Cop ×3", text)[:3] == ["Rook", "Zoe", "Beat Cop ×3"]
    # After the armor comes the order: Dexterity 3 + Wits 1.
    assert re.search(r"Rook Health .*? \+3/2 4 4 5 ", text)
    assert "Potence 2: Lethal Body, Prowess" in text


def test_a_packet_is_thin_and_has_each_weapon_on_one_card(built):
    rook, zoe = (Printed(built / f"packets/{name}.pdf") for name in ("rook", "zoe"))
    assert (len(rook.pages), len(zoe.pages)) == (10, 10)
    cards = rook.part("Cards")
    assert "".join(page.text for page in cards).count("Molotov") == 1
    assert "Fire damage is Aggravated to anyone" in cards[0].text
    outside = rook.pages[0].text + cards[-1].text + rook.pages[-1].text
    assert re.findall("Brujah|Potence|Hunger die|Molotov|Kevlar", outside) == []


@pytest.mark.parametrize(
    "flags", [(), ("--duplex", "none"), ("--without", "cards"), ("--without", "cover")]
)
def test_a_mortals_packet_loses_no_rule(tmp_path, flags):
    output = printed_game(tmp_path, {"zoe.yaml": PLAIN | {"kind": "mortal"}}, "packets", *flags)
    text = Printed(output / "packets/zoe.pdf").text
    assert text.count("Anyone may pause or skip a scene") == 1
    for rule in ("Declare what", "split your pool", "holds the foe", "Fire rate", "All-out attack"):
        assert rule in text
    for rule in ("Severe head trauma", "Called shot", "A gun in melee", "Mark a Stain"):
        assert rule in text


def test_the_card_for_a_hit_keeps_the_sign_apart_from_the_numbers(built):
    fronts = Printed(built / "packets/rook.pdf").part("Cards")[0]
    cards = map(fronts.text_in, fronts.cards((180, 252)))
    (card,) = (text for text in cards if "WhenYouAreHit" in text)
    assert re.findall("mark(.)", card) == ["/", "/", "X"]
    assert "8 4 (3) 8 (6) 8 Brackets are with Toughness".replace(" ", "") in card


def test_pocket_cards_keep_a_disguise(tmp_path):
    files = {"c.yaml": PLAIN | {"name": "Nell", "alias": "Frankie"}}
    fronts = Printed(printed_game(tmp_path, files, "packets") / "packets/c.pdf").part("Cards")[0]
    cards = [fronts.text_in(card) for card in fronts.cards((180, 252))]
    assert [("Frankie" in card, "Nell" in card) for card in cards] == [(True, False)] * 4


def test_the_fields_of_an_official_sheet_are_printed(tmp_path):
    words = iter(f"w{n}x" for n in range(100))
    rite = ("name", "text", "ingredients", "duration")
    full = PLAIN | {
        **{key: next(words) for key in ("bane", "compulsion", "sect", "resonance", "domitor")},
        **{key: [next(words)] for key in ("convictions", "backgrounds", "loresheets")},
        **{
            key: [{field: next(words) for field in rite}]
            for key in ("rituals", "ceremonies", "formulae")
        },
    }
    text = Printed(printed_game(tmp_path, {"c.yaml": full}, "sheets") / "sheets/c.pdf").text
    assert set(re.findall(r"w\d+x", text)) == set(re.findall(r"w\d+x", str(full)))
    for key in ("rituals", "ceremonies", "formulae"):
        assert re.search(f"{key.title()} (?:[^x]*\\. )?{full[key][0]['name']}", text)


def test_a_game_adds_a_pool_a_kind_of_damage_and_a_topic(tmp_path):
    rules = {
        "pools": {"hexing": {"attribute": "resolve", "skill": "occult"}},
        "harms": {"holy": {"mortals": "superficial", "vampires": "aggravated"}},
        "weapons": {"Relic": {"class": "light impact", "harm": "holy", "pools": ["hexing"]}},
    }
    files = {
        "game.yaml": GAME | {"rules": rules},
        "ada.yaml": PLAIN | {"skills": {"occult": 4}, "equipment": ["Relic"]},
        "zoe.yaml": PLAIN | {"name": "Zoe", "kind": "mortal"},
        "templates/rules/oaths.xml": '<topic title="Oaths" handout="yes"><p>Swear it.</p></topic>',
    }
    output = printed_game(tmp_path, files)
    sheet = Printed(output / "sheets/ada.pdf").text
    for expected in ("Hexing Resolve + Occult 7", "Relic +1 Holy", "Fire, fangs, holy X 1 2 3"):
        assert expected in sheet
    assert "Holy / X" in Printed(output / "narrator/screen.pdf").text
    assert "Hexing" in Printed(output / "narrator/roster.pdf").text
    for name in ("handout", "packets/ada", "packets/zoe"):
        assert Printed(output / f"{name}.pdf").text.count("Oaths Swear it.") == 1
