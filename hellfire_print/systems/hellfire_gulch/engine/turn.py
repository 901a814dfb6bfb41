"""One turn of combat. The handout's worked fight and the odds of a duel both follow from it."""

from dataclasses import dataclass
from fractions import Fraction

from hellfire_print.systems.figure import Figure
from hellfire_print.systems.hellfire_gulch.engine.attack import Attack, Blow
from hellfire_print.systems.hellfire_gulch.engine.body import Body
from hellfire_print.systems.hellfire_gulch.engine.challenge import (
    chance,
    damage,
    overpowers,
    wins_tie,
)


@dataclass(frozen=True, slots=True)
class Turn:
    """One attack on one defender, with everything settled but the throw."""

    blow: Blow
    dl: int
    wins_tie: bool
    attacker_overpowers: bool
    """The attacker may retest a miss."""
    defender_overpowers: bool
    """The defender may retest a hit."""
    damage: Figure
    """The Wounds that a hit deals."""

    @property
    def hit_chance(self) -> Fraction:
        """The chance of a hit, if whoever overpowers retests and nothing else is spent."""
        hit = chance(int(self.attacker_overpowers), winning_ties=self.wins_tie)
        return hit**2 if self.defender_overpowers else hit


def take_turn(attack: Attack, wounds: int, defender: Body) -> Turn:
    """The turn of an attacker who has `wounds` marked. The defender's Wounds change nothing."""
    blow, dl, rules = attack.blow(wounds), defender.dl.value, attack.rules
    pl = blow.pl.value
    dealt = damage(blow.strength.value, defender.ds.value, rules)
    return Turn(
        blow, dl, wins_tie(pl, dl), overpowers(pl, dl, rules), overpowers(dl, pl, rules), dealt
    )
