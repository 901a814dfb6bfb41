"""Expected numbers are worked out from the rules by hand."""

import re
from itertools import pairwise

import pytest

from tests.casts import LONG_NAME, crowded, human, numbered, printed_game, werewolf
from tests.printed import PAPER, Printed
from tests.support import ROOT, SAMPLES, run

FORMS = ("Homid", "Glabro", "Crinos", "Hispo", "Lupus")


def sample(tmp_path, name, *flags, command="sheets"):
    assert run(command, SAMPLES / f"{name}.yaml", "-o", tmp_path, *flags).exit_code == 0
    return Printed(tmp_path / command / f"{name}.pdf")


def sheet_of(tmp_path, character, *flags):
    output = printed_game(tmp_path, {"one.yaml": character}, "sheets", *flags)
    return Printed(output / "sheets/one.pdf")


def under(page, head, column, row):
    """The cell of `row` that stands below the word `column` of the row `head`."""
    words = page.plumber.extract_words()

    def after(box):
        middle = (box.top + box.bottom) / 2
        return [w for w in words if w["top"] < middle < w["bottom"] and w["x0"] > box.right]

    start = page.find(head)[0]
    top = next(word for word in after(start) if word["text"] == column)
    label = min((box for box in page.find(row) if box.top > start.top), key=lambda box: box.top)
    return min(after(label), key=lambda w: abs(w["x0"] + w["x1"] - top["x0"] - top["x1"]))["text"]


def body_size(page, word):
    return min(each.size for each in page.letters if page.find(word)[0].holds(each.rect, 0.01))


@pytest.mark.parametrize("paper", PAPER)
def test_miss_clancy_has_her_numbers_on_the_front(tmp_path, paper):
    sheet = sample(tmp_path, "miss-clancy", "--paper", paper)
    front, back, tables = sheet.pages
    sheet.assert_sound()
    assert front.size == pytest.approx(PAPER[paper], abs=0.01)
    for line in (
        "Homid Glabro Crinos Hispo Lupus",
        "breed form",
        "Speed after round 1, highest is first 2 2 3 4 5",
        "DL for others to hit you 4 4 6 8 10",
        "DS comes off an attacker’s AS 3 4 5 5 4",
        "Ruler Club · permanent 6/4 6/5 7/7 – –",
        "aggravated – – 4/6 5/5 5/3",
        "Wounds 0 1 2 3+",
        "Frenzy PL 3 2 1 0",
        "Gauntlet PL 1 0 0 0",
        "Teaching-4 Com 7 6 4 5 6",
        "Persuasion 4 3 1 2 3",
        "Strength physical 2 3 5 4 2",
        "Intuition mental 2 in every form",
        "higher wins a race 2 2 3 7 7",
        "Weeping Rock caern 1 2",
        "Lupus free 6 4 free",
        "you win a tie at Rage 2 or less",
        "At 4, social Stats drop by 1.",
    ):
        assert line in front.text
    assert body_size(front, "Teaching") >= 9
    assert sum(each.size >= 15 for each in front.letters if each.text.isdigit()) == 16
    line = front.find("Glabro")[0].top
    heads = [box for name in FORMS for box in front.find(name) if abs(box.top - line) < 1]
    centres = [(box.left + box.right) / 2 for box in heads]
    gaps = [right - left for left, right in pairwise(centres)]
    assert gaps == pytest.approx([gaps[0]] * 4, abs=3)
    assert len(back.plumber.images) == 1
    assert "Crinos Ruler 7/7 6/7 5/6 4/6 3/6 2/5 1/5 0/5 0/5 0/5" in tables.text
    assert "Tables for a fight" in tables.text
    assert "Story" not in tables.text
    for words in ("A child in danger", "Inés Quiñones", "Lock eyes", "Faerie Lore-2"):
        assert words in back.text


def test_boxes_are_drawn_for_each_point_wound_and_retest(tmp_path):
    def squares(**more):
        page = sheet_of(tmp_path, werewolf("Al", **more)).pages[0]
        return sum(abs(box["width"] - box["height"]) < 0.1 for box in page.plumber.rects)

    # Twelve Stats at 2, ten Wounds and ten more for a frenzy, and Rage from 0 to 7.
    assert squares() == 24 + 20 + 8
    assert squares(merits=["Lucky-3"]) == 24 + 20 + 8 + 3


def test_a_human_has_a_column_for_each_wound_and_nothing_of_the_garou(tmp_path):
    sheet = sample(tmp_path, "sheriff-harlan")
    # Dex 3 + Shootin' 5 + Acc 2, and WS 4 + PL / 3.
    assert "single-action 10/7 9/7 8/6 7/6 6/6 5/5 4/5 3/5 2/4 1/4" in sheet.pages[0].text
    assert "Law-3 Rsn 6 5 4 3 2 1 0 0 0 0" in sheet.pages[0].text
    assert [w for w in ("Homid", "Crinos", "Gauntlet", "Rage", "Frenzy") if w in sheet.text] == []


