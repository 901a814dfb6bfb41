"""How a character stands during play, such as the Wounds marked. `show` has a flag for each."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias


class Condition(NamedTuple):
    """A number that changes in play. A system lists its own as CONDITIONS in its __init__.py."""

    name: str
    help: str
    highest: int = 99


Conditions: TypeAlias = Mapping[str, int]
"""By name. One that is not given stands as it does on the sheet."""
