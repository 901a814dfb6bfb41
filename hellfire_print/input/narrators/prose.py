"""Finds the narrators' notes within a text.

A note whose end is marked stops there: at its bracket, or with its list entry, quotation, table
cell, row or fence. A TODO stops with its paragraph. Any other runs to the next heading, since its
second paragraph is as secret as its first.

`_Finder` looks for a label in four places: at the start of a line, in the middle of one, in
brackets, and as a clause of its own. `_Finder._opening` lists the ways to type a label, and
`layout.py` says where things end.
Whether some words are a label at all is for `labels.py` to say.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice, takewhile
from textwrap import dedent
from typing import NamedTuple, TypeAlias

from hellfire_print.input.narrators.labels import (
    LONGEST_LABEL,
    Label,
    Reach,
    confides,
    ends_a_note,
    is_a_to_do,
    is_only_a_label,
    is_the_players,
    is_unmistakable,
    label_of,
    leads_on,
    may_bar_a_place,
    may_hold_a_label,
    needs_no_colon,
    reach_of,
    worth_keeping,
)
from hellfire_print.input.narrators.layout import CLOSERS, Layout, Line
from hellfire_print.input.prose.addresses import EMBEDDED, LINK
from hellfire_print.input.prose.cuts import TAG
from hellfire_print.input.text import indent_of

Judge: TypeAlias = Callable[[str], Label]
"""Says how surely some words are a label."""

_MOST_NOTES = 200
"""In one text. Past this, all the rest of it is taken for one note."""
_MOST_WORDS_BEFORE_A_SIGN = 8
_LONGEST_OPENING = LONGEST_LABEL + 9
"""A label with its emphasis and its sign."""

_UNPRINTED = re.compile(
    r"(?sm)\A---\n[\w-]+:.*?\n---$|<!--(?:(?!<!--).)*?-->|%%.*?%%|(?<!~)~~(?![~ ])[^\n]*?~~",
)
_WRAPPED = re.compile(
    r"(?: (?:the|an?|your|les?|au|der|dem|el)|\S (?:GM|ST)(?=\n(?:notes?|only)\b))\n(?=[^\W\d])"
)
"""The end of a line that was plainly broken only because it was full."""
_CELL_END = re.compile(r" {0,80}(?<!\\)\|(?![^<>|]*>>|[^\[\]|]*]])")
_AFTER_A_LABEL = re.compile(
    r"(?:[:：]|</summary>|[-=]*>+|\s-+|-+\s(?!and |or )|--|[–—→⇒;,)]|\s[=|]\s|\t| {3})"
    r"(?:[*_]+(?=\s|$)|</\w+>)?\s*"
)
_BANNER = re.compile(r"(\W)\1\1.*\1\1\1|(?::::|```).*")
_CLAUSE = re.compile(
    r"[^\W_](?:[\w'’/]| (?<![a-z] (?=[A-Z]{2}[- ]ONLY))|(?<=\w)-(?=\w)|(?<=\b[A-Z])\.)*+"
)
"""Words with no sign between them, except that `GM ONLY` in capitals starts anew."""
_CLAUSE_END = re.compile(r"(?:[^\w,]|_){0,9}?(?:[.!?;|]|$)")
_ENDS_A_LABEL = re.compile(r"[*_ ]{0,3}[:：\]}>]")
_ONE_READER = re.compile(r"(?i)\b(?:gm|st|dm|narrator|storyteller|master|host)\b")
"""`GM only` says who may read far more often than `GMs only` does."""
_OPENS_A_QUOTATION = re.compile(r"(?:(?<!\S)[\"']|[“‘„«]\s?)$")
_SET_OFF = re.compile(
    r"[*_]*(?:[*_]|\\?\[+!?|[({<])([^\n*\])}>]{1,80}?)(?:\*|_(?![^\W_])|\\?]+|[)}>])[*_]*\s*"
)
"""Words in bold or in brackets, which need no colon to be a label."""
_FIRST_WORDS = [
    # Not `TODO el mundo`, nor `GM notes are in the box`.
    re.compile(
        rf"[/# ]*((?:[\w'’]+ ){{{more}}}@?\w+)(?:\.\.\.|…| ++)"
        r"(?!(?:el|lo|o|es|é|está|mundo|are|knows)\b)"
    )
    for more in reversed(range(5))
]
_SENTENCE_END = re.compile(r"(?<!\b[A-Z])(?<!\bS[Tt])[.!?;…][\"'”’)\]*_]*\s+")
_WORD_START = re.compile(r"(?<!\S)\S|(?<=[a-z][.!?])[A-Z]")
_THAT = re.compile(r" (?:that (?!you\b)|(?=s?he ))")
_SIGNS = re.compile(
    r"(?<=know|nows|note|ware|told|ayer|yers) (?=that |s?he )|"
    r"[\[({（【:：]|(?<!<)<(?!<[^:>]{0,200}+>>|-)|\s-+\s|[–—]|\*\*(?=\w)|(?<=[.!?] )[A-Z](?=[A-Z])"
)
"""Within a line, a label is looked for only around these. The first is where `_THAT` may be."""
_MAY_END = re.compile(
    r"(?=(?P<words><<\s*(?P<slash>/?)for\b[^>\n]{0,200}>>"
    r"|[\[(<][^\[(<\n]{1,40}[\])>]|(?m:^[^:\n]{1,40}(?::|$))))"
)
"""An aside's tag, a few words in brackets, or a few that open a line. They may overlap."""