def test_a_two_gun_fighter_has_lines_and_cards_for_both_guns(tmp_path):
    packet = sample(tmp_path, "ines-quinones", command="packets")
    # PL 12 = Dex 4 + Gunslingin' 5 + Acc 3, and 13 in Crinos.
    assert "Sol either hand 6/5 6/5 6/5" in packet.text
    assert "Sol, Luna Homid, Glabro 12/7 11/6 10/6 9/6 8/5 7/5" in packet.text
    assert "Crinos Sol, Luna 13/7 12/7 11/6 10/6 9/6 8/5 7/5 6/5 5/4 4/4" in packet.text
    assert "to Glabro to Crinos to Hispo to Lupus free DL 4 DL 6 DL 8" in packet.text
    # Gnosis 3 wins a tie at DL 1 or 2. Without a mirror, each DL is doubled.
    assert "With mirror 1* 2* 3 4 5 No mirror 2* 4 6 8 10" in packet.text


@pytest.mark.parametrize("paper", PAPER)
def test_someone_who_starts_over_will_reads_their_real_numbers_first(tmp_path, paper):
    sheet = sample(tmp_path, "cinder", "--paper", paper)
    sheet.assert_sound()
    front, _, back = sheet.pages
    # At Rage 5, Dex and Prc are each one lower: Homid (2 + 2) / 2, Lupus (4 + 5) / 2.
    assert "isfirst2(3)2(3)2(3)3(4)4(5)" in front.text.replace(" ", "")
    # Four gains take her to Rage 9, and Primal Urge adds 4 to change form.
    assert "Rage 0 1 2 3 4 5 6 7 8 9 PL 4 5 6 7 8 9 10 11 12 13" in front.text
    # Dex 3 + Fightin' 5, and Str 4 + PL / 3.
    assert "Homid Hand 8/6 7/6 6/6 5/5 4/5 3/5 2/4 1/4 0/4 0/4 0/4" in back.text
    assert under(back, "Wounds at Rage 0–4", "0", "Hand") == "8/6"
    assert under(back, "Wounds at Rage 5+", "0", "Hand") == "7/6"
    assert "If you only dodge, that DL is 16 15 14" in back.text


def test_attacks_that_rage_does_not_lower_alike_are_given_for_each_range(tmp_path):
    angry = werewolf("Al")
    angry["stats"] |= {"RAGE": 5, "DEX": 4}
    text = sheet_of(tmp_path, angry).text
    # Unskilled, Dex 3 and Dex 4 are halved to 1 and 2. In Crinos, Dex 4 and 5 both give 2.
    assert "At Rage 5+, as you start Homid Hand 1/2" in text
    assert "At Rage 0–4 Homid Hand 2/2" in text


def test_the_back_shows_what_falls_in_each_form_when_a_stat_is_crossed_off(tmp_path):
    back = sample(tmp_path, "miss-clancy").pages[-1].text
    assert "Dex + Prc lost 0 1 2 3 4 5" in back
    # Dex 2 + Prc 3, less 0 to 5, is halved for Speed; then End 3, less 0 to 3.
    assert "Homid 2/4 2/4 1/2 1/2 0/0 0/0" in back
    assert "End lost 0 1 2 3 Homid 3 2 1 0" in back
    # Lupus adds 5 to that sum, and 1 to End.
    assert "Lupus 5/10 4/8 4/8 3/6 3/6 2/4" in back
    assert "Lupus 4 3 2 1" in back
    assert "takes 1 off the AS of Hand, Ruler, Claws and Bite" in back
    # Her Will is 3, so Rage 5 takes a point of Prc, and Rage 6 one of Dex too. End is left alone.
    assert "Move 1 column right at Rage 5, or 2 at Rage 6+." in back
    assert back.count("column right at") == 1


def test_a_werewolfs_stat_boxes_start_in_one_column(tmp_path):
    front = sample(tmp_path, "ines-quinones").pages[0]
    squares = [box for box in front.plumber.rects if abs(box["width"] - box["height"]) < 0.1]

    def first_box(stat):
        name = front.find(stat)[0]
        middle = (name.top + name.bottom) / 2
        return round(min(box["x0"] for box in squares if box["top"] < middle < box["bottom"]))

    assert first_box("Strength") == first_box("Reason") == first_box("Communication")


