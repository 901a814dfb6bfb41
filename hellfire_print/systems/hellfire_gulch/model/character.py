"""A Hellfire Gulch character file."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    PlainValidator,
    ValidationInfo,
    create_model,
    model_validator,
)

from hellfire_print.input.model import Model, Reading, reading_of
from hellfire_print.input.notation import as_ratings
from hellfire_print.input.spelling import fold, name_key, quoted, remedy
from hellfire_print.input.tree import Fields, Items, Node, Text, fields_at
from hellfire_print.input.values import Distinct, Many, OneLine, Prose, is_above_zero
from hellfire_print.problems import Problem
from hellfire_print.systems.character import Character, Role
from hellfire_print.systems.hellfire_gulch.model.item import Item
from hellfire_print.systems.hellfire_gulch.model.rules import FormKey, Rules
from hellfire_print.systems.hellfire_gulch.model.stats import (
    FALSE_FRIENDS,
    FULL_NAMES,
    GAROU_STATS,
    SYNONYMS,
    Stat,
)
from hellfire_print.systems.hellfire_gulch.model.traits import (
    Background,
    Flaw,
    Gift,
    Merit,
    OnScale,
    Rite,
    Skill,
)

StatLevel = Annotated[int, OnScale("stat")]


class StatBlock(Model):
    """A character's Stats."""

    synonyms: ClassVar[Mapping[str, str]] = SYNONYMS
    false_friends: ClassVar[Mapping[str, str]] = FALSE_FRIENDS

    STR: StatLevel | None = None
    """Strength."""
    END: StatLevel | None = None
    """Endurance."""
    DEX: StatLevel | None = None
    """Dexterity."""
    PRC: StatLevel | None = None
    """Perception."""
    INT: StatLevel | None = None
    """Intuition. Book learning is Reason."""
    RSN: StatLevel | None = None
    """Reason."""
    CHA: StatLevel | None = None
    """Charisma."""
    COM: StatLevel | None = None
    """Communication."""
    APR: StatLevel | None = None
    """Appearance."""
    WILL: StatLevel | None = None
    """Willpower."""
    GNOS: StatLevel | None = None
    """Gnosis. Only a werewolf must give it."""
    RAGE: StatLevel | None = None
    """Rage. Only a werewolf or an NPC has any."""

    def __getitem__(self, stat: Stat) -> int:
        return getattr(self, stat) or 0

    @property
    def given(self) -> dict[Stat, int]:
        """The Stats that the file gives."""
        return {stat: level for stat in Stat if (level := getattr(self, stat)) is not None}


_REQUIRED: dict[str, Any] = {stat.value: StatLevel for stat in Stat if stat not in GAROU_STATS}
PlayerStats = create_model(
    "PlayerStats", __base__=StatBlock, __doc__=StatBlock.__doc__, **_REQUIRED
)


def _by_role(typed: object, info: ValidationInfo) -> StatBlock:
    if isinstance(typed, StatBlock):
        return typed
    is_player = info.data.get("role", Role.PLAYER) is Role.PLAYER
    return (PlayerStats if is_player else StatBlock).model_validate(typed, context=info.context)


Stats = Annotated[StatBlock, BeforeValidator(_by_role, json_schema_input_type=PlayerStats)]
"""A player's character gives them all. Anyone else gives only those that the game needs."""


def _known_breed(typed: str, info: ValidationInfo) -> str:
    breeds = Rules.of(reading_of(info)).breeds
    if breed := next((known for known in breeds if fold(known) == fold(typed)), None):
        return breed
    raise ValueError(
        f"{quoted(typed)} is not a breed; {remedy(typed, breeds)} "
        "(a human or Kinfolk leaves `breed` out)"
    )


