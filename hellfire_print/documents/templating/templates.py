"""Finds templates, renders them in a sandbox, and reports a mistake at its file and line."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from traceback import walk_tb
from typing import Any, ClassVar, TypeAlias
from zlib import crc32

import jinja2
from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    UndefinedError,
)
from jinja2.bccache import Bucket, BytecodeCache, FileSystemBytecodeCache
from jinja2.environment import TemplateModule
from jinja2.loaders import split_template_path
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from hellfire_print.assets.confinement import inside
from hellfire_print.documents.templating.filters import (
    FILTERS,
    FUNCTIONS,
    printable,
)
from hellfire_print.documents.templating.markup import Builder, Origins, pages_apart, read_markup
from hellfire_print.game.game import Game
from hellfire_print.game.look import picture
from hellfire_print.game.template_copies import how_to_renew, is_outdated, is_private, is_unchanged
from hellfire_print.input.files import is_file, matching
from hellfire_print.input.model import Model
from hellfire_print.input.spelling import remedy
from hellfire_print.input.text import read_text
from hellfire_print.problems import InputError, Position, Problem, Problems
from hellfire_print.shipped import TEMPLATES
from hellfire_print.systems.lazy_data import LaterError, LazyData

Data: TypeAlias = dict[str, Any]
"""The variables of a template, by name."""


class _ShippedOnly(FileSystemBytecodeCache):
    """A game's own templates may hold its secrets, so they are not left lying about."""

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        is_shipped = filename and Path(filename).is_relative_to(TEMPLATES)
        return super().get_cache_key(name, filename) if is_shipped else ""

    def load_bytecode(self, bucket: Bucket) -> None:
        # A damaged entry can fail in many ways, and is then compiled again.
        with suppress(Exception):
            if bucket.key:
                super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            if bucket.key:
                super().dump_bytecode(bucket)


def compiled_templates() -> BytecodeCache | None:
    """In a private folder among the temporary files. None if there can be no such folder."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    compiler = crc32(jinja2.__version__.encode() + b"".join(map(Path.read_bytes, sources)))
    try:
        return _ShippedOnly(pattern=f"hellfire-print-{compiler:08x}-%s.cache")
    except (OSError, RuntimeError):
        return None


_AS_COPIED = "as copied/"
"""Before a name, it asks for the game's copy even if that is unchanged."""


class Loader(BaseLoader):
    """Reads the templates of one system, in one game's folder."""

    def __init__(self, game_folder: Path | None, system: str) -> None:
        self._game_folder, self._system = game_folder, system
        self._folder = (game_folder or Path()) / "templates"
        self._own = _own_folders(game_folder, system)
        self._shipped = _shipped_folders(system)
        self._loaded: dict[str, Path] = {}
        self._uses: list[tuple[str, str]] = []
        """The name of each template that imports or includes another, and the other's."""
        self.name_for = cache(self._name_for)

    def _name_for(self, name: str, user: str) -> str:
        """What one template means by another's name. An outdated copy keeps its private files."""
        if is_private(name) and (user.startswith(_AS_COPIED) or self._is_outdated(self.find(user))):
            name = _AS_COPIED + name
        self._uses.append((user, name))
        return name

    def find(self, name: str) -> Path:
        """The file that a template's name means. An unchanged copy is passed over."""
        parts = split_template_path(name.removeprefix(_AS_COPIED))
        own = [path for folder in self._own if is_file(path := folder.joinpath(*parts))]
        for path in own:
            self._confine(path)
        shipped = [path for folder in self._shipped if is_file(path := folder.joinpath(*parts))]
        others = own + shipped if name.startswith(_AS_COPIED) else shipped
        if found := [*filter(self._is_changed, own), *others]:
            return found[0]
        raise TemplateNotFound(name.removeprefix(_AS_COPIED))

    def _is_changed(self, path: Path) -> bool:
        return not is_unchanged(path, self._folder, self._system)

    def _is_outdated(self, path: Path) -> bool:
        return self._is_own(path) and is_outdated(path, self._folder, self._system)

    def _is_own(self, path: Path) -> bool:
        return bool(self._own) and self._folder in path.parents

    def _confine(self, path: Path) -> None:
        assert self._game_folder
        try:
            inside(self._game_folder, path.parent, path.name)
        except ValueError as error:
            raise InputError.at(Position(str(path)), str(error)) from None

    @cached_property
    def topic_names(self) -> list[str]:
        """The names of the files under rules/, shipped or the game's own."""
        own = (path for folder in self._own for path in matching(folder, "rules/*.xml"))
        shipped = (path for folder in self._shipped for path in matching(folder, "rules/*.xml"))
        return sorted({path.stem for path in (*filter(self._is_changed, own), *shipped)})

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        """Give Jinja a template's text and its path."""
        path, problems = self.find(template), Problems()
        text = read_text(path, problems) if self._is_own(path) else path.read_text("utf-8")
        if text is None:
            raise InputError(*problems)
        self._loaded[template] = path
        return text, str(path), None

    def outdated_copies(self, calls: list[Position]) -> list[Position]:
        """The changed copies of an earlier version's templates that a failure may come from.

        `calls` are the lines that were running, the innermost last.
        """
        for call in reversed(calls):
            if self._is_own(path := Path(call.path)) and self._is_changed(path):
                return [call] if self._is_outdated(path) else []
            # A shipped template fails only by what it imports.
            names = (name for user, name in self._uses if self._loaded[user] == path)
            used = filter(None, map(self._loaded.get, names))
            if old := [it for it in used if self._is_outdated(it) and self._is_changed(it)]:
                return [Position(str(each)) for each in old]
        return []


