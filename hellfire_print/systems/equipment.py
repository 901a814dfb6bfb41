"""What an entry of `equipment` has in every system."""

import re
from typing import Annotated

from hellfire_print.problems import Position
from hellfire_print.reading.context import Reading
from hellfire_print.reading.model import Entry
from hellfire_print.reading.notation import Name
from hellfire_print.reading.record import field
from hellfire_print.reading.tree import Fields, Node, fields_at
from hellfire_print.reading.values import Keyword, OneLine, Prose, Rating

MOST_COPIES = 200
Copies = Annotated[int, Rating(1, MOST_COPIES)]

_TIMES = re.compile(r"(?i)(?<=\D) [x×] ?([1-9]\d{0,8})(?=$| \(|: )")
"""The end of `Ticket x5`, but not of `Plank 2 x 4`."""


class ItemStyle(Keyword):
    """What an item is printed as: a card, a banknote, or a paper in one of three letterings."""

    CARD = "card"
    MONEY = "money"
    HANDWRITTEN = "handwritten"
    TYPED = "typed"
    PRINTED = "printed"


class Equipment(Entry):
    """A thing that can change hands. Each system adds its ratings as a weapon or armor."""

    name: Name
    text: Prose = field("", description="Printed on its card, which can change hands.")
    count: Copies = field(1, description="That many cards.")
    picture: OneLine = field("", description="For its card, by its path from this file.")
    style: ItemStyle | None = field(None, description="By default, what suits its name and text.")
    note: Prose = field("", description="Printed on the sheet of its first holder, and on no card.")

    @classmethod
    def _from_line(cls, line: str, position: Position, reading: Reading) -> Node:
        times = _TIMES.search(line)
        if not times or int(times[1]) > MOST_COPIES:
            # More than could be cut out, as in `Dollars x5000`, stays the name of one card.
            return super()._from_line(line, position, reading)
        fields = super()._from_line(line[: times.start()] + line[times.end() :], position, reading)
        assert isinstance(fields, Fields)
        return fields_at({**fields, "count": times[1]}, position)
