"""Which of a character's specialties help which rolls of a fight, going by their words."""

import re
from collections.abc import Iterable
from functools import lru_cache

from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.model.weapon import Weapon

_SAY_NOTHING = {"weapon", "melee", "in", "at", "of", "the", "and", "light", "heavy", "shot", "gun"}


@lru_cache(maxsize=1024)
def _stems(name: str) -> frozenset[str]:
    """Words without their endings, so that Grappling meets Grapple, and Knives meets Knife."""
    words = re.findall(r"[^\W_]+", name.lower().replace("knives", "knife"))
    kept = (word for word in words if word.removesuffix("s") not in _SAY_NOTHING)
    return frozenset(re.sub(r"(?<=...)(?:ing|es|s|e)$|(?<=ax)es?$", "", word) for word in kept)


def _names_one(specialty: str, names: Iterable[str]) -> bool:
    return any(_stems(specialty) & _stems(name) for name in names)


def _of_pool(fighter: Fighter, pool: str) -> tuple[str, ...]:
    # A pool that is given whole already counts whatever its owner is good at.
    character, skill = fighter.character, fighter.rules.pools[pool].skill
    return () if skill in character.exceptional_pools else character.specialties.get(skill, ())


def pool_specialties(fighter: Fighter, pool: str) -> list[str]:
    """Those that name the pool, and those that name no pool and no weapon of the character's."""
    pools = fighter.rules.pools
    titles = [each.title for each in pools.values()]
    weapons = fighter.with_every_power.weapons
    owned = [word for name, weapon in weapons.items() for word in (name, *weapon.names)]
    return [
        specialty
        for specialty in _of_pool(fighter, pool)
        if _names_one(specialty, [pools[pool].title]) or not _names_one(specialty, titles + owned)
    ]


def weapon_specialties(fighter: Fighter, name: str, weapon: Weapon) -> list[str]:
    """Those that name the weapon, and so always help it."""
    candidates = (each for pool in weapon.pools for each in _of_pool(fighter, pool))
    return [each for each in dict.fromkeys(candidates) if _names_one(each, (name, *weapon.names))]


def with_specialty(dice: int, fighter: Fighter) -> int:
    """A pool's dice when a specialty applies. Several never add up."""
    return dice + fighter.rules.dice.specialty
