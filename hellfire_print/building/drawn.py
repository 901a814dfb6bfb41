"""Keeps a packet as it was drawn, so that collating does not draw an unchanged one again."""

import json
from collections.abc import Sequence
from pathlib import Path

from hellfire_print.blocks.surfaces import Deck, Part
from hellfire_print.building.fingerprints import digest
from hellfire_print.building.planning import Job
from hellfire_print.documents.document import NARRATOR_FOLDER
from hellfire_print.pdf.leaves import Chapter, Leaf
from hellfire_print.settings.look import Look
from hellfire_print.systems.system import Data

DRAWN_FOLDER = Path(NARRATOR_FOLDER, ".drawn")
"""Drawn pages hold the game's text, so they lie with the other secrets."""


def drawn_path(job: Job) -> Path:
    """Where the job's drawn pages are kept, from the output folder."""
    return DRAWN_FOLDER / digest(job.path.as_posix().encode(errors="replace"))


def pack(chapter: Chapter, parts: Sequence[Part]) -> bytes:
    """One line that names the packet and lists its parts, and then its leaves."""
    from hellfire_print.pdf.storage import leaves_to_bytes

    head = json.dumps([chapter.title, _contents(chapter.leaves, parts)])
    return head.encode() + b"\n" + leaves_to_bytes(chapter.leaves)


def unpack_contents(packed: bytes) -> list[Data]:
    """The list of a packet's parts, which is quick to read."""
    contents: list[Data] = json.loads(packed[: packed.index(b"\n")])[1]
    return contents


def unpack_chapter(packed: bytes, look: Look) -> Chapter:
    """A packet's leaves, under the name of its character."""
    from hellfire_print.pdf.storage import leaves_from_bytes

    head, _, leaves = packed.partition(b"\n")
    return Chapter(json.loads(head)[0], leaves_from_bytes(leaves, look))


def _contents(leaves: Sequence[Leaf], parts: Sequence[Part]) -> list[Data]:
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