def _known_rank(typed: object, info: ValidationInfo) -> str:
    """`Fostern`, `2`, `Rank 2` or `Fostern (Rank 2)`."""
    ranks = Rules.of(reading_of(info)).ranks
    text = str(typed)[:200] if isinstance(typed, str | int) else ""
    numbers = re.findall(r"\d+(?:\.\d+)?", text)
    word = re.sub(r"(?i)\brank\b|[\W\d_]+", " ", text).strip()
    fitting = [name for name in ranks if fold(name) == fold(text)] or [
        name
        for name, number in ranks.items()
        if (fold(name) == fold(word) if word else numbers and not text.startswith("-"))
        and all(float(typed_number) == number for typed_number in numbers)
    ]
    if not fitting:
        choices = ", ".join(f"{name} ({number})" for name, number in ranks.items())
        raise ValueError(
            f"{quoted(text) if text else 'this'} is not a rank; write one of: {choices}"
        )
    return fitting[0]


Breed = Annotated[OneLine, AfterValidator(_known_breed)]
Rank = Annotated[str, PlainValidator(_known_rank, json_schema_input_type=str | int)]


def _disagreements_with_breed(fields: Fields, rules: Rules) -> Iterator[Problem]:
    """Errors for what a character's `fields`, as typed, have or lack for their breed."""
    # An NPC may lack any Stat, and may have Rage without a breed, as a spirit does.
    stats = _given_stats(fields.get("stats")) if Role.given_in(fields) is Role.PLAYER else None
    if "breed" in fields:
        for stat in GAROU_STATS:
            if stats is not None and stat not in stats:
                message = f"{stat} is missing; a werewolf needs `{stat}:`"
                yield Problem(stats.position, message, missing_key=stat)
        return
    add_breed = f"add `breed:` ({', '.join(rules.breeds)})"
    if "auspice" in fields:
        message = f"only a werewolf has an auspice; {add_breed}, or remove the auspice"
        yield Problem(fields["auspice"].position, message)
    if stats and is_above_zero(stats.get(Stat.RAGE)):
        message = f"only a werewolf has Rage; {add_breed}, or write 0"
        yield Problem(stats[Stat.RAGE].position, message)


def _given_stats(typed: Node | None) -> Fields | None:
    """Those that are filled in, under their usual keys. None if the block cannot be read."""
    if isinstance(typed, Text | Items):
        with suppress(ValueError):
            typed = as_ratings(typed)
    if not isinstance(typed, Fields):
        return None
    usual = StatBlock.known_keys()
    given = {usual.get(fold(key), key): level for key, level in typed.items() if level != ""}
    return fields_at(given, typed.position)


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
    breed: Breed = ""
    """Homid, Metis or Lupus. Leave it out for a human or Kinfolk."""
    auspice: OneLine = ""
    """The moon that a werewolf was born under."""
    tribe: OneLine = ""
    rank: Rank = ""
    """Its name, its number or both: Fostern (Rank 2)."""
    nature: Prose = ""
    """Willpower is added to resist acting against it."""
    demeanor: Prose = ""
    """The face that the character shows."""
    frenzy_trigger: Prose = ""
    """What calls for a test against frenzy."""
    stats: Stats
    skills: Distinct[Skill] = ()
    """Each like Teaching-4 (Com)."""
    equipment: Many[Item] = ()
    """Each like Rifle, Old Bess (rifle), Whip (acc-2, WS-Str+1) or mirror."""
    gifts: Distinct[Gift] = ()
    """Each like Staredown (Cha+Gnos vs Rsn+Will)."""
    rites: Distinct[Rite] = ()
    """Performed with the Rites Skill."""
    backgrounds: Distinct[Background] = ()
    """Each like Faerie Lore-2."""
    merits: Distinct[Merit] = ()
    """Each like Lucky-3."""
    flaws: Distinct[Flaw] = ()
    """Each like Impaired Vision-1."""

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

    @model_validator(mode="before")
    @classmethod
    def _agrees_with_breed(cls, fields: Fields, info: ValidationInfo) -> Fields:
        """Report whatever disagrees with the character's breed."""
        reading = reading_of(info)
        reading.problems.extend(_disagreements_with_breed(fields, Rules.of(reading)))
        return fields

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
