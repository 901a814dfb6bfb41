"""A Hellfire Gulch character file."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from hellfire_print.reading.lists import MOST_ENTRIES, as_entries, as_ratings
from hellfire_print.reading.model import Reading
from hellfire_print.reading.spelling import fold, quoted, remedy
from hellfire_print.reading.tree import Fields, Items, Node, Text, fields_at
from hellfire_print.reading.values import Line, Many, Prose, whole_number
from hellfire_print.systems.character import Character
from hellfire_print.systems.hellfire_gulch.gift import Gift, Rite
from hellfire_print.systems.hellfire_gulch.item import Item
from hellfire_print.systems.hellfire_gulch.notation import name_key
from hellfire_print.systems.hellfire_gulch.rule_sections import FormKey
from hellfire_print.systems.hellfire_gulch.rules import Rules, rules_in
from hellfire_print.systems.hellfire_gulch.skill import Skill
from hellfire_print.systems.hellfire_gulch.stat_block import StatBlock
from hellfire_print.systems.hellfire_gulch.stats import FULL_NAMES, Stat
from hellfire_print.systems.hellfire_gulch.trait import Background, Flaw, Merit

T = TypeVar("T")

_EQUIPMENT = ("equipment", "weapons", "gear", "inventory")


def _known_breed(typed: str, info: ValidationInfo) -> str:
    breeds = rules_in(info.context).breeds
    if breed := next((known for known in breeds if fold(known) == fold(typed)), None):
        return breed
    raise ValueError(
        f"{quoted(typed)} is not a breed; {remedy(typed, breeds)} "
        "(a human or Kinfolk leaves `breed` out)"
    )


def _known_rank(typed: object, info: ValidationInfo) -> str:
    """`Fostern`, `2`, `Rank 2` or `Fostern (Rank 2)`."""
    ranks = rules_in(info.context).ranks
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


def _listed_once(typed: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    try:
        entries = validate(typed)
    except ValidationError:
        # One bad entry should not hide a repeat among the good ones.
        good: list[Any] = []
        for entry in typed if isinstance(typed, Items) and len(typed) <= MOST_ENTRIES else ():
            with suppress(ValidationError):
                good += validate([entry])
        _report_repeats(good, info.context)
        raise
    _report_repeats(entries, info.context)
    return entries


def _report_repeats(entries: Iterable[Any], reading: Reading | None) -> None:
    first: dict[str, Any] = {}
    for entry in entries:
        earlier = first.setdefault(name_key(entry.name), entry)
        if reading and earlier is not entry:
            reading.problems.error(
                entry.position(),
                f"{quoted(entry.name)} repeats {quoted(earlier.name)} from line "
                f"{earlier.position().line}; keep one of them, or name them apart",
            )


Distinct = Annotated[Many[T], WrapValidator(_listed_once)]


class GulchCharacter(Character):
    """A Hellfire Gulch character."""

    synonyms: ClassVar[Mapping[str, str]] = {
        **Character.synonyms,
        **dict.fromkeys(_EQUIPMENT, "equipment"),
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

    pack: Line = ""
    breed: Annotated[Line, AfterValidator(_known_breed)] = Field(
        "", description="Homid, Metis or Lupus. Leave it out for a human or Kinfolk."
    )
    auspice: Line = Field("", description="The moon that a werewolf was born under.")
    tribe: Line = ""
    rank: Annotated[str, BeforeValidator(_known_rank, json_schema_input_type=str | int)] = Field(
        "", description="Its name, its number or both: Fostern (Rank 2)."
    )
    nature: Prose = Field("", description="Willpower is added to resist acting against it.")
    demeanor: Prose = Field("", description="The face that the character shows.")
    frenzy_trigger: Prose = Field("", description="What calls for a test against frenzy.")
    stats: StatBlock
    skills: Distinct[Skill] = Field((), description="Each like Teaching-4 (Com).")
    equipment: Many[Item] = Field(
        (), description="Each like Rifle, Old Bess (rifle), Whip (acc-2, WS-Str+1) or mirror."
    )
    gifts: Distinct[Gift] = Field((), description="Each like Staredown (Cha+Gnos vs Rsn+Will).")
    rites: Distinct[Rite] = Field((), description="Performed with the Rites Skill.")
    backgrounds: Distinct[Background] = Field((), description="Each like Faerie Lore-2.")
    merits: Distinct[Merit] = Field((), description="Each like Lucky-3.")
    flaws: Distinct[Flaw] = Field((), description="Each like Impaired Vision-1.")

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """Sheets list weapons beside equipment; here they are one list."""
        if not isinstance(typed, Fields):
            return typed
        lists = {key: value for key, value in typed.items() if fold(key) in _EQUIPMENT}
        if len(set(map(fold, lists))) < 2:
            return typed
        joined: list[Node] = []
        for key, value in lists.items():
            try:
                joined += as_entries(value)
            except ValueError as error:
                reading.problems.error(value.position, f"{key}: {error}")
        others = {key: value for key, value in typed.items() if key not in lists}
        return fields_at({**others, next(iter(lists)): joined}, typed.position)

    @classmethod
    def cross_check(cls, fields: Fields, reading: Reading) -> None:
        error = reading.problems.error
        add_breed = f"add `breed:` ({', '.join(rules_in(reading).breeds)})"
        if "auspice" in fields and "breed" not in fields:
            error(
                fields["auspice"].position,
                f"only a werewolf has an auspice; {add_breed}, or remove the auspice",
            )
        stats = fields.get("stats")
        if isinstance(stats, Text | Items):
            with suppress(ValueError):
                stats = as_ratings(stats)
        if not isinstance(stats, Fields):
            return
        given = {StatBlock.known_keys().get(fold(key)): v for key, v in stats.items() if v != ""}
        if "breed" in fields:
            for stat in (Stat.GNOS, Stat.RAGE):
                if stat not in given:
                    error(stats.position, f"{stat} is missing; a werewolf needs `{stat}:`")
        elif rage := given.get("RAGE"):
            with suppress(ValueError):
                if whole_number(str(rage)) > 0:
                    error(rage.position, f"only a werewolf has Rage; {add_breed}, or write 0")

    @property
    def is_werewolf(self) -> bool:
        return bool(self.breed)

    @property
    def form_keys(self) -> tuple[FormKey, ...]:
        return tuple(FormKey) if self.is_werewolf else (FormKey.HOMID,)

    @property
    def traits(self) -> tuple[Merit | Flaw | Background, ...]:
        return (*self.merits, *self.flaws, *self.backgrounds)

    def breed_form(self, rules: Rules) -> FormKey:
        return rules.breeds.get(self.breed, FormKey.HOMID)

    def skills_among(self, *names: str) -> list[Skill]:
        keys = set(map(name_key, names))
        return [skill for skill in self.skills if name_key(skill.name) in keys]

    def best_skill(self, *names: str) -> Skill | None:
        return max(self.skills_among(*names), key=lambda skill: skill.level, default=None)

    def has_merit(self, name: str, rules: Rules) -> bool:
        return any(
            merit.level != 0 and fold(name) in (fold(merit.name), fold(merit.known_as(rules)))
            for merit in self.merits
        )
