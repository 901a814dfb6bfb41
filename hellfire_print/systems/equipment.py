"""What an entry of `equipment` has in every system."""

from pydantic import Field

from hellfire_print.reading.model import Entry
from hellfire_print.reading.notation import Name
from hellfire_print.reading.values import Prose


class Equipment(Entry):
    """A thing that can change hands. Each system adds its ratings as a weapon or armor."""

    name: Name
    text: Prose = Field("", description="Printed on its card, which can change hands.")
