"""What a game's own rules may say, and what a character gives under them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    create_model,
    model_validator,
)

from hellfire_print.input.model import Entry, Model, Reading, reading_of, validate
from hellfire_print.input.spelling import fold, quoted, remedy
from hellfire_print.input.tree import Fields, Node, Text, fields_at
from hellfire_print.input.values import Many, OneLine, Prose, Rating, ShortLine
from hellfire_print.problems import Position
from hellfire_print.systems.character import Role
from hellfire_print.systems.freeform.formulas import formula
from hellfire_print.systems.rules import Row, SystemRules
from hellfire_print.systems.system import PlainCharacter

MOST_BOXES = 100
Level = Annotated[int, Rating(-999_999, 999_999)]
Uses = Annotated[int, Rating(1, 30)]


class RatingRule(Model):
    """A number that each character is given."""

    min: Level
    max: Level
    default: Level | None = None
    """For a character who gives none. Without it, every player's character must give one."""
    group: ShortLine = ""
    """A heading, under which the sheet lists it."""

    synonyms: ClassVar[Mapping[str, str]] = {"minimum": "min", "maximum": "max"}

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """`1-5` and `1 to 5` give both limits."""
        if isinstance(typed, Text) and (ends := re.fullmatch(r"(\S+?) ?(?:[-–]|to) ?(\S+)", typed)):
            return fields_at({"min": ends[1], "max": ends[2]}, typed.position)
        return typed

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.min > self.max:
            raise ValueError(f"min is {self.min} and max is {self.max}; swap them")
        if self.default is not None and not self.min <= self.default <= self.max:
            raise ValueError(
                f"the default is out of range; write one from {self.min} to {self.max}"
            )
        return self


class FormulaRule(Model):
    """A number that is worked out for each character."""

    formula: Annotated[OneLine, AfterValidator(lambda typed: formula(typed).text)]
    """Ratings and numbers, with + - * /, brackets, min and max. Each / rounds down."""

    bare_key: ClassVar[str] = "formula"


class AbilityRule(Row):
    """Something that the characters who list it can do."""

    text: Prose
    uses: Uses | None = None
    """That many boxes, to tick off."""

    bare_key: ClassVar[str] = "text"


class TopicRule(Row):
    """A rule, for the handout, a card and the screen."""

    text: Prose
    known_to: Many[OneLine] = Field(default=(), alias="for", exclude=True)
    """Who may read it, if not everyone."""

    bare_key: ClassVar[str] = "text"


class Rules(SystemRules):
    """The organiser's own rules. With none, a game is story alone."""

    safety: tuple[OneLine, ...] = ()
    """On every packet's cover. A list adds to them, and `replace:` takes their place."""
    ratings: dict[ShortLine, RatingRule] = Field(default_factory=dict)
    """By name: numbers that each character is given."""
    numbers: dict[ShortLine, FormulaRule] = Field(default_factory=dict)
    """By name: a formula over ratings and other numbers."""
    tracks: dict[ShortLine, FormulaRule] = Field(default_factory=dict)
    """By name: a formula for how many boxes."""
    abilities: dict[ShortLine, AbilityRule] = Field(default_factory=dict)
    """By name: what some characters can do."""
    topics: dict[ShortLine, TopicRule] = Field(default_factory=dict)
    """By title: the rules as players read them."""

    def house_rows(self) -> Iterator[tuple[str, str, Row]]:
        """An ability is secret unless it has a `for`, and a topic is public unless it has one."""
        return (each for each in super().house_rows() if each[0] != "topics" or each[2].known_to)

    def ability(self, name: str) -> tuple[str, AbilityRule] | None:
        """The ability of that name, however it is spelt, after its usual spelling."""
        return next((each for each in self.abilities.items() if fold(each[0]) == fold(name)), None)


