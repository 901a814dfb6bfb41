"""A Vampire character file, and the entries of its lists."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Self, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from hellfire_print.input.model import Entry, Reading, missing, reading_of
from hellfire_print.input.notation import MARKS, bracketed, check_line, entries_in
from hellfire_print.input.spelling import fold, nearest, quoted
from hellfire_print.input.tree import (
    Fields,
    Items,
    Node,
    Text,
    fields_at,
    items_at,
    position_of,
    text_at,
)
from hellfire_print.input.values import (
    Distinct,
    Keyword,
    Many,
    Name,
    OneLine,
    Prose,
    Rating,
    Some,
    is_above_zero,
)
from hellfire_print.problems import Problem
from hellfire_print.systems.character import Character, Goals, Role
from hellfire_print.systems.equipment import Equipment, is_supply
from hellfire_print.systems.v5.model.combat import Amount, Armor, Weapon
from hellfire_print.systems.v5.model.notation import with_dots, with_remark
from hellfire_print.systems.v5.model.powers import Effects
from hellfire_print.systems.v5.model.rules import Generation, Potency, Rules, clan_key, in_the_rules
from hellfire_print.systems.v5.model.traits import (
    HIGHEST_RATING,
    MOST_DOTS,
    Attributes,
    Dots,
    ExceptionalPools,
    GeneralDifficulty,
    Skill,
    Skills,
    StandardPools,
    Traits,
)

GEAR = "gear"
"""The class of an item that only sounds like a weapon or armor."""
_IN_BRACKETS = re.compile(rf" ?\(([^()]*[^()\d\s{MARKS}+-][^()]*)\)")
"""Words in brackets. `Brawl (3)` gives a rating, and no specialty."""
_LONGEST_ENTRY = 500


class Kind(Keyword):
    """It decides who has Hunger and fangs, and what a blade does to them."""

    VAMPIRE = "vampire"
    THIN_BLOOD = "thin-blood"
    GHOUL = "ghoul"
    MORTAL = "mortal"
    HUNTER = "hunter"
    ANIMAL = "animal"
    OTHER = "other"

    @classmethod
    def synonyms(cls) -> Mapping[str, str]:
        """Other words that may be typed for a kind of character."""
        return {
            "kindred": "vampire",
            "human": "mortal",
            "kine": "mortal",
            "thin-blooded": "thin-blood",
            "duskborn": "thin-blood",
        }

    @property
    def is_vampire(self) -> bool:
        """Whether it has Hunger, Blood Potency and frenzy."""
        return self in (Kind.VAMPIRE, Kind.THIN_BLOOD)

    @property
    def is_person(self) -> bool:
        """Whether it has Humanity, and the limits of a human body."""
        return self not in (Kind.ANIMAL, Kind.OTHER)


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


def _is_class(word: str, rules: Rules) -> bool:
    return fold(word) == GEAR or rules.knows(word)


def _known_class(word: str, info: ValidationInfo) -> str:
    rules = Rules.of(reading_of(info))
    if _is_class(word, rules):
        return word
    meant = nearest(word, [*rules.classes, *rules.weapons, *rules.armor])
    choices = ", ".join([*rules.classes, *rules.armor, GEAR]).lower()
    advice = f"did you mean {meant}?" if meant else f"write a weapon's name or one of: {choices}"
    raise ValueError(f"{quoted(word)} is not a class; {advice}")


def _listed_as(name: str, class_name: str, rules: Rules) -> str:
    """What to look up in the tables. `Stake (rowan)` is a stake."""
    return class_name or (name if rules.knows(name) else with_remark(name).name)


class Item(Equipment):
    """An entry of `equipment`, which may have the ratings of a weapon or armor."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "item": "name",
        "weapon": "class",
        "type": "class",
        "pool": "pools",
        "description": "text",
    }
    false_friends: ClassVar[Mapping[str, str]] = {
        "armor": "name its kind, like `class: Kevlar vest`, or add it under `rules:` in game.yaml"
    }

    name: Name
    """A name from the tables makes it that weapon or armor."""
    class_name: Annotated[OneLine, AfterValidator(_known_class)] = Field(default="", alias="class")
    """A damage class, a listed weapon or armor, or `gear`."""
    damage: Amount | None = None
    """In place of its class's."""
    pools: Some[OneLine] | None = None
    """What it rolls, in place of its class's."""
    harm: OneLine = ""
    """Its kind of damage, in place of its class's."""

    @model_validator(mode="after")
    def _in_the_rules(self, info: ValidationInfo) -> Self:
        """The item with its pools and its harm spelt as the rules spell them."""
        return in_the_rules(self, info)

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        """Read an item's name, and what its brackets or remark say of it."""
        check_line(line)
        rules = Rules.of(reading)
        name, _, remark = with_remark(line)
        if not remark or rules.knows(line):
            return {"name": line}
        is_for_a_weapon = is_supply(name) and rules.knows(remark) and not rules.knows(name)
        if _is_class(remark, rules) and not is_for_a_weapon:
            return {"name": name, "class": remark}
        if line.startswith(f"{name}: "):
            return {**cls.from_notation(name, reading), "text": remark}
        return {"name": line}

    @model_validator(mode="before")
    @classmethod
    def _only_weapons_are_rated(cls, fields: Fields, info: ValidationInfo) -> Fields:
        """Report a weapon's ratings on something that is no weapon."""
        rules = Rules.of(reading_of(info))
        name, class_name = str(fields.get("name", "")), str(fields.get("class", ""))
        if class_name and not _is_class(class_name, rules):
            return fields
        for key in fields.keys() & {"damage", "pools", "harm"}:
            if not rules.weapons_named(_listed_as(name, class_name, rules)):
                reading_of(info).problems.error(
                    fields[key].position,
                    f"{quoted(name)} has {key} but is no weapon; give it a class, "
                    "like `class: heavy impact`",
                )
        return fields

    def notation(self) -> str | None:
        """The entry as one line, or None if a line cannot hold all of it."""
        if self.text or self.pools or self.harm or self.damage is not None:
            return None
        return bracketed(self.name, [self.class_name])

    def weapons_in(self, rules: Rules) -> dict[str, Weapon]:
        """Its ratings under the name of each use: one for most weapons, none for other gear."""
        uses = rules.weapons_named(_listed_as(self.name, self.class_name, rules))
        return {
            f"{self.name} ({use})" if use else self.name: replace(
                weapon,
                damage=weapon.damage if self.damage is None else self.damage,
                pools=self.pools or weapon.pools,
                harm=rules.harms.get(self.harm, weapon.harm),
            )
            for use, weapon in uses.items()
        }

    def armor_in(self, rules: Rules) -> Armor | None:
        """Its ratings, if it is armor."""
        return rules.armor_named(_listed_as(self.name, self.class_name, rules))


