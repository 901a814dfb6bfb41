"""The twelve Statistics, what may be added to them, and the sums of them that test a Gift."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, ClassVar, Self

from hellfire_print.input.model import Model
from hellfire_print.input.notation import DASH, Notated, find
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.values import Keyword, Rating

FULL_NAMES = {
    "STR": "Strength",
    "END": "Endurance",
    "DEX": "Dexterity",
    "PRC": "Perception",
    "INT": "Intuition",
    "RSN": "Reason",
    "CHA": "Charisma",
    "COM": "Communication",
    "APR": "Appearance",
    "WILL": "Willpower",
    "GNOS": "Gnosis",
    "RAGE": "Rage",
}
SYNONYMS = {name: key for key, name in FULL_NAMES.items()} | {
    "Per": "PRC",
    "Perc": "PRC",
    "Comm": "COM",
    "App": "APR",
}
FALSE_FRIENDS = {
    "Intelligence": "INT is Intuition in this game; for book learning you may mean Reason (RSN)",
    "Stamina": "this game calls it Endurance; write END",
    "Speed": "Speed is worked out from the other Stats; leave it out",
    "Spd": "Speed is worked out from the other Stats; leave it out",
}

_UNTESTED = ("notest", "none", "automatic", "auto")
_NAMED_TARGETS = {"dl": "DL", "gauntlet": "Gauntlet", "gauntletrating": "Gauntlet"}


class Stat(Keyword):
    """One of the twelve Statistics."""

    STR = "STR"
    END = "END"
    DEX = "DEX"
    PRC = "PRC"
    INT = "INT"
    RSN = "RSN"
    CHA = "CHA"
    COM = "COM"
    APR = "APR"
    WILL = "WILL"
    GNOS = "GNOS"
    RAGE = "RAGE"

    @classmethod
    def synonyms(cls) -> Mapping[str, str]:
        """Other words that may be typed for a Stat."""
        return SYNONYMS

    @classmethod
    def parse(cls, typed: object) -> Self:
        """The Stat that was typed. A word that only seems to be one gets advice of its own."""
        if advice := find(FALSE_FRIENDS, str(typed)):
            raise ValueError(f"{quoted(str(typed))} is not a Stat; {advice}")
        return super().parse(typed)

    @cached_property
    def short(self) -> str:
        """As it is written in a sum: `Dex`."""
        return self.value.title()

    @property
    def full_name(self) -> str:
        """The Stat's name, spelt out."""
        return FULL_NAMES[self]


GROUPS = {
    "physical": (Stat.STR, Stat.END, Stat.DEX),
    "mental": (Stat.PRC, Stat.INT, Stat.RSN),
    "social": (Stat.CHA, Stat.COM, Stat.APR),
    "special": (Stat.WILL, Stat.GNOS, Stat.RAGE),
}
CHANGEABLE = GROUPS["physical"] + GROUPS["mental"] + GROUPS["social"]
GAROU_STATS = (Stat.GNOS, Stat.RAGE)
"""A human has 0 in these without saying so."""

Change = Annotated[int, Rating(-20, 20)]


class StatChanges(Model):
    """What a form, or too much Rage, adds to each Stat."""

    synonyms: ClassVar[Mapping[str, str]] = {
        word: key for word, key in SYNONYMS.items() if key in CHANGEABLE
    }
    false_friends: ClassVar[Mapping[str, str]] = (
        FALSE_FRIENDS
        | {group: f"name each Stat: {', '.join(stats)}" for group, stats in GROUPS.items()}
        | {
            word: "Willpower, Gnosis and Rage are the same in every form; leave it out"
            for stat in GROUPS["special"]
            for word in (stat.value, stat.full_name)
        }
    )

    STR: Change = 0
    END: Change = 0
    DEX: Change = 0
    PRC: Change = 0
    INT: Change = 0
    RSN: Change = 0
    CHA: Change = 0
    COM: Change = 0
    APR: Change = 0

    @cached_property
    def amounts(self) -> dict[Stat, int]:
        """What is added to each Stat that changes."""
        return {stat: amount for stat in CHANGEABLE if (amount := getattr(self, stat))}

    @cached_property
    def summary(self) -> str:
        """Such as `+1 Str, End; -1 Rsn, social`."""
        by_amount: dict[int, list[str]] = {}
        for group, stats in GROUPS.items():
            amounts = [self.amounts.get(stat, 0) for stat in stats]
            alike = len(set(amounts)) == 1
            names = [group] if alike else [stat.short for stat in stats]
            for name, amount in zip(names, amounts, strict=False):
                by_amount.setdefault(amount, []).append(name)
        return "; ".join(
            f"{amount:+} {', '.join(names)}"
            for amount, names in sorted(by_amount.items(), reverse=True)
            if amount
        )


@dataclass(frozen=True)
class GiftTest(Notated):
    """How a Gift is tested: `Cha+Gnos vs Rsn+Will`, `Int+Gnos vs DL 3`, `no test`."""

    stats: tuple[Stat, ...] = ()
    """Empty for a Gift that needs no test."""
    against: str = ""
    """The Stats that the target resists with, or a DL."""
    purpose: str = ""
    """Such as `to persuade`."""

    @classmethod
    @lru_cache(maxsize=256)
    def parse(cls, text: str) -> Self:
        """Read a test such as `Cha+Gnos vs Rsn+Will`. Raises ValueError with the remedy."""
        if fold(text) in _UNTESTED:
            return cls()
        test = re.sub(r"(?i)^add (\w+) to (\w+)", r"\2+\1", text)
        test, purpose = _cut(test, r"(?=(?:to|when) )")
        own, against = _cut(test, r"(?:vs?\b\.?|versus\b|against\b)")
        try:
            if own != test and not against:
                raise ValueError("nothing follows vs; name the Stats that resist, or a DL")
            return cls(_stats(own), against and _target(against), purpose)
        except ValueError as error:
            raise ValueError(
                f"{quoted(text)} is not a test like Cha+Gnos vs Rsn+Will, Gnos vs DL 3 "
                f"or no test: {error}"
            ) from None

    def written(self, plus: str) -> str:
        """The test as text, with `plus` between the Stats that are added."""
        if not self.stats:
            return "no test"
        own = "+".join(stat.short for stat in self.stats)
        test = f"{own} vs {self.against}" if self.against else own
        return f"{test.replace('+', plus)} {self.purpose}".strip()

    def __str__(self) -> str:
        return self.written("+")


def _cut(text: str, at: str) -> tuple[str, str]:
    before, *after = re.split(f"(?i) {at}", text, maxsplit=1)
    return before, "".join(after).strip()


def _stats(text: str) -> tuple[Stat, ...]:
    return tuple(Stat.parse(word.strip()) for word in re.split(r"\+|&| and | plus ", text))


def _target(text: str) -> str:
    if level := re.fullmatch(rf"(?i)(?:(?:DL|difficulty) ?(?:{DASH}|[:=])? ?)?(\d{{1,2}})", text):
        return f"DL {int(level[1])}"
    stats = re.sub(r"(?i)^(?:the )?(?:victim|target|opponent)['’]s ", "", text)
    return _NAMED_TARGETS.get(fold(text)) or "+".join(stat.short for stat in _stats(stats))
