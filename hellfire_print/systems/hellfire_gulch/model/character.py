"""A Hellfire Gulch character file."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from hellfire_print.reading.context import Reading
from hellfire_print.reading.record import field
from hellfire_print.reading.repeats import Distinct
from hellfire_print.reading.spelling import fold, name_key
from hellfire_print.reading.tree import Fields, Node, fields_at
from hellfire_print.reading.values import Many, OneLine, Prose
from hellfire_print.systems.character import Character, Role
from hellfire_print.systems.hellfire_gulch.model.gift import Gift, Rite
from hellfire_print.systems.hellfire_gulch.model.item import Item
from hellfire_print.systems.hellfire_gulch.model.rule_sections import FormKey
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.model.skill import Skill
from hellfire_print.systems.hellfire_gulch.model.standing import (
    Breed,
    Rank,
    disagreements_with_breed,
)
from hellfire_print.systems.hellfire_gulch.model.stat_block import Stats
from hellfire_print.systems.hellfire_gulch.model.stats import FULL_NAMES, GAROU_STATS, Stat
from hellfire_print.systems.hellfire_gulch.model.trait import Background, Flaw, Merit


class GulchCharacter(Character):
    """A Hellfire Gulch character."""

    synonyms: ClassVar[Mapping[str, str]] = {
        **Character.synonyms,
        **dict.fromkeys(("Weapons", "Gear", "Inventory"), "equipment"),
        "Demeanour": "demeanor",
        "Statistics": "stats",
        "Skill": "skills",
        "Gift": "gifts",
        "Rite": "rites",
        "Background": "backgrounds",
        "Merit": "merits",
        "Flaw": "flaws",
    }
    false_friends: ClassVar[Mapping[str, str]] = {
        **Character.false_friends,
        **{word: "indent it under `stats:`" for pair in FULL_NAMES.items() for word in pair},
        **dict.fromkeys(("Speed", "DL", "DS"), "it is worked out from the Stats; leave it out"),
        "armor": "list it under `equipment:`, like Boiler Plate (Armor-4, Hind-2)",
    }

    pack: OneLine = ""
    breed: Breed = field(
        "", description="Homid, Metis or Lupus. Leave it out for a human or Kinfolk."
    )
    auspice: OneLine = field("", description="The moon that a werewolf was born under.")
    tribe: OneLine = ""
    rank: Rank = field("", description="Its name, its number or both: Fostern (Rank 2).")
    nature: Prose = field("", description="Willpower is added to resist acting against it.")
    demeanor: Prose = field("", description="The face that the character shows.")
    frenzy_trigger: Prose = field("", description="What calls for a test against frenzy.")
    stats: Stats
    skills: Distinct[Skill] = field((), description="Each like Teaching-4 (Com).")
    equipment: Many[Item] = field(
        (), description="Each like Rifle, Old Bess (rifle), Whip (acc-2, WS-Str+1) or mirror."
    )
    gifts: Distinct[Gift] = field((), description="Each like Staredown (Cha+Gnos vs Rsn+Will).")
    rites: Distinct[Rite] = field((), description="Performed with the Rites Skill.")
    backgrounds: Distinct[Background] = field((), description="Each like Faerie Lore-2.")
    merits: Distinct[Merit] = field((), description="Each like Lucky-3.")
    flaws: Distinct[Flaw] = field((), description="Each like Impaired Vision-1.")

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """Someone whom no player plays may leave `stats` out."""
        fields = super().reshape(typed, reading)
        if not isinstance(fields, Fields) or Role.given_in(fields) is Role.PLAYER:
            return fields
        keys = [key for key in fields if cls.known_keys().get(fold(key)) == "stats"]
        if any(fields[key] for key in keys):
            return fields
        return fields_at({**fields, next(iter(keys), "stats"): {}}, fields.position)

    @classmethod
    def cross_check(cls, fields: Fields, reading: Reading) -> None:
        """Report whatever disagrees with the character's breed."""
        reading.problems.extend(disagreements_with_breed(fields, Rules.of(reading)))

    @property
    def is_werewolf(self) -> bool:
        """Whether they are a werewolf, as anyone with a breed is."""
        return bool(self.breed)

    @cached_property
    def has_all_ratings(self) -> bool:
        """Whether every number of a full sheet can be worked out."""
        missing = set(Stat) - set(self.stats.given)
        return not missing if self.is_werewolf else missing <= set(GAROU_STATS)

    @cached_property
    def rated_stats(self) -> dict[Stat, int]:
        """The Stats that are given. Someone who has all that they need has 0 in the rest."""
        rated = Stat if self.has_all_ratings else self.stats.given
        return {stat: self.stats[stat] for stat in rated}

    @property
    def identity(self) -> tuple[str, ...]:
        """Whether they are a werewolf, and then their breed, auspice, tribe and pack."""
        kind = "Werewolf" if self.is_werewolf else ""
        return tuple(filter(None, (kind, self.breed, self.auspice, self.tribe, self.pack)))

    @property
    def form_keys(self) -> tuple[FormKey, ...]:
        """The forms that they can take."""
        return tuple(FormKey) if self.is_werewolf else (FormKey.HOMID,)

    @property
    def traits(self) -> tuple[Merit | Flaw | Background, ...]:
        """Their merits, flaws and Backgrounds together."""
        return (*self.merits, *self.flaws, *self.backgrounds)

    def breed_form(self, rules: Rules) -> FormKey:
        """The form that the character was born in; Homid for anyone without a breed."""
        return rules.breeds.get(self.breed, FormKey.HOMID)

    def skills_among(self, *names: str) -> list[Skill]:
        """The character's Skills that have one of these names, however it is spelt."""
        keys = set(map(name_key, names))
        return [skill for skill in self.skills if name_key(skill.name) in keys]

    def best_skill(self, *names: str) -> Skill | None:
        """The highest of the character's Skills that have one of these names."""
        return max(self.skills_among(*names), key=lambda skill: skill.level, default=None)

    def has_merit(self, name: str, rules: Rules) -> bool:
        """Whether the character has that merit, at any level above 0."""
        return any(
            merit.level != 0 and fold(name) in (fold(merit.name), fold(merit.known_as(rules)))
            for merit in self.merits
        )
