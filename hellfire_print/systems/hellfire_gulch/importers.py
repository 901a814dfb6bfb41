"""What the readers of spreadsheets and text sheets need to know of this game.

That is which headings name a Skill or a trait, and the numbers that the rulebook's sample sheet
works out by hand.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from hellfire_print.input.notation import DASH, find, split_brackets
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.tree import Text, text_at
from hellfire_print.problems import Position, Problem
from hellfire_print.systems.figure import Figure
from hellfire_print.systems.hellfire_gulch.engine.body import Body, bodies_of
from hellfire_print.systems.hellfire_gulch.model.character import GulchCharacter
from hellfire_print.systems.hellfire_gulch.model.rules import NaturalAttack, Rules
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.importing import Compare, RatedList, SheetLayout, TextSheet

_COMMON_SKILLS = re.compile(
    "academics|acrobatics|alertness|animalken|athletics|awareness|crafts?|empathy|enigmas"
    "|etiquette|expression|firstaid|history|horsemanship|intimidation|investigation|larceny|law"
    "|leadership|linguistics|math(s|ematics)?|medicine|music|occult|performance|persuasion|poker"
    "|politics|repair|ride|science|seduction|stealth|streetwise|subterfuge|survival"
)
_ACTIVITY = re.compile(r"(?i)\w\win(g|['’ʼ´`])$")
_BOOKKEEPING = re.compile(
    "(?i)(attend|bill|book|build|camp|cast|com|even|hous|lodg|miss|morn|ow|park|pay|pend|play"
    "|print|rank|rat|remain|room|seat|sleep|spend|stand|start|stay|wait|warn)ing$"
)
"""Words in -ing that an organiser's own columns have."""

_LABELS = {"speed": "Speed", "spd": "Speed", "dl": "DL", "ds": "DS"}
_LABEL = r"(?:speed|spd|dl|ds)\b"
_WORKING = re.compile(
    rf"(?i)({_LABEL}) ?(?:(?:[=:].*)?=|:|{DASH})? ?(\d{{1,3}})(?: \([^()]*\))?[.,;]?"
)
_BLOW = re.compile(rf"(?i)[ ,;/]*\b(PL|AS) ?(?:[=:]|{DASH})? ?(\d{{1,3}})\b")


def _is_skill(heading: str, rules: Rules) -> bool:
    named = (fold(rules.shifting.skill), fold(rules.rites.skill))
    if rules.usual_stat(heading) or fold(heading) in named:
        return True
    is_activity = _ACTIVITY.search(heading) and not _BOOKKEEPING.fullmatch(heading.split()[-1])
    return bool(is_activity or _COMMON_SKILLS.fullmatch(fold(heading)))


def _is_listed(section: str, heading: str, rules: Rules) -> bool:
    return find(getattr(rules, section), heading) is not None


RATED_LISTS = (
    *(RatedList(key, partial(_is_listed, key)) for key in ("backgrounds", "merits", "flaws")),
    RatedList(
        "skills",
        _is_skill,
        detail_key="stat",
        is_detail=lambda word: Stat.named(word) is not None,
        has_level_zero=True,
        takes_any_name=True,
    ),
)


@dataclass(frozen=True)
class _HandWorked:
    """A number that a text sheet gives, and that follows from its ratings."""

    label: str
    value: int
    position: Position
    weapon: str = ""


def _defenses_in(line: Text) -> list[_HandWorked]:
    """From a line like `DL = 2 * 2 = 4` or `Speed 2, DL 4, DS 3`; none from any other."""
    parts = re.split(rf"(?i) (?={_LABEL} ?(?:[=:]|{DASH}|\d))", " ".join(line.split()))
    matches = [match for part in parts if (match := _WORKING.fullmatch(part))]
    if len(matches) < len(parts):
        return []
    return [_HandWorked(_LABELS[it[1].lower()], int(it[2]), line.position) for it in matches]


