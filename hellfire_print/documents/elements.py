"""A rendered template as a tree of elements, each knowing the template line that wrote it."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.parsers import expat

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from hellfire_print.problems import InputError, Position

_ORIGIN = "_at"
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Origins(Extension):
    """Writes each tag's line into the tag, since loops and includes renumber the output.

    It also lets authors type `&`, `<` and `&nbsp;` as they would in HTML.
    """

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        """Add its file and line to each opening tag, and escape a bare `&` or `<`."""
        file = html.escape(stream.name or "").replace("\\", "/")
        for token in stream:
            if token.type != "data":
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


@dataclass(slots=True)
class Element:
    """One tag as a template wrote it, not yet checked against the vocabulary."""

    tag: str
    attributes: dict[str, str]
    children: list["Element | str"]
    origin: str
    """The line and the template's name, as `12:sheet.xml`."""


class MarkupError(Exception):
    """A mistake in what a template wrote, at the line that wrote it."""

    def __init__(self, element: Element, message: str) -> None:
        super().__init__(message)
        line, _, self.template = element.origin.partition(":")
        self.line = int(line)

    def located(self, path: str) -> InputError:
        """The error to show the user, given the path of the template."""
        return InputError.at(Position(path, self.line), str(self))


def parse(markup: str, template: str) -> Element:
    """One element that holds all of the markup."""
    root = Element("template", {}, [], f"1:{template}")
    open_elements: list[Element] = []
    latest = root

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal latest
        if open_elements:
            parent = open_elements[-1]
            latest = Element(tag, attributes, [], attributes.pop(_ORIGIN, parent.origin))
            parent.children.append(latest)
        open_elements.append(latest)

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: open_elements.pop()
    parser.CharacterDataHandler = lambda text: open_elements[-1].children.append(text)
    text = f"<template>{_NOT_IN_XML.sub('', markup)}</template>"
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        if error.code == expat.errors.codes[expat.errors.XML_ERROR_TAG_MISMATCH]:
            raise _mismatch(open_elements[-1], latest) from None
        # The broken tag was never opened, so its origin is still in the text.
        before = text.encode()[: parser.ErrorByteIndex].decode(errors="ignore")
        origins = re.findall(f'{_ORIGIN}="([^"]*)"', before)
        broken = Element("", {}, [], html.unescape(origins[-1]) if origins else latest.origin)
        advice = 'write attributes once each, as name="value", and a plain < as &lt;'
        raise MarkupError(broken, f"a tag here cannot be read; {advice}") from None
    return root


def _mismatch(innermost: Element, latest: Element) -> MarkupError:
    if innermost.tag == "template":
        return MarkupError(latest, "a closing tag after this line has no opening tag; remove it")
    tag = innermost.tag
    return MarkupError(innermost, f"<{tag}> is not closed; end it with </{tag}>, or write <{tag}/>")
