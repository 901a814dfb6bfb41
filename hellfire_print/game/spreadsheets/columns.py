"""What each heading of a spreadsheet means in one system of one game."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeAlias, get_args, get_origin

from hellfire_print.game.settings import Meaning
from hellfire_print.input.model import Model, bare_kind, inner_models, kinds_of, model_of, validate
from hellfire_print.input.narrators.labels import (
    is_in_doubt,
    is_only_a_label,
    is_the_players,
    label_of,
)
from hellfire_print.input.notation import DASHES, MARKS
from hellfire_print.input.spelling import fold, mistyped_word
from hellfire_print.input.tree import NOWHERE, fields_at
from hellfire_print.input.values import PROSE
from hellfire_print.input.words import foreign_meanings, in_english
from hellfire_print.problems import Problems
from hellfire_print.systems.character import Role
from hellfire_print.systems.importing import RatedList
from hellfire_print.systems.system import AnySystem

Holds: TypeAlias = Literal["text", "prose", "number", "entries", "sentences", "level", "nothing"]
_OTHER_HEADINGS = {"faction": "groups", "factions": "groups", "note": "notes"}
LEVEL_CELL = re.compile(
    rf"(\d\d?(?:[.,]\d+)?(?:[eE]\+00)?|[{MARKS}][{MARKS} ]*?)"
    rf"(?:\s*\((.*)\)|(?:\s*:|\s+[{DASHES}]|\n)\s*(\D.*))?",
    re.DOTALL,
)
"""A cell such as `2`, `●●` or `2 (Resilience)`."""
RANGE = re.compile(r"(?i)\(?(\d+ ?(?:\W|to) ?\d+|optional|required|if any)\)?")
_LONGEST_HEADING = 200
_FULL_WIDTH = str.maketrans("（）［］：／", "()[]:/")
_GLOSSED = re.compile(r"(.*\S)\s*[(\[]([^(\[]*)[)\]]\W*")
_PREFIXED = re.compile(rf"([\w ]+?) ?(?:[:./]| [{DASHES}]) ?(\S.*)")
_SUFFIXED = re.compile(rf"(.*?[^{DASHES}\s/:,+])[{DASHES}\s/:,+]+(\w+)")
_NAMES_AN_ALIAS = re.compile(r"(?i)^(?:alias(?:es)?|known as|aka|disguise name|disguised as)\b")
_PLAIN_WORDS = {
    "role": lambda cell: Role.named(cell) is not None,
    "badge": lambda cell: in_english(cell) in ("yes", "no", "y", "n", "true", "false"),
}
"""Keys whose names often head something else, such as the role of sheriff, and what they hold."""


@dataclass(frozen=True)
class Slot:
    """A key of a character file, a key under one, or the level of one entry of a list."""

    keys: tuple[str, ...]
    holds: Holds
    rated_list: RatedList | None = None
    entry: str = ""
    detail: str = ""
    """What the heading says of the entry besides its name, such as a Skill's Stat."""

    @property
    def takes_several(self) -> bool:
        """Whether several columns may fill it, as `Goal 1` and `Goal 2` do."""
        return self.holds in ("entries", "sentences", "prose")


NAME, ID = Slot(("name",), "text"), Slot(("id",), "text")
ALIAS, NARRATOR_NOTES = Slot(("alias",), "text"), Slot(("narrator_notes",), "prose")
NOTES = Slot(("notes",), "prose")
IGNORED = Slot((), "nothing")


@dataclass(frozen=True)
class Heading:
    """What a header of one or more lines says of a field."""

    label: str
    record: int
    """The line of the header that has the label."""
    detail: str = ""
    """From another line, such as the Stat under a Skill."""
    group: str = ""
    """From a line above, where it stands over several fields."""


