"""Paths to whole games: files/ reads them, resolve/ links them up, and checks/ looks them over."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from hellfire_print.game.casting.cast import Cast, check_players, cut_down_for_casting, read_run
from hellfire_print.game.checks.story import (
    check_cards,
    check_narrators,
    check_new_groups,
    check_new_places,
    check_reach,
)
from hellfire_print.game.checks.texts import (
    check_secrets,
    refuse_unprintable_texts,
    warn_of_true_names,
)
from hellfire_print.game.files.characters import CharacterSource, Sources, read_sources
from hellfire_print.game.files.finding import GameFolder, find_games, game_file_in, game_files_above
from hellfire_print.game.files.setup import GameTree, Setup, read_game_tree, set_up, system_named_in
from hellfire_print.game.game import Game, Member
from hellfire_print.game.resolve.members import read_member
from hellfire_print.game.resolve.names import Directory
from hellfire_print.game.resolve.parties import Groups, house_entries, read_places
from hellfire_print.game.resolve.texts import GameTexts, Positions, uncommented
from hellfire_print.game.settings import STORY_KEYS, GameFile
from hellfire_print.game.story import Addressed, GameItem, Paper, Story, version_for
from hellfire_print.input.files import Files, current, is_folder, lies_within, real_path
from hellfire_print.input.manuscripts.files import with_headings
from hellfire_print.input.memory import itself, remembered
from hellfire_print.input.prose.personal import ANYONE, worded
from hellfire_print.input.tree import NOWHERE, fields_at, lookup
from hellfire_print.language import Language
from hellfire_print.problems import Position, Problems
from hellfire_print.systems import DEFAULT_SYSTEM
from hellfire_print.systems.character import Role
from hellfire_print.systems.system import System

DEFAULT_PATH = Path("characters")


def load_games(
    paths: Sequence[Path],
    problems: Problems,
    *,
    system: str | None = None,
    need_characters: bool = True,
    output: Path | None = None,
    cast_file: Path | None = None,
    is_for_casting: bool = False,
) -> list[Game]:
    """Load the games that the paths mean, and report every problem in them.

    `system` leaves out games of any other, and stands in for a game if none is left.
    `output` is the folder that they are to be printed into. `cast_file` stands in for the `cast`
    and the players of one of them. With `is_for_casting`, only what casting needs is read.
    """
    found = find_games(paths, problems)
    are_paths_right = not problems.errors
    # A folder that only holds other games is not one itself.
    found = [each for each in found if each.asked or each.game_file] or found
    read = [_read(each, system, problems) for each in found]
    run = read_run(cast_file, problems) if cast_file else None
    recast = run.game_among([sources for sources, _ in read if sources]) if run else None
    games = []
    for folder, (sources, files) in zip(found, read, strict=True):
        if sources:
            own = run.applied(sources) if run and sources is recast else sources
            own = cut_down_for_casting(own) if is_for_casting else own
            games += _games_in(folder, own, files, problems)
    if need_characters and are_paths_right and all(sources for sources, _ in read):
        _report_empty(paths, [sources for sources, _ in read if sources], problems)
    problems.reword(with_headings)
    if output:
        check_output(games, output, problems)
    if chosen := [game for game in games if system in (None, game.system.name)]:
        return chosen
    if need_characters and games:
        message = f"no character here is of the system {system}; leave out --system"
        problems.error(Position(str(paths[0])), message)
    system = system or DEFAULT_SYSTEM
    return [Setup(None, GameFile(), system).game(system, problems)]


def load_for_casting(path: Path, problems: Problems, cast_file: Path | None = None) -> list[Game]:
    """What casting needs of the game at that path, for each of its systems, and of no other."""
    path = (is_folder(path) and game_file_in(path)) or path
    games = load_games([path], problems, cast_file=cast_file, is_for_casting=True)
    if others := [game.folder for game in games if game.folder != games[0].folder]:
        message = f"this folder holds several games; name one of them, such as {others[0]}"
        problems.error(Position(str(path)), message)
    return games


def check_output(games: Sequence[Game], output: Path, problems: Problems) -> None:
    """Refuse to print into one of a game's folders of characters, which is surely a slip."""
    for game in games:
        if game.folder and real_path(game.folder) in real_path(output).parents:
            own = (each.path for each in game.members_and_absent)
            if held := next((path for path in own if lies_within(path, [output])), None):
                message = f"this folder holds the character {held.name}; print into another one"
                problems.error(Position(str(output)), message)


def setup_for(folder: Path, problems: Problems, system: str | None = None) -> Setup:
    """The settings that apply in `folder`. `system` counts if they name none."""
    file = next(iter(game_files_above(folder)), None)
    tree = read_game_tree(file, problems)
    own = system_named_in(tree.fields, problems) or system or DEFAULT_SYSTEM
    found = GameFolder(file.parent if file else folder, file, Path())
    return set_up(found, tree, own, problems)


