"""A character as the text of a character file."""

from collections.abc import Mapping
from typing import Any

from hellfire_print.importers.tidy_yaml import to_yaml
from hellfire_print.problems import Problems
from hellfire_print.reading.model import Entry, Model
from hellfire_print.reading.record import NOWHERE
from hellfire_print.reading.tree import text_at
from hellfire_print.reading.validation import validate
from hellfire_print.systems.character import FORMAT, Character


def character_yaml(character: Character, system: str, rules: Model) -> str:
    """Write a character file. It names its system, so that it means the same in any folder."""
    opening = {"format": FORMAT, "system": system}
    return to_yaml(opening | _mapping(character, rules) | opening)


def _mapping(model: Model, rules: Model) -> dict[str, Any]:
    dumped = model.as_data()
    return {
        field.key: _plain(getattr(model, name), dumped[field.key], rules)
        for name, field in model.fields().items()
        if name in model.given_fields and dumped[field.key] not in (None, [], {})
    }


def _plain(value: object, dumped: Any, rules: Model) -> object:
    if isinstance(value, Model):
        return (isinstance(value, Entry) and _one_line(value, rules)) or _mapping(value, rules)
    if isinstance(value, Mapping):
        pairs = zip(value.values(), dumped.items(), strict=True)
        return {key: _plain(item, plain, rules) for item, (key, plain) in pairs}
    if isinstance(value, tuple):
        return [_plain(item, plain, rules) for item, plain in zip(value, dumped, strict=True)]
    return dumped


def _one_line(entry: Entry, rules: Model) -> str | None:
    """Its notation, if that reads back the same and raises no doubt."""
    if not (line := entry.notation()):
        return None
    problems = Problems()
    again = validate(type(entry), text_at(line, NOWHERE), problems, rules)
    is_same = again is not None and again.as_data() == entry.as_data()
    return line if is_same and not any(problems) else None
