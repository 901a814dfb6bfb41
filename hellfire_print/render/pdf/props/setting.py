"""What the layouts of all props share: choosing a size of type, and placing lines."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence

from hellfire_print.blocks import Block
from hellfire_print.blocks.body import Paragraph
from hellfire_print.blocks.inline import PLAIN, Emphasis, Text, Words, words
from hellfire_print.render.pdf.drawing.pen import Drawing, Pen
from hellfire_print.render.pdf.drawing.style import Style
from hellfire_print.render.pdf.layout.blocks import lay_out
from hellfire_print.render.pdf.layout.paragraphs import line_strips, text_strips
from hellfire_print.render.pdf.layout.strips import Strip, height_of
from hellfire_print.render.pdf.text.lines import longest_word, set_lines
from hellfire_print.settings.sizes import Size


def largest(sizes: Sequence[float], fits: Callable[[float], bool]) -> float:
    """The last of the rising sizes that fits, or the first if none does."""
    return sizes[max(0, bisect_left(sizes, True, key=lambda size: not fits(size)) - 1)]


def centred(
    content: Words, style: Style, emphasis: Emphasis, width: float, scale: float = 1
) -> list[Strip]:
    """Centred lines, or none if there are no words."""
    return text_strips(content, style, width, emphasis, "center", scale)


def centred_blocks(blocks: Sequence[Block], style: Style, width: float) -> list[Strip]:
    """Plain paragraphs centred. Text that has a list or a heading stays flush left."""
    if not all(isinstance(each, Paragraph) for each in blocks):
        return lay_out(blocks, style, width)
    strips = []
    for each in blocks:
        assert isinstance(each, Paragraph)
        own = centred(each.content, style, each.style, width)
        own[0].gap = style.gap
        strips += own
    return strips


def title_size(
    text: str, style: Style, emphasis: Emphasis, sizes: Sequence[float], width: float, room: float
) -> float:
    """The largest size at which the title fits that width and height with no word broken."""

    def fits(size: float) -> bool:
        scale = size / style.size
        lines = set_lines(words(text), style, emphasis, width, scale)
        is_whole = longest_word(words(text), style, emphasis, scale) <= width
        return is_whole and height_of(line_strips(lines, width)) <= room

    return largest(sizes, fits)


def widest_word(blocks: Sequence[Block], style: Style) -> float:
    """The width of the longest word in the blocks, however deep it stands."""
    return max((longest_word((each,), style, PLAIN) for each in _texts(blocks)), default=0)


def _texts(content: Sequence[object]) -> Iterator[Text]:
    for each in content:
        if isinstance(each, Text):
            yield each
        else:
            yield from _texts((*getattr(each, "content", ()), *getattr(each, "blocks", ())))


def upright(lying: Drawing, size: Size) -> Drawing:
    """A drawing that lies on its side, turned to take the place of paper of that size."""
    pen = Pen()
    pen.place(lying, 0, size.height, turn=90)
    return pen.finish()


def spaced(gap: float, *runs: Sequence[Strip]) -> list[Strip]:
    """The runs of strips one under another, with that gap between each and the next."""
    for run in filter(None, runs):
        run[0].gap = gap
    return [strip for run in runs for strip in run]
