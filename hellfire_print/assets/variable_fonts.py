"""A variable font holds every weight in one file. A PDF needs one fixed weight of it at a time."""

import io
import re
from pathlib import Path

from hellfire_print.assets.caching import until_file_changes
from hellfire_print.assets.font_files import FontFile, read_font

_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "STAT", "HVAR", "VVAR")
"""Nothing that prints comes from them, and they take longest to fix at a weight."""


def at_weight(path: Path, weight: int) -> FontFile:
    """The font to print with: a variable one at that weight, and any other as it is."""
    return FontFile(path, 0, weight if is_variable(path) else None)


@until_file_changes(64)
def is_variable(path: Path) -> bool:
    """Whether the font holds every weight. Every run asks, so only its list of tables is read."""
    with path.open("rb") as file:
        count = int.from_bytes(file.read(12)[4:6])
        return any(file.read(16).startswith(b"fvar") for _ in range(count))


@until_file_changes(8)
def fixed_weight(path: Path, weight: int) -> bytes:
    """An ordinary TrueType file of the variable font, as near to that weight as it goes."""
    font = read_font(io.BytesIO(path.read_bytes()))
    font.recalcTimestamp = False
    for table in _UNUSED_TABLES:
        if table in font:
            del font[table]
    location = {
        axis.axisTag: min(max(weight, axis.minValue), axis.maxValue)
        if axis.axisTag == "wght"
        else axis.defaultValue
        for axis in font["fvar"].axes
    }
    if all(location[axis.axisTag] == axis.defaultValue for axis in font["fvar"].axes):
        # The file's plain outlines are those of its default weight.
        return path.read_bytes()
    from fontTools.varLib.instancer import instantiateVariableFont

    family = re.sub(r"[^A-Za-z0-9]", "", font["name"].getBestFamilyName() or "")
    slant = "Italic" if font["post"].italicAngle else ""
    instantiateVariableFont(font, location, inplace=True, optimize=False)
    # Its own name tells its default weight, as in Montserrat-Thin.
    font["name"].removeNames(nameID=6)
    font["name"].setName(f"{family}-{weight}{slant}", 6, 3, 1, 0x409)
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