Ratings: TypeAlias = Traits | tuple[Discipline, ...]


def _by_skill(typed: Node, info: ValidationInfo) -> Fields:
    """`Firearms (Pistols)` in a list means the same as a mapping, and a Skill may come twice."""
    found: dict[str, list[Node]] = {}
    for skill, names in _skills_and_specialties(typed):
        listed = entries_in(names) if isinstance(names, Text) else names
        try:
            key = Skills.key_for(skill)
        except ValueError as error:
            reading_of(info).problems.error(skill.position, f"specialties: {error}")
        else:
            found.setdefault(key, []).extend(listed if isinstance(listed, Items) else [listed])
    return fields_at({key: names for key, names in found.items() if names}, typed.position)


Specialties = Annotated[dict[Skill, Many[OneLine]], BeforeValidator(_by_skill)]


def _is_antagonist(role: Role | None, kind: Kind, has_standard_pools: bool) -> bool:
    return role is not Role.PLAYER or has_standard_pools or not kind.is_person


def _misplaced_keys(fields: Fields) -> Iterator[Problem]:
    """Keys that such a character cannot have, and the Attributes if they are needed."""
    kind = Kind.named(str(fields.get("kind", ""))) or Kind.VAMPIRE
    role, is_standard = Role.given_in(fields), "standard_pools" in fields
    faults = {}
    if not kind.is_vampire:
        for key, title in (("hunger", "Hunger"), ("blood_potency", "Blood Potency")):
            if is_above_zero(fields.get(key)):
                faults[key] = f"only a vampire has {title}; remove it, or write `kind: vampire`"
    if not _is_antagonist(role, kind, is_standard):
        for key in ("health", "willpower"):
            faults[key] = f"{key} follows from the Attributes, except for an NPC; leave it out"
    if is_standard:
        faults["attributes"] = "`standard_pools` stand in place of `attributes`; keep one of them"
        faults["skills"] = (
            "with `standard_pools`, Skills are not rolled; "
            "give each one's whole pool under `exceptional_pools:`"
        )
    yield from (Problem(fields[key].position, faults[key]) for key in faults if key in fields)
    if role is Role.PLAYER and not is_standard and "attributes" not in fields:
        yield missing("attributes", fields.position)


