"""What only a werewolf has: Rage, the Gauntlet, shifting and frenzy."""

from itertools import groupby
from typing import TypedDict, TypeVar

from hellfire_print.systems.hellfire_gulch.engine import garou
from hellfire_print.systems.hellfire_gulch.engine.body import Body, if_rated
from hellfire_print.systems.hellfire_gulch.engine.challenge import Contest
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.hellfire_gulch.views.forms import (
    wounded_attacks,
)
from hellfire_print.systems.hellfire_gulch.views.wording import (
    Row,
    in_words,
    row,
    spans,
    typeset,
)
from hellfire_print.systems.lazy_data import Later

T = TypeVar("T")

_GAINS_IN_A_NIGHT = 4
"""The Rage track has room for the moon, a fight, a first Wound and a humiliation."""
_LEAST_RAGE_BOXES = 8


class Tie(TypedDict):
    """The DL of a test, and how a tie goes."""

    dl: int
    wins_tie: bool


class Contested(Tie):
    """A test whose PL is given too."""

    pl: int


class Crossing(TypedDict):
    """The tests to cross a Gauntlet of one rating."""

    rating: int
    mirror: Tie
    no_mirror: Tie


class RageBox(TypedDict):
    """A level of Rage, and how far it is over Will."""

    level: int
    over: int


class RageCost(TypedDict):
    """What a range of Rage costs."""

    label: str
    penalty: str
    words: str


class RageRow(Row, RageBox):
    """Speed and DL in each form, at one level of Rage."""

    slows: bool


class RageAttacks(TypedDict):
    """The attacks by Wounds, in one range of Rage."""

    label: str
    rows: list[Row]


class RageView(TypedDict):
    """The Rage track, and what Rage over Will does."""

    level: int
    will: int
    track: list[RageBox]
    boxes: list[RageBox]
    costs: list[RageCost]
    over_will: list[RageRow]
    speeds: list[Row]
    attacks: list[RageAttacks]


class NamedCrossing(Crossing):
    """The Gauntlet at one place."""

    name: str


class RatedCrossing(NamedCrossing):
    """One rating of the Gauntlet, and the places that have it."""

    places: list[str]


class GauntletView(TypedDict):
    """The tests to step sideways."""

    pl: int
    ratings: list[RatedCrossing]
    locations: list[NamedCrossing]
    peeks_into_umbra: bool


class ShiftingView(TypedDict):
    """The tests to change form, with a row for each form to start from."""

    pl: int
    bonus: int
    by_rage: list[int]
    rows: list[Row]


class FrenzyView(Contested):
    """The test to keep control."""

    wins_ties_up_to: int


class WerewolfViews(TypedDict):
    """Each is None without a breed, or without a Stat that it needs."""

    rage: Later[RageView | None] | None
    gauntlet: Later[GauntletView | None] | None
    shifting: Later[ShiftingView | None] | None
    frenzy: FrenzyView | None


def werewolf_views(bodies: list[Body]) -> WerewolfViews:
    """Rage, the Gauntlet, shifting and frenzy."""
    homid = bodies[0]
    if not homid.character.is_werewolf:
        return {"rage": None, "gauntlet": None, "shifting": None, "frenzy": None}
    return {
        "rage": Later(lambda: if_rated(_rage, bodies)),
        "gauntlet": Later(lambda: if_rated(_gauntlet, homid)),
        "shifting": Later(lambda: if_rated(_shifting, bodies)),
        "frenzy": if_rated(_frenzy, homid),
    }


def target_numbers(contest: Contest) -> Tie:
    """The DL of a test, and how a tie goes."""
    return {"dl": contest.dl.value, "wins_tie": contest.wins_tie}


def crossing_numbers(body: Body, rating: int) -> Crossing:
    """The DLs of a Gauntlet rating, and how a tie goes at each."""
    ways = garou.crossings(body, rating)
    return {
        "rating": rating,
        "mirror": target_numbers(ways["mirror"]),
        "no_mirror": target_numbers(ways["no_mirror"]),
    }


def frenzy_numbers(body: Body) -> Contested:
    """The PL and DL of the test against frenzy, and how a tie goes."""
    test = garou.frenzy(body)
    return {"pl": test.pl.value, **target_numbers(test)}


def rage_track(homid: Body) -> range:
    """The levels of Rage that get a box: all that the penalty or a bad night reaches."""
    rules = homid.rules
    worst = homid.stats[Stat.WILL] + max(rules.rage.over_will, default=0)
    roused = homid.stats[Stat.RAGE] + _GAINS_IN_A_NIGHT * rules.rage.recovered
    return range(max(roused + 1, worst + 1, _LEAST_RAGE_BOXES))


