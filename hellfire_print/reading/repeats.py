"""Lists and tables in which no name may come twice, however it is spelt."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from pydantic import (
    BeforeValidator,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from hellfire_print.reading.lists import MOST_ENTRIES
from hellfire_print.reading.model import Reading
from hellfire_print.reading.notation import Name
from hellfire_print.reading.spelling import fold, name_key, quoted
from hellfire_print.reading.tree import Fields, Items, position_of
from hellfire_print.reading.values import Many

T = TypeVar("T")


def _listed_once(typed: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    try:
        entries = validate(typed)
    except ValidationError:
        # One bad entry should not hide a repeat among the good ones.
        good: list[Any] = []
        for entry in typed if isinstance(typed, Items) and len(typed) <= MOST_ENTRIES else ():
            with suppress(ValidationError):
                good += validate([entry])
        _report_repeats(good, info.context)
        raise
    _report_repeats(entries, info.context)
    return entries


def _report_repeats(entries: Iterable[Any], reading: Reading | None) -> None:
    first: dict[str, Any] = {}
    for entry in entries:
        earlier = first.setdefault(name_key(entry.name), entry)
        if reading and earlier is not entry:
            reading.problems.error(
                entry.position(),
                f"{quoted(entry.name)} repeats {quoted(earlier.name)} from line "
                f"{earlier.position().line}; keep one of them, or name them apart",
            )


Distinct = Annotated[Many[T], WrapValidator(_listed_once)]
"""A list of entries, each with a `name` of its own."""


def _named_once(typed: object, info: ValidationInfo) -> object:
    if isinstance(typed, Fields) and isinstance(info.context, Reading):
        first: dict[str, str] = {}
        for name in typed:
            if first.setdefault(fold(name), name) is not name:
                info.context.problems.error(
                    position_of(name, typed.position),
                    f"{quoted(name)} is listed twice; keep one of them",
                )
    return typed


ByName = Annotated[dict[Name, T], BeforeValidator(_named_once)]
"""A mapping of names to rows."""
