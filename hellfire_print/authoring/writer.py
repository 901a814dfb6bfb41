"""Writes files for an author: as YAML that is pleasant to edit, and never over their own work."""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from hellfire_print.building.output import Output
from hellfire_print.input.model import Entry, Model, validate
from hellfire_print.input.tree import NOWHERE, text_at
from hellfire_print.input.yaml.file import ODD_SPACES, parse_yaml
from hellfire_print.problems import Position, Problems
from hellfire_print.systems.character import FORMAT, Character

_WIDTH = 88


def save(
    files: Mapping[Path, bytes], folder: Path, problems: Problems, *, overwrite: bool = False
) -> dict[Path, str]:
    """Write all the files, or none if there is an error. Says whether each is new or changed."""
    for path in () if overwrite or problems.errors else filter(os.path.lexists, files):
        message = "this is there already, and would be overwritten; name another file, or move it"
        problems.error(Position(str(path)), message)
    if problems.errors:
        return {}
    with Output(folder) as output:
        states = {path: str(output.add(path, content)) for path, content in sorted(files.items())}
        output.put_in_place()
    return states


def to_yaml(data: Mapping[str, object]) -> str:
    """Write a mapping as YAML. A blank line sets off each key that takes several lines."""
    text = ""
    for key, value in data.items():
        part = key_and_value(key, value)
        if "\n" in part:
            text += f"{part}\n\n" if text.endswith("\n\n") else f"\n{part}\n\n"
        else:
            text += f"{part}\n"
    return text.strip("\n") + "\n"


def key_and_value(key: str, value: object) -> str:
    """Write one key and its value, in quotes unless it reads back letter for letter without."""
    plain = _dump({key: value}, None)
    problems = Problems()
    if parse_yaml(plain, "", problems) == {key: _as_read(value)} and not problems.errors:
        return plain
    in_quotes = _dump({key: value}, '"').replace(f'"{key}"', key, 1)
    return ODD_SPACES.sub(lambda sign: f"\\u{ord(sign[0]):04X}", in_quotes)


def character_yaml(character: Character, system: str, rules: Model) -> str:
    """Write a character file. It names its system, so that it means the same in any folder."""
    opening = {"format": FORMAT, "system": system}
    return to_yaml(opening | _mapping(character, rules) | opening)


class _Dumper(yaml.SafeDumper):
    """PyYAML's writer, laid out as people write YAML."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indent a list under its key."""
        super().increase_indent(flow, indentless=False)

    def write_folded(self, text: str) -> None:
        """Only prose is wrapped."""
        unlimited, self.best_width = self.best_width, _WIDTH
        super().write_folded(text)
        self.best_width = unlimited


def _text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    style = None
    if re.search(r"[^\n]\n[^\n]", text):
        style = "|"
    elif "\n" in text or len(text) > _WIDTH:
        style = ">"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, dumper.default_style or style)


_Dumper.add_representer(str, _text)


def _dump(data: object, style: str | None) -> str:
    text = yaml.dump(
        data,
        Dumper=_Dumper,
        default_style=style,
        allow_unicode=True,
        sort_keys=False,
        width=sys.maxsize,
    )
    return text.rstrip("\n")


def _as_read(value: object) -> object:
    if isinstance(value, dict):
        return {str(key): _as_read(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_read(item) for item in value]
    return str(value).lower() if isinstance(value, bool) else str(value)


def _mapping(model: Model, rules: Model) -> dict[str, Any]:
    dumped = model.model_dump(mode="json").items()
    return {
        key: _plain(value, plain, rules)
        for (name, value), (key, plain) in zip(model, dumped, strict=True)
        if name in model.model_fields_set and plain not in (None, [], {})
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
    is_same = again is not None and again.model_dump(mode="json") == entry.model_dump(mode="json")
    return line if is_same and not any(problems) else None
