"""What a word processor's file holds, whichever wrote it, and the Markdown that says the same."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple, TypeAlias
from urllib.parse import quote

from hellfire_print.input.prose.markdown import escaped
from hellfire_print.input.spreadsheets.grid import Run, StyledCell, cell_of
from hellfire_print.wording import Numerals, numeral

FIXED_WIDTH = re.compile(r"(?i)courier|consol|menlo|monaco|\bmono\b|monospace")
_PRINTABLE = (".png", ".jpg", ".jpeg", ".webp", ".heic")
_TAG = re.compile(r"(<<[^<>\n]{1,200}>>)")
_TYPED_ENTRY = re.compile(r"\s*(?:[-*•◦▪·–]|(\d{1,3})[.)])[ \t]+(?=\S)")
_RULE = re.compile(r"([-*_])(?:\s*\1){2,}")
_LINED_UP = re.compile(r"^  |[^\s.!?:]  +\S")
_SCRIPTS = {"super": "⁰¹²³⁴⁵⁶⁷⁸⁹", "sub": "₀₁₂₃₄₅₆₇₈₉"}
_LONGEST_HEADING = 80
_LARGER = 1.15
"""Type this much larger than the body's makes a short line a heading."""
_NUMBER_AT_A_DEPTH = re.compile(r"%(\d)")
_NUMBER_ALONE = re.compile(r"\W*%\d\W*")


class Level(NamedTuple):
    """How a list marks its entries at one depth."""

    pattern: str = "•"
    """A bullet, or words in which `%2` stands for the number at depth 2."""
    numerals: Numerals = "1"
    start: int = 1


class Mark(NamedTuple):
    """What stands before an entry. Without a number or a label, that is a bullet."""

    depth: int = 1
    number: int | None = None
    numerals: Numerals = "1"
    label: str = ""
    """One that is more than a number, such as `Clue 3:` or `2.1`."""


class Count:
    """The numbers that one list has reached. A word processor's file holds none."""

    def __init__(self) -> None:
        self._numbers: dict[int, int] = {}

    def next(
        self, depth: int, levels: Mapping[int, Level], start: int | None = None
    ) -> Mark | None:
        """The mark of a further entry, if it shows one. `start` sets the count anew."""
        level = levels.get(depth, Level())
        number = self._numbers.get(depth, level.start - 1) + 1 if start is None else start
        self._numbers = {at: it for at, it in self._numbers.items() if at < depth} | {depth: number}

        def written(place: re.Match[str]) -> str:
            own = levels.get(int(place[1]), Level())
            return numeral(self._numbers.get(int(place[1]), own.start), own.numerals)

        if _NUMBER_ALONE.fullmatch(level.pattern):
            return Mark(depth, number, level.numerals)
        if re.search(r"\w\w|%\d|[☐☒☑]", level.pattern):
            return Mark(depth, label=_NUMBER_AT_A_DEPTH.sub(written, level.pattern).strip())
        return Mark(depth) if level.pattern.strip() else None


class Words(NamedTuple):
    """Words in one style. A line break is a line feed."""

    run: Run
    size: float = 0
    link: str = ""
    is_fixed: bool = False


@dataclass
class Paragraph:
    """A paragraph, heading or entry of a list."""

    words: list[Words] = field(default_factory=list)
    pictures: list[tuple[str, int]] = field(default_factory=list)
    """The name of each in the archive, and its width at 96 to the inch, or 0."""
    style: str = ""
    """The name of its style, in small letters: `title`, `heading 2`, `quote`."""
    mark: Mark | None = None
    """What makes it an entry of a list."""

    @property
    def text(self) -> str:
        """Its words alone, without any that are struck out."""
        return "".join(each.run.text for each in self.words if not each.run.is_struck).strip()


@dataclass
class Table:
    """Rows of cells, each of which holds blocks."""

    rows: list[list[list["Block"]]]


