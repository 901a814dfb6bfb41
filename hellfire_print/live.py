"""Numbers that follow play. An engine that is given them writes down its own formulas.

A `Live` stands where an int or a bool would, and records the arithmetic that is done to it. Where
code needs a yes or a no from one, `follow` runs that code once for each answer. So any engine
function gives the right formula as it is, and render/html/live.js has no rule to repeat.
"""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from functools import wraps
from math import inf
from typing import Any, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

P = ParamSpec("P")
T = TypeVar("T")

MOST = 99
"""The highest setting of a control that no rule limits."""

_OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    ">": operator.gt,
    "=": operator.eq,
    "max": max,
    "min": min,
    "or": lambda one, other: bool(one or other),
    "and": lambda one, other: bool(one and other),
}
"""live.js has the same table."""


class Live:
    """A value that depends on controls. Equal formulas are one object."""

    __slots__ = ("__weakref__", "high", "low", "operands", "operation")

    def __init__(self, operation: str, operands: tuple[Any, ...], low: float, high: float) -> None:
        self.operation, self.operands, self.low, self.high = operation, operands, low, high

    def __add__(self, other: Any) -> Any:
        return _sum(self, other, 1)

    def __sub__(self, other: Any) -> Any:
        return _sum(self, other, -1)

    def __rsub__(self, other: Any) -> Any:
        return _sum(other, self, -1)

    def __neg__(self) -> Any:
        return _sum(0, self, -1)

    def __mul__(self, other: Any) -> Any:
        if not isinstance(other, Live) and other in (0, 1):
            return self if other else 0
        ends = [one * two if one and two else 0 for one in _span(self) for two in _span(other)]
        return _formula("*", (self, other), min(ends), max(ends))

    def __floordiv__(self, divisor: int) -> Any:
        ends = [end / divisor if abs(end) == inf else end // divisor for end in _span(self)]
        return self if divisor == 1 else _formula("/", (self, divisor), min(ends), max(ends))

    def __gt__(self, other: Any) -> Any:
        return _above(self, other)

    def __lt__(self, other: Any) -> Any:
        return _above(other, self)

    def __ge__(self, other: Any) -> Any:
        return _above(self + 1, other)

    def __le__(self, other: Any) -> Any:
        return _above(other + 1, self)

    def __eq__(self, other: Any) -> Any:
        low, high = _span(other)
        if self is other or high < self.low or low > self.high:
            return self is other
        return _formula("=", (self, other), 0, 1)

    def __ne__(self, other: Any) -> Any:
        return choose(self == other, False, True)

    def __or__(self, other: Any) -> Any:
        return _formula("or", (self, other), 0, 1) if isinstance(other, Live) else other or self

    def __and__(self, other: Any) -> Any:
        return _formula("and", (self, other), 0, 1) if isinstance(other, Live) else other and self

    __radd__, __rmul__, __ror__, __rand__ = __add__, __mul__, __or__, __and__
    __hash__ = object.__hash__

    def __bool__(self) -> bool:
        """The answer that `follow` is trying."""
        return self.low > 0 or self.high < 0 or _answer(self)

    def __index__(self) -> int:
        """The value that `follow` is trying, as an index or the end of a range."""
        return next((n for n in range(int(self.low), int(self.high)) if self == n), int(self.high))

    def __repr__(self) -> str:
        return "<live>"


def control(name: str, highest: int, lowest: int = 0) -> int:
    """The setting of a control. It is typed as an int so that an engine takes it."""
    return cast(int, _formula("control", (name, lowest, highest), lowest, highest))


def switch(name: str) -> bool:
    """A control that is off, which is 0, or on, which is 1."""
    return cast(bool, control(name, 1))


def is_live(value: object) -> bool:
    """Whether the value depends on a control."""
    return isinstance(value, Live)


def may_count(value: int) -> bool:
    """Whether the value is other than 0, or can be."""
    return isinstance(value, Live) or bool(value)


def greatest(one: int, other: int) -> int:
    """`max`, without a run of `follow` for each answer."""
    if not isinstance(one, Live) and not isinstance(other, Live):
        return max(one, other)
    (low, high), (other_low, other_high) = _span(one), _span(other)
    if low >= other_high or other_low >= high:
        return one if low >= other_high else other
    return cast(int, _formula("max", (one, other), max(low, other_low), max(high, other_high)))


def least(one: int, other: int) -> int:
    """`min`, without a run of `follow` for each answer."""
    if not isinstance(one, Live) and not isinstance(other, Live):
        return min(one, other)
    (low, high), (other_low, other_high) = _span(one), _span(other)
    if high <= other_low or other_high <= low:
        return one if high <= other_low else other
    return cast(int, _formula("min", (one, other), min(low, other_low), min(high, other_high)))


def choose(test: object, yes: T, no: T) -> T:
    """`yes if test else no`, taken inside dicts, lists and tuples. What one lacks is None there."""
    if not isinstance(test, Live):
        return yes if test else no
    return cast(T, _merged(test, yes, no))


def follow(work: Callable[[], T]) -> T:
    """What `work` gives, with a `Live` for each value that the controls change.

    It is run once for each way through its branches, so it must build afresh whatever remembers a
    result, and must not fail on a way that no settings lead to. Branches multiply, so follow
    independent parts apart. One call may stand inside another.
    """

    def under(answers: dict[int, tuple[Live, bool]]) -> Any:
        given = len(answers)
        token = _answers.set(answers)
        try:
            result = work()
        finally:
            _answers.reset(token)
        # Each new question was answered yes. From the last back, the rest is tried with a no.
        while len(answers) > given:
            key, (test, _) = answers.popitem()
            result = _merged(test, result, under({**answers, key: (test, False)}))
        return result

    return cast(T, under({}))


def branching(function: Callable[P, T]) -> Callable[P, T]:
    """Has a function's branches followed within it, so that they do not multiply its callers'."""

    @wraps(function)
    def followed(*args: P.args, **keywords: P.kwargs) -> T:
        if _answers.get() is None and not any(map(is_live, args)):
            return function(*args, **keywords)
        return follow(lambda: function(*args, **keywords))

    return followed


class Formulas:
    """Formulas as plain data, for live.js. Each is written once, however many values share it.

    A row is a constant, or a list: `control` with its name, lowest and highest setting, or an
    operation with the places of the earlier rows that it takes.
    """

    def __init__(self, values: Iterable[object] = ()) -> None:
        self.rows: list[Any] = []
        self._places: dict[object, tuple[int, object]] = {}
        for value in values:
            self.add(value)

    def add(self, value: object) -> int:
        """The place of the row for a `Live` or a constant."""
        key = _key(value)
        if key not in self._places:
            row = value
            if isinstance(value, Live):
                is_control = value.operation == "control"
                operands = value.operands if is_control else map(self.add, value.operands)
                row = [value.operation, *operands]
            # The value is held so that no later one can take its id.
            self._places[key] = len(self.rows), value
            self.rows.append(row)
        return self._places[key][0]


def read_back(rows: Sequence[Any]) -> Any:
    """The value of the last of those rows, to be added to other `Formulas`."""
    values: list[Any] = []
    for row in rows:
        if not isinstance(row, list):
            values.append(row)
        elif row[0] == "control":
            values.append(control(row[1], row[3], row[2]))
        else:
            values.append(_formula(row[0], tuple(values[at] for at in row[1:]), -inf, inf, False))
    return values[-1]


def settled(data: Any, settings: Mapping[str, int]) -> Any:
    """The data as it stands with those settings. A control that is not named is at 0."""
    known: dict[int, Any] = {}

    def value(each: Any) -> Any:
        if isinstance(each, dict):
            return {key: value(inner) for key, inner in each.items()}
        if isinstance(each, list | tuple):
            return [value(inner) for inner in each]
        if not isinstance(each, Live):
            return each
        if id(each) not in known:
            known[id(each)] = worked_out(each.operation, *each.operands)
        return known[id(each)]

    def worked_out(operation: str, *operands: Any) -> Any:
        if operation == "control":
            name, lowest, highest = operands
            return min(max(settings.get(name, 0), lowest), highest)
        if operation == "if":
            return value(operands[1] if value(operands[0]) else operands[2])
        return _OPERATIONS[operation](*map(value, operands))

    return value(data)


_made: WeakValueDictionary[object, Live] = WeakValueDictionary()
_answers: ContextVar[dict[int, tuple[Live, bool]] | None] = ContextVar("answers", default=None)


def _answer(test: Live) -> bool:
    answers = _answers.get()
    if answers is None:
        raise TypeError("a live number is neither true nor false until play; use follow or choose")
    return answers.setdefault(id(test), (test, True))[1]


def _key(value: object) -> object:
    return id(value) if isinstance(value, Live) else (isinstance(value, bool), value)


def _formula(
    operation: str, operands: tuple[Any, ...], low: float, high: float, has_span: bool = True
) -> Any:
    if low == high:
        return int(low)
    key = (operation, has_span, *map(_key, operands))
    if (made := _made.get(key)) is None:
        made = _made[key] = Live(operation, operands, low, high)
    return made


def _span(value: Any) -> tuple[float, float]:
    """The least and the most that a value can be. They settle most comparisons."""
    if isinstance(value, Live):
        return value.low, value.high
    return (value, value) if isinstance(value, int) else (-inf, inf)


def _split(value: Any) -> tuple[Live | None, int]:
    """A value as its live part and a constant, so that constants gather at the end of a sum."""
    if not isinstance(value, Live):
        return None, int(value)
    if value.operation == "+" and not isinstance(value.operands[1], Live):
        return value.operands[0], value.operands[1]
    return value, 0


def _sum(one: Any, other: Any, sign: int) -> Any:
    (first, constant), (second, more) = _split(one), _split(other)
    constant += sign * more
    low, high = _span(first if first is not None else 0)
    if second is None:
        part = first
    elif sign > 0:
        span = low + second.low, high + second.high
        part = second if first is None else _formula("+", (first, second), *span)
    elif first is second:
        part = None
    else:
        operands = (0 if first is None else first, second)
        part = _formula("-", operands, low - second.high, high - second.low)
    if part is None or not constant:
        return constant if part is None else part
    return _formula("+", (part, constant), part.low + constant, part.high + constant)


def _above(one: Any, other: Any) -> Any:
    part, constant = _split(gap := _sum(one, other, -1))
    low, high = _span(gap)
    return low > 0 if low > 0 or high <= 0 else _formula(">", (part, -constant), 0, 1)


def _merged(test: Live, yes: Any, no: Any) -> Any:
    if yes is no:
        return yes
    present = [each for each in (yes, no) if each is not None]
    if all(isinstance(each, dict) for each in present):
        keys = dict.fromkeys(key for each in present for key in each)
        return {key: _merged(test, (yes or {}).get(key), (no or {}).get(key)) for key in keys}
    if all(isinstance(each, list | tuple) for each in present):
        by_place = _merged(test, dict(enumerate(yes or ())), dict(enumerate(no or ())))
        kind = type(present[0])
        return getattr(kind, "_make", kind)(by_place.values())
    if _key(yes) == _key(no):
        return yes
    lows, highs = zip(_span(yes), _span(no), strict=True)
    return _formula("if", (test, yes, no), min(lows), max(highs))
