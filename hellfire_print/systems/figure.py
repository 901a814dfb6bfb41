"""A derived number that can say how it came about."""

from functools import lru_cache
from typing import NamedTuple


class Term(NamedTuple):
    """One named part of a sum."""

    label: str
    value: int

    def __str__(self) -> str:
        return f"{self.label} {abs(self.value)}".strip()


class Figure(NamedTuple):
    """A number, with the sum that gave it."""

    value: int
    working: str
    """Such as `Dex 2 + Club 2 + Acc 2`."""

    def __str__(self) -> str:
        return f"{self.value} = {self.working}"


@lru_cache(maxsize=4096)
def total(*terms: Term | None, at_least: int | None = None) -> Figure:
    """The sum of the terms that apply; pass None for one that does not."""
    value, working = 0, ""
    for term in filter(None, terms):
        value += term.value
        working += f" {'-' if term.value < 0 else '+'} {term}"
    working = working[1:].removeprefix("+ ")
    if at_least is not None and value < at_least:
        return Figure(at_least, f"{working}, at least {at_least}")
    return Figure(value, working)


def modifier(label: str, value: int) -> Term | None:
    """A term that is worth mentioning only when it changes something."""
    return Term(label, value) if value else None
