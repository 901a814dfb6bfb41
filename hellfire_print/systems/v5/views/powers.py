"""Powers as they are printed: their cost, their dice, and in sentences the numbers they give."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypedDict

from hellfire_print.input.notation import find
from hellfire_print.input.spelling import fold
from hellfire_print.systems.v5.engine.blood import blood_ratings
from hellfire_print.systems.v5.engine.damage import FilledBoxes, with_points_turned
from hellfire_print.systems.v5.engine.fighter import MOST_BOXES, PHYSICAL_ATTRIBUTES, Fighter
from hellfire_print.systems.v5.engine.powers import HeldPower, listed_power
from hellfire_print.systems.v5.engine.scenes import (
    power_rolls,
    rating_of,
    resistance_named,
    resistances,
    rolls,
)
from hellfire_print.systems.v5.model.powers import PASSIVE
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.traits import title_of
from hellfire_print.systems.v5.views.items import harm_in_words
from hellfire_print.wording import listed, signed

_SENTENCES = {
    "health": "Health {verb} {n} points from it.",
    "resist": "Every roll to resist being swayed gains {n} dice.",
    "first_defense": "One defense a turn gains {n} dice.",
    "ranged_defense": "Every defense against a ranged attack gains {n} dice.",
    "dodges_every_shot": "Several shooters cost you no dice.",
    "needs_no_cover": "Poor cover or none takes no dice off a defense against guns.",
    "unarmed_damage": "Unarmed attacks deal {n} more damage.",
    "melee_damage": "Melee weapons deal {n} more damage.",
    "unarmed_ignores_armor": "Unarmed attacks ignore {n} points of armor.",
    "close_difficulty": "A close attack is rolled against Difficulty {n}; the foe does not roll.",
    "ranged_difficulty": "A ranged attack is rolled against Difficulty {n}; the foe does not roll.",
    "less_superficial": "Take {n} off Superficial damage before halving, down to 1.",
    "turns_aggravated": (
        "Turn up to {n} points of Aggravated damage, in all, into Superficial damage that you "
        "cannot mend this scene."
    ),
    "ignores_first_hit": "Ignore each turn’s first damage, except sunlight or a critical.",
    "dice_for_wounds": "Each marked Health box adds {n} dice to Strength, Dexterity or Stamina.",
    "attribute_limit": "None may pass {{{value} + Blood Surge}}.",
    "ignores_wounds": "A full Health track costs you no dice.",
    "blood_potency": "Your Blood Potency rises by {n}.",
    "potency_on_critical": "On a critical it rises by {n}.",
}
"""By key of `effects`, for those that hold an amount or a yes."""
_IN_NO_TABLE = (
    "close_difficulty",
    "ranged_difficulty",
    "turns_aggravated",
    "ignores_first_hit",
    "dice_for_wounds",
)
_ONE_OF = {"rituals": "ritual", "ceremonies": "ceremony", "formulae": "formula"}
_AMOUNT = re.compile(
    r"\{(roll |resist )?([^{}]{1,80})\}( (?:dice|points|meters|nights|scenes|turns)\b)?"
)
_TERM = re.compile(r"(?:(\d{1,2}) ?[×x*] |(half) )?(.+?)(?: ?/ ?([1-9]))?")
_RATING = re.compile(r"\brating\b")
_MOST_COLUMNS = 8


class PowerTable(TypedDict):
    """For a power whose numbers depend on the moment. Each row starts with its label."""

    head: list[str]
    rows: list[list[str]]


class PowerView(TypedDict):
    """A power, ritual, ceremony or formula."""

    name: str
    discipline: str
    rite: str
    level: int | None
    needs: list[str]
    text: str
    note: str
    cost: str
    roll: str
    resisted_by: str
    resistance: str
    difficulty: str
    duration: str
    ingredients: str
    is_free: bool
    is_passive: bool
    is_counted: bool
    dice: list[int]
    rerolls_rouse: bool
    gives: list[str]
    tables: list[PowerTable]
    common_rule: str


class DisciplineView(TypedDict):
    """A Discipline, and the powers that the character has in it."""

    name: str
    rating: int
    powers: list[PowerView]


class ExtraHealth(TypedDict):
    """Boxes that count only while a power is on."""

    power: str
    boxes: int


class PowersView(TypedDict):
    """The keys of `character` that hold powers."""

    disciplines: list[DisciplineView]
    rituals: list[PowerView]
    ceremonies: list[PowerView]
    formulae: list[PowerView]
    powers: list[PowerView]
    combat_powers: list[PowerView]
    extra_health: list[ExtraHealth]


def powers_view(fighter: Fighter) -> PowersView:
    """Every power that the fighter has."""
    character = fighter.character
    views = [(power, _power(power, fighter.rules, fighter)) for power in fighter.powers]
    rites = {key: [view for power, view in views if power.rite == key] for key in character.rites}
    return {
        "disciplines": [
            {
                "name": each.name,
                "rating": each.rating,
                "powers": [
                    v for power, v in views if not power.rite and power.discipline == each.name
                ],
            }
            for each in character.disciplines
        ],
        "rituals": rites["rituals"],
        "ceremonies": rites["ceremonies"],
        "formulae": rites["formulae"],
        "powers": [view for _, view in views],
        "combat_powers": [view for power, view in views if power.effects.change_a_fight],
        "extra_health": [
            {"power": power.name, "boxes": power.extra_health}
            for power in fighter.powers
            if power.extra_health
        ],
    }


def power_deck(rules: Rules) -> list[PowerView]:
    """Every power of the rules as it reads for any holder, by Discipline, level and name."""
    powers = [listed_power(name, row) for name, row in rules.listed_powers.items()]
    powers.sort(key=lambda each: (each.discipline, each.rite, each.entry.level or 0, each.name))
    return [_power(power, rules, None) for power in powers]


def _power(power: HeldPower, rules: Rules, fighter: Fighter | None) -> PowerView:
    entry, row, worded = power.entry, power.listed, _wording(power.discipline, fighter)
    rite = power.rite or (row.rite if row else "")
    blood = blood_ratings(fighter.character, rules) if fighter else None
    is_roused = not rite and "rouse" in entry.cost.lower() and not power.is_free
    notes = rules.power_notes
    is_in_tables = not any(getattr(power.effects, key) for key in _IN_NO_TABLE)
    return {
        "name": entry.name,
        "discipline": power.discipline,
        "rite": _ONE_OF.get(rite, ""),
        "level": entry.level,
        "needs": [each for each in (row.amalgam, row.requires) if each] if row else [],
        # A character's own words are printed as typed.
        "text": worded(entry.text) if row and entry.text is row.text else entry.text,
        "note": entry.note,
        "cost": entry.cost,
        "roll": entry.roll,
        "resisted_by": entry.resisted_by,
        "resistance": resistance_named(entry.resisted_by, rules),
        "difficulty": worded(entry.difficulty),
        "duration": "" if entry.duration.lower() == PASSIVE else worded(entry.duration),
        "ingredients": entry.ingredients,
        "is_free": power.is_free,
        "is_passive": power.is_passive,
        "is_counted": power.is_passive and power.has_effects and is_in_tables,
        "dice": [roll.value for roll in power_rolls(power, fighter)] if fighter else [],
        "rerolls_rouse": bool(blood and is_roused and 0 < (entry.level or 0) <= blood.rouse_reroll),
        "gives": effects_in_words(power, rules, fighter),
        "tables": _tables(power, fighter) if fighter else [],
        "common_rule": worded(find(notes, rite) or find(notes, power.discipline) or ""),
    }


def effects_in_words(power: HeldPower, rules: Rules, fighter: Fighter | None) -> list[str]:
    """A sentence for each number that the power changes, with the amounts of any holder given."""
    return list(map(_wording(power.discipline, fighter), _sentences(power, rules, fighter)))


def _sentences(power: HeldPower, rules: Rules, fighter: Fighter | None) -> Iterator[str]:
    for key, value in power.effects:
        if not value:
            continue
        if key == "dice":
            pools = fighter.using(power).pools if fighter else {}
            sizes = {each: size for each, size in value.items() if each in pools or not fighter}
            for size in dict.fromkeys(sizes.values()):
                alike = [pool for pool in sizes if sizes[pool] == size]
                if len(alike) == 1:
                    in_all = f", for {pools[alike[0]].value} in all" if fighter else ""
                    yield f"{rules.pools[alike[0]].title} gains {{{size}}} dice{in_all}."
                else:
                    titles = [
                        rules.pools[pool].title + (f" (to {pools[pool].value})" if fighter else "")
                        for pool in alike
                    ]
                    yield f"{listed(titles)} gain {{{size}}} dice."
        elif key == "skills":
            for size in dict.fromkeys(value.values()):
                skills = listed([title_of(skill) for skill in value if value[skill] == size])
                yield f"{skills} rolls gain {{{size}}} dice."
        elif key == "weapon":
            yield f"Deal +{value.damage} damage, {harm_in_words(rules.harms[value.harm])}."
        elif key == "unarmed_harm":
            yield f"Unarmed damage is {harm_in_words(rules.harms[value])}."
        else:
            verb = "already includes" if power.is_passive and fighter else "gains"
            yield _SENTENCES[key].format(n=f"{{{value}}}", value=value, verb=verb)


def _wording(discipline: str, fighter: Fighter | None) -> Callable[[str], str]:
    if fighter:
        return partial(in_numbers, discipline=discipline, fighter=fighter)
    return partial(_in_words, discipline=discipline)


def in_numbers(text: str, discipline: str, fighter: Fighter) -> str:
    """The text for one holder of a power. An amount that they have no rating for stays in words."""

    def worked_out(match: re.Match[str]) -> str:
        kind, amount, unit = match.groups("")
        amount, is_roll = _RATING.sub(lambda _: discipline, amount), kind == "roll "
        if is_roll and (dice := [str(each.value) for each in rolls(amount, fighter)]):
            return f"{amount} ({' or '.join(dice)}\xa0{'die' if dice == ['1'] else 'dice'}){unit}"
        values = [_value(term.strip(), fighter) for term in amount.split("+")]
        if kind or None in values:
            return _in_words(match[0], discipline)
        return _counted(sum(filter(None, values)), unit)

    return _AMOUNT.sub(worked_out, text) if "{" in text else text


def _in_words(text: str, discipline: str) -> str:
    """The text for any holder of a power."""

    def worded(match: re.Match[str]) -> str:
        kind, amount, unit = match.groups("")
        amount = _RATING.sub(lambda _: discipline, amount)
        rounding = ", rounded up" if "half " in amount else ", rounded down" * ("/" in amount)
        if amount.isdecimal():
            return _counted(int(amount), unit)
        return f"{amount}{unit}" if kind else f"({amount}{rounding}){unit}"

    return _AMOUNT.sub(worded, text) if "{" in text else text


def _counted(number: int, unit: str) -> str:
    one = " die" if unit == " dice" else unit.removesuffix("s")
    return f"{number}{one if number == 1 else unit}"


def _value(term: str, fighter: Fighter) -> int | None:
    if not (match := _TERM.fullmatch(term)):
        return None
    times, half, name, divisor = match.groups()
    blood = blood_ratings(fighter.character, fighter.rules)
    value = blood.surge if blood and fold(name) == "bloodsurge" else rating_of(name, fighter)
    if value is None:
        return None
    return (value + 1) // 2 if half else int(times or 1) * value // int(divisor or 1)


def _tables(power: HeldPower, fighter: Fighter) -> list[PowerTable]:
    """What the power makes of its holder's numbers, where the sheet's own tables cannot say."""
    effects = power.effects
    makers = (
        (effects.blood_potency or effects.potency_on_critical, _potency),
        (effects.dice_for_wounds, _wound_dice),
        (effects.turns_aggravated, _turned),
    )
    tables = (make(power, fighter) for applies, make in makers if applies)
    return [table for table in tables if table["rows"]]


def _rows(rows: Iterable[tuple[str, Iterable[object]]]) -> list[list[str]]:
    return [[label, *map(str, cells)] for label, cells in rows]


def _folded(rows: Iterable[tuple[str, tuple[object, ...]]]) -> list[list[str]]:
    """Rows with the same cells are one."""
    labels: dict[tuple[object, ...], list[str]] = {}
    for label, cells in rows:
        labels.setdefault(cells, []).append(label)
    return _rows((", ".join(names), cells) for cells, names in labels.items())


def _potency(power: HeldPower, fighter: Fighter) -> PowerTable:
    states = {"Usual": fighter, "Win" if power.entry.roll else "On": fighter.using(power)}
    if critical := fighter.choices(power).get("critical"):
        states["Critical"] = replace(fighter.using(power), chosen={critical.control: 1})
    ratings = [_blood(each, fighter) for each in states.values()]
    dice = (
        (other.name, tuple(_dice_in_words(other, each) for each in states.values()))
        for other in fighter.powers
        if other is not power
    )
    rows = _rows((label, (each[label] for each in ratings)) for label in ratings[0]) + _folded(dice)
    return {"head": ["", *states], "rows": [row for row in rows if len(set(row[1:])) > 1]}


def _dice_in_words(power: HeldPower, fighter: Fighter) -> str:
    return "/".join(dict.fromkeys(str(each.value) for each in power_rolls(power, fighter)))


def _blood(fighter: Fighter, usual: Fighter) -> dict[str, object]:
    blood, sun = fighter.blood, fighter.sunlight
    if not (blood and sun and usual.blood):
        return {}
    more = blood.power_bonus - usual.blood.power_bonus
    return {
        "Blood Potency": fighter.potency,
        "Blood Surge": signed(blood.surge),
        "Mend": blood.mend,
        "Rouse reroll to level": blood.rouse_reroll,
        "Bane Severity": blood.bane_severity,
        "Sunlight": sun.damage,
        "More dice to resist a power": signed(more) if more else "–",
    }


def _wound_dice(power: HeldPower, fighter: Fighter) -> PowerTable:
    choices = fighter.choices(power)
    most = min(max(choices[key].highest for key in PHYSICAL_ATTRIBUTES), _MOST_COLUMNS)
    rows = []
    for key in PHYSICAL_ATTRIBUTES:
        control, _, room = choices[key]
        given = ({"health": MOST_BOXES, control: n} for n in range(1, min(room, most) + 1))
        columns = [_pools_of(key, replace(fighter.using(power), chosen=each)) for each in given]
        beyond = ("–",) * (most - len(columns))
        found = _folded(
            (name, (*(each[name] for each in columns), *beyond)) for name in _pools_of(key, fighter)
        )
        rows += [[title_of(key)], *found] if found and columns else []
    return {"head": ["Dice added", *map(str, range(1, most + 1))], "rows": rows}


def _pools_of(attribute: str, fighter: Fighter) -> dict[str, int]:
    pools, social = fighter.rules.pools, fighter.rules.social.resistances
    found = {
        pools[k].title: it for k, it in fighter.pools.items() if pools[k].attribute == attribute
    }
    found |= {k: it for k, it in resistances(fighter).items() if attribute in social[k].roll}
    return {name: dice.value for name, dice in found.items()}


def _turned(power: HeldPower, fighter: Fighter) -> PowerTable:
    points = range(1, power.amount(power.effects.turns_aggravated) + 1)
    helping = (it for it in fighter.switched_powers if it.effects.less_superficial)
    states = {"Mark / in their place": fighter}
    states |= {f"With {each.name}": fighter.using(each) for each in helping}
    rows = (
        (label, [with_points_turned(FilledBoxes(n), n, each).superficial for n in points])
        for label, each in states.items()
    )
    return {"head": ["X marks turned", *map(str, points)], "rows": _rows(rows) if points else []}
