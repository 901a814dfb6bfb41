"""How a table's width is shared among its columns."""

from collections.abc import Sequence


def share(
    least: Sequence[float], wanted: Sequence[float], kinds: Sequence[str], width: float
) -> list[float]:
    """`least` holds each column's longest word, and `wanted` its longest line."""
    if sum(wanted) > width:
        return _squeezed(least, wanted, width) if sum(least) <= width else _capped(least, width)
    widths = list(wanted)
    centred = [index for index, kind in enumerate(kinds) if kind[0] == "c"]
    starred = [index for index, kind in enumerate(kinds) if kind.endswith("*")]
    # Columns of numbers read best at one width, so the narrow ones are widened first.
    widest = max((widths[index] for index in centred), default=0)
    _level(widths, centred, min(width - sum(widths), sum(widest - widths[i] for i in centred)))
    growing = starred or centred or [len(widths) - 1]
    spare = (width - sum(widths)) / len(growing)
    for index in growing:
        widths[index] += spare
    return widths


def _squeezed(least: Sequence[float], wanted: Sequence[float], width: float) -> list[float]:
    """The widest columns wrap, and the others keep their lines whole."""
    low, high = 0.0, max(wanted)
    for _ in range(20):
        cap = (low + high) / 2
        total = sum(max(word, min(line, cap)) for word, line in zip(least, wanted, strict=True))
        low, high = (low, cap) if total > width else (cap, high)
    return [max(word, min(line, low)) for word, line in zip(least, wanted, strict=True)]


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
