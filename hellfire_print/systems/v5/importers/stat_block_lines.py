"""The lines of pasted stat blocks, with the words and labels that the paste broke made whole."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from hellfire_print.problems import Position
from hellfire_print.reading.notation import DASH
from hellfire_print.reading.spelling import fold
from hellfire_print.reading.tree import text_at
from hellfire_print.systems.v5.model.character import V5Character

SECONDARY = "secondary_attributes"
PROSE = ("appearance", "history", "personality", "notes", "secrets", "narrator_notes", "bane")
_BOOKS_LABELS = {
    SECONDARY: ("Secondary Attributes", "Secondary Attribute", "Secondary"),
    "standard_pools": ("Standard Dice Pool", "Dice Pools"),
    "exceptional_pools": ("Exceptional Dice Pool",),
}
_NOT_LABELS = ("format", "system", "sections", "type", "portrait", "count", "badge")
_LONGEST_LABEL = 4
"""In words."""

_MARKUP = re.compile(r"^(?:#+|>) +|\*\*|__")
_RULER = re.compile(rf"(?:{DASH}|[=_*~ ])*|```\w*")
_BULLET = re.compile(rf"(?:[•◦▪■·*+]|{DASH}) +(?=[^\W\d])")
_LABELLED = re.compile(r"([^\W\d][\w'’ /&-]{0,40}?) ?:(?!//) ?(.*)")
_LIGATURE = re.compile("[ﬀ-ﬆ：]")
_BROKEN_WORD = re.compile(r"\b([^\W\d_]+) ?[-‐\xad] *\r?\n *([a-z]\S*) *")
_EMPTIED = "\ufffc"
"""Stands for a line that held only the end of a word, so that lines keep their numbers."""


@dataclass(frozen=True)
class PastedLine:
    """One line, which holds at most one label."""

    text: str
    position: Position
    after_gap: bool = False
    has_bullet: bool = False

    @property
    def label_and_value(self) -> tuple[str, str]:
        """The label is empty if the line has none."""
        match = _LABELLED.fullmatch(self.text)
        if match and len(match[1].split()) <= _LONGEST_LABEL:
            return match[1], match[2]
        return "", self.text


@cache
def labels() -> dict[str, str]:
    """The key that each label stands for, by its folded spelling."""
    own = {word: key for word, key in V5Character.known_keys().items() if word not in _NOT_LABELS}
    return own | {fold(label): key for key, each in _BOOKS_LABELS.items() for label in each}


def key_for(label: str) -> str:
    """The key that a label stands for, or the empty text."""
    return labels().get(fold(label), "")


def pasted_lines(text: str, path: str) -> list[PastedLine]:
    """The text's lines, without blank ones, rulers or Markdown's marks."""
    lines: list[PastedLine] = []
    after_gap = True
    for number, typed in enumerate(text_at(_with_whole_words(text), Position(path)).split("\n"), 1):
        if typed == _EMPTIED:
            continue
        words = " ".join(_MARKUP.sub("", typed.strip()).split())
        if _RULER.fullmatch(words):
            after_gap = True
            continue
        bullet = _BULLET.match(words)
        words = words[bullet.end() :] if bullet else words
        line = PastedLine(words, Position(path, number), after_gap, bool(bullet))
        lines[-1:] = _with_whole_label(lines[-1], line) if lines else [line]
        after_gap = False
    return [part for line in lines for part in _one_label_each(line)]


def _with_whole_words(text: str) -> str:
    """Join `Manipu-` and `lation`. The hyphen stays if the text has that word with one."""
    text = _LIGATURE.sub(lambda sign: unicodedata.normalize("NFKC", sign[0]), text)
    hyphenated = {"thin-blood", *re.findall(r"\b[^\W\d_]+-[^\W\d_]+", text.lower())}

    def joined(match: re.Match[str]) -> str:
        whole = f"{match[1]}-{match[2]}"
        word = whole if whole.lower().rstrip(".,;:)") in hyphenated else match[1] + match[2]
        is_emptied = text[match.end() : match.end() + 1] in "\r\n"
        return f"{word}\n{_EMPTIED * is_emptied}"

    return _BROKEN_WORD.sub(joined, text)


def _with_whole_label(before: PastedLine, line: PastedLine) -> list[PastedLine]:
    """Move `Blood` down to `Potency: 3`."""
    end, colon, _ = line.text.partition(":")
    words = before.text.split(" ")
    for count in range(min(len(words), _LONGEST_LABEL), 0, -1) if colon else ():
        start = " ".join(words[-count:])
        if start[0].isupper() and ":" not in start and key_for(f"{start} {end}"):
            whole = f"{start} {line.text}"
            if rest := " ".join(words[:-count]):
                return [replace(before, text=rest), replace(line, text=whole)]
            return [replace(before, text=whole)]
    return [before, line]


def _one_label_each(line: PastedLine) -> Iterator[PastedLine]:
    """`Humanity: 5 Generation: 9th` is two lines. In prose, a label must lead to a rating."""
    words, start, depth = line.text.split(" "), 0, 0
    key = key_for(line.label_and_value[0])
    for index, word in enumerate(words):
        depth += word.count("(") - word.count(")")
        if depth > 0 or not word.endswith(":"):
            continue
        for first in range(max(start, index + 1 - _LONGEST_LABEL), index + 1):
            label = " ".join(words[first : index + 1])
            if not (re.fullmatch(r"[A-Z][A-Za-z ]* ?:", label) and key_for(label)):
                continue
            is_rating = re.search(r"\d", " ".join(words[index + 1 : index + 3]))
            if first > start and (is_rating or key not in PROSE):
                yield replace(line, text=" ".join(words[start:first]).rstrip(" ,;|"))
                line, start, key = PastedLine("", line.position), first, key_for(label)
            break
    yield replace(line, text=" ".join(words[start:]))
