"""Typesets a document's parts and binds them into the bytes of its files."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hellfire_print.blocks.surfaces import Part
from hellfire_print.building.drawn import drawn_path, pack, unpack_chapter
from hellfire_print.building.planning import Job
from hellfire_print.documents.registry import PACKET
from hellfire_print.pdf.imposition.duplex import possible_names
from hellfire_print.pdf.leaves import Chapter


class File(NamedTuple):
    """A finished file, not yet written. Its path is from the output folder."""

    path: Path
    content: bytes
    pages: int = 0


def possible_paths(job: Job) -> list[Path]:
    """Every file that the job might make."""
    return [*possible_names(job.path, job.options), drawn_path(job)]


def bind(job: Job, parts: Sequence[Part]) -> tuple[File, ...]:
    """The files of a job, given what its templates wrote."""
    if job.packets:
        return _pdfs(job, [unpack_chapter(packed, job.design.look) for packed in job.packets])
    if not parts:
        return ()
    from hellfire_print.pdf.typesetter import Typesetter

    leaves = Typesetter(job.design.look, job.options).bind(parts)
    files = _pdfs(job, [Chapter("", leaves)])
    if job.document.path == PACKET.path:
        name = job.title.rpartition(": ")[0]
        return *files, File(drawn_path(job), pack(Chapter(name, leaves), parts))
    return files


def _pdfs(job: Job, chapters: Sequence[Chapter]) -> tuple[File, ...]:
    from hellfire_print.pdf.writing.file import pdf_files

    return tuple(
        File(job.path.with_stem(job.path.stem + suffix), data, pages)
        for suffix, data, pages in pdf_files(
            job.title, chapters, job.options, job.document.for_reading
        )
    )
