"""A character's pronouns, in each of their five forms."""

import re
from typing import NamedTuple


class Pronouns(NamedTuple):
    """Each field is named for the form of `they` that asks for it."""

    they: str
    them: str
    their: str
    theirs: str
    themself: str

    @property
    def is_plural(self) -> bool:
        """Whether verbs take their plural form, as in `they are`."""
        return self.they == "they"


HE = Pronouns("he", "him", "his", "his", "himself")
SHE = Pronouns("she", "her", "her", "hers", "herself")
THEY = Pronouns("they", "them", "their", "theirs", "themself")
IT = Pronouns("it", "it", "its", "its", "itself")
SEVERAL = THEY._replace(themself="themselves")
"""For a group, or for several NPCs alike."""

_BY_FIRST_WORD = {each.they: each for each in (HE, SHE, THEY, IT)}


def read_pronouns(typed: str) -> Pronouns | None:
    """The forms that `she`, `she/they` or all five stand for. None if they cannot be told."""
    words = re.findall(r"[\w'’]+", typed.lower())
    if not words:
        return THEY
    if len(words) == len(Pronouns._fields) == typed.count("/") + 1:
        return Pronouns(*words)
    return _BY_FIRST_WORD.get(words[0])
