"""Chooses the type size and spacing for a surface."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from hellfire_print.pdf.drawing.style import Palette, Style, style_for
from hellfire_print.pdf.layout.strips import Strip, any_cramped, height_of

T = TypeVar("T")
_SIZE_STEP = 0.25
_FEWEST_STEPS = 4
_IDEAL = (1, False)
_MOST_GUESSES = 3


def ladder(palette: Palette, smallest: float, largest: float, room: float) -> list[Style]:
    """Styles from the tightest to the most generous. Only the first will break a short section."""
    largest = max(smallest, largest)
    steps = max(_FEWEST_STEPS, round((largest - smallest) / _SIZE_STEP))
    return [style_for(palette, smallest, 0, room, False)] + [
        style_for(palette, round(smallest + (largest - smallest) * share, 2), share, room, True)
        for share in (step / steps for step in range(steps + 1))
    ]


class Trial(NamedTuple, Generic[T]):
    pages: list[T]
    is_cramped: bool
    fullness: float
    """The height of the content, as a share of one page."""

    @classmethod
    def of(cls, pages: list[T], strips: Sequence[Strip], room: float) -> "Trial[T]":
        return cls(pages, any_cramped(strips), height_of(strips) / room)

    @property
    def cost(self) -> tuple[int, bool]:
        return len(self.pages), self.is_cramped


def fit(
    styles: Sequence[Style], attempt: Callable[[Style], Trial[T]], first: int
) -> tuple[Style, list[T]]:
    """The most generous style that costs no more than the tightest, and its pages.

    Each trial lays the whole surface out, so after the `first` each is chosen by how full the
    last one was.
    """
    trials: dict[int, Trial[T]] = {}
    fits, too_big = -1, len(styles)
    wanted, index = _IDEAL, min(first, len(styles) - 1)
    while too_big - fits > 1:
        trial = trials[index] = attempt(styles[index])
        if index == 0 and trial.cost > wanted:
            wanted = trial.cost
        fits = max((each for each in trials if trials[each].cost <= wanted), default=-1)
        too_big = min((each for each in trials if each > fits), default=len(styles))
        guess = _likely_to_fit(styles, index, trial.fullness)
        if trial.cost <= _IDEAL and guess <= index:
            break
        if wanted > _IDEAL or len(trials) > _MOST_GUESSES:
            guess = (fits + too_big) // 2
        index = min(max(guess, fits + 1), too_big - 1)
    return styles[fits], trials[fits].pages


def _likely_to_fit(styles: Sequence[Style], tried: int, fullness: float) -> int:
    def row_height(style: Style) -> float:
        return style.spaced(1.31, 1.7)

    tallest = row_height(styles[tried]) / max(fullness, 0.01)
    return max((n for n, style in enumerate(styles) if row_height(style) <= tallest), default=0)
