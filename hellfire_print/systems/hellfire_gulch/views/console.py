"""A character and a fight of this game, as the narrator's console takes them."""

from collections.abc import Iterator
from typing import TypedDict

from hellfire_print.live import MOST, choose, control, follow, switch
from hellfire_print.systems.console import (
    Action,
    Changes,
    ConsoleModel,
    Control,
    Exchange,
    Fighting,
    Line,
    Mark,
    Move,
    Procedures,
    Prompt,
    Sheet,
    Table,
    Track,
    answers,
    attackers,
)
from hellfire_print.systems.hellfire_gulch.engine import garou
from hellfire_print.systems.hellfire_gulch.engine.attack import Blow
from hellfire_print.systems.hellfire_gulch.engine.body import (
    Body,
    crossed_control,
    if_rated,
    live_bodies,
    retests_from,
    wounds_from,
)
from hellfire_print.systems.hellfire_gulch.engine.challenge import (
    Throw,
    overpowers,
    succeeds,
    wins_tie,
)
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.rules import Damage, Rules, filled
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.hellfire_gulch.views.forms import (
    BlowNumbers,
    BodyNumbers,
    blow_numbers,
    body_numbers,
    value_of,
)
from hellfire_print.systems.hellfire_gulch.views.play import collapse

_KINDS = list(Damage)
_SIGNS = {Damage.AGGRAVATED: "A", Damage.PERMANENT: "×", Damage.TEMPORARY: "/"}
_ROUND = control("round", MOST, 1)


class _AttackValues(BlowNumbers):
    """What the exchange reads of an attack."""

    kind: int
    """The place of its kind of damage in `_KINDS`."""
    silver: bool
    damage: str


class _Hit(TypedDict):
    """What the exchange's attack deals, if it hits."""

    wounds: int
    kind: str | None


class _Now(BodyNumbers):
    """All that depends on the form."""

    form: str
    attacks: dict[str, _AttackValues]
    skills: dict[str, int | None]
    gifts: dict[str, int | None]
    shifts: dict[str, int | str]
    hit: _Hit | None


def _procedures(rules: Rules) -> Procedures:
    """The rules' timers, and the order of turns."""
    minutes = {
        "Temporary Wounds fade": rules.wounds.temporary_minutes,
        "Dying": rules.wounds.dying_minutes,
        "Regeneration": rules.regeneration.minutes,
        "Try the Gauntlet again": rules.gauntlet.retry_minutes,
        "A Rite": rules.rites.minutes,
    }
    return Procedures(
        timers=[Action(label, minutes=each) for label, each in minutes.items()],
        round_name="Round",
        order=Line(choose(_ROUND > 1, _rule(rules, "later_rounds"), _rule(rules, "first_round"))),
        equal_ranks=_rule(rules, "equal_speeds"),
    )


def _console_sheet(character: GulchCharacter, rules: Rules) -> Sheet:
    """Their controls, their numbers in any state, and their part in a fight."""
    form = control("form", len(character.form_keys) - 1)
    now = follow(lambda: _numbers(live_bodies(character, rules)[form]))
    body = live_bodies(character, rules)[0]
    marks = [
        Mark(kind.value, sign, kind.title(), _marking(1, kind.value))
        for kind, sign in _SIGNS.items()
    ]
    tiles = {
        "DL": now["dl"],
        "DS": now["ds"],
        "Speed": now["speed"],
        "Initiative": now["initiative"],
    }
    wolf = character.is_werewolf
    return Sheet(
        tracks=[Track("wounds", "Wounds", body.health.value, marks)],
        controls=list(_controls(character, rules)),
        tiles=list(tiles.items()),
        status=[Line(now["form"]), Line("Rage %(n)s", {"n": body.state.rage})] * wolf,
        prompts=[*_collapse(body), *(_fury(body) if wolf else ())],
        actions=list(_rage_actions(body)) if wolf else [],
        tables=list(_tables(body, now)),
        fighting=_fighting(body, now),
    )


def _rule(rules: Rules, *keys: str) -> str:
    return (
        " ".join(filled(rules.wording[key], dict(rules)) for key in keys)
        .replace("**", "")
        .replace("†", "")
    )


def _numbers(body: Body) -> _Now:
    character = body.character
    shifts = if_rated(garou.shifts, body) if character.is_werewolf else None
    return {
        **body_numbers(body),
        "form": body.key.label,
        "attacks": dict(_attacks(body)),
        "skills": {each.name: value_of(body.skill_pl(each)) for each in character.skills},
        "gifts": {each.name: value_of(body.gift_pl(each)) for each in character.gifts},
        "shifts": {end.label: it.dl.value if it else "free" for end, it in (shifts or {}).items()},
        "hit": if_rated(follow, lambda: _hit(body)),
    }


