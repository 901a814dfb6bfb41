"""A duel in words: why it goes as it does, and what the model leaves out."""

from hellfire_print.systems.duels.model import DuelModel
from hellfire_print.systems.hellfire_gulch.engine.duel import Duelist, fight
from hellfire_print.systems.hellfire_gulch.engine.turn import take_turn
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.wording import counted, percent


def _reasons(first: Duelist, second: Duelist) -> list[str]:
    faster, slower = sorted((first, second), key=lambda each: -each.speed)
    if first.speed == second.speed:
        order = f"Both have Speed {first.speed}, so each is as likely to attack first in a round."
    else:
        name = faster.body.character.name
        order = f"{name} attacks first, with Speed {faster.speed} against {slower.speed}."
    return [order, *_attack(first, second), *_attack(second, first)]


def _attack(attacker: Duelist, defender: Duelist) -> list[str]:
    attack = attacker.attack_on(defender)
    turn = take_turn(attack, 0, defender.body)
    test = (
        f"PL {turn.blow.pl.value} against DL {turn.dl} {'wins' if turn.wins_tie else 'loses'} ties"
    )
    test += ", and overpowers" * turn.attacker_overpowers
    test += ", and is overpowered" * turn.defender_overpowers
    rate = f", once in {attack.rounds_per_attack} rounds" if attack.rounds_per_attack > 1 else ""
    return [
        f"Unhurt, {attacker.body.character.name} hits {percent(float(turn.hit_chance))} of the "
        f"time, for {counted(turn.damage.value, 'Wound')} a hit{rate}.",
        f"  {test}. AS {turn.blow.strength.value} meets DS {defender.body.ds.value}.",
    ]


def _assumptions(rules: Rules) -> str:
    return (
        f"Both start unhurt, and keep to one form and one attack until one has "
        f"{counted(rules.wounds.levels, 'Wound')}. Nothing is spent: the model leaves out Rage, "
        "Willpower, Gifts, dodging, fanning, a second weapon, healing, help and running away."
    )


DUELS = DuelModel(
    duelist=Duelist, fight=fight, reasons=_reasons, assumptions=_assumptions, round_name="round"
)
