"""Chooses the type size and spacing for a surface."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from hellfire_print.pdf.theme import Style, Theme, style_for

T = TypeVar("T")
_SIZE_STEP = 0.25
_FEWEST_STEPS = 4
_IDEAL = (1, False)


def ladder(theme: Theme, smallest: float, largest: float, room: float) -> list[Style]:
    """Styles from the tightest to the most generous. Only the first will break a short section."""
    largest = max(smallest, largest)
    steps = max(_FEWEST_STEPS, round((largest - smallest) / _SIZE_STEP))
    return [style_for(theme, smallest, 0, room, False)] + [
        style_for(theme, round(smallest + (largest - smallest) * share, 2), share, room, True)
        for share in (step / steps for step in range(steps + 1))
    ]


class Trial(NamedTuple, Generic[T]):
    pages: list[T]
    is_cramped: bool

    @property
    def cost(self) -> tuple[int, bool]:
        return len(self.pages), self.is_cramped


def fit(styles: Sequence[Style], attempt: Callable[[Style], Trial[T]]) -> tuple[Style, list[T]]:
    """The most generous style that costs no more than the tightest, and its pages."""
    generous = attempt(styles[-1])
    if generous.cost == _IDEAL:
        return styles[-1], generous.pages
    # The ideal is usual, and finding any style that gives it spares trying the tightest.
    fits, too_big = len(styles) // 2, len(styles) - 1
    best = attempt(styles[fits])
    if best.cost > _IDEAL and (tightest := attempt(styles[0])).cost < best.cost:
        best, fits, too_big = tightest, 0, fits
    elif generous.cost <= best.cost:
        return styles[-1], generous.pages
    while too_big - fits > 1:
        middle = (fits + too_big) // 2
        if (trial := attempt(styles[middle])).cost <= best.cost:
            best, fits = trial, middle
        else:
            too_big = middle
    return styles[fits], best.pages
