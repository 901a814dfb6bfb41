"""Warnings: what is valid in a character, but probably not what its author meant."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from hellfire_print.problems import Position, Problem
from hellfire_print.systems.system import C, R

Warnings: TypeAlias = Iterator[tuple[Position, str]]


def warnings_from(*checks: Callable[[C, R], Warnings]) -> Callable[[C, R], list[Problem]]:
    """Checks of a character against the rules, as a system's `warnings`."""

    def warnings(character: C, rules: R) -> list[Problem]:
        doubts = (doubt for check in checks for doubt in check(character, rules))
        return [Problem(position, message, "warning") for position, message in doubts]

    return warnings
