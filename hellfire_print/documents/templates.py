"""Renders templates in a sandbox, and reports a mistake in one at its file and line."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from traceback import walk_tb
from typing import Any, ClassVar

from jinja2 import StrictUndefined, TemplateNotFound, TemplateSyntaxError, UndefinedError
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from hellfire_print.documents.compiled import compiled_templates
from hellfire_print.documents.elements import Origins, read_markup
from hellfire_print.documents.filters import FILTERS, printable
from hellfire_print.documents.loader import Loader
from hellfire_print.documents.markup import Builder
from hellfire_print.games.theming import picture
from hellfire_print.problems import InputError, Position
from hellfire_print.reading.spelling import remedy
from hellfire_print.systems.lazy_data import LaterError, LazyData
from hellfire_print.systems.system import Data

_DATA = (dict, LazyData)


class _Sandbox(ImmutableSandboxedEnvironment):
    _safe: ClassVar[dict[tuple[type, str], bool]] = {}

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
        return f"{super()._undefined_message}; docs/templates.md lists what this template is given"


class Templates:
    """A game's templates, each of which is given `common` besides its own data."""

    def __init__(self, game_folder: Path | None, system: str, common: Data) -> None:
        self.loader = Loader(game_folder, system)
        self.game_title: str = common["game"]["title"]
        self.pictures: dict[str, Path] = {}
        """Each picture that was placed, by its `src`, since a page depends on those too."""
        self._folder = game_folder
        self._builder = Builder(self._find_picture)
        self._jinja = _Sandbox(
            loader=self.loader,
            extensions=[Origins],
            autoescape=True,
            undefined=_Missing,
            finalize=printable,
            auto_reload=False,
            bytecode_cache=compiled_templates(),
        )
        self._jinja.filters.update(FILTERS)
        # The same input must give the same pages.
        del self._jinja.filters["random"], self._jinja.globals["lipsum"]
        self._jinja.globals.update(common)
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
        read = partial(self._builder.children, allowed=tags)
        return read_markup(markup, name, read, self.loader.find)

    def _find_picture(self, typed: str) -> Path:
        if self._folder is None:
            raise ValueError("there is no game folder to find a picture in; name one")
        self.pictures[typed] = picture(self._folder, self._folder, typed)
        return self.pictures[typed]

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
            position = lines[-1] if lines else Position(str(self.loader.find(name)))
            raise InputError.at(position, _explained(error)) from None


def _explained(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return f"there is no template '{error.name}'; name a file inside the templates folder"
    if isinstance(error, RecursionError):
        return "this template includes or calls itself without end; remove the loop"
    if isinstance(error, UndefinedError | ValueError):
        return str(error)
    return f"{error}; mend the expression on this line"
