"""The second phase of loading: what was read is validated, and each reference is looked up."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from hellfire_print.games.cast import Cast
from hellfire_print.games.game import Game, Member
from hellfire_print.games.setup import system_named_in
from hellfire_print.games.sources import CharacterSource, Sources
from hellfire_print.games.theming import picture
from hellfire_print.games.unprintable import unprintable_warnings
from hellfire_print.problems import Problems
from hellfire_print.reading.validation import validate


def resolve(sources: Sources, problems: Problems) -> list[Game]:
    """Make a game for each system that the characters are of."""
    setup = sources.setup
    cast = Cast(sources.characters, setup.settings.cast, problems)
    is_whole = all(each.is_asked for each in sources.characters)
    cast.report_clashes(names=is_whole)
    ids = frozenset(each.id for each in sources.characters)
    games = []
    for system, asked in _by_system(sources, problems).items():
        game = setup.game(system, problems)
        members = tuple(filter(None, (_member(each, game, cast) for each in asked)))
        games.append(replace(game, members=members, is_whole_cast=is_whole, ids=ids))
    return games


def _by_system(sources: Sources, problems: Problems) -> dict[str, list[CharacterSource]]:
    by_system = defaultdict(list)
    for each in sources.asked:
        if each.tree is not None and (own := system_named_in(each.tree, problems)) is not None:
            by_system[own or sources.default_system].append(each)
    return by_system or {sources.setup.system: []}


def _member(source: CharacterSource, game: Game, cast: Cast) -> Member | None:
    problems = source.problems
    assert source.tree is not None
    portrait = _portrait(source)
    character = validate(game.system.character_model, source.tree, problems, game.rules)
    if character is None:
        return None
    problems.extend(game.system.warnings(character, game.rules))
    printed = character.model_dump_json(exclude={"portrait"})
    problems.extend(unprintable_warnings(printed, source.path, character.name, game.look))
    relationships = tuple(cast.relationships(source, character))
    return Member(source.id, source.path, cast.recast(source, character), portrait, relationships)


def _portrait(source: CharacterSource) -> Path | None:
    typed = source.value("portrait")
    try:
        return picture(source.folder, source.path.parent, typed.strip()) if typed else None
    except ValueError as error:
        assert typed
        source.problems.error(typed.position, f"portrait: {error}")
        return None
