"""What the web page shows during play: numbers that follow the form, Wounds, Rage and the rest."""

from collections.abc import Callable
from typing import Literal, TypedDict, TypeVar

from hellfire_print.live import MOST, choose, control, follow, least
from hellfire_print.systems.hellfire_gulch.engine import garou
from hellfire_print.systems.hellfire_gulch.engine.body import Body, crossed_control, live_bodies
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.rules import Damage, Rules
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.hellfire_gulch.views.show import FormNumbers, form_numbers
from hellfire_print.systems.hellfire_gulch.views.werewolf import (
    Contested,
    Crossing,
    Tie,
    crossing_numbers,
    frenzy_numbers,
    target_numbers,
)

T = TypeVar("T")


class Collapse(TypedDict):
    """How near they are to death."""

    will_wake: bool
    is_dying: bool
    is_dead: bool
    endurance_left: int
    endurance_lost_next: int


class Barred(TypedDict):
    """By name, whether a frenzy keeps them from starting that test."""

    skills: dict[str, bool]
    gifts: dict[str, bool]


class Condition(Collapse):
    """How they stand."""

    health: int
    unconscious: bool
    in_frenzy: bool
    crossed_controls: dict[str, str]
    """The name of each Stat's control."""
    one_more: dict[str, int]
    """The count of each kind of Wound, once another is marked."""
    barred: Barred


class FreeShift(TypedDict):
    """A change of form that needs no test."""

    is_free: Literal[True]


class TestedShift(Tie):
    """A change of form that needs one."""

    is_free: None


class Bought(TypedDict):
    """What Rage has bought of one kind, if any, and the count once it buys more."""

    points: int | None
    one_more: int


class Werewolf(TypedDict, total=False):
    """Anyone else has only `shifts`, which is empty."""

    shifts: dict[str, FreeShift | TestedShift]
    shifting_pl: int
    frenzy: Contested
    gauntlet_pl: int
    gauntlet: dict[int, Crossing]
    is_over_will: bool
    rage_once_spent: int | None
    has_bought: bool
    bought: dict[str, Bought]


class PlayView(FormNumbers, Condition, Werewolf):
    """What play.xml sees as `now`. Any number or truth in it may be live."""


def play_view(character: GulchCharacter, rules: Rules) -> PlayView:
    """Their numbers in any state. The controls are `form`, and those of `State.live`."""
    form = control("form", len(character.form_keys) - 1)

    def followed(part: Callable[[Body], T]) -> T:
        return follow(lambda: part(live_bodies(character, rules)[form]))

    own = followed(_werewolf) if character.is_werewolf else Werewolf(shifts={})
    return {**followed(form_numbers), **followed(_condition), **own}


def collapse(body: Body, lasting: int) -> Collapse:
    """How near they are to death, given how many of their Wounds are not temporary."""
    is_failing = body.is_dying(lasting)
    endurance = body.character.rated_stats.get(Stat.END, MOST)
    lost = body.state.crossed.get(Stat.END, 0)
    is_dead = is_failing & (lost >= endurance)
    return {
        "will_wake": choose(is_failing, False, body.is_unconscious),
        "is_dying": choose(is_dead, False, is_failing),
        "is_dead": is_dead,
        "endurance_left": endurance - lost,
        "endurance_lost_next": least(lost + body.rules.wounds.dying_endurance, endurance),
    }


def _condition(body: Body) -> Condition:
    character, state = body.character, body.state
    wounds = {kind.value: control(f"wounds/{kind}", MOST) for kind in Damage}
    tests = {gift.name: gift.test_in(body.rules) for gift in character.gifts}
    return {
        "health": body.health.value,
        "unconscious": body.is_unconscious,
        **collapse(body, wounds["permanent"] + wounds["aggravated"]),
        "in_frenzy": _truth(state.frenzy),
        "crossed_controls": {stat.value: crossed_control(stat) for stat in character.rated_stats},
        "one_more": {kind: count + 1 for kind, count in wounds.items()},
        "barred": {
            "skills": {
                each.name: _truth(body.is_barred(body.stat_of(each))) for each in character.skills
            },
            "gifts": {
                name: _truth(body.is_barred(*test.stats)) for name, test in tests.items() if test
            },
        },
    }


def _truth(value: bool) -> bool:
    """A switch is 0 or 1, which a template would print as a number."""
    return choose(value, True, False)


def _werewolf(body: Body) -> Werewolf:
    state, rule = body.state, body.rules.rage
    rage = body.stats[Stat.RAGE]
    return {
        "shifts": {
            end.value: {**target_numbers(test), "is_free": None} if test else {"is_free": True}
            for end, test in garou.shifts(body).items()
        },
        "shifting_pl": garou.shifting_pl(body).value,
        "frenzy": frenzy_numbers(body),
        "gauntlet_pl": body.pl(Stat.GNOS).value,
        "gauntlet": {
            rating: crossing_numbers(body, rating) for rating in body.rules.gauntlet.ratings
        },
        "is_over_will": rage > body.stats[Stat.WILL],
        "rage_once_spent": choose(rage >= rule.cost, rage - rule.cost, None),
        "has_bought": state.bought_strength + state.bought_health > 0,
        "bought": {
            "strength": _bought(state.bought_strength, rule.extra_strength),
            "health": _bought(state.bought_health, rule.extra_health),
        },
    }


def _bought(times: int, points: int) -> Bought:
    return {"points": choose(times > 0, times * points, None), "one_more": times + 1}
