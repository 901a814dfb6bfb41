"""What holds for the table kit of each system that ships a rulebook."""

import pytest
import yaml

from hellfire_print.documents.composing import card_topics
from hellfire_print.documents.templating.templates import Templates
from hellfire_print.documents.views.viewpoint import common_view
from hellfire_print.game.loading import load_games
from hellfire_print.problems import Problems
from tests.printed import PAPER, Printed
from tests.support import SAMPLES, run

pytestmark = pytest.mark.parametrize("system", ["hellfire-gulch", "v5"])


def printed(tmp_path, system, command, name, *flags):
    assert run(command, SAMPLES, "--system", system, "-o", tmp_path, *flags).exit_code == 0
    (path,) = tmp_path.rglob(f"{name}.pdf")
    document = Printed(path)
    document.assert_sound()
    return document


class Watched:
    """Stands in for `rules`, and notes each section that a template reads."""

    def __init__(self, view):
        self.view, self.read = view, set()

    def __getitem__(self, key):
        self.read.add(key)
        return self.view[key]

    def get(self, key, default):
        return self.view.get(key, default)


def test_every_section_of_the_rules_is_in_a_topic(system):
    (game,) = load_games([], Problems(), system=system)
    rules = Watched(common_view(game, game.rules)["rules"])
    templates = Templates(None, system, common_view(game, game.rules) | {"rules": rules})
    assert len(card_topics(templates).cards) > 10
    sections = yaml.safe_load((game.system.folder / "rules.yaml").read_text(encoding="utf-8"))
    elsewhere = {
        # The first says who gets the rules, and the second is printed from `armor_in_game`.
        # The rest fill the blanks of `wording`, which test_gulch_wording.py finds on the pages.
        "hellfire-gulch": {"werewolf_rules", "armor"}
        | {"frenzy", "peeking", "regeneration", "rites", "two_weapons"},
        # Names for catching misspellings, and what is printed with the character who has it.
        # `harms` is printed from `damage.kinds`.
        "v5": {"clans", "disciplines", "harms"},
    }
    assert set(sections) - rules.read - elsewhere[system] == set()


@pytest.mark.parametrize("paper", PAPER)
def test_the_handout_is_short(tmp_path, system, paper):
    pages = printed(tmp_path, system, "cards", "handout", "--paper", paper).pages
    assert len(pages) == {"v5": 4}.get(system, 2)


@pytest.mark.parametrize("paper", PAPER)
@pytest.mark.parametrize("upright", [False, True])
def test_the_screen_is_a_few_panels_in_type_for_arms_length(tmp_path, system, paper, upright):
    flags = ["--paper", paper, "--portrait" if upright else "--landscape"]
    pages = printed(tmp_path, system, "screen", "screen", *flags).pages
    assert len(pages) <= {"v5": 6}.get(system, 5)
    for page in pages:
        sizes = sorted(letter.size for letter in page.letters)
        assert sizes[len(sizes) // 2] >= 10
        assert (page.size[0] < page.size[1]) == upright


@pytest.mark.parametrize(("size", "paper"), [("poker", "letter"), ("index", "a4")])
def test_the_decks_text_stays_on_its_cards(tmp_path, system, size, paper):
    flags = ["--card-size", size, "--paper", paper, "--duplex", "none"]
    for page in printed(tmp_path, system, "cards", "rule-cards", *flags).pages:
        cards = page.cards({"poker": (180, 252), "index": (216, 360)}[size])
        for card in cards:
            inside = [each.rect for each in page.letters if card.overlaps(each.rect)]
            assert len(inside) > 80
            assert all(card.grown(-9).holds(rect) for rect in inside)
        assert cards


def test_mono_is_pure_black_and_white(tmp_path, system):
    for page in printed(tmp_path, system, "cards", "handout", "--ink", "mono").pages:
        marks = [mark for kind in page.plumber.objects.values() for mark in kind]
        colours = {mark[key] for mark in marks for key in ("stroking_color", "non_stroking_color")}
        assert {level for each in colours if isinstance(each, tuple) for level in each} == {0, 1}


@pytest.mark.parametrize("paper", PAPER)
def test_the_blank_sheet_is_one_leaf(tmp_path, system, paper):
    assert len(printed(tmp_path, system, "sheets", "blank", "--blank", "--paper", paper).pages) == 2
