"""A character's defenses and attacks in each of their forms."""

from collections.abc import Iterable
from typing import TypedDict

from hellfire_print.systems.figure import Figure
from hellfire_print.systems.hellfire_gulch.engine import garou
from hellfire_print.systems.hellfire_gulch.engine.attack import Attack, AttackOption, Blow
from hellfire_print.systems.hellfire_gulch.engine.body import Body, if_rated
from hellfire_print.systems.hellfire_gulch.engine.challenge import pls_by_wounds
from hellfire_print.systems.hellfire_gulch.model.stats import GROUPS
from hellfire_print.systems.hellfire_gulch.views.wording import (
    ABSENT,
    Row,
    formulas,
    row,
    typeset,
)
from hellfire_print.wording import signed

BlowNumbers = TypedDict("BlowNumbers", {"pl": int, "as": int})


class AttackNumbers(BlowNumbers):
    """An attack in one form."""

    damage: str
    skill: str | None


class BlowView(BlowNumbers):
    """A blow's PL and AS, and both as one cell."""

    cell: str


class WoundedBlow(BlowView):
    """A blow with so many Wounds."""

    wounds: int


class Shot(BlowView):
    """One shot of a fanned pistol, counted from 1."""

    shot: int


class Hands(TypedDict):
    """A weapon's blow in each hand, when two are used."""

    main_hand: BlowView
    off_hand: BlowView


class AttackInForm(BlowView):
    """An attack in the form `name`."""

    name: str
    note: str
    skill: str | None
    by_wounds: list[WoundedBlow]
    fanning: list[Shot]
    two_weapons: Hands | None


class AttackView(Row):
    """An attack, with a cell for each form."""

    name: str
    accuracy: int
    strength: str
    damage: str
    silver: bool
    can_fan: bool
    can_pair: bool
    forms: list[AttackInForm]


class AttackSummary(AttackNumbers):
    """An attack, as a form's card lists it."""

    name: str
    note: str


class BodyNumbers(TypedDict):
    """One form's numbers. One that needs a rating which an NPC lacks is None."""

    stats: dict[str, int]
    speed: int | None
    travel_speed: int | None
    initiative: int | None
    dl: int | None
    dodging_dl: int | None
    ds: int | None
    armor: int
    hindrance: int
    regenerates: bool
    silver_aggravated: bool
    resist: dict[str, int]
    resist_by_nature: dict[str, int]


class Shift(TypedDict):
    """A change to the form `name`. One that needs no test has no DL."""

    name: str
    dl: int | None
    wins_tie: bool | None


class FormView(BodyNumbers):
    """One form's numbers, attacks and changes of form."""

    key: str
    name: str
    text: str
    changes: str
    is_breed_form: bool
    uses_gear: bool
    attention: int | None
    attacks: list[AttackSummary]
    best_attack: AttackSummary | None
    shifts: list[Shift]


class BodyRow(Row):
    """The row of the number that a form has under `key`."""

    key: str


def value_of(figure: Figure | None) -> int | None:
    """A figure's value, if there is a figure."""
    return None if figure is None else figure.value


def blow_numbers(blow: Blow) -> BlowNumbers:
    """A blow's PL and AS."""
    return {"pl": blow.pl.value, "as": blow.strength.value}


def attack_numbers(attack: Attack, wounds: int) -> AttackNumbers:
    """An attack's PL, AS, kind of damage and Skill."""
    return {
        **blow_numbers(attack.blow(wounds)),
        "damage": attack.option.weapon.damage.value,
        "skill": attack.skill.name if attack.skill else None,
    }


def body_numbers(body: Body) -> BodyNumbers:
    """A form's Stats, Speed and defenses."""
    return {
        "stats": {str(stat): level for stat, level in body.stats.items()},
        "speed": if_rated(lambda: body.speed.value),
        "travel_speed": if_rated(lambda: body.travel_speed.value),
        "initiative": if_rated(lambda: body.initiative.value),
        "dl": if_rated(lambda: body.dl.value),
        "dodging_dl": if_rated(lambda: body.dodging_dl.value),
        "ds": if_rated(lambda: body.ds.value),
        "armor": body.armor,
        "hindrance": body.hindrance,
        "regenerates": body.regenerates,
        "silver_aggravated": body.silver_aggravated,
        "resist": {str(stat): pl.value for stat, pl in body.resistance.items()},
        "resist_by_nature": {str(stat): pl.value for stat, pl in body.resistance_by_nature.items()},
    }


