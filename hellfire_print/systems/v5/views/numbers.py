"""What `show --json` prints."""

from hellfire_print.systems.conditions import Conditions
from hellfire_print.systems.system import Data
from hellfire_print.systems.v5.engine.attacks import unarmed_name
from hellfire_print.systems.v5.engine.blood import blood_ratings
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.rolls import power_rolls
from hellfire_print.systems.v5.engine.tracks import frenzy_resistance, health, willpower
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.harm import Wound
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.views.pools import value_of


def numbers(character: V5Character, rules: Rules, conditions: Conditions) -> Data:
    """Every number of a character in that condition."""
    fighter = Fighter.in_condition(character, rules, conditions)
    blood, armor = blood_ratings(character, rules), fighter.armor
    return {
        "kind": character.kind.value,
        "health": value_of(health(character, rules)),
        "willpower": value_of(willpower(character, rules)),
        "humanity": character.humanity_in(rules),
        "hunger": character.hunger_in(rules),
        "frenzy": value_of(frenzy_resistance(character, rules)),
        "blood": blood._asdict() if blood else None,
        "wounds": conditions.get("wounds", 0),
        "impaired": bool(fighter.impairments),
        "pools": _pools(fighter),
        "impaired_pools": {
            "health": _pools(fighter.health_impaired),
            "willpower": _pools(fighter.willpower_impaired),
        },
        **_changed_by_powers(fighter),
        "armor": {
            "value": armor.value,
            "vs_bullets": armor.vs_bullets,
            "dexterity": armor.dexterity,
        },
        "powers": {
            power.name: {"dice": value_of(next(iter(power_rolls(power, fighter)), None))}
            for power in fighter.powers
        },
        "with_powers": _changed_by_powers(fighter.with_every_power),
    }


def _pools(fighter: Fighter) -> dict[str, int]:
    return {key: pool.value for key, pool in fighter.pools.items()}


def _changed_by_powers(fighter: Fighter) -> Data:
    return {
        "weapons": _weapons(fighter),
        "dodges": [dodge.value for dodge in fighter.dodges()],
        "ranged_defense": {name: pool.value for name, pool in fighter.ranged_defense().items()},
    }


def _weapons(fighter: Fighter) -> Data:
    """Bare hands are listed only when a power changes them."""
    found, dice = {}, _pools(fighter)
    for name, weapon in fighter.weapons.items():
        first = fighter.attacks[name][0]
        is_plain = (first.damage, first.harm, first.ignores_armor) == (
            weapon.damage,
            weapon.harm,
            0,
        )
        if not (is_plain and name == unarmed_name(fighter.character)):
            found[name] = {
                "class": weapon.class_name,
                "damage": first.damage,
                "aggravated_to_mortals": first.harm.mortals is Wound.AGGRAVATED,
                "to_vampires": first.harm.vampires.value,
                "ignores_armor": first.ignores_armor,
                "pool": dice.get(first.pool),
                "pools": {key: dice[key] for key in weapon.pools if key in dice},
            }
    return found
