"""What a character has in every game."""

import re
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)

from hellfire_print.input.model import Model, Reading, reading_of
from hellfire_print.input.narrators.notes import NarratorNotes, with_notes_set_apart
from hellfire_print.input.notation import (
    BETWEEN_SENTENCES,
    MOST_ENTRIES,
    as_entries,
    entries_in,
    one_key_each,
)
from hellfire_print.input.prose.personal import derived
from hellfire_print.input.prose.tree import (
    DEEPEST_LIST,
    Heading,
    Span,
    as_bullets,
    passages_of,
    rich_text,
)
from hellfire_print.input.spelling import fold
from hellfire_print.input.tree import (
    Fields,
    Items,
    Node,
    Text,
    fields_at,
    items_at,
    lookup,
    text_at,
)
from hellfire_print.input.values import (
    Flag,
    Keyword,
    Many,
    OneLine,
    Prose,
    Rating,
    ShortLine,
    named_file,
    read_prose,
)
from hellfire_print.language import current, marked
from hellfire_print.problems import Position
from hellfire_print.systems.equipment import Equipment

_AS_PAIRS = "write each as `name: what they are to this character`, on its own line"


def _entries(typed: Node, reading: Reading, depth: int = 0) -> list[str]:
    """A list's entries as prose. A key with a list under it is a heading, or leads a sublist."""
    if depth > DEEPEST_LIST:
        raise ValueError(f"lists are nested over the limit of {DEEPEST_LIST} deep; nest fewer")
    if isinstance(typed, Text) or named_file(typed):
        return [read_prose(typed, reading)]
    if len(typed) > MOST_ENTRIES:
        raise ValueError(f"this list is over the limit of {MOST_ENTRIES:,} entries; shorten it")
    if isinstance(typed, Items):
        return [text for entry in typed for text in _entries(entry, reading, depth or 1) if text]
    entries = []
    for key, below in typed.items():
        assert isinstance(key, Text)
        if isinstance(below, Text):
            # YAML reads `Revenge: find the killer` as a mapping.
            entries.append(read_prose(text_at(f"{key}: {below}", key.position), reading))
            continue
        texts = read_prose(key, reading), *_entries(below, reading, depth + 1)
        entries.append(derived(partial(_led_list, is_headed=not depth), *texts))
    return entries


def _led_list(lead: str, *entries: str, is_headed: bool) -> str:
    """If none of the entries is for this reader, neither is their lead."""
    if entries and not any(entries):
        return ""
    opening = (Heading((Span(str(lead)),)),) if is_headed and lead else passages_of(lead)
    return rich_text([*opening, *as_bullets(entries)])


def _list(*entries: str) -> str:
    return rich_text(as_bullets(entries))


def _goals(typed: object, info: ValidationInfo) -> object:
    if isinstance(typed, Text):
        # Goals are sentences, so their commas do not split them.
        typed = entries_in(typed, BETWEEN_SENTENCES)
    return _entries(typed, reading_of(info)) if isinstance(typed, Node) else typed