class Columns:
    """Tells where in a character the cells under a heading belong."""

    def __init__(self, system: AnySystem, rules: Model, chosen: Mapping[str, Meaning]) -> None:
        """`chosen` is the game's `columns:`, which wins over the usual meanings."""
        self.system, self._rules = system, rules
        model: Any = system.model_for(rules)
        self._model, self._slots = model, slots_by_heading(model)
        self._chosen = {fold(heading): meaning for heading, meaning in chosen.items()}

    def chosen_for(self, label: str) -> Meaning | None:
        """What the game's `columns:` says of a heading."""
        return self._chosen.get(fold(label))

    def keys_for(self, label: str) -> list[Slot]:
        """The keys that a heading names. There may be several, as for `Appearance`."""
        chosen = self.chosen_for(label)
        if chosen and chosen.is_ignored:
            return [IGNORED]
        return self._named(chosen.means if chosen else label)

    def slots_for(self, heading: Heading, cells: Sequence[str]) -> list[Slot]:
        """Where a field's cells may go. None of them is printed if it gives none."""
        label = _tidied(heading.label)
        if chosen := self.chosen_for(heading.label):
            return self._as_chosen(chosen, label, heading.detail)
        slots = self._named(f"{heading.group} {label}") or self._named(label)
        if not (cells and are_levels(cells) and slots != [NOTES]) and _is_narrators(heading, slots):
            return [NARRATOR_NOTES]
        if slots and not self._is_meant(slots[0], cells):
            return []
        if not slots and is_the_players(re.sub(r"(?i)^notes? ", "", label)):
            return [NOTES]
        if not slots and _NAMES_AN_ALIAS.search(label):
            return [ALIAS]
        if any(slot.holds == "number" for slot in slots):
            return slots
        return slots + self._entries(label, heading, cells) or self._section(label)

    def is_detail(self, word: str) -> bool:
        """Whether a word marks the heading beside it as an entry of a list."""
        return any(each.is_detail(word) for each in self.system.rated_lists())

    def list_named(self, word: str) -> RatedList | None:
        """The list that a word such as `Skill` or `Disciplines` means."""
        keys = {slot.keys for slot in self._slots.get(fold(word), ())}
        return next((each for each in self.system.rated_lists() if (each.key,) in keys), None)

    def headings_for(self, key: str) -> list[str]:
        """The headings that a sheet needs for a key: for `stats`, those of each Stat."""
        model, problems = self._model, Problems()
        if key not in inner_models(model):
            return [key]
        validate(model, fields_at({"name": "?", key: {}}, NOWHERE), problems, self._rules)
        missing = {problem.missing_key for problem in problems}
        return [it for it in kinds_of(inner_models(model)[key]) if it in missing] or [key]

    def advice_for(self, label: str) -> str:
        """What a heading that has no meaning may have been meant as, if anything."""
        model = self._model
        for each in (*inner_models(model).values(), model):
            for word, advice in each.false_friends.items():
                if fold(word) == fold(label) and "indent" not in advice:
                    return advice
        close = mistyped_word(label, self._slots)
        return (
            f"did you mean {self._slots[close][0].keys[-1]}?"
            if close and close != fold(label)
            else ""
        )

    def _named(self, label: str) -> list[Slot]:
        label = _tidied(label)
        if slots := self._slots_of(label):
            return slots
        if numbered := re.fullmatch(r"(\D+)\d{1,2}", label):
            return [slot for slot in self._slots_of(numbered[1]) if slot.takes_several]
        if glossed := _GLOSSED.fullmatch(label):
            # `Strength (STR)` and `Strength (0-5)`, but not `Strength (Crinos)`.
            slots, gloss = (self._slots.get(fold(part), []) for part in glossed.groups())
            return [slot for slot in slots if RANGE.fullmatch(glossed[2]) or slot in gloss]
        return []

    def _slots_of(self, words: str) -> list[Slot]:
        key = foreign_meanings().get(fold(words), "")
        return self._slots.get(fold(words)) or self._slots.get(fold(key), [])

    def _is_meant(self, slot: Slot, cells: Sequence[str]) -> bool:
        fits = _PLAIN_WORDS.get(slot.keys[0])
        return not (fits and cells) or any(map(fits, cells))

    def _entries(self, label: str, heading: Heading, cells: Sequence[str]) -> list[Slot]:
        """The entry whose level the field gives. A bare name needs levels under it to be one."""
        if self.advice_for(label) and not self.advice_for(label).endswith("?"):
            return []
        prefixed = _PREFIXED.fullmatch(label)
        if prefixed and (rated := self.list_named(prefixed[1])):
            return [self._level(rated, prefixed[2], heading.detail)]
        has_levels = not cells or any(map(LEVEL_CELL.fullmatch, cells))
        under = self.list_named(heading.group) if are_levels(cells) else None
        slots = [self._level(each, label, heading.detail) for each in self.system.rated_lists()]
        for is_entry in (
            lambda slot: slot.rated_list.is_detail(slot.detail) and has_levels,
            lambda slot: slot.rated_list is under,
            lambda slot: has_levels and slot.rated_list.includes(slot.entry, self._rules),
        ):
            if found := list(filter(is_entry, slots)):
                return found[:1]
        return []

    def _level(self, rated: RatedList, label: str, detail: str) -> Slot:
        """Split `Shootin' (Dex)`, `Shootin' / Dex` or `Dex: Shootin'`."""
        if (glossed := _GLOSSED.fullmatch(label)) and RANGE.fullmatch(glossed[2]):
            label = glossed[1]
        for pattern, name, word in ((_GLOSSED, 1, 2), (_SUFFIXED, 1, 2), (_PREFIXED, 2, 1)):
            match = pattern.fullmatch(label)
            if match and rated.is_detail(match[word]) and not detail:
                label, detail = match[name], match[word]
        return Slot((rated.key,), "level", rated, label, detail if rated.is_detail(detail) else "")

    def _section(self, label: str) -> list[Slot]:
        prefixed = _PREFIXED.fullmatch(label)
        is_section = prefixed and fold(prefixed[1]) in ("section", "sections")
        return [Slot(("sections", prefixed[2]), "prose")] if prefixed and is_section else []

    def _as_chosen(self, chosen: Meaning, label: str, detail: str) -> list[Slot]:
        means = chosen.means
        if chosen.is_ignored:
            return [IGNORED]
        if fold(means) in ("section", "sections"):
            return self._section(f"section: {label}")
        if rated := self.list_named(means):
            return [*self._named(means), self._level(rated, label, detail)]
        return (
            self._named(means)
            or self._entries(means, Heading(means, 0, detail), [])
            or self._section(means)
        )


