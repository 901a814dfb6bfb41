"""Keeps what was drawn for a file that is handed out, so that it need not be drawn again."""

import json
import zlib
from collections.abc import Sequence
from typing import NamedTuple, Self

from hellfire_print.blocks.surfaces import Deck, Part
from hellfire_print.building.pieces import Piece
from hellfire_print.pdf.leaves import Leaf
from hellfire_print.systems.system import Data


class Drawn(NamedTuple):
    """A file's pieces. A packet also has its contents, and its leaves from pdf/storage.py."""

    pieces: list[Piece]
    contents: list[Data]
    leaves: bytes

    def to_bytes(self) -> bytes:
        """What is saved."""
        listed = json.dumps([self.pieces, self.contents]).encode()
        return zlib.compress(listed + b"\n" + self.leaves, 1)

    @classmethod
    def from_bytes(cls, saved: bytes) -> Self:
        """Read what `to_bytes` gave."""
        listed, _, leaves = zlib.decompress(saved).partition(b"\n")
        pieces, contents = json.loads(listed)
        return cls([Piece(*each) for each in pieces], contents, leaves)


def contents_of(leaves: Sequence[Leaf], parts: Sequence[Part]) -> list[Data]:
    """An entry for each part that starts a leaf, with any part that starts on a back after it."""
    decks = {part.name: part.content for part in parts if isinstance(part.content, Deck)}
    contents: list[Data] = []
    for leaf in leaves:
        if leaf.front.number == 1:
            name = leaf.front.part
            cards = [card.title for card in decks[name].cards] if name in decks else []
            contents.append({"name": name, "sides": 0, "leaves": 0, "cards": cards})
        entry = contents[-1]
        entry["name"] += "".join(f" and {name.lower()}" for name in leaf.parts[1:])
        entry["sides"] += 2 if leaf.back else 1
        entry["leaves"] += 1
    return contents
