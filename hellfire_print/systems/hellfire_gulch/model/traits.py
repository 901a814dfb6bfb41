"""The entries of a character's lists, such as the Skill `Teaching-4 (Com)` or `Lucky-3`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from pydantic import (
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationInfo,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from hellfire_print.input.model import Entry, Reading, reading_of
from hellfire_print.input.notation import (
    THEN,
    bracketed,
    check_line,
    find,
    split_brackets,
    split_level,
    split_remark,
)
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.tree import Fields
from hellfire_print.input.values import Name, OneLine, Prose, Rating
from hellfire_print.systems.hellfire_gulch.model.rules import GiftRule, Rules, TraitRule, Uses
from hellfire_print.systems.hellfire_gulch.model.stats import (
    GiftTest,
    Stat,
)

_LIKE_A_TEST = re.compile(r"(?i)\w+ ?(?:\+ ?[^\W\d]|\bvs\b)|add \w+ to |(?:no test|gnos(?:is)?)$")


@dataclass(frozen=True)
class OnScale:
    """Holds a rating to one of the rules' scales, which a house rule may widen."""

    scale: str

    def _rating(self, rules: Rules) -> Rating:
        return Rating(0, getattr(rules.scales, self.scale).highest)

    def _parse(self, typed: object, info: ValidationInfo) -> int:
        return self._rating(Rules.of(reading_of(info))).parse(typed)

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.with_info_before_validator_function(self._parse, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        """Editors are told the scale without house rules."""
        return handler(schema) | {"minimum": 0, "maximum": self._rating(Rules.shipped()).highest}


SkillLevel = Annotated[int, OnScale("skill")]
BackgroundLevel = Annotated[int, OnScale("background")]
MeritLevel = Annotated[int, OnScale("merit")]


class Skill(Entry):
    """Something that a character has learnt, with its level and the Stat that it adds to."""

    synonyms: ClassVar[Mapping[str, str]] = {"skill": "name", "rating": "level"}

    name: Name
    level: SkillLevel
    stat: Stat | None = None
    """The Stat that is added to it, such as Dex."""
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


class Trait(Entry):
    """What Backgrounds, merits and flaws have in common."""

    synonyms: ClassVar[Mapping[str, str]] = {"rating": "level", "description": "text"}
    section: ClassVar[str]
    """The key of the rules that lists this kind."""

    name: Name
    level: MeritLevel | None = None
    text: Prose = ""
    """What it means for this character."""
    retests: Annotated[int, Rating(0, 20)] | None = None
    """Boxes to cross off, if the rules do not say."""

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        """Read a trait's name, and any level or remark."""
        check_line(line)
        line, text = split_remark(line)
        name, level = split_level(line)
        if not level:
            head, detail = split_brackets(line)
            name, level = split_level(head)
            name = f"{name} ({detail})" if level and detail else line
        if not level:
            head, *rest = re.split(THEN, line, maxsplit=1)
            if rest and cls._look_up(head, Rules.of(reading))[0]:
                name, text = head, rest[0]
        return {"name": name, "level": level, "text": text}

    @model_validator(mode="before")
    @classmethod
    def _has_its_level(cls, fields: Fields, info: ValidationInfo) -> Fields:
        """Report a trait that needs a level and has none."""
        name, reading = fields.get("name"), reading_of(info)
        if isinstance(name, str) and "level" not in fields and cls._needs_level(name, reading):
            reading.problems.error(
                fields.position, f"{quoted(name)} has no level; add one, like {quoted(f'{name}-2')}"
            )
        return fields

    @classmethod
    def _needs_level(cls, name: str, reading: Reading) -> bool:
        _, rule = cls._look_up(name, Rules.of(reading))
        return bool(rule.pl or rule.retests)

    @classmethod
    def _spellings(cls, name: str) -> list[str]:
        return [name, split_brackets(name)[0]]

    @classmethod
    def _look_up(cls, name: str, rules: Rules) -> tuple[str, TraitRule]:
        table: dict[str, TraitRule] = getattr(rules, cls.section)
        for spelling in map(fold, cls._spellings(name)):
            for known, rule in table.items():
                if spelling == fold(known) or spelling in map(fold, rule.also):
                    return known, rule
        return "", TraitRule()

    @property
    def label(self) -> str:
        """Its name as it is printed, with its level if it has one."""
        return self.name if self.level is None else f"{self.name}-{self.level}"

    def notation(self) -> str | None:
        """The entry as one line, or None if a line cannot hold all of it."""
        return None if self.text or self.retests is not None else self.label

    def known_as(self, rules: Rules) -> str:
        """Its name in the rules; empty for the author's own."""
        return self._look_up(self.name, rules)[0]

    def rule_in(self, rules: Rules) -> TraitRule:
        """Its entry in the rules; an empty one for the author's own."""
        return self._look_up(self.name, rules)[1]


class Merit(Trait):
    """An unusual advantage."""

    synonyms: ClassVar[Mapping[str, str]] = {**Trait.synonyms, "merit": "name"}
    section: ClassVar[str] = "merits"


class Flaw(Trait):
    """An unusual weakness."""

    synonyms: ClassVar[Mapping[str, str]] = {**Trait.synonyms, "flaw": "name"}
    section: ClassVar[str] = "flaws"


class Background(Trait):
    """An advantage from the character's past."""

    synonyms: ClassVar[Mapping[str, str]] = {**Trait.synonyms, "background": "name"}
    section: ClassVar[str] = "backgrounds"

    level: BackgroundLevel | None = None

    @classmethod
    def _needs_level(cls, name: str, reading: Reading) -> bool:
        return True

    @classmethod
    def _spellings(cls, name: str) -> list[str]:
        """`Faerie Lore` and `Lore: Faeries` are both Lore."""
        words = split_brackets(name)[0].partition(":")[0].split()[-4:]
        return [name, *(" ".join(words[start:]) for start in range(len(words)))]


class Gift(Entry):
    """A supernatural power. What it leaves out, the rules' entry of the same name supplies."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "gift": "name",
        "effect": "text",
        "description": "text",
    }

    name: Name
    test: GiftTest | None = None
    """Such as `Cha+Gnos vs Rsn+Will`, `Int+Gnos vs DL 3` or `no test`."""
    text: Prose = ""
    """What it does, if the game's rules do not say."""
    cost: OneLine = ""
    """What using it takes, such as `1 Rage`."""
    uses: Uses | None = None
    """That many boxes to cross off."""

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        """Read a Gift's name, and any test or text that follows it."""
        check_line(line)
        known = Rules.of(reading).gifts
        if find(known, line) is not None:
            return {"name": line}
        head, *remark = re.split(rf"(?<=\)){THEN}", line, maxsplit=1)
        name, test = split_brackets(head)
        if test:
            return {"name": name, "test": test, "text": "".join(remark)}
        name, *after = re.split(THEN, line, maxsplit=1)
        rest = "".join(after)
        if _LIKE_A_TEST.match(rest):
            return {"name": name, "test": rest}
        # A word or two more is part of the name, as in `Spirit Speech: Wolves`.
        if rest.endswith(".") or len(rest.split()) > 2 or find(known, name) is not None:
            return {"name": name, "text": rest}
        return {"name": line}

    def notation(self) -> str | None:
        """The entry as one line, or None if a line cannot hold all of it."""
        return None if self.text or self.cost or self.uses else bracketed(self.name, [self.test])

    def test_in(self, rules: Rules) -> GiftTest | None:
        """Its test: the one that was typed, or else the one in the rules."""
        return self.test or self._rule(rules).test

    def text_in(self, rules: Rules) -> str:
        """What it does: the text that was typed, or else the one in the rules."""
        return self.text or self._rule(rules).text

    def cost_in(self, rules: Rules) -> str:
        """Its cost: the one that was typed, or else the one in the rules."""
        return self.cost or self._rule(rules).cost

    def uses_in(self, rules: Rules) -> int:
        """How often it can be used in a game; 0 if there is no limit."""
        return self.uses or self._rule(rules).uses or 0

    def _rule(self, rules: Rules) -> GiftRule:
        return find(rules.gifts, self.name) or GiftRule()


class Rite(Entry):
    """A ceremony that a werewolf knows."""

    synonyms: ClassVar[Mapping[str, str]] = {"rite": "name", "description": "text"}

    name: Name
    text: Prose = ""
    """What it does."""

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        """Read a rite's name, and any text after a colon."""
        name, _, text = line.partition(": ")
        return {"name": name, "text": text}

    def notation(self) -> str | None:
        """The entry as one line, or None if a line cannot hold all of it."""
        return None if self.text else self.name
