"""Finds the narrators' notes within a text.

A note whose end is marked stops there: at its bracket, or with its list entry, quotation, table
cell, row or fence. A TODO stops with its paragraph. Any other runs to the next heading, since its
second paragraph is as secret as its first.
"""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import accumulate, islice
from textwrap import dedent
from typing import NamedTuple

from hellfire_print.input.narrators.labels import (
    LONGEST_LABEL,
    Label,
    ends_a_note,
    is_a_to_do,
    is_only_a_label,
    is_the_players,
    label_of,
    leads_on,
    may_hold_a_label,
    needs_no_colon,
    worth_keeping,
)
from hellfire_print.input.prose.addresses import EMBEDDED, LINK
from hellfire_print.input.prose.cuts import TAG
from hellfire_print.input.text import indent_of

_MOST_NOTES = 200
"""In one text. Past this, all the rest of it is taken for one note."""

_UNPRINTED = re.compile(
    r"(?sm)\A---\n[\w-]+:.*?\n---$|<!--(?:(?!<!--).)*?-->|%%.*?%%|~~[^\n]*?~~",
)
_MARKS = re.compile(
    r"[ \t>]*(?P<bullet>(?:[-*+•◦▪–—]|\d{1,3}[.)])\s+(?:\[[ x]] )?)?"
    r"(?:\[!(?i:note|info|warning|tip|secret|danger)][-+]? +"
    r"|<(?:b|i|em|strong|p|details|summary)>)*"
)
"""What may stand before a line's words: a quotation's or list's sign, a callout, an HTML tag."""
_FENCE = re.compile(r"(?m)^ *```")
_CELL_END = re.compile(r" *(?<!\\)\|(?![^<>|]*>>|[^\[\]|]*]])")
_HEADING = re.compile(r" *(#+)")
_UNDERLINE = re.compile(r" *(?:(=)+|--+) *")
_AFTER_A_LABEL = re.compile(
    r"(?:[:：]|\s-+\s|-?->|--|[–—]|\s=\s|\t| {3}|</summary>)(?:[*_]+(?=\s|$)|</\w+>)?\s*"
)
_SET_OFF = re.compile(
    r"[*_]*(?:[*_]|\\?\[+!?|[({<])([^\n*\])}>]{1,80}?)(?:\*|_(?![^\W_])|\\?]+|[)}>])[*_]*\s*"
)
"""Words in bold or in brackets, which need no colon to be a label."""
_BEFORE_A_SENTENCE = (
    re.compile(r"[/# ]*(\S+ \w+) +"),
    re.compile(r"[/# ]*(@?\w+) +(?!(?:el|lo|o|es|é|está|mundo)\b)"),  # Not `TODO el mundo`.
)
_SENTENCE_END = re.compile(r"(?<!\b[A-Z])(?<!\bS[Tt])[.!?;…][\"'”’)\]*_]*\s+")
_CLOSERS = {"[": "]", "(": ")", "{": "}", "（": "）"}
_SIGNS = re.compile(r"[\[({（:：]|\s-+\s|[–—]|\*\*(?=\w)")
_MAY_END = re.compile(
    r"(?=(<<\s*(/?)for\b[^>\n]{0,200}>>|[\[(<][^\[(<\n]{1,40}[\])>]|(?m:^[^:\n]{1,40}(?::|$))))"
)


class Note(NamedTuple):
    """A stretch of a text that is the narrators'."""

    start: int
    end: int
    label: str
    text: str
    """Without a label that only says whose it is."""


def notes_in(text: str, judge: Callable[[str], Label] = label_of) -> list[Note]:
    """The notes in a text, in order. `judge` may know of characters with a label for a name."""
    if not may_hold_a_label(EMBEDDED.sub("", text)):
        return []
    notes = list(islice(_Prose(text, judge).notes(), _MOST_NOTES + 1))
    if notes[_MOST_NOTES:]:
        start, _, label, _ = notes.pop()
        notes.append(Note(start, len(text), label, text[start:].strip()))
    return notes


