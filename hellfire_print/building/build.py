"""What can be asked of games: all their files, one file, or a list. Each plans, renders, writes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hellfire_print.building.cache import Cache, Manifest
from hellfire_print.building.output import locked
from hellfire_print.building.plan import Flags, Plan, Planner, Target, check_request, targets_of
from hellfire_print.building.printings import Printing, find_printing
from hellfire_print.building.render import Progress, render
from hellfire_print.building.renderer import File
from hellfire_print.building.stale import refreshing_plans, unsplit
from hellfire_print.building.write import Outcome, StalePolicy, write
from hellfire_print.documents.document import Document, Scope
from hellfire_print.documents.registry import DOCUMENTS, REPRINT, documents_of
from hellfire_print.game.game import Game
from hellfire_print.game.loading import DEFAULT_PATH, load_games
from hellfire_print.input.files import is_file
from hellfire_print.input.spelling import remedy
from hellfire_print.problems import InputError, Position, Problems


class PartOfCastError(Exception):
    """A reprint was asked of some characters only."""


@dataclass(frozen=True)
class Request:
    """What a command asks for."""

    documents: Sequence[Document]
    output: Path
    flags: Flags = field(default_factory=dict)
    only_ids: frozenset[str] | None = None
    """The characters whose files are wanted ahead of a whole build, which will judge the rest."""
    earlier: tuple[Game, Printing] | None = None
    """The one game to reprint, and what it is compared with."""
    use_workers: bool = False
    """A worker may import the main script again, so a program that is not guarded gets none."""


class Listener(NamedTuple):
    """What to call while a build is under way."""

    progress: Progress | None = None
    on_wait: Callable[[], None] = lambda: None
    """Called if another run has the output folder."""


NO_NEWS = Listener()


class Command:
    """A command such as `build` or `sheets`, with its arguments."""

    def __init__(
        self,
        names: Sequence[str],
        paths: Sequence[Path],
        output: Path,
        system: str | None,
        flags: Flags,
        cast_file: Path | None = None,
    ) -> None:
        self.request = Request(documents_of(*names), output, flags, use_workers=True)
        self._system, self._cast_file = system, cast_file
        self._scopes = {document.scope for document in self.request.documents}
        self._needs_characters = any(scope.is_one_character for scope in self._scopes)
        reads_default = self._needs_characters or (not system and DEFAULT_PATH.exists())
        self.paths = paths or ([DEFAULT_PATH] if reads_default else [])

    def run(self, problems: Problems, listener: Listener = NO_NEWS) -> Outcome:
        """Load the games, and write their documents."""
        games = self.load(problems)
        return Outcome() if problems.errors else build(games, self.request, problems, listener)

    def reprint(self, code: str, problems: Problems, listener: Listener = NO_NEWS) -> Outcome:
        """Load the games, and write what differs from that printing, with its cast."""
        first = Problems()
        games = self.load(first)
        with suppress(InputError):
            remembered = find_printing(code, games, self.request.output)[1].cast_file
            if remembered and not self._cast_file:
                self._cast_file, first = _still_there(remembered, code, problems), Problems()
                games = self.load(first)
        problems.extend(first)
        if problems.errors:
            return Outcome()
        return reprint(games, code, self.request, problems, listener)

    def load(self, problems: Problems) -> list[Game]:
        """The games that the command is for."""
        load = partial(
            load_games,
            self.paths,
            system=self._system,
            need_characters=self._needs_characters,
            output=self.request.output,
            cast_file=self._cast_file,
        )
        if all(each.is_for_casting for each in self.request.documents):
            # Only the whole game can tell which other files are stale, so it is used if it can be.
            games, whole = load(problems, is_for_casting=True), Problems()
            with whole.gathering():
                finished = load(whole)
            return games if whole.errors or problems.errors else finished
        games = load(problems)
        return games[:1] if Scope.PRINTER in self._scopes else games


def _still_there(cast_file: Path, code: str, problems: Problems) -> Path | None:
    if is_file(cast_file):
        return cast_file
    message = f"printing {code} had this cast file, which is gone; name it with --cast"
    problems.error(Position(str(cast_file)), message)
    return None


def build(
    games: Sequence[Game], request: Request, problems: Problems, listener: Listener = NO_NEWS
) -> Outcome:
    """Write every document that is asked for, of every game, or else none of them."""
    asked_games = [request.earlier[0]] if request.earlier else games
    check_request(asked_games, request.documents, request.flags, request.output, problems)
    if problems.errors:
        return Outcome()
    policy = _stale_policy(games, request)
    with locked(request.output, listener.on_wait):
        manifest = Manifest(request.output, games)
        plans = [_plan(game, request) for game in asked_games]
        if policy == "remove":
            asked = (it for game in asked_games for it in targets_of(game, request.documents))
            plans += refreshing_plans(games, asked, manifest)
        finished = render(
            plans,
            Cache(manifest, games),
            earlier=request.earlier[1] if request.earlier else None,
            use_workers=request.use_workers,
            progress=listener.progress,
        )
        with closing(finished):
            return write(games, finished, manifest, policy, problems)


def reprint(
    games: Sequence[Game],
    code: str,
    request: Request,
    problems: Problems,
    listener: Listener = NO_NEWS,
) -> Outcome:
    """Build that printing's game with the flags that it had, and add reprint.pdf."""
    game, printing = find_printing(code, games, request.output)
    if not game.is_whole_cast:
        raise PartOfCastError("A reprint needs the whole cast, so name the game's folder.")
    flags, documents = {**printing.flags, **request.flags}, documents_of("build", "reprint")
    request = replace(request, documents=documents, flags=flags, earlier=(game, printing))
    return replace(build(games, request, problems, listener), earlier=printing)


