"""The game at a glance."""

from collections.abc import Callable, Iterable
from typing import Any

from flask import Blueprint, render_template, request

from hellfire_print.app.kinds import matches, titles_by_kind
from hellfire_print.app.open_game import open_game
from hellfire_print.app.ring_maps import ring_maps
from hellfire_print.documents.views.characters import person_view
from hellfire_print.documents.views.maps import Relationships, loose_ends
from hellfire_print.game.game import Game, Member
from hellfire_print.game.story import Addressed, Party
from hellfire_print.wording import counted

blueprint = Blueprint("overview", __name__)

_MOST_NAMES = 4


@blueprint.get("/")
def index() -> str:
    """Everything in the game, and what is unfinished or wrong."""
    state, good = open_game().now(), open_game().last_good()
    with state.files.in_use():
        query = request.args.get("q", "").strip()
        found = matches(state.contents, query) if query else None
        about = (
            _about(good.game)
            if good
            else {"game": None, "remarks": {}, "roles": {}, "unfinished": ()}
        )
        return render_template("overview.html", titles=titles_by_kind(state), found=found, **about)


def _about(game: Game) -> dict[str, Any]:
    """What can only be told of a game that has no error."""
    relationships = Relationships([person_view(each) for each in game.members_and_absent])
    return {
        "game": game,
        "remarks": _remarks(game),
        "roles": {id: person["role"] for id, person in relationships.people.items()},
        "maps": ring_maps(game, relationships),
        "unfinished": _unfinished(game, relationships),
    }


def _unfinished(game: Game, ties: Relationships) -> list[tuple[str, list[tuple[str, str]], str]]:
    """Each heading, the ids and names of the players under it, and the key that it leads to."""
    ends = loose_ends(ties)
    in_plots = {party for plot in game.story.plots for it in plot.parts for party in it.recipients}
    aimless, unknown = ({it["id"] for it in ends[key]} for key in ("without_goals", "unknown"))
    tests: tuple[tuple[str, Callable[[Member], object], str], ...] = (
        ("No history", lambda it: not it.character.history, "history"),
        ("No goal", lambda it: it.id in aimless, "goals"),
        ("Knows nobody", lambda it: not ties.knows[it.id], "relationships"),
        ("Known by nobody", lambda it: it.id in unknown, "relationships"),
        ("In no plot", lambda it: in_plots and not it.parties & in_plots, "name"),
    )
    return [
        (heading, [(it.id, it.character.name) for it in game.players if holds(it)], key)
        for heading, holds, key in tests
    ]


def _remarks(game: Game) -> dict[tuple[str, str], str]:
    """A few words on each thing, by its kind and id."""

    def names(parties: Iterable[Party]) -> str:
        every = list(dict.fromkeys(map(game.name_of, parties)))
        return counted(len(every), "character") if every[_MOST_NAMES:] else ", ".join(every)

    def where(thing: Addressed) -> str:
        if thing.recipients:
            return f"for {names(thing.recipients)}"
        return f"at {thing.place}" if thing.place else "not handed out"

    story, remarks = game.story, {}
    for each in game.members_and_absent:
        remarks["character", each.id] = each.character.persona or each.character.concept
    for group in story.groups:
        members = game.members_of([group.party])
        remarks["group", group.id] = names(Party("character", each.id) for each in members)
    for plot in story.plots:
        remarks["plot", plot.id] = names(it for part in plot.parts for it in part.recipients)
    remarks |= {("paper", each.id): f"{each.kind}, {where(each)}" for each in story.papers}
    return remarks | {("item", each.id): where(each) for each in story.items}
