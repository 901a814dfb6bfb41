"""Finds the two characters of a duel, and readies each to fight under their game's rules."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from hellfire_print.game.game import Game, Member
from hellfire_print.game.loading import load_games
from hellfire_print.input.files import is_folder
from hellfire_print.problems import InputError, Position, Problems
from hellfire_print.systems.character import Character
from hellfire_print.systems.duels import DuelModel, FormAndAttack, UnratedError


class Pairing(NamedTuple):
    """Two characters of one system, ready to fight."""

    game: Game
    model: DuelModel[Any, Any, Any]
    characters: list[Character]
    duelists: list[Any]
    """Each as the system's own record of a fighter."""


def load_pairing(
    files: Sequence[Path],
    choices: Sequence[FormAndAttack],
    problems: Problems,
    cast_file: Path | None = None,
) -> Pairing:
    """The characters in two files. Raises InputError, or ChoiceError for a form or an attack."""
    found = [_character_in(file, problems, cast_file) for file in files]
    if problems.errors:
        raise InputError()
    (game, first), (other_game, second) = filter(None, found)
    names = [first.character.name, second.character.name]
    if game.system is not other_game.system:
        raise InputError.at(
            Position(str(files[1])),
            f"{names[1]} is of {other_game.system.title}, and {names[0]} of {game.system.title}; "
            "name two characters of one system",
        )
    if (model := game.system.duels and game.system.duels()) is None:
        message = "this game has no fights, so there is no duel to work out"
        raise InputError.at(Position(str(files[0])), message)
    own_keys = dict.fromkeys(game.system.game_keys)
    rules, other_rules = (it.rules.model_dump(mode="json") | own_keys for it in (game, other_game))
    if rules != other_rules:
        raise InputError.at(
            Position(str(files[1])),
            f"{names[1]} and {names[0]} are in games with different house rules; "
            "copy one of them into the other's game",
        )
    duelists = []
    for file, member, choice in zip(files, (first, second), choices, strict=True):
        try:
            duelists.append(model.duelist(member.character, game.rules, choice))
        except UnratedError as error:
            problems.error(Position(str(file)), str(error))
    return Pairing(game, model, [first.character, second.character], duelists)


def _character_in(
    file: Path, problems: Problems, cast_file: Path | None
) -> tuple[Game, Member] | None:
    games = load_games([file], problems, cast_file=cast_file)
    found = [(game, member) for game in games for member in game.members_and_absent]
    if is_folder(file) or len(found) > 1 or not (found or problems.errors):
        problems.error(Position(str(file)), "this is not one character; name a character's file")
    return next(iter(found), None)
