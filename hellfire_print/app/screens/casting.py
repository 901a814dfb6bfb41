"""Cast: who plays whom, the assignment that a form gives, and a part that is recast or dropped."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from werkzeug import Response

from hellfire_print.api import check
from hellfire_print.app.guard import LARGEST_UPLOAD
from hellfire_print.app.open_game import Edit, State, open_game, save
from hellfire_print.authoring.editing.store import Draft
from hellfire_print.authoring.editing.things import Contents, Thing
from hellfire_print.authoring.editing.values import with_value
from hellfire_print.authoring.writer import to_yaml
from hellfire_print.game.casting.assignment import Assignment, Part, Wish, cast_entries
from hellfire_print.game.casting.cast import Cast
from hellfire_print.game.casting.forms import MOST_PLAYERS, cast_from_form
from hellfire_print.game.files.characters import CharacterSource
from hellfire_print.game.game import Game
from hellfire_print.game.loading import load_for_casting
from hellfire_print.game.settings import Casting
from hellfire_print.input.spelling import fold
from hellfire_print.input.spreadsheets import SPREADSHEETS
from hellfire_print.input.text import encoding_named
from hellfire_print.problems import InputError, Problem, Problems
from hellfire_print.systems.character import Role
from hellfire_print.wording import listed, ordinal

blueprint = Blueprint("casting", __name__, url_prefix="/cast")

_FORMS = (*SPREADSHEETS, ".txt")
_RECAST = {
    "player": "Player",
    "name": "Name",
    "short_name": "Short name",
    "alias": "Alias",
    "pronouns": "Pronouns",
}
"""The keys of a casting that are one line each, and their labels."""
_PLAYER = ("player",)


@dataclass(frozen=True)
class _CastPart:
    """A character as written and as cast. It can be read while the game has errors."""

    source: CharacterSource
    casting: Casting
    entry: Thing
    """The casting as it is typed, which may be under their name, or be empty."""
    contents: Contents

    @property
    def id(self) -> str:
        """The character's."""
        return self.source.id

    def fact(self, key: str) -> str:
        """A name, the pronouns or the player, after casting."""
        return getattr(self.casting, key) or self.source.fact(key)

    @property
    def own_role(self) -> Role:
        """As the character was written."""
        return Role.given_in(self.source.tree) if self.source.tree else Role.PLAYER

    @property
    def role(self) -> Role:
        """In this run."""
        return self.casting.role or self.own_role

    @property
    def player_holders(self) -> list[Thing]:
        """Where the player is typed, or else would be. Two places that differed would warn."""
        own = self.source.fact("player") and self.contents.thing("character", self.id)
        typed = [each for each in (self.entry, own) if each and each.value(_PLAYER)]
        return typed or [self.entry]

    def held_in(self, key: str) -> Path | None:
        """The workbook or Word file in which that key has to be changed, if there is one."""
        things = self.player_holders if key == "player" else [self.entry]
        places = (each.place((key,)) for each in things)
        return next((each.path for each in places if each.is_read_only), None)

    def edits(self, values: Mapping[str, object]) -> Iterator[Edit]:
        """What gives those keys of the casting those values."""
        for key, value in values.items():
            for thing in self.player_holders if key == "player" else [self.entry]:
                yield Edit(thing, (key,), value)


class _Upload(NamedTuple):
    """A form's export. It holds people's details, so it stays in memory, and only the last one."""

    name: str
    content: bytes

    @property
    def key(self) -> str:
        return sha256(self.content).hexdigest()[:12]

    @property
    def path(self) -> Path:
        """Where the readers are told that it lies."""
        return open_game().folder / f".answers{PureWindowsPath(self.name).suffix}"


@blueprint.context_processor
def _shared() -> dict[str, Any]:
    return {
        "store": open_game().store,
        "held_drafts": _held_drafts,
        "limits": (LARGEST_UPLOAD, MOST_PLAYERS),
        "suffixes": _FORMS,
        "candidates": _candidates,
        "ordinal": ordinal,
        "listed": listed,
    }


@blueprint.get("/")
def index() -> str:
    """Every part with its player, and the place to drop a form's export."""
    state = open_game().now()
    with state.files.in_use():
        parts = list(_parts_of(state).values())
        return render_template(
            "casting.html",
            parts=parts,
            workbooks=_workbooks(parts),
            problems=_problems_of_casting(state),
            upload=current_app.extensions.get("answers"),
        )


