"""Maps: labelled points round a ring, panels behind clusters, and links inside the ring."""

from collections.abc import Sequence
from typing import TypeAlias

from hellfire_print.blocks.diagrams import Cluster, Link, Map
from hellfire_print.blocks.inline import PLAIN, Text, Words, words
from hellfire_print.pdf.drawing.pen import BLACK, WHITE, Paint, Pen, Segment
from hellfire_print.pdf.drawing.shapes import CIRCLE, outline
from hellfire_print.pdf.drawing.style import Style
from hellfire_print.pdf.layout.paragraphs import HEADING, line_strips
from hellfire_print.pdf.layout.ring import Label, Ring, Stack, arrange, lines_height
from hellfire_print.pdf.layout.strips import Strip
from hellfire_print.pdf.text.lines import TextLine, label, set_lines

Point: TypeAlias = complex
"""x + iy, which makes the arithmetic of curves and arrowheads short."""

_RADIUS = 0.2
"""Of the ring, as a share of the width."""
_MOST_OF_PAGE = 0.86
_DOT = 6.5


def ring_map(block: Map, style: Style, width: float) -> list[Strip]:
    """A map. If it would outgrow the page, it keeps only names, and the labels follow it."""
    clusters = [each for each in block.content if isinstance(each, Cluster)]
    links = [each for each in block.content if isinstance(each, Link)]
    radius, room = width * _RADIUS, style.room * _MOST_OF_PAGE
    text_width = width / 2 - radius - 1.6 * style.size
    ring, stacks = arrange(_labels(clusters, style, text_width), radius, style.size * 0.6, room)
    below: list[Strip] = []
    if ring.height > room:
        ring, stacks = arrange(_names(clusters, style, text_width), radius, style.size * 0.4, room)
        below = _labels_in_full(clusters, style, width)

    def draw(pen: Pen, x: float, y: float) -> None:
        origin = complex(x + width / 2, y)
        points: dict[str, Point] = {}
        for stack in stacks:
            _draw_panel(pen, style, ring, stack, origin, width / 2)
            for top, each in stack.labels:
                _draw_lines(pen, style, ring, stack, each.lines, origin, top)
                middle = top + each.lines[0].height / 2
                points[each.id] = complex(stack.hand * ring.reach(middle), middle)
        for link in sorted(links, key=lambda link: link.mutual):
            if {link.source, link.target} <= points.keys() and link.source != link.target:
                _draw_link(pen, style, origin, points[link.source], points[link.target], link)
        for point in points.values():
            corner = origin + point - complex(_DOT, _DOT) / 2
            pen.path(CIRCLE, Paint(WHITE, BLACK, 1.2), corner.real, corner.imag, _DOT)

    return [Strip(ring.height, draw), *below]


def _labels(clusters: Sequence[Cluster], style: Style, width: float) -> list[Label]:
    return [
        Label(
            node.id,
            set_lines(node.content, style, PLAIN, width),
            index,
            set_lines(words(cluster.title), style, HEADING, width) if cluster.title else (),
        )
        for index, cluster in enumerate(clusters)
        for node in cluster.content
    ]


def _names(clusters: Sequence[Cluster], style: Style, width: float) -> list[Label]:
    def name(content: Words) -> TextLine:
        first = next(
            (run for run in content if isinstance(run, Text) and run.text.strip()), Text("")
        )
        return label(first.text, style, first.style, width)

    return [
        Label(
            node.id,
            [name(node.content)],
            index,
            [label(cluster.title, style, HEADING, width)] if cluster.title else (),
        )
        for index, cluster in enumerate(clusters)
        for node in cluster.content
    ]


def _labels_in_full(clusters: Sequence[Cluster], style: Style, width: float) -> list[Strip]:
    strips: list[Strip] = []
    for node in (node for cluster in clusters for node in cluster.content):
        own = line_strips(set_lines(node.content, style, PLAIN, width), width)
        own[0].gap = style.gap
        strips += own
    return strips


def _draw_lines(
    pen: Pen,
    style: Style,
    ring: Ring,
    stack: Stack,
    lines: Sequence[TextLine],
    origin: Point,
    y: float,
) -> None:
    """Each line keeps the same distance from the ring, so the text follows its curve."""
    for line in lines:
        inner = stack.hand * (ring.widest(y, y + line.height) + style.size * 0.8)
        line.draw(pen, origin.real + inner, origin.imag + y, 0, "left" if inner > 0 else "right")
        y += line.height


def _draw_panel(
    pen: Pen, style: Style, ring: Ring, stack: Stack, origin: Point, half_width: float
) -> None:
    """A panel holds a cluster's points and their labels, with its title in the outer corner."""
    hand, top, bottom, labels = stack
    if not (title := labels[0][1].title):
        return
    pad = style.size * 0.7
    (first_top, _), (last_top, last) = labels[0], labels[-1]
    inner = min(map(ring.reach, (first_top, last_top + lines_height(last.lines)))) - pad
    longest = max(line.width for _, each in labels for line in (*each.lines, *title))
    outer = min(ring.widest(top, bottom) + longest + 2 * pad, half_width - 0.3)
    palette = style.palette
    pen.path(
        outline(outer - inner, bottom - top, pad),
        Paint(palette.tint, None if palette.tint else BLACK, 0.3),
        origin.real + min(hand * inner, hand * outer),
        origin.imag + top,
    )
    y = origin.imag + top + style.size * 0.4
    for line in title:
        line.draw(pen, origin.real + hand * (outer - pad), y, 0, "right" if hand > 0 else "left")
        y += line.height


def _draw_link(pen: Pen, style: Style, origin: Point, start: Point, end: Point, link: Link) -> None:
    control = (start + end) / 2
    if start.real * end.real > 0:
        # Along one side it bows inwards, clear of the points that it passes.
        bow = min(abs(end.imag - start.imag) * 0.5 + 12, abs(control.real) * 1.2)
        control -= bow if start.real > 0 else -bow
    line = Paint(None, style.palette.accent, 1.5) if link.mutual else Paint(None, BLACK, 0.6, True)
    path = [("M", (start.real, start.imag)), _curve(start, control, end)]
    pen.path(path, line, origin.real, origin.imag)
    if link.mutual:
        return
    # Short of the point, where arrows that meet there have drawn apart.
    along = max(0.62, 1 - 24 / abs(end - start))
    before, after = start + (control - start) * along, control + (end - control) * along
    place, heading = before + (after - before) * along, (after - before) / abs(after - before)
    tip, *wings = (place + heading * each for each in (4, -3.5 + 2.6j, -2, -3.5 - 2.6j))
    head = [("M", (tip.real, tip.imag)), *(("L", (each.real, each.imag)) for each in wings)]
    pen.path([*head, ("Z", ())], Paint(BLACK), origin.real, origin.imag)


def _curve(start: Point, control: Point, end: Point) -> Segment:
    """A parabola's arc, as the cubic curve that PDF draws."""
    points = (start + 2 * control) / 3, (end + 2 * control) / 3, end
    return "C", [number for point in points for number in (point.real, point.imag)]
