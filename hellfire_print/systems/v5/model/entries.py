"""Disciplines and their powers, merits and flaws, and touchstones."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import AfterValidator

from hellfire_print.input.model import Entry, Reading
from hellfire_print.input.notation import bracketed
from hellfire_print.input.spelling import quoted
from hellfire_print.input.values import Many, OneLine, Prose, Rating
from hellfire_print.systems.v5.model.notation import with_dots, with_remark
from hellfire_print.systems.v5.model.powers import Effects
from hellfire_print.systems.v5.model.rules import in_the_rules
from hellfire_print.systems.v5.model.traits import HIGHEST_RATING, Dots


class Described(Entry):
    """`Haven 2 (a cellar)`; the level and the text may be left out."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "rating": "level",
        "dots": "level",
        "description": "text",
        "summary": "text",
    }

    name: OneLine
    level: Annotated[int, Rating(0, 10)] | None = None
    text: Prose = ""
    """What it does, or means for this character."""

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        """Read a name, and any level or text in brackets."""
        name, level, text = with_dots(line)
        return {"name": name, "level": level, "text": text}

    def notation(self) -> str | None:
        """The entry as one line, or None if a line cannot hold all of it."""
        if self.model_fields_set - {"name", "level"}:
            return None
        return self.name if self.level is None else f"{self.name} {self.level}"


class Advantage(Described):
    """A merit or a flaw."""


class Power(Described):
    """A power, ritual, ceremony or formula. What it leaves out comes from the rules' `powers`."""

    synonyms: ClassVar[Mapping[str, str]] = {
        **Described.synonyms,
        "pool": "roll",
        "dice pool": "roll",
    }

    level: Annotated[int, Rating(1, HIGHEST_RATING)] | None = None
    cost: OneLine = ""
    """Printed as typed, such as `1 Rouse Check`."""
    roll: OneLine = ""
    """Such as `Charisma + Presence`. It is totalled."""
    resisted_by: OneLine = ""
    """What the target rolls, such as `Wits + Resolve`."""
    difficulty: OneLine = ""
    """Of the roll, if nobody resists it."""
    duration: OneLine = ""
    """Such as `one scene`."""
    ingredients: Prose = ""
    note: Prose = ""
    """What is particular to this character. It adds to the rules' text, which `text` replaces."""
    effects: Annotated[Effects, AfterValidator(in_the_rules)] | None = None
    """What it does to the numbers."""


class Discipline(Entry):
    """A family of powers, with the character's rating in it."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "discipline": "name",
        "level": "rating",
        "dots": "rating",
        "power": "powers",
    }

    name: OneLine
    rating: Dots
    powers: Many[Power] = ()

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        """Read a line such as `Fortitude 2 (Resilience, Toughness)`."""
        name, rating, powers = with_dots(line)
        if not rating:
            raise ValueError(
                f"{quoted(line)} has no rating; write it like Fortitude 2 (Resilience, Toughness)"
            )
        return {"name": name, "rating": rating, "powers": powers}

    def notation(self) -> str | None:
        """The entry as one line, or None if a line cannot hold all of it."""
        powers = [power.notation() or "" for power in self.powers]
        if not all(powers):
            return None
        return bracketed(f"{self.name} {self.rating}", powers)


class Touchstone(Entry):
    """A mortal who keeps a vampire human."""

    synonyms: ClassVar[Mapping[str, str]] = {"description": "text"}

    name: OneLine = ""
    text: Prose = ""
    """Who they are."""
    conviction: OneLine = ""
    """The belief that they stand for."""

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        """Read a Touchstone's name, and any remark."""
        name, _, text = with_remark(line)
        return {"name": name, "text": text}

    def notation(self) -> str | None:
        """The entry as one line, or None if a line cannot hold all of it."""
        return None if self.text or self.conviction else self.name
