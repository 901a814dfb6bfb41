"""A character's tables for a fight: their dice, and the damage that they deal and take."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Generic, TypedDict, TypeVar

from hellfire_print.systems.figure import Figure
from hellfire_print.systems.v5.engine.blood import hard_frenzies, has_fangs, sunlight
from hellfire_print.systems.v5.engine.damage import FilledBoxes, marks_on
from hellfire_print.systems.v5.engine.fighter import (
    OWN_BODY,
    Attack,
    Fighter,
    pool_specialties,
    weapon_specialties,
    with_specialty,
)
from hellfire_print.systems.v5.engine.powers import HeldPower, bonus
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.combat import DODGE, ArmorRating, Body, Wound
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.views.items import (
    MARGINS,
    HarmView,
    PoolView,
    WeaponRatings,
    harm_view,
    pool_view,
    weapon_ratings,
)
from hellfire_print.wording import counted, listed

_CLOSE_COMBAT = "Close combat"
T = TypeVar("T")


class States(TypedDict, Generic[T]):
    """Something while unhurt, and while each track is full."""

    dice: T
    health_impaired: T
    willpower_impaired: T


class DicePool(PoolView, States[int]):
    """A pool, with a character's dice."""

    with_specialty: int
    with_surge: int | None


class OwnPool(DicePool):
    """A pool, with the character's specialties in it."""

    specialties: list[str]


class FoldedPool(OwnPool):
    """Pools that have the same roll and the same dice."""

    titles: list[str]


class DefenseDice(TypedDict):
    """The dice against each attacker of a turn, in close combat and behind each cover."""

    close: list[int]
    ranged: dict[str, list[int]]


class DefenseRow(States[list[int]]):
    """The dice against each attacker of a turn, in close combat or behind one cover."""

    name: str
    is_ranged: bool
    boosts: list[States[int]]


class DefenseView(TypedDict):
    """The table of defense, and the sets of powers that help."""

    boosts: list[list[str]]
    rows: list[DefenseRow]


class PoolsView(TypedDict):
    """The keys of `character` that hold dice."""

    pools: dict[str, OwnPool]
    attack_pools: list[FoldedPool]
    dodges: States[list[int]]
    ranged_defense: States[list[int]]
    defense: DefenseView | None


class HeldWeapon(WeaponRatings):
    """A weapon in a character's hands."""

    pools: list[DicePool]


class Blow(TypedDict):
    """What a hit deals."""

    damage: int
    dealt: list[int]
    harm: HarmView
    ignores_armor: int


class Boost(Blow):
    """What a hit deals while those powers are on."""

    powers: list[str]
    only: list[str]


class AttackView(Blow):
    """A row of the table of attacks."""

    name: str
    needs_power: bool
    is_carried: bool
    stakes: bool
    specialties: list[str]
    pools: list[DicePool]
    boosts: list[Boost]


class Marks(TypedDict):
    """The boxes that one amount of damage fills."""

    aggravated: int
    superficial: int


class BoostedMarks(TypedDict):
    """The boxes that each amount fills while those powers are on."""

    powers: list[str]
    marks: list[Marks]


class DamageRow(TypedDict):
    """The kinds of damage that fill the same boxes."""

    harms: list[str]
    marks: list[Marks]
    boosts: list[BoostedMarks]


class PiercedRow(TypedDict):
    """The boxes that each amount fills when a power ignores so much armor."""

    ignored: int
    marks: list[Marks]


class DamageView(TypedDict):
    """A character's table of damage."""

    rows: list[DamageRow]
    pierced: list[PiercedRow]
    armor_helps: bool


def value_of(figure: Figure | None) -> int | None:
    """The number, or None for an NPC who lacks the ratings for it."""
    return figure.value if figure else None


def values_of(figures: Mapping[str, Figure]) -> dict[str, int]:
    """Each number, without its working."""
    return {key: figure.value for key, figure in figures.items()}


