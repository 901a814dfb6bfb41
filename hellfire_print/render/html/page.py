"""Puts a document's parts together as one web page, with its menu, contents and styles."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from markupsafe import Markup

from hellfire_print.blocks.play import Play
from hellfire_print.blocks.surfaces import WebBlocks
from hellfire_print.language import _
from hellfire_print.render.html.blocks import write_block
from hellfire_print.render.html.elements import Context, Entry, Index, element, joined
from hellfire_print.render.html.play import script_words
from hellfire_print.render.html.whole import (
    as_json,
    dark_scheme,
    font_faces,
    light_scheme,
    style_sheet,
    whole_page,
)
from hellfire_print.settings.look import Look


def web_page(title: str, key: str, parts: Sequence[tuple[str, WebBlocks]], look: Look) -> bytes:
    """The page of those named parts. The first is its header, and those of one name are a section.

    `key` names the page's marks in a browser's storage: its game, character and player, with a
    slash between them.
    """
    (_name, top), *others = parts
    named = groupby(others, key=lambda part: part[0])
    sections = {name: [part for _name, part in same] for name, same in named}
    index = Index(part for _name, part in others)
    context = Context(look, write_block, index=index)
    header = element("header", context.write(top.content))
    main = [_section(name, each, context.below_heading()) for name, each in sections.items()]
    body = joined(
        header,
        _menu(list(sections)) if sections else "",
        element("main", _messages(), main),
        _sheet_for_a_rule(sections) if index.entries else "",
    )
    return whole_page(
        title,
        body,
        _styles(look, body),
        "phone.js",
        lang=look.language,
        data_key=key,
        data_words=as_json(script_words()),
        data_formulas=as_json(context.formulas.rows),
    )


def _menu(names: Sequence[str]) -> Markup:
    """Its last place holds Undo beside the controls of play, and Dark elsewhere."""
    links = (element("a", _(name), href=f"#{_anchor(name)}") for name in names)
    undo = element("button", _("Undo"), type="button", id="undo", hidden=True)
    dark = element("button", _("Dark"), type="button", id="dark", class_="with-script")
    return element("nav", links, undo, dark, aria_label=_("Contents"))


def _messages() -> Markup:
    """Where the script says what became of the marks, and what a tap has changed."""
    adopt = element("button", _("Use them here"), type="button", id="adopt")
    close = element("button", _("Close"), type="button", id="dismiss")
    message = element("div", element("p", role="alert"), adopt, close, id="message", hidden=True)
    return joined(message, element("p", role="status", id="changes", class_="spoken"))


def _section(name: str, parts: Sequence[WebBlocks], context: Context) -> Markup:
    heading = context.heading(_(name), tabindex=-1)
    context = context.below_heading()
    is_rules = any(part.kind == "rules" for part in parts)
    entries = [it for it in context.index.entries if it.part.kind != "rules" or _is_in(it, parts)]
    contents = _contents(entries, context) if is_rules and entries else ""
    content = [_part(part, context) for part in parts]
    is_play = any(isinstance(block, Play) for part in parts for block in part.content)
    kind = "rules" if is_rules else "numbers" if is_play else None
    return element("section", heading, contents, content, id=_anchor(name), class_=kind)


def _is_in(entry: Entry, parts: Sequence[WebBlocks]) -> bool:
    return any(entry.part is part for part in parts)


def _part(part: WebBlocks, context: Context) -> Markup:
    content = replace(context, has_links=part.kind != "story").write(part.content)
    if not part.folded_as:
        return content
    # It is open until the script has run, since some mail previews cannot unfold it.
    return element("details", element("summary", part.folded_as), content, open=True)


def _contents(entries: Sequence[Entry], context: Context) -> Markup:
    """A search box over a link to each rule, by group."""
    groups: dict[str, list[Markup]] = {}
    for each in entries:
        link = element("a", each.title, href=f"#{each.anchor}", data_terms=", ".join(each.terms))
        groups.setdefault(each.group, []).append(element("li", link))
    lists = [
        joined(context.heading(group) if group else "", element("ul", links))
        for group, links in groups.items()
    ]
    label = _("Search the rules")
    box = element("input", type="search", aria_label=label, placeholder=label, class_="with-script")
    found = element("p", role="status", class_="small muted"), element("ul", class_="found")
    return element("div", box, found, element("div", lists, class_="groups"), class_="contents")


def _sheet_for_a_rule(sections: dict[str, list[WebBlocks]]) -> Markup:
    """It slides over the page, so that looking a term up never loses the reader's place."""
    names = [name for name, parts in sections.items() if parts[0].kind == "rules"]
    links = (element("a", _("All the rules"), href=f"#{_anchor(name)}") for name in names[:1])
    foot = element("footer", links, element("button", _("Close"), type="button"))
    return element("dialog", element("div", tabindex=0), foot)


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
            *map(style_sheet, ("page.css", "prose.css", "phone.css", "play.css")),
            *(style_sheet("stacked.css").replace("WIDTH", width) for width in widths),
        )
    )
