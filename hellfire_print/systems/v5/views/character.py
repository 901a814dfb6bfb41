"""A character, and the blank sheet, with every number worked out."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from hellfire_print.systems.v5.engine.blood import (
    BloodRatings,
    blood_potency,
    blood_ratings,
    can_frenzy,
    frenzy_resistance,
    hard_frenzies,
    health,
    sunlight,
    willpower,
)
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.scenes import stain_boxes
from hellfire_print.systems.v5.model.character import Advantage, V5Character
from hellfire_print.systems.v5.model.rules import Rules, Track
from hellfire_print.systems.v5.model.traits import MOST_DOTS, Attributes, Skills, Traits, title_of
from hellfire_print.systems.v5.views.fight import (
    AttackView,
    DamageView,
    HeldWeapon,
    PoolsView,
    attacks_view,
    damage_view,
    pools_view,
    value_of,
    weapons_view,
)
from hellfire_print.systems.v5.views.items import NamedArmor, RatedItem, item_view
from hellfire_print.systems.v5.views.powers import PowersView, powers_view
from hellfire_print.systems.v5.views.scenes import ScenesView, scenes_view


class BloodView(TypedDict):
    """What one Blood Potency gives."""

    potency: int | None
    surge: int
    mend: int
    power_bonus: int
    rouse_reroll: int
    bane_severity: int


class SunlightView(TypedDict):
    """What a turn in sunlight deals."""

    damage: int
    is_aggravated: bool


class Trait(TypedDict):
    """An Attribute, a Skill or an NPC's pool."""

    name: str
    dots: int
    specialties: list[str]


class TraitGroup(TypedDict):
    """The physical traits, or those of another group."""

    title: str
    traits: list[Trait]


class AdvantageView(TypedDict):
    """A merit, flaw, background or loresheet."""

    name: str
    level: int | None
    text: str


class TouchstoneView(TypedDict):
    """A Touchstone."""

    name: str
    text: str
    conviction: str


class FrenzyDice(TypedDict):
    """The dice to resist frenzy, at first and after each point of Willpower is spent."""

    dice: int | None
    after_spending: list[int | None]


class HarderFrenzy(FrenzyDice):
    """A kind of frenzy that the clan resists worse."""

    name: str


class FrenzyView(FrenzyDice):
    """The dice to resist every kind of frenzy."""

    harder: list[HarderFrenzy]
    labels: list[str]


class Tracks(TypedDict):
    """The boxes of each track, and what follows from them."""

    health: int | None
    willpower: int | None
    frenzy: FrenzyView | None
    forced_frenzy: int | None


class CharacterView(Tracks, PoolsView, PowersView, ScenesView):
    """What templates see as `character`."""

    kind: str
    body: str
    is_vampire: bool
    is_thin_blood: bool
    has_all_ratings: bool
    clan: str
    sect: str
    sire: str
    domitor: str
    predator_type: str
    resonance: str
    ambition: str
    desire: str
    general_difficulty: str | None
    generation: int | None
    blood_potency: int | None
    humanity: int | None
    hunger: int | None
    stains: int
    stain_boxes: int
    order_in_step: int | None
    blood: BloodView | None
    sunlight: SunlightView | None
    merits: list[AdvantageView]
    flaws: list[AdvantageView]
    backgrounds: list[AdvantageView]
    loresheets: list[AdvantageView]
    convictions: list[str]
    touchstones: list[TouchstoneView]
    attributes: list[TraitGroup]
    skills: list[TraitGroup]
    standard_pools: list[Trait]
    exceptional_pools: list[Trait]
    equipment: list[RatedItem]
    armor: NamedArmor
    weapons: list[HeldWeapon]
    attacks: list[AttackView]
    damage: DamageView


class BlankView(TypedDict):
    """What the blank sheet sees as `blank`."""

    attributes: list[TraitGroup]
    skills: list[TraitGroup]
    health: int
    willpower: int


