"""A Skill: `Teaching-4 (Com)`."""

from collections.abc import Mapping
from typing import ClassVar

from hellfire_print.reading.context import Reading
from hellfire_print.reading.model import Entry
from hellfire_print.reading.notation import (
    Name,
    bracketed,
    check_line,
    split_brackets,
    split_level,
    split_remark,
)
from hellfire_print.reading.record import field
from hellfire_print.reading.spelling import quoted
from hellfire_print.reading.values import Prose
from hellfire_print.systems.hellfire_gulch.model.scale import SkillLevel
from hellfire_print.systems.hellfire_gulch.model.stats import Stat


class Skill(Entry):
    """Something that a character has learnt, with its level and the Stat that it adds to."""

    synonyms: ClassVar[Mapping[str, str]] = {"skill": "name", "rating": "level"}

    name: Name
    level: SkillLevel
    stat: Stat | None = field(None, description="The Stat that is added to it, such as Dex.")
    text: Prose = ""

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        """Read a line such as `Teaching-4 (Com)`."""
        check_line(line)
        line, text = split_remark(line)
        if Stat.named(text):
            line, text = f"{line} ({text})", ""
        name, level = split_level(line)
        if level:
            head, stat = split_brackets(name)
            name, stat = (head, stat) if Stat.named(stat) else (name, "")
        else:
            head, stat = split_brackets(line)
            name, level = split_level(head)
        if not level:
            fault = "cannot be read" if any(map(str.isdigit, line)) else "has no level"
            raise ValueError(f"{quoted(line)} {fault}; write a Skill like Teaching-4 (Com)")
        return {"name": name, "level": level, "stat": stat, "text": text}

    @property
    def label(self) -> str:
        """Its name and level as they are printed, such as Teaching-4."""
        return f"{self.name}-{self.level}"

    def notation(self) -> str | None:
        """The entry as one line, or None if a line cannot hold all of it."""
        return None if self.text else bracketed(self.label, [self.stat and self.stat.short])
