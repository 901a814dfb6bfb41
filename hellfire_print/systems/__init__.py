"""One package a game. Shared code reaches a game only through its `System`."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hellfire_print.systems.system import AnySystem

DEFAULT_SYSTEM = "hellfire-gulch"


def system_names() -> list[str]:
    """Found without importing them, which keeps `--help` quick."""
    rules_files = Path(__file__).parent.glob("*/rules.yaml")
    return sorted(rules.parent.name.replace("_", "-") for rules in rules_files)


def load_system(name: str) -> "AnySystem":
    system: AnySystem = import_module(f"{__name__}.{name.replace('-', '_')}").SYSTEM
    return system
