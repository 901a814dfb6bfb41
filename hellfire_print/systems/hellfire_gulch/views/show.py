"""What `show` prints: every number, as JSON or with its working."""

from collections.abc import Iterator
from typing import TypeAlias, TypedDict

from hellfire_print.systems import Conditions
from hellfire_print.systems.hellfire_gulch.engine import garou
from hellfire_print.systems.hellfire_gulch.engine.attack import Blow
from hellfire_print.systems.hellfire_gulch.engine.body import Body, bodies_of, if_rated
from hellfire_print.systems.hellfire_gulch.engine.challenge import Contest, shared_pl
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.hellfire_gulch.views.forms import (
    AttackNumbers,
    BlowNumbers,
    BodyNumbers,
    attack_numbers,
    blow_numbers,
    body_numbers,
    value_of,
)
from hellfire_print.systems.hellfire_gulch.views.werewolf import (
    Contested,
    Crossing,
    crossing_numbers,
    frenzy_numbers,
)
from hellfire_print.systems.system import Report

_Cells: TypeAlias = tuple[str, ...]


class Barred(TypedDict):
    """The Stats, Skills and Gifts with which a frenzy keeps them from starting a test."""

    stats: list[str]
    skills: list[str]
    gifts: list[str]


class DividedAttention(TypedDict):
    """Each PL, while attention is divided so many ways."""

    ways: int
    skills: dict[str, int | None]
    attacks: dict[str, int]


class Pair(TypedDict):
    """A weapon's blow in each hand, when two are used."""

    main_hand: BlowNumbers
    off_hand: BlowNumbers


class FormNumbers(BodyNumbers):
    """All the numbers of one form. Each mapping is by name."""

    attacks: dict[str, AttackNumbers]
    skills: dict[str, int | None]
    gifts: dict[str, int | None]
    unskilled: dict[str, int]
    divided_attention: list[DividedAttention]
    two_weapons: dict[str, Pair]
    fanning: dict[str, list[BlowNumbers]]


class ShiftingNumbers(TypedDict):
    """The tests to change form, by the old form and then the new. None stands for no test."""

    pl: int
    dl: dict[str, dict[str, int | None]]
    wins_tie: dict[str, dict[str, bool | None]]


class RageNumbers(TypedDict):
    """A level of Rage over Will, its penalty by Stat, and what it leaves in each form."""

    rage: int
    over: int
    penalty: dict[str, int]
    speed: dict[str, int | None]
    dl: dict[str, int | None]


class WerewolfNumbers(TypedDict):
    """Each is None without a breed, or without a Stat that it needs."""

    gauntlet: list[Crossing] | None
    gauntlet_pl: int | None
    shifting: ShiftingNumbers | None
    frenzy: Contested | None
    rage_over_will: list[RageNumbers] | None


class ShownNumbers(WerewolfNumbers):
    """What `show --json` prints, besides id, name and system."""

    wounds: int
    crossed: dict[str, int]
    in_frenzy: bool
    health: int
    barred: Barred
    unconscious: bool
    forms: dict[str, FormNumbers]


def numbers(character: GulchCharacter, rules: Rules, conditions: Conditions) -> ShownNumbers:
    """Every number of a character, as plain data."""
    bodies = bodies_of(character, rules, conditions)
    state = bodies[0].state
    return {
        "wounds": state.wounds,
        "crossed": {stat.value: points for stat, points in state.crossed.items()},
        "in_frenzy": state.frenzy,
        "health": bodies[0].health.value,
        "barred": _barred(bodies[0]),
        "unconscious": bodies[0].is_unconscious,
        "forms": {body.key.value: form_numbers(body) for body in bodies},
        **_werewolf(bodies),
    }


def form_numbers(body: Body) -> FormNumbers:
    """All the numbers of one form."""
    character, attacks = body.character, body.attacks.items()
    skills = {skill.name: value_of(body.skill_pl(skill)) for skill in character.skills}
    return {
        **body_numbers(body),
        "attacks": {name: attack_numbers(attack, body.felt_wounds) for name, attack in attacks},
        "skills": skills,
        "gifts": {gift.name: value_of(body.gift_pl(gift)) for gift in character.gifts},
        "unskilled": {stat.value: body.unskilled_pl(stat).value for stat in body.changeable_stats},
        "divided_attention": [
            {
                "ways": ways,
                "skills": {
                    name: None if pl is None else shared_pl(pl, ways) for name, pl in skills.items()
                },
                "attacks": {
                    name: shared_pl(it.blow(body.felt_wounds).pl.value, ways)
                    for name, it in attacks
                },
            }
            for ways in _shared_ways(body)
        ],
        "two_weapons": {
            name: {"main_hand": blow_numbers(main), "off_hand": blow_numbers(off)}
            for name, (main, off) in body.two_weapons.items()
        },
        "fanning": {
            name: [blow_numbers(shot) for shot in attack.fanned(body.felt_wounds)]
            for name, attack in attacks
            if attack.option.can_fan
        },
    }


