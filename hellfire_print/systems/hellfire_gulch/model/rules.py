"""The rules as a whole, and finding things in them by name."""

from functools import cached_property
from typing import Annotated, Self

from hellfire_print.reading.context import Reading
from hellfire_print.reading.notation import split_brackets
from hellfire_print.reading.readers import After
from hellfire_print.reading.record import field
from hellfire_print.reading.repeats import ByName
from hellfire_print.reading.spelling import fold, name_key
from hellfire_print.reading.values import OneLine
from hellfire_print.systems.hellfire_gulch.model import rule_sections as section
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.hellfire_gulch.model.weapon import Armor, Points, Weapon
from hellfire_print.systems.rules import SystemRules


def _on_the_gauntlet_scale(place: section.Place, reading: Reading) -> section.Place:
    gauntlet, rating = reading.earlier.get("gauntlet"), place.gauntlet
    if gauntlet and rating not in gauntlet.ratings:
        known = ", ".join(map(str, gauntlet.ratings))
        raise ValueError(f"{rating} is not a Gauntlet rating; write one of: {known}")
    return place


RatedPlace = Annotated[section.Place, After(_on_the_gauntlet_scale, with_reading=True)]


class Rules(SystemRules):
    """All of rules.yaml, with a game's house rules merged in."""

    safety: tuple[OneLine, ...]
    stats: dict[Stat, OneLine]
    scales: section.Scales
    challenge: section.Challenge
    combat: section.Combat
    wounds: section.Wounds
    natural_attacks: section.NaturalAttacks
    weapons: ByName[Weapon]
    armor: ByName[Armor]
    fanning: section.Fanning
    two_weapons: section.TwoWeapons
    rage: section.Rage
    forms: section.Forms
    breeds: ByName[section.FormKey] = field(description="Each breed, and its breed form.")
    ranks: ByName[Points]
    shifting: section.Shifting
    regeneration: section.Regeneration
    gauntlet: section.Gauntlet
    peeking: section.Peeking
    frenzy: section.Frenzy
    gifts: ByName[section.GiftRule]
    rites: section.Rites
    backgrounds: ByName[section.TraitRule]
    merits: ByName[section.TraitRule]
    flaws: ByName[section.TraitRule]
    locations: ByName[RatedPlace] = field(
        {}, description="Each place in the game, and its Gauntlet rating."
    )
    werewolf_rules: section.Readers = field(description="Whose packets hold them.")

    def without_places(self, names: frozenset[str]) -> Self:
        """The rules for a reader who may not know of those places."""
        known = {name: place for name, place in self.locations.items() if name not in names}
        return self.copy_with(locations=known)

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
