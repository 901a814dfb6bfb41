"""Blood red, a high-contrast serif and a drop of blood."""

from hellfire_print.settings.look import Look, Stationery, packaged_font

_DROP = "M 50 1 C 56 24 82 44 82 67 C 82 85 68 99 50 99 C 32 99 18 85 18 67 C 18 44 44 24 50 1 Z"
# It winds against the drop, and so is cut out of it.
_GLINT = "M 28 63 C 25.5 77 35 89 48 90 C 38.5 85 30.5 76 28 63 Z"

LOOK = Look(
    accent="#9b0f2b",
    tint="#f1eef0",
    title_font=packaged_font("fontpkg_dm_serif_display", "DMSerifDisplay-Regular.ttf"),
    stationery=Stationery(packaged_font("fontpkg_caveat", "Caveat[wght].ttf"), "#14183a"),
    corners="bevelled",
    emblem=f"{_DROP} {_GLINT}",
)