class Note(NamedTuple):
    """A stretch of a text that is the narrators'."""

    start: int
    end: int
    label: str
    text: str
    """Without a label that only says whose it is."""


def notes_in(text: str, judge: Judge = label_of) -> list[Note]:
    """The notes in a text, in order. `judge` may know of characters with a label for a name."""
    if not may_hold_a_label(EMBEDDED.sub("", text)):
        return []
    notes: list[Note] = []
    for count, note in enumerate(_Finder(text, judge).notes()):
        while notes and notes[-1].start >= note.start:
            notes.pop()  # A label after its text takes in the notes within that text.
        start = max(note.start, notes[-1].end if notes else 0)
        if count == _MOST_NOTES:
            return [*notes, Note(start, len(text), note.label, text[start:].strip())]
        notes.append(note._replace(start=start))
    return notes


def notes_in_a_notice(text: str) -> list[Note]:
    """The notes in a sign or a house rule, where `Kitchen - GMs only` says who may enter.

    Such words are still a label among several paragraphs, before a colon, in square brackets, or
    in round ones after a full stop.
    """

    def blanked(clause: re.Match[str]) -> str:
        words, (start, end) = clause[0], clause.span()
        is_a_label = _ENDS_A_LABEL.match(text, end) or text.endswith(". (", 0, start)
        is_a_ban = not is_a_label and may_bar_a_place(words) and not _ONE_READER.search(words)
        return " " * len(words) if is_a_ban else words

    return notes_in(text if "\n\n" in text else _CLAUSE.sub(blanked, text))


def labelled_line(line: str) -> Note | None:
    """The note that a sheet's line opens, unless a bracket closes it too."""
    note = next(iter(notes_in(line)), None)
    closer = {**CLOSERS, "«": "»"}.get(line[:1])
    is_closed = note and note.text and closer and line[-1] in (closer, *CLOSERS.values())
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


class _Opening(NamedTuple):
    """The label that some words open with."""

    label: str
    body_at: int
    """Where in those words the rest starts."""


