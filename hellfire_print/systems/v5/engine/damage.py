"""From the damage that a blow deals to the boxes that its target marks."""

from typing import NamedTuple

from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.weapon import Harm


class Marks(NamedTuple):
    """The boxes that one blow fills."""

    aggravated: int = 0
    superficial: int = 0
    turned: int = 0
    """Points of the blow that would have been Aggravated, had nothing turned them Superficial."""


class Health(NamedTuple):
    """A Health track, and what is marked on it."""

    boxes: int
    aggravated: int = 0
    superficial: int = 0

    @property
    def is_full(self) -> bool:
        """Whether every box is marked, which leaves its owner Impaired."""
        return self.aggravated + self.superficial >= self.boxes

    def after(self, marks: Marks) -> "Health":
        """The track with a blow marked. Each mark that finds no box turns a Superficial one."""
        total = self.aggravated + self.superficial + marks.aggravated + marks.superficial
        without_a_box = min(marks.superficial, max(total - self.boxes, 0))
        aggravated = min(self.aggravated + marks.aggravated + without_a_box, self.boxes)
        return Health(self.boxes, aggravated, min(total, self.boxes) - aggravated)


def superficial_boxes(damage: int, rules: Rules) -> int:
    """The boxes that so much Superficial damage fills, once it is halved."""
    return -(-damage // rules.damage.superficial_divisor)


def marks_on(target: Fighter, damage: int, harm: Harm) -> Marks:
    """What the target marks for a blow, through their own armor."""
    if harm is Harm.BLUNT or target.character.is_vampire:
        return Marks(0, superficial_boxes(damage, target.rules))
    turned = min(damage, target.armor.vs_bullets if harm is Harm.BULLET else target.armor.value)
    return Marks(damage - turned, superficial_boxes(turned, target.rules), turned)
