"""Who beats whom. A small cast fights every duel, and a large one a number that grows with it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from hellfire_print.reading.model import Model
from hellfire_print.systems.character import Character
from hellfire_print.systems.duels.model import Choice, UnratedError
from hellfire_print.systems.system import AnySystem, Data
from hellfire_print.wording import percent

MOST_IN_FULL = 20
"""Up to this many, everyone fights everyone. That is as many columns as a page holds."""
MOST_NPC_COLUMNS = 12


class Entrants(NamedTuple):
    """All that duels are worked out from."""

    system: AnySystem
    rules: Model
    characters: Mapping[str, Character]
    """By id, in the order of the book."""


class _Duels:
    """The duels of one cast. Each is worked out once, when it is first asked for."""

    def __init__(self, entrants: Entrants) -> None:
        self._model = entrants.system.duels
        self.duelists: dict[str, Any] = {}
        for key, character in entrants.characters.items():
            with suppress(UnratedError):
                self.duelists[key] = self._model.duelist(character, entrants.rules, Choice())
        self._chances: dict[str, dict[str, float]] = {key: {} for key in self.duelists}

    def chance(self, one: str, other: str) -> float:
        """The chance that `one` beats `other`."""
        if other not in self._chances[one]:
            wins = self._model.fight(self.duelists[one], self.duelists[other]).odds.wins
            self._chances[one][other], self._chances[other][one] = wins
        return self._chances[one][other]

    def beats(self, one: str, other: str) -> bool:
        """Whether `one` is the likelier to win, by more than a float's error."""
        return self.chance(one, other) > self.chance(other, one) + 1e-9

    def average(self, one: str) -> float:
        """The chance of beating an opponent who is drawn from the rest of the cast."""
        chances = [self.chance(one, each) for each in self.duelists if each != one]
        return round(sum(chances) / len(chances), 9)

    def average_so_far(self, one: str) -> float:
        """A guess at the average, from the duels that have been worked out already."""
        return (0.5 + sum(self._chances[one].values())) / (1 + len(self._chances[one]))


def match_ups(entrants: Entrants, knows: Mapping[str, Sequence[str]]) -> Data | None:
    """The book's chapter, or None without two who can fight. `knows` gives relationships by id."""
    duels = _Duels(entrants)
    if len(duels.duelists) < 2:
        return None
    names = {key: character.name for key, character in entrants.characters.items()}
    is_full = len(duels.duelists) <= MOST_IN_FULL
    npcs = [key for key in duels.duelists if entrants.characters[key].is_npc]
    order = list(duels.duelists)
    if is_full:
        order.sort(key=duels.average, reverse=True)
    columns = order if is_full else npcs[:MOST_NPC_COLUMNS]

    def score(one: str, other: str) -> int | None:
        return None if one == other else round(100 * duels.chance(one, other))

    def row(key: str) -> Data:
        others = () if is_full else dict.fromkeys(knows[key])
        return {
            "name": names[key],
            "scores": [score(key, column) for column in columns],
            "average": round(100 * duels.average(key)) if is_full else None,
            "relationships": [
                {"name": names[other], "score": score(key, other)}
                for other in others
                if other in duels.duelists and other != key
            ],
        }

    def standing(candidates: Iterable[str], pick: Callable[[Iterable[float]], float]) -> Data:
        averages = {key: duels.average(key) for key in candidates}
        best = pick(averages.values())
        chosen = [names[key] for key, average in averages.items() if average == best]
        return {"names": chosen, "average": percent(best)}

    rows = list(map(row, order))
    return {
        "is_full": is_full,
        "columns": [names[key] for key in columns],
        "rows": rows,
        "strongest": standing(order if is_full else _finalists(duels, strongest=True), max),
        "weakest": standing(order if is_full else _finalists(duels, strongest=False), min),
        "npcs_left_out": [names[key] for key in npcs if key not in columns],
        "unrated": [name for key, name in names.items() if key not in duels.duelists],
        "assumptions": entrants.system.duels.assumptions(entrants.rules),
    }


def _finalists(duels: _Duels, *, strongest: bool) -> list[str]:
    """The last to hold the ring when the winner stays on (or the loser), and their nearest rival.

    Someone who beats everyone is always found, in one duel for each of the cast.
    """
    holder, *challengers = order = sorted(
        duels.duelists, key=duels.average_so_far, reverse=strongest
    )
    for challenger in challengers:
        if duels.beats(challenger, holder) if strongest else duels.beats(holder, challenger):
            holder = challenger
    others = (each for each in order if each != holder)
    return [
        holder,
        (max if strongest else min)(others, key=lambda each: duels.chance(each, holder)),
    ]