def _attacks(body: Body) -> Iterator[tuple[str, _AttackValues]]:
    for name, attack in body.attacks.items():
        blows: dict[str, Blow] = {name: attack.blow(body.felt_wounds)}
        hands = zip(("main", "off"), body.two_weapons.get(name, ()), strict=False)
        blows |= {f"{name}, {hand} hand of two": blow for hand, blow in hands}
        shots = enumerate(attack.fanned(body.felt_wounds)[1:], 2)
        blows |= {f"{name}, fanned shot {number}": blow for number, blow in shots}
        kind, item = attack.option.weapon.damage, attack.option.item
        is_silver = bool(item and item.silver)
        for title, blow in blows.items():
            yield (
                title,
                {
                    **blow_numbers(blow),
                    "kind": _KINDS.index(kind),
                    "silver": is_silver,
                    "damage": f"{kind.value}, silver" if is_silver else kind.value,
                },
            )


def _hit(body: Body) -> _Hit:
    kind = _KINDS[control("attack-kind", len(_KINDS) - 1)]
    wounds, kind = wounds_from(attackers("as"), kind, body, is_silver=switch("attack-silver"))
    return {"wounds": wounds, "kind": kind.value}


def _controls(character: GulchCharacter, rules: Rules) -> Iterator[Control]:
    levels = character.rated_stats
    if character.is_werewolf:
        forms = character.form_keys
        start = forms.index(character.breed_form(rules))
        yield Control("choice", "form", "Form", start, options=[key.label for key in forms])
        if Stat.RAGE in levels:
            yield Control("counter", "rage", "Rage", levels[Stat.RAGE])
        yield Control("switch", "frenzy", "In a frenzy")
        for name in ("Strength", "Health"):
            yield Control("counter", f"bought-{name.lower()}", name, group="Bought with Rage")
    for stat, level in levels.items():
        if level and stat is not Stat.RAGE:
            name = crossed_control(stat)
            yield Control("counter", name, stat.full_name, highest=level, group="Crossed off")
    for gift in (each for each in character.gifts if each.uses_in(rules)):
        uses = gift.uses_in(rules)
        yield Control("counter", f"gift {gift.name}", gift.name, uses, uses, group="Uses left")
    for trait in (*character.backgrounds, *character.merits):
        if left := retests_from(trait, rules):
            yield Control(
                "counter", f"trait {trait.name}", trait.name, left, left, group="Uses left"
            )


def _collapse(body: Body) -> Iterator[Prompt]:
    rules, timers = body.rules, _procedures(body.rules).timers
    lasting = body.state.wounds - control(Damage.TEMPORARY.value, MOST)
    now = collapse(body, lasting)
    text = choose(now["will_wake"], _rule(rules, "unconscious"), None)
    yield Prompt("Unconscious", Line(text), timers[:1])
    text, actions = _rule(rules, "unconscious", "dying"), [timers[1]]
    if Stat.END in body.character.rated_stats:
        text += " Endurance left: %(n)s."
        lost = {crossed_control(Stat.END): now["endurance_lost_next"]}
        actions.append(Action(f"Loses {rules.wounds.dying_endurance} Endurance", lost))
    line = Line(choose(now["is_dying"], text, None), {"n": now["endurance_left"]})
    yield Prompt("Dying", line, actions)
    yield Prompt("Dead", Line(choose(now["is_dead"], "Their Endurance has run out.", None)))


def _fury(body: Body) -> Iterator[Prompt]:
    rules, state = body.rules, body.state
    ending = Action("End the frenzy", {"frenzy": 0})
    text = _rule(rules, "frenzy_attacks", "frenzy_wounds", "frenzy_bars")
    yield Prompt("Frenzy", Line(choose(state.frenzy, text, None)), [ending], ["frenzy"])
    if state.rage is None:
        return
    gain = rules.rage.recovered
    reasons = {"asks-fight-rage": "A fight starts.", "asks-wound-rage": "The day’s first Wound."}
    for name, why in reasons.items():
        gained = Action(f"Gain {gain} Rage", {name: 0, "rage": state.rage + gain})
        actions = [gained, Action("No Rage", {name: 0})]
        yield Prompt("Gains Rage", Line(choose(switch(name), why, None)), actions, ["rage"])
    if test := if_rated(garou.frenzy, body):
        trigger = " ".join(body.character.frenzy_trigger.split())
        text = "If this sets them off, they test PL %(pl)s against DL %(dl)s, and %(tie)s a tie."
        text += " Their trigger: %(trigger)s" * bool(trigger)
        tie = choose(test.wins_tie, "win", "lose")
        values = {"pl": test.pl.value, "dl": test.dl.value, "tie": tie, "trigger": trigger}
        actions = [
            Action("Keeps control", {"asks-frenzy": 0}),
            Action("Frenzies", {"asks-frenzy": 0, "frenzy": 1}),
        ]
        is_asked = choose(state.frenzy | body.is_unconscious, False, switch("asks-frenzy"))
        yield Prompt("Frenzy?", Line(choose(is_asked, text, None), values), actions, ["frenzy"])


