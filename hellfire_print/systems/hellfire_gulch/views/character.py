"""What templates see as `character`."""

from typing import TypedDict

from hellfire_print.systems.hellfire_gulch.engine import garou
from hellfire_print.systems.hellfire_gulch.engine.body import (
    Body,
    bodies_of,
    pl_from,
    retests_from,
)
from hellfire_print.systems.hellfire_gulch.engine.challenge import pls_by_wounds
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.model.stats import GAROU_STATS, GROUPS, Stat
from hellfire_print.systems.hellfire_gulch.model.traits import Gift, Skill, Trait
from hellfire_print.systems.hellfire_gulch.views.changes import (
    CrossedView,
    PlChanges,
    crossed_view,
    pl_changes,
    wounded_tests,
)
from hellfire_print.systems.hellfire_gulch.views.forms import (
    AttackView,
    BodyRow,
    FormView,
    attack_views,
    body_rows,
    fanning_rows,
    form_view,
    stat_rows,
    two_weapon_rows,
    value_of,
    wounded_attacks,
)
from hellfire_print.systems.hellfire_gulch.views.items import RatedItem, item_view
from hellfire_print.systems.hellfire_gulch.views.werewolf import WerewolfViews, werewolf_views
from hellfire_print.systems.hellfire_gulch.views.wording import (
    Row,
    WoundBox,
    effect,
    row,
    wound_track,
)
from hellfire_print.systems.lazy_data import Later, LazyData


class SkillView(Row):
    """A Skill, with its PL in each form."""

    name: str
    level: int
    text: str
    pls: list[int | None]
    by_wounds: list[int]


class GiftView(Row):
    """A Gift, with its PL in each form."""

    name: str
    text: str
    cost: str
    uses: int
    is_tested: bool
    against: str
    pls: list[int | None]
    by_wounds: list[int]


class TraitView(TypedDict):
    """A Background, merit or flaw."""

    name: str
    level: int | None
    label: str
    kind: str
    text: str
    pl: int
    retests: int
    effect: str


class RiteView(TypedDict):
    """A rite."""

    name: str
    text: str


class StatView(TypedDict):
    """One Stat's level."""

    key: str
    name: str
    level: int


class StatGroup(TypedDict):
    """The physical Stats, or those of another group."""

    name: str
    stats: list[StatView]


class CarriedItem(RatedItem):
    """An item, and how many of it the character has."""

    count: int


class Numbers(TypedDict):
    """All that a change of form, or too much Rage, can alter."""

    forms: list[FormView]
    breed_form: FormView
    stat_rows: Later[list[Row]]
    body_rows: Later[list[BodyRow]]
    attacks: Later[list[AttackView]]
    wounded_attacks: Later[list[Row]]
    wounded_tests: Later[list[Row]]
    two_weapon_rows: Later[list[Row]]
    fanning_rows: Later[list[Row]]
    skills: Later[list[SkillView]]
    unskilled_rows: Later[list[Row]]
    gifts: Later[list[GiftView]]


class CharacterView(Numbers, WerewolfViews):
    """What templates see as `character`. Only `start` counts a penalty for Rage over Will."""

    pack: str
    breed: str
    auspice: str
    tribe: str
    nature: str
    demeanor: str
    frenzy_trigger: str
    is_werewolf: bool
    has_all_ratings: bool
    rank: str
    lineage: list[str]
    stats: dict[str, int]
    stat_groups: list[StatGroup]
    wound_track: list[WoundBox]
    start: LazyData[Numbers]
    crossed: Later[CrossedView]
    pl_changes: Later[PlChanges]
    starting_speed: int
    starts_over_will: bool
    rites: list[RiteView]
    merits: list[TraitView]
    flaws: list[TraitView]
    backgrounds: list[TraitView]
    modifiers: list[TraitView]
    retests: list[TraitView]
    equipment: list[CarriedItem]


