"""The parser's events as a tree.

Building it from events, with no recursion, lets a limit stop the work as soon as it is passed.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from hellfire_print.problems import InputError, Position, Problems
from hellfire_print.reading.spelling import fold, quoted
from hellfire_print.reading.tree import Fields, Items, Node, Text, text_at
from hellfire_print.reading.yaml.flow import Child, rejoined_items, rejoined_pairs
from hellfire_print.reading.yaml.scalars import scalar_text, warn_if_cut_short
from hellfire_print.reading.yaml.source import ParserPosition, YamlLines

DEEPEST = 20
MOST_VALUES = 20_000
MOST_LETTERS = 2_000_000

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"nesting is over the limit of {DEEPEST} deep; check brackets and indentation"
_KINDS = ("str", "int", "float", "bool", "map", "seq")
_ALLOWED_TAGS = {None, *(f"tag:yaml.org,2002:{kind}" for kind in _KINDS)}


@dataclass
class _Open:
    """A list or mapping that has not ended yet, and the totals from before it."""

    event: Any
    values: int
    letters: int
    children: list[Child] = field(default_factory=list)
    height: int = 0


@dataclass(frozen=True)
class _Anchored:
    """What an anchor stands for, and how much each use of it adds towards the limits."""

    node: Node
    values: int
    letters: int
    height: int


class Failure(NamedTuple):
    """Bad syntax, in the parser's words."""

    words: str
    noticed: ParserPosition
    started: ParserPosition
    """Where the value that holds it starts."""