def _beyond_limits(ratings: Ratings, earlier: Mapping[str, Any]) -> Iterator[Problem]:
    """Ratings that are missing or too high, given the character's keys that were read earlier."""
    role, is_standard = earlier.get("role"), earlier.get("standard_pools", True) is not None
    if isinstance(ratings, Attributes) and role is Role.PLAYER and not is_standard:
        absent = (key for key in Attributes.model_fields if ratings[key] is None)
        yield from (missing(key, ratings.position()) for key in absent)
    if _is_antagonist(role, earlier.get("kind", Kind.OTHER), is_standard):
        return
    if isinstance(ratings, Traits):
        rated = [(key, dots or 0, ratings.position(key)) for key, dots in ratings]
    else:
        rated = [(each.name, each.rating, each.position("rating")) for each in ratings]
    wanted = f"from {int(isinstance(ratings, Attributes))} to {MOST_DOTS}"
    for name, dots, position in rated:
        if dots > MOST_DOTS:
            remedy = f"write a whole number {wanted}, or `role: npc` for an antagonist"
            yield Problem(position, f"{name}: {dots} is out of range; {remedy}")


Boxes = Annotated[int, Rating(1, 30)]


def _without_ordinal(typed: object) -> object:
    """`12th` and `12th generation` are 12."""
    if not isinstance(typed, Text):
        return typed
    number = typed.lower().removesuffix("generation").removesuffix("gen").strip()
    is_ordinal = number.endswith(("st", "nd", "rd", "th")) and number[0].isdigit()
    return text_at(number[:-2], typed.position) if is_ordinal else typed


def _on_its_scale(rating: int, info: ValidationInfo) -> int:
    scale = getattr(Rules.of(reading_of(info)), str(info.field_name))
    return Rating(0, scale.highest).parse(rating)


def _within_limits(ratings: Ratings, info: ValidationInfo) -> Ratings:
    reading_of(info).problems.extend(_beyond_limits(ratings, info.data))
    return ratings


