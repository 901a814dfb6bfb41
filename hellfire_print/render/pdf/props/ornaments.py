"""Ornaments for props: engraved rosettes and bands, a pen's flourish and a worn edge."""

import random
from cmath import rect
from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache
from itertools import pairwise
from math import cos, pi

from hellfire_print.render.pdf.drawing.pen import Colour, Drawing, Paint, Pen, Segment, parse_path
from hellfire_print.render.pdf.drawing.shapes import CIRCLE
from hellfire_print.render.pdf.drawing.style import Palette

FLOURISH = parse_path(
    "M 0 6 C 14 -1 30 2 44 6 C 58 10 62 2 55 1.5 C 48 1 42 11 49 10.5 "
    "C 57 10 62 5 74 5 C 84 5 92 8 100 3"
)
"""One stroke of a pen, 100 wide and 12 high."""
_FLEURON = parse_path(
    "M 50 0 C 54 30 70 46 100 50 C 70 54 54 70 50 100 C 46 70 30 54 0 50 C 30 46 46 30 50 0 Z"
)
_THREADS = 4
_THREAD_WEIGHT = 0.3


@lru_cache(maxsize=16)
def without_emblem(palette: Palette) -> Palette:
    """The palette with a printer's ornament for its emblem, which could give the story away."""
    own = copy(palette)
    own.emblem = _FLEURON
    return own


@lru_cache(maxsize=128)
def rosette(radius: int, petals: int, colour: Colour) -> Drawing:
    """A ring of woven threads about the origin, as on a banknote. Its inner half is clear."""
    pen = Pen()
    _weave(pen, lambda on, off: rect(radius * (0.8 + 0.2 * off), 2 * pi * on), petals, colour)
    for share, weight in ((0.6, 0.9), (0.55, _THREAD_WEIGHT)):
        reach = radius * share
        pen.path(CIRCLE, Paint(None, colour, weight), -reach, -reach, 2 * reach)
    return pen.finish()


def draw_woven_frame(
    pen: Pen, colour: Colour, x: float, y: float, width: float, height: float, depth: float
) -> None:
    """A frame of bands within that rectangle, with a square at each corner."""
    across, down = (_band(side - 2 * depth, depth, colour) for side in (width, height))
    for far in (0, 1):
        pen.place(across, x + depth, y + far * (height - depth))
        pen.place(down, x + far * (width - depth), y + height - depth, turn=90)
        for top in (y, y + height - depth):
            left = x + far * (width - depth)
            pen.rectangle(left, top, depth, depth, Paint(None, colour, 0.6))
            pen.rectangle(left + depth / 4, top + depth / 4, depth / 2, depth / 2, Paint(colour))
    inner = x + depth, y + depth, width - 2 * depth, height - 2 * depth
    pen.rectangle(*inner, Paint(None, colour, 0.6))
    pen.rectangle(x, y, width, height, Paint(None, colour, 0.6))


def worn_edge(width: float, height: float, inset: float, wear: float) -> Sequence[Segment]:
    """An uneven outline, between `inset` and `inset + wear` from the edges of that rectangle."""
    chance = random.Random(round(inset * 10))
    right, bottom = width - inset, height - inset
    corners = [complex(*each) for each in ((inset, inset), (right, inset), (right, bottom))]
    corners += [complex(inset, bottom), corners[0]]
    segments: list[Segment] = []
    depth = 0.5
    for start, end in pairwise(corners):
        length = abs(end - start)
        direction, steps = (end - start) / length, round(length / 6)
        for step in range(steps + 1):
            depth = min(1, max(0, depth * 0.7 + chance.random() * 0.7 - 0.2))
            along = wear + (length - 2 * wear) * step / steps
            point = start + direction * complex(along, depth * wear)
            segments.append(("L" if segments else "M", (point.real, point.imag)))
    return [*segments, ("Z", ())]


def _wave(point: Callable[[float, float], complex], crests: int, phase: float) -> list[Segment]:
    """A wave through `point(along, across)`, where along runs from 0 to 1 and across -1 to 1."""

    def at(turn: float) -> complex:
        return point(turn / crests, cos(2 * pi * (turn + phase)))

    def handle(turn: float) -> complex:
        return (at(turn + 0.001) - at(turn - 0.001)) / 0.002 / 9

    segments: list[Segment] = [("M", (at(0).real, at(0).imag))]
    for start, end in pairwise(third / 3 for third in range(3 * crests + 1)):
        points = at(start) + handle(start), at(end) - handle(end), at(end)
        segments.append(("C", [part for each in points for part in (each.real, each.imag)]))
    return segments


def _weave(pen: Pen, point: Callable[[float, float], complex], crests: int, colour: Colour) -> None:
    for thread in range(_THREADS):
        pen.path(_wave(point, crests, thread / _THREADS), Paint(None, colour, _THREAD_WEIGHT), 0, 0)


@lru_cache(maxsize=32)
def _band(length: float, depth: float, colour: Colour) -> Drawing:
    """A strip of woven threads, from the origin to the right and down."""
    pen, crests = Pen(), max(1, round(length / depth / 2.6))
    _weave(pen, lambda on, off: complex(on * length, depth * (1 + off) / 2), crests, colour)
    return pen.finish()
