"""The numbers other than those of a fight: talk, resisting, powers' rolls, feeding and conscience.

A power's roll is typed as words, such as `Charisma + Dominate vs Wits + Resolve`.
"""

import re
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product

from hellfire_print.input.notation import find
from hellfire_print.input.spelling import fold
from hellfire_print.systems.figure import Figure, Term, modifier, total
from hellfire_print.systems.v5.engine.blood import blood_potency, blood_ratings
from hellfire_print.systems.v5.engine.damage import FilledBoxes, superficial_boxes
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.powers import HeldPower, bonuses
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.rules import Meal, Rules, ScenePool
from hellfire_print.systems.v5.model.traits import Attributes, Skills

_THE_REST = re.compile(r"(?i) (?:vs?|versus|against|at)\b.*| ?[(;].*|, difficulty.*|\.$")
_OR = re.compile(r"(?i),? or |[,/]")
_LONGEST_ROLL = 200
_MOST_TERMS = 4


def social_pools(fighter: Fighter) -> dict[str, Figure]:
    """By name, each pool for swaying someone that the character has the ratings for."""
    pools = fighter.rules.social.pools
    return {name: dice for name, pool in pools.items() if (dice := _dice(fighter, pool))}


def resistances(fighter: Fighter, against_a_power: bool = False) -> dict[str, Figure]:
    """By name, each pool for withstanding someone's words, or a power of theirs."""
    rules = fighter.rules
    blood = fighter.blood if against_a_power else None
    potency = modifier("Blood Potency bonus", blood.power_bonus if blood else 0)
    frenzy = rules.frenzy.mental_dice * fighter.is_in_frenzy if against_a_power else 0
    of_mind = (*bonuses(fighter.powers_on, "resist"), modifier("frenzy", frenzy))
    return {
        name: dice
        for name, pool in rules.social.resistances.items()
        if (dice := _dice(fighter, pool, potency, *(of_mind if pool.of_mind else ())))
    }


def other_resistances(fighter: Fighter) -> dict[str, Figure]:
    """By its traits, each roll that resists a power of the rules and has no name.

    One that needs a Discipline is only for those who have it.
    """
    rules = fighter.rules
    lacked = set(map(fold, rules.disciplines))
    lacked -= {fold(each.name) for each in fighter.character.disciplines}
    ways = (way for roll in rules.resisting_rolls for way in ways_to_read(roll))
    sums = sorted({" + ".join(way) for way in ways if lacked.isdisjoint(map(fold, way))})
    unnamed = (each for each in sums if not resistance_named(each, rules))
    return {each: dice[0] for each in unnamed if (dice := rolls(each, fighter))}


def resistance_named(roll: str, rules: Rules) -> str:
    """The name of the resistance that is that roll, in either order, if there is one."""
    ways = [sorted(map(fold, way)) for way in ways_to_read(roll)]
    pools = rules.social.resistances.items()
    return next((name for name, pool in pools if ways == [sorted(map(fold, pool.roll))]), "")


def willpower_marks(margin: int, audience: str, rules: Rules, is_grave: bool) -> FilledBoxes:
    """What the loser of one exchange of an argument marks on Willpower."""
    damage = margin + rules.social.audiences[audience]
    return FilledBoxes(damage) if is_grave else FilledBoxes(0, superficial_boxes(damage, rules))


def power_rolls(power: HeldPower, fighter: Fighter) -> list[Figure]:
    """The dice for each way to roll the power."""
    return rolls(power.entry.roll, fighter)


def rolls(roll: str, fighter: Fighter) -> list[Figure]:
    """The dice for each way to make a roll for a power, with the bonus from Blood Potency."""
    bonus = modifier("Blood Potency bonus", fighter.blood.power_bonus if fighter.blood else 0)
    sums = (_terms(words, fighter) for words in ways_to_read(roll))
    least = fighter.rules.dice.least_pool
    return [total(*terms, bonus, at_least=least) for terms in sums if terms]


@lru_cache(maxsize=1024)
def ways_to_read(roll: str) -> tuple[tuple[str, ...], ...]:
    """Each sum that a roll offers. `Wits or Resolve + Auspex` offers two."""
    own = _THE_REST.sub("", roll[:_LONGEST_ROLL])
    whole = _OR.split(own)
    sums = whole if all("+" in each for each in whole) else [own]
    return tuple(
        tuple(word.strip() for word in words)
        for each in sums
        if each.count("+") < _MOST_TERMS
        for words in product(*(_OR.split(term) for term in each.split("+")))
    )


