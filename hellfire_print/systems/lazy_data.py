"""Data whose slow values are worked out only if a template reads them."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from typing import Any


class LaterError(Exception):
    """A bug in a `Later`'s function, which a template must not take for a key that is missing."""


class Later:
    """Stands for what a function gives for those arguments, until that is first needed."""

    def __init__(self, work: Callable[..., Any], *arguments: object) -> None:
        self._work = partial(work, *arguments)

    @cached_property
    def value(self) -> Any:
        """The function's result."""
        try:
            return self._work()
        except Exception as error:
            raise LaterError(self._work.func.__name__) from error

    def __reduce__(self) -> tuple[type["Later"], tuple[Any, ...]]:
        """A fingerprint, or another process, is given what the value is made from."""
        return Later, (self._work.func, *self._work.args)


class LazyData(Mapping[str, Any]):
    """Reads like a dict, with the value of each `Later` in its place.

    A key that is not among `values` is looked for in `rest`, which stands for another mapping.
    """

    def __init__(self, values: Mapping[str, Any], rest: Later | None = None) -> None:
        self._values = values
        self._rest = rest

    def __getitem__(self, key: str) -> Any:
        if self._rest and key not in self._values:
            return self._rest.value[key]
        value = self._values[key]
        return value.value if isinstance(value, Later) else value

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*(self._rest.value if self._rest else ()), *self._values]))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __or__(self, more: Mapping[str, Any]) -> "LazyData":
        return LazyData({**self._values, **more}, self._rest)

    def __repr__(self) -> str:
        return repr(dict(self))
