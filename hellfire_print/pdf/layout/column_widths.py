"""How a table's width is shared among its columns."""

from bisect import bisect_right
from collections.abc import Sequence


def share(
    least: Sequence[float], wanted: Sequence[float], kinds: Sequence[str], width: float
) -> list[float]:
    """Each column's width. `least` holds each one's longest word, and `wanted` its longest line."""
    if sum(even := evened(least, kinds)) <= width:
        least, wanted = even, evened(wanted, kinds)
    if sum(wanted) > width:
        return _squeezed(least, wanted, width) if sum(least) <= width else _capped(least, width)
    widths = list(wanted)
    centred = [index for index, kind in enumerate(kinds) if kind in ("c", "c*")]
    starred = [index for index, kind in enumerate(kinds) if kind.endswith("*")]
    # Columns of numbers read best at one width, so the narrow ones are widened first.
    widest = max((widths[index] for index in centred), default=0)
    _level(widths, centred, min(width - sum(widths), sum(widest - widths[i] for i in centred)))
    equal = [index for index, kind in enumerate(kinds) if kind.endswith("=")]
    growing = starred or equal or centred or [len(widths) - 1]
    spare = (width - sum(widths)) / len(growing)
    for index in growing:
        widths[index] += spare
    return widths


def evened(widths: Sequence[float], kinds: Sequence[str]) -> list[float]:
    """The columns marked `=` made as wide as the widest of them."""
    pairs = list(zip(widths, kinds, strict=True))
    widest = max((width for width, kind in pairs if kind.endswith("=")), default=0)
    return [widest if kind.endswith("=") else width for width, kind in pairs]


def _squeezed(least: Sequence[float], wanted: Sequence[float], width: float) -> list[float]:
    """The widest columns wrap, and the others keep their lines whole."""

    def capped_at(cap: float) -> list[float]:
        return [max(word, min(line, cap)) for word, line in zip(least, wanted, strict=True)]

    # The total grows evenly with the cap between any two of these.
    caps = sorted({0, width, *least, *wanted})
    too_wide = bisect_right(caps, width, 1, len(caps) - 1, key=lambda cap: sum(capped_at(cap)))
    low, high = caps[too_wide - 1 : too_wide + 1]
    below, above = sum(capped_at(low)), sum(capped_at(high))
    return capped_at(low + (high - low) * (width - below) / (above - below or 1))


def _capped(least: Sequence[float], width: float) -> list[float]:
    return _squeezed([0.0] * len(least), least, width)


def _level(widths: list[float], indices: Sequence[int], spare: float) -> None:
    """Spend `spare` on the narrowest of those columns."""
    order = sorted(indices, key=widths.__getitem__)
    for count in range(len(order), 0, -1):
        level = (sum(widths[index] for index in order[:count]) + spare) / count
        if level >= widths[order[count - 1]] - 1e-9:
            for index in order[:count]:
                widths[index] = level
            return
