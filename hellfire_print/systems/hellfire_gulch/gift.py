"""Gifts and Rites."""

import re
from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from hellfire_print.reading.model import Entry, Reading
from hellfire_print.reading.notation import Name, bracketed, check_line, find, split_brackets
from hellfire_print.reading.values import Prose
from hellfire_print.systems.hellfire_gulch.gift_notation import GiftTest
from hellfire_print.systems.hellfire_gulch.rule_sections import GiftRule
from hellfire_print.systems.hellfire_gulch.rules import Rules, rules_in

_LIKE_A_TEST = re.compile(r"(?i)\+|\bvs\b|^add |^no test$|^gnos(is)?$")


class Gift(Entry):
    synonyms: ClassVar[Mapping[str, str]] = {
        "gift": "name",
        "effect": "text",
        "description": "text",
    }

    name: Name
    test: GiftTest | None = Field(
        None, description="Such as `Cha+Gnos vs Rsn+Will`, `Int+Gnos vs DL 3` or `no test`."
    )
    text: Prose = Field("", description="What it does, if the game's rules do not say.")

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        check_line(line)
        if find(rules_in(reading).gifts, line):
            return {"name": line}
        name, test = split_brackets(line)
        if test:
            return {"name": name, "test": test}
        name, _, rest = line.partition(": ")
        if _LIKE_A_TEST.search(rest):
            return {"name": name, "test": rest}
        if rest and (rest.endswith(".") or find(rules_in(reading).gifts, name)):
            return {"name": name, "text": rest}
        return {"name": line}

    def notation(self) -> str | None:
        return None if self.text else bracketed(self.name, [self.test])

    def test_in(self, rules: Rules) -> GiftTest | None:
        return self.test or self._rule(rules).test

    def text_in(self, rules: Rules) -> str:
        return self.text or self._rule(rules).text

    def _rule(self, rules: Rules) -> GiftRule:
        return find(rules.gifts, self.name) or GiftRule()


class Rite(Entry):
    synonyms: ClassVar[Mapping[str, str]] = {"rite": "name", "description": "text"}

    name: Name
    text: Prose = Field("", description="What it does.")

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        name, _, text = line.partition(": ")
        return {"name": name, "text": text}

    def notation(self) -> str | None:
        return None if self.text else self.name
