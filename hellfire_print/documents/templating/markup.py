"""Reads what a template wrote as blocks, and reports a mistake at the template's own line.

The markup is parsed into elements, which are checked against the tags that `blocks/` declares.
A block with nothing in it is left out, so no section is ever empty.
"""

import html
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import MISSING, dataclass, fields, replace
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from hellfire_print import blocks
from hellfire_print.blocks import Label, Tag, body, inline, play, surfaces
from hellfire_print.blocks.inline import PLAIN, Between, Emphasis, Inline, LineBreak, Lookup, Text
from hellfire_print.documents.templating import signs
from hellfire_print.input.spelling import quoted, remedy
from hellfire_print.problems import InputError, Position
from hellfire_print.systems.equipment import known_icon

_WHITE_SPACE = re.compile(r" [ \t\r\n]+|[\t\r\n][ \t\r\n]*")
"""Any but a single space, which needs no change."""
_KEPT_WHEN_EMPTY = (
    *(body.Cell, body.Step, surfaces.Page, body.Figure, play.Mark, play.Counter),
    *(surfaces.ItemCard, surfaces.Money, surfaces.Letter, surfaces.Sign, surfaces.Sealed),
)
_DEEPEST = 40
_MOST_CELLS = 4096
TAGS: Mapping[str, type] = Tag.by_name
SPANS: Mapping[str, Emphasis] = {
    "b": frozenset({"bold"}),
    "i": frozenset({"italic"}),
    "small": frozenset({"small", "muted"}),
    "span": frozenset(),
}
"""Tags that restyle the words inside them. Each takes `style` for more."""

Reader = Callable[[str], Any]
T = TypeVar("T")

_ORIGIN = "_at"
"""The attribute that holds a tag's line and its template's name, as `12:sheet.xml`."""
_COMMENT = re.compile("<!--.*?-->", re.DOTALL)
_BETWEEN_PAGES = re.compile(r"</page>\s*(?=<page )")
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class MarkupError(Exception):
    """A mistake in what a template wrote, at the tag that holds it."""

    def __init__(self, element: Element, message: str) -> None:
        super().__init__(message)
        self.element = element


class Origins(Extension):
    """Writes each tag's line into the tag, since loops and includes renumber the output.

    It also lets authors type `&`, `<` and `&nbsp;` as they would in HTML.
    """

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        """Add its file and line to each opening tag, and escape a bare `&` or `<`."""
        file = html.escape(stream.name or "").replace("\\", "/")
        is_message = False
        for token in stream:
            # A message must stay as its catalogue has it.
            if token.type == "block_begin" and stream.current.value in ("trans", "endtrans"):
                is_message = stream.current.value == "trans"
            if token.type != "data" or is_message:
                yield token
                continue
            lines = [
                re.sub(r"<[A-Za-z][\w-]*", rf'\g<0> {_ORIGIN}="{number}:{file}"', line)
                for number, line in enumerate(token.value.split("\n"), start=token.lineno)
            ]
            text = re.sub(r"&#?\w+;|&|<(?=[\s\d=])", _as_xml, "\n".join(lines))
            yield Token(token.lineno, "data", text)


def _as_xml(typed: re.Match[str]) -> str:
    return html.escape(html.unescape(typed[0]))


def pages_apart(markup: str) -> list[str]:
    """The markup without its comments, cut wherever one page follows another."""
    *pages, last = _BETWEEN_PAGES.split(_COMMENT.sub("", markup).strip())
    return [*(f"{page}</page>" for page in pages), last]


def read_markup(
    markup: str, template: str, read: Callable[[Element], T], find: Callable[[str], Path]
) -> T:
    """What `read` makes of one element that holds all of the markup.

    A MarkupError becomes an InputError at its line, in the file that `find` gives for a template.
    """
    tree = TreeBuilder()
    holder = tree.start("", {_ORIGIN: f"1:{template}"})
    try:
        _parse(f"<template>{_NOT_IN_XML.sub('', markup)}</template>", tree, holder)
        return read(holder[0])
    except MarkupError as error:
        line, _, name = _origin(error.element, holder).partition(":")
        raise InputError.at(Position(str(find(name)), int(line)), str(error)) from None


