"""Draws the sample game's portraits, as cut-paper silhouettes. Run it to write the PNGs again."""

from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw

PAPER, OVAL, INK, RED, GREY = "#f5efe2", "#e6d7b8", "#26190f", "#8c2318", "#8f8578"
WIDTH, HEIGHT, SCALE = 100, 125, 20

# Outlines are x,y points that a smooth curve passes through. A repeated point makes a corner.
FACE = """48,30 60,31 66,38 68,46 67.6,50 70,54.5 73,59 72,61 69,62 69.6,64.4 70,65.6 68.2,67
    68.2,67 69.2,68.6 67.6,71 68,75 65,78 58,78 56,82 57,92 40,92 42,80 40,72 34,62 32,48 37,36"""
GOWN = "41,82 41,82 57,84 57,84 59,92 68,104 73,118 72,130 20,130 22,110 30,98 39,91"
COAT = "38,80 38,80 56,86 56,86 62,92 74,106 79,130 14,130 17,108 27,95 35,89"
WIDE_BRIM = "12,46 12,46 28,39 50,36 72,35 90,33 90,33 80,41 56,44 32,47"
STAR = "56,98 58,103 63,103 59,106.5 60.5,112 56,108.6 51.5,112 53,106.5 49,103 54,103"
PORTRAITS = {
    "miss-clancy": [
        (INK, FACE),
        (INK, GOWN),
        (INK, "66,39 64,31 54,26 41,27 31,36 29,50 34,65 44,70"),
        (INK, "26,27 35,26 39,34 35,44 25,46 19,41 19,32"),
        (RED, "14,47 14,47 41,20 41,20 42,21.4 42,21.4"),
        (PAPER, "41,82 41,82 57,84 57,84 57.6,88 57.6,88 40,86.4 40,86.4"),
        (RED, "58,88 61,90 61,94 58,94 56.5,91"),
        (PAPER, "44,49 44,49 66,50 66,50 66,50.8 66,50.8"),
        (PAPER, "66,47.5 67,51 66,55 65,51"),
    ],
    "ines-quinones": [
        (INK, FACE),
        (INK, GOWN),
        (INK, WIDE_BRIM),
        (INK, "33,41 33,41 33,24 33,24 48,21 63,21 63,21 66,38 66,38"),
        (RED, "33,35 33,35 65,31.6 65,31.6 65.7,36 65.7,36 33,39 33,39"),
        *(
            (INK, f"{x},{y} {x + 4.5},{y + 5} {x - 2},{y + 11} {x - 5},{y + 5}")
            for x, y in ((33, 57), (30, 65), (27, 73), (24, 81), (21, 89))
        ),
        (RED, "41,81 41,81 56,83 56,83 62,92 66,104 66,104 52,95 39,88 39,88"),
    ],
    "sheriff-harlan": [
        (INK, FACE),
        (INK, COAT),
        (INK, "17,36 17,36 30,39 52,37 72,38 86,43 86,43 70,44 50,45 28,45"),
        (INK, "32,41 32,41 33,24 39,17 49,20 59,17 65,25 67,41 67,41"),
        (RED, "32.3,34 32.3,34 66.3,34 66.3,34 66.8,38 66.8,38 32,38 32,38"),
        (GREY, "69.6,62 71.6,65 68,66.4 63,70 60,75 60,75 60,68 64,63.4"),
        (OVAL, " ".join(f"{point} {point}" for point in STAR.split())),
    ],
}


def curve(outline):
    """A closed Catmull-Rom spline through the points."""
    points = [complex(*map(float, pair.split(","))) for pair in outline.split()]
    ring = [points[-1], *points, *points[:2]]
    for index, (start, end) in enumerate(pairwise(ring[1:-1])):
        before, after = ring[index], ring[index + 3]
        leaving = 0 if start in (before, end) else (end - before) / 2
        arriving = 0 if end in (after, start) else (after - start) / 2
        for t in (step / 16 for step in range(16)):
            point = start + (end - start) * t * t * (3 - 2 * t)
            point += (leaving * (1 - t) - arriving * t) * t * (1 - t)
            yield point.real * SCALE, point.imag * SCALE


def portrait(shapes):
    size = WIDTH * SCALE, HEIGHT * SCALE
    oval = [side * SCALE for side in (5, 5, WIDTH - 5, HEIGHT - 5)]
    sitter, mount = Image.new("RGB", size, OVAL), Image.new("RGB", size, PAPER)
    mask = Image.new("L", size)
    for colour, outline in shapes:
        ImageDraw.Draw(sitter).polygon(list(curve(outline)), colour)
    ImageDraw.Draw(mask).ellipse(oval, 255)
    mount.paste(sitter, mask=mask)
    ImageDraw.Draw(mount).ellipse(oval, outline=INK, width=SCALE // 2)
    return mount.resize((600, 750), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    for name, shapes in PORTRAITS.items():
        portrait(shapes).save(Path(__file__).with_name(f"{name}.png"), optimize=True)
