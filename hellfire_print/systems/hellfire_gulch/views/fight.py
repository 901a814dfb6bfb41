"""A short fight for the handout. Only the throws are scripted; the rules do the rest."""

import re

from hellfire_print.systems.hellfire_gulch.engine.attack import Attack, attack_with
from hellfire_print.systems.hellfire_gulch.engine.body import Body, bodies_of
from hellfire_print.systems.hellfire_gulch.engine.turn import take_turn
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.item import Item
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.model.skill import Skill
from hellfire_print.systems.hellfire_gulch.model.stat_block import StatBlock
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.hellfire_gulch.views.numbers import blow_numbers
from hellfire_print.systems.hellfire_gulch.views.wording import typeset
from hellfire_print.systems.system import Data
from hellfire_print.wording import counted


def fight_view(rules: Rules) -> Data:
    """The fighters of the worked fight, and its steps."""
    fighters = [
        _fighter(rules, "Dusty", "Pistol", "Shootin'", 2, STR=2, END=2, DEX=3, PRC=3),
        _fighter(rules, "Slade", "Knife", "Melee", 3, STR=3, END=3, DEX=2, PRC=2),
    ]
    first, second = sorted(fighters, key=lambda body: -body.speed.value)
    wounds = {body.character.name: 0 for body in fighters}
    steps = [{"title": "Who goes first", "text": _order(first, second), "working": []}]
    script = (first, second, True), (second, first, True), (second, first, False)
    for attacker, defender, ties in script:
        if max(wounds.values()) < rules.wounds.levels:
            steps.append(_turn(attacker, defender, wounds, ties=ties))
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


def _summary(body: Body) -> Data:
    return blow_numbers(_attack(body).blow(0)) | {
        "name": body.character.name,
        "weapon": _weapon(body),
        "speed": body.speed.value,
        "dl": body.dl.value,
        "ds": body.ds.value,
    }


def _order(first: Body, second: Body) -> str:
    name, speed, other = first.character.name, first.speed.value, second.speed.value
    if speed == other:
        return f"Both have Speed {speed}, so they throw for it, and {name} wins."
    return f"{name} has Speed {speed} to {second.character.name}’s {other}, and acts first."


def _turn(attacker: Body, defender: Body, wounds: dict[str, int], *, ties: bool) -> Data:
    name, target = attacker.character.name, defender.character.name
    attack = _attack(attacker)
    turn = take_turn(attack, wounds[name], defender)
    blow, dl, dealt = turn.blow, turn.dl, turn.damage
    pl, working = blow.pl.value, [f"PL {blow.pl}"]
    hits = not ties or turn.wins_tie
    if ties:
        title = f"{name} attacks with the {_weapon(attacker).lower()}"
        text = (
            f"The throw is a tie. PL {pl} {'beats' if hits else 'does not beat'} "
            f"{target}’s DL {dl}: a {'hit' if hits else 'miss'}."
        )
        if pl < attack.unhurt_pl.value:
            text = f"Wounds lower {name}’s PL from {attack.unhurt_pl.value} to {pl}. {text}"
    else:
        title = f"Next round, {name} attacks again"
        text = f"{target} loses a throw and misses. {name} wins one: a hit, whatever the DL."
    if hits:
        wounds[target] += dealt.value
        working += [f"AS {blow.strength}", f"Damage {dealt}"]
        text += (
            f" AS {blow.strength.value} against DS {defender.ds.value}: {target} marks "
            f"{counted(dealt.value, f'{attack.option.weapon.damage} Wound')}."
        )
    text = re.sub(r"\b(PL|DL|AS|DS) (?=\d)", "\\1\xa0", text)
    return {"title": title, "text": text, "working": list(map(typeset, working))}
