"""Where the sections, blocks, tables, fences and brackets of a text end, as it is typed."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import islice, takewhile
from math import inf
from typing import NamedTuple

from hellfire_print.input.text import indent_of

CLOSERS = {"[": "]", "(": ")", "{": "}", "<": ">", "（": "）", "【": "】"}
_MARKS = re.compile(
    r"[ \t>]*(?P<bullet>(?:[-*+•◦▪–—]|\d{1,3}[.)])\s+(?:\[[ x]] )?)?"
    r"(?:\[!(?i:note|info|warning|tip|secret|danger|important|caution|attention)][-+]? +"
    r"|<(?:b|i|u|h\d|em|strong|p|details|summary)>)*"
)
"""What may stand before a line's words: a quotation's or list's sign, a callout, an HTML tag."""
_PAIR_OPENER = re.compile(r"(?:«|<details\b[^<>]*>(?:\s*<summary>)?)[\s*_]*")
_PAIRS = {"«": re.compile("(?P<opens>«)|»"), "<": re.compile(r"(?P<opens><details\b)|</details>")}
_FENCE = re.compile(r"(?m)^ *```")
_TABLE_RULE = re.compile(r"[|:\s]*-[-|:\s]*")
_UNDERLINE = re.compile(r" *(?:(=)+|--+) *")


class Line(NamedTuple):
    """A line, and its place in the text."""

    number: int
    start: int
    end: int
    text: str
    words_at: int
    """Where its words start, after the signs of a list or a quotation."""
    is_entry: bool
    level: int
    """Of the heading that it is, or 0."""
    section_level: int
    """Of the heading that it is, or else of the nearest above it, or 0."""

    @property
    def is_blank(self) -> bool:
        """Whether it holds only spaces."""
        return not self.text.strip()

    @property
    def is_quoted(self) -> bool:
        """Whether it is a line of a quotation."""
        return self.text.lstrip().startswith(">")


class Layout:
    """A text's lines, and what they make up. It knows no labels."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.lines: list[Line] = []
        start = section_level = 0
        typed = text.split("\n")
        for number, (above, own, below) in enumerate(
            zip(["", *typed], typed, [*typed[1:], ""], strict=False)
        ):
            marks, level = _MARKS.match(own), _heading_level(above, own, below)
            assert marks
            end, section_level = start + len(own), level or section_level
            words_at, is_entry = start + marks.end(), bool(marks["bullet"])
            line = Line(number, start, end, own, words_at, is_entry, level, section_level)
            self.lines.append(line)
            start = end + 1

    def section_end(self, line: Line, *, may_own_a_heading: bool) -> int:
        """Where the heading's section ends, or else the section that the line stands in.

        A line that is no heading may own one that comes straight after it. Only a higher heading
        than that then ends the section.
        """
        lowest_to_end = line.section_level or inf
        may_own = may_own_a_heading and not line.level
        for below in self.after(line):
            if below.level and may_own:
                lowest_to_end = below.level - 1
            elif 0 < below.level <= lowest_to_end:
                return below.start - 1
            may_own = may_own and below.is_blank
        return len(self._text)

    def filled_above(self, line: Line) -> Line | None:
        """The nearest line above it that is not blank."""
        above = (self.lines[number] for number in reversed(range(line.number)))
        return next((each for each in above if not each.is_blank), None)

    def heading_over_only(self, start: int, end: int) -> Line | None:
        """The heading whose section holds nothing but that stretch, if there is one."""
        line = self.lines[bisect(self.lines, start, key=lambda it: it.start) - 1]
        above = self.filled_above(line) if start == line.start and not line.level else None
        if not (above and above.level):
            return None
        rest = self._text[end : self.section_end(above, may_own_a_heading=False)]
        return None if rest.strip() else above

    def block_start(self, line: Line) -> Line:
        """The first line of the paragraph or list entry that a line is in."""
        while line.number and not (line.is_entry or line.level):
            above = self.lines[line.number - 1]
            if above.is_blank or above.level:
                break
            line = above
        return line

    def block_end(self, first: Line) -> int:
        """Where the paragraph, list entry or quotation that starts on that line ends."""
        last, indent = first, indent_of(first.text)
        for line in (it for it in self.after(first) if not it.is_blank):
            is_inside = line.is_quoted if first.is_quoted else indent_of(line.text) > indent
            follows_a_gap = line.number > last.number + 1
            if (follows_a_gap or line.is_entry or line.level) and not is_inside:
                break
            last = line
        return last.end

    def is_table_head(self, row: Line) -> bool:
        """Whether the line under it is the rule of a table."""
        return any(_TABLE_RULE.fullmatch(below.text) for below in islice(self.after(row), 1))

    def table_end(self, head: Line) -> int:
        """Where the last row under that one ends."""
        return [head, *takewhile(lambda line: "|" in line.text, self.after(head))][-1].end

    def closing_fence(self, start: int, end: int) -> int | None:
        """The fence before `end` that closes the fenced block in which `start` lies, if any."""
        fences = [found.start() for found in _FENCE.finditer(self._text, 0, end)]
        passed = bisect(fences, start)
        return fences[passed] if passed % 2 and fences[passed:] else None

    def closing_bracket(self, at: int) -> int | None:
        """Where the bracket at that offset is closed, if it is."""
        opener, depth = self._text[at], 0
        brackets = re.compile(f"[{re.escape(opener + CLOSERS[opener])}]")
        for sign in brackets.finditer(self._text, at):
            # In `(GM: 1) he lies, 2) she knows)` a number's bracket closes nothing, nor does `:)`.
            before = self._text[max(sign.start() - 3, 0) : sign.end()]
            if depth > 1 or not re.fullmatch(r"[:,;.] \w\)|. [:;]\)", before):
                depth += 1 if sign[0] == opener else -1
            if not depth:
                return sign.start()
        return None

    def pair_around(self, start: int, body: int) -> tuple[int, int, int] | None:
        """The `«` or `<details>` that opens with the label between those offsets, and holds more.

        Gives where it starts, and where its closer starts and ends.
        """
        openers = _PAIR_OPENER.finditer(self._text, max(start - 40, 0), body)
        opener = next((it for it in openers if it.end() >= start), None)
        if not opener:
            return None
        depth = 0
        for sign in _PAIRS[opener[0][0]].finditer(self._text, opener.start()):
            depth += 1 if sign["opens"] else -1
            if not depth:
                has_words = re.search(r"\w", self._text[body : sign.start()])
                return (min(start, opener.start()), *sign.span()) if has_words else None
        return None

    def after(self, line: Line) -> Iterator[Line]:
        """The lines below that one."""
        return (self.lines[number] for number in range(line.number + 1, len(self.lines)))


def _heading_level(above: str, line: str, below: str) -> int:
    """The level that a line has from its hashes or its underline, or 0."""
    if hashes := re.match(r" *(#+)(?: |(?=[^\W\d]))", line):
        return len(hashes[1])
    underline = _UNDERLINE.fullmatch(below)
    stands_alone = line.strip() and line.strip(" -=") and not above.strip(" -=")
    if underline and stands_alone and not line.rstrip().endswith((".", "!", "?")):
        return 1 if underline[1] else 2
    return 0
