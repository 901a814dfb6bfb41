"""Exact chances for a pool of dice."""

from fractions import Fraction
from math import comb

from hellfire_print.systems.v5.model.rule_sections import Dice


def chance_to_reach(pool: int, difficulty: int, dice: Dice) -> Fraction:
    """Of at least `difficulty` successes, with pairs of the highest face counted."""
    failing, plain = dice.success - 1, dice.sides - dice.success
    ways = sum(
        comb(pool, tops) * comb(pool - tops, hits) * plain**hits * failing ** (pool - tops - hits)
        for tops in range(pool + 1)
        for hits in range(pool - tops + 1)
        if dice.successes(hits, tops) >= difficulty
    )
    return Fraction(ways, dice.sides**pool)


def chance_of_critical(pool: int, dice: Dice) -> Fraction:
    """Of a pair of the highest face, which makes a win a critical."""
    top = Fraction(1, dice.sides)
    return 1 - (1 - top) ** pool - pool * top * (1 - top) ** (pool - 1)


def chance_of_messy_critical(pool: int, hunger: int, dice: Dice) -> Fraction:
    """Of such a pair in a roll where a Hunger die shows the highest face."""
    hungry = min(hunger, pool)
    no_hungry_top = (1 - Fraction(1, dice.sides)) ** hungry
    return chance_of_critical(pool, dice) - no_hungry_top * chance_of_critical(pool - hungry, dice)
