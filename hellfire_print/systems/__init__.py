"""The systems, one package each, and what can be known of one without loading it.

For all else, shared code reaches a game's rules only through its `System`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from hellfire_print.systems.system import AnySystem

DEFAULT_SYSTEM = "hellfire-gulch"


def system_names() -> list[str]:
    """List the systems, without importing them, which keeps `--help` quick."""
    files = (file for folder in __path__ for file in Path(folder).glob("*/system.py"))
    return sorted(file.parent.name.replace("_", "-") for file in files)


def load_system(name: str) -> "AnySystem":
    """Import a system, which takes a tenth of a second."""
    system: AnySystem = import_module(f"{_package(name)}.system").SYSTEM
    return system


class ConditionError(ValueError):
    """A condition that the system lacks, or a value that it cannot have. It gives the remedy."""


@dataclass(frozen=True)
class Condition:
    """A number that changes in play, such as the Wounds marked. `show` has a flag for each.

    A system lists its own as CONDITIONS in its __init__.py.
    """

    name: str
    help: str
    highest: int = 99

    def check(self, value: object) -> None:
        """Raise ConditionError unless the condition can have that value."""
        if type(value) is not int or not 0 <= value <= self.highest:
            advice = f"give a whole number from 0 to {self.highest}"
            raise ConditionError(f"{self.name} cannot be {value!r}; {advice}")


class Switch(Condition):
    """A condition that holds or does not, such as a frenzy."""

    def check(self, value: object) -> None:
        """Raise ConditionError unless the value is True or False."""
        if type(value) is not bool:
            raise ConditionError(f"{self.name} cannot be {value!r}; give True or False")


@dataclass(frozen=True, kw_only=True)
class Tally(Condition):
    """A number for each of some ratings, such as the points crossed off each Stat."""

    rating: Callable[[str], object]
    """The rating that a name means. It raises ValueError, with the remedy, if there is none."""

    def check(self, value: object) -> None:
        """Raise ConditionError unless the value maps ratings to whole numbers."""
        if not isinstance(value, Mapping):
            raise ConditionError(f"{self.name} cannot be {value!r}; give a number for each name")
        for name, number in value.items():
            try:
                self.rating(str(name))
            except ValueError as error:
                raise ConditionError(f"{self.name}: {error}") from None
            Condition(f"{self.name} {name}", self.help, self.highest).check(number)


Conditions: TypeAlias = Mapping[str, Any]
"""By name. One that is not given stands as it does on the sheet."""


def conditions_of(name: str) -> Sequence[Condition]:
    """What changes in play in that system, found without importing the rest of it."""
    conditions: Sequence[Condition] = getattr(import_module(_package(name)), "CONDITIONS", ())
    return conditions


def _package(name: str) -> str:
    return f"{__name__}.{name.replace('-', '_')}"