def reports(character: GulchCharacter, rules: Rules, conditions: Conditions) -> list[Report]:
    """The tables of `show`, less those that are empty."""
    bodies = bodies_of(character, rules, conditions)
    found: list[Report | None] = [_stats(bodies)]
    for body in bodies:
        prefix = f"{body.key.label}: " if character.is_werewolf else ""
        found += [
            Report(f"{prefix}Body", ("Number", "Working"), [*_changes(body), *_body(body)]),
            Report(f"{prefix}Attacks", ("Attack", "PL", "AS", "Damage"), list(_attacks(body))),
            Report(f"{prefix}Tests", ("Test", "PL", "Divided"), list(_tests(body))),
        ]
    found += [_plain(bodies), _unskilled(bodies)]
    if character.is_werewolf:
        found += [
            if_rated(report, bodies) for report in (_gauntlet, _shifting_report, _frenzy, _rage)
        ]
    return [report for report in found if report and report.rows]


def _barred(body: Body) -> Barred:
    character = body.character
    tests = {gift.name: gift.test_in(body.rules) for gift in character.gifts}
    return {
        "stats": [stat.value for stat in Stat if body.is_barred(stat)],
        "skills": [each.name for each in character.skills if body.is_barred(body.stat_of(each))],
        "gifts": [name for name, test in tests.items() if test and body.is_barred(*test.stats)],
    }


def _shared_ways(body: Body) -> range:
    """Each number of ways in which attention can be divided."""
    return range(2, (if_rated(lambda: body.attention) or 1) + 1)


def _shifting(bodies: list[Body]) -> ShiftingNumbers:
    shifts = {body.key.value: garou.shifts(body).items() for body in bodies}
    return {
        "pl": garou.shifting_pl(bodies[0]).value,
        "dl": {
            start: {end.value: test.dl.value if test else None for end, test in ends}
            for start, ends in shifts.items()
        },
        "wins_tie": {
            start: {end.value: test.wins_tie if test else None for end, test in ends}
            for start, ends in shifts.items()
        },
    }


def _werewolf(bodies: list[Body]) -> WerewolfNumbers:
    homid, ratings = bodies[0], bodies[0].rules.gauntlet.ratings
    if not homid.character.is_werewolf:
        return {
            "gauntlet": None,
            "gauntlet_pl": None,
            "shifting": None,
            "frenzy": None,
            "rage_over_will": None,
        }
    return {
        "gauntlet": if_rated(lambda: [crossing_numbers(homid, rating) for rating in ratings]),
        "gauntlet_pl": value_of(if_rated(homid.pl, Stat.GNOS)),
        "shifting": if_rated(_shifting, bodies),
        "frenzy": if_rated(frenzy_numbers, homid),
        "rage_over_will": [
            {
                "rage": level.rage,
                "over": level.over,
                "penalty": {stat.value: amount for stat, amount in level.penalty.amounts.items()},
                "speed": {body.key.value: body_numbers(body)["speed"] for body in level.bodies},
                "dl": {body.key.value: body_numbers(body)["dl"] for body in level.bodies},
            }
            for level in garou.rage_levels(bodies)
        ],
    }


def _form_names(bodies: list[Body]) -> list[str]:
    return [body.key.label for body in bodies] if len(bodies) > 1 else ["Level"]


def _stats(bodies: list[Body]) -> Report:
    given = [stat for stat in Stat if stat in bodies[0].stats]
    rows = [(stat.full_name, *(str(body.stats[stat]) for body in bodies)) for stat in given]
    return Report("Statistics", ("Stat", *_form_names(bodies)), rows)


def _changes(body: Body) -> Iterator[_Cells]:
    if body.is_unconscious:
        yield "Wounds", f"{body.state.wounds}: unconscious"
    elif body.state.wounds != body.felt_wounds:
        yield "Wounds", f"{body.state.wounds}: no effect until the frenzy ends"
    if body.state.bought_health:
        yield "Knocked out at", f"Wounds {body.health}"
    for stat in body.stats:
        if " " in (figure := body.stat(stat)).working.removeprefix(f"{stat.short} "):
            yield stat.full_name, f"{stat.short} {figure}"


def _body(body: Body) -> Iterator[_Cells]:
    if if_rated(lambda: body.speed):
        yield "Speed", f"Speed {body.speed}"
        yield "Travel", f"Speed {body.travel_speed}"
        yield "Initiative test", f"PL {body.initiative}"
        yield "To be hit", f"DL {body.dl}"
        if body.dodging_dl.value != body.dl.value:
            yield "Only dodging", f"DL {body.dodging_dl}"
    if if_rated(lambda: body.ds):
        yield "Off the damage", f"DS {body.ds}"
    for stat, pl in body.resistance.items():
        yield f"Resist with {stat.short}", f"PL {pl}"
        if (by_nature := body.resistance_by_nature[stat]) != pl:
            yield "- against Nature", f"PL {by_nature}"
    if Stat.INT in body.stats:
        ways = f"up to {body.attention} ways" if body.attention > 1 else "cannot be divided"
        yield "Attention", f"{ways} (Int {body.stats[Stat.INT]})"
    if body.character.is_werewolf:
        yield "Regenerates", "yes" if body.regenerates else "no"
        yield "Silver", "aggravated" if body.silver_aggravated else "ordinary damage"


