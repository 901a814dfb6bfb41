"""Reads a DOCX file, as Word, Google Docs, Pages and LibreOffice write it.

mammoth reads the structure. It knows neither hidden text, nor what a style means, nor an entry's
number. So each run is first given the look that its styles add up to, what nobody sees is taken
out, and the lists are counted.
"""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import mammoth
from lxml import etree
from mammoth import documents

from hellfire_print.input.files import WHOLE, cropped_name
from hellfire_print.input.manuscripts.paragraphs import (
    FIXED_WIDTH,
    Block,
    Contents,
    Count,
    Level,
    Mark,
    Paragraph,
    Table,
    Words,
    footnote,
    in_script,
)
from hellfire_print.input.spreadsheets.grid import Run
from hellfire_print.wording import Numerals

_MAIN = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_W = f"{{{_MAIN}}}"
_VALUE = f"{_W}val"
_SWITCHES = ("b", "i", "strike", "dstrike", "vanish")
_OFF = ("0", "false", "off")
_BODY = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
_MARGIN = re.compile(r"word/(header|footer)\d*\.xml")
_AS_IT_IS = re.compile(r".*\.rels|\[Content_Types\]\.xml")
_UNSEEN = [_W + it for it in ("del", "moveFrom", "commentReference", "proofErr", "bookmarkStart")]
_GONE = {_W + it for it in ("del", "moveFrom", "vanish")}
_UNREAD = {
    "{*}chart": "a chart",
    "{*}relIds": "a diagram",
    "{*}wgp//{*}blip": "a picture in a group",
    f"{_W}altChunk": "an inserted file",
}
_NUMERALS: dict[str, Numerals] = {
    "lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"
}  # fmt: skip
_LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_ART = "http://schemas.openxmlformats.org/drawingml/2006"
_DRAWING = (
    f'<inline xmlns="{_ART}/wordprocessingDrawing" xmlns:a="{_ART}/main" xmlns:p="{_ART}/picture">'
    '<docPr descr="{}"/><a:graphic><a:graphicData><p:pic><p:blipFill><a:blip/></p:blipFill></p:pic>'
    "</a:graphicData></a:graphic></inline>"
)
"""A picture in today's form, which alone has a description that mammoth reads."""
_WIDEST_CELL = 64
_UNITS_IN_A_PIXEL = 9525


def read_word(parts: Mapping[str, bytes]) -> Contents:
    """Read the parts of the archive, by their names."""
    contents, styles = Contents(), _Styles(_parsed(parts.get("word/styles.xml", b"<none/>")))
    lists = _Lists(_parsed(parts.get("word/numbering.xml", b"<none/>")), styles)
    prepared, texts = io.BytesIO(), list[str]()
    with zipfile.ZipFile(prepared, "w") as archive:
        for name, content in parts.items():
            if _BODY.fullmatch(name):
                root = _as_seen(_parsed(content), styles)
                lists.count(root)
                texts += [it.text for it in root.iter("{*}t") if it.text and "document" in name]
                contents.left_out += [(_UNREAD[it], "") for it in _UNREAD if _holds(root, it)]
                archive.writestr(name, etree.tostring(root))
            elif margin := _MARGIN.fullmatch(name):
                lines = _as_seen(_parsed(content), styles).iter(f"{_W}p")
                words = " ".join("".join(line.itertext(f"{_W}t")) for line in lines).strip()
                contents.left_out += [(f"the {margin[1]}", words)] if words else []
            elif _AS_IT_IS.fullmatch(name) or not name.endswith(".xml"):
                archive.writestr(name, content)
        archive.writestr("word/styles.xml", styles.in_use())
    reader = _Reader(contents, lists.marks)
    mammoth.convert_to_html(
        prepared,
        transform_document=reader.read,
        include_default_style_map=False,
        include_embedded_style_map=False,
        external_file_access=False,
    )
    if lost := " ".join(text for text in texts if text not in reader.texts).strip():
        contents.left_out.append(("a formula or a shape", lost))
    return contents


def _holds(root: Any, path: str) -> bool:
    return root.find(f".//{path}") is not None


def _parsed(xml: bytes) -> Any:
    return etree.fromstring(xml.replace(_STRICT, _MAIN.encode()))


def _value(element: Any, path: str) -> str:
    found = None if element is None else element.find(_W + path.replace("/", f"/{_W}"))
    return "" if found is None else str(found.get(_VALUE, ""))


def _look(properties: Any) -> dict[str, str]:
    """The switches, size, font and raising that an `rPr` element sets."""
    children = [] if properties is None else properties
    named = ((str(it.tag).removeprefix(_W), it) for it in children)
    kept = (*_SWITCHES, "sz", "rFonts", "vertAlign")
    return {name: it.get(f"{_W}ascii") or it.get(_VALUE, "1") for name, it in named if name in kept}


