"""Draws the sample games' item pictures. Run it to write the PNGs again."""

from math import cos, sin, tau
from pathlib import Path

from PIL import Image, ImageDraw

INK, GOLD, PALE, RED = "#26190f", "#c9a04a", "#f5efe2", "#8c2318"
SCALE = 16
HERE = Path(__file__).parent


class Drawing:
    """A square picture, 100 units a side, of shapes outlined in ink."""

    def __init__(self):
        self.image = Image.new("RGBA", (100 * SCALE, 100 * SCALE))
        self.pen = ImageDraw.Draw(self.image)

    def oval(self, x, y, across, down, fill):
        box = [side * SCALE for side in (x - across, y - down, x + across, y + down)]
        self.pen.ellipse(box, fill, INK, SCALE)

    def line(self, points, width, colour=INK):
        scaled = [(x * SCALE, y * SCALE) for x, y in points]
        self.pen.line(scaled, colour, round(width * SCALE), "curve")

    def save(self, path):
        self.image.resize((400, 400), Image.Resampling.LANCZOS).quantize(48).save(path)


def around(x, y, radius, turn):
    """The point that far from (x, y), that part of a turn clockwise from the top."""
    return x + radius * sin(turn * tau), y - radius * cos(turn * tau)


def watch():
    drawing = Drawing()
    drawing.oval(50, 12, 12, 10, GOLD)
    drawing.oval(50, 12, 8, 6, (0, 0, 0, 0))
    drawing.oval(50, 21, 6, 6, GOLD)
    drawing.oval(50, 61, 37, 37, GOLD)
    drawing.oval(50, 61, 31, 31, PALE)
    for hour in range(12):
        ends = [around(50, 61, radius, hour / 12) for radius in (23, 28)]
        drawing.line(ends, 1 if hour % 3 else 2.2)
    drawing.line([around(50, 61, 16, 11 / 12), (50, 61)], 2.4)
    drawing.line([around(50, 61, 22, 0), (50, 61)], 1.5)
    drawing.oval(50, 61, 3, 3, RED)
    return drawing


def ring():
    drawing = Drawing()
    drawing.oval(50, 62, 35, 35, GOLD)
    drawing.oval(50, 65, 26, 25, (0, 0, 0, 0))
    drawing.oval(50, 30, 30, 27, GOLD)
    drawing.oval(50, 30, 24, 21, RED)
    drawing.line([around(50, 17, 2.6, step / 12) for step in range(14)], 1.4, PALE)
    drawing.line([(50, 19.5), (50, 44)], 2, PALE)
    drawing.line([(43, 24), (57, 24)], 2, PALE)
    drawing.line([around(50, 32, 12, step / 40) for step in range(11, 30)], 2, PALE)
    return drawing


if __name__ == "__main__":
    watch().save(HERE / "gold-watch.png")
    ring().save(HERE.parent / "v5" / "story" / "signet-ring.png")