@blueprint.get("/parts/<id>")
def part(id: str) -> str:
    """One part's casting, and all that follows from it."""
    state = open_game().now()
    with state.files.in_use():
        own = _part(id)
        keys = [*_RECAST, "role", "dismiss"]
        return render_template(
            "casting-part.html",
            part=own,
            labels=_RECAST,
            typed={key: _typed(own, key) for key in keys},
            held={key: path for key in keys if (path := own.held_in(key))},
            problems=_consequences(state, own),
        )


@blueprint.post("/parts/<id>")
def recast(id: str) -> Response:
    """Save the fields that were changed in the form, and no others."""
    game, form = open_game(), request.form
    with game.lock, game.now().files.in_use():
        own = _part(id)
        values: dict[str, object] = {
            key: form[key]
            for key in (*_RECAST, "role", "dismiss")
            if key in form and form[key].split() != form.get(f"was-{key}", "").split()
        }
        if values.get("role") == own.own_role:
            values["role"] = ""
        if "dismiss" in values:
            values["dismiss"] = [line for line in form["dismiss"].splitlines() if line.strip()]
        save(list(own.edits(values)))
    return redirect(url_for(".part", id=id, saved=bool(values) or None), 303)


@blueprint.post("/discard")
def discard() -> Response:
    """Forget the changes to the casting that an error holds back."""
    with open_game().lock:
        for draft in _held_drafts():
            open_game().store.discard(draft)
    return redirect(url_for(".index"), 303)


@blueprint.post("/answers")
def upload() -> Response:
    """Take a form's export."""
    file = request.files["file"]
    sent = _Upload(PureWindowsPath(file.filename or "").name, file.read())
    if sent.path.suffix.lower() not in _FORMS:
        kinds = listed(list(_FORMS), "or")
        abort(422, f"That is not a form’s export. Download the answers as {kinds}.")
    current_app.extensions["answers"] = sent
    return redirect(url_for(".answers", key=sent.key), 303)


@blueprint.get("/answers/<key>")
def answers(key: str) -> str:
    """The best assignment, with the changes that the address holds."""
    sent, problems, state = _upload(key), Problems(), open_game().now()
    best = chosen = None
    with problems.gathering():
        best = _best(sent, problems)[0]
        chosen = _adjusted(best)
    with state.files.in_use():
        parts = _parts_of(state)
        return render_template(
            "casting-answers.html",
            upload=sent,
            best=best,
            chosen=chosen,
            faults=_faults(chosen) if chosen else [],
            in_form=[each for each in problems if each.path == str(sent.path)],
            in_game=[each for each in problems.errors if each.path != str(sent.path)],
            workbooks=_workbooks(list(parts.values())),
        )


@blueprint.post("/answers/<key>")
def assign(key: str) -> Response:
    """Save the assignment in the game, or give it as a file for `--cast`."""
    game, problems = open_game(), Problems()
    with game.lock:
        try:
            best, games = _best(_upload(key), problems)
        except InputError as error:
            raise InputError(*problems.errors, *error.problems) from None
        chosen = _adjusted(best)
        if faults := _faults(chosen):
            abort(422, " ".join(faults))
        if "as_file" in request.form:
            headers = {"Content-Disposition": "attachment; filename=cast.yaml"}
            text = to_yaml({"cast": cast_entries(chosen, games)})
            return Response(text, mimetype="application/yaml", headers=headers)
        players = {part.id: "" for part in chosen.parts_left}
        players |= {part.id: wish.player for part, wish in chosen.pairs}
        with game.now().files.in_use():
            save(_giving_players(game.now(), players))
    return redirect(url_for(".index", saved=True), 303)


def _held_drafts() -> list[Draft]:
    drafts = open_game().store.drafts
    return [it for it in drafts if it.kind == "casting" or it.keys in (("cast",), ("player",))]


def _part(id: str) -> _CastPart:
    return _parts_of(open_game().now()).get(id) or abort(404, "This part is no longer in the game.")


def _typed(part: _CastPart, key: str) -> str:
    """What the form shows for a key: what was typed, even if it is mistaken."""
    if key == "role":
        return part.role.value
    value = (part.player_holders[0] if key == "player" else part.entry).value((key,))
    return "\n".join(map(str, value)) if isinstance(value, list) else str(value or "")


def _workbooks(parts: list[_CastPart]) -> list[Path]:
    return sorted({path for each in parts if (path := each.held_in("player"))})


def _parts_of(state: State) -> dict[str, _CastPart]:
    """Every character of the folder's own game, by id."""
    contents = state.contents
    sources = contents.sources.characters if contents.sources else ()
    cast = Cast(sources, contents.setup.settings.cast, Problems())
    typed = {fold(each.id): each for each in contents.things("casting")}

    def entry(source: CharacterSource) -> Thing:
        empty = Thing("casting", source.id, contents.settings, ("cast", source.id))
        return typed.get(fold(source.id)) or typed.get(fold(source.fact("name")), empty)

    return {it.id: _CastPart(it, cast.casting_of(it), entry(it), contents) for it in sources}


