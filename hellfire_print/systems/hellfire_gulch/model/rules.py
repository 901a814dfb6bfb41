"""The model of rules.yaml. Its ranges keep any house rule from breaking the arithmetic."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from hellfire_print.input.model import Model, reading_of
from hellfire_print.input.notation import DASH, Notated, split_brackets
from hellfire_print.input.spelling import fold, name_key, quoted, remedy
from hellfire_print.input.tree import Fields, Text, position_of
from hellfire_print.input.values import (
    ByName,
    Flag,
    Keyword,
    Many,
    Name,
    OneLine,
    Prose,
    Rating,
    Some,
)
from hellfire_print.systems.hellfire_gulch.model.stats import Change, GiftTest, Stat, StatChanges
from hellfire_print.systems.rules import Row, SystemRules
from hellfire_print.wording import listed, plural

T = TypeVar("T")

Accuracy = Annotated[int, Rating(-20, 20)]
Points = Annotated[int, Rating(0, 20)]

Positive = Annotated[int, Rating(1, 20)]
Uses = Annotated[int, Rating(1, 20)]
Duration = Annotated[int, Rating(1, 9999)]
ByLevel = Annotated[dict[Points, T], AfterValidator(lambda table: dict(sorted(table.items())))]

RATING_SYNONYMS = {"acc": "accuracy", "WS": "strength", "weapon strength": "strength"}
ARMOR_SYNONYMS = {"armour": "armor", "protection": "armor", "hind": "hindrance"}

_BLANK = re.compile(r"\{([\w.]+)(?::([^{}]+))?\}")


def at_level(table: dict[int, T], level: int) -> T | None:
    """The last row of a ByLevel table that `level` reaches."""
    return next((row for start, row in reversed(table.items()) if start <= level), None)


class FormKey(Keyword):
    """The five forms, in the order that a werewolf passes through them."""

    HOMID = "homid"
    GLABRO = "glabro"
    CRINOS = "crinos"
    HISPO = "hispo"
    LUPUS = "lupus"

    @cached_property
    def label(self) -> str:
        """The form's name as it is printed."""
        return self.value.title()


class NaturalAttack(Keyword):
    """An attack that needs no weapon."""

    HAND = "hand"
    CLAWS = "claws"
    BITE = "bite"


class Readers(Keyword):
    """Whose packets hold the werewolves' rules."""

    WEREWOLVES = "werewolves"
    EVERYONE = "everyone"


class Damage(Keyword):
    """The kinds of Wound, from the lightest to the worst."""

    TEMPORARY = "temporary"
    PERMANENT = "permanent"
    AGGRAVATED = "aggravated"

    @classmethod
    def synonyms(cls) -> Mapping[str, str]:
        """Other words that may be typed for a kind of Wound."""
        return {
            **dict.fromkeys(("temp", "non-lethal", "bashing"), "temporary"),
            **dict.fromkeys(("perm", "lethal"), "permanent"),
            **dict.fromkeys(("ag", "agg"), "aggravated"),
        }


class Action(Keyword):
    """Whether a pistol must be cocked by hand (single) or cocks itself (double)."""

    SINGLE = "single"
    DOUBLE = "double"

    @classmethod
    def synonyms(cls) -> Mapping[str, str]:
        """Other words that may be typed for an action."""
        return {"single-action": "single", "double-action": "double"}


