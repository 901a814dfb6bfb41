"""What stands under a heading or a label, as prose, a list or relationships."""

import re
from collections.abc import Iterator, Sequence
from textwrap import dedent

from hellfire_print.input.manuscripts.lines import (
    BULLET,
    Line,
    cells_of,
    is_under_a_header,
    unmarked,
    unwrapped,
)
from hellfire_print.input.notation import MARKS, split_list
from hellfire_print.input.spelling import fold
from hellfire_print.input.text import indent_of
from hellfire_print.input.tree import FileText, Text, text_at
from hellfire_print.input.words import holds_a_word, phrases
from hellfire_print.problems import Position

_NAMED = (
    re.compile(
        r"(?s)(\*\*|__)(?P<name>[^\n]{1,80}?):?\1"
        r"(?P<text>(?:\s*\([^()]*\))?\s*(?:[:,]|\\?[-–—]+ |[–—]|\\?\n|$).*|(?<=:\*\*).*)"
    ),
    re.compile(
        r"(?s)(?P<name>\\?<\\?<[^<>]+>\\?>|\[\[[^\[\]]+\]\]|[^\n:<]{1,60}?)"
        r"(?P<text>(?: \([^()]*\))?(?::(?!//)| \\?[-–—]+ |—).*)"
    ),
)
_IN_THE_TEXT = re.compile(
    r"(?s)(?:\*\*|__)?(?P<name><<(?!for )[^<>]+>>)(?:\*\*|__)? |\*\*(?P<bold>[^*\n]{1,60})\*\* "
)
_LONGEST_NAME = 6
"""In words."""


def markdown_at(text: str, position: Position) -> Text:
    """A text that is read as Markdown, whatever the game's format."""
    return text_at("", position).reworded(text, FileText)


def prose_of(lines: Sequence[Line], position: Position) -> Text:
    """The lines as they were typed, less the rules that only part them from the next heading."""
    kept = list(lines)
    while kept and not kept[-1].text and "`" not in kept[-1].raw:
        kept.pop()
    text = _as_typed(kept)
    text = re.sub(r"(?m)^( *)[•◦▪·] +", r"\1- ", dedent(text))
    return markdown_at(text.strip().removesuffix("\\"), kept[0].position if kept else position)


def _as_typed(lines: Sequence[Line]) -> str:
    """Each line after the break or the blank line that comes before it."""
    return "".join("\n" * (1 + line.after_gap) + line.raw for line in lines)