def has_template(game: Game, name: str, rules: Model | None = None) -> bool:
    """Whether the game has that template, and a use for it. `rules/` stands for any topic.

    `rules` are those that the reader may know of, if they are not all of the game's.
    """
    system = game.system
    if _is_own(game.folder, system.name, name, *game.own_templates):
        return True
    unused = system.unused_templates(rules or game.rules)
    return _is_shipped(system.name, name) and name not in unused


@lru_cache
def _is_own(game_folder: Path | None, system: str, name: str, *files: Path) -> bool:
    folders = _own_folders(game_folder, system)
    return any(file.is_relative_to(folder / name) for folder in folders for file in files)


@cache
def _is_shipped(system: str, name: str) -> bool:
    return any((folder / name).exists() for folder in _shipped_folders(system))


def _own_folders(game_folder: Path | None, system: str) -> list[Path]:
    own = game_folder / "templates" if game_folder else None
    return [own / system, own, own / "common"] if own else []


def _shipped_folders(system: str) -> list[Path]:
    return [TEMPLATES / system, TEMPLATES / "common", TEMPLATES / "defaults"]


_DATA = (dict, LazyData)


class _Sandbox(ImmutableSandboxedEnvironment):
    _safe: ClassVar[dict[tuple[type, str], bool]] = {}

    def join_path(self, template: str, parent: str) -> str:
        assert isinstance(self.loader, Loader)
        return self.loader.name_for(template, parent)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja's verdict, which is slow, depends on nothing but the type and the name."""
        if (key := (type(obj), attr)) not in self._safe:
            self._safe[key] = super().is_safe_attribute(obj, attr, value)
        return self._safe[key]

    def getattr(self, obj: Any, attribute: str) -> Any:
        """On data, `x.items` is the key of that name and never the dict's method."""
        if type(obj) not in _DATA:
            return super().getattr(obj, attribute)
        try:
            return obj[attribute]
        except KeyError:
            return _Missing(obj=obj, name=attribute)

    def call(self, context: Context, called: Any, /, *arguments: Any, **keywords: Any) -> Any:
        """A sheet calls hundreds of macros, which need none of the checks that a function does."""
        if type(called) is not Macro:
            return super().call(context, called, *arguments, **keywords)
        keywords.pop("_block_vars", None)
        keywords.pop("_loop_vars", None)
        return called(context.eval_ctx, *arguments, **keywords)


class _Missing(StrictUndefined):
    @property
    def _undefined_message(self) -> str:
        name, holder = str(self._undefined_name), self._undefined_obj
        if isinstance(holder, _DATA) and holder:
            return f"there is no '{name}' here; {remedy(name, map(str, holder))}"
        if isinstance(holder, TemplateModule):
            macros = [each for each in vars(holder) if not each.startswith("_")]
            return f"the imported file has no macro '{name}'; {remedy(name, macros)}"
        return f"{super()._undefined_message}; docs/templates.md lists what this template is given"


_MOST_PAGES = 32
_LACKS_LONG_PAGES = (
    "a long history or section would be left off this sheet; end the file with "
    '{% import "story.xml" as story %}{{ story.long_pages(character) }}'
)


