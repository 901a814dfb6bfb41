"""Health, Willpower and resisting frenzy."""

from hellfire_print.reading.spelling import fold
from hellfire_print.systems.figure import Figure, Term, modifier, total
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.rule_sections import Track
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.traits import title_of


def _boxes(character: V5Character, track: Track, bonus: Term | None = None) -> Figure:
    attributes = (Term(title_of(key), character.attributes[key]) for key in track.attributes)
    return total(*attributes, modifier("", track.base), bonus)


def health(character: V5Character, rules: Rules) -> Figure:
    rule = rules.health
    toughening = (
        modifier(rule.discipline, each.rating)
        for each in character.disciplines
        if fold(each.name) == fold(rule.discipline)
        and any(fold(power.name) == fold(rule.power) for power in each.powers)
    )
    return _boxes(character, rule, next(toughening, None))


def willpower(character: V5Character, rules: Rules) -> Figure:
    return _boxes(character, rules.willpower)


def frenzy_resistance(character: V5Character, rules: Rules, spent: int = 0) -> Figure | None:
    """The pool after spending that much Willpower. Only a vampire has one."""
    if not character.is_vampire:
        return None
    humanity, divisor = character.humanity_in(rules), rules.frenzy.humanity_divisor
    unspent = willpower(character, rules).value - spent
    dice = max(unspent + humanity // divisor, rules.dice.least_pool)
    return Figure(dice, f"Willpower {unspent} + Humanity {humanity} / {divisor}")
