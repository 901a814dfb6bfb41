"""What `show` prints: every number, as JSON or with its working."""

from collections.abc import Mapping
from typing import TypedDict

from hellfire_print.systems import Conditions
from hellfire_print.systems.figure import Figure
from hellfire_print.systems.system import Report
from hellfire_print.systems.v5.engine.blood import (
    blood_potency,
    blood_ratings,
    can_frenzy,
    frenzy_resistance,
    health,
    willpower,
)
from hellfire_print.systems.v5.engine.fighter import Attack, Fighter
from hellfire_print.systems.v5.engine.scenes import power_rolls, remorse, resistances, social_pools
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.combat import Wound
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.views.fight import value_of, values_of
from hellfire_print.systems.v5.views.items import ArmorView
from hellfire_print.systems.v5.views.powers import effects_in_words

_BLOOD = ("Blood Surge", "Mending", "Power bonus", "Rouse reroll, up to level", "Bane Severity")

WeaponNumbers = TypedDict(
    "WeaponNumbers",
    {
        "class": str,
        "damage": int,
        "aggravated_to_mortals": bool,
        "to_vampires": str,
        "ignores_armor": int,
        "pool": int | None,
        "pools": dict[str, int],
    },
)


class FightNumbers(TypedDict):
    """The attacks and defenses, which powers may change."""

    weapons: dict[str, WeaponNumbers]
    dodges: list[int]
    ranged_defense: dict[str, int]


class WithPowers(FightNumbers):
    """The numbers while every power is on."""

    health: int | None
    pools: dict[str, int]


class PowerNumbers(TypedDict):
    """The dice for the first way to roll a power."""

    dice: int | None


class Numbers(FightNumbers):
    """What `show --json` prints. A number that does not apply is None."""

    kind: str
    health: int | None
    willpower: int | None
    humanity: int | None
    hunger: int | None
    frenzy: int | None
    remorse: int | None
    blood: dict[str, int] | None
    wounds: int
    impaired: bool
    pools: dict[str, int]
    social_pools: dict[str, int]
    resistances: dict[str, int]
    against_powers: dict[str, int]
    impaired_pools: dict[str, dict[str, int]]
    armor: ArmorView
    powers: dict[str, PowerNumbers]
    with_powers: WithPowers


def numbers(character: V5Character, rules: Rules, conditions: Conditions) -> Numbers:
    """Every number of a character in that condition."""
    fighter = Fighter.in_condition(character, rules, conditions)
    blood, armor = blood_ratings(character, rules), fighter.armor
    return {
        "kind": character.kind.value,
        "health": (boxes := value_of(health(character, rules))),
        "willpower": value_of(willpower(character, rules)),
        "humanity": character.humanity_in(rules),
        "hunger": character.hunger_in(rules),
        "frenzy": value_of(_frenzy(fighter)),
        "remorse": value_of(remorse(character, rules, character.stains)),
        "blood": blood._asdict() if blood else None,
        "wounds": conditions.get("wounds", 0),
        "impaired": _is_impaired(fighter),
        "pools": values_of(fighter.pools),
        "social_pools": values_of(social_pools(fighter)),
        "resistances": values_of(resistances(fighter)),
        "against_powers": values_of(resistances(fighter, against_a_power=True)),
        "impaired_pools": {
            "health": values_of(fighter.health_impaired.pools),
            "willpower": values_of(fighter.willpower_impaired.pools),
        },
        **_fight(fighter),
        "armor": {
            "value": armor.value,
            "vs_bullets": armor.vs_bullets,
            "dexterity": armor.dexterity,
        },
        "powers": {
            power.name: {"dice": value_of(next(iter(power_rolls(power, fighter)), None))}
            for power in fighter.powers
        },
        "with_powers": {
            "health": boxes and boxes + sum(power.extra_health for power in fighter.powers),
            "pools": values_of(fighter.with_every_power.pools),
            **_fight(fighter.with_every_power),
        },
    }


def _is_impaired(fighter: Fighter) -> bool:
    return bool(fighter.impairments) and not fighter.is_in_frenzy


