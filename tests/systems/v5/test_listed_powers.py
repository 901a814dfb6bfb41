"""The powers of the rules: how a character gets them, and what is printed of them."""

import re
from collections import Counter
from pathlib import Path

import pytest

from hellfire_print.live import settled
from hellfire_print.systems.v5.engine.scenes import is_rated, ways_to_read
from hellfire_print.systems.v5.model.powers import power_key
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.system import SYSTEM
from hellfire_print.systems.v5.views.play import play_view
from tests.casts import printed_game
from tests.printed import Printed
from tests.systems.v5.coterie import COP, PLAIN, fighter, house_rules, numbers, read, view
from tests.systems.v5.test_powers import having

POWERS = Rules.shipped().powers
VERA = having(
    "Dominate 2 (Compel, Mesmerize)",
    "Presence 3 (Awe, Dread Gaze)",
    "Fortitude 2 (Resilience, Toughness)",
    name="Vera",
    blood_potency=2,
)


def powers_of(character, rules=None):
    shown = SYSTEM.character_view(fighter(character, rules).character, rules or Rules.shipped())
    return {each["name"]: each for each in shown["powers"]}


def test_each_discipline_is_whole():
    counts = Counter(row.rite or row.discipline for row in POWERS.values())
    nine = dict.fromkeys(("Animalism", "Auspex", "Dominate", "Fortitude", "Obfuscate"), 9)
    assert counts == nine | {
        "Potence": 9,
        "Presence": 9,
        "Celerity": 9 + 1,
        "Protean": 8,
        "Blood Sorcery": 8,
        "Thin-Blood Alchemy": 8,
        "Oblivion": 23,
        "rituals": 26,
        "ceremonies": 9,
    }
    assert len(POWERS) == len(set(map(power_key, POWERS)))


def test_every_power_can_be_played_from_what_its_holder_is_given():
    rated = {name: {"rating": 5, "powers": []} for name in Rules.shipped().disciplines}
    for name, row in POWERS.items():
        rated[row.discipline]["powers"].append(name)
    everything = PLAIN | {"disciplines": rated}
    assert read(everything)[1] == []
    holder = fighter(everything)
    for power in SYSTEM.character_view(holder.character, holder.rules)["powers"]:
        assert power["level"]
        assert power["cost"]
        assert power["duration"] or power["is_passive"]
        assert power["text"].endswith(".")
        assert bool(power["dice"]) == bool(power["roll"])
        words = [power[key] for key in ("text", "duration", "difficulty", "common_rule")]
        assert (
            re.findall(r"[{}]|\((?:[A-Z]|half|\d [×+])[^)]*", " ".join(words + power["gives"]))
            == []
        )
        if (against := power["resisted_by"]) not in ("", "Willpower"):
            assert all(is_rated(word, holder) for way in ways_to_read(against) for word in way)


def test_the_docs_give_every_power_with_its_level():
    page = (Path(__file__).parents[3] / "docs/powers-v5.md").read_text(encoding="utf-8")
    assert [name for name, row in POWERS.items() if f"{name} {row.level}" not in page] == []


def test_a_rite_that_nobody_resists_is_one_harder_than_its_level():
    rites = [row for row in POWERS.values() if row.rite and not row.resisted_by]
    assert {int(row.difficulty) - row.level for row in rites} == {1}


def test_host_spirit_adds_to_health_and_to_every_physical_pool():
    host = having("Oblivion 3 (Aura of Decay)", ceremonies=["Host Spirit"])
    shown = numbers(host)
    hosting = shown["with_powers"]
    assert hosting["health"] == shown["health"] + 2
    for key, pool in Rules.shipped().pools.items():
        gain = 2 if pool.attribute in ("strength", "dexterity", "stamina") else 0
        assert hosting["pools"][key] == shown["pools"][key] + gain
    _, dice = view(host)["ceremonies"][0]["gives"]
    assert dice.endswith(" and Dodge (to 5) gain 2 dice.")


