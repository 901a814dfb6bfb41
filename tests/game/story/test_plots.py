"""Plots: who reads which part, in what order, and what the book's grid makes of them."""

import pytest

from hellfire_print.documents.views.book import plot_grid
from hellfire_print.documents.views.characters import person_view
from hellfire_print.documents.views.viewpoint import Audience, Viewpoint
from hellfire_print.game.times import in_order_of_when
from tests.game.story.stories import loaded, member

PLOTS = """\
groups: {ravens: [ada, bo]}
plots:
  vote:
    title: The Vote
    when: "21:00"
    parts: {ada: You will vote no., everyone: There is a vote.}
  fire:
    title: The Fire
    when: ten years ago
    text: Bo did it.
    parts:
      ravens: The barn burnt.
      ada: "You saw <<cy|alias>> run. [GM: she did not.]"
"""


def known(game, key):
    own = member(game, key)
    viewpoint = Viewpoint(game, Audience.PLAYER, own, game.options)
    sections = viewpoint.character(viewpoint.member)["sections"]
    return [line for each in sections for line in each["text"].split("\n\n")]


def test_a_player_reads_their_own_and_their_groups_parts_in_order_of_when(tmp_path):
    game, _ = loaded(tmp_path, PLOTS)
    assert known(game, "ada") == [
        *("The barn burnt.", "You saw Parson Gray run."),
        *("You will vote no.", "There is a vote."),
    ]
    assert known(game, "bo") == ["The barn burnt.", "There is a vote."]
    assert known(game, "cy") == ["There is a vote."]


def test_the_grid_puts_whoever_has_too_little_first(tmp_path):
    game, _ = loaded(tmp_path, PLOTS)
    plots = Viewpoint(game, Audience.NARRATOR, None, game.options).plots()
    rows = plot_grid(plots, list(map(person_view, game.members)))
    assert [(row["name"], row["shares"], row["has_too_little"]) for row in rows] == [
        ("Cyrus Moss", ["none", "none"], True),
        ("Bo Reed", ["group", "none"], False),
        ("Ada Pike", ["own", "own"], False),
    ]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("{parts: {adda: Hello.}}", "error: parts: 'adda' is no character or group"),
        ("{ada: Hello.}", "indent it under `parts:`"),
        ("{parts: Hello.}", "error: parts: it is not said whose"),
        ("{parts: {bo: <<cy>> ran.}}", "warning: <<cy>> prints the alias"),
    ],
)
def test_a_slip_in_a_plot_is_reported(tmp_path, typed, words):
    _, (problem,) = loaded(tmp_path, f"plots:\n  fire: {typed}")
    assert problem.startswith("game.yaml:3:")
    assert words in problem


@pytest.mark.parametrize(
    "order",
    [
        "44 BC|987|1851|spring 1871|3 June 1871|June 20, 1871|1871-11-02|1920s|last night|21:00",
        "long ago|two hundred years ago|Twenty-five years ago|10 years ago|last year|last spring",
        "a month ago|last week|3 days ago|yesterday|last night|this morning|an hour ago|tonight",
        "1|2|10|30",
        "1877|Act I|Act II|Act III",
        "yesterday 09:00|yesterday 17:00|23:00|00:30",
    ],
)
def test_whens_typed_backwards_are_put_in_order(order):
    typed = order.split("|")[::-1]
    assert "|".join(typed[index] for index in in_order_of_when(typed)) == order


def test_a_plot_with_no_time_stays_behind_the_one_before_it():
    assert in_order_of_when(["", "1878", "Afterwards", "1871", ""]) == [0, 3, 4, 1, 2]
