"""A character's dice for attack and defense, unhurt and Impaired."""

from collections.abc import Callable, Iterable

from hellfire_print.systems.figure import Figure
from hellfire_print.systems.system import Data
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.specialties import pool_specialties, with_specialty
from hellfire_print.systems.v5.model.rule_sections import DODGE
from hellfire_print.systems.v5.views.items import pool_view

_CLOSE_COMBAT = "Close combat"


def value_of(figure: Figure | None) -> int | None:
    """The number, or None for an NPC who lacks the ratings for it."""
    return figure.value if figure else None


def _states(fighter: Fighter) -> dict[str, Fighter]:
    return {
        "dice": fighter,
        "health_impaired": fighter.health_impaired,
        "willpower_impaired": fighter.willpower_impaired,
    }


def pool_with_dice(fighter: Fighter, key: str) -> Data:
    """A pool that the fighter has."""
    dice = {name: each.pool(key).value for name, each in _states(fighter).items()}
    helped = {
        "with_specialty": with_specialty(dice["dice"], fighter),
        "with_surge": value_of(fighter.surged(key)),
    }
    return pool_view(key, fighter.rules) | dice | helped


def pools_view(fighter: Fighter) -> Data:
    """The keys of `character` that hold dice."""

    def defenses(pools: Callable[[Fighter], Iterable[Figure]]) -> Data:
        states = _states(fighter).items()
        return {name: [pool.value for pool in pools(each)] for name, each in states}

    pools = {
        key: pool_with_dice(fighter, key) | {"specialties": pool_specialties(fighter, key)}
        for key in fighter.pools
    }
    return {
        "pools": pools,
        "attack_pools": _folded(pool for key, pool in pools.items() if key != DODGE),
        "dodges": defenses(Fighter.dodges),
        "ranged_defense": defenses(lambda each: each.ranged_defense().values()),
        "defense": _defense(fighter) if DODGE in pools else None,
    }


def _folded(pools: Iterable[Data]) -> list[Data]:
    """Pools with the same roll and the same dice share a row."""
    rows: dict[tuple[object, ...], Data] = {}
    for pool in pools:
        alike = tuple(
            pool[key] for key in ("roll", "dice", "health_impaired", "willpower_impaired")
        )
        row = rows.setdefault(alike, pool | {"titles": [], "specialties": []})
        row["titles"].append(pool["title"])
        row["specialties"] += [s for s in pool["specialties"] if s not in row["specialties"]]
    return list(rows.values())


def _defense_grid(fighter: Fighter) -> dict[str, list[int]]:
    """By kind of attack, the dice against the first attacker of a turn, the second and so on."""
    shots = [fighter.ranged_defense(earlier) for earlier in range(fighter.rules.dodge.attackers)]
    return {
        _CLOSE_COMBAT: [pool.value for pool in fighter.dodges()],
        **{cover: [shot[cover].value for shot in shots] for cover in shots[0]},
    }


def _defense(fighter: Fighter) -> Data:
    grids = {name: _defense_grid(each) for name, each in _states(fighter).items()}
    paid = (each for each in fighter.powers if each.has_effects and not each.is_free)
    helping = [each for each in paid if _defense_grid(fighter.using(each)) != grids["dice"]]
    sets = [[each] for each in helping] + ([helping] if len(helping) > 1 else [])
    boosted = [_states(fighter.using(*powers)) for powers in sets]
    boosts = [{name: _defense_grid(each) for name, each in states.items()} for states in boosted]
    return {
        "boosts": [[power.name for power in powers] for powers in sets],
        "rows": [
            {
                "name": name,
                "is_ranged": name != _CLOSE_COMBAT,
                **{state: grid[name] for state, grid in grids.items()},
                "boosts": [
                    {state: grid[name][0] for state, grid in each.items()} for each in boosts
                ],
            }
            for name in grids["dice"]
        ],
    }
