"""Where the labels of a map stand: stacked on either side of a ring, so that none can overlap."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from hellfire_print.pdf.text.lines import TextLine

Hand: TypeAlias = Literal[-1, 1]
"""The left or the right of the ring."""

_TAPER = 0.6
"""How much narrower the ring is at its top and bottom than at its middle."""
_SPLIT_COST = 1.35
"""A panel is shared between the two sides only if that saves this much height."""


class Label(NamedTuple):
    """A node's text, with the title of its panel if it has one."""

    id: str
    lines: Sequence[TextLine]
    panel: int
    title: Sequence[TextLine]


class Ring(NamedTuple):
    """Two parabolas that face each other. x is measured from the middle, and y from the top."""

    radius: float
    height: float

    def reach(self, y: float) -> float:
        """How far either side is from the middle at that height."""
        return self.radius * (1 - _TAPER * (2 * y / self.height - 1) ** 2)

    def widest(self, top: float, bottom: float) -> float:
        """The greatest reach between two heights."""
        return self.reach(min(max(self.height / 2, top), bottom))


class Stack(NamedTuple):
    """Labels of one panel on one side: the panel's extent, and the top of each label."""

    hand: Hand
    top: float
    bottom: float
    labels: list[tuple[float, Label]]


def lines_height(lines: Sequence[TextLine]) -> float:
    """The height of lines that stand one under another."""
    return sum([line.height for line in lines])


def arrange(
    labels: Sequence[Label], radius: float, gap: float, room: float
) -> tuple[Ring, list[Stack]]:
    """Labels down the left and up the right, `gap` apart or more, and the ring between them."""

    def needed(side: Sequence[Label]) -> float:
        return sum(_panel_height(run, gap) + gap for run in _runs(side)) - gap

    def height_if_cut(cut: int) -> float:
        return max(needed(labels[:cut]), needed(labels[cut:]))

    def cost(cut: int) -> tuple[bool, float]:
        splits = (
            cut < len(labels) and labels[cut].title and labels[cut].panel == labels[cut - 1].panel
        )
        height = height_if_cut(cut)
        return height > room, height * (_SPLIT_COST if splits else 1)

    cut = min(range(len(labels), 0, -1), key=cost)
    # A ring that is much wider than it is tall crowds the lines inside it.
    roomy = min(radius * min(len(labels) / 3.5, 2.6), room)
    ring = Ring(radius, max(height_if_cut(cut), roomy))
    left, right = labels[:cut], labels[cut:][::-1]
    return ring, [
        *_stacks(left, -1, gap, ring.height - needed(left)),
        *_stacks(right, 1, gap, ring.height - needed(right)),
    ]


def _runs(side: Sequence[Label]) -> list[list[Label]]:
    return [list(run) for _, run in groupby(side, lambda label: label.panel)]


def _panel_height(run: Sequence[Label], gap: float) -> float:
    labels = sum(lines_height(label.lines) + gap for label in run)
    return labels + (lines_height(run[0].title) + 1.5 * gap if run[0].title else -gap)


def _stacks(side: Sequence[Label], hand: Hand, gap: float, spare: float) -> list[Stack]:
    """The spare height is shared out evenly, half above and half below each label."""
    stacks = []
    y = 0.0
    for run in _runs(side):
        top, share = y, spare / len(side)
        y += lines_height(run[0].title) + 1.5 * gap if run[0].title else 0
        placed = []
        for label in run:
            placed.append((y + share / 2, label))
            y += lines_height(label.lines) + share + gap
        stacks.append(Stack(hand, top, y if run[0].title else y - gap, placed))
        y = stacks[-1].bottom + gap
    return stacks
