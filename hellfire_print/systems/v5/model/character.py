"""A Vampire character file."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from hellfire_print.reading.model import Reading
from hellfire_print.reading.repeats import Distinct
from hellfire_print.reading.tree import Fields
from hellfire_print.reading.values import Keyword, Many, OneLine, Prose, Rating, is_above_zero
from hellfire_print.systems.character import Character
from hellfire_print.systems.v5.model.entries import (
    Advantage,
    Discipline,
    Power,
    Specialties,
    Touchstone,
)
from hellfire_print.systems.v5.model.item import Item
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.traits import Attributes, Skills

_GENERATIONS = Rating(1, 16)


class Kind(Keyword):
    VAMPIRE = "vampire"
    GHOUL = "ghoul"
    MORTAL = "mortal"

    @classmethod
    def synonyms(cls) -> Mapping[str, str]:
        return {"kindred": "vampire", "human": "mortal", "kine": "mortal"}


def _without_ordinal(typed: object) -> object:
    """`12th` and `12th generation` are 12."""
    if not isinstance(typed, str):
        return typed
    number = typed.lower().removesuffix("generation").removesuffix("gen").strip()
    return (
        number[:-2] if number.endswith(("st", "nd", "rd", "th")) and number[0].isdigit() else typed
    )


def _on_its_scale(rating: int, info: ValidationInfo) -> int:
    return Rating(0, getattr(Rules.of(info.context), str(info.field_name)).highest).parse(rating)


Scaled = Annotated[int, Rating(0, 10), AfterValidator(_on_its_scale)]


class V5Character(Character):
    """A Vampire 5th edition character."""

    synonyms: ClassVar[Mapping[str, str]] = {
        **Character.synonyms,
        **dict.fromkeys(("Weapons", "Armor", "Armour", "Gear", "Inventory"), "equipment"),
        "Type": "kind",
        "Gen": "generation",
        "Predator": "predator_type",
        "BP": "blood_potency",
        "Stats": "attributes",
        "Specialty": "specialties",
        "Specialities": "specialties",
        "Discipline": "disciplines",
        "Ritual": "rituals",
        "Merit": "merits",
        "Advantages": "merits",
        "Flaw": "flaws",
        "Touchstone": "touchstones",
    }
    false_friends: ClassVar[Mapping[str, str]] = {
        **Character.false_friends,
        **dict.fromkeys(Attributes.model_fields, "indent it under `attributes:`"),
        **dict.fromkeys(Skills.model_fields, "indent it under `skills:`"),
        **dict.fromkeys(("health", "willpower"), "it follows from the Attributes; leave it out"),
        "powers": "list them with their Discipline, like Fortitude 2 (Resilience, Toughness)",
        "convictions": "give each as the `conviction:` of one of the `touchstones:`",
    }

    kind: Kind = Kind.VAMPIRE
    clan: OneLine = ""
    sire: OneLine = ""
    generation: Annotated[int, _GENERATIONS, BeforeValidator(_without_ordinal)] | None = None
    predator_type: OneLine = ""
    blood_potency: Annotated[int, Rating(0, 10)] | None = None
    humanity: Scaled | None = Field(None, description="7, unless this says otherwise.")
    hunger: Scaled | None = Field(None, description="A vampire's, at the start. 1 if left out.")
    ambition: Prose = Field("", description="What the character wants in the long run.")
    desire: Prose = Field("", description="What the character wants tonight.")
    attributes: Attributes
    skills: Skills = Field(default_factory=Skills)
    specialties: Specialties = Field(default_factory=dict, description="Like firearms: [Pistols].")
    disciplines: Distinct[Discipline] = Field(
        (), description="Each like Fortitude 2 (Resilience, Toughness)."
    )
    rituals: Many[Power] = ()
    merits: Many[Advantage] = Field((), description="Each like Haven 2 (a cellar).")
    flaws: Many[Advantage] = Field((), description="Each like Enemy 1 (an auditor).")
    touchstones: Many[Touchstone] = ()
    equipment: Many[Item] = Field(
        (), description="Each like 9mm pistol, Kevlar vest, Cane (heavy impact) or lighter."
    )

    @classmethod
    def cross_check(cls, fields: Fields, reading: Reading) -> None:
        if Kind.named(str(fields.get("kind", ""))) not in (Kind.GHOUL, Kind.MORTAL):
            return
        for key, title in (("hunger", "Hunger"), ("blood_potency", "Blood Potency")):
            if is_above_zero(fields.get(key)):
                message = f"only a vampire has {title}; remove it, or write `kind: vampire`"
                reading.problems.error(fields[key].position, message)

    @property
    def is_vampire(self) -> bool:
        return self.kind is Kind.VAMPIRE

    def humanity_in(self, rules: Rules) -> int:
        return rules.humanity.start if self.humanity is None else self.humanity

    def hunger_in(self, rules: Rules) -> int | None:
        if not self.is_vampire:
            return None
        return rules.hunger.start if self.hunger is None else self.hunger
