"""Who beats whom. A small cast fights every duel, and a large one a number that grows with it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from math import ceil
from typing import NamedTuple, TypedDict

from hellfire_print.input.model import Model
from hellfire_print.language import _
from hellfire_print.systems.character import Character
from hellfire_print.systems.duels import FormAndAttack, UnratedError
from hellfire_print.systems.system import AnySystem
from hellfire_print.wording import percent

_MOST_COLUMNS = 20
"""As many as a page holds. In a cast of up to this many, everyone fights everyone."""
SEARCH_DUELS_EACH = 6
"""A search may fight this many duels for each of the cast, so its time grows only as they do."""
_SORTS_A_ROUND = 20
"""How often rivals are ranked anew in as many duels as there are characters."""
_FLOAT_ERROR = 1e-9


class Standing(NamedTuple):
    """Those who share the top or the bottom of a cast, and their chance against the rest."""

    ids: list[str]
    average: float
    is_proved: bool
    """False if the search ran out of duels while someone else could still have passed them."""


class Tournament:
    """Works out each duel once, when it is first asked for."""

    def __init__(self, ids: Sequence[str], wins: Callable[[str, str], tuple[float, float]]) -> None:
        self.ids = ids
        self._wins = wins
        self._chances: dict[str, dict[str, float]] = {key: {} for key in ids}
        self._won = dict.fromkeys(ids, 0.0)

    def chance(self, one: str, other: str) -> float:
        """The chance that `one` beats `other`."""
        if other not in self._chances[one]:
            own, theirs = self._wins(one, other)
            self._chances[one][other], self._chances[other][one] = own, theirs
            self._won[one] += own
            self._won[other] += theirs
        return self._chances[one][other]

    def average(self, one: str) -> float:
        """The chance of beating an opponent who is drawn from the rest of the cast."""
        chances = [self.chance(one, each) for each in self.ids if each != one]
        return round(sum(chances) / len(chances), 9)

    def standing(self, *, strongest: bool) -> Standing:
        """Who has the highest average, or the lowest, found without fighting every duel.

        Whoever has given up the fewest points so far meets the opponent who is likeliest to cost
        them more. Once they have met everyone, nobody who has given up more can catch them.
        """

        def given_up(key: str) -> float:
            return len(self._chances[key]) - self._won[key] if strongest else self._won[key]

        def rate(key: str) -> float:
            return (given_up(key) + 0.5) / (len(self._chances[key]) + 1)

        size, least, fought = len(self.ids), float("inf"), 0
        queue = sorted((given_up(key), key) for key in self.ids)
        finished: list[str] = []
        rivals = sorted(self.ids, key=rate)
        while queue and queue[0][0] <= least:
            noted, leader = heappop(queue)
            # A leader who has been someone else's opponent since then only goes back in line.
            if noted == given_up(leader):
                met = self._chances[leader]
                rival = next((key for key in rivals if key != leader and key not in met), None)
                if rival is None:
                    finished.append(leader)
                    least = min(least, noted + _FLOAT_ERROR)
                    continue
                if fought == SEARCH_DUELS_EACH * size:
                    guess = min(self.ids, key=rate)
                    return self._best_of([*finished, guess], strongest=strongest, is_proved=False)
                self.chance(leader, rival)
                fought += 1
                if fought % ceil(size / _SORTS_A_ROUND) == 0:
                    rivals.sort(key=rate)
            heappush(queue, (given_up(leader), leader))
        return self._best_of(finished, strongest=strongest, is_proved=True)

    def _best_of(self, ids: list[str], *, strongest: bool, is_proved: bool) -> Standing:
        averages = {key: self.average(key) for key in self.ids if key in ids}
        best = (max if strongest else min)(averages.values())
        return Standing([key for key in averages if averages[key] == best], best, is_proved)


class Entrants(NamedTuple):
    """All that duels and other numbers are worked out from."""

    system: AnySystem
    rules: Model
    characters: Mapping[str, Character]
    """By id, in the order in which they are listed."""


class Score(TypedDict):
    """The chance in 100 of beating someone."""

    name: str
    score: int | None


class Row(TypedDict):
    """One fighter's chances against each column, and against the people whom they know."""

    name: str
    scores: list[int | None]
    average: int | None
    relationships: list[Score]


class StandingView(TypedDict):
    """The strongest or the weakest."""

    names: list[str]
    average: str
    is_proved: bool


class MatchUps(TypedDict):
    """The chapter on who beats whom."""

    is_full: bool
    columns: list[str]
    rows: list[Row]
    strongest: StandingView
    weakest: StandingView
    npcs_left_out: list[str]
    unrated: list[str]
    assumptions: str


def match_ups(entrants: Entrants, knows: Mapping[str, Sequence[str]]) -> MatchUps | None:
    """The book's chapter, or None without two who can fight. `knows` gives relationships by id."""
    if entrants.system.duels is None:
        return None
    model, characters = entrants.system.duels(), entrants.characters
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
    is_full = len(duelists) <= _MOST_COLUMNS
    npcs = [key for key in duelists if characters[key].is_npc]
    order = sorted(duelists, key=duels.average, reverse=True) if is_full else list(duelists)
    columns = order if is_full else npcs[:_MOST_COLUMNS]

    def score(one: str, other: str) -> int | None:
        return None if one == other else round(100 * duels.chance(one, other))

    def row(key: str) -> Row:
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

    def standing(*, strongest: bool) -> StandingView:
        ids, average, is_proved = duels.standing(strongest=strongest)
        chosen = [names[key] for key in ids]
        return {"names": chosen, "average": _(percent(average)), "is_proved": is_proved}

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