def character_view(character: V5Character, rules: Rules) -> CharacterView:
    """Every number and text of a character that a template may print."""
    fighter = Fighter(character, rules)
    armor, sun = fighter.armor, sunlight(character, rules)
    blood, humanity = blood_ratings(character, rules), character.humanity_in(rules)
    unfilled = stain_boxes(character, rules) or 0
    return {
        "clan": character.clan,
        "sect": character.sect,
        "sire": character.sire,
        "domitor": character.domitor,
        "generation": character.generation,
        "predator_type": character.predator_type,
        "blood_potency": character.blood_potency,
        "resonance": character.resonance,
        "ambition": character.ambition,
        "desire": character.desire,
        "stains": character.stains,
        "general_difficulty": character.general_difficulty,
        "is_vampire": character.is_vampire,
        "is_thin_blood": character.is_thin_blood,
        "has_all_ratings": character.has_all_ratings,
        "merits": _advantages(character.merits),
        "flaws": _advantages(character.flaws),
        "backgrounds": _advantages(character.backgrounds),
        "loresheets": _advantages(character.loresheets),
        "touchstones": [
            {"name": each.name, "text": each.text, "conviction": each.conviction}
            for each in character.touchstones
        ],
        "kind": character.kind.value,
        "body": fighter.body.value,
        "humanity": humanity,
        "stain_boxes": max(unfilled, character.stains),
        "order_in_step": fighter.order_in_step,
        "hunger": character.hunger_in(rules),
        "blood": blood_view(blood, blood_potency(character, rules)) if blood else None,
        "sunlight": {"damage": sun.damage, "is_aggravated": sun.is_aggravated} if sun else None,
        "convictions": list(character.convictions),
        "attributes": _groups(character.attributes, {}),
        "skills": _groups(character.skills, character.specialties),
        "standard_pools": _rated(character.standard_pools or (), {}),
        "exceptional_pools": _rated(character.exceptional_pools.items(), character.specialties),
        "equipment": [item_view(item, rules) for item in character.equipment],
        "armor": {
            "names": list(armor.names),
            "value": armor.value,
            "vs_bullets": armor.vs_bullets,
            "dexterity": armor.dexterity,
        },
        "weapons": weapons_view(fighter),
        "attacks": attacks_view(fighter),
        "damage": damage_view(fighter),
        **_tracks(character, rules),
        **pools_view(fighter),
        **powers_view(fighter),
        **scenes_view(fighter),
    }


def blank_view(rules: Rules) -> BlankView:
    """Traits without dots, and the longest tracks that a character can have."""

    def longest(track: Track) -> int:
        return len(track.attributes) * MOST_DOTS + track.base

    return {
        "attributes": _groups(Attributes(), {}),
        "skills": _groups(Skills(), {}),
        "health": longest(rules.health) + MOST_DOTS,
        "willpower": longest(rules.willpower),
    }


def blood_view(blood: BloodRatings, potency: int | None) -> BloodView:
    """One column of the table of Blood Potency."""
    return {
        "potency": potency,
        "surge": blood.surge,
        "mend": blood.mend,
        "power_bonus": blood.power_bonus,
        "rouse_reroll": blood.rouse_reroll,
        "bane_severity": blood.bane_severity,
    }


def _advantages(entries: Iterable[Advantage]) -> list[AdvantageView]:
    return [{"name": each.name, "level": each.level, "text": each.text} for each in entries]


def _rated(
    ratings: Iterable[tuple[str, int | None]], specialties: Mapping[str, Sequence[str]]
) -> list[Trait]:
    return [
        {"name": title_of(key), "dots": dots, "specialties": list(specialties.get(key, ()))}
        for key, dots in ratings
        if dots is not None
    ]


def _groups(traits: Traits, specialties: Mapping[str, Sequence[str]]) -> list[TraitGroup]:
    return [
        {"title": group.title(), "traits": _rated(((k, traits[k] or 0) for k in keys), specialties)}
        for group, keys in traits.grouped().items()
    ]


def _tracks(character: V5Character, rules: Rules) -> Tracks:
    will = value_of(willpower(character, rules))

    def frenzy(kind: str = "") -> FrenzyDice:
        spending = range((will or 0) + 1)
        pools = [value_of(frenzy_resistance(character, rules, spent, kind)) for spent in spending]
        return {"dice": pools[0], "after_spending": pools[1:]}

    usual = frenzy()
    harder: list[HarderFrenzy] = [
        {**frenzy(kind), "name": kind} for kind in hard_frenzies(character, rules)
    ]
    by_box = zip(*(each["after_spending"] for each in (usual, *harder)), strict=True)
    resistance: FrenzyView = {
        **usual,
        "harder": harder,
        "labels": ["/".join(map(str, n)) for n in by_box],
    }
    return {
        "health": value_of(health(character, rules)),
        "willpower": will,
        "frenzy": resistance if will and can_frenzy(character, rules) else None,
        "forced_frenzy": None if can_frenzy(character, rules) else usual["dice"],
    }
