"""A table of lookups gives back exactly what was worked out for each state."""

from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from hellfire_print.systems.lookups import ControlledValue, tabulate

CONTROLS = {"form": range(3), "wounds": range(4)}
STATES = list(product(*CONTROLS.values()))


def looked_up(table, state):
    if isinstance(table, ControlledValue):
        value = [value for least, value in table.steps if least <= state[table.control]][-1]
        return looked_up(value, state)
    if isinstance(table, dict):
        found = {key: looked_up(each, state) for key, each in table.items()}
        return {key: each for key, each in found.items() if each is not None}
    return table


@given(
    st.lists(st.dictionaries(st.sampled_from("abc"), st.integers(0, 2)), min_size=12, max_size=12)
)
def test_every_state_comes_back(views):
    by_state = dict(zip(STATES, views, strict=True))
    table = tabulate(lambda state: by_state[state["form"], state["wounds"]], CONTROLS)
    for state, view in by_state.items():
        assert looked_up(table, dict(zip(CONTROLS, state, strict=True))) == view


def test_a_table_names_only_the_settings_that_change_something():
    table = tabulate(lambda state: {"ds": 3, "pl": [max(0, 2 - state["wounds"])]}, CONTROLS)
    assert table == {"ds": 3, "pl": [ControlledValue("wounds", ((0, 2), (1, 1), (2, 0)))]}
