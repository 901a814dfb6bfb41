"""Draws text, shapes and pictures as PDF operators. Lengths are points, and y runs down."""

import hashlib
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from hellfire_print.assets.pictures import Picture
from hellfire_print.render.pdf.text.codes import shown
from hellfire_print.render.pdf.text.fonts import Font

_COMPRESSION = 3
"""Twice as fast as zlib's default, for streams that are a tenth larger."""


class Link(NamedTuple):
    """A rectangle that leads to a web address, by two of its opposite corners."""

    address: str
    x: float
    y: float
    to_x: float
    to_y: float

    def placed(self, x: float, y: float, turn: int) -> "Link":
        """Where it is once its drawing has been put at x, y and turned anticlockwise."""
        rotation = (-1j) ** (turn // 90)
        corners = complex(self.x, self.y), complex(self.to_x, self.to_y)
        start, end = (corner * rotation + complex(x, y) for corner in corners)
        return Link(self.address, start.real, start.imag, end.real, end.imag)


class Layer(NamedTuple):
    """Marks that cover a whole side. The handout is one layer, and its owner's footer another."""

    digest: str
    stream: bytes
    """PDF operators, deflated. The origin is the side's top left corner."""
    letters: Mapping[Font, str]
    """Each font in it, with the letters that it needs, as `codes.shown` gives them."""
    pictures: Mapping[str, Picture]
    """By the names that the operators call them."""
    headings: tuple[tuple[str, int], ...]
    """Those in it that ask for a bookmark, each with the number of headings above it."""
    links: tuple[Link, ...] = ()


def packed(operators: str, links: Sequence[Link] = ()) -> tuple[str, bytes]:
    """The digest and the stream of a layer with those operators and links."""
    content = f"{operators}\n".encode()
    addresses = "".join(link.address for link in links).encode()
    return _digest(content + addresses), zlib.compress(content, _COMPRESSION)


def picture_name(picture: Picture) -> str:
    """What operators call the picture. It follows from the pixels, so a layer's digest does too."""
    return f"P{_digest(picture.data)}"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


Colour: TypeAlias = str
"""Red, green and blue from 0 to 1, as a PDF writes them."""
BLACK, WHITE = "0 0 0", "1 1 1"
Segment: TypeAlias = tuple[str, Sequence[float]]
"""An SVG path command (M, L, C or Z) and its coordinates."""

_ROTATIONS = {0: "1 0 0 1", 90: "0 1 -1 0", 180: "-1 0 0 -1", 270: "0 -1 1 0"}
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_MOST_LENGTHS = 20_000
_NUDGE = 1e-7
"""Lengths often lie halfway between two roundings, and `sum` differs in the last bit from one
Python to the next. This tips them all one way, so that a leaf has the same digest on each."""


class Paint(NamedTuple):
    """How an outline is filled and stroked."""

    fill: Colour | None = None
    stroke: Colour | None = None
    weight: float = 0.5
    dashed: bool = False


@dataclass(frozen=True)
class Drawing:
    """Finished work, to be placed any number of times. Its origin is its top left corner."""

    operators: str
    letters: Mapping[Font, str]
    pictures: Mapping[str, Picture]
    headings: tuple[tuple[str, int], ...] = ()
    """Those in it that ask for a bookmark, each with the number of headings above it."""
    links: tuple[Link, ...] = ()

    @cached_property
    def layer(self) -> Layer:
        """The drawing as it goes on a side, with its origin at the side's top left corner."""
        letters = {font: "".join(sorted(used)) for font, used in self.letters.items()}
        digest, stream = packed(self.operators, self.links)
        return Layer(digest, stream, letters, self.pictures, self.headings, self.links)


class _Rounded(dict[float, str]):
    """Lengths as they are written. That is slow, and rows and columns use the same ones often."""

    def __missing__(self, length: float) -> str:
        if len(self) >= _MOST_LENGTHS:
            self.clear()
        written = f"{length + _NUDGE:.2f}"
        self[length] = written
        return written


_ROUNDED = _Rounded()


def _fine(length: float) -> str:
    return f"{length + _NUDGE:.3f}"


class Pen:
    """Records marks, and hands them over as a Drawing."""

    def __init__(self) -> None:
        self._operators: list[str] = []
        self._letters: dict[Font, set[str]] = defaultdict(set)
        self._pictures: dict[str, Picture] = {}
        self.headings: list[tuple[str, int]] = []
        self._links: list[Link] = []
        self._waiting: list[Callable[[Mapping[str, int]], None]] = []

    def text(self, x: float, y: float, text: str, font: Font, size: float, colour: Colour) -> None:
        """Draw text whose left end is at x, and whose baseline is at y."""
        name, codes, letters = shown(text, font)
        self._letters[font].add(letters)
        self._operators.append(
            f"BT {colour} rg {_ROUNDED[x]} {_ROUNDED[-y]} Td /{name} {size:g} Tf [<{codes}>] TJ ET"
        )

    def copy_as(self, text: str | None) -> None:
        """Have what is drawn from here on be copied as that text, until this is given None."""
        if text is None:
            self._operators.append("EMC")
        else:
            self._operators.append(
                f"/Span <</ActualText <feff{text.encode('utf-16-be').hex()}>>> BDC"
            )

    def line(self, x: float, y: float, to_x: float, to_y: float, paint: Paint) -> None:
        """Draw a straight line."""
        self._paint(f"{_ROUNDED[x]} {_ROUNDED[-y]} m {_ROUNDED[to_x]} {_ROUNDED[-to_y]} l", paint)

    def rectangle(self, x: float, y: float, width: float, height: float, paint: Paint) -> None:
        """Draw a rectangle whose top left corner is at x, y."""
        corner = f"{_ROUNDED[x]} {_ROUNDED[-y - height]}"
        self._paint(f"{corner} {_ROUNDED[width]} {_ROUNDED[height]} re", paint)

    def path(
        self, segments: Sequence[Segment], paint: Paint, x: float, y: float, scale: float = 1
    ) -> None:
        """Draw a path, scaled, with its origin at x, y."""
        steps = []
        for command, numbers in segments:
            for index in range(0, len(numbers), 2):
                across, down = numbers[index] * scale + x, numbers[index + 1] * scale + y
                steps.append(f"{_ROUNDED[across]} {_ROUNDED[-down]}")
            steps.append(_OPERATORS[command])
        self._paint(" ".join(steps), paint)

    def picture(self, picture: Picture, x: float, y: float, width: float, height: float) -> None:
        """Draw a picture whose top left corner is at x, y."""
        name = picture_name(picture)
        self._pictures[name] = picture
        place = f"{_fine(width)} 0 0 {_fine(height)} {_fine(x)} {_fine(-y - height)}"
        self._operators.append(f"q {place} cm /{name} Do Q")

    def link(self, address: str, x: float, y: float, width: float, height: float) -> None:
        """Have a click on the rectangle whose top left corner is at x, y open that address."""
        self._links.append(Link(address, x, y, x + width, y + height))

    def bookmark(self, heading: str, depth: int) -> None:
        """Ask for a bookmark to the side that this drawing ends up on."""
        self.headings.append((heading, depth))

    def once_numbered(self, draw: Callable[[Mapping[str, int]], None]) -> None:
        """Put off drawing until `finish` is told the page that each heading is on."""
        self._waiting.append(draw)

    def place(self, drawing: Drawing, x: float, y: float, turn: int = 0) -> None:
        """Put the drawing's origin at x, y, and turn it anticlockwise about that point."""
        move = f"q {_ROTATIONS[turn]} {_fine(x)} {_fine(-y)} cm"
        self._operators += [move, drawing.operators, "Q"]
        self._pictures |= drawing.pictures
        self.headings += drawing.headings
        self._links += (link.placed(x, y, turn) for link in drawing.links)
        for font, letters in drawing.letters.items():
            self._letters[font].add(letters)

    def finish(self, page_numbers: Mapping[str, int] | None = None) -> Drawing:
        """All that has been drawn."""
        while self._waiting:
            self._waiting.pop(0)(page_numbers or {})
        letters = {font: "".join(set("".join(used))) for font, used in self._letters.items()}
        return Drawing(
            "\n".join(self._operators),
            letters,
            dict(self._pictures),
            tuple(self.headings),
            tuple(self._links),
        )

    def _paint(self, outline: str, paint: Paint) -> None:
        if painted := _painted(paint):
            self._operators.append(f"{painted[0]} {outline} {painted[1]}")


@lru_cache(maxsize=256)
def _painted(paint: Paint) -> tuple[str, str] | None:
    """The operators that go before an outline and after it, unless nothing would show."""
    fill, stroke, weight, dashed = paint
    if not stroke:
        return (f"{fill} rg", "f") if fill else None
    stroking = f"{stroke} RG {weight:g} w"
    if dashed:
        return f"q [3 3] 0 d {stroking}", "S Q"
    return (f"{fill} rg {stroking}", "B") if fill else (stroking, "S")


@lru_cache(maxsize=64)
def parse_path(data: str) -> list[Segment]:
    """Read SVG path data that has only the absolute commands M, L, C and Z."""
    segments: list[Segment] = []
    for command, typed in re.findall(r"([MLCZ])([^MLCZ]*)", data):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", typed)]
        each = 6 if command == "C" else 2
        segments.append((command, numbers[:each]))
        # A command that is left out repeats the one before it, but a move repeats as a line.
        again = command.replace("M", "L")
        segments += [(again, numbers[at : at + each]) for at in range(each, len(numbers), each)]
    return segments
