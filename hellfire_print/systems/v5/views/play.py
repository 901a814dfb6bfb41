"""What the web page shows during play: dice that follow the tracks, frenzy and the powers."""

from collections.abc import Callable
from functools import partial
from typing import TypedDict, TypeVar

from hellfire_print.live import choose, control, follow, is_live, switch
from hellfire_print.systems.v5.engine.blood import (
    willpower,
)
from hellfire_print.systems.v5.engine.damage import FilledBoxes, Health, marks_on
from hellfire_print.systems.v5.engine.fighter import MOST_BOXES, Fighter
from hellfire_print.systems.v5.engine.scenes import (
    other_resistances,
    power_rolls,
    remorse,
    resistances,
    social_pools,
    stain_boxes,
    with_stains,
)
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.views.character import BloodView, blood_view
from hellfire_print.systems.v5.views.fight import (
    DefenseDice,
    damage_amounts,
    defense_dice,
    value_of,
    values_of,
)
from hellfire_print.systems.v5.views.items import harm_in_words

T = TypeVar("T")


class LiveBlow(TypedDict):
    """What a hit deals. `kind` is the title of its kind of damage."""

    damage: int
    kind: str
    ignores_armor: int | None


class LiveAttack(LiveBlow):
    """A weapon with one of its pools. `harm` says in words what its damage does to whom."""

    dice: int
    harm: str


class WeaponRow(LiveBlow):
    """A weapon, with the dice of each pool that deals that blow."""

    name: str
    pools: dict[str, int]


class TalkDice(TypedDict):
    """The dice to sway and to resist, by the name of the pool or else by its traits."""

    social_pools: dict[str, int]
    resistances: dict[str, int]
    against_powers: dict[str, int]
    other_resistances: dict[str, int]


class LiveTrack(TypedDict):
    """A track's length, and what is marked on it after one more mark of each kind."""

    boxes: int
    after: dict[str, dict[str, int]]


class LiveStains(TypedDict):
    """The Stains, and what one more would do."""

    boxes: int
    one_more: int
    willpower_after: dict[str, int]
    are_too_many: bool
    remorse: int | None


class ChoiceView(TypedDict):
    """The control for a number that is settled in play while a power is on."""

    control: str
    label: str
    highest: int


class PlayView(TypedDict):
    """What play.xml sees as `now`. Any number or truth value in it may be live."""

    attacks: dict[str, dict[str, LiveAttack]]
    weapons: list[WeaponRow]
    pools: dict[str, int]
    defense: DefenseDice
    talk: TalkDice
    rolls: dict[str, list[int]]
    marks: dict[str, list[str]]
    switches: dict[str, str]
    choices: list[ChoiceView]
    blood: BloodView | None
    sunlight: int | None
    without_switch: list[str]
    tracks: dict[str, LiveTrack]
    is_impaired: dict[str, bool]
    is_down: bool
    hunger: int
    is_starving: bool
    in_frenzy: bool
    frenzy: dict[str, int | None]
    stains: LiveStains | None


def play_view(character: V5Character, rules: Rules) -> PlayView:
    """The numbers in any state. The controls are `hunger`, `stains` and `Fighter.live`'s."""
    stains = control("stains/stain", MOST_BOXES)

    def followed(part: Callable[[Fighter], T]) -> T:
        return follow(lambda: part(with_stains(Fighter.live(character, rules), stains)))

    # Impairment changes nothing that this one is asked for, so it needs no `follow`.
    fighter = Fighter(character, rules, has_switches=True)
    paid = [each for each in fighter.powers if not each.is_passive]
    paid.sort(key=lambda each: not each.effects.change_a_fight)
    boxes = {
        "health": fighter.health_boxes or 0,
        "willpower": value_of(willpower(character, rules)) or 0,
    }
    tracks = {name: _track(name, count) for name, count in boxes.items()}
    attacks, hunger = followed(_attacks), control("hunger", rules.hunger.highest)
    return {
        "attacks": attacks,
        "weapons": _weapons(attacks),
        "pools": followed(lambda each: values_of(each.pools)),
        "defense": followed(defense_dice),
        "talk": followed(talk_dice),
        "rolls": followed(power_dice),
        "marks": _marks(fighter),
        "switches": {each.control: each.name for each in paid if each.has_effects},
        "choices": [
            {"control": it.control, "label": it.label, "highest": it.highest}
            for each in fighter.powers
            for it in fighter.choices(each).values()
        ],
        "blood": blood_view(fighter.blood, fighter.potency) if fighter.blood else None,
        "sunlight": sun.damage if (sun := fighter.sunlight) else None,
        "without_switch": [each.name for each in paid if not each.has_effects],
        "tracks": {name: _track_view(track) for name, track in tracks.items()},
        "is_impaired": {
            name: choose(track.aggravated >= track.boxes, name != "health", track.is_full)
            for name, track in tracks.items()
        },
        "is_down": tracks["health"].aggravated >= boxes["health"],
        "hunger": hunger,
        "is_starving": hunger >= rules.hunger.highest,
        "in_frenzy": character.is_vampire and choose(switch("frenzy"), True, False),
        "frenzy": fighter.frenzy_dice(control("willpower", boxes["willpower"])),
        "stains": _stains(character, rules, stains, tracks["willpower"]),
    }


