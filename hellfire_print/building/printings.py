"""Collates all that a printing puts on paper, and records it for `reprint` to compare with."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from hellfire_print.building.cache import (
    path_via,
    read_flags,
    read_record,
    record_bytes,
    recorded_path,
)
from hellfire_print.building.fingerprints import digest, fingerprint
from hellfire_print.building.paper import Paper, Piece
from hellfire_print.building.plan import Flags, Job
from hellfire_print.documents.document import NARRATOR_FOLDER
from hellfire_print.documents.views.printed import Collated, CutOutPages, Envelope
from hellfire_print.documents.views.props import cards_label, checklist_view
from hellfire_print.documents.views.viewpoint import Audience, Viewpoint
from hellfire_print.game.game import Game, Member
from hellfire_print.input.spelling import quoted
from hellfire_print.problems import InputError, Position
from hellfire_print.render.pdf.leaves import page_ranges
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems.system import View

_FOLDER = Path(NARRATOR_FOLDER, ".printings")
"""Even an id can give a plot away, so the records lie with the secrets."""
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
"""None can be taken for another when it is copied from paper."""
_CODE_LENGTH = 6
_MOST_LISTED = 40


@dataclass(frozen=True)
class Printing:
    """Every piece of a game's paper. It holds ids and fingerprints, and none of the story."""

    envelopes: Mapping[str, Sequence[Piece]]
    """The leaves of each packet, by the id of its character."""
    cut_outs: Mapping[str, Sequence[Piece]]
    """The badges, props, sealed notes and rule cards, by the title of their document."""
    pages: Mapping[str, Sequence[Piece]]
    """The leaves of every other file, by its path. The oldest records have none."""
    places: Mapping[str, str]
    """By label, the `place_key` of where each thing starts."""
    flags: Flags
    """The print options that were given on the command line, which a reprint needs again."""
    cast_file: Path | None = None
    """What `--cast` named. A reprint reads it again."""

    @cached_property
    def code(self) -> str:
        """Six letters and digits that follow from the pieces and their places."""
        # Stored codes are checked against this, so it must never change for what they hold.
        held = [self.envelopes, self.cut_outs, *filter(None, (self.pages, self.places))]
        drawn = hashlib.sha256(json.dumps(held, sort_keys=True).encode()).digest()[:_CODE_LENGTH]
        return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in drawn)


@dataclass(frozen=True)
class Collation:
    """All that a game puts on paper, as it was drawn."""

    game: Game
    flags: Flags
    papers: Sequence[tuple[Job, Paper]]

    @cached_property
    def packets(self) -> list[tuple[Member, Paper]]:
        """In the order of the cast."""
        by_id = {job.member_id: paper for job, paper in self.papers if paper.kind == "packet"}
        return [(member, by_id[member.id]) for member in self.game.players if member.id in by_id]

    @cached_property
    def cut_outs(self) -> dict[str, tuple[Job, Paper]]:
        """The files that are cut apart, by their documents' titles."""
        return {job.document.title: (job, it) for job, it in self.papers if it.kind == "cut-outs"}

    @cached_property
    def where_printed(self) -> dict[str, CutOutPages]:
        """By label, the pages that each thing to cut out is on."""
        return {it["label"]: it for _, each in self.cut_outs.values() for it in each.pages}

    @cached_property
    def placed(self) -> dict[str, tuple[str, str]]:
        """By label, the name of each thing that starts at a place, and that place."""
        viewpoint = Viewpoint(self.game, Audience.NARRATOR, None, self.game.options)
        return {
            thing["label"]: (thing["name"], where["name"])
            for where in checklist_view(viewpoint)["destinations"]
            if where["kind"] == "place"
            for thing in where["things"]
        }

    @cached_property
    def printing(self) -> Printing:
        """What is remembered of it."""
        return Printing(
            envelopes={member.id: paper.pieces for member, paper in self.packets},
            cut_outs={title: paper.pieces for title, (_, paper) in self.cut_outs.items()},
            pages={
                job.document.path.format(id=job.member_id): paper.pieces
                for job, paper in self.papers
                if paper.kind == "pages"
            },
            places={label: place_key(place) for label, (_, place) in self.placed.items()},
            flags=self.flags,
        )

    def completed(self, job: Job) -> Job:
        """Give a template what the checklist needs, and a job without one the packets."""
        if job.parts:
            collated: Collated = {
                "envelopes": self._envelopes(job.options),
                "pages": self.where_printed,
                "printing_code": self.printing.code,
                "is_manual_duplex": job.options.duplex == "manual",
                "has_private_outsides": False,
            }
            return with_data(job, collated)
        chapters = ((each.character.public_name, paper.leaves) for each, paper in self.packets)
        return replace(job, chapters=tuple(chapters))

    def _envelopes(self, options: PrintOptions) -> list[Envelope]:
        ranges = page_ranges((len(paper.pieces) for _, paper in self.packets), options)
        return [
            {
                "id": member.id,
                "name": member.character.name,
                "alias": member.character.alias,
                "player": member.character.player,
                "contents": list(paper.contents),
                "card_stock": self.where_printed.get(cards_label(member.id)),
                "first_page": first,
                "last_page": last,
            }
            for (member, paper), (first, last) in zip(self.packets, ranges, strict=True)
        ]


