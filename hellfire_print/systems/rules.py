"""A system's rules.yaml, with a game's house rules merged over it."""

import inspect
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Self

from hellfire_print.problems import InputError, Problems
from hellfire_print.reading.lists import as_ratings
from hellfire_print.reading.model import Model, Reading
from hellfire_print.reading.spelling import fold
from hellfire_print.reading.tree import Fields, Node, fields_at
from hellfire_print.reading.validation import validate
from hellfire_print.reading.yaml.file import read_yaml
from hellfire_print.systems.system import R, System


class SystemRules(Model):
    """The base of a system's rules. The module that extends it lies in the system's model/."""

    @classmethod
    @cache
    def shipped(cls) -> Self:
        problems = Problems()
        above = Path(inspect.getfile(cls)).parents
        folder = next(each for each in above if (each / "rules.yaml").is_file())
        rules = validate(cls, _tree_in(folder), problems)
        if rules is None:
            raise InputError(*problems)
        return rules

    @classmethod
    def of(cls, reading: Reading | None) -> Self:
        """The game's rules during validation, or the shipped ones where there is no game."""
        return (reading and reading.rules) or cls.shipped()


def load_rules(system: System[Any, R], problems: Problems, *house_rules: Node) -> R | None:
    tree: Node = _tree_in(system.folder)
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
def _tree_in(folder: Path) -> Fields:
    problems = Problems()
    tree = read_yaml(folder / "rules.yaml", problems)
    if tree is None:
        raise InputError(*problems)
    return tree
