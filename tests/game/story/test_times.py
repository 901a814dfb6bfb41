"""The timeline is in order of time, however the times are typed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellfire_print.game.story import EventTime
from hellfire_print.game.times import in_order
from tests.game.story.stories import loaded

CLOCK = {
    "20:15": [
        "20:15",
        "20.15",
        "20h15",
        "2015",
        "2015 hrs",
        "20:15:00",
        "20.15 Uhr",
        "~20:15",
        "8:15 pm",
        "8.15PM",
        "8:15 p.m.",
        "8:15p",
        "8:15",
        "quarter past eight",
        "20:15–20:45",
        "8:15-9 pm",
        "About 20:15",
        "20:15 (after the vote)",
        "Sat 20:15",
        "1878-10-31 20:15",
        "31 October 1878, 8:15 pm",
        "Oct 31 20:15",
        "Day 1, 20:15",
    ],
    "21:00": ["9pm", "9", "21h", "nine o’clock", "9ish", "9 in the evening", "9 at night"],
    "11:00": ["11 am", "11-1 pm", "11 in the morning"],
    "12:00": ["Noon", "12 pm", "12 noon"],
    "0:00": ["Midnight", "12 am", "24:00", "00:00"],
    "11:45": ["quarter to 12 pm"],
}


@pytest.mark.parametrize(("typed", "clock"), [(t, c) for c, every in CLOCK.items() for t in every])
def test_a_time_of_day(typed, clock):
    hours, minutes = map(int, clock.split(":"))
    assert in_order([typed]) == [(0, EventTime(hours * 60 + minutes))]


@pytest.mark.parametrize(
    "typed",
    ["+90", "+1:30", "T+90", "90 min", "90 minutes in", "1h30 in", "1.5 hours", "Minute 90"],
)
def test_time_since_the_start(typed):
    assert in_order([typed]) == [(0, EventTime(90, is_elapsed=True))]


@pytest.mark.parametrize("typed", ["", "Dusk", "After 3 clues", "Act 2", "If one dies", "99:99"])
def test_other_words_are_no_time(typed):
    assert in_order([typed]) == [(0, None)]


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ("21:00|20:30", "20:30|21:00"),
        ("00:30|23:00|20:00", "20:00|23:00|00:30"),
        ("1 am|Midnight|9:30|8 pm", "8 pm|9:30|Midnight|1 am"),
        ("12:15|8:00|1:00|11:30", "8:00|11:30|12:15|1:00"),
        ("14:00|9:00|10:30", "9:00|10:30|14:00"),
        ("Doors|21:00|Then|20:00", "Doors|20:00|21:00|Then"),
        ("20:00|23:00|09:00|14:00|20:00", "20:00|23:00|09:00|14:00|20:00"),
        ("Sun 10:00|Sat 21:00|09:00|Friday 22:00", "Friday 22:00|09:00|Sat 21:00|Sun 10:00"),
        ("Sat 01:00|Sat 20:00", "Sat 01:00|Sat 20:00"),
        ("Act II, +5|Act I, +20|+10", "+10|Act I, +20|Act II, +5"),
        ("21:00|+30|20:00", "20:00|+30|21:00"),
    ],
)
def test_order(typed, order):
    texts = typed.split("|")
    assert "|".join(texts[index] for index, _ in in_order(texts)) == order


@given(st.integers(13 * 60, 24 * 60 - 1), st.lists(st.integers(0, 7 * 60), unique=True))
def test_any_evening_is_put_in_order(start, offsets):
    minutes = [start + each for each in [*offsets, 0]]
    texts = [f"{each // 60 % 24:02}:{each % 60:02}" for each in minutes]
    assert [time.minutes for _, time in in_order(texts)] == sorted(minutes)


@given(st.lists(st.text("0129:.+- hmapinot²٣", max_size=9), max_size=4))
def test_no_event_is_lost(texts):
    assert sorted(index for index, _ in in_order(texts)) == list(range(len(texts)))


def test_a_games_timeline_is_sorted_and_an_absent_character_is_pointed_out(tmp_path):
    story = "timeline:\n- {at: 0:30, text: Last., who: [ma, ada]}\n- {at: 9 pm, text: First.}"
    game, (problem,) = loaded(tmp_path, story, {"ma.yaml": {"name": "Ma", "role": "absent"}})
    events = [(each.text, each.time.minutes) for each in game.story.timeline]
    assert events == [("First.", 1260), ("Last.", 1470)]
    assert problem.startswith("game.yaml:3:3: warning: this event needs Ma, who is absent")
