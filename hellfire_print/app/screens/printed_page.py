"""The page beside the Write screen's form: which file shows a thing, and which side of it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from flask import Blueprint, render_template, request

from hellfire_print.app.kinds import KINDS
from hellfire_print.app.open_game import State, in_game, open_game
from hellfire_print.app.previews import Side, depth_of, preview_of, readable_files
from hellfire_print.app.screens.write import asked_keys, asked_thing
from hellfire_print.authoring.editing.edits import FILE
from hellfire_print.authoring.editing.things import Thing
from hellfire_print.authoring.editing.values import Keys
from hellfire_print.building.plan import Target, targets_of
from hellfire_print.documents.registry import DOCUMENTS
from hellfire_print.documents.views.book import chapter_view
from hellfire_print.game.game import Game, Member
from hellfire_print.game.story import NARRATORS, Addressed, PaperKind
from hellfire_print.input.prose.references import REFERENCE
from hellfire_print.problems import InputError

blueprint = Blueprint("printed_page", __name__)

_SHEET, _NPC_SHEET, _PACKET = "sheets/{id}.pdf", "narrator/sheets/{id}.pdf", "packets/{id}.pdf"
_BOOK, _PROPS = "narrator/book.pdf", "narrator/props.pdf"
_ALONE = "alone"
"""The view that shows a letter, a sign or a card without the file that it is in."""
_CHAPTERS = {
    "character": "characters",
    "group": "relationships",
    "plot": "plots",
    "paper": "papers",
    "item": "items",
    "event": "timeline",
    "place": "places",
}
"""The chapter of the book that has each kind of thing."""
_WORKING = "working"
"""The view that shows a character's numbers with their working, in place of a file."""


@blueprint.get("/write/page")
def side() -> str:
    """One side of the `view` that was chosen, from the last state in which the thing was sound."""
    now = open_game().now()
    kind, id = _printed_thing(now, *asked_thing())
    shown: dict[str, Any] = {"views": {}, "reports": (), "preview": None, "faults": ()}
    if good := open_game().last_good(lambda it: not it.errors_in(kind, id), now):
        with good.files.in_use():
            if thing := good.contents.thing(kind, id):
                shown |= _view_of(good, thing)
    return render_template("write-page.html", spoiling=now.errors_in(kind, id), **shown)


def _printed_thing(state: State, kind: str, id: str) -> tuple[str, str]:
    """A file's text is shown beside the page of the first thing in that file."""
    if kind != FILE:
        return kind, id
    with state.files.in_use():
        every = (it for each in ("settings", *KINDS) for it in state.contents.things(each))
        return next(((it.kind, it.id) for it in every if in_game(it.path) == id), (kind, id))


def _view_of(state: State, thing: Thing) -> dict[str, Any]:
    own = ((game, it) for game in state.games for it in game.members if it.id == thing.id)
    game, member = next(own if thing.kind == "character" else iter(()), (state.game, None))
    targets = _files_showing(game, thing.kind, thing.id, asked_keys())
    views = {path: target.document.title for path, target in targets.items()}
    reports = game.system.reports(member.character, game.rules, {}) if member else []
    views |= {_WORKING: "Working"} if reports else {}
    view = chosen if (chosen := request.args.get("view")) in views else next(iter(views), "")
    shown = {"views": views, "view": view}
    if view in ("", _WORKING):
        return shown | {"reports": reports}
    try:
        if not (pdf := _drawn(state, targets[view], thing)):
            return shown
    except InputError as error:
        return shown | {"faults": error.problems}
    preview = preview_of(pdf)
    # While the text is on no side, the page that was in view stays there.
    stays = request.args.get("page", 0, int) if request.args.get("shown") == view else 0
    near = request.args.get("near", "")
    number = (
        _side_holding(preview.sides, near) or stays or _side_holding(preview.sides, thing.title)
    )
    number = min(max(number, 1), len(preview.sides))
    letter = _end_of(near, preview.sides[number - 1].text)
    depth = letter and depth_of(pdf, number, letter)
    return shown | {"preview": preview, "number": number, "depth": depth}


def _drawn(state: State, target: Target, thing: Thing) -> bytes | None:
    """The file, unless it would be empty. It is kept, since each move of the caret asks again."""
    key = target.document.title, thing.kind, thing.id, asked_keys()[:1] == ("narrator_notes",)
    if key not in state.drawn:
        state.drawn[key] = readable_files(target)
    return next(iter(state.drawn[key]), None)


