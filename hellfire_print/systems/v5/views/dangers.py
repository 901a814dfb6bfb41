"""What can hurt a character or be hurt by them, in a few sentences for the narrator's book."""

from collections.abc import Iterator

from hellfire_print.systems.v5.engine.blood import has_fangs, sunlight
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.powers import bonus
from hellfire_print.systems.v5.engine.tracks import hard_frenzies
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.harm import Body, Wound
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.wording import counted, listed


def dangers(character: V5Character, rules: Rules) -> list[str]:
    """What stands out about the damage that the character takes and deals."""
    fighter = Fighter(character, rules).with_every_power
    return [*_takes(fighter), *_withstands(fighter), *_deals(fighter)]


def _takes(fighter: Fighter) -> Iterator[str]:
    character, rules, armor = fighter.character, fighter.rules, fighter.armor
    harms = rules.harms.values()
    grave = listed(
        [each.title.lower() for each in harms if each.to(fighter.body) is Wound.AGGRAVATED]
    )
    if fighter.body is Body.VAMPIRE and grave:
        yield f"Takes Aggravated damage from {grave}, but not from common weapons."
    elif fighter.body is Body.THIN_BLOOD:
        yield "Is hurt by blades and bullets as a mortal is."
    if sun := sunlight(character, rules):
        wound = "Aggravated" if sun.is_aggravated else "Superficial"
        yield f"Sunlight deals {sun.damage} {wound} damage a turn."
    else:
        yield "Is put out of a fight by any critical."
    if armor.names and fighter.body is not Body.VAMPIRE:
        yield f"Has armor {armor.value} against blades and {armor.vs_bullets} against bullets."
    for kind in hard_frenzies(character, rules):
        yield f"Falls easily into a {kind.lower()} frenzy."


def _withstands(fighter: Fighter) -> Iterator[str]:
    for power in fighter.powers:
        if less := bonus([power], "less_superficial"):
            yield f"{power.name} takes {less} off each Superficial hit."
        if points := bonus([power], "turns_aggravated"):
            yield f"{power.name} turns {counted(points, 'point')} of Aggravated damage Superficial."
        if power.effects.ignores_first_hit:
            yield f"{power.name} stops the first hit of each turn."


def _deals(fighter: Fighter) -> Iterator[str]:
    worst = {name: attacks[0].harm for name, attacks in fighter.attacks.items()}
    to_all = [name for name, harm in worst.items() if harm.vampires is Wound.AGGRAVATED]
    to_mortals = [name for name, harm in worst.items() if harm.mortals is Wound.AGGRAVATED]
    to_mortals = [name for name in to_mortals if name not in to_all]
    if has_fangs(fighter.character, fighter.rules):
        to_all.append("a bite")
    if to_mortals:
        yield f"Deals Aggravated damage to mortals with {listed(to_mortals)}."
    if to_all:
        yield f"Deals Aggravated damage to anyone with {listed(to_all)}."
    if stakes := [name for name, weapon in fighter.weapons.items() if weapon.stakes]:
        yield f"Can paralyze a vampire with {listed(stakes)}."
