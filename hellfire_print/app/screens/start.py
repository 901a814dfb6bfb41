"""What an empty folder offers: a new game, or a copy of a sample."""

from pathlib import Path
from typing import get_args

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from hellfire_print.app.open_game import open_game
from hellfire_print.authoring.starters import Form, new_game, sample_copy, sample_titles
from hellfire_print.authoring.writer import save
from hellfire_print.problems import InputError, Problems
from hellfire_print.systems import load_system, system_names

blueprint = Blueprint("start", __name__, url_prefix="/start")


@blueprint.before_app_request
def _first_of_all() -> Response | None:
    """No other screen has anything to show until there is a game."""
    is_screen = (request.endpoint or "").endswith(".index") and request.blueprint != "start"
    return redirect(url_for("start.index")) if is_screen and open_game().is_empty() else None


@blueprint.get("/")
def index() -> Response | str:
    """The choice."""
    if not open_game().is_empty():
        return redirect(url_for("overview.index"))
    systems = {name: load_system(name) for name in system_names()}
    return render_template("start.html", systems=systems, samples=sample_titles())


@blueprint.post("/new")
def new() -> Response:
    """Do what `init` does."""
    system, form = request.form["system"], request.form["form"]
    if system not in system_names() or form not in get_args(Form):
        abort(400)
    title = request.form["title"].strip()
    return _saved(new_game(open_game().folder, system, form, title))  # type: ignore[arg-type]


@blueprint.post("/sample")
def sample() -> Response:
    """Copy a sample game."""
    if request.form["system"] not in sample_titles():
        abort(400)
    return _saved(sample_copy(request.form["system"], open_game().folder))


def _saved(files: dict[Path, bytes]) -> Response:
    game, problems = open_game(), Problems()
    for path in files:
        game.path_in_game(str(path))
    save(files, game.folder, problems)
    if problems.errors:
        raise InputError(*problems.errors)
    return redirect(url_for("overview.index"), 303)