def labelled_line(line: str) -> Note | None:
    """The note that a sheet's line opens, unless a bracket closes it too."""
    note = next(iter(notes_in(line)), None)
    is_closed = note and note.text and line[0] in _CLOSERS and line[-1] in _CLOSERS.values()
    is_whole = note and (note.start, note.end) == (0, len(line)) and note.text != line
    return note if is_whole and not is_closed else None


def without(notes: list[Note], text: str) -> str:
    """What is left of a text for the player."""
    if not notes:
        return text
    starts, ends = [0, *(it.end for it in notes)], [*(it.start for it in notes), len(text)]
    left = "".join(text[start:end] for start, end in zip(starts, ends, strict=True))
    return re.sub(r"\n{3,}", "\n\n", left).strip("\n").rstrip()


def name_alone(name: str) -> str:
    """A name or another single line, less any note within it."""
    return without(notes_in(name), name) or name


def is_rating(label: str, value: object) -> bool:
    """`Storyteller: 3` is a Skill, and `ST: 2` a slip for a Stat."""
    is_number = isinstance(value, str) and re.fullmatch(r"[-+]?\d\d? ?(?:\(\w+\))?", value)
    return bool(is_number) and label.isalpha() and label != "GM"


def under(subject: str, text: str) -> str:
    """A note after what it is about, which its new place would not tell."""
    if not (subject and text):
        return text
    is_block = re.match(r"[#>|]|[-*+] |\d+[.)] ", text)
    return f"{subject}:\n\n{text}" if is_block else f"{subject}: {text}"


class _Line(NamedTuple):
    start: int
    end: int
    text: str
    words_at: int
    """Where its words start, after the signs of a list or a quotation."""
    is_entry: bool
    is_quoted: bool
    indent: int


def _line(found: re.Match[str]) -> _Line:
    text, marks = found[0], _MARKS.match(found[0])
    assert marks
    words_at, indent = found.start() + marks.end(), indent_of(text)
    return _Line(
        *found.span(), text, words_at, bool(marks["bullet"]), text.lstrip()[:1] == ">", indent
    )


def _own_or_above(above: int, own: int) -> int:
    return own or above


