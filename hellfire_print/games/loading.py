"""Paths to games, with every problem in them reported."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from hellfire_print.games.cast import Cast, CharacterFile
from hellfire_print.games.finding import Found, find_games, game_files_above
from hellfire_print.games.game import Game, Member
from hellfire_print.games.settings import GameFile
from hellfire_print.games.setup import Setup, read_game_file, set_up, system_named_in
from hellfire_print.games.theming import picture
from hellfire_print.games.unprintable import unprintable_warnings
from hellfire_print.problems import Position, Problems
from hellfire_print.reading.validation import validate
from hellfire_print.systems import DEFAULT_SYSTEM

DEFAULT_PATH = Path("characters")


def load_games(
    paths: Sequence[Path],
    problems: Problems,
    *,
    system: str | None = None,
    need_characters: bool = True,
    output: Path | None = None,
) -> list[Game]:
    """`system` leaves out games of any other, and stands in for a game if none is left."""
    found = find_games(paths, output, problems)
    if need_characters:
        _report_empty(paths, found, problems)
    # A folder that only holds other games is not one itself.
    found = [each for each in found if each.asked or each.game_file] or found
    games = [game for each in found for game in _games_in(each, system, problems)]
    if chosen := [game for game in games if system in (None, game.system.name)]:
        return chosen
    if need_characters and games:
        message = f"no character here is of the system {system}; leave out --system"
        problems.error(Position(str(paths[0])), message)
    system = system or DEFAULT_SYSTEM
    return [Setup(None, GameFile(), system).game(system, problems)]


def settings_for(folder: Path, problems: Problems, system: str | None = None) -> Game:
    """The game that a character put in `folder` would belong to, without its members."""
    file = next(iter(game_files_above(folder)), None)
    tree = read_game_file(file, problems)
    own = system_named_in(tree, problems) or system or DEFAULT_SYSTEM
    found = Found(file.parent if file else folder, file, Path())
    return set_up(found, tree, own, problems).game(system or own, problems)


def _report_empty(paths: Sequence[Path], found: list[Found], problems: Problems) -> None:
    asked = {parent for each in found for file in each.asked for parent in file.resolve().parents}
    for path in paths:
        folder = path if path.is_dir() else path.parent
        is_asked = any(each.asked for each in found) and len(paths) == 1
        if path.exists() and not (is_asked or folder.resolve() in asked or problems.errors):
            advice = "add .yaml files, or write one with `hellfire-print new NAME`"
            problems.error(Position(str(path)), f"there are no characters here; {advice}")


def _games_in(found: Found, default_system: str | None, problems: Problems) -> list[Game]:
    """One for each system that the characters are of."""
    wanted = set(found.asked)
    files = [
        CharacterFile(path, problems if path in wanted else Problems())
        for path in sorted(found.files, key=lambda path: (path.stem.casefold(), path))
    ]
    asked = [file for file in files if file.path in wanted]
    tree = read_game_file(found.game_file, problems)
    named = system_named_in(tree, problems)
    default = named or default_system or DEFAULT_SYSTEM
    setup = set_up(found, tree, named or _usual_system([*asked, *files], default), problems)
    if named is None:
        return []

    by_system: dict[str, list[CharacterFile]] = defaultdict(list)
    for file in asked:
        if file.tree is not None and (own := system_named_in(file.tree, problems)) is not None:
            by_system[own or default].append(file)
    cast = Cast(files, setup.settings.cast, problems)
    is_whole = len(asked) == len(files)
    cast.report_clashes(asked, names=is_whole)
    games = []
    for system in by_system or [setup.system]:
        game = setup.game(system, problems)
        members = (_member(f, game, cast, found.files[f.path]) for f in by_system.get(system, ()))
        ids = frozenset(file.id for file in files)
        games.append(
            replace(game, members=tuple(filter(None, members)), is_whole_cast=is_whole, ids=ids)
        )
    return games


def _usual_system(files: Sequence[CharacterFile], default: str) -> str:
    """Where game.yaml names none: the default, unless every character names another."""
    others = set()
    for file in files:
        system = system_named_in(file.tree, Problems()) if file.tree else None
        if system in ("", default):
            return default
        others.add(system)
    return min(filter(None, others), default=default)


def _member(file: CharacterFile, game: Game, cast: Cast, folder: Path) -> Member | None:
    problems = file.problems
    assert file.tree is not None
    portrait = _portrait(file, folder)
    character = validate(game.system.character_model, file.tree, problems, game.rules)
    if character is None:
        return None
    problems.extend(game.system.warnings(character, game.rules))
    printed = character.model_dump_json(exclude={"portrait"})
    problems.extend(unprintable_warnings(printed, file.path, character.name, game.look))
    relationships = tuple(cast.relationships(file, character))
    return Member(file.id, file.path, cast.recast(file, character), portrait, relationships)


def _portrait(file: CharacterFile, folder: Path) -> Path | None:
    typed = file.value("portrait")
    try:
        return picture(folder, file.path.parent, typed.strip()) if typed else None
    except ValueError as error:
        assert typed
        file.problems.error(typed.position, f"portrait: {error}")
        return None
