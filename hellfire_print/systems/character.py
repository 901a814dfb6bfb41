"""What a character has in every game."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field

from hellfire_print.reading.lists import (
    BETWEEN_SENTENCES,
    as_entries,
    entries_in,
    one_key_each,
    united,
)
from hellfire_print.reading.model import Model, Reading
from hellfire_print.reading.spelling import fold
from hellfire_print.reading.tree import Fields, Items, Node, Text, fields_at, items_at, text_at
from hellfire_print.reading.values import OneLine, Prose, Rating
from hellfire_print.systems.equipment import Equipment

FORMAT = 1


def _readable(version: int) -> int:
    if version > FORMAT:
        raise ValueError(
            f"this file is in format {version}, which is newer; upgrade hellfire-print"
        )
    return version


def _one_a_line(typed: object) -> object:
    """Goals are sentences, so their commas do not split them."""
    if isinstance(typed, Text):
        return entries_in(typed, BETWEEN_SENTENCES)
    if isinstance(typed, Fields):
        typed = items_at(one_key_each(typed), typed.position)
    if isinstance(typed, Items):
        return items_at([_sentence(goal) for goal in typed if goal != ""], typed.position)
    return typed


def _sentence(goal: Node) -> Node:
    """YAML reads `Revenge: find the killer` as a mapping."""
    if isinstance(goal, Fields) and len(goal) == 1:
        ((start, rest),) = goal.items()
        if isinstance(rest, Text):
            return text_at(f"{start}: {rest}", goal.position)
    return goal


def _by_name(typed: object) -> object:
    """Relationships as a list, or as lines of `name: text`, mean the same as a mapping."""
    if not isinstance(typed, Text | Items):
        return typed
    if isinstance(typed, Text):
        parts = entries_in(typed, BETWEEN_SENTENCES)
        typed = parts if all(":" in part for part in parts) else entries_in(typed, "\n")
    return united([_relationship(entry) for entry in typed if entry != ""], typed)


def _relationship(entry: Node) -> Fields:
    if isinstance(entry, Fields):
        return entry
    parts = re.split(r":| [-–—] ", entry, maxsplit=1) if isinstance(entry, Text) else []
    if len(parts) < 2:
        raise ValueError("write each as `name: what they are to this character`, on its own line")
    return fields_at({parts[0].strip(): parts[1]}, entry.position)


Format = Annotated[int, Rating(1, 999_999), AfterValidator(_readable)]


class Character(Model):
    synonyms: ClassVar[Mapping[str, str]] = {
        "Character": "name",
        "Character Name": "name",
        "Player Name": "player",
        "Public Persona": "persona",
        "Description": "appearance",
        "Backstory": "history",
        "Goal": "goals",
        "Storyteller Notes": "narrator_notes",
        "GM Notes": "narrator_notes",
    }

    format: Format = Field(FORMAT, description="The version of the file format.")
    system: OneLine = Field("", description="The game's rules, if game.yaml does not say.")
    name: OneLine = Field(description="Public.")
    player: OneLine = Field("", description="Who plays the character. `cast` in game.yaml wins.")
    pronouns: OneLine = Field("", description="Public.")
    persona: OneLine = Field("", description="Public: what everyone takes the character for.")
    portrait: OneLine = Field("", description="Public: a PNG or JPEG, by its path from this file.")
    concept: OneLine = Field("", description="Who the character really is, in a line.")
    appearance: Prose = ""
    history: Prose = ""
    personality: Prose = ""
    goals: Annotated[tuple[Prose, ...], BeforeValidator(_one_a_line)] = ()
    relationships: Annotated[dict[OneLine, Prose], BeforeValidator(_by_name)] = Field(
        default_factory=dict, description="Another character's id, or any name, and a text."
    )
    narrator_notes: Prose = Field("", description="Printed only in files under narrator/.")
    if TYPE_CHECKING:
        # Each system declares it with its own item model, at its own place among the keys.
        equipment: tuple[Equipment, ...] = ()

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """Sheets list weapons beside other gear. The synonyms of `equipment` make one list."""
        if not isinstance(typed, Fields):
            return typed
        keys = [key for key in typed if cls.known_keys().get(fold(key)) == "equipment"]
        if len(set(map(fold, keys))) < 2:
            return typed
        joined: list[Node] = []
        for key in keys:
            try:
                joined += as_entries(typed[key])
            except ValueError as error:
                reading.problems.error(typed[key].position, f"{key}: {error}")
        others = {key: value for key, value in typed.items() if key not in keys}
        return fields_at({**others, keys[0]: joined}, typed.position)
