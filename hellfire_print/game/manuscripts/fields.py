"""The reader of labelled text: gathers lines into fields, and fields into characters."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest
from typing import Literal

from hellfire_print.game.manuscripts.outline import (
    PICTURE,
    Section,
    is_like_a_name,
    is_persona,
    outline,
)
from hellfire_print.game.manuscripts.vocabulary import Vocabulary
from hellfire_print.input.manuscripts.lines import (
    GROUP_HEADING,
    MOST_WORDS_IN_A_LABEL,
    Line,
    leading_ratings,
)
from hellfire_print.input.narrators.labels import Label, is_in_doubt, label_of, leads_on
from hellfire_print.input.narrators.notes import NOTES_KEY
from hellfire_print.input.notation import MARKS
from hellfire_print.input.words import SHEET

_TITLE = re.compile(r"[^\s:]{1,30}(?: [^\s:]{1,30}){0,7}(?<![,;.!?]):?")
_ENTRY_END = re.compile(rf"[\d){MARKS}]$")
_BEFORE_THE_VALUE = re.compile(r"[^:]*:(?:[*_]+(?=\s|$))?\s*")
_FAR = 200
"""No more fields than this stand between the start of a character and its ratings."""
_BROKEN_WORD = re.compile(r"\b([^\W\d_]+) ?[-‐\xad] *\n *([a-z]\S*) *")
EMPTIED = "\ufffc"
"""Stands for a line that held only the end of a word, so that lines keep their numbers."""


@dataclass
class Field:
    """A label or a heading, and the lines of its value. Loose text has neither key nor label."""

    start: Line
    key: str = ""
    label: str = ""
    lines: list[Line] = field(default_factory=list)
    kind: Literal["labelled", "section", "title", "persona", "picture", "worked out"] = "labelled"
    """A title is a short line on its own, which may be a character's name."""

    @property
    def is_listed(self) -> bool:
        """Whether its value starts below its label."""
        return bool(self.lines) and self.lines[0].position != self.start.position


def with_whole_words(text: str) -> str:
    """Join `Manipu-` and `lation`. The hyphen stays if the text has that word with one."""
    hyphenated = {"thin-blood", *re.findall(r"\b[^\W\d_]+-[^\W\d_]+", text.lower())}

    def joined(match: re.Match[str]) -> str:
        whole = f"{match[1]}-{match[2]}"
        word = whole if whole.lower().rstrip(".,;:)") in hyphenated else match[1] + match[2]
        return f"{word}\n{EMPTIED}" if text.startswith("\n", match.end()) else f"{word}\n"

    return _BROKEN_WORD.sub(joined, text)


def fields_in(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Field]:
    """All that a document's lines say, in their order."""
    reader = _Reader(vocabulary)
    for part in outline(lines, vocabulary):
        if isinstance(part, Section):
            reader.fields.append(
                Field(part.heading, part.key, part.title, [*part.lines], "section")
            )
        else:
            reader.read(part)
    return reader.fields


def each_character(fields: list[Field], vocabulary: Vocabulary) -> Iterator[list[Field]]:
    """Each character's fields. A further one starts where main ratings come round again."""
    anchors: list[int] = []
    seen: set[str] = set()
    for index, each in enumerate(fields):
        if each.key in vocabulary.layout.main_ratings and each.lines:
            ratings, _ = leading_ratings(" ".join(line.text for line in each.lines))
            names = {vocabulary.usual_name(each.key, it.name) for it in ratings} - {""}
            if not anchors or names & seen or fields[anchors[-1]].key != each.key:
                anchors.append(index)
                seen = set()
            seen |= names
    start = 0
    for this, following in pairwise(anchors):
        cuts = range(max(this + 1, following - _FAR), following + 1)
        both = fields[start : following + 1]
        _, end = max((_fit(both, cut - start, vocabulary), cut) for cut in cuts)
        yield fields[start:end]
        start = end
    yield fields[start:]


def _fit(fields: list[Field], cut: int, vocabulary: Vocabulary) -> tuple[int, ...]:
    """How well a new character would start at `cut`, when its ratings are the last of `fields`."""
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


