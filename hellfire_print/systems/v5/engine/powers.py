"""A character's powers, each filled in from the rules and sized by their own ratings."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_
from zlib import crc32

from hellfire_print.input.notation import find
from hellfire_print.input.spelling import fold
from hellfire_print.systems.figure import Term, modifier
from hellfire_print.systems.v5.model.character import Power, V5Character
from hellfire_print.systems.v5.model.powers import PASSIVE, Effects, ListedPower, Size
from hellfire_print.systems.v5.model.rules import Rules

_FREE = re.compile(r"(?i)(?:free|none|nothing|passive|n/a|no cost|(?:0|no)(?: rouse.*)?|\W*)\.?")
_ALWAYS = re.compile(rf"(?i)(?:{PASSIVE}|always(?: on)?|permanent|n/a|\W*)\.?")
_OPPOSED = re.compile(r"(?i)\b(?:vs?|versus|against|difficulty)\b")
_SHARED_KEYS = [key for key in ListedPower.model_fields if key in Power.model_fields]
_NO_EFFECTS = Effects()


@dataclass(frozen=True)
class HeldPower:
    """A power or ritual as one character has it."""

    entry: Power
    """With whatever it left out taken from the rules."""
    discipline: str
    rating: int
    rite: str = ""
    """The list that it stands in, such as `rituals`, unless it is a Discipline's power."""
    listed: ListedPower | None = None
    """Its row of the rules, unless it is the character's own."""
    is_on: bool = True
    """Its switch, while that is live. Every amount is 0 while it is off."""

    @property
    def name(self) -> str:
        """As the character's file spells it."""
        return self.entry.name

    @property
    def effects(self) -> Effects:
        """What it changes, which may be nothing."""
        return self.entry.effects or _NO_EFFECTS

    @property
    def has_effects(self) -> bool:
        """Whether it changes any number."""
        return any(value for _, value in self.effects)

    @property
    def is_free(self) -> bool:
        """Whether it costs nothing. A ritual takes at least the time to perform it."""
        return not self.rite and bool(_FREE.fullmatch(self.entry.cost))

    @property
    def is_passive(self) -> bool:
        """Whether it is always on. Any other power has to be used, even a free one."""
        says_nothing = not self.entry.duration and not self.has_effects
        return self.is_free and not says_nothing and bool(_ALWAYS.fullmatch(self.entry.duration))

    @property
    def extra_health(self) -> int:
        """The boxes that it adds for a while, beyond the usual track."""
        return 0 if self.is_passive else self.amount(self.effects.health)

    def amount(self, size: Size) -> int:
        """A size from its effects, for this character."""
        if isinstance(size, int):
            return size * self.is_on
        return (self.rating if size == "rating" else (self.rating + 1) // 2) * self.is_on

    @property
    def control(self) -> str:
        """The name of its switch."""
        return control_for("power", self.name)


def control_for(kind: str, name: str) -> str:
    """A control's name. It comes from the thing's own name, so it outlasts a new sheet."""
    return f"{kind}-{crc32(fold(name).encode()):08x}"


def held_powers(character: V5Character, rules: Rules) -> tuple[HeldPower, ...]:
    """The powers of each Discipline in turn, and then the rituals and their like."""
    ratings = {each.name: each.rating for each in character.disciplines}
    places = [(each.name, each.powers, "") for each in character.disciplines]
    places += [(rules.rites[rite], entries, rite) for rite, entries in character.rites.items()]
    return tuple(
        HeldPower(_filled(entry, row), name, find(ratings, name) or 0, rite, row)
        for name, entries, rite in places
        for entry in entries
        for row in [_row_of(entry.name, name, rules)]
    )


def listed_power(name: str, row: ListedPower) -> HeldPower:
    """A row of the rules, as it is before anyone holds it."""
    return HeldPower(
        _filled(Power.model_construct(name=name), row), row.discipline, 0, row.rite, row
    )


def _row_of(name: str, discipline: str, rules: Rules) -> ListedPower | None:
    row = rules.power_named(name)
    return row if row and fold(row.discipline) == fold(discipline) else None


def _filled(entry: Power, row: ListedPower | None) -> Power:
    if not row:
        return entry
    left_out = {key for key in _SHARED_KEYS if not getattr(entry, key)}
    if entry.resisted_by or entry.difficulty or _OPPOSED.search(entry.roll):
        left_out -= {"resisted_by", "difficulty"}
    return entry.model_copy(update={key: getattr(row, key) for key in left_out})


def bonuses(powers: Iterable[HeldPower], effect: str) -> list[Term]:
    """What each of these powers adds by one key of `effects`."""
    terms = (modifier(each.name, each.amount(getattr(each.effects, effect))) for each in powers)
    return [term for term in terms if term]


def grants(powers: Iterable[HeldPower], effect: str) -> bool:
    """Whether any of these powers has that key of `effects`, and is on."""
    return reduce(or_, (each.is_on for each in powers if getattr(each.effects, effect)), False)


def bonus(powers: Iterable[HeldPower], effect: str) -> int:
    """What these powers add together by one key of `effects`."""
    return sum(term.value for term in bonuses(powers, effect))
