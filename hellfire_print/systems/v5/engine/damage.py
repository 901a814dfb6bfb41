"""From the rolls of a turn of combat to the boxes that each side marks."""

from typing import NamedTuple

from hellfire_print.live import choose, greatest, least
from hellfire_print.systems.v5.engine.fighter import Attack, Fighter
from hellfire_print.systems.v5.engine.odds import Roll
from hellfire_print.systems.v5.engine.powers import bonus, grants
from hellfire_print.systems.v5.model.combat import ArmorRating, Harm, Wound
from hellfire_print.systems.v5.model.rules import Rules


class FilledBoxes(NamedTuple):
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

    @property
    def is_spent(self) -> bool:
        """Whether every box is Aggravated, which is torpor for a vampire and death for others."""
        return self.aggravated >= self.boxes

    def after(self, marks: FilledBoxes) -> "Health":
        """The track with a blow marked. Each mark that finds no box turns a Superficial one."""
        total = self.aggravated + self.superficial + marks.aggravated + marks.superficial
        without_a_box = least(marks.superficial, greatest(total - self.boxes, 0))
        aggravated = least(self.aggravated + marks.aggravated + without_a_box, self.boxes)
        return Health(self.boxes, aggravated, least(total, self.boxes) - aggravated)


class Opponent(NamedTuple):
    """One of the two, as they stand when the turn begins."""

    fighter: Fighter
    attack: Attack | None
    """None for someone who dodges."""
    health: Health


class TurnResult(NamedTuple):
    """What a turn did to one side."""

    health: Health
    margin: int | None = None
    """By how much they were hit, or None if they were not."""
    damage: int = 0
    marks: FilledBoxes = FilledBoxes()
    is_felled: bool = False
    """Whether a critical put them out of the fight, whatever their Health."""


def play_turn(
    first: Opponent, second: Opponent, rolls: tuple[Roll, Roll]
) -> tuple[TurnResult, TurnResult]:
    """What befalls `first` and `second`, whose rolls are given in that order."""
    return _attacked(first, second, *rolls), _attacked(second, first, *reversed(rolls))


def _attacked(target: Opponent, attacker: Opponent, defense: Roll, roll: Roll) -> TurnResult:
    both = target.attack is not None
    is_hit, margin = hit_margin(roll.successes, defense.successes, both_attack=both, dodge=not both)
    if attacker.attack is None or not is_hit:
        return TurnResult(target.health)
    damage = attacker.attack.damage_at(margin)
    if shrugs_off(target.fighter, roll):
        return TurnResult(target.health, margin, damage)
    marks = marks_from(attacker.attack, target.fighter, margin)
    is_felled = fells(target.fighter, roll)
    return TurnResult(target.health.after(marks), margin, damage, marks, is_felled)


def hit_margin(successes: int, against: int, *, both_attack: bool, dodge: bool) -> tuple[bool, int]:
    """Whether an attack hits, and by what margin.

    A tie is a margin of 1 when both attack, a miss against a dodge, and 0 against a Difficulty.
    """
    margin = successes - against
    return (margin >= dodge * 1) & (successes > 0), greatest(margin, both_attack * 1)


def shrugs_off(target: Fighter, roll: Roll) -> bool:
    """Whether a power makes nothing of this hit, if it is the first of the turn."""
    return choose(roll.has_pair, False, grants(target.powers_on, "ignores_first_hit"))


def fells(target: Fighter, roll: Roll) -> bool:
    """Whether this hit puts them out of the fight, whatever their Health."""
    return not target.character.is_vampire and roll.has_pair


def marks_from(attack: Attack, target: Fighter, margin: int) -> FilledBoxes:
    """What the target marks when that attack hits them by that margin."""
    return marks_on(target, attack.damage_at(margin), attack.harm, attack.ignores_armor)


def marks_on(target: Fighter, damage: int, harm: Harm, ignores_armor: int = 0) -> FilledBoxes:
    """What the target marks for a blow, through their own armor and the powers that are on."""
    ratings = {ArmorRating.BLADES: target.armor.value, ArmorRating.BULLETS: target.armor.vs_bullets}
    armor = greatest(ratings.get(harm.armor, 0) - ignores_armor, 0)
    less = bonus(target.powers_on, "less_superficial")
    return _marks_through(armor, damage, harm.to(target.body), target.rules, less)


def with_points_turned(marks: FilledBoxes, points: int, target: Fighter) -> FilledBoxes:
    """Those marks, once a power has made a Superficial blow of up to so many Aggravated ones."""
    turned, less = least(points, marks.aggravated), bonus(target.powers_on, "less_superficial")
    boxes = _marks_through(0, turned, Wound.SUPERFICIAL, target.rules, less).superficial
    return FilledBoxes(marks.aggravated - turned, marks.superficial + boxes, marks.turned + turned)


def _marks_through(armor: int, damage: int, wound: Wound, rules: Rules, less: int) -> FilledBoxes:
    """What a blow marks through so much armor, with `less` taken off its Superficial part."""
    superficial = least(damage, armor) if wound is Wound.AGGRAVATED else damage
    left = least(superficial, greatest(superficial - less, 1))
    boxes = left if wound is Wound.UNHALVED else superficial_boxes(left, rules)
    return FilledBoxes(damage - superficial, boxes, superficial if wound is Wound.AGGRAVATED else 0)


def superficial_boxes(damage: int, rules: Rules) -> int:
    """The boxes that so much Superficial damage fills, once it is halved."""
    return -(-damage // rules.damage.superficial_divisor)


def injury_faces(aggravated: int, rules: Rules) -> dict[str, range]:
    """By crippling injury, the faces of the die that give it to one with so many X marks."""
    starts = [each.lowest - aggravated for each in rules.injuries.values()]
    top = rules.dice.sides + 1
    return {
        name: range(max(start, 1), min(later for later in (*starts, top) if later > start))
        for name, start in zip(rules.injuries, starts, strict=True)
        if start < top
    }
