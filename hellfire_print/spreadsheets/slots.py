"""The places in a character that a column can fill, as the character's model tells them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin

from hellfire_print.reading.model import Model
from hellfire_print.reading.readers import Around
from hellfire_print.reading.spelling import fold
from hellfire_print.systems.rated_lists import RatedList

Holds: TypeAlias = Literal["text", "prose", "number", "entries", "sentences", "level", "nothing"]


@dataclass(frozen=True)
class Slot:
    """A key of a character file, a key under one, or the level of one entry of a list."""

    keys: tuple[str, ...]
    holds: Holds
    rated_list: RatedList | None = None
    entry: str = ""
    detail: str = ""
    """What the heading says of the entry besides its name, such as a Skill's Stat."""

    @property
    def takes_several(self) -> bool:
        """Whether several columns may fill it, as `Goal 1` and `Goal 2` do."""
        return self.holds in ("entries", "sentences", "prose")


NAME, ID = Slot(("name",), "text"), Slot(("id",), "text")
IGNORED = Slot((), "nothing")

_OTHER_HEADINGS = {"faction": "groups", "factions": "groups", "note": "notes"}


@cache
def slots_by_heading(model: type[Model]) -> dict[str, list[Slot]]:
    """Each slot under every folded heading for it. A heading may have several."""
    fields, found = _kinds(model), {"id": [ID], "characterid": [ID]}
    for spelling, key in {**_OTHER_HEADINGS, **model.known_keys()}.items():
        found[spelling] = [Slot((key,), _holds(fields[key]))]
    for key, inner_model in inner_models(model).items():
        for spelling, slot in _slots_within(key, inner_model):
            # `Stats: STR` names it in full.
            for heading in [fold(key) + spelling, *[spelling] * (slot.holds == "number")]:
                found.setdefault(heading, []).append(slot)
    return found


def inner_models(model: type[Model]) -> dict[str, type[Model]]:
    """The keys that have fixed keys of their own, as `stats` does, and the model of each."""
    kinds = {key: _bare(kind) for key, kind in _kinds(model).items()}
    return {key: kind for key, kind in kinds.items() if _is_model(kind)}


def _slots_within(key: str, model: type[Model]) -> Iterator[tuple[str, Slot]]:
    fields = _kinds(model)
    for spelling, inner in model.known_keys().items():
        yield spelling, Slot((key, inner), _holds(fields[inner]))


def _kinds(model: type[Model]) -> dict[str, Any]:
    return {field.key: field.kind for field in model.fields().values()}


def _holds(annotation: Any) -> Holds:
    kind = _bare(annotation)
    if get_origin(kind) in (tuple, dict):
        parts = map(_bare, get_args(kind))
        return "sentences" if all(part in (str, ...) for part in parts) else "entries"
    if _is_model(kind):
        return "entries"
    if kind is str and any(isinstance(each, Around) for each in get_args(annotation)):
        return "prose"
    return "number" if kind is int else "text"


def _bare(annotation: Any) -> Any:
    """The type itself, without what `Annotated` adds or `| None`."""
    if get_origin(annotation) in (Annotated, Union, UnionType):
        return _bare(next(part for part in get_args(annotation) if part is not NoneType))
    return annotation


def _is_model(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Model)
