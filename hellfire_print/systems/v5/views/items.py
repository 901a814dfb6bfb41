"""Equipment by its own ratings, with nothing of whoever holds it."""

from hellfire_print.systems.system import Data
from hellfire_print.systems.v5.engine.damage import superficial_boxes
from hellfire_print.systems.v5.model.item import Item
from hellfire_print.systems.v5.model.rule_sections import PoolKey
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.traits import title_of
from hellfire_print.systems.v5.model.weapon import Armor, Weapon

# How far an item card's table runs. This is a card's width, not a rule.
_MARGINS = range(1, 7)


def pool_view(key: PoolKey, rules: Rules) -> Data:
    pool = rules.pools[key]
    return {
        "key": key.value,
        "title": pool.title,
        "roll": f"{title_of(pool.attribute)} + {title_of(pool.skill)}",
    }


def weapon_view(name: str, weapon: Weapon, rules: Rules) -> Data:
    return {
        "name": name,
        "class": weapon.class_name,
        "damage": weapon.damage,
        "aggravated_to_mortals": weapon.aggravated_to_mortals,
        "stakes": weapon.stakes,
        "pools": [pool_view(key, rules) for key in weapon.pools],
    }


def armor_view(armor: Armor) -> Data:
    return {"value": armor.value, "vs_bullets": armor.against_bullets, "dexterity": armor.dexterity}


def _hits(weapon: Weapon, rules: Rules) -> list[Data]:
    dealt = {margin: margin + weapon.damage for margin in _MARGINS}
    return [
        {"margin": margin, "damage": damage, "boxes": superficial_boxes(damage, rules)}
        for margin, damage in dealt.items()
    ]


def item_view(item: Item, rules: Rules) -> Data:
    """What an item's card says."""
    weapons, armor = item.weapons_in(rules), item.armor_in(rules)
    return {
        "name": item.name,
        "kind": "weapon" if weapons else "armor" if armor else "gear",
        "text": item.text,
        "weapons": [
            weapon_view(name, weapon, rules)
            | {"use": name.removeprefix(item.name).strip(" ()"), "hits": _hits(weapon, rules)}
            for name, weapon in weapons.items()
        ],
        "armor": armor and armor_view(armor),
    }