def _alone_and_together(powers: list[HeldPower]) -> list[list[HeldPower]]:
    """The sets of powers that a table shows: each by itself, and then all at once."""
    return [[each] for each in powers] + ([powers] if len(powers) > 1 else [])


def pools_view(fighter: Fighter) -> PoolsView:
    """The fighter's dice for attack and defense."""

    def defenses(pools: Callable[[Fighter], Iterable[Figure]]) -> States[list[int]]:
        return _states(fighter, lambda each: [pool.value for pool in pools(each)])

    pools: dict[str, OwnPool] = {
        key: {**_pool_with_dice(fighter, key), "specialties": pool_specialties(fighter, key)}
        for key in fighter.pools
    }
    return {
        "pools": pools,
        "attack_pools": _folded(pool for key, pool in pools.items() if key != DODGE),
        "dodges": defenses(Fighter.dodges),
        "ranged_defense": defenses(lambda each: each.ranged_defense().values()),
        "defense": _defense(fighter) if DODGE in pools else None,
    }


def _states(fighter: Fighter, work: Callable[[Fighter], T]) -> States[T]:
    return {
        "dice": work(fighter),
        "health_impaired": work(fighter.health_impaired),
        "willpower_impaired": work(fighter.willpower_impaired),
    }


def _pool_with_dice(fighter: Fighter, key: str) -> DicePool:
    """A pool that the fighter has."""
    dice = _states(fighter, lambda each: each.pools[key].value)
    return {
        **pool_view(key, fighter.rules),
        **dice,
        "with_specialty": with_specialty(dice["dice"], fighter),
        "with_surge": value_of(fighter.surged(key)),
    }


def _folded(pools: Iterable[OwnPool]) -> list[FoldedPool]:
    rows: dict[tuple[object, ...], FoldedPool] = {}
    for pool in pools:
        alike = pool["roll"], pool["dice"], pool["health_impaired"], pool["willpower_impaired"]
        row = rows.setdefault(alike, {**pool, "titles": [], "specialties": []})
        row["titles"].append(pool["title"])
        row["specialties"] += [s for s in pool["specialties"] if s not in row["specialties"]]
    return list(rows.values())


def _defense(fighter: Fighter) -> DefenseView:
    grids = _states(fighter, _defense_grid)
    paid = fighter.switched_powers
    helping = [each for each in paid if _defense_grid(fighter.using(each)) != grids["dice"]]
    sets = _alone_and_together(helping)
    boosts = [_states(fighter.using(*powers), _defense_grid) for powers in sets]
    return {
        "boosts": [[power.name for power in powers] for powers in sets],
        "rows": [
            {
                "name": name,
                "is_ranged": name != _CLOSE_COMBAT,
                "dice": grids["dice"][name],
                "health_impaired": grids["health_impaired"][name],
                "willpower_impaired": grids["willpower_impaired"][name],
                "boosts": [
                    {
                        "dice": each["dice"][name][0],
                        "health_impaired": each["health_impaired"][name][0],
                        "willpower_impaired": each["willpower_impaired"][name][0],
                    }
                    for each in boosts
                ],
            }
            for name in grids["dice"]
        ],
    }


def _defense_grid(fighter: Fighter) -> dict[str, list[int]]:
    dice = defense_dice(fighter)
    return {_CLOSE_COMBAT: dice["close"], **dice["ranged"]}


def defense_dice(fighter: Fighter) -> DefenseDice:
    """The fighter's dice against every attack, as they stand."""
    shots = [fighter.ranged_defense(earlier) for earlier in range(fighter.rules.dodge.attackers)]
    return {
        "close": [pool.value for pool in fighter.dodges()],
        "ranged": {cover: [shot[cover].value for shot in shots] for cover in shots[0]},
    }


