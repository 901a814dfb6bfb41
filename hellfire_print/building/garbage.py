"""Layout makes millions of small objects and few cycles."""

import gc


def collect_seldom() -> None:
    """At Python's default rate, looking for cycles takes half of a run's time."""
    gc.set_threshold(400_000, 50, 1000)
