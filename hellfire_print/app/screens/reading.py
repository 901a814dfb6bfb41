"""Read as any player: each thing that they get, just as they get it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request

from hellfire_print.app.open_game import open_game
from hellfire_print.app.previews import preview_of, readable_files
from hellfire_print.building.build import file_bytes
from hellfire_print.building.plan import Planner, Target
from hellfire_print.documents.document import Scope
from hellfire_print.documents.registry import DOCUMENTS, PACKET
from hellfire_print.documents.views.props import rounds_view
from hellfire_print.game.game import Game, Member

blueprint = Blueprint("reading", __name__, url_prefix="/read")

SANDBOXED = {"Content-Security-Policy": "sandbox allow-scripts; frame-ancestors 'self'"}
"""For a web page of the game. It brings its own policy, and this keeps it out of the app."""
_NAMES = {
    PACKET.path: "Packet",
    "web/{id}.html": "Phone page",
    "narrator/rounds.pdf": "Held back for rounds",
    "invitations/{id}.pdf": "Invitation",
    "invitations/{id}.html": "Invitation on a phone",
}
"""By a document's path. Any other follows these, under its own title."""


@blueprint.get("/")
def index() -> str:
    """The players, and one thing that one of them gets."""
    good = open_game().last_good()
    players = {
        (game.output / member.id).as_posix(): (game, member)
        for game in (good.games if good else ())
        for member in game.players
    }
    if not (good and players):
        return render_template("reading.html", players={})
    who = _asked("who", list(players))
    game, member = players[who]
    with good.files.in_use():
        things = dict(_things_of(game, member))
        what = _asked("what", list(things))
        target, previews = things[what], []
        if target.path.suffix == ".pdf":
            previews = list(map(preview_of, readable_files(target)))
    shown = {"target": target, "previews": previews, "version": good.version}
    return render_template(
        "reading.html", players=players, who=who, member=member, things=things, what=what, **shown
    )


@blueprint.get("/page/<path:name>")
def web_page(name: str) -> Response:
    """A web page of the game as it stands, by its path in the output."""
    good = open_game().last_good()
    if not (good and name.endswith(".html")):
        abort(404)
    with good.files.in_use():
        page = file_bytes(good.games, Path(name), {})
    return Response(page, mimetype="text/html", headers=SANDBOXED)


def _asked(name: str, known: list[str]) -> str:
    """The first stands in for one that is gone, as after a drop-out."""
    return request.args[name] if request.args.get(name) in known else known[0]


def _things_of(game: Game, member: Member) -> Iterator[tuple[str, Target]]:
    """Each document of the player's own, and their share of the rounds, in the order shown."""
    planner, places = Planner(game, {}), {path: place for place, path in enumerate(_NAMES)}
    for document in sorted(DOCUMENTS, key=lambda each: places.get(each.path, len(places))):
        name, path = _NAMES.get(document.path, document.title), document.path_in(game, member.id)
        if document.scope is Scope.PLAYER:
            yield name, Target(game, document, member, path)
        elif document.view is rounds_view:
            own = replace(document, view=partial(rounds_view, holder=member.id))
            if planner.has_parts(target := Target(game, own, None, path)):
                yield name, target
