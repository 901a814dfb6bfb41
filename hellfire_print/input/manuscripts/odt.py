"""Reads an ODT file, as LibreOffice and Google Docs write it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, cast, get_args

from odfdo import Element

from hellfire_print.input.manuscripts.paragraphs import (
    FIXED_WIDTH,
    Block,
    Contents,
    Count,
    Level,
    Paragraph,
    Table,
    Words,
    footnote,
    in_script,
    paragraphs_in,
)
from hellfire_print.input.spreadsheets.grid import Run
from hellfire_print.input.spreadsheets.ods import BOLD_WEIGHTS, SPACES, clipped_name, in_pixels
from hellfire_print.wording import Numerals

_UNSEEN = (
    *("office:annotation", "text:tracked-changes", "text:note-citation", "text:number"),
    *("text:hidden-text", "svg:title", "svg:desc", "text:page-number", "text:page-count"),
    "text:soft-page-break",
)
_NOT_DISPLAYED = ("none", "condition")
_CELLS = ("table:table-cell", "table:covered-table-cell")
_KNOWN_STYLE = re.compile(r"(sub)?title|heading \d|caption|quot.*")
_MOST_REPEATS = 64


def read_odt(parts: Mapping[str, bytes]) -> Contents:
    """Read the parts of the archive, by their names."""
    roots = [_parsed(parts[name]) for name in ("styles.xml", "content.xml") if name in parts]
    reader = _Reader(roots, parts)
    (body,) = roots[-1].get_elements("//office:text")
    reader.contents.blocks += reader.blocks(body)
    for kind in ("header", "footer"):
        for margin in roots[0].get_elements(
            f"//style:master-page/*[starts-with(name(), 'style:{kind}')]"
        ):
            is_shown = _get(margin, "style:display") != "false"
            lines = paragraphs_in(list(reader.blocks(margin))) if is_shown else ()
            words = " ".join(each.text for each in lines).strip()
            reader.contents.left_out += [(f"the {kind}", words)] if words else []
    return reader.contents


def _parsed(xml: bytes) -> Element:
    return Element.from_tag(re.sub(r"^\W*<\?xml.*?\?>\s*", "", xml.decode()))


def _get(element: Element, name: str) -> str:
    return str(element.attributes.get(name, ""))


def _level(style: Element) -> Level:
    if style.tag != "text:list-level-style-number":
        return Level(_get(style, "text:bullet-char") or "•")
    depth, shown = int(_get(style, "text:level")), int(_get(style, "text:display-levels") or 1)
    numerals = str(style.attributes.get("style:num-format", "1"))
    numbers = ".".join(f"%{it + 1}" for it in range(depth - shown, depth)) if numerals else ""
    return Level(
        _get(style, "style:num-prefix") + numbers + _get(style, "style:num-suffix"),
        cast(Numerals, numerals) if numerals in get_args(Numerals) else "1",
        int(_get(style, "text:start-value") or 1),
    )


class _List(NamedTuple):
    style: str
    depth: int
    counter: Count


class _Reader:
    def __init__(self, roots: list[Element], parts: Mapping[str, bytes]) -> None:
        self.contents, self._parts = Contents(), parts
        self._styles: dict[str, tuple[str, dict[str, str]]] = {}
        """By name, the parent of each and what it sets."""
        self._levels: dict[str, dict[int, Level]] = {}
        """By the name of a list's style."""
        self._counts: dict[str, Count] = {}
        """By a list's id, and for the latest list of each style by the name of that."""
        for root in roots:
            for style in root.get_elements("//style:style"):
                own = style.get_elements("style:text-properties | style:graphic-properties")
                look = {key: value for each in own for key, value in each.attributes.items()}
                parent = _get(style, "style:parent-style-name")
                self._styles[_get(style, "style:name")] = parent, look
            for style in root.get_elements("//text:list-style"):
                levels = {int(_get(it, "text:level")): _level(it) for it in style.children}
                self._levels[_get(style, "style:name")] = levels

    def blocks(self, parent: Element, within: _List | None = None) -> Iterator[Block]:
        for each in parent.children:
            if each.tag in ("text:p", "text:h"):
                yield from self._paragraph(each)
            elif each.tag == "text:list":
                yield from self._list(each, within)
            elif each.tag == "table:table":
                rows = each.get_elements("table:table-row | */table:table-row")
                yield Table([list(self._cells(row)) for row in rows])
            elif each.tag == "draw:frame":
                yield from self._frame(each, paragraph := Paragraph())
                yield paragraph
            elif each.tag == "text:table-of-content":
                self.contents.left_out.append(("the table of contents", ""))
            elif each.tag not in _UNSEEN and _get(each, "text:display") not in _NOT_DISPLAYED:
                yield from self.blocks(each, within)

    def _list(self, element: Element, outer: _List | None) -> Iterator[Block]:
        style = _get(element, "text:style-name")
        if outer:
            own = _List(style or outer.style, outer.depth + 1, outer.counter)
        else:
            goes_on = _get(element, "text:continue-numbering") == "true"
            earlier = _get(element, "text:continue-list") or (style if goes_on else "")
            own = _List(style, 1, (earlier and self._counts.get(earlier)) or Count())
            self._counts[style] = self._counts[_get(element, "xml:id")] = own.counter
        for item in element.children:
            # Only an item's first paragraph has a mark, and the item may hold just a deeper list.
            first = next((it.tag for it in item.children if it.tag not in _UNSEEN), "")
            blocks = self.blocks(item, own)
            if item.tag == "text:list-item" and first in ("text:p", "text:h"):
                start, levels = _get(item, "text:start-value"), self._levels.get(own.style, {})
                mark = own.counter.next(own.depth, levels, int(start) if start else None)
                for block in islice(blocks, 1):
                    yield replace(block, mark=mark) if isinstance(block, Paragraph) else block
            yield from blocks

    def _cells(self, row: Element) -> Iterator[list[Block]]:
        for cell in (each for each in row.children if each.tag in _CELLS):
            count = min(int(_get(cell, "table:number-columns-repeated") or 1), _MOST_REPEATS)
            yield from [list(self.blocks(cell)) if cell.tag == _CELLS[0] else []] * count

    def _chain(self, element: Element) -> list[str]:
        """The name of an element's style, and of those that it is based on."""
        names, name = list[str](), _get(element, "text:style-name")
        while name and name not in names:
            names.append(name)
            name = self._styles.get(name, ("", {}))[0]
        return names

    def _look(self, element: Element, around: Mapping[str, str]) -> dict[str, str]:
        look = dict(around)
        for name in reversed(self._chain(element)):
            look |= self._styles.get(name, ("", {}))[1]
        return look

    def _paragraph(self, element: Element) -> list[Block]:
        if element.get_elements("text:hidden-paragraph[@text:is-hidden='true']"):
            return []
        names = (name.replace("_20_", " ").lower() for name in self._chain(element))
        style = next(filter(_KNOWN_STYLE.fullmatch, names), "")
        if element.tag == "text:h" and "title" not in style:
            style = f"heading {_get(element, 'text:outline-level') or 1}"
        paragraph = Paragraph(style=style)
        return [paragraph, *self._inline(element, paragraph, {}, "")]

    def _inline(
        self, element: Element, paragraph: Paragraph, around: Mapping[str, str], link: str
    ) -> Iterator[Block]:
        """Add an element's words to the paragraph, and give the blocks of its text boxes."""
        look = self._look(element, around)
        is_struck = look.get("style:text-line-through-style", "none") != "none"
        is_unseen = is_struck or look.get("text:display") == "none"
        is_bold = look.get("fo:font-weight") in BOLD_WEIGHTS
        run = Run("", is_bold, look.get("fo:font-style") in ("italic", "oblique"), is_unseen)
        size = re.fullmatch(r"(\d+(?:\.\d+)?)pt", look.get("fo:font-size", ""))

        font = look.get("style:font-name") or look.get("fo:font-family", "")
        is_fixed = bool(FIXED_WIDTH.search(font))
        rise = look.get("style:text-position", "")  # A word, or a percentage.
        position = "sub" if rise.startswith("-") else re.sub("^[1-9]", "super", rise)

        def add(text: str) -> None:
            own = run._replace(text=in_script(text, position))
            paragraph.words.append(Words(own, float(size[1]) if size else 12, link, is_fixed))

        add(re.sub(r"\s+", " ", element.text or ""))
        for each in element.children:
            if each.tag in SPACES:
                add(SPACES[each.tag] * min(int(_get(each, "text:c") or 1), _MOST_REPEATS))
            elif each.tag == "text:note":
                paragraph.words += [] if is_unseen else [footnote(list(self.blocks(each)))]
            elif each.tag.startswith("draw:"):
                yield from [] if is_unseen else self._frame(each, paragraph)
            elif each.tag not in _UNSEEN and _get(each, "loext:showing-place-holder") != "true":
                yield from self._inline(each, paragraph, look, _get(each, "xlink:href") or link)
            add(re.sub(r"\s+", " ", each.tail or ""))

    def _frame(self, frame: Element, paragraph: Paragraph) -> Iterator[Block]:
        """A frame may hold one picture in several formats, of which the last is the plainest."""
        for image in frame.get_elements("draw:image | draw:frame/draw:image")[-1:]:
            if (name := _get(image, "xlink:href")) in self._parts:
                holder = image.parent or frame
                clip = self._styles.get(_get(holder, "draw:style-name"), ("", {}))[1].get("fo:clip")
                name = clipped_name(name, clip or "")
                self.contents.add_picture(
                    paragraph, name, round(in_pixels(_get(frame, "svg:width")))
                )
            else:
                self.contents.left_out.append(("a picture that is only linked to", ""))
        if frame.get_elements("draw:object"):
            self.contents.left_out.append(("a chart or a formula", ""))
        if boxes := frame.get_elements("draw:text-box"):
            yield from (block for box in boxes for block in self.blocks(box))
        elif frame.tag not in ("draw:frame", "draw:a"):
            yield from self.blocks(frame)  # A shape holds its words itself.
