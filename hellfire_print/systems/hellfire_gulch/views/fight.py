"""Fights in words: the handout's example, why a duel goes as it does, and the book's warnings."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypedDict

from hellfire_print.systems.hellfire_gulch.engine import garou
from hellfire_print.systems.hellfire_gulch.engine.attack import (
    Attack,
    Turn,
    attack_with,
    deadliness,
)
from hellfire_print.systems.hellfire_gulch.engine.body import Body, bodies_of, take_turn
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter, StatBlock
from hellfire_print.systems.hellfire_gulch.model.item import Item
from hellfire_print.systems.hellfire_gulch.model.rules import Damage, Rules, times
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.hellfire_gulch.model.traits import Skill
from hellfire_print.systems.hellfire_gulch.views.forms import BlowNumbers, blow_numbers
from hellfire_print.systems.hellfire_gulch.views.wording import typeset
from hellfire_print.wording import counted, listed, percent

if TYPE_CHECKING:
    from hellfire_print.systems.duels import DuelModel
    from hellfire_print.systems.hellfire_gulch.engine.duel import Duelist

_VERBS = {"Pistol": "shoots", "Knife": "stabs"}


class Fighter(BlowNumbers):
    """One of the two in the worked fight."""

    name: str
    weapon: str
    speed: int
    dl: int
    ds: int


class Step(TypedDict):
    """What happens, and its sums."""

    title: str
    text: str
    working: list[str]


class FightView(TypedDict):
    """The handout's worked fight."""

    fighters: list[Fighter]
    steps: list[Step]


def fight_view(rules: Rules) -> FightView:
    """The fighters of the worked fight, and its steps."""
    fighters = [
        _fighter(rules, "Dusty", "Pistol", "Shootin'", 2, STR=2, END=2, DEX=3, PRC=3),
        _fighter(rules, "Slade", "Knife", "Melee", 3, STR=3, END=3, DEX=2, PRC=2),
    ]
    first, second = sorted(fighters, key=lambda body: -body.speed.value)
    wounds = {body.character.name: 0 for body in fighters}
    steps = [_step("They test for the first turn", _opening(first, second))]
    script = (
        (1, first, second, "retested tie"),
        (1, second, first, "tie"),
        (2, first, second, "loss"),
        (2, second, first, "win"),
    )
    for number, attacker, defender, throw in script:
        is_ready = number == 1 or _attack(attacker).rounds_per_attack == 1
        if is_ready and max(wounds.values()) < rules.wounds.levels:
            name, verb = attacker.character.name, _VERBS[_weapon(attacker)]
            title = f"{name} {verb}" if number == 1 else f"{name} {verb} again"
            if number == 2 and attacker is first:
                is_faster = first.speed.value > second.speed.value
                title = f"In round 2, {name} {'is faster' if is_faster else 'wins the throw'}, "
                title += f"and {verb}"
            steps.append(_step(title, *_turn(attacker, defender, wounds, throw)))
    return {"fighters": [_summary(body) for body in fighters], "steps": steps}


def _fighter(rules: Rules, name: str, weapon: str, skill: str, level: int, **stats: int) -> Body:
    # Not validated: a house rule that narrows a scale must not break the handout.
    character = GulchCharacter.model_construct(
        name=name,
        stats=StatBlock.model_construct(None, **(dict.fromkeys(map(str, Stat), 2) | stats)),
        skills=(Skill.model_construct(name=skill, level=level),),
        equipment=(Item.model_construct(name=weapon, skill=skill),),
    )
    return bodies_of(character, rules)[0]


def _weapon(body: Body) -> str:
    return body.character.equipment[0].name


def _attack(body: Body) -> Attack:
    option = next(option for option in body.options if option.item)
    return attack_with(option, body.stats, body.rules)


def _summary(body: Body) -> Fighter:
    return {
        **blow_numbers(_attack(body).blow(0)),
        "name": body.character.name,
        "weapon": _weapon(body),
        "speed": body.speed.value,
        "dl": body.dl.value,
        "ds": body.ds.value,
    }


def _step(title: str, text: str, *working: str) -> Step:
    text = re.sub(r"\b(PL|DL|AS|DS|Speed) (?=\d)", "\\1\xa0", text)
    return {"title": title, "text": text, "working": list(map(typeset, working))}


def _opening(first: Body, second: Body) -> str:
    name, speed, other = first.character.name, first.speed.value, second.speed.value
    if first.initiative.value <= second.initiative.value:
        return f"They throw until someone wins, and {name} does."
    return f"The throw ties. Speed {speed} beats Speed {other}, so {name} starts."


