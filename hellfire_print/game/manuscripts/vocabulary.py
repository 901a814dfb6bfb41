"""What each heading, label and rating's name means in one system of one game."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, TypeAlias, cast, get_args, get_origin

from hellfire_print.game.settings import Meaning
from hellfire_print.game.spreadsheets.columns import slots_by_heading
from hellfire_print.input.manuscripts.lines import LEVEL, Line, leading_ratings, opens_with_a_rating
from hellfire_print.input.model import Model, inner_models
from hellfire_print.input.narrators.labels import is_in_doubt, is_only_a_label, label_of
from hellfire_print.input.narrators.notes import NOTES_KEY
from hellfire_print.input.spelling import fold, similar_name
from hellfire_print.input.words import SHEET, usual_meaning, wordings
from hellfire_print.systems.character import Role
from hellfire_print.systems.importing import NUMBERS, SheetLayout
from hellfire_print.systems.system import AnySystem

SECTION, IGNORED = "section", "ignore"
Holds: TypeAlias = Literal["text", "prose", "number", "entries", "sentences", "ratings"]

_NO_LABELS = ("format", "system", "sections", "type", "count", "badge")
"""Keys for front matter alone, since a writer means something else by these words."""
_LONGEST_FACT = 15
"""In words. More than this under Clan or Player is part of the story."""


class Vocabulary:
    """Made from the system's character model, the game's rules and its `headings:`."""

    def __init__(
        self, system: AnySystem, rules: Model, chosen: Mapping[str, Meaning], title: str = ""
    ) -> None:
        self.system, self.rules = system, rules
        self.layout = system.sheet_layout() if system.sheet_layout else SheetLayout()
        self.title = title
        """The game's, which a document may repeat above the character's name."""
        self.model: Any = system.character_model
        self._chosen = {fold(heading): meaning for heading, meaning in chosen.items()}
        known = self.model.known_keys()
        self._labels = {word: key for word, key in known.items() if word not in _NO_LABELS}
        self._labels |= {fold(label): key for label, key in self.layout.labels.items()}
        self._holds: dict[str, Holds] = {NUMBERS: "ratings"}
        self._names: dict[str, dict[str, str]] = {}
        """By key, the usual name of each rating, under every folded spelling."""
        fitted = system.model_for(rules)
        for key in dict.fromkeys(known.values()):
            self._learn(key, fitted)
        self.key_for = cache(self._key_for)

    def _learn(self, key: str, fitted: type[Model]) -> None:
        holds = slots_by_heading(self.model)[fold(key)][0].holds
        inner = inner_models(fitted).get(key) or inner_models(self.model).get(key)
        kind = getattr(self.model.model_fields.get(key), "annotation", None)
        is_table = get_origin(kind) is dict and "int" in str(get_args(kind)[1])
        is_rated = inner or is_table or key in self.layout.rated_lists
        self._holds[key] = "ratings" if is_rated else cast(Holds, holds)
        if key == "groups":
            self._holds[key] = "entries"  # Commas part names, though they part no sentences.
        if inner:
            self._names[key] = {fold(it): it for it in inner.false_friends} | {**inner.known_keys()}
        elif is_rated and isinstance(listed := getattr(self.rules, key, None), Mapping):
            self._names[key] = {fold(name): name for name in listed}
        elif holds == "number" and key not in _NO_LABELS:
            self._names.setdefault(NUMBERS, {})[fold(key)] = key

    def holds(self, key: str) -> Holds:
        """What kind of value a key has. Whatever is no key holds prose."""
        return self._holds.get(key, "prose")

    def holds_a_fact(self, key: str) -> bool:
        """Whether a key has one short value, as Clan and Generation do."""
        return self.holds(key) in ("text", "number")

    def holds_a_list(self, key: str) -> bool:
        """Whether a key has several short values, as Skills and Equipment do."""
        return self.holds(key) in ("ratings", "entries")

    def holds_story(self, key: str) -> bool:
        """Whether a key has sentences, as History and Goals do."""
        return self.holds(key) in ("prose", "sentences")

    def is_chosen(self, heading: str) -> bool:
        """Whether `headings:` says what it means."""
        return fold(heading) in self._chosen

    def _key_for(self, label: str) -> str:
        """The key that a heading or label stands for, or SECTION, IGNORED, SHEET or nothing."""
        if chosen := self._chosen.get(fold(label)):
            return self.meaning_of(chosen)
        if (label_of(label) and is_only_a_label(label)) or is_in_doubt(label):
            return NOTES_KEY
        return next(filter(None, map(self._named, wordings(label))), "")

    def _named(self, words: str) -> str:
        usual = usual_meaning(words)
        is_known = usual in self._holds or usual == SHEET
        return self._labels.get(fold(words)) or (usual if is_known else "")

    def meaning_of(self, chosen: Meaning) -> str:
        """What an entry of `headings:` stands for, or the empty text if it is nothing known."""
        if chosen.is_ignored or fold(chosen.means) in (SECTION, "sections"):
            return IGNORED if chosen.is_ignored else SECTION
        return self._named(chosen.means) or (NOTES_KEY if label_of(chosen.means) else "")

    def key_over(self, label: str, value: str) -> str:
        """The same, where what follows decides: `Appearance: 3`, or a Background in sentences."""
        key = self.key_for(label)
        if self.is_chosen(label) or key == NOTES_KEY or not value:
            return key
        if self.holds_story(key) and LEVEL.fullmatch(value):
            return ""
        is_fact = self.holds_a_fact(key) and key not in ("concept", "persona")
        is_story = is_fact and len(value.split()) > _LONGEST_FACT
        if is_story or (key == "role" and not Role.named(value)):
            return SECTION
        if key == SHEET and not opens_with_a_rating(value):
            return SECTION
        if self.holds(key) == "entries" and not opens_with_a_rating(value):
            usual = usual_meaning(wordings(label)[-1])
            return usual if usual in self._holds else key
        return key

    def key_of_label(self, line: Line) -> str:
        """The key that a line's label stands for, whatever its value is."""
        return self.key_for(line.label_and_value[0])

    def is_labelled(self, line: Line) -> bool:
        """Whether a line has a known label, and a value that suits it."""
        label, value = line.label_and_value
        return bool(label and self.key_over(label, value))

    def gives_ratings(self, line: Line) -> bool:
        """Such as `Brawn 2` or `Skills: Brawl 2`, but not a sentence that starts like it."""
        if self.holds_a_list(self.key_of_label(line)):
            return opens_with_a_rating(line.label_and_value[1])
        _, rest = leading_ratings(line.text)
        return not rest and self.holds(self.rated_in(line.text)) == "ratings"

    def belongs_on_a_sheet(self, line: Line) -> bool:
        """Whether a line has a known label or gives ratings, and so is not part of the story."""
        return self.is_labelled(line) or self.gives_ratings(line)

    def rated_in(self, text: str) -> str:
        """The key that a text's first rating belongs under, if that rating is a known one."""
        ratings, _ = leading_ratings(text)
        return self.key_of_rating(ratings[0].name) if ratings else ""

    def key_of_rating(self, name: str) -> str:
        """The key that a rating of that name belongs under, or the empty text."""
        fixed = (key for key, names in self._names.items() if fold(name) in names)
        listed = (it.key for it in self.system.rated_lists() if it.includes(name, self.rules))
        return next(fixed, "") or next(listed, "")

    def has_names(self, key: str) -> bool:
        """Whether the ratings under a key are known by name."""
        return key in self._names

    def usual_name(self, key: str, name: str) -> str:
        """What a rating under that key is usually called, or the empty text for an unknown one."""
        return self._names.get(key, {}).get(fold(name), "")

    def likely_key(self, label: str) -> str:
        """The key that an unknown label is nearly, unless it is no more than another word."""
        meant = similar_name(label, self._labels)
        is_start = meant and meant.startswith(fold(label)) and len(meant) > len(fold(label)) + 1
        return self._labels[meant] if meant and not is_start else ""