class _Finder:
    """Finds each label in one text, and chooses which of the layout's ends is that of its note."""

    def __init__(self, text: str, judge: Judge) -> None:
        self._text, self._judge = text, judge
        seen = _UNPRINTED.sub(lambda found: re.sub(".", " ", found[0]), text)
        self._seen = _WRAPPED.sub(lambda found: f"{found[0][:-1]} ", seen)
        """With spaces for comments and such line breaks, so that an offset is the same in both."""
        self._layout = Layout(self._seen)

    def notes(self) -> Iterator[Note]:
        """Each note, in the order of their labels. One may reach back over others."""
        done = 0
        for line in self._layout.lines:
            # A label in brackets may be wrapped onto the next line.
            if not may_hold_a_label(self._seen[line.start : line.end + LONGEST_LABEL]):
                continue
            while done < line.end and (note := self._next_note(line, done)):
                # A note that fills its lines leaves no empty one, which would part a list.
                is_whole = _before(self._text, note.start) == _at(self._text, note.end) == "\n"
                done = note.end + (is_whole and _at(self._seen, note.end + 1) != "#")
                yield note._replace(end=done)

    def _next_note(self, line: Line, done: int) -> Note | None:
        """The first note that starts on the line, after the text that is done with."""
        if done <= line.start and (note := self._at_line_start(line)):
            return note
        start = untried = max(done, line.start)
        for sign in _SIGNS.finditer(self._seen, start, line.end):
            at = sign.start()
            if may_hold_a_label(self._seen[max(at - LONGEST_LABEL, 0) : at + LONGEST_LABEL]):
                if sign[0] in CLOSERS:
                    note = self._bracketed(line, at)
                else:
                    note, untried = self._mid_line(line, start, untried, at), at + 1
                if note:
                    return self._as_a_clause(line, start, note.start) or note
        return self._as_a_clause(line, start, line.end)

    # A label that starts a line.

    def _at_line_start(self, line: Line) -> Note | None:
        words = self._seen[line.words_at : line.end].rstrip()
        if words.startswith("|") or ("|" in words and self._layout.is_table_head(line)):
            return self._table(line)
        return self._headed(line, words) or self._labelled(line, words)

    def _table(self, row: Line) -> Note | None:
        """A row whose first cell is a label, or the whole table if a column's heading is one."""
        cells = [cell.strip("*_: ") for cell in row.text.strip("| ").split("|")]
        is_head = self._layout.is_table_head(row)
        for cell in cells if is_head else cells[:1]:
            if self._judge(cell) >= Label.BARE:
                end = self._layout.table_end(row) if is_head else row.end
                return Note(row.start, end, cell, self._text[row.start : end])
        return None

    def _headed(self, line: Line, words: str) -> Note | None:
        """`## GM notes`, or a line in bold, with its section."""
        title = words.strip("#*_=-:! ")
        is_bold = words[:2] == words[-2:] in ("**", "__", "==") and ":" not in title
        if not ((line.level or is_bold) and self._judge(title)):
            return None
        is_underlined = line.level and not line.text.lstrip(" ").startswith("#")
        body = self._layout.lines[line.number + 1].end if is_underlined else line.end
        fills_a_quotation = line.is_quoted and self._layout.block_end(line) > line.end
        end = self._layout.block_end(line) if fills_a_quotation else self._section_end(line)
        return self._note(title, line.start, body, end)

    def _labelled(self, line: Line, words: str) -> Note | None:
        """`GM: he lies`. An entry that holds only the label heads the entries after it."""
        if not (opening := self._alone(line, words) or self._opening(words)):
            return None
        label, body = opening.label, line.words_at + opening.body_at
        if note := self._looking_back(line, label, body):
            return note
        if line.is_entry or line.is_quoted or is_a_to_do(label):
            end = self._block_end(line, line)
            if self._seen[body:end].strip():
                return self._note(label, line.start, body, end)
        return self._note(label, line.start, body, self._section_end(line))

    def _alone(self, line: Line, words: str) -> _Opening | None:
        """A line that is all label, with any signs around it, as `!!! GM ONLY !!!` is."""
        label = re.sub(r"^[\W_]+|(?:</\w+>|[\W_])+$", "", words[: 4 * LONGEST_LABEL])
        heads_more = words == "GM" and not line.is_entry and line.end < len(self._seen.rstrip())
        is_set_off = heads_more or _BANNER.fullmatch(words.replace("\\", ""))
        is_label = is_set_off and self._judge(label) >= Label.BARE and is_only_a_label(label)
        return _Opening(label, len(words)) if is_label or is_unmistakable(label) else None

    def _looking_back(self, line: Line, label: str, body: int) -> Note | None:
        """`(GM only)` on a line of its own, where it ends a paragraph or nothing follows it."""
        above = self._layout.filled_above(line)
        if not above or above.level or self._seen[body : line.end].strip():
            return None
        end, first = self._section_end(line), self._layout.block_start(above)
        reach = Reach.PARAGRAPH_ABOVE if line.text.lstrip()[0] in "^↑" else reach_of(label)
        ends_a_block = (
            above.number == line.number - 1 and self._layout.block_end(line) == line.end
        ) or not self._seen[body:end].strip()
        is_a_tag = re.fullmatch(r"[ >*_]*(?:[\[(]|[–—] ?\w)[^:]*", line.text)
        if reach in (Reach.PARAGRAPH_ABOVE, Reach.ALL_ABOVE):
            end = end if line.text.rstrip("*_ ").endswith(":") else line.end
        elif not (is_a_tag and ends_a_block and reach is Reach.UNSAID) or self._closer(body):
            return None
        elif (first.is_entry and indent_of(line.text)) or line.is_quoted:
            end = self._layout.block_end(first)
        start = 0 if reach is Reach.ALL_ABOVE else first.start
        return self._note(label, start, start, end, label_end=body)

    # A label in the middle of a line.

    def _mid_line(self, line: Line, start: int, untried: int, sign_at: int) -> Note | None:
        """`Run. GM: he lies`, as when YAML has folded several lines into one.

        Each of the last few words before the sign is tried as the label's first, unless it
        was tried for the sign before.
        """
        seen, start = self._seen, max(start, sign_at - 2 * LONGEST_LABEL)
        sentences = {it.end() for it in _SENTENCE_END.finditer(seen, start, sign_at)}
        words = [it.start() for it in _WORD_START.finditer(seen, max(start, untried), sign_at + 1)]
        for first in words[-_MOST_WORDS_BEFORE_A_SIGN:]:
            opening = self._opening(seen[first : min(line.end, first + 2 * LONGEST_LABEL)])
            if opening and (first in sentences or _stands_out(opening.label, seen[start:first])):
                label, body = opening.label, first + opening.body_at
                is_a_sentence = seen[first:body].rstrip().endswith((".", "!"))
                if is_a_sentence and is_unmistakable(label) and reach_of(label) is Reach.UNSAID:
                    return self._tagged(line, label, first, body)
                end, label_end = self._mid_line_end(line, label, body), body
                if not seen[body : line.end].strip() and ":" not in seen[first:body]:
                    if is_unmistakable(label) and (seen[first] != "*" or "only" in label.lower()):
                        continue  # It is a clause after its text.
                    # It may as well mark what is before it as what follows.
                    first = body = self._layout.block_start(line).start
                start = first - (_before(seen, first) == " ")
                return self._note(label, start, body, end, label_end=label_end)
        return None

    def _mid_line_end(self, line: Line, label: str, body: int) -> int:
        if line.text.lstrip().startswith("|"):
            bar = _CELL_END.search(self._seen, body, line.end)
            # A label alone in its cell is for the rest of the row.
            return bar.start() if bar and self._seen[body : bar.start()].strip() else line.end
        first = self._layout.block_start(line)
        if (first.is_entry or is_a_to_do(label)) and self._seen[body : line.end].strip():
            return self._block_end(first, line)
        return self._section_end(line)

    def _as_a_clause(self, line: Line, start: int, until: int) -> Note | None:
        """`He lies - GM only`, or `He lies. Not for the player.`"""
        clauses = _CLAUSE.finditer(self._seen, start, line.end)
        for clause in takewhile(lambda it: it.start() < until and it.end() <= until + 1, clauses):
            before = self._seen[max(line.start, clause.start() - 20) : clause.start()]
            label, word = clause[0].strip("_ "), "".join(before.rstrip("*_` ").split()[-1:])
            is_led = not word or (word.isalpha() and leads_on(word))
            if is_led or _OPENS_A_QUOTATION.search(before):
                continue
            is_whole = word[-1] in ".!?" or _CLAUSE_END.match(self._seen, clause.end(), line.end)
            if is_whole and is_unmistakable(label, follows_a_comma=word.endswith(",")):
                return self._tagged(line, label, clause.start(), clause.end())
        return None

    # A label in brackets.

    def _bracketed(self, line: Line, at: int) -> Note | None:
        """`[GM: he lies]`, `(ST note he lies)`, or a tag such as `(GM only)`."""
        seen, bracket = self._seen, self._seen[at]
        opening_signs = re.match(rf"(?:\\?{re.escape(bracket)}){{1,3}}", seen[at : at + 6])
        assert opening_signs
        inner, depth = at + opening_signs.end(), opening_signs[0].count(bracket)
        ahead = seen[inner : inner + 2 * LONGEST_LABEL].replace("\n", " ")
        words = re.split(rf"\\?[\])}}{re.escape(CLOSERS[bracket])}]", ahead.lstrip())[0]
        # `Sam (GM)` says who Sam is.
        is_apart = bracket != "(" or bool(re.search(r"[.!?] $", seen[max(at - 2, 0) : at]))
        if not (opening := _only_a_tag(words) or self._opening(words)):
            opening = _only_in_brackets(words, bracket, is_apart=is_apart)
        if not opening:
            return None
        label, body = opening.label, inner + indent_of(ahead) + opening.body_at
        if link := re.compile(LINK).match(seen, at - (_before(seen, at) == "!")):
            # A picture whose caption is for the narrators is theirs too.
            return Note(*link.span(), label, self._text[link.start() : link.end()])
        close = self._layout.closing_bracket(at)
        if close is None:
            return self._note(label, at, body, self._section_end(line))
        stop = close - (depth - 1) * seen.endswith(seen[close] * depth, 0, close + 1)
        text = self._text[body:stop].rstrip("\\").strip()
        if not text:
            return self._tagged(line, label, at, close + 1)
        text = under(worth_keeping(label), text) if opening.body_at else text
        text = under(self._subject_before(line, at), text)
        return Note(*self._with_its_spaces(line, at, close + 1), label, text)

    def _tagged(self, line: Line, label: str, tag_start: int, tag_end: int) -> Note:
        """A tag at the end of a line marks its paragraph. Another also opens what follows."""
        if line.text.lstrip().startswith("|"):
            return self._note(label, line.start, line.start, line.end)
        if self._marked_end(tag_end, line.end) and self._closer(tag_end):
            start = tag_start - (_before(self._seen, tag_start) == " ")
            return self._note(label, start, tag_end, line.end)  # `[GM]He lies.[/GM]`
        first = self._layout.block_start(line)
        is_last = not re.search(r"[^\W_]", self._seen[tag_end : line.end])
        # A line such as `The truth (GM only)` may head the paragraphs under it.
        may_be_a_title = first == line and not _SENTENCE_END.search(line.text + " ")
        is_bounded = first.is_entry or (is_last and not may_be_a_title)
        end = self._block_end(first, line) if is_bounded else self._section_end(line)
        return self._note(label, first.start, first.start, end, label_end=tag_end)

    def _subject_before(self, line: Line, at: int) -> str:
        """The few plain words that a bracket follows, since its note is about them."""
        before = self._seen[max(line.words_at, at - LONGEST_LABEL - 1) : at]
        subject = re.split(r"[,:\])]|[.;!?] (?=\S)", before)[-1].strip("*_\\ .")
        return "" if len(subject) >= LONGEST_LABEL - 1 or re.search("[<>*]", subject) else subject

    def _with_its_spaces(self, line: Line, start: int, end: int) -> tuple[int, int]:
        """A bracket's extent, with any emphasis around it and the space that it would leave."""
        seen = self._seen
        start -= _before(seen, start) == "\\"
        while _before(seen, start) == _at(seen, end) in ("*", "_"):
            start, end = start - 1, end + 1
        if start > line.words_at:
            return start - (_before(seen, start) == " " and not _at(seen, end).isalnum()), end
        end += _at(seen, end) == " "
        fills_its_line = _at(seen, end) in ("", "\n")
        return line.start if fills_its_line else start, end

    # What they share.

    def _opening(self, words: str) -> _Opening | None:
        """The label that some words open with, in the first way of typing one that fits."""
        if TAG.match(words) and self._closes_an_aside:
            return None  # `<<for narrators>>` keeps its passage to them in its own place.
        if opening := _set_off(words, self._judge):
            return opening
        if words.lstrip("*_\\")[:1] in CLOSERS:
            return None  # That is for `_bracketed`.
        return (
            _before_a_sign(words, self._judge)
            or _as_a_sentence(words, self._judge)
            or _before_a_sentence(words)
            or _before_that(words)
        )

    def _block_end(self, first: Line, labelled: Line) -> int:
        """Where a note that is one block ends, unless a later line of it opens a longer note."""
        end = self._layout.block_end(first)
        for line in takewhile(lambda it: it.end <= end, self._layout.after(labelled)):
            is_flush = line.words_at == line.start
            if is_flush and (it := self._opening(line.text)) and not is_a_to_do(it.label):
                return self._section_end(line)
        return end

    def _section_end(self, line: Line) -> int:
        return self._layout.section_end(line, may_own_a_heading=self._is_bare_label(line.text))

    def _is_bare_label(self, words: str) -> bool:
        return bool(self._judge(words)) and is_only_a_label(words)

    def _note(self, label: str, start: int, body: int, end: int, *, label_end: int = 0) -> Note:
        """The note whose words go from `body` up to `end`, unless something closes it sooner.

        Where the label stands among those words, only what follows `label_end` can close it.
        """
        opening, reach = self._text[start:body].strip(), reach_of(label)
        if reach is Reach.ALL_BELOW:
            end = len(self._text)
        elif _at(self._text, body) == "\n" and (closer := self._closer(body)) > end:
            # Headings between a pair of labels are part of the note.
            between = self._seen[end:closer].split("\n")[:-1]
            end = end if any(map(self._is_bare_label, between)) else closer
        if opening[:3] in ("```", ":::") and (stop := self._seen.find(opening[:3], body)) > 0:
            end = stop + 3
        elif (pair := self._layout.pair_around(start, body)) and reach is Reach.UNSAID:
            start, stop, end = pair
        else:
            if (fence := self._layout.closing_fence(start, end)) is not None:
                end = max(body, fence - 1)
            stop, end = self._marked_end(max(body, label_end), end) or (end, end)
        text = _tidied(self._text[body:stop], opening)
        if not text:
            return Note(start, end, label, "" if is_only_a_label(label) else label)
        text = under(worth_keeping(label), text)
        if heading := self._layout.heading_over_only(start, end):
            start, text = heading.start, under(heading.text.strip("# "), text)
        return Note(start, end, label, text)

    def _closer(self, body: int) -> int:
        """Where the next mark such as `[/GM]` ends, or 0."""
        return next((end for start, end in self._closers if start >= body), 0)

    @cached_property
    def _closes_an_aside(self) -> bool:
        return any(tag["end"] for tag in TAG.finditer(self._text))

    @cached_property
    def _closers(self) -> list[tuple[int, int]]:
        marks = _MAY_END.finditer(self._seen)
        return [mark.span("words") for mark in marks if ends_a_note(mark["words"])]

    def _marked_end(self, body: int, end: int) -> tuple[int, int] | None:
        """Where a note's words stop and where the note ends, if the author marked that.

        `[/GM]` goes with the note. `For the player:`, or the `<</for>>` of an aside that the note
        lies in, stays.
        """
        open_asides = 0
        for mark in _MAY_END.finditer(self._seen, body, end):
            if mark["slash"] is not None:
                open_asides += -1 if mark["slash"] else 1
            if ends_a_note(mark["words"]):
                return mark.start(), mark.end("words")
            is_a_remark = mark["words"][0] == "(" and _before(self._seen, mark.start()) == " "
            if open_asides < 0 or (is_the_players(mark["words"]) and not is_a_remark):
                return mark.start(), mark.start()
        return None


