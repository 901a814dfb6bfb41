"""A system's rules.yaml, with a game's house rules merged over it."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from hellfire_print.problems import InputError, Problems
from hellfire_print.reading.lists import as_ratings
from hellfire_print.reading.spelling import fold
from hellfire_print.reading.tree import Fields, Node, fields_at
from hellfire_print.reading.validation import validate
from hellfire_print.reading.yaml_file import read_yaml
from hellfire_print.systems.system import R, System


def load_rules(system: System[Any, R], problems: Problems, *house_rules: Node) -> R | None:
    tree: Node = _shipped(system.folder / "rules.yaml")
    for override in house_rules:
        tree = _merged(tree, override)
    return validate(system.rules_model, tree, problems)


def _merged(base: Node, override: Node) -> Node:
    """Mappings merge key by key; any other value that is not empty replaces the base's."""
    if isinstance(base, Fields) and not isinstance(override, Fields):
        # `stats: STR 4` changes one Stat, as `stats: {STR: 4}` does. Validation reports a slip.
        with suppress(ValueError):
            override = as_ratings(override)
    if not (isinstance(base, Fields) and isinstance(override, Fields)):
        return base if override == "" else override
    merged = fields_at(base, override.position)
    base_keys = {fold(key): key for key in base}
    for key, value in override.items():
        known = base_keys.pop(fold(key), None)
        merged[known or key] = value if known is None else _merged(base[known], value)
    return merged


@cache
def _shipped(path: Path) -> Fields:
    problems = Problems()
    tree = read_yaml(path, problems)
    if tree is None:
        raise InputError(*problems)
    return tree
