"""A game as one audience may see it. All data for templates is taken through here."""

from dataclasses import dataclass
from enum import IntEnum

from hellfire_print.documents.views import narrator_view, player_view, public_view
from hellfire_print.games.game import Game, Member
from hellfire_print.reading.model import Model
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems.system import Data


class Audience(IntEnum):
    """Who may read something. Each may also read whatever the ones before it may."""

    EVERYONE = 0
    PLAYER = 1
    """The one player whom the file is for."""
    ORGANISER = 2
    """Whoever prints the packets, and so handles every player's pages."""
    NARRATOR = 3

    def __str__(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class Viewpoint:
    """Who is reading, and which character the document is about, if it is about one."""

    game: Game
    audience: Audience
    member: Member | None
    options: PrintOptions

    def character(self, member: Member) -> Data:
        """As much of that character as this audience may know."""
        if self.audience is Audience.NARRATOR:
            return narrator_view(self.game, member)
        if self.audience is Audience.PLAYER and member is self.member:
            return player_view(self.game, member)
        return public_view(self.game, member)

    @property
    def rules(self) -> Model:
        """The game's rules, as this audience may know them."""
        return self.game.rules


def characters_view(viewpoint: Viewpoint) -> Data:
    """The usual data: `character` in a document about one, and otherwise `cast`."""
    if viewpoint.member:
        return {"character": viewpoint.character(viewpoint.member)}
    return {"cast": [viewpoint.character(member) for member in viewpoint.game.members]}


def common_view(game: Game, rules: Model) -> Data:
    """What every template is given: `game` and `rules`."""
    about = {"title": game.title, "system": game.system.title, "has_logo": bool(game.look.logo)}
    return {"game": about, "rules": game.system.rules_view(rules)}
