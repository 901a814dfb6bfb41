"""What templates can call, to set prose and numbers and to translate. None does game arithmetic.

Jinja's own `_` would trust a translation as markup. Here a translation is text, but for the few
tags that its English has, and a value is printed as it would be anywhere else.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import repeat

from markupsafe import Markup, escape

from hellfire_print import language
from hellfire_print.assets.pictures import picture_size
from hellfire_print.documents.templating import signs
from hellfire_print.documents.templating.signs import PARAGRAPH_BREAK
from hellfire_print.input.prose.tree import (
    BULLET,
    Cells,
    Figure,
    Heading,
    Listing,
    Paragraph,
    Passage,
    Quote,
    RichText,
    Span,
    Table,
    Verbatim,
    all_passages,
    as_bullets,
    passages_of,
    rich_text,
    words_of,
)
from hellfire_print.live import Formulas, Live, choose
from hellfire_print.wording import plural, signed

_DEEPEST_HEADING = 6
_WIDEST_IN_A_COLUMN = 48
"""In letters."""
_MOST_PIXELS_IN_A_COLUMN = 1400
"""A picture with more fills a page's width at 200 to the inch, and may well need to."""


_BLANK_LINE = re.compile(r"\n\s*\n")
_BEFORE_LIST_ENTRY = re.compile(r"\n(?=\s*(?:[-*•]|\d{1,2}[.)]) )")
_TAG = re.compile(r"&lt;(/?(?:b|i|small)|br/)&gt;")


def printable(value: object) -> object:
    """Applied to everything that a template prints."""
    if value is None:
        return ""
    if isinstance(value, RichText):
        return _as_words(value.passages)
    if type(value) is str and "\n" in value:
        return _BEFORE_LIST_ENTRY.sub(PARAGRAPH_BREAK, _BLANK_LINE.sub(PARAGRAPH_BREAK, value))
    return value


def prose(text: str, lead: str = "", level: int = 1) -> Markup:
    """The text as blocks. `lead` opens its first paragraph, and headings start at `level`."""
    if not text:
        return Markup()
    if isinstance(text, RichText):
        return _as_blocks(text.passages, lead, level=level)
    opening = Markup("<b>{}</b>\xa0 ").format(lead) if lead else ""
    return Markup().join(
        Markup("<p>{}{}</p>").format("" if index else opening, printable(paragraph))
        for index, paragraph in enumerate(_BLANK_LINE.split(text))
    )


def prose_list(texts: Iterable[str], marker: str = "bullet") -> Markup:
    """The texts as the entries of one list, which keep their own sublists and headings."""
    return _as_blocks(tuple(as_bullets(texts)), marker=marker)


def cut_at_table(text: str) -> tuple[str, Markup]:
    """The running text before the first table or fixed-width block, and the rest as blocks."""
    passages = text.passages if isinstance(text, RichText) else ()
    for at, passage in enumerate(passages):
        if any(isinstance(each, Table | Verbatim) for each in all_passages([passage])):
            return rich_text(passages[:at]), Markup().join(
                _block(it, -1, "bullet") for it in passages[at:]
            )
    return text, Markup()


def is_wide(text: str) -> bool:
    """Whether the text holds a picture, table or fixed-width block that needs a page's width."""
    return any(map(_is_wide, all_passages(passages_of(text))))


def _is_wide(passage: Passage) -> bool:
    match passage:
        case Figure(source, _, width, fills_page):
            pixels = 2 * width or max(picture_size(source))
            return fills_page or pixels > _MOST_PIXELS_IN_A_COLUMN
        case Table(head, rows):
            columns = zip(*filter(None, (head, *rows)), strict=True)
            words = ((word for cell in each for word in words_of(cell).split()) for each in columns)
            return sum(2 + max(map(len, each), default=0) for each in words) > _WIDEST_IN_A_COLUMN
        case Verbatim(text):
            return max(map(len, text.split("\n"))) > _WIDEST_IN_A_COLUMN
    return False


def dash(value: object) -> object:
    """A dash in place of a value that is missing."""
    return "–" if value is None or value == "" else value


def dotted(parts: Iterable[object]) -> str:
    """Those that are not empty, with a dot between them."""
    return "\xa0· ".join(str(part) for part in parts if part is not None and part != "")


def tight(text: object) -> str:
    """Kept on one line."""
    return str(text).replace(" ", "\xa0")


def lookup(value: object, yes: str = "", no: str | None = None) -> Markup:
    """A value of `now`, as text that follows the controls. True and false become `yes` and `no`."""

    def worded(each: object) -> object:
        if isinstance(each, Live) and each.operation == "if":
            test, then, otherwise = each.operands
            return choose(test, worded(then), worded(otherwise))
        is_truth = isinstance(each, Live) and each.operation in (">", "=", "and", "or")
        return choose(each, yes, no) if is_truth or isinstance(each, bool) else each

    rows = Formulas([worded(value)]).rows
    written = json.dumps(rows, separators=(",", ":"), ensure_ascii=False, default=str)
    return Markup('<lookup table="{}"/>').format(written)


def _as_blocks(
    passages: Sequence[Passage], lead: str = "", marker: str = "bullet", level: int = 1
) -> Markup:
    """Each passage as its block. `lead` opens the first paragraph, in bold."""
    opening = Markup("<b>{}</b>\xa0 ").format(lead) if lead else Markup()
    if passages and isinstance(passages[0], Paragraph):
        first, passages = (
            Markup("<p>{}{}</p>").format(opening, _words(passages[0].spans)),
            passages[1:],
        )
    else:
        first = Markup('<p keep="yes">{}</p>').format(opening if passages else "")
    # An author may start at `#` or at `##`, and means the largest subheading by either.
    top = min((each.level for each in passages if isinstance(each, Heading)), default=1)
    top -= level - 1
    return first + Markup().join(_block(each, top, marker) for each in passages)


