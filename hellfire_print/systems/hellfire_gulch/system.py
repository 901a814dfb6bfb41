"""Everything that shared code needs of this game, gathered into its `System`."""

from cmath import rect
from collections.abc import Sequence
from math import pi
from pathlib import Path
from typing import TYPE_CHECKING

from hellfire_print.settings.look import Look, Stationery, packaged_font
from hellfire_print.systems import Conditions
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.item import Item
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.views.character import character_view
from hellfire_print.systems.hellfire_gulch.views.fight import dangers, duel_model
from hellfire_print.systems.hellfire_gulch.views.items import item_view
from hellfire_print.systems.hellfire_gulch.views.rules import blank_view, rules_view
from hellfire_print.systems.hellfire_gulch.warnings import warnings
from hellfire_print.systems.system import Report, System, View

if TYPE_CHECKING:
    from hellfire_print.systems.console import ConsoleModel
    from hellfire_print.systems.importing import RatedList, SheetLayout

_CENTRE = complex(50, 50)
_QUARTER_CIRCLE = 0.5523
"""How far a Bézier curve's handles reach, in radii, to draw a quarter of a circle."""


def _at(*points: complex) -> str:
    return " ".join(f"{point.real:.2f} {point.imag:.2f}" for point in points)


def _ball(centre: complex, radius: float) -> str:
    path, spoke = f"M {_at(centre + radius)}", complex(radius)
    for _ in range(4):
        turned = spoke * 1j
        handles = spoke + turned * _QUARTER_CIRCLE, turned + spoke * _QUARTER_CIRCLE
        path += f" C {_at(*(centre + offset for offset in (*handles, turned)))}"
        spoke = turned
    return f"{path} Z"


def _sheriffs_star() -> str:
    """The balls wind the same way as the star, so that they fill where they overlap it."""
    corners = [_CENTRE + rect(24 if n % 2 else 43, (n - 3) * pi / 6) for n in range(12)]
    star = f"M {' L '.join(map(_at, corners))} Z"
    return " ".join([star, *(_ball(tip, 6.5) for tip in corners[::2])])


LOOK = Look(
    accent="#8c2318",
    tint="#f5efe2",
    title_font=packaged_font("fontpkg_alfa_slab_one", "AlfaSlabOne-Regular.ttf"),
    stationery=Stationery(
        packaged_font("fontpkg_dancing_script", "DancingScript[wght].ttf"), "#33200f", is_old=True
    ),
    corners="notched",
    emblem=_sheriffs_star(),
)


# Printing a sheet needs none of these, so each imports its module when it is called.
def _rated_lists() -> Sequence["RatedList"]:
    from hellfire_print.systems.hellfire_gulch.importers import RATED_LISTS

    return RATED_LISTS


def _sheet_layout() -> "SheetLayout":
    from hellfire_print.systems.hellfire_gulch.importers import LAYOUT

    return LAYOUT


def _numbers(character: GulchCharacter, rules: Rules, conditions: Conditions) -> View:
    from hellfire_print.systems.hellfire_gulch.views.show import numbers

    return numbers(character, rules, conditions)


def _reports(character: GulchCharacter, rules: Rules, conditions: Conditions) -> list[Report]:
    from hellfire_print.systems.hellfire_gulch.views.show import reports

    return reports(character, rules, conditions)


def _play_view(character: GulchCharacter, rules: Rules) -> View:
    from hellfire_print.systems.hellfire_gulch.views.play import play_view

    return play_view(character, rules)


def _console() -> "ConsoleModel[GulchCharacter, Rules]":
    from hellfire_print.systems.hellfire_gulch.views.console import CONSOLE

    return CONSOLE


SYSTEM = System(
    name="hellfire-gulch",
    title="Hellfire Gulch",
    folder=Path(__file__).parent,
    look=LOOK,
    rated_lists=_rated_lists,
    character_model=GulchCharacter,
    item_model=Item,
    rules_model=Rules,
    game_keys=("locations", "werewolf_rules"),
    audiences={"werewolves": lambda character: character.is_werewolf},
    hide_places=Rules.without_places,
    sheet_layout=_sheet_layout,
    sheet_words=(
        *("breed", "auspice", "tribe", "gifts", "gnosis", "gnos", "rage", "will"),
        *("end", "endurance", "prc", "perception", "rsn", "reason", "apr", "intuition"),
    ),
    warnings=warnings,
    console=_console,
    numbers=_numbers,
    reports=_reports,
    character_view=character_view,
    play_view=_play_view,
    item_view=item_view,
    blank_view=blank_view,
    rules_view=rules_view,
    dangers=dangers,
    duels=duel_model,
)