class _Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.fields: list[Field] = []

    def read(self, run: Sequence[Line]) -> None:
        lines = _one_label_each(self._worded(run), self._vocabulary)
        for line, following in zip_longest(lines, lines[1:]):
            self._add(line, following)

    def _worded(self, run: Sequence[Line]) -> Iterator[Line]:
        """Without rulers, and headings such as Physical that only group some ratings."""
        after_gap = False
        for line, following in zip_longest(run, run[1:]):
            is_group = GROUP_HEADING.fullmatch(line.text) and (
                line.level
                or (following and self._vocabulary.rated_in(following.text))
                or (following and GROUP_HEADING.fullmatch(following.text))
            )
            if line.text and not is_group:
                yield replace(line, after_gap=True) if after_gap else line
            after_gap = not line.text

    def _add(self, line: Line, following: Line | None) -> None:
        last = self.fields[-1] if self.fields and self.fields[-1].kind != "section" else None
        label, value = line.label_and_value
        key = self._key(line, last, following)
        if key and not label:
            label, value = value, ""
        if own := self._on_its_own(line, last, key):
            self.fields.append(own)
        elif last and not key and self._goes_on(last, line, following):
            last.lines.append(line)
        elif not key and (rated := self._rated_in(line)):
            self.fields.append(Field(line, rated, "", [line]))
        elif key or (label[:1].isupper() and not (self._is_title(line, following) and not value)):
            self.fields.append(Field(line, key, label, [_value(line, value)] if value else []))
        else:
            is_title = self._is_title(line, following)
            self.fields.append(Field(line, "", "", [line], "title" if is_title else "labelled"))

    def _key(self, line: Line, last: Field | None, following: Line | None) -> str:
        label, value = line.label_and_value
        if line.note and not self._vocabulary.is_chosen(label):
            return NOTES_KEY
        if label:
            key = self._vocabulary.key_over(label, value)
        elif line.level or not (line.has_bullet or self._is_cut_short(last)):
            key = self._vocabulary.key_for(value)
            if following and self._vocabulary.holds(key) == "entries":
                key = self._vocabulary.key_over(value, following.text)
        else:
            return ""
        words = label or value
        if key == NOTES_KEY and not (is_in_doubt(words) or self._vocabulary.is_chosen(words)):
            # A list's entry stays in its list, and The Storyteller may be a name.
            return key if not line.has_bullet and label_of(words) == Label.SURE else ""
        return key

    def _rated_in(self, line: Line) -> str:
        """A sentence may start like a rating, as in `Medicine 3 times a day`."""
        key = self._vocabulary.rated_in(line.text)
        is_sentence = re.match("[a-z]+ [a-z]", leading_ratings(line.text)[1])
        return "" if is_sentence else key

    def _on_its_own(self, line: Line, last: Field | None, key: str) -> Field | None:
        is_in_head = all(not each.key or each.key == SHEET for each in self.fields[-9:])
        if line.level and not key:
            return Field(line, "", "", [line], "title")
        if PICTURE.fullmatch(line.raw.strip()) and not (last and last.key == NOTES_KEY):
            return Field(line, "", "", [line], "picture")
        follows_title = any(each.kind == "title" for each in self.fields[-2:])
        is_next = last and last.kind in ("title", "picture") and follows_title and is_in_head
        if is_next and is_persona(line) and not line.note:
            return Field(line, "", "", [line], "persona")
        if self._vocabulary.layout.is_worked_out(line.part(line.text)):
            return Field(line, "", "", [line], "worked out")
        return None

    def _is_title(self, line: Line, following: Line | None) -> bool:
        is_short = _TITLE.fullmatch(line.text) and not line.has_bullet and following
        is_over_a_label = following and self._vocabulary.key_for(following.label_and_value[0])
        if line.text.endswith(":") and not is_over_a_label:
            return False
        return bool(is_short and not line.text[0].islower() and not line.text.isdecimal())

    def _is_cut_short(self, field: Field | None) -> bool:
        """Whether a list of ratings stops in the middle of an entry."""
        if not field or self._vocabulary.holds(field.key) != "ratings":
            return False
        text = " ".join(line.text for line in field.lines[-20:])
        if text.count("(") > text.count(")") and len(field.lines) < 20:
            return True
        if field.lines and field.lines[-1].has_bullet:
            return False
        if text.endswith(")"):
            return not re.search(rf"[\d{MARKS}] ?\([^()]*\)$", text)
        return not re.search(rf"(?i)(?:[\d?{MARKS}][,;]?|\.|\bnone|n/a|^[-–—])$", text)

    def _goes_on(self, field: Field, line: Line, following: Line | None) -> bool:
        """Whether a line with no known label continues the field above it."""
        holds, label = self._vocabulary.holds(field.key), line.label_and_value[0]
        if field.kind not in ("labelled", "title") or field.key == SHEET:
            return False
        if holds == "ratings":
            return self._ratings_go_on(field, line, following)
        if holds == "entries":
            return self._list_goes_on(field, line, following)
        is_heading = line.after_gap and line.text.endswith(":") and not is_like_a_name(label)
        is_entry = line.has_bullet or (field.key == "relationships" and not is_heading)
        is_label = label[:1].isupper() and (
            len(label.split()) < 3 or holds != "prose" or is_heading
        )
        rated = self._rated_in(line) and not leading_ratings(line.text)[1]
        if (is_label and not is_entry) or (rated and not (line.has_bullet and field.key)):
            return False
        return not field.lines or self._text_goes_on(field, line, following)

    def _text_goes_on(self, field: Field, line: Line, following: Line | None) -> bool:
        holds, last = self._vocabulary.holds(field.key), field.lines[-1].text
        if holds == "number" or last.endswith("/") or line.text.startswith("/"):
            return last.endswith("/") or line.text.startswith("/")
        if field.kind == "title" or holds == "text":
            is_wrapped = holds == "text" and len(last.split()) > 6 and last[-1].isalpha()
            is_begun = line.text[0].islower() or line.text[0] == "(" or is_wrapped
            return not (line.after_gap or field.start.level) and is_begun
        if line.after_gap:
            is_short = field.label and not field.key and not field.is_listed and last[-1].isalnum()
            return not (is_short or self._names_a_block(line, following, loosely=True))
        return not (last[-1] in ".!?" and self._names_a_block(line, following))

    def _list_goes_on(self, field: Field, line: Line, following: Line | None) -> bool:
        label, value = line.label_and_value
        if self._starts_main_ratings(line) or re.match(r"[\w ]+=", line.text):
            return False
        if line.has_bullet or not field.lines:
            return True
        if self._names_a_block(line, following):
            return False
        looks_right = line.is_set_in or bool(_ENTRY_END.search(line.text))
        if label:
            is_like_last = field.start.level or ":" in field.lines[-1].text
            return bool(value and (is_like_last or (looks_right and not line.after_gap)))
        is_spaced_out = field.start.level or field.lines[-1].after_gap
        return not line.after_gap or (field.is_listed and bool(looks_right or is_spaced_out))

    def _starts_main_ratings(self, line: Line) -> bool:
        """A Skill may have the name of a Stat, once the Stats have been given."""
        key = self._rated_in(line)
        is_main = key in self._vocabulary.layout.main_ratings
        return is_main and not any(each.key == key and each.lines for each in self.fields)

    def _ratings_go_on(self, field: Field, line: Line, following: Line | None) -> bool:
        label, rated = line.label_and_value[0], self._rated_in(line)
        ratings, _ = leading_ratings(line.text)
        is_open = not self._vocabulary.has_names(field.key)
        if not field.lines and rated and not is_open:
            return rated == field.key
        if self._is_cut_short(field):
            return bool(rated or ratings or line.has_bullet) or not label
        if rated:
            return rated == field.key or is_open
        if line.text[0] in "(,;" or field.lines[-1].text[-1] in ",;":
            return not label
        if line.has_bullet and (ratings or line.raw.startswith("  ")):
            return True
        if line.text.isupper() and self._vocabulary.usual_name(field.key, line.text):
            return True
        # One name at the end of a line may be half of an entry, or the next character's.
        both = f"{line.text} {following.text}" if following else ""
        is_rating = ratings and not self._names_a_block(line, following)
        is_next = (field.start.level or not line.after_gap) and (field.label or not label)
        return bool(self._vocabulary.rated_in(both) == field.key or (is_rating and is_next))

    def _names_a_block(self, line: Line, following: Line | None, *, loosely: bool = False) -> bool:
        """Whether a line looks like a name, above a label that can open a character."""
        if not following or not self._is_title(line, following) or _ENTRY_END.search(line.text):
            return False
        key = self._vocabulary.key_for(following.label_and_value[0])
        opens = key in self._vocabulary.layout.main_ratings or self._vocabulary.holds(key) == "text"
        return opens or (loosely and bool(key or self._rated_in(following)))


