"""Commas that YAML takes for separators inside [ ] and { }, where the author did not."""

import re
from typing import NamedTuple

from hellfire_print.problems import Problems
from hellfire_print.reading.spelling import quoted
from hellfire_print.reading.tree import Node, Text, text_at
from hellfire_print.reading.yaml.source import ParserPosition, YamlLines, in_quotes

_MOST_PARTS = 50
_DEEPEST = 3


class Child(NamedTuple):
    """A value within a list or mapping, with the marks of its start and end."""

    node: Node
    start: ParserPosition
    end: ParserPosition
    is_bare: bool
    """Typed with no quotes or brackets around it."""


def rejoined_items(items: list[Child], source: YamlLines) -> list[Child]:
    """Join list items that a comma split: `[Ruler (acc-2, WS-str)]` and `[$1,000]` have one."""
    joined, index = [], 0
    while index < len(items):
        last = index
        if items[index].is_bare:
            last = _closing(items, index, source)
            while last + 1 < len(items) and _is_thousands(items[last], items[last + 1]):
                last += 1
        joined.append(items[index] if last == index else _join(items[index], items[last], source))
        index = last + 1
    return joined


def rejoined_pairs(children: list[Child], source: YamlLines, problems: Problems) -> list[Child]:
    """Join a value that a comma split: in `{text: a, b}`, YAML makes `b` a key.

    Keys and values alternate in `children`.
    """
    joined: list[Child] = []
    index = 0
    while index < len(children):
        key, value = children[index : index + 2]
        last = _closing(children, index + 1, source) if value.is_bare else index + 1
        if last > index + 1:
            value = _join(value, children[last], source)
        index = last + 2 - last % 2
        if value.node != "" or _has_colon(key, source):
            joined += [key, value]
        elif joined and joined[-1].is_bare and key.is_bare:
            joined[-1] = _join(joined[-1], key, source)
            problems.error(
                key.node.position,
                f"inside {{ }} a comma ends the text, so {quoted(str(key.node))} is read as a key; "
                "give it a colon and a value, or write "
                f"{joined[-2].node}: {in_quotes(str(joined[-1].node))}",
            )
        else:
            problems.error(
                key.node.position,
                f"{quoted(str(key.node))} has no value; inside {{ }} write `key: value` with a "
                "space after the colon, and for a list use [ ]",
            )
    return joined


def _closing(children: list[Child], first: int, source: YamlLines) -> int:
    """The child that closes the round brackets which the first one opens."""
    depth = 0
    for index, child in enumerate(children[first : first + _MOST_PARTS], first):
        typed = "".join(source.between(child.start, child.end))
        depth += typed.count("(") - typed.count(")")
        if depth <= 0:
            return index
        if depth > _DEEPEST:
            break
    return first


def _is_thousands(before: Child, after: Child) -> bool:
    return (
        isinstance(before.node, Text)
        and isinstance(after.node, Text)
        and (after.start.line, after.start.column) == (before.end.line, before.end.column + 1)
        and before.node[-1:].isdigit()
        and bool(re.match(r"\d{3}\b", after.node))
    )


def _has_colon(key: Child, source: YamlLines) -> bool:
    return source.lines[key.end.line][key.end.column :][:20].lstrip().startswith(":")


def _join(first: Child, last: Child, source: YamlLines) -> Child:
    typed = " ".join(line.strip() for line in source.between(first.start, last.end))
    return Child(text_at(typed, first.node.position), first.start, last.end, is_bare=True)
