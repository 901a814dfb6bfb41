"""The Write screen: one thing's form, beside the page on which it is printed.

Each change to the game answers with the screen as it then is.
"""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

import click
from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from hellfire_print.app.forms import Field, form_of, name_of, path_named
from hellfire_print.app.kinds import KINDS, WholeFile, matches, thing_in, title_of, titles_by_kind
from hellfire_print.app.open_game import State, in_game, open_game
from hellfire_print.assets.pictures import check_picture
from hellfire_print.authoring.editing.edits import FILE
from hellfire_print.authoring.editing.records import is_read_only
from hellfire_print.authoring.editing.things import SECTIONS, Thing
from hellfire_print.authoring.editing.values import Keys
from hellfire_print.authoring.schema import form_schema
from hellfire_print.game.files.finding import YAML_SUFFIXES
from hellfire_print.input.files import content_of, exists, is_file, path_from, real_path
from hellfire_print.input.spreadsheets import SPREADSHEETS
from hellfire_print.input.yaml.file import read_yaml
from hellfire_print.problems import Position, Problem, Problems

blueprint = Blueprint("write", __name__, url_prefix="/write")
_FIRST_FIELDS: dict[str, Keys] = {
    "character": ("pronouns",),
    "group": ("members", 0),
    "event": ("at",),
}
"""Where the caret goes in a new thing."""
_NO_EXAMPLES = dict.fromkeys(("pronouns", "persona", "concept", "history", "goals"), "")
"""A starter file shows a beginner what to type, which a form does by itself."""
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif")
_DOCUMENTS = (".docx", ".odt", *SPREADSHEETS)
"""The only files that are handed to another program, since others could be programs themselves."""


@blueprint.get("/")
def index() -> str:
    """The thing that `kind` and `id` name, with the field that `field` names."""
    game = open_game()
    state = game.now()
    with state.files.in_use():
        titles = listed = titles_by_kind(state)
        first = next((("character", id) for id in titles["character"]), ("settings", ""))
        page = _form_page(state, *(asked_thing() if "kind" in request.args else first))
        if query := request.args.get("q", "").strip():
            listed = {kind: {} for kind in titles}
            for thing, _ in matches(state.contents, query):
                listed[thing.kind][thing.id] = title_of(thing)
        news, game.news = game.news, []
        return render_template("write.html", titles=titles, listed=listed, news=news, **page)


@blueprint.get("/problem")
def problem() -> Response:
    """Lead to the field at that place in a file, or to that line if the file gives no fields."""
    state, path = open_game().now(), open_game().path_in_game(request.args["path"])
    line, column = (request.args.get(key, 1, int) for key in ("line", "column"))
    syntax = Problems()
    with state.files.in_use():
        found = state.contents.at(Position(str(path), line, column))
        if path.suffix.lower() in YAML_SUFFIXES:
            read_yaml(path, syntax)
        is_text = is_file(path) and not is_read_only(path)
    if is_text and (syntax.errors or not found or "text" in request.args):
        return redirect(_address_of(FILE, in_game(path), line=line))
    kind, id, keys = (found[0].kind, found[0].id, found[1]) if found else ("settings", "", ())
    return redirect(_address_of(kind, id, field=name_of(keys)))


@blueprint.post("/set")
def set_value() -> str:
    """Give a field a value, in place of the one that the page had `seen`."""
    game, keys, value = open_game(), asked_keys("target"), _typed("value")
    with game.lock:
        game.store.write(*asked_thing(), keys, value, _typed("seen"))
        return index()


@blueprint.post("/rekey")
def rekey() -> str:
    """Give an entry of a map, such as a section or a relationship, another key."""
    game, keys, new = open_game(), asked_keys("target"), request.form["key"].strip()
    with game.lock:
        entries = _thing().value(keys[:-1])
        if isinstance(entries, dict) and keys and new != keys[-1]:
            if not new or new in entries:
                abort(422, "Each entry needs a name of its own.")
            renamed = {new if key == keys[-1] else key: it for key, it in entries.items()}
            game.store.write(*asked_thing(), keys[:-1], renamed, entries)
        return index()


@blueprint.post("/settle")
def settle() -> str:
    """Keep what was typed here for a field, or go back to what its file has."""
    game, own = open_game(), (*asked_thing(), asked_keys("target"))
    with game.lock:
        for draft in [it for it in game.store.drafts if (it.kind, it.id, it.keys) == own]:
            game.store.settle(draft, keep_mine=request.form["keep"] == "mine")
        return index()


@blueprint.post("/discard")
def discard() -> str:
    """Go back to what the files say of a thing."""
    game = open_game()
    with game.lock:
        for draft in [it for it in game.store.drafts if (it.kind, it.id) == asked_thing()]:
            game.store.discard(draft)
        return index()


@blueprint.post("/<any(undo, redo):way>")
def step(way: str) -> str:
    """Take back the last change, or make it again."""
    game = open_game()
    with game.lock:
        label = game.store.undo() if way == "undo" else game.store.redo()
        done = "Undone" if way == "undo" else "Done again"
        game.news.append(f"{done}: {label}" if label else f"There is nothing to {way}.")
        return index()


@blueprint.post("/add")
def add() -> Response:
    """Add a thing, and lead to it."""
    game, kind = open_game(), request.args["kind"]
    with game.lock:
        is_in_word = any(each.suffix.lower() == ".docx" for each in game.paths())
        values = _NO_EXAMPLES if kind == "character" and not is_in_word else None
        id = game.store.add(kind if kind in KINDS else abort(400), request.form["name"], values)
    return redirect(_address_of(kind, id, field=name_of(_FIRST_FIELDS.get(kind, ("text",)))), 303)