Block: TypeAlias = Paragraph | Table


@dataclass
class Contents:
    """All that was found in a file."""

    blocks: list[Block] = field(default_factory=list)
    left_out: list[tuple[str, str]] = field(default_factory=list)
    """What could be seen and is not printed: what kind of thing it is, and its words."""

    def add_picture(self, paragraph: Paragraph, name: str, width: int) -> None:
        """Put a picture in a paragraph, unless it is of a kind that cannot be printed."""
        if name.lower().endswith(_PRINTABLE):
            paragraph.pictures.append((name, width))
        else:
            self.left_out.append(("a picture that is no PNG or JPEG", name.rpartition("/")[2]))


def paragraphs_in(blocks: Sequence[Block]) -> Iterator[Paragraph]:
    """Every paragraph, in tables too."""
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block
        else:
            yield from paragraphs_in([it for row in block.rows for cell in row for it in cell])


def footnote(blocks: Sequence[Block]) -> Words:
    """A note in brackets at its mark, where it has the readers of the words around it."""
    text = " ".join(each.text for each in paragraphs_in(blocks)).strip()
    return Words(Run(text and f" ({text})"))


def in_script(text: str, position: str) -> str:
    """Raised or lowered figures as signs of their own, so that 10² does not turn into 102."""
    signs = next((it for name, it in _SCRIPTS.items() if position.startswith(name)), "")
    return text.translate(str.maketrans("0123456789", signs)) if signs else text


def as_markdown(blocks: Sequence[Block], file_name: str) -> str:
    """Write the blocks. A picture's path leads into the file, as in `ada.docx/media/1.png`."""
    return _Writer(list(_without_layout(blocks)), file_name).markdown()


def _without_layout(blocks: Sequence[Block]) -> Iterator[Block]:
    """A table that only lays the page out gives way to what is in its cells."""
    for block in blocks:
        if isinstance(block, Paragraph):
            yield from [block] if block.text or block.pictures else []
            continue
        cells = [cell for row in block.rows for cell in row]
        inner = [each for cell in cells for each in cell]
        is_flat = all(isinstance(it, Paragraph) and not it.pictures for it in inner)
        is_grid = len(cells) > len(block.rows) and (block.rows[1:] or len(inner) == len(cells))
        if is_flat and is_grid and not any(map(_is_headed, cells)):
            yield block
        else:
            yield from _without_layout(inner)


def _is_headed(cell: Sequence[Block]) -> bool:
    first, *more = [each for each in paragraphs_in(cell) if each.text] or [Paragraph()]
    is_bold = all(it.run.is_bold for it in first.words if it.run.text.strip())
    return first.style == "title" or bool(more and (is_bold or first.style.startswith("heading")))


