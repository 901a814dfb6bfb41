"""Filters for setting text and numbers. None of them does game arithmetic."""

import re
from collections.abc import Callable, Iterable

from markupsafe import Markup

from hellfire_print.documents.markup import PARAGRAPH_BREAK
from hellfire_print.wording import plural, signed

_BLANK_LINE = re.compile(r"\n\s*\n")
_BEFORE_LIST_ENTRY = re.compile(r"\n(?=\s*(?:[-*•]|\d{1,2}[.)]) )")


def printable(value: object) -> object:
    """Applied to everything that a template prints."""
    if value is None:
        return ""
    if type(value) is str and "\n" in value:
        return _BEFORE_LIST_ENTRY.sub(PARAGRAPH_BREAK, _BLANK_LINE.sub(PARAGRAPH_BREAK, value))
    return value


def prose(text: str, lead: str = "") -> Markup:
    """A <p> for each paragraph, the first opening with `lead` in bold."""
    opening = Markup("<b>{}</b>\xa0 ").format(lead) if lead else ""
    return Markup().join(
        Markup("<p>{}{}</p>").format("" if index else opening, printable(paragraph))
        for index, paragraph in enumerate(_BLANK_LINE.split(text) if text else ())
    )


def dash(value: object) -> object:
    return "–" if value is None or value == "" else value


def dotted(parts: Iterable[object]) -> str:
    """Those that are not empty, with a dot between them."""
    return "\xa0· ".join(str(part) for part in parts if part is not None and part != "")


def tight(text: object) -> str:
    """Kept on one line."""
    return str(text).replace(" ", "\xa0")


FILTERS: dict[str, Callable[..., object]] = {
    each.__name__: each for each in (prose, signed, dash, dotted, tight, plural)
}
