"""Each form as a card, and all of them side by side as rows of the sheet."""

from hellfire_print.systems.hellfire_gulch.engine import garou
from hellfire_print.systems.hellfire_gulch.engine.body import Body
from hellfire_print.systems.hellfire_gulch.engine.ratings import if_rated
from hellfire_print.systems.hellfire_gulch.model.stats import GROUPS
from hellfire_print.systems.hellfire_gulch.views.attacks import attack_summary
from hellfire_print.systems.hellfire_gulch.views.numbers import body_numbers
from hellfire_print.systems.hellfire_gulch.views.wording import ABSENT, formulas, row, typeset
from hellfire_print.systems.lazy_data import Later, LazyData
from hellfire_print.systems.system import Data


def form_view(body: Body) -> LazyData:
    """One form's numbers, attacks and changes of form."""
    view = body_numbers(body) | {
        "key": body.key.value,
        "name": body.key.label,
        "text": body.form.text,
        "changes": typeset(body.form.stats.summary),
        "is_breed_form": body.key is body.character.breed_form(body.rules),
        "uses_gear": body.form.uses_gear,
        "attention": if_rated(lambda: body.attention),
    }
    return LazyData(view, rest=Later(_for_its_card, body))


def _for_its_card(body: Body) -> Data:
    best = body.best_attack
    shifts = (if_rated(garou.shifts, body) if body.character.is_werewolf else None) or {}
    return {
        "attacks": [attack_summary(attack) for attack in body.attacks.values()],
        "best_attack": best and attack_summary(best),
        "shifts": [
            {"name": end.label, "dl": test and test.dl.value, "wins_tie": test and test.wins_tie}
            for end, test in shifts.items()
        ],
    }


def stat_rows(bodies: list[Body]) -> list[Data]:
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


def body_rows(bodies: list[Body], forms: list[LazyData]) -> list[Data]:
    """A row for Speed, DL, DS and the like, with a cell for each form."""
    homid, combat = bodies[0], bodies[0].rules.combat
    formula = formulas(homid.rules)

    def numbers(key: str, label: str, note: str) -> Data:
        return row(label, note, (form[key] for form in forms)) | {"key": key}

    def answers(key: str, label: str, note: str) -> Data:
        return row(label, note, ("yes" if form[key] else "no" for form in forms)) | {"key": key}

    speeds = (
        f"{form['speed']} (travel {form['travel_speed']})"
        if form["travel_speed"] != form["speed"]
        else form["speed"]
        for form in forms
    )
    rows = [row("Speed", "who goes first", speeds) | {"key": "speed"}]
    if skill := homid.level_of(*combat.initiative_skills):
        rows.append(numbers("initiative", "Initiative test", f"Speed + {skill}"))
    rows.append(numbers("dl", "DL", formula["dl"]))
    if skill := homid.level_of(*combat.dodge_skills):
        rows.append(numbers("dodging_dl", "DL, only dodging", f"DL + {skill}"))
    rows.append(numbers("ds", "DS", formula["ds"]))
    resistance = (" / ".join(map(str, form["resist"].values())) for form in forms)
    rows.append(row("Resist", formula["resist"], resistance) | {"key": "resist"})
    if homid.character.is_werewolf:
        rows.append(answers("regenerates", "Regenerates", "while resting"))
        rows.append(answers("silver_aggravated", "Silver", "does aggravated damage"))
    return rows
