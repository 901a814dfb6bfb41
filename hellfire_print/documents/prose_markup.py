"""Writes the tree of prose in the templates' vocabulary."""

from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from hellfire_print.documents.markup import PARAGRAPH_BREAK, STYLE_SIGNS
from hellfire_print.prose.tree import Heading, Listing, Paragraph, Passage, Quote, Span

_DEEPEST_HEADING = 6
_SIGN_FOR = {("bold" in style, "italic" in style): sign for sign, style in STYLE_SIGNS.items()}


def as_blocks(
    passages: Sequence[Passage], lead: str = "", marker: str = "bullet", level: int = 1
) -> Markup:
    """Paragraphs, headings, lists and quotations. `lead` opens the first paragraph, in bold."""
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


def as_words(passages: Sequence[Passage]) -> str:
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
        case Listing(entries, start):
            items = Markup().join(Markup("<item>{}</item>").format(inner(e)) for e in entries)
            if start is None:
                return Markup('<list marker="{}">{}</list>').format(marker, items)
            return Markup('<list marker="number" start="{}">{}</list>').format(start, items)
    return Markup("<divider/>")


def _lines(passages: Sequence[Passage]) -> Iterator[str]:
    for passage in passages:
        match passage:
            case Paragraph(spans):
                yield _words(spans)
            case Heading(spans):
                yield _words(span._replace(bold=True) for span in spans)
            case Quote(inner):
                yield from _lines(inner)
            case Listing(entries, start):
                for marker, entry in zip(passage.markers(), entries, strict=True):
                    first, *others = [*_lines(entry)] or [""]
                    yield f"{'•' if start is None else marker}\xa0{first}"
                    yield from (f"\xa0\xa0\xa0{line}" for line in others)
            case _:
                yield "* * *"


def _words(spans: Iterable[Span]) -> str:
    """Signs carry the styles, in place of tags, so that the words may stand in an attribute."""
    parts = []
    for text, bold, italic in spans:
        words = text.replace("\n", PARAGRAPH_BREAK)
        is_marked = bold or italic
        parts.append(
            _SIGN_FOR[bold, italic] + words + _SIGN_FOR[False, False] if is_marked else words
        )
    return "".join(parts)
