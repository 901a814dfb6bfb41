"""A duel in words: why it goes as it does, and what the model leaves out."""

from hellfire_print.systems.duels.model import DuelModel
from hellfire_print.systems.v5.engine.duel import Duelist, fight, hits
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.wording import counted, percent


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
        "a mortal is hit by a critical. If both fall at once, neither wins. Only free powers "
        "count: the model leaves out Blood Surges, rerolls, mending, bites, dodging, shots from "
        "afar, frenzy, help and running away."
    )


DUELS = DuelModel(
    duelist=Duelist, fight=fight, reasons=_reasons, assumptions=_assumptions, round_name="turn"
)
