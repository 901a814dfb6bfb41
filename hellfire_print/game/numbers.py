"""A character's numbers as data, for `show --json` and for programs."""

from collections.abc import Sequence
from typing import Any

from hellfire_print.game.game import Game, Member
from hellfire_print.input.spelling import fold, quoted, remedy
from hellfire_print.problems import InputError, Position
from hellfire_print.systems import ConditionError, Conditions, conditions_of


def numbers_of(game: Game, member: Member, conditions: Conditions) -> dict[str, Any]:
    """The member's numbers under those conditions. Raises ConditionError for one that is wrong."""
    given = {name: value for name, value in conditions.items() if value is not None}
    check_conditions([game], given)
    about = {"id": member.id, "name": member.character.name, "system": game.system.name}
    return {**about, **game.system.numbers(member.character, game.rules, given)}


def all_numbers(games: Sequence[Game], conditions: Conditions) -> list[dict[str, Any]]:
    """The numbers of every member. A condition applies in the games whose system has it."""
    check_conditions(games, conditions)
    return [
        numbers_of(game, member, conditions_in(game, conditions))
        for game in games
        for member in game.members
    ]


def conditions_in(game: Game, conditions: Conditions) -> Conditions:
    """Those of the conditions that the game's system has, in its order."""
    names = (each.name for each in conditions_of(game.system.name))
    return {name: conditions[name] for name in names if name in conditions}


def check_conditions(games: Sequence[Game], conditions: Conditions) -> None:
    """Raise ConditionError for a condition that none of the games has, or that cannot hold."""
    known = {each.name: each for game in games for each in conditions_of(game.system.name)}
    for name, value in conditions.items():
        if name not in known:
            advice = remedy(name, known) if known else "leave it out"
            raise ConditionError(f"{name} means nothing in {games[0].system.title}; {advice}")
        known[name].check(value)


def member_with_id(games: Sequence[Game], typed: str, at: Position) -> tuple[Game, Member]:
    """The member of that id. One of an inner game may be named with its folder, as `v5/marrow`."""
    members = {
        (game.output / member.id).as_posix(): (game, member)
        for game in games
        for member in game.members
    }
    if typed in members:
        return members[typed]
    found = [name for name, (_, member) in members.items() if fold(member.id) == fold(typed)]
    if len(found) == 1:
        return members[found[0]]
    if found:
        message = f"several characters have the id {quoted(typed)}; name one of: {', '.join(found)}"
    elif any(fold(each.id) == fold(typed) for game in games for each in game.absent):
        message = f"{quoted(typed)} is absent from this run; change their `role` to get numbers"
    else:
        message = f"no character has the id {quoted(typed)}; {remedy(typed, members)}"
    raise InputError.at(at, message)
