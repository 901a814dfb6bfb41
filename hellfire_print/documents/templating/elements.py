"""A rendered template as a tree of elements, each knowing the template line that wrote it."""

import html
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from hellfire_print.problems import InputError, Position

T = TypeVar("T")

ORIGIN = "_at"
"""The attribute that holds a tag's line and its template's name, as `12:sheet.xml`."""
_COMMENT = re.compile("<!--.*?-->", re.DOTALL)
_BETWEEN_PAGES = re.compile(r"</page>\s*(?=<page )")
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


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
                re.sub(r"<[A-Za-z][\w-]*", rf'\g<0> {ORIGIN}="{number}:{file}"', line)
                for number, line in enumerate(token.value.split("\n"), start=token.lineno)
            ]
            text = re.sub(r"&#?\w+;|&|<(?=[\s\d=])", _as_xml, "\n".join(lines))
            yield Token(token.lineno, "data", text)


def _as_xml(typed: re.Match[str]) -> str:
    return html.escape(html.unescape(typed[0]))


class MarkupError(Exception):
    """A mistake in what a template wrote, at the tag that holds it."""

    def __init__(self, element: Element, message: str) -> None:
        super().__init__(message)
        self.element = element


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
    holder = tree.start("", {ORIGIN: f"1:{template}"})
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
        origins = re.findall(f'{ORIGIN}="([^"]*)"', before)
        broken = Element("", {ORIGIN: html.unescape(origins[-1])}) if origins else latest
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
    while ORIGIN not in element.attrib:
        element = parents[element]
    return element.attrib[ORIGIN]
