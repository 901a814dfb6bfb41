"""The short way to rate an antagonist: a few dice pools in place of Attributes and Skills."""

import re
from typing import Annotated

from hellfire_print.reading.lists import as_ratings
from hellfire_print.reading.model import Model
from hellfire_print.reading.readers import After, Before
from hellfire_print.reading.spelling import quoted
from hellfire_print.reading.tree import Fields, Node
from hellfire_print.reading.values import OneLine, Rating
from hellfire_print.systems.v5.model.traits import Skill, TraitGroup

PoolDice = Annotated[int, Rating(0, 20)]


class StandardPools(Model):
    """The dice for any roll of each kind."""

    physical: PoolDice | None = None
    social: PoolDice | None = None
    mental: PoolDice | None = None

    def __getitem__(self, group: TraitGroup) -> int | None:
        dice: int | None = getattr(self, group.value)
        return dice


def _as_mapping(typed: Node) -> Node:
    return typed if isinstance(typed, Fields) else as_ratings(typed)


def _difficulties(typed: str) -> str:
    if not re.fullmatch(r"\d{1,2}( ?/ ?\d{1,2})?", typed):
        raise ValueError(f"{quoted(typed)} is no Difficulty; write one number, or two like 4/2")
    return typed.replace(" ", "")


ExceptionalPools = Annotated[dict[Skill, PoolDice], Before(_as_mapping)]
GeneralDifficulty = Annotated[OneLine, After(_difficulties)]
