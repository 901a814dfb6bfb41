"""What every reader produces: text, lists and mappings that remember where they were typed.

Scalars stay text until a model says what they are, so `No`, `1:30` and `007` survive.
A value left empty is the empty text.
"""

from collections.abc import Mapping
from typing import TypeAlias

from hellfire_print.problems import Position
from hellfire_print.reading.spelling import fold


class Text(str):
    position: Position


class Items(list["Node"]):
    position: Position


class Fields(dict[str, "Node"]):
    """Its keys are Text too."""

    position: Position


Node: TypeAlias = Text | Items | Fields


def text_at(value: str, position: Position) -> Text:
    text = Text(value)
    text.position = position
    return text


def fields_at(values: Mapping[str, object], position: Position) -> Fields:
    fields = Fields(
        (key if isinstance(key, Text) else text_at(key, position), place(value, position))
        for key, value in values.items()
    )
    fields.position = position
    return fields


def place(value: object, position: Position) -> Node:
    """Plain data as a tree at `position`. Parts that have a position already keep it."""
    if isinstance(value, Text | Items | Fields):
        return value
    if isinstance(value, Mapping):
        return fields_at(value, position)
    if isinstance(value, list | tuple):
        items = Items(place(item, position) for item in value)
        items.position = position
        return items
    return text_at("" if value is None else str(value), position)


def position_of(value: object, otherwise: Position) -> Position:
    return value.position if isinstance(value, Text | Items | Fields) else otherwise


def lookup(fields: Fields, key: str) -> Node | None:
    """The value under `key`, however that key is spelt."""
    return next((value for typed, value in fields.items() if fold(typed) == fold(key)), None)


def merge(base: Node, override: Node) -> Node:
    """Mappings merge key by key; any other value that is not empty replaces the base's."""
    if not (isinstance(base, Fields) and isinstance(override, Fields)):
        return base if override == "" else override
    merged = fields_at(base, override.position)
    base_keys = {fold(key): key for key in base}
    for key, value in override.items():
        known = base_keys.pop(fold(key), None)
        merged[known or key] = value if known is None else merge(base[known], value)
    return merged
