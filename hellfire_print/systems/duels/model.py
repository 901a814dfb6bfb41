"""What a system supplies so that its characters can fight duels."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from hellfire_print.reading.spelling import fold, quoted, remedy
from hellfire_print.systems.duels.solver import Odds

C = TypeVar("C")
R = TypeVar("R")
D = TypeVar("D")


class FormAndAttack(NamedTuple):
    """The form and the attack in which someone fights. What is None is left to the model."""

    form: str | None = None
    attack: str | None = None


class Duel(NamedTuple):
    """How each of two fighters fights, and how it ends."""

    choices: tuple[FormAndAttack, FormAndAttack]
    odds: Odds


class ChoiceError(ValueError):
    """A fighter was given a form or an attack that they do not have."""


class UnratedError(ValueError):
    """A character lacks a rating that a duel needs, as an NPC may."""

    def __init__(self, name: str, ratings: str) -> None:
        super().__init__(f"a duel needs {ratings}, which {name} lacks; add that to the file")


@dataclass(frozen=True, kw_only=True)
class DuelModel(Generic[C, R, D]):
    """A system's model of one against one. `D` is its own record of a fighter."""

    duelist: Callable[[C, R, FormAndAttack], D]
    """Readies a character for any number of duels. Raises ChoiceError or UnratedError."""
    fight: Callable[[D, D], Duel]
    reasons: Callable[[D, D], list[str]]
    """A few lines that say why the odds are as they are. Details are indented."""
    assumptions: Callable[[R], str]
    """How the fight is fought, and what the model leaves out."""
    round_name: str
    """The game's word for one exchange of blows."""


def matching(typed: str, names: Iterable[str], lacking: str) -> list[str]:
    """The names that `typed` means: itself, or those that only add to it in brackets."""
    known = list(dict.fromkeys(names))
    exact = [name for name in known if fold(name) == fold(typed)]
    if found := exact or [name for name in known if fold(name.partition("(")[0]) == fold(typed)]:
        return found
    raise ChoiceError(f"{lacking} {quoted(typed)}; {remedy(typed, known)}")