class _Writer:
    def __init__(self, blocks: list[Block], file_name: str) -> None:
        self._blocks, self._file_name = blocks, file_name
        paragraphs = list(paragraphs_in(blocks))
        letters, fonts = Counter[float](), Counter[bool]()
        for words in (it for each in paragraphs for it in each.words):
            letters[words.size] += len(words.run.text)
            fonts[words.is_fixed] += len(words.run.text)
        self._is_typewritten = fonts[True] > fonts[False]
        self._body_size = max(letters, key=letters.__getitem__, default=0)
        self._sizes = sorted(set(map(self._large_size, paragraphs)) - {0}, reverse=True)
        self._has_title = any(each.style == "title" for each in paragraphs)
        self._has_headings = any(each.style.startswith("heading") for each in paragraphs)
        self._open: list[tuple[int, int]] = []
        """The depth of each entry that is open, and how far its words are set in."""

    def markdown(self) -> str:
        parts: list[str] = []
        for is_fixed, group in groupby(self._blocks, key=self._is_in_fixed_width):
            blocks = list(group)
            lines = (
                [it for each in paragraphs_in(blocks) for it in _spaced(each)] if is_fixed else []
            )
            if any(map(_LINED_UP.search, lines)):
                self._open = []
                parts.append("\n".join(["```", *lines, "```"]))
                continue
            for block in blocks:
                self._add(block, parts)
        return "\n\n".join(parts) + "\n"

    def _is_in_fixed_width(self, block: Block) -> bool:
        if isinstance(block, Table) or self._is_typewritten or block.mark or block.pictures:
            return False
        shown = (each for each in block.words if each.run.text.strip())
        is_plain = all(it.is_fixed and not it.run.is_bold for it in shown)
        return is_plain and not self._level(block)

    def _add(self, block: Block, parts: list[str]) -> None:
        if isinstance(block, Table):
            self._open = []
            parts.append(_table(block))
            return
        pictures = [self._picture(*each) for each in block.pictures]
        # A caption stands under its picture, or shares a paragraph with it.
        last = (pictures or parts or [""])[-1]
        if block.style == "caption" and last.startswith(("![]", "![|")):
            caption = re.sub(r"[\[\]\s]+", " ", _as_typed(block.text))
            parts += pictures
            parts[-1] = f"![{caption}{last[2:]}"
            return
        was_listing, text = bool(self._open), self._paragraph(block)
        if was_listing and self._open:
            text = f"{parts.pop()}\n{text}"
        parts += filter(None, (text, *pictures))
        self._open = [] if pictures else self._open

    def _picture(self, name: str, width: int) -> str:
        size = f"|{width}" if 10 <= width < 10_000 else ""
        return f"![{size}]({quote(f'{self._file_name}/{name}')})"

    def _paragraph(self, paragraph: Paragraph) -> str:
        level = self._level(paragraph)
        paragraph = paragraph if level else _with_typed_bullet(paragraph)
        if paragraph.mark and paragraph.text and not level:
            return self._entry(paragraph, paragraph.mark)
        self._open = []
        if _RULE.fullmatch(paragraph.text) and "_" not in paragraph.text:
            return "---"
        if not paragraph.text or level:
            return paragraph.text and f"{'#' * level} {_as_typed(' '.join(paragraph.text.split()))}"
        if paragraph.style == "subtitle":
            return f"*{_as_typed(' '.join(paragraph.text.split()))}*"
        mark = "> " if "quot" in paragraph.style else ""
        return mark + f"\\\n{mark}".join(_lines(paragraph))

    def _entry(self, paragraph: Paragraph, mark: Mark) -> str:
        outer = [each for each in self._open if each[0] < mark.depth]
        indent = outer[-1][1] if outer else 0
        sign = " " * indent + ("- " if mark.number is None else f"{mark.number}. ")
        # Markdown takes a list that does not start at 1 for more of the line above.
        gap = "\n" * bool(outer and outer == self._open and mark.number not in (None, 1))
        self._open = [*outer, (mark.depth, max(len(sign), indent + 4))]
        label = escaped(mark.label) if mark.numerals == "1" else f"{{{mark.numerals}}}"
        text = f"{label} " * bool(label) + f"\\\n{' ' * len(sign)}".join(_lines(paragraph))
        return gap + sign + re.sub("^☐ ?", "[ ] ", re.sub("^[☒☑] ?", "[x] ", text))

    def _level(self, paragraph: Paragraph) -> int:
        """A line that is only bold has none: it stays bold, as it would be typed in Markdown."""
        if paragraph.style == "title":
            return 1
        if styled := re.fullmatch(r"heading ?(\d)", paragraph.style):
            # A heading's style is often put on a whole paragraph by a slip.
            is_short = len(paragraph.text) <= 2 * _LONGEST_HEADING
            return min(int(styled[1]) + self._has_title, 6) if is_short else 0
        if not (size := self._large_size(paragraph)):
            return 0
        is_first = paragraph is self._blocks[0]
        if self._has_headings and not is_first:
            return 0
        return min(self._sizes.index(size) + 1 + (self._has_title and not is_first), 6)

    def _large_size(self, paragraph: Paragraph) -> float:
        shown = [each for each in paragraph.words if each.run.text.strip()]
        size, text = min((each.size for each in shown), default=0), paragraph.text
        if size <= self._body_size * _LARGER or paragraph.mark or len(text) > _LONGEST_HEADING:
            return 0
        is_italic = all(each.run.is_italic and not each.run.is_bold for each in shown)
        is_styled = paragraph.style.startswith(("title", "subtitle", "heading"))
        return 0 if is_italic or is_styled or re.search(r"\n|[.,]$|: .", text) else size


