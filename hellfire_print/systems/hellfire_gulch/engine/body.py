"""A character in one form and one condition, with every number that follows."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NoReturn, ParamSpec, Self, TypeVar

from hellfire_print.live import MOST, branching, choose, control, greatest, least, may_count, switch
from hellfire_print.systems import Conditions
from hellfire_print.systems.figure import Figure, Term, modifier, total
from hellfire_print.systems.hellfire_gulch.engine.attack import (
    Attack,
    AttackOption,
    Blow,
    Turn,
    attack_options,
    attack_with,
    deadliness,
)
from hellfire_print.systems.hellfire_gulch.engine.challenge import (
    adjusted,
    damage,
    divided,
    named,
    overpowers,
    unskilled,
    wins_tie,
    wounded,
)
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.rules import (
    Armor,
    Damage,
    Form,
    FormKey,
    Rules,
    at_level,
)
from hellfire_print.systems.hellfire_gulch.model.stats import CHANGEABLE, GROUPS, Stat, StatChanges
from hellfire_print.systems.hellfire_gulch.model.traits import Gift, Skill, Trait

P = ParamSpec("P")
T = TypeVar("T")

_BARRED_IN_FRENZY = (*GROUPS["mental"], *GROUPS["social"], Stat.GNOS)


class MissingRatingError(LookupError):
    """A number was asked for that needs a Stat which the character does not give."""

    def __init__(self, stat: Stat) -> None:
        super().__init__(stat)
        self.stat = stat


class Ratings(dict[Stat, int]):
    """The Stats that are given. Asking for another raises, so that it can never count as 0."""

    def __missing__(self, stat: Stat) -> NoReturn:
        raise MissingRatingError(stat)


def if_rated(work: Callable[P, T], *args: P.args, **keywords: P.kwargs) -> T | None:
    """The result of `work`, or None if it needs a Stat that is not given."""
    try:
        return work(*args, **keywords)
    except MissingRatingError:
        return None


def pl_from(trait: Trait, rules: Rules) -> int:
    """What the trait adds to a PL, in the tests where it applies."""
    return trait.rule_in(rules).pl * (trait.level or 0)


def retests_from(trait: Trait, rules: Rules) -> int:
    """How many retests the trait gives in a game."""
    if trait.retests is not None:
        return trait.retests
    return trait.rule_in(rules).retests * (trait.level or 0)


@dataclass(frozen=True)
class State:
    """What has happened to a character. Each field is the condition, and the flag, of its name."""

    wounds: int = 0
    rage: int | None = None
    """Current Rage, with any crossed off already gone. None leaves out the penalty over Will."""
    crossed: Mapping[Stat, int] = field(default_factory=dict)
    """The points crossed off each Stat."""
    frenzy: bool = False
    bought_strength: int = 0
    """How many times Rage has been spent on Strength in this scene."""
    bought_health: int = 0

    @classmethod
    def of(cls, conditions: Conditions) -> Self:
        """The state that those conditions describe. A Stat may be named in any usual way."""
        crossed: Counter[Stat] = Counter()
        for name, points in conditions.get("crossed", {}).items():
            crossed[Stat.parse(name)] += points
        return cls(**{**conditions, "crossed": crossed})

    @classmethod
    def live(cls, character: GulchCharacter) -> "State":
        """Any state at all. Each field follows the control of its name, such as `crossed-dex`."""
        levels = character.rated_stats
        return cls(
            wounds=control("wounds", MOST),
            rage=control("rage", MOST) if Stat.RAGE in levels else None,
            crossed={stat: control(crossed_control(stat), level) for stat, level in levels.items()},
            frenzy=switch("frenzy"),
            bought_strength=control("bought-strength", MOST),
            bought_health=control("bought-health", MOST),
        ).possible_for(character)

    def possible_for(self, character: GulchCharacter) -> "State":
        """Nobody crosses off more than they have, and only a werewolf spends Rage or frenzies."""
        levels = character.rated_stats
        crossed = {
            stat: points
            for stat, wanted in self.crossed.items()
            if may_count(points := least(wanted, levels.get(stat, 0)))
        }
        own = self if character.is_werewolf else State(self.wounds)
        return replace(own, crossed=crossed)


@dataclass(frozen=True)
class Body:
    """A character in one form and one state. It works out their numbers.

    A single number that needs a Stat which an NPC does not give raises MissingRatingError. From a
    collection of numbers it is left out.
    """

    character: GulchCharacter
    rules: Rules
    key: FormKey
    options: list[AttackOption]
    carried_armor: list[Armor]
    state: State = field(default_factory=State)

    def after(self, **changes: Any) -> "Body":
        """The same body with those fields of its state changed."""
        return replace(self, state=replace(self.state, **changes).possible_for(self.character))

    @property
    def felt_wounds(self) -> int:
        """The Wounds that have any effect: in a frenzy, none."""
        return choose(self.state.frenzy, 0, self.state.wounds)

    @cached_property
    def form(self) -> Form:
        """The rules of the form that they are in."""
        return self.rules.forms[self.key]

    @cached_property
    def stats(self) -> Ratings:
        """Their Stats after every change to them, none below 0."""
        own, changes = self._stat_parts
        levels = dict(own)
        for change in changes.values():
            for stat in change.keys() & levels:
                levels[stat] += change[stat]
        return Ratings({stat: greatest(0, level) for stat, level in levels.items()})

    def stat(self, stat: Stat) -> Figure:
        """A Stat in this form, with its working."""
        own, changes = self._stat_parts
        terms = [modifier(cause, change.get(stat, 0)) for cause, change in changes.items()]
        return total(Term(stat.short, own[stat]), *terms, at_least=0)

    @cached_property
    def _stat_parts(self) -> tuple[Ratings, dict[str, dict[Stat, int]]]:
        """The character's own Stats, and what changes them, by its cause."""
        own, state = Ratings(self.character.rated_stats), self.state
        crossed = {stat: -points for stat, points in state.crossed.items()}
        changes = {"crossed off": crossed}
        if not self.character.is_werewolf:
            return own, changes
        changes[self.key.label] = self.form.stats.amounts
        changes["bought"] = {Stat.STR: state.bought_strength * self.rules.rage.extra_strength}
        if state.rage is not None:
            own[Stat.RAGE], crossed[Stat.RAGE] = state.rage, 0
            if Stat.WILL in own:
                will = own[Stat.WILL] + crossed.get(Stat.WILL, 0)
                changes["Rage"] = _rage_changes(state.rage - will, self.rules)
        return own, changes

    @property
    def armor(self) -> int:
        """The Armor of all that they wear, or 0 in a form that cannot use gear."""
        return sum(piece.armor for piece in self.carried_armor if self.form.uses_gear)

    @property
    def hindrance(self) -> int:
        """The Hindrance of all that they wear, or 0 in a form that cannot use gear."""
        return sum(piece.hindrance for piece in self.carried_armor if self.form.uses_gear)

    @cached_property
    def speed(self) -> Figure:
        """Their Speed: the average of the Stats that the rules name, less Hindrance."""
        stats = self.rules.combat.speed_stats
        average = divided(total(*map(self._term, stats)), len(stats))
        return adjusted(average, modifier("Hind", -self.hindrance))

    @property
    def travel_speed(self) -> Figure:
        """Their Speed for covering ground, with what a werewolf's form adds."""
        bonus = self.form.travel if self.character.is_werewolf else 0
        return adjusted(named("Speed", self.speed.value), modifier(self.key.label, bonus))

    @cached_property
    def dl(self) -> Figure:
        """The DL to hit them, from Speed and Armor."""
        speed, factor = self.speed.value, self.rules.combat.dl_per_speed
        base = Figure(speed * factor, f"Speed {speed} x {factor}")
        return adjusted(base, modifier("Armor", self.armor))

    @property
    def dodging_dl(self) -> Figure:
        """The DL to hit them while they dodge, which adds their Skill at it."""
        return adjusted(named("DL", self.dl.value), self.level_of(*self.rules.combat.dodge_skills))

    @property
    def ds(self) -> Figure:
        """Their DS against damage: Endurance and Armor."""
        return total(self._term(Stat.END), modifier("Armor", self.armor))

    @property
    def initiative(self) -> Figure:
        """The PL that decides who acts first, from Speed and a Skill."""
        skill = self.level_of(*self.rules.combat.initiative_skills)
        return self.pl(Term("Speed", self.speed.value), skill)

    @property
    def regenerates(self) -> bool:
        """Whether they regenerate in this form. Nobody does in their breed form."""
        character = self.character
        in_breed_form = self.key is character.breed_form(self.rules)
        return character.is_werewolf and self.form.regenerates and not in_breed_form

    @property
    def silver_aggravated(self) -> bool:
        """Whether silver gives them aggravated Wounds in this form."""
        return self.character.is_werewolf and self.form.silver_aggravated

    @property
    def health(self) -> Figure:
        """How many Wounds knock them out."""
        bought = self.state.bought_health * self.rules.rage.extra_health
        return total(Term("Health", self.rules.wounds.levels), modifier("bought", bought))

    @property
    def is_unconscious(self) -> bool:
        """Whether their Wounds have knocked them out."""
        return self.felt_wounds >= self.health.value

    def is_dying(self, lasting: int) -> bool:
        """Whether they are dying, given how many of their Wounds are not temporary."""
        return self.is_unconscious & (lasting >= self.health.value)

    @property
    def attention(self) -> int:
        """How many things can be done at once."""
        return greatest(1, self.stats[Stat.INT])

    @cached_property
    def resistance(self) -> dict[Stat, Figure]:
        """The PL with which they resist, for each resisting Stat that is rated."""
        return self._resistance()

    @cached_property
    def resistance_by_nature(self) -> dict[Stat, Figure]:
        """The same, against something that goes against their Nature."""
        will = self.stats.get(Stat.WILL, 0) * self.rules.challenge.nature_adds_will
        return self._resistance(modifier("Nature", will))

    def _resistance(self, more: Term | None = None) -> dict[Stat, Figure]:
        fury = modifier("frenzy", self.rules.frenzy.social_resistance * self.state.frenzy)
        stats = self.rules.challenge.resistance
        return {
            stat: pl for stat in stats if (pl := if_rated(self.pl, stat, Stat.WILL, more, fury))
        }

    def is_barred(self, *stats: Stat | None) -> bool:
        """Whether a frenzy keeps them from starting a test of those Stats."""
        return self.state.frenzy & any(stat in _BARRED_IN_FRENZY for stat in stats)

    @cached_property
    def attacks(self) -> dict[str, Attack]:
        """Each attack that this form allows and that they have the ratings for, by name."""
        usable = (option for option in self.options if option.works_in(self.form))
        attacks = (if_rated(attack_with, option, self.stats, self.rules) for option in usable)
        return {attack.option.name: attack for attack in attacks if attack}

    @property
    def best_attack(self) -> Attack | None:
        """The deadliest attack that this form can make."""
        return max(self.attacks.values(), key=deadliness, default=None)

    @cached_property
    def two_weapons(self) -> dict[str, tuple[Blow, Blow]]:
        """Each weapon in the main and the off hand; empty unless two can be used at once."""
        rule = self.rules.two_weapons
        held = {
            name: attack
            for name, attack in self.attacks.items()
            if attack.option.item and (rule.long_guns or not attack.option.weapon.long_gun)
        }
        pieces = {id(item): item.count for attack in held.values() if (item := attack.option.item)}
        if sum(pieces.values()) < 2 or self.stats.get(Stat.INT, -1) < rule.intuition:
            return {}
        ambidextrous = self.character.has_merit(rule.merit, self.rules)
        return {
            name: attack.paired(self.felt_wounds, ambidextrous=ambidextrous)
            for name, attack in held.items()
        }

    @property
    def changeable_stats(self) -> list[Stat]:
        """Those that are given, less Willpower, Gnosis and Rage."""
        return [stat for stat in CHANGEABLE if stat in self.stats]

    def stat_of(self, skill: Skill) -> Stat | None:
        """The Stat that a Skill is added to, if it is known."""
        return skill.stat or self.rules.usual_stat(skill.name)

    def skill_pl(self, skill: Skill) -> Figure | None:
        """The PL of a Skill, or None if its Stat is unknown or not rated."""
        stat = self.stat_of(skill)
        return if_rated(self.pl, stat, Term(skill.name, skill.level)) if stat else None

    def gift_pl(self, gift: Gift) -> Figure | None:
        """The PL of a Gift, or None if it has no test or a Stat of it is not rated."""
        test = gift.test_in(self.rules)
        return if_rated(self.pl, *test.stats) if test and test.stats else None

    def unskilled_pl(self, stat: Stat) -> Figure:
        """The PL of a test of that Stat without the Skill, after Wounds."""
        half = unskilled(named(stat.short, self.stats[stat]), self.rules)
        return wounded(half, self.felt_wounds, self.rules)

    def pl(self, *parts: Stat | Term | None) -> Figure:
        """The PL that is the sum of `parts`, less Wounds."""
        terms = (self._term(part) if isinstance(part, Stat) else part for part in parts)
        return wounded(total(*terms), self.felt_wounds, self.rules)

    def level_of(self, *names: str) -> Term | None:
        """The best of the named Skills that the character has, as a term of a sum."""
        skill = self.character.best_skill(*names)
        return Term(skill.name, skill.level) if skill else None

    def _term(self, stat: Stat) -> Term:
        return Term(stat.short, self.stats[stat])


