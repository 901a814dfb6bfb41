"""Attributes and Skills, and the pools that stand in for an antagonist's."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import AfterValidator, BeforeValidator

from hellfire_print.input.model import Model
from hellfire_print.input.notation import as_ratings
from hellfire_print.input.spelling import fold, quoted, remedy
from hellfire_print.input.tree import (
    Fields,
    Node,
)
from hellfire_print.input.values import Keyword, OneLine, Rating

MOST_DOTS = 5
HIGHEST_RATING = 10
"""Only an antagonist goes above MOST_DOTS, which the character as a whole checks."""


class _Dots(Rating):
    """A rating whose message gives the usual range first."""

    def parse(self, typed: object) -> int:
        try:
            return super().parse(typed)
        except ValueError as error:
            usual = f"to {MOST_DOTS}, or up to {self.highest} for an NPC"
            raise ValueError(str(error).removesuffix(f"to {self.highest}") + usual) from None


AttributeDots = Annotated[int, _Dots(1, HIGHEST_RATING)]
Dots = Annotated[int, _Dots(0, HIGHEST_RATING)]


class TraitGroup(Keyword):
    """The three kinds of Attribute, Skill and pool."""

    PHYSICAL = "physical"
    SOCIAL = "social"
    MENTAL = "mental"


def title_of(key: str) -> str:
    """A key as it is printed: `animal_ken` is Animal Ken."""
    return key.replace("_", " ").title()


class Traits(Model):
    """Rated traits. The fields stand in the order of the groups, the same number in each."""

    def __getitem__(self, key: str) -> int | None:
        dots: int | None = getattr(self, key)
        return dots

    @classmethod
    def grouped(cls) -> dict[TraitGroup, list[str]]:
        """The keys of the traits in each group."""
        keys = list(cls.model_fields)
        each = len(keys) // len(TraitGroup)
        return {group: keys[n * each : (n + 1) * each] for n, group in enumerate(TraitGroup)}

    @classmethod
    def key_for(cls, word: str) -> str:
        """The key of the trait that a word names. Raises ValueError with the remedy."""
        if key := cls.known_keys().get(fold(word)):
            return key
        advice = remedy(word, cls.model_fields)
        raise ValueError(f"{quoted(word)} is not one of the {cls.__name__}; {advice}")


class Attributes(Traits):
    """Each from 1 to 5. An NPC may leave any out, and go up to 10."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "Str": "strength",
        "Dex": "dexterity",
        "Sta": "stamina",
        "Cha": "charisma",
        "Man": "manipulation",
        "Com": "composure",
        "Int": "intelligence",
        "Wit": "wits",
        "Res": "resolve",
    }

    strength: AttributeDots | None = None
    dexterity: AttributeDots | None = None
    stamina: AttributeDots | None = None
    charisma: AttributeDots | None = None
    manipulation: AttributeDots | None = None
    composure: AttributeDots | None = None
    intelligence: AttributeDots | None = None
    wits: AttributeDots | None = None
    resolve: AttributeDots | None = None

    @classmethod
    def _is_required(cls, key: str) -> bool:
        # The character asks for those that are missing, and a misspelt one is not.
        return True


class Skills(Traits):
    """Each from 0 to 5. One that is left out is 0."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "Crafts": "craft",
        "Driving": "drive",
        "Firearm": "firearms",
        "Tech": "technology",
    }

    athletics: Dots = 0
    brawl: Dots = 0
    craft: Dots = 0
    drive: Dots = 0
    firearms: Dots = 0
    larceny: Dots = 0
    melee: Dots = 0
    stealth: Dots = 0
    survival: Dots = 0
    animal_ken: Dots = 0
    etiquette: Dots = 0
    insight: Dots = 0
    intimidation: Dots = 0
    leadership: Dots = 0
    performance: Dots = 0
    persuasion: Dots = 0
    streetwise: Dots = 0
    subterfuge: Dots = 0
    academics: Dots = 0
    awareness: Dots = 0
    finance: Dots = 0
    investigation: Dots = 0
    medicine: Dots = 0
    occult: Dots = 0
    politics: Dots = 0
    science: Dots = 0
    technology: Dots = 0


Attribute = Annotated[str, AfterValidator(Attributes.key_for)]
Skill = Annotated[str, AfterValidator(Skills.key_for)]

GROUP_OF = {
    key: group
    for traits in (Attributes, Skills)
    for group, keys in traits.grouped().items()
    for key in keys
}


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


ExceptionalPools = Annotated[dict[Skill, PoolDice], BeforeValidator(_as_mapping)]
GeneralDifficulty = Annotated[OneLine, AfterValidator(_difficulties)]
