"""Which ratings a character must give, may give and may exceed. It depends on what they are."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from hellfire_print.problems import Problem
from hellfire_print.reading.model import missing
from hellfire_print.reading.tree import Fields
from hellfire_print.reading.values import is_above_zero
from hellfire_print.systems.character import Role
from hellfire_print.systems.v5.model.entries import Discipline
from hellfire_print.systems.v5.model.kind import Kind
from hellfire_print.systems.v5.model.traits import MOST_DOTS, Attributes, Traits

Ratings: TypeAlias = Traits | tuple[Discipline, ...]


def _is_antagonist(role: Role | None, kind: Kind, has_standard_pools: bool) -> bool:
    return role is not Role.PLAYER or has_standard_pools or not kind.is_person


def misplaced_keys(fields: Fields) -> Iterator[Problem]:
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


def beyond_limits(ratings: Ratings, earlier: Mapping[str, Any]) -> Iterator[Problem]:
    """Ratings that are missing or too high, given the character's keys that were read earlier."""
    role, is_standard = earlier.get("role"), earlier.get("standard_pools", True) is not None
    if isinstance(ratings, Attributes) and role is Role.PLAYER and not is_standard:
        absent = (key for key in Attributes.fields() if ratings[key] is None)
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
