"""Values that are typed as one piece of text, such as `Str+1`."""

from typing import Self

from hellfire_print.reading.context import Reading
from hellfire_print.reading.notation import check_line
from hellfire_print.reading.tree import Node, Text


class Notated:
    """A value that is written as one piece of text, and dumped as that text."""

    accepts = str | int
    """What may be typed, for the JSON Schema."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read the value from its text. Raises ValueError with the remedy."""
        raise NotImplementedError

    @classmethod
    def read(cls, typed: Node, reading: Reading) -> Self:
        """Read a model's field."""
        if not isinstance(typed, Text):
            raise ValueError("expected a single line, without [ ] or { } around it")
        line = " ".join(typed.split())
        check_line(line)
        return cls.parse(line)
