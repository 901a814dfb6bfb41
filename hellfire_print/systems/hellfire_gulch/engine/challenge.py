"""The arithmetic that every test shares."""

from dataclasses import dataclass
from fractions import Fraction

from hellfire_print.systems.figure import Figure, Term, total
from hellfire_print.systems.hellfire_gulch.model.rules import Rules


@dataclass(frozen=True)
class Contest:
    pl: Figure
    dl: Figure

    @property
    def wins_tie(self) -> bool:
        return wins_tie(self.pl.value, self.dl.value)


def wins_tie(pl: int, dl: int) -> bool:
    return pl > dl or dl == 0


def overpowers(level: int, other: int, rules: Rules) -> bool:
    return level > 0 and level >= other * rules.challenge.overpowering_factor


def chance(retests: int, *, winning_ties: bool) -> Fraction:
    """Of winning at rock-paper-scissors, with every lost throw retested while retests last."""
    losing = Fraction(1 if winning_ties else 2, 3)
    return 1 - losing ** (retests + 1)


def damage(attack_strength: int, defense_strength: int, rules: Rules) -> Figure:
    return adjusted(
        Figure(attack_strength - defense_strength, f"AS {attack_strength} - DS {defense_strength}"),
        at_least=rules.combat.least_damage,
    )


def wound_penalty(wounds: int, rules: Rules) -> Term | None:
    penalty = wounds * rules.wounds.penalty
    return Term("Wounds", -penalty) if penalty else None


def named(label: str, value: int) -> Figure:
    return Figure(value, f"{label} {value}")


def divided(figure: Figure, divisor: int) -> Figure:
    working = f"({figure.working})" if " + " in figure.working else figure.working
    return Figure(figure.value // divisor, f"{working} / {divisor}")


def adjusted(figure: Figure, *terms: Term | None, at_least: int = 0) -> Figure:
    """`figure` with more terms after it. None of the game's numbers goes under 0."""
    start = Term("", figure.value)
    result = total(start, *terms, at_least=at_least)
    rest = result.working.removeprefix("- ").removeprefix(str(start))
    return Figure(result.value, figure.working + rest)
