"""Forms are read as the programs that make them export them."""

from datetime import datetime

import openpyxl
import pytest

from hellfire_print.game.casting.assignment import Part
from hellfire_print.game.casting.forms import read_form
from hellfire_print.problems import InputError, Problems

PARTS = [
    Part("ada", "Ada Pike", persona="keeper of the Salt House"),
    Part("bo", "Bo Reed, Jr."),
    Part("cy", "Inés Marsh", ("The Stranger",)),
    Part("di", "Di Marsh"),
    Part("ghost", "Old Pike", is_open=False),
]
KIM = {"Kim": ({"ada": 1, "cy": 2}, {"bo"}, ("fire",))}


def read(tmp_path, text):
    (path := tmp_path / "form.csv").write_text(text, encoding="utf-8")
    problems = Problems()
    return read_form(path, PARTS, problems), [each.text for each in problems]


def answers(form):
    return {each.player: (each.ranks, each.refused, each.themes) for each in form.wishes}


@pytest.mark.parametrize(
    "text",
    [
        "Name,1st choice,2nd choice,Refused,Themes to avoid\nKim,ada,cy,bo,fire",
        "Casting\n\nPlayer;Second pick;First pick;Veto;Triggers\nKim;the stranger;PIKE;Bo;fire",
        "Timestamp,Email Address,What is your name? (as on your ticket),"
        "Which character is your first choice?,Which character would be your 2nd choice?,"
        "Why did you pick your first choice?,Are there any characters that you'd rather not play?,"
        "Is there anyone you do not want to play with?,Meal preference,"
        "Are there any themes you would like to avoid? We will not cast you in such a part.\n"
        "2026/11/02 6:04:11 PM GMT,k@example.org,Kim,Ada Pike (the innkeeper),"
        '"Ines Marsh – a stranger, tall and quiet",I like inns,"Bo Reed, Jr.",Lee,Fish,fire',
        "ID,Start time,Completion time,Email,Name,Name2,Rank the parts in order of preference,"
        "Parts you don't want,Content to avoid\n"
        '1,11/2/26 18:04,11/2/26 18:05,anonymous,,Kim,Ada Pike;Inés Marsh;,"Bo Reed, Jr.;",fire',
        'Name,Your top 2 choices,Anything to avoid?\nKim,"1. Ada\n2. Inés",Bo and fire',
        'Name,Choices,No-go parts,Themes\nKim,"Ada Pike, keeper of the Salt House, cy",bo,fire',
        "Name,Your choices [1st],Your choices [2nd],Do not cast me as [Bo Reed Jr],"
        "Do not cast me as [Di Marsh],Themes to avoid [fire],Themes to avoid [rats]\n"
        "Kim,Ada,Inés,Yes,,x,",
        "Name,Rank the parts [Ada Pike],Rank the parts [Inés Marsh],Rank the parts [bo],"
        "Rank the parts [Di Marsh],Themes to avoid\nKim,1st choice,2,Not for me,,fire",
        "Name,Ada Pike,The Stranger,bo,Di Marsh,Topics to avoid\nKim,1,2,no,-,fire",
        "Name,Rate each (5 = best).Ada Pike,Rate each (5 = best).cy,Rate each (5 = best).bo,"
        "Triggers\nKim,5,4,never,fire",
        "Name,Which would you like? Say no if you do not want one [ada],Which would you like? [cy],"
        "Which would you like? [bo],Are you happy with these themes? [fire],"
        "Are you happy with these themes? [rats],Themes that you enjoy\nKim,✓,Maybe,No,No,Yes,love",
        "Nom,Choix 1,Choix 2,Rôles refusés,Thèmes à éviter\nKim,Ada,Inés,Bo,fire",
        "1. Your name,2. First choice,3. Second choice,4. Parts refused,5. Themes to avoid\n"
        "Kim,Ada,Inés,Bo,fire",
    ],
)
def test_each_kind_of_export_gives_the_same_wishes(tmp_path, text):
    form, problems = read(tmp_path, text)
    assert (answers(form), form.last_choice, problems) == (KIM, 2, [])


