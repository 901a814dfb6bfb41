"""Makes one game's files: composes each document, sets it and binds it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from hellfire_print.blocks.surfaces import Deck, Part
from hellfire_print.building.catalogue import PERSONAL, Document
from hellfire_print.documents.composer import Composer
from hellfire_print.games.game import Game, Member
from hellfire_print.pdf.imposition.calibration import calibration
from hellfire_print.pdf.layout.sides import Side
from hellfire_print.pdf.typesetter import Typesetter
from hellfire_print.pdf.writing.file import Chapter, write_pdf
from hellfire_print.problems import InputError, Problem
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems.system import Data


class File(NamedTuple):
    path: Path
    data: bytes
    pages: int


@dataclass(frozen=True)
class Packet:
    """A character's packet, kept to be collated with the others."""

    member_id: str
    chapter: Chapter
    envelope: Data


@dataclass(frozen=True)
class Job:
    """A character's sheet and packet are one job, since the packet holds the sheet."""

    documents: tuple[Document, ...]
    members: tuple[Member, ...] = ()


@dataclass(frozen=True)
class Product:
    files: tuple[File, ...] = ()
    packet: Packet | None = None
    problems: tuple[Problem, ...] = ()


class Workshop:
    def __init__(self, game: Game, options: PrintOptions) -> None:
        self.game = replace(game, members=())
        """Each job brings its own characters, which keeps this small enough to send to a worker."""
        self.options = options
        self.composer = Composer(self.game, options)
        self._typesetter = Typesetter(game.look, options)

    def make(self, job: Job) -> Product:
        try:
            if job.documents[0] in PERSONAL:
                return self._personal(job.members[0], job.documents)
            return Product(tuple(self._shared(each, job.members) for each in job.documents))
        except InputError as error:
            return Product(problems=error.problems)

    def collate(self, packets: Sequence[Packet]) -> tuple[File, File]:
        envelopes, printed = [], 0
        for packet in packets:
            pages = {"first_page": printed + 1, "last_page": printed + len(packet.chapter.sides)}
            envelopes.append(packet.envelope | pages)
            printed += len(packet.chapter.sides)
        chapters = [packet.chapter for packet in packets]
        title = f"{self.game.title}: all packets"
        return (
            self._file(Document.ALL_PACKETS, title, chapters, duplex=self._packet_duplex),
            self._single(Document.CHECKLIST, self.composer.checklist(envelopes)),
        )

    def _shared(self, document: Document, members: Sequence[Member]) -> File:
        composer, options = self.composer, self.options
        if document is Document.CALIBRATION:
            sides = calibration(
                composer.calibration(), "Calibration", self._typesetter.palette, options
            )
            flip = "short-edge" if options.duplex == "short-edge" else "long-edge"
            return self._file(document, "Calibration", [Chapter("", sides)], duplex=flip)
        if document is Document.RULE_CARDS:
            return self._single(document, composer.rule_cards(), duplex=options.duplex)
        parts: dict[Document, Callable[[], Part]] = {
            Document.BLANK_SHEET: composer.blank_sheet,
            Document.HANDOUT: composer.handout,
            Document.SCREEN: composer.screen,
            Document.ROSTER: lambda: composer.roster(members),
            Document.BADGES: lambda: composer.badges(members),
        }
        return self._single(document, parts[document]())

    def _personal(self, member: Member, documents: Sequence[Document]) -> Product:
        name, sheet = member.character.name, self.composer.sheet(member)
        files, packet = [], None
        if Document.SHEET in documents:
            chapter = Chapter("", self._typesetter.sides(sheet))
            files.append(self._file(Document.SHEET, f"{name}: character sheet", [chapter], member))
        if Document.PACKET in documents:
            parts = [(part, self._typesetter.leaves(part)) for part in self.composer.packet(member)]
            sides = [side for part, own in parts for side in _bookmarked(own, part.name)]
            title, duplex = f"{name}: player packet", self._packet_duplex
            files.append(self._file(Document.PACKET, title, [Chapter("", sides)], member, duplex))
            chapter = Chapter(name, self._typesetter.whole_leaves(sides, sheet.owner))
            packet = Packet(member.id, chapter, self._envelope(member, parts))
        return Product(tuple(files), packet)

    def _envelope(self, member: Member, parts: Sequence[tuple[Part, list[Side]]]) -> Data:
        sides_a_leaf = 1 if self.options.duplex == "none" else 2
        contents = [
            {
                "name": part.name,
                "leaves": len(sides) // sides_a_leaf,
                "cards": [card.title for card in part.content.cards]
                if isinstance(part.content, Deck)
                else [],
            }
            for part, sides in parts
            if sides
        ]
        character = member.character
        return {
            "id": member.id,
            "name": character.name,
            "player": character.player,
            "contents": contents,
        }

    @property
    def _packet_duplex(self) -> str:
        return "long-edge" if self.options.duplex == "fold" else self.options.duplex

    def _single(self, document: Document, part: Part, duplex: str = "none") -> File:
        title = f"{self.game.title}: {part.name.lower()}"
        return self._file(
            document, title, [Chapter("", self._typesetter.sides(part))], duplex=duplex
        )

    def _file(
        self,
        document: Document,
        title: str,
        chapters: Sequence[Chapter],
        member: Member | None = None,
        duplex: str = "none",
    ) -> File:
        pages = sum(len(chapter.sides) for chapter in chapters)
        path = document.path(self.game, member.id if member else "")
        return File(path, write_pdf(title, chapters, duplex), pages)


def _bookmarked(sides: Sequence[Side], title: str) -> list[Side]:
    """One bookmark for the part, in place of those for its pages and cards."""
    return [replace(side, bookmarks=() if index else (title,)) for index, side in enumerate(sides)]
