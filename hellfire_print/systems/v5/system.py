"""Everything that shared code needs of this game, gathered into its `System`."""

from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING

from hellfire_print.problems import Problems
from hellfire_print.settings.look import Look, Stationery, packaged_font
from hellfire_print.systems import Conditions
from hellfire_print.systems.system import Report, System, View
from hellfire_print.systems.v5.model.character import Item, V5Character
from hellfire_print.systems.v5.model.rules import NAME, Rules
from hellfire_print.systems.v5.views.character import blank_view, character_view
from hellfire_print.systems.v5.views.fight import dangers
from hellfire_print.systems.v5.views.items import item_view
from hellfire_print.systems.v5.views.rules import rules_view
from hellfire_print.systems.v5.warnings import warnings

if TYPE_CHECKING:
    from hellfire_print.systems.console import ConsoleModel
    from hellfire_print.systems.duels import DuelModel
    from hellfire_print.systems.importing import RatedList, SheetLayout, Transcript
    from hellfire_print.systems.v5.engine.duel import Duelist

_DROP = "M 50 1 C 56 24 82 44 82 67 C 82 85 68 99 50 99 C 32 99 18 85 18 67 C 18 44 44 24 50 1 Z"
# It winds against the drop, and so is cut out of it.
_GLINT = "M 28 63 C 25.5 77 35 89 48 90 C 38.5 85 30.5 76 28 63 Z"

LOOK = Look(
    accent="#9b0f2b",
    tint="#f1eef0",
    title_font=packaged_font("fontpkg_dm_serif_display", "DMSerifDisplay-Regular.ttf"),
    stationery=Stationery(packaged_font("fontpkg_caveat", "Caveat[wght].ttf"), "#14183a"),
    corners="bevelled",
    emblem=f"{_DROP} {_GLINT}",
)


# Printing a sheet needs none of these, so each imports its module when it is called.
def _rated_lists() -> Sequence["RatedList"]:
    from hellfire_print.systems.v5.importers import RATED_LISTS

    return RATED_LISTS


def _json_exports(text: str, path: str, problems: Problems) -> list["Transcript"]:
    from hellfire_print.systems.v5.importers import read_json_exports

    return read_json_exports(text, path, problems)


def _sheet_layout() -> "SheetLayout":
    from hellfire_print.systems.v5.importers.stat_block import LAYOUT

    return LAYOUT


def _numbers(character: V5Character, rules: Rules, conditions: Conditions) -> View:
    from hellfire_print.systems.v5.views.show import numbers

    return numbers(character, rules, conditions)


def _reports(character: V5Character, rules: Rules, conditions: Conditions) -> list[Report]:
    from hellfire_print.systems.v5.views.show import reports

    return reports(character, rules, conditions)


def _play_view(character: V5Character, rules: Rules) -> View:
    from hellfire_print.systems.v5.views.play import play_view

    return play_view(character, rules)


def _duels() -> "DuelModel[V5Character, Rules, Duelist]":
    from hellfire_print.systems.v5.engine.duel import DUELS

    return DUELS


def _console() -> "ConsoleModel[V5Character, Rules]":
    from hellfire_print.systems.v5.views.console import CONSOLE

    return CONSOLE


SYSTEM = System(
    name=NAME,
    title="Vampire 5th edition",
    folder=Path(__file__).parent,
    look=LOOK,
    rated_lists=_rated_lists,
    character_model=V5Character,
    item_model=Item,
    rules_model=Rules,
    importers={".json": _json_exports},
    sheet_layout=_sheet_layout,
    sheet_words=(
        *("clan", "sire", "generation", "potency", "humanity", "disciplines", "pools"),
        *("difficulties", "stamina", "sta", "manipulation", "man", "wits", "resolve", "res"),
    ),
    audiences={"vampires": attrgetter("is_vampire")},
    dangers=dangers,
    warnings=warnings,
    console=_console,
    numbers=_numbers,
    reports=_reports,
    character_view=character_view,
    play_view=_play_view,
    item_view=item_view,
    blank_view=blank_view,
    rules_view=rules_view,
    duels=_duels,
)
