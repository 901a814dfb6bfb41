"""What templates see as `rules`, and as `blank`."""

from typing import Literal, TypedDict

from hellfire_print.systems.hellfire_gulch.engine.attack import (
    attack_strength,
    fanning_changes,
    paired_pls,
)
from hellfire_print.systems.hellfire_gulch.engine.challenge import (
    chance,
    damage,
    named,
    overpowering_pl,
    shared_pl,
    unskilled,
    wins_tie,
)
from hellfire_print.systems.hellfire_gulch.engine.garou import gauntlet_dls, shifting_dl
from hellfire_print.systems.hellfire_gulch.model.rules import FormKey, Rules, Scale, TraitRule
from hellfire_print.systems.hellfire_gulch.model.stats import CHANGEABLE, GROUPS
from hellfire_print.systems.hellfire_gulch.views.changes import WoundedPl, wounded_pls
from hellfire_print.systems.hellfire_gulch.views.fight import FightView, fight_view
from hellfire_print.systems.hellfire_gulch.views.items import WeaponView, weapon_view
from hellfire_print.systems.hellfire_gulch.views.werewolf import Tie
from hellfire_print.systems.hellfire_gulch.views.wording import (
    Row,
    WoundBox,
    effect,
    formulas,
    in_words,
    row,
    rule_texts,
    spans,
    typeset,
    wound_track,
)
from hellfire_print.wording import signed

_EXAMPLE_GNOSIS, _EXAMPLE_GAUNTLET = 3, 2


# How far the look-up tables run. These are page sizes, not rules.
_RETESTS = range(3)
_ATTACK_STRENGTHS = range(1, 15)
_DEFENSE_STRENGTHS = range(11)
_OVERPOWERED_DLS = range(9)


class StatRule(TypedDict):
    """What a Stat stands for."""

    key: str
    name: str
    text: str


class StatRules(TypedDict):
    """A group of Stats."""

    name: str
    stats: list[StatRule]


class ScaleWord(TypedDict):
    """The word for the levels that `label` names, of which `level` is the first."""

    level: int
    label: str
    word: str


class ScaleView(TypedDict):
    """A scale of levels."""

    highest: int
    words: list[ScaleWord]


class Chance(TypedDict):
    """One chance, written in two ways."""

    fraction: str
    percent: int


class Odds(TypedDict):
    """The chance to win a test with so many retests."""

    retests: int
    winning_ties: Chance
    losing_ties: Chance


class Unskilled(TypedDict):
    """The PL that a Stat gives without a Skill."""

    stat: int
    pl: int


class Overpowering(TypedDict):
    """The lowest PL that overpowers a DL."""

    dl: int
    pl: int


class Attention(TypedDict):
    """What is left of each PL, with a row for each number of ways to divide it."""

    pls: list[int]
    rows: list[Row]


class ChallengeTables(TypedDict):
    """Added to `challenge`."""

    odds: list[Odds]
    unskilled: list[Unskilled]
    overpowering: list[Overpowering]
    attention: Attention


class DamageGrid(TypedDict):
    """The Wounds that each AS deals, with a row for each DS."""

    attack_strengths: list[int]
    rows: list[Row]


class WoundTables(TypedDict):
    """The boxes for Wounds, and what they leave of each usual PL."""

    track: list[WoundBox]
    pls: list[WoundedPl]


class FannedShot(TypedDict):
    """What fanning does to the PL of one shot."""

    shot: int
    label: str


class FanningTables(TypedDict):
    """Added to `fanning`. Each row is a pistol's Weapon Strength, with its AS at each PL."""

    by_shot: list[FannedShot]
    pls: list[int]
    rows: list[Row]
    paired: list[str]


class OverWill(TypedDict):
    """What it costs to have so much more Rage than Will."""

    over: int
    label: str
    penalty: str
    words: str


class RageTables(TypedDict):
    """Added to `rage`."""

    uses: list[str]
    over_will: list[OverWill]


class ShiftFromHomid(TypedDict):
    """A change of form that needs a test."""

    name: str
    steps: int
    dl: int


class ShiftingTables(TypedDict):
    """Added to `shifting`."""

    rows: list[Row]
    from_homid: list[ShiftFromHomid]


class Place(TypedDict):
    """The DLs of the Gauntlet at a place, or a kind of place."""

    name: str
    rating: int
    mirror: int
    no_mirror: int


class CrossingExample(TypedDict):
    """A worked crossing of the Gauntlet."""

    pl: int
    mirror: Tie
    no_mirror: Tie


class GauntletTables(TypedDict):
    """Added to `gauntlet`."""

    ratings: list[Place]
    example: CrossingExample


class FormRule(TypedDict):
    """What one form does."""

    key: str
    name: str
    short: str
    text: str
    changes: str
    stats: dict[str, int]
    travel: int
    attacks: list[str]
    uses_gear: bool
    regenerates: bool
    silver_aggravated: bool


class ArmorRule(TypedDict):
    """A row of the armor table."""

    name: str
    armor: int
    hindrance: int
    text: str
    example: bool


