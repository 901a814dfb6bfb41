"""Filters for setting text and numbers. None of them does game arithmetic."""

import json
import re
from collections.abc import Callable, Iterable

from markupsafe import Markup

from hellfire_print.documents.markup import PARAGRAPH_BREAK
from hellfire_print.documents.prose_markup import as_blocks, as_words
from hellfire_print.prose.tree import RichText, listed
from hellfire_print.systems.lookups import ControlledValue
from hellfire_print.wording import plural, signed

_BLANK_LINE = re.compile(r"\n\s*\n")
_BEFORE_LIST_ENTRY = re.compile(r"\n(?=\s*(?:[-*•]|\d{1,2}[.)]) )")


def printable(value: object) -> object:
    """Applied to everything that a template prints."""
    if value is None:
        return ""
    if isinstance(value, RichText):
        return as_words(value.passages)
    if type(value) is str and "\n" in value:
        return _BEFORE_LIST_ENTRY.sub(PARAGRAPH_BREAK, _BLANK_LINE.sub(PARAGRAPH_BREAK, value))
    return value


def prose(text: str, lead: str = "", level: int = 1) -> Markup:
    """The text as blocks. `lead` opens its first paragraph, and headings start at `level`."""
    if not text:
        return Markup()
    if isinstance(text, RichText):
        return as_blocks(text.passages, lead, level=level)
    opening = Markup("<b>{}</b>\xa0 ").format(lead) if lead else ""
    return Markup().join(
        Markup("<p>{}{}</p>").format("" if index else opening, printable(paragraph))
        for index, paragraph in enumerate(_BLANK_LINE.split(text))
    )


def prose_list(texts: Iterable[str], marker: str = "bullet") -> Markup:
    """The texts as the entries of one list, which keep their own sublists and headings."""
    return as_blocks(tuple(listed(texts)), marker=marker)


def dash(value: object) -> object:
    """A dash in place of a value that is missing."""
    return "–" if value is None or value == "" else value


def dotted(parts: Iterable[object]) -> str:
    """Those that are not empty, with a dot between them."""
    return "\xa0· ".join(str(part) for part in parts if part is not None and part != "")


def tight(text: object) -> str:
    """Kept on one line."""
    return str(text).replace(" ", "\xa0")


def lookup(value: object, yes: str = "", no: str | None = None) -> Markup:
    """A value of `now`, as text that follows the controls. True and false become `yes` and `no`."""

    def table(each: object) -> object:
        if isinstance(each, ControlledValue):
            return [each.control, *([least, table(step)] for least, step in each.steps)]
        return (yes if each else no) if isinstance(each, bool) else each

    written = json.dumps(table(value), separators=(",", ":"), ensure_ascii=False, default=str)
    return Markup('<lookup table="{}"/>').format(written)


FILTERS: dict[str, Callable[..., object]] = {
    each.__name__: each for each in (prose, prose_list, signed, dash, dotted, tight, plural, lookup)
}
