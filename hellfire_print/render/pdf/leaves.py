"""Leaves of paper, which are what a printer is given and what a reprint replaces.

They can be saved, so that a later run binds them without drawing them again. The bytes are one
line of JSON, and then the streams and pictures whose lengths it gives. They name fonts and
pictures by what is in them, never by a path, and nothing in them is ever run.
"""

import hashlib
import io
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from hellfire_print.assets.pictures import Picture
from hellfire_print.render.pdf.drawing.pen import Layer, Link
from hellfire_print.render.pdf.drawing.style import palette_for
from hellfire_print.settings.look import Look
from hellfire_print.settings.options import PrintOptions
from hellfire_print.settings.sizes import Size

Stock: TypeAlias = Literal["paper", "card"]


class Side(NamedTuple):
    """One side of a leaf. A back is upright when its leaf is turned like the page of a book."""

    size: Size
    layers: tuple[Layer, ...]
    """What is drawn on it, from the bottom up."""
    bookmarks: tuple[str, ...] = ()
    bleed: float = 0
    must_align: bool = False
    """Whether it is a back that is cut with its front. `--back-offset` moves its first layer."""
    part: str = ""
    """The name of the part that it belongs to."""
    number: int = 0
    """Its place within that part, from 1. A back that is left blank has 0."""
    labels: Sequence[str] = ()
    """Those of the props and cards whose fronts are on it, by which the checklist finds them."""


@dataclass(frozen=True)
class Leaf:
    """One piece of paper or card, as it comes out of the printer."""

    front: Side
    back: Side | None
    """None in a file that is printed on one side. Elsewhere an unused back is a blank Side."""
    stock: Stock = "paper"

    @property
    def sides(self) -> tuple[Side, ...]:
        """The front, and the back unless that is blank."""
        return (self.front, self.back) if self.back and self.back.number else (self.front,)

    @property
    def parts(self) -> tuple[str, ...]:
        """The name of the part on the front, and of any other that starts on the back."""
        return (self.front.part, *(side.part for side in self.sides[1:] if side.number == 1))

    @property
    def digest(self) -> str:
        """A fingerprint of what is drawn on it, which is the same in every process."""
        drawn = (
            f"{side.size.width:.2f} {side.size.height:.2f} {[each.digest for each in side.layers]}"
            for side in self.sides
        )
        return hashlib.sha256("\n".join(drawn).encode()).hexdigest()[:24]


class Chapter(NamedTuple):
    """Leaves under one bookmark, or under none if it has no title."""

    title: str
    leaves: Sequence[Leaf]


def page_ranges(leaf_counts: Iterable[int], options: PrintOptions) -> list[tuple[int, int]]:
    """The first and last page of each chapter of a file, given how many leaves each has.

    With `--duplex manual` the numbers hold for the file of fronts and the file of backs alike.
    """
    pages_a_leaf = 1 if options.duplex in ("none", "manual") else 2
    ranges, last = [], 0
    for count in leaf_counts:
        first, last = last + 1, last + count * pages_a_leaf
        ranges.append((first, last))
    return ranges


def leaves_to_bytes(leaves: Sequence[Leaf]) -> bytes:
    """The leaves as bytes. The same leaves always give the same bytes."""
    sides = [side for leaf in leaves for side in (leaf.front, leaf.back) if side]
    layers = {layer.digest: layer for side in sides for layer in side.layers}.values()
    pictures = {name: picture for layer in layers for name, picture in layer.pictures.items()}
    index = {
        "pictures": [(name, len(it.data), it.width, it.height) for name, it in pictures.items()],
        "layers": [_layer_record(layer) for layer in layers],
        "leaves": [(_side_record(it.front), _side_record(it.back), it.stock) for it in leaves],
    }
    contents = [*(each.data for each in pictures.values()), *(each.stream for each in layers)]
    return b"".join([json.dumps(index).encode(), b"\n", *contents])


def leaves_from_bytes(data: bytes, look: Look) -> list[Leaf]:
    """The leaves that `leaves_to_bytes` was given. `look` says where their fonts are."""
    file, palette = io.BytesIO(data), palette_for(look, mono=False)
    index = json.loads(file.readline())
    pictures = {
        name: Picture(file.read(length), width, height)
        for name, length, width, height in index["pictures"]
    }
    layers = {
        digest: Layer(
            digest,
            file.read(length),
            {palette.font_named(name): used for name, used in letters.items()},
            {name: pictures[name] for name in placed},
            tuple(map(tuple, headings)),
            tuple(Link(*each) for each in links),
        )
        for digest, length, letters, placed, headings, links in index["layers"]
    }

    def side(record: Any) -> Side:
        size, digests, *others = record
        # JSON has made a list of each tuple.
        rest: Any = (tuple(each) if isinstance(each, list) else each for each in others)
        return Side(Size(*size), tuple(layers[each] for each in digests), *rest)

    return [Leaf(side(front), back and side(back), stock) for front, back, stock in index["leaves"]]


def can_be_bound(data: bytes, look: Look) -> bool:
    """Whether the fonts of those leaves are still there. The computer's own come and go."""
    palette, index = palette_for(look, mono=False), json.loads(io.BytesIO(data).readline())
    try:
        return all(palette.font_named(name) for layer in index["layers"] for name in layer[2])
    except FileNotFoundError:
        return False


def _layer_record(layer: Layer) -> object:
    letters = {font.name: used for font, used in layer.letters.items()}
    marks = list(layer.pictures), layer.headings, layer.links
    return layer.digest, len(layer.stream), letters, *marks


def _side_record(side: Side | None) -> object:
    return side and (side.size, [layer.digest for layer in side.layers], *side[2:])