def form_view(body: Body) -> FormView:
    """A character in one form."""
    attacks = {name: _attack_summary(attack) for name, attack in body.attacks.items()}
    best = body.best_attack
    shifts = (if_rated(garou.shifts, body) if body.character.is_werewolf else None) or {}
    return {
        **body_numbers(body),
        "key": body.key.value,
        "name": body.key.label,
        "text": body.form.text,
        "changes": typeset(body.form.stats.summary),
        "is_breed_form": body.key is body.character.breed_form(body.rules),
        "uses_gear": body.form.uses_gear,
        "attention": if_rated(lambda: body.attention),
        "attacks": list(attacks.values()),
        "best_attack": attacks[best.option.name] if best else None,
        "shifts": [
            {
                "name": end.label,
                "dl": test.dl.value if test else None,
                "wins_tie": test.wins_tie if test else None,
            }
            for end, test in shifts.items()
        ],
    }


def stat_rows(bodies: list[Body]) -> list[Row]:
    """A row for each group of Stats, with a cell for each form."""
    return [
        row(
            " · ".join(stats),
            group,
            (" · ".join(str(body.stats.get(stat, ABSENT)) for stat in stats) for body in bodies),
        )
        for group, stats in GROUPS.items()
        if group != "special"
    ]


def body_rows(bodies: list[Body], forms: list[FormView]) -> list[BodyRow]:
    """A row for Speed, DL, DS and the like, with a cell for each form."""
    homid, combat = bodies[0], bodies[0].rules.combat
    formula = formulas(homid.rules)

    def keyed(key: str, label: str, note: str, cells: Iterable[object]) -> BodyRow:
        return {**row(label, note, cells), "key": key}

    def numbers(key: str, label: str, note: str) -> BodyRow:
        return keyed(key, label, note, (form.get(key) for form in forms))

    def answers(key: str, label: str, note: str) -> BodyRow:
        return keyed(key, label, note, ("yes" if form.get(key) else "no" for form in forms))

    speeds = (
        f"{form['speed']} (travel {form['travel_speed']})"
        if form["travel_speed"] != form["speed"]
        else form["speed"]
        for form in forms
    )
    rows = [keyed("speed", "Speed", "who goes first", speeds)]
    if skill := homid.level_of(*combat.initiative_skills):
        rows.append(numbers("initiative", "Initiative test", f"Speed + {skill}"))
    rows.append(numbers("dl", "DL", formula["dl"]))
    if skill := homid.level_of(*combat.dodge_skills):
        rows.append(numbers("dodging_dl", "DL, only dodging", f"DL + {skill}"))
    rows.append(numbers("ds", "DS", formula["ds"]))
    resistance = (" / ".join(map(str, form["resist"].values())) for form in forms)
    rows.append(keyed("resist", "Resist", formula["resist"], resistance))
    if homid.character.is_werewolf:
        rows.append(answers("regenerates", "Regenerates", "while resting"))
        rows.append(answers("silver_aggravated", "Silver", "does aggravated damage"))
    return rows


def attack_views(bodies: list[Body]) -> list[AttackView]:
    """Each attack, with its numbers in every form that can make it."""
    views = [_attack(option, bodies) for option in bodies[0].options]
    return [view for view in views if view["forms"]]


def wounded_attacks(bodies: list[Body]) -> list[Row]:
    """A row for each attack in each form, by Wounds. A form's attacks that are alike share one."""
    rows = []
    for body in bodies:
        alike: dict[tuple[str, ...], list[str]] = {}
        for name, attack in body.attacks.items():
            cells = tuple([f"{pl}/{attack.strength_at(pl)}" for pl in _pls_by_wounds(attack)])
            alike.setdefault(cells, []).append(name)
        rows += [row(", ".join(names), body.key.label, cells) for cells, names in alike.items()]
    return rows


