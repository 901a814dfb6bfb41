"""Cuts a document at its headings: into sections of prose, and the labelled lines between them.

A heading is one of three things. A title is at the top, and may be the character's name. One over a
sheet, such as `Skills` or `Details`, is read with the lines below it. Any other opens a section.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from hellfire_print.game.manuscripts.labelled_lines import with_tables_as_lines
from hellfire_print.game.manuscripts.vocabulary import Vocabulary
from hellfire_print.input.manuscripts.lines import (
    BOLD_LINE,
    Line,
    leading_ratings,
)
from hellfire_print.input.narrators.labels import Label, Reach, ends_a_note, label_of, reach_of
from hellfire_print.input.narrators.notes import NOTES_KEY
from hellfire_print.input.spelling import fold
from hellfire_print.input.words import SHEET, holds_a_word

PICTURE = re.compile(
    r"!\[[^\]]*\]\(<?([^()<>]+?)>?(?: \"[^\"]*\")?\)|!\[\[([^\]|]+)(?:\|[^\]]*)?\]\]"
)
_ITALIC = re.compile(r"([*_])(?!\s)(?:(?!\1).)+\1(?:[ ;]+\1(?:(?!\1).)+\1)*\\?")
_ONLY_WORDS = re.compile(r"[^\W\d][^\d:|.!,()]{4,50}")
_LONGEST_PERSONA = 120
_NEARBY = 60
"""So many lines under a heading tell what stands under it."""


class Section(NamedTuple):
    """A heading, and all that stands under it."""

    heading: Line
    key: str
    """Empty for a section of the author's own."""
    lines: list[Line]


def outline(typed: Sequence[Line], vocabulary: Vocabulary) -> Iterator[Section | list[Line]]:
    """The sections, and the runs of lines between them. A title stays a line, with its level."""
    lines = [_with_capitals_as_heading(line, vocabulary) for line in typed]
    note_ends = _join_long_notes(lines, vocabulary)
    headings = _headings_in(lines, vocabulary)
    titles = _titles_in(lines, headings)
    last = headings.get(len(lines) - 1)
    if last and last.index and last.level == BOLD_LINE and not (last.key or last.index in titles):
        # A last line such as GOOD LUCK heads nothing.
        lines[-1] = replace(last.line, level=0)
        headings = _headings_in(lines, vocabulary)

    run, index = list[Line](), 0
    while index < len(lines):
        line, heading, end = lines[index], headings.get(index), index + 1
        if not heading or index in titles:
            run.append(line)
        elif heading.is_over_a_sheet:
            run.append(line if heading.key else replace(line, level=0, after_gap=True))
        else:
            end = note_ends.get(index) or heading.end_of_section(headings)
            yield with_tables_as_lines(run, vocabulary)
            yield Section(line, heading.key, lines[index + 1 : end])
            run = []
        index = end
    yield with_tables_as_lines(run, vocabulary)


def is_persona(line: Line) -> bool:
    """Whether it is a short line in italics, as stands under a name."""
    return bool(_ITALIC.fullmatch(line.raw.strip())) and len(line.text) <= _LONGEST_PERSONA


def is_like_a_name(text: str) -> bool:
    """Whether some words could name a person, as `What You Saw` could not."""
    name = re.sub(r"\(.*", "", text)
    return len(name.split()) < 6 and not holds_a_word(name, "in no name")