def _turn(attacker: Body, defender: Body, wounds: dict[str, int], throw: str) -> list[str]:
    """What happens in one turn, and then its sums. A hit is marked in `wounds`."""
    name, target = attacker.character.name, defender.character.name
    attack = _attack(attacker)
    turn, unhurt = take_turn(attack, wounds[name], defender), attack.blow(0)
    blow, working, told = turn.blow, [f"PL {turn.blow.pl}"], []
    if throw == "tie" and blow.pl.value < unhurt.pl.value:
        told.append(
            f"With {counted(wounds[name], 'Wound')}, he is down to PL {blow.pl.value} "
            f"and AS {blow.strength.value}."
        )
    told.append(_throws(turn, throw, times(attacker.rules.challenge.overpowering_factor)))
    if throw == "win" or (throw != "loss" and turn.wins_tie):
        if turn.defender_overpowers:
            told.append(f"{target} overpowers him and calls a retest, which ends the same way.")
        wounds[target] += turn.damage.value
        working += [f"AS {blow.strength}", f"Damage {turn.damage}"]
        marks = counted(turn.damage.value, f"{attack.option.weapon.damage} Wound")
        told.append(
            f"AS {blow.strength.value} against DS {defender.ds.value} deals {target} {marks}."
        )
    elif throw == "tie" and turn.attacker_overpowers:
        told.append("He overpowers, but loses the retest.")
    return [" ".join(told), *working]


def _throws(turn: Turn, throw: str, factor: str) -> str:
    pl, dl = turn.blow.pl.value, turn.dl
    if throw == "win":
        return "He wins the throw, so he hits, whatever the DL."
    if throw == "loss":
        retest = " and his Overpowering retest" if turn.attacker_overpowers else ""
        return f"He loses the throw{retest}, so he misses."
    if not turn.wins_tie:
        result = f"PL {pl} is not above DL {dl}, so he misses"
    else:
        result = f"PL {pl} is above DL {dl}, so he hits" if dl else "at DL 0 he hits"
    if throw == "retested tie" and turn.attacker_overpowers:
        return (
            f"He loses the throw. But his PL {pl} is at least {factor} the DL, so he overpowers "
            f"and retests. That throw ties, and {result}."
        )
    return f"The throw ties, and {result}."


def dangers(character: GulchCharacter, rules: Rules) -> list[str]:
    """A few short sentences, with the numbers as they stand when the game starts."""
    bodies = garou.at_the_start(bodies_of(character, rules))
    return [*_hardest_blow(bodies), *_weapons(bodies[0]), *_defenses(bodies)]


def _hardest_blow(bodies: list[Body]) -> Iterator[str]:
    armed = [(attack, body) for body in bodies if (attack := body.best_attack)]
    if armed:
        attack, body = max(armed, key=lambda pair: deadliness(pair[0]))
        blow, where = attack.blow(0), f" in {body.key.label}" if bodies[1:] else ""
        numbers = f"PL\xa0{blow.pl.value}, AS\xa0{blow.strength.value}"
        yield f"Hits hardest with {attack.option.name}{where} ({numbers})."


def _weapons(body: Body) -> Iterator[str]:
    options, rules = body.options, body.rules
    if names := [each.name for each in options if each.weapon.damage is Damage.AGGRAVATED]:
        yield f"Deals aggravated Wounds with {listed(names)}."
    harmless = list(rules.forms.safe_from_silver)
    unless = f" who is not in {listed(harmless, 'or')}" if harmless else ""
    for item in body.character.equipment:
        if item.silver and item.weapons_in(rules):
            yield f"{item.name} is silver, and deals aggravated Wounds to a werewolf{unless}."
        elif item.silver:
            yield f"{item.name} is silver, and its touch stops a werewolf from regenerating."


def _defenses(bodies: list[Body]) -> Iterator[str]:
    if armor := bodies[0].armor:
        yield f"Wears Armor\xa0{armor}."
    if healing := [body.key.label for body in bodies if body.regenerates]:
        yield f"Regenerates in {listed(healing)}."
    if any(body.silver_aggravated for body in bodies):
        safe = [body.key.label for body in bodies if not body.silver_aggravated]
        yield f"Takes aggravated Wounds from silver{f', except in {listed(safe)}' if safe else ''}."


def duel_model() -> "DuelModel[GulchCharacter, Rules, Duelist]":
    """The engine's duels, with their reasons in words. A sheet does not wait for their import."""
    from hellfire_print.systems.duels import DuelModel
    from hellfire_print.systems.hellfire_gulch.engine.duel import Duelist, fight

    return DuelModel(
        duelist=Duelist, fight=fight, reasons=_reasons, assumptions=_assumptions, round_name="round"
    )


def _reasons(first: "Duelist", second: "Duelist") -> list[str]:
    faster, slower = sorted((first, second), key=lambda each: -each.speed)
    if first.speed == second.speed:
        order = f"Both have Speed {first.speed}, so each is as likely to attack first in a round."
    else:
        name = faster.body.character.name
        order = f"{name} attacks first, with Speed {faster.speed} against {slower.speed}."
    return [order, *_duel_attack(first, second), *_duel_attack(second, first)]


def _duel_attack(attacker: "Duelist", defender: "Duelist") -> list[str]:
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
