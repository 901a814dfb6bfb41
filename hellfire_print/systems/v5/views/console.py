"""A character of this game, as the narrator's console takes them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias, TypedDict, TypeVar

from hellfire_print.live import MOST, choose, control, follow, greatest, least, switch
from hellfire_print.systems.console import (
    Action,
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
    declared,
)
from hellfire_print.systems.v5.engine.blood import (
    can_frenzy,
    willpower,
)
from hellfire_print.systems.v5.engine.damage import (
    FilledBoxes,
    Health,
    fells,
    hit_margin,
    injury_faces,
    marks_from,
    shrugs_off,
    with_points_turned,
)
from hellfire_print.systems.v5.engine.fighter import (
    Attack,
    Fighter,
    pool_specialties,
    weapon_specialties,
)
from hellfire_print.systems.v5.engine.odds import Roll
from hellfire_print.systems.v5.engine.powers import HeldPower, control_for, grants
from hellfire_print.systems.v5.engine.scenes import (
    remorse,
)
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.combat import DODGE, Injury, Reach
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.traits import TraitGroup, title_of
from hellfire_print.systems.v5.views.fight import value_of, values_of
from hellfire_print.systems.v5.views.play import power_dice, talk_dice
from hellfire_print.systems.v5.views.powers import effects_in_words
from hellfire_print.wording import listed, signed

T = TypeVar("T")
Settings: TypeAlias = dict[str, int]
"""By control, the setting that it is given."""

AttackValues = TypedDict(
    "AttackValues",
    {
        "dice": int,
        "difficulty": int,
        "damage": int,
        "sign": str,
        "is-ranged": bool,
        "is-fixed": bool,
        "harm": int,
        "kind": str,
        "ignores-armor": int,
    },
)
"""What an exchange reads of an attack. `harm` is its place among the rules' `harms`."""


def _procedures(rules: Rules) -> Procedures:
    """The order of a turn. These rules count in turns and scenes, so they have no timers."""
    traits = " + ".join(map(title_of, rules.order_in_step))
    return Procedures(
        round_name="Turn",
        order=Line(f"What each declares gives their step. Within it, higher {traits} goes first."),
        equal_ranks="The Storyteller settles the order of equals.",
        can_strike_back=True,
    )


def _sheet(character: V5Character, rules: Rules) -> Sheet:
    """Their controls, their dice in any state, and their part in a fight."""
    # This one counts the powers that are on, and leaves full tracks to `_followed`.
    fighter = Fighter(character, rules, has_switches=True)
    boxes = {"Health": fighter.health_boxes, "Willpower": value_of(willpower(character, rules))}
    tracks = {label: _marked(label.lower(), it) for label, it in boxes.items() if it is not None}
    attacks, defenses = _followed(fighter, _attacks_of), _followed(fighter, _defenses_of)
    hunger = control("hunger", rules.hunger.highest) if character.is_vampire else None
    stains = control("stains", rules.humanity.highest)
    frenzies = fighter.frenzy_dice(control("willpower", MOST))
    return Sheet(
        tracks=[_track(label, track) for label, track in tracks.items()],
        controls=list(_controls(fighter)),
        tiles=[
            ("Dodge", defenses.get("Dodge attacker 1")),
            ("Armor", fighter.armor.value or None),
            *((f"Resist {kind or 'frenzy'}", dice) for kind, dice in frenzies.items()),
            ("Remorse", choose(stains > 0, value_of(remorse(character, rules, stains)), None)),
        ],
        status=[
            Line("Hunger %(n)s", {"n": hunger}),
            *(
                Line(choose(it.is_on, it.name, None))
                for it in fighter.powers_on
                if not it.is_passive
            ),
            *(Line(choose(is_on, name, None)) for name, _, is_on in _injury_switches(rules)),
        ],
        prompts=list(_prompts(fighter, tracks)),
        actions=list(_blood(fighter, tracks.get("Health"))),
        tables=list(_tables(fighter, attacks)),
        fighting=_fighting(fighter, attacks, defenses, tracks.get("Health")),
    )


def _followed(fighter: Fighter, part: Callable[[Fighter], T]) -> T:
    """That part of their numbers, with full tracks, injuries and what they declare counted in."""
    character, rules, situation = fighter.character, fighter.rules, _situation(fighter)
    return follow(lambda: part(replace(Fighter.live(character, rules), situation=situation)))


