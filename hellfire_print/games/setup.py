"""A game before it has any characters: game.yaml, read and applied to a system."""

import re
from dataclasses import dataclass
from pathlib import Path

from hellfire_print.games.finding import GameFolder
from hellfire_print.games.game import Game
from hellfire_print.games.settings import SYSTEM_NAME, GameFile, game_file_with
from hellfire_print.games.theming import themed
from hellfire_print.games.unprintable import unprintable_warnings
from hellfire_print.problems import Position, Problems
from hellfire_print.reading.decoding import read_text
from hellfire_print.reading.tree import Fields, Node, fields_at, lookup, texts_in
from hellfire_print.reading.validation import validate
from hellfire_print.reading.yaml.file import parse_yaml
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems import load_system
from hellfire_print.systems.rules import load_rules

_BARE_COLOUR = re.compile(r"(?im)((?:accent|colou?r) *: +)(#(?:[\da-f]{3}){1,2})\b")
"""YAML would take it for a comment."""


@dataclass(frozen=True)
class Setup:
    found: GameFolder | None
    settings: GameFile
    system: str
    """The game's own. House rules apply to it alone."""
    house_rules: tuple[Node, ...] = ()

    def game(self, system_name: str, problems: Problems) -> Game:
        """With the shipped rules if the house rules fail, so that characters are still checked."""
        system, found, settings = load_system(system_name), self.found, self.settings
        is_own = system_name == self.system
        house_rules = self.house_rules if is_own else ()
        rules = load_rules(system, problems, *house_rules) or load_rules(system, problems)
        assert rules
        look = themed(system.look, settings, found.folder, problems) if found else system.look
        if found and found.game_file:
            casting = (text for entry in settings.cast.values() for _, text in entry)
            typed = [settings.title, *casting, *(t for r in house_rules for t in texts_in(r))]
            problems.extend(unprintable_warnings("".join(typed), found.game_file, "the game", look))
        output = found.output if found else Path()
        game = Game(
            title=settings.title or system.title,
            folder=found.folder if found else None,
            system=system,
            rules=rules,
            look=look,
            options=PrintOptions(**settings.print.chosen()),
            topics_position=settings.print.position("topic"),
            output=output,
            shared_output=output if is_own else output / system_name,
        )
        for path in game.own_templates:
            text = read_text(path, Problems()) or ""
            problems.extend(unprintable_warnings(text, path, "this template", look))
        return game


def read_game_file(path: Path | None, problems: Problems) -> Fields:
    """Empty if there is no file, or if it holds only comments."""
    text = read_text(path, problems) if path else None
    tree = None
    if text and re.search(r"(?m)^\s*[^\s#-]", text):
        tree = parse_yaml(_BARE_COLOUR.sub(r'\1"\2"', text), str(path), problems)
    return tree or fields_at({}, Position(str(path)))


def system_named_in(tree: Fields, problems: Problems) -> str | None:
    """The empty text if the file names none, and None if it names one that does not exist."""
    typed = lookup(tree, "system")
    try:
        return SYSTEM_NAME.parse(typed) if typed else ""
    except ValueError as error:
        assert typed
        problems.error(typed.position, f"system: {error}")
        return None


def set_up(found: GameFolder, tree: Fields, system: str, problems: Problems) -> Setup:
    keys = load_system(system).game_keys
    settings = validate(game_file_with(keys), tree, problems) if tree else None
    # Taken from the tree, so that house rules still count when another setting is wrong.
    lifted = {key: value for key in keys if (value := lookup(tree, key))}
    house_rules = (lookup(tree, "rules"), fields_at(lifted, tree.position))
    return Setup(found, settings or GameFile(), system, tuple(filter(None, house_rules)))
