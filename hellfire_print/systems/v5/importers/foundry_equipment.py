"""Foundry rates a weapon or armor by one number. This finds the class that goes with it."""

from collections.abc import Iterable

from hellfire_print.problems import Problems
from hellfire_print.prose.escaping import escaped
from hellfire_print.reading.spelling import fold, quoted
from hellfire_print.reading.tree import Text
from hellfire_print.systems.system import Data
from hellfire_print.systems.v5.importers.json_object import JsonObject
from hellfire_print.systems.v5.model.item import GEAR
from hellfire_print.systems.v5.model.rules import Rules

_CLOSE = ("Improvised", "Light impact", "Heavy impact", "Heavy melee", "Huge melee")
_RANGED = (*["Light gunshot"] * 3, "Medium gunshot", "Heavy gunshot")
"""Each by its damage, from 0."""


def weapon_ratings(name: Text, data: JsonObject, rolled: list[str], problems: Problems) -> Data:
    """A weapon's `class`, `damage` and `pools`, where its name does not give them already."""
    rules = Rules.shipped()
    damage, is_ranged = data.text("weaponvalue"), data.text("weaponType") == "ranged"
    ratings: Data = {}
    if not rules.weapons_named(name):
        classes = _RANGED if is_ranged else _CLOSE
        step = min(int(damage), len(classes) - 1) if damage.isdecimal() and not damage[9:] else 0
        listed = (word for word in _endings(name) if rules.weapons_named(word))
        ratings["class"] = next(listed, classes[step])
        problems.warn(
            name.position,
            f"Foundry gives {quoted(name)} no class, so it is given `class: {ratings['class']}`; "
            "change that if it is another kind of weapon",
        )
    uses = rules.weapons_named(ratings.get("class", name)).values()
    if damage and all(damage != str(use.damage) for use in uses):
        ratings["damage"] = damage
    if rolled:
        ratings |= _roll(rolled, {key for use in uses for key in use.pools}, rules)
    return ratings


def _roll(rolled: list[str], usual: set[str], rules: Rules) -> Data:
    traits = sorted(map(fold, rolled))
    same = [
        key
        for key, pool in rules.pools.items()
        if sorted((fold(pool.attribute), fold(pool.skill))) == traits
    ]
    if not same:
        return {"note": escaped(f"Rolls {' + '.join(rolled)}.")}
    return {} if usual.intersection(same) else {"pools": same[:1]}


def armor_ratings(name: Text, data: JsonObject, problems: Problems) -> Data:
    """Armor's `class`, where its name does not give it the same value."""
    rules, value = Rules.shipped(), data.nonzero("armorvalue")
    own = rules.armor_named(name)
    if not value or (own and str(own.value) == value):
        return {}
    alike = (key for key, it in rules.armor.items() if str(it.against_bullets) == value)
    if listed := next(alike, None):
        message = (
            f"{quoted(name)} is given `class: {listed}`, which has the same armor value, {value}; "
            "change that if it is another kind of armor"
        )
        problems.warn(name.position, message)
        return {"class": listed}
    message = (
        f"no listed armor has the value {value}, so {quoted(name)} is plain gear; "
        "add it to `armor` under `rules:` in game.yaml, and remove its `class:`"
    )
    problems.warn(name.position, message)
    return {"class": GEAR, "note": escaped(f"Armor value {value}.")}


def _endings(name: str) -> Iterable[str]:
    """`Old silver knife` gives `silver knife` and `knife`."""
    words = name.split()[-4:]
    return (" ".join(words[start:]) for start in range(len(words)))
