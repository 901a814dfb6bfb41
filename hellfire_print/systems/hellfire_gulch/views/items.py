"""Equipment by its own ratings, with nothing of whoever holds it."""

from typing import TypedDict

from hellfire_print.input.notation import split_brackets
from hellfire_print.systems.hellfire_gulch.engine.attack import effective_strength
from hellfire_print.systems.hellfire_gulch.model.item import Item
from hellfire_print.systems.hellfire_gulch.model.rules import Action, Damage, Rules, Weapon
from hellfire_print.systems.system import ItemView


class WeaponView(TypedDict):
    """A row of the weapon table."""

    name: str
    accuracy: int
    strength: str
    effective_strength: str
    damage: str
    skills: list[str]
    text: str


class RatedItem(ItemView):
    """An item, as a weapon or armor."""

    ratings: str
    weapons: list[WeaponView]
    action: str
    can_fan: bool
    silver: bool
    armor: int | None
    hindrance: int | None


def weapon_view(name: str, weapon: Weapon, rules: Rules) -> WeaponView:
    """A weapon's row of the weapon table."""
    return {
        "name": name,
        "accuracy": weapon.accuracy,
        "strength": str(weapon.strength),
        "effective_strength": _effective_strength(weapon, rules),
        "damage": weapon.damage.value,
        "skills": list(rules.skills_for(weapon)),
        "text": weapon.text,
    }


def _effective_strength(weapon: Weapon, rules: Rules) -> str:
    worth = effective_strength(weapon, rules)
    if weapon.strength.uses_muscle:
        return f"Str{worth:+g}" if worth else "Str"
    return f"{worth:g}"


def item_view(item: Item, rules: Rules) -> RatedItem:
    """What an item's card says."""
    rows, armor = item.weapons_in(rules), item.armor_in(rules)
    pistol = any(weapon.is_pistol for weapon in rows.values())
    ratings = [
        f"{f'{split_brackets(name)[1]}: ' if len(rows) > 1 else ''}"
        f"Acc {weapon.accuracy}, WS {weapon.strength}"
        for name, weapon in rows.items()
    ]
    ratings += [f"{item.action}-action"] if item.action and pistol else []
    ratings += ["silver"] if item.silver else []
    ratings += [f"Armor {armor.armor}, Hind {armor.hindrance}"] if armor else []
    unusual = sorted({weapon.damage for weapon in rows.values()} - {Damage.PERMANENT})
    listed_texts = [rated.text for rated in (*rows.values(), armor) if rated and rated.text]
    return {
        "name": item.name,
        "kind": "weapon" if rows else "armor" if armor else "gear",
        "text": item.text or next(iter(listed_texts), ""),
        "ratings": "; ".join(ratings),
        "summary": "; ".join([*ratings, *(f"{kind} damage" for kind in unusual)]),
        "weapons": [weapon_view(name or item.name, row, rules) for name, row in rows.items()],
        "action": item.action.value if item.action and pistol else "",
        "can_fan": pistol and item.action is Action.SINGLE,
        "silver": item.silver,
        "armor": armor.armor if armor else None,
        "hindrance": armor.hindrance if armor else None,
    }
