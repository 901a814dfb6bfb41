"""The rules, with the tables and the worked examples that follow from them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import cycle, groupby, islice
from typing import Literal, NotRequired, TypedDict

from hellfire_print.systems.lazy_data import Later
from hellfire_print.systems.v5.engine.blood import (
    BloodRatings,
    blood_ratings,
    checks_to_heal,
    health,
)
from hellfire_print.systems.v5.engine.damage import Health, Opponent, TurnResult, play_turn
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.odds import (
    Roll,
    chance_of_critical,
    chance_of_messy_critical,
    chance_to_reach,
    roll_of,
)
from hellfire_print.systems.v5.model.character import Item, Kind, V5Character
from hellfire_print.systems.v5.model.combat import ArmorRating, Wound
from hellfire_print.systems.v5.model.rules import Dice, Rules, Track
from hellfire_print.systems.v5.model.traits import MOST_DOTS, Attributes, Skills, title_of
from hellfire_print.systems.v5.views.character import BloodView, blood_view
from hellfire_print.systems.v5.views.fight import damage_amounts
from hellfire_print.systems.v5.views.items import (
    MARGINS,
    HarmView,
    NamedArmor,
    PoolView,
    WeaponView,
    armor_view,
    harm_view,
    pool_view,
    weapon_view,
)
from hellfire_print.systems.v5.views.powers import PowerView, power_deck
from hellfire_print.systems.v5.views.scenes import (
    FeedingColumn,
    SocialTables,
    feeding_columns,
    social_tables,
)
from hellfire_print.wording import plural

# How far each die of an example lands from the lowest face that succeeds, to suit any house die.
_GOOD_ROLL = (2, -3, 3, 0, 1)
_BAD_ROLL = (-2, 1, -4, -1)


class Impaired(TypedDict):
    """What a full track costs, and on which pools."""

    dice: int
    pools: str


class TrackView(TypedDict):
    """Added to `health` and `willpower`. `power` is one that lengthens Health."""

    formula: str
    impaired: Impaired
    power: NotRequired[str]
    discipline: NotRequired[str]


class DiceStep(TypedDict):
    """The dice that one step of a table adds."""

    name: str
    dice: int


class CoverView(DiceStep):
    """One kind of cover."""

    text: str


class Healing(TypedDict):
    """The Rouse Checks that so many Aggravated boxes take to heal."""

    boxes: int
    rouse_checks: int


class BloodTables(TypedDict):
    """Added to `blood`."""

    columns: list[BloodView]
    healing: list[Healing]
    feeding: list[FeedingColumn]


class Trigger(TypedDict):
    """What may start a frenzy."""

    text: str
    difficulty: int


class FrenzyKind(TypedDict):
    """One kind of frenzy."""

    name: str
    result: str
    clans: list[str]
    triggers: list[Trigger]


class SuperficialStep(TypedDict):
    """The boxes that a range of Superficial damage fills."""

    dealt: str
    boxes: int


class HarmRow(TypedDict):
    """The kinds of damage that do the same to mortals and to vampires."""

    titles: list[str]
    mortals: str
    vampires: str


class DamageTables(TypedDict):
    """Added to `damage`."""

    steps: list[SuperficialStep]
    amounts: list[int]
    margins: list[int]
    kinds: list[HarmRow]
    armor_helps_vampires: bool


class WeaponClass(TypedDict):
    """A class of weapons."""

    name: str
    damage: int


class InjuryView(TypedDict):
    """A crippling injury."""

    name: str
    dice: dict[str, int]
    willpower: int
    extra_damage: int
    text: str


class InjuryRow(TypedDict):
    """The injuries that a roll may give."""

    roll: str
    injuries: list[InjuryView]


class CompulsionRow(TypedDict):
    """The Compulsion that a roll gives."""

    roll: str
    name: str
    text: str


class OddsRow(TypedDict):
    """One pool's chances, as percents."""

    pool: int
    win: list[str]
    critical: str
    messy: list[str]


class OddsTables(TypedDict):
    """In place of `odds`, whose own two numbers come first."""

    pool: int
    difficulty: int
    difficulties: list[int]
    hungers: list[int]
    rows: list[OddsRow]


class Box(TypedDict):
    """A die or a Health box to draw."""

    text: int | str
    label: str
    marked: bool


class Example(TypedDict):
    """One step of an example."""

    title: str
    text: str
    boxes: list[Box]


class Examples(TypedDict):
    """The examples, worked by the game's rules."""

    fight: list[Example]
    surge: list[Example]
    roll: Example
    staking: Example


