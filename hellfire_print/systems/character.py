"""What a character has in every game."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from hellfire_print.reading.model import Model
from hellfire_print.reading.tree import Text, place
from hellfire_print.reading.values import Line, Prose, Rating, split_list

FORMAT = 1


def _readable(version: int) -> int:
    if version > FORMAT:
        raise ValueError(
            f"this file is in format {version}, which is newer; upgrade hellfire-print"
        )
    return version


def _one_a_line(typed: object) -> object:
    """Goals are sentences, so their commas do not split them."""
    return place(split_list(typed, ";\n"), typed.position) if isinstance(typed, Text) else typed


Format = Annotated[int, Rating(1, 999_999), AfterValidator(_readable)]


class Character(Model):
    format: Format = Field(FORMAT, description="The version of the file format.")
    system: Line = Field("", description="The game's rules, if game.yaml does not say.")
    name: Line = Field(description="Public.")
    player: Line = Field("", description="Who plays the character. `cast` in game.yaml wins.")
    pronouns: Line = Field("", description="Public.")
    persona: Line = Field("", description="Public: what everyone takes the character for.")
    portrait: Line = Field("", description="Public: a PNG or JPEG, by its path from this file.")
    concept: Line = Field("", description="Who the character really is, in a line.")
    appearance: Prose = ""
    history: Prose = ""
    personality: Prose = ""
    goals: Annotated[tuple[Prose, ...], BeforeValidator(_one_a_line)] = ()
    relationships: dict[Line, Prose] = Field(
        default_factory=dict, description="Another character's id, or any name, and a text."
    )
    narrator_notes: Prose = Field("", description="Printed only in files under narrator/.")
