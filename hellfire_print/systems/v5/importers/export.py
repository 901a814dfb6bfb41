"""A JSON object that remembers which of its values were read, so that none is lost unnoticed."""

import json
from collections.abc import Iterator
from typing import Any

from hellfire_print.problems import Position, Problem, Problems
from hellfire_print.reading.spelling import quoted
from hellfire_print.reading.tree import Text, text_at

_DEEPEST = 20


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"{quoted(key)} is given twice")
        found[key] = value
    return found


def _number(digits: str) -> str:
    return digits.removesuffix(".0")


def _content(value: object, depth: int = 0) -> list[str]:
    """Every value inside that is not empty, zero or false."""
    if depth > _DEEPEST:
        raise RecursionError
    if isinstance(value, dict | list):
        inside = value.values() if isinstance(value, dict) else value
        return [text for each in inside for text in _content(each, depth + 1)]
    return [str(value)] if value and str(value).strip() not in ("", "0") else []


def read_export(text: str, path: str, problems: Problems) -> "Export | None":
    position = Position(path)
    try:
        data = json.loads(text, object_pairs_hook=_once_each, parse_int=str, parse_float=_number)
        _content(data)
    except json.JSONDecodeError as error:
        position, fault = (
            Position(path, error.lineno, error.colno),
            "the JSON cannot be read from here",
        )
    except ValueError as error:
        fault = str(error)
    except RecursionError:
        fault = f"the JSON is nested over the limit of {_DEEPEST} deep"
    else:
        if isinstance(data, dict):
            return Export(data, text, path)
        fault = "the JSON is not one character"
    problems.error(position, f"{fault}; export the character again")
    return None


class Export:
    """Its numbers are text, as in every other reader. A value of the wrong shape stays unread."""

    def __init__(self, data: dict[str, Any], source: str, path: str, start: int = 0) -> None:
        self._data, self._source, self._path, self._start = data, source, path, start
        self._read: set[str] = set()
        self._parts: list[tuple[str, Export]] = []

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def holds(self, key: str) -> bool:
        return bool(_content(self._data.get(key)))

    def text(self, key: str) -> Text:
        value = self._data.get(key)
        if not isinstance(value, str):
            return text_at("", Position(self._path))
        self._read.add(key)
        return text_at(value.strip(), self._position(key))

    def nonzero(self, key: str) -> str:
        """Progeny writes 0 for a number that was not filled in."""
        text = self.text(key)
        return "" if text == "0" else text

    def part(self, key: str) -> "Export":
        value = self._data.get(key)
        return self._entered(key, [value])[0] if isinstance(value, dict) else Export({}, "", "")

    def parts(self, key: str) -> list["Export"]:
        value = self._data.get(key)
        if isinstance(value, list) and all(isinstance(each, dict) for each in value):
            return self._entered(key, value)
        return []

    def unread(self, within: str = "") -> Iterator[Problem]:
        for key, value in self._data.items():
            if key not in self._read and (shown := ", ".join(_content(value))):
                message = (
                    f"{quoted(within + key)} has no place in a character file, so "
                    f"{quoted(shown)} is left out; add it by hand if it matters"
                )
                yield Problem(self._position(key), message, "warning")
        for key, part in self._parts:
            yield from part.unread(f"{within}{key}.")

    def _entered(self, key: str, values: list[dict[str, Any]]) -> list["Export"]:
        self._read.add(key)
        parts = [Export(value, self._source, self._path, self._offset(key)) for value in values]
        self._parts += [(key, part) for part in parts]
        return parts

    def _offset(self, key: str) -> int:
        return max(self._start, self._source.find(json.dumps(key), self._start))

    def _position(self, key: str) -> Position:
        offset = self._offset(key)
        line_start = self._source.rfind("\n", 0, offset)
        return Position(self._path, self._source.count("\n", 0, offset) + 1, offset - line_start)