def bodies_of(
    character: GulchCharacter, rules: Rules, conditions: Conditions | None = None
) -> list[Body]:
    """A body for each of the character's forms, Homid first."""
    state = State.of(conditions or {}).possible_for(character)
    options = attack_options(character, rules)
    armor = [piece for item in character.equipment if (piece := item.armor_in(rules))]
    return [Body(character, rules, key, options, armor, state) for key in character.form_keys]


def live_bodies(character: GulchCharacter, rules: Rules) -> list[Body]:
    """`bodies_of` in any state at all. Call it inside `follow`, since a body remembers."""
    state = State.live(character)
    return [replace(body, state=state) for body in bodies_of(character, rules)]


def take_turn(attack: Attack, wounds: int, defender: Body) -> Turn:
    """The turn of an attacker who has `wounds` marked. The defender's Wounds change nothing."""
    blow, dl, rules = attack.blow(wounds), defender.dl.value, attack.rules
    pl = blow.pl.value
    dealt = damage(blow.strength.value, defender.ds.value, rules)
    return Turn(
        blow, dl, wins_tie(pl, dl), overpowers(pl, dl, rules), overpowers(dl, pl, rules), dealt
    )


def wounds_from(
    strength: int, kind: Damage, target: Body, *, is_silver: bool
) -> tuple[int, Damage]:
    """How many Wounds a hit of that AS deals, and of which kind."""
    dealt = damage(strength, target.ds.value, target.rules).value
    return dealt, Damage.AGGRAVATED if target.silver_aggravated and is_silver else kind


def crossed_control(stat: Stat) -> str:
    """The name of the control for the points that are crossed off a Stat."""
    return f"crossed-{stat.lower()}"


def rage_penalty(over_will: int, rules: Rules) -> StatChanges | None:
    """What Rage that far above Will does to the Stats."""
    return at_level(rules.rage.over_will, over_will) if over_will > 0 else None


@branching
def _rage_changes(over_will: int, rules: Rules) -> dict[Stat, int]:
    penalty = rage_penalty(over_will, rules)
    return {stat: penalty.amounts.get(stat, 0) if penalty else 0 for stat in CHANGEABLE}