def _value(line: Line, value: str) -> Line:
    """What follows a line's label, with its emphasis."""
    label = _BEFORE_THE_VALUE.match(line.raw)
    is_whole = (
        label and label[0].count("**") % 2 == 0 and line.text.partition(":")[2].strip() == value
    )
    return Line(line.raw[label.end() :] if label and is_whole else value, value, line.position)


def _one_label_each(lines: Iterable[Line], vocabulary: Vocabulary) -> list[Line]:
    """The same words, with each label whole and at the start of a line."""
    whole: list[Line] = []
    for line in lines:
        whole[-1:] = _with_whole_label(whole[-1], line, vocabulary) if whole else [line]
    return [part for line in whole for part in _split(line, vocabulary)]


def _reworded(line: Line, text: str) -> Line:
    return line if text == line.text else replace(line, raw=text, text=text)


def _with_whole_label(before: Line, line: Line, vocabulary: Vocabulary) -> list[Line]:
    """Move `Blood` down to `Potency: 3`."""
    end, colon, _ = line.text.partition(":")
    words = before.text.split(" ")
    may_be_broken = (
        colon and before.text and not (line.after_gap or line.has_bullet or before.level)
    )
    for count in range(min(len(words), MOST_WORDS_IN_A_LABEL), 0, -1) if may_be_broken else ():
        start = " ".join(words[-count:])
        key = vocabulary.key_for(f"{start} {end}")
        is_longer = key and (key != vocabulary.key_for(end) or label_of(f"{start} {end}"))
        if start[0].isupper() and ":" not in start and start[-1] not in ".!?" and is_longer:
            whole = f"{start} {line.text}"
            if rest := " ".join(words[:-count]):
                return [_reworded(before, rest), _reworded(line, whole)]
            return [_reworded(before, whole)]
    return [before, line]


