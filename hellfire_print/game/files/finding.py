"""Which files make a game, and the ids that they are named by."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path

from hellfire_print.assets.confinement import inside
from hellfire_print.assets.pictures import check_picture
from hellfire_print.input.files import entries, exists, is_file, is_folder, names_in
from hellfire_print.input.manuscripts.files import MANUSCRIPTS, UNREADABLE
from hellfire_print.input.model import Model
from hellfire_print.input.spelling import nearest, quoted
from hellfire_print.input.spreadsheets import SPREADSHEETS
from hellfire_print.input.tree import Text, text_at
from hellfire_print.problems import Position, Problems

YAML_SUFFIXES = (".yaml", ".yml")
CHARACTER_SUFFIXES = (*YAML_SUFFIXES, *MANUSCRIPTS, *UNREADABLE)
"""Of a file that holds one character."""
_GAME_ID, BLANK_ID = "game", "blank"
"""No character may have these ids, which are those of the settings and of the empty sheet."""
_LONGEST_ID = 60
_WINDOWS_DEVICES = r"con|prn|aux|nul|(com|lpt)\d"
_RESERVED = re.compile(f"{_WINDOWS_DEVICES}|{_GAME_ID}|{BLANK_ID}")
GAME_FILE = f"{_GAME_ID}.yaml"
_GAME_FILES = tuple(_GAME_ID + suffix for suffix in YAML_SUFFIXES)
_PASSED_OVER = re.compile(r"^[.#~]|\.(bak|backup|orig)\.ya?ml$|^__MACOSX$", re.IGNORECASE)
_DEPTH_AROUND_A_FILE = 2
"""Without a game.yaml nothing marks where a game ends, and the file may lie in a home folder."""
_NOT_THE_AUTHORS = re.compile(r"\.(#.*|_.*|.*\.sw.|DS_Store|git)")
"""What editors and other programs leave beside an author's files, and change all the time."""


@dataclass
class GameFolder:
    """One game's files, by the paths that the user would type."""

    folder: Path
    game_file: Path | None
    output: Path
    asked: list[Path] = field(default_factory=list)
    files: dict[Path, Path] = field(default_factory=dict)
    """Every character file, asked for or not, and the folder that its portrait must be in."""
    is_asked: bool = False
    """Whether the game itself was named, by its folder or its game.yaml."""
    named: list[Path] = field(default_factory=list)
    """The folders and spreadsheets that were named. The rows in them are asked for."""


def find_games(paths: Sequence[Path], problems: Problems) -> list[GameFolder]:
    """Sort the files that the paths mean into games, and report paths that mean nothing."""
    finder = _Finder(problems)
    for path in paths:
        if is_folder(path):
            finder.add_folder(path, top=path)
        elif not exists(path):
            problems.error(Position(str(path)), _not_there(path))
        elif path.name.lower() in _GAME_FILES:
            game = finder.game_of(path.parent, top=path.parent)
            game.asked += game.files
            game.is_asked = True
        elif path.suffix.lower() in CHARACTER_SUFFIXES:
            finder.add_file(path)
        elif path.suffix.lower() in SPREADSHEETS and game_files_above(path.parent):
            finder.game_of(path.parent, top=path.parent).named.append(path)
        else:
            advice = "name YAML or a document, or turn this into one with `hellfire-print import`"
            problems.error(Position(str(path)), f"this is not a character file; {advice}")
    return finder.finish()


def game_files_in(folder: Path) -> list[Path]:
    """The folder's game.yaml, and then any other spelling of that name, which is a mistake."""
    try:
        return [folder / name for name in names_in(folder) if name.lower() in _GAME_FILES]
    except OSError:
        return []


def game_file_in(folder: Path) -> Path | None:
    """The folder's game.yaml, if it has one."""
    return next(iter(game_files_in(folder)), None)


def game_files_above(folder: Path) -> list[Path]:
    """The game.yaml of this folder and of each above it, the nearest first."""
    start = _absolute(folder)
    files = filter(None, map(game_file_in, (start, *start.parents)))
    return [file if folder.is_absolute() else _from_here(file) for file in files]


def folder_of_game(path: Path) -> Path:
    """The folder that was named, or else that of the game to which the named file belongs."""
    if is_folder(path) or path.suffix.lower() not in (*CHARACTER_SUFFIXES, *SPREADSHEETS):
        return path
    return next((file.parent for file in game_files_above(path.parent)), path.parent)


