"""What templates are told about a character. A secret that is not in the data cannot be printed."""

from hellfire_print.games.game import Game, Member
from hellfire_print.systems.system import Data

_PRIVATE = {"player", "concept", "appearance", "history", "personality"}


def public_view(game: Game, member: Member) -> Data:
    """For covers and badges, which anyone may see."""
    character, portrait = member.character, ""
    if member.portrait and game.folder:
        portrait = member.portrait.resolve().relative_to(game.folder.resolve()).as_posix()
    return {
        "name": character.name,
        "pronouns": character.pronouns,
        "persona": character.persona,
        "portrait": portrait,
    }


def player_view(game: Game, member: Member) -> Data:
    """For the character's own player."""
    character = member.character
    return {
        **game.system.character_view(character, game.rules),
        **public_view(game, member),
        **{key: getattr(character, key) for key in _PRIVATE},
        "goals": list(character.goals),
        "relationships": [
            {"name": each.name, "pronouns": each.pronouns, "text": each.text}
            for each in member.relationships
        ],
    }


def narrator_view(game: Game, member: Member) -> Data:
    """Only for files under narrator/."""
    secrets = {"id": member.id, "narrator_notes": member.character.narrator_notes}
    return player_view(game, member) | secrets
