"""Rewrites the lines of a sheet, so that each is plain and has at most one label, at its start.

People lay a sheet out in tables and columns, and exports break its lines anywhere. The readers of
headings and of fields need know nothing of that.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, zip_longest

from hellfire_print.game.manuscripts.vocabulary import Vocabulary
from hellfire_print.input.manuscripts.lines import (
    BULLET,
    GROUP_HEADING,
    LEVEL,
    MOST_WORDS_IN_A_LABEL,
    Line,
    cells_of,
    is_under_a_header,
    unmarked,
)
from hellfire_print.input.narrators.labels import Label, label_of, leads_on

EMPTIED = "\ufffc"
"""Stands for a line that held only the end of a word, so that lines keep their numbers."""
_BROKEN_WORD = re.compile(r"\b([^\W\d_]+) ?[-‐\xad] *\n *([a-z]\S*) *")
_BREAK = re.compile(r"(?i)<br ?/?>")


def with_whole_words(text: str) -> str:
    """Join `Manipu-` and `lation`. The hyphen stays if the text has that word with one."""
    hyphenated = {"thin-blood", *re.findall(r"\b[^\W\d_]+-[^\W\d_]+", text.lower())}

    def joined(match: re.Match[str]) -> str:
        whole = f"{match[1]}-{match[2]}"
        word = whole if whole.lower().rstrip(".,;:)") in hyphenated else match[1] + match[2]
        return f"{word}\n{EMPTIED}" if text.startswith("\n", match.end()) else f"{word}\n"

    return _BROKEN_WORD.sub(joined, text)


def with_one_label_each(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Line]:
    """The same words, with each label whole and at the start of a line."""
    whole: list[Line] = []
    for line in _without_dividers(lines, vocabulary):
        whole[-1:] = _with_whole_label(whole[-1], line, vocabulary) if whole else [line]
    return [part for line in whole for part in _split_at_labels(line, vocabulary)]


def with_tables_as_lines(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Line]:
    """The same lines, but for each table that the vocabulary knows something in."""
    found: list[Line] = []
    for is_table, group in groupby(lines, key=lambda line: bool(cells_of(line))):
        run = list(group)
        if not is_table:
            found += _with_names_beside_levels(run, vocabulary)
            continue
        starts = [index for index, line in enumerate(run) if line.after_gap or not index]
        for start, end in pairwise([*starts, len(run)]):
            found += _Table(run[start:end], vocabulary).lines() or run[start:end]
    return found


def _without_dividers(lines: Sequence[Line], vocabulary: Vocabulary) -> Iterator[Line]:
    """A ruler counts as a gap, and a word such as Physical that only groups ratings as nothing."""
    follows_ruler = False
    for line, below in zip_longest(lines, lines[1:]):
        is_group = GROUP_HEADING.fullmatch(line.text) and (
            line.level
            or (below and (vocabulary.rated_in(below.text) or GROUP_HEADING.fullmatch(below.text)))
        )
        if line.text and not is_group:
            yield replace(line, after_gap=True) if follows_ruler else line
        follows_ruler = not line.text


def _with_whole_label(above: Line, line: Line, vocabulary: Vocabulary) -> list[Line]:
    """The two lines, with `Blood` moved down from the end of one to `Potency: 3`."""
    end, colon, _ = line.text.partition(":")
    if not (colon and above.text) or line.after_gap or line.has_bullet or above.level:
        return [above, line]
    words = above.text.split(" ")
    for count in range(min(len(words), MOST_WORDS_IN_A_LABEL), 0, -1):
        start = " ".join(words[-count:])
        key = vocabulary.key_for(f"{start} {end}")
        says_more = key and (key != vocabulary.key_for(end) or label_of(f"{start} {end}"))
        if start[0].isupper() and ":" not in start and start[-1] not in ".!?" and says_more:
            whole = f"{start} {line.text}"
            if rest := " ".join(words[:-count]):
                return [_reworded(above, rest), _reworded(line, whole)]
            return [_reworded(above, whole)]
    return [above, line]


def _split_at_labels(line: Line, vocabulary: Vocabulary) -> Iterator[Line]:
    """`Humanity: 5 Generation: 9th` is two lines. In prose, a label must lead to a rating."""
    words, start, key = line.text.split(" "), 0, vocabulary.key_of_label(line)
    for end in () if line.note or line.level else _after_each_colon(words):
        first, own = _label_before(words, start, end, vocabulary)
        is_prose = key and vocabulary.holds(key) == "prose"
        leads_to_a_rating = re.search(r"\d", " ".join(words[end : end + 2]))
        if own and first > start and (leads_to_a_rating or not is_prose):
            yield _reworded(line, " ".join(words[start:first]).rstrip(" ,;|"))
            line, start, key = Line("", "", line.position), first, own
    yield _reworded(line, " ".join(words[start:]))


def _after_each_colon(words: list[str]) -> Iterator[int]:
    """The index after each word that ends in a colon, outside any brackets."""
    depth = 0
    for end, word in enumerate(words, 1):
        depth += word.count("(") + word.count("[") - word.count(")") - word.count("]")
        if depth <= 0 and word.endswith(":"):
            yield end


def _label_before(
    words: list[str], start: int, end: int, vocabulary: Vocabulary
) -> tuple[int, str]:
    """The first word of the longest known label that stops at `end`, and its key, if any."""
    for first in range(max(start, end - MOST_WORDS_IN_A_LABEL), end):
        label = " ".join(words[first:end])
        if re.fullmatch(r"[A-Z][A-Za-z ]* ?:", label) and (
            key := vocabulary.key_for(label[:-1].strip())
        ):
            # A sentence may lead on to the narrators, as in `Ask the GM:`.
            is_in_a_sentence = label_of(label) and first and leads_on(words[first - 1])
            return first, "" if is_in_a_sentence else key
    return end, ""


def _reworded(line: Line, text: str) -> Line:
    return line if text == line.text else replace(line, raw=text, text=text)


def _with_names_beside_levels(lines: list[Line], vocabulary: Vocabulary) -> Iterator[Line]:
    """Saved as plain text, a table of ratings is all of their names and then as many levels."""
    at = 0
    while at < len(lines):
        names, middle = _words_from(lines, at, vocabulary.key_of_rating)
        levels, end = _words_from(lines, middle, _is_level) if len(names) > 2 else ([], at)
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
    """A Markdown table, which may hold labels and ratings across its rows or down its columns."""

    def __init__(self, lines: list[Line], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        rows = ((line, cells_of(line)) for line in lines)
        self._rows = [(line, cells) for line, cells in rows if not is_under_a_header(cells)]

    def lines(self) -> list[Line]:
        """What it says, as labelled lines. There are none if it is part of the story."""
        cells = [cell for _, row in self._rows for cell in row]
        has_levels = sum(map(_is_level, cells)) >= len(self._rows) - 1
        if not (has_levels or any(map(self._is_known, cells))):
            return []
        notes = list(self._take_narrators_columns())
        made: list[Line] = []
        rows = zip_longest(self._rows, [row for _, row in self._rows[1:]])
        for (line, row), below in rows:
            if below is not None and self._is_above_its_values(row, below):
                pairs = zip(row, below, strict=False)
                texts = [f"{unmarked(name)}: {value}" for name, value in pairs if name and value]
                (line, _), _ = next(rows)
            elif below is not None and not made and self._is_captions(row, below):
                texts = [f"{unmarked(row[0])}:"] if self._is_a_list(row[0]) else []
            else:
                texts = list(self._across(row))
            made += [each for text in texts for each in _lines_in(line, text)]
        return [*made, *notes]

    def _take_narrators_columns(self) -> Iterator[Line]:
        """Remove each column such as `GM notes`, and give its cells as lines with that label."""
        header = self._rows[0][1] if self._rows else []
        for index in range(len(header) - 1, 0, -1):
            # In `Clan | Ventrue | GM notes | ...` the label is that of the next cell.
            is_pairs = len(header) > index + 1 and self._is_label(header[0]) and index % 2 == 0
            if label_of(label := unmarked(header[index])) >= Label.BARE and not is_pairs:
                for line, row in self._rows:
                    if row[index:] and (cell := row.pop(index)) and row is not header:
                        yield from _lines_in(line, f"{label}: {unmarked(row[0])}: {cell}")

    def _is_above_its_values(self, row: list[str], below: list[str]) -> bool:
        """Such as `STR | DEX` over `3 | 2`, or `Clan | Sire` over the only other row."""
        names, values = list(filter(None, row)), list(filter(None, below))
        if not values or len(names) < 2 or any(map(_is_level, names)):
            return False
        is_labels = all(map(self._is_name, names)) and not self._is_known(below[0])
        return all(map(_is_level, values)) or (is_labels and len(self._rows) == 2)

    def _is_captions(self, row: list[str], below: list[str]) -> bool:
        """Such as `Skills | Dots`, `Group | Trait | Dots` or `Field | Value`."""
        if any(_is_level(cell) or ":" in cell for cell in row):
            return False
        is_over_levels = any(map(_is_level, below))
        if is_over_levels and self._is_a_list(row[0]):
            return True
        if any(map(self._is_known, row)) or not (is_over_levels or self._is_known(below[0])):
            return False
        # Two cells may as well be a label of the author's own, and its value.
        return len(row) != 2 or any(_is_level(it[-1]) for _, it in self._rows) or row[1].istitle()

    def _across(self, row: list[str]) -> Iterator[str]:
        """A line for each label or rating of a row, which takes one, two or three cells."""
        cells = [cell for cell in row if cell]
        if cells[1:] and GROUP_HEADING.fullmatch(unmarked(cells[0])) and not _is_level(cells[1]):
            del cells[0]
        while cells:
            first = cells.pop(0)
            name = unmarked(first)
            if not cells or self._stands_alone(name, cells[0]):
                yield first
            elif len(cells) == 2 and _is_level(cells[0]) and not self._opens_a_rating(cells[1]):
                level, remark = map(unmarked, (cells.pop(0), cells.pop(0)))
                yield f"{name} {level} ({remark})"
            elif len(cells) == 2 and _is_level(cells[1]) and not self._is_label(first):
                remark, level = map(unmarked, (cells.pop(0), cells.pop(0)))
                yield f"{name} {level} ({remark})"
            else:
                yield f"{name.removesuffix(':')}: {cells.pop(0)}"

    def _stands_alone(self, text: str, next_cell: str) -> bool:
        """Such as `Clan: Ventrue`, `Brawl 2`, or `Physical` before a rating's name."""
        is_group = GROUP_HEADING.fullmatch(text) and self._is_known(next_cell)
        return bool(re.search(r":\W*\w", text) or self._vocabulary.rated_in(text) or is_group)

    def _opens_a_rating(self, cell: str) -> bool:
        """A Stat beside a Skill is only a remark on it."""
        lists = self._vocabulary.system.rated_lists()
        return self._is_known(cell) and not any(each.is_detail(unmarked(cell)) for each in lists)

    def _is_label(self, cell: str) -> bool:
        return bool(self._vocabulary.key_for(unmarked(cell).removesuffix(":")))

    def _is_a_list(self, cell: str) -> bool:
        return self._vocabulary.holds_a_list(self._vocabulary.key_for(unmarked(cell)))

    def _is_name(self, cell: str) -> bool:
        """Whether it is a label, or the name of a rating."""
        return self._is_label(cell) or bool(self._vocabulary.key_of_rating(unmarked(cell)))

    def _is_known(self, cell: str) -> bool:
        """Whether it opens with such a name."""
        text = unmarked(_BREAK.split(cell)[0])
        return bool(self._is_name(text.partition(":")[0]) or self._vocabulary.rated_in(text))


def _is_level(cell: str) -> bool:
    return bool(LEVEL.fullmatch(unmarked(cell)))


def _lines_in(row: Line, text: str) -> Iterator[Line]:
    """A cell's lines, which have `<br>` between them, at the position of its row."""
    for index, raw in enumerate(_BREAK.split(text)):
        bullet = BULLET.match(raw)
        words, raw = unmarked(raw[bullet.end() if bullet else 0 :]), re.sub("^• ", "- ", raw)
        yield replace(row, raw=raw, text=words, after_gap=bool(index), has_bullet=bool(bullet))
