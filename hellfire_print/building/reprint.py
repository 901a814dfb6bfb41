"""Works out what differs from an earlier printing, and completes the job of reprint.pdf."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from hellfire_print.building.paper import Piece, headings, with_only
from hellfire_print.building.plan import Job
from hellfire_print.building.printings import Collation, Printing, place_key, with_data
from hellfire_print.building.renderer import Renderer, typeset
from hellfire_print.documents.registry import SLIPS
from hellfire_print.documents.views.printed import (
    Change,
    ChangedFile,
    Holder,
    Move,
    Numbered,
    OwnCards,
    Reprint,
)
from hellfire_print.documents.views.props import cards_label
from hellfire_print.documents.views.slips import slips_for
from hellfire_print.language import PLACEHOLDER, _, marked
from hellfire_print.render.pdf.leaves import Leaf, leaves_from_bytes, leaves_to_bytes, page_ranges

_LABELS = (
    marked("the card “%(title)s”"),
    marked("%(part)s, page %(number)s"),
    marked("%(thing)s, step %(number)s"),
    marked("%(thing)s for place %(number)s"),
    marked("%(thing)s for %(id)s"),
    marked("a card"),
    marked("the badge of %(id)s"),
    marked("the letter %(id)s"),
    marked("the sign %(id)s"),
    marked("the item %(id)s"),
    marked("the note of round %(number)s"),
    marked("the note %(id)s"),
)


class _Change(NamedTuple):
    """What differs in one envelope, or in one file of things to cut out."""

    about: Change
    leaves: Sequence[Leaf]


def reprint_job(job: Job, then: Printing, now: Collation, renderer: Renderer) -> Job:
    """The job with the list of changes for its template, and the leaves that follow that list."""
    changes = [*_in_envelopes(job, then, now), *_in_cut_outs(then, now, renderer)]
    changes += _slips(job, then, now, renderer)
    chapters = [
        (each.about["name"], leaves_to_bytes(each.leaves)) for each in changes if each.leaves
    ]
    gone = [each for each in then.envelopes if each not in now.printing.envelopes]
    known = {each.id: each.character.public_name for each in (*now.game.npcs, *now.game.absent)}
    summary: Reprint = {
        "earlier_code": then.code,
        "printing_code": now.printing.code,
        "gone": gone,
        "names": {each: known.get(each, each) for each in gone},
        "changes": [],
        "files": changed_files(then, now.printing),
        "moves": list(_moves(then, now)),
        "is_manual_duplex": job.options.duplex == "manual",
        "is_record_partial": not then.pages,
    }
    # The list gives page numbers, which depend on how long the list itself turns out.
    own_leaves = 0
    while True:
        counts = [own_leaves, *(len(each.leaves) for each in changes)]
        ranges = page_ranges(counts, job.options)[1:]
        summary["changes"] = [
            each.about | {"first_page": first, "last_page": last, "leaves": len(each.leaves)}
            for each, (first, last) in zip(changes, ranges, strict=True)
        ]
        completed = with_data(job, summary)
        parts = renderer.compose(completed)[0]
        needed = len(typeset(completed, parts))
        if needed <= own_leaves:
            return replace(completed, chapters=tuple(chapters))
        own_leaves = needed


def changed_files(then: Printing, now: Printing) -> list[ChangedFile]:
    """The pages to replace in each file that is printed whole, such as the narrator's book.

    They are listed and not bound in, since whoever prints a reprint need not be a narrator.
    """
    files = []
    for path in sorted({*then.pages, *now.pages}):
        before, after = then.pages.get(path, ()), now.pages.get(path, ())
        old, new = _out_of_order(before, after)
        if old or new:
            out, into = _page_list(before, old), _page_list(after, new)
            is_whole = len(new) == len(after)
            files.append(ChangedFile(path=path, is_whole=is_whole, take_out=out, put_in=into))
    return files


def _in_envelopes(job: Job, then: Printing, now: Collation) -> Iterator[_Change]:
    for member, paper in now.packets:
        before = then.envelopes.get(member.id, ())
        old, new = _out_of_order(before, paper.pieces)
        if new or old:
            every = leaves_from_bytes(paper.leaves, job.design.look)
            leaves = [every[place] for place in new]
            is_cut = any(leaf.front.part in ("Letters", "Cards") for leaf in leaves)
            to_cut = (it for part in paper.contents for it in (*part["letters"], *part["cards"]))
            about: Change = {
                "kind": "envelope" if member.id in then.envelopes else "new envelope",
                "is_whole": (len(old), len(new)) == (len(before), len(every)),
                "name": member.character.public_name,
                "id": member.id,
                "player": member.character.player,
                "take_out": _listed(before, old),
                "put_in": _listed(paper.pieces, new),
                "cards": list(to_cut) if is_cut else [],
            }
            yield _Change(about, leaves)


def _in_cut_outs(then: Printing, now: Collation, renderer: Renderer) -> Iterator[_Change]:
    for title in sorted({*now.cut_outs, *then.cut_outs}):
        before, pieces = then.cut_outs.get(title, ()), now.printing.cut_outs.get(title, ())
        new, old = _lacking(pieces, before), _lacking(before, pieces)
        leaves, parts = [], []
        if new:
            job = now.cut_outs[title][0]
            parts = with_only(renderer.compose(job)[0], set(new))
            leaves = typeset(job, parts)
        if new or old:
            changed = {*(pieces[it].label for it in new), *(before[it].label for it in old)}
            about: Change = {
                "kind": "cut-outs",
                "name": _(title),
                "take_out": _listed(before, old),
                "put_in": _listed(pieces, new),
                "headings": {_worded(label): it for label, it in headings(parts).items()},
                "decks": list(_decks(changed, now)),
            }
            yield _Change(about, leaves)


def _decks(labels: Collection[str], now: Collation) -> Iterator[OwnCards]:
    """A record has no names of cards, so each player whose cards differ gets a list to keep to."""
    for member in now.game.players:
        if (label := cards_label(member.id)) in labels and label in now.where_printed:
            yield {"name": member.character.public_name, "cards": now.where_printed[label]["cards"]}


def _slips(job: Job, then: Printing, now: Collation, renderer: Renderer) -> Iterator[_Change]:
    if slips := slips_for(now.game, then.envelopes):
        own = with_data(
            replace(job, parts=(job.parts[0]._replace(content=SLIPS),)), {"slips": slips}
        )
        holders = [Holder(name=each["holder"], player=each["player"]) for each in slips]
        about: Change = {"kind": "slips", "name": _(SLIPS.title), "holders": holders}
        yield _Change(about, typeset(own, renderer.compose(own)[0]))


def _moves(then: Printing, now: Collation) -> Iterator[Move]:
    """A record has no names of places, so the old one is named only if it is still in use."""
    names = {place_key(place): place for name, place in now.placed.values()}
    for label, (name, place) in now.placed.items():
        if (before := then.places.get(label)) not in (None, place_key(place)):
            old = names.get(before, "")
            yield {"label": _worded(label), "name": name, "old_place": old, "place": place}


def _out_of_order(before: Sequence[Piece], after: Sequence[Piece]) -> tuple[list[int], list[int]]:
    """The places of the leaves to take out of a pile, and of those to put in.

    What stays must already be in the right order, or the numbers would not give the new pile.
    """
    was, now = ([piece.digest for piece in pile] for pile in (before, after))
    old, new = list[int](), list[int]()
    for step, *ends in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
        if step != "equal":
            old += range(*ends[:2])
            new += range(*ends[2:])
    return old, new


def _lacking(pieces: Sequence[Piece], others: Sequence[Piece]) -> list[int]:
    """The places of those pieces that have no twin among the others. A twin serves only once."""
    twins, places = Counter(piece.digest for piece in others), []
    for place, piece in enumerate(pieces):
        twins[piece.digest] -= 1
        if twins[piece.digest] < 0:
            places.append(place)
    return places


def _listed(pieces: Sequence[Piece], places: Sequence[int]) -> list[Numbered]:
    return [{"number": place + 1, "label": _worded(pieces[place].label)} for place in places]


def _worded(label: str) -> str:
    """A printing's record keeps its labels in English, so that they outlast a change of words."""
    for wording in _LABELS:
        if found := re.fullmatch(PLACEHOLDER.sub(r"(?P<\1>.+)", wording), label):
            values = found.groupdict()
            if "part" in values:
                values["part"] = _(values["part"])
            if "thing" in values:
                values["thing"] = _worded(values["thing"])
            return _(wording, **values)
    return label


def _page_list(pieces: Sequence[Piece], places: Sequence[int]) -> str:
    """As it is typed into a print dialog, such as `1-4, 7`."""
    runs: list[list[str]] = []
    for place in places:
        first, last = pieces[place].label.split("-")
        if place - 1 in places:
            runs[-1][1] = last
        else:
            runs.append([first, last])
    return ", ".join("-".join(dict.fromkeys(run)) for run in runs)
