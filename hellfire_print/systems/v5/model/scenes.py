"""The rules of scenes other than fights: talk, feeding, conscience, the Beast and the clans."""

import re
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from hellfire_print.input.model import Model
from hellfire_print.input.spelling import fold, quoted, remedy
from hellfire_print.input.values import ByName, Flag, Many, OneLine, Rating, Some
from hellfire_print.systems.rules import Row
from hellfire_print.systems.v5.model.notation import with_remark
from hellfire_print.systems.v5.model.traits import Attributes, Skills
from hellfire_print.systems.v5.model.weapon import Amount, Penalty, Positive

_BESIDE_A_CLAN = re.compile(r"(?i)^(?:the |clan |of )+| (?:clan|antitribu)$")


def clan_key(name: str) -> str:
    """Equal for `Ventrue`, `Clan Ventrue`, `Ventrues` and `Ventrue (exiled)`."""
    return fold(_BESIDE_A_CLAN.sub("", with_remark(name).name)).removesuffix("s")


def _trait(word: str) -> str:
    known = {**Attributes.known_keys(), **Skills.known_keys()}
    if fold(word) not in known:
        advice = remedy(word, [*Attributes.model_fields, *Skills.model_fields])
        raise ValueError(f"{quoted(word)} is no Attribute or Skill; {advice}")
    return known[fold(word)]


class ScenePool(Model):
    """Traits that are rolled together to sway someone, or to withstand them."""

    bare_key: ClassVar[str] = "roll"

    roll: Some[Annotated[OneLine, AfterValidator(_trait)]]
    """Like [charisma, persuasion]."""
    against: OneLine = ""
    """For a social pool, the resistance that it usually meets."""
    of_mind: Flag = False
    """For a resistance, whether what steadies the mind adds to it."""


class Social(Model):
    """Arguments, and the pools for them."""

    pools: ByName[ScenePool]
    resistances: ByName[ScenePool]
    audiences: dict[OneLine, Amount]
    """Who is watching, and the damage that they add."""


class Difficulty(Model):
    """A rung of the ladder of Difficulties."""

    successes: Positive
    text: OneLine = ""


class Meal(Model):
    """One way to feed."""

    slakes: Positive
    text: OneLine = ""
    is_weak: Flag = Field(default=False, alias="weak")
    """Animal or stored blood."""


class Compulsion(Model):
    """A row of the table of Compulsions."""

    lowest: Annotated[int, Rating(1, 20)] = Field(alias="from")
    text: OneLine


class Beast(Model):
    """What the Storyteller chooses from when the Hunger dice bite."""

    messy_critical: Many[OneLine]
    bestial_failure: Many[OneLine]
    compulsion_dice: Penalty
    compulsions: ByName[Compulsion]


class Affliction(Model):
    """A clan's Bane or its Compulsion."""

    bare_key: ClassVar[str] = "text"

    name: OneLine = ""
    text: OneLine = ""
    """{Bane Severity} and {2 + Bane Severity} are worked out."""


class Curse(Row):
    """What one clan's Blood does to its members."""

    also: Many[OneLine] = ()
    """Other names for the clan."""
    bane: Affliction = Field(default_factory=Affliction)
    compulsion: Affliction = Field(default_factory=Affliction)
    adds_to_sunlight: Flag = False
    """Sunlight deals Bane Severity a second time."""