class _Prose:
    def __init__(self, text: str, judge: Callable[[str], Label]) -> None:
        self._text, self._judge = text, judge
        self._seen = _UNPRINTED.sub(lambda found: re.sub(".", " ", found[0]), text)
        self._lines = [_line(found) for found in re.finditer("(?m)^.*", self._seen)]
        self._levels = [self._level(index) for index in range(len(self._lines))]
        self._sections = list(accumulate(self._levels, _own_or_above))

    def notes(self) -> Iterator[Note]:
        done = 0
        for index, line in enumerate(self._lines):
            # A label in brackets may be wrapped onto the next line.
            if not may_hold_a_label(self._seen[line.start : line.end + LONGEST_LABEL]):
                continue
            while done < line.end:
                note = self._opening(index) if done <= line.start else None
                note = note or self._within(index, max(done, line.start))
                if not note:
                    break
                start, end = max(note.start, done), note.end
                # A note that fills its lines leaves no empty one, which would part a list.
                is_whole = self._text[start - 1 : start] + self._text[end : end + 1] == "\n\n"
                is_parted = self._seen[end + 1 : end + 2] == "#"
                done = end + (is_whole and not is_parted)
                yield note._replace(start=start, end=done)

    def _opening(self, index: int) -> Note | None:
        """A note that the line opens with."""
        line, level = self._lines[index], self._levels[index]
        words = self._seen[line.words_at : line.end].rstrip()
        if words.startswith("|"):
            return self._table(index)
        title = words.strip("#*_=-:! ")
        is_title = level or (words[:2] == words[-2:] in ("**", "__", "==") and ":" not in title)
        if is_title and self._judge(title):
            body = self._lines[index + bool(level and not _HEADING.match(line.text))].end
            return self._note(line.start, body, self._section_end(index), title)
        label, body = self._label_opening(words)
        if not label:
            return None
        body += line.words_at
        is_bounded = line.is_entry or line.is_quoted or is_a_to_do(label)
        end = self._block_end(index) if is_bounded else body
        if not self._seen[body:end].strip():
            end = self._section_end(index)
        return self._note(line.start, body, end, label)

    def _label_opening(self, words: str) -> tuple[str, int]:
        """The label that some words open with, and where what follows it starts."""
        if TAG.match(words) and any(tag["end"] for tag in TAG.finditer(self._text)):
            return "", 0  # `<<for narrators>>` keeps its passage to them in its own place.
        if found := _SET_OFF.match(words):
            label, sign = found[1].strip(":.*_ "), _AFTER_A_LABEL.match(words, found.end())
            is_tag = sign or found[1].endswith(":") or not label[:1].isalpha() or found[0][0] != "*"
            least = Label.MAYBE_A_PERSON if is_tag else Label.SURE
            if (
                is_only_a_label(label)
                and self._judge(label) >= least
                and not _AFTER_A_LABEL.search(label)
            ):
                return label, (sign or found).end()
        if words.lstrip("*_\\")[:1] in _CLOSERS:
            return "", 0
        signs = _AFTER_A_LABEL.finditer(words[: LONGEST_LABEL + 9])
        for sign in islice(signs, 2):
            label = words[: sign.start()].strip("#*_ ")
            if self._is_label_before(sign[0], label) and not is_rating(label, words[sign.end() :]):
                return label, sign.end()
        stop = _SENTENCE_END.search(words + " ")
        label = words[: stop.start() if stop else None].strip("#*_=-! ")
        # `GM only.` is a label, and `The GM knows.` is a sentence.
        is_one = not stop or (len(label.split()) < 4 and not label.lower().startswith("the "))
        if is_one and self._judge(label) == Label.SURE and is_only_a_label(label):
            return label, min(stop.end(), len(words)) if stop else len(words)
        for found in filter(None, (each.match(words) for each in _BEFORE_A_SENTENCE)):
            if needs_no_colon(found[1]) and not words.isupper():
                return found[1], found.end()
        return "", 0

    def _is_label_before(self, sign: str, label: str) -> bool:
        if any(label.count(a) != label.count(b) for a, b in _CLOSERS.items()):
            return False
        if _SENTENCE_END.search(label) or ":" in label or not self._judge(label):
            return False
        # A dash also stands in the middle of sentences.
        is_sure = self._judge(label) == Label.SURE or not leads_on(label.split()[0])
        return sign[0] in ":：" or (is_only_a_label(label) and is_sure)

    def _within(self, index: int, start: int) -> Note | None:
        """The first note that starts further along the line."""
        for sign in _SIGNS.finditer(self._seen, start, self._lines[index].end):
            at = sign.start()
            if may_hold_a_label(self._seen[max(at - LONGEST_LABEL, 0) : at + LONGEST_LABEL]):
                is_bracket = sign[0] in _CLOSERS
                note = self._bracketed(index, at) if is_bracket else self._run_on(index, start, at)
                if note:
                    return note
        return None

    def _bracketed(self, index: int, at: int) -> Note | None:
        """`[GM: he lies]`, `(ST note he lies)`, or a tag such as `(GM only)`."""
        inner = at + 1 + (self._seen[at + 1 : at + 2] == self._seen[at])
        ahead = self._seen[inner : inner + 2 * LONGEST_LABEL].replace("\n", " ")
        inner += indent_of(ahead)
        opening = re.split(r"\\?[\])}）]", ahead.lstrip())[0]
        label, body = self._label_opening(opening)
        if not label:
            starts = (" ".join(opening.split(" ")[:count]) for count in (2, 3))
            label = next(
                (it for it in starts if is_only_a_label(it) and label_of(it) == Label.SURE), ""
            )
            body = len(label)
        if not label and self._seen[at] == "[" and label_of(opening) == Label.BARE:
            label, body = opening, len(opening)
        tail = re.split(r"[,;–—]| - ", opening)[-1].strip()
        if not label and label_of(tail) == Label.SURE and is_only_a_label(tail):
            label, body = tail, 0  # `(he lies, GM only)`
        if not label:
            return None
        if link := re.compile(LINK).match(self._seen, at - (self._seen[at - 1 : at] == "!")):
            # A picture whose caption is for the narrators is theirs too.
            return Note(*link.span(), label, self._text[link.start() : link.end()])
        close = self._closing(at)
        if close is None:
            return self._note(at, inner + body, self._section_end(index), label)
        text = self._text[inner + body : close - (inner > at + 1 and ahead[0] != " ")]
        if not (text := text.rstrip("\\").strip()):
            return self._tagged(index, close + 1, label)
        start, end = self._with_its_spaces(index, at, close + 1)
        before = self._seen[max(self._lines[index].words_at, at - LONGEST_LABEL - 1) : at]
        subject = re.split(r"[,:\])]|[.;!?] (?=\S)", before)[-1].strip("*_\\ .")
        if len(subject) >= LONGEST_LABEL - 1 or re.search("[<>*]", subject):
            subject = ""
        return Note(start, end, label, under(subject, under(worth_keeping(label), text)))

    def _with_its_spaces(self, index: int, start: int, end: int) -> tuple[int, int]:
        """A bracket's extent, with any emphasis around it and the space that it would leave."""
        line, seen = self._lines[index], self._seen
        start -= seen[start - 1 : start] == "\\"
        while start and seen[start - 1] in "*_" and seen[start - 1] == seen[end : end + 1]:
            start, end = start - 1, end + 1
        if start > line.words_at:
            return start - (seen[start - 1] == " " and not seen[end : end + 1].isalnum()), end
        end += seen[end : end + 1] == " "
        return line.start if seen[end : end + 1] in "\n" else start, end

    def _tagged(self, index: int, after: int, label: str) -> Note:
        """A tag at the end of a line marks its paragraph. Another also opens what follows."""
        first = self._block_start(index)
        start = self._lines[first].start
        is_last = not self._seen[after : self._lines[index].end].strip(". *_")
        is_bounded = is_last or self._lines[first].is_entry
        end = self._block_end(first) if is_bounded else self._section_end(index)
        # A line such as `The truth (GM only)` may head the paragraphs under it.
        if first == index and not self._lines[index].is_entry:
            words = self._lines[index].text
            end = end if _SENTENCE_END.search(words + " ") else self._section_end(index)
        return self._note(start, start, end, label)

    def _closing(self, at: int) -> int | None:
        opener, depth = self._seen[at], 0
        brackets = re.compile(f"[{re.escape(opener + _CLOSERS[opener])}]")
        for sign in brackets.finditer(self._seen, at):
            # In `(GM: 1) he lies, 2) she knows)` a number's bracket closes nothing.
            before = self._seen[max(sign.start() - 3, 0) : sign.end()]
            if depth > 1 or not re.fullmatch(r"[:,;.] \w\)", before):
                depth += 1 if sign[0] == opener else -1
            if not depth:
                return sign.start()
        return None

    def _run_on(self, index: int, start: int, at: int) -> Note | None:
        """A label in the middle of a line, as when YAML has folded several lines into one."""
        line, seen = self._lines[index], self._seen
        start = max(start, at - 2 * LONGEST_LABEL)
        sentences = {it.end() for it in _SENTENCE_END.finditer(seen, start, at)}
        words = [it.start() for it in re.compile(r"(?<!\S)\S").finditer(seen, start, at + 1)]
        for first in words[-8:]:
            label, body = self._label_opening(seen[first : min(line.end, at + LONGEST_LABEL)])
            if not label:
                continue
            before = "".join(seen[start:first].split()[-1:])
            is_sure = is_only_a_label(label) and (label_of(label) == Label.SURE or label.isupper())
            stands_out = (label[0].isupper() or "_" in label) and not leads_on(before)
            if first in sentences or (is_sure and (stands_out or before.endswith((":", ",")))):
                opening = self._block_start(index)
                is_short = self._lines[opening].is_entry or is_a_to_do(label)
                is_bounded = is_short and seen[first + body : line.end].strip()
                end = self._block_end(opening) if is_bounded else self._section_end(index)
                if line.text.lstrip().startswith("|"):
                    cell = _CELL_END.search(seen, first + body, line.end)
                    # A label alone in its cell is for the rest of the row.
                    is_alone = not (cell and seen[first + body : cell.start()].strip())
                    end = cell.start() if cell and not is_alone else line.end
                return self._note(
                    first - (seen[first - 1 : first] == " "), first + body, end, label
                )
        return None

    def _table(self, index: int) -> Note | None:
        """A labelled row, or the whole table if a column is labelled."""
        line, last = self._lines[index], index
        cells = [cell.strip("*_: ") for cell in line.text.strip("| ").split("|")]
        below = self._lines[index + 1 : index + 2]
        is_header = any(re.fullmatch(r"[|:\s]*-[-|:\s]*", it.text) for it in below)
        labels = (it for it in cells[: None if is_header else 1] if self._judge(it) >= Label.BARE)
        if not (label := next(labels, "")):
            return None
        while is_header and any("|" in it.text for it in self._lines[last + 1 : last + 2]):
            last += 1
        end = self._lines[last].end
        return Note(line.start, end, label, self._text[line.start : end])

    def _note(self, start: int, body: int, end: int, label: str) -> Note:
        """The note up to `end`, unless something before that closes it."""
        fences = [found.start() for found in _FENCE.finditer(self._seen, 0, end)]
        if (passed := bisect(fences, start)) % 2 and fences[passed:]:
            end = max(body, fences[passed] - 1)
        stop, depth = end, 0
        for found in _MAY_END.finditer(self._seen, body, end):
            depth += 0 if found[2] is None else -1 if found[2] else 1
            if depth < 0 or is_the_players(found[1]) or ends_a_note(found[1]):
                stop = found.start()
                end = found.end(1) if ends_a_note(found[1]) else stop
                break
        opening, text = self._text[start:body].strip(), self._text[body:stop]
        if opening.startswith(">"):
            text = re.sub(r"(?m)^ *> ?", "", text)
        # Emphasis that opens before the label may close after the note.
        if (mark := re.search(r"(?<!\S)(\*+|_+)(?=\w)", opening)) and opening.count(mark[1]) == 1:
            text = text.replace(mark[1], "", 1)
        first, _, rest = text.partition("\n")
        text = f"{first}\n{dedent(rest)}".strip()
        return Note(
            start,
            end,
            label,
            under(worth_keeping(label), text) or ("" if is_only_a_label(label) else label),
        )

    def _level(self, index: int) -> int:
        """The level of the heading on that line, or 0."""
        text = self._lines[index].text
        if hashes := re.match(r" *(#+)(?: |(?=[^\W\d]))", text):
            return len(hashes[1])
        below = self._lines[index + 1].text if index + 1 < len(self._lines) else ""
        is_alone = text.strip(" -=") and not (index and self._lines[index - 1].text.strip(" -="))
        line = _UNDERLINE.fullmatch(below)
        return (1 if line[1] else 2) if line and is_alone and text.rstrip()[-1] not in ".!?" else 0

    def _section_end(self, index: int) -> int:
        """Where the heading's section ends, or else the section that the line stands in."""
        level, words = self._sections[index], self._lines[index].text
        is_empty = bool(self._judge(words)) and is_only_a_label(words)
        for line, own in zip(self._lines[index + 1 :], self._levels[index + 1 :], strict=True):
            if own and is_empty and not self._levels[index]:
                level = own - 1 or -1  # A heading straight after a bare label is the note's own.
            elif own and own <= (level or own):
                return line.start - 1
            is_empty = is_empty and not line.text.strip()
        return len(self._text)

    def _block_start(self, index: int) -> int:
        """The first line of the paragraph or list entry that a line is in."""
        while index and self._lines[index - 1].text.strip() and not self._lines[index].is_entry:
            if self._levels[index] or self._levels[index - 1]:
                break
            index -= 1
        return index

    def _block_end(self, index: int) -> int:
        """Where the paragraph, list entry or quotation that starts on that line ends."""
        first = last = self._lines[index]
        for line, level in zip(self._lines[index + 1 :], self._levels[index + 1 :], strict=True):
            if not line.text.strip():
                continue
            is_inside = line.is_quoted if first.is_quoted else line.indent > first.indent
            if (line.start > last.end + 1 or line.is_entry or level) and not is_inside:
                break
            last = line
        return last.end
