"""What the web page shows during play: dice that follow the tracks, frenzy and the powers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from hellfire_print.live import choose, control, follow, is_live, switch
from hellfire_print.systems.system import Data
from hellfire_print.systems.v5.engine.blood import (
    blood_potency,
    can_frenzy,
    frenzy_resistance,
    hard_frenzies,
    sunlight,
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
from hellfire_print.systems.v5.views.fight import damage_amounts, value_of
from hellfire_print.systems.v5.views.items import harm_in_words


def play_view(character: V5Character, rules: Rules) -> Data:
    """What play.xml sees as `now`. Its controls are `hunger`, `stains` and `Fighter.live`'s."""
    stains = control("stains/stain", MOST_BOXES)

    def followed(part: Callable[[Fighter], Any]) -> Any:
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
        "pools": followed(_pools),
        "defense": followed(_defense),
        "talk": followed(_talk),
        "rolls": followed(_rolls),
        "marks": _marks(fighter),
        "switches": {each.control: each.name for each in paid if each.has_effects},
        "choices": [
            it._asdict() for each in fighter.powers for it in fighter.choices(each).values()
        ],
        **_blood(fighter),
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
        "frenzy": _frenzy(fighter, control("willpower", boxes["willpower"])),
        "stains": _stains(character, rules, stains, tracks["willpower"]),
    }


def _track(name: str, boxes: int) -> Health:
    aggravated = control(f"{name}/aggravated", MOST_BOXES)
    return Health(boxes, aggravated, control(f"{name}/superficial", MOST_BOXES))


def _track_view(track: Health) -> Data:
    """Its length, and what is marked on it after one more mark of each kind."""
    added = {"superficial": FilledBoxes(0, 1), "aggravated": FilledBoxes(1)}
    after = {kind: track.after(mark)._asdict() for kind, mark in added.items()}
    return {"boxes": track.boxes, "after": after}


def _stains(character: V5Character, rules: Rules, stains: int, will: Health) -> Data | None:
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


def _attacks(fighter: Fighter) -> Data:
    return {
        name: {
            attack.pool: {
                "dice": fighter.pool(attack.pool).value,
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


def _weapons(attacks: Data) -> list[Data]:
    """A row for each weapon, and more only where its uses deal different damage."""
    rows: dict[object, dict[str, Any]] = {}
    for name, uses in attacks.items():
        for pool, attack in uses.items():
            blow = {key: attack[key] for key in ("damage", "kind", "ignores_armor")}
            # Equal formulas are one object.
            same = name, *((id(each),) if is_live(each) else each for each in blow.values())
            row = rows.setdefault(same, {"name": name, **blow, "pools": {}})
            row["pools"][pool] = attack["dice"]
    return list(rows.values())


def _pools(fighter: Fighter) -> dict[str, int]:
    return {key: pool.value for key, pool in fighter.pools.items()}


def _defense(fighter: Fighter) -> Data:
    shots = [fighter.ranged_defense(earlier) for earlier in range(fighter.rules.dodge.attackers)]
    return {
        "close": [pool.value for pool in fighter.dodges()],
        "ranged": {cover: [shot[cover].value for shot in shots] for cover in shots[0]},
    }


def _talk(fighter: Fighter) -> dict[str, dict[str, int]]:
    tables = {
        "social_pools": social_pools(fighter),
        "resistances": resistances(fighter),
        "against_powers": resistances(fighter, against_a_power=True),
        "other_resistances": other_resistances(fighter),
    }
    return {key: {name: it.value for name, it in pools.items()} for key, pools in tables.items()}


def _rolls(fighter: Fighter) -> dict[str, list[int]]:
    rolls = {power.name: power_rolls(power, fighter) for power in fighter.powers}
    return {name: [roll.value for roll in each] for name, each in rolls.items() if each}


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


def _blood(fighter: Fighter) -> Data:
    now = fighter.character, fighter.rules, fighter.potency_raised
    blood, sun = fighter.blood, sunlight(*now)
    return {
        "blood": blood and {"potency": blood_potency(*now), **blood._asdict()},
        "sunlight": sun and sun.damage,
    }


def _frenzy(fighter: Fighter, spent: int) -> dict[str, int | None]:
    character, rules, raised = fighter.character, fighter.rules, fighter.potency_raised
    kinds = ("", *hard_frenzies(character, rules)) if can_frenzy(character, rules) else ()
    return {it: value_of(frenzy_resistance(character, rules, spent, it, raised)) for it in kinds}