def test_a_workbook_with_other_sheets(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes", "Book the hall"])
    sheet = book.create_sheet("Form responses 1")
    sheet.append(["Timestamp", "Your name", "Choice 1", "Choice 2", "Refused", "Themes to avoid"])
    sheet.append([datetime(2026, 11, 3, 9, 5), "Kim", "Ada", "cy", "bo", "fire"])
    sheet.append([datetime(2026, 11, 2, 19, 30), "Kim", "Di"])
    book.save(tmp_path / "form.xlsx")
    assert answers(read_form(tmp_path / "form.xlsx", PARTS, Problems())) == KIM


def test_parts_in_one_numbered_cell_share_its_rank_and_an_empty_one_keeps_its_place(tmp_path):
    form, _ = read(tmp_path, 'Name,1st choice,2nd choice,3rd choice\nKim,,"ada, di",')
    assert (form.wishes[0].ranks, form.last_choice) == ({"ada": 2, "di": 2}, 3)


def test_words_for_no_answer_are_no_parts_or_themes(tmp_path):
    text = "First name,Last name,Choice,Refused,Themes\nKim,Lee,No preference,N/A,None\n"
    form, problems = read(tmp_path, text + "Kim,Ito,ada,-,Nothing with spiders")
    spiders = {"ada": 1}, set(), ("Nothing with spiders",)
    assert (answers(form), problems) == ({"Kim Lee": ({}, set(), ()), "Kim Ito": spiders}, [])
    assert not form.wishes[1].accepts(Part("a", "A", content_warnings="Spiders"))


@pytest.mark.parametrize(
    ("first", "second", "row"),
    [
        ("2026-11-02 18:04", "2026-11-02 19:30", 3),
        ("2026/11/02 1:00:00 PM GMT+1", "2026/11/02 11:00:00 AM GMT+1", 2),
        ("13/11/2026 10:00:00", "02/11/2026 10:00:00", 2),
        ("", "", 3),
    ],
)
def test_the_later_of_two_answers_counts(tmp_path, first, second, row):
    form, problems = read(tmp_path, f"Timestamp,Name,Choice\n{first},Kim,ada\n{second},kim ,di")
    assert [list(each.ranks) for each in form.wishes] == [["ada" if row == 2 else "di"]]
    assert f"answered twice; row {row} counts" in problems[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "Name,1st choice\nKim,Ada Pyke",
            "row 2, column B (1st choice): no part is called 'Ada Pyke'; the nearest is Ada Pike",
        ),
        ("Name,Choice,Refused\nKim,ada,Bo Red", "column C (Refused): no part is called 'Bo Red'"),
        (
            "Name,Rank [Ada Pike],Rank [Di Mash]\nKim,1,2",
            "row 1, column C (Rank [Di Mash]): no part",
        ),
        ("Name,Choice\nKim,Marsh", "'Marsh' could be Inés Marsh (cy) or Di Marsh (di)"),
        ("Name,Choice\n,ada", "these wishes are nobody's"),
        ("Name,Choice\nKim,ada,di", "'di' stands under no heading"),
        ("Name,Choice\nKim,Old Pike", "no player is to have Old Pike"),
        ("Name,Choice", "nobody has answered yet"),
        ("Name,Rate [Ada Pike]\nKim,5", "put `1 = best` or `5 = best` in the heading"),
        ("Name,Ada Pike\nKim,purple", "'purple' is no rank"),
        ("Name,Choice,And then\nKim,ada,di", "this column names parts, but is left out"),
        ("Name,Email,Choice\nKim,a@example.org,ada\nKim,b@example.org,di", "another address"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, text, said):
    (problem,) = read(tmp_path, text)[1]
    assert said in problem


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Kim,Ada Pike\nLee,Di Marsh", "no header is found"),
        ("1st choice,2nd choice\nada,di", "no column for the players' names"),
        ("Name,Email\nKim,a@example.org", "no column for the parts that they want"),
    ],
)
def test_a_file_without_a_whole_header_is_refused(tmp_path, text, said):
    with pytest.raises(InputError, match=said):
        read(tmp_path, text)
