"""What the books' stat blocks leave unsaid: a character's kind and role."""

import re

from hellfire_print.input.notation import split_brackets
from hellfire_print.input.spelling import fold
from hellfire_print.input.tree import Text, text_at
from hellfire_print.systems.importing import NUMBERS, Compare, SheetLayout, TextSheet, Values
from hellfire_print.systems.v5.importers.transcripts import (
    ensure_name,
    kind_of_vampire,
    take_tracks,
)
from hellfire_print.systems.v5.model.traits import Skills

_RATINGS = ("attributes", "standard_pools", "skills", "exceptional_pools", "disciplines")
_OF_ANTAGONISTS = ("standard_pools", "general_difficulty")
_OF_VAMPIRES = ("clan", "sire", "generation", "blood_potency", "hunger", "predator_type")


def _finish(sheet: TextSheet) -> Compare | None:
    values = sheet.values
    rated = {key: own for key in _RATINGS if isinstance(own := values.get(key), dict)}
    _set_aside_remarks(rated, sheet)
    if sheet.is_whole and rated.keys() & set(LAYOUT.main_ratings):
        dots = (str(each) for ratings in rated.values() for each in ratings.values())
        # In a writer's own document it is more likely a slip, which the model reports.
        is_beyond = not sheet.is_titled and any(re.match(r"[6-9]|10", each) for each in dots)
        if (is_beyond or values.keys() & _OF_ANTAGONISTS) and "player" not in values:
            values.setdefault("role", "npc")
        ensure_name(values, sheet.position, sheet.problems)
        values["kind"] = values.get("kind") or _kind(values, sheet)
    return take_tracks(values) if sheet.is_whole else None


def _set_aside_remarks(rated: dict[str, Values], sheet: TextSheet) -> None:
    """Brackets hold a Skill's specialties or a Discipline's powers. No other rating has any."""
    for key in ("attributes", "standard_pools", "exceptional_pools"):
        for name, typed in list(rated.get(key, {}).items()):
            if not isinstance(typed, Text) or fold(name) in Skills.known_keys():
                continue
            dots, remark = split_brackets(typed)
            if remark or key == "exceptional_pools":
                sheet.keep_loose(text_at(f"{name} {typed}", typed.position))
                rated[key][name] = typed.reworded(dots)
            if key == "exceptional_pools":
                del rated[key][name]


def _kind(values: Values, sheet: TextSheet) -> str:
    if "domitor" in values or re.search(
        r"(?i)\bghoul", f"{values['name']} {values.get('concept')}"
    ):
        return "ghoul"
    if values.keys() & _OF_VAMPIRES:
        return kind_of_vampire(str(values.get("clan", "")))
    if not values.get("disciplines"):
        return "mortal"
    message = "with Disciplines but no clan, this is taken for a vampire; if not, add `Kind:`"
    sheet.problems.warn(sheet.position, message)
    return "vampire"


LAYOUT = SheetLayout(
    labels={
        **dict.fromkeys(("Secondary Attributes", "Secondary Attribute", "Secondary"), NUMBERS),
        **dict.fromkeys(("Standard Dice Pool", "Dice Pools"), "standard_pools"),
        "Exceptional Dice Pool": "exceptional_pools",
    },
    main_ratings=("attributes", "standard_pools"),
    rated_lists=("disciplines",),
    example="a line like `Attributes: Strength 3, Dexterity 2, ...` or "
    "`Standard Dice Pools: Physical 4, Social 3, Mental 3`",
    finish=_finish,
)