def _read(
    found: GameFolder, system: str | None, problems: Problems
) -> tuple[Sources | None, Files]:
    """What one folder's files say, and the record of which were read."""
    with Files(current().unsaved).in_use() as files:
        return read_sources(found, system, problems), files


def _games_in(found: GameFolder, sources: Sources, files: Files, problems: Problems) -> list[Game]:
    """One folder's game for each system."""
    # Pronouns and quotation marks follow the language.
    with files.in_use(), Language(sources.setup.settings.language).in_use():
        games = (_resolve_for_casting if sources.is_for_casting else _resolve)(sources, problems)
    folder = real_path(found.folder)
    read = {path for path in files.read if real_path(path).is_relative_to(folder)}
    # A character who was not asked for may not have been opened, and any of these may be a link.
    read.update(found.files, filter(None, [found.game_file]))
    return [replace(it, files=frozenset({*read, *it.template_files})) for it in games]


def _report_empty(paths: Sequence[Path], sources: list[Sources], problems: Problems) -> None:
    asked = {each.path for game in sources for each in game.asked}
    rows = [game.rows for game in sources]
    if (asked and len(paths) == 1) or not all(each.is_whole for each in rows):
        return
    asked |= {row.file for each in rows for own in each.by_id.values() for row in own}
    filled = {parent for file in asked for parent in (real_path(file.parent) / file.name).parents}
    for path in paths:
        if real_path(path if is_folder(path) else path.parent) not in filled:
            advice = "add .yaml files, or write one with `hellfire-print new NAME`"
            if listed := [file for each in rows for file in each.files]:
                advice = f"fill in a row of {listed[0].name}, or {advice}"
            problems.error(Position(str(path)), f"there are no characters here; {advice}")


def _resolve(sources: Sources, problems: Problems) -> list[Game]:
    """Validate what was read, look up each reference, and check the whole."""
    errors_before = len(problems.errors)
    positions = Positions()
    sources = uncommented(sources, positions, problems)
    setup = sources.setup
    cast = Cast(sources.characters, setup.settings.cast, problems)
    cast.report_clashes(names=sources.is_whole_cast)
    cast.report_two_players()
    texts = GameTexts(Directory(sources, cast), positions, problems)
    groups, places = Groups(setup, texts), read_places(setup, texts)
    games = _by_system(sources, texts, groups)
    story = Story(groups=tuple(groups.by_id.values()), places=places, rounds=setup.settings.rounds)
    games = [_with_house_entries(game, story, texts) for game in games]
    placed: tuple[Addressed, ...] = ()
    if any(lookup(setup.tree.fields, key) for key in STORY_KEYS):
        from hellfire_print.game.resolve.story import StoryReader

        reader = StoryReader(setup, texts, places)
        games, placed = list(reader.added_to(games)), reader.placed

    for game in games:
        for member in game.members_and_absent:
            _warn_of(member, game, problems)
        check_cards(game, problems)
        if texts.follow_readers:
            check_secrets(game, problems)
    # A character whose file has errors is no member, and would seem to be missing.
    is_all_read = all(each.is_asked and each.tree for each in sources.characters)
    is_complete = is_all_read and len(problems.errors) == errors_before
    if is_complete:
        check_reach(games, problems)
        check_players(games, cast, problems)
        check_narrators(games, problems)
    check_new_groups(groups.by_id, (*placed, *places), texts.directory, problems)
    check_new_places(places, placed, problems)
    if setup.settings.cast:
        from hellfire_print.game.checks.recast import check_drop_outs, warn_of_recasting

        warn_of_recasting(sources, texts)
        if is_complete:
            check_drop_outs(games, cast, problems)
    warn_of_true_names(sources, texts)
    refuse_unprintable_texts(sources, texts, games[0].look)
    problems.reword(cast.unknown.joined)
    if sources.rows.files or not sources.rows.is_whole:
        problems.reword(partial(sources.rows.reworded, files={str(s.path) for s in sources.asked}))
    return _with_public_props(games, texts)


def _resolve_for_casting(sources: Sources, problems: Problems) -> list[Game]:
    """The same without the story. Only what casting prints can be at fault."""
    positions, unprinted = Positions(), Problems()
    sources = uncommented(sources, positions, unprinted)
    cast = Cast(sources.characters, sources.setup.settings.cast, problems)
    cast.report_clashes(names=sources.is_whole_cast)
    texts = GameTexts(Directory(sources, cast), positions, problems)
    groups = Groups(sources.setup, GameTexts(texts.directory, positions, unprinted))
    games = _by_system(sources, texts, groups)
    if sources.is_whole_cast and not problems.errors:
        check_players(games, cast, problems)
    setup = replace(sources.setup, tree=GameTree(fields_at({}, NOWHERE)))
    without_story = replace(sources, setup=setup)
    warn_of_true_names(without_story, texts)
    refuse_unprintable_texts(without_story, texts, games[0].look)
    return _with_public_props(games, texts)