def _blow(label: str, blow: Blow, note: str = "") -> _Cells:
    return label, f"PL {blow.pl}", f"AS {blow.strength}", note


def _attacks(body: Body) -> Iterator[_Cells]:
    for name, attack in body.attacks.items():
        label = name if attack.skill else f"{name}, unskilled"
        yield _blow(label, attack.blow(body.felt_wounds), attack.option.weapon.damage.value)
        for hand, blow in zip(("main", "off"), body.two_weapons.get(name, ()), strict=False):
            yield _blow(f"- {hand} hand of two", blow)
        for number, shot in enumerate(attack.fanned(body.felt_wounds), 1):
            yield _blow(f"- fanned shot {number}", shot)


def _tests(body: Body) -> Iterator[_Cells]:
    character = body.character
    tests = [(skill.name, body.skill_pl(skill), "no Stat given") for skill in character.skills]
    for gift in character.gifts:
        test = gift.test_in(body.rules)
        otherwise = "no Stat given" if test and test.stats else "no test"
        tests.append((gift.name, body.gift_pl(gift), otherwise))
    closed = _barred(body)
    for name, pl, otherwise in tests:
        if pl is None:
            yield name, otherwise, ""
        elif name in closed["skills"] + closed["gifts"]:
            yield name, f"PL {pl}", "cannot be started in a frenzy"
        else:
            shares = (f"/{ways}: {shared_pl(pl.value, ways)}" for ways in _shared_ways(body))
            yield name, f"PL {pl}", ", ".join(shares)


def _plain(bodies: list[Body]) -> Report:
    """The PLs of tasks that need no Skill. While unhurt they are the Stats, shown above."""
    stats = bodies[0].changeable_stats if bodies[0].felt_wounds else []
    rows = [
        (stat.full_name, f"{stat.short} - Wounds", *(str(body.pl(stat).value) for body in bodies))
        for stat in stats
    ]
    return Report("PLs where no Skill is needed", ("Stat", "Working", *_form_names(bodies)), rows)


def _unskilled(bodies: list[Body]) -> Report:
    homid = bodies[0]
    wounds = " - Wounds" if homid.felt_wounds else ""
    rows = [
        (
            stat.full_name,
            f"{stat.short} / {homid.rules.challenge.unskilled_divisor}{wounds}",
            *(str(body.unskilled_pl(stat).value) for body in bodies),
        )
        for stat in homid.changeable_stats
    ]
    return Report("Unskilled PLs", ("Stat", "Working", *_form_names(bodies)), rows)


def _target(test: Contest) -> str:
    return f"DL {test.dl}, {'wins' if test.wins_tie else 'loses'} a tie"


def _gauntlet(bodies: list[Body]) -> Report:
    body = bodies[0]
    places = [(str(rating), rating) for rating in body.rules.gauntlet.ratings]
    rows = [
        (place, *map(_target, garou.crossings(body, rating).values()))
        for place, rating in (*places, *body.rules.gauntlet_by_place.items())
    ]
    headings = ("Rating or place", "With a reflection", "Without")
    note = "; closed in a frenzy" if body.is_barred(Stat.GNOS) else ""
    return Report(f"Gauntlet: PL {body.pl(Stat.GNOS)}{note}", headings, rows)


def _shifting_report(bodies: list[Body]) -> Report:
    rows = []
    for body in bodies:
        ends = garou.shifts(body).items()
        free = ", ".join(end.label for end, test in ends if test is None)
        rows += [(body.key.label, free, "no test")] if free else []
        rows += [(body.key.label, end.label, _target(test)) for end, test in ends if test]
    return Report(f"Shifting: PL {garou.shifting_pl(bodies[0])}", ("From", "To", "Test"), rows)


def _frenzy(bodies: list[Body]) -> Report:
    test = garou.frenzy(bodies[0])
    return Report("Frenzy", ("To keep control", "Against"), [(f"PL {test.pl}", _target(test))])


def _rage(bodies: list[Body]) -> Report:
    rows = [
        (
            f"{level.rage} ({level.over} over)",
            level.penalty.summary,
            *(f"{body.speed.value} / {body.dl.value}" for body in level.bodies),
        )
        for level in garou.rage_levels(bodies)
    ]
    return Report("Rage over Will: Speed / DL", ("Rage", "Penalty", *_form_names(bodies)), rows)