@dataclass(frozen=True)
class Strength(Notated):
    """Weapon Strength: a fixed number, or the wielder's Strength plus a number."""

    amount: int
    uses_muscle: bool

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a Weapon Strength such as `3` or `Str+1`. Raises ValueError with the remedy."""
        plain = re.sub(DASH, "-", text).lower()
        if fixed := re.fullmatch(r"(\d{1,2})(?:\.0)?", plain):
            return cls(int(fixed[1]), uses_muscle=False)
        if added := re.fullmatch(r"str(?:ength)?(?: ?([-+]) ?(\d{1,2}))?", plain):
            return cls(int(added[1] + added[2]) if added[1] else 0, uses_muscle=True)
        raise ValueError(f"{quoted(text)} is not a Weapon Strength; write one like 3, Str or Str+1")

    def __str__(self) -> str:
        if not self.uses_muscle:
            return str(self.amount)
        return f"Str{self.amount:+}" if self.amount else "Str"


class Weapon(Row):
    """A row of the weapon table."""

    synonyms: ClassVar[Mapping[str, str]] = RATING_SYNONYMS | {"skill": "skills"}

    accuracy: Accuracy
    """Added to PL."""
    strength: Strength
    """A number, Str, or Str plus a number."""
    damage: Damage = Damage.PERMANENT
    skills: Many[Name] = ()
    """The Skills that wield it."""
    long_gun: Flag = False
    """A gun that is no pistol: it cannot be fanned, or be one of two weapons."""
    text: Prose = ""

    @property
    def is_pistol(self) -> bool:
        """Whether it is a pistol: it owes nothing to muscle, and is not a long gun."""
        return not (self.strength.uses_muscle or self.long_gun)


class Armor(Row):
    """A row of the armor table."""

    synonyms: ClassVar[Mapping[str, str]] = ARMOR_SYNONYMS

    armor: Points
    """Added to DL and DS."""
    hindrance: Points = 0
    """Taken off Speed."""
    text: Prose = ""
    example: Flag = False
    """Listed only in a game with no armor of its own."""


class Scale(Model):
    """The range of a kind of rating, and a word for each level."""

    highest: Positive
    words: ByLevel[OneLine] = Field(default_factory=dict)


class Scales(Model):
    """The scale of each kind of rating."""

    stat: Scale
    skill: Scale
    background: Scale
    merit: Scale
    pl: Scale


class Challenge(Model):
    """What holds for every test."""

    unskilled_divisor: Positive
    overpowering_factor: Positive
    overexertion_cost: Positive
    round_seconds: Duration
    resistance: Some[Stat]
    """Each is added to Willpower to resist."""
    resisted: dict[Stat, OneLine]
    """What each of those Stats resists."""
    nature_adds_will: Flag
    """Whether Willpower counts a second time against what goes against one's Nature."""


class Combat(Model):
    """How the numbers of a fight follow from Stats and Skills."""

    stat: Stat
    speed_stats: Some[Stat]
    """Speed is their average."""
    dl_per_speed: Points
    pl_per_strength: Positive
    """AS gains a point for this much PL."""
    least_damage: Points
    dodge_skills: Many[Name]
    initiative_skills: Many[Name]
    fixed_strength_skills: Many[Name]
    muscle_skills: Many[Name]


class Wounds(Model):
    """How many Wounds a character can take, and what they do."""

    levels: Positive
    penalty: Points
    temporary_minutes: Duration
    dying_minutes: Duration
    dying_endurance: Positive


class NaturalAttacks(Model):
    """The ratings of the hand, claws and bite."""

    hand: Weapon
    claws: Weapon
    bite: Weapon


class Fanning(Model):
    """How fast pistols fire, and what fanning one costs."""

    shots: Positive
    penalty: Points
    single_action_rounds: Positive
    double_action_rounds: Positive


class TwoWeapons(Model):
    """Who can attack with two weapons, and at what cost."""

    intuition: Points
    divisor: Positive
    off_hand_penalty: Points
    merit: Name
    long_guns: Flag
    """Whether a long gun may be one of the two."""


class Rage(Model):
    """What Rage buys, how it comes back, and what too much of it does."""

    cost: Positive
    extra_health: Points
    extra_strength: Points
    extra_actions: Points
    uses: tuple[OneLine, ...]
    recovered: Points
    recovery: tuple[OneLine, ...]
    over_will: ByLevel[StatChanges]


class Form(Model):
    """What one form does to a werewolf."""

    text: OneLine
    stats: StatChanges = Field(default_factory=StatChanges)
    """Added to the Stats."""
    travel: Change = 0
    """Added to Speed, for travel alone."""
    attacks: Many[NaturalAttack]
    uses_gear: Flag
    regenerates: Flag = True
    """Even so, never in a Garou's breed form."""
    silver_aggravated: Flag = True


class Forms(Model):
    """Each of the five forms."""

    homid: Form
    glabro: Form
    crinos: Form
    hispo: Form
    lupus: Form

    def __getitem__(self, key: FormKey) -> Form:
        form: Form = getattr(self, key)
        return form

    @property
    def without_gear(self) -> tuple[str, ...]:
        """The names of those that cannot use weapons or armor."""
        return tuple(key.label for key in FormKey if not self[key].uses_gear)

    @property
    def without_regeneration(self) -> tuple[str, ...]:
        """Those in which a werewolf does not regenerate, as a rule's text lists them."""
        return (*(key.label for key in FormKey if not self[key].regenerates), "your breed form")

    @property
    def safe_from_silver(self) -> tuple[str, ...]:
        """The names of those in which silver does ordinary damage."""
        return tuple(key.label for key in FormKey if not self[key].silver_aggravated)