def _situation(fighter: Fighter) -> dict[TraitGroup, int]:
    rules = fighter.rules
    more = sum(dice * declared(option.name) for option, dice in _options(fighter))
    more += rules.dice.specialty * declared("specialty")
    return {
        group: more
        + sum(injury.dice_on(group) * is_on for _, injury, is_on in _injury_switches(rules))
        for group in TraitGroup
    }


def _options(fighter: Fighter) -> Iterator[tuple[Control, int]]:
    """What may be declared for any roll, each with the dice that it then adds."""
    if fighter.blood:
        can_pay = _can_rouse(fighter.rules)
        option = Control("switch", "surge", choose(can_pay, "Blood Surge", None))
        yield option, fighter.blood.surge * can_pay
    for name, injury, is_on in _injury_switches(fighter.rules):
        for rolls, dice in injury.dice_at_times.items():
            label = choose(is_on, f"{name}: {signed(dice)} on {rolls}", None)
            yield Control("switch", control_for("injury", name + rolls), label), dice * is_on


def _injury_switches(rules: Rules) -> list[tuple[str, Injury, bool]]:
    """Each crippling injury, with its name and its switch."""
    return [(name, it, switch(control_for("injury", name))) for name, it in rules.injuries.items()]


def _can_rouse(rules: Rules) -> bool:
    return control("hunger", rules.hunger.highest) < rules.hunger.highest


def _turning_powers(fighter: Fighter) -> list[HeldPower]:
    """Those that turn Aggravated damage Superficial."""
    return [each for each in fighter.powers_on if each.effects.turns_aggravated]


def _unmendable(fighter: Fighter) -> int:
    """The Superficial marks that such a power has left in this scene."""
    return control("unmendable", MOST) if _turning_powers(fighter) else 0


def _marked(name: str, boxes: int) -> Health:
    return Health(boxes, control(f"{name}-aggravated", MOST), control(f"{name}-superficial", MOST))


def _track(label: str, track: Health) -> Track:
    name = label.lower()
    kinds = (("X", "Aggravated", FilledBoxes(1)), ("/", "Superficial", FilledBoxes(0, 1)))
    marks = [
        Mark(f"{name}-{kind.lower()}", sign, kind, _track_settings(name, track.after(one)))
        for sign, kind, one in kinds
    ]
    return Track(name, label, track.boxes, marks)


def _track_settings(name: str, track: Health) -> Settings:
    """The controls of that track, set to those marks."""
    return {f"{name}-aggravated": track.aggravated, f"{name}-superficial": track.superficial}


def _controls(fighter: Fighter) -> Iterator[Control]:
    character, rules = fighter.character, fighter.rules
    if (hunger := character.hunger_in(rules)) is not None:
        yield Control("counter", "hunger", "Hunger", hunger, rules.hunger.highest)
    if character.humanity_in(rules) is not None:
        yield Control("counter", "stains", "Stains", character.stains, rules.humanity.highest)
    if character.is_vampire:
        yield Control("switch", "frenzy", "In frenzy")
    for power in (each for each in fighter.powers if not (each.is_passive or each.rite)):
        note = " ".join(effects_in_words(power, rules, Fighter(character, rules)))
        yield Control("switch", power.control, power.name, note=note, group="Powers that are on")
    for power in fighter.powers_on:
        for name, label, highest in fighter.choices(power).values():
            shown = choose(power.is_on, label, None)
            yield Control("counter" if highest > 1 else "switch", name, shown, highest=highest)
    for power in _turning_powers(fighter):
        shown = choose(power.is_on, f"{power.name}: points used", None)
        most = replace(power, is_on=True).amount(power.effects.turns_aggravated)
        yield Control("counter", f"{power.control}-used", shown, highest=most)
    if _turning_powers(fighter):
        shown = choose(_unmendable(fighter) > 0, "Superficial that cannot be mended yet", None)
        yield Control("counter", "unmendable", shown, note="Set it to 0 when the scene ends.")
    for name in rules.injuries:
        yield Control("switch", control_for("injury", name), name, group="Crippling injuries")


def _prompts(fighter: Fighter, tracks: dict[str, Health]) -> Iterator[Prompt]:
    """Torpor or death, which silences all the others."""
    is_spent = tracks["Health"].is_spent if "Health" in tracks else False
    end = "Torpor" if fighter.character.is_vampire else "Dead"
    yield Prompt(end, Line(choose(is_spent, "Every Health box holds an X.", None)), (), ["health"])
    for each in (*_harms(fighter, tracks), *_frenzy(fighter), *_owed(fighter)):
        yield replace(each, line=replace(each.line, text=choose(is_spent, None, each.line.text)))


