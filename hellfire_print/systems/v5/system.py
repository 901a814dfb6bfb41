"""Everything that shared code needs of this game, gathered into its `System`."""

from operator import attrgetter
from pathlib import Path

from hellfire_print.systems.system import System
from hellfire_print.systems.v5.importers.progeny import import_progeny
from hellfire_print.systems.v5.look import LOOK
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.item import Item
from hellfire_print.systems.v5.model.rules import NAME, Rules
from hellfire_print.systems.v5.views.character import blank_view, character_view
from hellfire_print.systems.v5.views.dangers import dangers
from hellfire_print.systems.v5.views.duel import DUELS
from hellfire_print.systems.v5.views.items import item_view
from hellfire_print.systems.v5.views.numbers import numbers
from hellfire_print.systems.v5.views.reports import reports
from hellfire_print.systems.v5.views.rules import rules_view
from hellfire_print.systems.v5.views.warnings import warnings

SYSTEM = System(
    name=NAME,
    title="Vampire 5th edition",
    folder=Path(__file__).parent,
    look=LOOK,
    character_model=V5Character,
    item_model=Item,
    rules_model=Rules,
    importers={".json": import_progeny},
    audiences={"vampires": attrgetter("is_vampire")},
    dangers=dangers,
    warnings=warnings,
    numbers=numbers,
    reports=reports,
    character_view=character_view,
    item_view=item_view,
    blank_view=blank_view,
    rules_view=rules_view,
    duels=DUELS,
)
