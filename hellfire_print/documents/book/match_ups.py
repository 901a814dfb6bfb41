"""Who beats whom. A small cast fights every duel, and a large one a number that grows with it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from hellfire_print.documents.book.standings import Tournament
from hellfire_print.reading.model import Model
from hellfire_print.systems.character import Character
from hellfire_print.systems.duels.model import FormAndAttack, UnratedError
from hellfire_print.systems.system import AnySystem, Data
from hellfire_print.wording import percent

MOST_COLUMNS = 20
"""As many as a page holds. In a cast of up to this many, everyone fights everyone."""


class Entrants(NamedTuple):
    """All that duels are worked out from."""

    system: AnySystem
    rules: Model
    characters: Mapping[str, Character]
    """By id, in the order of the book."""


def match_ups(entrants: Entrants, knows: Mapping[str, Sequence[str]]) -> Data | None:
    """The book's chapter, or None without two who can fight. `knows` gives relationships by id."""
    model, characters = entrants.system.duels, entrants.characters
    duelists = {}
    for key, character in characters.items():
        with suppress(UnratedError):
            duelists[key] = model.duelist(character, entrants.rules, FormAndAttack())
    if len(duelists) < 2:
        return None
    duels = Tournament(
        list(duelists), lambda one, other: model.fight(duelists[one], duelists[other]).odds.wins
    )
    names = {key: character.name for key, character in characters.items()}
    is_full = len(duelists) <= MOST_COLUMNS
    npcs = [key for key in duelists if characters[key].is_npc]
    order = sorted(duelists, key=duels.average, reverse=True) if is_full else list(duelists)
    columns = order if is_full else npcs[:MOST_COLUMNS]

    def score(one: str, other: str) -> int | None:
        return None if one == other else round(100 * duels.chance(one, other))

    def row(key: str) -> Data:
        return {
            "name": names[key],
            "scores": [score(key, column) for column in columns],
            "average": round(100 * duels.average(key)) if is_full else None,
            "relationships": [
                {"name": names[other], "score": score(key, other)}
                for other in (() if is_full else knows[key])
                if other in duelists
            ],
        }

    def standing(*, strongest: bool) -> Data:
        ids, average, is_proved = duels.standing(strongest=strongest)
        chosen = [names[key] for key in ids]
        return {"names": chosen, "average": percent(average), "is_proved": is_proved}

    return {
        "is_full": is_full,
        "columns": [names[key] for key in columns],
        "rows": list(map(row, order)),
        "strongest": standing(strongest=True),
        "weakest": standing(strongest=False),
        "npcs_left_out": [names[key] for key in npcs if key not in columns],
        "unrated": [name for key, name in names.items() if key not in duelists],
        "assumptions": model.assumptions(entrants.rules),
    }