def _harms(fighter: Fighter, tracks: dict[str, Health]) -> Iterator[Prompt]:
    if health := tracks.get("Health"):
        yield _injury(fighter.rules, health)
    for label, track in tracks.items():
        text = choose(track.is_full, f"Their {label} is full. These dice count any penalty.", None)
        yield Prompt("Impaired", Line(text), topics=[label.lower()])
    text = choose(switch("felled"), "A critical has put them out of the fight.", None)
    yield Prompt("Out", Line(text), [Action("Back on their feet", {"felled": 0})])


def _injury(rules: Rules, health: Health) -> Prompt:
    def labels() -> dict[str, str]:
        # Beyond the table's last row, more marks change nothing.
        last = max((each.lowest for each in rules.injuries.values()), default=0)
        found = injury_faces(int(least(health.aggravated, last)), rules).items()
        spans = {name: dict.fromkeys((faces[0], faces[-1])) for name, faces in found if faces}
        return {name: f"{'–'.join(map(str, ends))}: {name}" for name, ends in spans.items()}

    rolled, done = follow(labels), {"asks-injury": 0}
    actions = [
        Action(rolled.get(name), done | {control_for("injury", name): 1}) for name in rules.injuries
    ]
    text = "They roll one die. Tap what it shows; their X marks are counted in."
    line = Line(choose(switch("asks-injury"), text, None))
    return Prompt("Crippling injury", line, [*actions, Action("No injury", done)], ["injuries"])


def _frenzy(fighter: Fighter) -> Iterator[Prompt]:
    if not fighter.character.is_vampire:
        return
    line = Line(choose(switch("frenzy"), "The Beast has taken over.", None))
    yield Prompt("Frenzy", line, [Action("End the frenzy", {"frenzy": 0})], ["in-frenzy"])
    if (pools := fighter.frenzy_dice(control("willpower", MOST))) and pools[""] is not None:
        harder = "".join(f", or %(n{n})s against {kind}" for n, kind in enumerate(pools) if kind)
        text = f"If this provokes them, they resist with %(n0)s dice{harder}."
        is_asked = choose(switch("frenzy"), False, switch("asks-frenzy"))
        values = {f"n{n}": dice for n, dice in enumerate(pools.values())}
        actions = [
            Action("Keeps control", {"asks-frenzy": 0}),
            Action("Frenzies", {"asks-frenzy": 0, "frenzy": 1}),
        ]
        line = Line(choose(is_asked, text, None), values)
        yield Prompt("Frenzy?", line, actions, ["frenzy-triggers"])


def _failed_check(rules: Rules) -> Settings:
    hunger, highest = control("hunger", rules.hunger.highest), rules.hunger.highest
    is_asked = (hunger >= highest) | switch("asks-frenzy")
    return {"hunger": least(hunger + 1, highest), "asks-frenzy": is_asked}


def _owed(fighter: Fighter) -> Iterator[Prompt]:
    if fighter.blood:
        owed = control("owes-checks", MOST)
        line = Line(choose(owed > 0, "Checks owed for a Blood Surge: %(n)s.", None), {"n": owed})
        paid = {"owes-checks": owed - 1}
        actions = [Action("Passes", paid), Action("Fails", paid | _failed_check(fighter.rules))]
        yield Prompt("Rouse Check", line, actions, ["rouse-checks"])


def _blood(fighter: Fighter, health: Health | None) -> Iterator[Action]:
    character, rules = fighter.character, fighter.rules
    if not (blood := fighter.blood):
        return
    yield Action("Fails a Rouse Check", _failed_check(rules))
    if health:
        mendable = greatest(health.superficial - _unmendable(fighter), 0)
        label = choose(mendable > 0, follow(lambda: f"Mends {int(blood.mend)} Superficial"), None)
        left = health.superficial - least(blood.mend, mendable)
        yield Action(label, {"health-superficial": left})
    if can_frenzy(character, rules):
        yield Action(choose(switch("frenzy"), None, "Test for frenzy"), {"asks-frenzy": 1})


