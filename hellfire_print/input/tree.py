"""What every reader produces: text, lists and mappings that remember where they were typed.

Scalars stay text until a model says what they are, so `No`, `1:30` and `007` survive.
A value left empty is the empty text.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import TypeAlias

from hellfire_print.input.spelling import fold
from hellfire_print.problems import Position

NOWHERE = Position("<unknown>")
"""The position of what was made in code."""

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_WIDE_DIGIT = re.compile("[０-９]")
_EAST_ASIAN = re.compile("[\u3040-\ud7ff]")


class Text(str):
    """A single value, and where it was typed."""

    position: Position
    lines: tuple[str, ...] = ()
    """The lines as typed, where YAML ran together what may be a list without dashes."""

    def reworded(self, words: str, kind: "type[Text] | None" = None) -> "Text":
        """Other words at the same position, and of the same kind unless another is given."""
        text = (kind or type(self))(words)
        text.position = self.position
        return text


class MarkedUpText(Text):
    """Prose that its reader has put in format 2, though the rest of its file is plain."""


class FileText(Text):
    """Part of a Markdown file, which is still read as one."""


class Items(list["Node"]):
    """A list, and where it was typed."""

    position: Position


class Fields(dict[str, "Node"]):
    """A mapping, and where it was typed. Its keys are Text too."""

    position: Position


Node: TypeAlias = Text | Items | Fields


def text_at(value: str, position: Position) -> Text:
    """Give a text its position. Every reader's text loses here whatever cannot be printed."""
    if not value.isprintable():
        value = value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        value = _CONTROL.sub(" ", _LINE_BREAK.sub("\n", _INVISIBLE.sub("", value)))
    if not value.isascii() and _WIDE_DIGIT.search(value) and not _EAST_ASIAN.search(value):
        value = _WIDE_DIGIT.sub(lambda digit: str(int(digit[0])), value)
    text = Text(value)
    text.position = position
    return text


def fields_at(values: Mapping[str, object], position: Position) -> Fields:
    """Make a mapping at `position`. Keys and values that have a position already keep it."""
    fields = Fields(
        (key if isinstance(key, Text) else text_at(key, position), place(value, position))
        for key, value in values.items()
    )
    fields.position = position
    return fields


def items_at(values: Iterable[object], position: Position) -> Items:
    """Make a list at `position`. Entries that have a position already keep it."""
    items = Items(place(value, position) for value in values)
    items.position = position
    return items


def place(value: object, position: Position) -> Node:
    """Plain data as a tree at `position`. Parts that have a position already keep it."""
    if isinstance(value, Node):
        return value
    if isinstance(value, Mapping):
        return fields_at(value, position)
    if isinstance(value, list | tuple):
        return items_at(value, position)
    return text_at("" if value is None else str(value), position)


def position_of(value: object, otherwise: Position) -> Position:
    """Where a value was typed, or `otherwise` for one that no reader made."""
    return value.position if isinstance(value, Node) else otherwise


def lookup(fields: Fields, key: str) -> Node | None:
    """The value under `key`, however that key is spelt."""
    return next((value for typed, value in fields.items() if fold(typed) == fold(key)), None)


def texts_in(node: Node) -> Iterator[Text]:
    """Keys and values, in the order they were typed."""
    if isinstance(node, Text):
        yield node
    else:
        for child in chain.from_iterable(node.items()) if isinstance(node, Fields) else node:
            yield from texts_in(place(child, node.position))
