"""The nine Attributes and the 27 Skills."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import AfterValidator

from hellfire_print.reading.model import Model
from hellfire_print.reading.spelling import fold, quoted, remedy
from hellfire_print.reading.values import Keyword, Rating

MOST_DOTS = 5

AttributeDots = Annotated[int, Rating(1, MOST_DOTS)]
Dots = Annotated[int, Rating(0, MOST_DOTS)]


class Group(Keyword):
    PHYSICAL = "physical"
    SOCIAL = "social"
    MENTAL = "mental"


def title_of(key: str) -> str:
    return key.replace("_", " ").title()


class Traits(Model):
    """Its fields stand in the order of the groups, the same number in each."""

    def __getitem__(self, key: str) -> int:
        dots: int = getattr(self, key)
        return dots

    @classmethod
    def grouped(cls) -> dict[Group, list[str]]:
        keys = list(cls.model_fields)
        each = len(keys) // len(Group)
        return {group: keys[n * each : (n + 1) * each] for n, group in enumerate(Group)}

    @classmethod
    def key_for(cls, word: str) -> str:
        if key := cls.known_keys().get(fold(word)):
            return key
        advice = remedy(word, cls.model_fields)
        raise ValueError(f"{quoted(word)} is not one of the {cls.__name__}; {advice}")


class Attributes(Traits):
    """Each from 1 to 5."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "Str": "strength",
        "Dex": "dexterity",
        "Sta": "stamina",
        "Cha": "charisma",
        "Man": "manipulation",
        "Com": "composure",
        "Int": "intelligence",
        "Wit": "wits",
        "Res": "resolve",
    }

    strength: AttributeDots
    dexterity: AttributeDots
    stamina: AttributeDots
    charisma: AttributeDots
    manipulation: AttributeDots
    composure: AttributeDots
    intelligence: AttributeDots
    wits: AttributeDots
    resolve: AttributeDots


class Skills(Traits):
    """Each from 0 to 5. One that is left out is 0."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "Crafts": "craft",
        "Driving": "drive",
        "Firearm": "firearms",
        "Tech": "technology",
    }

    athletics: Dots = 0
    brawl: Dots = 0
    craft: Dots = 0
    drive: Dots = 0
    firearms: Dots = 0
    larceny: Dots = 0
    melee: Dots = 0
    stealth: Dots = 0
    survival: Dots = 0
    animal_ken: Dots = 0
    etiquette: Dots = 0
    insight: Dots = 0
    intimidation: Dots = 0
    leadership: Dots = 0
    performance: Dots = 0
    persuasion: Dots = 0
    streetwise: Dots = 0
    subterfuge: Dots = 0
    academics: Dots = 0
    awareness: Dots = 0
    finance: Dots = 0
    investigation: Dots = 0
    medicine: Dots = 0
    occult: Dots = 0
    politics: Dots = 0
    science: Dots = 0
    technology: Dots = 0


Attribute = Annotated[str, AfterValidator(Attributes.key_for)]
Skill = Annotated[str, AfterValidator(Skills.key_for)]

GROUP_OF = {key: group for group, keys in Attributes.grouped().items() for key in keys}
