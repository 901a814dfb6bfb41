"""Reads prose in format 2, and Markdown files, into the tree.

The parser finds blocks and emphasis. Whatever else stands within a line, such as a reference or a
link, is held back from it and read afterwards, so that no name or address is ever taken for marks.

Tables are found by a rule of ours. The parser's own drops the cells of a row that is longer than
the head, and takes the sentence under a table for another row.
"""

import html.entities
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import accumulate, groupby, pairwise, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, cast

from hellfire_print.input.prose import addresses
from hellfire_print.input.prose.addresses import ESCAPE, address_of, read_caption, web_link
from hellfire_print.input.prose.references import REFERENCE, Fill
from hellfire_print.input.prose.tree import (
    DEEPEST_LIST,
    Figure,
    Heading,
    Listing,
    Paragraph,
    Passage,
    Quote,
    RichText,
    SceneBreak,
    Span,
    Table,
    Verbatim,
    rich_text,
)
from hellfire_print.language import current
from hellfire_print.wording import Numerals

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token


FindPicture: TypeAlias = Callable[[str], Path | bytes | None]
"""Takes a picture's address. It gives None for one that cannot be printed."""
_Piece: TypeAlias = Span | Figure


_HELD = "\ufdd8"
"""Stands on either side of the number of something held. To the parser it is a letter."""
_PLACE = re.compile(rf"{_HELD}(\d+){_HELD}")
_UNREAD = "|".join(
    (
        r"""(?P<kept>\\["'-])""",
        rf"(?P<escape>{ESCAPE})",
        r"(?<![\w`])(?P<ticks>`+)(?P<code>[^`\n]+)(?P=ticks)(?!`)",
        r"(?P<reference><<(?![\s<])[^<>\n]{1,300}(?<!\s)>>)",
        addresses.WIKI_LINK,
        addresses.LINK,
        addresses.BARE_ADDRESS,
        r"""(?i:<img\s[^<>]*?\bsrc=["'](?P<src>[^"'<>]+)["'][^<>]*>)""",
        r"(?P<break>(?i:<br\s*/?>))|(?P<entity>&#?\w{1,32};)|</?[A-Za-z][^<>\n|]*>",
        # A product such as 2*3, and a line to sign on.
        rf"(?<=\d)\*(?=\d)|(?<!\w)_{{4,}}(?!\w)|{_HELD}",
    )
)
_MAY_HOLD = re.compile(rf"[\\`<\[&*_{_HELD}]|://|(?i:www\.)")
_ESCAPED_OR_REFERENCE = re.compile(rf"\\(?=<<)<|{REFERENCE.pattern}")
_NO_MARK_IN_YAML = re.compile(r"(?m)^([ \t]*)(\+(?=\s)|~{3,})")
_LINE_OPENING = re.compile(r"(?m)^(?:[ \xa0]*(?:[-+*>]|#+|\d+[.)])[ \xa0]+)+")
"""A word processor may put no-break spaces around the sign of a list or a heading."""
_MARKED_UP = re.compile(r"(?m)[*_\\|]|^[ \t]*(?:[-+#>=`\[]|\d+[.)])")
_TICK_BOX = re.compile(r"\[([ xX])\](?:\s+|$)")
_NUMERALS = re.compile(r"\{([aAiI])\}(?:\s+|$)")
_BARE_TICK_BOX = re.compile(r"(?m)^([ \t]*)(\[[ xX]\] )")

# A printer's dashes and quotation marks.
_DASH = re.compile(r"(?<!-)(?<!<!)(?:(?P<short>(?<=\d)--(?=\d)|(?<= )--(?= ))|---?)(?![->])")
_STRAIGHT_QUOTE = re.compile(r"""(?P<height>\d' ?\d+(?:"|''))|["']""")
_ELISION = re.compile(r"(?i)(?:\d\ds?|tis|twas|twere|em|til|n|bout|cause|fore|neath)\b(?!')|n'")
"""These open with an apostrophe, where other words would open a quotation."""
_OPENS_AFTER = "([{—–-/“‘«¿¡"
_DOUBLE_QUOTES = {"de": "“„", "es": "»«", "fr": "»«", "ru": "»«"}
"""The closing and the opening mark, in each language where they are not the English ones."""
_FRENCH_SPACE = re.compile(r"(?<=«) *(?!\s)|(?<![\s«]) *(?=»)|(?<=\S) (?=[:;!?])")

