"""A character's weapons with their dice, and what each power that has a cost adds to them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from hellfire_print.systems.system import Data
from hellfire_print.systems.v5.engine.attacks import OWN_BODY, Attack, unarmed_name
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.powers import HeldPower
from hellfire_print.systems.v5.engine.specialties import weapon_specialties
from hellfire_print.systems.v5.model.harm import Wound
from hellfire_print.systems.v5.views.items import MARGINS, harm_view, weapon_view
from hellfire_print.systems.v5.views.pools import pool_with_dice


def weapons_view(fighter: Fighter) -> list[Data]:
    """Every weapon but bare hands, with the free powers counted in."""
    return [
        weapon_view(name, fighter.weapons[name], fighter.rules)
        | {
            "damage": attacks[0].damage,
            "aggravated_to_mortals": attacks[0].harm.mortals is Wound.AGGRAVATED,
            "pools": _pools(fighter, attacks),
        }
        for name, attacks in fighter.attacks.items()
        if name != unarmed_name(fighter.character)
    ]


def attacks_view(fighter: Fighter) -> list[Data]:
    """A row for each weapon, bare hands and the weapons that powers give included."""
    paid = [each for each in fighter.powers if each.has_effects and not each.is_free]
    makers = {each.name: each for each in paid if each.effects.weapon}
    armed = fighter.using(*makers.values())
    boosters = [each for each in paid if not each.effects.weapon or _does_more(each)]
    return [
        {
            "name": name,
            "needs_power": name in makers,
            "is_carried": armed.weapons[name].class_name != OWN_BODY,
            "stakes": armed.weapons[name].stakes,
            "specialties": weapon_specialties(fighter, name, armed.weapons[name]),
            "pools": _pools(fighter.using(*needed), same),
            **_blow(same[0]),
            "boosts": list(_boosts(fighter, same, needed, boosters)),
        }
        for name in armed.weapons
        for needed in [[makers[name]] if name in makers else []]
        for same in _by_blow(fighter.using(*needed), name)
    ]


def _does_more(power: HeldPower) -> bool:
    return any(value for key, value in power.effects if key != "weapon")


def _by_blow(fighter: Fighter, name: str) -> list[list[Attack]]:
    """A weapon's attacks, parted where a free power helps only some of its pools."""
    attacks = fighter.attacks.get(name, ())
    return [list(same) for _, same in groupby(attacks, key=_blow)]


def _pools(fighter: Fighter, attacks: Sequence[Attack]) -> list[Data]:
    return [pool_with_dice(fighter, each.pool) for each in attacks if each.pool in fighter.pools]


def _blow(attack: Attack) -> Data:
    return {
        "damage": attack.damage,
        "dealt": [attack.damage_at(margin) for margin in MARGINS],
        "harm": harm_view(attack.harm),
        "ignores_armor": attack.ignores_armor,
    }


def _boosts(
    fighter: Fighter, usual: list[Attack], needed: list[HeldPower], boosters: list[HeldPower]
) -> Iterator[Data]:
    """The blow with each power that changes it, and then with all of those together."""

    def changed(powers: list[HeldPower]) -> list[Attack]:
        attacks = fighter.using(*needed, *powers).attacks.get(usual[0].name, ())
        pools = {each.pool for each in usual}
        return [each for each in attacks if each.pool in pools and each not in usual]

    helping = [each for each in boosters if changed([each])]
    for powers in [[each] for each in helping] + ([helping] if len(helping) > 1 else []):
        attacks = changed(powers)
        titles = [fighter.rules.pools[each.pool].title for each in attacks]
        only = titles if len(attacks) < len(usual) else []
        yield {"powers": [each.name for each in powers], "only": only, **_blow(attacks[0])}