class RulesView(TypedDict):
    """What is laid over the sections of rules.yaml. A mapping adds to its section."""

    most_dots: int
    health: TrackView
    willpower: TrackView
    humanity: dict[Literal["steps"], list[DiceStep]]
    pools: dict[str, PoolView]
    blood: BloodTables
    frenzy: dict[Literal["kinds"], list[FrenzyKind]]
    beast: dict[Literal["compulsions"], list[CompulsionRow]]
    social: SocialTables
    harms: dict[str, HarmView]
    dodge: dict[Literal["steps"], list[DiceStep]]
    cover: list[CoverView]
    damage: DamageTables
    weapons: list[WeaponView]
    classes: list[WeaponClass]
    armor: list[NamedArmor]
    injuries: list[InjuryRow]
    odds: Later[OddsTables]
    examples: Later[Examples]
    power_deck: Later[list[PowerView]]


def rules_view(rules: Rules) -> RulesView:
    """The tables that follow from the rules. The slow ones, which no sheet reads, are `Later`."""
    weapons = [weapon_view(name, rules.weapon(name), rules) for name in rules.weapons]
    return {
        "most_dots": MOST_DOTS,
        "health": _health(rules),
        "willpower": _track(rules.willpower),
        "humanity": {"steps": _humanity_steps(rules)},
        "pools": {key: pool_view(key, rules) for key in rules.pools},
        "blood": {
            "columns": _blood_columns(rules),
            "healing": _healing(rules),
            "feeding": feeding_columns(rules),
        },
        "beast": {"compulsions": _compulsions(rules)},
        "social": social_tables(rules),
        "frenzy": {"kinds": _frenzies(rules)},
        "harms": {key: harm_view(harm) for key, harm in rules.harms.items()},
        "dodge": {"steps": _dodge_steps(rules)},
        "cover": [
            {"name": name, "dice": cover.dice, "text": cover.text}
            for name, cover in rules.cover.items()
        ],
        "damage": {
            "steps": _superficial_steps(rules),
            "amounts": damage_amounts(rules),
            "margins": list(MARGINS),
            "kinds": _harm_rows(rules),
            "armor_helps_vampires": any(
                harm.vampires is Wound.AGGRAVATED and harm.armor is not ArmorRating.NONE
                for harm in rules.harms.values()
            ),
        },
        "weapons": weapons,
        "classes": _classes(rules, weapons),
        "armor": _armor(rules),
        "injuries": _injuries(rules),
        "odds": Later(_odds, rules),
        "examples": Later(_examples, rules),
        "power_deck": Later(power_deck, rules),
    }


def _track(track: Track) -> TrackView:
    terms = [*map(title_of, track.attributes), *([str(track.base)] if track.base else [])]
    pools = " and ".join(group.title() for group in track.impaired.pools) or "no"
    return {"formula": " + ".join(terms), "impaired": {"dice": track.impaired.dice, "pools": pools}}


def _health(rules: Rules) -> TrackView:
    for name, power in rules.listed_powers.items():
        if power.effects.health:
            return {**_track(rules.health), "power": name, "discipline": power.discipline}
    return _track(rules.health)


def _blood_columns(rules: Rules) -> list[BloodView]:
    columns = zip(*(getattr(rules.blood, key) for key in BloodRatings._fields), strict=True)
    return [blood_view(BloodRatings(*each), n) for n, each in enumerate(columns)]


def _healing(rules: Rules) -> list[Healing]:
    return [{"boxes": n, "rouse_checks": checks_to_heal(n, rules)} for n in range(1, 6)]


def _frenzies(rules: Rules) -> list[FrenzyKind]:
    def filled(text: str) -> str:
        text = text.replace("{hungry}", str(rules.frenzy.hungry_from))
        return text.replace("{highest}", str(rules.hunger.highest))

    return [
        {
            "name": name,
            "result": kind.result,
            "clans": list(kind.clans),
            "triggers": [
                {"text": filled(text), "difficulty": n} for text, n in kind.triggers.items()
            ],
        }
        for name, kind in rules.frenzy.kinds.items()
    ]


def _compulsions(rules: Rules) -> list[CompulsionRow]:
    rows = sorted(rules.beast.compulsions.items(), key=lambda row: row[1].lowest)
    ends = [*(each.lowest - 1 for _, each in rows[1:]), rules.dice.sides]
    return [
        {"roll": _span(each.lowest, end), "name": name, "text": each.text}
        for (name, each), end in zip(rows, ends, strict=False)
    ]


