"""Cuts a document at its headings: into sections of prose, and the labelled lines between them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from hellfire_print.game.manuscripts.vocabulary import Vocabulary
from hellfire_print.input.manuscripts.lines import (
    BOLD_LINE,
    BULLET,
    GROUP_HEADING,
    LEVEL,
    Line,
    cells_of,
    is_under_a_header,
    leading_ratings,
    opens_with_a_rating,
    unmarked,
)
from hellfire_print.input.narrators.labels import Label, label_of
from hellfire_print.input.narrators.notes import NOTES_KEY
from hellfire_print.input.spelling import fold
from hellfire_print.input.words import SHEET, holds_a_word

PICTURE = re.compile(
    r"!\[[^\]]*\]\(<?([^()<>]+?)>?(?: \"[^\"]*\")?\)|!\[\[([^\]|]+)(?:\|[^\]]*)?\]\]"
)
_ITALIC = re.compile(r"([*_])(?!\s)(?:(?!\1).)+\1(?:[ ;]+\1(?:(?!\1).)+\1)*\\?")
_STORY = ("concept", "appearance", "history", "personality", "goals", "relationships")
_LONGEST_PERSONA = 120
_NEARBY = 60
"""So many lines under a heading tell what stands under it."""
_BREAK = re.compile(r"(?i)<br ?/?>")


@dataclass(frozen=True)
class Section:
    """A heading, and all that stands under it."""

    heading: Line
    key: str
    """Empty for a section of the author's own."""
    lines: Sequence[Line]

    @property
    def title(self) -> str:
        """The heading's words."""
        return self.heading.text.removesuffix(":").strip()


def stays_in_a_note(key: str, *, is_set_apart: bool) -> bool:
    """Whether what follows a note for the narrators may be part of it, if nothing marks its end."""
    return key in ("", "secrets", "notes") or (key in _STORY and not is_set_apart)


def is_persona(line: Line) -> bool:
    """Whether it is a short line in italics, as stands under a name."""
    return bool(_ITALIC.fullmatch(line.raw.strip())) and len(line.text) <= _LONGEST_PERSONA


def outline(lines: Sequence[Line], vocabulary: Vocabulary) -> Iterator[Section | list[Line]]:
    """The sections, and the runs of lines between them. A title stays a line, with its level."""
    return _Outline(lines, vocabulary).parts()