class Parse:
    """One attempt at a source. A limit raises InputError; bad syntax is kept in `failure`."""

    def __init__(self, source: YamlLines) -> None:
        self.source = source
        self.problems = Problems()
        self.documents: list[Node] = []
        self.failure: Failure | None = None
        self.line = 0
        """Where the last value that could be read starts."""
        self.values = self._letters = 0
        self._open: list[_Open] = []
        self._anchors: dict[str, _Anchored] = {}
        self._unused: dict[str, Position] = {}
        text = "\n".join(source.lines) + "\n"
        self._has_comments = "#" in text
        try:
            for event in yaml.parse(text, LOADER):
                self._take(event)
        except yaml.MarkedYAMLError as error:
            noticed = error.problem_mark
            assert noticed
            words = f"{error.context} {error.problem}"
            # The parser looks ahead, and may meet its own limit before ours.
            if "nesting depth" in words:
                raise InputError.at(source.position(noticed), _TOO_DEEP) from None
            self.failure = Failure(words, noticed, error.context_mark or noticed)
        for name, position in self._unused.items():
            message = f"'&{name}' is read as a YAML anchor and is not printed"
            self.problems.warn(position, f"{message}; put the whole text in quotes")

    def _take(self, event: Any) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            self._close(self._open.pop(), event)
        elif isinstance(event, yaml.NodeEvent):
            self.line = event.start_mark.line if event.start_mark else self.line
            if getattr(event, "tag", None) not in _ALLOWED_TAGS:
                raise _refusal("YAML gives ! a meaning at the start of a text", event)
            if isinstance(event, yaml.ScalarEvent):
                self._scalar(event)
            elif isinstance(event, yaml.AliasEvent):
                self._alias(event)
            else:
                self._open.append(_Open(event, self.values, self._letters))
                self._count(event, 1, 0, 0)

    def _scalar(self, event: Any) -> None:
        start, end = event.start_mark, event.end_mark
        text = scalar_text(event, start, end, self.source)
        if not event.style:
            if self._has_comments:
                warn_if_cut_short(event.value, end, self.source, self.problems)
            if end.line > start.line:
                self._refuse_swallowed_entry(event)
        self._count(event, 1, len(text), 0)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(text, 1, len(text), 0)
            self._unused[event.anchor] = text.position
        self._add(Child(text, start, end, not event.style), 0)

    def _refuse_swallowed_entry(self, event: Any) -> None:
        """YAML runs an entry that is indented too far into the entry above."""
        if not self._open or not isinstance(self._open[-1].event, yaml.SequenceStartEvent):
            return
        for number in range(event.start_mark.line + 1, event.end_mark.line + 1):
            if self.source.lines[number].lstrip().startswith("- "):
                mark = yaml.Mark("", 0, number, self.source.lines[number].index("-"), None, 0)
                raise yaml.MarkedYAMLError(problem="an entry is out of line", problem_mark=mark)

    def _alias(self, event: Any) -> None:
        anchored = self._anchors.get(event.anchor)
        if anchored is None:
            raise _refusal(f"no &{event.anchor} is complete before this *{event.anchor}", event)
        self._unused.pop(event.anchor, None)
        self._count(event, anchored.values, anchored.letters, anchored.height)
        self._add(Child(anchored.node, event.start_mark, event.end_mark, False), anchored.height)

    def _count(self, event: Any, values: int, letters: int, height: int) -> None:
        self.values += values
        self._letters += letters
        if len(self._open) + height > DEEPEST:
            message = _TOO_DEEP
        elif self.values > MOST_VALUES or self._letters > MOST_LETTERS:
            message = (
                f"with its aliases expanded, the file is over the limit of {MOST_VALUES:,} values "
                f"or {MOST_LETTERS:,} letters; use fewer"
            )
        else:
            return
        raise InputError.at(self.source.position(event.start_mark), message)

    def _add(self, child: Child, height: int) -> None:
        if self._open:
            parent = self._open[-1]
            parent.children.append(child)
            parent.height = max(parent.height, height)
        elif child.node != "":
            self.documents.append(child.node)

    def _close(self, opened: _Open, end: Any) -> None:
        event, children = opened.event, opened.children
        # In `[a: b]`, the mapping has no brackets of its own.
        is_bare = bool(children) and children[0].start.index == event.start_mark.index
        position = self.source.position(event.start_mark)
        node: Node
        if isinstance(event, yaml.SequenceStartEvent):
            if event.flow_style:
                children = rejoined_items(children, self.source)
            node = Items(child.node for child in children)
        elif not all(isinstance(key.node, Text) for key in children[::2]):
            if not event.flow_style:
                raise _refusal("a key is plain text", event)
            # Such as {{name}}, which nobody means as a mapping.
            typed = " ".join(self.source.between(event.start_mark, end.end_mark))
            node = text_at(typed, position)
        else:
            if event.flow_style and not is_bare and not self._is_within_key():
                children = rejoined_pairs(children, self.source, self.problems)
            node = self._fields(children)
        node.position = position
        if event.anchor:
            sizes = self.values - opened.values, self._letters - opened.letters
            self._anchors[event.anchor] = _Anchored(node, *sizes, opened.height + 1)
        last = children[-1].end if is_bare and children else end.end_mark
        self._add(Child(node, event.start_mark, last, is_bare), opened.height + 1)

    def _is_within_key(self) -> bool:
        parent = self._open[-1] if self._open else None
        return (
            parent is not None
            and isinstance(parent.event, yaml.MappingStartEvent)
            and len(parent.children) % 2 == 0
        )

    def _fields(self, children: list[Child]) -> Fields:
        fields = Fields()
        merged: list[Node] = []
        seen: dict[str, Position] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            name, spelling = str(key.node), " ".join(str(key.node).casefold().split())
            if name == "<<" and key.is_bare:
                merged += value.node if isinstance(value.node, Items) else [value.node]
            elif spelling in seen:
                self.problems.error(
                    key.node.position,
                    f"{quoted(name)} repeats the key on line {seen[spelling].line}; "
                    "keep one of them",
                )
            else:
                seen[spelling] = key.node.position
                fields[text_at(name, key.node.position)] = value.node
        for base in merged:
            if isinstance(base, Fields):
                taken = set(map(fold, fields))
                fields.update({key: base[key] for key in base if fold(key) not in taken})
            else:
                self.problems.error(base.position, "<< takes a mapping; write `<<: *its-anchor`")
        return fields


def _refusal(problem: str, event: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
