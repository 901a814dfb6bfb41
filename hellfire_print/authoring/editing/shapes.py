"""Between the shapes in which people type a value, and the one shape in which a form shows it.

A form gets keys in their usual spelling, a list for a list on one line, and the text of a file of
prose. What it gives back is put in the author's own shape again, wherever that still fits.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, get_args, get_origin

from hellfire_print.authoring.editing.values import (
    Value,
    former_keys,
    is_same,
    paired,
    plain,
    value_at,
)
from hellfire_print.input.model import Entry, Model, Reading, bare_kind, kinds_of, model_of
from hellfire_print.input.notation import (
    BETWEEN_ENTRIES,
    BETWEEN_SENTENCES,
    as_entries,
    as_ratings,
    entries_in,
)
from hellfire_print.input.spelling import fold
from hellfire_print.input.tree import NOWHERE, Fields, Items, Node, Text, fields_at, items_at, place
from hellfire_print.input.values import PROSE, named_file
from hellfire_print.problems import Problems
from hellfire_print.systems.character import Character, relationship_pairs


@dataclass(frozen=True)
class Shapes:
    """A kind, in these methods, is the annotation of a model's field."""

    read_file: Callable[[Text], Text | None]
    """Gives the text of the file that `{file: ...}` names, if there is such a file."""

    def shown(self, typed: Node, kind: Any) -> Node:
        """The tree in the shape of its kind. Every part keeps its position."""
        if (named := named_file(typed)) and (text := self.read_file(named)) is not None:
            return text
        node = _opened(typed, kind)
        if isinstance(node, Items):
            inner = kind_under(kind, 0)
            return items_at((self.shown(_as_line(it, inner), inner) for it in node), node.position)
        if isinstance(node, Fields):
            pairs = ((usual_key(kind, key), it) for key, it in node.items())
            return fields_at(
                {key: self.shown(it, kind_under(kind, key)) for key, it in pairs}, node.position
            )
        return node

    def retyped(
        self,
        typed: Node,
        kind: Any,
        wanted: Value,
        write_file: Callable[[Text, str], None],
        shown: Value | None = None,
    ) -> Value:
        """What to type in place of `typed`, so that `wanted` is shown where `shown` is now."""
        shown = plain(self.shown(typed, kind)) if shown is None else shown
        if is_same(shown, wanted):
            return plain(typed)
        named = named_file(typed)
        if named and isinstance(wanted, str) and self.read_file(named) is not None:
            write_file(named, wanted)
            return plain(typed)
        node, new = _opened(typed, kind), wanted
        if isinstance(node, Fields) and isinstance(wanted, dict):
            own, new = {str(plain(usual_key(kind, key))): key for key in node}, {}
            # A model's keys each mean something else, so only names and ids can be renamed.
            former = {} if model_of(kind) else former_keys([*own], [*wanted])
            for key, value in wanted.items():
                old = node.get(own.get(former.get(key, key), key))
                if old is not None:
                    was = value_at(shown, (former.get(key, key),))
                    value = self.retyped(old, kind_under(kind, key), value, write_file, was)
                new[str(plain(own.get(key, key)))] = value
        elif node and isinstance(node, Items) and isinstance(wanted, list):
            new = list(self._entries(node, kind_under(kind, 0), wanted, write_file))
        if node is typed or (type(node) is type(typed) and is_same(plain(node), plain(typed))):
            return new
        forms = _in_shape_of(typed, kind, new)
        fitting = (it for it in forms if plain(_opened(place(it, typed.position), kind)) == new)
        return next(fitting, new)

    def _entries(
        self, node: Items, kind: Any, wanted: list[Value], write_file: Callable[[Text, str], None]
    ) -> Iterator[Value]:
        olds = [repr(plain(self.shown(_as_line(each, kind), kind))) for each in node]
        unchanged = dict(zip(olds, node, strict=True))
        news = list(map(repr, wanted))
        for was, now in paired(olds, news):
            if now is None:
                continue
            if news[now] in unchanged:
                is_in_place = was is not None and olds[was] == news[now]
                yield plain(node[was or 0] if is_in_place else unchanged[news[now]])
            elif _as_line(like := node[was or 0], kind) is not like:
                yield _as_pair(wanted[now], kind)
            elif was is None or olds[was] in news:
                yield wanted[now]
            else:
                yield self.retyped(node[was], kind, wanted[now], write_file)