def _rage(bodies: list[Body]) -> RageView:
    homid, rules = bodies[0], bodies[0].rules
    rage, will = homid.stats[Stat.RAGE], homid.stats[Stat.WILL]
    penalties = {will + by: each for by, each in rules.rage.over_will.items() if by}
    costs = zip(spans(list(penalties), "+"), penalties.values(), strict=True)
    highest = max(rage, will, *penalties)
    track = [RageBox(level=level, over=max(0, level - will)) for level in rage_track(homid)]
    calm, levels = _speeds(bodies), garou.rage_levels(bodies, highest)
    reached = [each for each in levels if each.rage <= rage]
    return {
        "level": rage,
        "will": will,
        "track": track,
        "boxes": track[1 : highest + 1],
        "costs": [
            {"label": label, "penalty": typeset(each.summary), "words": in_words(each)}
            for label, each in costs
        ],
        "over_will": [_level(each, calm) for each in reached],
        "speeds": [
            row(label, "", cells)
            for label, cells in _by_rage([calm, *(_speeds(each.bodies) for each in levels)], levels)
        ],
        "attacks": _attacks_on_the_way_down(bodies, reached),
    }


def _level(level: garou.RageLevel, calm: list[str]) -> RageRow:
    speeds = _speeds(level.bodies)
    return {
        **row(f"Rage {level.rage}", typeset(level.penalty.summary), speeds),
        "level": level.rage,
        "over": level.over,
        "slows": speeds != calm,
    }


def _speeds(bodies: list[Body]) -> list[str]:
    return [f"{body.speed.value} / {body.dl.value}" for body in bodies]


def _attacks_on_the_way_down(
    bodies: list[Body], levels: list[garou.RageLevel]
) -> list[RageAttacks]:
    """The attacks by Wounds at the starting Rage, and again wherever less Rage changes them."""
    if not levels:
        return []
    tables = [wounded_attacks(each) for each in (bodies, *(level.bodies for level in levels))]
    is_worst = levels[-1].over >= max(bodies[0].rules.rage.over_will)
    ranges = _by_rage(tables, levels, last="+" if is_worst else "")
    return (
        [{"label": label, "rows": rows} for label, rows in reversed(ranges)] if ranges[1:] else []
    )


def _by_rage(
    values: list[T], levels: list[garou.RageLevel], last: str = "+"
) -> list[tuple[str, T]]:
    """Label each run of equal values with its Rage. The first value holds below all of `levels`."""
    pairs = zip((0, *(level.rage for level in levels)), values, strict=True)
    firsts = [next(run) for _, run in groupby(pairs, key=lambda pair: pair[1])]
    starts = [start for start, _ in firsts]
    labels = spans(starts, last) if last else spans([*starts, levels[-1].rage + 1], "")
    return [(f"Rage {label}", value) for label, (_, value) in zip(labels, firsts, strict=False)]


def _frenzy(body: Body) -> FrenzyView:
    return {**frenzy_numbers(body), "wins_ties_up_to": garou.highest_safe_rage(body)}


def _gauntlet(body: Body) -> GauntletView:
    rules, places = body.rules, body.rules.gauntlet_by_place
    ratings: list[RatedCrossing] = [
        {
            **crossing_numbers(body, rating),
            "name": name,
            "places": [place for place in places if places[place] == rating],
        }
        for rating, name in rules.gauntlet.ratings.items()
    ]
    return {
        "pl": body.pl(Stat.GNOS).value,
        "ratings": ratings,
        "locations": [
            {**crossing_numbers(body, rating), "name": name} for name, rating in places.items()
        ],
        "peeks_into_umbra": garou.peeks_into_umbra(body.character, rules),
    }


def _shifting(bodies: list[Body]) -> ShiftingView:
    homid = bodies[0]
    pl, rows = garou.shifting_pl(homid), []
    for body in bodies:
        ends = garou.shifts(body)
        tests = [ends.get(end.key) for end in bodies]
        cells = (
            "" if end is body else test.dl.value if test else "free"
            for end, test in zip(bodies, tests, strict=True)
        )
        rows.append(row(body.key.label, "", cells))
    skill, track = homid.level_of(homid.rules.shifting.skill), if_rated(rage_track, homid) or ()
    return {
        "pl": pl.value,
        "bonus": skill.value if skill else 0,
        "by_rage": [garou.shifting_pl(homid.after(rage=rage)).value for rage in track],
        "rows": rows,
    }
