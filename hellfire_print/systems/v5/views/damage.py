"""Tables from the damage that a blow deals to the boxes that its target marks."""

from collections.abc import Callable
from functools import partial

from hellfire_print.systems.system import Data
from hellfire_print.systems.v5.engine.damage import FilledBoxes, marks_on
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.model.harm import ArmorRating, Wound
from hellfire_print.systems.v5.model.rules import Rules


def damage_amounts(rules: Rules) -> list[int]:
    """The damage that heads each column of the tables."""
    return list(range(1, rules.damage.table + 1))


def _cells(marks_for: Callable[[int], FilledBoxes], rules: Rules) -> list[Data]:
    marks = map(marks_for, damage_amounts(rules))
    return [{"aggravated": each.aggravated, "superficial": each.superficial} for each in marks]


def damage_view(fighter: Fighter) -> Data:
    """A character's own table. Kinds of damage that mark the same boxes share a row."""
    rules, armor = fighter.rules, fighter.armor
    stopped = [
        key
        for key, harm in rules.harms.items()
        if harm.to(fighter.body) is Wound.AGGRAVATED
        and {ArmorRating.BLADES: armor.value, ArmorRating.BULLETS: armor.vs_bullets}.get(harm.armor)
    ]
    # A blow of these kinds ignores as much armor as its dealer's rating, so no one row is right.
    effects = (power.effects for power in rules.listed_powers.values())
    piercing = {each.unarmed_harm for each in effects if each.unarmed_ignores_armor}
    paid = [each for each in fighter.powers if each.effects.less_superficial and not each.is_free]
    sets = [[each] for each in paid] + ([paid] if len(paid) > 1 else [])
    rows: dict[str, Data] = {}
    for key, harm in rules.harms.items():
        if key in piercing and key in stopped:
            continue
        usual, *boosted = (
            _cells(partial(marks_on, each, harm=harm), rules)
            for each in (fighter, *(fighter.using(*powers) for powers in sets))
        )
        boosts = [
            {"powers": [each.name for each in powers], "marks": marks}
            for powers, marks in zip(sets, boosted, strict=True)
            if marks != usual
        ]
        row = rows.setdefault(
            repr((usual, boosts)), {"harms": [], "marks": usual, "boosts": boosts}
        )
        row["harms"].append(harm.title)
    return {"rows": list(rows.values()), "armor_helps": bool(stopped)}
