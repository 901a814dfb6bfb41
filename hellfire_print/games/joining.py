"""Makes one character of the rows and the file that share an id."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from hellfire_print.problems import Problems
from hellfire_print.reading.lists import as_ratings
from hellfire_print.reading.model import Model
from hellfire_print.reading.spelling import fold, quoted
from hellfire_print.reading.tree import Fields, Node, Text, fields_at
from hellfire_print.reading.validation import validate
from hellfire_print.reading.values import named_file
from hellfire_print.spreadsheets.slots import inner_models
from hellfire_print.systems.outlines import relationship_pairs


@dataclass(frozen=True)
class _Clash:
    """A key that two places give in different words, which may yet mean the same."""

    keys: tuple[str, ...]
    first: Node
    second: Node


def joined(
    trees: Sequence[Fields], model: Any, rules: Callable[[], Model], problems: Problems
) -> Fields:
    """Add up the keys of the trees. One that they give differently is an error."""
    whole, *others = trees
    for other in others:
        clashes: list[_Clash] = []
        reverse = _merged(other, whole, model, (), [])
        whole = _merged(whole, other, model, (), clashes)
        if clashes:
            both = (validate(model, each, Problems(), rules()) for each in (whole, reverse))
            _report(clashes, [each and each.as_data() for each in both], problems)
    return whole


def _merged(
    base: Fields, more: Fields, model: Any, above: tuple[str, ...], clashes: list[_Clash]
) -> Fields:
    """Where both give a key, `base` wins. `model` knows the spellings of the keys, if any does."""
    known, inner = (model.known_keys(), inner_models(model)) if model else ({}, {})
    merged = fields_at(base, base.position)
    spellings = {known.get(fold(key), fold(key)): key for key in base}
    for typed, second in more.items():
        key = known.get(fold(typed), fold(typed))
        spelling = spellings.get(key, typed)
        first = base.get(spelling)
        if not first:
            merged[spelling] = second
        elif second and second != first:
            path = (*above, key if key in known.values() else spelling)
            parts = [_as_mapping(each, path, key in inner) for each in (first, second)]
            if parts[0] and parts[1]:
                merged[spelling] = _merged(parts[0], parts[1], inner.get(key), path, clashes)
            else:
                clashes.append(_Clash(path, first, second))
    return merged


def _as_mapping(typed: Node, path: tuple[str, ...], holds_ratings: bool) -> Fields | None:
    """The keys under a key, if each can be given apart, as a rating or a relationship can."""
    with suppress(ValueError):
        if path == ("relationships",):
            return relationship_pairs(typed)
        if holds_ratings and not isinstance(typed, Fields):
            typed = as_ratings(typed)
    is_open = holds_ratings or path == ("sections",)
    return typed if is_open and isinstance(typed, Fields) and not named_file(typed) else None


def _report(clashes: list[_Clash], readings: list[Any], problems: Problems) -> None:
    for clash in clashes:
        one, other = (_under(reading, clash.keys) for reading in readings)
        if one is not None and one == other:
            continue
        at = clash.first.position
        there = f"{at.path}, {at.cell}" if at.cell else f"{at.path}:{at.line}"
        if isinstance(clash.first, Text) and isinstance(clash.second, Text):
            what = f"is {quoted(clash.second, 30)} here, but {quoted(clash.first, 30)} in {there}"
        else:
            what = f"is given here, and differently in {there}"
        problems.error(clash.second.position, f"{clash.keys[-1]} {what}; keep one of them")


def _under(data: Any, keys: tuple[str, ...]) -> Any:
    for key in keys:
        pairs = data.items() if isinstance(data, dict) else ()
        data = next((value for name, value in pairs if fold(name) == fold(key)), None)
    return data
