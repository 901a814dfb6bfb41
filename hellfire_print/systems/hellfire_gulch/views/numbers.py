"""What `show --json` prints."""

from hellfire_print.systems.conditions import Conditions
from hellfire_print.systems.figure import Figure
from hellfire_print.systems.hellfire_gulch.engine import garou
from hellfire_print.systems.hellfire_gulch.engine.attack import Attack, Blow
from hellfire_print.systems.hellfire_gulch.engine.body import Body, bodies_of
from hellfire_print.systems.hellfire_gulch.engine.challenge import Contest, shared_pl
from hellfire_print.systems.hellfire_gulch.engine.ratings import if_rated
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.system import Data

_GAROU_KEYS = ("gauntlet", "gauntlet_pl", "shifting", "frenzy", "rage_over_will")
_FIGURES = ("speed", "travel_speed", "initiative", "dl", "dodging_dl", "ds")


def numbers(character: GulchCharacter, rules: Rules, conditions: Conditions) -> Data:
    """Every number of a character, as plain data."""
    bodies = bodies_of(character, rules, conditions)
    return {
        "wounds": bodies[0].wounds,
        "unconscious": bodies[0].is_unconscious,
        "forms": {body.key.value: form_numbers(body) for body in bodies},
        **(_garou(bodies) if character.is_werewolf else dict.fromkeys(_GAROU_KEYS)),
    }


def value_of(figure: Figure | None) -> int | None:
    """A figure's value, if there is a figure."""
    return None if figure is None else figure.value


def shared_ways(body: Body) -> range:
    """Each number of ways in which attention can be divided."""
    return range(2, (if_rated(lambda: body.attention) or 1) + 1)


def blow_numbers(blow: Blow) -> Data:
    """A blow's PL and AS."""
    return {"pl": blow.pl.value, "as": blow.strength.value}


def attack_numbers(attack: Attack, wounds: int) -> Data:
    """An attack's PL, AS, kind of damage and Skill."""
    return blow_numbers(attack.blow(wounds)) | {
        "damage": attack.option.weapon.damage.value,
        "skill": attack.skill.name if attack.skill else None,
    }


def target_numbers(contest: Contest) -> Data:
    """The DL of a test, and how a tie goes."""
    return {"dl": contest.dl.value, "wins_tie": contest.wins_tie}


def crossing_numbers(body: Body, rating: int) -> Data:
    """The DLs of a Gauntlet rating, and how a tie goes at each."""
    ways = garou.crossings(body, rating)
    return {"rating": rating} | {way: target_numbers(test) for way, test in ways.items()}


def frenzy_numbers(body: Body) -> Data:
    """The PL and DL of the test against frenzy, and how a tie goes."""
    test = garou.frenzy(body)
    return {"pl": test.pl.value} | target_numbers(test)


def body_numbers(body: Body) -> Data:
    """A form's Stats, Speed and defenses."""
    return {
        "stats": {str(stat): level for stat, level in body.stats.items()},
        **{key: value_of(if_rated(getattr, body, key)) for key in _FIGURES},
        "armor": body.armor,
        "hindrance": body.hindrance,
        "regenerates": body.regenerates,
        "silver_aggravated": body.silver_aggravated,
        "resist": {str(stat): pl.value for stat, pl in body.resistance.items()},
    }


def form_numbers(body: Body) -> Data:
    """All the numbers of one form."""
    character, attacks = body.character, body.attacks.items()
    skills = {skill.name: value_of(body.skill_pl(skill)) for skill in character.skills}
    return body_numbers(body) | {
        "attacks": {name: attack_numbers(attack, body.wounds) for name, attack in attacks},
        "skills": skills,
        "gifts": {gift.name: value_of(body.gift_pl(gift)) for gift in character.gifts},
        "unskilled": {stat.value: body.unskilled_pl(stat).value for stat in body.changeable_stats},
        "divided_attention": [
            {
                "ways": ways,
                "skills": {name: pl and shared_pl(pl, ways) for name, pl in skills.items()},
                "attacks": {
                    name: shared_pl(it.blow(body.wounds).pl.value, ways) for name, it in attacks
                },
            }
            for ways in shared_ways(body)
        ],
        "two_weapons": {
            name: {"main_hand": blow_numbers(main), "off_hand": blow_numbers(off)}
            for name, (main, off) in body.two_weapons.items()
        },
        "fanning": {
            name: [blow_numbers(shot) for shot in attack.fanned(body.wounds)]
            for name, attack in attacks
            if attack.option.can_fan
        },
    }


def _shifting(bodies: list[Body]) -> Data:
    shifts = {body.key.value: garou.shifts(body).items() for body in bodies}
    return {
        "pl": garou.shifting_pl(bodies[0]).value,
        "dl": {
            start: {end.value: test and test.dl.value for end, test in ends}
            for start, ends in shifts.items()
        },
        "wins_tie": {
            start: {end.value: test and test.wins_tie for end, test in ends}
            for start, ends in shifts.items()
        },
    }


def _garou(bodies: list[Body]) -> Data:
    homid, ratings = bodies[0], bodies[0].rules.gauntlet.ratings
    return {
        "gauntlet": if_rated(lambda: [crossing_numbers(homid, rating) for rating in ratings]),
        "gauntlet_pl": value_of(if_rated(homid.pl, Stat.GNOS)),
        "shifting": if_rated(_shifting, bodies),
        "frenzy": if_rated(frenzy_numbers, homid),
        "rage_over_will": [
            {
                "rage": level.rage,
                "over": level.over,
                "penalty": {stat.value: amount for stat, amount in level.penalty.amounts.items()},
                **{
                    key: {body.key.value: body_numbers(body)[key] for body in level.bodies}
                    for key in ("speed", "dl")
                },
            }
            for level in garou.rage_levels(bodies)
        ],
    }