def _parse(text: str, tree: TreeBuilder, holder: Element) -> None:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = tree.start
    parser.EndElementHandler = tree.end
    parser.CharacterDataHandler = tree.data
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        *_, latest = holder.iter()
        if error.code == expat.errors.codes[expat.errors.XML_ERROR_TAG_MISMATCH]:
            raise _mismatch(tree.end(""), latest) from None
        # The broken tag was never opened, so its origin is still in the text.
        before = text.encode()[: parser.ErrorByteIndex].decode(errors="ignore")
        origins = re.findall(f'{_ORIGIN}="([^"]*)"', before)
        broken = Element("", {_ORIGIN: html.unescape(origins[-1])}) if origins else latest
        advice = 'write attributes once each, as name="value", and a plain < as &lt;'
        raise MarkupError(broken, f"a tag here cannot be read; {advice}") from None


def _mismatch(innermost: Element, latest: Element) -> MarkupError:
    if innermost.tag == "template":
        return MarkupError(latest, "a closing tag after this line has no opening tag; remove it")
    tag = innermost.tag
    return MarkupError(innermost, f"<{tag}> is not closed; end it with </{tag}>, or write <{tag}/>")


def _origin(element: Element, holder: Element) -> str:
    """A tag that a filter wrote has none of its own, and takes that of the tag around it."""
    parents = {child: parent for parent in holder.iter() for child in parent}
    while _ORIGIN not in element.attrib:
        element = parents[element]
    return element.attrib[_ORIGIN]


@dataclass(frozen=True)
class Grammar:
    """What one tag may hold, and which attributes it takes."""

    block: type
    attributes: Mapping[str, tuple[str, Reader]]
    """The field that each attribute sets, and its reader."""
    required: tuple[str, ...]
    children: frozenset[str]
    holds_words: bool
    after_words: frozenset[str]
    """The blocks that may follow its words, as in a list's item."""