# Tables.
_MOST_COLUMNS = 30
_UNDER_THE_HEAD = re.compile(r"(?=.*\|)\|?(?:\s*:?[-–—]+:?\s*(?:\||$))+")
_BAR = re.compile(r"\\.|(\|)")
_JOINED_RULE = re.compile(r"\| \|(?: ?:?-+:? ?\|)+ \|")
_PARTED_ROWS = re.compile(r"(?m)^(\|.*)\n\n+(?=\|(?!.*\n+\|[ :|]*-[-:| ]*$))")
"""A blank line between two rows, unless the second is the head of another table."""

# What `escaped` turns off.
_IN_A_LINE = re.compile(
    r"""
    \\(?=[!-/:-@\[-`{-~]|$)             # a backslash that would escape what follows
    | (?<!\ )\* | \*(?!\ )              # an asterisk, unless it stands between spaces
    | (?<![^\W_])_ | _(?![^\W_])        # an underscore, unless it is inside a word
    | <(?=<(?!for\ |/for>>)\S)          # a reference; a passage for a few stays one
    | <(?=(?i:br|img)\b) | &(?=\#?\w+;) | `
    | \[(?=\[|[ xX]\]) | (?<=\])\(      # a link, a picture or a tick box
    | \|(?=[\ :]*-) | (?<=-)\|          # the rule under a table's head
    """,
    re.VERBOSE | re.MULTILINE,
)
_OPENS_A_BLOCK = re.compile(
    r"(?m)^ *(?=>|[*+-](?: |$)|#+(?: |$)|-[- ]*$|~~~)|^ *\d+(?=[.)](?: |$))"
)


def read_markdown(
    text: str, fill: Fill, *, is_file: bool = False, find_picture: FindPicture = lambda _: None
) -> RichText:
    """Read prose. In a file, as in CommonMark, lines join; elsewhere each break is kept.

    Raises ValueError if it nests too deep, or a table has too many columns.
    """
    return rich_text(_Reader(fill, find_picture, is_file).read(text))


def escaped(text: str) -> str:
    """Put a backslash before each sign that format 2 would read as markup."""
    return _OPENS_A_BLOCK.sub(r"\g<0>\\", _IN_A_LINE.sub(r"\\\g<0>", text))


