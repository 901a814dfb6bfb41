"""A document's lines without their markup, and the ratings that a line gives."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from hellfire_print.input.narrators.prose import Note, labelled_line
from hellfire_print.input.notation import DASH, MARKS
from hellfire_print.input.prose.addresses import with_plain_signs
from hellfire_print.input.text import indent_of
from hellfire_print.input.tree import Text, text_at
from hellfire_print.input.words import phrases
from hellfire_print.problems import Position

BOLD_LINE = 7
"""The level of a heading that is only a line in bold, or in capitals."""
MOST_WORDS_IN_A_LABEL = 4
_OTHER_DOTS = str.maketrans("⚫★⬛🔴◉⚪☆⬜", "●●●●●○○○", "\ufe0e\ufe0f")
_LIGATURE = re.compile("[ﬀ-ﬆ：]")
_EMPHASIS = re.compile(
    r"(?<![\\\d])(\*{1,3})(?=[^\s*])(.{1,400}?)(?<![\s\\])\1|(?<![\w\\])(_{1,3})(?=[^\s_])(.{1,400}?)\3\b"
)
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|(?<!!)\[([^\[\]]*)\]\([^()]*\)")
_HASHES = re.compile(r" {0,3}(#{1,6})(?: +|$)")
_BOLD = re.compile(r"(\*\*\*?|__)(?=[^\s*_])(?:(?!\1).){1,70}?\1:?\\?")
_RULER = re.compile(rf"(?:{DASH}|[=_*~ ])*|```\w*")
BULLET = re.compile(
    rf" *(?:[•◦▪■·*+]|{DASH}|\d{{1,2}}[.)](?: \{{[aAiI]\}})?)[ \xa0]+(?=[^\s{MARKS}])(?!\d+\W*$)"
)
_WRAPPED = re.compile(r"([^\s\\|]) ?\n *(?=[^\s#>|])(?![-+*] |\d+[.)] |[-=*]{3})")
_LABELLED = re.compile(r"([^\W\d][\w'’ /&-]{0,40}?) ?:(?!//) ?(.*)")
_GROUPS = "|".join(phrases("group of ratings"))
_GROUP = re.compile(rf"(?i)\b(?:{_GROUPS})(?: \w+s)?? ?:? (?=[a-z])(?!attributes|skills|stats)")
GROUP_HEADING = re.compile(rf"(?i)(?:{_GROUPS})(?: \w+s)?:?")
_BRACKETS = r"\(((?:[^()]|\([^()]*\)){0,500}+)\)"
_DOTS = rf"[-+]?\d+(?:[.,]\d+)?\b(?!/\d)|[{MARKS}](?: ?[{MARKS}])*+|\?+"
LEVEL = re.compile(rf"(?:{_DOTS})(?: ?{_BRACKETS})?")
_RATED = re.compile(
    rf"(?:and )?([^\W\d_](?:[^\W\d]|['’. &/]|-(?=[^\W\d])){{0,60}}+)(?:{_BRACKETS})? ?"
    rf"(?:[:=]|{DASH})? ?({_DOTS})(?: ?{_BRACKETS})?(?=$|[ ,;.|])"
)
_BETWEEN = re.compile(r"[ ,;.|]*")


def unmarked(markdown: str, *, keeps_italics: bool = False) -> str:
    """A line's words alone."""

    def bare(found: re.Match[str]) -> str:
        is_italic = len(found[1] or found[3]) == 1
        return found[0] if keeps_italics and is_italic else found[2] or found[4]

    text = re.sub(r"^ *(?:#+|>) +|(?: +#+| ?\{#[^{}]*\}|(?<!\\)\\)$", "", markdown.strip())
    text = _LINK.sub(lambda found: found[1] or found[2] or "", text)
    text = _EMPHASIS.sub(bare, _EMPHASIS.sub(bare, text)).replace("**", "")
    text = _LIGATURE.sub(lambda sign: unicodedata.normalize("NFKC", sign[0]), text)
    return " ".join(with_plain_signs(text).translate(_OTHER_DOTS).split())


def unwrapped(markdown: str) -> str:
    """Each paragraph and entry on one line, but for the breaks that Markdown keeps."""
    parts = re.split(r"(?ms)(^```.*?^```)", markdown)
    for index in range(0, len(parts), 2):
        parts[index] = _WRAPPED.sub(r"\1 ", re.sub(r"(?m)^(#+ .*)\n(?=.)", r"\1\n\n", parts[index]))
    return "".join(parts)


def heading_level(line: str) -> int:
    """The level that a line has by its own marks, or 0."""
    if hashes := _HASHES.match(line):
        return len(hashes[1])
    is_bold = _BOLD.fullmatch(line.rstrip())
    return BOLD_LINE if is_bold and not re.search(r"[.!,;]\W*$|:\W*\w", unmarked(line)) else 0


