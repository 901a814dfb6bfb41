"""What an entry of `equipment` has in every system, and how to tell a weapon by its name."""

import re
from collections.abc import Collection, Mapping
from typing import Annotated

from pydantic import AfterValidator

from hellfire_print.input.model import Entry, Reading
from hellfire_print.input.notation import find
from hellfire_print.input.spelling import fold, nearest, quoted, similar_name
from hellfire_print.input.tree import Fields, Node, fields_at
from hellfire_print.input.values import Keyword, Name, OneLine, Prose, Rating
from hellfire_print.problems import Position
from hellfire_print.settings.icons import icon_named, icon_names

_LONGEST_NAME = 200
_COUNT_OR_ASIDE = re.compile(
    r"(?i)(?<!\S)(?:[x×] ?\d+|\d+(?: ?[x×])?)(?!\S)| (?:with|and|in|for) .*"
)
_SUPPLIES = {
    *("ammo", "ammunition", "arrow", "ball", "bolt", "buckshot", "bullet", "cap", "cartridge"),
    *("gunpowder", "load", "powder", "reload", "round", "shell", "shot", "slug"),
    *("bandolier", "belt", "case", "clip", "holster", "mag", "magazine", "quiver", "scabbard"),
    *("kit", "licence", "license", "oil", "part", "permit", "scope", "sheath", "silencer", "sling"),
}
_AROUND_SUPPLIES = {"a", "bag", "box", "boxe", "cleaning", "extra", "gun", "of", "pouch", "spare"}
"""Like those above, without a last s."""


def is_supply(name: str) -> bool:
    """Whether it is named like something for a weapon: `Ammo (pistol)` is no pistol."""
    return not _SUPPLIES.isdisjoint(_singular_words(name)[-1:])


def weapon_like(
    name: str, remark: str, listed: Collection[str], other_words: Mapping[str, str]
) -> str | None:
    """The listed name that plain gear may have been meant as. `remark` is from its brackets.

    `Pistols x2` and `Rifle with scope` are like weapons, and `Rifle cartridges` is not.
    """
    if is_supply(name) and set(_singular_words(name)) <= _SUPPLIES | _AROUND_SUPPLIES:
        return None
    words, remark = _words(name), remark[:_LONGEST_NAME]
    endings = " ".join(words), " ".join(words[-2:]), *words[-1:]
    for guess in dict.fromkeys((name, *endings, *remark.split(","), *remark.split()[-1:])):
        other_word = find(other_words, guess) or find(other_words, guess.removesuffix("s"))
        if meant := other_word or similar_name(guess, listed):
            return meant
    return None


def how_to_arm(name: str, weapon: str, no_weapon: str) -> str:
    """The remedy for gear that is like `weapon`. `no_weapon` is the system's mark for gear."""
    if is_supply(name):
        as_weapon, as_gear = f"{{name: {name}, weapon: {weapon}}}", f"{name} for {weapon}"
        return f"Write {quoted(as_weapon)} for that, or else {quoted(as_gear)}"
    return f"Write {quoted(f'{name} ({weapon})')} for each one, or else ({no_weapon})"


def _words(name: str) -> list[str]:
    return _COUNT_OR_ASIDE.sub("", name[:_LONGEST_NAME]).split()


def _singular_words(name: str) -> list[str]:
    return [fold(word).removesuffix("s") for word in _words(name)]


MOST_COPIES = 200
Copies = Annotated[int, Rating(1, MOST_COPIES)]

_TIMES = re.compile(r"(?i)(?<=\D) [x×] ?(\d+(?:,\d{3})*)(?=$| \(|: )")
"""The end of `Ticket x5`, but not of `Plank 2 x 4`."""


class ItemStyle(Keyword):
    """What an item is printed as: a card, a banknote, or a paper in one of three letterings."""

    CARD = "card"
    MONEY = "money"
    HANDWRITTEN = "handwritten"
    TYPED = "typed"
    PRINTED = "printed"


def known_icon(typed: str) -> str:
    """The usual name of that drawing. Raises ValueError, with the nearest."""
    if (name := typed and icon_named(typed)) is not None:
        return name
    guess = nearest(typed, icon_names(), 0)
    raise ValueError(f"there is no icon {quoted(typed)}; did you mean {guess}?")


class Equipment(Entry):
    """A thing that can change hands. Each system adds its ratings as a weapon or armor."""

    name: Name
    text: Prose = ""
    """Printed on its card, which can change hands."""
    count: Copies = 1
    """That many cards."""
    picture: OneLine = ""
    """For its card, by its path from this file."""
    icon: Annotated[OneLine, AfterValidator(known_icon)] = ""
    """The drawing on a card that has no picture, such as key. By default, its name decides."""
    style: ItemStyle | None = None
    """By default, what suits its name and text."""
    note: Prose = ""
    """Printed on the sheet of its first holder, and on no card."""

    @classmethod
    def _from_line(cls, line: str, position: Position, reading: Reading) -> Node:
        times = _TIMES.search(line)
        if not times:
            return super()._from_line(line, position, reading)
        fields = super()._from_line(line[: times.start()] + line[times.end() :], position, reading)
        assert isinstance(fields, Fields)
        return fields_at({**fields, "count": times[1].replace(",", "")}, position)
