"""What `show` prints: each number beside its working."""

from collections.abc import Mapping

from hellfire_print.systems.conditions import Conditions
from hellfire_print.systems.figure import Figure
from hellfire_print.systems.system import Report
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.tracks import frenzy_resistance, health, willpower
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.rules import Rules


def reports(character: V5Character, rules: Rules, conditions: Conditions) -> list[Report]:
    fighter = Fighter.in_condition(character, rules, conditions)
    pools = {rules.pools[key].title: fighter.pool(key) for key in fighter.pool_keys}
    defense = {f"Dodge attacker {n}": pool for n, pool in enumerate(fighter.dodges(), start=1)}
    defense |= {f"Shot at: {name}": pool for name, pool in fighter.ranged_defense().items()}
    found = [
        _worked(character.kind.title(), "Value", _standing(fighter)),
        _worked("Pools, Impaired" if fighter.impairment else "Pools", "Dice", pools),
        _weapons(fighter),
        _worked("Defense", "Dice", defense),
    ]
    return [report for report in found if report.rows]


def _worked(title: str, unit: str, figures: Mapping[str, Figure]) -> Report:
    rows = [(name, str(figure.value), figure.working) for name, figure in figures.items()]
    return Report(title, ("", unit, "Working"), rows)


def _standing(fighter: Fighter) -> dict[str, Figure]:
    character, rules, armor = fighter.character, fighter.rules, fighter.armor
    figures = {"Health": health(character, rules), "Willpower": willpower(character, rules)}
    if frenzy := frenzy_resistance(character, rules):
        figures["Resist frenzy"] = frenzy
    if armor.names:
        figures["Armor"] = Figure(armor.value, ", ".join(armor.names))
        figures["Armor against bullets"] = Figure(armor.vs_bullets, ", ".join(armor.names))
    return figures


def _weapons(fighter: Fighter) -> Report:
    pools = fighter.rules.pools
    rows = [
        (
            name,
            f"{weapon.damage:+}",
            "Aggravated" if weapon.aggravated_to_mortals else "Superficial",
            ", ".join(f"{pools[key].title} {fighter.pool(key).value}" for key in weapon.pools),
        )
        for name, weapon in fighter.weapons.items()
    ]
    return Report("Weapons", ("", "Damage", "To mortals", "Dice"), rows)
