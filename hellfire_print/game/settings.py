"""What game.yaml may say."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    create_model,
)

from hellfire_print.input.model import Model, Reading
from hellfire_print.input.narrators.notes import refuse_notes
from hellfire_print.input.narrators.prose import name_alone
from hellfire_print.input.notation import as_entries
from hellfire_print.input.prose.cuts import without_comments
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.text import encoding_named
from hellfire_print.input.tree import Fields, Node, Text, fields_at
from hellfire_print.input.values import Flag, Many, Name, OneLine, OneOf, Rating, ShortLine
from hellfire_print.language import Language, _, tag_of
from hellfire_print.settings.options import OPTIONS, Declared
from hellfire_print.systems import system_names
from hellfire_print.systems.character import Format, Role

SYSTEM_NAME = OneOf(system_names())
_MOST_ROUNDS = 30
PLAIN = "plain"
"""The name of the look that belongs to no game."""
STORY_KEYS = ("groups", "papers", "items", "plots", "timeline")
"""Each entry under these is validated apart, once every id is known."""
_PLAYERS_OPTIONS = ("large_print", "booklet", "card_size", "ink", "without")
"""The print options that can differ between the packets of one print job."""


def _colour(typed: str) -> str:
    from PIL.ImageColor import getrgb

    try:
        channels = getrgb(f"#{typed}" if re.fullmatch(r"(?i)([\da-f]{3}){1,2}", typed) else typed)
        return f"#{bytes(channels[:3]).hex()}"
    except ValueError:
        message = f'{quoted(typed)} is not a colour; write one like "#8c2318" or darkgreen'
        raise ValueError(message) from None


def _uncommented(typed: str) -> str:
    return " ".join(without_comments(typed).split())


def _without_a_note(typed: str) -> str:
    if name_alone(typed) != typed:
        advice = "move it to the character's `narrator_notes`"
        raise ValueError(f"players read this, but it holds a note for the narrators; {advice}")
    return typed


_Name = Annotated[ShortLine, AfterValidator(_uncommented), AfterValidator(_without_a_note)]
"""A line that is printed as it stands among the settings, where no prose is read."""


def _rounds(typed: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    """`rounds: 3` and `rounds: [1, 2, 3]` both give Round 1, Round 2 and Round 3."""
    typed = tuple(filter(None, typed))
    if len(typed) == 1 and typed[0].isdecimal():
        typed = tuple(map(str, range(1, min(int(typed[0]), _MOST_ROUNDS + 1) + 1)))
    with Language(info.data.get("language", "en")).in_use():
        names = tuple(_("Round %(number)s", number=it) if it.isdecimal() else it for it in typed)
    if len(names) > _MOST_ROUNDS:
        raise ValueError(f"this is over the limit of {_MOST_ROUNDS} rounds; join some of them")
    if len(set(map(fold, names))) < len(names):
        raise ValueError("two rounds have one name; rename one of them")
    return names


def _option_field(declared: Declared) -> Any:
    """The field for a print option's key."""
    _, kind, default, option = declared
    one: Any = Flag if kind is bool else OneLine
    if read := option.read:

        def as_one_text(typed: object) -> object:
            return read(",".join(map(str, typed)) if isinstance(typed, list) else str(typed))

        one = Annotated[kind, BeforeValidator(as_one_text, json_schema_input_type=kind | str)]
    elif option.choices:
        one = Annotated[str, OneOf(option.choices)]
    elif option.limits:
        one = Annotated[int, Rating(*option.limits)]
    return Many[one] if option.is_list else one, Field(default, description=option.help)


def _options_model(name: str, keys: Iterable[str]) -> Any:
    """Make a model that has a key for each of those print options."""
    fields = {key: _option_field(OPTIONS[key]) for key in keys}
    return create_model(name, __base__=ChosenOptions, __module__=__name__, **fields)


class ChosenOptions(Model):
    """The base of a `print:` mapping."""

    def chosen(self) -> dict[str, Any]:
        """The options that the file gives, by their fields in PrintOptions."""
        given = sorted(self.model_fields_set & OPTIONS.keys())
        return {OPTIONS[key].field: getattr(self, key) for key in given}


