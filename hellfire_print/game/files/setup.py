"""A game before it has any characters: game.yaml and its includes, applied to a system."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from hellfire_print.game.files.finding import GameFolder, file_in_game, game_files_in
from hellfire_print.game.game import Game
from hellfire_print.game.look import language_of, themed, unprintable_in_file
from hellfire_print.game.settings import STORY_KEYS, SYSTEM_NAME, GameFile, game_file_with, ids_in
from hellfire_print.game.template_copies import warn_if_outdated
from hellfire_print.input.memory import remembered
from hellfire_print.input.model import Model, TextReader, validate
from hellfire_print.input.narrators.notes import report_notes
from hellfire_print.input.notation import as_entries, as_ratings, one_key_each, too_long
from hellfire_print.input.prose.cuts import without_comments
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.text import read_text
from hellfire_print.input.tree import (
    NOWHERE,
    Fields,
    Items,
    Node,
    Text,
    fields_at,
    items_at,
    lookup,
    position_of,
    text_at,
    texts_in,
)
from hellfire_print.input.values import whole_number
from hellfire_print.input.yaml.file import parse_yaml
from hellfire_print.language import ENGLISH, Language
from hellfire_print.problems import InputError, Position, Problems
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems import load_system
from hellfire_print.systems.character import FORMAT
from hellfire_print.systems.rules import SystemRules, load_rules

_MOST_STORY_ENTRIES = 2_000
"""Groups, papers, items or events: the limit is on each."""
_MOST_INCLUDES = 200
_DEEPEST_INCLUDE = 8
_BARE_COLOUR = re.compile(r"(?im)((?:accent|colou?r) *: +)(#(?:[\da-f]{3}){1,2})\b")
"""YAML would take it for a comment."""
_BY_ID = ("cast", "groups", "papers", "items", "plots", "locations")
"""An entry under one of these is given whole, in one file."""


@dataclass
class GameTree:
    """What game.yaml says, with all that it includes."""

    fields: Fields
    included: dict[Path, Path] = field(default_factory=dict)
    """Where each included file really lies, and its path in positions, in the order of reading."""
    formats: dict[str, int] = field(default_factory=dict)
    """The `format` of each included file that gives its own, by the path in its positions."""


@dataclass(frozen=True)
class Setup:
    """A game's settings, and the story as it was typed."""

    found: GameFolder | None
    settings: GameFile
    system: str
    """The game's own. House rules apply to it alone."""
    tree: GameTree = field(default_factory=lambda: GameTree(fields_at({}, NOWHERE)))
    house_rules: tuple[Node, ...] = ()

    @property
    def folder(self) -> Path:
        """Holds every file that game.yaml may name."""
        return self.found.folder if self.found else Path()

    @cached_property
    def format(self) -> int:
        """The format of each file that gives none."""
        return format_typed(lookup(self.tree.fields, "format"), 1)

    @cached_property
    def rules_as_typed(self) -> str:
        """The house rules with the place of each text, to tell whether they have changed."""
        texts = (text for each in self.house_rules for text in texts_in(each))
        return repr((self.house_rules, [(it.position, it.lines) for it in texts]))

    def format_at(self, position: Position) -> int:
        """The format of what was typed there, in game.yaml or an included file."""
        return self.tree.formats.get(position.path, self.format)

    def entries(self, key: str) -> list[tuple[Text, Node]]:
        """Each id and entry under `groups`, `papers` or `items`."""
        return _named(lookup(self.tree.fields, key))[:_MOST_STORY_ENTRIES]

    def events(self) -> list[Node]:
        """Each entry under `timeline`."""
        typed = lookup(self.tree.fields, "timeline")
        return events_in(typed)[:_MOST_STORY_ENTRIES] if isinstance(typed, Fields | Items) else []

    @property
    def rates_places(self) -> bool:
        """Whether the system gives places ratings, and so reads `locations` as rules."""
        return "locations" in load_system(self.system).game_keys

    def locations(self) -> Iterator[tuple[Text, Node]]:
        """Each name and entry under `locations`, in whichever shape they were typed."""
        for holder in self.house_rules if self.rates_places else (self.tree.fields,):
            typed = lookup(holder, "locations") if isinstance(holder, Fields) else None
            with suppress(ValueError):
                for entry in as_entries(typed) if typed and not isinstance(typed, Fields) else ():
                    if isinstance(entry, Text) and not self.rates_places:
                        yield entry, text_at("", entry.position)
                    elif not isinstance(entry, Items):
                        yield from _named(as_ratings(entry) if isinstance(entry, Text) else entry)
            yield from _named(typed)

    def rules(self, system_name: str, problems: Problems, texts: TextReader | None = None) -> Model:
        """The shipped rules stand in if the house rules fail, so characters are still checked."""
        system = load_system(system_name)
        house_rules = self.house_rules if system_name == self.system else ()
        rules: Model | None = load_rules(system, problems, *house_rules, texts=texts)
        shipped = rules or load_rules(system, problems)
        if not shipped:
            raise InputError(*problems.errors)
        return rules or (shipped.standing_in() if isinstance(shipped, SystemRules) else shipped)

    def game(self, system_name: str, problems: Problems, texts: TextReader | None = None) -> Game:
        """The game for one system, without any members."""
        system, found, settings = load_system(system_name), self.found, self.settings
        is_own = system_name == self.system
        house_rules = self.house_rules if is_own else ()
        rules = self.rules(system_name, problems, texts)
        problems.extend(system.rule_problems(rules))
        look = themed(system.look, settings, found.folder, problems) if found else system.look
        look = replace(look, words=self._language(problems))
        if found and found.game_file:
            casting = (text for entry in settings.cast.values() for text in entry.facts().values())
            typed = [settings.title, *casting, *(t for r in house_rules for t in texts_in(r))]
            typed += (form for each in look.words.own for form in each.forms)
            problems.extend(unprintable_in_file("".join(typed), found.game_file, "the game", look))
        output = found.output if found else Path()
        game = Game(
            title=self._title(texts, problems) or system.title,
            folder=found.folder if found else None,
            system=system,
            rules=rules,
            look=look,
            options=PrintOptions(**settings.print.chosen()),
            topics_position=settings.print.position("topic"),
            output=output,
            shared_output=output if is_own else output / system_name,
        )
        for path in (each for each in game.own_templates if each.suffix == ".xml"):
            text = read_text(path, Problems()) or ""
            problems.extend(unprintable_in_file(text, path, "this template", look))
            warn_if_outdated(path, self.folder / "templates", system.name, problems)
        return game

    def _language(self, problems: Problems) -> Language:
        if not self.found:
            return ENGLISH
        return language_of(self.settings, lookup(self.tree.fields, "words"), self.folder, problems)

    def _title(self, texts: TextReader | None, problems: Problems) -> str:
        typed = text_at(self.settings.title, self.settings.position("title"))
        try:
            if self.format > 1:
                typed = text_at(without_comments(typed), typed.position)
            return texts.line(typed) if texts else str(typed)
        except ValueError as error:
            problems.error(typed.position, f"title: {error}")
            return ""


