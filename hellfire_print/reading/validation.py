"""A tree becomes a model, or else a list of problems."""

from typing import Any, TypeVar

from hellfire_print.problems import Problems
from hellfire_print.reading.context import Reading, TextReader
from hellfire_print.reading.model import Model
from hellfire_print.reading.readers import attempt
from hellfire_print.reading.tree import Node

M = TypeVar("M", bound=Model)


def validate(
    model: type[M],
    tree: Node,
    problems: Problems,
    rules: Any = None,
    texts: TextReader | None = None,
) -> M | None:
    """The model, or None once every error in the tree has been reported."""
    found = Problems()
    result: M = attempt(model.read, tree, Reading(found, rules, texts), tree)
    problems.extend(found)
    return None if found.errors else result
