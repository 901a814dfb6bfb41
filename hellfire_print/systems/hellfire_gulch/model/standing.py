"""A character's standing among the Garou: breed, rank, and what only a werewolf has."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

from hellfire_print.problems import Problem
from hellfire_print.reading.context import Reading
from hellfire_print.reading.lists import as_ratings
from hellfire_print.reading.readers import After, Instead
from hellfire_print.reading.spelling import fold, quoted, remedy
from hellfire_print.reading.tree import Fields, Items, Node, Text, fields_at
from hellfire_print.reading.values import OneLine, is_above_zero
from hellfire_print.systems.character import Role
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.model.stat_block import StatBlock
from hellfire_print.systems.hellfire_gulch.model.stats import GAROU_STATS, Stat


def _known_breed(typed: str, reading: Reading) -> str:
    breeds = Rules.of(reading).breeds
    if breed := next((known for known in breeds if fold(known) == fold(typed)), None):
        return breed
    raise ValueError(
        f"{quoted(typed)} is not a breed; {remedy(typed, breeds)} "
        "(a human or Kinfolk leaves `breed` out)"
    )


def _known_rank(typed: object, reading: Reading) -> str:
    """`Fostern`, `2`, `Rank 2` or `Fostern (Rank 2)`."""
    ranks = Rules.of(reading).ranks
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


Breed = Annotated[OneLine, After(_known_breed, with_reading=True)]
Rank = Annotated[str, Instead(_known_rank, with_reading=True, accepts=str | int)]


def disagreements_with_breed(fields: Fields, rules: Rules) -> Iterator[Problem]:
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