def read_game_tree(path: Path | None, problems: Problems) -> GameTree:
    """Read game.yaml. The tree is empty if there is no file, or if it holds only comments."""
    tree = GameTree(_read(path, problems))
    if path:
        for other in game_files_in(path.parent)[1:]:
            message = f"{path.name} lies beside this file, and a game has only one; join the two"
            problems.error(Position(str(other)), message)
        _Includer(tree, path.parent, problems).follow(tree.fields, [path])
    return tree


def parse_settings(text: str, path: str, problems: Problems) -> Fields:
    """The text of game.yaml or of an included file, without following its includes."""
    # An edit goes to and fro between the text before it and the text after it.
    parse = remembered(("settings", path), None, lambda _: lru_cache(2)(_parsed), problems)
    tree, found = parse(text, path)
    problems.extend(found)
    return tree


def set_up(found: GameFolder, tree: GameTree, system: str, problems: Problems) -> Setup:
    """Validate the settings in the tree. With errors in them, the defaults stand in."""
    keys, fields = load_system(system).game_keys, tree.fields
    settings = validate(game_file_with(keys), fields, problems) if fields else None
    if settings is None:
        # Another setting's error must not make the cast vanish too.
        of_the_cast = ("spreadsheets", "columns", "rounds", "characters", "headings")
        own = {key: value for key in of_the_cast if (value := lookup(fields, key))}
        settings = validate(GameFile, fields_at(own, fields.position), Problems())
    _check_story_lists(fields, problems)
    # Taken from the tree, so that house rules still count when another setting is wrong.
    lifted = {key: value for key in keys if (value := lookup(fields, key))}
    report_notes(fields_at({**lifted, "rules": lookup(fields, "rules")}, fields.position), problems)
    house_rules = (lookup(fields, "rules"), fields_at(lifted, fields.position))
    return Setup(found, settings or GameFile(), system, tree, tuple(filter(None, house_rules)))


def merged(
    base: Fields,
    more: Fields,
    both: Callable[[str, Node, Node], Node],
    meaning: Callable[[str], str] = fold,
) -> Fields:
    """`base` with the keys of `more`. Two keys are one if they have the same `meaning`.

    Where each has a value, `both` is given the key and the two, and says what stands there.
    """
    whole = fields_at(base, base.position)
    spellings = {meaning(key): key for key in base}
    for typed, second in more.items():
        key = spellings.get(meaning(typed), typed)
        first = whole.get(key)
        whole[key] = both(typed, first, second) if first else second
    return whole


def events_in(typed: Fields | Items) -> list[Node]:
    """A timeline may be a list, one event, or a mapping of times to texts."""
    if isinstance(typed, Items):
        return typed
    return [typed] if lookup(typed, "text") else list(one_key_each(typed))


