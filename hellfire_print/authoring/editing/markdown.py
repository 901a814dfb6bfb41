"""Changes one field of a character who is written in Markdown or plain text.

The reader forgives much, so no rule could say what an edit will mean. Each way of making it is
tried, from the smallest up, until the reader gives the new value and all the others as they were.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from hellfire_print.authoring.editing.shapes import Shapes, usual_key
from hellfire_print.authoring.editing.values import (
    Keys,
    Value,
    comparable,
    is_same,
    paired,
    plain,
    reworded,
    value_at,
    with_value,
)
from hellfire_print.authoring.editing.yaml_splices import spliced
from hellfire_print.game.manuscripts.fields import Field
from hellfire_print.game.manuscripts.reading import FRONT_MATTER, fields_of, read_document
from hellfire_print.game.manuscripts.vocabulary import SECTION, Vocabulary
from hellfire_print.input.files import current
from hellfire_print.input.manuscripts.lines import BULLET
from hellfire_print.input.narrators.notes import NOTES_KEY
from hellfire_print.input.prose.cuts import UnclosedError, without_comments
from hellfire_print.input.spelling import fold
from hellfire_print.input.text import indent_of
from hellfire_print.input.tree import Fields, Items, Node, Text, fields_at, position_of, text_at
from hellfire_print.input.yaml.file import parse_yaml
from hellfire_print.problems import InputError, Position, Problems

_MOST_PLACES = 30
"""At which an old value is looked for. A table of ratings repeats the same few digits."""


@dataclass(frozen=True)
class Markdown:
    """One character's document, and what it takes to read it."""

    path: Path
    vocabulary: Vocabulary
    shapes: Shapes
    is_whole: bool
    is_id: Callable[[str], bool]

    def tree(self, text: str, problems: Problems) -> Fields | None:
        """What a text says, with each section as it was typed, comments and all."""
        with current().with_unsaved({self.path: text}).in_use():
            tree = read_document(
                self.path, lambda _: self.vocabulary, problems, is_whole=self.is_whole
            )
        if tree is None:
            return None
        layout = _Layout(text, self)
        notes = tree.get(NOTES_KEY)
        if isinstance(notes, Items) and all(isinstance(each, Text) for each in notes):
            tree[NOTES_KEY] = text_at("\n\n".join(map(str, notes)), notes[0].position)
        for field, end in layout.extents:
            holder, key = (tree, field.key) if field.key in tree else (tree.get("sections"), "")
            if field.kind == "section" and isinstance(holder, Fields):
                read, typed = holder.get(key or field.label), layout.body(field, end)
                with suppress(UnclosedError):
                    bare = without_comments(typed, is_file=True)
                    if isinstance(read, Text) and read.split() == bare.split():
                        holder[key or field.label] = read.reworded(typed)
        return tree

    def changed(self, text: str, wanted: Value, write_file: Callable[[Text, str], None]) -> str:
        """The text changed so that the character is shown as `wanted`. Raises InputError."""
        problems = Problems()
        if (tree := self.tree(text, problems)) is None:
            raise InputError(*problems.errors)
        model = self.vocabulary.model
        wanted = self.shapes.retyped(tree, model, wanted, write_file)
        for keys in _differing(plain(tree), wanted):
            goal = with_value(plain(tree), keys, value_at(wanted, keys))
            for attempt in _Layout(text, self).attempts(tree, keys, value_at(wanted, keys)):
                found = Problems()
                read = self.tree(attempt, found)
                is_sound = read is not None and len(found.errors) <= len(problems.errors)
                if read is not None and is_sound and self._words(read) == self._words(goal):
                    text, tree = attempt, read
                    break
            else:
                message = f"{keys[-1]} cannot be changed without changing more"
                raise InputError.at(Position(str(self.path)), f"{message}; edit the file as text")
        return text

    def _words(self, tree: object) -> object:
        node = fields_at(tree if isinstance(tree, dict) else {}, Position(str(self.path)))
        return comparable(plain(Shapes(lambda _: None).shown(node, self.vocabulary.model)))