class _Outline:
    def __init__(self, lines: Sequence[Line], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._lines = [self._in_capitals(line) for line in lines]
        self._titles = self._find_titles()
        last = len(lines) - 1
        if last > 0 and self._lines[last].level == BOLD_LINE and not self._key(last):
            # A last line such as GOOD LUCK heads nothing.
            self._lines[last] = replace(lines[last], level=BOLD_LINE * (last in self._titles))

    def parts(self) -> Iterator[Section | list[Line]]:
        run, index = list[Line](), 0
        while index < len(self._lines):
            line, end = self._lines[index], index + 1
            if not line.level or index in self._titles:
                run.append(line)
            elif self._is_over_a_sheet(index):
                run.append(line if self._key(index) else replace(line, level=0, after_gap=True))
            else:
                end = self._end(index)
                yield list(_with_tables_as_lines(run, self._vocabulary))
                yield Section(line, self._key(index), self._lines[index + 1 : end])
                run = []
            index = end
        yield list(_with_tables_as_lines(run, self._vocabulary))

    def _in_capitals(self, line: Line) -> Line:
        """Plain text has no other way to set a heading off."""
        is_alone = line.after_gap and not (line.level or line.has_bullet)
        if is_alone and line.raw.isupper() and re.fullmatch(r"[^\W\d][^\d:|.!,()]{4,50}", line.raw):
            is_key = self._vocabulary.key_for(line.text) or label_of(line.text)
            is_rating = leading_ratings(line.text)[0] or self._vocabulary.key_of_rating(line.text)
            if is_key or not is_rating:
                return replace(line, level=BOLD_LINE)
        return line

    def _body(self, index: int) -> list[Line]:
        """The first lines between a heading and the next."""
        below = self._lines[index + 1 : index + 1 + _NEARBY]
        end = next((at for at, line in enumerate(below) if line.level), None)
        return [line for line in below[:end] if line.text and not PICTURE.fullmatch(line.raw)]

    def _key(self, index: int) -> str:
        title = self._lines[index].text.removesuffix(":")
        if label_of(title) and not self._vocabulary.is_chosen(title):
            return NOTES_KEY
        key, body = self._vocabulary.key_for(title), self._body(index)
        if key == SHEET:
            lines = list(_with_tables_as_lines(body, self._vocabulary))
            is_sheet = any(self._is_labelled(it) or self._gives_ratings(it) for it in lines)
            return SHEET if is_sheet or not lines else ""
        # After a fact such as the clan, the next paragraph may be anything.
        count = 1 if self._vocabulary.holds(key) in ("text", "number") else 3
        return self._vocabulary.key_over(title, " ".join(it.text for it in body[:count])) or key

    def _is_over_a_sheet(self, index: int) -> bool:
        key = self._key(index)
        if key:
            return key == SHEET or self._vocabulary.holds(key) not in ("prose", "sentences")
        lines = list(_with_tables_as_lines(self._body(index), self._vocabulary))
        rated = sum(map(self._gives_ratings, lines))
        return bool(rated) and 2 * (rated + sum(map(self._is_labelled, lines))) > len(lines)

    def _is_labelled(self, line: Line) -> bool:
        label, value = line.label_and_value
        return bool(label and self._vocabulary.key_over(label, value))

    def _gives_ratings(self, line: Line) -> bool:
        """Such as `Brawn 2` or `Skills: Brawl 2`, but not a sentence that starts like it."""
        vocabulary, (label, value) = self._vocabulary, line.label_and_value
        is_listed = vocabulary.holds(vocabulary.key_for(label)) in ("ratings", "entries")
        _, rest = leading_ratings(line.text)
        if is_listed:
            return opens_with_a_rating(value)
        return not rest and vocabulary.holds(vocabulary.rated_in(line.text)) == "ratings"

    def _find_titles(self) -> set[int]:
        """The headings before the first section."""
        titles: list[int] = []
        for index, line in enumerate(self._lines):
            if not line.level:
                is_text = line.text and not (is_persona(line) or PICTURE.fullmatch(line.raw))
                if titles and is_text:
                    break
            elif self._is_title(index, titles):
                titles.append(index)
            elif self._key(index) != SHEET:
                break
        return set(titles)

    def _is_title(self, index: int, earlier: list[int]) -> bool:
        line, key = self._lines[index], self._key(index)
        if key and not (key == NOTES_KEY and not earlier and self._may_be_a_name(index)):
            return False
        if not earlier:
            above = [it for it in self._lines[:index] if it.text and not PICTURE.fullmatch(it.raw)]
            is_named = any(self._is_labelled(it) or self._gives_ratings(it) for it in above)
            return not is_named and (not above or line.level == 1)
        first = next(_with_tables_as_lines(self._body(index), self._vocabulary), None)
        if first and is_persona(first) and not first.text.endswith("."):
            return True
        if first and (self._is_labelled(first) or self._gives_ratings(first)):
            is_below = line.level > self._lines[earlier[-1]].level
            return not is_below or self._is_the_games(earlier[-1])
        later = range(index + 1, len(self._lines))
        following = next((it for it in later if self._lines[it].level), 0)
        is_above = following and line.level < self._lines[following].level
        return bool(
            self._is_the_games(earlier[-1])
            or (is_above and line.level <= self._lines[earlier[-1]].level)
            or (following and not first and self._key(following) and is_like_a_name(line.text))
        )

    def _is_the_games(self, index: int) -> bool:
        return fold(self._lines[index].text) == fold(self._vocabulary.title)

    def _may_be_a_name(self, index: int) -> bool:
        """A character may be called the Storyteller, and then the next heading is a lower one."""
        line = self._lines[index]
        is_top = line.level == 1 and sum(each.level == 1 for each in self._lines) == 1
        return is_top and not index and Label.NONE < label_of(line.text) < Label.SURE

    def _end(self, start: int) -> int:
        key = self._key(start)
        for index in range(start + 1, len(self._lines)):
            if self._ends(start, key, index):
                return index
        return len(self._lines)

    def _ends(self, start: int, key: str, index: int) -> bool:
        heading, line = self._lines[start], self._lines[index]
        is_weak = heading.level == BOLD_LINE
        if key == NOTES_KEY and not is_weak:
            return 0 < line.level <= heading.level
        if not line.level:
            own = self._vocabulary.key_for(line.label_and_value[0])
            if not own or line.is_set_in:
                return False
            # Sire and Pack may as well be someone to whom the character is related.
            is_a_person = key == "relationships" and self._vocabulary.holds(own) == "text"
            is_bold = is_weak and line.raw.startswith("**") and not is_a_person
            return is_bold or self._gives_ratings(line)
        own = self._key(index)
        if line.level > heading.level:
            # What a round or a relationship holds stays in it, whatever it is called.
            is_rated = self._vocabulary.holds(own) in ("ratings", "entries")
            is_key = bool(key and own) and line.level == BOLD_LINE
            return (is_rated and self._is_over_a_sheet(index) and own != key) or (
                is_key and key != "relationships"
            )
        if key == "relationships" and line.level == BOLD_LINE and not own:
            return not (self._lines[start + 1].level and is_like_a_name(line.text))
        return True


def is_like_a_name(text: str) -> bool:
    """Whether some words could name a person, as `What You Saw` could not."""
    name = re.sub(r"\(.*", "", text)
    return len(name.split()) < 6 and not holds_a_word(name, "in no name")


def _with_tables_as_lines(lines: Sequence[Line], vocabulary: Vocabulary) -> Iterator[Line]:
    """The same lines, but for each table that the vocabulary knows something in."""
    for is_table, group in groupby(lines, key=lambda line: bool(cells_of(line))):
        run = list(group)
        if not is_table:
            yield from _with_pairs(run, vocabulary)
            continue
        starts = [index for index, line in enumerate(run) if line.after_gap or not index]
        for start, end in zip(starts, [*starts[1:], len(run)], strict=True):
            yield from _Table(run[start:end], vocabulary).lines() or run[start:end]


def _with_pairs(lines: list[Line], vocabulary: Vocabulary) -> Iterator[Line]:
    """Saved as plain text, a table of ratings is all of their names and then as many levels."""
    at = 0
    while at < len(lines):
        names, middle = _words_from(lines, at, vocabulary.key_of_rating)
        levels, end = _words_from(lines, middle, _is_level) if names[2:] else ([], at)
        if levels and len(levels) == len(names):
            text = ", ".join(map(" ".join, zip(names, levels, strict=True)))
            yield replace(lines[at], raw=text, text=text, level=0)
        else:
            end = max(middle, at + 1)
            yield from lines[at:end]
        at = end


def _words_from(
    lines: list[Line], start: int, fits: Callable[[str], object]
) -> tuple[list[str], int]:
    """The words of the lines from there on in which all fit, and where those end."""
    words, end = list[str](), start
    while end < len(lines) and all(map(fits, lines[end].text.split())):
        words += lines[end].text.split()
        end += 1
    return words, end


class _Table:
    def __init__(self, lines: list[Line], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        rows = ((line, cells_of(line)) for line in lines)
        self._rows = [(line, cells) for line, cells in rows if not is_under_a_header(cells)]

    def lines(self) -> list[Line]:
        cells = [cell for _, row in self._rows for cell in row]
        if not any(map(self._is_known, cells)) and sum(map(_is_level, cells)) < len(self._rows) - 1:
            return []
        notes = list(self._without_narrators_columns())
        made: list[Line] = []
        rows = iter(zip(self._rows, [*self._rows[1:], None], strict=True))
        for (line, row), below in rows:
            if below and self._is_above_its_values(row, below[1]):
                pairs = zip(row, below[1], strict=False)
                texts = [f"{unmarked(name)}: {value}" for name, value in pairs if name and value]
                line = next(rows)[0][0]
            elif below and not made and self._is_captions(row, below[1]):
                texts = [f"{unmarked(row[0])}:"] if self._is_a_list(row[0]) else []
            else:
                texts = list(self._row(row))
            made += [each for text in texts for each in _lines(line, text)]
        return [*made, *notes]

    def _without_narrators_columns(self) -> Iterator[Line]:
        header = self._rows[0][1] if self._rows else []
        for index in range(len(header) - 1, 0, -1):
            # In `Clan | Ventrue | GM notes | ...` the label is that of the next cell.
            is_pairs = len(header) > index + 1 and self._is_label(header[0]) and index % 2 == 0
            if label_of(label := unmarked(header[index])) >= Label.BARE and not is_pairs:
                for line, row in self._rows:
                    if row[index:] and (cell := row.pop(index)) and row is not header:
                        yield from _lines(line, f"{label}: {unmarked(row[0])}: {cell}")

    def _is_label(self, cell: str) -> bool:
        return bool(self._vocabulary.key_for(unmarked(cell).removesuffix(":")))

    def _is_name(self, cell: str) -> bool:
        return self._is_label(cell) or bool(self._vocabulary.key_of_rating(unmarked(cell)))

    def _is_known(self, cell: str) -> bool:
        text = unmarked(_BREAK.split(cell)[0])
        return bool(self._is_name(text.partition(":")[0]) or self._vocabulary.rated_in(text))

    def _is_a_list(self, cell: str) -> bool:
        key = self._vocabulary.key_for(unmarked(cell))
        return self._vocabulary.holds(key) in ("ratings", "entries")

    def _is_above_its_values(self, row: list[str], below: list[str]) -> bool:
        names, values = list(filter(None, row)), list(filter(None, below))
        if not values or len(names) < 2 or any(map(_is_level, names)):
            return False
        is_labels = all(map(self._is_name, names)) and not self._is_known(below[0])
        return all(map(_is_level, values)) or (is_labels and len(self._rows) == 2)

    def _is_captions(self, row: list[str], below: list[str]) -> bool:
        """Such as `Group | Trait | Dots`, or `Field | Value`."""
        if any(_is_level(cell) or ":" in cell for cell in row):
            return False
        is_list = self._is_a_list(row[0]) and any(map(_is_level, below))
        is_over_known = any(map(_is_level, below)) or self._is_known(below[0])
        return is_list or (
            is_over_known and not any(map(self._is_known, row)) and self._is_wide(row)
        )

    def _is_wide(self, row: list[str]) -> bool:
        """Two cells may as well be a label of the author's own, and its value."""
        return len(row) != 2 or any(_is_level(it[-1]) for _, it in self._rows) or row[1].istitle()

    def _row(self, row: list[str]) -> Iterator[str]:
        cells = [cell for cell in row if cell]
        if cells[1:] and GROUP_HEADING.fullmatch(unmarked(cells[0])) and not _is_level(cells[1]):
            del cells[0]
        while cells:
            first = cells.pop(0)
            is_whole = re.search(r":\W*\w", unmarked(first)) or self._vocabulary.rated_in(
                unmarked(first)
            )
            if (
                not cells
                or is_whole
                or (GROUP_HEADING.fullmatch(unmarked(first)) and self._is_known(cells[0]))
            ):
                yield first
            elif _is_level(cells[0]) and len(cells) == 2 and not self._is_rating(cells[1]):
                yield f"{unmarked(first)} {unmarked(cells.pop(0))} ({unmarked(cells.pop(0))})"
            elif len(cells) == 2 and _is_level(cells[1]) and not self._is_label(first):
                yield f"{unmarked(first)} {unmarked(cells.pop())} ({unmarked(cells.pop())})"
            else:
                yield f"{unmarked(first).removesuffix(':')}: {cells.pop(0)}"

    def _is_rating(self, cell: str) -> bool:
        """A Stat beside a Skill is a remark on it."""
        is_detail = any(
            each.is_detail(unmarked(cell)) for each in self._vocabulary.system.rated_lists()
        )
        return self._is_known(cell) and not is_detail


def _is_level(cell: str) -> bool:
    return bool(LEVEL.fullmatch(unmarked(cell)))


def _lines(row: Line, text: str) -> Iterator[Line]:
    for index, raw in enumerate(_BREAK.split(text)):
        bullet = BULLET.match(raw)
        words, raw = unmarked(raw[bullet.end() if bullet else 0 :]), re.sub("^• ", "- ", raw)
        yield replace(row, raw=raw, text=words, after_gap=bool(index), has_bullet=bool(bullet))