class Builder:
    """Checks elements against the vocabulary, and makes blocks of them."""

    def __init__(self, find_picture: Callable[[str], Path]) -> None:
        self._find_picture = find_picture
        self._cells: dict[object, body.Cell] = {}
        self._figures: list[body.Figure] = []
        """Pictures in running text, which wait for the end of the block that holds it."""

    def children(
        self, parent: Element, allowed: Collection[str], depth: int = 0
    ) -> tuple[Any, ...]:
        """The blocks inside `parent`, whose tags must be among those `allowed`."""
        if depth > _DEEPEST:
            raise MarkupError(parent, f"tags are nested over {_DEEPEST} deep; nest fewer")
        if not depth:
            self._figures.clear()
        blocks = []
        if parent.text and not parent.text.isspace():
            raise _loose(parent.text, parent, allowed)
        for child in parent:
            if child.tag not in allowed:
                raise _misplaced(child, parent, allowed)
            if block := self._shared_block(child, depth):
                blocks.append(block)
            if self._figures and "figure" in allowed:
                blocks += self._figures
                self._figures.clear()
            if child.tail and not child.tail.isspace():
                raise _loose(child.tail, parent, allowed)
        return tuple(blocks)

    def _shared_block(self, element: Element, depth: int) -> Any:
        """Most cells hold a number that many others do, on this sheet or the last."""
        if element.tag != "cell" or len(element) or signs.PICTURE in (element.text or ""):
            return self._block(element, depth)
        key = element.text, *element.items()
        if key not in self._cells:
            if len(self._cells) >= _MOST_CELLS:
                self._cells.clear()
            self._cells[key] = self._block(element, depth)
        return self._cells[key]

    def _block(self, element: Element, depth: int) -> Any:
        rules = grammar(element.tag)
        values = self._attributes(element)
        if rules.after_words:
            return self._words_and_blocks(element, rules, values, depth + 1)
        read = self._words if rules.holds_words else self.children
        content = read(element, rules.children, depth + 1)
        if not rules.children:
            return rules.block(**values)
        if rules.block is body.Table:
            content = _without_empty_groups(content)
        if not content and rules.block not in _KEPT_WHEN_EMPTY:
            return None
        return rules.block(content, **values)

    def _words_and_blocks(
        self, element: Element, rules: Grammar, values: dict[str, Any], depth: int
    ) -> Any:
        starts = (at for at, child in enumerate(element) if child.tag in rules.after_words)
        cut = next(starts, len(element))
        rest = Element(element.tag)
        rest[:] = element[cut:]
        del element[cut:]
        content = self._words(element, rules.children, depth)
        # Apart from the words, but within the tree, so that a mistake in it finds its line.
        element.append(rest)
        blocks = self.children(rest, rules.after_words, depth)
        if not content and blocks and isinstance(first := blocks[0], body.Paragraph):
            blocks = blocks[1:]
            content = tuple(
                each._replace(style=each.style | first.style) if isinstance(each, Text) else each
                for each in first.content
            )
        return rules.block(content, blocks, **values) if content or blocks else None

    def _attributes(self, element: Element) -> dict[str, Any]:
        try:
            values = _read_attributes(element.tag, *element.items())
            if "icon" in values:
                values = values | {"icon": known_icon(values["icon"])}
        except ValueError as error:
            raise MarkupError(element, str(error)) from None
        if "src" not in values:
            return values
        if figure := signs.figure_called(values["src"]):
            return values | {"src": figure.source}
        try:
            return values | {"src": self._find_picture(values["src"])}
        except ValueError as error:
            raise MarkupError(element, f"<{element.tag}> src: {error}") from None

    def _words(self, parent: Element, allowed: Collection[str], depth: int) -> tuple[Any, ...]:
        inlines: list[Inline] = []
        self._gather(parent, allowed, PLAIN, inlines, depth)
        while inlines and _is_white(inlines[-1]):
            inlines.pop()
        return tuple(inlines)

    def _gather(
        self,
        parent: Element,
        allowed: Collection[str],
        style: Emphasis,
        inlines: list[Inline],
        depth: int,
    ) -> None:
        if depth > _DEEPEST:
            raise MarkupError(parent, f"tags are nested over {_DEEPEST} deep; nest fewer")
        if parent.text:
            inlines += self._inlines(parent.text, style)
        for child in parent:
            if child.tag in SPANS:
                self._gather(child, allowed, _restyled(child, style), inlines, depth + 1)
            elif child.tag in allowed:
                inline = self._block(child, depth)
                inlines.append(replace(inline, style=style) if type(inline) is Lookup else inline)
            else:
                raise _misplaced(child, parent, [*SPANS, *allowed])
            if child.tail:
                inlines += self._inlines(child.tail, style)

    def _inlines(self, text: str, style: Emphasis) -> tuple[Inline, ...]:
        if signs.PICTURE in text:
            text, figures = signs.figures_in(text)
            self._figures += figures
        return _inlines_of(text, style)


@lru_cache(maxsize=2048)
def _read_attributes(tag: str, *attributes: tuple[str, str]) -> dict[str, Any]:
    """By their fields. A line of a template mostly writes the same ones every time."""
    rules, values = grammar(tag), {}
    for name, text in attributes:
        if name in rules.attributes:
            field, read = rules.attributes[name]
            try:
                values[field] = read(signs.without_signs(text))
            except ValueError as error:
                raise ValueError(f"<{tag}> {name}: {error}") from None
        elif name != _ORIGIN:
            advice = remedy(name, rules.attributes) if rules.attributes else "remove it"
            raise ValueError(f"<{tag}> has no attribute '{name}'; {advice}")
    for name in rules.required:
        if name not in values:
            raise ValueError(f'<{tag}> needs an attribute; add {name}="..."')
    return values


@lru_cache(maxsize=2048)
def _inlines_of(text: str, style: Emphasis) -> tuple[Inline, ...]:
    """Most texts, such as a label or a number, come up again and again."""
    text = _WHITE_SPACE.sub(" ", text)
    return (Text(text, style),) if text and text.isascii() else tuple(signs.styled(text, style))


def _restyled(span: Element, outer: Emphasis) -> Emphasis:
    try:
        return _span_style(outer, span.tag, *span.items())
    except ValueError as error:
        raise MarkupError(span, f"<{span.tag}>: {error}") from None


@lru_cache(maxsize=2048)
def _span_style(outer: Emphasis, tag: str, *attributes: tuple[str, str]) -> Emphasis:
    typed = dict(attributes)
    if typed.keys() - {"style", _ORIGIN}:
        raise ValueError("its only attribute is style; remove the others")
    return outer | SPANS[tag] | _read_style(typed.get("style", ""))


