"""What `show --json` prints."""

from hellfire_print.systems.conditions import Conditions
from hellfire_print.systems.system import Data
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.tracks import frenzy_resistance, health, willpower
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.rules import Rules


def numbers(character: V5Character, rules: Rules, conditions: Conditions) -> Data:
    fighter = Fighter.in_condition(character, rules, conditions)
    frenzy, armor = frenzy_resistance(character, rules), fighter.armor
    return {
        "kind": character.kind.value,
        "health": health(character, rules).value,
        "willpower": willpower(character, rules).value,
        "humanity": character.humanity_in(rules),
        "hunger": character.hunger_in(rules),
        "frenzy": frenzy and frenzy.value,
        "wounds": conditions.get("wounds", 0),
        "impaired": fighter.impairment is not None,
        "pools": _pools(fighter),
        "impaired_pools": {
            "health": _pools(fighter.health_impaired),
            "willpower": _pools(fighter.willpower_impaired),
        },
        "weapons": {
            name: {
                "class": weapon.class_name,
                "damage": weapon.damage,
                "aggravated_to_mortals": weapon.aggravated_to_mortals,
                "pool": fighter.pool(weapon.pools[0]).value,
                "pools": {key.value: fighter.pool(key).value for key in weapon.pools},
            }
            for name, weapon in fighter.weapons.items()
        },
        "dodges": [dodge.value for dodge in fighter.dodges()],
        "ranged_defense": {name: pool.value for name, pool in fighter.ranged_defense().items()},
        "armor": {
            "value": armor.value,
            "vs_bullets": armor.vs_bullets,
            "dexterity": armor.dexterity,
        },
    }


def _pools(fighter: Fighter) -> dict[str, int]:
    return {key.value: fighter.pool(key).value for key in fighter.pool_keys}
