"""Finds the mistakes in a game's own templates and choice of cards, without drawing anything."""

from collections.abc import Callable
from functools import partial

from hellfire_print.games.game import Game
from hellfire_print.problems import Problems


def proof(game: Game, problems: Problems) -> None:
    if not game.options.topic and not game.own_templates:
        return
    from hellfire_print.documents.composer import Composer

    composer = Composer(game, game.options)
    documents: list[Callable[[], object]] = [
        partial(composer.check_topics, problems),
        composer.blank_sheet,
        composer.handout,
        composer.screen,
        composer.calibration,
    ]
    if game.members:
        documents += [partial(each, game.members) for each in (composer.roster, composer.badges)]
    for member in game.members:
        documents += [partial(each, member) for each in (composer.sheet, composer.packet)]
    for compose in documents:
        with problems.gathering():
            compose()
