"""The data that introduces the cast: its list, invitations, casting table, badges and labels."""

from hellfire_print.documents.views.characters import PublicFacts, public_view
from hellfire_print.documents.views.props import badge_label
from hellfire_print.documents.views.viewpoint import Viewpoint
from hellfire_print.game.game import Member
from hellfire_print.input.spelling import fold
from hellfire_print.systems.system import View


class Invited(PublicFacts):
    """What a player is told before the night. Even they get only the alias."""

    player: str
    costume: str
    content_warnings: str


class ToCast(Invited):
    """What narrators weigh in casting a part. `name` is the true one."""

    id: str
    alias: str
    concept: str
    identity: list[str]
    groups: list[str]


def badges_view(viewpoint: Viewpoint) -> dict[str, list[View]] | None:
    """For the badges, each with a label by which `reprint` names it. NPCs may have none."""
    if not viewpoint.cast:
        return None
    # An order by id or by role would hint at a true name, or at who is an NPC.
    members = sorted(viewpoint.cast, key=lambda member: fold(member.character.public_name))
    cast = ((viewpoint.character(member), member.id) for member in members)
    return {"cast": [{**shown, "label": badge_label(own_id)} for shown, own_id in cast]}


def labels_view(viewpoint: Viewpoint) -> dict[str, list[View]] | None:
    """For the envelopes' labels. An order by id would hint at a true name."""
    members = sorted(viewpoint.game.players, key=lambda member: fold(member.character.public_name))
    cast: list[View] = [
        {**viewpoint.character(it), "player": it.character.player} for it in members
    ]
    return {"cast": cast} if cast else None


def cast_list_view(viewpoint: Viewpoint) -> dict[str, list[PublicFacts]] | None:
    """The players' parts, by public name, since an order by id would hint at a true one."""
    game = viewpoint.game
    members = sorted(game.players, key=lambda member: fold(member.character.public_name))
    return {"cast": [public_view(game, member) for member in members]} if members else None


def invitation_view(viewpoint: Viewpoint) -> dict[str, Invited]:
    """For one player's invitation."""
    assert viewpoint.member
    return {"character": _invited(viewpoint, viewpoint.member)}


def casting_view(viewpoint: Viewpoint) -> dict[str, list[ToCast]]:
    """For the narrators' table: the players' parts, and those that narrators must cover."""

    def to_cast(member: Member) -> ToCast:
        character = member.character
        return {
            **_invited(viewpoint, member),
            "id": member.id,
            "name": character.name,
            "alias": character.alias,
            "concept": character.concept,
            "identity": list(character.identity),
            "groups": [group.name or group.id for group in member.groups],
        }

    game = viewpoint.game
    return {"cast": list(map(to_cast, game.players)), "npcs": list(map(to_cast, game.npcs))}


def _invited(viewpoint: Viewpoint, member: Member) -> Invited:
    character = member.character
    return {
        **public_view(viewpoint.game, member),
        "player": character.player,
        "costume": character.costume,
        "content_warnings": character.content_warnings,
    }
