"""A character's Stats, of which an NPC may give only some."""

from collections.abc import Callable
from typing import NoReturn, ParamSpec, TypeVar

from hellfire_print.systems.hellfire_gulch.model.stats import Stat

P = ParamSpec("P")
T = TypeVar("T")


class MissingRatingError(LookupError):
    """A number was asked for that needs a Stat which the character does not give."""

    def __init__(self, stat: Stat) -> None:
        super().__init__(stat)
        self.stat = stat


class Ratings(dict[Stat, int]):
    """The Stats that are given. Asking for another raises, so that it can never count as 0."""

    def __missing__(self, stat: Stat) -> NoReturn:
        raise MissingRatingError(stat)


def if_rated(work: Callable[P, T], *args: P.args, **keywords: P.kwargs) -> T | None:
    """The result of `work`, or None if it needs a Stat that is not given."""
    try:
        return work(*args, **keywords)
    except MissingRatingError:
        return None