class _Styles:
    def __init__(self, root: Any) -> None:
        self._by_id = {each.get(f"{_W}styleId"): each for each in root.iter(f"{_W}style")}
        self._usual = next(
            (
                key
                for key, each in self._by_id.items()
                if each.get(f"{_W}default", "0") not in _OFF
                and each.get(f"{_W}type") == "paragraph"
            ),
            "",
        )
        self._base = {"sz": "22"} | _look(root.find(f"{_W}docDefaults/{_W}rPrDefault/{_W}rPr"))
        self._looks: dict[str, dict[str, str]] = {}

    def _chain(self, key: str) -> list[Any]:
        """A style, and those that it is based on."""
        chain: list[Any] = []
        while (style := self._by_id.get(key)) is not None and style not in chain:
            chain.append(style)
            key = _value(style, "basedOn")
        return chain

    def _of(self, key: str) -> dict[str, str]:
        if key not in self._looks:
            looks = (_look(each.find(f"{_W}rPr")) for each in reversed(self._chain(key)))
            self._looks[key] = {name: value for look in looks for name, value in look.items()}
        return self._looks[key]

    def look(self, paragraph_style: str, properties: Any) -> dict[str, str]:
        """How a run with those properties looks, in a paragraph of that style."""
        own = self._of(_value(properties, "rStyle")) | _look(properties)
        return self._base | self._of(paragraph_style or self._usual) | own

    def in_use(self) -> bytes:
        """The styles that were met, by name. mammoth would spend most of its time on the rest."""
        root = etree.Element(f"{_W}styles")
        for key, style in self._by_id.items():
            if key in self._looks:
                own = etree.SubElement(root, style.tag, {f"{_W}styleId": key})
                own.set(f"{_W}type", style.get(f"{_W}type", "paragraph"))
                etree.SubElement(own, f"{_W}name", {_VALUE: self._name(key)})
        return bytes(etree.tostring(root))

    def _name(self, key: str) -> str:
        """A style of the author's own is named for the heading that it stands for."""
        for style in self._chain(key):
            name, outline = _value(style, "name").lower(), _value(style, "pPr/outlineLvl")
            if re.fullmatch(r"(sub)?title|heading \d|toc .*|caption|.*quot.*", name):
                return name
            if name == "heading" or re.fullmatch("[0-8]", outline):
                return f"heading {int(outline or 0) + 1}"
        return ""

    def numbering(self, key: str) -> Any:
        """The `numPr` element of a list's style, if it is one."""
        found = (each.find(f"{_W}pPr/{_W}numPr") for each in self._chain(key))
        return next((each for each in found if each is not None), None)


class _Lists:
    """Counts entries as Word does: lists of one definition share a count until one restarts."""

    def __init__(self, root: Any, styles: _Styles) -> None:
        self._styles = styles
        every = root.findall(f"{_W}abstractNum")
        by_style = {_value(each, "styleLink"): each for each in every if _value(each, "styleLink")}
        self._definitions = {
            each.get(f"{_W}abstractNumId"): by_style.get(_value(each, "numStyleLink"), each)
            for each in every
        }
        self._lists = {each.get(f"{_W}numId"): each for each in root.iterfind(f"{_W}num")}
        self._counts = defaultdict[str, Count](Count)
        self._begun: set[tuple[str, int]] = set()
        self.marks: dict[str, Mark | None] = {}
        """By the key that stands in a paragraph for its alignment, which mammoth hands on."""

    def count(self, root: Any) -> None:
        """Find the mark of each entry in a part."""
        for properties in root.iterfind(f".//{_W}p/{_W}pPr"):
            own = properties.find(f"{_W}numPr")
            inherited = self._styles.numbering(_value(properties, "pStyle"))
            key = _value(own, "numId") or _value(inherited, "numId")
            is_gone = any(it.tag in _GONE for it in properties.iterfind(f"{_W}rPr/*"))
            has_words = _holds(properties.getparent(), f"{_W}t")
            if key in self._lists and (has_words or not is_gone):
                depth = int(_value(own, "ilvl") or _value(inherited, "ilvl") or 0) + 1
                self.marks[name := str(len(self.marks))] = self._next(key, depth)
                properties.insert(0, etree.Element(f"{_W}jc", {_VALUE: name}))

    def _next(self, key: str, depth: int) -> Mark | None:
        own, shared = self._lists[key], _value(self._lists[key], "abstractNumId")
        holders = (each for each in (self._definitions.get(shared), own) if each is not None)
        levels = {
            int(it.get(f"{_W}ilvl", 0)) + 1: Level(
                _value(it, "lvlText"),
                _NUMERALS.get(_value(it, "numFmt"), "1"),
                int(_value(it, "start") or 1),
            )
            for each in holders
            for it in each.iter(f"{_W}lvl")
        }
        start = _value(own.find(f"{_W}lvlOverride[@{_W}ilvl='{depth - 1}']"), "startOverride")
        is_anew = start and (key, depth) not in self._begun
        self._begun.add((key, depth))
        return self._counts[shared].next(depth, levels, int(start) if is_anew else None)