def files_by_id(folder: Path) -> dict[str, Path]:
    """The character files in a folder and in the rest of its game, the folder's own by preference.

    Case is ignored, as it is on Windows and macOS.
    """
    above = game_files_above(folder)
    games = find_games([*(file.parent for file in above[:1]), folder], Problems())
    own = [path for game in games[:1] for path in game.files]
    return {
        unicodedata.normalize("NFC", path.stem.casefold()): path
        for path in sorted(own, key=lambda path: is_directly_in(folder, path))
    }


def is_directly_in(folder: Path, path: Path) -> bool:
    """Whether the file lies in that very folder, however the two are spelt."""
    return os.path.realpath(path.parent) == os.path.realpath(folder)


def files_below(folder: Path, game_folder: Path, above: tuple[str, ...] = ()) -> Iterator[Path]:
    """Every file below a folder of a game, hidden or not, and by way of any link in the game."""
    real = os.path.realpath(folder)
    try:
        paths = [] if real in above else entries(folder)
    except OSError:
        return
    is_in_game = Path(real).is_relative_to(os.path.realpath(game_folder))
    for path in paths:
        if _NOT_THE_AUTHORS.fullmatch(path.name):
            continue
        if is_file(path):
            yield path
        elif is_in_game:
            yield from files_below(path, game_folder, (*above, real))


def file_in_game(typed: Text, folder: Path, *, folder_first: bool = False) -> Path:
    """The file that `typed` names, from the file that it was typed in or from the game's folder.

    It is spelt from `folder`, as messages show it. Raises ValueError with the remedy.
    """
    bases = [Path(typed.position.path).parent, folder][:: -1 if folder_first else 1]
    name = typed.strip().replace("\\", "/")
    base = next((each for each in bases if exists(each / name)), bases[0])
    return folder / inside(folder, base, typed.strip()).relative_to(folder.resolve())


def picture_in_game(entry: Model, folder: Path, problems: Problems) -> Path | None:
    """The file under an entry's `picture`, if it names one. A bad one is reported."""
    typed = text_at(getattr(entry, "picture", ""), entry.position("picture"))
    if not typed:
        return None
    try:
        path = file_in_game(typed, folder)
        check_picture(path)
    except ValueError as error:
        problems.error(typed.position, f"picture: {error}")
        return None
    return path


class MadeId(Text):
    """The id of a spreadsheet's row that gives none. It gives way to a character or a group."""


def id_for(name: str) -> str:
    """Make an id of a name: `Inés O'Hara` gives `ines-ohara`. Other scripts stay as they are."""
    letters = unicodedata.normalize("NFKD", re.sub("['’ʼ`´]", "", name)).casefold()
    letters = unicodedata.normalize("NFC", re.sub("(?<=[a-z])[\u0300-\u036f]+", "", letters))
    words = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in letters)
    stem = "-".join(words.split())[:_LONGEST_ID].rstrip("-")
    return f"{stem}-character" if _RESERVED.fullmatch(stem) else stem or "character"


def given_id(typed: Text | None, name: str, problems: Problems) -> str:
    """The id in a spreadsheet's Id column, which becomes a file's name, or else one of the name."""
    if typed is None:
        return id_for(name)
    own = unicodedata.normalize("NFC", typed)
    if re.fullmatch(rf"\w[\w -]{{0,{_LONGEST_ID}}}", own) and not _RESERVED.fullmatch(own.lower()):
        return own
    if id_for(own) != own:
        problems.error(typed.position, f"{quoted(own)} cannot be an id; write {id_for(own)}")
    return id_for(own)


def numbered(stem: str) -> Iterator[str]:
    """`ada`, `ada-2`, `ada-3` and so on, of which the caller takes the first that is free."""
    return chain([stem], (f"{stem}-{number}" for number in count(2)))


