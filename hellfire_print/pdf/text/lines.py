"""Breaks words into lines. A word that is wider than the line is broken too, never cut off."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from hellfire_print.blocks.inline import PLAIN, Align, Blank, Boxes, Emphasis, Shape, Text, Words
from hellfire_print.pdf.drawing.pen import BLACK, Paint, Pen, parse_path
from hellfire_print.pdf.drawing.shapes import draw_box
from hellfire_print.pdf.drawing.style import Font, Style
from hellfire_print.pdf.text.faces import Face, letter_width

_IDEOGRAPH = "\u2e80-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_TOKEN = re.compile(f" |[{_IDEOGRAPH}][、。，！？」）]*|[^ {_IDEOGRAPH}]+")
_STARTS_WORD = re.compile(f"[{_IDEOGRAPH}]")
SHIFT: dict[Align, float] = {"left": 0, "center": 0.5, "right": 1}
"""The share of the spare width that goes to the left."""
_SLACK = 0.01
_LOOK_OF = attrgetter("face", "size", "colour")


class Piece(NamedTuple):
    """Text in one face, or, with no face, the mark that `text` names or gives the path of."""

    text: str
    width: float
    face: Face | None
    size: float
    colour: str


class TextLine(NamedTuple):
    """One line of text, measured and ready to draw."""

    pieces: tuple[Piece, ...]
    width: float
    height: float
    baseline: float

    def draw(self, pen: Pen, x: float, y: float, width: float = 0, align: Align = "left") -> None:
        """Draw it with its top at y, aligned within `width`."""
        x += (width - self.width) * SHIFT[align]
        y += self.baseline
        for text, advance, face, size, colour in self.pieces:
            if face:
                pen.text(x, y, text, face, size, colour)
            elif text == "blank":
                pen.line(x, y + 1, x + advance, y + 1, Paint(None, BLACK, 0.35))
            elif _is_path(text):
                pen.path(parse_path(text), Paint(colour), x, y - size, size / 100)
            else:
                side = size * (0.76 if text == "dot" else 0.9)
                draw_box(pen, text, x + 0.3, y - size * 0.34 - side / 2, side, colour or None)
            x += advance


class Word(NamedTuple):
    """What stands between two places where a line may break."""

    space_before: tuple[Piece, ...]
    pieces: list[Piece]


@lru_cache(maxsize=32768)
def _pieces(text: str, font: Font) -> tuple[Piece, ...]:
    typeface, size, colour = font
    return tuple(
        Piece(text, ems * size, face, size, colour) for face, text, ems in typeface.stretches(text)
    )


def _run_font(run: Text, style: Style, emphasis: Emphasis, scale: float) -> Font:
    emphasis = emphasis | run.style if run.style else emphasis
    font = style.font(emphasis, scale)
    if "display" in emphasis and not font.typeface.has_all(run.text):
        # A name in two typefaces looks worse than one in the plainer of them.
        return font._replace(typeface=style.palette.body.bold)
    return font


def _boxes(boxes: Boxes, size: float) -> Iterator[Piece]:
    step = size * {"square": 1.12, "dot": 0.95, "diamond": 1.25}[boxes.shape]
    for number in range(1, boxes.count + 1):
        group_gap = size * 0.3 if number % 5 == 0 and number < boxes.count else 0
        fill = BLACK if number <= boxes.filled else ""
        yield Piece(boxes.shape, step + group_gap, None, size, fill)


@lru_cache(maxsize=8192)
def _words(content: Words, style: Style, emphasis: Emphasis, scale: float) -> list[list[Word]]:
    """The words between each forced break."""
    passages: list[list[Word]] = [[]]
    space: tuple[Piece, ...] = ()

    def add(pieces: Iterable[Piece], starts_word: bool = False) -> None:
        nonlocal space
        if space or starts_word or not passages[-1]:
            passages[-1].append(Word(space, []))
        passages[-1][-1].pieces.extend(pieces)
        space = ()

    size = style.font(emphasis, scale).size
    for inline in content:
        if isinstance(inline, Text):
            font = _run_font(inline, style, emphasis, scale)
            own_space = _pieces(" ", font)
            for token in _TOKEN.findall(inline.text):
                if token == " ":
                    space = own_space
                else:
                    add(
                        _pieces(token, font),
                        not token.isascii() and bool(_STARTS_WORD.match(token)),
                    )
        elif isinstance(inline, Boxes):
            add(_boxes(inline, size))
        elif isinstance(inline, Blank):
            add([Piece("blank", inline.width * size, None, size, "")])
        elif isinstance(inline, Shape):
            height, colour = inline.height * style.size, style.font(emphasis | inline.style).colour
            add([Piece(inline.path.strip(), height * inline.across / 100, None, height, colour)])
        else:
            passages.append([])
    return passages


def _is_path(mark: str) -> bool:
    return mark.startswith("M")


def _width(pieces: Iterable[Piece]) -> float:
    return sum([piece.width for piece in pieces])


def longest_word(
    content: Words, style: Style, emphasis: Emphasis, scale: float = 1, *, untied: bool = False
) -> float:
    """The least width in which no word is broken, nor, unless `untied`, any no-break space."""
    words = [word for passage in _words(content, style, emphasis, scale) for word in passage]
    words = [part for word in words for part in _untied(word)] if untied else words
    return max((_width(word.pieces) for word in words), default=0)


@lru_cache(maxsize=8192)
def unwrapped(content: Words, style: Style, emphasis: Emphasis) -> tuple[TextLine, ...]:
    """The lines as they are when only forced breaks end them."""
    return set_lines(content, style, emphasis, float("inf"))


@lru_cache(maxsize=8192)
def set_lines(
    content: Words,
    style: Style,
    emphasis: Emphasis,
    width: float,
    scale: float = 1,
    hang: float = 0,
) -> tuple[TextLine, ...]:
    """Break the words into lines. With `hang`, each but the first is that much shorter."""
    rows: list[list[Piece]] = []
    for words in _words(content, style, emphasis, scale):
        rows.append([])
        used = 0.0
        for word in words:
            for space, pieces in _no_wider_than(width - hang, word):
                needed, gap = _width(pieces), _width(space) if rows[-1] else 0
                room = width - (hang if len(rows) > 1 else 0)
                if rows[-1] and used + gap + needed > room + _SLACK:
                    rows.append([])
                    used = gap = 0
                rows[-1] += [*space, *pieces] if gap else pieces
                used += gap + needed
    size = style.font(emphasis, scale).size
    leading = 1.14 if "display" in emphasis or "number" in emphasis else style.leading
    return tuple(_line(row, size, leading) for row in rows)


def _no_wider_than(width: float, word: Word) -> Iterator[Word]:
    """The word, in parts if it is too wide. It comes apart at its no-break spaces first."""
    for space, pieces in [word] if _width(word.pieces) <= width + _SLACK else _untied(word):
        parts = [pieces] if _width(pieces) <= width + _SLACK else _broken(pieces, width)
        yield from (Word(() if index else space, part) for index, part in enumerate(parts))


def _untied(word: Word) -> list[Word]:
    """The words that no-break spaces have tied into one."""
    words = [Word(word.space_before, [])]
    for piece in word.pieces:
        if piece.face is None:
            words[-1].pieces.append(piece)
            continue
        for text in re.findall("\xa0+|[^\xa0]+", piece.text):
            ems = sum(letter_width(piece.face, letter) for letter in text)
            part = piece._replace(text=text, width=ems * piece.size)
            if text.startswith("\xa0"):
                words.append(Word((part,), []))
            else:
                words[-1].pieces.append(part)
    return [each for each in words if each.pieces]


def _broken(pieces: list[Piece], width: float) -> Iterator[list[Piece]]:
    """An overlong word in parts that may end a line: after its hyphens, or else anywhere."""
    for piece in pieces:
        if piece.face is None:
            shrink = min(1, width / piece.width) if _is_path(piece.text) else 1
            yield [piece._replace(width=min(piece.width, width), size=piece.size * shrink)]
            continue
        for syllable in re.findall(r"[^-/–—]*[-/–—]+|[^-/–—]+", piece.text):
            letters = [
                piece._replace(text=letter, width=letter_width(piece.face, letter) * piece.size)
                for letter in syllable
            ]
            if _width(letters) <= width:
                yield letters
            else:
                yield from ([letter] for letter in letters)


def _line(pieces: list[Piece], empty_size: float, leading: float) -> TextLine:
    joined: list[Piece] = []
    for (face, size, colour), alike in groupby(pieces, _LOOK_OF):
        if face:
            texts, widths, *_ = zip(*alike, strict=True)
            joined.append(Piece("".join(texts), sum(widths), face, size, colour))
        else:
            joined += alike
    size = max([p.size for p in joined if p.face or not _is_path(p.text)], default=empty_size)
    height = size * leading
    baseline = height / 2 + size * 0.32
    # A shape stands on the baseline, and the line grows upwards to hold it.
    rise = max([0, *(p.size + 1 - baseline for p in joined if not p.face and _is_path(p.text))])
    return TextLine(tuple(joined), _width(joined), height + rise, baseline + rise)


def one_line(text: str, style: Style, emphasis: Emphasis = PLAIN, scale: float = 1) -> TextLine:
    """Plain text on one line, however long."""
    return set_lines((Text(text),), style, emphasis, float("inf"), scale)[0]


def label(text: str, style: Style, emphasis: Emphasis, width: float) -> TextLine:
    """One line, shortened if need be. Only for repeating what stands in full elsewhere."""
    line = one_line(text, style, emphasis)
    while line.width > width and len(text) > 1:
        text = text[: min(len(text) - 1, int(len(text) * width / line.width))].rstrip()
        line = one_line(f"{text}…", style, emphasis)
    return line
