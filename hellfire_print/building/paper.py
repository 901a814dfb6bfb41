"""Describes what a job puts on paper, for the checklist and for comparing two printings.

A *piece* is what a reprint can replace. It is a leaf, unless the file is cut apart: then each
badge, card or prop is a piece, so that a new one does not make all those after it differ.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from hellfire_print import language
from hellfire_print.blocks.body import Title
from hellfire_print.blocks.inline import plain_text
from hellfire_print.blocks.surfaces import Badges, Card, Deck, Letter, Part, Prop, Props, Sealed
from hellfire_print.building.fingerprints import digest, file_digest
from hellfire_print.building.plan import Job
from hellfire_print.documents.document import Scope
from hellfire_print.documents.views.printed import CardPlace, CutOutPages, PacketPart
from hellfire_print.language import _, current
from hellfire_print.render.pdf.leaves import Leaf, leaves_to_bytes


class Piece(NamedTuple):
    """One leaf, or one thing to cut out. Its label holds none of the story's text."""

    label: str
    digest: str


class Paper(NamedTuple):
    """A file as it comes out of the printer."""

    kind: Literal["packet", "cut-outs", "pages"]
    pieces: list[Piece]
    contents: Sequence[PacketPart] = ()
    pages: Sequence[CutOutPages] = ()
    leaves: bytes = b""
    """A packet's drawn pages, as render/pdf/leaves.py saves them."""


def paper_of(job: Job, parts: Sequence[Part], leaves: Sequence[Leaf]) -> Paper:
    """Describe the leaves that the job's parts took."""
    if job.document.scope is Scope.PLAYER:
        pieces = [Piece(f"{it.front.part}, page {it.front.number}", it.digest) for it in leaves]
        return Paper("packet", pieces, _packet_contents(leaves, parts), (), leaves_to_bytes(leaves))
    has_backs = job.options.duplex != "manual" and any(leaf.back for leaf in leaves)
    fronts = [(place * (2 if has_backs else 1) + 1, leaf) for place, leaf in enumerate(leaves)]
    if not all(isinstance(part.content, Badges | Deck | Props) for part in parts):
        pieces = [
            Piece(f"{page}-{page + (has_backs and len(leaf.sides) > 1)}", leaf.digest)
            for page, leaf in fronts
        ]
        return Paper("pages", pieces)
    pages: dict[str, CutOutPages] = {}
    for page, leaf in fronts:
        for label in leaf.front.labels:
            pages.setdefault(label, {"label": label, "first": page, "last": page})["last"] = page
    if job.document.gathers_cards:
        _add_places(pages, parts, leaves)
    pieces = [_cut_piece(each, part, job) for part in parts for each in _cut_outs(part)]
    return Paper("cut-outs", pieces, pages=list(pages.values()))


def headings(parts: Sequence[Part]) -> dict[str, str]:
    """By label, the words that stand out on each thing to cut out, by which people know it."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for each in (each for part in parts for each in _cut_outs(part)):
        found[each.label][_heading(each)] = None
    return {label: " · ".join(every) for label, every in found.items()}


def with_only(parts: Sequence[Part], places: Collection[int]) -> list[Part]:
    """The parts with only some of their cut-outs, which are given by their places among all."""
    kept, start = [], 0
    for part in parts:
        every = _cut_outs(part)
        if chosen := [each for place, each in enumerate(every, start) if place in places]:
            some = _holding(part, chosen)
            some = replace(some, chosen_from=tuple(every)) if isinstance(some, Props) else some
            kept.append(replace(part, content=some))
        start += len(every)
    return kept


def _add_places(
    pages: dict[str, CutOutPages], parts: Sequence[Part], leaves: Sequence[Leaf]
) -> None:
    """Say of each player's cards what they are, and on which sheet and where they start and end."""
    for sheet, leaf in enumerate(leaves, start=1):
        for place, label in enumerate(leaf.front.labels, start=1):
            pages[label]["end"] = CardPlace(sheet=sheet, card=place)
            pages[label].setdefault("start", pages[label]["end"])
    for card in (card for part in parts for card in _cut_outs(part)):
        pages[card.label].setdefault("cards", []).append(card.title)


def _packet_contents(leaves: Sequence[Leaf], parts: Sequence[Part]) -> list[PacketPart]:
    """An entry for each part that starts a leaf, with any part that starts on a back after it."""
    by_name = {part.name: part.content for part in parts}
    props = (it for each in by_name.values() if isinstance(each, Props) for it in each.content)
    unlisted = [each.title for each in props if isinstance(each, Letter)]
    contents: list[PacketPart] = []
    names: list[str] = []
    for leaf in leaves:
        if leaf.front.number == 1:
            held = by_name[name := leaf.front.part]
            cards = [card.title for card in held.cards] if isinstance(held, Deck) else []
            # Letters that have no leaf of their own are on the cards' last one.
            letters, unlisted = (unlisted, []) if isinstance(held, Props | Deck) else ([], unlisted)
            names = [_("Letters and cards") if cards and letters else _(name)]
            contents.append(PacketPart(name="", sides=0, leaves=0, cards=cards, letters=letters))
        entry = contents[-1]
        # German nouns keep their capitals.
        names += (_(it) if current().base == "de" else _(it).lower() for it in leaf.parts[1:])
        entry["name"] = language.listed(names)
        entry["sides"] += 2 if leaf.back else 1
        entry["leaves"] += 1
    return contents


def _heading(cut_out: Card | Prop) -> str:
    if isinstance(cut_out, Sealed):
        return f"{cut_out.holder}: {cut_out.condition}"
    titles = (plain_text(each.content) for each in cut_out.content if isinstance(each, Title))
    return cut_out.title or next(titles, "")


def _cut_outs(part: Part) -> Sequence[Any]:
    cut_outs: Sequence[Any] = getattr(part.content, fields(part.content)[0].name)
    return cut_outs


def _holding(part: Part, cut_outs: Sequence[Any]) -> Any:
    changes: dict[str, Any] = {fields(part.content)[0].name: tuple(cut_outs)}
    return replace(part.content, **changes)


def _cut_piece(cut_out: Card | Prop, part: Part, job: Job) -> Piece:
    own: dict[str, Any] = dict(part.own_options)
    options = replace(job.options, **own)
    printed_as = job.design.look, options.paper, options.ink, options.card_size, options.large_print
    written = json.dumps([cut_out, _holding(part, ()), printed_as], default=_plain, sort_keys=True)
    # Only rule cards have no label, and their titles are public.
    return Piece(cut_out.label or f"the card “{_heading(cut_out)}”", digest(written.encode()))


def _plain(value: Any) -> object:
    """A block as a template would write it, which no Python and no later attribute changes."""
    if is_dataclass(value):
        held = ((each, getattr(value, each.name)) for each in fields(value))
        return {type(value).__name__: {each.name: it for each, it in held if it != each.default}}
    if isinstance(value, Path):
        return file_digest(value)
    return digest(value) if isinstance(value, bytes) else sorted(value)
