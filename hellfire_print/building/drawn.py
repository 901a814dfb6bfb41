"""Keeps a packet as it was drawn, so that collating does not draw an unchanged one again."""

import json
import pickle
import zlib
from pathlib import Path

from hellfire_print.building.fingerprints import digest
from hellfire_print.building.planning import Job
from hellfire_print.documents.document import NARRATOR_FOLDER
from hellfire_print.pdf.writing.file import Chapter
from hellfire_print.systems.system import Data

DRAWN_FOLDER = Path(NARRATOR_FOLDER, ".drawn")
"""Drawn pages hold the game's text, so they lie with the other secrets."""


def drawn_path(job: Job) -> Path:
    """Where the job's drawn pages are kept, from the output folder."""
    return DRAWN_FOLDER / digest(job.path.as_posix().encode(errors="replace"))


def pack(contents: list[Data], chapter: Chapter) -> bytes:
    """One line that lists the packet's parts, and then its pages."""
    return json.dumps(contents).encode() + b"\n" + zlib.compress(pickle.dumps(chapter), 1)


def unpack_contents(packed: bytes) -> list[Data]:
    """The list of a packet's parts, which is quick to read."""
    contents: list[Data] = json.loads(packed.partition(b"\n")[0])
    return contents


def unpack_chapter(packed: bytes) -> Chapter:
    """A packet's pages."""
    chapter: Chapter = pickle.loads(zlib.decompress(packed.partition(b"\n")[2]))
    return chapter
