"""The parts of `rules` that are about werewolves."""

from hellfire_print.systems.hellfire_gulch.engine.challenge import (
    wins_tie,
)
from hellfire_print.systems.hellfire_gulch.engine.garou import gauntlet_dls, shifting_dl
from hellfire_print.systems.hellfire_gulch.model.rule_sections import FormKey
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.model.stats import CHANGEABLE
from hellfire_print.systems.hellfire_gulch.views.wording import (
    in_words,
    row,
    spans,
    typeset,
)
from hellfire_print.systems.system import Data
from hellfire_print.wording import signed

_EXAMPLE_GNOSIS, _EXAMPLE_GAUNTLET = 3, 2


def werewolf_sections(rules: Rules) -> dict[str, Data]:
    """What is added to the sections on Rage, shifting and the Gauntlet."""
    ratings = [_place(name, rating, rules) for rating, name in rules.gauntlet.ratings.items()]
    gauntlet = {"ratings": ratings, "example": _crossing_example(rules)}
    return {"rage": _rage(rules), "shifting": _shifting(rules), "gauntlet": gauntlet}


def werewolf_tables(rules: Rules) -> Data:
    """The forms, and the Gauntlet at each of the game's places."""
    places = rules.gauntlet_by_place.items()
    return {
        "forms": [_form(key, rules) for key in FormKey],
        "form_rows": _form_rows(rules),
        "locations": [_place(name, rating, rules) for name, rating in places],
    }


def _crossing_example(rules: Rules) -> Data:
    return {"pl": _EXAMPLE_GNOSIS} | {
        way: {"dl": dl.value, "wins_tie": wins_tie(_EXAMPLE_GNOSIS, dl.value)}
        for way, dl in gauntlet_dls(_EXAMPLE_GAUNTLET, rules).items()
    }


def _rage(rules: Rules) -> Data:
    rage, uses = rules.rage, list(rules.rage.uses)
    for key in ("extra_health", "extra_strength", "extra_actions"):
        uses = [use.replace(f"{{{key}}}", str(getattr(rage, key))) for use in uses]
    rows = zip(spans(list(rage.over_will), "+"), rage.over_will.items(), strict=True)
    return {
        "uses": uses,
        "over_will": [
            {
                "over": over,
                "label": label,
                "penalty": typeset(penalty.summary),
                "words": in_words(penalty),
            }
            for label, (over, penalty) in rows
        ],
    }


def _shifting(rules: Rules) -> Data:
    def cell(start: FormKey, end: FormKey) -> str:
        dl = shifting_dl(start, end, rules)
        return "" if start is end else str(dl.value) if dl else "free"

    return {
        "rows": [row(start.label, "", (cell(start, end) for end in FormKey)) for start in FormKey],
        "from_homid": [
            {"name": end.label, "steps": steps, "dl": dl.value}
            for steps, end in enumerate(FormKey)
            if (dl := shifting_dl(FormKey.HOMID, end, rules))
        ],
    }


def _place(name: str, rating: int, rules: Rules) -> Data:
    dls = {way: dl.value for way, dl in gauntlet_dls(rating, rules).items()}
    return {"name": name, "rating": rating, **dls}


def _form(key: FormKey, rules: Rules) -> Data:
    form = rules.forms[key]
    return form.as_data() | {
        "key": key.value,
        "name": key.label,
        "short": key.label[:3],
        "changes": typeset(form.stats.summary),
        "attacks": [kind.title() for kind in form.attacks],
    }


def _form_rows(rules: Rules) -> list[Data]:
    """What each form adds. A Stat that none of them changes has no row."""
    forms = [rules.forms[key] for key in FormKey]
    added = {stat.short: [form.stats.amounts.get(stat) for form in forms] for stat in CHANGEABLE}
    added["Travel"] = [form.travel for form in forms]
    return [
        row(label, "", (signed(amount) if amount else None for amount in amounts))
        for label, amounts in added.items()
        if any(amounts)
    ]
