"""Print: choose the options beside a preview, build, open the files, and reprint."""

import threading
from collections.abc import Callable
from contextvars import copy_context
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from flask import (
    Blueprint,
    abort,
    current_app,
    g,
    redirect,
    render_template,
    request,
    send_file,
    url_for,
)
from werkzeug import Response

from hellfire_print.api import flags_of
from hellfire_print.app.open_game import Edit, open_game, save
from hellfire_print.app.previews import preview_of
from hellfire_print.app.screens.reading import SANDBOXED
from hellfire_print.authoring.editing.edits import existing
from hellfire_print.authoring.editing.things import Thing
from hellfire_print.building.build import (
    Command,
    Listener,
    PartOfCastError,
    files_of,
    planned_files,
)
from hellfire_print.building.inventory import built_files, paper_needed, sides_of, stock_of
from hellfire_print.building.plan import ONLY, Flags, Target, UnknownPlayersError, UnknownTopicError
from hellfire_print.building.printings import earlier_printings
from hellfire_print.building.reprint import changed_files
from hellfire_print.building.write import Outcome
from hellfire_print.documents.registry import PACKET, REPRINT
from hellfire_print.input.files import Files, is_file
from hellfire_print.problems import InputError, Position, Problem, Problems
from hellfire_print.settings.options import OPTIONS, Declared, PrintOptions

blueprint = Blueprint("printing", __name__, url_prefix="/print")

_COMMANDS = {
    "build": "Packets, props and the narrators’ papers",
    "web": "Phone pages",
    "invitations": "Invitations and the cast list",
    "sheets --blank": "A blank sheet",
    "cards --powers": "A card for every power",
    "calibrate": "A test of the printer",
}
"""What can be built. With the two on the Reprint page, these commands make every document."""
_Typed = str | list[str]
"""A value as it would stand under `print:`."""
_Work = Callable[[Problems, Listener], Outcome]


class _Field(NamedTuple):
    """One option, ready to be shown."""

    key: str
    declared: Declared
    typed: _Typed
    is_changed: bool
    """Whether it differs from the game's own default."""
    error: str


class _Choices:
    """The options that were chosen since the app started.

    They stand for the flags of a command, so only what differs from the game's defaults is held.
    """

    def __init__(self) -> None:
        self._typed: dict[str, _Typed] = {}

    def choose(self, sent: dict[str, list[str]], defaults: PrintOptions) -> None:
        """Take what a form sent, by key. A mistake is kept, so that it can be mended."""
        for key, values in sent.items():
            words = [word.strip() for each in values for word in each.split(",") if word.strip()]
            self._typed[key] = words if OPTIONS[key].option.is_list else values[-1].strip()
        self._typed = self.changes(defaults)

    def forget(self) -> None:
        """Go back to the game's defaults."""
        self._typed = {}

    def fields(self, defaults: PrintOptions) -> list[_Field]:
        """Every option, in the order in which they are declared."""
        return [self._field(key, getattr(defaults, it.field)) for key, it in OPTIONS.items()]

    def changes(self, defaults: PrintOptions) -> dict[str, _Typed]:
        """By key, each option that differs from the defaults."""
        return {each.key: each.typed for each in self.fields(defaults) if each.is_changed}

    def flags(self, defaults: PrintOptions) -> dict[str, Any]:
        """The changes as a build takes them. Raises InputError if one is mistaken."""
        return _read(self.changes(defaults))

    def _field(self, key: str, default: Any) -> _Field:
        declared = OPTIONS[key]
        # A box that was emptied goes back to the default, while a list may be empty.
        if (typed := self._typed.get(key, "")) == "":
            return _Field(key, declared, _as_typed(default, declared), False, "")
        try:
            value = _read({key: typed}).get(declared.field, declared.default)
        except InputError as error:
            return _Field(key, declared, typed, True, error.problems[0].message)
        return _Field(key, declared, _as_typed(value, declared), value != default, "")


class _CancelledError(Exception):
    """Ends a build between two files, while all that it has made is only staged."""