def _by_system(sources: Sources, texts: GameTexts, groups: Groups) -> list[Game]:
    """One for each system that a character is of, or else one without any members."""
    by_system: dict[str, list[CharacterSource]] = defaultdict(list)
    for each in sources.asked:
        own = None if each.tree is None else system_named_in(each.tree, texts.problems)
        if own is not None:
            by_system[own or sources.default_system].append(each)
    return [
        _with_characters(system, asked, sources, texts, groups)
        for system, asked in (by_system or {sources.setup.system: []}).items()
    ]


def _with_characters(
    system: str, asked: list[CharacterSource], sources: Sources, texts: GameTexts, groups: Groups
) -> Game:
    setup = sources.setup
    reader = texts.reader(setup.format, setup.folder)
    game = setup.game(system, texts.problems, reader)
    answers = reader.asked.answers if reader.asked.is_whole else object()
    settings = setup.system, setup.format, setup.settings.language, setup.rules_as_typed, answers
    # A system that has only a name asks for no ratings.
    read_as = replace(game, system=System(name=system)) if sources.is_for_casting else game
    read = [
        read_member(each, sources.format_of(each), read_as, texts, groups, settings)
        for each in asked
    ]
    valid = list(filter(None, read))
    if rounds := setup.settings.rounds:
        from hellfire_print.game.resolve.rounds import with_rounds_held_back

        # Narrators read all of the others from the start.
        hold_back = partial(with_rounds_held_back, rounds=rounds, problems=texts.problems)
        valid = [hold_back(each) if each.character.role is Role.PLAYER else each for each in valid]
    return replace(
        game,
        members=tuple(each for each in valid if each.character.role is not Role.ABSENT),
        absent=tuple(each for each in valid if each.character.role is Role.ABSENT),
        is_whole_cast=sources.is_whole_cast,
        cast_file=sources.cast_file,
        is_for_casting=sources.is_for_casting,
        read_others=partial(_others, game, sources, texts.directory, settings),
        file_stems=texts.directory.cast.file_stems(),
        ids=frozenset(each.id for each in sources.characters),
    )


def _others(
    game: Game, sources: Sources, directory: Directory, settings: object
) -> tuple[Member, ...]:
    """The members who were not asked for. Their faults are reported only when they are."""
    texts = GameTexts(directory, Positions(), Problems())
    groups = Groups(sources.setup, texts)
    read = (
        read_member(each, sources.format_of(each), game, texts, groups, settings)
        for each in sources.characters
        if not each.is_asked and each.tree is not None
        if (system_named_in(each.tree, each.problems) or sources.default_system) == game.system.name
    )
    return tuple(each for each in read if each and each.character.role is not Role.ABSENT)


def _with_house_entries(game: Game, story: Story, texts: GameTexts) -> Game:
    entries = tuple(house_entries(game.rules, texts))
    return replace(game, story=replace(story, house_entries=entries))


def _warn_of(member: Member, game: Game, problems: Problems) -> None:
    """A character is the same object as at the last load only if the rules are the same too."""
    remembered(
        ("warnings", member.path, member.id),
        itself(member.character),
        lambda found: found.extend(game.system.warnings(member.character, game.rules)),
        problems,
    )


def _with_public_props(games: list[Game], texts: GameTexts) -> list[Game]:
    """A prop changes hands, so whoever prints or holds it gets what anyone may read."""

    def card(item: GameItem) -> GameItem:
        shown = version_for(item.equipment, ANYONE).model_copy(update={"note": item.equipment.note})
        return replace(item, equipment=shown)

    def paper(own: Paper) -> Paper:
        notes = own.narrator_notes
        return replace(version_for(own, ANYONE), narrator_notes=notes) if own.is_prop else own

    def holder(member: Member) -> Member:
        items = tuple(map(card, member.items))
        held = {"equipment": tuple(item.equipment for item in items)}
        return replace(member, items=items, character=member.character.model_copy(update=held))

    def whole(game: Game) -> Game:
        papers, items = tuple(map(paper, game.story.papers)), tuple(map(card, game.story.items))
        return replace(
            game,
            title=worded(game.title, ANYONE),
            story=replace(game.story, papers=papers, items=items),
            members=tuple(map(holder, game.members)),
            follows_readers=True,
        )

    return list(map(whole, games)) if texts.follow_readers else games
