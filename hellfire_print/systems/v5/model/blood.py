"""The sections of rules.yaml that only vampires need."""

from typing import Annotated

from hellfire_print.reading.model import Model
from hellfire_print.reading.readers import After
from hellfire_print.reading.record import field
from hellfire_print.reading.repeats import ByName
from hellfire_print.reading.values import Many, OneLine, Rating
from hellfire_print.systems.v5.model.rule_sections import Amount, Positive, Span

HIGHEST_POTENCY = 10
Potency = Annotated[int, Rating(0, HIGHEST_POTENCY)]
Generation = Annotated[int, Rating(1, 16)]


def _for_each_potency(amounts: tuple[int, ...]) -> tuple[int, ...]:
    if len(amounts) != HIGHEST_POTENCY + 1:
        raise ValueError(f"give one number for each Blood Potency from 0 to {HIGHEST_POTENCY}")
    return amounts


ByPotency = Annotated[Many[Amount], After(_for_each_potency)]


class RouseChecks(Model):
    """What each use of the Blood costs."""

    surge: Positive
    mend: Positive
    mend_aggravated: Positive


class Blood(Model):
    """What Blood Potency gives, and how much of it each generation has."""

    potency: Potency = field(description="With neither a Blood Potency nor a generation.")
    rouse_checks: RouseChecks
    surge: ByPotency
    mend: ByPotency
    power_bonus: ByPotency
    rouse_reroll: ByPotency
    bane_severity: ByPotency
    generations: dict[Generation, Span]

    def span_of(self, generation: int) -> Span:
        """The Blood Potency of that generation, or of the nearest one that is listed."""
        return self.generations[min(self.generations, key=lambda each: abs(each - generation))]


class ThinBlood(Model):
    """How a thin-blood differs from other vampires."""

    potency: Potency
    sunlight: Amount = field(description="Superficial damage a turn.")
    resilient_with: OneLine = field(description="The merit that restores a vampire's damage.")
    fangless_with: OneLine = field(description="The flaw that removes the bite.")


class FrenzyKind(Model):
    """One kind of frenzy: what sets it off, and what it makes a vampire do."""

    result: OneLine
    triggers: dict[OneLine, Positive] = field(description="Each with its Difficulty.")
    clans: Many[OneLine] = field((), description="They lose Bane Severity in dice against it.")


class Frenzy(Model):
    """Resisting frenzy, and its kinds."""

    humanity_divisor: Positive
    hungry_from: Positive = field(description="Stands for {hungry} in a trigger.")
    kinds: ByName[FrenzyKind]
