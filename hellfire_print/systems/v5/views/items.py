"""Equipment by its own ratings, with nothing of whoever holds it."""

from typing import TypedDict

from hellfire_print.systems.system import ItemView
from hellfire_print.systems.v5.engine.damage import superficial_boxes
from hellfire_print.systems.v5.model.character import Item
from hellfire_print.systems.v5.model.combat import Armor, Body, Harm, Weapon, Wound
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.traits import title_of

# How far a weapon's damage is added up. This is the paper's width, not a rule.
MARGINS = range(1, 7)
_WOUNDS = {
    Wound.SUPERFICIAL: "Superficial to {}",
    Wound.UNHALVED: "Superficial to {} (not halved)",
    Wound.AGGRAVATED: "Aggravated to {}",
}


class PoolView(TypedDict):
    """A pool, and what it rolls."""

    key: str
    title: str
    roll: str


class HarmView(TypedDict):
    """A kind of damage, and the wound that it deals to each sort of target."""

    title: str
    armor: str
    in_words: str
    mortals: str
    thin_bloods: str
    vampires: str


WeaponRatings = TypedDict(
    "WeaponRatings",
    {
        "name": str,
        "class": str,
        "damage": int,
        "aggravated_to_mortals": bool,
        "harm": HarmView,
        "stakes": bool,
    },
)


class WeaponView(WeaponRatings):
    """A weapon, and the pools that it is rolled with."""

    pools: list[PoolView]


class Hit(TypedDict):
    """What a weapon deals at one margin."""

    margin: int
    damage: int
    boxes: int


class WeaponUse(WeaponView):
    """One way to use an item as a weapon."""

    use: str
    hits: list[Hit]


class ArmorView(TypedDict):
    """Armor's ratings."""

    value: int
    vs_bullets: int
    dexterity: int


class NamedArmor(ArmorView):
    """The ratings that some pieces of armor share, or have together."""

    names: list[str]


class RatedItem(ItemView):
    """An item, as a weapon or armor."""

    weapons: list[WeaponUse]
    armor: ArmorView | None


def pool_view(key: str, rules: Rules) -> PoolView:
    """The pool that the rules have under that key."""
    pool = rules.pools[key]
    return {
        "key": key,
        "title": pool.title,
        "roll": f"{title_of(pool.attribute)} + {title_of(pool.skill)}",
    }


def harm_in_words(harm: Harm) -> str:
    """Such as `Aggravated to mortals and Superficial to vampires`."""
    if harm.mortals is harm.vampires:
        return _WOUNDS[harm.mortals].format("anyone")
    mortals, vampires = _WOUNDS[harm.mortals], _WOUNDS[harm.vampires]
    return f"{mortals.format('mortals')} and {vampires.format('vampires')}"


def harm_view(harm: Harm) -> HarmView:
    """A kind of damage, and what it does to each sort of target."""
    return {
        "title": harm.title,
        "armor": harm.armor.value,
        "in_words": harm_in_words(harm),
        "mortals": harm.to(Body.MORTAL).value,
        "thin_bloods": harm.to(Body.THIN_BLOOD).value,
        "vampires": harm.to(Body.VAMPIRE).value,
    }


def weapon_ratings(name: str, weapon: Weapon) -> WeaponRatings:
    """A weapon by its own ratings."""
    return {
        "name": name,
        "class": weapon.class_name,
        "damage": weapon.damage,
        "aggravated_to_mortals": weapon.harm.mortals is Wound.AGGRAVATED,
        "harm": harm_view(weapon.harm),
        "stakes": weapon.stakes,
    }


def weapon_view(name: str, weapon: Weapon, rules: Rules) -> WeaponView:
    """A weapon's ratings and pools, with nobody's dice."""
    return {
        **weapon_ratings(name, weapon),
        "pools": [pool_view(key, rules) for key in weapon.pools],
    }


def armor_view(armor: Armor) -> ArmorView:
    """A piece of armor's ratings."""
    return {"value": armor.value, "vs_bullets": armor.against_bullets, "dexterity": armor.dexterity}


def _hits(weapon: Weapon, rules: Rules) -> list[Hit]:
    dealt = {margin: margin + weapon.damage for margin in MARGINS}
    return [
        {"margin": margin, "damage": damage, "boxes": superficial_boxes(damage, rules)}
        for margin, damage in dealt.items()
    ]


def _summary(weapons: dict[str, Weapon], armor: Armor | None) -> str:
    if armor:
        penalty = f", {armor.dexterity} on Dexterity pools".replace("-", "−") * bool(
            armor.dexterity
        )
        return f"Armor {armor.value}, {armor.against_bullets} against bullets{penalty}"
    return "; ".join(f"{each.class_name}, +{each.damage} damage" for each in weapons.values())


def item_view(item: Item, rules: Rules) -> RatedItem:
    """What an item's card says."""
    weapons, armor = item.weapons_in(rules), item.armor_in(rules)
    return {
        "name": item.name,
        "kind": "weapon" if weapons else "armor" if armor else "gear",
        "text": item.text,
        "summary": _summary(weapons, armor),
        "weapons": [
            {
                **weapon_view(name, weapon, rules),
                "use": name.removeprefix(item.name).strip(" ()"),
                "hits": _hits(weapon, rules),
            }
            for name, weapon in weapons.items()
        ],
        "armor": armor_view(armor) if armor else None,
    }