def _with_typed_bullet(paragraph: Paragraph) -> Paragraph:
    """An entry whose author typed its bullet or number, as one that the program marked."""
    whole = "".join(each.run.text for each in paragraph.words)
    typed = _TYPED_ENTRY.match(whole)
    if not typed or paragraph.mark or _RULE.fullmatch(whole.strip()):
        return paragraph
    words, cut = [], typed.end()
    for each in paragraph.words:
        words.append(each._replace(run=each.run._replace(text=each.run.text[cut:])))
        cut = max(cut - len(each.run.text), 0)
    return replace(paragraph, words=words, mark=Mark(number=int(typed[1]) if typed[1] else None))


def _as_typed(text: str) -> str:
    """Signs print as they are, but for a name or a passage in << >>."""
    parts = _TAG.split(text)
    return "".join(part if index % 2 else escaped(part) for index, part in enumerate(parts))


def _spaced(paragraph: Paragraph) -> list[str]:
    whole = "".join(each.run.text for each in paragraph.words if not each.run.is_struck)
    return whole.rstrip().split("\n")


def _lines(paragraph: Paragraph) -> list[str]:
    text = ""
    for link, words in groupby(paragraph.words, key=lambda each: each.link):
        runs = [each.run for each in words]
        shown = "".join(run.text for run in runs if not run.is_struck)
        marked = _marked_up(runs)
        if marked and re.match("https?://|mailto:", link) and link.rstrip("/") not in shown:
            marked = f"[{marked}]({quote(link, safe=':/?&=#%@+,;~')})"
        text += " " * shown[:1].isspace() + marked + " " * shown[-1:].isspace()
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


def _marked_up(runs: list[Run]) -> str:
    plain = cell_of(runs)
    if not isinstance(plain, StyledCell):
        style = next((it for it in runs if it.text.strip() and not it.is_struck), Run(""))
        mark = "*" * (2 * style.is_bold + style.is_italic)
        return re.sub(r"\S(?:.*\S)?", rf"{mark}\g<0>{mark}", _as_typed(plain))
    if "<<" in plain:
        # Emphasis that starts or ends inside << >> would break it.
        letters = [run._replace(text=letter) for run in plain.runs for letter in run.text]
        for tag in _TAG.finditer("".join(each.text for each in letters)):
            first = letters[tag.start()]
            letters[tag.start() : tag.end()] = [first._replace(text=it) for it in tag[0]]
        plain.runs = tuple(letters)
    return plain.marked_up(_as_typed)


def _in_a_cell(mark: Mark) -> str:
    if mark.number is None:
        return mark.label or "•"
    return f"{numeral(mark.number, mark.numerals)}."


def _table(table: Table) -> str:
    def cell(blocks: Sequence[Block]) -> str:
        lines = [
            f"{_in_a_cell(each.mark)} {line}" if each.mark and not index else line
            for each in paragraphs_in(blocks)
            for index, line in enumerate(_lines(each))
        ]
        return re.sub(r"(?<!\\)\|", r"\\|", "<br>".join(lines))

    rows = [row for row in ([cell(each) for each in row] for row in table.rows) if any(row)]
    width = max(map(len, rows), default=0)
    rows[1:1] = [["---"] * width] if rows else []
    return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in rows)