class _Run:
    """A build or a reprint, which starts at once and goes on while pages ask how far it is."""

    def __init__(self, work: _Work, files: Files) -> None:
        self.done = self.total = 0
        self.is_waiting = False
        """Whether another run has the output folder."""
        self.is_cancelled = False
        """Whether it was asked to stop. If that came too late, it has an outcome all the same."""
        self.problems = Problems()
        self.outcome: Outcome | None = None
        """None until it ends, and also if it was cancelled or a fault of the program's ended it."""
        # The context holds the limits on what the app may read.
        in_context, arguments = copy_context().run, (self._run, work, files)
        self.thread = threading.Thread(target=in_context, args=arguments, daemon=True)
        self.thread.start()

    @property
    def is_running(self) -> bool:
        """Whether it is still under way."""
        return self.thread.is_alive()

    def _run(self, work: _Work, files: Files) -> None:
        outcome = Outcome()
        with files.in_use(), self.problems.gathering_refusals():
            try:
                outcome = work(self.problems, Listener(self._note_progress, self._note_wait))
            except _CancelledError:
                return
            except (PartOfCastError, UnknownPlayersError, UnknownTopicError) as error:
                self.problems.error(Position("print"), str(error))
        self.outcome = outcome

    def _note_progress(self, done: int, total: int) -> None:
        if self.is_cancelled:
            raise _CancelledError
        self.done, self.total, self.is_waiting = done, total, False

    def _note_wait(self) -> None:
        self.is_waiting = True


@dataclass
class _Printer:
    """What the screen remembers while the app runs."""

    choices: _Choices = field(default_factory=_Choices)
    commands: list[str] = field(default_factory=lambda: ["build"])
    run: _Run | None = None


@blueprint.before_request
def _note_the_run() -> None:
    """Asked once, so that a page agrees with itself even if the run ends while it is made."""
    run = _printer().run
    g.is_running = bool(run and run.is_running)


@blueprint.context_processor
def _shared() -> dict[str, Any]:
    return {
        "run": _printer().run,
        "is_running": g.is_running,
        "output": open_game().output,
        "paper_needed": paper_needed,
        "stock_of": stock_of,
        "sides_of": sides_of,
    }


@blueprint.get("/")
def index() -> str:
    """The options, and one file as they would make it."""
    printer, good = _printer(), open_game().last_good()
    planned, shown, previews, faults = list[Target](), None, [], list[Problem]()
    if good:
        with good.files.in_use():
            try:
                flags = printer.choices.flags(_defaults())
            except InputError:
                flags = {}  # The field itself says what is wrong.
            planned = list(planned_files(good.games, flags))
            shown = _file_to_show(planned)
            try:
                made = files_of(shown, flags) if shown.path.suffix == ".pdf" else {}
                previews = [(file, preview_of(file.content)) for file in made.values()]
            except InputError as error:
                faults += error.problems
            except UnknownTopicError as error:
                faults.append(Problem(Position("print"), str(error)))
    settings = _settings()
    possible = {name for each in planned for name in each.document.commands} or {
        "build",
        "invitations",
    }
    return render_template(
        "printing.html",
        fields=printer.choices.fields(_defaults()),
        commands={name: title for name, title in _COMMANDS.items() if name in possible},
        chosen_commands=printer.commands,
        planned=planned,
        shown=shown,
        previews=previews,
        faults=faults,
        places={key: settings.place(("print", key)) for key in OPTIONS},
    )


@blueprint.post("/options")
def choose() -> Response:
    """Change the options that are sent, and leave the others."""
    sent = {key: request.form.getlist(key) for key in OPTIONS if key in request.form}
    _printer().choices.choose(sent, _defaults())
    return Response(status=204)


@blueprint.post("/forget")
def forget() -> Response:
    """Go back to the game's own options."""
    _printer().choices.forget()
    return redirect(url_for(".index"), 303)


@blueprint.post("/keep")
def keep() -> Response:
    """Write the options that were changed under the game's `print:`."""
    choose()
    choices, defaults = _printer().choices, _defaults()
    choices.flags(defaults)
    with open_game().lock:
        settings = _settings()
        save([Edit(settings, ("print", key), it) for key, it in choices.changes(defaults).items()])
    choices.forget()
    return redirect(url_for(".index", saved=True), 303)


@blueprint.post("/build")
def build() -> Response:
    """Start the commands that are ticked, with the options that are sent or were chosen."""
    choose()
    printer = _printer()
    names = [name for name in _COMMANDS if name in request.form.getlist("command")]
    if not names:
        abort(400, "Tick at least one thing to build.")
    printer.commands = names
    _start(_command(names, printer.choices.flags(_defaults())).run)
    return redirect(url_for(".files"), 303)