def _as_seen(root: Any, styles: _Styles) -> Any:
    """The text as it would be with every change accepted, and each text box after its paragraph."""
    _one_of_each_shape(root)
    for each in list(root.iter(*_UNSEEN)):
        # Among properties it marks a deleted row or paragraph, which mammoth understands.
        if not str(each.getparent().tag).endswith("Pr"):
            each.getparent().remove(each)
    for each in list(root.iter(f"{_W}showingPlcHdr")):
        etree.strip_elements(each.getparent().getparent(), f"{_W}t")
    for field in root.findall(f".//{_W}r/{_W}fldChar/{_W}ffData/{_W}ddList"):
        # An old form's list shows one of its entries, which is in no run.
        shown = field.findall(f"{_W}listEntry")[int(_value(field, "result") or 0) :][:1]
        run = next(field.iterancestors(f"{_W}r"))
        etree.SubElement(run, f"{_W}t").text = "".join(each.get(_VALUE, "") for each in shown)
    for paragraph in list(root.iter(f"{_W}p")):
        _apply_styles(paragraph, styles)
    for box in reversed(list(root.iter(f"{_W}txbxContent"))):
        for block in reversed(box):
            next(box.iterancestors(f"{_W}p")).addnext(block)
    etree.strip_tags(root, f"{_W}fldSimple", f"{_W}dir", f"{_W}bdo")
    for each in root.iter(f"{_W}cr", f"{_W}ptab"):
        each.tag = f"{_W}br" if each.tag == f"{_W}cr" else f"{_W}tab"
    return root


def _one_of_each_shape(root: Any) -> None:
    """Leave each shape and picture as mammoth will read it."""
    for choice in list(root.iter("{*}Choice")):
        # A shape is saved twice, and mammoth reads the fallback. A picture's may lack its cropping.
        is_picture = choice.find("*/*/*/{*}graphicData/{*}pic") is not None
        if is_picture or choice.getparent().find("{*}Fallback") is None:
            etree.strip_elements(choice.getparent(), "{*}Fallback")
            choice.tag = choice.tag.replace("Choice", "Fallback")
        else:
            choice.getparent().remove(choice)
    for extent in root.iter("{*}extent"):
        # It hands on a picture's description, which nobody sees, but not its width or cropping.
        crops = extent.getparent().findall(".//{*}srcRect")
        edges = [max(int(it.get(side, 0)) for it in crops) for side in "ltrb"] if crops else []
        width = int(extent.get("cx", 0)) // _UNITS_IN_A_PIXEL
        for properties in extent.getparent().iterfind("{*}docPr"):
            properties.set("descr", " ".join(map(str, (width, *edges))))
    for shape in list(root.iter(f"{_W}pict")):
        shape.tag = f"{_W}object"  # mammoth would take its picture out of the paragraph.
    for old in root.findall(f".//{{*}}imagedata[@{_LINK}id]"):
        # A picture from Word's old format gives each edge as a fraction, or in 65,536ths.
        cuts = (old.get(f"crop{side}", "0") for side in ("left", "top", "right", "bottom"))
        edges = [int(WHOLE * float(it.rstrip("f")) / (65_536 if "f" in it else 1)) for it in cuts]
        new = etree.fromstring(_DRAWING.format(" ".join(map(str, (0, *edges)))))
        new.find(".//{*}blip").set(f"{_LINK}embed", old.get(f"{_LINK}id"))
        old.getparent().replace(old, new)