@dataclass(frozen=True)
class Line:
    """One line that is not blank."""

    raw: str
    """As it was typed."""
    text: str
    """Without markup or a bullet."""
    position: Position
    after_gap: bool = False
    has_bullet: bool = False
    level: int = 0
    """Of a heading."""

    @property
    def is_set_in(self) -> bool:
        """Whether it is indented, or has a bullet."""
        return self.has_bullet or self.raw.startswith(" ")

    @cached_property
    def note(self) -> Note | None:
        """The narrators' note that it opens. A list's entry is left for the model to move."""
        return None if self.has_bullet else labelled_line(self.text)

    @cached_property
    def label_and_value(self) -> tuple[str, str]:
        """The label is empty if the line has none."""
        if self.note:
            return self.note.label, self.note.text
        match = _LABELLED.fullmatch(self.text)
        if match and len(match[1].split()) <= MOST_WORDS_IN_A_LABEL:
            return match[1], match[2]
        return "", self.text

    def part(self, words: str) -> Text:
        """Give some words the line's position."""
        return text_at(words, self.position)


def lines_of(text: str, typed: str, path: str, *, is_plain: bool = False) -> list[Line]:
    """The lines of a text, numbered as in `typed`, which still has its comments."""
    raws, lines = text.split("\n"), list[Line]()
    after_gap, is_fenced, is_underlined = True, False, False
    for index, (raw, number) in enumerate(zip(raws, _numbers(raws, typed), strict=True)):
        if not raw.strip() or is_underlined:
            after_gap, is_underlined = True, False
            continue
        is_fenced ^= raw.lstrip().startswith("```")
        bullet = BULLET.match(raw)
        words = unmarked(raw[bullet.end() if bullet else 0 :], keeps_italics=is_plain)
        below = raws[index + 1].strip() if raws[index + 1 :] else ""
        level = 0 if is_fenced else heading_level(raw)
        if after_gap and not (is_fenced or bullet) and re.fullmatch(r"[^:|]{0,70}[^:|.!]:?", words):
            is_ruled = index > 0 and bool(re.fullmatch("-{3,}", below))
            is_underlined = is_ruled or below.startswith("===")
            if is_underlined:
                level = 2 if is_ruled else 1
                raw = f"{'#' * level} {raw}"
        elif level == BOLD_LINE and not after_gap and not lines[-1].level:
            level = 0 if re.search(r"[\w,]$", lines[-1].raw) and ":" not in lines[-1].raw else level
        position = Position(path, number, indent_of(raw) + 1)
        words = "" if _RULER.fullmatch(words) else words
        lines.append(Line(raw, words, position, after_gap, bool(bullet), level * bool(words)))
        after_gap = False
    return lines


def _numbers(lines: list[str], typed: str) -> Iterator[int]:
    originals, at = typed.split("\n"), 0
    if len(originals) == len(lines):
        yield from range(1, len(lines) + 1)
        return
    for line in lines:
        start = "".join(line.split()[:1])
        ahead = range(at, min(at + 200, len(originals))) if start else ()
        same = (it for it in ahead if originals[it] == line)
        alike = (it for it in ahead if start in originals[it])
        at = next(chain(same, alike), at - 1) + 1
        yield max(at, 1)


class Rated(NamedTuple):
    """A name and its rating."""

    name: str
    dots: str
    remark: str
    """What stood in brackets, before the dots or after them."""


def leading_ratings(text: str) -> tuple[list[Rated], str]:
    """The ratings that a text opens with, and the rest of it."""
    ratings: list[Rated] = []
    end = 0
    while True:
        for passed_over in (_BETWEEN, _GROUP):
            end = found.end() if (found := passed_over.match(text, end)) else end
        match = _RATED.match(text, end)
        if not match:
            return ratings, text[end:]
        remark = ", ".join(filter(None, (match[2], match[4])))
        ratings.append(Rated(match[1].strip(" ."), match[3], remark))
        end = match.end()


def opens_with_a_rating(text: str) -> bool:
    """As `Faerie Lore 2` does, and `You came west in 1871` does not."""
    ratings, _ = leading_ratings(text)
    return any(len(it.name.split()) < 5 and not re.match(r"\d{3}", it.dots) for it in ratings[:1])


def cells_of(line: Line) -> list[str]:
    """The cells of a table's row, as they were typed. Any other line has none."""
    row = line.raw.strip()
    if not row.startswith("|"):
        return []
    cells = re.split(r"(?<!\\)\|(?![^<>]*>>)", row[1:].removesuffix("|"))
    return [cell.strip().replace("\\|", "|") for cell in cells]


def is_under_a_header(cells: list[str]) -> bool:
    """Whether they are those of the line that Markdown wants after a table's first row."""
    return all(re.fullmatch(":?-+:?", cell) for cell in cells)
