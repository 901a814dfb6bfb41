"""What an entry of the registry says: where a document goes, who may read it, and what is in it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from hellfire_print.documents.composing import Compose, pages
from hellfire_print.documents.templating.templates import Data, has_template
from hellfire_print.documents.views.viewpoint import Audience, Viewpoint, characters_view
from hellfire_print.game.game import Game
from hellfire_print.systems.system import View

NARRATOR_FOLDER = "narrator"
_ORGANISERS_FILES = (
    "all-packets.pdf",
    "all-cards.pdf",
    "some-packets.pdf",
    "some-cards.pdf",
    "labels.pdf",
    "reprint.pdf",
)


class Scope(Enum):
    """What a document is about, which decides how many of it are made."""

    PRINTER = auto()
    """One, about the printer. It is made for the first game that is named."""
    RULES = auto()
    """One for each game. It needs no characters."""
    CAST = auto()
    """One for each game. It is never made from part of the cast."""
    PLAYER = auto()
    """One for each player's character."""
    NPC = auto()
    """One for each character that a narrator plays, if they have every rating."""
    PACKETS = auto()
    """One for each game, made from its finished packets."""

    @property
    def is_one_character(self) -> bool:
        """Whether each character has a file of their own."""
        return self in (Scope.PLAYER, Scope.NPC)

    @property
    def needs_whole_cast(self) -> bool:
        """Whether a file made from some of the characters would be wrong."""
        return self in (Scope.CAST, Scope.PACKETS)


@dataclass(frozen=True, kw_only=True)
class DocumentPart:
    """What one template writes, and the data that it is given to write from."""

    title: str
    audience: Audience
    template: str = ""
    view: Callable[[Viewpoint], View | None] = characters_view
    """Gives the template's data, or None if there is nothing to print."""
    compose: Compose = pages
    """Turns the template and the data into pages or cards."""
    footer: str = ""
    """Says whose each page is, in place of the usual words. `%(game)s` is the game's title."""
    may_be_empty: bool = False
    """Whether a template that writes nothing is left out, rather than reported."""
    left_out_as: str = ""
    """The word by which `--without` leaves this part out."""
    starts_on_back: bool = False
    """Whether it may start on the back of the part before it, if that is free."""
    one_sided: bool = False
    """Whether nothing may be printed on its backs."""
    on_card: bool = False
    """Whether its pages go on card stock. Cards and badges always do."""

    def data_for(self, viewpoint: Viewpoint) -> Data | None:
        """The template's data, or None if the part is left out, or is one that the game lacks."""
        if self.left_out_as in viewpoint.options.without:
            return None
        is_used = has_template(viewpoint.game, self.template, viewpoint.rules)
        data = self.view(viewpoint) if is_used else None
        return None if data is None else dict(data)


@dataclass(frozen=True, kw_only=True)
class Document(DocumentPart):
    """One kind of file. It is its own content, unless it lists `parts`."""

    path: str
    """From the output folder. `{id}` stands for a character's id."""
    scope: Scope
    commands: tuple[str, ...]
    parts: tuple[DocumentPart, ...] = ()
    handed_out: bool = False
    """Whether its pieces go into envelopes or places, so that `reprint` looks for changes in it."""
    for_reading: bool = False
    """Whether it is also read on a screen, so that no page may be upside down or left over."""
    gathers_cards: bool = False
    """Whether its parts are made for each player in turn, and their cards share sheets."""
    is_chosen: bool = False
    """Whether it holds only the players whom `--only` names."""
    goes_with: str = ""
    """The path of a file that it completes. Once that is made without it, it is stale."""
    is_for_casting: bool = False
    """Whether it needs only the keys in `game/casting/cast.py`, and so no finished game."""
    taken_name: str = ""
    """The name of a public file in the same folder. A character of that id gets another."""

    def __post_init__(self) -> None:
        """Refuse an entry that could put a secret where others may read it."""
        if (allowed := _audience_of(self.path)) is not self.audience:
            raise ValueError(f"{self.path} is for {allowed}, not for {self.audience}")
        if any(part.audience > self.audience for part in self.parts):
            raise ValueError(f"{self.path} has a part that its readers may not see")
        if self.scope.is_one_character != ("{id}" in self.path):
            raise ValueError(f"{self.path} needs {{id}} exactly if it is about one character")
        if self.scope is Scope.NPC and self.audience is not Audience.NARRATOR:
            raise ValueError(f"{self.path} is about an NPC, so it belongs under narrator/")

    @property
    def contents(self) -> tuple[DocumentPart, ...]:
        """What templates write of it, in order. All-packets.pdf has nothing of its own."""
        return self.parts or ((self,) if self.template else ())

    def path_in(self, game: Game, member_id: str = "") -> Path:
        """Where that game's file goes, from the output folder."""
        folder = game.output if self.scope.is_one_character else game.shared_output
        stem = game.file_stems.get(member_id, member_id)
        is_taken = bool(stem) and stem.casefold() == self.taken_name
        return folder / self.path.format(id=f"{stem}.player" if is_taken else stem)


def _audience_of(path: str) -> Audience:
    """Who may read a document, which its path decides."""
    if path.startswith(f"{NARRATOR_FOLDER}/"):
        return Audience.NARRATOR
    if path in _ORGANISERS_FILES:
        return Audience.ORGANISER
    return Audience.PLAYER if "{id}" in path else Audience.EVERYONE
