"""The controls of play, and the numbers that follow them. play.js makes them work."""

import json
from collections.abc import Iterable
from dataclasses import replace
from zlib import crc32

from markupsafe import Markup

from hellfire_print.blocks import play
from hellfire_print.blocks.inline import Lookup, Words, plain_text
from hellfire_print.language import _, current, marked
from hellfire_print.render.html.elements import (
    Context,
    can_show,
    element,
    formula_of,
    is_hidden,
    tile,
    tile_list,
    write_words,
)

_LONGEST_LABEL = 80
_SCRIPT_WORDS = {
    "empty": marked("empty"),
    "box": marked("Box %(number)s: %(mark)s"),
    "marked": marked("%(track)s: %(number)s marked."),
    "on": marked("%(name)s is on."),
    "off": marked("%(name)s is off."),
    "reset": marked("Everything is as it was at the start."),
    "undone": marked("The last change is undone."),
    "found": marked("Rules found: %(number)s"),
    "refused": marked(
        "This browser will not keep your marks. Leave this page open while you play."
    ),
    "dropped": marked("This page has changed, and no longer has your marks for: %(names)s."),
    "foreign": marked(
        "This browser has marks from “%(page)s”, for another game, character or player. "
        "They are not used here."
    ),
}


def script_words() -> dict[str, str]:
    """What the scripts say. They fill in the placeholders themselves."""
    return {key: current().text(each) for key, each in _SCRIPT_WORDS.items()}


def play_area(block: play.Play, context: Context) -> Markup:
    """Everything as it stands at the start, which is all that shows without the script."""
    starts = _starts(block.content)
    content = replace(context, settings=starts).write(block.content)
    unscripted = element(
        "p",
        _(
            "These are your numbers at the start of the game. "
            "Open this file in a browser to change them as you play."
        ),
        class_="without-script muted",
    )
    reset = element("button", _("Reset to the start"), type="button", id="reset")
    advice = _("Tap a marked box to erase it. Tap a number or an underlined word for its rule.")
    foot = element("div", element("p", advice, class_="small muted"), reset, class_="with-script")
    return element("div", (unscripted, content, foot) if starts else content, id="play")


def _starts(blocks: Iterable[object]) -> dict[str, int]:
    """The setting of each control before the player has touched it."""
    starts: dict[str, int] = {}
    for block in blocks:
        match block:
            case play.Choice() | play.Counter():
                starts[block.name] = block.start
            case play.Switch():
                starts[block.name] = 0
            case play.Marks():
                own = {block.name_of(each): each.start for each in _marks_of(block)}
                starts |= own | {block.name: sum(own.values())}
            case play.Controls() | play.Switches():
                starts |= _starts(block.content)
    return starts


def _kept(name: str, label: str, start: int = 0, most: int | None = None) -> dict[str, object]:
    """The attributes of an element that has a setting. `label` is said if that is ever dropped."""
    return {"data_name": name, "data_label": label, "data_start": start, "data_most": most}


def choice(block: play.Choice, context: Context) -> Markup:
    """Radio buttons."""
    plain = replace(context, has_links=False)
    options = [
        element(
            "label",
            element("input", type="radio", name=block.name, value=n, checked=n == block.start),
            element("span", write_words(option.content, plain)),
        )
        for n, option in enumerate(block.content)
    ]
    label = element("b", context.linked(block.label))
    return _group(
        "choice",
        block.label,
        label,
        element("div", options),
        **_kept(block.name, block.label, block.start, len(options) - 1),
    )


def counter(block: play.Counter, context: Context) -> Markup:
    """Its words, or else its label, and then its number between two buttons."""
    words = write_words(block.content, context) or element("b", context.linked(block.label))
    lower, higher = (
        element("button", sign, type="button", value=step, aria_label=label)
        for sign, step, label in (
            ("−", -1, _("%(name)s: one less", name=block.label)),
            ("+", 1, _("%(name)s: one more", name=block.label)),
        )
    )
    number = element("b", str(block.start), class_="count")
    return element(
        "div",
        element("p", words),
        element("div", lower, number, higher, class_="with-script" if block.content else None),
        class_="counter worded" if block.content else "counter",
        role="group",
        aria_label=block.label,
        **_kept(block.name, block.label, block.start, block.most),
    )