if TYPE_CHECKING:
    _EveryOption = ChosenOptions
    PlayersOptions = ChosenOptions
else:
    _EveryOption = _options_model("EveryOption", OPTIONS)
    PlayersOptions = _options_model("PlayersOptions", _PLAYERS_OPTIONS)


class PrintDefaults(_EveryOption):
    """Defaults for the print options. A flag wins."""

    fonts: Many[OneLine] = ()
    """Font files for letters that the others lack."""

    synonyms: ClassVar[Mapping[str, str]] = {"topics": "topic", "font": "fonts"}


class Casting(Model):
    """A player's name, or this with more to change."""

    player: _Name = ""
    name: _Name = ""
    """Replaces the character's name everywhere."""
    short_name: _Name = ""
    alias: _Name = ""
    pronouns: _Name = ""
    role: Role | None = None
    """For this run: absent if nobody plays the part, or npc if a narrator does."""
    dismiss: Many[OneLine] = ()
    """Phrases that `check` should pass over, since they do not mean this character."""
    print: PlayersOptions = Field(default_factory=PlayersOptions)
    """Print options for this player alone."""

    bare_key: ClassVar[str] = "player"
    false_friends: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(_PLAYERS_OPTIONS, "put it under `print:`"),
        **dict.fromkeys(("count", "badge"), "it belongs in the character's own file"),
    }

    def facts(self) -> dict[str, str]:
        """What it changes about the character."""
        return {key: str(value) for key, value in self if value and key not in ("print", "dismiss")}

    def dismisses(self, text: str, start: int, end: int) -> bool:
        """Whether that stretch of a text lies within one of the phrases of `dismiss`."""
        phrases = (r"[\W_]+".join(re.findall(r"[^\W_]+", each)) for each in self.dismiss)
        found = (it for each in phrases for it in re.finditer(rf"(?i)(?<![^\W_]){each}", text))
        return any(each.start() <= start and end <= each.end() for each in found)


class CastFile(Model):
    """Who plays in one run of a game."""

    format: Format = 1
    cast: dict[OneLine, Casting] = Field(default_factory=dict)
    """A character's id, and who plays them."""

    most_entries: ClassVar[int] = 5_000


class BodyFont(Model):
    """A TTF file, or one for each cut. A cut that is not named is looked for beside `regular`."""

    regular: OneLine
    bold: OneLine = ""
    italic: OneLine = ""
    bold_italic: OneLine = ""

    bare_key: ClassVar[str] = "regular"


class ThemeSettings(Model):
    """A game's own look, colour, fonts and logo."""

    look: Annotated[str, OneOf([PLAIN, *system_names()])] = ""
    """Whose colours, type and ornaments to start from, in place of the system's own."""
    accent: Annotated[OneLine, AfterValidator(_colour)] = ""
    """Such as "#8c2318"."""
    title_font: OneLine = ""
    """A TTF file, by its path from this file."""
    body_font: BodyFont | None = None
    """The same, for the text."""
    logo: OneLine = ""
    """A PNG or JPEG in the game's folder."""

    synonyms: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("color", "colour", "accent color", "accent colour"), "accent"
    )


class Spreadsheet(Model):
    """A spreadsheet's path, or this with more about how to read it."""

    file: OneLine
    """A CSV, TSV, XLSX, XLS or ODS file, by its path from here."""
    sheets: Many[OneLine] = ()
    """The sheets to read, if not all of them."""
    encoding: Annotated[OneLine, AfterValidator(encoding_named)] = ""
    """Of a CSV file that is not in UTF-8, such as windows-1250."""

    bare_key: ClassVar[str] = "file"
    synonyms: ClassVar[Mapping[str, str]] = {"sheet": "sheets", "path": "file"}