@blueprint.post("/some")
def some_packets() -> Response:
    """Start one print job for the players and groups that are ticked."""
    if not (only := tuple(request.form.getlist("only"))):
        abort(400, "Tick at least one player or group.")
    _start(_command(["packets --only"], _printer().choices.flags(_defaults()) | {ONLY: only}).run)
    return redirect(url_for(".files"), 303)


@blueprint.get("/progress")
def progress() -> dict[str, Any]:
    """How far the run is."""
    run = _printer().run or abort(404)
    told = "done", "total", "is_waiting", "is_running", "is_cancelled"
    return {key: getattr(run, key) for key in told}


@blueprint.post("/cancel")
def cancel() -> Response:
    """Stop the run once the file in hand is made, and leave the output folder as it was."""
    (_printer().run or abort(404)).is_cancelled = True
    return Response(status=204)


@blueprint.get("/files")
def files() -> str:
    """What is in the output folder, and how to print each file."""
    game, built = open_game(), []
    if (good := game.last_good()) and not g.is_running:
        with good.files.in_use():
            built = list(built_files(good.games, game.output))
    return render_template("printing-files.html", built=built, commands=_printer().commands)


@blueprint.get("/files/<path:name>")
def file(name: str) -> Response:
    """A document from the output folder. The records that lie among them are not served."""
    path = open_game().path_in_output(name)
    if path.suffix not in (".pdf", ".html") or not is_file(path):
        abort(404)
    response = send_file(path, as_attachment="save" in request.args)
    response.headers.update(SANDBOXED if path.suffix == ".html" else {})
    return response


@blueprint.get("/reprint")
def printings() -> str:
    """The earlier printings, and what to do after a reprint from one of them."""
    game, run = open_game(), _printer().run
    games = (game.last_good() or game.now()).games
    earlier = earlier_printings(games, game.output)
    changed, previews = [], {}
    if run and (outcome := run.outcome) and outcome.earlier and outcome.printings:
        own, printing = outcome.printings[0]
        changed = [
            each | {"path": own.shared_output / each["path"]}
            for each in changed_files(outcome.earlier, printing)
            if each["put_in"]
        ]
        previews = {
            each.path.relative_to(game.output): preview_of(each.path.read_bytes())
            for each in outcome.files
            if each.document is REPRINT and each.path.is_file()
        }
    shown = {"games": games, "earlier": earlier, "changed": changed, "previews": previews}
    return render_template("printing-again.html", **shown)


@blueprint.post("/reprint")
def reprint() -> Response:
    """Start a reprint, with the options that its printing had."""
    _start(partial(_command(["reprint"], {}).reprint, request.form["code"]))
    return redirect(url_for(".printings"), 303)


def _printer() -> _Printer:
    printer: _Printer = current_app.extensions.setdefault("printer", _Printer())
    return printer


def _defaults() -> PrintOptions:
    games = (open_game().last_good() or open_game().now()).games
    return games[0].options if games else PrintOptions()


def _settings() -> Thing:
    return existing(open_game().now().contents, "settings", "")


def _command(names: list[str], flags: Flags) -> Command:
    return Command(names, [open_game().folder], open_game().output, None, flags)


def _start(work: _Work) -> None:
    game, printer = open_game(), _printer()
    with game.lock:
        if printer.run and printer.run.is_running:
            abort(409, "A build is under way. Wait for it to end, or cancel it under Files.")
        printer.run = _Run(work, Files(game.now().files.unsaved))


def _file_to_show(planned: list[Target]) -> Target:
    """The one that is asked for, or else the first packet."""
    asked = request.args.get("file")
    return max(planned, key=lambda it: (it.path.as_posix() == asked, it.document is PACKET))


def _read(typed: dict[str, _Typed]) -> dict[str, Any]:
    return flags_of(typed, Position("print"))


def _as_typed(value: Any, declared: Declared) -> _Typed:
    if declared.option.is_list:
        return list(map(str, value))
    if isinstance(value, tuple):
        return ",".join(f"{each:g}" for each in value)
    return str(value).lower() if declared.kind is bool else str(value)