def _tables(fighter: Fighter, attacks: dict[str, AttackValues]) -> Iterator[Table]:
    pools, powers, talk = _followed(
        fighter, lambda each: (values_of(each.pools), power_dice(each), talk_dice(each))
    )
    titles = {key: pool.title for key, pool in fighter.rules.pools.items()}
    blows = [(name, it["dice"], it["damage"], it["kind"]) for name, it in attacks.items()]
    resist = [(name, n, talk["against_powers"][name]) for name, n in talk["resistances"].items()]
    others = list(talk["other_resistances"].items())
    yield Table("Attacks", ("Attack", "Dice", "Damage", "Kind"), blows)
    yield Table("Pools", ("Pool", "Dice"), [(titles[key], n) for key, n in pools.items()])
    yield Table("Powers", ("Power", "Dice"), [(name, dice[0]) for name, dice in powers.items()])
    yield Table("Social pools", ("Pool", "Dice"), list(talk["social_pools"].items()))
    yield Table("Resistance", ("Pool", "Words", "Powers"), resist)
    yield Table("Other rolls to resist a power", ("Roll", "Dice"), others)


def _fighting(
    fighter: Fighter,
    attacks: dict[str, AttackValues],
    defenses: dict[str, int],
    health: Health | None,
) -> Fighting:
    """Their moves, what is declared and entered for each, and what a hit does to them."""
    rules, summary = fighter.rules, "%(dice)s dice, %(sign)s%(damage)s damage (%(kind)s)"
    shrugs = grants(fighter.powers_on, "ignores_first_hit")
    successes = Control("counter", "successes", "Successes")
    was_hit = Control("switch", "was-hit", choose(shrugs, "Already hit in this turn", None))
    armed = Fighter(fighter.character, rules).with_every_power
    knacks = {key: _specialty(armed, it.pool, it.name) for key, it in _named_attacks(armed).items()}
    dodging = _specialty(armed, DODGE)
    # A Surge that was declared and then became too dear adds no dice, and costs nothing.
    has_surged = bool(fighter.blood) and declared("surge") & _can_rouse(rules)
    checks = control("owes-checks", MOST) + rules.blood.rouse_checks.surge * has_surged
    return Fighting(
        rank=(fighter.order_in_step or 0) - MOST * control("step", len(rules.turn_order) - 1),
        is_out=switch("felled") | (health.is_spent if health else False),
        turn=Line(None),
        turn_controls=[Control("choice", "step", "Step", options=rules.turn_order)],
        attacks=[
            Move(name, Line(summary, it), it, knacks.get(name, ())) for name, it in attacks.items()
        ],
        defenses=[
            *(
                Move(name, Line("%(n)s dice", {"n": n}), {"dice": n}, dodging)
                for name, n in defenses.items()
            ),
            Move("No roll", Line("a Difficulty"), {"dice": 0}),
        ],
        options=[option for option, _ in _options(fighter)],
        paying={"owes-checks": checks},
        attack_rolls=[
            successes,
            Control("switch", "has-pair", f"A pair of {rules.dice.sides}s"),
            Control("counter", "more", "Extra damage"),
            was_hit,
        ],
        defense_rolls=[successes, was_hit],
        exchange=_exchange(fighter, health),
    )


def _named_attacks(fighter: Fighter) -> dict[str, Attack]:
    titles = {key: pool.title for key, pool in fighter.rules.pools.items()}
    named = {
        f"{name}: {titles[attack.pool]}" if len(attacks) > 1 else name: attack
        for name, attacks in fighter.attacks.items()
        for attack in attacks
        if attack.pool in fighter.pools
    }
    return named | {f"Fangs: {it.name}": it for it in fighter.bites}


def _attacks_of(fighter: Fighter) -> dict[str, AttackValues]:
    rules = fighter.rules
    return {
        name: {
            "dice": fighter.pools[attack.pool].value,
            "difficulty": fighter.unopposed_difficulty(attack),
            "damage": attack.damage,
            "sign": "" if attack.is_fixed else "+",
            "is-ranged": rules.pools[attack.pool].reach is Reach.RANGED,
            "is-fixed": attack.is_fixed,
            "harm": list(rules.harms.values()).index(attack.harm),
            "kind": attack.harm.title.lower() + ", adds no margin" * attack.is_fixed,
            "ignores-armor": attack.ignores_armor,
        }
        for name, attack in _named_attacks(fighter).items()
    }


def _specialty(fighter: Fighter, pool: str, weapon: str = "") -> list[Control]:
    """Its switch, if one may fit that roll. One that names the weapon starts on."""
    held = fighter.weapons.get(weapon)
    sure = weapon_specialties(fighter, weapon, held) if held else []
    names = sure or pool_specialties(fighter, pool)
    if not names:
        return []
    return [Control("switch", "specialty", f"Specialty: {listed(names, 'or')}", int(bool(sure)))]


