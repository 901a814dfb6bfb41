"""The dice that a character picks up in a fight, and the attacks that they make with them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce
from itertools import count
from typing import NamedTuple, Self

from hellfire_print.live import choose, control, greatest, least, switch
from hellfire_print.systems import Conditions
from hellfire_print.systems.figure import Figure, Term, modifier, total
from hellfire_print.systems.v5.engine.blood import (
    BloodRatings,
    Sunlight,
    blood_potency,
    blood_ratings,
    body_of,
    can_frenzy,
    frenzy_resistance,
    hard_frenzies,
    has_fangs,
    health,
    sunlight,
    willpower,
)
from hellfire_print.systems.v5.engine.powers import HeldPower, bonus, bonuses, grants, held_powers
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.combat import (
    BITE,
    BLUNT,
    DODGE,
    FANGS,
    FEED,
    UNARMED,
    ArmorRating,
    Body,
    Harm,
    Reach,
    Weapon,
)
from hellfire_print.systems.v5.model.rules import Impairment, Rules
from hellfire_print.systems.v5.model.traits import GROUP_OF, Attributes, TraitGroup, title_of

OWN_BODY = "Unarmed"
"""The class of bare hands, and of a weapon that a power gives."""
MOST_BOXES = 99
PHYSICAL_ATTRIBUTES = Attributes.grouped()[TraitGroup.PHYSICAL]
_SAY_NOTHING = {"weapon", "melee", "in", "at", "of", "the", "and", "light", "heavy", "shot", "gun"}
"""Words by which a specialty names no weapon or pool."""


class Attack(NamedTuple):
    """One way to hurt someone: a weapon, and the pool that it is rolled with."""

    name: str
    pool: str
    damage: int
    harm: Harm
    ignores_armor: int = 0
    is_fixed: bool = False
    """Whether it deals just its damage, whatever the margin, as a bite does."""

    def damage_at(self, margin: int) -> int:
        """The damage of a hit that was won by that margin."""
        return choose(self.is_fixed, 0, margin) + self.damage


class Protection(NamedTuple):
    """Armor does not add up: the best of each rating counts, and the worst penalty."""

    names: tuple[str, ...]
    value: int
    vs_bullets: int
    dexterity: int


class Choice(NamedTuple):
    """A number that is settled in play while a power is on. If its highest is 1, it is a yes."""

    control: str
    label: str
    highest: int


@dataclass(frozen=True)
class Fighter:
    """A character in a fight, with the dice for each thing that they can do."""

    character: V5Character
    rules: Rules
    impairments: tuple[Impairment, ...] = ()
    """One for each track that is full."""
    paid_for: frozenset[str] = frozenset()
    """The names of the powers that are on, besides the passive ones."""
    is_in_frenzy: bool = False
    has_switches: bool = False
    """Whether each power that changes a number follows its live switch, in place of `paid_for`."""
    chosen: Mapping[str, int] = field(default_factory=dict)
    """By control, the powers' `choices` and the `health` boxes marked, unless those are live."""
    situation: Mapping[TraitGroup, int] = field(default_factory=dict)
    """The dice that the moment adds to each kind of pool, as a Surge or an injury does."""

    @classmethod
    def live(cls, character: V5Character, rules: Rules) -> Self:
        """The character in any state at all. Call it inside `follow`, since a fighter remembers.

        Its controls are `health` and `willpower`, for the boxes marked, `frenzy`, and the
        `control` of each power and of each of its `choices`.
        """
        is_in_frenzy = character.is_vampire and switch("frenzy")
        fighter = cls(character, rules, is_in_frenzy=is_in_frenzy, has_switches=True)
        boxes, will = fighter.health_boxes, willpower(character, rules)
        return fighter.in_play(
            health_is_full=boxes is not None and control("health", MOST_BOXES) >= boxes,
            willpower_is_full=will is not None and control("willpower", MOST_BOXES) >= will.value,
        )

    @classmethod
    def in_condition(cls, character: V5Character, rules: Rules, conditions: Conditions) -> Self:
        """The character with so many Health boxes marked, and perhaps in frenzy."""
        boxes = health(character, rules)
        is_full = bool(boxes and conditions.get("wounds", 0) >= boxes.value)
        is_in_frenzy = character.is_vampire and conditions.get("frenzy", False)
        return cls(character, rules, is_in_frenzy=is_in_frenzy).in_play(health_is_full=is_full)

    def in_play(
        self,
        powers: Iterable[str] = (),
        *,
        health_is_full: bool = False,
        willpower_is_full: bool = False,
    ) -> Self:
        """The same fighter with just those powers paid for, by name, and those tracks full."""
        tracks = ((self.rules.health, health_is_full), (self.rules.willpower, willpower_is_full))
        impairments = tuple(track.impaired for track, is_full in tracks if is_full)
        return replace(self, impairments=impairments, paid_for=frozenset(powers))

    @cached_property
    def health_impaired(self) -> Self:
        """The same fighter with a full Health track."""
        return self.in_play(self.paid_for, health_is_full=True)

    @cached_property
    def willpower_impaired(self) -> Self:
        """The same fighter with a full Willpower track."""
        return self.in_play(self.paid_for, willpower_is_full=True)

    @cached_property
    def with_every_power(self) -> Self:
        """The same fighter with everything switched on."""
        return self.using(*self.powers)

    def using(self, *powers: HeldPower) -> Self:
        """The same fighter with those powers on, and no others but the passive ones."""
        return replace(self, paid_for=frozenset(power.name for power in powers))

    @cached_property
    def powers(self) -> tuple[HeldPower, ...]:
        """All of them, on or off."""
        return held_powers(self.character, self.rules)

    @cached_property
    def switched_powers(self) -> list[HeldPower]:
        """Those that change a number, but only while they are on."""
        return [each for each in self.powers if each.has_effects and not each.is_passive]

    @cached_property
    def powers_on(self) -> list[HeldPower]:
        """Those that count in the numbers."""
        if self.has_switches:
            return [
                each if each.is_passive else replace(each, is_on=switch(each.control))
                for each in self.powers
                if each.is_passive or each.has_effects
            ]
        return [each for each in self.powers if each.is_passive or each.name in self.paid_for]

    def choices(self, power: HeldPower) -> dict[str, Choice]:
        """What is settled in play for that power: `critical`, and dice for each Attribute."""
        found = {}
        if power.effects.potency_on_critical:
            found["critical"] = "won with a critical", 1
        for key in PHYSICAL_ATTRIBUTES if power.effects.dice_for_wounds else ():
            found[key] = f"dice for {title_of(key)}", self._room_in(key, power)
        return {
            key: Choice(f"{power.control}-{key}", f"{power.name}: {label}", highest)
            for key, (label, highest) in found.items()
        }

    def _room_in(self, attribute: str, power: HeldPower) -> int:
        limit, blood = power.effects.attribute_limit, blood_ratings(self.character, self.rules)
        dots = self.character.attributes[attribute] or 0
        return max(limit + (blood.surge if blood else 0) - dots, 0) if limit else MOST_BOXES

    def _setting(self, name: str, highest: int) -> int:
        if self.has_switches:
            return control(name, highest)
        return min(self.chosen.get(name, 0), highest)

    def _settings(self, power: HeldPower) -> dict[str, int]:
        choices = self.choices(power).items()
        return {key: self._setting(it.control, it.highest) for key, it in choices}

    @cached_property
    def _potency_raised(self) -> int:
        """What the powers that are on add to Blood Potency."""
        return sum(
            choose(
                self._settings(each).get("critical"),
                each.amount(each.effects.potency_on_critical),
                each.amount(each.effects.blood_potency),
            )
            for each in self.powers_on
        )

    @cached_property
    def blood(self) -> BloodRatings | None:
        """What their Blood Potency gives as it now stands, or None for the living."""
        return blood_ratings(self.character, self.rules, self._potency_raised)

    @property
    def potency(self) -> int | None:
        """Their Blood Potency as it now stands, or None for the living."""
        return blood_potency(self.character, self.rules, self._potency_raised)

    @property
    def sunlight(self) -> Sunlight | None:
        """What the sun now does to them, or None for the living."""
        return sunlight(self.character, self.rules, self._potency_raised)

    def frenzy_dice(self, spent: int) -> dict[str, int | None]:
        """The dice to resist frenzy once so much Willpower is spent, if they can frenzy.

        The usual dice are under "", and then comes each kind that their clan resists worse.
        """
        character, rules, raised = self.character, self.rules, self._potency_raised
        kinds = ("", *hard_frenzies(character, rules)) if can_frenzy(character, rules) else ()
        pools = {it: frenzy_resistance(character, rules, spent, it, raised) for it in kinds}
        return {kind: pool.value if pool else None for kind, pool in pools.items()}

    @cached_property
    def _dice_for_wounds(self) -> list[tuple[str, Term]]:
        """By Attribute, as the holder has shared them out, for as far as the marked boxes go."""
        shares = []
        for power in (each for each in self.powers_on if each.effects.dice_for_wounds):
            left = self._setting("health", MOST_BOXES) * power.amount(power.effects.dice_for_wounds)
            wanted = self._settings(power)
            for key in PHYSICAL_ATTRIBUTES:
                dice = least(wanted[key], left)
                left -= dice
                shares.append((key, Term(power.name, dice)))
        return shares

    @property
    def health_boxes(self) -> int | None:
        """The length of the Health track, with what the powers that are on add."""
        boxes = health(self.character, self.rules)
        return boxes.value + sum(each.extra_health for each in self.powers_on) if boxes else None

    @property
    def order_in_step(self) -> int | None:
        """Within one step of a turn, the highest acts first. A standard pool may stand for it."""
        character, keys = self.character, self.rules.order_in_step
        dots = [character.attributes[key] for key in keys]
        if all(dots):
            return sum(filter(None, dots))
        return character.standard_pools[GROUP_OF[keys[0]]] if character.standard_pools else None

    @cached_property
    def body(self) -> Body:
        """As what they take damage."""
        return body_of(self.character, self.rules)

    @cached_property
    def armor(self) -> Protection:
        """What they wear, as one set of ratings."""
        items = self.character.equipment
        worn = [(item.name, armor) for item in items if (armor := item.armor_in(self.rules))]
        return Protection(
            tuple(name for name, _ in worn),
            max((armor.value for _, armor in worn), default=0),
            max((armor.against_bullets for _, armor in worn), default=0),
            min((armor.dexterity for _, armor in worn), default=0),
        )

    @cached_property
    def weapons(self) -> dict[str, Weapon]:
        """Bare hands, what powers give, and what is carried. What powers add is in `attacks`.

        Two that are alike are one row; two that only share a name are numbered.
        """
        character, rules = self.character, self.rules
        hands = Weapon(OWN_BODY, rules.close_combat.unarmed_damage, rules.harms[BLUNT], (UNARMED,))
        rows = [(self.unarmed_name, hands)]
        for power in self.powers_on:
            if (own := power.effects.weapon) and power.is_on:
                harm = rules.harms[own.harm]
                weapon = Weapon(OWN_BODY, own.damage, harm, own.pools, names=(harm.title,))
                rows.append((power.name, weapon))
        rows += [row for item in character.equipment for row in item.weapons_in(rules).items()]
        found: dict[str, Weapon] = {}
        for name, weapon in rows:
            names = (name if n == 1 else f"{name} ({n})" for n in count(1))
            found[next(each for each in names if found.get(each, weapon) == weapon)] = weapon
        return found

    @property
    def unarmed_name(self) -> str:
        """What an attack without a weapon is called. An animal has no hands."""
        return "Bare hands" if self.character.kind.is_person else "Unarmed"

    @cached_property
    def attacks(self) -> dict[str, list[Attack]]:
        """By weapon, an attack for each pool that it can be rolled with."""
        return {
            name: [self._attack(name, weapon, key) for key in weapon.pools]
            for name, weapon in self.weapons.items()
        }

    def _attack(self, name: str, weapon: Weapon, pool: str) -> Attack:
        rules, on = self.rules, self.powers_on
        reach = rules.pools[pool].reach
        if reach is not Reach.UNARMED:
            more = bonus(on, "melee_damage") if reach is Reach.MELEE else 0
            return Attack(name, pool, weapon.damage + more, weapon.harm)
        others = (rules.harms[key] for it in on if (key := it.effects.unarmed_harm) and it.is_on)
        harm = max((weapon.harm, *others), key=lambda each: each.severity)
        ignored = 0 if harm.armor is ArmorRating.NONE else bonus(on, "unarmed_ignores_armor")
        return Attack(name, pool, weapon.damage + bonus(on, "unarmed_damage"), harm, ignored)

    def unopposed_difficulty(self, attack: Attack) -> int:
        """What a power lets that attack be rolled against, with no roll by its target, or 0."""
        is_ranged = self.rules.pools[attack.pool].reach is Reach.RANGED
        given = bonuses(self.powers_on, "ranged_difficulty" if is_ranged else "close_difficulty")
        return reduce(greatest, (each.value for each in given), 0)

    @property
    def bites(self) -> list[Attack]:
        """To bite and to feed, if they have the fangs and the dice."""
        rules, pools = self.rules, self.pools
        damages = {BITE: rules.close_combat.bite_damage, FEED: rules.close_combat.feed_damage}
        return [
            Attack(rules.pools[key].title, key, damage, rules.harms[FANGS], is_fixed=True)
            for key, damage in damages.items()
            if key in pools
        ]

    @property
    def close_attacks(self) -> list[Attack]:
        """Bare hands, and each way to use each weapon at arm's length, if they have the dice."""
        return [
            attack
            for attacks in self.attacks.values()
            for attack in attacks
            if self.rules.pools[attack.pool].reach is not Reach.RANGED and attack.pool in self.pools
        ]

    @cached_property
    def pools(self) -> dict[str, Figure]:
        """By key, every pool that they can roll and have the ratings for."""
        can_bite = has_fangs(self.character, self.rules)
        keys = (key for key in self.rules.pools if can_bite or key not in (BITE, FEED))
        return {key: pool for key in keys if (pool := self._pool(key))}

    def surged(self, key: str) -> Figure | None:
        """One of `pools` with a Blood Surge. The living have none."""
        return self._pool(key, modifier("Blood Surge", self.blood.surge)) if self.blood else None

    def dodges(self) -> list[Figure]:
        """Against the first attacker of a turn, the second and so on."""
        dodge = self.rules.dodge
        first = self._pool(DODGE, *bonuses(self.powers_on, "first_defense"))
        later = (
            self._pool(DODGE, modifier("earlier dodges", earlier * dodge.further_attacker))
            for earlier in range(1, dodge.attackers)
        )
        return [pool for pool in (first, *later) if pool]

    def ranged_defense(self, earlier: int = 0) -> dict[str, Figure]:
        """By cover, against a shot that comes after so many other attacks of the turn."""
        on = self.powers_on
        needs_none = grants(on, "needs_no_cover")
        tiring = choose(grants(on, "dodges_every_shot"), 0, earlier)
        terms = (
            modifier("earlier dodges", tiring * self.rules.dodge.further_attacker),
            *(() if earlier else bonuses(on, "first_defense")),
            *bonuses(on, "ranged_defense"),
        )
        dice = {name: cover.dice for name, cover in self.rules.cover.items()}
        covers = {name: choose(needs_none, max(each, 0), each) for name, each in dice.items()}
        pools = {
            name: self._pool(DODGE, modifier("cover", covers[name]), *terms) for name in covers
        }
        return {name: pool for name, pool in pools.items() if pool}

    def trait_terms(self, attributes: Sequence[str], skills: Sequence[str]) -> list[Term] | None:
        """The dice of a roll of those traits, with all that changes it. None if one is unrated."""
        character = self.character
        standard = character.standard_pools
        group = GROUP_OF[((standard and skills) or attributes or skills)[0]]
        ratings: list[tuple[str, int | None]]
        if skills and skills[0] in character.exceptional_pools:
            ratings = [(f"{title_of(skills[0])} pool", character.exceptional_pools[skills[0]])]
        elif standard:
            ratings = [(f"{group.title()} pool", standard[group])]
        else:
            ratings = [(title_of(key), character.attributes[key]) for key in attributes]
            ratings += [(title_of(key), character.skills[key]) for key in skills]
        terms = [Term(label, dice) for label, dice in ratings if dice is not None]
        if len(terms) < len(ratings):
            return None
        on = self.powers_on
        is_numb = self.is_in_frenzy | grants(on, "ignores_wounds")
        felt = (
            choose(is_numb & (each is self.rules.health.impaired), 0, each.dice)
            for each in self.impairments
            if group in each.pools
        )
        changes = (
            *(
                modifier(p.name, p.amount(p.effects.skills.get(key, 0)))
                for p in on
                for key in skills
            ),
            modifier("armor", self.armor.dexterity if "dexterity" in attributes else 0),
            *(modifier("Impaired", dice) for dice in felt),
            *(
                modifier(*term)
                for at, term in self._dice_for_wounds
                for key in attributes
                if key == at
            ),
            modifier("the moment", self.situation.get(group, 0)),
        )
        return [*terms, *filter(None, changes)]

    def _pool(self, key: str, *situation: Term | None) -> Figure | None:
        pool = self.rules.pools[key]
        terms = self.trait_terms([pool.attribute], [pool.skill])
        if terms is None:
            return None
        powers = (
            modifier(on.name, on.amount(on.effects.dice.get(key, 0))) for on in self.powers_on
        )
        return total(*terms, *powers, *situation, at_least=self.rules.dice.least_pool)