def two_weapon_rows(bodies: list[Body]) -> list[Row]:
    """The rows for fighting with two weapons, with a cell for each form that can hold one."""
    armed = [body.two_weapons for body in bodies if body.form.uses_gear]
    rows = []
    for name in dict.fromkeys(name for pairs in armed for name in pairs):
        main, off = (
            [_cell(each[name][hand]) if name in each else None for each in armed] for hand in (0, 1)
        )
        hands = {"either hand": main} if main == off else {"main hand": main, "off hand": off}
        rows += [row(name, hand, cells) for hand, cells in hands.items()]
    return rows


def fanning_rows(bodies: list[Body]) -> list[Row]:
    """The rows for fanning, with a cell for each shot. Those that are alike are one row."""
    forms: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for body in bodies:
        for name, attack in body.attacks.items():
            if shots := tuple(map(_cell, attack.fanned(0))):
                forms.setdefault((name, shots), []).append(body.key.label)
    pistols: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for (name, shots), labels in forms.items():
        pistols.setdefault((", ".join(labels) if bodies[1:] else "", shots), []).append(name)
    return [row(", ".join(names), note, shots) for (note, shots), names in pistols.items()]


def _attack_summary(attack: Attack) -> AttackSummary:
    """An attack in one form, as it is while unhurt."""
    return {"name": attack.option.name, "note": _sum(attack), **attack_numbers(attack, 0)}


def _cell(blow: Blow) -> str:
    return _blow(blow)["cell"]


def _blow(blow: Blow) -> BlowView:
    return _numbers(blow.pl.value, blow.strength.value)


def _numbers(pl: int, strength: int) -> BlowView:
    return {"pl": pl, "as": strength, "cell": f"{pl} / {strength}"}


def _sum(attack: Attack) -> str:
    """Such as `Dex + Club 2 + Acc 2`."""
    skill, accuracy = attack.skill, attack.option.weapon.accuracy
    if skill:
        base = f"{attack.stat.short} + {skill.name} {skill.level}"
    else:
        base = f"unskilled: {attack.stat.short} / {attack.rules.challenge.unskilled_divisor}"
    return f"{base} {signed(accuracy)[0]} Acc {abs(accuracy)}" if accuracy else base


def _attack(option: AttackOption, bodies: list[Body]) -> AttackView:
    forms = {body.key: _in_form(option, body) for body in bodies if option.name in body.attacks}
    # A Skill on another Stat can be the better one in some forms.
    by_sum: dict[str, list[str]] = {}
    for form in forms.values():
        by_sum.setdefault(form["note"], []).append(form["name"])
    first, *others = by_sum or [""]
    note = "; ".join([first, *(f"{', '.join(by_sum[other])}: {other}" for other in others)])
    cells = (forms[body.key]["cell"] if body.key in forms else None for body in bodies)
    return {
        **row(option.name, note, cells),
        "name": option.name,
        "accuracy": option.weapon.accuracy,
        "strength": str(option.weapon.strength),
        "damage": option.weapon.damage.value,
        "silver": bool(option.item and option.item.silver),
        "can_fan": option.can_fan,
        "can_pair": any(option.name in body.two_weapons for body in bodies),
        "forms": list(forms.values()),
    }


def _by_wounds(attack: Attack) -> list[WoundedBlow]:
    return [
        {"wounds": n, **_numbers(pl, attack.strength_at(pl))}
        for n, pl in enumerate(_pls_by_wounds(attack))
    ]


def _pls_by_wounds(attack: Attack) -> list[int]:
    return pls_by_wounds(attack.unhurt_pl.value, attack.rules)


def _in_form(option: AttackOption, body: Body) -> AttackInForm:
    attack, pair = body.attacks[option.name], body.two_weapons.get(option.name)
    return {
        **_blow(attack.blow(0)),
        "name": body.key.label,
        "note": _sum(attack),
        "skill": attack.skill.name if attack.skill else None,
        "by_wounds": _by_wounds(attack),
        "fanning": [{**_blow(shot), "shot": n} for n, shot in enumerate(attack.fanned(0), 1)],
        "two_weapons": {"main_hand": _blow(pair[0]), "off_hand": _blow(pair[1])} if pair else None,
    }
