"""A piece of equipment: a weapon, armor or plain gear."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import AfterValidator, ValidationInfo, model_validator

from hellfire_print.input.model import Reading, reading_of
from hellfire_print.input.notation import (
    DASH,
    LONGEST_LINE,
    bracketed,
    check_line,
    find,
    split_brackets,
    split_list,
)
from hellfire_print.input.spelling import fold, nearest, quoted, remedy
from hellfire_print.input.tree import Fields, Node, Text
from hellfire_print.input.values import Flag, Name, OneLine
from hellfire_print.problems import Position, Problems
from hellfire_print.systems.equipment import Equipment, is_supply
from hellfire_print.systems.hellfire_gulch.model.rules import (
    ARMOR_SYNONYMS,
    RATING_SYNONYMS,
    Accuracy,
    Action,
    Armor,
    Damage,
    Points,
    Rules,
    Strength,
    Weapon,
)

_NO_WEAPON = "none"

_NOT_A_WEAPON = ("noweapon", "notaweapon")
_KEYS = RATING_SYNONYMS | ARMOR_SYNONYMS
_KEYS = {word.lower(): key for word, key in _KEYS.items()} | {key: key for key in _KEYS.values()}
_LABEL = f"(?a:{'|'.join(sorted(_KEYS, key=len, reverse=True))})"
_JOIN = rf" ?(?:{DASH}|[:=])? ?"
_VALUE = rf"(?:(?:{DASH}|\+)?\d|str(?:ength)?\b)"
RATING = re.compile(rf"(?i)\b({_LABEL}){_JOIN}({_VALUE}.*)")
_WORKED_OUT = re.compile(
    rf"(?i)[ ,:;]*\b(PL|AS){_JOIN}(\d{{1,3}})(?=(?: ?[,:;/]| (?:PL|AS)\b)[^()]*\)$| ?\)$)"
)
"""The PL and AS that the rulebook's listings carry."""
_NEXT_RATING = re.compile(rf"(?i)(?<=[\dr])(?: ?/ ?| )(?=(?:{_LABEL}){_JOIN}{_VALUE})")
_BACKWARDS = re.compile(rf"(?i)(?:{DASH}|\+)?\d+ (?:{_LABEL})")
_ACTION_THEN_KIND = re.compile(rf"(?i)\b((?:single|double)(?:{DASH}| )action) ")
_LIKE_A_RATING = re.compile(rf"(?i)([a-z]+){_JOIN}{_VALUE}\S*")


def _in_the_weapon_table(name: str, info: ValidationInfo) -> str:
    if fold(name) in (_NO_WEAPON, "no"):
        return _NO_WEAPON
    rules = Rules.of(reading_of(info))
    first, *others = rules.weapons_named(name) or [""]
    if not first:
        raise ValueError(f"{quoted(name)} is not in the table; {remedy(name, rules.weapons)}")
    return split_brackets(first)[0] if others else first


class Item(Equipment):
    """An entry of `equipment`. Its own ratings replace those of the rules' tables."""

    synonyms: ClassVar[Mapping[str, str]] = (
        RATING_SYNONYMS | ARMOR_SYNONYMS | {"item": "name", "description": "text"}
    )

    name: Name
    """A name from the weapon table makes it that weapon."""
    weapon: Annotated[OneLine, AfterValidator(_in_the_weapon_table)] = ""
    """Its row in the weapon table, or `none` for gear that only sounds like one."""
    accuracy: Accuracy | None = None
    """Added to PL."""
    strength: Strength | None = None
    """A number, Str, or Str plus a number."""
    damage: Damage | None = None
    """Permanent, unless this says otherwise."""
    action: Action | None = None
    """A single-action pistol can be fanned."""
    skill: Name = ""
    """The Skill to use, in place of the best that fits."""
    silver: Flag = False
    """Silver does aggravated damage to a changed Garou."""
    armor: Points | None = None
    """Added to DL and DS."""
    hindrance: Points | None = None
    """Taken off Speed."""

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        """Read an item's name, and what its brackets or remark say of it."""
        return _read_item(line, Rules.of(reading))

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """Turn a line into fields, and report whatever in it may have been misread."""
        line = typed if isinstance(typed, Text) else ""
        if isinstance(typed, Fields) and len(typed) == 1:
            line = "".join(f"{key}: {value}" for key, value in typed.items())
        fields = super().reshape(typed, reading)
        _report_doubts(" ".join(line.split())[:LONGEST_LINE], typed.position, reading.problems)
        return fields

    @model_validator(mode="before")
    @classmethod
    def _only_weapons_are_rated(cls, fields: Fields, info: ValidationInfo) -> Fields:
        """Report a weapon's ratings on something that is no weapon."""
        name = str(fields.get("name", ""))
        if (
            "strength" in fields
            or "weapon" in fields
            or Rules.of(reading_of(info)).weapons_named(name)
        ):
            return fields
        if key := next((k for k in ("accuracy", "damage", "action", "skill") if k in fields), None):
            reading_of(info).problems.error(
                fields[key].position,
                f"{quoted(name)} has {key} but no Weapon Strength; add one such as WS-Str+1 "
                "(`strength: Str+1`), or name its kind, such as pistol (`weapon: pistol`)",
            )
        return fields

    def notation(self) -> str | None:
        """The entry as one line, or None if a line cannot hold all of it."""
        if self.text or self.skill or (self.accuracy or 0) < 0:
            return None
        ratings = {
            "acc": self.accuracy,
            "WS": self.strength,
            "Armor": self.armor,
            "Hind": self.hindrance,
        }
        return bracketed(
            self.name,
            [
                "no weapon" if self.weapon == _NO_WEAPON else self.weapon.lower(),
                *(f"{label}-{value}" for label, value in ratings.items() if value is not None),
                self.action and f"{self.action}-action",
                self.damage,
                self.silver and "silver",
            ],
        )

    def weapons_in(self, rules: Rules) -> dict[str, Weapon]:
        """Its ratings under each name of the table that it goes by; none for other gear."""
        own = {"accuracy": self.accuracy, "strength": self.strength, "damage": self.damage}
        own = {key: value for key, value in own.items() if value is not None}
        if rows := rules.weapons_named(self.weapon or self.name):
            return {name: row.model_copy(update=own) if own else row for name, row in rows.items()}
        if not self.strength:
            return {}
        return {"": Weapon(accuracy=0, strength=self.strength).model_copy(update=own)}

    def armor_in(self, rules: Rules) -> Armor | None:
        """Its ratings as armor, if it is any."""
        listed = find(rules.armor, self.name)
        if self.armor is None and self.hindrance is None:
            return listed
        own = {"armor": self.armor, "hindrance": self.hindrance}
        own = {key: value for key, value in own.items() if value is not None}
        return (listed or Armor(armor=0)).model_copy(update=own)


