"""What the readers of exports and of stat blocks do alike to make a transcript."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from hellfire_print.input.model import TextReader
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.tree import Text, fields_at
from hellfire_print.problems import Position, Problem, Problems
from hellfire_print.systems.character import Role
from hellfire_print.systems.importing import Compare, Transcript, Values
from hellfire_print.systems.v5.engine.blood import health, willpower
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.rules import NAME, Rules

_TRACKS = {"health": health, "willpower": willpower}
_THIN_BLOOD = ("thinblood", "thinblooded", "thinbloods", "duskborn")


def filled(fields: Values) -> Values:
    """The keys that have a value."""
    return {key: value for key, value in fields.items() if value}


def kind_of_vampire(clan: str) -> str:
    """The `kind` of a vampire. Other programs and the books give thin blood as a clan."""
    return "thin-blood" if fold(clan) in _THIN_BLOOD else "vampire"


def rouse_checks(count: str) -> str:
    """A power's `cost`. One that is no number stays as it is."""
    return f"{count} Rouse Check{'' if count == '1' else 's'}" if count.isdigit() else count


def transcript_of(
    fields: Values, texts: TextReader, position: Position, problems: Problems
) -> Transcript:
    """An exported character, from the values that were found for each of our keys."""
    fields = {"system": NAME, "format": 2, **filled(fields)}
    ensure_name(fields, position, problems)
    compare = take_tracks(fields)
    return Transcript(fields_at(fields, position), compare, texts)


def ensure_name(fields: Values, position: Position, problems: Problems) -> None:
    """Give a character who has no name that of their file."""
    if "name" not in fields:
        fields["name"] = name = Path(position.path).stem
        message = f"the character has no name, and is given the file's, {quoted(name)}; set it"
        problems.warn(position, message)


def take_tracks(fields: Values) -> Compare | None:
    """Take out the source's own Health and Willpower, to be compared with ours.

    A player's character has the tracks that its Attributes give. An NPC keeps the source's.
    """
    if "standard_pools" in fields or Role.named(str(fields.get("role"))) is Role.NPC:
        return None
    stated = {key: fields.pop(key) for key in _TRACKS if key in fields}
    return partial(_differences, stated) if stated else None


def _differences(
    stated: Mapping[str, Text], character: V5Character, rules: Rules
) -> Iterator[Problem]:
    for key, theirs in stated.items():
        ours, title = _TRACKS[key](character, rules), key.title()
        if ours and theirs != str(ours.value):
            message = (
                f"{title} is {theirs} here, but the sheet will say {title} {ours}; "
                "check the ratings and powers that it follows from"
            )
            yield Problem(theirs.position, message, "warning")