def _differing(old: Value, new: Value) -> Iterator[Keys]:
    """Each key that differs. Every section of the author's own is a field by itself."""

    def under(keys: Keys) -> list[Keys]:
        both = (value_at(each, keys) for each in (old, new))
        names = dict.fromkeys(key for each in both if isinstance(each, dict) for key in each)
        ways = ((*keys, name) for name in names)
        return [it for it in ways if not is_same(value_at(old, it) or "", value_at(new, it) or "")]

    for keys in under(()):
        yield from under(keys) if keys == ("sections",) else [keys]


class _Layout:
    """Which lines of one text hold which field. Lines are counted from 0 here."""

    def __init__(self, text: str, document: Markdown) -> None:
        self._text, self._document, self._lines = text, document, text.split("\n")
        self._front = FRONT_MATTER.match(text)
        head = self._front[0] if self._front else ""
        body = "\n" * head.count("\n") + text[len(head) :]
        fields = fields_of(body, document.path, document.vocabulary)
        starts = [*(each.start.position.line - 1 for each in fields), len(self._lines)]
        self.extents = [
            (field, self._trimmed(start, max(following, start + 1)))
            for field, (start, following) in zip(fields, pairwise(starts), strict=True)
        ]
        """Each field, and the line after its last."""

    def body(self, field: Field, end: int) -> str:
        """All that is typed under a heading."""
        return "\n".join(self._lines[self._below(field, end) : end]).strip()

    def attempts(self, tree: Fields, keys: Keys, value: Value | None) -> Iterator[str]:
        """Texts in which the field may have that value, the least changed first."""
        holder = tree.get("sections") if keys[1:] else tree
        old = holder.get(str(keys[-1])) if isinstance(holder, Fields) else None
        own = [(field, end) for field, end in self.extents if _gives(field, keys)]
        if old is not None and old.position.line <= self._text.count("\n", 0, self._front_end()):
            text = self._retitled(old, value) if keys == ("name",) else self._text
            yield from self._in_front_matter(text, keys, value)
        if old is not None and value:
            yield from self._in_place(old, value)
        if keys in (("name",), ("concept",), ("persona",), ("portrait",)):
            yield from self._in_the_head(str(keys[0]), tree, value)
        lines = self._lines
        for field, end in reversed(own[1:]):
            lines = [*lines[: field.start.position.line - 1], *lines[end:]]
        if own and value:
            yield from self._rewritten(lines, *own[0], keys, value)
        rest = self._without(lines, *own[0]) if own else self._without_fact(old)
        holds = self._document.vocabulary.holds(str(keys[0]))
        if not value:
            yield rest
        elif keys[1:] or holds not in ("text", "number"):
            yield from self._with_section(rest, keys, value)
        yield from self._in_front_matter(rest, keys, value)

    def _in_place(self, old: Node, value: Value) -> Iterator[str]:
        """Each text that differs is replaced, and each entry that comes or goes has a line."""
        changes = list(self._changes(old, value))
        for _ in range(_MOST_PLACES if len(changes) == 1 else 1):
            splices = [next(each, None) for each in changes]
            if None in splices:
                return
            text = self._text
            ordered = sorted(filter(None, splices), key=lambda it: it[:2])
            for start, end, words in reversed(ordered):
                text = text[:start] + words + text[end:]
            yield text

    def _changes(self, old: Node, new: Value) -> Iterator[Iterator[tuple[int, int, str]]]:
        """For each difference, the splices that might make it."""
        if is_same(plain(old), new):
            return
        if isinstance(old, Text) or isinstance(new, str):
            is_text = isinstance(old, Text) and isinstance(new, str)
            yield self._replacements(old, str(new)) if is_text else iter(())
            return
        olds = [*old.items()] if isinstance(old, Fields) else [(None, it) for it in old]
        news = [*new.items()] if isinstance(new, dict) else [(None, it) for it in new]
        lines = [position_of(key, it.position).line - 1 for key, it in olds]
        last = -1
        for was, now in paired(
            [key or repr(plain(it)) for key, it in olds], [key or repr(it) for key, it in news]
        ):
            if was is not None and now is not None:
                (key, node), (name, value), last = olds[was], news[now], was
                if isinstance(key, Text) and name and name != key:
                    yield self._replacements(key, name)
                yield from self._changes(node, value)
            elif was is not None:
                ends = self._offset(lines[was]) - 1, self._offset(self._entry_end(lines[was])) - 1
                yield iter([(*ends, "")])
            elif any(it.label and it.start.position.line - 1 in lines for it, _ in self.extents):
                # The entries share a line with their label.
                yield iter(())
            elif now is not None and lines:
                bullet = BULLET.match(self._lines[lines[max(last, 0)]])
                name, value = news[now]
                line = self._entry(name, value, bullet[0] if bullet else "- ")
                at = self._offset(lines[0] if last < 0 else self._entry_end(lines[last])) - 1
                yield iter([(at, at, f"\n{line}")])

    def _replacements(self, old: Node, new: str) -> Iterator[tuple[int, int, str]]:
        words = str(old).split()
        pattern = re.compile(r"(?<!\w)" + r"\s+".join(map(re.escape, words)) + r"(?!\w)")
        for found in pattern.finditer(self._text, self._offset(old.position.line - 1)):
            if words:
                yield *found.span(), reworded(found[0], str(old), new, str) or new

    def _in_the_head(self, key: str, tree: Fields, value: Value | None) -> Iterator[str]:
        """A title holds the name and the concept, and the persona and the portrait follow it."""
        titles = [it.start for it, _ in self.extents if it.kind == "title" and it.start.level]
        if not titles or not isinstance(value, str | None):
            return
        at, lines = titles[-1].position.line, self._lines
        if key == "concept":
            title = re.sub(r" *\(.*\) *$", "", lines[at - 1]) + (f" ({value})" if value else "")
            yield "\n".join([*lines[: at - 1], title, *lines[at:]])
        elif key == "name":
            # The title no longer gives the concept once the front matter has the name.
            text = "\n".join([*lines[: at - 1], _title(lines[at - 1], value), *lines[at:]])
            for moved in self._in_front_matter(text, ("concept",), plain(tree.get("concept"))):
                yield from self._in_front_matter(moved, (key,), value)
        elif value and key not in tree:
            line = f"*{value}*" if key == "persona" else f"![](<{value}>)"
            at += bool(lines[at:] and re.fullmatch(r" *(=+|-+) *", lines[at]))  # An underline.
            yield "\n".join([*lines[:at], line, *lines[at:]])

    def _retitled(self, old: Node, name: Value | None) -> str:
        """A title that repeats the name of the front matter goes on doing so."""
        lines = [*self._lines]
        for title in (it.start for it, _ in self.extents if it.kind == "title" and it.start.level):
            if fold(title.text) == fold(str(old)):
                at = title.position.line - 1
                lines[at] = _title(lines[at], name)
        return "\n".join(lines)

    def _rewritten(
        self, lines: list[str], field: Field, end: int, keys: Keys, value: Value
    ) -> Iterator[str]:
        start = field.start.position.line - 1
        label = re.match(r"[^:]*:(?:[*_]+(?=\s|$))? *", lines[start])
        if label and field.label and not field.is_listed and not field.start.level:
            entries: list[Value] = value if isinstance(value, list) else [value]
            if isinstance(value, dict):
                entries = [f"{key} {each}" for key, each in value.items()]
            line = f"{label[0].rstrip()} {', '.join(map(str, entries))}"
            yield "\n".join([*lines[:start], line, *lines[end:]])
            lines = [*lines[:start], label[0].rstrip(), *lines[start + 1 :]]
        below = self._below(field, end) if field.label else start
        body = "\n".join(lines[below:end])
        comments = [] if field.kind == "section" and isinstance(value, str) else _comments(body)
        yield "\n".join([*lines[:below], *comments, self._body(keys, value), *lines[end:]])

    def _without(self, lines: list[str], field: Field, end: int) -> str:
        start = field.start.position.line - 1
        if start and not lines[start - 1].strip() and not "".join(lines[end : end + 1]).strip():
            start -= 1
        return "\n".join([*lines[:start], *lines[end:]])

    def _without_fact(self, old: Node | None) -> str:
        """Without the title, persona or picture that gives a value."""
        for field, end in self.extents:
            is_its_own = field.kind != "title" or old == field.start.text
            if old and field.start.position == old.position and not field.key and is_its_own:
                return self._without(self._lines, field, end)
        if isinstance(old, Text):
            return re.sub(rf"(?m)^(#.*?) *\({re.escape(old)}\) *$", r"\1", self._text, count=1)
        return self._text

    def _with_section(self, text: str, keys: Keys, value: Value) -> Iterator[str]:
        levels = (it.start.level for it, _ in self.extents if it.kind == "section")
        hashes = "#" * next((level for level in levels if 0 < level < 6), 2)
        title = str(keys[-1]) if keys[1:] else str(keys[0]).replace("_", " ").capitalize()
        yield f"{text.rstrip()}\n\n{hashes} {title}\n{self._body(keys, value)}\n"

    def _in_front_matter(self, text: str, keys: Keys, value: Value | None) -> Iterator[str]:
        front, path = FRONT_MATTER.match(text), str(self._document.path)

        def parse(typed: str, problems: Problems) -> Fields:
            tree = re.search(r"(?m)^\s*[^\s#]", typed) and parse_yaml(typed, path, problems)
            return tree or fields_at({}, Position(path))

        typed = front[1] if front else ""
        tree, model = parse(typed, Problems()), self._document.vocabulary.model
        key = next((it for it in tree if usual_key(model, it) == keys[0]), keys[0])
        wanted = with_value(plain(tree), (key, *keys[1:]), value or None)
        with suppress(InputError):
            new = spliced(typed, wanted or "", parse)
            if not front:
                yield f"---\n{new}---\n{text}" if new else text
            elif new.strip():
                yield text[: front.start(1)] + new + text[front.end(1) :]
            else:
                yield text[front.end() :]

    def _body(self, keys: Keys, value: Value) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, list):
            return "\n".join(self._entry(None, each, "- ") for each in value)
        if keys == ("relationships",):
            return "\n".join(self._entry(None, {key: it}, "- ") for key, it in value.items())
        return "\n".join(self._entry(key, each, "- ") for key, each in value.items())

    def _entry(self, key: str | None, value: Value, bullet: str) -> str:
        """One entry of a list: a sentence, a rating or a relationship."""
        words = f"{key} {value}" if key else str(value)
        if isinstance(value, dict) and len(value) == 1:
            ((name, text),) = value.items()
            words = f"**{f'<<{name}>>' if self._document.is_id(name) else name}:** {text}"
        return bullet + re.sub(r"\n(?=.)", "\n" + " " * len(bullet), words)

    def _entry_end(self, line: int) -> int:
        """The line after an entry, which goes on while lines are indented further."""
        indent = indent_of(self._lines[line])
        end = line + 1
        while self._lines[end:] and not self._lines[end][: indent + 1].strip():
            end += 1
        return self._trimmed(line, end)

    def _below(self, field: Field, end: int) -> int:
        """The first line that holds something after a heading, and after its underline."""
        first = field.start.position.line
        while first < end and re.fullmatch(r"\s*(={3,}|-{3,})?\s*", self._lines[first]):
            first += 1
        return first

    def _trimmed(self, start: int, end: int) -> int:
        while end > start + 1 and re.fullmatch(r"\s*(?:[-*_]{3,}\s*)?", self._lines[end - 1]):
            end -= 1
        return end

    def _offset(self, line: int) -> int:
        return sum(len(each) + 1 for each in self._lines[:line])

    def _front_end(self) -> int:
        return self._front.end() if self._front else 0


def _gives(field: Field, keys: Keys) -> bool:
    if keys[1:]:
        return field.key in ("", SECTION) and fold(field.label) == fold(str(keys[1]))
    return field.key == keys[0]


def _title(line: str, name: Value | None) -> str:
    words = re.sub(r"[^\w'\"‘’“”&.,()-]+", " ", str(name or "")).strip()
    hashes = line[: len(line) - len(line.lstrip("# "))]
    return " ".join([hashes + (words or "…"), *_comments(line)])


def _comments(text: str) -> list[str]:
    return re.findall(r"(?s)<!--.*?-->|%%.*?%%", text)
