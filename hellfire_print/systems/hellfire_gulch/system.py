"""Everything that shared code needs of this game, gathered into its `System`."""

from pathlib import Path

from hellfire_print.problems import Problems
from hellfire_print.systems.hellfire_gulch.importers.columns import RATED_LISTS
from hellfire_print.systems.hellfire_gulch.look import LOOK
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.item import Item
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.views.character import character_view
from hellfire_print.systems.hellfire_gulch.views.dangers import dangers
from hellfire_print.systems.hellfire_gulch.views.duel import DUELS
from hellfire_print.systems.hellfire_gulch.views.items import item_view
from hellfire_print.systems.hellfire_gulch.views.numbers import numbers
from hellfire_print.systems.hellfire_gulch.views.play import play_view
from hellfire_print.systems.hellfire_gulch.views.reports import reports
from hellfire_print.systems.hellfire_gulch.views.rules import blank_view, rules_view
from hellfire_print.systems.hellfire_gulch.warnings import warnings
from hellfire_print.systems.system import Draft, System


def _text_sheets(text: str, path: str, problems: Problems) -> list[Draft]:
    """Loaded only when it is needed, so that printing does not wait for it."""
    from hellfire_print.systems.hellfire_gulch.importers.text_sheet import read_text_sheets

    return read_text_sheets(text, path, problems)


SYSTEM = System(
    name="hellfire-gulch",
    title="Hellfire Gulch",
    folder=Path(__file__).parent,
    look=LOOK,
    rated_lists=RATED_LISTS,
    character_model=GulchCharacter,
    item_model=Item,
    rules_model=Rules,
    game_keys=("locations", "werewolf_rules"),
    audiences={"werewolves": lambda character: character.is_werewolf},
    hide_places=Rules.without_places,
    importers=dict.fromkeys((".txt", ".md"), _text_sheets),
    sheet_words=(
        *("breed", "auspice", "tribe", "gifts", "gnosis", "gnos", "rage", "will"),
        *("end", "endurance", "prc", "perception", "rsn", "reason", "apr", "intuition"),
    ),
    warnings=warnings,
    numbers=numbers,
    reports=reports,
    character_view=character_view,
    play_view=play_view,
    item_view=item_view,
    blank_view=blank_view,
    rules_view=rules_view,
    dangers=dangers,
    duels=DUELS,
)
