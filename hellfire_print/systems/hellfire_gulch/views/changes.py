"""Tables of what play does to a character's numbers, so that nobody works it out in a fight."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypedDict

from hellfire_print.systems.hellfire_gulch.engine import garou
from hellfire_print.systems.hellfire_gulch.engine.attack import attack_strength, paired_pls
from hellfire_print.systems.hellfire_gulch.engine.body import Body, Ratings, if_rated, pl_from
from hellfire_print.systems.hellfire_gulch.engine.challenge import (
    highest_overpowered,
    named,
    pls_by_wounds,
    unskilled,
)
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.hellfire_gulch.views.werewolf import rage_track
from hellfire_print.systems.hellfire_gulch.views.wording import Row, row, spans, sum_of


class PlChanges(TypedDict):
    """The PL of each column, and rows with a cell for each."""

    pls: list[int]
    rows: list[Row]
    other_rows: list[Row]
    """Those that start from a Resist number, a Stat or a DL, and not from a PL."""


class RageLoss(TypedDict):
    """The points that a range of Rage takes."""

    rage: str
    points: int


class Fall(TypedDict):
    """One number, with a row for each form and a cell for each count of points lost, from 0."""

    title: str
    is_loss: bool
    """Whether the cells say how much is lost, and not what is left."""
    stats: list[str]
    points: list[int]
    by_rage: list[RageLoss]
    rows: list[Row]


class CrossedView(TypedDict):
    """The tables for Overexertion, which also serve for the points that Rage over Will takes."""

    falls: list[Fall]
    muscle_attacks: list[str]


class WoundedPl(TypedDict):
    """What becomes of one PL with each count of Wounds, and in a frenzy if it is for resisting."""

    by_wounds: list[int]
    resist_in_frenzy: int


def wounded_pls(pls: Iterable[int], rules: Rules) -> list[WoundedPl]:
    """A row for each of those PLs, lowest first."""
    return [
        {
            "by_wounds": pls_by_wounds(pl, rules),
            "resist_in_frenzy": pl + rules.frenzy.social_resistance,
        }
        for pl in sorted(set(pls))
    ]


def wounded_tests(body: Body) -> list[Row]:
    """The PLs of a fight's other tests, by Wounds. A werewolf's are those that no form changes."""
    if body.character.is_werewolf:
        named = {"Frenzy": Stat.WILL, "Gauntlet": Stat.GNOS}
        tests = [(label, stat.short, if_rated(body.pl, stat)) for label, stat in named.items()]
    else:
        resisted = body.rules.challenge.resisted
        tests = [("Initiative", "", if_rated(lambda: body.initiative))]
        for stat, pl in body.resistance.items():
            tests.append(
                (f"Resist {resisted.get(stat, '')}".strip(), sum_of((stat, Stat.WILL)), pl)
            )
            if body.character.nature and (firmer := body.resistance_by_nature[stat]) != pl:
                tests.append(("or with Nature", sum_of((stat, Stat.WILL, Stat.WILL)), firmer))
    return [row(name, note, pls_by_wounds(pl.value, body.rules)) for name, note, pl in tests if pl]


def pl_changes(bodies: list[Body], at_start: list[Body]) -> PlChanges:
    """The table from a character's highest PL down, with only the rows that they can use.

    It is one table for all causes, since no page could list every mixture of them. Its columns are
    PLs, falling by 1. Wounds, lost points and fanned shots each move a finger along them, and the
    rows say what follows from the PL that it has reached.
    """
    character, rules = bodies[0].character, bodies[0].rules
    bonuses = [(trait, bonus) for trait in character.traits if (bonus := pl_from(trait, rules))]
    # A bonus is added before a PL stops at 0, so the columns go on until the largest is used up.
    lowest = -max([0, *(bonus for _, bonus in bonuses)])
    every = bodies if at_start is bodies else [*bodies, *at_start]
    sums = range(max(_own_numbers(every), default=0), lowest - 1, -1)
    pls = [max(0, each) for each in sums]
    rows = [
        row(
            f"Your PL with {trait.label}",
            trait.rule_in(rules).when,
            (max(0, each + bonus) for each in sums),
        )
        for trait, bonus in bonuses
    ]
    rows += _weapon_rows(bodies, pls)
    rows.append(
        row("You overpower a DL of up to", "", (highest_overpowered(pl, rules) for pl in pls))
    )
    others = _werewolf_rows(bodies, pls) if character.is_werewolf else []
    return {"pls": pls, "rows": rows, "other_rows": others}


def _own_numbers(bodies: list[Body]) -> Iterator[int]:
    """Each number that the character may have to find in the top row."""
    character = bodies[0].character
    if character.is_werewolf and (track := if_rated(rage_track, bodies[0])):
        yield garou.shifting_pl(bodies[0].after(rage=track[-1])).value
    for body in bodies:
        figures = [*map(body.skill_pl, character.skills), *map(body.gift_pl, character.gifts)]
        figures += [if_rated(getattr, body, name) for name in ("initiative", "dodging_dl")]
        figures += body.resistance_by_nature.values()
        figures += [attack.unhurt_pl for attack in body.attacks.values()]
        yield from (figure.value for figure in figures if figure)
        yield from body.stats.values()


def _werewolf_rows(bodies: list[Body], pls: list[int]) -> list[Row]:
    """A frenzy, and what a human reads directly but five forms have no room for."""
    homid, rules = bodies[0], bodies[0].rules
    resists = (pl + rules.frenzy.social_resistance for pl in pls)
    stats = [body.stats[stat] for body in bodies for stat in homid.changeable_stats]
    halves = (
        unskilled(named("Stat", pl), rules).value if pl <= max(stats, default=0) else ""
        for pl in pls
    )
    rows = [
        row("In a frenzy, that Resist is", "whatever your Wounds", resists),
        row("Without the Skill, that Stat gives PL", "", halves),
    ]
    if (dodge := homid.level_of(*rules.combat.dodge_skills)) and dodge.value:
        rows.append(row("If you only dodge, that DL is", "", (dl + dodge.value for dl in pls)))
    return rows


def _weapon_rows(bodies: list[Body], pls: list[int]) -> list[Row]:
    """The AS of each weapon that is fanned or paired, and what pairing leaves of a PL."""
    character, rules = bodies[0].character, bodies[0].rules
    forms: dict[tuple[str, int], list[str]] = {}
    for body in bodies:
        for name, attack in body.attacks.items():
            if attack.option.can_fan or name in body.two_weapons:
                forms.setdefault((name, attack.weapon_strength.value), []).append(body.key.label)
    armed = sum(body.form.uses_gear for body in bodies)
    alike: dict[tuple[str, int], list[str]] = {}
    for (name, strength), labels in forms.items():
        note = ", ".join(labels) if len(labels) < armed else ""
        alike.setdefault((note, strength), []).append(name)
    rows = [
        row(
            f"Your AS with {', '.join(names)}",
            note,
            (attack_strength(strength, pl, rules) for pl in pls),
        )
        for (note, strength), names in alike.items()
    ]
    if any(body.two_weapons for body in bodies):
        ambidextrous = character.has_merit(rules.two_weapons.merit, rules)
        pairs = [paired_pls(pl, rules, ambidextrous=ambidextrous) for pl in pls]
        note = "each hand" if ambidextrous else "main/off hand"
        cells = (main.value if ambidextrous else f"{main.value}/{off.value}" for main, off in pairs)
        rows.append(row("Your PL with two weapons", note, cells))
    return rows


def crossed_view(bodies: list[Body]) -> CrossedView:
    """What a character loses with each point. A number that needs a missing Stat is left out."""
    homid, combat = bodies[0], bodies[0].rules.combat
    attacks = {name: attack for body in bodies for name, attack in body.attacks.items()}
    dodging = " / dodging" if if_rated(_shows_dodging, homid) else ""
    falls = [
        if_rated(_fall, f"Speed / DL{dodging}", combat.speed_stats, bodies, _speed_and_dl),
        if_rated(_fall, "DS", [Stat.END], bodies, lambda _, after: after.ds.value),
    ]
    if not all(each.skill for each in attacks.values()):
        falls.append(if_rated(_fall, "Unskilled Attacks", [combat.stat], bodies, _unskilled_loss))
    return {
        "falls": [fall for fall in falls if fall and fall["points"][1:]],
        "muscle_attacks": [
            name for name, each in attacks.items() if each.option.weapon.strength.uses_muscle
        ],
    }


def _shows_dodging(body: Body) -> bool:
    """Five forms have no room for a third number, so a werewolf's is among their PL's changes."""
    return not body.character.is_werewolf and body.dodging_dl.value != body.dl.value


def _speed_and_dl(_: Body, after: Body) -> str:
    dodging = f"/{after.dodging_dl.value}" if _shows_dodging(after) else ""
    return f"{after.speed.value}/{after.dl.value}{dodging}"


def _unskilled_loss(before: Body, after: Body) -> str:
    stat = before.rules.combat.stat
    loss = before.unskilled_pl(stat).value - after.unskilled_pl(stat).value
    return f"−{loss}" if loss else "0"


def _fall(
    title: str,
    stats: Sequence[Stat],
    bodies: list[Body],
    cell: Callable[[Body, Body], object],
) -> Fall:
    steps = list(_point_by_point(stats, bodies[0]))
    return {
        "title": title,
        "is_loss": cell is _unskilled_loss,
        "stats": [stat.short for stat in stats],
        "points": list(range(len(steps))),
        "by_rage": _rage_losses(bodies[0], stats),
        "rows": [
            row(body.key.label, "", (cell(body, body.after(crossed=step)) for step in steps))
            for body in bodies
        ],
    }


def _point_by_point(stats: Sequence[Stat], body: Body) -> Iterator[dict[Stat, int]]:
    """Speed is an average, so it does not matter which of its Stats a point comes from."""
    crossed: dict[Stat, int] = {}
    yield crossed
    for stat in stats:
        for points in range(1, Ratings(body.character.rated_stats)[stat] + 1):
            crossed = crossed | {stat: points}
            yield crossed


def _rage_losses(homid: Body, stats: Sequence[Stat]) -> list[RageLoss]:
    """The points that Rage takes from those Stats together, in each range that takes any."""
    losses = {0: 0}
    if homid.character.is_werewolf:
        worst = homid.stats.get(Stat.WILL, 0) + max(homid.rules.rage.over_will, default=0)
        for level in garou.rage_levels([homid], worst):
            lost = -sum(level.penalty.amounts.get(stat, 0) for stat in stats)
            if lost != losses[max(losses)]:
                losses[level.rage] = lost
    ranges = zip(spans(list(losses), "+"), losses.values(), strict=True)
    return [{"rage": label, "points": lost} for label, lost in ranges if lost]
