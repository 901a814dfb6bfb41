"""The model of rules.yaml. Its ranges keep any house rule from breaking the arithmetic."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from hellfire_print.input.model import Model, reading_of
from hellfire_print.input.notation import find
from hellfire_print.input.spelling import fold, quoted, remedy
from hellfire_print.input.values import ByName, Flag, Many, OneLine, Rating, Some
from hellfire_print.systems.rules import Row, SystemRules
from hellfire_print.systems.v5.model.combat import (
    Amount,
    Armor,
    CloseCombat,
    Cover,
    Damage,
    Dodge,
    Harm,
    Injury,
    ListedWeapon,
    Penalty,
    Pool,
    Positive,
    RangedCombat,
    Span,
    Tactics,
    Weapon,
    WeaponClass,
)
from hellfire_print.systems.v5.model.notation import with_remark
from hellfire_print.systems.v5.model.powers import PASSIVE, ListedPower, power_key
from hellfire_print.systems.v5.model.traits import Attribute, Attributes, Skills, TraitGroup

NAME = "v5"
HIGHEST_POTENCY = 10
_BESIDE_A_CLAN = re.compile(r"(?i)^(?:the |clan |of )+| (?:clan|antitribu)$")
_TABLE_OF = {"pools": "pools", "dice": "pools", "harm": "harms", "unarmed_harm": "harms"}
_NOUNS = {"pools": "a pool", "harms": "a kind of damage", "classes": "a class"}

M = TypeVar("M", bound=Model)
Titled = TypeVar("Titled", Pool, Harm)
Potency = Annotated[int, Rating(0, HIGHEST_POTENCY)]
Generation = Annotated[int, Rating(1, 16)]
Percent = Annotated[int, Rating(0, 100)]


class Dice(Model):
    """How dice are read."""

    sides: Annotated[int, Rating(2, 20)]
    success: Annotated[int, Rating(2, 20)]
    pair_successes: Annotated[int, Rating(2, 20)]
    least_pool: Amount
    specialty: Amount
    rerolls: Amount

    @model_validator(mode="after")
    def _can_succeed(self) -> Self:
        if self.success > self.sides:
            raise ValueError(f"no die shows {self.success}; lower `success` or raise `sides`")
        return self


class Difficulty(Model):
    """A rung of the ladder of Difficulties."""

    successes: Positive
    text: OneLine = ""


class Odds(Model):
    """How far the tables of chances go."""

    pool: Positive
    difficulty: Annotated[int, Rating(1, 10)]


class Impairment(Model):
    """What a full track takes off, and from which pools."""

    dice: Penalty
    pools: Many[TraitGroup]


class Track(Model):
    """A row of boxes: what its length is made of, and what filling it does."""

    attributes: Some[Attribute]
    base: Amount
    impaired: Impairment


class Health(Track):
    """The Health track. `power` and `discipline` hand the Health bonus to another power."""

    power: OneLine = ""
    discipline: OneLine = ""


class Scale(Model):
    """A rating that runs from 0."""

    start: Amount
    highest: Annotated[int, Rating(1, 10)]

    @model_validator(mode="after")
    def _starts_on_the_scale(self) -> Self:
        if self.start > self.highest:
            raise ValueError("`start` is above `highest`; change one of them")
        return self


class Humanity(Scale):
    """Humanity, and what each rating of it means for a vampire."""

    with_mortals: dict[Amount, Penalty]
    """Dice for dealing with the living."""
    torpor: dict[Amount, OneLine]
    """How long it lasts."""


def _for_each_potency(amounts: tuple[int, ...]) -> tuple[int, ...]:
    if len(amounts) != HIGHEST_POTENCY + 1:
        raise ValueError(f"give one number for each Blood Potency from 0 to {HIGHEST_POTENCY}")
    return amounts


ByPotency = Annotated[Many[Amount], AfterValidator(_for_each_potency)]


class RouseChecks(Model):
    """What each use of the Blood costs."""

    surge: Positive
    mend: Positive
    mend_aggravated: Positive
    blush: Positive
    wake: Positive


class Blood(Model):
    """What Blood Potency gives, and how much of it each generation has."""

    potency: Potency
    """With neither a Blood Potency nor a generation."""
    rouse_checks: RouseChecks
    surge: ByPotency
    mend: ByPotency
    power_bonus: ByPotency
    rouse_reroll: ByPotency
    bane_severity: ByPotency
    slakes_less: ByPotency
    """Hunger, from each human."""
    least_hunger: ByPotency
    """Without killing."""
    weak_blood: Annotated[Many[Percent], AfterValidator(_for_each_potency)]
    """The percent that animal and stored blood slake."""
    generations: dict[Generation, Span]

    def span_of(self, generation: int) -> Span:
        """The Blood Potency of that generation, or of the nearest one that is listed."""
        return self.generations[min(self.generations, key=lambda each: abs(each - generation))]


class ThinBlood(Model):
    """How a thin-blood differs from other vampires."""

    potency: Potency
    sunlight: Amount
    """Superficial damage a turn."""
    resilient_with: OneLine
    """The merit that restores a vampire's damage."""
    fangless_with: OneLine
    """The flaw that removes the bite."""
    frenzies_with: OneLine
    """The flaw that brings frenzy."""
    cursed_with: OneLine
    """The flaw that brings a clan's curse."""
    curse_severity: Amount