def talk_dice(fighter: Fighter) -> TalkDice:
    """The fighter's dice for scenes other than fights, as they stand."""
    return {
        "social_pools": values_of(social_pools(fighter)),
        "resistances": values_of(resistances(fighter)),
        "against_powers": values_of(resistances(fighter, against_a_power=True)),
        "other_resistances": values_of(other_resistances(fighter)),
    }


def power_dice(fighter: Fighter) -> dict[str, list[int]]:
    """By power, the dice for each way to roll it, if it is rolled."""
    rolls = {power.name: power_rolls(power, fighter) for power in fighter.powers}
    return {name: [roll.value for roll in each] for name, each in rolls.items() if each}


def _track(name: str, boxes: int) -> Health:
    aggravated = control(f"{name}/aggravated", MOST_BOXES)
    return Health(boxes, aggravated, control(f"{name}/superficial", MOST_BOXES))


def _track_view(track: Health) -> LiveTrack:
    added = {"superficial": FilledBoxes(0, 1), "aggravated": FilledBoxes(1)}
    after = {kind: track.after(mark)._asdict() for kind, mark in added.items()}
    return {"boxes": track.boxes, "after": after}


def _stains(character: V5Character, rules: Rules, stains: int, will: Health) -> LiveStains | None:
    boxes = stain_boxes(character, rules)
    if boxes is None:
        return None
    return {
        "boxes": boxes,
        "one_more": stains + 1,
        "willpower_after": choose(stains >= boxes, will.after(FilledBoxes(1)), will)._asdict(),
        "are_too_many": stains > boxes,
        "remorse": choose(stains > 0, value_of(remorse(character, rules, stains)), None),
    }


def _attacks(fighter: Fighter) -> dict[str, dict[str, LiveAttack]]:
    return {
        name: {
            attack.pool: {
                "dice": fighter.pools[attack.pool].value,
                "damage": attack.damage,
                "kind": attack.harm.title,
                "harm": harm_in_words(attack.harm),
                "ignores_armor": choose(attack.ignores_armor > 0, attack.ignores_armor, None),
            }
            for attack in attacks
            if attack.pool in fighter.pools
        }
        for name, attacks in fighter.attacks.items()
    }


def _weapons(attacks: dict[str, dict[str, LiveAttack]]) -> list[WeaponRow]:
    """A row for each weapon, and more only where its uses deal different damage."""
    rows: dict[object, WeaponRow] = {}
    for name, uses in attacks.items():
        for pool, attack in uses.items():
            blow: LiveBlow = {
                "damage": attack["damage"],
                "kind": attack["kind"],
                "ignores_armor": attack["ignores_armor"],
            }
            # Equal formulas are one object.
            same = name, *((id(each),) if is_live(each) else each for each in blow.values())
            row = rows.setdefault(same, {"name": name, **blow, "pools": {}})
            row["pools"][pool] = attack["dice"]
    return list(rows.values())


def _marks(fighter: Fighter) -> dict[str, list[str]]:
    return {
        harm.title: [
            follow(partial(_signs, marks_on(fighter, amount, harm)))
            for amount in damage_amounts(fighter.rules)
        ]
        for harm in fighter.rules.harms.values()
    }


def _signs(marks: FilledBoxes) -> str:
    counts = {"X": int(marks.aggravated), "/": int(marks.superficial)}
    return " and ".join(f"{count}\xa0{sign}" for sign, count in counts.items() if count) or "–"