def _set_off(words: str, judge: Judge) -> _Opening | None:
    """`**GM note**`, `**Host:**` or `[GM]`. Emphasis alone makes no label of a doubtful word."""
    if not (found := _SET_OFF.match(words)):
        return None
    label, sign = found[1].strip(":.*_ "), _AFTER_A_LABEL.match(words, found.end())
    has_sign = sign or found[1].endswith(":")
    is_only_emphasis = words.startswith("*") and label[:1].isalpha() and not has_sign
    least = Label.SURE if is_only_emphasis else Label.MAYBE_A_PERSON
    if judge(label) >= least and is_only_a_label(label) and not _AFTER_A_LABEL.search(label):
        return _Opening(label, (sign or found).end())
    return None


def _before_a_sign(words: str, judge: Judge) -> _Opening | None:
    """`GM: he lies` or `GM – he lies`. A label may hold one sign, as `Backstory - GM only` does."""
    for sign in islice(_AFTER_A_LABEL.finditer(words[:_LONGEST_OPENING]), 4):
        label = words[: sign.start()].strip("#*_ ")
        if not judge(label) or is_rating(label, words[sign.end() :]):
            continue
        is_balanced = all(label.count(a) == label.count(b) for a, b in CLOSERS.items())
        if not is_balanced or ":" in label or _SENTENCE_END.search(label):
            continue
        # A dash also stands in the middle of sentences, as in `The narrator – a tall man`.
        is_sure = judge(label) == Label.SURE or not leads_on(label.split()[0])
        if sign[0][0] in ",;)":
            # `GM, note that he lies`, but not `Narrators, crew and players` or `ST, DX and IQ`.
            is_called = label in ("GM", "Dear GM") or (sign[0][0] != "," and label.isupper())
            is_sure = is_called or is_unmistakable(label)
        if sign[0][0] in ":：" or (is_only_a_label(label) and is_sure):
            return _Opening(label, sign.end())
    return None


