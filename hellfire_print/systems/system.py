"""All that shared code knows about a game's rules. A system gives only what it has."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NotRequired, TypeAlias, TypedDict, TypeVar, cast

from hellfire_print.input.model import Model
from hellfire_print.input.values import Many
from hellfire_print.problems import Position, Problem
from hellfire_print.settings.look import PLAIN_LOOK, Look
from hellfire_print.systems import Conditions, load_system
from hellfire_print.systems.character import Character
from hellfire_print.systems.equipment import Equipment

if TYPE_CHECKING:
    from hellfire_print.systems.console import ConsoleModel
    from hellfire_print.systems.duels import DuelModel
    from hellfire_print.systems.importing import Importer, RatedList, SheetLayout

_DEFAULTS = Path(__file__).with_name("defaults")


C = TypeVar("C", bound=Character)
R = TypeVar("R", bound=Model)

View: TypeAlias = Mapping[str, object]
"""Data for templates, whose keys a TypedDict declares. A slow value may be a `Later`."""


class ItemView(TypedDict):
    """What every system's `item_view` gives. A system adds its ratings in a subclass."""

    name: str
    kind: str
    """It is `gear` for an item without ratings, and any other word for one that has some."""
    text: str
    summary: str
    """Its ratings in a few words."""


class Columns(TypedDict):
    """Some columns of a new workbook, as an entry of starter/columns.yaml gives them."""

    columns: Mapping[str, int | str | None]
    """Each heading, and the sample under it."""
    help: str
    range: NotRequired[Sequence[int]]


class PlainCharacter(Character):
    """A character who has a story and belongings, and no ratings."""

    equipment: Many[Equipment] = ()


def _plain_item(item: Equipment, rules: Model) -> ItemView:
    return {"name": item.name, "kind": "gear", "text": item.text, "summary": ""}


