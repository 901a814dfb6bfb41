"""What game.yaml may say."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, GetCoreSchemaHandler, create_model
from pydantic_core import CoreSchema, core_schema

from hellfire_print.options import DUPLEX_MODES, INKS, MOST_COPIES, PrintOptions, parse_back_offset
from hellfire_print.reading.model import Model
from hellfire_print.reading.spelling import fold, quoted, remedy
from hellfire_print.reading.values import Flag, Line, Many, Rating
from hellfire_print.stock import CARDS, PAPERS
from hellfire_print.systems import system_names
from hellfire_print.systems.character import FORMAT, Format

_DEFAULTS = PrintOptions()


@dataclass(frozen=True, eq=False)
class OneOf:
    """`Annotated[str, OneOf(words)]` is one of those words, however it is spelt."""

    words: Collection[str]

    def parse(self, typed: object) -> str:
        spelling = fold(str(typed)).replace("colour", "color")
        if word := next((word for word in self.words if fold(word) == spelling), None):
            return word
        raise ValueError(f"{quoted(str(typed))} is not known; {remedy(str(typed), self.words)}")

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        listed = core_schema.literal_schema(list(self.words))
        return core_schema.no_info_before_validator_function(self.parse, listed)


SYSTEM_NAME = OneOf(system_names())


def _offset(typed: object) -> tuple[float, float]:
    return parse_back_offset(",".join(map(str, typed)) if isinstance(typed, list) else str(typed))


def _colour(typed: str) -> str:
    from PIL.ImageColor import getrgb

    try:
        channels = getrgb(f"#{typed}" if re.fullmatch(r"(?i)([\da-f]{3}){1,2}", typed) else typed)
        return f"#{bytes(channels[:3]).hex()}"
    except ValueError:
        message = f'{quoted(typed)} is not a colour; write one like "#8c2318" or darkgreen'
        raise ValueError(message) from None


class Printing(Model):
    """Defaults for the print options. A flag wins."""

    paper: Annotated[str, OneOf(PAPERS)] = _DEFAULTS.paper
    ink: Annotated[str, OneOf(INKS)] = _DEFAULTS.ink
    large_print: Flag = _DEFAULTS.large_print
    booklet: Flag = _DEFAULTS.booklet
    card_size: Annotated[str, OneOf(CARDS)] = _DEFAULTS.card_size
    duplex: Annotated[str, OneOf(DUPLEX_MODES)] = _DEFAULTS.duplex
    back_offset: Annotated[
        tuple[float, float],
        BeforeValidator(_offset, json_schema_input_type=tuple[float, float] | str),
    ] = Field(_DEFAULTS.back_offset, description="Millimetres right and up, from `calibrate`.")
    one_up: Flag = _DEFAULTS.one_up
    topic: Many[Line] = Field(_DEFAULTS.topic, description="Only these rule cards.")
    copies: Annotated[int, Rating(1, MOST_COPIES)] = _DEFAULTS.copies
    portrait: Flag = Field(_DEFAULTS.portrait, description="Upright screen panels.")
    fonts: Many[Line] = Field((), description="Font files for letters that the others lack.")

    synonyms: ClassVar[Mapping[str, str]] = {"topics": "topic", "font": "fonts"}

    def options(self) -> PrintOptions:
        return PrintOptions(**{key: value for key, value in self if key != "fonts"})


class Casting(Model):
    """A player's name, or this with more to change."""

    player: Line = ""
    name: Line = Field("", description="Replaces the character's name everywhere.")
    pronouns: Line = ""

    bare_key: ClassVar[str] = "player"


class BodyFont(Model):
    """A TTF file, or one for each cut. A cut that is not named is looked for beside `regular`."""

    regular: Line
    bold: Line = ""
    italic: Line = ""

    bare_key: ClassVar[str] = "regular"


class Theme(Model):
    accent: Annotated[Line, AfterValidator(_colour)] = Field("", description='Such as "#8c2318".')
    title_font: Line = Field("", description="A TTF file, by its path from this file.")
    body_font: BodyFont | None = None
    logo: Line = Field("", description="A PNG or JPEG in the game's folder.")

    synonyms: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("color", "colour", "accent color", "accent colour"), "accent"
    )


class GameFile(Model):
    """A game's settings. They apply to the folder of game.yaml, and those below it."""

    format: Format = Field(FORMAT, description="The version of the file format.")
    title: Line = Field("", description="Printed on every page.")
    system: Annotated[str, SYSTEM_NAME] = Field("", description="The game's rules.")
    print: Printing = Field(default_factory=Printing)
    cast: dict[Line, Casting] = Field(
        default_factory=dict, description="A character's id, and who plays them."
    )
    theme: Theme = Field(default_factory=Theme)
    rules: Any = Field(None, description="House rules, merged over the system's own.")

    false_friends: ClassVar[Mapping[str, str]] = {
        "name": "a game has a `title:`",
        **dict.fromkeys(Printing.model_fields, "indent it under `print:`"),
        **dict.fromkeys(Theme.model_fields, "indent it under `theme:`"),
    }


@cache
def game_file_with(rules_keys: tuple[str, ...]) -> type[GameFile]:
    """The model for a system that gives these keys of its rules at the top level."""
    keys: dict[str, Any] = dict.fromkeys(rules_keys, (Any, None))
    return create_model("GameFile", __base__=GameFile, **keys)
