"""The formulas that the engines write down give what the engines give."""

import json
from dataclasses import replace
from random import Random

import pytest

from hellfire_print.game.loading import load_games
from hellfire_print.live import (
    Formulas,
    control,
    follow,
    greatest,
    least,
    read_back,
    settled,
    switch,
)
from hellfire_print.problems import Problems
from hellfire_print.systems.hellfire_gulch.engine.body import (
    bodies_of,
    crossed_control,
    live_bodies,
)
from hellfire_print.systems.hellfire_gulch.views.show import form_numbers
from hellfire_print.systems.v5.engine.blood import willpower
from hellfire_print.systems.v5.engine.damage import marks_on
from hellfire_print.systems.v5.engine.fighter import Fighter
from hellfire_print.systems.v5.engine.scenes import resistances, social_pools
from tests.support import ROOT


def present(data):
    """Without what is None, or holds nothing else."""
    if isinstance(data, list | tuple):
        data = dict(enumerate(data))
    if not isinstance(data, dict):
        return data
    return {key: it for key, value in data.items() if (it := present(value)) not in (None, {})}


@pytest.fixture(scope="module")
def samples():
    return {game.system.name: game for game in load_games([ROOT / "characters"], Problems())}


def test_every_branch_of_a_function_is_followed():
    def rule(a, b, is_on):
        if a > b and not is_on:
            return {"n": (a - b) // 2 * -3, "word": ["low", "mid", "high"][least(a, 2)]}
        return {"n": greatest(b - 2 * a, -1), "same": a == b, "far": (a <= 1) | (b != 3)}

    live = follow(lambda: rule(control("a", 4), control("b", 3, -2), switch("on")))
    copied = {k: read_back(json.loads(json.dumps(Formulas([v]).rows))) for k, v in live.items()}
    for a, b, on in ((a, b, on) for a in range(5) for b in range(-2, 4) for on in (0, 1)):
        for each in (live, copied):
            assert present(settled(each, {"a": a, "b": b, "on": on})) == rule(a, b, on)


def test_a_live_number_gives_no_answer_outside_follow():
    with pytest.raises(TypeError, match="use follow or choose"):
        bool(control("a", 4) > 2)


def test_gulch_formulas_agree_with_the_engine(samples):
    game, random = samples["hellfire-gulch"], Random(1)
    for character in (member.character for member in game.members):
        form = control("form", len(character.form_keys) - 1)
        live = follow(lambda: form_numbers(live_bodies(character, game.rules)[form]))  # noqa: B023
        for _ in range(15):
            crossed = {stat: random.choice((0, 0, 1, 3)) for stat in character.rated_stats}
            now = {"wounds": random.randrange(11), "rage": random.randrange(9)}
            now["frenzy"], bought = random.random() < 0.3, random.randrange(3)
            if "RAGE" not in crossed:
                del now["rage"]
            bodies = bodies_of(
                character, game.rules, now | {"crossed": crossed, "bought_strength": bought}
            )
            now |= {"form": random.randrange(len(bodies)), "bought-strength": bought}
            now |= {crossed_control(stat): points for stat, points in crossed.items()}
            assert present(settled(live, now)) == present(form_numbers(bodies[now["form"]]))


def v5_numbers(fighter):
    tables = fighter.pools, social_pools(fighter), resistances(fighter, against_a_power=True)
    return [
        [{key: it.value for key, it in each.items()} for each in tables],
        [[it.value for it in fighter.ranged_defense(n).values()] for n in range(2)],
        {
            name: [(it.damage, it.harm.title, it.ignores_armor) for it in attacks]
            for name, attacks in fighter.attacks.items()
        },
        [marks_on(fighter, 5, harm) for harm in fighter.rules.harms.values()],
    ]


def test_v5_formulas_agree_with_the_engine(samples):
    game, random = samples["v5"], Random(2)
    for character in (member.character for member in game.members):
        live = follow(lambda: v5_numbers(Fighter.live(character, game.rules)))  # noqa: B023
        plain, will = Fighter(character, game.rules), willpower(character, game.rules)
        for _ in range(15):
            on = [power for power in plain.powers if random.random() < 0.5]
            now = {"health": random.randrange(12), "willpower": random.randrange(9)}
            now["frenzy"] = character.is_vampire and random.random() < 0.3
            fighter = replace(plain, is_in_frenzy=now["frenzy"]).in_play(
                [power.name for power in on],
                health_is_full=now["health"] >= plain.using(*on).health_boxes,
                willpower_is_full=bool(will) and now["willpower"] >= will.value,
            )
            now |= {power.control: 1 for power in on}
            assert present(settled(live, now)) == present(v5_numbers(fighter))
