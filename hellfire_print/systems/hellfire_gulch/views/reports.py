"""What `show` prints: every number, with its working."""

from collections.abc import Iterator

from hellfire_print.systems.conditions import Conditions
from hellfire_print.systems.hellfire_gulch.engine import garou
from hellfire_print.systems.hellfire_gulch.engine.attack import Blow
from hellfire_print.systems.hellfire_gulch.engine.body import Body, bodies_of
from hellfire_print.systems.hellfire_gulch.engine.challenge import Contest, shared_pl
from hellfire_print.systems.hellfire_gulch.engine.ratings import if_rated
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.hellfire_gulch.views.numbers import shared_ways
from hellfire_print.systems.system import Report

Row = tuple[str, ...]


def reports(character: GulchCharacter, rules: Rules, conditions: Conditions) -> list[Report]:
    """The tables of `show`, less those that are empty."""
    bodies = bodies_of(character, rules, conditions)
    found: list[Report | None] = [_stats(bodies)]
    for body in bodies:
        prefix = f"{body.key.label}: " if character.is_werewolf else ""
        found += [
            Report(f"{prefix}Body", ("Number", "Working"), list(_body(body))),
            Report(f"{prefix}Attacks", ("Attack", "PL", "AS", "Damage"), list(_attacks(body))),
            Report(f"{prefix}Tests", ("Test", "PL", "Divided"), list(_tests(body))),
        ]
    found += [_plain(bodies), _unskilled(bodies)]
    if character.is_werewolf:
        found += [if_rated(report, bodies) for report in (_gauntlet, _shifting, _frenzy, _rage)]
    return [report for report in found if report and report.rows]


def _form_names(bodies: list[Body]) -> list[str]:
    return [body.key.label for body in bodies] if len(bodies) > 1 else ["Level"]


def _stats(bodies: list[Body]) -> Report:
    given = [stat for stat in Stat if stat in bodies[0].stats]
    rows = [(stat.full_name, *(str(body.stats[stat]) for body in bodies)) for stat in given]
    return Report("Statistics", ("Stat", *_form_names(bodies)), rows)


def _body(body: Body) -> Iterator[Row]:
    if body.is_unconscious:
        yield "Wounds", f"{body.wounds}: unconscious"
    for stat in body.changeable_stats:
        if " " in (figure := body.stat(stat)).working.removeprefix(f"{stat.short} "):
            yield stat.full_name, f"{stat.short} {figure}"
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
    if Stat.INT in body.stats:
        ways = f"up to {body.attention} ways" if body.attention > 1 else "cannot be divided"
        yield "Attention", f"{ways} (Int {body.stats[Stat.INT]})"
    if body.character.is_werewolf:
        yield "Regenerates", "yes" if body.regenerates else "no"
        yield "Silver", "aggravated" if body.silver_aggravated else "ordinary damage"


def _blow(label: str, blow: Blow, note: str = "") -> Row:
    return label, f"PL {blow.pl}", f"AS {blow.strength}", note


def _attacks(body: Body) -> Iterator[Row]:
    for name, attack in body.attacks.items():
        label = name if attack.skill else f"{name}, unskilled"
        yield _blow(label, attack.blow(body.wounds), attack.option.weapon.damage.value)
        for hand, blow in zip(("main", "off"), body.two_weapons.get(name, ()), strict=False):
            yield _blow(f"- {hand} hand of two", blow)
        for number, shot in enumerate(attack.fanned(body.wounds), 1):
            yield _blow(f"- fanned shot {number}", shot)


def _tests(body: Body) -> Iterator[Row]:
    character = body.character
    tests = [(skill.name, body.skill_pl(skill), "no Stat given") for skill in character.skills]
    for gift in character.gifts:
        test = gift.test_in(body.rules)
        otherwise = "no Stat given" if test and test.stats else "no test"
        tests.append((gift.name, body.gift_pl(gift), otherwise))
    for name, pl, otherwise in tests:
        if pl is None:
            yield name, otherwise, ""
        else:
            shares = (f"/{ways}: {shared_pl(pl.value, ways)}" for ways in shared_ways(body))
            yield name, f"PL {pl}", ", ".join(shares)


def _plain(bodies: list[Body]) -> Report:
    """The PLs of tasks that need no Skill. While unhurt they are the Stats, shown above."""
    stats = bodies[0].changeable_stats if bodies[0].wounds else []
    rows = [
        (stat.full_name, f"{stat.short} - Wounds", *(str(body.pl(stat).value) for body in bodies))
        for stat in stats
    ]
    return Report("PLs where no Skill is needed", ("Stat", "Working", *_form_names(bodies)), rows)


def _unskilled(bodies: list[Body]) -> Report:
    homid = bodies[0]
    wounds = " - Wounds" if homid.wounds else ""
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
    return Report(f"Gauntlet: PL {body.pl(Stat.GNOS)}", headings, rows)


def _shifting(bodies: list[Body]) -> Report:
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