def _plan(game: Game, request: Request) -> Plan:
    targets, ids = targets_of(game, request.documents), request.only_ids
    wanted = (it for it in targets if ids is None or (it.member and it.member.id in ids))
    return Planner(game, request.flags).plan(wanted)


def _stale_policy(games: Sequence[Game], request: Request) -> StalePolicy:
    """Only a run that prints all of its games may decide what the folder holds."""
    if request.only_ids is not None:
        return "ignore"
    is_everything = all(each in request.documents for each in documents_of("build"))
    return "remove" if is_everything and all(game.is_whole_cast for game in games) else "name"


def file_bytes(games: Sequence[Game], path: Path, flags: Flags) -> bytes:
    """One file, by its path in the output. Only what it needs is drawn, and nothing is written."""
    targets = {target.path: target for target in _every_target(games)}
    if not (target := targets.get(path) or targets.get(unsplit(path))):
        advice = remedy(path.as_posix(), [each.as_posix() for each in targets])
        raise InputError.at(Position(str(path)), f"this game has no such file; {advice}")
    files = files_of(target, flags)
    if path not in files:
        names = " and ".join(each.as_posix() for each in files)
        why = f"these options give {names}" if files else "this game has nothing to put in it"
        raise InputError.at(Position(str(path)), f"there is no such file, since {why}")
    return files[path].content


def files_of(target: Target, flags: Flags) -> dict[Path, File]:
    """One document: a file, or its fronts and its backs, or nothing if it would be empty."""
    problems = Problems()
    if not target.member:
        check_request([target.game], [target.document], flags, None, problems)
    files: dict[Path, File] = {}
    for finished in render([Planner(target.game, flags).plan([target])]):
        problems.extend(finished.rendered.problems)
        files |= {file.path: file for file in finished.rendered.files}
    if problems.errors:
        raise InputError(*problems.errors)
    return files


def planned_files(games: Sequence[Game], flags: Flags) -> Iterator[Target]:
    """Every file that `file_bytes` can give, without rendering any."""
    for game in games:
        planner = Planner(game, flags)
        for target in _every_target([game]):
            # Only a file about the whole game can be empty, as the props can.
            if target.member or not target.document.contents or planner.has_parts(target):
                yield target


def check_documents(games: Sequence[Game], problems: Problems) -> None:
    """Report whatever would stop any document from being made, and write nothing."""
    with problems.gathering():
        check_request(games, documents_of("build"), {}, None, problems)
    # The shipped templates print any game that loads, so only a game's own need trying.
    doubtful = [game for game in games if game.own_templates]
    plans = [Planner(game, {}).plan(targets_of(game, DOCUMENTS)) for game in doubtful]
    for finished in render(plans, earlier=Printing({}, {}, {}, {}, {})):
        problems.extend(finished.rendered.problems)


def _every_target(games: Sequence[Game]) -> Iterator[Target]:
    """A reprint is left out, since it needs an earlier printing, and so is what `--only` makes."""
    documents = [each for each in DOCUMENTS if each is not REPRINT and not each.is_chosen]
    return (target for game in games for target in targets_of(game, documents))
