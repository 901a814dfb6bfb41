"""A row of the rules' `powers`: the spellings that name it, and what it does to the numbers."""

import re
import unicodedata
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from hellfire_print.input.model import Model
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.values import Flag, Many, OneLine, Rating, Some
from hellfire_print.systems.rules import Row
from hellfire_print.systems.v5.model.combat import UNARMED, Amount
from hellfire_print.systems.v5.model.notation import with_dots
from hellfire_print.systems.v5.model.traits import HIGHEST_RATING, Skill

PASSIVE = "passive"
"""The duration of a power that is always on."""
_SHARES = {"rating": "rating", "halfrating": "half rating", "half": "half rating"}


def _size(typed: object) -> object:
    if share := _SHARES.get(fold(str(typed))):
        return share
    try:
        return Rating(0, 20).parse(typed)
    except ValueError:
        raise ValueError(
            f"{quoted(str(typed))} is no amount; write a number up to 20, `rating` or `half rating`"
        ) from None


Size = Annotated[int | Literal["rating", "half rating"], BeforeValidator(_size)]
"""A number, the rating of the power's Discipline, or half of that, rounded up."""


class BodyWeapon(Model):
    """An attack that a power gives, such as claws. It takes the power's name."""

    damage: Amount
    harm: OneLine
    """A kind of damage from the rules' `harms`."""
    pools: Some[OneLine] = (UNARMED,)


class Effects(Model):
    """The numbers that a power changes while it is on."""

    health: Size = 0
    """More boxes of Health."""
    dice: dict[OneLine, Size] = Field(default_factory=dict)
    """More dice, by pool."""
    skills: dict[Skill, Size] = Field(default_factory=dict)
    """More dice on every roll of a Skill."""
    resist: Size = 0
    """More dice to resist persuasion, threats and powers that sway the mind."""
    first_defense: Size = 0
    """More dice for one defense a turn."""
    ranged_defense: Size = 0
    """More dice against ranged attacks."""
    dodges_every_shot: Flag = False
    """Earlier dodges take no dice off a defense against a ranged attack."""
    needs_no_cover: Flag = False
    """Poor cover takes no dice off."""
    weapon: BodyWeapon | None = None
    unarmed_damage: Size = 0
    melee_damage: Size = 0
    unarmed_harm: OneLine = ""
    """The kind of damage of unarmed attacks."""
    unarmed_ignores_armor: Size = 0
    """Points of the target's armor."""
    close_difficulty: Amount = 0
    """Close attacks roll against it, unopposed."""
    ranged_difficulty: Amount = 0
    """Ranged attacks roll against it, unopposed."""
    less_superficial: Size = 0
    """Comes off each hit, before halving."""
    turns_aggravated: Size = 0
    """Points, in all, that turn Superficial."""
    ignores_first_hit: Flag = False
    """Each turn, sunlight and criticals aside."""
    dice_for_wounds: Amount = 0
    """More dice for each marked Health box, on the rolls of a chosen Physical Attribute."""
    attribute_limit: Amount = 0
    """With those dice, no Attribute passes this plus the dice of a Blood Surge."""
    ignores_wounds: Flag = False
    """A full Health track takes no dice off."""
    blood_potency: Size = 0
    """More Blood Potency."""
    potency_on_critical: Size = 0
    """In place of that, if the power's roll was a critical."""

    @property
    def change_a_fight(self) -> bool:
        """Whether any is for blows, and not only for talk, stealth, the senses or the Blood."""
        others = ("skills", "resist", "blood_potency", "potency_on_critical")
        return any(value for key, value in self if key not in others)


@lru_cache(maxsize=1024)
def power_key(name: str) -> str:
    """Equal for spellings that differ only by case, signs, accents, articles or `vs`."""
    words = re.sub(r"['’ʼ]", "", unicodedata.normalize("NFKD", name).casefold())
    words = re.sub(r"\b(?:vs?|versus)\b", "against", words)
    return re.sub(r"\b(?:the|an?)\b|[\W_]", "", words) or name


def _rated(amalgam: str) -> str:
    if amalgam and not with_dots(amalgam).dots.isdecimal():
        raise ValueError(f"{quoted(amalgam)} has no rating; write it like Obfuscate 2")
    return amalgam


class ListedPower(Row):
    """A row of the rules' `powers`. A character gets it by listing its name."""

    discipline: OneLine
    rite: Literal["", "rituals", "ceremonies", "formulae"] = ""
    """The list that it belongs in, if it is learned apart from the Discipline's dots."""
    level: Annotated[int, Rating(1, HIGHEST_RATING)] | None = None
    also: Many[OneLine] = ()
    """Its other names."""
    amalgam: Annotated[OneLine, AfterValidator(_rated)] = ""
    """A second Discipline that it needs, such as `Obfuscate 2`."""
    requires: OneLine = ""
    """A power that its holder must also have."""
    cost: OneLine = ""
    duration: OneLine = ""
    """A free power is always on if this is `passive`, or is left out."""
    roll: OneLine = ""
    resisted_by: OneLine = ""
    difficulty: OneLine = ""
    ingredients: OneLine = ""
    text: OneLine = ""
    """Such amounts as `{rating}` are worked out for each holder."""
    effects: Effects = Field(default_factory=Effects)