def _outline(typed: object, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    if isinstance(typed, Items | Fields) and not named_file(typed):
        return derived(_list, *_entries(typed, reading_of(info)))
    return handler(typed)


def relationship_pairs(typed: Node) -> Fields:
    """Relationships as a mapping of names to texts, whichever shape they were typed in."""
    if isinstance(typed, Fields) and not _is_record(typed):
        return typed
    if isinstance(typed, Text):
        parts = entries_in(typed, BETWEEN_SENTENCES)
        typed = parts if all(":" in part for part in parts) else entries_in(typed, "\n")
    entries = typed if isinstance(typed, Items) else items_at([typed], typed.position)
    pairs = fields_at({}, typed.position)
    for pair in (each for entry in entries if entry != "" for each in one_key_each(_pair(entry))):
        ((name, text),) = pair.items()
        if name in pairs:
            earlier = pairs[name]
            if not (isinstance(earlier, Text) and isinstance(text, Text)):
                raise ValueError(f"'{name}' is listed twice; put both texts under one entry")
            text = text_at(f"{earlier}\n\n{text}", earlier.position)
        pairs[name] = text
    return pairs


def _is_record(entry: Fields) -> bool:
    return "name" in map(fold, entry)


def _pair(entry: Node) -> Fields:
    if isinstance(entry, Fields):
        if not _is_record(entry):
            return entry
        record = {fold(key): value for key, value in entry.items()}
        name = record.pop("name")
        if not isinstance(name, Text) or record.keys() - {"text"}:
            raise ValueError(f"an entry with `name:` takes only `text:` besides; or {_AS_PAIRS}")
        return fields_at({name: record.get("text", "")}, name.position)
    parts = re.split(r":| [-–—] ", entry, maxsplit=1) if isinstance(entry, Text) else []
    if len(parts) < 2:
        raise ValueError(_AS_PAIRS)
    return fields_at({parts[0].strip(): parts[1]}, entry.position)


Outline = Annotated[
    Prose, WrapValidator(_outline), WithJsonSchema({"contentMediaType": "text/markdown"})
]
"""Prose, or a list of prose that may nest."""
Goals = Annotated[tuple[Prose, ...], BeforeValidator(_goals, json_schema_input_type=Any)]
"""One text a goal. A goal with others under it is one text that holds their list."""
Relationships = Annotated[dict[OneLine, Prose], BeforeValidator(relationship_pairs)]


FORMAT = 2
"""The newest file format. A file that names none is in format 1."""
MOST_ALIKE = 100
SECTION_KEYS = ("secrets", "notes", "trivia", "costume", "content_warnings")
_OWN_HEADING = "to print it for the player under that heading, indent it under `sections:`"


def _readable(version: int) -> int:
    if version > FORMAT:
        raise ValueError(
            f"this file is in format {version}, which is newer; upgrade hellfire-print"
        )
    return version


Format = Annotated[int, Rating(1, 999_999), AfterValidator(_readable)]


_HEADINGS = {
    "appearance": marked("Appearance"),
    "history": marked("History"),
    "personality": marked("Personality"),
    "secrets": marked("Secrets"),
    "notes": marked("Notes"),
    "trivia": marked("Trivia"),
    "costume": marked("Costume"),
    "content_warnings": marked("Content warnings"),
}


def heading_of(key: str) -> str:
    """What stands over the prose of that key, in the language in use."""
    return current().text(_HEADINGS[key])


class Role(Keyword):
    """Who plays a character: a player, a narrator, or nobody."""

    PLAYER = "player"
    NPC = "npc"
    ABSENT = "absent"

    @classmethod
    def synonyms(cls) -> Mapping[str, str]:
        """Other words that may be typed for a role."""
        return {"pc": "player", "spc": "npc"}

    @classmethod
    def given_in(cls, fields: Fields) -> "Role":
        """The role that a character's file gives, before the file is validated."""
        return cls.named(str(lookup(fields, "role") or "")) or cls.PLAYER


class Character(Model):
    """What a character's file may say in any system."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "Character": "name",
        "Character Name": "name",
        "Player Name": "player",
        "Public Persona": "persona",
        "Description": "appearance",
        "Backstory": "history",
        "Goal": "goals",
        "Storyteller Notes": "narrator_notes",
        "GM Notes": "narrator_notes",
        "Group": "groups",
        "Secret": "secrets",
        **dict.fromkeys(
            ("Known As", "Also Known As", "AKA", "Goes By", "Cover Name", "False Name"), "alias"
        ),
        **dict.fromkeys(("Public Name", "Assumed Name", "Pseudonym", "Alias Name"), "alias"),
        **dict.fromkeys(("Fake Name", "Cover Identity", "False Identity", "Disguised As"), "alias"),
        **dict.fromkeys(("Posing As", "Badge Name", "Name On Badge"), "alias"),
    }
    false_friends: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(
            ("papers", "plots", "timeline", "locations"),
            "it belongs in game.yaml, or in a file that game.yaml lists under `include:`",
        ),
        "items": "a character has `equipment:`; list a file of items under `include:` in game.yaml",
        **dict.fromkeys(("faction", "factions"), "list factions under `groups:`"),
        **dict.fromkeys(
            ("image", "picture", "photo"), "a picture of the character is a `portrait:`"
        ),
        # One letter from `persona`, which everyone reads.
        "personal": _OWN_HEADING,
    }
    other_keys: ClassVar[str] = _OWN_HEADING

    format: Format = 1
    """2 reads emphasis, lists and <<names>> in prose."""
    system: OneLine = ""
    """The game's rules, if game.yaml does not say."""
    name: ShortLine
    """Public, unless there is an alias."""
    short_name: ShortLine = ""
    """What <<id|short>> prints."""
    alias: ShortLine = ""
    """The public name of someone in disguise."""
    role: Role = Role.PLAYER
    """An npc is played by a narrator."""
    count: Annotated[int, Rating(1, MOST_ALIKE)] = 1
    """That many NPCs alike."""
    badge: Flag = False
    """Gives an NPC a badge."""
    groups: Many[OneLine] = ()
    """Ids or names. A new name makes a group."""
    player: ShortLine = ""
    """Who plays the character. `cast` in game.yaml wins."""
    pronouns: ShortLine = ""
    """Public."""
    persona: OneLine = ""
    """Public: what everyone takes the character for."""
    blurb: Prose = ""
    """Public: a few lines that spoil nothing."""
    portrait: OneLine = ""
    """Public: a PNG or JPEG, by its path from this file."""
    concept: OneLine = ""
    """Who the character really is, in a line."""
    appearance: Prose = ""
    history: Prose = ""
    personality: Prose = ""
    goals: Goals = ()
    """A list, which may nest or stand under headings."""
    relationships: Relationships = Field(default_factory=dict)
    """Another character's id, or any name, and a text."""
    secrets: Outline = ""
    notes: Outline = ""
    """For the player."""
    trivia: Outline = ""
    costume: Outline = ""
    content_warnings: Outline = ""
    sections: dict[OneLine, Outline] = Field(default_factory=dict)
    """More for the player: a heading, and prose or a list."""
    experience: OneLine = ""
    narrator_notes: NarratorNotes = ""
    """Printed only in files under narrator/."""
    if TYPE_CHECKING:
        # Each system declares it with its own item model, at its own place among the keys.
        equipment: tuple[Equipment, ...] = ()

    @property
    def is_npc(self) -> bool:
        """Whether a narrator plays the character."""
        return self.role is Role.NPC

    @property
    def public_name(self) -> str:
        """The name that other players may see."""
        return self.alias or self.name

    @property
    def has_all_ratings(self) -> bool:
        """Whether there is enough to fill a whole sheet, which an NPC may lack."""
        return True

    @property
    def identity(self) -> tuple[str, ...]:
        """What the character is in the system's own terms, such as a werewolf and their tribe."""
        return ()

    @property
    def aims(self) -> dict[str, str]:
        """The goals that the system has keys of its own for, by their headings."""
        return {}

    def headed_sections(self) -> list[tuple[str, str]]:
        """Each section's heading and prose, in the order in which they were typed."""
        return [(title, text) for _, title, text in self._placed_sections()]

    @property
    def sections_before_history(self) -> int:
        """How many of those their author put above the history, in the same file."""
        own = self.position("history")
        places = (place for place, _, _ in self._placed_sections() if self.history)
        return sum(place.path == own.path and place < own for place in places)

    def _placed_sections(self) -> list[tuple[Position, str, str]]:
        keyed = [(self.position(key), heading_of(key), getattr(self, key)) for key in SECTION_KEYS]
        places, last = self._positions or {}, self.position("sections")
        for index, (title, text) in enumerate(self.sections.items()):
            keyed.append((last := places.get(f"section {index}", last), title, text))
        return sorted((each for each in keyed if each[2]), key=lambda each: each[0])

    @classmethod
    def positions_in(cls, fields: Fields) -> dict[str, Position]:
        """In a document, other keys stand between the sections."""
        sections = fields.get("sections")
        typed = sections.values() if isinstance(sections, Fields) else ()
        own = {f"section {index}": text.position for index, text in enumerate(typed)}
        return super().positions_in(fields) | own

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """Set the narrators' notes apart, and make one list of the synonyms of `equipment`."""
        if not isinstance(typed, Fields):
            return typed
        typed = with_notes_set_apart(typed, reading)
        keys = [key for key in typed if cls.known_keys().get(fold(key)) == "equipment"]
        if len(set(map(fold, keys))) < 2:
            return typed
        joined: list[Node] = []
        for key in keys:
            try:
                joined += as_entries(typed[key])
            except ValueError as error:
                reading.problems.error(typed[key].position, f"{key}: {error}")
        others = {key: value for key, value in typed.items() if key not in keys}
        return fields_at({**others, keys[0]: joined}, typed.position)
