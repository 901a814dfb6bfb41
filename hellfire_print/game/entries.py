"""What a game's files may say under `papers`, `items`, `plots` and `timeline`."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field, ValidationInfo, model_validator

from hellfire_print.game.settings import GroupEntry, Ids
from hellfire_print.game.story import LetterStyle, PaperKind, SealedStep
from hellfire_print.input.model import Model, Reading, reading_of
from hellfire_print.input.narrators.notes import NarratorNotes
from hellfire_print.input.spelling import fold
from hellfire_print.input.tree import Fields, Node, fields_at
from hellfire_print.input.values import Many, OneLine, Prose, ShortLine
from hellfire_print.systems.character import Outline

_MOST_STEPS = 12


class Placement(Model):
    """Who has a paper or an item when the game starts, or else where it lies."""

    recipients: Ids = Field(default=(), alias="for")
    """Characters, groups, everyone or narrators."""
    at: ShortLine = ""
    """The place where it lies, if nobody has it."""
    round: ShortLine = ""
    """The round until which it is held back."""
    narrator_notes: NarratorNotes = ""
    """Printed only in the narrator's book."""

    synonyms: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("Storyteller Notes", "GM Notes"), "narrator_notes"
    )

    @model_validator(mode="before")
    @classmethod
    def _in_one_place(cls, fields: Fields, info: ValidationInfo) -> Fields:
        """Report a thing that would start in two places."""
        problems = reading_of(info).problems
        if "for" in fields and "at" in fields:
            message = "it has both `for` and `at`, and cannot be in two places; keep one of them"
            problems.error(max(fields[key].position for key in ("for", "at")), message)
        if isinstance(fields.get("at"), list):
            message = "it cannot be in two places; name one, and add an entry for each of the rest"
            problems.error(fields.pop("at").position, f"at: {message}")
        return fields


class PaperEntry(Placement):
    """A briefing, a letter, a sign or a sealed note."""

    kind: PaperKind = PaperKind.BRIEFING
    title: ShortLine = ""
    text: Prose = ""
    picture: OneLine = ""
    """By its path from this file."""
    style: LetterStyle = LetterStyle.HANDWRITTEN
    """How a letter was written."""
    open_when: ShortLine = ""
    """When a sealed note may be opened."""
    steps: Many[SealedStep] = ()
    """The parts of a sealed note, opened in turn."""

    synonyms: ClassVar[Mapping[str, str]] = {**Placement.synonyms, "name": "title", "type": "kind"}

    @model_validator(mode="before")
    @classmethod
    def _suits_its_kind(cls, fields: Fields, info: ValidationInfo) -> Fields:
        """Report keys that do not suit the paper's kind, or that it lacks."""
        kind = PaperKind.named(str(fields.get("kind", PaperKind.BRIEFING)))
        if kind and (fault := _fault_of_paper(kind, fields)):
            key, message = fault
            reading_of(info).problems.error(fields.get(key, fields).position, message)
        return fields


def _fault_of_paper(kind: PaperKind, fields: Fields) -> tuple[str, str] | None:
    """The first key that does not suit a paper of that kind, and what to do about it."""
    seal = next((key for key in ("steps", "open_when") if key in fields), "")
    is_sealed, has_steps = kind is PaperKind.SEALED, "steps" in fields
    steps = fields.get("steps")
    is_titled_sign = kind is PaperKind.SIGN and "title" in fields
    faults = (
        (seal and not is_sealed, seal, f"a {kind} is printed openly; write `kind: sealed`"),
        (is_sealed and not seal, "kind", "a sealed note needs `open_when:` or `steps:`; add one"),
        (
            has_steps and fields.keys() & {"text", "open_when"},
            "steps",
            "beside `steps`, `text` and `open_when` would be lost; make them the first step",
        ),
        (
            isinstance(steps, list) and not 0 < len(steps) <= _MOST_STEPS,
            "steps",
            f"a sealed note has from 1 to {_MOST_STEPS} steps; give it that many",
        ),
        (
            kind is PaperKind.BRIEFING and "at" in fields,
            "at",
            "a briefing goes in packets; write `for:`, or else `kind: letter` or `kind: sign`",
        ),
        (
            kind is PaperKind.SIGN and fold(str(fields.get("for", "narrators"))) != "narrators",
            "for",
            "a sign hangs at a place; write `at:`, or else `kind: letter`",
        ),
        (
            not (has_steps or fields.keys() & {"text", "picture"} or is_titled_sign),
            "text",
            "this paper has nothing to read; add `text:`",
        ),
    )
    return next(((key, message) for is_found, key, message in faults if is_found), None)


class PartEntry(Model):
    """What some characters know of a plot."""

    recipients: Ids = Field(alias="for")
    """The characters or groups who read this part."""
    text: Outline = ""
    narrator_notes: NarratorNotes = ""


class PlotEntry(Model):
    """One event or thread, with each person's version of it."""

    title: ShortLine = ""
    """Only narrators see it."""
    when: ShortLine = ""
    """Such as 1871 or last night. Only narrators see it, and it orders each player's parts."""
    text: Outline = ""
    """What really happened. Only narrators see it."""
    parts: dict[str, Outline] = Field(default_factory=dict)
    """A character or a group, and what they know."""
    narrator_notes: NarratorNotes = ""
    """Printed only in the narrator's book."""

    synonyms: ClassVar[Mapping[str, str]] = {**Placement.synonyms, "name": "title"}
    other_keys: ClassVar[str] = "if it is someone's part, indent it under `parts:`"


class EventEntry(Model):
    """Something that the narrators make happen."""

    at: ShortLine = ""
    """When, such as 20:15."""
    text: Prose
    who: Ids = ()
    """The characters or groups that take part."""
    narrator: ShortLine = ""
    """Who runs it."""

    synonyms: ClassVar[Mapping[str, str]] = {"time": "at", "when": "at"}

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """`20:15: The vote.` is a time and a text."""
        if isinstance(typed, Fields) and len(typed) == 1:
            ((key, text),) = typed.items()
            if fold(key) not in cls.known_keys():
                return fields_at({"at": key, "text": text}, typed.position)
        return typed


ENTRY_KINDS: Mapping[str, object] = {
    "groups": dict[str, GroupEntry],
    "papers": dict[str, PaperEntry],
    "plots": dict[str, PlotEntry],
    "timeline": Many[EventEntry],
}
"""What stands under each key of game.yaml that is the same in every system."""
