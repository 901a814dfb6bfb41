"""Whether an item is printed as a card, as money or on paper, if its `style` does not say."""

import re
from math import ceil

from hellfire_print.systems.equipment import Equipment, ItemStyle
from hellfire_print.systems.system import Data

_LETTERS_A_LINE, _LINES_A_CARD = 38, 13
"""What the front of a poker card holds in type that is easy to read."""
_LINES_TAKEN = 5
"""By a picture, or by ratings."""
_SIGNS = {"dollar": "$", "buck": "$", "peso": "$", "pound": "£", "euro": "€", "cent": "¢"}
_CURRENCY = "|".join(_SIGNS)
_MONEY = re.compile(
    rf"(^|[\s-])({_CURRENCY}|cash|money|scrip|bank ?note|greenback)s?( (bill|note|coin|piece)s?)?$"
    r"|^[$£€]\d[\d,.]*( (bill|note|coin|piece)s?)?$",
    re.IGNORECASE,
)
_AMOUNT = re.compile(rf"(?:^|([$£€]))(\d[\d,.]*\d|\d)(?(1)|[ -](?:{_CURRENCY}))", re.IGNORECASE)
_WRITTEN_AS = {
    ItemStyle.HANDWRITTEN: r"\b(letter|note|diary|journal|confession|will|poem)s?\b",
    ItemStyle.TYPED: r"\b(telegram|wire|report|memo|file|transcript|e-?mail)s?\b",
}


def style_view(item: Equipment, *, is_rated: bool) -> Data:
    """How the item is printed. One that is on paper still has a card for any ratings."""
    style = item.style or _suggested_style(item, is_rated)
    is_on_paper = style not in (ItemStyle.CARD, ItemStyle.MONEY)
    return {
        "style": str(style),
        "value": _value(item.name) if style is ItemStyle.MONEY else "",
        "is_on_paper": is_on_paper,
        "has_card": is_rated or not is_on_paper,
    }


def _suggested_style(item: Equipment, is_rated: bool) -> ItemStyle:
    lines = sum(ceil(len(line) / _LETTERS_A_LINE) for line in item.text.splitlines())
    if lines + _LINES_TAKEN * (bool(item.picture) or is_rated) > _LINES_A_CARD:
        named = (each for each, words in _WRITTEN_AS.items() if re.search(words, item.name.lower()))
        return next(named, ItemStyle.PRINTED)
    return ItemStyle.MONEY if _MONEY.search(item.name) and not is_rated else ItemStyle.CARD


def _value(name: str) -> str:
    """What money of that name shows at each end: an amount typed in figures, or else its sign."""
    currency = re.search(rf"\b({_CURRENCY})s?\b", name.lower())
    sign = _SIGNS[currency[1]] if currency else ""
    if not (amount := _AMOUNT.search(name)):
        return sign
    sign = amount[1] or sign
    return f"{amount[2]}{sign}" if sign == "¢" else f"{sign}{amount[2]}"
