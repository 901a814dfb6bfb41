"""All that play can change in a character, besides their form."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from hellfire_print.live import control, least, may_count, switch
from hellfire_print.systems import Conditions
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.stats import Stat

MOST = 99
"""The highest setting of a control that the rules do not limit."""


def crossed_control(stat: Stat) -> str:
    """The name of the control for the points that are crossed off a Stat."""
    return f"crossed-{stat.lower()}"


@dataclass(frozen=True)
class State:
    """What has happened to a character. Each field is the condition, and the flag, of its name."""

    wounds: int = 0
    rage: int | None = None
    """Current Rage, with any crossed off already gone. None leaves out the penalty over Will."""
    crossed: Mapping[Stat, int] = field(default_factory=dict)
    """The points crossed off each Stat."""
    frenzy: bool = False
    bought_strength: int = 0
    """How many times Rage has been spent on Strength in this scene."""
    bought_health: int = 0

    @classmethod
    def of(cls, conditions: Conditions) -> Self:
        """The state that those conditions describe. A Stat may be named in any usual way."""
        crossed: Counter[Stat] = Counter()
        for name, points in conditions.get("crossed", {}).items():
            crossed[Stat.parse(name)] += points
        return cls(**{**conditions, "crossed": crossed})

    @classmethod
    def live(cls, character: GulchCharacter) -> "State":
        """Any state at all. Each field follows the control of its name, such as `crossed-dex`."""
        levels = character.rated_stats
        return cls(
            wounds=control("wounds", MOST),
            rage=control("rage", MOST) if Stat.RAGE in levels else None,
            crossed={stat: control(crossed_control(stat), level) for stat, level in levels.items()},
            frenzy=switch("frenzy"),
            bought_strength=control("bought-strength", MOST),
            bought_health=control("bought-health", MOST),
        ).possible_for(character)

    def possible_for(self, character: GulchCharacter) -> "State":
        """Nobody crosses off more than they have, and only a werewolf spends Rage or frenzies."""
        levels = character.rated_stats
        crossed = {
            stat: points
            for stat, wanted in self.crossed.items()
            if may_count(points := least(wanted, levels.get(stat, 0)))
        }
        own = self if character.is_werewolf else State(self.wounds)
        return replace(own, crossed=crossed)