@cache
def _parser(is_file: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    rules = ["blockquote", "emphasis", "escape", "fence", "heading", "hr", "list", "newline"]
    parser = MarkdownIt("zero", {"maxNesting": 100}).enable(rules + ["lheading"] * is_file)
    parser.block.ruler.before("lheading", "pipes", _table_rule, {"alt": ["paragraph"]})
    return parser


class _Reader:
    """Reads one text."""

    def __init__(self, fill: Fill, find_picture: FindPicture, is_file: bool) -> None:
        self._fill, self._find_picture, self._is_file = fill, find_picture, is_file
        self._held: list[re.Match[str] | str] = []
        self._is_folded = False

    def read(self, text: str) -> Iterable[Passage]:
        # Unless a text is under `|`, YAML has made each line break a space or a blank line.
        self._is_folded = not (self._is_file or re.search(r"[^\n]\n[^\n]", text))
        source = _LINE_OPENING.sub(lambda f: f[0].replace("\xa0", " "), self._holding(text))
        if not self._is_file:
            if not _MARKED_UP.search(source):
                # Most prose has no marks, and the parser takes a twentieth of a second to load.
                return self._plain(source)
            source = _NO_MARK_IN_YAML.sub(lambda found: found[1] + self._hold(found[2]), source)
            source = _unfolded(source) if self._is_folded else source
        source = _BARE_TICK_BOX.sub(lambda found: f"{found[1]}- {self._hold('')}{found[2]}", source)
        return self._passages(iter(_parser(self._is_file).parse(source)))

    def _holding(self, text: str) -> str:
        if not _MAY_HOLD.search(text):
            return text
        return re.sub(_UNREAD, lambda found: found["escape"] or self._hold(found), text)

    def _hold(self, found: re.Match[str] | str) -> str:
        self._held.append(found)
        return f"{_HELD}{len(self._held) - 1}{_HELD}"

    def _plain(self, source: str) -> Iterator[Passage]:
        lines = (line.strip(" \t") for line in source.strip().split("\n"))
        for is_filled, run in groupby(lines, key=bool):
            if is_filled:
                yield from _around_figures(self._finished([Span("\n".join(run).strip())]))

    def _passages(self, tokens: Iterator["Token"], depth: int = 0) -> tuple[Passage, ...]:
        """Read up to the token that closes what holds them."""
        if depth > DEEPEST_LIST:
            raise ValueError(
                f"lists and quotations are nested over the limit of {DEEPEST_LIST} deep; nest fewer"
            )
        passages: list[Passage] = []
        for token in tokens:
            if token.nesting < 0:
                break
            if token.type == "hr":
                passages.append(SceneBreak())
            elif token.type == "fence":
                passages += self._verbatim(token)
            elif token.type == "table":
                passages += self._table(**token.meta)
            elif token.type == "blockquote_open":
                passages.append(Quote(self._passages(tokens, depth + 1)))
            elif token.type.endswith("list_open"):
                passages += self._lists(tokens, depth + 1)
            else:
                pieces, _ = self._pieces(next(tokens)), next(tokens)
                level = int(token.tag[1]) if token.type == "heading_open" else 0
                passages += _around_figures(pieces, level)
        return tuple(passages)

    def _lists(self, tokens: Iterator["Token"], depth: int) -> list[Passage]:
        """A new list starts where the numbers jump, so that years keep their values."""
        lists: list[Passage] = []
        above = None
        while (item := next(tokens)).nesting > 0:
            entry, number = self._passages(tokens, depth), int(item.info) if item.info else None
            entry, sign = _without_opening(_TICK_BOX if number is None else _NUMERALS, entry)
            if number is None:
                own = Listing((entry,), ticks=(sign != " ",) if sign else ())
            else:
                own = Listing((entry,), number, numerals=cast(Numerals, sign or "1"))
            last = lists[-1] if lists else None
            if not entry:
                lists.append(Paragraph((Span(item.info + item.markup),)))
            elif isinstance(last, Listing) and _continues(last, own, above):
                lists[-1] = replace(
                    last, entries=(*last.entries, entry), ticks=last.ticks + own.ticks
                )
            else:
                lists.append(own)
            above = number
        return lists

    def _verbatim(self, fence: "Token") -> list[Passage]:
        """One word after the fence names a language. Any more are the first line."""
        opening = f"{fence.info.strip()}\n" if fence.info.split()[1:] else ""
        text = re.sub(rf"- {_PLACE.pattern}(?=\[[ xX]\])", self._bare, opening + fence.content)
        text = self._filled(_PLACE.sub(self._typed, text)).expandtabs(4).rstrip().lstrip("\n")
        if self._is_folded:
            text = text.replace("\n\n", "\n")
        return [Verbatim(text)] if text else []

    def _bare(self, place: re.Match[str]) -> str:
        """Take back the dash that was put before a tick box."""
        return place[0] if self._held[int(place[1])] else ""

    def _typed(self, place: re.Match[str]) -> str:
        held = self._held[int(place[1])]
        return held if isinstance(held, str) else held[0]

    def _filled(self, text: str) -> str:
        return _ESCAPED_OR_REFERENCE.sub(lambda f: self._fill(f[1]) if f[1] else "<", text)

    def _table(self, rows: list[list[str]], aligns: str) -> list[Passage]:
        """A cell holds only words, so its pictures follow the table."""
        read = [[self._line(cell) for cell in row] for row in rows]
        head, *body = (tuple(map(_spans_in, row)) for row in read)
        figures = [it for row in read for cell in row for it in cell if isinstance(it, Figure)]
        if figures and not any(map(any, (head, *body))):
            return [*figures]
        if not body:
            return [Table((), (head,), aligns), *figures]
        return [Table(head if any(head) else (), tuple(body), aligns), *figures]

    def _line(self, source: str) -> list[_Piece]:
        if not re.search(r"[*_\\\n]", source):
            return self._finished([Span(source)])
        return self._pieces(_parser(self._is_file).parseInline(source)[0])

    def _pieces(self, inline: "Token") -> list[_Piece]:
        spans, opened = [], {"strong": 0, "em": 0}
        breaks = {"softbreak": " " if self._is_file else "\n", "hardbreak": "\n"}
        for token in inline.children or ():
            if token.tag in opened:
                opened[token.tag] += token.nesting
            elif words := breaks.get(token.type) or token.content:
                spans.append(Span(words, opened["strong"] > 0, opened["em"] > 0))
        return self._finished(spans)

    def _finished(self, spans: list[Span]) -> list[_Piece]:
        """With a printer's signs, and with what was held put back in the style around it."""
        texts = [_with_dashes(span.text) for span in spans]
        whole = _with_curly_quotes("".join(texts))
        edges = pairwise(accumulate(map(len, texts), initial=0))
        pieces: list[_Piece] = []
        for (_, bold, italic, *_), (start, end) in zip(spans, edges, strict=True):
            for index, part in enumerate(_PLACE.split(whole[start:end])):
                if index % 2:
                    own = self._restored(self._held[int(part)])
                else:
                    own = [Span(_with_fixed_spaces(part))]
                for each in own:
                    if isinstance(each, Span) and (bold or italic):
                        each = each._replace(bold=bold or each.bold, italic=italic or each.italic)
                    pieces.append(each)
        return pieces

    def _restored(self, found: re.Match[str] | str) -> list[_Piece]:
        if isinstance(found, str):
            return [Span(found)]
        if found["code"]:
            return [Span(self._filled(found["code"]), fixed=True)]
        if found["page"]:
            return self._wiki_link(found)
        if found["words"] is not None:
            return self._link(found)
        if found["src"]:
            return self._figure(address_of(found["src"]), addresses.Caption(""))
        if typed := found["bare"] or found["bracketed"]:
            address = addresses.unescaped(typed)
            return [Span(address, link=web_link(address))]
        if found["entity"] and (found[0][1] == "#" or found[0][1:] in html.entities.html5):
            return [Span(html.unescape(found[0]))]
        return [Span("\n" if found["break"] else self._filled(addresses.unescaped(found[0])))]

    def _wiki_link(self, found: re.Match[str]) -> list[_Piece]:
        page, label = found["page"].strip(), found["label"] or ""
        if found["embeds"]:
            return self._figure(page, read_caption(label, page, follows_bar=True))
        return self._words(label or page.strip("#").replace("#", " › "))

    def _link(self, found: re.Match[str]) -> list[_Piece]:
        address, words = address_of(found["target"]), found["words"]
        if found["bang"] and address:
            caption = read_caption(words, address)
            title = read_caption(found["title"] or "", address).words
            return self._figure(address, caption._replace(words=caption.words or title))
        if not re.fullmatch(r"(?=\S*(?:[:/#]|\.\w))\S+|.*\.md(?:#.*)?|", address):
            # Brackets that only happen to meet, as in "[sic](he meant Bo)".
            rest = found[0][found.end("words") - found.start() + 1 :]
            return [Span("["), *self._words(words), Span("]"), *self._words(rest)]
        return _linked(self._words(words or web_link(address)), address)

    def _figure(self, address: str, caption: addresses.Caption) -> list[_Piece]:
        words = self._words(caption.words)
        if (source := self._find_picture(address)) is None:
            return _linked(words, address)
        return [Figure(source, _spans_in(words), caption.width, caption.fills_page)]

    def _words(self, typed: str) -> list[_Piece]:
        return self._line(self._holding(typed))


def _linked(pieces: Iterable[_Piece], address: str) -> list[_Piece]:
    link = web_link(address)
    return [each._replace(link=link) if isinstance(each, Span) else each for each in pieces]


def _spans_in(pieces: Iterable[_Piece]) -> tuple[Span, ...]:
    """The words among them, joined where their style is the same, with no space at either end."""
    words = (each for each in pieces if isinstance(each, Span) and each.text)
    runs = groupby(words, key=lambda span: span[1:])
    spans = [Span("".join(span.text for span in run), *style) for style, run in runs]
    if spans:
        spans[0] = spans[0]._replace(text=spans[0].text.lstrip(" \n"))
        spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip(" \n"))
    return tuple(span for span in spans if span.text)