class _Heading:
    """A line that has a level, and what the lines around it tell of it."""

    def __init__(self, lines: Sequence[Line], index: int, vocabulary: Vocabulary) -> None:
        self._lines, self.index, self._vocabulary = lines, index, vocabulary
        self.line, self.level = lines[index], lines[index].level

    @cached_property
    def _body(self) -> list[Line]:
        """The first lines with words between it and the next heading."""
        below = self._lines[self.index + 1 : self.index + 1 + _NEARBY]
        return list(filter(_has_words, takewhile(lambda line: not line.level, below)))

    @cached_property
    def _body_as_sheet(self) -> list[Line]:
        return with_tables_as_lines(self._body, self._vocabulary)

    @cached_property
    def key(self) -> str:
        """What it stands for, given what is under it. Empty if it is the author's own."""
        vocabulary, title = self._vocabulary, self.line.text.removesuffix(":")
        if label_of(title) and not vocabulary.is_chosen(title):
            return NOTES_KEY
        key = vocabulary.key_for(title)
        if key == SHEET:
            lines = self._body_as_sheet
            return SHEET if not lines or any(map(vocabulary.belongs_on_a_sheet, lines)) else ""
        # After a fact such as the clan, the next paragraph may be anything.
        opening = self._body[: 1 if vocabulary.holds_a_fact(key) else 3]
        return vocabulary.key_over(title, " ".join(line.text for line in opening)) or key

    @cached_property
    def is_over_a_sheet(self) -> bool:
        """Whether facts or ratings follow. Under an unknown heading, most lines must be such."""
        vocabulary = self._vocabulary
        if self.key:
            return self.key == SHEET or not vocabulary.holds_story(self.key)
        lines = self._body_as_sheet
        rated = sum(map(vocabulary.gives_ratings, lines))
        return bool(rated) and 2 * (rated + sum(map(vocabulary.is_labelled, lines))) > len(lines)

    @property
    def is_the_games_title(self) -> bool:
        """Whether it repeats the `title` of game.yaml."""
        return fold(self.line.text) == fold(self._vocabulary.title)

    def is_first_title(self) -> bool:
        """Whether it is a title, given that no heading above it is."""
        if self.key:
            # A character may be called the Storyteller, and then each other heading is a lower one.
            is_top = self.level == 1 and sum(each.level == 1 for each in self._lines) == 1
            may_be_a_name = Label.NONE < label_of(self.line.text) < Label.SURE
            return self.key == NOTES_KEY and is_top and not self.index and may_be_a_name
        above = list(filter(_has_words, self._lines[: self.index]))
        follows_a_sheet = any(map(self._vocabulary.belongs_on_a_sheet, above))
        return not above or (self.level == 1 and not follows_a_sheet)

    def is_title_after(self, title: "_Heading", following: "_Heading | None") -> bool:
        """Whether it is a further title, as a name is under that of a game or a family."""
        if self.key:
            return False
        first = next(iter(self._body_as_sheet), None)
        if title.is_the_games_title or (first and is_persona(first) and first.text[-1:] != "."):
            return True
        is_as_large = self.level <= title.level
        if first and self._vocabulary.belongs_on_a_sheet(first):
            return is_as_large
        if not following:
            return False
        heads_the_rest = is_as_large and self.level < following.level
        is_name_over_a_key = not first and bool(following.key) and is_like_a_name(self.line.text)
        return heads_the_rest or is_name_over_a_key

    def end_of_section(self, headings: Mapping[int, "_Heading"]) -> int:
        """The index of the first line that no longer stands under it."""
        for index in range(self.index + 1, len(self._lines)):
            other = headings.get(index)
            if self._ends_at_heading(other) if other else self._ends_at_line(self._lines[index]):
                return index
        return len(self._lines)

    @property
    def _is_a_marked_note(self) -> bool:
        """The narrators' notes under a true heading take in all up to another as large."""
        return self.key == NOTES_KEY and self.level != BOLD_LINE

    def _ends_at_line(self, line: Line) -> bool:
        """Ratings with a label end a section, and a label in bold ends one that is headed so."""
        key = self._vocabulary.key_of_label(line)
        if self._is_a_marked_note or not key or line.is_set_in:
            return False
        # Sire and Pack may as well be someone to whom the character is related.
        is_a_person = self.key == "relationships" and self._vocabulary.holds(key) == "text"
        is_as_bold = self.level == BOLD_LINE and line.raw.startswith("**")
        return (is_as_bold and not is_a_person) or self._vocabulary.gives_ratings(line)

    def _ends_at_heading(self, other: "_Heading") -> bool:
        is_bold, is_of_people = other.level == BOLD_LINE, self.key == "relationships"
        if self._is_a_marked_note:
            return other.level <= self.level
        if other.level <= self.level:
            # Under `**Relationships**`, each person may have a line in bold too.
            has_subheadings = is_of_people and self._lines[self.index + 1].level
            is_a_person = is_bold and not other.key and is_like_a_name(other.line.text)
            return not (has_subheadings and is_a_person)
        if self._vocabulary.holds_a_list(other.key) and other.key != self.key:
            return True
        # What a round or a relationship holds stays in it, whatever it is called.
        return bool(is_bold and self.key and other.key and not is_of_people)