class GiftRule(TypedDict):
    """A Gift that the rules list."""

    name: str
    test: str
    text: str
    cost: str
    uses: int | None


class ListedTrait(TypedDict):
    """A Background, merit or flaw that the rules list."""

    name: str
    text: str
    effect: str


class Breed(TypedDict):
    """A breed, and its form."""

    name: str
    form: str


class Rank(TypedDict):
    """A rank, and its number."""

    name: str
    level: int


class RulesView(TypedDict):
    """What is laid over the sections of rules.yaml. A mapping adds to its section."""

    challenge: ChallengeTables
    combat: dict[Literal["damage_grid"], DamageGrid]
    wounds: WoundTables
    fanning: FanningTables
    rage: RageTables
    shifting: ShiftingTables
    gauntlet: GauntletTables
    stats: list[StatRules]
    scales: dict[str, ScaleView]
    natural_attacks: list[WeaponView]
    weapons: list[WeaponView]
    armor: list[ArmorRule]
    armor_in_game: list[ArmorRule]
    forms: list[FormRule]
    form_rows: list[Row]
    locations: list[Place]
    breeds: list[Breed]
    ranks: list[Rank]
    gifts: list[GiftRule]
    backgrounds: list[ListedTrait]
    merits: list[ListedTrait]
    flaws: list[ListedTrait]
    formulas: dict[str, str]
    wording: dict[str, str]
    fight: FightView


class BlankView(TypedDict):
    """What the blank sheet needs besides the rules."""

    stat_rows: list[Row]


def rules_view(rules: Rules) -> RulesView:
    """The tables that follow from the rules."""
    armor = [
        ArmorRule(
            name=name, armor=it.armor, hindrance=it.hindrance, text=it.text, example=it.example
        )
        for name, it in rules.armor.items()
    ]
    ratings = [_place(name, rating, rules) for rating, name in rules.gauntlet.ratings.items()]
    return {
        "challenge": _challenge(rules),
        "combat": {"damage_grid": _damage_grid(rules)},
        "wounds": {"track": wound_track(rules), "pls": wounded_pls(range(1, 13), rules)},
        "fanning": _fanning(rules),
        "rage": _rage(rules),
        "shifting": _shifting(rules),
        "gauntlet": {"ratings": ratings, "example": _crossing_example(rules)},
        "stats": _stat_groups(rules),
        "scales": {name: _scale(scale, open_ended=name == "pl") for name, scale in rules.scales},
        "natural_attacks": [
            weapon_view(name.title(), weapon, rules) for name, weapon in rules.natural_attacks
        ],
        "weapons": [weapon_view(name, weapon, rules) for name, weapon in rules.weapons.items()],
        "armor": armor,
        "armor_in_game": [piece for piece in armor if not piece["example"]] or armor,
        "forms": [_form(key, rules) for key in FormKey],
        "form_rows": _form_rows(rules),
        "locations": [_place(*place, rules) for place in rules.gauntlet_by_place.items()],
        "breeds": [{"name": name, "form": key.label} for name, key in rules.breeds.items()],
        "ranks": [{"name": name, "level": level} for name, level in rules.ranks.items()],
        "gifts": [
            {
                "name": name,
                "test": gift.test.written(" + ") if gift.test else "",
                "text": gift.text,
                "cost": gift.cost,
                "uses": gift.uses,
            }
            for name, gift in rules.gifts.items()
        ],
        "backgrounds": _traits(rules.backgrounds),
        "merits": _traits(rules.merits),
        "flaws": _traits(rules.flaws),
        "formulas": formulas(rules),
        "wording": rule_texts(rules),
        "fight": fight_view(rules),
    }


def _crossing_example(rules: Rules) -> CrossingExample:
    mirror, no_mirror = (
        Tie(dl=dl.value, wins_tie=wins_tie(_EXAMPLE_GNOSIS, dl.value))
        for dl in gauntlet_dls(_EXAMPLE_GAUNTLET, rules).values()
    )
    return {"pl": _EXAMPLE_GNOSIS, "mirror": mirror, "no_mirror": no_mirror}


def _rage(rules: Rules) -> RageTables:
    rage, uses = rules.rage, list(rules.rage.uses)
    for key in ("extra_health", "extra_strength", "extra_actions"):
        uses = [use.replace(f"{{{key}}}", str(getattr(rage, key))) for use in uses]
    rows = zip(spans(list(rage.over_will), "+"), rage.over_will.items(), strict=True)
    return {
        "uses": uses,
        "over_will": [
            {
                "over": over,
                "label": label,
                "penalty": typeset(penalty.summary),
                "words": in_words(penalty),
            }
            for label, (over, penalty) in rows
        ],
    }


def _shifting(rules: Rules) -> ShiftingTables:
    def cell(start: FormKey, end: FormKey) -> str:
        dl = shifting_dl(start, end, rules)
        return "" if start is end else str(dl.value) if dl else "free"

    return {
        "rows": [row(start.label, "", (cell(start, end) for end in FormKey)) for start in FormKey],
        "from_homid": [
            {"name": end.label, "steps": steps, "dl": dl.value}
            for steps, end in enumerate(FormKey)
            if (dl := shifting_dl(FormKey.HOMID, end, rules))
        ],
    }


