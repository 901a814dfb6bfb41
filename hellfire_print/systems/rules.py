"""A system's rules.yaml, with a game's house rules merged over it."""

from functools import cache
from pathlib import Path
from typing import Any

from hellfire_print.problems import InputError, Problems
from hellfire_print.reading.tree import Fields, Node, merge
from hellfire_print.reading.validation import validate
from hellfire_print.reading.yaml_file import read_yaml
from hellfire_print.systems.system import R, System


def load_rules(system: System[Any, R], problems: Problems, *house_rules: Node) -> R | None:
    tree: Node = _shipped(system.folder / "rules.yaml")
    for override in house_rules:
        tree = merge(tree, override)
    return validate(system.rules_model, tree, problems)


@cache
def _shipped(path: Path) -> Fields:
    problems = Problems()
    tree = read_yaml(path, problems)
    if tree is None:
        raise InputError(*problems)
    return tree
