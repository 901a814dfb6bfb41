"""A table of contents: each chapter's title, and the number of the page that it starts on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from hellfire_print.blocks import Block
from hellfire_print.blocks.body import Flow, Section
from hellfire_print.blocks.inline import PLAIN
from hellfire_print.blocks.surfaces import Contents, Foot, Page
from hellfire_print.render.pdf.drawing.pen import Pen
from hellfire_print.render.pdf.drawing.style import Style
from hellfire_print.render.pdf.layout.paragraphs import STRONG
from hellfire_print.render.pdf.layout.strips import Strip
from hellfire_print.render.pdf.text.lines import label, one_line


class ContentsLine(Block, tag=""):
    """One chapter's line. No template writes it."""

    title: str


def with_contents_listed(pages: Sequence[Page]) -> list[Page]:
    """The pages, with a line for each bookmarked section in place of any `Contents`."""
    lines = tuple(
        ContentsLine(block.title)
        for page in pages
        for block in page.content
        if isinstance(block, Section) and block.bookmark and block.title
    )

    def listed(page: Page) -> Iterator[Block | Foot]:
        for block in page.content:
            if not isinstance(block, Contents):
                yield block
            elif lines:
                yield Section((Flow(lines, columns=3, least=12),), block.title)

    return [
        replace(page, content=tuple(listed(page))) if Contents in map(type, page.content) else page
        for page in pages
    ]


def contents_line(block: ContentsLine, style: Style, width: float) -> list[Strip]:
    """Lay out a title. Its number is drawn last, when every page has been filled."""
    title = label(block.title, style, PLAIN, width - style.size * 2.5)

    def draw(pen: Pen, x: float, y: float) -> None:
        def draw_number(page_numbers: Mapping[str, int]) -> None:
            number = one_line(str(page_numbers[block.title]), style, STRONG)
            number.draw(pen, x, y, width, "right")
            start, end, level = (
                x + title.width + 3,
                x + width - number.width - 3,
                y + title.baseline,
            )
            pen.line(start, level, end, level, style.palette.hairline)

        title.draw(pen, x, y)
        pen.once_numbered(draw_number)

    return [Strip(title.height, draw)]
