"""Puts a document's parts together as one web page, with its styles and its script."""

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from itertools import groupby
from pathlib import Path

from markupsafe import Markup

from hellfire_print.blocks.surfaces import WebBlocks
from hellfire_print.html.blocks import write_block
from hellfire_print.html.colours import dark_scheme, light_scheme
from hellfire_print.html.context import Context
from hellfire_print.html.elements import element, joined
from hellfire_print.html.embedding import font_faces
from hellfire_print.settings.look import Look


def web_page(title: str, key: str, parts: Sequence[tuple[str, WebBlocks]], look: Look) -> bytes:
    """The page of those named parts. The first is its header, and those of one name are a section.

    `key` names the page's marks in a browser's storage.
    """
    context, ((_, top), *others) = Context(look, write_block), parts
    header = element("header", context.write(top.pieces))
    named = groupby(others, key=lambda part: part[0])
    sections = [(name, [part for _, part in same]) for name, same in named]
    main = [_section(name, each, context.below_heading()) for name, each in sections]
    links = (element("a", name, href=f"#{_anchor(name)}") for name, _ in sections)
    dark = element("button", "Dark", type="button", id="dark", class_="with-script")
    body = joined(header, element("nav", links, dark, aria_label="Contents"), element("main", main))
    script = _shipped("play.js")
    head = (
        element("meta", charset="utf-8"),
        element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        element("meta", name="generator", content="hellfire-print"),
        element("meta", name="robots", content="noindex"),
        element("meta", http_equiv="Content-Security-Policy", content=_policy(script)),
        element("title", title),
        element("style", Markup(_styles(look, body))),
    )
    content = element("head", head), element("body", body, element("script", Markup(script)))
    return f"<!doctype html>\n{element('html', content, lang='en', data_key=key)}\n".encode()


def _section(name: str, parts: Sequence[WebBlocks], context: Context) -> Markup:
    heading = context.heading(name)
    content = [_part(part, context.below_heading()) for part in parts]
    return element("section", heading, content, id=_anchor(name))


def _part(part: WebBlocks, context: Context) -> Markup:
    content = context.write(part.pieces)
    if not part.folded_as:
        return content
    # It is open until the script has run, since some mail previews cannot unfold it.
    return element("details", element("summary", part.folded_as), content, open=True)


def _anchor(name: str) -> str:
    return "-".join(name.lower().split())


def _styles(look: Look, body: str) -> str:
    light, dark = light_scheme(look), dark_scheme(look)
    widths = sorted(set(re.findall(r'<table data-width="(\d+)"', body)), key=int)
    return "\n".join(
        (
            font_faces(look, body),
            f":root{{{light}}}:root.dark{{{dark}}}",
            f"@media screen and (prefers-color-scheme:dark){{:root:not(.light){{{dark}}}}}",
            _shipped("page.css"),
            *(_shipped("stacked.css").replace("WIDTH", width) for width in widths),
        )
    )


def _policy(script: str) -> str:
    """Has the browser itself refuse to load anything, or to run any script but this one."""
    digest = b64encode(sha256(script.encode()).digest()).decode()
    return (
        "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; "
        f"form-action 'none'; script-src 'sha256-{digest}'"
    )


@cache
def _shipped(name: str) -> str:
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return text if name.endswith(".js") else " ".join(re.sub(r"(?s)/\*.*?\*/", "", text).split())
