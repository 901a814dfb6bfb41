"""Cuts out of a text what its reader is not to get, and closes the gaps.

Comments, struck words and front matter are for nobody. An aside, which is typed as
`<<for ada>>` … `<</for>>`, is for some of the readers.
"""

import re
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from hellfire_print.input.prose.personal import Reader

CODE = r"^[ ]*```[^`\n]*\n(?s:.*?)^[ ]*```|(?<![\w`])(?P<ticks>`+)[^`\n]+(?P=ticks)"
"""A fenced block, or words between backticks."""
_OPENING = re.compile(
    # An editor that exports Markdown may escape every sign, the closing one included.
    r"(?m)(?P<comment><![-–—]|\\<\\?!\\?-\\?-(?=(?s:.{0,5000}?)-\\>))"
    rf"|\\[!-/:-@\[-`{{-~][%~]?|{CODE}|\bhttps?://[^\s<>]+"
    r"|(?P<note>(?<![\d%])%%(?!%))|(?P<struck>(?<!~)~~(?![\s~]))"
    # Struck words in HTML, and the link to nowhere that stands for a comment in plain Markdown.
    r"|(?P<whole>(?i:<(?P<tag>del|s|strike)>(?s:.{0,5000}?)</(?P=tag)>)"
    r"|^[ ]*\[[^\]\n]{0,20}]:[ ]*(?:#|<>)[ ]+[(\"'].*)"
)
_CLOSING = {
    # A word processor turns two hyphens into a dash, or an arrow. Those may also stand within a
    # comment, so they end one only where no proper ending follows.
    "comment": ("-->", [r"-\\?-\\?>", r"[–—]\\?>", "→"]),
    "note": ("%%", ["%%"]),
    "struck": ("~~", ["~~"]),
}
_FENCE = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(?=(?:\s*#.*\n)*\s*(?P<key>\w[\w -]*)(?::\s|=))")
_IN_A_FENCE = re.compile(r"(?s)<!--(?:(?!<!--).)*?-->")
_SIGNS = re.compile(r"<\\?!|%%|~~|</|]:|\A\s*(?:---|\+\+\+)")
CUT = "\ufdd9"
"""Stands where something was taken out, until the gap is closed."""
_LINE_SIGNS = r"(?:(?:[-+*>]|#{1,6}|\d{1,9}[.)]|\[[ xX]\])[ \t\xa0]+){0,12}"
"""What makes a line a heading, a quotation or an entry of a list."""

TAG = re.compile(
    # An editor that exports Markdown may escape every sign, which does not turn a tag off.
    r"(?i)(?:(?<!\\)<<|\\<\\<(?=[^<>]*\\>)|«(?=/?for[^«»]*»)|(?<![<\\])<(?=/?for[^<>]*>))\s*"
    r"(?:(?P<end>[/\\]\s*for|end\s*for)\s*|for(?![^\s:\\>]):?(?P<readers>[^<>«»]{0,1000}?))"
    r"(?:\\?>\\?>|»|>)"
)
_BEFORE_THE_WORDS = re.compile(rf"\s*{_LINE_SIGNS}(?:\|[ \t]*)?")

_RUN = re.compile(rf"{CUT}(?:[ \t\xa0]*{CUT})+")
_EMPTY_PAIR = re.compile(rf"(?<![^\s(])([*_]{{1,3}}){CUT}\1|\({CUT}\)")
_EMPTY_LINE = re.compile(rf"\s*{_LINE_SIGNS}{CUT}[\s\\]*|\s*\|[\s|]*{CUT}[\s|{CUT}]*")
_GAP = re.compile(rf"(?<![ \t\xa0])([ \t\xa0]*){CUT}([ \t\xa0]*)")
_HEADING = re.compile(r" {0,3}(#{1,6})\s")
_NUMBERED = re.compile(r"(\s*)(\d{1,2})(?=[.)]\s)")


class UnclosedError(ValueError):
    """Something was opened and never closed, so nobody can tell where its secret ends."""

    def __init__(self, opening: str, closing: str, before: str) -> None:
        super().__init__(
            f"this {opening} is never closed, so it is unclear how much to leave out; "
            f"end it with {closing}, or write \\{opening} to print the signs themselves"
        )
        self.opening = opening
        self.earlier = before.count(opening)
        """How often the same signs come before these in the text."""


def without_comments(text: str, *, is_file: bool = False) -> str:
    """The text as its readers get it. Raises UnclosedError."""
    if not _SIGNS.search(text):
        return text
    kept = []
    start = searched = _end_of_front_matter(text, is_file)
    while found := _OPENING.search(text, searched):
        searched = found.end()
        if found[0].lstrip().startswith("```"):
            # A drawing in signs may well hold %% or ~~, but this is meant for nobody there too.
            kept.append(text[start : found.start()] + _IN_A_FENCE.sub(CUT, found[0]))
            start = searched
        elif found["whole"]:
            kept.append(text[start : found.start()] + CUT)
            start = searched
        elif found.lastgroup in _CLOSING:
            sign, endings = _CLOSING[found.lastgroup]
            closings = (re.compile(each).search(text, searched) for each in endings)
            if not (closing := next(filter(None, closings), None)):
                opening = "<!--" if text.startswith("<!--", found.start()) else found[0]
                raise UnclosedError(opening, sign, text[: found.start()])
            kept.append(text[start : found.start()] + CUT)
            start = searched = closing.end()
    return closed_up("".join([*kept, text[start:]]))


def _end_of_front_matter(text: str, is_file: bool) -> int:
    """Outside a file, `From: Bo` between two rules is more likely the head of a telegram."""
    opening = _FENCE.match(text)
    if not opening or not (is_file or opening["key"].islower()):
        return 0
    closing = re.compile(rf"(?m)^(?:{re.escape(opening[1])}|\.\.\.)[ \t]*$\n?")
    if found := closing.search(text, opening.end()):
        return found.end()
    if opening["key"].islower():
        raise UnclosedError(opening[1], f"a line of {opening[1]}", "")
    return 0


class Stretch(NamedTuple):
    """A run of a text that is all for the same readers."""

    text: str
    parties: frozenset[Hashable] | None = None
    """None if it is for anyone."""
    label: str = ""
    """Whom narrators are told that it is for, as Markdown. Only an aside has one."""


class TagError(ValueError):
    """A tag that does not pair with another."""

    def __init__(self, tag: re.Match[str], message: str) -> None:
        super().__init__(message)
        self.tag = tag


def split_at_tags(text: str) -> Iterator[tuple[re.Match[str] | None, str]]:
    """Each run of the text, after the tag that opens it if it is an aside. Raises TagError."""
    opened, start = None, 0
    tags = list(TAG.finditer(text)) if "for" in text.lower() else []
    # Without a closing tag, «for shame», <for shame> and << for shame >> are quotation marks.
    if not any(tag["end"] for tag in tags):
        tags = [tag for tag in tags if not re.match(r"«|<<\s|<[^<]", tag[0])]
    for tag in tags:
        if tag["end"] and not opened:
            raise TagError(tag, "no passage is open here; start it with a tag such as <<for ada>>")
        if opened and not tag["end"]:
            raise TagError(tag, f"this lies within {opened[0]}; close that first with <</for>>")
        yield opened, text[start : tag.start()]
        opened, start = None if opened else tag, tag.end()
    if opened:
        raise TagError(opened, "this passage is never closed; end it with <</for>> in this text")
    yield None, text[start:]


def joined_for(stretches: Iterable[Stretch], reader: Reader) -> str:
    """The Markdown that this reader gets."""
    parts: list[str] = []
    for text, parties, label in stretches:
        if not label:
            # Straight after a label's bracket, a round one would make a link of the passage.
            is_tight = text.startswith("(") and parts and parts[-1].endswith("]")
            text = f"\\{text}" if is_tight else text
            parts.append(text)
        elif not reader.is_among(parties):
            parts.append(CUT)
        else:
            own = _labelled(text, label) if reader.is_narrator else text
            # A tag on a line of its own takes the line with it.
            opens, closes = re.match(r"[ \t]*\n", own), re.search(r"\n[ \t]*\Z", own)
            parts.append(CUT * bool(opens) + own + CUT * bool(closes))
    return closed_up("".join(parts))


def _labelled(text: str, label: str) -> str:
    """The brackets go around the words, so that a list, a heading or a table stays one."""
    signs = _BEFORE_THE_WORDS.match(text)
    start, end = signs.end() if signs else 0, len(text.rstrip())
    if start >= end:
        return text
    if text.lstrip().startswith("```") or text.rstrip().endswith("```"):
        return f"\n\n[**For {label}:**\n\n{text}\n\n]\n\n"
    end = len(text[:end].removesuffix("|").rstrip())
    return f"{text[:start]}[**For {label}:** {text[start:end]}]{text[end:]}"


def closed_up(text: str) -> str:
    """The text without its cuts, and without the bullets, headings and spaces that they strand."""
    if CUT not in text:
        return text
    lines = _EMPTY_PAIR.sub(CUT, _RUN.sub(CUT, text)).split("\n")
    lines = [CUT if CUT in line and _EMPTY_LINE.fullmatch(line) else line for line in lines]
    kept = (line for line in _renumbered(_without_bare_headings(lines)) if line != CUT)
    return "\n".join(_GAP.sub(_space, line) for line in kept)


def _space(gap: re.Match[str]) -> str:
    line, following = gap.string, gap.string[gap.end() : gap.end() + 1]
    if not gap.start():
        return gap[1]
    is_needless = following in ".,;:!?)" or (line[gap.start() - 1] == "(" and not gap[1])
    return "" if is_needless else (gap[1] or gap[2])[:1]


def _without_bare_headings(lines: list[str]) -> list[str]:
    """Cut each heading under which everything was cut."""
    below = dict.fromkeys(range(1, 7), "")
    """By level, what a heading here would stand over: nothing, only cuts, or words."""
    kept = []
    for line in reversed(lines):
        heading = _HEADING.match(line)
        level = len(heading[1]) if heading else len(below) + 1
        kept.append(CUT if below.get(level) == CUT else line)
        for each, found in below.items():
            if each >= level:
                below[each] = ""
            elif found in ("", CUT) and line.strip():
                below[each] = kept[-1]
    return kept[::-1]


def _renumbered(lines: Iterable[str]) -> Iterator[str]:
    """A list whose numbers jumped from 1 to 3 would tell of an entry for someone else."""
    last: dict[int, int] = {}
    """By indentation, the number of the latest entry."""
    follows_cut = False
    for line in lines:
        if entry := _NUMBERED.match(line):
            depth = len(entry[1])
            last = {each: number for each, number in last.items() if each <= depth}
            last[depth] = last.get(depth, 0) + 1 if follows_cut else int(entry[2])
            line = f"{entry[1]}{last[depth]}{line[entry.end() :]}"
        elif line[:1].strip() and line != CUT:
            last, follows_cut = {}, False
        follows_cut |= line == CUT or bool(last and CUT in line)
        yield line
