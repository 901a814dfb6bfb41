"""The sections of rules.yaml. The ranges keep any house rule from breaking the arithmetic."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from hellfire_print.reading.model import Model
from hellfire_print.reading.values import Keyword, Many, OneLine, Rating, Some
from hellfire_print.systems.v5.model.traits import Attribute, Group, Skill

Amount = Annotated[int, Rating(0, 20)]
Positive = Annotated[int, Rating(1, 20)]
Penalty = Annotated[int, Rating(-20, 0)]
Modifier = Annotated[int, Rating(-20, 20)]


class PoolKey(Keyword):
    UNARMED = "unarmed"
    GRAPPLE = "grapple"
    BITE = "bite"
    FEED = "feed"
    LIGHT_MELEE = "light_melee"
    HEAVY_MELEE = "heavy_melee"
    CLOSE_FIREARMS = "close_firearms"
    QUICK_DRAW = "quick_draw"
    FIREFIGHT = "firefight"
    SNIPING = "sniping"
    THROWING = "throwing"
    DODGE = "dodge"

    @property
    def needs_fangs(self) -> bool:
        return self in (PoolKey.BITE, PoolKey.FEED)


class Pool(Model):
    title: OneLine
    attribute: Attribute
    skill: Skill


class Dice(Model):
    sides: Annotated[int, Rating(2, 20)]
    success: Annotated[int, Rating(2, 20)]
    pair_successes: Annotated[int, Rating(2, 20)]
    least_pool: Amount
    specialty: Amount
    rerolls: Amount

    @model_validator(mode="after")
    def _can_succeed(self) -> Self:
        if self.success > self.sides:
            raise ValueError(f"no die shows {self.success}; lower `success` or raise `sides`")
        return self


class Impairment(Model):
    dice: Penalty
    pools: Many[Group]


class Track(Model):
    attributes: Some[Attribute]
    base: Amount
    impaired: Impairment


class Health(Track):
    power: OneLine
    discipline: OneLine


class Scale(Model):
    start: Amount
    highest: Annotated[int, Rating(1, 10)]

    @model_validator(mode="after")
    def _starts_on_the_scale(self) -> Self:
        if self.start > self.highest:
            raise ValueError("`start` is above `highest`; change one of them")
        return self


class Frenzy(Model):
    humanity_divisor: Positive


class Dodge(Model):
    further_attacker: Penalty
    attackers: Annotated[int, Rating(1, 8)]


class CloseCombat(Model):
    unarmed_damage: Amount
    bite_damage: Amount
    feed_damage: Amount
    feed_slakes: Amount
    firing_out: Penalty


class RangedCombat(Model):
    fire_rate: Amount
    beyond_range: Penalty


class Cover(Model):
    dice: Modifier
    text: OneLine = ""


class Damage(Model):
    superficial_divisor: Positive
    stake: Positive


class Injury(Model):
    lowest: Annotated[int, Rating(1, 99)] = Field(alias="from")
    dice: dict[OneLine, Modifier] = Field(default_factory=dict)
    willpower: Amount = 0
    extra_damage: Amount = 0
    text: OneLine = ""


class Span(Model):
    least: Amount
    most: Amount


class Tactics(Model):
    all_out_damage: Amount
    all_out_miss: Amount
    called_shot: Span
    maneuver: Span
    surprise_difficulty: Amount


class Odds(Model):
    pool: Positive
    difficulty: Annotated[int, Rating(1, 10)]