def _as_a_sentence(words: str, judge: Judge) -> _Opening | None:
    """`GM only.`, or a label alone on its line. `The GM knows.` is just a sentence."""
    stop = _SENTENCE_END.search(words + " ")
    label = words[: stop.start() if stop else None].strip("#*_=-! ")
    is_a_sentence = len(label.split()) > 3 or label.lower().startswith(("the ", "your "))
    if stop and is_a_sentence and not is_unmistakable(label):
        return None
    if judge(label) == Label.SURE and is_only_a_label(label):
        return _Opening(label, min(stop.end(), len(words)) if stop else len(words))
    return None


def _before_a_sentence(words: str) -> _Opening | None:
    """`GM note he lies`, `TODO make him lie` or `@GM he lies`."""
    for pattern in _FIRST_WORDS:
        if (found := pattern.match(words)) and needs_no_colon(found[1]) and not words.isupper():
            return _Opening(found[1], found.end())
    return None


def _before_that(words: str) -> _Opening | None:
    """`GMs should know that he lies`. `GMs should know that you are hurt` speaks to the player."""
    found = _THAT.search(words[:_LONGEST_OPENING])
    label = words[: found.start()].strip("*_ ") if found else ""
    return _Opening(label, found.end()) if found and confides(label) else None


def _only_a_tag(words: str) -> _Opening | None:
    """Brackets that hold a label and no more, which marks the text around them."""
    return _Opening(words.strip(), len(words)) if is_unmistakable(words) else None


