"""Disciplines and their powers, merits and flaws, touchstones and specialties."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field, ValidationInfo

from hellfire_print.reading.lists import entries_in
from hellfire_print.reading.model import Entry, Reading
from hellfire_print.reading.notation import bracketed
from hellfire_print.reading.spelling import quoted
from hellfire_print.reading.tree import Fields, Items, Node, Text, fields_at, position_of, text_at
from hellfire_print.reading.values import Many, OneLine, Prose, Rating
from hellfire_print.systems.v5.model.notation import with_dots, with_remark
from hellfire_print.systems.v5.model.traits import MOST_DOTS, Dots, Skill, Skills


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
    text: Prose = Field("", description="What it does, or means for this character.")

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        name, level, text = with_dots(line)
        return {"name": name, "level": level, "text": text}

    def notation(self) -> str | None:
        if self.model_fields_set - {"name", "level"}:
            return None
        return self.name if self.level is None else f"{self.name} {self.level}"


class Advantage(Described):
    """A merit or a flaw."""


class Power(Described):
    synonyms: ClassVar[Mapping[str, str]] = {
        **Described.synonyms,
        "pool": "roll",
        "dice pool": "roll",
    }

    level: Annotated[int, Rating(1, MOST_DOTS)] | None = None
    cost: OneLine = Field("", description="Printed as typed, such as `1 Rouse Check`.")
    roll: OneLine = Field("", description="Printed as typed, such as `Charisma + Presence`.")


class Discipline(Entry):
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
        name, rating, powers = with_dots(line)
        if not rating:
            raise ValueError(
                f"{quoted(line)} has no rating; write it like Fortitude 2 (Resilience, Toughness)"
            )
        return {"name": name, "rating": rating, "powers": powers}

    def notation(self) -> str | None:
        powers = [power.notation() or "" for power in self.powers]
        if not all(powers):
            return None
        return bracketed(f"{self.name} {self.rating}", powers)


class Touchstone(Entry):
    synonyms: ClassVar[Mapping[str, str]] = {"description": "text"}

    name: OneLine = ""
    text: Prose = Field("", description="Who they are.")
    conviction: OneLine = Field("", description="The belief that they stand for.")

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        name, _, text = with_remark(line)
        return {"name": name, "text": text}

    def notation(self) -> str | None:
        return None if self.text or self.conviction else self.name


def _skills_and_specialties(typed: Node) -> Iterator[tuple[Text, Node]]:
    if isinstance(typed, Fields):
        for skill, names in typed.items():
            yield text_at(skill, position_of(skill, typed.position)), names
        return
    for entry in entries_in(typed) if isinstance(typed, Text) else typed:
        if not isinstance(entry, Text):
            yield from _skills_and_specialties(entry)
        elif entry:
            skill, _, remark = with_remark(" ".join(entry.split()))
            if not remark:
                raise ValueError(f"{quoted(entry)} needs its Skill; write it like Drive (Vans)")
            yield text_at(skill, entry.position), text_at(remark, entry.position)


def _by_skill(typed: object, info: ValidationInfo) -> object:
    """`Firearms (Pistols)` in a list means the same as a mapping, and a Skill may come twice."""
    if not isinstance(typed, Text | Items | Fields):
        return typed
    found: dict[str, list[Node]] = {}
    for skill, names in _skills_and_specialties(typed):
        listed = entries_in(names) if isinstance(names, Text) else names
        try:
            key = Skills.key_for(skill)
        except ValueError as error:
            if not isinstance(info.context, Reading):
                raise
            info.context.problems.error(skill.position, f"specialties: {error}")
        else:
            found.setdefault(key, []).extend(listed if isinstance(listed, Items) else [listed])
    return fields_at({key: names for key, names in found.items() if names}, typed.position)


Specialties = Annotated[dict[Skill, Many[OneLine]], BeforeValidator(_by_skill)]