def _dodge_steps(rules: Rules) -> list[DiceStep]:
    endings = {1: "st", 2: "nd", 3: "rd"}
    return [
        {"name": f"{n}{endings.get(n, 'th')}", "dice": (n - 1) * rules.dodge.further_attacker}
        for n in range(1, rules.dodge.attackers + 1)
    ]


def _span(lowest: int, highest: int) -> str:
    return f"{lowest}–{highest}" if highest > lowest else str(lowest)


def _superficial_steps(rules: Rules) -> list[SuperficialStep]:
    step = rules.damage.superficial_divisor
    return [{"dealt": _span((n - 1) * step + 1, n * step), "boxes": n} for n in range(1, 6)]


def _harm_rows(rules: Rules) -> list[HarmRow]:
    """Kinds of damage that do the same to mortals and to vampires share a row."""
    rows: dict[tuple[str, str], list[str]] = {}
    for harm in rules.harms.values():
        rows.setdefault((harm.mortals.value, harm.vampires.value), []).append(harm.title)
    return [{"titles": rows[key], "mortals": key[0], "vampires": key[1]} for key in rows]


def _classes(rules: Rules, weapons: list[WeaponView]) -> list[WeaponClass]:
    """A weapon with a damage of its own gets a row of its own."""
    rows = [(name, each.damage) for name, each in rules.classes.items()]
    rows += [(weapon["class"], weapon["damage"]) for weapon in weapons]
    return [{"name": name, "damage": damage} for name, damage in dict.fromkeys(rows)]


