"""Where in a character each heading of a spreadsheet belongs, as the models tell it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from hellfire_print.reading.model import Model
from hellfire_print.reading.spelling import fold, nearest
from hellfire_print.systems import load_system


@dataclass(frozen=True)
class Slot:
    """A key of a character file, or a key under one."""

    keys: tuple[str, ...]
    holds: Literal["text", "number", "entries", "sentences"]

    @property
    def is_list(self) -> bool:
        return self.holds in ("entries", "sentences")


class Columns:
    def __init__(self, model: type[Model]) -> None:
        self._slots: dict[str, list[Slot]] = {}
        self._advice = dict(model.false_friends)
        for spelling, slot in _slots_of(model):
            self._slots.setdefault(spelling, []).append(slot)
        for kind in _kinds(model).values():
            self._advice |= getattr(kind, "false_friends", {})

    def slots_for(self, heading: str) -> list[Slot]:
        """More than one if it is the name of several things, as `Appearance` can be."""
        heading = heading[:200]
        if slots := self._named(heading):
            return slots
        if numbered := re.fullmatch(r"(\D+)\d{1,2}", heading):
            return [slot for slot in self._named(numbered[1]) if slot.is_list]
        if glossed := re.fullmatch(r"([^(\[]+)[(\[](.*)[)\]]\W*", heading, re.DOTALL):
            # `Strength (STR)` and `Strength (0-5)`, but not `Strength (Crinos)`.
            slots = self._named(glossed[1])
            is_range = re.fullmatch(r"\d+ ?(?:\W|to) ?\d+|optional|required", glossed[2])
            return [slot for slot in slots if is_range or slot in self._named(glossed[2])]
        return []

    def advice_for(self, heading: str) -> str:
        if advice := {fold(word): text for word, text in self._advice.items()}.get(fold(heading)):
            return advice
        if close := nearest(heading, self._slots, 0.75):
            return f"did you mean {self._slots[close][0].keys[-1]}?"
        return "to keep it, rename it to a key of a character, such as Narrator Notes"

    def _named(self, words: str) -> list[Slot]:
        return self._slots.get(fold(words), [])


@cache
def columns_of(system_name: str) -> Columns:
    return Columns(load_system(system_name).character_model)


def _slots_of(model: type[Model]) -> Iterator[tuple[str, Slot]]:
    kinds = _kinds(model)
    for spelling, key in model.known_keys().items():
        yield spelling, Slot((key,), _holds(kinds[key]))
    for key, kind in kinds.items():
        for spelling, (inner, inner_kind) in _keys_within(kind).items():
            slot = Slot((key, inner), _holds(inner_kind))
            # `Stats: STR` names it in full.
            yield fold(key) + spelling, slot
            if slot.holds == "number":
                yield spelling, slot


def _keys_within(kind: Any) -> Mapping[str, tuple[str, Any]]:
    if not _is_model(kind):
        return {}
    kinds = _kinds(kind)
    return {spelling: (key, kinds[key]) for spelling, key in kind.known_keys().items()}


def _kinds(model: type[Model]) -> dict[str, Any]:
    return {info.alias or name: _bare(info.annotation) for name, info in model.model_fields.items()}


def _holds(kind: Any) -> Literal["text", "number", "entries", "sentences"]:
    if get_origin(kind) in (tuple, dict):
        parts = map(_bare, get_args(kind))
        return "sentences" if all(part in (str, ...) for part in parts) else "entries"
    if _is_model(kind):
        return "entries"
    return "number" if kind is int else "text"


def _bare(annotation: Any) -> Any:
    """The type itself, without its validators or `| None`."""
    if get_origin(annotation) in (Annotated, Union, UnionType):
        return _bare(next(part for part in get_args(annotation) if part is not NoneType))
    return annotation


def _is_model(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Model)
