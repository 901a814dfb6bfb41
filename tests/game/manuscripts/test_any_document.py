"""However a document is put together, each of its words is kept, or a problem says why not."""

import re
from itertools import count
from pathlib import Path
from random import Random

import pytest

from hellfire_print.game.manuscripts.reading import transcripts_in
from hellfire_print.game.manuscripts.vocabulary import Vocabulary
from hellfire_print.input.manuscripts.files import Manuscript
from hellfire_print.problems import Problems
from hellfire_print.systems import load_system
from hellfire_print.systems.rules import load_rules

PIECES = [
    *("# @", "## @", "### @", "**@**", "*@*", "@", "You saw @ there.", "- @", "  - @", "1. @ 2"),
    *("@: @", "**@:** @", "- **@** – @", "@:", "> @", "---", "![@](a.png) @", "@ ●●○", "(@"),
    *("## History", "**Goals**", "## Relationships", "## Skills", "## Stats", "## Equipment"),
    *("Goals: @", "Player: @", "Relationships:", "Background: @", "## Details", "GM notes: @"),
    *("## GM notes", "Strength 2", "Brawl: 2 (@)", "| @ | @ |\n|-|-|\n| @. | @ |", "| Gear | @ |"),
]


def document(chance):
    words = (f"Zq{''.join(chr(97 + int(digit)) for digit in str(number))}x" for number in count())
    text = "".join(it + chance.choice(["\n", "\n\n"]) for it in chance.choices(PIECES, k=8))
    return re.sub("@", lambda _: next(words), text.lstrip("-\n"))


@pytest.mark.parametrize("name", ["hellfire-gulch", "v5", "freeform"])
def test_no_word_is_lost_in_silence(name):
    system, chance = load_system(name), Random(name)
    vocabulary = Vocabulary(system, load_rules(system, Problems()), {})
    lost = []
    for text in (document(chance) for _ in range(200)):
        problems = Problems()
        transcripts = transcripts_in(Manuscript(text), Path("a.md"), {}, vocabulary, problems)
        kept = f"{[each.fields for each in transcripts]}{list(problems)}"
        # A heading over nothing, and a table's captions, say nothing of the character.
        said = re.sub(r"(?m)^(#+ .*|\*\*\w+\*\*|\w+:|.*\n\|-.*)$", "", text)
        missing = [word for word in re.findall(r"Zq\w+", said) if word not in kept]
        lost += [(missing, text)] if missing and not problems.errors else []
    assert lost == []


def test_a_row_of_dashes_alone_is_read():
    system = load_system("v5")
    vocabulary = Vocabulary(system, load_rules(system, Problems()), {})
    text = "# Ada\n\n| - | - |\n\nClan: Brujah\n"
    (ada,) = transcripts_in(Manuscript(text), Path("a.md"), {}, vocabulary, Problems())
    assert (ada.fields["name"], ada.fields["clan"]) == ("Ada", "Brujah")