@dataclass(frozen=True)
class Report:
    """One table of `show`."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True, kw_only=True)
class System(Generic[C, R]):
    """One game's models, arithmetic and data for templates. Only `name` is needed.

    Whatever a system leaves out, the commands and the documents leave out too. Its templates are
    in templates/<name>/. Without a sheet or an item's card it gets those of templates/defaults/,
    and without any other template, such as handout.xml, it has no such document.

    What a sheet does not need is given by a function, which can import it when it is called.
    """

    name: str
    title: str = ""
    """The game's name in print. By default it is made from `name`."""
    folder: Path = _DEFAULTS
    """Holds rules.yaml, and under starter/ the files from which `init` and `new` begin."""
    look: Look = PLAIN_LOOK
    character_model: type[C] = cast(Any, PlainCharacter)  # noqa: RUF009
    item_model: type[Equipment] = Equipment
    rules_model: type[R] = cast(Any, Model)  # noqa: RUF009
    game_keys: tuple[str, ...] = ()
    """Keys of the rules that game.yaml gives at its top level."""
    audiences: Mapping[str, Callable[[C], bool]] = field(default_factory=dict)
    """The system's own words for `for:`, such as werewolves, and whom each one means."""
    hide_places: Callable[[R, frozenset[str]], R] = lambda rules, names: rules
    """The rules without those places, for a reader who may not know of them."""
    rated_lists: Callable[[], Sequence["RatedList"]] = tuple
    """The lists whose entries may each have a column of a spreadsheet."""
    rating_columns: Callable[[R], Sequence[Columns]] = lambda rules: []
    """For a new workbook, the columns that those rules add."""
    schema_model: Callable[[R], type[Character]] | None = None
    """A character with just the keys that those rules allow, for schemas and for columns."""
    importers: Mapping[str, "Importer"] = field(default_factory=dict)
    """By file suffix. Documents and plain text need none."""
    sheet_layout: Callable[[], "SheetLayout"] | None = None
    """What its books' layout adds to the reader of documents."""
    sheet_words: tuple[str, ...] = ()
    """Labels and ratings that only this system's text sheets have, which tell whose a file is."""

    rule_problems: Callable[[R], Iterable[Problem]] = lambda rules: ()
    """Faults among valid rules. Characters are still checked against those rules."""
    warnings: Callable[[C, R], Iterable[Problem]] = lambda character, rules: ()
    """What is valid, but probably not what the author meant."""
    numbers: Callable[[C, R, Conditions], View] = lambda character, rules, conditions: {}
    """What `show --json` prints besides id, name and system."""
    reports: Callable[[C, R, Conditions], list[Report]] = lambda character, rules, conditions: []
    """The tables of `show`."""
    duels: Callable[[], "DuelModel[C, R, Any]"] | None = None
    """How two characters fight, for `duel` and the match-ups of the narrator's book."""
    dangers: Callable[[C, R], list[str]] = lambda character, rules: []
    """Sentences for the narrator's book, on what can hurt the character or be hurt by them."""

    character_view: Callable[[C, R], View] = lambda character, rules: {}
    """What templates see as `character`, besides the keys that every game has."""
    item_view: Callable[[Any, R], ItemView] = _plain_item
    """What an item's card says, given an `item_model`. Nothing in it tells of the owner."""
    rules_view: Callable[[R], View] = lambda rules: {}
    """What templates see as `rules`, besides the sections of rules.yaml. See `rules_data`."""
    blank_view: Callable[[R], View] = lambda rules: {}
    """What blank.xml sees as `blank`."""
    play_view: Callable[[C, R], View] = lambda character, rules: {}
    """What play.xml sees as `now`: numbers, as lookups where play changes them."""
    console: Callable[[], "ConsoleModel[C, R]"] | None = None
    """What the narrator's console needs for the numbers. Without it, there are none."""
    unused_templates: Callable[[R], Collection[str]] = lambda rules: ()
    """Its templates that these rules give nothing to print, such as handout.xml without topics."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", self.title or self.name.replace("-", " ").title())

    def __reduce__(self) -> tuple[Callable[[str], "AnySystem"], tuple[str]]:
        """Another process loads the system by its name, so a view may be any function.

        That is why a `Later` is given one of the methods below, and never the view itself.
        """
        return load_system, (self.name,)

    def starter(self, name: str) -> Path:
        """That file under starter/, or the one for a game of story alone if the system has none."""
        own = self.folder / "starter" / name
        return own if own.exists() else _DEFAULTS / "starter" / name

    def model_for(self, rules: R | None) -> type[Character]:
        """The model that lists a character's keys under those rules."""
        return self.schema_model(rules) if self.schema_model and rules else self.character_model

    def character_data(self, character: C, rules: R) -> View:
        """The result of `character_view`."""
        return self.character_view(character, rules)

    def play_data(self, character: C, rules: R) -> View:
        """The result of `play_view`."""
        return self.play_view(character, rules)

    def rules_data(self, rules: R) -> dict[str, Any]:
        """The rules with `rules_view` laid over them: a mapping adds to the section of its name."""
        data = rules.model_dump(mode="json")
        for key, value in self.rules_view(rules).items():
            adds = isinstance(value, dict) and isinstance(data.get(key), dict)
            data[key] = data[key] | value if adds else value
        return data


AnySystem: TypeAlias = System[Any, Any]


Findings: TypeAlias = Iterator[tuple[Position, str] | tuple[Position, str, bool]]
"""Each place and message, and perhaps whether the page is surely wrong, which makes an error."""


def warnings_from(*checks: Callable[[C, R], Findings]) -> Callable[[C, R], list[Problem]]:
    """Checks of a character against the rules, as a system's `warnings`."""

    def warnings(character: C, rules: R) -> list[Problem]:
        found = (each for check in checks for each in check(character, rules))
        return [Problem(it[0], it[1], "error" if any(it[2:]) else "warning") for it in found]

    return warnings
