"""Wanted-poster red, slab type and a sheriff's star."""

from cmath import rect
from math import pi

from hellfire_print.settings.look import Look, Stationery, packaged_font

_CENTRE = complex(50, 50)
_QUARTER_CIRCLE = 0.5523
"""How far a Bézier curve's handles reach, in radii, to draw a quarter of a circle."""


def _at(*points: complex) -> str:
    return " ".join(f"{point.real:.2f} {point.imag:.2f}" for point in points)


def _ball(centre: complex, radius: float) -> str:
    path, spoke = f"M {_at(centre + radius)}", complex(radius)
    for _ in range(4):
        turned = spoke * 1j
        handles = spoke + turned * _QUARTER_CIRCLE, turned + spoke * _QUARTER_CIRCLE
        path += f" C {_at(*(centre + offset for offset in (*handles, turned)))}"
        spoke = turned
    return f"{path} Z"


def _sheriffs_star() -> str:
    """The balls wind the same way as the star, so that they fill where they overlap it."""
    corners = [_CENTRE + rect(24 if n % 2 else 43, (n - 3) * pi / 6) for n in range(12)]
    star = f"M {' L '.join(map(_at, corners))} Z"
    return " ".join([star, *(_ball(tip, 6.5) for tip in corners[::2])])


LOOK = Look(
    accent="#8c2318",
    tint="#f5efe2",
    title_font=packaged_font("fontpkg_alfa_slab_one", "AlfaSlabOne-Regular.ttf"),
    stationery=Stationery(
        packaged_font("fontpkg_dancing_script", "DancingScript[wght].ttf"), "#33200f", is_old=True
    ),
    corners="notched",
    emblem=_sheriffs_star(),
)