def _finish(sheet: TextSheet) -> Compare | None:
    worked = [figure for line in sheet.worked_out for figure in _defenses_in(line)]
    listed = sheet.values.get("equipment")
    if isinstance(listed, list) and all(isinstance(entry, Text) for entry in listed):
        sheet.values["equipment"] = _equipment(listed, worked)
    return partial(_differences, worked) if worked else None


def _equipment(entries: list[Text], figures: list[_HandWorked]) -> list[Text]:
    """A weapon is listed with the gear, and again with its PL and AS. It is one item."""
    listed = [_without_blows(entry) for entry in entries]
    items = [item for item, worked in listed if not worked]
    for item, worked in listed:
        figures += worked
        name, ratings = split_brackets(item)
        if not worked or (_natural_attack(name) and not ratings):
            continue
        namesakes = [it for it in items if fold(split_brackets(it)[0]) == fold(name)]
        if bare := ratings and [it for it in namesakes if not split_brackets(it)[1]]:
            items[items.index(bare[0])] = item
        elif not namesakes or (ratings and fold(item) not in map(fold, namesakes)):
            items.append(item)
    return items


def _without_blows(entry: Text) -> tuple[Text, list[_HandWorked]]:
    """`Ruler (PL-6, AS-4)` as `Ruler`, and those two numbers."""
    blows = _BLOW.findall(entry)
    if not any(label.isupper() for label, _ in blows) and len(blows) < 2:
        return entry, []
    rest = re.sub(r"\([ ,;]+", "(", _BLOW.sub("", entry))
    rest = rest.replace("()", "").strip(" :-–—")
    weapon = split_brackets(rest)[0]
    worked = [_HandWorked(it.upper(), int(value), entry.position, weapon) for it, value in blows]
    return text_at(rest, entry.position), worked


def _natural_attack(name: str) -> NaturalAttack | None:
    """The attack without a weapon that `name` means, if any."""
    word = re.sub("^(fists?|punch|unarmed)$", "hand", fold(name))
    return next((kind for kind in NaturalAttack if kind.rstrip("s") == word.rstrip("s")), None)


def _differences(
    worked: list[_HandWorked], character: GulchCharacter, rules: Rules
) -> Iterator[Problem]:
    """A warning for each hand-worked number that differs from ours."""
    bodies = bodies_of(character, rules)
    for theirs in worked:
        ours = [(body, figure) for body in bodies for figure in _figures(theirs, body)]
        # A sheet's numbers are for Homid form. It does not say which form claws and bite are for.
        if ours and ours[0][0] is bodies[0]:
            ours = [(body, figure) for body, figure in ours if body is bodies[0]]
        if not ours:
            message = (
                f"{quoted(theirs.weapon)} has a PL or AS, but is no weapon of this character's; "
                "rate it like Whip (acc-2, WS-Str+1)"
            )
        elif any(figure.value == theirs.value for _, figure in ours):
            continue
        else:
            body, figure = ours[0]
            label = f"{theirs.weapon} {theirs.label}".strip()
            form = "" if body is bodies[0] else f" in {body.key.label}"
            message = (
                f"{label} is {theirs.value} on this sheet, but works out{form} as {figure.value} "
                f"({figure.working}), which is what is printed; check the ratings"
            )
        yield Problem(theirs.position, message, "warning")


def _figures(theirs: _HandWorked, body: Body) -> list[Figure]:
    if theirs.label in _LABELS.values():
        return [{"Speed": body.speed, "DL": body.dl, "DS": body.ds}[theirs.label]]
    wanted = fold(_natural_attack(theirs.weapon) or theirs.weapon)
    blows = (
        attack.blow(wounds=0)
        for name, attack in body.attacks.items()
        if fold(split_brackets(name)[0]) == wanted
    )
    return [blow.pl if theirs.label == "PL" else blow.strength for blow in blows]


LAYOUT = SheetLayout(
    labels=dict.fromkeys(("Armor", "Armour"), "equipment"),
    main_ratings=("stats",),
    example="Stats like `STR □□` or `STR 2`",
    is_worked_out=lambda line: bool(_defenses_in(line)),
    finish=_finish,
)