def _rage_actions(body: Body) -> Iterator[Action]:
    state, cost = body.state, body.rules.rage.cost
    if state.rage is not None:
        for name, bought in (("Strength", state.bought_strength), ("Health", state.bought_health)):
            changes = {"rage": state.rage - cost, f"bought-{name.lower()}": bought + 1}
            yield Action(choose(state.rage >= cost, f"Spend Rage on {name}", None), changes)
    has_bought = state.bought_strength + state.bought_health > 0
    ended = {"bought-strength": 0, "bought-health": 0}
    yield Action(choose(has_bought, "End their scene", None), ended)
    yield Action(choose(state.frenzy, None, "Test for frenzy"), {"asks-frenzy": 1})
    yield Action(choose(switch("was-wounded"), "A new day", None), {"was-wounded": 0})


def _tables(body: Body, now: _Now) -> Iterator[Table]:
    usual = [each.name for each in body.options if each.name in now["attacks"]]
    attacks = [(name, *map(now["attacks"][name].get, ("pl", "as", "damage"))) for name in usual]
    yield Table("Attacks", ("Attack", "PL", "AS", "Wounds"), attacks)
    stats = [(Stat(key).full_name, level) for key, level in now["stats"].items()]
    yield Table("Stats", ("Stat", "Level"), stats)
    yield Table("Skills", ("Skill", "PL"), list(now["skills"].items()))
    gifts = [(name, "–" if pl is None else pl) for name, pl in now["gifts"].items()]
    yield Table("Gifts", ("Gift", "PL"), gifts)
    tests: list[tuple[str, int | None]] = []
    for key, pl in now["resist"].items():
        tests.append((f"Resist with {Stat(key).full_name}", pl))
        if body.character.nature and body.rules.challenge.nature_adds_will:
            tests.append((f"{tests[-1][0]} and Nature", now["resist_by_nature"][key]))
    if body.character.is_werewolf:
        tests += [
            ("Change form", value_of(if_rated(garou.shifting_pl, body))),
            ("Step sideways", value_of(if_rated(body.pl, Stat.GNOS))),
            ("Keep from a frenzy", if_rated(lambda: garou.frenzy(body).pl.value)),
        ]
    yield Table("Tests", ("Test", "PL"), tests)
    yield Table("Changing form", ("To", "DL"), list(now["shifts"].items()))


def _fighting(body: Body, now: _Now) -> Fighting:
    attack = "PL %(pl)s, AS %(as)s, %(damage)s"
    defenses = {"Stands their ground": now["dl"], "Only dodges": now["dodging_dl"]}
    rank = choose(_ROUND > 1, now["speed"], now["initiative"])
    return Fighting(
        rank=rank,
        is_out=body.is_unconscious,
        turn=Line(choose(_ROUND > 1, "Speed %(n)s", "Initiative %(n)s"), {"n": rank}),
        joining={"asks-fight-rage": 1} if body.character.is_werewolf else {},
        attacks=[Move(name, Line(attack, it), it) for name, it in now["attacks"].items()],
        defenses=[
            Move(name, Line("DL %(dl)s, DS %(ds)s", {"dl": dl, "ds": now["ds"]}), {"dl": dl})
            for name, dl in defenses.items()
        ],
        attack_rolls=[
            Control("choice", "throw", "Throw", options=[it.name.title() for it in Throw])
        ],
        exchange=_exchange(now["hit"] or {"wounds": 0, "kind": None}, body.rules),
    )


def _exchange(hit: _Hit, rules: Rules) -> Exchange:
    pl, dl = attackers("pl"), answers("dl")
    is_hit = succeeds(attackers("throw"), pl, dl)
    dealt = choose(is_hit, hit["wounds"], 0)
    retests = {"attacker": overpowers(pl, dl, rules), "target": overpowers(dl, pl, rules)}
    marked = "A hit: %(target)s marks %(n)s %(kind)s Wound"
    outcome = choose(is_hit, choose(hit["wounds"] == 1, f"{marked}.", f"{marked}s."), "A miss.")
    return Exchange(
        before=[
            Line("PL %(pl)s against DL %(dl)s.", {"pl": pl, "dl": dl}),
            Line(choose(wins_tie(pl, dl), "%(attacker)s wins ties.", "%(target)s wins ties.")),
            *(
                Line(choose(has_one, f"%({who})s overpowers, and may retest once.", None))
                for who, has_one in retests.items()
            ),
        ],
        outcome=Line(outcome, {"n": hit["wounds"], "kind": hit["kind"]}),
        changes=_marking(dealt, hit["kind"]),
    )


def _marking(wounds: int, kind: str | None) -> Changes:
    """Marks those Wounds, and asks about any frenzy or Rage that they bring."""
    is_wounded, was_wounded = wounds > 0, switch("was-wounded")
    return {
        **{
            it.value: control(it.value, MOST) + choose(kind == it.value, wounds, 0) for it in Damage
        },
        "asks-frenzy": is_wounded | switch("asks-frenzy"),
        "asks-wound-rage": choose(was_wounded, switch("asks-wound-rage"), is_wounded),
        "was-wounded": is_wounded | was_wounded,
    }


CONSOLE = ConsoleModel(_console_sheet, _procedures)