def _read_item(line: str, rules: Rules) -> dict[str, str]:
    """The keys of an item that is written on one line."""
    check_line(line)
    line = _WORKED_OUT.sub("", line).removesuffix("()").strip()
    if fold(line) in map(fold, rules.weapons):
        return {"name": line}
    name, inside = split_brackets(line)
    if not inside:
        name, _, inside = line.partition(": ")
    fields, notes = _ratings_and_notes(name, inside, rules)
    is_listed = bool(rules.weapons_named(name) or find(rules.armor, name))
    ratings = fields.keys() - {"name", "silver", "action", "damage"}
    if is_supply(name) and fields.get("weapon") != _NO_WEAPON:
        ratings.discard("weapon")
    is_rated = is_listed or bool(ratings)
    for note in notes:
        _refuse_misspelt_rating(note, is_rated)
    return fields | {"text": ", ".join(notes)} if is_rated else {"name": line}


def _report_doubts(line: str, at: Position, problems: Problems) -> None:
    """Report what an item's line says in a way that the author may not expect."""
    if _WORKED_OUT.search(line):
        fault = "PL and AS are worked out for each form, so those typed here are not used"
        problems.warn(at, f"{fault}; drop them")
    if match := re.search(rf"(?i)\bacc(?:uracy)? {DASH}(\d+)", line):
        problems.error(
            at,
            f"{quoted(match[0])} could be a bonus of {match[1]}; write acc-{match[1]} for that, "
            f"or acc=-{match[1]} for a penalty",
        )


def _ratings_and_notes(name: str, inside: str, rules: Rules) -> tuple[dict[str, str], list[str]]:
    """The keys that the brackets give, and the rest of their words."""
    parts = split_list(_ACTION_THEN_KIND.sub(r"\1,", _NEXT_RATING.sub(",", inside)))
    fields, notes = {"name": name}, []
    if any(fold(part) in _NOT_A_WEAPON for part in parts):
        fields["weapon"] = _NO_WEAPON
    for part in (part for part in parts if fold(part) not in _NOT_A_WEAPON):
        meaning = _meaning(part, fields, rules)
        if meaning is None:
            notes.append(part)
        elif meaning[0] in fields and meaning[0] != "weapon":
            line = quoted(f"{name} ({inside})")
            raise ValueError(f"{line} gives its {meaning[0]} twice; keep one of them")
        else:
            fields[meaning[0]] = meaning[1]
    return fields, notes


def _meaning(part: str, fields: dict[str, str], rules: Rules) -> tuple[str, str] | None:
    if match := RATING.fullmatch(part):
        return _KEYS[match[1].lower()], match[2]
    if match := re.fullmatch(r"(?i)skill ?[:=] ?(.+)", part):
        return "skill", match[1]
    if action := Action.named(part):
        return "action", action.value
    if damage := Damage.named(re.sub(r"(?i) damage$", "", part)):
        return "damage", damage.value
    if fold(part) == "silver":
        return "silver", "yes"
    so_far = fields.get("weapon", fields["name"])
    if so_far == _NO_WEAPON:
        return None
    for weapon in (f"{so_far} ({part})", f"{part} {so_far}", part):
        if rules.weapons_named(weapon):
            return "weapon", weapon
    return None


def _refuse_misspelt_rating(note: str, is_rated: bool) -> None:
    match = _LIKE_A_RATING.fullmatch(note)
    label = match[1] if match else re.split(rf"{DASH}|[:=]", note)[0]
    has_its_shape = match or (label != note and find(_KEYS, label))
    if _BACKWARDS.fullmatch(note) or (
        has_its_shape and (nearest(label, _KEYS, 0.75) or (is_rated and re.search(DASH, note)))
    ):
        raise ValueError(
            f"{quoted(note)} is not a rating; "
            "write one like acc-2, WS-3, WS-Str+1, Armor-4 or Hind-2"
        )