def _split(line: Line, vocabulary: Vocabulary) -> Iterator[Line]:
    """`Humanity: 5 Generation: 9th` is two lines. In prose, a label must lead to a rating."""
    words, start, depth = line.text.split(" "), 0, 0
    label = line.label_and_value[0]
    is_prose = vocabulary.holds(key := vocabulary.key_for(label)) == "prose" and bool(key)
    for index, word in enumerate(() if line.note or line.level else words):
        depth += word.count("(") + word.count("[") - word.count(")") - word.count("]")
        if depth > 0 or not word.endswith(":"):
            continue
        for first in range(max(start, index + 1 - MOST_WORDS_IN_A_LABEL), index + 1):
            label = " ".join(words[first : index + 1])
            if not re.fullmatch(r"[A-Z][A-Za-z ]* ?:", label):
                continue
            if not (key := vocabulary.key_for(label[:-1].strip())):
                continue
            if label_of(label) and first and leads_on(words[first - 1]):
                break
            is_rating = re.search(r"\d", " ".join(words[index + 1 : index + 3]))
            if first > start and (is_rating or not is_prose):
                yield _reworded(line, " ".join(words[start:first]).rstrip(" ,;|"))
                line, start = Line("", "", line.position), first
                is_prose = vocabulary.holds(key) == "prose"
            break
    yield _reworded(line, " ".join(words[start:]))