def _place(name: str, rating: int, rules: Rules) -> Place:
    dls = {way: dl.value for way, dl in gauntlet_dls(rating, rules).items()}
    return {"name": name, "rating": rating, "mirror": dls["mirror"], "no_mirror": dls["no_mirror"]}


def _form(key: FormKey, rules: Rules) -> FormRule:
    form = rules.forms[key]
    return {
        "text": form.text,
        "stats": form.model_dump(mode="json")["stats"],
        "travel": form.travel,
        "uses_gear": form.uses_gear,
        "regenerates": form.regenerates,
        "silver_aggravated": form.silver_aggravated,
        "key": key.value,
        "name": key.label,
        "short": key.label[:3],
        "changes": typeset(form.stats.summary),
        "attacks": [kind.title() for kind in form.attacks],
    }


def _form_rows(rules: Rules) -> list[Row]:
    """What each form adds. A Stat that none of them changes has no row."""
    forms = [rules.forms[key] for key in FormKey]
    added = {stat.short: [form.stats.amounts.get(stat) for form in forms] for stat in CHANGEABLE}
    added["Travel"] = [form.travel for form in forms]
    return [
        row(label, "", (signed(amount) if amount else None for amount in amounts))
        for label, amounts in added.items()
        if any(amounts)
    ]


def blank_view(rules: Rules) -> BlankView:
    """What each form adds to the Stats."""
    return {
        "stat_rows": [
            row(
                " · ".join(stats),
                group,
                (
                    " · ".join(signed(rules.forms[key].stats.amounts.get(s, 0)) for s in stats)
                    for key in FormKey
                ),
            )
            for group, stats in GROUPS.items()
            if group != "special"
        ],
    }


def _stat_groups(rules: Rules) -> list[StatRules]:
    return [
        {
            "name": group.title(),
            "stats": [
                {"key": stat.value, "name": stat.full_name, "text": rules.stats[stat]}
                for stat in stats
            ],
        }
        for group, stats in GROUPS.items()
    ]


def _scale(scale: Scale, *, open_ended: bool) -> ScaleView:
    words = {
        level: word for level, word in scale.words.items() if open_ended or level <= scale.highest
    }
    labels = spans(list(words), "+" if open_ended or scale.highest not in words else "")
    return {
        "highest": scale.highest,
        "words": [
            {"level": level, "label": label, "word": word}
            for label, (level, word) in zip(labels, words.items(), strict=True)
        ],
    }


def _challenge(rules: Rules) -> ChallengeTables:
    def odds(retests: int, *, winning_ties: bool) -> Chance:
        fraction = chance(retests, winning_ties=winning_ties)
        return {"fraction": str(fraction), "percent": round(fraction * 100)}

    pls = list(range(1, rules.scales.pl.highest + 1))
    return {
        "odds": [
            {
                "retests": retests,
                "winning_ties": odds(retests, winning_ties=True),
                "losing_ties": odds(retests, winning_ties=False),
            }
            for retests in _RETESTS
        ],
        "unskilled": [
            {"stat": level, "pl": unskilled(named("Stat", level), rules).value}
            for level in range(rules.scales.stat.highest + 1)
        ],
        "overpowering": [{"dl": dl, "pl": overpowering_pl(dl, rules)} for dl in _OVERPOWERED_DLS],
        "attention": {
            "pls": pls,
            "rows": [
                row(f"{ways} ways", "", (shared_pl(pl, ways) for pl in pls))
                for ways in range(2, rules.scales.stat.highest + 1)
            ],
        },
    }


def _damage_grid(rules: Rules) -> DamageGrid:
    return {
        "attack_strengths": list(_ATTACK_STRENGTHS),
        "rows": [
            row(str(ds), "", (damage(strength, ds, rules).value for strength in _ATTACK_STRENGTHS))
            for ds in _DEFENSE_STRENGTHS
        ],
    }


def _fanning(rules: Rules) -> FanningTables:
    pls = list(range(rules.scales.pl.highest, -1, -1))
    pistols: dict[int, list[str]] = {}
    for name, weapon in rules.weapons.items():
        if weapon.is_pistol:
            pistols.setdefault(weapon.strength.amount, []).append(name)
    return {
        "by_shot": [
            {"shot": shot, "label": signed(change)}
            for shot, change in enumerate(fanning_changes(rules), 1)
        ],
        "pls": pls,
        "rows": [
            row(", ".join(names), f"WS {ws}", (attack_strength(ws, pl, rules) for pl in pls))
            for ws, names in sorted(pistols.items())
        ],
        "paired": ["/".join(str(hand.value) for hand in paired_pls(pl, rules)) for pl in pls],
    }


def _traits(table: dict[str, TraitRule]) -> list[ListedTrait]:
    return [
        {"name": name, "text": rule.text, "effect": effect(rule.pl, rule.retests, rule)}
        for name, rule in table.items()
    ]