def _only_in_brackets(words: str, bracket: str, *, is_apart: bool) -> _Opening | None:
    """`(st notes he lies)`, `[GM]` or `(he lies, GM only)`, which need their brackets."""
    for count in (2, 3):
        if _is_surely_a_label(first := " ".join(words.split(" ")[:count])):
            return _Opening(first, len(first))
    if is_apart and label_of(words) >= Label.BARE and is_only_a_label(words):
        return _Opening(words, len(words))
    if bracket == "[" and label_of(words) == Label.BARE:
        return _Opening(words, 0 if "," in words else len(words))
    if bracket == "[" and words[:2].isupper() and label_of(" ".join(words.split()[:2])):
        return _Opening(words, 0)
    last = re.split(r"[,;–—(\[]| - |[.!?] (?=\S)", words)[-1].strip()
    return _Opening(last, 0) if _is_surely_a_label(last) else None


def _is_surely_a_label(words: str) -> bool:
    return label_of(words) == Label.SURE and is_only_a_label(words)


def _stands_out(label: str, before: str) -> bool:
    """Whether a label in mid-sentence is no part of it, as `GM:` is of `You are the GM:`."""
    word_before = "".join(before.split()[-1:])
    is_sure = is_only_a_label(label) and (label_of(label) == Label.SURE or label.isupper())
    is_new = label[0].isupper() or "_" in label or is_unmistakable(label)
    starts_anew = is_new and not leads_on(word_before)
    is_in_a_sentence = label[0].islower() and confides(label)  # `If so, the GM should know that`
    return is_sure and not is_in_a_sentence and (starts_anew or word_before.endswith((":", ",")))


def _tidied(text: str, opening: str) -> str:
    """A note's words, less the quotation, emphasis or indentation that its label stood in."""
    if opening.startswith(">"):
        text = re.sub(r"(?m)^ *> ?", "", text)
    # Emphasis that opens before the label may close after the note.
    if (mark := re.search(r"(?<!\S)(\*+|_+)(?=\w)", opening)) and opening.count(mark[1]) == 1:
        text = text.replace(mark[1], "", 1)
    first, _, rest = text.partition("\n")
    return f"{first}\n{dedent(rest)}".strip()


def _at(text: str, offset: int) -> str:
    """The letter there, or the empty text beyond the end."""
    return text[offset : offset + 1]


def _before(text: str, offset: int) -> str:
    return text[offset - 1 : offset]