def _humanity_steps(rules: Rules) -> list[DiceStep]:
    step, highest = rules.frenzy.humanity_divisor, rules.humanity.highest
    return [
        {"name": _span(lowest, min(lowest + step - 1, highest)), "dice": lowest // step}
        for lowest in range(0, highest + 1, step)
    ]


def _armor(rules: Rules) -> list[NamedArmor]:
    """Neighbours with the same ratings share a row."""
    rows = groupby(rules.armor, key=lambda name: armor_view(rules.armor[name]))
    return [{"names": list(names), **ratings} for ratings, names in rows]


def _injuries(rules: Rules) -> list[InjuryRow]:
    starts = sorted({injury.lowest for injury in rules.injuries.values()})
    return [
        {
            "roll": f"{start}+" if following is None else _span(start, following - 1),
            "injuries": [
                {
                    "name": name,
                    "dice": injury.dice,
                    "willpower": injury.willpower,
                    "extra_damage": injury.extra_damage,
                    "text": injury.text,
                }
                for name, injury in rules.injuries.items()
                if injury.lowest == start
            ],
        }
        for start, following in zip(starts, [*starts[1:], None], strict=True)
    ]


def _percent(chance: Fraction) -> str:
    """Never rounded to a certainty that it is not."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if chance in (0, 1):
        return str(rounded) if chance else "–"
    return {0: "<1", 100: ">99"}.get(rounded, str(rounded))


def _odds(rules: Rules) -> OddsTables:
    dice = rules.dice
    difficulties = list(range(1, rules.odds.difficulty + 1))
    hungers = list(range(1, rules.hunger.highest + 1))
    return {
        "pool": rules.odds.pool,
        "difficulty": rules.odds.difficulty,
        "difficulties": difficulties,
        "hungers": hungers,
        "rows": [
            {
                "pool": pool,
                "win": [_percent(chance_to_reach(pool, each, dice)) for each in difficulties],
                "critical": _percent(chance_of_critical(pool, dice)),
                "messy": [_percent(chance_of_messy_critical(pool, each, dice)) for each in hungers],
            }
            for pool in range(1, rules.odds.pool + 1)
        ],
    }


def _examples(rules: Rules) -> Examples:
    mara = _fighter(rules, "Mara", Kind.VAMPIRE, 3, "Knife")
    cole = _fighter(rules, "Cole", Kind.MORTAL, 2, "Baton", "Heavy leathers")
    stake_margin = rules.damage.stake - rules.weapon("Stake").damage
    shot = rules.tactics.called_shot.most
    return {
        "fight": _fight(mara, cole),
        "surge": _surge(mara),
        "roll": _critical(rules.dice),
        "staking": _example(
            "A stake",
            f"If the shot costs {shot} successes, you must beat the vampire’s roll by "
            f"{max(stake_margin, 1) + shot}.",
        ),
    }


def _example(title: str, text: str, boxes: Iterable[Box] = ()) -> Example:
    return {"title": title, "text": text, "boxes": list(boxes)}


def _fighter(rules: Rules, name: str, kind: Kind, dots: int, *equipment: str) -> Fighter:
    character = V5Character.model_construct(
        name=name,
        kind=kind,
        attributes=Attributes(**dict.fromkeys(Attributes.model_fields, dots)),
        skills=Skills(**dict.fromkeys(Skills.model_fields, 2)),
        equipment=tuple(Item.model_construct(name=each) for each in equipment),
    )
    return Fighter(character, rules)


def _faces(script: Sequence[int], count: int, dice: Dice) -> list[int]:
    highest = max(dice.success, dice.sides - 1)
    return [min(max(dice.success + step, 1), highest) for step in islice(cycle(script), count)]


def _dice_boxes(faces: list[int], dice: Dice, hunger: int = 0) -> list[Box]:
    return [
        {"text": face, "label": "Hunger" if n < hunger else "", "marked": face >= dice.success}
        for n, face in enumerate(faces)
    ]


def _successes(successes: int) -> str:
    return plural(successes, "success", "successes")


def _critical(dice: Dice) -> Example:
    faces = [dice.sides, dice.sides, *_faces(_BAD_ROLL, 3, dice)]
    text = f"These dice make {_successes(roll_of(faces, dice).successes)}."
    return _example("A critical", text, _dice_boxes(faces, dice))


def _side(fighter: Fighter) -> Opponent:
    boxes = health(fighter.character, fighter.rules)
    assert boxes, "the examples' fighters have every rating"
    return Opponent(fighter, fighter.close_attacks[1], Health(boxes.value))


def _rolled(fighter: Fighter, script: Sequence[int], title: str) -> tuple[Roll, Example]:
    attack, dice = fighter.close_attacks[1], fighter.rules.dice
    pool = fighter.pools[attack.pool]
    faces = _faces(script, pool.value, dice)
    roll = roll_of(faces, dice)
    text = (
        f"The {attack.name.lower()} rolls {pool.working} = {pool.value}\xa0dice, "
        f"for {_successes(roll.successes)}."
    )
    return roll, _example(title, text, _dice_boxes(faces, dice))


def _fight(mara: Fighter, cole: Fighter) -> list[Example]:
    hers, attack = _rolled(mara, _GOOD_ROLL, "Mara, a vampire, attacks")
    his, answer = _rolled(cole, _BAD_ROLL, "Cole, a mortal, hits back")
    _, hit = play_turn(_side(mara), _side(cole), (hers, his))
    reply, _ = play_turn(_side(mara), _side(cole), (his, hers))
    knife = mara.close_attacks[1]
    return [
        attack,
        answer,
        _example(
            "Mara wins",
            f"Her margin is {hers.successes} − {his.successes} = {hit.margin}. The "
            f"{knife.name.lower()} adds {knife.damage}, for {hit.damage}\xa0damage. "
            "Cole deals none.",
        ),
        _wounding(hit),
        _example(
            "Suppose Cole won by as much",
            f"His {reply.damage}\xa0damage would be Superficial to a vampire, and Mara would mark "
            f"{reply.marks.superficial} with\xa0/.",
        ),
    ]


def _surge(mara: Fighter) -> list[Example]:
    rules, dice = mara.rules, mara.rules.dice
    blood, hunger = blood_ratings(mara.character, rules), mara.character.hunger_in(rules) or 0
    assert blood, "Mara is a vampire"
    usual = mara.pools[mara.close_attacks[1].pool].value
    faces = _faces(_GOOD_ROLL, usual + blood.surge, dice)
    (check,) = _faces(_BAD_ROLL, 1, dice)
    return [
        _example(
            "Mara Surges",
            f"She adds {plural(blood.surge, 'die', 'dice')} to her pool of {usual}, and rolls "
            f"{_successes(roll_of(faces, dice).successes)}.",
            _dice_boxes(faces, dice, hunger),
        ),
        _example(
            "She pays",
            f"Her Rouse Check shows {check}, so her Hunger rises from {hunger} to "
            f"{min(hunger + 1, rules.hunger.highest)}. The Surge has still worked.",
        ),
    ]


def _wounding(hit: TurnResult) -> Example:
    cause = (
        f"A blade is Aggravated to him, but his armor turns {hit.marks.turned} of it Superficial"
        if hit.marks.turned or hit.marks.aggravated
        else "It is all Superficial"
    )
    marks = ("X" * hit.health.aggravated + "/" * hit.health.superficial).ljust(hit.health.boxes)
    return _example(
        "Cole marks his Health",
        f"{cause}, which counts as\xa0{hit.marks.superficial}.",
        ({"text": mark.strip(), "label": "", "marked": False} for mark in marks),
    )