class Shifting(Model):
    """The test to change form."""

    free_steps: Points
    dl_per_step: Points
    skill: Name


class Regeneration(Model):
    """How many Wounds a rest heals."""

    permanent: Points
    temporary: Points
    minutes: Duration
    aggravated: Points
    aggravated_hours: Duration


class Gauntlet(Model):
    """The test to cross into the spirit world."""

    ratings: ByLevel[OneLine]
    no_mirror_factor: Positive
    retry_minutes: Duration


class Place(Model):
    """A place in the game: its Gauntlet rating, or that and who may know of the place."""

    bare_key: ClassVar[str] = "gauntlet"

    gauntlet: Points
    """Its Gauntlet rating."""
    known_to: Many[OneLine] = Field(default=(), alias="for")
    """Who may know of it."""


class Peeking(Model):
    """Who can look into the spirit world from outside it."""

    tribes: Many[Name]
    merit: Name


class Frenzy(Model):
    """What a frenzy adds to a werewolf's resistance."""

    social_resistance: Points


class Rites(Model):
    """The Skill and the time that a Rite needs."""

    skill: Name
    minutes: Duration


class GiftRule(Row):
    """A Gift's test and text, for every character who has it."""

    test: GiftTest | None = None
    text: Prose = ""
    cost: OneLine = ""
    """What using it takes, such as `1 Rage`."""
    uses: Uses | None = None
    """That many boxes to cross off."""


class TraitRule(Row):
    """A Background, merit or flaw."""

    text: Prose = ""
    pl: Change = 0
    """Added to PL for each level."""
    when: OneLine = ""
    """Where `pl` applies, such as `to hear`."""
    retests: Points = 0
    """Retests in a game, for each level."""
    also: Many[Name] = ()
    """Other spellings of its name."""


def _on_the_gauntlet_scale(place: Place, info: ValidationInfo) -> Place:
    gauntlet, rating = info.data.get("gauntlet"), place.gauntlet
    if gauntlet and rating not in gauntlet.ratings:
        known = ", ".join(map(str, gauntlet.ratings))
        raise ValueError(f"{rating} is not a Gauntlet rating; write one of: {known}")
    return place


RatedPlace = Annotated[Place, AfterValidator(_on_the_gauntlet_scale)]


def _checked_wording(typed: object, info: ValidationInfo) -> object:
    """Report a house rule's text that no page would print, or whose blank means nothing."""
    if not isinstance(typed, Fields):
        return typed
    problems = reading_of(info).problems
    # House rules are merged in after the shipped texts, whose keys they keep.
    places = {key: position_of(key, typed.position) for key in typed}
    shipped = next(iter(places.values())).path
    known = [key for key in typed if places[key].path == shipped]
    for key, text in typed.items():
        if key not in known:
            problems.error(places[key], f"no rule is called {quoted(key)}; {remedy(key, known)}")
        elif isinstance(text, Text) and text.position.path != shipped:
            for blank in _BLANK.finditer(text):
                if _amount(blank[1], info.data) is None:
                    advice = "name one by its keys in rules.yaml, as {wounds.levels}"
                    problems.error(text.position, f"{blank[0]} is no amount of the rules; {advice}")
    return typed


Wording = Annotated[dict[str, OneLine], BeforeValidator(_checked_wording)]


