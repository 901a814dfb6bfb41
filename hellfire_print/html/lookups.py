"""Reads the tables of lookups as play.js does, to write a page as it stands at the start."""

import json
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from hellfire_print.blocks.inline import Inline, Lookup

Settings: TypeAlias = Mapping[str, int]
"""Each control's setting, by its name. One that is not there is at 0."""


def looked_up(lookup: Lookup, settings: Settings) -> str | None:
    """The text at those settings, or None if it has none."""
    table = json.loads(lookup.table)
    while isinstance(table, list):
        control, *steps = table
        table = [value for least, value in steps if least <= settings.get(control, 0)][-1]
    return None if table is None else str(table)


def is_hidden(words: Iterable[Inline], settings: Settings) -> bool:
    """Whether any lookup among the words has no value."""
    lookups = (each for each in words if isinstance(each, Lookup))
    return any(looked_up(each, settings) is None for each in lookups)