def _files_showing(game: Game, kind: str, id: str, keys: Keys) -> dict[str, Target]:
    """By their paths in the output, with the likeliest to show that field first."""
    member, patterns = _reader_and_files(game, kind, id, keys)
    if keys[:1] == ("narrator_notes",):
        patterns = (_BOOK, *patterns)
    documents = [
        it for path in dict.fromkeys((*patterns, _BOOK)) for it in DOCUMENTS if it.path == path
    ]
    if chapter := _chapter_showing(game, kind, id, keys):
        view = partial(chapter_view, chapter=chapter, member_id=id if member else "")
        cut = partial(replace, template="parts/chapter.xml", view=view, may_be_empty=True)
        documents = [cut(it) if it.path == _BOOK else it for it in documents]
    # The others' files need not even be named.
    alone = replace(game, members=(member,)) if member else game
    targets = (it for it in targets_of(alone, documents) if it.member in (None, member))
    files = {each.path.as_posix(): each._replace(game=game) for each in targets}
    own = _on_its_own(game, kind, id)
    if not own:
        return files
    return files | {_ALONE: own} if keys[:1] == ("narrator_notes",) else {_ALONE: own} | files


def _on_its_own(game: Game, kind: str, id: str) -> Target | None:
    """A prop with no other beside it. That is quick to draw, and needs nobody to hold it yet."""
    story = game.story
    papers = [it for it in story.papers if (kind, id) == ("paper", it.id) and it.is_prop]
    items = [it for it in story.items if (kind, id) == ("item", it.id)]
    if not (papers or items) or any(each.kind is PaperKind.SEALED for each in papers):
        return None
    story = replace(
        story,
        papers=tuple(replace(it, recipients=(NARRATORS,), place="", round="") for it in papers),
        items=tuple(replace(it, recipients=(NARRATORS,), place="", round="") for it in items),
    )
    props = next(replace(it, title="On its own") for it in DOCUMENTS if it.path == _PROPS)
    return Target(replace(game, story=story, members=(), absent=()), props, None, Path(_PROPS))


def _chapter_showing(game: Game, kind: str, id: str, keys: Keys) -> str | None:
    """All of the narrator's book would take too long to draw after each key."""
    paper = next((it for it in game.story.papers if (kind, id) == ("paper", it.id)), None)
    if paper and paper.kind is PaperKind.BRIEFING and NARRATORS in paper.recipients:
        own = "papers" if keys[:1] == ("narrator_notes",) else "briefings"
        return "rounds" if paper.round else own
    return _CHAPTERS.get(kind)


def _reader_and_files(
    game: Game, kind: str, id: str, keys: Keys
) -> tuple[Member | None, tuple[str, ...]]:
    story, own = game.story, (_SHEET, _NPC_SHEET, _PACKET)
    if kind in ("character", "casting"):
        member = _first(each for each in game.members if each.id == id)
        is_npc = member and member.character.is_npc
        return member, (*own, "narrator/npcs.pdf" if is_npc else "invitations/{id}.pdf")
    if kind == "group":
        return _first(it for it in game.members if any(e.id == id for e in it.groups)), own
    if kind == "plot" and keys[:1] == ("parts",) and keys[1:]:
        return _first(it for it in game.members if any(e.id == keys[1] for e in it.parties)), own
    placed = story.papers if kind == "paper" else story.items if kind == "item" else ()
    if thing := next((each for each in placed if each.id == id), None):
        return _holder_and_files(game, thing)
    if kind in ("settings", "rules"):
        return _first(game.players), (*own, "handout.pdf", "rule-cards.pdf")
    return None, ()


def _holder_and_files(game: Game, thing: Addressed) -> tuple[Member | None, tuple[str, ...]]:
    if thing.round:
        return None, ("narrator/rounds.pdf",)
    if getattr(thing, "kind", None) is PaperKind.SEALED:
        return None, ("narrator/sealed.pdf",)
    if holder := _first(each for each in game.players if thing.reaches(each.parties)):
        return holder, (_PACKET,)
    is_briefing = getattr(thing, "kind", None) is PaperKind.BRIEFING
    return None, (_PROPS,) if (thing.place or thing.recipients) and not is_briefing else ()


def _first(members: Iterable[Member]) -> Member | None:
    return next(iter(members), None)


def _side_holding(sides: Sequence[Side], typed: str) -> int:
    """The number of the side that has most of that text, or 0 if none has a third of it."""
    words = _words(REFERENCE.sub(" ", typed))
    if not (wanted := set(pairwise(words)) or {(word, "") for word in words}):
        return 0
    scores = [len(wanted & _pairs(side.text)) for side in sides]
    return scores.index(max(scores)) + 1 if max(scores) * 3 >= len(wanted) else 0


def _end_of(typed: str, printed: str) -> int:
    """Where the last few typed words end in a side's text, or 0 if they are not on it."""
    words = _words(REFERENCE.sub(" ", typed))
    patterns = (r"\W+".join(words[-count:]) for count in (5, 3, 2) if words[1:])
    found = (re.search(each, printed, re.IGNORECASE) for each in patterns)
    return next((each.end() - 1 for each in found if each), 0)


def _words(text: str) -> list[str]:
    # PDFium gives U+FFFE for the hyphen of a word that was broken over two lines.
    return re.findall(r"[^\W_]+", text.replace("\ufffe", "").casefold())


def _pairs(text: str) -> set[tuple[str, str]]:
    """Each word with the next, and each word alone."""
    words = _words(text)
    return {*pairwise(words), *((word, "") for word in words)}
