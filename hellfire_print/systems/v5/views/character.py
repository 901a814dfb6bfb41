"""A character, and the blank sheet, with every number worked out."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from hellfire_print.reading.model import Model
from hellfire_print.systems.figure import Figure
from hellfire_print.systems.system import Data
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.tracks import frenzy_resistance, health, willpower
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.rule_sections import PoolKey, Track
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.traits import MOST_DOTS, Attributes, Skills, Traits, title_of
from hellfire_print.systems.v5.views.items import item_view, pool_view, weapon_view

_AS_TYPED = {"clan", "sire", "generation", "predator_type", "blood_potency", "ambition", "desire"}


def character_view(character: V5Character, rules: Rules) -> Data:
    fighter = Fighter(character, rules)
    return {
        **character.model_dump(include=_AS_TYPED),
        "kind": character.kind.value,
        "humanity": character.humanity_in(rules),
        "hunger": character.hunger_in(rules),
        "attributes": _groups(Attributes, character.attributes.__getitem__, {}),
        "skills": _groups(Skills, character.skills.__getitem__, character.specialties),
        **{
            key: _plain(getattr(character, key))
            for key in ("disciplines", "rituals", "merits", "flaws", "touchstones")
        },
        "equipment": [item_view(item, rules) for item in character.equipment],
        **_tracks(character, rules),
        **_fight(fighter),
    }


def blank_view(rules: Rules) -> Data:
    def longest(track: Track) -> int:
        return len(track.attributes) * MOST_DOTS + track.base

    return {
        "attributes": _groups(Attributes, lambda _: 0, {}),
        "skills": _groups(Skills, lambda _: 0, {}),
        "health": longest(rules.health) + MOST_DOTS,
        "willpower": longest(rules.willpower),
    }


def _plain(entries: Iterable[Model]) -> list[Data]:
    return [entry.model_dump(mode="json") for entry in entries]


def _groups(
    traits: type[Traits], dots: Callable[[str], int], specialties: Mapping[str, Sequence[str]]
) -> list[Data]:
    return [
        {
            "title": group.title(),
            "traits": [
                {"name": title_of(k), "dots": dots(k), "specialties": list(specialties.get(k, ()))}
                for k in keys
            ],
        }
        for group, keys in traits.grouped().items()
    ]


def _tracks(character: V5Character, rules: Rules) -> Data:
    will = willpower(character, rules).value
    frenzy = (frenzy_resistance(character, rules, spent) for spent in range(will + 1))
    pools = [pool.value for pool in frenzy if pool]
    return {
        "health": health(character, rules).value,
        "willpower": will,
        "frenzy": {"dice": pools[0], "after_spending": pools[1:]} if pools else None,
    }


def _fight(fighter: Fighter) -> Data:
    rules, armor = fighter.rules, fighter.armor
    states = {
        "dice": fighter,
        "health_impaired": fighter.health_impaired,
        "willpower_impaired": fighter.willpower_impaired,
    }

    def pool(key: PoolKey) -> Data:
        return pool_view(key, rules) | {name: each.pool(key).value for name, each in states.items()}

    def defenses(pools: Callable[[Fighter], Iterable[Figure]]) -> Data:
        return {name: [pool.value for pool in pools(each)] for name, each in states.items()}

    return {
        "pools": {key.value: pool(key) for key in fighter.pool_keys},
        "weapons": [
            weapon_view(name, weapon, rules) | {"pools": [pool(key) for key in weapon.pools]}
            for name, weapon in fighter.weapons.items()
        ],
        "dodges": defenses(Fighter.dodges),
        "ranged_defense": defenses(lambda each: each.ranged_defense().values()),
        "armor": armor._asdict() | {"names": list(armor.names)},
    }
