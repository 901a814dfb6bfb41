"""What the brackets after an item say: `Bullwhip (acc-2, WS-Str+1)`, `Old Bess (rifle)`."""

import re
from collections.abc import Iterator

from hellfire_print.reading.lists import split_list
from hellfire_print.reading.notation import DASH, check_line, find, split_brackets
from hellfire_print.reading.spelling import fold, nearest, quoted
from hellfire_print.systems.hellfire_gulch.rules import Rules
from hellfire_print.systems.hellfire_gulch.weapon import (
    ARMOR_SYNONYMS,
    RATING_SYNONYMS,
    Action,
    Damage,
)

NO_WEAPON = "none"

_KEYS = RATING_SYNONYMS | ARMOR_SYNONYMS
_KEYS = {word.lower(): key for word, key in _KEYS.items()} | {key: key for key in _KEYS.values()}
_LABEL = f"(?a:{'|'.join(sorted(_KEYS, key=len, reverse=True))})"
_JOIN = rf" ?(?:{DASH}|[:=])? ?"
_VALUE = rf"(?:(?:{DASH}|\+)?\d|str(?:ength)?\b)"
RATING = re.compile(rf"(?i)\b({_LABEL}){_JOIN}({_VALUE}.*)")
WORKED_OUT = re.compile(
    rf"(?i)[ ,:;]*\b(PL|AS){_JOIN}(\d{{1,3}})(?=(?: ?[,:;/]| (?:PL|AS)\b)[^()]*\)$| ?\)$)"
)
"""The PL and AS that the rulebook's listings carry."""
_NEXT_RATING = re.compile(rf"(?i)(?<=[\dr])(?: ?/ ?| )(?=(?:{_LABEL}){_JOIN}{_VALUE})")
_BACKWARDS = re.compile(rf"(?i)(?:{DASH}|\+)?\d+ (?:{_LABEL})")
_ACTION_THEN_KIND = re.compile(rf"(?i)\b((?:single|double)(?:{DASH}| )action) ")
_LIKE_A_RATING = re.compile(rf"(?i)([a-z]+){_JOIN}{_VALUE}\S*")


def read_item(line: str, rules: Rules) -> dict[str, str]:
    check_line(line)
    line = WORKED_OUT.sub("", line).removesuffix("()").strip()
    if fold(line) in map(fold, rules.weapons):
        return {"name": line}
    name, inside = split_brackets(line)
    if not inside:
        name, _, inside = line.partition(": ")
    fields = {"name": name}
    notes = []
    for part in split_list(_ACTION_THEN_KIND.sub(r"\1,", _NEXT_RATING.sub(",", inside))):
        meaning = _meaning(part, fields, rules)
        if meaning is None:
            notes.append(part)
        elif meaning[0] in fields and meaning[0] != "weapon":
            raise ValueError(f"{quoted(line)} gives its {meaning[0]} twice; keep one of them")
        else:
            fields[meaning[0]] = meaning[1]
    is_rated = bool(rules.weapons_named(name) or find(rules.armor, name)) or not (
        fields.keys() <= {"name", "silver", "action", "damage"}
    )
    for note in notes:
        _refuse_misspelt_rating(note, is_rated)
    return fields | {"text": ", ".join(notes)} if is_rated else {"name": line}


def doubts(line: str) -> Iterator[str]:
    """What is read in a way that the author may not expect."""
    if WORKED_OUT.search(line):
        yield "PL and AS are worked out for each form, so those typed here are not used; drop them"
    if match := re.search(rf"(?i)\bacc(?:uracy)? {DASH}(\d+)", line):
        yield (
            f"{quoted(match[0])} is read as a bonus of {match[1]}; write acc-{match[1]} for that, "
            f"or acc=-{match[1]} for a penalty"
        )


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
    if fold(part) in ("noweapon", "notaweapon"):
        return "weapon", NO_WEAPON
    so_far = fields.get("weapon", fields["name"])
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
