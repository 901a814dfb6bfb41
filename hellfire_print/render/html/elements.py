"""What every block is written with: escaped elements, words, and the page around the block."""

import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple, Self, TypeAlias

from markupsafe import Markup, escape

from hellfire_print.assets.pictures import (
    PORTRAIT_ASPECT,
    Picture,
    Source,
    fitted_picture,
    prepare_picture,
)
from hellfire_print.blocks import Tag
from hellfire_print.blocks.body import Section, Topic
from hellfire_print.blocks.inline import (
    PLAIN,
    Blank,
    Boxes,
    Emphasis,
    Inline,
    Lookup,
    Shape,
    Text,
    reads_leftwards,
)
from hellfire_print.blocks.surfaces import Card, WebBlocks
from hellfire_print.input.files import until_file_changes
from hellfire_print.language import _, ngettext
from hellfire_print.live import Formulas, read_back, settled
from hellfire_print.settings.look import Look

Content: TypeAlias = str | Iterable[str]
"""Text, Markup, or several of either."""
Settings: TypeAlias = Mapping[str, int]
"""Each control's setting, by its name. One that is not there is at 0."""
_LONGEST_SIDE = 2000
"""In pixels: enough to read a map's labels after zooming in."""
_THUMBNAIL = 200
_WITHOUT_END = {"br", "hr", "img", "input", "meta"}
_LOWEST_HEADING = 6
_ELEMENT_OF = {"italic": "i", "bold": "b", "fixed": "code"}


def element(tag: str, /, *content: Content, **attributes: object) -> Markup:
    """An element. `class_` and `aria_label` stand for `class` and `aria-label`.

    An attribute that is True stands alone, and one that is False or None is left out.
    """
    start = tag
    for name, value in attributes.items():
        if value is not None and value is not False:
            start += f" {name.rstrip('_').replace('_', '-')}"
            start += "" if value is True else f'="{escape(value)}"'
    end = "" if tag in _WITHOUT_END else f"</{tag}>"
    return Markup(f"<{start}>{_html(content)}{end}")


def joined(*content: Content) -> Markup:
    """All of it, one piece after another."""
    return Markup(_html(content))


def _html(content: Iterable[Content]) -> str:
    """Text is escaped here. `Markup.join` would copy every piece that is markup already."""
    pieces: list[str] = []
    for each in content:
        if isinstance(each, Markup):
            pieces.append(each)
        elif each:
            pieces.append(escape(each) if isinstance(each, str) else _html(each))
    return "".join(pieces)


def classes(*names: object) -> str | None:
    """A `class` attribute of those names that are not empty."""
    return " ".join(str(name) for name in names if name) or None


def drawing(path: str, across: float, alt: str = "", **attributes: object) -> Markup:
    """A filled outline in a box that is 100 high. Without `alt`, screen readers pass it over."""
    described = {"role": "img", "aria_label": alt} if alt else {"aria_hidden": "true"}
    outline = element("path", d=" ".join(path.split()))
    return element("svg", outline, viewBox=f"0 0 {across:g} 100", **described, **attributes)


def tile_list(written: Iterable[Markup]) -> Markup:
    """Tiles side by side."""
    return element("dl", written, class_="tiles")


def tile(label: str, value: Content, note: str, hidden: bool = False) -> Markup:
    """One large number."""
    remark = element("dd", note, class_="small muted") if note else ""
    number = element("dd", value, class_="value")
    return element("div", element("dt", label), number, remark, hidden=hidden)


def data_address(kind: str, data: bytes) -> str:
    """An address that holds the file itself. `kind` is its media type."""
    return f"data:{kind};base64,{b64encode(data).decode()}"


def picture_address(source: Source, *, is_portrait: bool) -> str:
    """A picture, as free of metadata as it is in a PDF."""
    if is_portrait:
        return _address_of(prepare_picture(source, aspect=PORTRAIT_ASPECT, mono=False))
    return _address_of(fitted_picture(source, _LONGEST_SIDE, mono=False))


