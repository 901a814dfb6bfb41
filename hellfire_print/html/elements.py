"""Writes HTML elements. Text and attributes are always escaped, so users' text stays text."""

from collections.abc import Iterable
from typing import TypeAlias

from markupsafe import Markup, escape

Content: TypeAlias = str | Iterable[str]
"""Text, Markup, or several of either."""

_WITHOUT_END = {"br", "hr", "img", "input", "meta"}


def element(tag: str, /, *content: Content, **attributes: object) -> Markup:
    """An element. `class_` and `aria_label` stand for `class` and `aria-label`.

    An attribute that is True stands alone, and one that is False or None is left out.
    """
    written = "".join(
        f" {name.rstrip('_').replace('_', '-')}" + ("" if value is True else f'="{escape(value)}"')
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    end = "" if tag in _WITHOUT_END else f"</{tag}>"
    return Markup(f"<{tag}{written}>{joined(*content)}{end}")


def joined(*content: Content) -> Markup:
    """All of it, one piece after another."""
    pieces = ([each] if isinstance(each, str) else each for each in content)
    return Markup().join(piece for each in pieces for piece in each)


def classes(*names: object) -> str | None:
    """A `class` attribute of those names that are not empty."""
    return " ".join(str(name) for name in names if name) or None
