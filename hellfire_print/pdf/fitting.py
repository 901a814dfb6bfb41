"""Chooses the type size and spacing for a surface."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from hellfire_print.pdf.theme import Style, Theme, style_for

T = TypeVar("T")
_SIZE_STEP = 0.25
_FEWEST_STEPS = 4


def ladder(theme: Theme, smallest: float, largest: float, room: float) -> list[Style]:
    """Styles from the tightest to the most generous. Only the first will break a short section."""
    largest = max(smallest, largest)
    steps = max(_FEWEST_STEPS, round((largest - smallest) / _SIZE_STEP))
    return [style_for(theme, smallest, 0, room, False)] + [
        style_for(theme, round(smallest + (largest - smallest) * share, 2), share, room, True)
        for share in (step / steps for step in range(steps + 1))
    ]


def fit(styles: Sequence[Style], attempt: Callable[[Style], list[T]]) -> tuple[Style, list[T]]:
    """The most generous style that takes no more pages than the tightest, and its pages."""
    generous = attempt(styles[-1])
    if len(generous) == 1:
        return styles[-1], generous
    # One page is the usual outcome, and finding any style that gives it spares trying the tightest.
    fits, too_big = len(styles) // 2, len(styles) - 1
    best = attempt(styles[fits])
    if len(best) > 1 and len(tightest := attempt(styles[0])) < len(best):
        best, fits, too_big = tightest, 0, fits
    elif len(generous) <= len(best):
        return styles[-1], generous
    while too_big - fits > 1:
        middle = (fits + too_big) // 2
        if len(pages := attempt(styles[middle])) <= len(best):
            best, fits = pages, middle
        else:
            too_big = middle
    return styles[fits], best