def _defenses_of(fighter: Fighter) -> dict[str, int]:
    """Those that meet the attack: dodges at arm's length, and cover against a shot."""
    close = {f"Dodge attacker {n}": it.value for n, it in enumerate(fighter.dodges(), 1)}
    ranged = {
        f"{cover}, attacker {earlier + 1}": pool.value
        for earlier in range(fighter.rules.dodge.attackers)
        for cover, pool in fighter.ranged_defense(earlier).items()
    }
    return choose(switch("attack-is-ranged"), ranged, close)


def _exchange(fighter: Fighter, health: Health | None) -> Exchange:
    roll = Roll(attackers("successes"), switch("attack-has-pair"))
    is_unopposed = attackers("difficulty") > 0
    against = choose(is_unopposed, attackers("difficulty"), answers("successes"))
    both_attack = choose(is_unopposed, False, switch("both-attack"))
    dodge = choose(is_unopposed | both_attack, False, answers("dice") > 0)
    is_hit, margin = hit_margin(roll.successes, against, both_attack=both_attack, dodge=dodge)
    is_hit = choose(switch("is-return") & (answers("difficulty") > 0), False, is_hit)
    harms = list(fighter.rules.harms.values())
    wounded = sum(
        injury.extra_damage * is_on for _, injury, is_on in _injury_switches(fighter.rules)
    )
    damage, pierced = attackers("damage") + attackers("more") + wounded, attackers("ignores-armor")
    blow = Attack("", "", damage, harms[0], pierced, switch("attack-is-fixed"))
    harm = control("attack-harm", len(harms) - 1)
    marks = follow(lambda: marks_from(blow._replace(harm=harms[harm]), fighter, margin))
    is_ignored = choose(switch("answer-was-hit"), False, shrugs_off(fighter, roll))
    lands = choose(is_ignored, False, is_hit)
    marks, used = _turned(fighter, marks, lands)
    is_hurt = lands & (marks.aggravated + marks.superficial > 0)
    changes: Settings = {
        **used,
        "asks-frenzy": is_hurt | switch("asks-frenzy"),
        "felled": (lands & fells(fighter, roll)) | switch("felled"),
    }
    if health:
        changes |= _track_settings("health", choose(lands, health.after(marks), health))
        changes["asks-injury"] = (is_hurt & health.is_full) | switch("asks-injury")
    hit = "A margin of %(margin)s deals %(damage)s: %(target)s marks "
    both = f"{hit}%(x)s Aggravated and %(s)s Superficial."
    kinds = choose(marks.superficial > 0, both, f"{hit}%(x)s Aggravated.")
    marked = choose(marks.aggravated > 0, kinds, f"{hit}%(s)s Superficial.")
    text = choose(is_ignored, "A power lets %(target)s ignore this hit.", marked)
    values = {"margin": margin, "damage": blow.damage_at(margin)}
    values |= {"x": marks.aggravated, "s": marks.superficial}
    return Exchange(
        before=[_before()],
        outcome=Line(choose(is_hit, text, "%(attacker)s misses."), values),
        changes=changes,
    )


def _turned(fighter: Fighter, marks: FilledBoxes, lands: bool) -> tuple[FilledBoxes, Settings]:
    """The marks once powers have turned what they can, and what that uses up of them."""
    changes: Settings = {}
    first = marks
    for power in _turning_powers(fighter):
        used = control(f"{power.control}-used", MOST)
        left = greatest(power.amount(power.effects.turns_aggravated) - used, 0)
        before, marks = marks, with_points_turned(marks, left, fighter)
        points = (before.aggravated - marks.aggravated) * lands
        is_used_up = (points > 0) & (points >= left)
        changes[f"{power.control}-used"] = choose(is_used_up, 0, used + points)
        changes[power.control] = choose(is_used_up, False, power.is_on)
        marked = (marks.superficial - first.superficial) * lands
        changes["unmendable"] = _unmendable(fighter) + marked
    return marks, changes


def _before() -> Line:
    values = {"attack": attackers("dice"), "answer": answers("dice"), "n": attackers("difficulty")}
    opposed = "%(attacker)s rolls %(attack)s dice, and %(target)s rolls %(answer)s."
    alone = "%(attacker)s rolls %(attack)s dice. Enter the Difficulty as the target’s successes."
    unopposed = "%(attacker)s rolls %(attack)s dice at Difficulty %(n)s. %(target)s does not roll."
    text = choose(values["n"] > 0, unopposed, choose(values["answer"] > 0, opposed, alone))
    return Line(choose(switch("is-return"), None, text), values)


CONSOLE = ConsoleModel(_sheet, _procedures)
