"""The parser's events as a tree, with each scalar as its author meant it.

Building it from events, with no recursion, lets a limit stop the work as soon as it is passed.
"""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, Self

import yaml
from yaml import ScalarEvent

from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.text import indent_of
from hellfire_print.input.tree import Fields, Items, Node, Text, text_at
from hellfire_print.problems import InputError, Position, Problems

_DEEPEST = 20
_MOST_VALUES = 20_000
_MOST_LETTERS = 2_000_000
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"nesting is over the limit of {_DEEPEST} deep; check brackets and indentation"
_KINDS = ("str", "int", "float", "bool", "map", "seq")
_ALLOWED_TAGS = {None, *(f"tag:yaml.org,2002:{kind}" for kind in _KINDS)}
_MOST_PARTS = 50
_DEEPEST_BRACKETS = 3
_ENDS_IN_A_RATING = re.compile(r"[\d)]$")
_UNFINISHED = re.compile(r" (?:an?|the|my|your|their|our|is|are|was|and|or|number|hashtag)$")
_COMMENT = re.compile(r"(?P<before> *)#(?P<after> *)(?P<words>[^\s#].*)")


class _ParserPosition(Protocol):
    """The parser's idea of a place, counted from 0."""

    @property
    def index(self) -> int:
        """The offset from the start of the text."""

    @property
    def line(self) -> int:
        """The number of lines before it."""

    @property
    def column(self) -> int:
        """The offset from the start of its line."""


class YamlLines(NamedTuple):
    """A file's lines, as they were typed and as the parser is given them."""

    path: str
    typed: list[str]
    lines: list[str]

    def position(self, mark: _ParserPosition) -> Position:
        """Where in the typed file a mark of the parser lies."""
        return Position(self.path, *self._as_typed(mark.line, mark.column))

    def span(self, start: _ParserPosition, end: _ParserPosition) -> Position:
        """The stretch of the typed file between two marks, less the blank lines at its end."""
        line, column = end.line, end.column
        if start.line == line < len(self.lines) and self.lines[line] == self.typed[line]:
            # Nearly every value is such. An empty one has no letters of its own.
            after = max(column, start.column + 1)
            return Position(self.path, line + 1, start.column + 1, "", line + 1, after + 1)
        while line > start.line and not "".join(self.lines[line : line + 1])[:column].strip():
            line -= 1
            column = len("".join(self.lines[line : line + 1]).rstrip())
        first, last = self._as_typed(start.line, start.column), self._as_typed(line, column)
        return Position(self.path, *first, "", *max(last, (first[0], first[1] + 1)))

    def _as_typed(self, number: int, column: int) -> tuple[int, int]:
        number = min(number, len(self.lines) - 1)
        typed, line = self.typed[number], self.lines[number]
        if len(typed) != len(line):
            if len(line) < 200 and typed.endswith(line[column:]):
                column += len(typed) - len(line)
            else:
                column = min(column + indent_of(typed) - indent_of(line), len(typed))
        return number + 1, max(column, 0) + 1

    def between(self, start: _ParserPosition, end: _ParserPosition) -> list[str]:
        """The lines from one mark to another, cut at both."""
        lines = self.lines[start.line : end.line + 1] or [""]
        if start.line == end.line:
            return [lines[0][start.column : end.column]]
        return [lines[0][start.column :], *lines[1:-1], lines[-1][: end.column]]

    def with_line(self, number: int, line: str) -> Self:
        """A copy in which the parser is given another line in place of that one."""
        return self._replace(lines=[*self.lines[:number], line, *self.lines[number + 1 :]])


class _Child(NamedTuple):
    """A value within a list or mapping, with the marks of its start and end."""

    node: Node
    start: _ParserPosition
    end: _ParserPosition
    is_bare: bool
    """Typed with no quotes or brackets around it."""


@dataclass
class _Open:
    """A list or mapping that has not ended yet, and the totals from before it."""

    event: Any
    values: int
    letters: int
    children: list[_Child] = field(default_factory=list)
    height: int = 0


