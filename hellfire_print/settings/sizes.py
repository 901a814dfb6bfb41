"""Paper, card and badge sizes, in points."""

import tomllib
from pathlib import Path
from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)


_SIZES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def _sizes(kind: str) -> dict[str, Size]:
    return {
        name: Size(*(side * {"in": INCH, "mm": MM}[entry["unit"]] for side in entry["size"]))
        for name, entry in _SIZES[kind].items()
    }


PAPERS = _sizes("paper")
CARDS = _sizes("card")
BADGE = _sizes("badge")["holder"]
