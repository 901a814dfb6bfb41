"""Puts off work that libraries do as they load, for features that most runs never use.

Loading is three quarters of the time for one sheet. Each shortcut changes the whole process, so
only the command line takes them, and none changes what a run prints.
"""

import dataclasses
import importlib.util
import re
import sys
from collections.abc import Callable
from functools import partial
from inspect import CO_OPTIMIZED
from typing import Any


def shorten_start_up() -> None:
    """Take every shortcut. It must run before the commands and their libraries are imported."""
    _compile_patterns_on_first_use()
    # ReportLab imports it, but needs it only to decode pictures.
    _import_on_first_use("PIL.Image")
    if sys.version_info < (3, 13):
        _compile_dataclass_methods_on_first_use()


def _compile_patterns_on_first_use() -> None:
    """Modules compile some 150 regular expressions as they load, and a run uses few of them."""
    compile_now = re.compile

    class StandIn:
        def __init__(self, *source: Any, **flags: Any) -> None:
            self._compiled = partial(compile_now, *source, **flags)

        def __getattr__(self, name: str) -> Any:
            return vars(self).setdefault(name, getattr(self._compiled(), name))

        # The functions of `re` then take it for a pattern.
        __class__: Any = re.Pattern

    def compile_later(*source: Any, **flags: Any) -> Any:
        is_loading = not sys._getframe(1).f_code.co_flags & CO_OPTIMIZED
        return (StandIn if is_loading else compile_now)(*source, **flags)

    re.compile = compile_later


def _import_on_first_use(name: str) -> None:
    spec = None if name in sys.modules else importlib.util.find_spec(name)
    if spec and spec.loader:
        spec.loader = importlib.util.LazyLoader(spec.loader)
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        package, _, short_name = name.rpartition(".")
        setattr(sys.modules[package], short_name, module)


def _compile_dataclass_methods_on_first_use() -> None:
    """Python 3.11 and 3.12 compile up to six methods for each class, and few are ever called."""
    create = vars(dataclasses)["_create_fn"]

    def create_later(name: str, *source: Any, **scope: Any) -> Callable[..., Any]:
        def stand_in(self: object, /, *arguments: Any, **keywords: Any) -> Any:
            compiled = create(name, *source, **scope)
            for owner in type(self).__mro__:
                if vars(owner).get(name) is stand_in:
                    setattr(owner, name, compiled)
            return compiled(self, *arguments, **keywords)

        stand_in.__name__ = name
        return stand_in

    vars(dataclasses)["_create_fn"] = create_later