class Templates:
    """A game's templates, each of which is given `common` besides its own data."""

    def __init__(self, game_folder: Path | None, system: str, common: Data) -> None:
        self.loader = Loader(game_folder, system)
        self.rules: Data = common["rules"]
        self.game_title: str = common["game"]["title"]
        self.pictures: dict[str, Path] = {}
        """Each picture that was placed, by its `src`, since a page depends on those too."""
        self._placed: dict[str, Path] = {}
        self._read = lru_cache(_MOST_PAGES)(self._read_markup)
        """A page that is written again, as a sheet's front is in its packet, is the same block."""
        self._folder = game_folder
        self._builder = Builder(self._find_picture)
        self._jinja = _Sandbox(
            loader=self.loader,
            extensions=[Origins, "jinja2.ext.i18n"],
            autoescape=True,
            undefined=_Missing,
            finalize=printable,
            auto_reload=False,
            bytecode_cache=compiled_templates(),
        )
        self._jinja.filters.update(FILTERS)
        # The same input must give the same pages.
        del self._jinja.filters["random"], self._jinja.globals["lipsum"]
        self._jinja.globals.update(common | FUNCTIONS)
        self._jinja.newstyle_gettext = True  # type: ignore[attr-defined]
        self._jinja.policies["ext.i18n.trimmed"] = True
        self._jinja.policies["json.dumps_kwargs"] = {"sort_keys": True, "default": dict}

    def render(self, name: str, **data: object) -> str:
        """The markup that the template writes."""
        with self._located(name):
            return self._jinja.get_template(name).render(data)

    def blocks(self, name: str, *tags: str, **data: object) -> tuple[Any, ...]:
        """What the template writes, which must be a series of those tags."""
        markup = self.render(name, **data)
        if "<lookup " in markup and "play" not in tags:
            message = "only a web page's controls change a <lookup>; move it to play.xml"
            raise InputError.at(Position(str(self.loader.find(name))), message)
        if "<!--set aside-->" in markup and "<!--long pages-->" not in markup:
            raise InputError.at(Position(str(self.loader.find(name))), _LACKS_LONG_PAGES)
        blocks: list[Any] = []
        for piece in pages_apart(markup):
            read, pictures = self._read(piece, name, tags)
            blocks += read
            self.pictures |= pictures
        return tuple(blocks)

    def _read_markup(
        self, markup: str, name: str, tags: tuple[str, ...]
    ) -> tuple[tuple[Any, ...], dict[str, Path]]:
        """The blocks, and the pictures that they place."""
        self._placed = {}
        read = partial(self._builder.children, allowed=tags)
        return read_markup(markup, name, read, self.loader.find), self._placed

    def _find_picture(self, typed: str) -> Path:
        if self._folder is None:
            raise ValueError("there is no game folder to find a picture in; name one")
        return self._placed.setdefault(typed, picture(self._folder, self._folder, typed))

    @contextmanager
    def _located(self, name: str) -> Iterator[None]:
        try:
            yield
        except (InputError, LaterError):
            raise
        except TemplateSyntaxError as error:
            position = Position(error.filename or name, error.lineno)
            raise InputError.at(position, f"{error.message}") from None
        except Exception as error:
            # A template is a program, and can fail in any way that Python can.
            lines = [
                Position(frame.f_code.co_filename, line)
                for frame, line in walk_tb(error.__traceback__)
                if "__jinja_exception__" in frame.f_globals
            ]
            if old := self.loader.outdated_copies(lines):
                raise InputError(*(_no_longer_works(each, lines, error) for each in old)) from None
            position = lines[-1] if lines else Position(str(self.loader.find(name)))
            raise InputError.at(position, _explained(error)) from None


def _no_longer_works(copy: Position, calls: list[Position], error: Exception) -> Problem:
    failure = _explained(error)
    if copy != calls[-1]:
        # The usual remedy is for the line that failed, which is not the user's to mend.
        failure = f"{Path(calls[-1].path).name} failed: {failure.partition(';')[0].rstrip('.')}"
    return Problem(
        copy,
        f"{failure}. This file may be a copy from an earlier version that no longer works: "
        f"if so, {how_to_renew(Path(copy.path))}",
    )


def _explained(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return f"there is no template '{error.name}'; name a file inside the templates folder"
    if isinstance(error, RecursionError):
        return "this template includes or calls itself without end; remove the loop"
    if isinstance(error, UndefinedError | ValueError):
        return str(error)
    return f"{error}; mend the expression on this line"
