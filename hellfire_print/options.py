"""The print options. Each is a flag, and a key under `print:` in game.yaml."""

import re
from dataclasses import dataclass

INKS = ("color", "mono")
DUPLEX_MODES = ("none", "long-edge", "short-edge", "fold")
MOST_COPIES = 100
LARGEST_BACK_OFFSET_MM = 10


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "letter"
    ink: str = "color"
    large_print: bool = False
    booklet: bool = False
    card_size: str = "poker"
    duplex: str = "long-edge"
    back_offset: tuple[float, float] = (0.0, 0.0)
    one_up: bool = False
    topic: tuple[str, ...] = ()
    copies: int = 1
    portrait: bool = False


def parse_back_offset(text: str) -> tuple[float, float]:
    """Millimetres right and up, from `X,Y`."""
    number = r"\s*([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+))\s*(?:mm)?\s*"
    match = re.fullmatch(f"{number},{number}", text.replace("−", "-"))
    if not match:
        raise ValueError(f"'{text}' is not an offset; write millimetres as X,Y, such as 1.5,-0.5")
    right, up = float(match[1]), float(match[2])
    if max(abs(right), abs(up)) > LARGEST_BACK_OFFSET_MM:
        raise ValueError(
            f"an offset is at most {LARGEST_BACK_OFFSET_MM} mm either way; "
            "read yours from `hellfire-print calibrate`"
        )
    return right, up