def with_data(job: Job, data: View) -> Job:
    """The job, with more data for each of its templates."""
    parts = (
        part._replace(data={**part.data, **data}, key=fingerprint(part.key, data))
        for part in job.parts
    )
    return replace(job, parts=tuple(parts))


class EarlierPrinting(NamedTuple):
    """A printing that an output folder has a record of."""

    game: Game
    code: str
    time: datetime
    path: Path


def place_key(name: str) -> str:
    """What a record calls a place, whose name is part of the story."""
    return digest(name.encode(errors="replace"))


def printing_record(game: Game, printing: Printing, output: Path) -> tuple[Path, bytes]:
    """The path and the content of a printing's record."""
    path = output / game.shared_output / _FOLDER / f"{printing.code}.json"
    # A flag such as --back-offset changes no piece, and a later run without it must not lose it.
    with suppress(InputError):
        printing = replace(printing, flags={**read_printing(path).flags, **printing.flags})
    saved = {key: getattr(printing, key) for key in ("envelopes", "cut_outs", "pages", "places")}
    if game.cast_file:
        saved["cast_file"] = recorded_path(path.parent, game.cast_file)
    return path, record_bytes(saved | {"flags": dict(printing.flags)})


def earlier_printings(games: Sequence[Game], output: Path) -> list[EarlierPrinting]:
    """Every printing of those games that the output folder knows, the newest first."""
    found = [
        EarlierPrinting(game, path.stem, datetime.fromtimestamp(path.stat().st_mtime), path)
        for game in games
        for path in (output / game.shared_output / _FOLDER).glob("?" * _CODE_LENGTH + ".json")
    ]
    return sorted(found, key=lambda each: (each.time, each.code), reverse=True)


def find_printing(code: str, games: Sequence[Game], output: Path) -> tuple[Game, Printing]:
    """The printing with that code, and its game. The error for an unknown code lists the known."""
    known = earlier_printings(games, output)
    for each in known:
        if each.code == code.strip().upper():
            return each.game, read_printing(each.path)
    listed = ", ".join(f"{each.code} ({each.time:%d %b %H:%M})" for each in known[:_MOST_LISTED])
    older = f" and {len(known) - _MOST_LISTED} older" if len(known) > _MOST_LISTED else ""
    advice = (
        f"the known ones, newest first, are {listed}{older}"
        if known
        else "none is recorded there, so give -o and the folder that the game was printed to"
    )
    raise InputError.at(Position(str(output)), f"there is no printing {quoted(code)}; {advice}")


def read_printing(path: Path) -> Printing:
    """The printing that is recorded there, by this release or an earlier one."""

    def pieces(saved: Mapping[str, Any]) -> dict[str, list[Piece]]:
        return {name: [Piece(*map(str, each)) for each in every] for name, every in saved.items()}

    with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
        saved = read_record(path.read_bytes())
        printing = Printing(
            envelopes=pieces(saved["envelopes"]),
            cut_outs=pieces(saved["cut_outs"]),
            pages=pieces(saved.get("pages", {})),
            places=saved.get("places", {}),
            flags=read_flags(saved["flags"]),
            cast_file=path_via(path.parent, saved["cast_file"]) if "cast_file" in saved else None,
        )
        if printing.code == path.stem:
            return printing
    message = "the record of this printing is damaged; print the packets again with `packets`"
    raise InputError.at(Position(str(path)), message)