def is_rated(word: str, fighter: Fighter) -> bool:
    """Whether a word of a roll is something that a character can have dots in."""
    known = (*Attributes.known_keys(), *Skills.known_keys(), *map(fold, fighter.rules.disciplines))
    return fold(word) in known or _other_term(word, fighter) is not None


def rating_of(word: str, fighter: Fighter) -> int | None:
    """The dots in a trait, a Discipline, Humanity or the Blood, or None without that rating."""
    character = fighter.character
    for traits in (character.attributes, character.skills):
        if key := traits.known_keys().get(fold(word)):
            return traits[key]
    if fold(word) == "bloodpotency":
        return blood_potency(character, fighter.rules)
    if fold(word) == "baneseverity":
        blood = blood_ratings(character, fighter.rules)
        return blood.bane_severity if blood else None
    term = _other_term(word, fighter)
    return term.value if term else None


def slaked(meal: Meal, potency: int, rules: Rules) -> Fraction:
    """The Hunger that a meal takes from a vampire of that Blood Potency. Halves add up."""
    if meal.is_weak:
        return Fraction(meal.slakes * rules.blood.weak_blood[potency], 100)
    return Fraction(max(meal.slakes - rules.blood.slakes_less[potency], 0))


def stain_boxes(character: V5Character, rules: Rules) -> int | None:
    """The boxes that Humanity leaves empty, or None for one who has no Humanity."""
    humanity = character.humanity_in(rules)
    return None if humanity is None else rules.humanity.highest - humanity


def with_stains(fighter: Fighter, stains: int) -> Fighter:
    """A Stain that finds no box leaves them Impaired on every pool, even in frenzy."""
    rules = fighter.rules
    boxes = stain_boxes(fighter.character, rules)
    if boxes is None or stains <= boxes:
        return fighter
    # Frenzy waives the very Impairment of Health, and so not a copy of it.
    both = rules.health.impaired.model_copy(), rules.willpower.impaired
    return replace(fighter, impairments=both)


def remorse(character: V5Character, rules: Rules, stains: int) -> Figure | None:
    """The dice to keep Humanity after so many Stains, or None for one who has no Humanity."""
    humanity = character.humanity_in(rules)
    if humanity is None:
        return None
    terms = Term("", rules.humanity.highest), Term("Humanity", -humanity)
    return total(*terms, modifier("Stains", -stains), at_least=rules.dice.least_pool)


def dice_with_mortals(character: V5Character, rules: Rules) -> int:
    """What a vampire's low Humanity takes off their dealings with the living."""
    humanity = character.humanity_in(rules) if character.is_vampire else None
    return 0 if humanity is None else rules.humanity.with_mortals.get(humanity, 0)


def torpor_length(character: V5Character, rules: Rules) -> str:
    """How long a vampire lies in torpor, by the nearest Humanity that is listed."""
    humanity, lengths = character.humanity_in(rules), rules.humanity.torpor
    if humanity is None or not character.is_vampire or not lengths:
        return ""
    return lengths[min(lengths, key=lambda each: abs(each - humanity))]


def _dice(fighter: Fighter, pool: ScenePool, *more: Term | None) -> Figure | None:
    attributes = [key for key in pool.roll if key in Attributes.model_fields]
    skills = [key for key in pool.roll if key in Skills.model_fields]
    terms = fighter.trait_terms(attributes, skills)
    return total(*terms, *more, at_least=fighter.rules.dice.least_pool) if terms else None


def _terms(words: tuple[str, ...], fighter: Fighter) -> list[Term] | None:
    if not all(is_rated(word, fighter) for word in words):
        return None
    attributes, skills, others = [], [], []
    for word in words:
        if key := Attributes.known_keys().get(fold(word)):
            attributes.append(key)
        elif key := Skills.known_keys().get(fold(word)):
            skills.append(key)
        else:
            others.append(_other_term(word, fighter) or Term(word, 0))
    if not attributes and not skills:
        return others
    terms = fighter.trait_terms(attributes, skills)
    # A standard pool stands for the whole roll, the Discipline included.
    return terms if terms is None or fighter.character.standard_pools else terms + others


def _other_term(word: str, fighter: Fighter) -> Term | None:
    character = fighter.character
    ratings = {each.name: each.rating for each in character.disciplines}
    rating = find({**ratings, "Humanity": character.humanity_in(fighter.rules)}, word)
    if rating is None:
        return Term("", int(word)) if re.fullmatch(r"\d{1,2}", word) else None
    return Term(word, rating)