def _around_figures(pieces: Iterable[_Piece], level: int = 0) -> Iterator[Passage]:
    """A paragraph, or at a `level` a heading. A picture within it parts it in two."""
    for is_words, run in groupby(pieces, key=lambda each: isinstance(each, Span)):
        if not is_words:
            yield from (each for each in run if isinstance(each, Figure))
        elif spans := _spans_in(run):
            yield Heading(spans, level) if level else Paragraph(spans)


def _without_opening(
    signs: re.Pattern[str], entry: tuple[Passage, ...]
) -> tuple[tuple[Passage, ...], str]:
    """An entry less the signs that open it, and the letter within those."""
    first = entry[0] if entry else None
    if not isinstance(first, Paragraph) or not (found := signs.match(first.spans[0].text)):
        return entry, ""
    opening, *others = first.spans
    spans = _spans_in([opening._replace(text=opening.text[found.end() :]), *others])
    return (replace(first, spans=spans or (Span("\xa0"),)), *entry[1:]), found[1]


def _continues(listing: Listing, entry: Listing, number_above: int | None) -> bool:
    """Markdown's writers often number every entry 1."""
    if listing.start is None:
        return bool(entry.ticks) == bool(listing.ticks)
    is_next = entry.start == listing.start + len(listing.entries)
    return entry.numerals == listing.numerals and (is_next or entry.start == number_above == 1)


