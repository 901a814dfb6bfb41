"""How a system describes a character and a fight to the narrator's console, which knows no game.

Any value may be live (see live.py). It then follows the character's own controls, and those that
the console sets: `round`, and the ones that `Exchange` lists. A value of None hides what holds it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeAlias, TypeVar

from hellfire_print.live import MOST, control, switch

C = TypeVar("C")
R = TypeVar("R")

Changes: TypeAlias = Mapping[str, object]
"""New settings, by control. All are worked out before any is made."""


@dataclass(frozen=True)
class Line:
    """Words, with a value for each `%(name)s`. An exchange also fills in attacker and target."""

    text: str | None
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Control:
    """Something that the narrator sets. A choice's setting is the place of its option."""

    kind: Literal["counter", "choice", "switch"]
    name: str
    label: str | None
    start: int = 0
    highest: int = MOST
    options: Sequence[str] = ()
    note: str = ""
    group: str = ""
    """The heading that it is folded under, unless it is always in sight."""


@dataclass(frozen=True)
class Mark:
    """One way to mark a track. Its control holds how many there are."""

    name: str
    sign: str
    label: str
    adding: Changes | None = None
    """What one more does, if that is not just to count it."""


@dataclass(frozen=True)
class Track:
    """A row of boxes. The control of its name holds how many are marked in all."""

    name: str
    label: str
    boxes: int
    marks: Sequence[Mark]


@dataclass(frozen=True)
class Action:
    """A button that changes controls, starts a timer of so many minutes, or both."""

    label: str | None
    changes: Changes = field(default_factory=dict)
    minutes: int = 0


@dataclass(frozen=True)
class Prompt:
    """What needs the narrator's attention while its line has text."""

    title: str
    line: Line
    actions: Sequence[Action] = ()
    topics: Sequence[str] = ()
    """The names of the rule topics that say more."""


@dataclass(frozen=True)
class Table:
    """Numbers as they stand. A row that holds a None is hidden."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class Move:
    """An attack or a defense. The exchange reads its `values`."""

    name: str
    summary: Line
    values: Mapping[str, object]
    options: Sequence[Control] = ()
    """What may be declared with this move, besides the options of `Fighting`."""


@dataclass(frozen=True)
class Exchange:
    """What one attack does to this character.

    The controls `attack-X` are the values and the rolls of the attacker, and `answer-X` are those
    of this character. `both-attack` is 1 if the answer is an attack too. Each of the two then
    has an exchange, and `is-return` is 1 in that of the one who began.
    """

    before: Sequence[Line]
    """What the players need before they throw or roll."""
    outcome: Line
    changes: Changes


@dataclass(frozen=True, kw_only=True)
class Fighting:
    """A character's part in a fight."""

    rank: int | None
    """The highest takes the first turn."""
    is_out: bool
    """Whether they cannot act, so that the turn passes over them."""
    turn: Line
    turn_controls: Sequence[Control] = ()
    joining: Changes = field(default_factory=dict)
    attacks: Sequence[Move]
    defenses: Sequence[Move]
    options: Sequence[Control] = ()
    """What may be declared before any roll. The chosen move and `paying` read each as `own-X`."""
    paying: Changes = field(default_factory=dict)
    """What their options do to them, once the exchange is marked."""
    attack_rolls: Sequence[Control]
    """What the narrator enters for an attack of theirs."""
    defense_rolls: Sequence[Control] = ()
    exchange: Exchange


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """All that the console holds of one character's numbers."""

    tracks: Sequence[Track] = ()
    controls: Sequence[Control] = ()
    tiles: Sequence[tuple[str, object]] = ()
    """The few numbers to find at a glance, each with its name."""
    status: Sequence[Line] = ()
    """A word or two each, for lists of the cast."""
    prompts: Sequence[Prompt] = ()
    actions: Sequence[Action] = ()
    tables: Sequence[Table] = ()
    fighting: Fighting | None = None


@dataclass(frozen=True, kw_only=True)
class Procedures:
    """What the console needs of the rules, whoever plays."""

    timers: Sequence[Action] = ()
    round_name: str = ""
    """The game's word for one turn each."""
    order: Line = Line(None)
    """How the order of turns comes about."""
    equal_ranks: str = ""
    can_strike_back: bool = False
    """Whether a target may answer an attack with one of their own."""


@dataclass(frozen=True)
class ConsoleModel(Generic[C, R]):
    """A system's part of the console."""

    sheet: Callable[[C, R], Sheet]
    procedures: Callable[[R], Procedures] = lambda rules: Procedures()


def attackers(name: str) -> int:
    """One of the attacker's values or rolls, in an exchange."""
    return control(f"attack-{name}", 999, -999)


def declared(name: str) -> bool:
    """One of a character's own options, in an exchange. Outside one, it is off."""
    return switch(f"own-{name}")


def answers(name: str) -> int:
    """One of the target's values or rolls, in an exchange."""
    return control(f"answer-{name}", 999, -999)