def test_a_bare_name_gets_its_roll_and_what_resists_it():
    compel, *_ = powers = powers_of(VERA).values()
    assert [each["dice"] for each in powers] == [[6], [5], [6], [7], [], []]
    assert (compel["roll"], compel["resisted_by"]) == (
        "Charisma + Dominate",
        "Intelligence + Resolve",
    )
    assert [each["name"] for each in powers if each["is_passive"]] == ["Resilience"]
    assert compel["is_free"]


@pytest.mark.parametrize(
    ("discipline", "key", "expected"),
    [
        ("Potence 3 (Soaring Leap)", "text", "you jump 9 meters up or 15 meters along"),
        ("Potence 5 (Draught of Might)", "text", "at level 2,"),
        ("Presence 3 (Lingering Kiss)", "text", "lose 2 dice"),
        ("Presence 3 (Lingering Kiss)", "duration", "3 nights"),
        ("Blood Sorcery 3 (Blood of Potency)", "difficulty", "3"),
        ("Oblivion 4 (Necrotic Plague)", "resisted_by", "Stamina + Stamina or Fortitude"),
        ("Oblivion 1 (Binding Fetter)", "text", "Dexterity and Wits rolls lose 2 dice"),
        ("Oblivion 3 (Gift of False Life)", "text", "3 at most or 6 on a critical"),
        ("Fortitude 5 (Prowess from Pain)", "gives", "None may pass 8."),
        ("Fortitude 3 (Defy Bane)", "text", "Wits + Survival (1\xa0die) at Difficulty 3"),
    ],
)
def test_amounts_are_the_holders_own(discipline, key, expected):
    (power,) = powers_of(having(discipline)).values()
    assert expected in power[key]


def test_an_amount_that_an_npc_has_no_rating_for_stays_in_words():
    (power,) = powers_of(COP | {"disciplines": ["Obfuscate 5 (Cloak the Gathering)"]}).values()
    assert "up to (Wits)," in power["text"]


def test_effects_are_said_with_their_numbers():
    powers = powers_of(having("Presence 1 (Daunt)", "Fortitude 3 (Defy Bane)"))
    assert powers["Daunt"]["gives"] == ["Intimidation rolls gain 1 die."]
    (turned,) = powers["Defy Bane"]["gives"]
    assert re.search("up to 3 points .* cannot mend this scene", turned)


@pytest.mark.parametrize(
    ("typed", "level"),
    [
        ("Dominate 3 (forgetful mind)", 3),
        ("Dominate 2 (Mesmerise)", 2),
        ("Fortitude 3 (Fortify the Inner Façade)", 3),
        ("Celerity 1 (Cats Grace)", 1),
        ("Blood Sorcery 1 (Ward vs. Ghouls)", 1),
        ("Oblivion 2 (Where the Veil Thins)", 2),
    ],
)
def test_usual_spellings_are_known(typed, level):
    assert read(having(typed))[1] == []
    assert [each["level"] for each in powers_of(having(typed)).values()] == [level]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (
            "Presence 3 (Dred Gaze)",
            "has no text, and is no power of the rules; did you mean Dread Gaze?",
        ),
        ("Presence 3 (Gaze of Dread)", "did you mean Dread Gaze?"),
        ("Presence 1 (Zzyzx)", "is no power of the rules; give it a `text`"),
        ("Presence 1 (Compel)", "has no text here; list it under Dominate"),
        ("Dominate 2 (Dementation)", "also needs Obfuscate 2"),
        ("Protean 4 (Metamorphosis)", "also needs Shapechange"),
        ("Dominate 1 (Mesmerize)", "is of level 2, above Dominate 1"),
    ],
)
def test_a_doubtful_power_gets_one_message(typed, message):
    assert [message in each for each in read(having(typed))[1]] == [True]