class _Anchored(NamedTuple):
    """What an anchor stands for, and how much each use of it adds towards the limits."""

    node: Node
    values: int
    letters: int
    height: int


class Failure(NamedTuple):
    """Bad syntax, in the parser's words."""

    words: str
    noticed: _ParserPosition
    started: _ParserPosition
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
            for event in yaml.parse(text, _LOADER):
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
        text = _scalar_text(event, start, end, self.source)
        if not event.style:
            if self._has_comments:
                _report_if_cut_short(event.value, end, self.source, self.problems)
            if end.line > start.line:
                self._refuse_swallowed_entry(event)
        self._count(event, 1, len(text), 0)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(text, 1, len(text), 0)
            self._unused[event.anchor] = text.position
        self._add(_Child(text, start, end, not event.style), 0)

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
        self._add(_Child(anchored.node, event.start_mark, event.end_mark, False), anchored.height)

    def _count(self, event: Any, values: int, letters: int, height: int) -> None:
        self.values += values
        self._letters += letters
        if len(self._open) + height > _DEEPEST:
            message = _TOO_DEEP
        elif self.values > _MOST_VALUES or self._letters > _MOST_LETTERS:
            message = (
                f"with its aliases expanded, the file is over the limit of {_MOST_VALUES:,} values "
                f"or {_MOST_LETTERS:,} letters; use fewer"
            )
        else:
            return
        raise InputError.at(self.source.position(event.start_mark), message)

    def _add(self, child: _Child, height: int) -> None:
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
        has_brackets = event.flow_style and not is_bare
        last = end.end_mark if has_brackets or not children else children[-1].end
        position = self.source.span(event.start_mark, last)
        node: Node
        if isinstance(event, yaml.SequenceStartEvent):
            if event.flow_style:
                children = _rejoined_items(children, self.source)
            node = Items(child.node for child in children)
        elif not all(isinstance(key.node, Text) for key in children[::2]):
            if not event.flow_style:
                raise _refusal("a key is plain text", event)
            # Such as {{name}}, which nobody means as a mapping.
            typed = " ".join(self.source.between(event.start_mark, end.end_mark))
            node = text_at(typed, position)
        else:
            if has_brackets and not self._is_within_key():
                children = _rejoined_pairs(children, self.source, self.problems)
            node = self._fields(children)
        node.position = position
        if event.anchor:
            sizes = self.values - opened.values, self._letters - opened.letters
            self._anchors[event.anchor] = _Anchored(node, *sizes, opened.height + 1)
        self._add(_Child(node, event.start_mark, last, is_bare), opened.height + 1)

    def _is_within_key(self) -> bool:
        parent = self._open[-1] if self._open else None
        return (
            parent is not None
            and isinstance(parent.event, yaml.MappingStartEvent)
            and len(parent.children) % 2 == 0
        )

    def _fields(self, children: list[_Child]) -> Fields:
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


def in_quotes(text: str) -> str:
    """Quote a text for YAML, with no backslashes for the reader to copy."""
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def _refusal(problem: str, event: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)


def _scalar_text(
    event: ScalarEvent, start: _ParserPosition, end: _ParserPosition, source: YamlLines
) -> Text:
    """The text of a scalar, with its paragraphs, and its lines where it may be a list."""
    value = event.value
    if not event.style and value in ("~", "null") and not event.tag:
        value = ""
    if start.line == end.line or event.style == "|":
        return text_at(value, source.span(start, end))
    lines = [line.strip() for line in source.between(start, end)]
    if event.style == ">" or "" in lines:
        value = _with_blank_lines(value)
    text = text_at(value, source.span(start, end))
    on_its_own_line = indent_of(source.lines[start.line]) == start.column
    if not event.style and (on_its_own_line or lines[1].startswith("- ")):
        text.lines = tuple(filter(None, lines))
    return text


