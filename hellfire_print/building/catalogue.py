"""The documents that a game yields, and the file that each is written to."""

from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hellfire_print.games.game import Game


class Document(Enum):
    SHEET = "sheets/{id}.pdf"
    PACKET = "packets/{id}.pdf"
    BLANK_SHEET = "sheets/blank.pdf"
    RULE_CARDS = "rule-cards.pdf"
    HANDOUT = "handout.pdf"
    SCREEN = "narrator/screen.pdf"
    ROSTER = "narrator/roster.pdf"
    BADGES = "badges.pdf"
    ALL_PACKETS = "all-packets.pdf"
    CHECKLIST = "narrator/checklist.pdf"
    CALIBRATION = "calibration.pdf"

    def path(self, game: "Game", member_id: str = "") -> Path:
        """From the output folder."""
        folder = game.output if self in PERSONAL else game.shared_output
        return folder / self.value.format(id=member_id)


PERSONAL = (Document.SHEET, Document.PACKET)
"""One for each character."""
COLLATED = (Document.ALL_PACKETS, Document.CHECKLIST)
"""Made from the finished packets."""
WHOLE_CAST = (Document.ROSTER, Document.BADGES, *COLLATED)
"""Never written from part of a cast."""
