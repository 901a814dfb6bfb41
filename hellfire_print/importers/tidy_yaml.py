"""Plain data as YAML that is pleasant to edit, and that reads back letter for letter."""

import re
import sys
from collections.abc import Mapping

import yaml

from hellfire_print.problems import Problems
from hellfire_print.reading.yaml.file import parse_yaml
from hellfire_print.reading.yaml.source import ODD_SPACES

_WIDTH = 88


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
    """Write one key and its value, in quotes where our reader would change the text."""
    plain = _dump({key: value}, None)
    problems = Problems()
    if parse_yaml(plain, "", problems) == {key: _as_read(value)} and not problems.errors:
        return plain
    in_quotes = _dump({key: value}, '"').replace(f'"{key}"', key, 1)
    return ODD_SPACES.sub(lambda sign: f"\\u{ord(sign[0]):04X}", in_quotes)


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
