"""Kinds of damage, and what each does to mortals, thin-bloods and vampires."""

from enum import StrEnum

from hellfire_print.reading.model import Model
from hellfire_print.reading.record import field
from hellfire_print.reading.values import Keyword, OneLine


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

    title: OneLine = field("", description="Its key, unless this says otherwise.")
    mortals: Wound
    vampires: Wound
    thin_bloods: Wound | None = field(None, description="If it differs from mortals.")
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
