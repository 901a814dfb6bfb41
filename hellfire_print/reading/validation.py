"""A tree becomes a model, and pydantic's complaints become problems in plain words."""

from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from hellfire_print.problems import Position, Problem, Problems
from hellfire_print.reading.model import Model, Reading
from hellfire_print.reading.tree import Node, position_of
from hellfire_print.reading.values import TextReader

M = TypeVar("M", bound=Model)

_WANTED = {
    "string_type": "expected text; if it holds ': ' or starts with {, put it in quotes",
    "dict_type": "expected `name: value` lines, indented under it",
    "tuple_type": "expected a list, with each entry on a line that starts with '- '",
}


def validate(
    model: type[M],
    tree: Node,
    problems: Problems,
    rules: Any = None,
    texts: TextReader | None = None,
) -> M | None:
    """The model, or None once every error in the tree has been reported."""
    found = Problems()
    try:
        result = model.model_validate(tree, context=Reading(found, rules, texts))
    except ValidationError as failure:
        result = None
        for error in failure.errors(include_url=False):
            found.extend([_problem(error, position_of(error["input"], tree.position))])
    problems.extend(found)
    return None if found.errors else result


def _problem(error: ErrorDetails, position: Position) -> Problem:
    key = next((part for part in reversed(error["loc"]) if isinstance(part, str)), "")
    if error["type"] == "missing":
        return Problem(position, f"{key} is missing; add `{key}:` with its value", missing_key=key)
    message = _in_plain_words(error)
    return Problem(position, f"{key}: {message}" if key else message)


def _in_plain_words(error: ErrorDetails) -> str:
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if error["type"] == "string_type" and isinstance(error["input"], list):
        return (
            "expected text, not a list; put | after the key to keep its lines, "
            "or quotes around text that starts with ["
        )
    return _WANTED.get(error["type"], error["msg"].replace("Input should", "this should"))
