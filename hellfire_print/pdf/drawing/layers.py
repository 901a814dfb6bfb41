"""A drawing in its final form, compressed once however many files it goes into."""

import hashlib
import zlib
from collections.abc import Mapping
from typing import NamedTuple

from hellfire_print.assets.pictures import Picture
from hellfire_print.pdf.text.faces import Face

_COMPRESSION = 3
"""Twice as fast as zlib's default, for streams that are a tenth larger."""


class Layer(NamedTuple):
    """Marks that cover a whole side. The handout is one layer, and its owner's footer another."""

    digest: str
    stream: bytes
    """PDF operators, deflated. The origin is the side's top left corner."""
    letters: Mapping[Face, str]
    pictures: Mapping[str, Picture]
    """By the names that the operators call them."""
    headings: tuple[tuple[str, int], ...]
    """Those in it that ask for a bookmark, each with the number of headings above it."""


def packed(operators: str) -> tuple[str, bytes]:
    """The digest and the stream of a layer with those operators."""
    content = f"{operators}\n".encode()
    return _digest(content), zlib.compress(content, _COMPRESSION)


def picture_name(picture: Picture) -> str:
    """What operators call the picture. It follows from the pixels, so a layer's digest does too."""
    return f"P{_digest(picture.data)}"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
