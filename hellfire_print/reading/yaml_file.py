"""A YAML file as a tree."""

from pathlib import Path

import yaml

from hellfire_print.problems import Position, Problems
from hellfire_print.reading.tree import Fields, Node, fields_at, place, text_at


def read_yaml(path: Path, problems: Problems) -> Fields | None:
    """The file's mapping, or None once the reason has been reported."""
    return parse_yaml(path.read_text(encoding="utf-8"), str(path), problems)


def parse_yaml(text: str, path: str, problems: Problems) -> Fields | None:
    def convert(node: yaml.Node) -> Node:
        position = Position(path, node.start_mark.line + 1, node.start_mark.column + 1)
        if isinstance(node, yaml.MappingNode):
            return fields_at({str_(key): convert(value) for key, value in node.value}, position)
        if isinstance(node, yaml.SequenceNode):
            return place([convert(item) for item in node.value], position)
        return text_at("" if node.tag.endswith(":null") else node.value, position)

    def str_(node: yaml.Node) -> str:
        key = convert(node)
        return key if isinstance(key, str) else str(key)

    root = yaml.compose(text, yaml.CSafeLoader)
    tree = root and convert(root)
    return tree if isinstance(tree, Fields) else None