def action(block: play.Action, context: Context) -> Markup:
    """A button."""
    if not can_show(block.content):
        return Markup()
    words = write_words(block.content, replace(context, has_links=False))
    sets = _sets(block.blocks, context)
    # A setting that only buttons change needs an element too, to be kept by.
    own = (each.name for each in block.blocks if each.name not in context.settings)
    label = plain_text(block.content).strip()
    kept = (element("span", hidden=True, **_kept(name, label)) for name in own)
    return element(
        "button", words, kept, type="button", class_="action with-script", data_sets=sets
    )


def marks(block: play.Marks, context: Context) -> Markup:
    """A button that adds each kind of mark. The script draws the boxes."""
    kinds = _marks_of(block)
    # With one kind of mark, a tap on a box does all that its button would.
    needs_buttons = len(kinds) > 1 or any(each.content for each in kinds)
    buttons = (
        element(
            "button",
            element("b", f"+ {each.sign}"),
            element("small", each.label),
            type="button",
            hidden=not needs_buttons,
            data_sign=each.sign,
            data_sets=_sets(each.content, context) if each.content else None,
            **_kept(block.name_of(each), block.label, each.start),
        )
        for each in kinds
    )
    notices = (notice(each, context) for each in block.content if isinstance(each, play.Notice))
    lengths = (each.content for each in block.content if isinstance(each, play.Length))
    length = next((_row(each, context) for each in lengths), context.formulas.add(block.count))
    label = element("b", context.linked(block.label))
    head = element("div", label, " ", element("span", class_="count"), notices)
    content = element("div", head, buttons), element("div", class_="squares")
    return _group("marks", block.label, *content, data_track=block.name, data_length=length)


def _marks_of(block: play.Marks) -> list[play.Mark]:
    return [each for each in block.content if isinstance(each, play.Mark)]


def _sets(sets: Iterable[play.Set], context: Context) -> str:
    return json.dumps({each.name: _row(each.content, context) for each in sets})


def _row(words: Words, context: Context) -> int:
    """The row of the formula for a number, which is looked up or typed."""
    typed = plain_text(words).strip()
    formulas = (formula_of(each.table) for each in words if isinstance(each, Lookup))
    return context.formulas.add(next(formulas, int(typed) if typed.isdecimal() else None))


def switches(block: play.Switches, context: Context) -> Markup:
    """Check boxes under a label."""
    label = element("b", context.linked(block.label))
    return _group("switches", block.label, label, context.write(block.content))


def switch(block: play.Switch, context: Context) -> Markup:
    """A check box, which is called by its first words."""
    words = element("span", write_words(block.content, replace(context, has_links=False)))
    label = plain_text(block.content[:1]).strip() or block.name
    box = element("input", type="checkbox", **_kept(block.name, label, most=1))
    face = element("span", words, data_on=_("On"), data_off=_("Off"))
    return element("label", box, face, class_="switch with-script")


def tick(text: str, is_ticked: bool) -> Markup:
    """The box of a goal. It is known by the goal's words."""
    name = f"tick-{crc32(text.encode(errors='replace')):08x}"
    label = text[:_LONGEST_LABEL]
    kept = _kept(name, label, int(is_ticked), 1)
    return element("input", type="checkbox", checked=is_ticked, aria_label=label, **kept)


def readouts(block: play.Readouts, context: Context) -> Markup:
    """Tiles whose numbers change."""
    written = (
        tile(
            context.linked(each.label),
            write_words(each.content, context),
            each.note,
            is_hidden(each.content, context.settings),
        )
        for each in block.content
        if can_show(each.content)
    )
    return tile_list(written)


def notice(block: play.Notice, context: Context) -> Markup:
    """A sentence that stands out."""
    if not can_show(block.content):
        return Markup()
    hidden = is_hidden(block.content, context.settings)
    return element("p", write_words(block.content, context), class_="notice", hidden=hidden)


def _group(kind: str, label: str, /, *content: Markup, **attributes: object) -> Markup:
    look = f"{kind} with-script"
    return element("div", *content, class_=look, role="group", aria_label=label, **attributes)