def format_typed(typed: Node | None, otherwise: int) -> int:
    """The format that a file gives, before the file is validated."""
    try:
        return whole_number(str(typed)) if typed else otherwise
    except ValueError:
        return otherwise


def system_named_in(tree: Fields, problems: Problems) -> str | None:
    """The empty text if the file names none, and None if it names one that does not exist."""
    typed = lookup(tree, "system")
    try:
        return SYSTEM_NAME.parse(typed) if typed else ""
    except ValueError as error:
        assert typed
        problems.error(typed.position, f"system: {error}")
        return None


def _named(typed: Node | None) -> list[tuple[Text, Node]]:
    pairs = typed.items() if isinstance(typed, Fields) else ()
    return [(name, entry) for name, entry in pairs if isinstance(name, Text)]


def _check_story_lists(fields: Fields, problems: Problems) -> None:
    for key in STORY_KEYS:
        typed = lookup(fields, key)
        if not typed:
            continue
        if key == "timeline" and isinstance(typed, Text):
            advice = 'write each event on a line such as `- {at: "20:15", text: The vote.}`'
            problems.error(typed.position, f"timeline: expected a list; {advice}")
        elif key != "timeline" and not isinstance(typed, Fields):
            advice = "write an id and a colon for each, with its keys indented under it"
            problems.error(typed.position, f"{key}: each entry needs an id; {advice}")
        elif len(typed) > _MOST_STORY_ENTRIES:
            problems.error(typed.position, f"{key}: {too_long(_MOST_STORY_ENTRIES)}")
        elif isinstance(typed, Fields) and key != "timeline":
            first: dict[str, str] = {}
            for name in typed:
                if (earlier := first.setdefault(fold(name), name)) is not name:
                    message = f"{quoted(name)} and {quoted(earlier)} are one id; rename one of them"
                    problems.error(position_of(name, typed.position), message)


def _parsed(text: str, path: str) -> tuple[Fields, Problems]:
    tree, problems = None, Problems()
    if re.search(r"(?m)^\s*[^\s#-]", text):
        tree = parse_yaml(text, path, problems, _with_colours_quoted)
    return tree or fields_at({}, Position(path)), problems


def _with_colours_quoted(text: str) -> str:
    return _BARE_COLOUR.sub(r'\1"\2"', text)


def _read(path: Path | None, problems: Problems) -> Fields:
    return parse_settings((path and read_text(path, problems)) or "", str(path), problems)


class _Includer:
    def __init__(self, tree: GameTree, folder: Path, problems: Problems) -> None:
        self._tree, self._folder, self._problems = tree, folder, problems

    def follow(self, fields: Fields, chain: list[Path]) -> None:
        """Add the files that `fields` lists. `chain` leads from game.yaml to its own file."""
        listed = lookup(fields, "include")
        if not listed:
            return
        try:
            names = ids_in(listed)
        except ValueError:
            self._problems.error(listed.position, "include: write a list such as [props.yaml]")
            return
        for name in names:
            try:
                self._add(file_in_game(name, self._folder), chain)
            except ValueError as error:
                self._problems.error(name.position, f"include: {error}")

    def _add(self, path: Path, chain: list[Path]) -> None:
        tree, real = self._tree, path.resolve()
        if real in (each.resolve() for each in chain):
            loop = " includes ".join(each.name for each in (*chain, path))
            raise ValueError(f"{loop}, which is a loop; remove this entry")
        if real in tree.included:
            return
        tree.included[real] = path
        if len(chain) > _DEEPEST_INCLUDE:
            raise ValueError(
                f"files include one another over the limit of {_DEEPEST_INCLUDE} deep; "
                "list this one in game.yaml"
            )
        if len(tree.included) > _MOST_INCLUDES:
            raise ValueError(f"this is over the limit of {_MOST_INCLUDES} files; join some of them")
        fields = _read(path, self._problems)
        if own_format := lookup(fields, "format"):
            valid = validate(
                GameFile, fields_at({"format": own_format}, fields.position), self._problems
            )
            tree.formats[str(path)] = valid.format if valid else FORMAT
        shared = {k: v for k, v in fields.items() if fold(k) not in ("format", "include")}
        tree.fields = self._joined(tree.fields, fields_at(shared, fields.position))
        self.follow(fields, [*chain, path])

    def _joined(self, base: Fields, more: Fields, *, whole_entries: bool = False) -> Fields:
        """Mappings and lists add up. Anything else may be given only once."""

        def both(key: str, first: Node, second: Node) -> Node:
            if not whole_entries and isinstance(first, Fields) and isinstance(second, Fields):
                return self._joined(first, second, whole_entries=fold(key) in _BY_ID)
            if not whole_entries and isinstance(first, Items) and isinstance(second, Items):
                return items_at([*first, *second], first.position)
            if second and (whole_entries or second != first):
                where = first.position.in_words
                message = f"{quoted(key)} is in two places, here and at {where}; keep one of them"
                self._problems.error(second.position, message)
            return first

        return merged(base, more, both)
