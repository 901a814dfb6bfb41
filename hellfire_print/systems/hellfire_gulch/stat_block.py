"""A character's own Stats, before any form changes them."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from hellfire_print.reading.lists import split_list
from hellfire_print.reading.model import Model, Reading
from hellfire_print.reading.notation import check_line, split_level
from hellfire_print.reading.spelling import quoted
from hellfire_print.reading.tree import Fields, Node, Text, fields_at, place, text_at
from hellfire_print.systems.hellfire_gulch.scale import StatLevel
from hellfire_print.systems.hellfire_gulch.stats import FALSE_FRIENDS, SYNONYMS, Stat


class StatBlock(Model):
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

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """Stats may be a list like any other: `STR-2, END-3`."""
        entries = place(split_list(typed), typed.position) if isinstance(typed, Text) else typed
        if isinstance(entries, Fields | Text):
            return entries
        fields = fields_at({}, typed.position)
        for entry in entries:
            for key, level in _pairs(entry).items():
                if key in fields:
                    raise ValueError(f"{quoted(key)} is listed twice; keep one of them")
                fields[key] = level
        return fields

    def __getitem__(self, stat: Stat) -> int:
        return getattr(self, stat) or 0


def _pairs(entry: Node) -> Fields:
    if isinstance(entry, Fields):
        return entry
    line = " ".join(str(entry).split())
    check_line(line)
    name, level = split_level(line)
    if not level:
        raise ValueError(f"{quoted(line)} has no level; write each Stat like `STR: 2`")
    return fields_at({text_at(name, entry.position): level}, entry.position)