@blueprint.post("/rename")
def rename() -> Response:
    """Give a thing another id, and mend what refers to it."""
    game, new = open_game(), request.form["new"].strip()
    with game.lock:
        thing = _thing()
        left = game.store.rename(thing.kind, thing.id, new)
        game.news += [f"Its id is now {new}.", *_to_do(left)]
    return redirect(_address_of(thing.kind, new), 303)


@blueprint.post("/remove")
def remove() -> Response:
    """Take a thing out of the game."""
    game = open_game()
    with game.lock:
        thing = _thing()
        left = game.store.remove(thing.kind, thing.id)
        game.news += [f"{title_of(thing)} was removed. Undo brings it back.", *_to_do(left)]
    return redirect(_address_of("settings", ""), 303)


@blueprint.post("/picture")
def picture() -> Response:
    """Keep an uploaded picture in the game, and give its path from the field's own file."""
    game, upload = open_game(), request.files["file"]
    content, name = upload.read(), Path((upload.filename or "").replace("\\", "/"))
    try:
        check_picture(content)
    except ValueError as error:
        abort(422, str(error).replace("one in this text", name.name, 1))
    suffix = name.suffix.lower() if name.suffix.lower() in _PICTURES else ".png"
    stem = re.sub(r"\W+", "-", name.stem).strip("-")[:60] or "picture"
    with game.lock:
        path, count = game.path_in_game(f"pictures/{stem}{suffix}"), 1
        while exists(path) and content_of(game.path_in_game(str(path))) != content:
            path = path.with_stem(f"{stem}-{(count := count + 1)}")
        if not exists(path):
            game.store.put_file(f"pictures/{path.name}", content)
        with game.now().files.in_use():
            holder = _thing().place(asked_keys("target")).path
    return Response(path_from(Path(holder).parent, path), mimetype="text/plain")


@blueprint.post("/launch")
def launch() -> str:
    """Open a document or a workbook in its own program."""
    path = real_path(open_game().path_in_game(request.form["file"]))
    if path.suffix.lower() not in _DOCUMENTS or not path.is_file():
        abort(404)
    if click.launch(str(path)):
        abort(422, f"No program here opens {path.name}. Install one, such as LibreOffice.")
    return index()


def asked_keys(name: str = "field") -> Keys:
    """The path of a field, which the request gives under that name."""
    try:
        return path_named(request.values.get(name) or "[]")
    except ValueError:
        abort(400)


def asked_thing() -> tuple[str, str]:
    """The kind and the id that the request gives."""
    return request.args["kind"], request.args.get("id", "")


def _address_of(kind: str, id: str, **more: Any) -> str:
    """Of the screen for that thing."""
    return url_for("write.index", kind=kind, id=id or None, **more)


def _form_for(thing: Thing | WholeFile | None, wanted: Keys) -> Field:
    if not isinstance(thing, Thing):
        return Field((), "text", "The whole file", value=thing and thing.text)
    schema = form_schema(thing.model, is_partial=thing.kind == "rules") if thing.model else {}
    if thing.kind == "settings":
        elsewhere = {*SECTIONS.values(), "rules"}
        known = {key: it for key, it in schema["properties"].items() if key not in elsewhere}
        schema = schema | {"properties": known}
    return form_of(schema, thing.values, wanted)


def _form_page(state: State, kind: str, id: str) -> dict[str, Any]:
    thing = thing_in(state.contents, kind, id)
    form = _form_for(thing, asked_keys())
    problems, conflicts = defaultdict[str, list[Problem]](list), defaultdict(list)
    if kind == FILE:
        problems[form.id] = [each for each in state.problems if in_game(each.path) == id]
    for each, keys in state.contents.lying_in(kind, id, state.problems):
        problems[form.nearest(keys).id].append(each)
    for conflict in state.conflicts:
        if (conflict.draft.kind, conflict.draft.id) == (kind, id):
            conflicts[form.nearest(conflict.draft.keys).id].append(conflict)
    places = [thing.place(each.path) for each in (form, *form.children)] if thing else []
    return {
        "documents": sorted({each.path for each in places if each.is_read_only}),
        "here": {"kind": kind, "id": id},
        "thing": thing,
        "form": form,
        "has_markup": isinstance(thing, Thing) and _has_markup(state, thing),
        "focused": form.nearest(asked_keys()),
        "problems": problems,
        "conflicts": conflicts,
        "drafts": [it for it in open_game().store.drafts if (it.kind, it.id) == (kind, id)],
    }


def _has_markup(state: State, thing: Thing) -> bool:
    """In format 1, the marks for emphasis would be printed as they are."""
    is_yaml = thing.path.suffix.lower() in YAML_SUFFIXES
    file_format = thing.value(("format",)) or str(state.contents.setup.settings.format)
    return not is_yaml or file_format != "1"


def _thing() -> Thing:
    state = open_game().now()
    with state.files.in_use():
        thing = state.contents.thing(*asked_thing())
    return thing or abort(404, "This is no longer in the game. Copy your text before you leave.")


def _to_do(left: list[Problem]) -> list[str]:
    return [f"In {in_game(each.path)}: {each.text}" for each in left]


def _typed(key: str) -> Any:
    try:
        return json.loads(request.form[key])
    except (ValueError, RecursionError):
        abort(400)