def kind_under(kind: Any, key: str | int) -> Any:
    """The kind of what stands under a key or an index."""
    if model := model_of(kind):
        return kinds_of(model).get(str(key), Any)
    bare = bare_kind(kind)
    if get_origin(bare) in (dict, tuple):
        return get_args(bare)[get_origin(bare) is dict]
    return str if bare is str else Any


def usual_key(kind: Any, key: str) -> str:
    """A key as the model spells it, at the position where it was typed."""
    model = model_of(kind)
    usual = model.known_keys().get(fold(key), key) if model else key
    return key.reworded(usual) if isinstance(key, Text) else usual


def _holds_prose(kind: Any) -> bool:
    return PROSE in get_args(kind_under(kind, 0))


def _opened(typed: Node, kind: Any) -> Node:
    """The outermost list or mapping that a value stands for. One with a mistake stays as it is."""
    model, container = model_of(kind), get_origin(bare_kind(kind))
    if not typed or (model and issubclass(model, Entry | Character)):
        return typed
    with suppress(ValueError):
        if model:
            is_open = isinstance(typed, Fields) and typed.keys() & kinds_of(model)
            node = typed if is_open else model.reshape(typed, Reading(Problems()))
            return node if isinstance(node, Fields) else as_ratings(node)
        if container is tuple and isinstance(typed, Text):
            return entries_in(typed, BETWEEN_SENTENCES if _holds_prose(kind) else BETWEEN_ENTRIES)
        # House rules change a shipped list under these two keys.
        if container is tuple and isinstance(typed, Fields) and {*typed} - {"add", "remove"}:
            is_one = typed.keys() & kinds_of(model_of(kind_under(kind, 0)) or Model)
            return items_at([typed], typed.position) if is_one else as_entries(typed)
        if container is dict and not isinstance(typed, Fields):
            return relationship_pairs(typed) if _holds_prose(kind) else _pairs(typed)
    return typed


def _pairs(typed: Text | Items) -> Node:
    """Names with or without a value each, such as ratings or places."""
    pairs = fields_at({}, typed.position)
    for entry in as_entries(typed):
        own = as_ratings(items_at([entry], entry.position))
        if isinstance(own, Fields) and "name" not in map(fold, own):
            pairs.update(own)
        elif isinstance(entry, Text):
            pairs[entry] = entry.reworded("")
        else:
            return typed
    return pairs


def _as_line(entry: Node, kind: Any) -> Node:
    """YAML reads the line `Revenge: find the killer` as a mapping."""
    model = model_of(kind)
    is_line = issubclass(model, Entry) if model else bare_kind(kind) is str
    if is_line and isinstance(entry, Fields) and len(entry) == 1 and not named_file(entry):
        ((key, text),) = entry.items()
        if isinstance(text, Text) and text and not (model and fold(key) in model.known_keys()):
            return place(f"{key}: {text}", entry.position)
    return entry


def _as_pair(line: Value, kind: Any) -> Value:
    """The reverse, for a line that stands among such mappings."""
    key, _, text = str(line).partition(": ")
    return {key: text} if _as_line(place({key: text}, NOWHERE), kind) == line else line


def _in_shape_of(typed: Node, kind: Any, value: Value) -> Iterator[Value]:
    """Ways to write a value like the one that it replaces. Some of them will mean another."""
    if isinstance(value, list) and isinstance(typed, Text):
        for separator in ("\n", "; ", ", "):
            if separator[0] in typed.strip() or separator == ", ":
                yield separator.join(map(str, value))
    elif isinstance(value, list) and isinstance(typed, Fields):
        yield {key: it for each in value if isinstance(each, dict) for key, it in each.items()}
    elif isinstance(value, dict):
        if len(value) == 1:
            yield next(iter(value.values()))
        if isinstance(typed, Text):
            yield ", ".join(f"{key} {each}".strip() for key, each in value.items())
        elif isinstance(typed, Items):
            old = {repr(plain(_opened(items_at([it], it.position), kind))): it for it in typed}
            pairs: list[Value] = [{key: each} if each else key for key, each in value.items()]
            keys = (repr({key: each}) for key, each in value.items())
            yield [plain(old.get(key, it)) for key, it in zip(keys, pairs, strict=True)]
        elif len(value) == 2:
            first, second = value.values()
            yield {str(first): second}