class Rules(SystemRules):
    """All of rules.yaml, with a game's house rules merged in."""

    safety: tuple[OneLine, ...]
    stats: dict[Stat, OneLine]
    scales: Scales
    challenge: Challenge
    combat: Combat
    wounds: Wounds
    natural_attacks: NaturalAttacks
    weapons: ByName[Weapon]
    armor: ByName[Armor]
    fanning: Fanning
    two_weapons: TwoWeapons
    rage: Rage
    forms: Forms
    breeds: ByName[FormKey]
    """Each breed, and its breed form."""
    ranks: ByName[Points]
    shifting: Shifting
    regeneration: Regeneration
    gauntlet: Gauntlet
    peeking: Peeking
    frenzy: Frenzy
    gifts: ByName[GiftRule]
    rites: Rites
    backgrounds: ByName[TraitRule]
    merits: ByName[TraitRule]
    flaws: ByName[TraitRule]
    locations: ByName[RatedPlace] = Field(default_factory=dict)
    """Each place in the game, and its Gauntlet rating."""
    werewolf_rules: Readers
    """Whose packets hold them."""
    wording: Wording
    """The text of each rule, for every page. It is last, since its blanks name the rest."""

    def without_rows(self, hidden: frozenset[tuple[str, str]]) -> Self:
        """A game with armor of its own has no use for the example, even where its own is secret."""
        if any(table == "armor" for table, _ in hidden):
            hidden |= {("armor", name) for name, piece in self.armor.items() if piece.example}
        return super().without_rows(hidden)

    def without_places(self, names: frozenset[str]) -> Self:
        """The rules for a reader who may not know of those places."""
        known = {name: place for name, place in self.locations.items() if name not in names}
        return self.model_copy(update={"locations": known})

    @property
    def gauntlet_by_place(self) -> dict[str, int]:
        """Each place's Gauntlet rating."""
        return {name: place.gauntlet for name, place in self.locations.items()}

    def weapons_named(self, name: str) -> dict[str, Weapon]:
        """The row of that name, or each of its loads: `Shotgun` is slugs and shot."""
        return self._weapon_rows.get(fold(name), {})

    def skills_for(self, weapon: Weapon) -> tuple[str, ...]:
        """The Skills that wield a weapon."""
        if weapon.skills:
            return weapon.skills
        combat = self.combat
        return combat.muscle_skills if weapon.strength.uses_muscle else combat.fixed_strength_skills

    def usual_stat(self, skill: str) -> Stat | None:
        """The Stat of a Skill that is written without one, if the rules know the Skill."""
        return self._usual_stats.get(name_key(skill))

    @cached_property
    def _weapon_rows(self) -> dict[str, dict[str, Weapon]]:
        families: dict[str, dict[str, Weapon]] = {}
        for name, weapon in self.weapons.items():
            families.setdefault(fold(split_brackets(name)[0]), {})[name] = weapon
        return families | {fold(name): {name: weapon} for name, weapon in self.weapons.items()}

    @cached_property
    def _usual_stats(self) -> dict[str, Stat]:
        combat = self.combat
        fighting = [*combat.dodge_skills, *combat.initiative_skills, *combat.muscle_skills]
        for name, weapon in (*self.weapons.items(), *self.natural_attacks):
            fighting += [split_brackets(name)[0], *self.skills_for(weapon)]
        usual = {name_key(skill): combat.stat for skill in fighting}
        return usual | {name_key(self.shifting.skill): Stat.RAGE}


def times(factor: int) -> str:
    """Such as `twice` or `3 times`."""
    return "twice" if factor == 2 else f"{factor} times"


_NUMBER_STYLES: dict[str, Callable[[int], str]] = {
    "": str,
    "times": times,
    "share": lambda divisor: {1: "all", 2: "half"}.get(divisor, f"1/{divisor} of"),
    "rate": lambda rounds: "every round" if rounds == 1 else f"once in {rounds} rounds",
}
"""Any other style is the noun that the number counts."""


def filled(text: str, sections: Mapping[str, object]) -> str:
    """The text with its blanks filled in from the rules. One about an empty list says nothing."""
    if any(_amount(blank[1], sections) == () for blank in _BLANK.finditer(text)):
        return ""
    return _BLANK.sub(lambda blank: _worded(_amount(blank[1], sections), blank[2] or ""), text)


def _amount(path: str, sections: Mapping[str, object]) -> object:
    """The number, name or names at a path such as `wounds.levels`, or None."""
    section, *keys = path.split(".")
    value = sections.get(section)
    for key in keys:
        value = None if key.startswith("_") else getattr(value, key, None)
    return value if isinstance(value, int | str | tuple) else None


def _worded(value: object, style: str) -> str:
    if isinstance(value, tuple):
        return listed([_worded(each, "") for each in value], style or "and")
    if isinstance(value, int):
        return _NUMBER_STYLES[style](value) if style in _NUMBER_STYLES else plural(value, style)
    return value.full_name if isinstance(value, Stat) else str(value)