_LIMITED = AfterValidator(_within_limits)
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
        "Conviction": "convictions",
        "Loresheet": "loresheets",
        "Ceremony": "ceremonies",
        "Formulas": "formulae",
        "Clan Bane": "bane",
        "Clan Compulsion": "compulsion",
        "Standard Dice Pools": "standard_pools",
        "Exceptional Dice Pools": "exceptional_pools",
        "General Difficulties": "general_difficulty",
    }
    false_friends: ClassVar[Mapping[str, str]] = {
        **Character.false_friends,
        **dict.fromkeys(Attributes.model_fields, "indent it under `attributes:`"),
        **dict.fromkeys(Skills.model_fields, "indent it under `skills:`"),
        "powers": "list them with their Discipline, like Fortitude 2 (Resilience, Toughness)",
    }

    kind: Kind = Kind.VAMPIRE
    clan: OneLine = ""
    sect: OneLine = ""
    sire: OneLine = ""
    domitor: OneLine = ""
    """The vampire whose blood a ghoul drinks."""
    generation: Annotated[Generation, BeforeValidator(_without_ordinal)] | None = None
    predator_type: OneLine = ""
    blood_potency: Potency | None = None
    """The least for the generation, if left out."""
    humanity: Scaled | None = None
    """7, unless this says otherwise."""
    stains: Annotated[int, Rating(0, 10)] = 0
    """Marked at the start."""
    hunger: Scaled | None = None
    """A vampire's, at the start. 1 if left out."""
    resonance: OneLine = ""
    bane: Prose = ""
    """The clan's curse, in place of the one that `clan` gives."""
    compulsion: Prose = ""
    """What the clan's Beast drives the character to, in place of the one that `clan` gives."""
    ambition: Prose = ""
    """What the character wants in the long run."""
    desire: Prose = ""
    """What the character wants tonight."""
    standard_pools: StandardPools | None = None
    """In place of Attributes and Skills, like Physical 4, Social 3, Mental 3."""
    exceptional_pools: ExceptionalPools = Field(default_factory=dict)
    """By Skill."""
    health: Boxes | None = None
    """For an NPC, or with standard pools."""
    willpower: Boxes | None = None
    """For an NPC, or with standard pools."""
    general_difficulty: GeneralDifficulty | None = None
    """Like 4/2."""
    attributes: Annotated[Attributes, _LIMITED] = Field(default_factory=Attributes)
    skills: Annotated[Skills, _LIMITED] = Field(default_factory=Skills)
    specialties: Specialties = Field(default_factory=dict)
    """Like firearms: [Pistols]."""
    disciplines: Annotated[Distinct[Discipline], _LIMITED] = ()
    """Each like Fortitude 2 (Resilience, Toughness)."""
    rituals: Many[Power] = ()
    ceremonies: Many[Power] = ()
    formulae: Many[Power] = ()
    backgrounds: Many[Advantage] = ()
    loresheets: Many[Advantage] = ()
    merits: Many[Advantage] = ()
    """Each like Haven 2 (a cellar)."""
    flaws: Many[Advantage] = ()
    """Each like Enemy 1 (an auditor)."""
    convictions: Goals = ()
    """The beliefs that the character lives by."""
    touchstones: Many[Touchstone] = ()
    equipment: Many[Item] = ()
    """Each like 9mm pistol, Kevlar vest, Cane (heavy impact) or lighter."""

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """Specialties that are typed among the Skills join those under their own key."""
        typed = super().reshape(typed, reading)
        if not isinstance(typed, Fields):
            return typed
        meanings = {key: cls.known_keys().get(fold(key)) for key in typed}
        fields = fields_at(typed, typed.position)
        found: list[Node] = []
        for key in typed:
            if meanings[key] in ("skills", "exceptional_pools"):
                # What cannot be taken apart here is reported under its own key.
                with suppress(ValueError):
                    fields[key] = _without_specialties(typed[key], found)
        if not found:
            return fields
        own = next((key for key in typed if meanings[key] == "specialties"), "specialties")
        joined = items_at([*found, typed.get(own, "")], found[0].position)
        return fields_at({**fields, own: joined}, typed.position)

    @model_validator(mode="before")
    @classmethod
    def _keys_belong(cls, fields: Fields, info: ValidationInfo) -> Fields:
        """Report keys that do not belong on this character."""
        reading_of(info).problems.extend(_misplaced_keys(fields))
        return fields

    @property
    def is_vampire(self) -> bool:
        """Whether the character is a vampire, of full blood or thin."""
        return self.kind.is_vampire

    @property
    def is_thin_blood(self) -> bool:
        """Whether `kind` says so, or the clan does, as on an official sheet."""
        by_clan = Kind.named(clan_key(self.clan))
        return self.is_vampire and Kind.THIN_BLOOD in (self.kind, by_clan)

    @property
    def has_all_ratings(self) -> bool:
        """Whether there is enough to fill a whole sheet."""
        return all(self.attributes[key] for key in Attributes.model_fields)

    @property
    def identity(self) -> tuple[str, ...]:
        """Their kind, clan and sect, and whose ghoul they are."""
        kind = "" if self.kind is Kind.OTHER else self.kind.value.capitalize()
        bond = self.domitor and f"serves {self.domitor}"
        return tuple(dict.fromkeys(filter(None, (kind, self.clan, self.sect, bond))))

    @property
    def aims(self) -> dict[str, str]:
        """Their Ambition and their Desire, where they have them."""
        aims = {"Ambition": self.ambition, "Desire": self.desire}
        return {title: text for title, text in aims.items() if text}

    @property
    def rites(self) -> dict[str, tuple[Power, ...]]:
        """The lists of what is learned apart from a Discipline's powers, by their keys."""
        return {"rituals": self.rituals, "ceremonies": self.ceremonies, "formulae": self.formulae}

    def humanity_in(self, rules: Rules) -> int | None:
        """The rating. An animal has none."""
        if self.humanity is None and self.kind.is_person:
            return rules.humanity.start
        return self.humanity

    def hunger_in(self, rules: Rules) -> int | None:
        """The rating at the start of play. Only a vampire has one."""
        if not self.is_vampire:
            return None
        return rules.hunger.start if self.hunger is None else self.hunger


def _without_specialties(typed: Node, found: list[Node]) -> Node:
    """Rated Skills with their brackets taken out. Each is added to `found` as a specialty."""
    if isinstance(typed, Fields):
        pairs: dict[str, Node] = {}
        for key, value in typed.items():
            name = _bare(text_at(key, position_of(key, typed.position)), found)
            if name in pairs:
                raise ValueError(f"{quoted(name)} is given twice; keep one of them")
            pairs[name] = _bare(value, found, name) if isinstance(value, Text) else value
        return fields_at(pairs, typed.position)
    if isinstance(typed, Text):
        if "(" not in typed:
            return typed
        typed = entries_in(typed)
    entries = (
        _bare(each, found) if isinstance(each, Text) else _without_specialties(each, found)
        for each in typed
    )
    return items_at(entries, typed.position)


def _bare(typed: Text, found: list[Node], skill: str = "") -> Text:
    line = " ".join(typed.split())
    if len(line) > _LONGEST_ENTRY or not (names := _IN_BRACKETS.findall(line)):
        return typed
    rest = _IN_BRACKETS.sub("", line)
    skill = skill or re.sub(rf"[-:=(\d{MARKS}].*", "", rest).strip()
    # A misspelt Skill is reported once, where it is rated.
    if fold(skill) in Skills.known_keys():
        found.append(fields_at({skill: ", ".join(names)}, typed.position))
    return text_at(rest, typed.position)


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
