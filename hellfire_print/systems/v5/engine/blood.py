"""What a character stands on before any roll: their Blood, their clan's curse and their tracks.

A number is None for one who has no such thing, or for an NPC who lacks the ratings for it.
"""

from collections.abc import Iterable
from typing import NamedTuple

from hellfire_print.input.spelling import fold
from hellfire_print.live import follow, greatest, least, may_count
from hellfire_print.systems.figure import Figure, Term, modifier, total
from hellfire_print.systems.v5.engine.powers import held_powers
from hellfire_print.systems.v5.model.character import Advantage, Kind, V5Character
from hellfire_print.systems.v5.model.combat import Body
from hellfire_print.systems.v5.model.rules import HIGHEST_POTENCY, Rules, Track, clan_key
from hellfire_print.systems.v5.model.traits import title_of


class BloodRatings(NamedTuple):
    """One column of the table of Blood Potency."""

    surge: int
    mend: int
    power_bonus: int
    rouse_reroll: int
    bane_severity: int


class Sunlight(NamedTuple):
    """What a turn in direct sunlight deals."""

    damage: int
    is_aggravated: bool


def blood_potency(character: V5Character, rules: Rules, raised: int = 0) -> int | None:
    """The rating, once a power has raised it by so much. The living have none."""
    if not character.is_vampire:
        return None
    return least(_own_potency(character, rules) + raised, HIGHEST_POTENCY)


def blood_ratings(character: V5Character, rules: Rules, raised: int = 0) -> BloodRatings | None:
    """What the character's Blood Potency gives, or None for the living."""
    potency = blood_potency(character, rules, raised)
    if potency is None:
        return None
    rows = [getattr(rules.blood, key) for key in BloodRatings._fields]
    ratings = follow(lambda: BloodRatings(*(row[potency] for row in rows)))
    if character.is_thin_blood and _has(character.flaws, rules.thin_blood.cursed_with):
        return ratings._replace(bane_severity=rules.thin_blood.curse_severity)
    return ratings


def clan_of(character: V5Character, rules: Rules) -> str:
    """The clan whose curse the character bears, as `curses` names it. The living bear none."""
    if not character.is_thin_blood:
        return rules.clan_named(character.clan) if character.is_vampire else ""
    thin = rules.clan_named(Kind.THIN_BLOOD)
    flaws = (each for each in character.flaws if _has([each], rules.thin_blood.cursed_with))
    named = (rules.clan_named(name) for flaw in flaws for name in (flaw.text, character.clan))
    return next((name for name in named if name in rules.curses), thin)


def body_of(character: V5Character, rules: Rules) -> Body:
    """As what the character takes damage."""
    if character.is_thin_blood and not _has(character.merits, rules.thin_blood.resilient_with):
        return Body.THIN_BLOOD
    return Body.VAMPIRE if character.is_vampire else Body.MORTAL


def has_fangs(character: V5Character, rules: Rules) -> bool:
    """Whether the character can bite and feed."""
    return character.is_vampire and not _has(character.flaws, rules.thin_blood.fangless_with)


def sunlight(character: V5Character, rules: Rules, raised: int = 0) -> Sunlight | None:
    """What the sun does to the character, or None for the living."""
    if character.is_thin_blood:
        return Sunlight(rules.thin_blood.sunlight, is_aggravated=False)
    blood = blood_ratings(character, rules, raised)
    curse = rules.curses.get(clan_of(character, rules))
    times = 2 if curse and curse.adds_to_sunlight else 1
    return Sunlight(times * blood.bane_severity, is_aggravated=True) if blood else None


def checks_to_heal(aggravated: int, rules: Rules) -> int:
    """The Rouse Checks that mend so much Aggravated damage."""
    return aggravated * rules.blood.rouse_checks.mend_aggravated


def health(character: V5Character, rules: Rules) -> Figure | None:
    """The boxes of the Health track, with the powers that are always on."""
    passive = (power for power in held_powers(character, rules) if power.is_passive)
    bonuses = (modifier(each.discipline, each.amount(each.effects.health)) for each in passive)
    return _boxes(character, character.health, rules.health, *bonuses)


def willpower(character: V5Character, rules: Rules) -> Figure | None:
    """The boxes of the Willpower track."""
    return _boxes(character, character.willpower, rules.willpower)


def can_frenzy(character: V5Character, rules: Rules) -> bool:
    """Whether anything but a power can drive the character to frenzy."""
    has_temper = _has(character.flaws, rules.thin_blood.frenzies_with)
    return has_temper if character.is_thin_blood else character.is_vampire


def frenzy_resistance(
    character: V5Character, rules: Rules, spent: int = 0, kind: str = "", raised: int = 0
) -> Figure | None:
    """A vampire's pool after spending that much Willpower, against frenzy of that kind.

    `raised` is what a power adds to their Blood Potency, and so perhaps to their Bane.
    """
    boxes, blood = willpower(character, rules), blood_ratings(character, rules, raised)
    if not boxes or not blood:
        return None
    humanity, divisor = character.humanity_in(rules) or 0, rules.frenzy.humanity_divisor
    unspent = boxes.value - spent
    bane = blood.bane_severity if kind in hard_frenzies(character, rules) else 0
    dice = greatest(unspent + humanity // divisor - bane, rules.dice.least_pool)
    working = f"Willpower {unspent} + Humanity {humanity} / {divisor}"
    return Figure(dice, f"{working} - Bane Severity {bane}" if may_count(bane) else working)


def hard_frenzies(character: V5Character, rules: Rules) -> list[str]:
    """The kinds of frenzy that the character's clan finds harder to resist."""
    clan = clan_key(clan_of(character, rules))
    return [
        name
        for name, kind in rules.frenzy.kinds.items()
        if clan in (clan_key(rules.clan_named(each)) for each in kind.clans)
    ]


def _own_potency(character: V5Character, rules: Rules) -> int:
    if character.is_thin_blood:
        return rules.thin_blood.potency
    if character.blood_potency is not None:
        return character.blood_potency
    generation = character.generation
    return rules.blood.span_of(generation).least if generation else rules.blood.potency


def _has(advantages: Iterable[Advantage], name: str) -> bool:
    return any(fold(each.name) == fold(name) for each in advantages)


def _boxes(
    character: V5Character, given: int | None, track: Track, *more: Term | None
) -> Figure | None:
    if given:
        return Figure(given, "as given")
    terms = [Term(title_of(key), character.attributes[key] or 0) for key in track.attributes]
    if not all(term.value for term in terms):
        return None
    return total(*terms, modifier("", track.base), *more)