def test_a_characters_own_words_are_kept():
    own = [
        {"name": "Compel", "text": "Say {rating} words.", "roll": "Wits + Dominate vs Composure"},
        {"name": "Cloud Memory", "note": "You hum."},
        {"name": "Compell", "text": "Quite another power."},
    ]
    character = having({"name": "Dominate", "rating": 2, "powers": own})
    assert read(character)[1] == []
    compel, cloud, _ = powers_of(character).values()
    assert (compel["text"], compel["dice"], compel["resisted_by"]) == (own[0]["text"], [3], "")
    assert (cloud["text"], cloud["note"]) == (POWERS["Cloud Memory"].text, "You hum.")


def test_a_house_rule_changes_only_the_keys_that_it_gives():
    rules, messages = house_rules({"powers": {"compel": {"text": "Say {2 x rating} words."}}})
    assert messages == []
    compel = powers_of(VERA, rules)["Compel"]
    assert (compel["text"], compel["dice"]) == ("Say 4 words.", [6])


def test_a_free_power_counts_only_while_it_is_used():
    pools = {"pools": {"plead": {"attribute": "charisma", "skill": "persuasion"}}}
    shown = numbers(VERA, house_rules(pools)[0])
    assert (shown["pools"]["plead"], shown["with_powers"]["pools"]["plead"]) == (3, 3 + 3)


def test_weaving_dodges_every_shooter_alike():
    quick = fighter(having("Celerity 3 (Rapid Reflexes, Weaving)")).with_every_power
    assert [quick.ranged_defense(n)["No cover"].value for n in range(3)] == [3 + 3] * 3
    assert [dodge.value for dodge in quick.dodges()] == [3, 2, 1, 1]


def test_prowess_from_pain_lifts_only_the_penalty_for_health():
    hurt = fighter(having("Fortitude 5 (Prowess from Pain)"))
    on = hurt.in_play(["Prowess from Pain"], health_is_full=True, willpower_is_full=True)
    assert (hurt.health_impaired.pools["dodge"].value, on.pools["dodge"].value) == (1, 3)
    assert on.pools["firefight"].value == 4 - 2


def test_a_paid_power_has_health_boxes_of_its_own():
    bark = {"name": "Bark", "cost": "1 Rouse Check", "effects": {"health": "rating"}}
    character = having({"name": "Protean", "rating": 3, "powers": [bark]})
    shown = numbers(character)
    assert (shown["health"], shown["with_powers"]["health"]) == (5, 8)
    assert view(character)["extra_health"] == [{"power": "Bark", "boxes": 3}]
    now = SYSTEM.play_view(fighter(character).character, Rules.shipped())

    (switch,) = now["switches"]
    states = [{"health": 5}, *({switch: 1, "health": boxes} for boxes in (5, 7, 8))]
    assert [settled(now["pools"]["dodge"], each) for each in states] == [1, 3, 3, 1]


def test_a_packet_has_its_own_powers_and_a_card_for_each(tmp_path):
    files = {"vera.yaml": VERA, "bo.yaml": having("Auspex 1 (Sense the Unseen)", name="Bo")}
    packet = Printed(printed_game(tmp_path, files, "packets") / "packets/vera.pdf")
    assert "Sense the Unseen" not in packet.text
    assert "6 dice: Charisma + Dominate against their Intelligence + Resolve" in packet.text
    assert "Compel Cost free Lasts one scene at most" in packet.text
    (front,) = (page.text for page in packet.pages if "Powers in a Fight" in page.text)
    assert re.findall("Resilience|Awe|Compel", front) == []