def _is_white(inline: Inline) -> bool:
    return isinstance(inline, LineBreak) or (
        isinstance(inline, Text) and not inline.text.strip(" ")
    )


def _without_empty_groups(rows: tuple[body.Row, ...]) -> tuple[body.Row, ...]:
    kept = tuple(
        row
        for row, below in zip(rows, [*rows[1:], None], strict=False)
        if row.kind != "group" or (below and below.kind == "body")
    )
    return kept if any(row.kind == "body" for row in kept) else ()


def _loose(text: str, parent: Element, allowed: Collection[str]) -> MarkupError:
    holder = "a <p>" if "p" in allowed else f"<{min(allowed)}>" if allowed else "another tag"
    return MarkupError(parent, f"{quoted(text)} stands loose in <{parent.tag}>; put it in {holder}")


def _misplaced(child: Element, parent: Element, allowed: Collection[str]) -> MarkupError:
    if child.tag not in TAGS and child.tag not in SPANS:
        advice = remedy(child.tag, sorted(allowed))
        return MarkupError(child, f"there is no tag <{child.tag}>; {advice}")
    holds = ", ".join(f"<{tag}>" for tag in sorted(allowed)) or "nothing"
    return MarkupError(child, f"<{child.tag}> cannot stand in <{parent.tag}>, which holds {holds}")


# Importing a module of blocks is what makes its classes tags.
for _module in iter_modules(blocks.__path__, f"{blocks.__name__}."):
    import_module(_module.name)


@cache
def grammar(tag: str) -> Grammar:
    """The grammar of a tag, which follows from its dataclass."""
    block = TAGS[tag]
    hints = get_type_hints(block, include_extras=True)
    hints = {name: hint for name, hint in hints.items() if name != "by_name" and hint != Label}
    held, after = (
        _alternatives(get_args(hints.pop(name))[0]) if name in hints else ()
        for name in ("content", "blocks")
    )
    return Grammar(
        block,
        attributes={name.replace("_", "-"): (name, _reader(hint)) for name, hint in hints.items()},
        required=tuple(f.name for f in fields(block) if f.default is MISSING and f.name in hints),
        children=_tags_of(held),
        holds_words=Text in held,
        after_words=_tags_of(after),
    )


def _tags_of(classes: tuple[type, ...]) -> frozenset[str]:
    return frozenset(name for name, each in TAGS.items() if issubclass(each, classes))


def _alternatives(hint: Any) -> tuple[Any, ...]:
    is_union = get_origin(hint) in (Union, UnionType)
    return tuple(each for each in get_args(hint) if each is not NoneType) if is_union else (hint,)


def _reader(hint: Any) -> Reader:
    hint, *_ = _alternatives(hint)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        if isinstance(arguments[1], Between):
            return lambda text: _number(text, arguments[0], arguments[1])
        return lambda text: _matching(text, *arguments[1:])
    if origin is Literal:
        return lambda text: _choice(text, arguments)
    if origin is frozenset:
        return _read_style
    readers: dict[type, Reader] = {bool: _flag, str: _line, Path: str}
    return readers[hint]


def _line(text: str) -> str:
    return re.sub(r"[^\S\xa0]+", " ", text).strip()


def _number(text: str, kind: type[float], limits: Between) -> float:
    try:
        if limits.lowest <= (number := kind(text)) <= limits.highest:
            return number
    except ValueError:
        pass
    what = "a whole number" if kind is int else "a number"
    raise ValueError(f"{quoted(text)} is not {what} from {limits.lowest} to {limits.highest}")


def _matching(text: str, pattern: str, wanted: str) -> str:
    if not re.fullmatch(pattern, text.strip()):
        raise ValueError(f"{quoted(text)} cannot be read; write {wanted}")
    return text


def _choice(text: str, choices: tuple[str, ...]) -> str:
    if text not in choices:
        raise ValueError(f"{quoted(text)} is not known; {remedy(text, choices)}")
    return text


def _flag(text: str) -> bool:
    return _choice(text.lower() or "no", ("yes", "no", "true", "false")) in ("yes", "true")


def _read_style(text: str) -> Emphasis:
    """Read a `style` attribute, or raise ValueError with the remedy."""
    known = get_args(inline.StyleWord)
    return cast(Emphasis, frozenset(_choice(word, known) for word in text.split()))
