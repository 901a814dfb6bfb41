"""What each player is told when someone has dropped out since their packet was printed."""

from collections.abc import Collection, Iterator
from typing import TypedDict

from hellfire_print.documents.views.viewpoint import Audience, Viewpoint
from hellfire_print.game.casting.cast import DropOut
from hellfire_print.game.game import Game, Member


class Loss(TypedDict):
    """One who has dropped out, by their public name, and the reader's own texts that name them."""

    name: str
    is_npc: bool
    goals: list[str]
    items: list[str]


class Slip(TypedDict):
    """For one player, who is named as on their envelope."""

    holder: str
    player: str
    losses: list[Loss]


def slips_for(game: Game, earlier_ids: Collection[str]) -> list[Slip]:
    """A slip for each player whose own pages name someone who had an envelope, and now has none."""
    gone = [each for each in (*game.npcs, *game.absent) if each.id in earlier_ids]
    slips = (
        Slip(
            holder=member.character.public_name,
            player=member.character.player,
            losses=list(_losses(Viewpoint(game, Audience.PLAYER, member, game.options), gone)),
        )
        for member in (game.players if gone else ())
    )
    return [slip for slip in slips if slip["losses"]]


def _losses(viewpoint: Viewpoint, gone: list[Member]) -> Iterator[Loss]:
    game, reader = viewpoint.game, viewpoint.member
    assert reader
    own = reader.character
    story = [own.history, own.concept, *(text for _, text in own.headed_sections())]
    story += (part.text for part in game.story.parts_for(reader.parties))
    for member in gone:
        drop_out = DropOut(game, member, knows_true_name=False)
        ties = list(drop_out.ties_of(reader))
        if ties or drop_out.is_in(*story):
            yield {
                "name": member.character.public_name,
                "is_npc": member.character.is_npc,
                "goals": [tie.text for tie in ties if tie.kind == "goal"],
                "items": [tie.text for tie in ties if tie.kind == "item"],
            }
