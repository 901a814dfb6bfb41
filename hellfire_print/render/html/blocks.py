"""Blocks to HTML. `WRITERS`, at the end, says which function writes each kind."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from markupsafe import Markup

from hellfire_print.blocks import Tag, body, diagrams, play, surfaces
from hellfire_print.blocks.body import Cell, Row, Table
from hellfire_print.blocks.inline import (
    Boxes,
    Inline,
    LineBreak,
    Lookup,
    Shape,
    Text,
    plain_text,
    words,
)
from hellfire_print.language import _
from hellfire_print.render.html import play as controls
from hellfire_print.render.html.elements import (
    Context,
    can_show,
    classes,
    drawing,
    element,
    is_hidden,
    looked_up,
    picture_address,
    style_classes,
    thumbnail_address,
    tile,
    tile_list,
    write_words,
)
from hellfire_print.settings.icons import icon_for, icon_outline

_THUMBNAIL_HEIGHT = 5
_ALIGN = {"l": "left", "c": "center", "r": "right"}
# Generous widths in ems, since the reader's font is not known.
_LETTER, _BOX, _PADDING = 0.6, 1.0, 0.6
_SIZES = {"big": 1.25, "number": 1.25, "small": 0.875}
_LEAST_FOR_SENTENCES = 12
"""In letters: a column of running text is hard to read if it is any narrower."""


def write_block(block: Tag, context: Context) -> Markup:
    """Any block, page or card."""
    return WRITERS[type(block)](block, context)


def _paragraph(block: body.Paragraph, context: Context) -> Markup:
    if not can_show(block.content):
        return Markup()
    look = style_classes(block.style, "center" if block.align == "center" else None)
    hidden = is_hidden(block.content, context.settings)
    content, direction = write_words(block.content, context), context.direction(block.content)
    return element("p", content, class_=look, hidden=hidden, dir=direction)


def _title(block: body.Title, context: Context) -> Markup:
    look = classes("display", style_classes(block.style, block.align))
    return context.heading(write_words(block.content, context), class_=look)


def _subheading(block: body.Heading, context: Context) -> Markup:
    return context.heading(write_words(block.content, context), below=block.level, class_="sub")


def _verbatim(block: body.Verbatim, context: Context) -> Markup:
    """Long lines scroll, so the keyboard must be able to reach them."""
    lines = "".join(each.text if isinstance(each, Text) else "\n" for each in block.content)
    return element("pre", lines.replace("\xa0", " "), tabindex=0)


def _titled(
    title: str,
    note: str,
    blocks: Iterable[Tag],
    context: Context,
    kind: str | None = None,
    anchor: str | None = None,
    icon: str = "",
) -> Markup:
    """A section, unless nothing in it is of use on a screen."""
    before = len(context.levels)
    context = replace(context, entry=anchor) if anchor else context
    is_a_name = context.entry or "card" in (kind or "")
    heading = context.heading(title if is_a_name else context.linked(title)) if title else ""
    content = (context.below_heading() if title else context).write(blocks)
    if not content and not kind and not anchor:
        del context.levels[before:]
        return content
    remark = element("p", context.linked(note), class_="note small muted") if note else ""
    drawn = drawing(icon_outline(icon), 100, class_="icon") if icon else ""
    return element("section", drawn, heading, remark, content, class_=kind, id=anchor)


def _section(block: body.Section | body.Topic, context: Context) -> Markup:
    anchor = context.index.anchor_of(block)
    return _titled(block.title, block.note, block.content, context, anchor=anchor)


def _controls(block: play.Controls, context: Context) -> Markup:
    return _titled(block.title, block.note, block.content, context, "controls")


def _back(block: body.Back, context: Context) -> Markup:
    return _titled(block.title, "", block.content, context)


def _card(block: surfaces.Card, context: Context) -> Markup:
    return _titled(block.title, "", block.content, context, "card", context.index.anchor_of(block))


def _item(block: surfaces.ItemCard, context: Context) -> Markup:
    icon = "" if block.src else block.icon or icon_for(block.title)
    return _prop(block, block.corner, context, "card", icon)


def _letter(block: surfaces.Letter, context: Context) -> Markup:
    return _prop(block, block.number, context, f"card letter {block.style}")


def _sign(block: surfaces.Sign, context: Context) -> Markup:
    return _prop(block, "", context, "card center")


def _prop(
    block: surfaces.ItemCard | surfaces.Letter | surfaces.Sign,
    number: str,
    context: Context,
    kind: str,
    icon: str = "",
) -> Markup:
    picture = [body.Image(block.src, alt=block.title)] if block.src else []
    note = number and _("Item %(number)s", number=number)
    return _titled(block.title, note, [*picture, *block.content], context, kind, icon=icon)


def _list(block: body.List, context: Context) -> Markup:
    can_tick = block.marker == "box" and context.keeps_ticks and not context.entry
    items = [
        element(
            "li",
            controls.tick(plain_text(item.content), item.ticked) if can_tick else "",
            element("span", _("Ticked:"), " ", class_="spoken")
            if item.ticked and not can_tick
            else "",
            write_words(item.content, context),
            context.write(item.blocks),
            hidden=is_hidden(item.content, context.settings),
            dir=context.direction(item.content),
            class_="ticked" if item.ticked else None,
        )
        for item in block.content
        if can_show(item.content)
    ]
    look = classes(
        "ticks" if can_tick else block.marker == "box" and "to-tick", style_classes(block.style)
    )
    direction = context.direction(block.content)
    if block.marker == "number":
        start = block.start if block.start != 1 else None
        kind = block.numerals if block.numerals != "1" else None
        return element("ol", items, class_=look, start=start, type=kind, dir=direction)
    return element("ul", items, class_=look, dir=direction)


def _within(tag: str, kind: str | None = None) -> Callable[[Any, Context], Markup]:
    def write(block: Any, context: Context) -> Markup:
        content = context.write(block.content)
        return content and element(tag, content, class_=kind, dir=context.direction(block.content))

    return write


def _columns(block: body.Columns, context: Context) -> Markup:
    """One under another, unless the first is only as wide as a small picture."""
    if not block.content[0].width:
        return context.write(block.content)
    columns = (element("div", context.write(each.content)) for each in block.content)
    return element("div", columns, class_="beside")


def _in_one_column(block: Any, context: Context) -> Markup:
    return context.write(block.content)


def _only_on_paper(block: Tag, context: Context) -> Markup:
    return Markup()


def _track(block: body.Track, context: Context) -> Markup:
    """Boxes as they are printed. The controls that can be marked are in play.py."""
    return element("ol", map(_box, block.content), class_="track")


def _box(box: body.Box) -> Markup:
    kind = _("filled box") if box.filled else _("heavy box") if box.marked else _("box")
    described = f"{kind} {box.text}".strip()
    look = classes(box.marked and "shade heavy", box.filled and "on")
    drawn = element("span", box.text, class_=look, role="img", aria_label=described)
    return element("li", drawn, box.label)


def _tiles(block: body.Tiles, context: Context) -> Markup:
    """Large numbers, each under its name."""
    return tile_list(
        tile(context.linked(each.label), each.value, each.note) for each in block.content
    )


def _chart(block: body.Chart, context: Context) -> Markup:
    """A flow chart, as a list of its steps. A fork is a list within it."""
    return element("ol", [_step(each, context) for each in block.content], class_="chart")


def _step(step: body.Step | body.Fork, context: Context) -> Markup:
    if isinstance(step, body.Fork):
        return element("li", element("ul", [_step(each, context) for each in step.content]))
    label = element("p", step.label, class_="small bold accent") if step.label else ""
    content = context.write(step.content)
    box = element("div", content, class_=classes("step", step.shade and "shade")) if content else ""
    return element("li", label, box)


def _image(block: body.Image, context: Context) -> Markup:
    """A picture, held in the page itself. A portrait that is on cover and sheet is shown once."""
    if block.portrait and block.height <= _THUMBNAIL_HEIGHT:
        return element("img", src=thumbnail_address(block.src), alt=block.alt, class_="thumbnail")
    if block.portrait and block.src in context.portraits:
        return Markup()
    if block.portrait:
        context.portraits.add(block.src)
    return _picture(block.src, block.alt, is_portrait=block.portrait)


def _figure(block: body.Figure, context: Context) -> Markup:
    """A picture over its caption. It keeps enough pixels for its reader to zoom in."""
    address = picture_address(block.src, is_portrait=False)
    shown = element(
        "img", src=address, alt="" if block.content else _("A picture"), width=block.width or None
    )
    caption = element("figcaption", write_words(block.content, context)) if block.content else ""
    return element("figure", shown, caption)


def _picture(path: Path, alt: str, *, is_portrait: bool = False) -> Markup:
    """An image element. Without `alt`, screen readers pass it over."""
    address = picture_address(path, is_portrait=is_portrait)
    return element("img", src=address, alt=alt, class_=classes(is_portrait and "portrait"))


def _emblem(block: body.Emblem, context: Context) -> Markup:
    """The game's logo, or else the system's emblem."""
    look = context.look
    drawn = _picture(look.logo, "") if look.logo else drawing(look.emblem, 100)
    return element("div", drawn, class_="emblem")


def _relationship_map(block: diagrams.Map, context: Context) -> Markup:
    """A map, as a list of its nodes and a list of its links."""
    clusters = [each for each in block.content if isinstance(each, diagrams.Cluster)]
    names = {
        node.id: plain_text(tuple(takewhile(lambda it: it != LineBreak(), node.content)))
        for each in clusters
        for node in each.content
    }
    links = (
        words(f"{names[link.source]} {'↔' if link.mutual else '→'} {names[link.target]}")
        for link in block.content
        if isinstance(link, diagrams.Link) and {link.source, link.target} <= names.keys()
    )
    lists = [(each.title, [node.content for node in each.content]) for each in clusters]
    return context.write(
        body.Section((body.List(tuple(map(body.ListItem, lines))),), title)
        for title, lines in [*lists, ("", list(links))]
        if lines
    )


def _shaded_grid(block: diagrams.Grid, context: Context) -> Markup:
    """A grid, as a table of its percentages."""

    def cells(texts: Iterable[str]) -> tuple[body.Cell, ...]:
        return tuple(body.Cell(words(text)) for text in texts)

    keys = [each.label for each in block.content if isinstance(each, diagrams.Key)]
    rows = [body.Row(cells(["", *keys]), "head")] if keys else []
    for series in (each for each in block.content if isinstance(each, diagrams.Series)):
        rows.append(body.Row(cells([series.label, *map(_in_square, series.content)])))
    return context.write([body.Table(tuple(rows), "l c")])


def _in_square(square: diagrams.Score | diagrams.Square) -> str:
    if isinstance(square, diagrams.Square):
        return square.text or {"full": "■", "open": "□"}.get(square.sign, "")
    percent = "–" if square.percent is None else f"{square.percent}%"
    return f"{percent} {square.label}".strip()


def _table(table: Table, context: Context) -> Markup:
    """A table. Its `data-width` is the ems that it needs, below which stacked.css applies."""
    writer = _TableWriter(table, context)
    bodies: list[list[Markup]] = [[]]
    for above, row in zip((None, *table.content), table.content, strict=False):
        if row.kind == "group" and bodies[-1]:
            bodies.append([])
        if row.kind == "head" and above and above.kind != "head":
            writer.labels.clear()
        bodies[-1].append(writer.row(row))
    rows = (element("tbody", each) for each in bodies)
    width = writer.width()
    return element(
        "div",
        element("table", rows, data_width=width),
        class_="table",
        dir=context.direction(table.content),
    )


@dataclass
class _TableWriter:
    table: Table
    context: Context
    labels: dict[int, str] = field(default_factory=dict)
    """What the head calls each column."""

    def row(self, row: Row) -> Markup:
        words = [each for cell in row.content for each in cell.content]
        if not can_show(words):
            return Markup()
        cells = [self._cell(row, column, cell) for column, cell in _placed(row)]
        look = classes(row.kind != "body" and row.kind, *sorted(row.style))
        return element("tr", cells, class_=look, hidden=is_hidden(words, self.context.settings))

    def width(self) -> int:
        widths: dict[int, float] = defaultdict(float)
        for row in self.table.content:
            for column, cell in _placed(row):
                styles = row.style | cell.style
                size = next((it for style, it in _SIZES.items() if style in styles), 1)
                share = size * self._least_width(cell) / cell.span
                for each in range(column, column + cell.span):
                    widths[each] = max(widths[each], share)
        return round(sum(widths.values()) + _PADDING * len(widths) + 0.5)

    def _cell(self, row: Row, column: int, cell: Cell) -> Markup:
        text = plain_text(cell.content)
        scope = self._scope(row, column) if text else None
        is_label = row.kind == "head" and column > 0 and bool(text)
        if row.kind == "head":
            for each in range(column, column + cell.span):
                self.labels[each] = f"{self.labels.get(each, '')} {text}".strip()
        spec = self.table.columns.split()
        align = cell.align or _ALIGN[spec[min(column, len(spec) - 1)][0]]
        is_marked = cell.shade or (self.table.highlight == column + 1 and cell.span == 1)
        look = style_classes(cell.style, None if row.kind == "group" else align)
        is_labelled = row.kind == "body" and not scope and cell.span == 1 and cell.content
        return element(
            "th" if scope else "td",
            write_words(cell.content, self.context),
            scope=scope,
            dir=self.context.direction(cell.content),
            colspan=cell.span if cell.span > 1 else None,
            class_=classes(look, is_marked and "shade", is_label and "label"),
            data_label=self._label(column) if is_labelled else None,
        )

    def _scope(self, row: Row, column: int) -> str | None:
        if row.kind != "body":
            return "col" if row.kind == "head" else "rowgroup"
        names_row = self.table.row_headers or self.table.columns.startswith("l")
        return "row" if column == 0 and names_row and len(row.content) > 1 else None

    def _label(self, column: int) -> str | None:
        label = self.labels.get(column, "")
        # A bare number says nothing without the corner's word: `Wounds 2`.
        is_number = column and label and not any(map(str.isalpha, label))
        return f"{self.labels.get(0, '')} {label}".strip() if is_number else label or None

    def _least_width(self, cell: Cell) -> float:
        text = "".join(map(self._as_letters, cell.content))
        longest = max(map(len, text.replace("\n", " ").split(" ")))
        return _LETTER * max(longest, min(len(text.strip()) // 2, _LEAST_FOR_SENTENCES))

    def _as_letters(self, inline: Inline) -> str:
        """Text that is about as wide as the inline."""
        match inline:
            case Text():
                return inline.text
            case Lookup():
                return (looked_up(inline, self.context.settings) or "").ljust(2, "0")
            case Boxes():
                return "0" * round(min(inline.count, 5) * _BOX / _LETTER)
            case Shape():
                return " 0000 "
        return " "


def _placed(row: Row) -> Iterator[tuple[int, Cell]]:
    column = 0
    for cell in row.content:
        yield column, cell
        column += cell.span


WRITERS: dict[type, Callable[[Any, Context], Markup]] = {
    body.Paragraph: _paragraph,
    body.Title: _title,
    body.Section: _section,
    body.Topic: _section,
    body.Back: _back,
    body.List: _list,
    body.Table: _table,
    body.Columns: _columns,
    body.Column: _in_one_column,
    body.Flow: _in_one_column,
    body.Panel: _within("div", "panel"),
    body.Track: _track,
    body.Tiles: _tiles,
    body.Chart: _chart,
    body.Image: _image,
    body.Emblem: _emblem,
    body.Divider: lambda block, context: element("hr"),
    body.WritingLines: _only_on_paper,
    body.Space: _only_on_paper,
    body.Article: _within("div", "serif"),
    body.Figure: _figure,
    body.Verbatim: _verbatim,
    body.Heading: _subheading,
    body.Quote: _within("blockquote"),
    diagrams.Map: _relationship_map,
    diagrams.Grid: _shaded_grid,
    surfaces.Page: _in_one_column,
    surfaces.Foot: _in_one_column,
    surfaces.Contents: _only_on_paper,
    surfaces.Card: _card,
    surfaces.ItemCard: _item,
    surfaces.Money: _item,
    surfaces.Letter: _letter,
    surfaces.Sign: _sign,
    play.Play: controls.play_area,
    play.Choice: controls.choice,
    play.Controls: _controls,
    play.Unscripted: _within("div", "without-script"),
    play.Counter: controls.counter,
    play.Action: controls.action,
    play.Marks: controls.marks,
    play.Switch: controls.switch,
    play.Switches: controls.switches,
    play.Readouts: controls.readouts,
    play.Notice: controls.notice,
}
