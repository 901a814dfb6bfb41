"""What `show` prints: each number beside its working."""

from collections.abc import Mapping

from hellfire_print.systems.conditions import Conditions
from hellfire_print.systems.figure import Figure
from hellfire_print.systems.system import Report
from hellfire_print.systems.v5.engine.blood import blood_potency, blood_ratings
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.rolls import power_rolls
from hellfire_print.systems.v5.engine.tracks import frenzy_resistance, health, willpower
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.views.powers import effects_in_words

_BLOOD = ("Blood Surge", "Mending", "Power bonus", "Rouse reroll, up to level", "Bane Severity")


def reports(character: V5Character, rules: Rules, conditions: Conditions) -> list[Report]:
    """The tables of a character in that condition. Powers with a cost are listed apart."""
    fighter = Fighter.in_condition(character, rules, conditions)
    pools = {rules.pools[key].title: pool for key, pool in fighter.pools.items()}
    defense = {f"Dodge attacker {n}": pool for n, pool in enumerate(fighter.dodges(), start=1)}
    defense |= {f"Shot at: {name}": pool for name, pool in fighter.ranged_defense().items()}
    found = [
        _worked(character.kind.title(), "Value", _standing(fighter)),
        _worked("Pools, Impaired" if fighter.impairments else "Pools", "Dice", pools),
        _weapons(fighter),
        _worked("Defense", "Dice", defense),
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
        "Resist frenzy": frenzy_resistance(character, rules),
    }
    if blood := blood_ratings(character, rules):
        working = f"Blood Potency {blood_potency(character, rules)}"
        figures |= {title: Figure(n, working) for title, n in zip(_BLOOD, blood, strict=True)}
    if armor.names:
        figures["Armor"] = Figure(armor.value, ", ".join(armor.names))
        figures["Armor against bullets"] = Figure(armor.vs_bullets, ", ".join(armor.names))
    return {title: figure for title, figure in figures.items() if figure}


def _weapons(fighter: Fighter) -> Report:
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
        (power.name, "free" if power.is_free else power.entry.cost, " ".join(numbers))
        for power in fighter.powers
        if (
            numbers := [
                *(f"Dice {roll}." for roll in power_rolls(power, fighter)),
                *effects_in_words(power, fighter),
            ]
        )
    ]
    return Report("Powers", ("", "Cost", "Gives"), rows)