def _with_blank_lines(folded: str) -> str:
    """YAML folds a blank line to one line feed, except beside a line that is indented further."""
    parts = re.split(r"(\n+)", folded)
    for index in range(1, len(parts), 2):
        if not parts[index - 1].startswith(" ") and not parts[index + 1].startswith(" "):
            parts[index] = "\n\n"
    return "".join(parts)


def _report_if_cut_short(
    value: str, end: _ParserPosition, source: YamlLines, problems: Problems
) -> None:
    """Report a comment that starts with ` #` and may be meant as more of the unquoted text."""
    number, column = end.line, end.column
    if number >= len(source.lines):
        return
    comment = _COMMENT.match(source.lines[number], column)
    if not comment and column == len(source.lines[number]) and " " in value:
        following = "".join(source.lines[number + 1 : number + 2])
        if re.match(r" +#\d", following):
            number, comment = number + 1, _COMMENT.match(following)
    if comment and (_surely_continues(value, comment) or _may_continue(value, comment)):
        report = problems.error if _surely_continues(value, comment) else problems.warn
        lost = comment[0].strip()
        column = len(source.typed[number].rstrip()) - len(lost)
        report(
            Position(source.path, number + 1, column + 1).spanning(len(lost)),
            f"{quoted(lost)} is read as a comment and is not printed; put the whole text in "
            "quotes, or, if it is a comment, put two spaces before the # and one after",
        )


def _surely_continues(value: str, comment: re.Match[str]) -> bool:
    """As in `Room #3`, `accent: #8c2318` or `Meet in the #general channel`."""
    is_tight, words = not comment["after"], comment["words"]
    is_numbered = words[0].isdigit()
    if not value:
        return is_tight and bool(is_numbered or re.fullmatch(r"(?i)[\da-f]{6} *", words))
    if is_tight and is_numbered:
        return not _ENDS_IN_A_RATING.search(value) and any(map(str.isalpha, value))
    is_spaced_out = len(comment["before"]) > 1
    return (is_tight or is_numbered) and not is_spaced_out and bool(_UNFINISHED.search(value))


def _may_continue(value: str, comment: re.Match[str]) -> bool:
    is_tight, is_numbered = not comment["after"], comment["words"][0].isdigit()
    if not value:
        return is_tight
    if not any(map(str.isalpha, value)):
        return False
    if is_tight and is_numbered:
        return True
    if len(comment["before"]) > 1 or _ENDS_IN_A_RATING.search(value):
        return False
    return is_numbered or (is_tight and " " in value) or bool(_UNFINISHED.search(value))


def _rejoined_items(items: list[_Child], source: YamlLines) -> list[_Child]:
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


def _rejoined_pairs(children: list[_Child], source: YamlLines, problems: Problems) -> list[_Child]:
    """Join a value that a comma split: in `{text: a, b}`, YAML makes `b` a key.

    Keys and values alternate in `children`.
    """
    joined: list[_Child] = []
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


def _closing(children: list[_Child], first: int, source: YamlLines) -> int:
    """The child that closes the round brackets which the first one opens."""
    depth = 0
    for index, child in enumerate(children[first : first + _MOST_PARTS], first):
        typed = "".join(source.between(child.start, child.end))
        depth += typed.count("(") - typed.count(")")
        if depth <= 0:
            return index
        if depth > _DEEPEST_BRACKETS:
            break
    return first


def _is_thousands(before: _Child, after: _Child) -> bool:
    return (
        isinstance(before.node, Text)
        and isinstance(after.node, Text)
        and (after.start.line, after.start.column) == (before.end.line, before.end.column + 1)
        and before.node[-1:].isdigit()
        and bool(re.match(r"\d{3}\b", after.node))
    )


def _has_colon(key: _Child, source: YamlLines) -> bool:
    return source.lines[key.end.line][key.end.column :][:20].lstrip().startswith(":")


def _join(first: _Child, last: _Child, source: YamlLines) -> _Child:
    typed = " ".join(line.strip() for line in source.between(first.start, last.end))
    position = source.span(first.start, last.end)
    return _Child(text_at(typed, position), first.start, last.end, is_bare=True)
