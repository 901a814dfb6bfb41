"""A system's rules.yaml, with a game's house rules merged over it."""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any, Self, cast

from pydantic import Field, PrivateAttr

from hellfire_print.input.model import Model, Reading, TextReader, validate
from hellfire_print.input.notation import as_ratings
from hellfire_print.input.spelling import fold
from hellfire_print.input.tree import Fields, Items, Node, Text, fields_at, items_at
from hellfire_print.input.values import Many, OneLine, as_typed
from hellfire_print.input.yaml.file import read_yaml
from hellfire_print.problems import InputError, Problems
from hellfire_print.systems.system import R, System


class Row(Model):
    """A row of a table of things that a character may have: a weapon, a flaw, a power."""

    known_to: Many[OneLine] = Field(default=(), alias="for", exclude=True)
    """Whose rules list it. A row of your own is otherwise only on its holders' sheets and cards."""


class SystemRules(Model):
    """The base of a system's rules. The module that extends it lies in the system's model/."""

    _stands_in: bool = PrivateAttr(False)

    @property
    def stands_in(self) -> bool:
        """Whether these are the shipped rules, in place of a game's own that have errors."""
        return self._stands_in

    def standing_in(self) -> Self:
        """These rules, marked as not the game's own."""
        marked = self.model_copy()
        marked._stands_in = True
        return marked

    @classmethod
    @cache
    def shipped(cls) -> Self:
        """Read the system's own rules.yaml, without any house rules."""
        problems = Problems()
        above = Path(inspect.getfile(cls)).parents
        folder = next(each for each in above if (each / "rules.yaml").is_file())
        rules = validate(cls, _tree_in(folder), problems)
        if rules is None:
            raise InputError(*problems)
        return rules

    @classmethod
    def of(cls, reading: Reading) -> Self:
        """The game's rules during validation, or the shipped ones where there is no game."""
        return reading.rules or cls.shipped()

    def house_rows(self) -> Iterator[tuple[str, str, Row]]:
        """Each row that the game adds or gives a `for`, after its table's name and its own."""
        for table, rows in self:
            for name, row in rows.items() if isinstance(rows, dict) else ():
                if not isinstance(row, Row):
                    break
                if row.known_to or name not in getattr(self.shipped(), table):
                    yield table, name, row

    def without_rows(self, hidden: frozenset[tuple[str, str]]) -> Self:
        """The rules for a reader who may not know of those rows, each given as a table and name."""
        tables = {table: dict(getattr(self, table)) for table, _ in hidden}
        for table, name in hidden:
            del tables[table][name]
        return self.model_copy(update=tables)


def load_rules(
    system: System[Any, R], problems: Problems, *house_rules: Node, texts: TextReader | None = None
) -> R | None:
    """The system's rules with these merged over them, or None once errors have been reported."""
    shipped = _tree_in(system.folder)
    tree: Node = shipped
    for override in house_rules:
        tree = _merged(tree, override)
    own = _HouseTexts(texts, system.folder) if texts and house_rules else None
    return validate(system.rules_model, tree, problems, texts=own)


@dataclass(frozen=True)
class _HouseTexts:
    """Reads house rules in the game's format, and leaves the shipped rules as they are."""

    texts: TextReader
    shipped_folder: Path

    def line(self, text: str) -> str:
        return self.texts.line(text)

    def prose(self, typed: Text | Fields) -> str:
        is_shipped = typed.position.path in map(str, _files_in(self.shipped_folder))
        return as_typed(str(typed)) if is_shipped else self.texts.prose(typed)


def _merged(base: Node, override: Node, key: str = "") -> Node:
    """Mappings merge key by key, `add` lengthens a list, and other values replace the base's."""
    if isinstance(base, Items) and (override or key == "safety"):
        return _merged_list(base, override, key)
    if isinstance(base, Fields) and not isinstance(override, Fields):
        # `stats: STR 4` changes one Stat, as `stats: {STR: 4}` does. Validation reports a slip.
        with suppress(ValueError):
            override = as_ratings(override)
    if not (isinstance(base, Fields) and isinstance(override, Fields)):
        return base if override == "" else override
    merged = fields_at(base, override.position)
    base_keys = {fold(key): key for key in base}
    for name, value in override.items():
        known = base_keys.pop(fold(name), None)
        merged[known or name] = _merged(base[known], value, known) if known else value
    return merged


def _merged_list(base: Items, override: Node, key: str) -> Node:
    if isinstance(override, Fields):
        how = list(map(fold, override))
        if how not in (["add"], ["replace"]):
            return override
        (override,) = override.values()
        if how == ["replace"]:
            return override
    elif key != "safety":
        # Only `replace` takes a safety rule away.
        return override
    # One text is one entry, since a rule is a sentence that may hold commas.
    more = override if isinstance(override, Items) else [override] if override else []
    return items_at([*base, *(each for each in more if each not in base)], override.position)


@cache
def _files_in(folder: Path) -> tuple[Path, ...]:
    """A system's rules.yaml, and the long tables that it keeps in rules/ beside it."""
    return folder / "rules.yaml", *sorted(folder.glob("rules/*.yaml"))


@cache
def _tree_in(folder: Path) -> Fields:
    problems = Problems()
    paths = _files_in(folder)
    trees = [tree for path in paths if (tree := read_yaml(path, problems)) is not None]
    if len(trees) < len(paths):
        raise InputError(*problems)
    joined = reduce(lambda first, more: cast(Fields, _merged(first, more)), trees)
    return fields_at(joined, trees[0].position)
