"""Turns one job into bytes: composes each part from its template, typesets it, and binds them."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hellfire_print.blocks.surfaces import (
    Calibration,
    Composed,
    Console,
    Leaflet,
    Part,
    Props,
    WebBlocks,
)
from hellfire_print.building.fingerprints import digest, picture_key
from hellfire_print.building.paper import Paper, paper_of
from hellfire_print.building.plan import Job, PlannedPart
from hellfire_print.documents.templating.templates import Templates
from hellfire_print.problems import InputError, Position, Problem
from hellfire_print.render.pdf.leaves import Chapter, Leaf, leaves_from_bytes

_MOST_PARTS_KEPT = 16
_one_at_a_time = threading.Lock()
"""Threads share fonts, and ReportLab moves one cursor through a font's file as it embeds it."""


class File(NamedTuple):
    """A finished file, not yet written. Its path is from the output folder."""

    path: Path
    content: bytes
    pages: int = 0
    leaves: Sequence[int] = (0, 0)
    """How many it takes of paper, and of card. A file of backs takes none of its own."""


@dataclass(frozen=True)
class Rendered:
    """What came of a job: its files, or else the problems that stopped it."""

    files: tuple[File, ...] = ()
    paper: Paper | None = None
    """What it puts on paper, if a collated job needs that."""
    pictures: tuple[str, ...] = ()
    """The `picture_key` of each picture that its templates placed."""
    problems: tuple[Problem, ...] = ()


class Renderer:
    """Renders jobs, and keeps what several of them share, such as the handout in every packet."""

    def __init__(self) -> None:
        self._templates: dict[tuple[str, str], Templates] = {}
        self._recent: dict[tuple[Path | None, str], tuple[Composed, tuple[str, ...]]] = {}

    def render(self, job: Job) -> Rendered:
        """Make the job's files, in memory."""
        with _one_at_a_time, job.design.look.words.in_use():
            return self._render(job)

    def _render(self, job: Job) -> Rendered:
        try:
            parts, pictures = self.compose(job)
            if job.path.suffix == ".html":
                return Rendered((_web_page(job, parts),), None, pictures)
            leaves = typeset(job, parts)
            paper = paper_of(job, parts, leaves) if job.is_collated_from else None
            return Rendered(_pdfs(job, leaves) if job.is_written else (), paper, pictures)
        except InputError as error:
            return Rendered(problems=error.problems)

    def compose(self, job: Job) -> tuple[list[Part], tuple[str, ...]]:
        """What the job's templates write, and the key of each picture that they place."""
        parts, pictures = [], list[str]()
        for planned in job.parts:
            with job.design.look.words.in_use():
                composed, placed = self._remembered(planned, job)
            pictures += placed
            if not _is_empty(composed):
                parts.append(_part(planned, composed))
        return parts, tuple(dict.fromkeys(pictures))

    def _remembered(self, part: PlannedPart, job: Job) -> tuple[Composed, tuple[str, ...]]:
        # In two games, the same data can name different pictures.
        key = job.design.folder, part.key
        found = self._recent.pop(key, None) or self._run_template(part, job)
        self._recent[key] = found
        if len(self._recent) > _MOST_PARTS_KEPT:
            del self._recent[next(iter(self._recent))]
        return found

    def _run_template(self, part: PlannedPart, job: Job) -> tuple[Composed, tuple[str, ...]]:
        design, content = job.design, part.content
        if (key := (str(design.folder) + design.key, part.common_key)) not in self._templates:
            self._templates[key] = Templates(design.folder, design.system, part.common)
        templates = self._templates[key]
        templates.pictures.clear()
        composed = content.compose(templates, content.template, part.data, job.options)
        if _is_empty(composed) and not content.may_be_empty:
            raise InputError.at(
                Position(str(templates.loader.find(content.template))),
                "this template writes nothing, so there would be nothing to print; "
                "add to it, or delete it to use the shipped one",
            )
        return composed, tuple(picture_key(*each) for each in templates.pictures.items())


def _part(planned: PlannedPart, composed: Composed) -> Part:
    content = planned.content
    on_paper = content.starts_on_back, content.one_sided, content.on_card
    return Part(content.title, planned.footer, composed, *on_paper, planned.own_options)


def _is_empty(composed: Composed) -> bool:
    if isinstance(composed, Console):
        return False  # With nothing to search, it still has the clock and the cast.
    if isinstance(composed, Props | WebBlocks):
        return not composed.content
    return not (composed.pages if isinstance(composed, Leaflet | Calibration) else composed.cards)


def typeset(job: Job, parts: Sequence[Part]) -> list[Leaf]:
    """The leaves that those parts take, in the job's look and with its options."""
    if not parts:
        return []
    from hellfire_print.render.pdf.typesetter import Typesetter

    with job.design.look.words.in_use():
        typesetter = Typesetter(job.design.look, job.options)
        return typesetter.fill(parts) if job.document.gathers_cards else typesetter.bind(parts)


def _pdfs(job: Job, leaves: Sequence[Leaf]) -> tuple[File, ...]:
    """One file, or with `--duplex manual` its fronts and its backs."""
    from hellfire_print.render.pdf.writing.file import pdf_files

    chapters = [Chapter("", leaves)] if leaves else []
    for title, saved in job.chapters:
        chapters.append(Chapter(title, leaves_from_bytes(saved, job.design.look)))
    if not chapters:
        return ()
    first, *backs = (
        File(job.path.with_stem(job.path.stem + suffix), data, pages)
        for suffix, data, pages in pdf_files(
            job.title,
            chapters,
            job.options,
            job.document.for_reading,
            job.aliases,
            job.design.look.language,
        )
    )
    stocks = [leaf.stock for chapter in chapters for leaf in chapter.leaves]
    return first._replace(leaves=(stocks.count("paper"), stocks.count("card"))), *backs


def _web_page(job: Job, parts: Sequence[Part]) -> File:
    if isinstance(console := parts[0].content, Console):
        from hellfire_print.render.html.console import console_page

        return File(job.path, console_page(job.title, console, job.design.look))
    from hellfire_print.render.html.page import web_page

    named = [(each.name, each.content) for each in parts if isinstance(each.content, WebBlocks)]
    owner = parts[0].owner
    characters = (each.data.get("character") or {} for each in job.parts)
    player = next(filter(None, (each.get("player") for each in characters)), "")
    game = job.design.system + job.parts[0].common["game"]["title"]
    names = game, "/".join(job.path.parts[-2:]), player
    key = "/".join(each and digest(each.encode(errors="replace"))[:16] for each in names)
    return File(job.path, web_page(owner, key, named, job.design.look))
