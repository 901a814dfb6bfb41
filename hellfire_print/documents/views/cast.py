"""The data that introduces the cast: its list, invitations, casting table, badges and labels."""

from collections.abc import Iterable
from typing import Generic, TypedDict, TypeVar

from hellfire_print.documents.views.characters import PublicFacts, public_view
from hellfire_print.documents.views.props import Labelled, badge_label
from hellfire_print.documents.views.viewpoint import Viewpoint
from hellfire_print.game.game import Member
from hellfire_print.input.spelling import fold

Shown = TypeVar("Shown", bound=PublicFacts)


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


class Badge(PublicFacts, Labelled):
    """What a badge may show."""


class Addressee(PublicFacts):
    """What an envelope's label may show."""

    player: str


class Cast(TypedDict, Generic[Shown]):
    """Characters in order of their public names."""

    cast: list[Shown]


class Invitation(TypedDict):
    """What invitation.xml is given."""

    character: Invited


class Casting(TypedDict):
    """The players' parts, and those that narrators must cover."""

    cast: list[ToCast]
    npcs: list[ToCast]


def cast_list_view(viewpoint: Viewpoint) -> Cast[PublicFacts] | None:
    """For the list of the players' parts."""
    game = viewpoint.game
    cast = [public_view(game, each) for each in _by_public_name(game.players)]
    return {"cast": cast} if cast else None


def badges_view(viewpoint: Viewpoint) -> Cast[Badge] | None:
    """For the badges, each with a label by which `reprint` names it. NPCs may have none."""
    cast: list[Badge] = [
        {**public_view(viewpoint.game, each), "label": badge_label(each.id)}
        for each in _by_public_name(viewpoint.cast)
    ]
    return {"cast": cast} if cast else None


def labels_view(viewpoint: Viewpoint) -> Cast[Addressee] | None:
    """For the envelopes' labels."""
    cast: list[Addressee] = [
        {**public_view(viewpoint.game, each), "player": each.character.player}
        for each in _by_public_name(viewpoint.game.players)
    ]
    return {"cast": cast} if cast else None


def invitation_view(viewpoint: Viewpoint) -> Invitation:
    """For one player's invitation."""
    assert viewpoint.member
    return {"character": _invited(viewpoint, viewpoint.member)}


def casting_view(viewpoint: Viewpoint) -> Casting:
    """For the narrators' table, from which they give out the parts."""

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


def _by_public_name(members: Iterable[Member]) -> list[Member]:
    """An order by id or by role would hint at a true name, or at who is an NPC."""
    return sorted(members, key=lambda member: fold(member.character.public_name))