def _with_capitals_as_heading(line: Line, vocabulary: Vocabulary) -> Line:
    """Plain text has no other way to set a heading off. `STRENGTH` alone is a rating's name."""
    is_alone = line.after_gap and not (line.level or line.has_bullet)
    if not (is_alone and line.raw.isupper() and _ONLY_WORDS.fullmatch(line.raw)):
        return line
    is_key = vocabulary.key_for(line.text) or label_of(line.text)
    is_rating = leading_ratings(line.text)[0] or vocabulary.key_of_rating(line.text)
    return replace(line, level=BOLD_LINE) if is_key or not is_rating else line


def _join_long_notes(lines: list[Line], vocabulary: Vocabulary) -> dict[int, int]:
    """Make one section of each note that holds headings, and give its end by its start."""
    ends = {}
    for start, end in list(_long_notes(lines, vocabulary)):
        has_headings = any(it.level and not ends_a_note(it.text) for it in lines[start + 1 : end])
        is_section = has_headings or 0 < lines[start].level < BOLD_LINE
        lines[start:end] = [replace(line, level=0) for line in lines[start:end]]
        if is_section:
            lines[start], ends[start] = replace(lines[start], level=1), end
    return ends


def _long_notes(lines: list[Line], vocabulary: Vocabulary) -> Iterator[tuple[int, int]]:
    """The start and end of each note that no heading ends.

    Its label says `from here on`, is closed as by `[/GM]`, or has a heading straight under it.
    """
    labels = [
        index
        for index, line in enumerate(lines)
        if line.note and not (line.note.text or vocabulary.is_chosen(line.note.label))
    ]
    done = 1  # The first line may be a name.
    for start, following in pairwise([*labels, len(lines)]):
        below = range(start + 1, min(following + 1, len(lines)))
        if reach_of(lines[start].text) is Reach.ALL_BELOW:
            end = len(lines)
        elif closer := next((it for it in below if _closes(lines[it], lines[start])), 0):
            end = closer + 1
        elif below and lines[start + 1].level and not 0 < lines[start].level < BOLD_LINE:
            keys = (it for it in below if lines[it].level and vocabulary.key_for(lines[it].text))
            end = next(keys, following)
        else:
            continue
        if start >= done and any(line.level for line in lines[start:end]) and end > start + 1:
            yield start, (done := end)


def _closes(line: Line, label: Line) -> bool:
    return ends_a_note(line.text) or ("<summary>" in label.raw and "</details>" in line.raw)


def _headings_in(lines: Sequence[Line], vocabulary: Vocabulary) -> dict[int, _Heading]:
    return {at: _Heading(lines, at, vocabulary) for at, line in enumerate(lines) if line.level}


def _titles_in(lines: Sequence[Line], headings: Mapping[int, _Heading]) -> set[int]:
    """The index of each title. They end at the first section, or at text under one of them."""
    titles: list[_Heading] = []
    following = dict(pairwise(headings.values()))
    for index, line in enumerate(lines):
        if not (heading := headings.get(index)):
            if titles and _has_words(line) and not is_persona(line):
                break
        elif (
            heading.is_title_after(titles[-1], following.get(heading))
            if titles
            else heading.is_first_title()
        ):
            titles.append(heading)
        elif heading.key != SHEET:
            break
    return {each.index for each in titles}


def _has_words(line: Line) -> bool:
    return bool(line.text) and not PICTURE.fullmatch(line.raw)