class Meal(Model):
    """One way to feed."""

    slakes: Positive
    text: OneLine = ""
    is_weak: Flag = Field(default=False, alias="weak")
    """Animal or stored blood."""


class Compulsion(Model):
    """A row of the table of Compulsions."""

    lowest: Annotated[int, Rating(1, 20)] = Field(alias="from")
    text: OneLine


class Beast(Model):
    """What the Storyteller chooses from when the Hunger dice bite."""

    messy_critical: Many[OneLine]
    bestial_failure: Many[OneLine]
    compulsion_dice: Penalty
    compulsions: ByName[Compulsion]


class FrenzyKind(Model):
    """One kind of frenzy: what sets it off, and what it makes a vampire do."""

    result: OneLine
    triggers: dict[OneLine, Positive]
    """Each with its Difficulty."""
    clans: Many[OneLine] = ()
    """They lose Bane Severity in dice against it."""


class Frenzy(Model):
    """Resisting frenzy, and its kinds."""

    humanity_divisor: Positive
    hungry_from: Positive
    """Stands for {hungry} in a trigger."""
    mental_dice: Amount
    """To resist a power that works on the mind, while in frenzy."""
    mental_difficulty: Amount
    """Added for the user of such a power, if nothing resists it."""
    control: Positive
    """Willpower for a turn of control."""
    kinds: ByName[FrenzyKind]


def _trait(word: str) -> str:
    known = {**Attributes.known_keys(), **Skills.known_keys()}
    if fold(word) not in known:
        advice = remedy(word, [*Attributes.model_fields, *Skills.model_fields])
        raise ValueError(f"{quoted(word)} is no Attribute or Skill; {advice}")
    return known[fold(word)]


class ScenePool(Model):
    """Traits that are rolled together to sway someone, or to withstand them."""

    bare_key: ClassVar[str] = "roll"

    roll: Some[Annotated[OneLine, AfterValidator(_trait)]]
    """Like [charisma, persuasion]."""
    against: OneLine = ""
    """For a social pool, the resistance that it usually meets."""
    of_mind: Flag = False
    """For a resistance, whether what steadies the mind adds to it."""


class Social(Model):
    """Arguments, and the pools for them."""

    pools: ByName[ScenePool]
    resistances: ByName[ScenePool]
    audiences: dict[OneLine, Amount]
    """Who is watching, and the damage that they add."""


class Affliction(Model):
    """A clan's Bane or its Compulsion."""

    bare_key: ClassVar[str] = "text"

    name: OneLine = ""
    text: OneLine = ""
    """{Bane Severity} and {2 + Bane Severity} are worked out."""