class Meaning(Model):
    """What a heading means: `ignore`, `section`, `skill`, or a key of a character."""

    means: OneLine = "ignore"

    bare_key: ClassVar[str] = "means"

    @property
    def is_ignored(self) -> bool:
        """Whether the column is to be left out without a warning."""
        return fold(self.means) in ("ignore", "ignored", "skip")


def ids_in(typed: Node) -> tuple[Text, ...]:
    """The ids or names in a list, each with its position. Raises ValueError with the remedy."""
    entries = as_entries(typed)
    keys = tuple(entry for entry in entries if isinstance(entry, Text))
    if len(keys) < len(entries):
        raise ValueError("expected one id, or a list of them such as [ada, bo]")
    return keys


Ids = Annotated[tuple[Text, ...], PlainValidator(ids_in, json_schema_input_type=list[str] | str)]


class PlaceEntry(Model):
    """The part of an entry of `locations` that is story. The system reads the rest."""

    name: Name
    recipients: Ids = Field(default=(), alias="for")


class GroupEntry(Model):
    """Some characters, to whom papers and items can be given together."""

    name: Annotated[ShortLine, AfterValidator(refuse_notes)] = ""
    """Its members' sheets show it."""
    members: Ids = ()
    """Ids of characters."""

    synonyms: ClassVar[Mapping[str, str]] = {"title": "name"}

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """Take a bare list as the group's `members`."""
        return typed if isinstance(typed, Fields) else fields_at({"members": typed}, typed.position)


class GameFile(Model):
    """A game's settings. They apply to the folder of game.yaml, and those below it."""

    format: Format = 1
    """2 reads emphasis, lists and <<names>> in prose."""
    title: ShortLine = ""
    """Printed on every page."""
    system: Annotated[str, SYSTEM_NAME] = ""
    """The game's rules."""
    language: Annotated[OneLine, AfterValidator(tag_of)] = "en"
    """Of the headings and instructions, such as fr or pt-BR."""
    words: Any = None
    """A heading or sentence that the program prints, and what to print in its place."""
    print: PrintDefaults = Field(default_factory=PrintDefaults)
    cast: dict[OneLine, Casting] = Field(default_factory=dict)
    """A character's id, and who plays them."""
    theme: ThemeSettings = Field(default_factory=ThemeSettings)
    rules: Any = None
    """House rules, merged over the system's own."""
    include: Any = None
    """Files with more of these keys."""
    characters: Many[OneLine] = ()
    """Documents with a character in each, such as cast/*.docx, which are read at every build."""
    headings: dict[OneLine, Meaning] = Field(default_factory=dict)
    """A document's heading, and what it means."""
    spreadsheets: Many[Spreadsheet] = ()
    """Files with a character in each row, which are read at every build."""
    columns: dict[OneLine, Meaning] = Field(default_factory=dict)
    """A spreadsheet's heading, and what it means."""
    groups: Any = None
    """By id: characters who get the same papers or items."""
    papers: Any = None
    """By id: briefings, letters, signs and sealed notes."""
    items: Any = None
    """By id: things that someone has, or that lie somewhere."""
    rounds: Annotated[Many[_Name], AfterValidator(_rounds)] = ()
    """Their names, in order. What is for a round is held back until then."""
    plots: Any = None
    """By id: an event, and what each character or group knows of it."""
    timeline: Any = None
    """What the narrators make happen, and when."""
    locations: Any = None
    """The places of the game, and who may know of each."""

    most_entries: ClassVar[int] = 5_000
    false_friends: ClassVar[Mapping[str, str]] = {
        "name": "a game has a `title:`",
        **dict.fromkeys(PrintDefaults.model_fields, "indent it under `print:`"),
        **dict.fromkeys(ThemeSettings.model_fields, "indent it under `theme:`"),
    }


@cache
def game_file_with(rules_keys: tuple[str, ...]) -> type[GameFile]:
    """The model for a system that gives these keys of its rules at the top level."""
    fields: dict[str, Any] = dict.fromkeys(rules_keys, (Any, None))
    return create_model("GameFile", __base__=GameFile, __module__=__name__, **fields)