def test_the_storytellers_deck_has_one_face_for_every_power(tmp_path):
    added = {"Black Flame": {"discipline": "Oblivion", "text": "It burns {half rating} meters."}}
    game = {"game.yaml": {"system": "v5", "rules": {"powers": added}}}
    output = printed_game(tmp_path, game, "cards", "--powers", "--duplex", "none")
    deck = Printed(output / "narrator/power-cards.pdf")
    assert len(deck.pages) == -(-(len(POWERS) + 1) // 9)
    assert [name for name in POWERS if name not in deck.text] == []
    assert "It burns (half Oblivion, rounded up) meters." in deck.text
    assert not re.search(r"\b1/2\b", deck.text), "a card runs on to another face"


def table_of(holder, name):
    (table,) = powers_of(holder)[name]["tables"]
    return {label: " ".join(cells) for label, *cells in (table["head"], *table["rows"])}


def test_blood_of_potency_gives_each_number_that_it_changes():
    powers = "Blood Sorcery 3 (Blood of Potency)", "Dominate 1 (Compel)"
    # The columns are Blood Potency 2, 3 and 4. Compel is Charisma 3, Dominate 1 and the bonus.
    assert table_of(having(*powers, blood_potency=2), "Blood of Potency") == {
        "": "Usual Win Critical",
        "Blood Potency": "2 3 4",
        "Blood Surge": "+2 +3 +3",
        "Mend": "2 2 3",
        "Rouse reroll to level": "1 2 2",
        "Bane Severity": "2 3 3",
        "Sunlight": "2 3 3",
        "More dice to resist a power": "– – +1",
        "Compel": "5 5 6",
    }
    assert powers_of(having(*powers, blood_potency=10))["Blood of Potency"]["tables"] == []


def test_prowess_from_pain_gives_each_pool_up_to_the_limit():
    # With a Surge of 2 the limit is 8: six dice for Strength 2, and five for Dexterity 3.
    holder = having("Fortitude 5 (Prowess from Pain)", skills="Melee 1, Athletics 2")
    table = table_of(holder, "Prowess from Pain")
    assert table["Heavy melee"] == "4 5 6 7 8 9"
    assert table["Throwing, Dodge"] == "6 7 8 9 10 –"
    assert table["Endure"] == "6 7 8 9 10 11"


def test_defy_bane_gives_the_marks_for_the_points_that_it_turns():
    assert table_of(having("Fortitude 5 (Defy Bane, Toughness)"), "Defy Bane") == {
        "X marks turned": "1 2 3 4 5",
        "Mark / in their place": "1 1 2 2 3",
        "With Toughness": "1 1 1 1 1",
    }


def test_the_web_page_follows_what_is_chosen_for_a_power():
    powers = "Blood Sorcery 3 (Blood of Potency)", "Fortitude 5 (Prowess from Pain)"
    holder = fighter(having(*powers, blood_potency=2))
    blood, pain = (each.control for each in holder.powers)
    play = play_view(holder.character, holder.rules)
    chosen = {f"{blood}-critical": 1, f"{pain}-strength": 2, f"{pain}-dexterity": 2, "health": 3}
    off, on = settled(play, chosen), settled(play, chosen | {blood: 1, pain: 1})
    assert (off["blood"]["mend"], off["pools"]["unarmed"], off["pools"]["dodge"]) == (2, 2, 3)
    # Three marked boxes give Strength its two dice, and leave one for Dexterity.
    assert (on["blood"]["mend"], on["pools"]["unarmed"], on["pools"]["dodge"]) == (3, 4, 4)
    assert [it["talk"]["other_resistances"]["Wits + Occult"] for it in (off, on)] == [2, 3]


def test_a_power_names_the_pool_that_resists_it_in_either_order():
    powers = powers_of(having("Auspex 5 (Possession, Telepathy)", "Dominate 3 (Compel)"))
    assert [each["resistance"] for each in powers.values()] == ["Own mind", "", "Own mind"]


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ((), "3 armor / 1X / 2X / 3X /"),
        (("--large-print",), "5 2X // 3X / 4X / 5X"),
    ],
)
def test_a_player_in_armor_looks_up_a_blow_that_ignores_some(tmp_path, flags, expected):
    # Kevlar is 4. What is left of it turns that much damage Superficial, which is then halved.
    guard = PLAIN | {"kind": "mortal", "equipment": ["Kevlar vest"]}
    output = printed_game(tmp_path, {"guard.yaml": guard}, "sheets", *flags)
    assert expected in Printed(output / "sheets/guard.pdf").text