def test_what_falls_counts_armor_and_the_halving_of_an_unskilled_attack(tmp_path):
    text = sheet_of(tmp_path, human("Al", equipment=["Plate (Armor-3, Hind-1)"])).text
    # Speed is 4 / 2 - 1, and then 0. End 2 falls under Armor 3, and Dex 2 / 2 falls once.
    for line in ("Speed/DL 1/5 0/3 0/3 0/3 0/3", "DS 5 4 3", "PL 0 −1 −1"):
        assert line in text


@pytest.mark.parametrize(
    ("name", "flags", "head"),
    [
        ("miss-clancy", [], "End lost"),
        ("miss-clancy", ["--paper", "a4"], "End lost"),
        ("doc-zhou", ["--large-print"], "Dex lost"),
    ],
)
def test_a_table_of_four_columns_is_not_stretched_across_the_page(tmp_path, name, flags, head):
    page = sample(tmp_path, name, *flags).pages[-1]
    label = page.find(head)[0]
    middle = (label.top + label.bottom) / 2
    row = [word for word in page.plumber.extract_words() if word["top"] < middle < word["bottom"]]
    last = next(word for word in row if word["text"] == "3" and word["x0"] > label.right)
    assert last["x1"] - label.left < page.plumber.width / 2


def test_the_sheet_says_how_many_of_a_thing_there_are(tmp_path):
    front, back = sheet_of(tmp_path, human("Al", equipment=["Ticket x5", "Knife x2"])).pages
    assert "Ticket ×5 · Knife ×2" in front.text
    assert "Knife ×2 Acc 1" in back.text


def test_a_long_gun_is_not_one_of_two_weapons(tmp_path):
    text = sheet_of(tmp_path, human("Al", equipment=["Pistol", "Knife", "Rifle"])).text
    assert "Knife off hand" in text
    assert "Rifle off hand" not in text
    assert "Two Weapons" not in sheet_of(tmp_path, human("Al", equipment=["Pistol", "Rifle"])).text


def test_a_gift_shows_its_cost_and_a_box_for_each_use(tmp_path):
    def back(**gift):
        gifts = [{"name": "Hex", "test": "no test"} | gift]
        return sheet_of(tmp_path, werewolf("Al", gifts=gifts)).pages[1]

    def squares(page):
        return sum(abs(box["width"] - box["height"]) < 0.1 for box in page.plumber.rects)

    plain, limited = back(), back(cost="1 Rage", uses=3)
    assert "It costs 1 Rage." in limited.text
    assert squares(limited) == squares(plain) + 3


@pytest.mark.parametrize(
    "flags", [(), ("--paper", "a4"), ("--large-print",), ("--booklet",)], ids=" ".join
)
def test_a_crowded_character_loses_nothing(tmp_path, flags):
    sheet = sheet_of(tmp_path, crowded(), *flags)
    sheet.assert_sound()
    assert len(LONG_NAME) >= 70
    wanted = numbered("past", 1000) + numbered("Skill", 43) + numbered("goal", 12)
    assert [word for word in wanted + numbered("Gift", 8) if word not in sheet.text] == []
    assert LONG_NAME.replace(" ", "") in sheet.text.replace(" ", "")
    assert all("Homid" in page.text for page in sheet.pages if re.search(r"Skill\d", page.text))
    assert all("Doña María" in page.text for page in sheet.pages)


@pytest.mark.parametrize("flags", [(), ("--paper", "a4"), ("--booklet",)], ids=" ".join)
def test_a_werewolf_with_a_short_story_is_one_leaf(tmp_path, flags):
    file = ROOT / "tests/release/format-2/miss-clancy.yaml"
    assert run("sheets", file, "-o", tmp_path, *flags).exit_code == 0
    assert len(Printed(tmp_path / "sheets/miss-clancy.pdf").pages) == 2


def test_large_print_has_body_text_of_13_points(tmp_path):
    front, *others = sample(tmp_path, "miss-clancy", "--large-print").pages
    story = next(page for page in others if page.find("quarreled"))
    assert min(body_size(front, "Teaching"), body_size(story, "quarreled")) >= 13


def test_a_users_text_prints_as_typed_wherever_it_stands(tmp_path):
    typed = 'R&D <b> {{x}} "&amp;" 100%'
    character = human(
        typed,
        **dict.fromkeys(("persona", "history", "player"), typed),
        equipment=[{"name": typed, "accuracy": 1, "strength": 2, "text": typed}],
        skills=[{"name": typed, "level": 1, "stat": "Dex"}],
    )
    output = printed_game(tmp_path, {"one.yaml": character, "game.yaml": {"title": typed}})
    sheet = Printed(output / "sheets/one.pdf")
    assert f"{typed}-1 Dex 3" in sheet.text
    assert f"History {typed}" in sheet.text
    assert f"Player {typed}" in sheet.text
    for name in ("packets/one", "badges", "narrator/roster", "narrator/checklist"):
        assert typed in Printed(output / f"{name}.pdf").text


