from fractions import Fraction

import pytest

from hellfire_print.systems.hellfire_gulch.engine.body import bodies_of, take_turn
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from tests.systems.hellfire_gulch.gulch import character_in, sheet


def body(more="", **stats):
    return bodies_of(character_in(sheet(more, breed=None, **stats)), Rules.shipped())[0]


GUNMAN = body("skills: Guns-3\nequipment: Pistol (single-action), Rifle")


@pytest.mark.parametrize(
    ("wounds", "chance", "dealt"),
    [
        (0, Fraction(8, 9), 3),  # PL 8 is twice DL 4, so a miss is retested. AS 5, DS 2.
        (1, Fraction(2, 3), 3),
        (4, Fraction(1, 3), 2),  # PL 4 is not above DL 4.
        (6, Fraction(1, 9), 1),  # DL 4 is twice PL 2, so a hit is retested.
        (9, Fraction(1, 9), 1),
    ],
)
def test_wounds_change_the_chance_and_the_damage(wounds, chance, dealt):
    turn = take_turn(GUNMAN.attacks["Pistol"], wounds, body())
    assert (turn.hit_chance, turn.damage.value) == (chance, dealt)


def test_at_pl_0_and_dl_0_the_tie_is_won_and_nobody_overpowers():
    turn = take_turn(GUNMAN.attacks["Pistol"], 9, body(DEX=0, PRC=0))
    assert turn.hit_chance == Fraction(2, 3)


def test_only_a_single_action_pistol_needs_a_round_between_attacks():
    rates = {name: attack.rounds_per_attack for name, attack in GUNMAN.attacks.items()}
    assert rates == {"Hand": 1, "Pistol": 2, "Rifle": 1}
