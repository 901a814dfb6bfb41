"""The reader of labelled text: gathers lines into fields, and fields into characters.

A section is one field. Between sections, each line starts a field or continues the one above. A
known label always starts one, and `_continues` decides for any other line.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, zip_longest
from typing import Literal, TypeAlias

from hellfire_print.game.manuscripts.labelled_lines import with_one_label_each
from hellfire_print.game.manuscripts.outline import (
    PICTURE,
    Section,
    is_like_a_name,
    is_persona,
    outline,
)
from hellfire_print.game.manuscripts.vocabulary import Vocabulary
from hellfire_print.input.manuscripts.lines import (
    Line,
    leading_ratings,
)
from hellfire_print.input.narrators.labels import Label, is_in_doubt, label_of
from hellfire_print.input.narrators.notes import NOTES_KEY
from hellfire_print.input.notation import MARKS
from hellfire_print.input.words import SHEET

_TITLE = re.compile(r"[^\s:]{1,30}(?: [^\s:]{1,30}){0,7}(?<![,;.!?]):?")
_ENTRY_END = re.compile(rf"[\d){MARKS}]$")
_BEFORE_THE_VALUE = re.compile(r"[^:]*:(?:[*_]+(?=\s|$))?\s*")
_LONGEST_HEAD = 9
"""A persona has no key among so many fields above it."""
_LONGEST_ENTRY = 20
"""In lines. A bracket that stays open for longer is a slip."""
_FAR = 200
"""No more fields than this stand between the start of a character and its ratings."""

Kind: TypeAlias = Literal["labelled", "section", "title", "persona", "picture", "worked out"]
"""A title is a short line on its own, which may be a character's name."""


@dataclass
class Field:
    """A label or a heading, and the lines of its value. Loose text has neither key nor label."""

    start: Line
    key: str = ""
    label: str = ""
    lines: list[Line] = field(default_factory=list)
    kind: Kind = "labelled"

    @property
    def is_listed(self) -> bool:
        """Whether its value starts below its label."""
        return bool(self.lines) and self.lines[0].position != self.start.position


def fields_in(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Field]:
    """All that a document's lines say, in their order."""
    fields: list[Field] = []
    for part in outline(lines, vocabulary):
        if isinstance(part, Section):
            title = part.heading.text.removesuffix(":").strip()
            fields.append(Field(part.heading, part.key, title, part.lines, "section"))
        else:
            run = with_one_label_each(part, vocabulary)
            for line, below in zip_longest(run, run[1:]):
                _NextLine(line, below, fields, vocabulary).add()
    return fields


def each_character(fields: list[Field], vocabulary: Vocabulary) -> Iterator[list[Field]]:
    """Each character's fields. A further one starts somewhere before its main ratings."""
    start = 0
    for this, following in pairwise(_starts_of_main_ratings(fields, vocabulary)):
        cuts = range(max(this + 1, following - _FAR), following + 1)
        both = fields[start : following + 1]
        _, end = max((_fitness(both, cut - start, vocabulary), cut) for cut in cuts)
        yield fields[start:end]
        start = end
    yield fields[start:]


def _starts_of_main_ratings(fields: list[Field], vocabulary: Vocabulary) -> list[int]:
    """One for each character. Their ratings may take several fields, but none comes twice."""
    starts: list[int] = []
    seen: set[str] = set()
    for index, each in enumerate(fields):
        if each.key in vocabulary.layout.main_ratings and each.lines:
            ratings, _ = leading_ratings(" ".join(line.text for line in each.lines))
            names = {vocabulary.usual_name(each.key, it.name) for it in ratings} - {""}
            if not starts or names & seen or fields[starts[-1]].key != each.key:
                starts.append(index)
                seen = set()
            seen |= names
    return starts


def _fitness(fields: list[Field], cut: int, vocabulary: Vocabulary) -> tuple[int, ...]:
    """How well a new character would start at `cut`, when its ratings are the last of `fields`.

    Each sign counts only where those before it are equal.
    """
    sides = (fields[max(cut - _FAR, 0) : cut], fields[cut:])
    keys = [[(each.key, each.label.lower()) for each in side if each.key] for side in sides]
    repeats = sum(len(each) - len(set(each)) for each in keys)
    # These follow the main ratings, so the next character never opens with them.
    repeats += sum(vocabulary.holds(each.key) == "ratings" for each in fields[cut:-1])
    first = fields[cut]
    is_name = first.key == "name" or first.kind == "title"
    opens_alike = first.key != "" and keys[0][:1] == [(first.key, first.label.lower())]
    follows_title = is_name and fields[cut - 1].kind == "title" and not first.start.after_gap
    is_a_fact = bool(first.key) and vocabulary.holds(first.key) == "text"
    return -repeats, is_name, not follows_title, first.start.after_gap, opens_alike, is_a_fact