@until_file_changes(256)
def thumbnail_address(source: Path) -> str:
    """A small portrait, so that every player's page can show the whole cast."""
    return _address_of(fitted_picture(source, _THUMBNAIL, mono=False))


def _address_of(picture: Picture) -> str:
    return data_address("image/png" if picture.is_png else "image/jpeg", picture.data)


class Entry(NamedTuple):
    """One rule, as the contents list it."""

    anchor: str
    title: str
    group: str
    terms: tuple[str, ...]
    part: WebBlocks


class Index:
    """Every topic of a page, and every titled section of its rules."""

    def __init__(self, parts: Iterable[WebBlocks] = ()) -> None:
        self._entries: dict[Tag, Entry] = {}
        # The rules come first, so that a character's own Gift cannot take a rule's term.
        for part in sorted(parts, key=lambda each: each.kind != "rules"):
            self._gather(part.content, part, takes_sections=part.kind == "rules")

    @property
    def entries(self) -> list[Entry]:
        """In the order of the page, with the rules first."""
        return list(self._entries.values())

    def anchor_of(self, block: Tag) -> str | None:
        """The `id` of that very block, if it is an entry."""
        return self._entries[block].anchor if block in self._entries else None

    def terms_in(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Where each term starts and ends, and the anchor that it leads to."""
        for term in self._pattern.finditer(text.replace("\xa0", " ")):
            yield *term.span(), self._anchors[term[0]]

    def _gather(self, blocks: Iterable[object], part: WebBlocks, takes_sections: bool) -> None:
        for block in blocks:
            is_entry = False
            if isinstance(block, Topic | Section | Card) and block.title:
                is_entry = takes_sections or isinstance(block, Topic)
                if is_entry:
                    self._add(block, part)
            if isinstance(block, Tag):
                self._gather(getattr(block, "content", ()), part, takes_sections and not is_entry)

    def _add(self, block: Topic | Section | Card, part: WebBlocks) -> None:
        """A section, such as an example, is listed with the rule before it."""
        before = self.entries[-1].group if self._entries else ""
        group = before if isinstance(block, Section) else block.group
        explained = block.explains.split(",") if isinstance(block, Topic) else ()
        terms = tuple(filter(None, (" ".join(each.split()) for each in (block.title, *explained))))
        anchor = f"rule-{len(self._entries) + 1}"
        self._entries.setdefault(block, Entry(anchor, block.title, group, terms, part))

    @cached_property
    def _anchors(self) -> dict[str, str]:
        """By term, as it is typed and as it would start a sentence."""
        anchors: dict[str, str] = {}
        for entry in self._entries.values():
            for term in entry.terms:
                for spelling in (term, term[0].upper() + term[1:]):
                    anchors.setdefault(spelling, entry.anchor)
        return anchors

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        terms = map(re.escape, sorted(self._anchors, key=len, reverse=True))
        return re.compile(rf"(?<!\w)({'|'.join(terms) or '(?!)'})(?!\w)")


@dataclass(frozen=True)
class Context:
    """Passed down from each block to those inside it."""

    look: Look
    write_one: Callable[[Tag, "Context"], Markup]
    settings: Settings = field(default_factory=dict)
    depth: int = 0
    """How many headings stand above."""
    levels: list[int] = field(default_factory=lambda: [0])
    """The level of each heading of the page so far."""
    portraits: set[Path] = field(default_factory=set)
    """Those that the page has shown so far."""
    formulas: Formulas = field(default_factory=Formulas)
    """Those of all the page's lookups so far."""
    index: Index = field(default_factory=Index)
    has_links: bool = False
    """Whether a term here leads to the rule that explains it."""
    entry: str = ""
    """The anchor of the rule that this stands in."""
    keeps_ticks: bool = True
    """Whether the page stores the boxes that its reader ticks."""

    def write(self, blocks: Iterable[Tag]) -> Markup:
        """The blocks, one under another."""
        return joined([self.write_one(block, self) for block in blocks])

    def linked(self, text: str, seen: set[str] | None = None) -> Markup:
        """The text, with a link on the first term for each rule that is not among those `seen`."""
        seen = set() if seen is None else seen
        pieces, done = [], 0
        for start, end, anchor in self.index.terms_in(text) if self.has_links else ():
            if anchor != self.entry and anchor not in seen:
                link = element("a", text[start:end], href=f"#{anchor}", class_="term")
                pieces += [text[done:start], link]
                seen.add(anchor)
                done = end
        return joined(*pieces, text[done:])

    def direction(self, content: Iterable[object]) -> str | None:
        """The `dir` attribute for those words or blocks."""
        return "rtl" if reads_leftwards(content, self.look.language) else None

    def below_heading(self) -> Self:
        """For what stands under a heading that was written here."""
        return replace(self, depth=self.depth + 1)

    def heading(self, *content: Content, below: int = 1, **attributes: object) -> Markup:
        """A heading so many levels below this depth. None is skipped, as screen readers expect."""
        self.levels.append(min(self.depth + below, self.levels[-1] + 1, _LOWEST_HEADING))
        direction = self.direction([Text(joined(*content).striptags())])
        return element(f"h{self.levels[-1]}", *content, dir=direction, **attributes)


def write_words(words: Iterable[Inline], context: Context) -> Markup:
    """Text with its styles, boxes, shapes and lookups."""
    linked: set[str] = set()
    return joined([_inline(each, context, linked) for each in words])


def style_classes(style: Emphasis, align: str | None = None) -> str | None:
    """The classes that page.css has for a style and an alignment."""
    return classes(*sorted(style), align != "left" and align)


@lru_cache(maxsize=1024)
def formula_of(table: str) -> object:
    """What a lookup's `table` stands for: a `Live`, or a constant."""
    return read_back(json.loads(table))


def looked_up(lookup: Lookup, settings: Settings) -> str | None:
    """The text at those settings, or None if it has none."""
    value = settled(formula_of(lookup.table), settings)
    return None if value is None else str(value)


def is_hidden(words: Iterable[Inline], settings: Settings) -> bool:
    """Whether any lookup among the words has no value."""
    lookups = (each for each in words if isinstance(each, Lookup))
    return any(looked_up(each, settings) is None for each in lookups)


def can_show(words: Iterable[Inline]) -> bool:
    """Whether each lookup has a value at some setting.

    Other words are left out, since a page's source must hold only what its player may read.
    """
    return all(formula_of(each.table) is not None for each in words if isinstance(each, Lookup))


def _inline(inline: Inline, context: Context, linked: set[str]) -> Markup:
    match inline:
        case Text():
            text = joined(inline.text) if inline.link else context.linked(inline.text, linked)
            text = _styled(text, inline.style if inline.text.strip() else PLAIN)
            return element("a", text, href=inline.link, rel="noreferrer") if inline.link else text
        case Lookup():
            start = looked_up(inline, context.settings) or ""
            row = context.formulas.add(formula_of(inline.table))
            return _styled(element("span", start, data_row=row), inline.style)
        case Boxes():
            return _boxes(inline)
        case Blank():
            return element("span", class_="blank")
        case Shape():
            look = classes("shape", *sorted(inline.style))
            size = f"height:{inline.height:g}em"
            return drawing(inline.path, inline.across, inline.alt, class_=look, style=size)
    return element("br")


def _styled(written: Markup, style: Emphasis) -> Markup:
    if not style:
        return written
    for word, tag in _ELEMENT_OF.items():
        if word in style:
            written = element(tag, written)
    others = classes(*sorted(style - _ELEMENT_OF.keys()))
    return element("span", written, class_=others) if others else written


def _boxes(boxes: Boxes) -> Markup:
    if not boxes.count:
        return Markup()
    is_rating = boxes.filled or boxes.shape == "dot"
    label = (
        _("%(number)s of %(total)s", number=boxes.filled, total=boxes.count)
        if is_rating
        else ngettext("%(num)s box", "%(num)s boxes", boxes.count)
    )
    marks = (element("i", class_=classes(n < boxes.filled and "on")) for n in range(boxes.count))
    return element("span", marks, class_=f"boxes {boxes.shape}", role="img", aria_label=label)
