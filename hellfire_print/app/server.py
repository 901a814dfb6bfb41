"""Puts the screens together as one app, with what they all have around them, and serves it."""

import re
import secrets
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from flask import Blueprint, Flask, Response, abort, render_template, send_file
from jinja2 import StrictUndefined
from markupsafe import Markup, escape
from waitress.server import create_server
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from hellfire_print.app import previews
from hellfire_print.app.forms import name_of
from hellfire_print.app.guard import LARGEST_UPLOAD, LOOPBACK, guard
from hellfire_print.app.kinds import KINDS, title_of
from hellfire_print.app.open_game import OpenGame, in_game, open_game
from hellfire_print.app.screens import (
    casting,
    overview,
    printed_page,
    printing,
    reading,
    start,
    write,
)
from hellfire_print.problems import InputError
from hellfire_print.settings.look import PLAIN_LOOK, SHIPPED_BODY, SHIPPED_SERIF, SHIPPED_TYPEWRITER
from hellfire_print.wording import counted

_SCREENS = {
    "Overview": overview.blueprint,
    "Write": write.blueprint,
    "Read as": reading.blueprint,
    "Cast": casting.blueprint,
    "Print": printing.blueprint,
}
"""By their names in the bar, each of which leads to its blueprint's `index`."""

_FONTS = {
    "sans": SHIPPED_BODY.regular,
    "sans-bold": SHIPPED_BODY.bold,
    "sans-italic": SHIPPED_BODY.italic,
    "serif": SHIPPED_SERIF.regular,
    "mono": SHIPPED_TYPEWRITER.regular,
    "title": PLAIN_LOOK.title_font,
}

_shell = Blueprint("shell", __name__)
"""What every screen has around it: the bar, the look, fonts, and pages for refusals."""


class Server(NamedTuple):
    """An app that is listening."""

    address: str
    run: Callable[[], None]
    """Answers requests until it is interrupted."""


def create_app(folder: Path, output: Path, secret: str) -> Flask:
    """The app for the game in that folder, under `/SECRET/`."""
    app = Flask("hellfire_print.app")
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        screens=_SCREENS, kinds=KINDS, title_of=title_of, name_of=name_of, counted=counted
    )
    app.jinja_env.filters.update(in_game=in_game, sentence=sentence)
    game = app.extensions["game"] = OpenGame(folder, output)
    others = (each.blueprint for each in (previews, start, printed_page))
    for blueprint in (_shell, *others, *_SCREENS.values()):
        app.register_blueprint(blueprint)
    guard(app, secret, game.folder, game.output)
    return app


def listen(folder: Path, output: Path, port: int) -> Server:
    """Take a port of this computer, or any free one for 0. Raises OSError if it is taken.

    A game has no port of its own. A browser treats all that was ever served on a port as one site,
    so a program that knew the port could leave a service worker there, which would see the secret.
    """
    secret, own = secrets.token_urlsafe(16), socket.create_server((LOOPBACK, port))
    server = create_server(create_app(folder, output, secret), sockets=[own], threads=8)
    return Server(f"http://{LOOPBACK}:{own.getsockname()[1]}/{secret}/", server.run)


def sentence(message: str) -> Markup:
    """A problem's message, which is worded for a terminal, as a page sets it."""
    if not re.match(r"\S+(:|\.\w)", message):
        message = message[:1].upper() + message[1:]
    message += "." * (message[-1:] not in ".?")
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(message))))


@_shell.app_context_processor
def _shared() -> dict[str, Any]:
    game = open_game()
    state = game.now()
    # An empty folder gives a game too, but its title and look are only defaults.
    good = game.last_good(
        lambda it: not it.errors_in("settings", "") and bool(it.game.members), state
    )
    return {
        "state": state,
        "folder": game.folder,
        "game_title": good.game.title if good else game.folder.name,
        "look": good.game.look if good else PLAIN_LOOK,
    }


@_shell.get("/version")
def version() -> Response:
    """Asked for again and again, so that a page learns of a change on disk."""
    return Response(open_game().version(), mimetype="text/plain")


@_shell.get("/look.css")
def look() -> Response:
    """The game's own colour."""
    return Response(f":root {{ --game: {_shared()['look'].accent}; }}", mimetype="text/css")


@_shell.get("/fonts/<name>.ttf")
def font(name: str) -> Response:
    """One of the fonts in which the paper is set."""
    return send_file(_FONTS.get(name) or abort(404), "font/ttf", max_age=3600)


@_shell.app_errorhandler(InputError)
def _mistaken(error: InputError) -> tuple[str, int]:
    messages = [each.text for each in error.problems]
    return render_template("refusal.html", title="That cannot be done", messages=messages), 422


@_shell.app_errorhandler(HTTPException)
def _refused(error: HTTPException) -> tuple[str, int]:
    message = error.description
    if isinstance(error, RequestEntityTooLarge):
        message = f"That is over the limit of {LARGEST_UPLOAD // 2**20} MB. Send a smaller file."
    return render_template("refusal.html", title=error.name, messages=[message]), error.code or 500