class Curse(Row):
    """What one clan's Blood does to its members."""

    also: Many[OneLine] = ()
    """Other names for the clan."""
    bane: Affliction = Field(default_factory=Affliction)
    compulsion: Affliction = Field(default_factory=Affliction)
    adds_to_sunlight: Flag = False
    """Sunlight deals Bane Severity a second time."""


def clan_key(name: str) -> str:
    """Equal for `Ventrue`, `Clan Ventrue`, `Ventrues` and `Ventrue (exiled)`."""
    return fold(_BESIDE_A_CLAN.sub("", with_remark(name).name)).removesuffix("s")


def in_the_rules(model: M, info: ValidationInfo) -> M:
    """A part of a character, with its pools and kinds of damage spelt as the rules spell them."""
    return _with_listed_names(model, vars(Rules.of(reading_of(info))))


def _listed_name(word: str, table: str, names: Collection[str]) -> str:
    """The word as that table of the rules spells it. Raises ValueError if it has no such row."""
    for name in names:
        if fold(name) == fold(word):
            return name
    raise ValueError(f"{quoted(word)} is not {_NOUNS[table]}; {remedy(word, names)}")


def _with_listed_names(model: M, tables: Mapping[str, Any]) -> M:
    """The model with each pool and harm, at any depth, spelt as `tables` spell it."""
    changes: dict[str, object] = {}
    for key, value in model:
        table = _TABLE_OF.get(key, "")
        if isinstance(value, Model):
            changes[key] = _with_listed_names(value, tables)
        elif value and table in tables:
            words = [value] if isinstance(value, str) else value
            names = tuple(_listed_name(word, table, tables[table]) for word in words)
            if isinstance(value, dict):
                changes[key] = dict(zip(names, value.values(), strict=True))
            else:
                changes[key] = names[0] if isinstance(value, str) else names
    changes = {key: value for key, value in changes.items() if value != getattr(model, key)}
    return model.model_copy(update=changes) if changes else model


def _in_earlier_sections(model: M, info: ValidationInfo) -> M:
    return _with_listed_names(model, info.data)


def _of_a_known_class(weapon: ListedWeapon, info: ValidationInfo) -> ListedWeapon:
    if "classes" not in info.data:
        return weapon
    name = _listed_name(weapon.class_name, "classes", info.data["classes"])
    return weapon.model_copy(update={"class_name": name})


def _titled(rows: dict[str, Titled]) -> dict[str, Titled]:
    return {
        key: row.model_copy(update={"title": row.title or key.replace("_", " ").capitalize()})
        for key, row in rows.items()
    }


Checked = Annotated[M, AfterValidator(_in_earlier_sections)]


