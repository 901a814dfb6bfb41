"""Checking the pools and kinds of damage that a weapon or a power names."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from hellfire_print.reading.model import Model
from hellfire_print.reading.spelling import fold, quoted, remedy

M = TypeVar("M", bound=Model)

_TABLE_OF = {"pools": "pools", "dice": "pools", "harm": "harms", "unarmed_harm": "harms"}
_NOUNS = {"pools": "a pool", "harms": "a kind of damage", "classes": "a class"}


def listed_name(word: str, table: str, names: Collection[str]) -> str:
    """The word as that table of the rules spells it. Raises ValueError if it has no such row."""
    for name in names:
        if fold(name) == fold(word):
            return name
    raise ValueError(f"{quoted(word)} is not {_NOUNS[table]}; {remedy(word, names)}")


def with_listed_names(model: M, tables: Mapping[str, Any]) -> M:
    """The model with each pool and harm, at any depth, spelt as `tables` spell it."""
    changes: dict[str, object] = {}
    for key, value in model:
        table = _TABLE_OF.get(key, "")
        if isinstance(value, Model):
            changes[key] = with_listed_names(value, tables)
        elif value and table in tables:
            words = [value] if isinstance(value, str) else value
            names = tuple(listed_name(word, table, tables[table]) for word in words)
            if isinstance(value, dict):
                changes[key] = dict(zip(names, value.values(), strict=True))
            else:
                changes[key] = names[0] if isinstance(value, str) else names
    return model.copy_with(**{k: v for k, v in changes.items() if v != getattr(model, k)})