def test_a_sparse_character_has_no_empty_section_and_a_small_file(tmp_path):
    sheet = sheet_of(tmp_path, werewolf("Al"))
    assert [w for w in ("History", "Goals", "Gifts", "Rites", "Equipment") if w in sheet.text] == []
    assert len(sheet.data) < 100_000


def test_what_falls_gives_the_dl_of_someone_who_only_dodges(tmp_path):
    dodger = human("Al", skills=["Dodge-3 (Dex)"])
    # Dex 2 + Prc 2, less 0 to 4, is halved for Speed and doubled for DL, and the Skill adds 3.
    assert "Speed/DL/dodging 2/4/7 1/2/5 1/2/5 0/0/3 0/0/3" in sheet_of(tmp_path, dodger).text


@pytest.mark.parametrize("command", ["sheets", "packets"])
def test_a_werewolf_reads_off_merits_overpowering_and_a_frenzy(tmp_path, command):
    text = sample(tmp_path, "miss-clancy", command=command).text
    for line in (
        "If your PL is now 10 9 8 7 6 5 4 3 2 1 0 0 0",
        # Wounds go on using up a bonus after the PL alone would have stopped at 0.
        "Acute Hearing-2 to hear 12 11 10 9 8 7 6 5 4 3 2 1 0",
        "You overpower a DL of up to 5 4 4 3 3 2 2 1 1 0 – – –",
        "In a frenzy, that Resist is whatever your Wounds 12 11 10 9 8 7 6 5 4 3 2 2 2",
        "Without the Skill, that Stat gives PL 3 2 2 1 1 0 0 0 0",
        # Rsn 4 or Com 3 as each form changes them, and Will 3 twice.
        "Resist with Nature a power / talk 10/9 9/8 8/6 8/7 9/8",
    ):
        assert line in text


def test_a_wounded_gunfighter_reads_off_a_fanned_or_a_paired_shot(tmp_path):
    gunman = human("Al", equipment=["Colt (pistol, single-action)", "Knife"], skills=["Guns-2"])
    text = sheet_of(tmp_path, gunman).text
    # Dex 2 + Guns 2 + Acc 3. Each AS is WS 3 or Str 2, and a third of the PL.
    assert "PL is now 7 6 5 4 3 2 1 0 Your AS with Colt 5 5 4 4 4 3 3 3" in text
    assert "Your AS with Knife 4 4 3 3 3 2 2 2" in text
    assert "PL with two weapons main/off hand 3/1 3/1 2/0 2/0 1/0 1/0 0/0 0/0" in text
    assert (
        "one column right for each Wound, Stat point lost and fanned shot after the first" in text
    )


def test_nature_has_its_own_resist_numbers_unless_a_house_rule_counts_will_once(tmp_path):
    def text(name, rules):
        files = {"al.yaml": human("Al", nature="Stubborn."), "game.yaml": {"rules": rules}}
        return Printed(printed_game(tmp_path / name, files, "sheets") / "sheets/al.pdf").text

    assert "or with Nature Com + Will + Will 6 5 4 3 2 1 0 0 0 0" in text("twice", {})
    once = text("once", {"challenge": {"nature_adds_will": False}, "wounds": {"penalty": 2}})
    assert "with Nature" not in once
    assert "one column right for each Stat point lost. Move 2 columns right for each Wound" in once


def test_an_npcs_card_shows_what_falls_of_the_stats_that_are_given(tmp_path):
    files = {
        "al.yaml": human("Al"),
        "hand.yaml": {"name": "Hand", "role": "npc", "stats": {"DEX": 3, "PRC": 2}},
        "ox.yaml": {"name": "Ox", "role": "npc", "stats": {"DEX": 1, "END": 3}},
        "pup.yaml": {"name": "Pup", "role": "npc", "breed": "Lupus", "stats": {"END": 1}},
        "wolf.yaml": werewolf("Wolf", role="npc", nature="Wild.", skills=["Primal Urge-3"]),
    }
    npcs = Printed(printed_game(tmp_path, files, "story") / "narrator/npcs.pdf")
    npcs.assert_sound()
    for line in (
        "Dex + Prc lost 0 1 2 3 4 5",
        "Speed/DL 2/4 2/4 1/2 1/2 0/0 0/0",
        "DS 3 2 1 0",
        "Homid 1 0 Glabro 2 1 Crinos 3 2 Hispo 3 2 Lupus 2 1",
        # Dex 2 + Prc 2, as each form changes them, is halved.
        "Initiative is PL 2/2/2/3/4.",
        "Resists talk at PL 4/3/2/2/3, or with Nature at PL 6/5/4/4/5.",
        "From Rage 0 up, changes form at PL 3, 4, 5, 6, 7, 8, 9, 10.",
    ):
        assert line in npcs.text
