"""What a Background, merit or flaw gives at the level that a character has it."""

from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.model.trait import Trait


def pl_from(trait: Trait, rules: Rules) -> int:
    """What the trait adds to a PL, in the tests where it applies."""
    return trait.rule_in(rules).pl * (trait.level or 0)


def retests_from(trait: Trait, rules: Rules) -> int:
    """How many retests the trait gives in a game."""
    if trait.retests is not None:
        return trait.retests
    return trait.rule_in(rules).retests * (trait.level or 0)