def _with_dashes(text: str) -> str:
    """Two or three hyphens as a dash. A longer run is a rule that someone drew."""
    return _DASH.sub(lambda found: "–" if found["short"] else "—", text)


def _with_fixed_spaces(text: str) -> str:
    """French sets a space within its quotation marks and before `?`, where no line may break."""
    return _FRENCH_SPACE.sub("\xa0", text) if current().base == "fr" else text


def _with_curly_quotes(text: str) -> str:
    """Each straight mark as the curly one that its place asks for. The length stays the same."""
    letters, curly = list(text), {'"': _DOUBLE_QUOTES.get(current().base, "”“"), "'": "’‘"}
    for found in _STRAIGHT_QUOTE.finditer(text):
        if not found["height"]:
            at = found.start()
            before, after = letters[at - 1] if at else " ", text[at + 1 : at + 2] or " "
            may_open = before.isspace() or before in _OPENS_AFTER
            is_elision = found[0] == "'" and _ELISION.match(text, at + 1)
            opens = may_open and not (after.isspace() or after in ",;:)" or is_elision)
            letters[at] = curly[found[0]][opens]
    return "".join(letters)


def _unfolded(text: str) -> str:
    """With each row of a table on the line under the last, however YAML joined or parted them."""
    if "|" not in text:
        return text
    return _PARTED_ROWS.sub(r"\1\n", "\n".join(map(_rows_apart, text.split("\n"))))


def _rows_apart(line: str) -> str:
    """Two bars may end a row or hold an empty cell, so the head tells how many a row has."""
    if not (rule := _JOINED_RULE.search(line)):
        return line
    bars = _bars_in(line)
    each = sum(bar <= rule.start() for bar in bars)
    ends = [bar + 1 for bar in bars[each - 1 :: each]]
    parts = (line[start:end].strip() for start, end in pairwise([0, bars[0], *ends, len(line)]))
    return "\n".join(filter(None, parts)) if each > 1 else line


def _table_rule(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    """Add one token, whose `meta` holds the text of each cell and how each column is aligned."""

    def line(number: int) -> str:
        return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].strip()

    def is_row(number: int) -> bool:
        return number < end and state.sCount[number] >= state.blkIndent and "|" in line(number)

    if not (is_row(start) and is_row(start + 1) and _UNDER_THE_HEAD.fullmatch(line(start + 1))):
        return False
    if silent:
        return True
    body = list(takewhile(is_row, range(start + 2, end)))
    rows = [_cells_in(line(number)) for number in (start, *body)]
    count = max(1, *map(len, rows))
    if count > _MOST_COLUMNS:
        raise ValueError(f"a table is over the limit of {_MOST_COLUMNS} columns; make two of it")
    rules = _cells_in(line(start + 1))
    aligns = "".join("l" if each[-1] != ":" else "c" if each[0] == ":" else "r" for each in rules)
    state.push("table", "", 0).meta = {
        "rows": [row + [""] * (count - len(row)) for row in rows],
        "aligns": aligns.ljust(count, "l")[:count],
    }
    state.line = start + 2 + len(body)
    return True


def _cells_in(line: str) -> list[str]:
    """What stands between a row's bars. Those at its ends are optional."""
    line = line.strip()
    bars = _bars_in(line)
    edges = zip([-1, *bars], [*bars, len(line)], strict=True)
    cells = [line[start + 1 : end] for start, end in edges]
    return [cell.strip() for cell in cells[not cells[0] : len(cells) - (not cells[-1])]]


def _bars_in(line: str) -> list[int]:
    return [found.start() for found in _BAR.finditer(line) if found[1]]