def pool_specialties(fighter: Fighter, pool: str) -> list[str]:
    """Those that name the pool, and those that name no pool and no weapon of the character's."""
    pools = fighter.rules.pools
    titles = [each.title for each in pools.values()]
    weapons = fighter.with_every_power.weapons
    owned = [word for name, weapon in weapons.items() for word in (name, *weapon.names)]
    return [
        specialty
        for specialty in _of_pool(fighter, pool)
        if _names_one(specialty, [pools[pool].title]) or not _names_one(specialty, titles + owned)
    ]


def weapon_specialties(fighter: Fighter, name: str, weapon: Weapon) -> list[str]:
    """Those that name the weapon, and so always help it."""
    candidates = (each for pool in weapon.pools for each in _of_pool(fighter, pool))
    return [each for each in dict.fromkeys(candidates) if _names_one(each, (name, *weapon.names))]


def with_specialty(dice: int, fighter: Fighter) -> int:
    """A pool's dice when a specialty applies. Several never add up."""
    return dice + fighter.rules.dice.specialty


def _of_pool(fighter: Fighter, pool: str) -> tuple[str, ...]:
    # A pool that is given whole already counts whatever its owner is good at.
    character, skill = fighter.character, fighter.rules.pools[pool].skill
    return () if skill in character.exceptional_pools else character.specialties.get(skill, ())


def _names_one(specialty: str, names: Iterable[str]) -> bool:
    return any(_stems(specialty) & _stems(name) for name in names)


@lru_cache(maxsize=1024)
def _stems(name: str) -> frozenset[str]:
    """Words without their endings, so that Grappling meets Grapple, and Knives meets Knife."""
    words = re.findall(r"[^\W_]+", name.lower().replace("knives", "knife"))
    kept = (word for word in words if word.removesuffix("s") not in _SAY_NOTHING)
    return frozenset(re.sub(r"(?<=...)(?:ing|es|s|e)$|(?<=ax)es?$", "", word) for word in kept)