class Rules(SystemRules):
    """Every section of rules.yaml. A section may refer only to those above it."""

    safety: tuple[OneLine, ...]
    dice: Dice
    difficulties: ByName[Difficulty]
    health: Health
    willpower: Track
    hunger: Scale
    humanity: Humanity
    blood: Blood
    thin_blood: ThinBlood
    feeding: ByName[Meal]
    beast: Beast
    frenzy: Frenzy
    social: Social
    turn_order: tuple[OneLine, ...]
    order_in_step: Some[Attribute]
    pools: Annotated[ByName[Pool], AfterValidator(_titled)]
    dodge: Dodge
    close_combat: CloseCombat
    ranged_combat: RangedCombat
    cover: ByName[Cover]
    damage: Damage
    fire: dict[OneLine, Amount]
    harms: Annotated[ByName[Harm], AfterValidator(_titled)]
    classes: ByName[Checked[WeaponClass]]
    weapons: ByName[Annotated[Checked[ListedWeapon], AfterValidator(_of_a_known_class)]]
    armor: ByName[Armor]
    injuries: ByName[Injury]
    tactics: Tactics
    odds: Odds
    clans: Many[OneLine]
    curses: ByName[Curse]
    disciplines: Many[OneLine]
    rites: dict[OneLine, OneLine]
    power_notes: dict[OneLine, OneLine]
    powers: ByName[Checked[ListedPower]]

    @cached_property
    def resisting_rolls(self) -> tuple[str, ...]:
        """What the powers' targets roll: each `resisted_by`, and each `{resist ...}` of a text."""
        texts = (*self.power_notes.values(), *(each.text for each in self.powers.values()))
        marked = (roll for text in texts for roll in re.findall(r"\{resist ([^{}]+)\}", text))
        typed = (each.resisted_by for each in self.powers.values())
        return tuple(filter(None, dict.fromkeys((*typed, *marked))))

    @cached_property
    def listed_powers(self) -> dict[str, ListedPower]:
        """`powers`, with the Health bonus moved to the power that `health` names, if it does."""
        powers, health = dict(self.powers), self.health
        usual = next((name for name, power in powers.items() if power.effects.health), None)
        if usual and (health.power or health.discipline):
            moved, name = powers.pop(usual), health.power or usual
            if other := find(powers, name):
                effects = other.effects.model_copy(update={"health": moved.effects.health})
                always = {"cost": "", "duration": PASSIVE}
                moved = other.model_copy(update={"effects": effects, **always})
                powers = {key: power for key, power in powers.items() if power is not other}
            discipline = health.discipline or moved.discipline
            powers[name] = moved.model_copy(update={"discipline": discipline})
        return powers

    def clan_named(self, name: str) -> str:
        """A key of `curses`, by any of the clan's names. Any other clan keeps its own."""
        return self._clans.get(clan_key(name), name)

    def power_named(self, name: str) -> ListedPower | None:
        """A power, by any of its names."""
        return self._powers.get(power_key(name))

    def weapon(self, name: str) -> Weapon:
        """The ratings of a row of `weapons`."""
        listed = self.weapons[name]
        usual = self.classes[listed.class_name]
        return Weapon(
            listed.class_name,
            usual.damage if listed.damage is None else listed.damage,
            self.harms[listed.harm or usual.harm],
            listed.pools or usual.pools,
            usual.stakes,
            (with_remark(name).name, *listed.also, *listed.specialties),
        )

    def weapons_named(self, name: str) -> dict[str, Weapon]:
        """A weapon or a class. `Shotgun` has a row for each range; any other has one, under ''."""
        return self._weapons.get(fold(name), {})

    def armor_named(self, name: str) -> Armor | None:
        """A piece of armor, by any of its names."""
        return self._armor.get(fold(name))

    def knows(self, name: str) -> bool:
        """Whether it names a weapon, a class or armor."""
        return bool(self.weapons_named(name) or self.armor_named(name))

    @property
    def other_names(self) -> list[str]:
        """Every `also` of the weapons and the armor."""
        rows: list[ListedWeapon | Armor] = [*self.weapons.values(), *self.armor.values()]
        return [name for row in rows for name in row.also]

    @cached_property
    def _weapons(self) -> dict[str, dict[str, Weapon]]:
        families: dict[str, dict[str, Weapon]] = {}
        named = {
            fold(name): {
                "": Weapon(name, each.damage, self.harms[each.harm], each.pools, each.stakes)
            }
            for name, each in self.classes.items()
        }
        for name, listed in self.weapons.items():
            family, _, use = with_remark(name)
            families.setdefault(fold(family), {})[use] = self.weapon(name)
            named |= {fold(each): {"": self.weapon(name)} for each in (name, *listed.also)}
        return named | families

    @cached_property
    def _clans(self) -> dict[str, str]:
        others = {clan_key(other): name for name, row in self.curses.items() for other in row.also}
        return others | {clan_key(name): name for name in self.curses}

    @cached_property
    def _powers(self) -> dict[str, ListedPower]:
        rows = self.listed_powers
        others = {power_key(other): row for row in rows.values() for other in row.also}
        return others | {power_key(name): row for name, row in rows.items()}

    @cached_property
    def _armor(self) -> dict[str, Armor]:
        others = {fold(other): armor for armor in self.armor.values() for other in armor.also}
        return others | {fold(name): armor for name, armor in self.armor.items()}
