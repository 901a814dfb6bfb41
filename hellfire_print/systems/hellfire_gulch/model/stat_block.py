"""A character's own Stats, before any form changes them."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import (
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    create_model,
)

from hellfire_print.reading.model import Model
from hellfire_print.systems.character import Role
from hellfire_print.systems.hellfire_gulch.model.scale import StatLevel
from hellfire_print.systems.hellfire_gulch.model.stats import FALSE_FRIENDS, SYNONYMS, Stat


class StatBlock(Model):
    """A character's Stats."""

    synonyms: ClassVar[Mapping[str, str]] = SYNONYMS
    false_friends: ClassVar[Mapping[str, str]] = FALSE_FRIENDS

    STR: StatLevel = Field(description="Strength.")
    END: StatLevel = Field(description="Endurance.")
    DEX: StatLevel = Field(description="Dexterity.")
    PRC: StatLevel = Field(description="Perception.")
    INT: StatLevel = Field(description="Intuition. Book learning is Reason.")
    RSN: StatLevel = Field(description="Reason.")
    CHA: StatLevel = Field(description="Charisma.")
    COM: StatLevel = Field(description="Communication.")
    APR: StatLevel = Field(description="Appearance.")
    WILL: StatLevel = Field(description="Willpower.")
    GNOS: StatLevel | None = Field(None, description="Gnosis. Only a werewolf must give it.")
    RAGE: StatLevel | None = Field(None, description="Rage. Only a werewolf or an NPC has any.")

    def __getitem__(self, stat: Stat) -> int:
        return getattr(self, stat) or 0

    @property
    def given(self) -> dict[Stat, int]:
        """The Stats that the file gives."""
        return {stat: level for stat in Stat if (level := getattr(self, stat)) is not None}


_NONE_REQUIRED: dict[str, Any] = {stat.value: (StatLevel | None, None) for stat in Stat}
# It has a name in this module so that a character can be pickled, and sent to a worker.
SomeStats = create_model("SomeStats", __base__=StatBlock, __module__=__name__, **_NONE_REQUIRED)


def _by_role(typed: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    if info.data.get("role", Role.PLAYER) is Role.PLAYER:
        return validate(typed)
    return SomeStats.model_validate(typed, context=info.context)


Stats = Annotated[StatBlock, WrapValidator(_by_role)]
"""A player's character gives them all. Anyone else gives only those that the game needs."""
