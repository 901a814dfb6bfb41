"""The sections of rules.yaml. The ranges keep any house rule from breaking the arithmetic."""

from typing import Annotated, Self

from hellfire_print.reading.context import Reading
from hellfire_print.reading.model import Model
from hellfire_print.reading.record import field
from hellfire_print.reading.values import Keyword, Many, OneLine, Rating, Some
from hellfire_print.systems.v5.model.traits import Attribute, Skill, TraitGroup

Amount = Annotated[int, Rating(0, 20)]
Positive = Annotated[int, Rating(1, 20)]
Penalty = Annotated[int, Rating(-20, 0)]
Modifier = Annotated[int, Rating(-20, 20)]


UNARMED, GRAPPLE, BITE, FEED, DODGE = "unarmed", "grapple", "bite", "feed", "dodge"
"""The keys of the pools that need no weapon."""


class Reach(Keyword):
    """What sort of attack a pool is for, which decides the powers that help it."""

    UNARMED = "unarmed"
    MELEE = "melee"
    POINT_BLANK = "point-blank"
    RANGED = "ranged"


class Pool(Model):
    """An Attribute and a Skill that are rolled together in a fight."""

    title: OneLine = field("", description="Its key, unless this says otherwise.")
    attribute: Attribute
    skill: Skill
    attack: Reach | None = field(None, description="If its Skill would mislead.")

    @property
    def reach(self) -> Reach:
        """What `attack` says, or else what the Skill suggests."""
        usual = {"brawl": Reach.UNARMED, "melee": Reach.MELEE}
        return self.attack or usual.get(self.skill, Reach.RANGED)


class Dice(Model):
    """How dice are read."""

    sides: Annotated[int, Rating(2, 20)]
    success: Annotated[int, Rating(2, 20)]
    pair_successes: Annotated[int, Rating(2, 20)]
    least_pool: Amount
    specialty: Amount
    rerolls: Amount

    def checked(self, reading: Reading) -> Self:
        """Refuse dice that can never succeed."""
        if self.success > self.sides:
            raise ValueError(f"no die shows {self.success}; lower `success` or raise `sides`")
        return self


class Impairment(Model):
    """What a full track takes off, and from which pools."""

    dice: Penalty
    pools: Many[TraitGroup]


class Track(Model):
    """A row of boxes: what its length is made of, and what filling it does."""

    attributes: Some[Attribute]
    base: Amount
    impaired: Impairment


class Health(Track):
    """The Health track. `power` and `discipline` hand the Health bonus to another power."""

    power: OneLine = ""
    discipline: OneLine = ""


class Scale(Model):
    """A rating that runs from 0."""

    start: Amount
    highest: Annotated[int, Rating(1, 10)]

    def checked(self, reading: Reading) -> Self:
        """Refuse a start that is off the scale."""
        if self.start > self.highest:
            raise ValueError("`start` is above `highest`; change one of them")
        return self


class Dodge(Model):
    """Dodging several attackers."""

    further_attacker: Penalty
    attackers: Annotated[int, Rating(1, 8)]


class CloseCombat(Model):
    """The fixed numbers of fighting at arm's length."""

    unarmed_damage: Amount
    bite_damage: Amount
    feed_damage: Amount
    feed_slakes: Amount
    firing_out: Penalty


class RangedCombat(Model):
    """The modifiers of shooting."""

    fire_rate: Amount
    beyond_range: Penalty


class Cover(Model):
    """What one kind of cover adds to a defense."""

    dice: Modifier
    text: OneLine = ""


class Damage(Model):
    """Halving and staking."""

    superficial_divisor: Positive
    stake: Positive
    table: Annotated[int, Rating(4, 20)]


class Injury(Model):
    """A row of the table of crippling injuries."""

    lowest: Annotated[int, Rating(1, 99)] = field(key="from")
    dice: dict[OneLine, Modifier] = field({})
    willpower: Amount = 0
    extra_damage: Amount = 0
    text: OneLine = ""


class Span(Model):
    """A range of whole numbers."""

    least: Amount
    most: Amount


class Tactics(Model):
    """The numbers of the optional moves."""

    all_out_damage: Amount
    all_out_miss: Amount
    called_shot: Span
    maneuver: Span
    surprise_difficulty: Amount


class Odds(Model):
    """How far the tables of chances go."""

    pool: Positive
    difficulty: Annotated[int, Rating(1, 10)]