class _NextLine:
    """The line in hand, between the fields so far and the line below it."""

    def __init__(
        self, line: Line, below: Line | None, fields: list[Field], vocabulary: Vocabulary
    ) -> None:
        self._line, self._below, self._fields, self._vocabulary = line, below, fields, vocabulary
        self._label, self._value = line.label_and_value
        self._ratings, self._after_ratings = leading_ratings(line.text)
        self._above = fields[-1] if fields and fields[-1].kind != "section" else None
        """The field that it may continue."""

    def add(self) -> None:
        """Put it into the fields."""
        line, key = self._line, self._key()
        if kind := self._kind_by_itself(key):
            self._fields.append(Field(line, lines=[line], kind=kind))
        elif key:
            self._fields.append(self._labelled(key))
        elif self._above and self._continues(self._above):
            self._above.lines.append(line)
        elif self._rated_key:
            self._fields.append(Field(line, self._rated_key, lines=[line]))
        elif self._label[:1].isupper() and (self._value or not self._is_title):
            self._fields.append(self._labelled(""))
        else:
            self._fields.append(
                Field(line, lines=[line], kind="title" if self._is_title else "labelled")
            )

    def _labelled(self, key: str) -> Field:
        if not self._label:
            # It is all label, as `Skills` is.
            return Field(self._line, key, self._value)
        lines = [_value_of(self._line, self._value)] if self._value else []
        return Field(self._line, key, self._label, lines)

    # What the line is.

    def _key(self) -> str:
        """What its label stands for, or all of its words if it has none."""
        line, vocabulary = self._line, self._vocabulary
        if line.note and not vocabulary.is_chosen(self._label):
            return NOTES_KEY
        words = self._label or self._value
        if self._label:
            key = vocabulary.key_over(self._label, self._value)
        elif not line.level and (line.has_bullet or self._follows_half_a_rating):
            return ""
        else:
            key = vocabulary.key_for(words)
            if self._below and vocabulary.holds(key) == "entries":
                key = vocabulary.key_over(words, self._below.text)
        if key == NOTES_KEY and not (is_in_doubt(words) or vocabulary.is_chosen(words)):
            # A list's entry stays in its list, and The Storyteller may be a name.
            return key if not line.has_bullet and label_of(words) == Label.SURE else ""
        return key

    def _kind_by_itself(self, key: str) -> Kind | None:
        """Its kind, if it is no label and no part of another field's value."""
        line, above = self._line, self._above
        if line.level and not key:
            return "title"
        if PICTURE.fullmatch(line.raw.strip()) and not (above and above.key == NOTES_KEY):
            return "picture"
        if self._is_under_the_title and is_persona(line) and not line.note:
            return "persona"
        return "worked out" if self._vocabulary.layout.is_worked_out(line.part(line.text)) else None

    @property
    def _is_under_the_title(self) -> bool:
        """A picture may come between the two."""
        kinds = [each.kind for each in self._fields[-2:]]
        is_in_head = all(each.key in ("", SHEET) for each in self._fields[-_LONGEST_HEAD:])
        return is_in_head and (kinds[-1:] == ["title"] or kinds == ["title", "picture"])

    @cached_property
    def _rated_key(self) -> str:
        return _rated_in(self._line, self._vocabulary)

    @cached_property
    def _key_below(self) -> str:
        return self._vocabulary.key_of_label(self._below) if self._below else ""

    @cached_property
    def _is_title(self) -> bool:
        """Whether it is a few words that head something. With a colon, that must be a label."""
        text = self._line.text
        if not self._below or self._line.has_bullet or (text.endswith(":") and not self._key_below):
            return False
        return bool(_TITLE.fullmatch(text)) and not text[0].islower() and not text.isdecimal()

    def _is_a_name(self, *, over_any_key: bool = False) -> bool:
        """Whether it looks like a further character's name, over a fact or the main ratings."""
        if not (self._below and self._is_title) or _ENTRY_END.search(self._line.text):
            return False
        key, vocabulary = self._key_below, self._vocabulary
        if key in vocabulary.layout.main_ratings or vocabulary.holds(key) == "text":
            return True
        return over_any_key and bool(key or _rated_in(self._below, vocabulary))

    @cached_property
    def _follows_half_a_rating(self) -> bool:
        """Whether the field above is a list of ratings that stops in the middle of an entry."""
        if not self._above or self._vocabulary.holds(self._above.key) != "ratings":
            return False
        lines = self._above.lines
        text = " ".join(line.text for line in lines[-_LONGEST_ENTRY:])
        if text.count("(") > text.count(")") and len(lines) < _LONGEST_ENTRY:
            return True
        if lines and lines[-1].has_bullet:
            return False
        if text.endswith(")"):
            # `Brawl 2 (Grappling)` is whole, but `Brawl (Grappling)` lacks its level.
            return not re.search(rf"[\d{MARKS}] ?\([^()]*\)$", text)
        return not re.search(rf"(?i)(?:[\d?{MARKS}][,;]?|\.|\bnone|n/a|^[-–—])$", text)

    # Whether it continues the field above, given that it has no known label.

    def _continues(self, field: Field) -> bool:
        holds = self._vocabulary.holds(field.key)
        if field.kind not in ("labelled", "title") or field.key == SHEET:
            return False
        if holds == "ratings":
            return self._continues_ratings(field)
        if holds == "entries":
            return self._continues_entries(field)
        if self._breaks_off_text(field):
            return False
        return not field.lines or self._continues_text(field)

    def _breaks_off_text(self, field: Field) -> bool:
        """Whether it is all ratings, or has a label of the author's own."""
        line, label = self._line, self._label
        if self._rated_key and not self._after_ratings and not (line.has_bullet and field.key):
            return True
        is_heading = line.after_gap and line.text.endswith(":") and not is_like_a_name(label)
        is_entry = line.has_bullet or (field.key == "relationships" and not is_heading)
        # In prose, three words before a colon are more likely the start of a sentence.
        is_prose = self._vocabulary.holds(field.key) == "prose"
        is_sentence = is_prose and len(label.split()) > 2 and not is_heading
        return label[:1].isupper() and not (is_entry or is_sentence)

    def _continues_text(self, field: Field) -> bool:
        line, last, holds = self._line, field.lines[-1].text, self._vocabulary.holds(field.key)
        if last.endswith("/") or line.text.startswith("/"):
            return True
        if holds == "number":
            return False
        if holds == "text" or field.kind == "title":
            # A fact or a title has one line, unless that was plainly wrapped.
            is_full = holds == "text" and len(last.split()) > 6 and last[-1].isalpha()
            is_wrapped = is_full or line.text[0].islower() or line.text[0] == "("
            return is_wrapped and not (line.after_gap or field.start.level)
        if line.after_gap:
            # `Hat: black` is a fact of the author's own, and has no second paragraph.
            is_a_fact = field.label and not field.key and not field.is_listed and last[-1].isalnum()
            return not (is_a_fact or self._is_a_name(over_any_key=True))
        return not (last[-1] in ".!?" and self._is_a_name())

    def _continues_entries(self, field: Field) -> bool:
        line = self._line
        if self._starts_main_ratings or re.match(r"[\w ]+=", line.text):
            return False
        if line.has_bullet or not field.lines:
            return True
        if self._is_a_name():
            return False
        is_like_an_entry = line.is_set_in or bool(_ENTRY_END.search(line.text))
        if self._label:
            # `Knife: old` is an entry under a heading, or among others of its shape.
            is_like_last = field.start.level or ":" in field.lines[-1].text
            return bool(self._value and (is_like_last or (is_like_an_entry and not line.after_gap)))
        is_spaced_out = field.start.level or field.lines[-1].after_gap
        return not line.after_gap or (field.is_listed and bool(is_like_an_entry or is_spaced_out))

    @property
    def _starts_main_ratings(self) -> bool:
        """A Skill may have the name of a Stat, once the Stats have been given."""
        key = self._rated_key
        is_main = key in self._vocabulary.layout.main_ratings
        return is_main and not any(each.key == key and each.lines for each in self._fields)

    def _continues_ratings(self, field: Field) -> bool:
        line, vocabulary, key = self._line, self._vocabulary, self._rated_key
        takes_any_name = not vocabulary.has_names(field.key)
        if key:
            is_rest_of_entry = field.lines and self._follows_half_a_rating
            return bool(key == field.key or takes_any_name or is_rest_of_entry)
        if self._follows_half_a_rating:
            return bool(self._ratings or line.has_bullet or not self._label)
        if line.text[0] in "(,;" or field.lines[-1].text[-1] in ",;":
            return not self._label
        if line.has_bullet and (self._ratings or line.raw.startswith("  ")):
            return True
        if line.text.isupper() and vocabulary.usual_name(field.key, line.text):
            return True
        # A name alone may be half of an entry, whose level is on the line below.
        both = f"{line.text} {self._below.text}" if self._below else ""
        if vocabulary.rated_in(both) == field.key:
            return True
        is_close = (field.start.level or not line.after_gap) and (field.label or not self._label)
        return bool(self._ratings and is_close and not self._is_a_name())


def _rated_in(line: Line, vocabulary: Vocabulary) -> str:
    """The key of the rating that a line opens with. `Medicine 3 times a day` is a sentence."""
    is_sentence = re.match("[a-z]+ [a-z]", leading_ratings(line.text)[1])
    return "" if is_sentence else vocabulary.rated_in(line.text)


def _value_of(line: Line, value: str) -> Line:
    """What follows a line's label, with its emphasis."""
    label = _BEFORE_THE_VALUE.match(line.raw)
    is_whole = (
        label and label[0].count("**") % 2 == 0 and line.text.partition(":")[2].strip() == value
    )
    return Line(line.raw[label.end() :] if label and is_whole else value, value, line.position)
