"""Typesets a document's parts and binds them into the bytes of its files."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from hellfire_print.blocks.surfaces import Deck, Leaflet, Part
from hellfire_print.building.drawn import drawn_path, pack, unpack_chapter
from hellfire_print.building.planning import Job
from hellfire_print.documents.document import Scope
from hellfire_print.pdf.imposition.calibration import calibration
from hellfire_print.pdf.layout.sides import Side
from hellfire_print.pdf.typesetter import Typesetter
from hellfire_print.pdf.writing.file import Chapter, write_pdf
from hellfire_print.systems.system import Data


class File(NamedTuple):
    """A finished file, not yet written. Its path is from the output folder."""

    path: Path
    content: bytes
    pages: int = 0


def possible_paths(job: Job) -> list[Path]:
    """Every file that the job might make."""
    return [job.path, drawn_path(job)]


def bind(job: Job, parts: Sequence[Part], typesetter: Typesetter) -> tuple[File, ...]:
    """The files of a job, given what its templates wrote."""
    options = job.options
    packet_duplex = "long-edge" if options.duplex == "fold" else options.duplex
    if job.packets:
        return (_pdf(job, list(map(unpack_chapter, job.packets)), packet_duplex),)
    if not parts:
        return ()
    if job.document.parts:
        own_sides = [(part, typesetter.leaves(part)) for part in parts]
        sides = [side for part, own in own_sides for side in _bookmarked(own, part.name)]
        name = job.title.rpartition(": ")[0]
        chapter = Chapter(name, typesetter.whole_leaves(sides, parts[0].owner))
        drawn = File(drawn_path(job), pack(_contents(own_sides, options.duplex), chapter))
        return _pdf(job, [Chapter("", sides)], packet_duplex), drawn
    (part,) = parts
    if job.document.scope is Scope.PRINTER:
        assert isinstance(part.content, Leaflet)
        sides = calibration(part.content, part.name, typesetter.palette, options)
        flip = "short-edge" if options.duplex == "short-edge" else "long-edge"
        return (_pdf(replace(job, title=part.name), [Chapter("", sides)], flip),)
    duplex = options.duplex if isinstance(part.content, Deck) else "none"
    return (_pdf(job, [Chapter("", typesetter.sides(part))], duplex),)


def _contents(parts: Sequence[tuple[Part, list[Side]]], duplex: str) -> list[Data]:
    return [
        {
            "name": part.name,
            "sides": len(sides),
            "leaves": len(sides) // (1 if duplex == "none" else 2),
            "cards": [card.title for card in part.content.cards]
            if isinstance(part.content, Deck)
            else [],
        }
        for part, sides in parts
    ]


def _pdf(job: Job, chapters: Sequence[Chapter], duplex: str) -> File:
    pages = sum(len(chapter.sides) for chapter in chapters)
    return File(job.path, write_pdf(job.title, chapters, duplex), pages)


def _bookmarked(sides: Sequence[Side], title: str) -> list[Side]:
    """One bookmark for the part, in place of those for its pages and cards."""
    return [replace(side, bookmarks=() if index else (title,)) for index, side in enumerate(sides)]