def weapons_view(fighter: Fighter) -> list[HeldWeapon]:
    """Every weapon but bare hands, with the free powers counted in."""
    return [
        {
            **weapon_ratings(name, fighter.weapons[name]),
            "damage": attacks[0].damage,
            "aggravated_to_mortals": attacks[0].harm.mortals is Wound.AGGRAVATED,
            "pools": _pools(fighter, attacks),
        }
        for name, attacks in fighter.attacks.items()
        if name != fighter.unarmed_name
    ]


def attacks_view(fighter: Fighter) -> list[AttackView]:
    """A row for each weapon, bare hands and the weapons that powers give included."""
    paid = fighter.switched_powers
    makers = {each.name: each for each in paid if each.effects.weapon}
    armed = fighter.using(*makers.values())
    boosters = [each for each in paid if not each.effects.weapon or _does_more(each)]
    return [
        {
            "name": name,
            "needs_power": name in makers,
            "is_carried": armed.weapons[name].class_name != OWN_BODY,
            "stakes": armed.weapons[name].stakes,
            "specialties": weapon_specialties(fighter, name, armed.weapons[name]),
            "pools": _pools(fighter.using(*needed), same),
            **_blow(same[0]),
            "boosts": list(_boosts(fighter, same, needed, boosters)),
        }
        for name in armed.weapons
        for needed in [[makers[name]] if name in makers else []]
        for same in _by_blow(fighter.using(*needed), name)
    ]


def _does_more(power: HeldPower) -> bool:
    return any(value for key, value in power.effects if key != "weapon")


def _by_blow(fighter: Fighter, name: str) -> list[list[Attack]]:
    """A weapon's attacks, parted where a free power helps only some of its pools."""
    attacks = fighter.attacks.get(name, ())
    return [list(same) for _, same in groupby(attacks, key=_blow)]


def _pools(fighter: Fighter, attacks: Sequence[Attack]) -> list[DicePool]:
    return [_pool_with_dice(fighter, each.pool) for each in attacks if each.pool in fighter.pools]


def _blow(attack: Attack) -> Blow:
    return {
        "damage": attack.damage,
        "dealt": [attack.damage_at(margin) for margin in MARGINS],
        "harm": harm_view(attack.harm),
        "ignores_armor": attack.ignores_armor,
    }


def _boosts(
    fighter: Fighter, usual: list[Attack], needed: list[HeldPower], boosters: list[HeldPower]
) -> Iterator[Boost]:
    """The blow with each power that changes it, and then with all of those together."""

    def changed(powers: list[HeldPower]) -> list[Attack]:
        attacks = fighter.using(*needed, *powers).attacks.get(usual[0].name, ())
        pools = {each.pool for each in usual}
        return [each for each in attacks if each.pool in pools and each not in usual]

    helping = [each for each in boosters if changed([each])]
    for powers in _alone_and_together(helping):
        attacks = changed(powers)
        titles = [fighter.rules.pools[each.pool].title for each in attacks]
        only = titles if len(attacks) < len(usual) else []
        yield {"powers": [each.name for each in powers], "only": only, **_blow(attacks[0])}


def damage_amounts(rules: Rules) -> list[int]:
    """The damage that heads each column of the tables."""
    return list(range(1, rules.damage.table + 1))


