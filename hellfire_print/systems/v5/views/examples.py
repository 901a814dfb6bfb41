"""Fights in words: worked examples, and why a duel goes as it does."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from typing import TypedDict

from hellfire_print.systems.duels import DuelModel
from hellfire_print.systems.v5.engine.blood import blood_ratings, health
from hellfire_print.systems.v5.engine.damage import Health
from hellfire_print.systems.v5.engine.duel import (
    Duelist,
    Opponent,
    TurnResult,
    fight,
    hits,
    play_turn,
)
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.odds import Roll, roll_of
from hellfire_print.systems.v5.model.character import Item, Kind, V5Character
from hellfire_print.systems.v5.model.rules import Dice, Rules
from hellfire_print.systems.v5.model.traits import Attributes, Skills
from hellfire_print.wording import counted, percent, plural


def _reasons(first: Duelist, second: Duelist) -> list[str]:
    return [*_attack(first, second), *_attack(second, first)]


def _attack(attacker: Duelist, target: Duelist) -> list[str]:
    own, other = attacker.attack_on(target), target.attack_on(attacker)
    chance, boxes = hits(attacker, own, target, other.dice)
    track = counted(target.boxes, "Health box", "Health boxes")
    name, pool = attacker.fighter.character.name, attacker.fighter.rules.pools[own.attack.pool]
    return [
        f"{name} rolls {counted(own.dice, 'die', 'dice')} ({pool.title}), and hits in "
        f"{percent(chance)} of turns.",
        f"  On average a hit fills {boxes / chance if chance else 0:.1f} of the other's {track}.",
    ]


def _assumptions(rules: Rules) -> str:
    return (
        "Both start unhurt, and attack in close combat every turn until a Health track is full or "
        "a mortal is hit by a critical. If both fall at once, neither wins. Only passive powers "
        "count: the model leaves out Blood Surges, rerolls, mending, bites, dodging, shots from "
        "afar, frenzy, help and running away."
    )


DUELS = DuelModel(
    duelist=Duelist, fight=fight, reasons=_reasons, assumptions=_assumptions, round_name="turn"
)


# How far each die lands from the lowest face that succeeds, so that they suit any house die.
_GOOD_ROLL = (2, -3, 3, 0, 1)
_BAD_ROLL = (-2, 1, -4, -1)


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


def examples_view(rules: Rules) -> Examples:
    """What templates see as `rules.examples`."""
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


def _counted(successes: int) -> str:
    return plural(successes, "success", "successes")


def _critical(dice: Dice) -> Example:
    faces = [dice.sides, dice.sides, *_faces(_BAD_ROLL, 3, dice)]
    text = f"These dice make {_counted(roll_of(faces, dice).successes)}."
    return _example("A critical", text, _dice_boxes(faces, dice))


def _side(fighter: Fighter) -> Opponent:
    boxes = health(fighter.character, fighter.rules)
    assert boxes, "the examples' fighters have every rating"
    return Opponent(fighter, fighter.close_attacks[1], Health(boxes.value))


def _roll(fighter: Fighter, script: Sequence[int], title: str) -> tuple[Roll, Example]:
    attack, dice = fighter.close_attacks[1], fighter.rules.dice
    pool = fighter.pool(attack.pool)
    faces = _faces(script, pool.value, dice)
    roll = roll_of(faces, dice)
    text = (
        f"The {attack.name.lower()} rolls {pool.working} = {pool.value}\xa0dice, "
        f"for {_counted(roll.successes)}."
    )
    return roll, _example(title, text, _dice_boxes(faces, dice))


def _fight(mara: Fighter, cole: Fighter) -> list[Example]:
    hers, attack = _roll(mara, _GOOD_ROLL, "Mara, a vampire, attacks")
    his, answer = _roll(cole, _BAD_ROLL, "Cole, a mortal, hits back")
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
    usual = mara.pool(mara.close_attacks[1].pool).value
    faces = _faces(_GOOD_ROLL, usual + blood.surge, dice)
    (check,) = _faces(_BAD_ROLL, 1, dice)
    return [
        _example(
            "Mara Surges",
            f"She adds {plural(blood.surge, 'die', 'dice')} to her pool of {usual}, and rolls "
            f"{_counted(roll_of(faces, dice).successes)}.",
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
