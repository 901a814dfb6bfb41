"""Numbers and formulas as they are printed."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import TypedDict

from hellfire_print.systems.hellfire_gulch.engine.challenge import wound_penalty
from hellfire_print.systems.hellfire_gulch.model.rules import Rules, TraitRule, filled, times
from hellfire_print.systems.hellfire_gulch.model.stats import GROUPS, Stat, StatChanges
from hellfire_print.wording import counted, listed, signed

ABSENT = "–"
_RATING = re.compile(r"\b(PL|DL|Intuition|least) (?=\d)")


class Row(TypedDict):
    """A row of a table, with cells that are ready to print."""

    label: str
    note: str
    cells: list[str]


class WoundBox(TypedDict):
    """One box of the Wound track."""

    wounds: int
    label: str


def typeset(working: str) -> str:
    """A working with real minus and times signs, where a terminal gets ASCII."""
    signs = re.sub(r"(?<!\w)-", "−", working).replace(" x ", " × ")
    return re.sub(r"(?<=[+−]\d) ", "\xa0", signs)


def sum_of(stats: Iterable[Stat]) -> str:
    """Such as `Dex + Prc`."""
    return " + ".join(stat.short for stat in stats)


def rule_texts(rules: Rules) -> dict[str, str]:
    """Each rule's text with its amounts filled in. One that these rules turn off is empty."""
    sections = dict(rules)
    texts = {key: filled(text, sections) for key, text in rules.wording.items()}
    nature_once = texts.pop("nature_once")
    if not rules.challenge.nature_adds_will:
        texts["nature"] = nature_once
    if rules.two_weapons.long_guns:
        texts["long_guns"] = ""
    if not rules.shifting.free_steps:
        texts["free_steps"] = ""
    return {key: _RATING.sub("\\1\xa0", text) for key, text in texts.items()}


def in_words(changes: StatChanges) -> str:
    """Such as `Dexterity, mental and social Stats drop by 1`."""
    by_amount: dict[int, list[str]] = {}
    for group, stats in GROUPS.items():
        amounts = {stat.full_name: changes.amounts.get(stat, 0) for stat in stats}
        if len(set(amounts.values())) == 1:
            amounts = {f"{group} Stats": amounts[stats[0].full_name]}
        for name, amount in amounts.items():
            by_amount.setdefault(amount, []).append(name)
    clauses = []
    for amount, names in sorted(by_amount.items()):
        is_one = len(names) == 1 and not names[0].endswith("Stats")
        subject = listed([*(name.removesuffix(" Stats") for name in names[:-1]), names[-1]])
        verb = ("rise" if amount > 0 else "drop") + "s" * is_one
        clauses += [f"{subject} {verb} by\xa0{abs(amount)}"] if amount else []
    return "; ".join(clauses) or "nothing changes"


def row(label: str, note: str, cells: Iterable[object]) -> Row:
    """A row of a table that has a column for each form."""
    return {
        "label": label,
        "note": note,
        "cells": [ABSENT if cell is None else str(cell) for cell in cells],
    }


def effect(pl: int, retests: int, rule: TraitRule) -> str:
    """What a trait does, such as `+2 PL to hear` or `3 retests`."""
    parts = [f"{signed(pl)} PL {rule.when}".strip()] if pl else []
    if retests:
        parts.append(counted(retests, "retest"))
    return "; ".join(parts)


def formulas(rules: Rules) -> dict[str, str]:
    """Each formula of the game in words, with any house rule in it."""
    combat, penalty = rules.combat, rules.wounds.penalty
    wounds = {0: "", 1: " − Wounds"}.get(penalty, f" − Wounds × {penalty}")
    return {
        "pl": f"Stat + Skill{wounds}",
        "attack_pl": f"Stat + Skill + Accuracy{wounds}",
        "unskilled": f"Stat / {rules.challenge.unskilled_divisor}",
        "speed": f"({sum_of(combat.speed_stats)}) / {len(combat.speed_stats)} − Hindrance",
        "dl": f"Speed × {combat.dl_per_speed} + Armor",
        "ds": "End + Armor",
        "as": f"Weapon Strength + PL / {combat.pl_per_strength}",
        "damage": f"AS − DS, at least {combat.least_damage}",
        "unskilled_words": _share(rules.challenge.unskilled_divisor, "the Stat"),
        "paired_words": _share(rules.two_weapons.divisor, "its PL"),
        "overpowering_words": times(rules.challenge.overpowering_factor),
        "no_mirror_words": times(rules.gauntlet.no_mirror_factor),
        "resist": " / ".join(sum_of((stat, Stat.WILL)) for stat in rules.challenge.resistance),
    }


def _share(divisor: int, whole: str) -> str:
    return {1: whole, 2: f"half {whole}"}.get(divisor, f"{whole} divided by {divisor}")


def wound_track(rules: Rules) -> list[WoundBox]:
    """A box for each Wound, labelled with what it costs."""
    last = rules.wounds.levels
    return [
        {"wounds": n, "label": "out" if n == last else signed(wound_penalty(n, rules).value)}
        for n in range(1, last + 1)
    ]


def spans(starts: list[int], last: str) -> list[str]:
    """Labels for rows that each hold until the next: `0–1`, `2–3`, `4+`."""
    ends = pairwise(starts)
    labels = [str(start) if after == start + 1 else f"{start}–{after - 1}" for start, after in ends]
    return labels + [f"{start}{last}" for start in starts[-1:]]
