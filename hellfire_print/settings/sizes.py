"""Paper, card and badge sizes, in points."""

import re
from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4
_UNITS = {"in": INCH, "mm": MM, "cm": 10 * MM}


class Size(NamedTuple):
    """A width and a height."""

    width: float
    height: float

    def turned(self) -> "Size":
        """The same size on its side."""
        return Size(self.height, self.width)


def _inches(width: float, height: float) -> Size:
    return Size(width * INCH, height * INCH)


PAPERS = {"letter": _inches(8.5, 11), "a4": Size(210 * MM, 297 * MM)}
CARDS = {
    "poker": _inches(2.5, 3.5),
    "index": _inches(3, 5),
    "bridge": _inches(2.25, 3.5),
    "tarot": _inches(2.75, 4.75),
    "mini": _inches(1.75, 2.5),
}
PLACE_CARD = _inches(3.9, 2.5)
"""As it stands. Four fit on either paper before they are folded."""
BADGE = _inches(4, 3)
LARGE_PRINT_CARD = _inches(3.75, 5.25)
"""What a poker card becomes in large print: half as big again, and four to a sheet."""

_SHORTEST_MM, _WIDEST_MM, _TALLEST_MM = 40, 127, 190
"""A smaller card holds no table, and a larger one does not fit on a sheet beside its back."""
_NUMBER = r"([0-9]+[.,]?[0-9]*)"
_MEASURES = rf"{_NUMBER}(mm|cm|in)?[x×]{_NUMBER}(mm|cm|in)"


def card_size(typed: str) -> Size:
    """The size that a name or `WxH` with a unit stands for. Raises ValueError with the remedy."""
    text = "".join(typed.lower().split())
    if text in CARDS:
        return CARDS[text]
    match = re.fullmatch(_MEASURES, text)
    if not match:
        raise ValueError(
            f"'{typed}' is not a card size; write {', '.join(CARDS)}, "
            "or a width and height in mm, cm or in, such as 63x88mm"
        )
    measures = (match[1], match[2] or match[4]), (match[3], match[4])
    size = Size(*(float(number.replace(",", ".")) * _UNITS[unit] for number, unit in measures))
    width, height = (round(side / MM, 1) for side in size)
    if min(width, height) < _SHORTEST_MM or width > _WIDEST_MM or height > _TALLEST_MM:
        raise ValueError(
            f"a card of {typed} cannot be printed; choose a width from {_SHORTEST_MM} to "
            f"{_WIDEST_MM} mm (5 in), and a height from {_SHORTEST_MM} to {_TALLEST_MM} mm"
        )
    return size