def character_view(character: GulchCharacter, rules: Rules) -> CharacterView:
    """Every number and text of a character that a template may print."""
    bodies = bodies_of(character, rules)
    at_start, calm = garou.at_the_start(bodies), _numbers(bodies)
    start = calm if at_start is bodies else _numbers(at_start)
    traits = {
        section: [_trait(trait, rules) for trait in getattr(character, section)]
        for section in ("merits", "flaws", "backgrounds")
    }
    every_trait = [trait for section in traits.values() for trait in section]
    rank = character.rank and f"{character.rank} (Rank {rules.ranks[character.rank]})"
    return {
        "pack": character.pack,
        "breed": character.breed,
        "auspice": character.auspice,
        "tribe": character.tribe,
        "nature": character.nature,
        "demeanor": character.demeanor,
        "frenzy_trigger": character.frenzy_trigger,
        "is_werewolf": character.is_werewolf,
        "has_all_ratings": character.has_all_ratings,
        "rank": rank,
        "lineage": [part for part in (character.breed, character.auspice, character.tribe) if part],
        "stats": {stat.value: character.stats[stat] for stat in bodies[0].stats},
        "stat_groups": _stat_groups(bodies[0]),
        "wound_track": wound_track(rules),
        **calm,
        "start": LazyData(start),
        "crossed": Later(crossed_view, bodies),
        "pl_changes": Later(pl_changes, bodies, at_start),
        "starting_speed": start["forms"][0]["speed"] or 0,
        "starts_over_will": start is not calm,
        "rites": [{"name": rite.name, "text": rite.text} for rite in character.rites],
        "merits": traits["merits"],
        "flaws": traits["flaws"],
        "backgrounds": traits["backgrounds"],
        "modifiers": [trait for trait in every_trait if trait["pl"]],
        "retests": [trait for trait in every_trait if trait["retests"]],
        "equipment": [
            {**item_view(item, rules), "count": item.count} for item in character.equipment
        ],
        **werewolf_views(bodies),
    }


def _numbers(bodies: list[Body]) -> Numbers:
    character, forms = bodies[0].character, [form_view(body) for body in bodies]
    return {
        "forms": forms,
        "breed_form": next(form for form in forms if form["is_breed_form"]),
        "stat_rows": Later(stat_rows, bodies),
        "body_rows": Later(body_rows, bodies, forms),
        "attacks": Later(attack_views, bodies),
        "wounded_attacks": Later(wounded_attacks, bodies),
        "wounded_tests": Later(wounded_tests, bodies[0]),
        "two_weapon_rows": Later(two_weapon_rows, bodies),
        "fanning_rows": Later(fanning_rows, bodies),
        "skills": Later(lambda: [_skill(each, bodies) for each in character.skills]),
        "unskilled_rows": Later(_unskilled_rows, bodies),
        "gifts": Later(lambda: [_gift(each, bodies) for each in character.gifts]),
    }


def _unskilled_rows(bodies: list[Body]) -> list[Row]:
    return [
        row(stat.full_name, stat.short, (body.unskilled_pl(stat).value for body in bodies))
        for stat in bodies[0].changeable_stats
    ]


def _stat_groups(body: Body) -> list[StatGroup]:
    def applies(stat: Stat) -> bool:
        is_usual = body.character.is_werewolf or stat not in GAROU_STATS
        return stat in body.stats and (is_usual or bool(levels[stat]))

    levels = body.character.stats
    return [
        {
            "name": group.title(),
            "stats": [
                {"key": stat.value, "name": stat.full_name, "level": levels[stat]}
                for stat in stats
                if applies(stat)
            ],
        }
        for group, stats in GROUPS.items()
    ]


def _skill(skill: Skill, bodies: list[Body]) -> SkillView:
    rules = bodies[0].rules
    stat = bodies[0].stat_of(skill)
    pls = [value_of(body.skill_pl(skill)) for body in bodies]
    cells = (f"Stat + {skill.level}" if pl is None else pl for pl in pls)
    return {
        **row(skill.label, stat.short if stat else "", cells),
        "name": skill.name,
        "level": skill.level,
        "text": skill.text,
        "pls": pls,
        "by_wounds": [] if pls[0] is None else pls_by_wounds(pls[0], rules),
    }


def _gift(gift: Gift, bodies: list[Body]) -> GiftView:
    rules = bodies[0].rules
    test = gift.test_in(rules)
    pls = [value_of(body.gift_pl(gift)) for body in bodies]
    return {
        **row(gift.name, test.written(" + ") if test else "", pls),
        "name": gift.name,
        "text": gift.text_in(rules),
        "cost": gift.cost_in(rules),
        "uses": gift.uses_in(rules),
        "is_tested": bool(test and test.stats),
        "against": test.against.replace("+", " + ") if test else "",
        "pls": pls,
        "by_wounds": [] if pls[0] is None else pls_by_wounds(pls[0], rules),
    }


def _trait(trait: Trait, rules: Rules) -> TraitView:
    rule, pl, retests = trait.rule_in(rules), pl_from(trait, rules), retests_from(trait, rules)
    return {
        "name": trait.name,
        "level": trait.level,
        "label": trait.label,
        "kind": trait.section.removesuffix("s"),
        "text": trait.text or rule.text,
        "pl": pl,
        "retests": retests,
        "effect": effect(pl, retests, rule),
    }
