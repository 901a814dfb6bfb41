"""Tunes Python's garbage collector for layout, which makes many small objects and few cycles."""

import gc


def collect_seldom() -> None:
    """Look for cycles less often. At Python's default rate, that takes half of a run's time."""
    gc.set_threshold(400_000, 50, 1000)