class _Finder:
    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._games: dict[Path | None, GameFolder] = {}
        """By its folder. All that is under no game.yaml makes one game."""
        self._tops: dict[Path | None, Path] = {}

    def add_folder(self, folder: Path, top: Path) -> None:
        game = self.game_of(folder, top)
        game.is_asked |= _absolute(folder) == _absolute(game.folder)
        game.named.append(folder)
        for path in self._walk(folder, self._problems):
            if path.name.lower() in _GAME_FILES:
                self.add_folder(path.parent, top)
            else:
                self._ask(game, path, folder)

    def add_file(self, path: Path) -> None:
        game = self.game_of(path.parent, top=path.parent)
        if not game.game_file and path.parent not in game.files.values():
            self._add_neighbours(game, path.parent, _DEPTH_AROUND_A_FILE)
        self._ask(game, path, path.parent)

    def game_of(self, folder: Path, top: Path) -> GameFolder:
        above = game_files_above(folder)
        key = _absolute(above[0].parent) if above else None
        if key is None:
            game = self._games.setdefault(None, GameFolder(folder, None, Path()))
            game.folder = _holding_both(game.folder, folder)
        elif key not in self._games:
            top = min(_absolute(above[-1].parent), _absolute(top), key=lambda p: len(p.parts))
            game = self._games[key] = GameFolder(above[0].parent, above[0], key.relative_to(top))
            self._tops[key] = top
            self._add_neighbours(game, game.folder)
        self._tops.setdefault(key, _absolute(top))
        return self._games[key]

    def finish(self) -> list[GameFolder]:
        """Games that lie apart would overwrite each other, so each gets a folder of its name."""
        if len(set(self._tops.values())) > 1:
            for key, game in self._games.items():
                game.output = self._tops[key].name / game.output if key else game.output
        taken: dict[Path, GameFolder] = {}
        for game in self._games.values():
            game.asked = list(dict.fromkeys(game.asked))
            if (other := taken.setdefault(game.output, game)) is not game:
                message = f"this game would be printed over {other.folder}; name one at a time"
                self._problems.error(Position(str(game.folder)), message)
        return list(self._games.values())

    def _add_neighbours(self, game: GameFolder, folder: Path, depth: int = -1) -> None:
        for path in self._walk(folder, Problems(), depth):
            if path.name.lower() not in _GAME_FILES:
                game.files.setdefault(_spelt_from(game.folder, path), folder)

    def _ask(self, game: GameFolder, path: Path, folder: Path) -> None:
        path = _spelt_from(game.folder, path)
        game.files.setdefault(path, game.folder if game.game_file else folder)
        game.asked.append(path)

    def _walk(self, folder: Path, problems: Problems, depth: int = -1) -> Iterator[Path]:
        """Character files, and the game.yaml of each game below in place of its files."""
        try:
            paths = entries(folder)
        except OSError as error:
            problems.error(Position(str(folder)), f"this folder cannot be read ({error.strerror})")
            return
        for path in paths:
            if _PASSED_OVER.search(path.name) or path.name.lower() in _GAME_FILES:
                continue
            if not is_folder(path):
                if path.suffix.lower() in YAML_SUFFIXES:
                    yield path
            elif depth and self._may_hold_characters(path):
                inner = game_file_in(path)
                yield from [inner] if inner else self._walk(path, problems, depth - 1)

    def _may_hold_characters(self, folder: Path) -> bool:
        loops_back = folder.is_symlink() and any(map(folder.samefile, _absolute(folder).parents))
        return not (loops_back or folder.name in ("output", "templates"))


def _absolute(path: Path) -> Path:
    """Links are kept, so that a linked character belongs to the game that links to it."""
    is_already = path.is_absolute() and ".." not in path.parts
    return path if is_already else Path(os.path.abspath(path))  # noqa: PTH100


def _from_here(path: Path) -> Path:
    try:
        return Path(os.path.relpath(path))
    except ValueError:
        # On Windows no relative path leads to another drive.
        return _absolute(path)


def _spelt_from(folder: Path, path: Path) -> Path:
    """One spelling for each file, however it was named."""
    return _absolute(path) if folder.is_absolute() else _from_here(path)


def _holding_both(first: Path, second: Path) -> Path:
    start, other = _absolute(first), _absolute(second)
    shared = next((each for each in (start, *start.parents) if other.is_relative_to(each)), start)
    return first if shared == start else _spelt_from(first, shared)


def _not_there(path: Path) -> str:
    try:
        guess = nearest(path.name, (each.name for each in entries(path.parent)), 0.7)
    except OSError:
        guess = None
    advice = "name a character file or a game's folder, or start one with `hellfire-print init DIR`"
    return f"there is no such file or folder; {f'did you mean {guess}?' if guess else advice}"