def _is_narrators(heading: Heading, slots: list[Slot]) -> bool:
    """By its own label, by one that spans it in the row above, or because it is in doubt."""
    if label_of(_tidied(heading.label)):
        return True
    if is_in_doubt(heading.label):
        return not (fold(heading.group) in ("player", "players") or is_the_players(heading.group))
    is_story = all(it.holds in ("prose", "sentences") or it.keys == ("concept",) for it in slots)
    return is_story and bool(label_of(heading.group)) and is_only_a_label(heading.group)


def _tidied(label: str) -> str:
    """On one line, with the full-width signs of East Asian keyboards as the usual ones."""
    return " ".join(label[:_LONGEST_HEADING].translate(_FULL_WIDTH).split())


def are_levels(cells: Sequence[str]) -> bool:
    """Whether every cell is a small number, or dots."""
    return all(map(LEVEL_CELL.fullmatch, cells))


@cache
def slots_by_heading(model: type[Model]) -> dict[str, list[Slot]]:
    """Each slot under every folded heading for it. A heading may have several."""
    fields, found = kinds_of(model), {"id": [ID], "characterid": [ID]}
    for spelling, key in {**_OTHER_HEADINGS, **model.known_keys()}.items():
        if key in fields:
            found[spelling] = [Slot((key,), _holds(fields[key]))]
    for key, inner_model in inner_models(model).items():
        for spelling, slot in _slots_within(key, inner_model):
            # `Stats: STR` names it in full.
            for heading in [fold(key) + spelling, *[spelling] * (slot.holds == "number")]:
                found.setdefault(heading, []).append(slot)
    return found


def _slots_within(key: str, model: type[Model]) -> Iterator[tuple[str, Slot]]:
    fields = kinds_of(model)
    for spelling, inner in model.known_keys().items():
        yield spelling, Slot((key, inner), _holds(fields[inner]))


def _holds(annotation: Any) -> Holds:
    kind = bare_kind(annotation)
    if get_origin(kind) in (tuple, dict):
        parts = map(bare_kind, get_args(kind))
        return "sentences" if all(part in (str, ...) for part in parts) else "entries"
    if model_of(kind):
        return "entries"
    if kind is str and PROSE in get_args(annotation):
        return "prose"
    return "number" if kind is int else "text"