def _as_words(passages: Sequence[Passage]) -> str:
    """The same as running text, for a tag that holds only words. It keeps emphasis and breaks."""
    return PARAGRAPH_BREAK.join(_lines(passages))


def _block(passage: Passage, top: int, marker: str) -> Markup:
    def inner(passages: Sequence[Passage]) -> Markup:
        return Markup().join(_block(each, top, marker) for each in passages)

    match passage:
        case Paragraph(spans):
            return Markup("<p>{}</p>").format(_words(spans))
        case Heading(spans, level):
            depth = min(max(level - top, 0) + 1, _DEEPEST_HEADING)
            return Markup('<heading level="{}">{}</heading>').format(depth, _words(spans))
        case Quote(passages):
            return Markup("<quote>{}</quote>").format(inner(passages))
        case Listing(entries, start, ticks, numerals):
            items = Markup().join(
                Markup('<item ticked="{}">{}</item>').format(is_ticked, inner(entry))
                for entry, is_ticked in zip(entries, ticks or repeat(False), strict=False)
            )
            kind = "box" if ticks else marker if start is None else "number"
            number = 1 if start is None else start
            listing = Markup('<list marker="{}" start="{}" numerals="{}">{}</list>')
            return listing.format(kind, number, numerals, items)
        case Table(head, rows, aligns):
            written = (_row(row, "body" if at else "head") for at, row in enumerate((head, *rows)))
            table = Markup('<table columns="{}">{}</table>')
            return table.format(" ".join(aligns), Markup().join(written))
        case Figure(_, caption, width, fills_page):
            figure = Markup('<figure src="{}" width="{}" full="{}">{}</figure>')
            return figure.format(signs.key_of(passage), width, fills_page, _words(caption))
        case Verbatim(text):
            return Markup("<pre>{}</pre>").format(_spaced(text))
    return Markup("<divider/>")


def _row(cells: Cells, kind: str) -> Markup:
    written = Markup().join(Markup("<cell>{}</cell>").format(_words(cell)) for cell in cells)
    return Markup('<row kind="{}">{}</row>').format(kind, written)


def _lines(passages: Sequence[Passage]) -> Iterator[str]:
    return (line for passage in passages for line in _lines_of(passage))


def _lines_of(passage: Passage) -> Iterator[str]:
    match passage:
        case Paragraph(spans):
            yield _words(spans)
        case Heading(spans):
            yield _bold(spans)
        case Table(head, rows):
            yield from [dotted(map(_bold, head))] if head else []
            yield from (dotted(_words(cell) or "–" for cell in row) for row in rows)
        case Figure():
            yield f"{signs.PICTURE}{signs.key_of(passage)}{signs.PICTURE}"
        case Verbatim(text):
            yield _spaced(text, fixed=True)
        case Quote(inner):
            yield from _lines(inner)
        case Listing(entries):
            for marker, entry in zip(passage.markers(), entries, strict=True):
                first, *others = [*_lines(entry)] or [""]
                yield f"{'•' if marker == BULLET else marker}\xa0{first}"
                yield from (f"\xa0\xa0\xa0{line}" for line in others)
        case _:
            yield "* * *"


def _words(spans: Iterable[Span]) -> str:
    return "".join(map(signs.signed_span, spans))


def _bold(spans: Iterable[Span]) -> str:
    return _words(span._replace(bold=True) for span in spans)


def _spaced(text: str, *, fixed: bool = False) -> str:
    return signs.signed_span(Span(text.replace(" ", "\xa0"), fixed=fixed))


def _printed(english: str, text: str, values: Mapping[str, object]) -> str:
    """Plain text where it can be, so that filters and attributes treat it as any other."""
    values = {name: printable(value) for name, value in values.items()}
    has_tags = "<" in english and _TAG.search(escape(english))
    if not has_tags and not any(isinstance(each, Markup) for each in values.values()):
        return language.filled(text, values)
    markup = _TAG.sub(r"<\1>", str(escape(text))) if has_tags else str(escape(text))
    return Markup(language.filled(markup, {name: escape(it) for name, it in values.items()}))


def _gettext(message: str, /, **values: object) -> str:
    return _pgettext("", message, **values)


def _pgettext(context: str, message: str, /, **values: object) -> str:
    return _printed(message, language.current().text(message, context), values)


def _ngettext(one: str, many: str, number: int, /, **values: object) -> str:
    return _printed(one, language.current().text_for(number, one, many), {"num": number, **values})


def _translated(text: str) -> str:
    """For data that the catalogues may hold, such as a part's name. Other text stays as it is."""
    return language.current().text(text)


FILTERS: dict[str, Callable[..., object]] = {
    "prose": prose,
    "prose_list": prose_list,
    "cut_at_table": cut_at_table,
    "is_wide": is_wide,
    "signed": signed,
    "dash": dash,
    "dotted": dotted,
    "tight": tight,
    "plural": plural,
    "lookup": lookup,
    "translated": _translated,
    "listed": language.listed,
    "number": language.number,
    "date": language.date,
}
FUNCTIONS: dict[str, Callable[..., str]] = {
    "_": _gettext,
    "gettext": _gettext,
    "pgettext": _pgettext,
    "ngettext": _ngettext,
}