def _groups(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """The lines of each entry. A list within an entry is part of it."""
    group: list[Line] = []
    indent = 0
    for line in (each for each in lines if each.text):
        own = indent_of(line.raw)
        if group and _starts_an_entry(line, group, is_inside=own > indent + 1):
            yield group
            group = []
        indent = indent if group else own
        group.append(line)
    if group:
        yield group


def _starts_an_entry(line: Line, group: list[Line], *, is_inside: bool) -> bool:
    first, last = group[0], group[-1]
    if line.level or first.level or cells_of(line) or cells_of(first):
        return True
    if line.has_bullet or line.after_gap or is_inside:
        return not is_inside
    is_wrapped = len(last.text) > 50 and last.text[-1] not in ".!?" and not last.raw.endswith("\\")
    return not first.has_bullet and (":" in line.text or not (line.text[0].islower() or is_wrapped))


def _entry(group: list[Line]) -> Text:
    first, *more = group
    bullet = BULLET.match(first.raw)
    rest = dedent(_as_typed(more))
    text = first.raw[bullet.end() if bullet else 0 :].strip() + rest
    return markdown_at(unwrapped(text).removesuffix("\\"), first.position)


def sentences_of(lines: Sequence[Line]) -> list[object]:
    """Each goal, or a heading and the goals under it."""
    if any(map(cells_of, lines)):
        return [prose_of(lines, lines[0].position)]
    entries: list[object] = []
    into = entries
    for group in _groups(lines):
        if group[0].level:
            entries.append({group[0].part(group[0].text): (into := [])})
        else:
            into.append(_entry(group))
    return entries


def items_of(lines: Sequence[Line], *, is_listed: bool) -> list[Text]:
    """The entries of a list of gear or Skills, with one or several to a line."""
    texts: list[tuple[Line, str]] = []
    for line in lines:
        text = texts[-1][1] if texts else ""
        is_open = text.count("(") > text.count(")") and ")" in line.text.split("(")[0]
        is_whole = is_listed or re.search(rf"[\d){MARKS}]$", text)
        is_next = (
            line.has_bullet or line.after_gap or (is_whole and line.text[0] not in "(0123456789")
        )
        if texts and (is_open or not is_next):
            texts[-1] = texts[-1][0], f"{text} {line.text}"
        else:
            texts.append((line, line.text))
    return [
        line.part(part)
        for line, text in texts
        for part in ([_described(text)] if _is_one_entry(line, text) else split_list(text))
        if fold(part) not in ("none", "na")
    ]


def is_remark(line: Line) -> bool:
    """Whether a line among gear or Skills is a sentence, such as `You start with these:`."""
    opening = re.split("[,:(–—]| - ", line.text)[0]
    words = len(opening.split())
    is_long = words > 5 or (words > 2 and holds_a_word(opening, "in no name"))
    return is_long and line.text[-1] in ".:!?" and not line.has_bullet


def _described(text: str) -> str:
    return re.sub(r"^([^:(\d]+?) [-–—] (?=[^\W\d])", r"\1: ", text)


def _is_one_entry(line: Line, text: str) -> bool:
    is_described = re.search(r"(?::| [-–—]) [^\W\d]", text)
    return bool(is_described and (line.has_bullet or text.endswith(".")))


def relationships_in(lines: Sequence[Line]) -> tuple[list[Line], dict[Text, Text]]:
    """The lines that come before any name, and each name with its text."""
    opening: list[Line] = []
    found: dict[Text, Text] = {}
    name: Text | None = None
    is_inside = False
    is_headed = any(line.level for line in lines) and not any(it.has_bullet for it in lines[:2])
    for group in _groups(lines):
        first, text = group[0], _entry(group)
        if first.level:
            named = (first.text, "") if is_headed else None
        elif cells := cells_of(first):
            heads_names = unmarked(cells[0]).casefold() in phrases("column of names")
            # A table under someone's entry is part of it, unless its head says it lists people.
            is_inside = is_inside and not (heads_names and first.after_gap and not is_headed)
            if name and is_inside:
                row = "\n" * (1 + first.after_gap) + first.raw.strip()
                found[name] = markdown_at((found[name] + row).strip(), found[name].position)
            if is_inside or heads_names or is_under_a_header(cells):
                continue
            named = cells[0], "\n\n".join(filter(None, cells[1:])).replace("<br>", "\n\n")
        else:
            named = None if is_headed and name else _named(text)
        if named:
            name, words = _tidied(first, *named)
            is_inside = not cells_of(first)
        elif (
            name and not first.level and (is_headed or not first.has_bullet or first.raw[0] == " ")
        ):
            words = prose_of(group, first.position)
        else:
            opening += group
            continue
        earlier = found.get(name)
        joined = f"{earlier}\n\n{words}" if earlier else words
        found[name] = markdown_at(joined.strip(), earlier.position if earlier else first.position)
    return opening, found


def _named(text: str) -> tuple[str, str] | None:
    for pattern in _NAMED:
        if (found := pattern.fullmatch(text)) and len(found["name"].split()) <= _LONGEST_NAME:
            is_lead = not found["text"].strip(": *") and pattern is _NAMED[1]
            if not (is_lead and holds_a_word(found["name"], "in no name")):
                return found["name"], found["text"]
    # In `**Bo Reed** owes you money` the name is part of the sentence.
    if found := _IN_THE_TEXT.match(text):
        return found["name"] or found["bold"], text
    return None


def _tidied(line: Line, name: str, text: str) -> tuple[Text, str]:
    """A remark in brackets after a name opens the text, so that the name is found in the cast."""
    name = re.sub(r"^\[\[([^|\]]*).*", r"\1", name.strip("*_ "))
    name = re.sub(r"^<<([^|>]*).*", r"\1", unmarked(name)).removesuffix(":")
    name, _, remark = (part.strip() for part in name.partition(" ("))
    parts = re.fullmatch(r"(?s)\s*(\([^()]*\))?\s*(?:[:,]|\\?[-–—]+(?= )|[–—])?\s*\\?\s*(.*)", text)
    assert parts
    return line.part(name), " ".join(filter(None, (remark and f"({remark}", parts[1], parts[2])))