def _frenzy(fighter: Fighter) -> Figure | None:
    character, rules = fighter.character, fighter.rules
    return frenzy_resistance(character, rules) if can_frenzy(character, rules) else None


def _fight(fighter: Fighter) -> FightNumbers:
    return {
        "weapons": _weapons(fighter),
        "dodges": [dodge.value for dodge in fighter.dodges()],
        "ranged_defense": values_of(fighter.ranged_defense()),
    }


def _weapons(fighter: Fighter) -> dict[str, WeaponNumbers]:
    """Bare hands are listed only when a power changes them."""
    found: dict[str, WeaponNumbers] = {}
    dice = values_of(fighter.pools)
    for name, weapon in fighter.weapons.items():
        first = fighter.attacks[name][0]
        is_plain = first == Attack(name, first.pool, weapon.damage, weapon.harm)
        if not (is_plain and name == fighter.unarmed_name):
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


def reports(character: V5Character, rules: Rules, conditions: Conditions) -> list[Report]:
    """The tables of a character in that condition. Powers with a cost are listed apart."""
    fighter = Fighter.in_condition(character, rules, conditions)
    pools = {rules.pools[key].title: pool for key, pool in fighter.pools.items()}
    defense = {f"Dodge attacker {n}": pool for n, pool in enumerate(fighter.dodges(), start=1)}
    defense |= {f"Shot at: {name}": pool for name, pool in fighter.ranged_defense().items()}
    found = [
        _worked(character.kind.title(), "Value", _standing(fighter)),
        _worked("Pools, Impaired" if _is_impaired(fighter) else "Pools", "Dice", pools),
        _weapons_report(fighter),
        _worked("Defense", "Dice", defense),
        _worked("Social pools", "Dice", social_pools(fighter)),
        _worked("Resistance", "Dice", resistances(fighter)),
        _powers(fighter),
    ]
    return [report for report in found if report.rows]


def _worked(title: str, unit: str, figures: Mapping[str, Figure]) -> Report:
    rows = [(name, str(figure.value), figure.working) for name, figure in figures.items()]
    return Report(title, ("", unit, "Working"), rows)


def _standing(fighter: Fighter) -> dict[str, Figure]:
    character, rules, armor = fighter.character, fighter.rules, fighter.armor
    figures = {
        "Health": health(character, rules),
        "Willpower": willpower(character, rules),
        "Resist frenzy": _frenzy(fighter),
        "Remorse": remorse(character, rules, character.stains),
    }
    if blood := blood_ratings(character, rules):
        working = f"Blood Potency {blood_potency(character, rules)}"
        figures |= {title: Figure(n, working) for title, n in zip(_BLOOD, blood, strict=True)}
    if armor.names:
        figures["Armor"] = Figure(armor.value, ", ".join(armor.names))
        figures["Armor against bullets"] = Figure(armor.vs_bullets, ", ".join(armor.names))
    return {title: figure for title, figure in figures.items() if figure}


def _weapons_report(fighter: Fighter) -> Report:
    pools, dice = fighter.rules.pools, fighter.pools
    rows = [
        (
            name,
            f"{attacks[0].damage:+}",
            attacks[0].harm.mortals.title(),
            ", ".join(
                f"{pools[a.pool].title} {dice[a.pool].value}" for a in attacks if a.pool in dice
            ),
        )
        for name, attacks in fighter.attacks.items()
    ]
    return Report("Weapons", ("", "Damage", "To mortals", "Dice"), rows)


def _powers(fighter: Fighter) -> Report:
    rows = [
        (
            power.name,
            "always on" if power.is_passive else "free" if power.is_free else power.entry.cost,
            " ".join(numbers),
        )
        for power in fighter.powers
        if (
            numbers := [
                *(f"Dice {roll}." for roll in power_rolls(power, fighter)),
                *effects_in_words(power, fighter.rules, fighter),
            ]
        )
    ]
    return Report("Powers", ("", "Cost", "Gives"), rows)
