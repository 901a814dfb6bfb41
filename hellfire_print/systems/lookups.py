"""Works out a character's numbers for every state of play, for a web page to look up."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from hellfire_print.systems.conditions import Conditions


class ControlledValue(NamedTuple):
    """A value that depends on a control, such as the Wounds marked."""

    control: str
    steps: tuple[tuple[int, Any], ...]
    """Each setting at which it changes, and the value from there up, which may be controlled."""


def tabulate(view: Callable[[Conditions], Any], controls: Mapping[str, Iterable[int]]) -> Any:
    """The view's data, with a ControlledValue in place of each value that a control changes.

    A control is tried at the settings given, in rising order, and each holds until the next.
    What the view leaves out in some state is None there.
    """
    settings = [(name, tuple(each)) for name, each in controls.items()]

    def under(fixed: Conditions) -> Any:
        if len(fixed) == len(settings):
            return view(fixed)
        name, tried = settings[len(fixed)]
        return _merged(name, tried, [under({**fixed, name: setting}) for setting in tried])

    return under({})


def _merged(control: str, settings: Sequence[int], values: Sequence[Any]) -> Any:
    if all(value == values[0] for value in values):
        return values[0]
    present = [value for value in values if value is not None]
    if all(type(value) is dict for value in present):
        keys = dict.fromkeys(key for value in present for key in value)
        return {
            key: _merged(control, settings, [(value or {}).get(key) for value in values])
            for key in keys
        }
    if all(type(value) is list for value in present):
        by_index = [dict(enumerate(value or ())) for value in values]
        return list(_merged(control, settings, by_index).values())
    runs = groupby(zip(settings, values, strict=True), key=lambda step: step[1])
    return ControlledValue(control, tuple(next(run) for _, run in runs))
