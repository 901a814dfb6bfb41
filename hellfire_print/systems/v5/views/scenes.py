"""Talk, feeding and the clan's curse: a character's own numbers, and the rules' tables."""

from fractions import Fraction
from itertools import groupby
from typing import TypedDict

from hellfire_print.systems.v5.engine.blood import blood_potency, clan_of
from hellfire_print.systems.v5.engine.fighter import Fighter, with_specialty
from hellfire_print.systems.v5.engine.scenes import (
    dice_with_mortals,
    other_resistances,
    resistances,
    slaked,
    social_pools,
    torpor_length,
    willpower_marks,
)
from hellfire_print.systems.v5.model.rules import HIGHEST_POTENCY, Curse, Rules, ScenePool
from hellfire_print.systems.v5.model.traits import title_of
from hellfire_print.systems.v5.views.powers import in_numbers

MARGINS = range(1, 7)


class NamedRoll(TypedDict):
    """A pool for talk or for resisting, and what it is made of."""

    name: str
    roll: str
    against: str


class PowerDice(TypedDict):
    """A pool's dice while one power is on."""

    name: str
    dice: int


class SceneDice(NamedRoll):
    """Such a pool, with a character's dice."""

    dice: int
    health_impaired: int
    willpower_impaired: int
    boosts: list[PowerDice]


class SocialDice(SceneDice):
    """A character's dice for swaying someone."""

    specialties: list[str]
    with_specialty: int


class ResistanceDice(SceneDice):
    """A character's dice for withstanding someone."""

    against_a_power: int


class OtherResistance(TypedDict):
    """A roll with no name that resists a power. `start` and `end` part it after its first plus."""

    roll: str
    start: str
    end: str
    dice: int


class FeedingColumn(TypedDict):
    """What each meal slakes at a Blood Potency, or at several that are alike."""

    potency: str
    slakes: dict[str, str]
    least_hunger: int


class ScenesView(TypedDict):
    """The keys of `character` for scenes other than fights."""

    social_pools: list[SocialDice]
    resistances: list[ResistanceDice]
    other_resistances: list[OtherResistance]
    with_mortals: int
    feeding: FeedingColumn | None
    torpor: str
    bane: str
    bane_name: str
    compulsion: str
    compulsion_name: str


class AudienceRow(TypedDict):
    """The Willpower boxes that each margin fills before one audience."""

    name: str
    damage: int
    superficial: list[int]
    aggravated: list[int]


class SocialTables(TypedDict):
    """In place of the tables of `social`."""

    pools: list[NamedRoll]
    resistances: list[NamedRoll]
    margins: list[int]
    audiences: list[AudienceRow]


def scenes_view(fighter: Fighter) -> ScenesView:
    """A character's numbers for talk and feeding, and their curse. Their own words come first."""
    character, rules = fighter.character, fighter.rules
    curse = rules.curses.get(clan_of(character, rules), Curse())
    potency = blood_potency(character, rules)
    powered = resistances(fighter, against_a_power=True)
    return {
        "social_pools": [_social(fighter, each) for each in _dice(fighter, is_social=True)],
        "resistances": [
            {**each, "against_a_power": powered[each["name"]].value}
            for each in _dice(fighter, is_social=False)
        ],
        "other_resistances": [
            {"roll": roll, "start": first + plus, "end": end.strip(), "dice": dice.value}
            for roll, dice in other_resistances(fighter).items()
            for first, plus, end in [roll.partition(" +")]
        ],
        "with_mortals": dice_with_mortals(character, rules),
        "feeding": None if potency is None else _feeding(potency, rules),
        "torpor": torpor_length(character, rules),
        "bane": character.bane or in_numbers(curse.bane.text, "", fighter),
        "bane_name": "" if character.bane else curse.bane.name,
        "compulsion": character.compulsion or in_numbers(curse.compulsion.text, "", fighter),
        "compulsion_name": "" if character.compulsion else curse.compulsion.name,
    }


def _named(name: str, pool: ScenePool) -> NamedRoll:
    return {"name": name, "roll": " + ".join(map(title_of, pool.roll)), "against": pool.against}


def _dice(fighter: Fighter, is_social: bool) -> list[SceneDice]:
    social = fighter.rules.social
    pools, dice_of = (
        (social.pools, social_pools) if is_social else (social.resistances, resistances)
    )
    usual, hurt, shaken = map(
        dice_of, (fighter, fighter.health_impaired, fighter.willpower_impaired)
    )
    boosted = {power.name: dice_of(fighter.using(power)) for power in fighter.switched_powers}
    return [
        {
            **_named(name, pools[name]),
            "dice": dice.value,
            "health_impaired": hurt[name].value,
            "willpower_impaired": shaken[name].value,
            "boosts": [
                {"name": power, "dice": with_it[name].value}
                for power, with_it in boosted.items()
                if with_it[name].value != dice.value
            ],
        }
        for name, dice in usual.items()
    ]


def _social(fighter: Fighter, pool: SceneDice) -> SocialDice:
    character = fighter.character
    # A pool that is given whole already counts whatever its owner is good at.
    traits = fighter.rules.social.pools[pool["name"]].roll
    rolled = (key for key in traits if key not in character.exceptional_pools)
    return {
        **pool,
        "specialties": [each for key in rolled for each in character.specialties.get(key, ())],
        "with_specialty": with_specialty(pool["dice"], fighter),
    }


def _in_halves(amount: Fraction) -> str:
    return str(amount) if amount.denominator != 2 else f"{int(amount) or ''}½"


def _feeding(potency: int, rules: Rules) -> FeedingColumn:
    slakes = {name: slaked(meal, potency, rules) for name, meal in rules.feeding.items()}
    return {
        "potency": str(potency),
        "slakes": {name: _in_halves(amount) for name, amount in slakes.items()},
        "least_hunger": rules.blood.least_hunger[potency],
    }


def feeding_columns(rules: Rules) -> list[FeedingColumn]:
    """Neighbouring Blood Potencies that feed alike share a column."""
    columns = (_feeding(potency, rules) for potency in range(HIGHEST_POTENCY + 1))
    runs = (list(run) for _, run in groupby(columns, lambda it: (it["slakes"], it["least_hunger"])))
    return [
        {**run[0], "potency": "–".join(dict.fromkeys((run[0]["potency"], run[-1]["potency"])))}
        for run in runs
    ]


def social_tables(rules: Rules) -> SocialTables:
    """The pools of an argument, and its damage at each margin."""
    social = rules.social
    return {
        "pools": [_named(name, pool) for name, pool in social.pools.items()],
        "resistances": [_named(name, pool) for name, pool in social.resistances.items()],
        "margins": list(MARGINS),
        "audiences": [
            {
                "name": name,
                "damage": damage,
                "superficial": [
                    willpower_marks(n, name, rules, is_grave=False).superficial for n in MARGINS
                ],
                "aggravated": [
                    willpower_marks(n, name, rules, is_grave=True).aggravated for n in MARGINS
                ],
            }
            for name, damage in social.audiences.items()
        ],
    }
