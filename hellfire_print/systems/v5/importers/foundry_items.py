"""A Foundry actor's items: its clan, powers, merits, equipment and all else that is dragged on."""

import re
from collections import defaultdict

from hellfire_print.problems import Problems
from hellfire_print.prose.escaping import escaped
from hellfire_print.reading.spelling import fold, quoted
from hellfire_print.reading.tree import Text, text_at
from hellfire_print.systems.system import Data
from hellfire_print.systems.v5.importers.drafts import filled, rouse_checks
from hellfire_print.systems.v5.importers.foundry_equipment import armor_ratings, weapon_ratings
from hellfire_print.systems.v5.importers.foundry_text import ActorTexts
from hellfire_print.systems.v5.importers.json_object import JsonObject
from hellfire_print.systems.v5.model.traits import title_of

_TITLES = {"sorcery": "Blood Sorcery", "alchemy": "Thin-Blood Alchemy", "animalken": "Animal Ken"}
_OWN_LISTS = ("rituals", "ceremonies")
"""Foundry counts these as Disciplines."""
_ONE_EACH = {"clan": "clan", "predatorType": "predator_type", "resonance": "resonance"}
_FEATURES = {"background": "backgrounds", "flaw": "flaws", "merit": "merits"}
_EQUIPMENT = ("weapon", "armor", "gear", "item")
_HEADINGS = {"perk": "Edges", "edgepool": "Edges", "customRoll": "Rolls", "boon": "Boons"}
_KIND_AND_DOTS = re.compile(r"(?i)^(?:(?:flaw|merit|background): *)?(?:\([•●]+\) *|[•●]+ +)?(?=\S)")


class ActorItems:
    """Sorts an actor's items under the keys of a character file."""

    def __init__(self, texts: ActorTexts, problems: Problems) -> None:
        self._texts, self._problems = texts, problems
        self._lines: Data = {}
        self._lists: dict[str, list[Data]] = defaultdict(list)
        self._disciplines: dict[str, Data] = {}
        self._sections: dict[str, list[str]] = defaultdict(list)

    def fields(self) -> Data:
        """The keys that the items fill."""
        return filled({**self._lines, "disciplines": self._disciplines, **self._lists})

    def sections(self) -> Data:
        """The items that have no key of their own, as prose under a heading for each type."""
        return {heading: "\n\n".join(texts) for heading, texts in self._sections.items()}

    def add_ratings(self, disciplines: JsonObject) -> None:
        """Take the Disciplines that have dots. Call it before their powers are added."""
        for key in disciplines:
            rating = disciplines.object(key).nonzero("value")
            if rating and key not in _OWN_LISTS:
                self._disciplines[_title(key)] = {"rating": rating, "powers": []}

    def add(self, item: JsonObject, data: JsonObject) -> None:
        """Place one item. `data` is its `system`."""
        item_type, name = item.text("type"), item.text("name")
        if not name:
            return
        text = self._texts.prose(data.text("description"))
        if item_type == "power" and data.holds("discipline"):
            self._add_power({"name": name, "text": text}, data)
        elif item_type == "feature" and data.peek("featuretype") in ("", *_FEATURES):
            plain_name = text_at(_KIND_AND_DOTS.sub("", name), name.position)
            level = data.nonzero("points") or len(re.findall("[•●]", name))
            entry = filled({"name": plain_name, "level": level, "text": text})
            self._lists[_FEATURES[data.text("featuretype") or "merit"]].append(entry)
        elif item_type in _EQUIPMENT:
            self._add_equipment(item_type, name, text, data)
        elif item_type in _ONE_EACH and _ONE_EACH[item_type] not in self._lines:
            self._lines[_ONE_EACH[item_type]] = name
            self._lines |= filled({"bane": self._texts.prose(data.text("bane"))})
            if text:
                self._sections[name].append(text)
        else:
            self._add_to_section(item_type, name, text, data)

    def _add_power(self, power: Data, data: JsonObject) -> None:
        details = {
            "level": data.nonzero("level"),
            "cost": rouse_checks(data.nonzero("cost")),
            "roll": " + ".join(_traits_rolled(data)),
            "duration": data.text("duration"),
        }
        discipline, power = data.text("discipline"), filled(power | details)
        if discipline in _OWN_LISTS:
            self._lists[discipline].append(power)
            return
        title = _title(discipline)
        if title not in self._disciplines:
            self._disciplines[title] = {"rating": "0", "powers": []}
            message = f"{quoted(power['name'])} is a power of {title}, which has no dots; rate it"
            self._problems.warn(discipline.position, message)
        self._disciplines[title]["powers"].append(power)

    def _add_equipment(self, item_type: str, name: Text, text: Text, data: JsonObject) -> None:
        count = data.nonzero("quantity")
        entry = {"name": name, "text": text, "count": "" if count == "1" else count}
        if item_type == "weapon":
            entry |= weapon_ratings(name, data, _traits_rolled(data), self._problems)
        elif item_type == "armor":
            entry |= armor_ratings(name, data, self._problems)
        self._lists["equipment"].append(filled(entry))

    def _add_to_section(self, item_type: str, name: Text, text: Text, data: JsonObject) -> None:
        keys = ("featuretype", "boontype", "edge", "giftType", "points", "level", "dice")
        details = [*(data.nonzero(key) for key in keys), " + ".join(_traits_rolled(data))]
        about = ", ".join(filter(None, details))
        title = "# " + escaped(" ".join((f"{name} ({about})" if about else name).split()))
        more = self._texts.prose(data.text("redemption"))
        heading = _HEADINGS.get(item_type, title_of(item_type) or "Other")
        self._sections[heading] += filter(None, (title, text, more and f"Redemption: {more}"))


def _title(key: str) -> str:
    return _TITLES.get(fold(key), title_of(key))


def _traits_rolled(data: JsonObject) -> list[str]:
    """The names of what an item's roll adds up, from paths such as `attributes.wits`."""
    pool = data.object("dicepool")
    paths = [pool.object(key).text("path") for key in pool]
    return [_title(path.rpartition(".")[2]) for path in paths if path]
