"""The rules of a fight: pools, weapons, armor, and what each kind of damage does to whom."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar

from pydantic import Field

from hellfire_print.input.model import Model
from hellfire_print.input.spelling import fold
from hellfire_print.input.values import Flag, Keyword, Many, OneLine, Rating, Some
from hellfire_print.systems.rules import Row
from hellfire_print.systems.v5.model.traits import Attribute, Skill, TraitGroup

Amount = Annotated[int, Rating(0, 20)]
Positive = Annotated[int, Rating(1, 20)]
Penalty = Annotated[int, Rating(-20, 0)]
Modifier = Annotated[int, Rating(-20, 20)]

UNARMED, GRAPPLE, BITE, FEED, DODGE = "unarmed", "grapple", "bite", "feed", "dodge"
"""The keys of the pools that need no weapon."""
BLUNT, FANGS = "blunt", "fangs"
"""The kinds of damage of bare hands and of a bite."""


class Reach(Keyword):
    """What sort of attack a pool is for, which decides the powers that help it."""

    UNARMED = "unarmed"
    MELEE = "melee"
    POINT_BLANK = "point-blank"
    RANGED = "ranged"


class Pool(Model):
    """An Attribute and a Skill that are rolled together in a fight."""

    title: OneLine = ""
    """Its key, unless this says otherwise."""
    attribute: Attribute
    skill: Skill
    attack: Reach | None = None
    """If its Skill would mislead."""

    @property
    def reach(self) -> Reach:
        """What `attack` says, or else what the Skill suggests."""
        usual = {"brawl": Reach.UNARMED, "melee": Reach.MELEE}
        return self.attack or usual.get(self.skill, Reach.RANGED)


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


class Body(StrEnum):
    """As what a character takes damage."""

    MORTAL = "mortals"
    THIN_BLOOD = "thin_bloods"
    VAMPIRE = "vampires"


class Wound(Keyword):
    """How damage is marked, from the mildest way to the worst."""

    SUPERFICIAL = "superficial"
    UNHALVED = "unhalved"
    AGGRAVATED = "aggravated"


class ArmorRating(Keyword):
    """Which of an armor's ratings works against a kind of damage."""

    NONE = "none"
    BLADES = "blades"
    BULLETS = "bullets"


class Harm(Model):
    """A kind of damage."""

    title: OneLine = ""
    """Its key, unless this says otherwise."""
    mortals: Wound
    vampires: Wound
    thin_bloods: Wound | None = None
    """If it differs from mortals."""
    armor: ArmorRating = ArmorRating.NONE

    def to(self, body: Body) -> Wound:
        """What it does to that body, before armor."""
        if body is Body.VAMPIRE:
            return self.vampires
        return (body is Body.THIN_BLOOD and self.thin_bloods) or self.mortals

    @property
    def severity(self) -> tuple[int, ...]:
        """Sorts the worse of two kinds last."""
        wounds = (list(Wound).index(self.to(body)) for body in reversed(Body))
        return (*wounds, self.armor is ArmorRating.NONE)


class Damage(Model):
    """Halving and staking."""

    superficial_divisor: Positive
    stake: Positive
    table: Annotated[int, Rating(4, 20)]


class Injury(Model):
    """A row of the table of crippling injuries."""

    lowest: Annotated[int, Rating(1, 99)] = Field(alias="from")
    dice: dict[OneLine, Modifier] = Field(default_factory=dict)
    willpower: Amount = 0
    extra_damage: Amount = 0
    text: OneLine = ""

    def dice_on(self, group: TraitGroup) -> int:
        """What it does to every pool of that kind."""
        keys = "allrolls", f"{group.value}rolls"
        return sum(dice for rolls, dice in self.dice.items() if fold(rolls) in keys)

    @property
    def dice_at_times(self) -> dict[str, int]:
        """The rest of `dice`, of which only the Storyteller can say when they apply."""
        keys = "allrolls", *(f"{group.value}rolls" for group in TraitGroup)
        return {rolls: dice for rolls, dice in self.dice.items() if fold(rolls) not in keys}


class WeaponClass(Model):
    """The ratings that weapons of one sort share."""

    damage: Amount
    harm: OneLine
    pools: Some[OneLine]
    stakes: Flag = False


class ListedWeapon(Row):
    """A row of the weapon table. What it leaves out comes from its class."""

    class_name: OneLine = Field(alias="class")
    damage: Amount | None = None
    harm: OneLine = ""
    pools: Some[OneLine] | None = None
    also: Many[OneLine] = ()
    """Other names for it."""
    specialties: Many[OneLine] = ()
    """Those that fit it, besides its name."""

    bare_key: ClassVar[str] = "class"


@dataclass(frozen=True)
class Weapon:
    """A weapon's ratings, with everything looked up."""

    class_name: str
    damage: int
    harm: Harm
    pools: tuple[str, ...]
    stakes: bool = False
    names: tuple[str, ...] = ()
    """What a specialty may call it. Empty if only its class is known."""


class Armor(Row):
    """A row of the armor table."""

    value: Amount
    vs_bullets: Amount | None = None
    """If it differs from the value."""
    dexterity: Penalty = 0
    """Dice on every Dexterity pool."""
    also: Many[OneLine] = ()
    """Other names for it."""

    @property
    def against_bullets(self) -> int:
        """What it stops of a gunshot, which is its usual value unless the table gives another."""
        return self.value if self.vs_bullets is None else self.vs_bullets
