"""Fights played out throw by throw and die by die. Nothing here comes from the program."""

import random
from collections import Counter
from math import ceil, sqrt
from typing import NamedTuple

FIGHTS = 3000


class Gunfighter(NamedTuple):
    """The numbers of someone in Hellfire Gulch, as they would be read off a sheet."""

    speed: int
    dl: int
    ds: int
    pl: int
    weapon_strength: int
    single_action: bool = False


def _throw(chance, pl, dl):
    """Rock, paper, scissors."""
    result = (chance.randrange(3) - chance.randrange(3)) % 3
    return result == 1 or (result == 0 and (pl > dl or dl == 0))


def gulch_fight(chance, pair, levels=10, penalty=1):
    """Who is left standing, and the number of rounds."""
    wounds, rounds = [0, 0], 0
    while True:
        rounds += 1
        order = sorted((0, 1), key=lambda side: (-pair[side].speed, chance.random()))
        for side in order:
            own, other = pair[side], pair[1 - side]
            if own.single_action and rounds % 2 == 0:
                continue
            pl = max(0, own.pl - wounds[side] * penalty)
            hit = _throw(chance, pl, other.dl)
            may_retest = (
                other.dl > 0 and other.dl >= 2 * pl if hit else pl > 0 and pl >= 2 * other.dl
            )
            if may_retest:
                hit = _throw(chance, pl, other.dl)
            if hit:
                wounds[1 - side] += max(1, own.weapon_strength + pl // 3 - other.ds)
                if wounds[1 - side] >= levels:
                    return side, rounds


class Brawler(NamedTuple):
    """The numbers of someone in Vampire."""

    health: int
    dice: int
    damage: int
    is_sharp: bool = False
    is_mortal: bool = False
    armor: int = 0
    pierces: int = 0
    bleeds: bool = False
    """Whether blades are Aggravated to someone who is no mortal."""


def _roll(chance, dice):
    faces = [chance.randint(1, 10) for _ in range(dice)]
    pairs = faces.count(10) // 2
    return sum(face >= 6 for face in faces) + 2 * pairs, pairs > 0


def vampire_fight(chance, pair):
    """Who is left standing, or None if both fall, and the number of turns."""
    left, turns = [each.health for each in pair], 0
    while min(left) > 0:
        turns += 1
        rolls = [_roll(chance, each.dice) for each in pair]
        for side in (0, 1):
            own, target = pair[side], pair[1 - side]
            (successes, has_pair), (against, _) = rolls[side], rolls[1 - side]
            if successes < max(against, 1):
                continue
            damage = max(successes - against, 1) + own.damage
            armor = max(target.armor - own.pierces, 0)
            is_grave = own.is_sharp and (target.is_mortal or target.bleeds)
            aggravated = max(damage - armor, 0) if is_grave else 0
            left[1 - side] -= aggravated + ceil((damage - aggravated) / 2)
            if has_pair and target.is_mortal:
                left[1 - side] = 0
    return None if max(left) <= 0 else int(left[1] > 0), turns


def assert_agrees(result, fight, pair, **house_rules):
    """The exact result lies within four standard errors of many seeded fights."""
    chance = random.Random(repr(pair))
    winners, lengths = zip(
        *(fight(chance, pair, **house_rules) for _ in range(FIGHTS)), strict=True
    )
    seen = Counter(winners)
    for side, exact in ((0, result["wins"][0]), (1, result["wins"][1]), (None, result["draw"])):
        assert abs(seen[side] / FIGHTS - exact) <= 4 * sqrt(exact * (1 - exact) / FIGHTS) + 1e-3
    mean = sum(lengths) / FIGHTS
    error = sqrt(sum((each - mean) ** 2 for each in lengths)) / FIGHTS
    assert abs(mean - result["rounds"]) <= 4 * error + 1e-3
