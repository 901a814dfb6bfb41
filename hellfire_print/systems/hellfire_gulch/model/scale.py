"""A character's ratings, whose upper ends are in the rules."""

from dataclasses import dataclass
from typing import Annotated

from hellfire_print.reading.context import Reading
from hellfire_print.reading.tree import Node
from hellfire_print.reading.values import Rating
from hellfire_print.systems.hellfire_gulch.model.rules import Rules


@dataclass(frozen=True)
class OnScale:
    """Holds a rating to one of the rules' scales, which a house rule may widen."""

    scale: str
    lowest = 0

    @property
    def highest(self) -> int:
        """The top of the scale without house rules, which is what editors are told."""
        return self._rating(Rules.shipped()).highest

    def read(self, typed: Node, reading: Reading) -> int:
        """Read a model's field."""
        return self._rating(Rules.of(reading)).parse(typed)

    def _rating(self, rules: Rules) -> Rating:
        return Rating(self.lowest, getattr(rules.scales, self.scale).highest)


StatLevel = Annotated[int, OnScale("stat")]
SkillLevel = Annotated[int, OnScale("skill")]
BackgroundLevel = Annotated[int, OnScale("background")]
MeritLevel = Annotated[int, OnScale("merit")]