class Ability(Entry):
    """One of the rules' abilities by its name, or a character's own with its text."""

    name: ShortLine
    text: Prose = ""
    uses: Uses | None = None
    """That many boxes, to tick off."""

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        """Read `Name`, `Name: text` or `Name (2 uses): text`."""
        if Rules.of(reading).ability(line):
            return {"name": line}
        head, _, text = re.sub(r"^(\*\*?|__?)(.*?)\1", r"\2", line).partition(":")
        counted = re.fullmatch(r"(?i)(.+?) ?\((\d+)(?: uses?)?\)", head.strip())
        return {
            "name": counted[1] if counted else head,
            "uses": counted and counted[2],
            "text": text,
        }

    @classmethod
    def _from_pair(cls, name: str, value: Node, position: Position, reading: Reading) -> Node:
        """A text keeps its paragraphs, which one line of notation would lose."""
        if not isinstance(value, Text):
            return super()._from_pair(name, value, position, reading)
        key = "uses" if value.isdigit() else "text"
        named = cls.from_notation(name, reading)
        # A colon within the key is part of the name, as in `"Rite: Binding": text`.
        return fields_at({**({"name": name} if named.get("text") else named), key: value}, position)

    @model_validator(mode="after")
    def _is_known(self, info: ValidationInfo) -> Self:
        rules = Rules.of(reading_of(info))
        if not (self.text or rules.ability(self.name) or rules.stands_in):
            advice = "give it a `text:`, here or under `abilities` in the game's rules"
            known = f"{remedy(self.name, rules.abilities)} Or " if rules.abilities else ""
            advice = f"{known}{advice}" if "?" in known else advice
            raise ValueError(f"the rules have no ability {quoted(self.name)}; {advice}")
        return self


def ratings_model(rules: Rules, *, are_required: bool = True) -> type[Model]:
    """A model with a key for each of the rules' ratings."""
    limits = ((str(name), it.min, it.max, it.default) for name, it in rules.ratings.items())
    return _ratings_model(tuple(limits), are_required)


@lru_cache(maxsize=16)
def _ratings_model(
    limits: tuple[tuple[str, int, int, int | None], ...], are_required: bool
) -> type[Model]:
    fields: dict[str, Any] = {
        f"rating_{place}": (
            Annotated[int, Rating(lowest, highest)],
            Field(... if default is None and are_required else default, alias=name),
        )
        for place, (name, lowest, highest, default) in enumerate(limits)
    }
    return create_model("Ratings", __base__=Model, __module__=__name__, **fields)


def _ratings(typed: Node, info: ValidationInfo) -> dict[str, int | None]:
    reading = reading_of(info)
    rules = Rules.of(reading)
    if rules.stands_in:
        return {}
    if typed and not rules.ratings:
        raise ValueError("the game's rules have none; list them under `rules:` in game.yaml")
    model = ratings_model(rules, are_required=info.data.get("role") is Role.PLAYER)
    given = validate(model, typed, reading.problems)
    return given.model_dump() if given else {}


class FreeformCharacter(PlainCharacter):
    """A character who needs only a name, and whatever ratings the game's rules ask for."""

    ratings: Annotated[
        dict[str, int | None], PlainValidator(_ratings, json_schema_input_type=dict[str, int])
    ] = Field(default_factory=dict)
    """By name, as the game's rules list them. An NPC gives only those that it needs."""
    abilities: Many[Ability] = ()
    """Names from the game's rules, or the character's own, each with a text."""

    synonyms: ClassVar[Mapping[str, str]] = {
        **PlainCharacter.synonyms,
        **dict.fromkeys(("Stats", "Attributes"), "ratings"),
        **dict.fromkeys(("Ability", "Special Abilities"), "abilities"),
        **dict.fromkeys(("Possessions", "Inventory"), "equipment"),
    }

    @property
    def has_all_ratings(self) -> bool:
        """Whether every rating is given, or has a default."""
        return None not in self.ratings.values()

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """A rating may also stand among the other keys. Without any, the defaults still apply."""
        if isinstance(typed, Fields) and (names := set(map(fold, Rules.of(reading).ratings))):
            known = cls.known_keys()
            loose = {key: typed[key] for key in typed if fold(key) in names - known.keys()}
            if not any(typed[key] for key in typed if known.get(fold(key)) == "ratings"):
                others = {
                    key: value
                    for key, value in typed.items()
                    if key not in loose and known.get(fold(key)) != "ratings"
                }
                typed = fields_at({**others, "ratings": loose}, typed.position)
        return super().reshape(typed, reading)


def character_model(rules: Rules) -> type[FreeformCharacter]:
    """A character with a key for each rating, from which schemas and columns are read."""
    return _character_model(ratings_model(rules)) if rules.ratings else FreeformCharacter


@lru_cache(maxsize=16)
def _character_model(ratings: type[Model]) -> type[FreeformCharacter]:
    is_required = any(each.is_required() for each in ratings.model_fields.values())
    return create_model(
        "RatedCharacter",
        __base__=FreeformCharacter,
        __module__=__name__,
        __doc__=FreeformCharacter.__doc__,
        ratings=(ratings, ... if is_required else None),
    )