def _apply_styles(paragraph: Any, styles: _Styles) -> None:
    style, earlier = _value(paragraph, "pPr/pStyle"), None
    for run in list(paragraph.iter(f"{_W}r")):
        if next(run.iterancestors(f"{_W}p"), None) is not paragraph:
            continue
        properties = run.find(f"{_W}rPr")
        look = styles.look(style, properties)
        switches = {name for name in _SWITCHES if look.get(name, "0") not in _OFF}
        if "vanish" in switches:
            run.getparent().remove(run)
            continue
        if properties is not None:
            run.remove(properties)
        if switches & {"strike", "dstrike"}:
            etree.strip_elements(run, f"{_W}drawing", f"{_W}object", "{*}AlternateContent")
        for text in run.iterfind(f"{_W}t") if "vertAlign" in look else ():
            text.text = in_script(text.text or "", look["vertAlign"])
        # Word cuts a run wherever it was edited, and mammoth's time goes by their number.
        is_text = len(run) == 1 and run[0].tag == f"{_W}t"
        if is_text and earlier and earlier == (run.getprevious(), look):
            earlier[0][0].text = (earlier[0][0].text or "") + (run[0].text or "")
            run.getparent().remove(run)
            continue
        earlier = (run, look) if is_text else None
        properties = etree.SubElement(run, f"{_W}rPr")
        etree.SubElement(properties, f"{_W}sz", {_VALUE: look["sz"]})
        if FIXED_WIDTH.search(look.get("rFonts", "")):
            etree.SubElement(properties, f"{_W}rFonts", {f"{_W}ascii": look["rFonts"]})
        for name in switches:
            etree.SubElement(properties, _W + name.replace("dstrike", "strike"))


class _Reader:
    """Turns mammoth's document into blocks."""

    def __init__(self, contents: Contents, marks: Mapping[str, Mark | None]) -> None:
        self._contents, self._marks = contents, marks
        self._notes: Any = None
        self.texts: set[str] = {"☐", "☒", "☑"}
        """Every piece of text that mammoth found."""

    def read(self, document: Any) -> Any:
        self._notes = document.notes
        self._contents.blocks += self._blocks(document.children)
        return documents.document([])

    def _blocks(self, elements: Iterable[Any]) -> Iterator[Block]:
        for element in elements:
            if isinstance(element, documents.Table):
                yield self._table(element)
            elif isinstance(element, documents.Paragraph):
                paragraph = self._paragraph(element)
                if paragraph.style.startswith("toc "):
                    self._contents.left_out.append(("the table of contents", ""))
                else:
                    yield paragraph

    def _table(self, table: Any) -> Table:
        """A merged cell keeps its first place, and leaves the others empty."""
        rows: list[list[list[Block]]] = []
        covered: dict[int, int] = {}
        for row in (each for each in table.children if isinstance(each, documents.TableRow)):
            cells: list[list[Block]] = []
            for cell in (each for each in row.children if isinstance(each, documents.TableCell)):
                while covered.get(len(cells), 0) > len(rows):
                    cells.append([])
                for index in range(min(cell.colspan, _WIDEST_CELL)):
                    covered[len(cells)] = len(rows) + cell.rowspan
                    cells.append([] if index else list(self._blocks(cell.children)))
            rows.append(cells)
        return Table(rows)

    def _paragraph(self, element: Any) -> Paragraph:
        paragraph = Paragraph(
            style=element.style_name or "", mark=self._marks.get(element.alignment)
        )
        self._add(paragraph, element.children, Words(Run("")))
        return paragraph

    def _add(self, paragraph: Paragraph, elements: Iterable[Any], look: Words) -> None:
        for each in elements:
            if isinstance(each, documents.Run):
                run = Run("", each.is_bold, each.is_italic, each.is_strikethrough)
                self._add(
                    paragraph,
                    each.children,
                    Words(run, each.font_size or 0, look.link, bool(each.font)),
                )
            elif isinstance(each, documents.Hyperlink):
                self._add(paragraph, each.children, look._replace(link=each.href or ""))
            elif isinstance(each, documents.Image):
                self._add_picture(paragraph, each)
            elif isinstance(each, documents.NoteReference) and not look.run.is_struck:
                paragraph.words.append(footnote(list(self._blocks(self._notes.resolve(each).body))))
            elif text := _text_of(each):
                self.texts.add(text)
                paragraph.words.append(look._replace(run=look.run._replace(text=text)))

    def _add_picture(self, paragraph: Paragraph, image: Any) -> None:
        is_measured = re.fullmatch(r"\d+( -?\d+)*", image.alt_text or "")
        width, *edges = map(int, image.alt_text.split()) if is_measured else [0]
        try:
            with image.open() as file:
                self._contents.add_picture(paragraph, cropped_name(file.name, edges), width)
        except (KeyError, ValueError):
            self._contents.left_out.append(("a picture that is only linked to", ""))


def _text_of(element: Any) -> str:
    if isinstance(element, documents.Text):
        return str(element.value)
    if isinstance(element, documents.Checkbox):
        return "☒" if element.checked else "☐"
    if isinstance(element, documents.Break):
        return "\n"
    return " " if isinstance(element, documents.Tab) else ""