def _consequences(state: State, part: _CastPart) -> list[Problem]:
    """What `check` says now, and would not say if that part were played as it was written."""
    of_casting = _problems_of_casting(state)
    own = [each for each in of_casting if _is_of(each, part)]
    if not (state.problems and part.casting.facts().keys() - {"player"}):
        return own
    cast = {
        id: (each.casting.facts() if id != part.id else {}) | {"player": each.fact("player")}
        for id, each in _parts_of(state).items()
    }
    file = part.contents.folder / ".as-written.yaml"
    text = json.dumps({"cast": cast}, ensure_ascii=False)
    with state.files.with_unsaved({file: text}).in_use():
        anyway = {each.message for each in check([part.contents.folder], file)[1]}
    others = set(of_casting)
    return [it for it in state.problems if it in own or not (it.message in anyway or it in others)]


def _problems_of_casting(state: State) -> list[Problem]:
    """Those that lie in an entry of `cast`, or in a character's `player`."""
    return [each for each in state.problems if _part_at(each, state.contents)]


def _is_of(problem: Problem, part: _CastPart) -> bool:
    """One that is about two parts lies in only one of them, but names both."""
    is_named = (part.fact("name") or part.id) in problem.message
    return is_named or _part_at(problem, part.contents) in (part.id, part.entry.id)


def _part_at(problem: Problem, contents: Contents) -> str | None:
    thing, keys = contents.at(problem.position) or (None, ())
    return thing.id if thing and (thing.kind == "casting" or keys == _PLAYER) else None


def _giving_players(state: State, players: Mapping[str, str]) -> list[Edit]:
    """The edits that give each of those ids that player, with `cast` rewritten only once."""
    parts, settings = _parts_of(state), state.contents.thing("settings", "")
    assert settings
    edits = [it for id, name in players.items() for it in parts[id].edits({"player": name})]
    cast = settings.value(("cast",))
    for thing, keys, name in (each for each in edits if each.thing.kind == "casting"):
        cast = with_value(cast, (thing.id, *keys), str(name) or None)
    kept = {id: it for id, it in cast.items() if it} if isinstance(cast, dict) else {}
    return [Edit(settings, ("cast",), kept), *(it for it in edits if it.thing.kind != "casting")]


def _upload(key: str) -> _Upload:
    sent: _Upload | None = current_app.extensions.get("answers")
    if not sent or sent.key != key:
        abort(404, "The app no longer has those answers. Drop the form’s export in again.")
    return sent


def _best(sent: _Upload, problems: Problems) -> tuple[Assignment, list[Game]]:
    """Do what the `cast` command does. Raises InputError."""
    game, encoding = open_game(), request.values.get("encoding", "").strip()
    try:
        encoding = encoding and encoding_named(encoding)
    except ValueError as error:
        abort(422, str(error))
    with game.now().files.in_use() as files:
        games = load_for_casting(game.folder, problems)
    with files.with_unsaved({sent.path: sent.content}).in_use():
        return cast_from_form(sent.path, games, problems, encoding), games


def _adjusted(best: Assignment) -> Assignment:
    """`part-ID` gives a part to the player in that row of the form, or else to nobody."""
    by_row = {str(wish.position.line): wish for wish in best.form.wishes}
    players = dict(best.players)
    for part in best.parts:
        if (row := request.values.get(f"part-{part.id}")) in by_row:
            players[part.id] = by_row[row or ""]
        elif row is not None:
            players.pop(part.id, None)
    return replace(best, players=players)


def _candidates(chosen: Assignment, part: Part) -> list[Wish]:
    """Those with a view on the part, the keenest first. The page's script adds the others."""
    own, unranked = chosen.players.get(part.id), chosen.form.last_choice + 1
    found = (w for w in chosen.form.wishes if w is own or part.id in w.ranks or not w.accepts(part))
    return sorted(found, key=lambda it: (not it.accepts(part), it.ranks.get(part.id, unranked)))


def _faults(chosen: Assignment) -> list[str]:
    """What a change by hand has broken, of all that the solver keeps to."""
    counts = Counter(wish.player for wish in chosen.players.values())
    twice = [f"{name} has {count} parts." for name, count in counts.items() if count > 1]
    refused = [(part, wish) for part, wish in chosen.pairs if not wish.accepts(part)]
    return twice + [f"{wish.player} will not play {part.name}." for part, wish in refused]
