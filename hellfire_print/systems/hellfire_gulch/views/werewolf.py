"""The parts of a character's view that only a werewolf has."""

from hellfire_print.systems.hellfire_gulch.engine import garou
from hellfire_print.systems.hellfire_gulch.engine.body import Body
from hellfire_print.systems.hellfire_gulch.engine.ratings import if_rated
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.hellfire_gulch.views.numbers import crossing_numbers, frenzy_numbers
from hellfire_print.systems.hellfire_gulch.views.wording import row, spans, typeset
from hellfire_print.systems.system import Data


def werewolf_views(bodies: list[Body]) -> Data:
    """Rage, the Gauntlet, shifting and frenzy; each is None without a breed, or a Stat it needs."""
    homid = bodies[0]
    if not homid.character.is_werewolf:
        return dict.fromkeys(("rage", "gauntlet", "shifting", "frenzy"))
    return {
        "rage": if_rated(_rage, bodies),
        "gauntlet": if_rated(_gauntlet, homid),
        "shifting": if_rated(_shifting, bodies),
        "frenzy": if_rated(frenzy_numbers, homid),
    }


def _rage(bodies: list[Body]) -> Data:
    rage, will = bodies[0].stats[Stat.RAGE], bodies[0].stats[Stat.WILL]
    over = {
        level.rage: row(
            f"Rage {level.rage}",
            typeset(level.penalty.summary),
            (f"{body.speed.value} / {body.dl.value}" for body in level.bodies),
        )
        | {
            "level": level.rage,
            "over": level.over,
            "slows": any(
                raging.speed.value != calm.speed.value
                for raging, calm in zip(level.bodies, bodies, strict=True)
            ),
        }
        for level in garou.rage_levels(bodies)
    }
    penalties = {will + by: each for by, each in bodies[0].rules.rage.over_will.items() if by}
    costs = zip(spans(list(penalties), "+"), penalties.values(), strict=True)
    return {
        "level": rage,
        "will": will,
        "boxes": [
            {"level": level, "over": max(0, level - will)}
            for level in range(1, max(rage, will, *penalties) + 1)
        ],
        "costs": [{"label": label, "penalty": typeset(each.summary)} for label, each in costs],
        "over_will": list(over.values()),
    }


def _gauntlet(body: Body) -> Data:
    rules = body.rules
    return {
        "pl": body.pl(Stat.GNOS).value,
        "ratings": [
            crossing_numbers(body, rating) | {"name": name}
            for rating, name in rules.gauntlet.ratings.items()
        ],
        "locations": [
            crossing_numbers(body, rating) | {"name": name}
            for name, rating in rules.gauntlet_by_place.items()
        ],
        "peeks_into_umbra": garou.peeks_into_umbra(body.character, rules),
    }


def _shifting(bodies: list[Body]) -> Data:
    pl, rows = garou.shifting_pl(bodies[0]), []
    for body in bodies:
        ends = garou.shifts(body)
        tests = [ends.get(end.key) for end in bodies]
        cells = (
            "" if end is body else test.dl.value if test else "free"
            for end, test in zip(bodies, tests, strict=True)
        )
        rows.append(row(body.key.label, "", cells))
    return {"pl": pl.value, "rows": rows}
