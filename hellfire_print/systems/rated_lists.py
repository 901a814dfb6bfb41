"""Lists whose entries may each have a column of a spreadsheet, with the level in the cells."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


def _never(*_: object) -> bool:
    return False


@dataclass(frozen=True)
class RatedList:
    """A list such as a character's Skills, and how to tell that a heading names an entry of it."""

    key: str
    includes: Callable[[str, Any], bool] = _never
    """Given a heading and the rules, whether it is the name of an entry."""
    detail_key: str = "text"
    """The key of an entry for what stands in brackets, after the heading or the level."""
    is_detail: Callable[[str], bool] = _never
    """Whether a word beside a heading marks it as an entry, as a Stat marks a Skill."""
    has_level_zero: bool = False
    """Whether an entry at 0 differs from no entry."""
    takes_any_name: bool = False
    """Whether authors make up names, so that any column among its others may be one."""