def damage_view(fighter: Fighter) -> DamageView:
    """A character's own table. Kinds of damage that mark the same boxes share a row."""
    rules, armor = fighter.rules, fighter.armor
    stopped = [
        key
        for key, harm in rules.harms.items()
        if harm.to(fighter.body) is Wound.AGGRAVATED
        and {ArmorRating.BLADES: armor.value, ArmorRating.BULLETS: armor.vs_bullets}.get(harm.armor)
    ]
    # A blow of these kinds ignores as much armor as its dealer's rating, so no one row is right.
    effects = (power.effects for power in rules.listed_powers.values())
    piercing = {each.unarmed_harm for each in effects if each.unarmed_ignores_armor}
    sets = _alone_and_together(
        [it for it in fighter.switched_powers if it.effects.less_superficial]
    )
    rows: dict[str, DamageRow] = {}
    for key, harm in rules.harms.items():
        if key in piercing and key in stopped:
            continue
        usual, *boosted = (
            _cells(partial(marks_on, each, harm=harm), rules)
            for each in (fighter, *(fighter.using(*powers) for powers in sets))
        )
        boosts: list[BoostedMarks] = [
            {"powers": [each.name for each in powers], "marks": marks}
            for powers, marks in zip(sets, boosted, strict=True)
            if marks != usual
        ]
        row = rows.setdefault(
            repr((usual, boosts)), {"harms": [], "marks": usual, "boosts": boosts}
        )
        row["harms"].append(harm.title)
    pierced: list[PiercedRow] = [
        {
            "ignored": ignored,
            "marks": _cells(partial(marks_on, fighter, harm=harm, ignores_armor=ignored), rules),
        }
        for harm in [rules.harms[key] for key in stopped if key in piercing][:1]
        for ignored in range(1, armor.value + 1)
    ]
    return {"rows": list(rows.values()), "pierced": pierced, "armor_helps": bool(stopped)}


def _cells(marks_for: Callable[[int], FilledBoxes], rules: Rules) -> list[Marks]:
    marks = map(marks_for, damage_amounts(rules))
    return [{"aggravated": each.aggravated, "superficial": each.superficial} for each in marks]


def dangers(character: V5Character, rules: Rules) -> list[str]:
    """What stands out about the damage that the character takes and deals."""
    fighter = Fighter(character, rules).with_every_power
    return [*_takes(fighter), *_withstands(fighter), *_deals(fighter)]


def _takes(fighter: Fighter) -> Iterator[str]:
    character, rules, armor = fighter.character, fighter.rules, fighter.armor
    harms = rules.harms.values()
    grave = listed(
        [each.title.lower() for each in harms if each.to(fighter.body) is Wound.AGGRAVATED]
    )
    if fighter.body is Body.VAMPIRE and grave:
        yield f"Takes Aggravated damage from {grave}, but not from common weapons."
    elif fighter.body is Body.THIN_BLOOD:
        yield "Is hurt by blades and bullets as a mortal is."
    if sun := sunlight(character, rules):
        wound = "Aggravated" if sun.is_aggravated else "Superficial"
        yield f"Sunlight deals {sun.damage} {wound} damage a turn."
    else:
        yield "Is put out of a fight by any critical."
    if armor.names and fighter.body is not Body.VAMPIRE:
        yield f"Has armor {armor.value} against blades and {armor.vs_bullets} against bullets."
    for kind in hard_frenzies(character, rules):
        yield f"Falls easily into a {kind.lower()} frenzy."


def _withstands(fighter: Fighter) -> Iterator[str]:
    for power in fighter.powers:
        if less := bonus([power], "less_superficial"):
            yield f"{power.name} takes {less} off each Superficial hit."
        if points := bonus([power], "turns_aggravated"):
            yield f"{power.name} turns {counted(points, 'point')} of Aggravated damage Superficial."
        if power.effects.ignores_first_hit:
            yield f"{power.name} stops the first hit of each turn."


def _deals(fighter: Fighter) -> Iterator[str]:
    worst = {name: attacks[0].harm for name, attacks in fighter.attacks.items()}
    to_all = [name for name, harm in worst.items() if harm.vampires is Wound.AGGRAVATED]
    to_mortals = [name for name, harm in worst.items() if harm.mortals is Wound.AGGRAVATED]
    to_mortals = [name for name in to_mortals if name not in to_all]
    if has_fangs(fighter.character, fighter.rules):
        to_all.append("a bite")
    if to_mortals:
        yield f"Deals Aggravated damage to mortals with {listed(to_mortals)}."
    if to_all:
        yield f"Deals Aggravated damage to anyone with {listed(to_all)}."
    if stakes := [name for name, weapon in fighter.weapons.items() if weapon.stakes]:
        yield f"Can paralyze a vampire with {listed(stakes)}."
