"""A character's own Stats, before any form changes them."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from hellfire_print.reading.model import Model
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
    RAGE: StatLevel | None = Field(None, description="Rage. Only a werewolf has any.")

    def __getitem__(self, stat: Stat) -> int:
        return getattr(self, stat) or 0
