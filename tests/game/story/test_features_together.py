"""Secrets and words where two features meet: plots and rounds, tables and notes, and so on."""

import pytest
from openpyxl import Workbook

import hellfire_print
from hellfire_print.input.narrators.prose import notes_in, without
from hellfire_print.input.prose.cuts import without_comments
from hellfire_print.input.text import decode
from hellfire_print.problems import Problems
from tests.casts import human, write_files
from tests.game.games import load
from tests.game.story.stories import loaded, member
from tests.printed import Printed

STORY = "format: 2\nsystem: freeform\ncharacters: ['*.md']\n"


def test_a_round_within_a_plot_is_held_back_from_players_alone(tmp_path):
    part = '"Early.\\n\\n## Roast\\n\\nLantern, said <<bo|alias>>."'
    files = {
        "game.yaml": f"{STORY}rounds: [Soup, Roast]\n"
        f"plots: {{debt: {{title: Debt, parts: {{ada: {part}}}}}}}",
        "ada.md": "# Ada Pike",
        "bo.md": "# Bo Reed\n\nAlias: Mask",
    }
    game = hellfire_print.load(write_files(tmp_path, files))
    packet, rounds, book = (
        Printed(game.render(f"{name}.pdf")).everything
        for name in ("packets/ada", "narrator/rounds", "narrator/book")
    )
    assert ["Early" in it for it in (packet, rounds, book)] == [True, False, True]
    assert ["Lantern" in it for it in (packet, rounds, book)] == [False, True, True]
    assert "said Mask" in rounds


@pytest.mark.parametrize(
    ("rounds", "heading", "held_for"),
    [
        *(("3", it, "Round 2") for it in ("2nd round", "Act II", "What you learn in round 2")),
        *(("3", it, "Round 2") for it in ("2ème manche", "Manche n° 2", "In der zweiten Runde")),
        *(("3", it, "Round 2") for it in ("2.ª rodada", "Pistas de la segunda ronda", "2-й раунд")),
        ("3\nlanguage: fr", "Tour 2", "Manche 2"),
        ("3", "Second Tour", None),
        ("[Soupe, Rôti]", "Avec le rôti", "Rôti"),
        ("[Suppe, Braten]", "Während des Bratens", "Braten"),
        ("[Soup, Roast ~~Fish~~]", "Roast", "Roast"),
    ],
)
def test_a_heading_names_its_round_in_any_usual_words(tmp_path, rounds, heading, held_for):
    files = {"game.yaml": f"{STORY}rounds: {rounds}", "ada.md": f"# Ada\n\n## {heading}\nClue."}
    (game,), _ = load(tmp_path, files)
    assert [it.round for it in member(game, "ada").held_back] == [held_for] * bool(held_for)


def test_the_cast_prints_no_comment_and_refuses_a_note(tmp_path):
    game, problems = loaded(tmp_path, 'cast: {ada: "Kim <!-- shy --> ~~Lee~~", bo: "GM: Sam"}')
    assert [member(game, it).character.player for it in ("ada", "bo")] == ["Kim", "GM: Sam"]
    assert problems == []
    (problem,) = loaded(tmp_path, 'cast: {ada: "Kim (GM: cheats)"}')[1]
    assert "error" in problem
    assert "holds a note for the narrators" in problem


def test_format_1_leaves_out_only_a_comment_that_is_labelled_for_the_narrators(tmp_path):
    history = "A <!-- GM: B --> *C* <!-- D --> <!-- GM only --> E"
    (game,), _ = load(tmp_path, {"di.yaml": human("Di", history=history)})
    assert member(game, "di").character.history == "A *C* <!-- D --> E"


@pytest.mark.parametrize(
    ("story", "facts", "count"),
    [
        ("", {"persona": "friend of Cyrus Moss"}, 1),
        ("", {"blurb": "Hunts Cyrus Moss."}, 1),
        ("papers: {a: {for: everyone, text: Cyrus Moss is here.}}", {}, 1),
        ("papers: {a: {for: everyone, text: {file: news.md}}}", {}, 1),
        ("", {"relationships": {"Cyrus Moss": "Your lost brother."}}, 1),
        ("", {"relationships": {"Parson Gray": "A bore."}, "history": "Cyrus Moss left."}, 0),
        ("papers: {a: {for: bo, text: Cyrus Moss is here.}}", {}, 0),
        ("papers: {a: {for: everyone, text: <<cy|true>>, narrator_notes: Cyrus Moss}}", {}, 0),
        ("papers: {a: {for: everyone, text: Hi. <<for bo>>Cyrus Moss<</for>>}}", {}, 0),
    ],
)
def test_a_true_name_that_is_spelt_out_gets_a_warning(tmp_path, story, facts, count):
    files = {"di.yaml": human("Di", **facts), "news.md": "Cyrus\nMoss is here."}
    _, problems = loaded(tmp_path, story, files)
    assert [it for it in problems if ": error: " in it] == []
    assert sum("true name" in it for it in problems) == count


def test_a_document_names_a_relationship_by_a_first_name_that_one_has(tmp_path):
    names = ["Bo Reed", "Jo Hart", "Jo Lamb", "Father Brown", "Zelda Marsh\n\nAlias: Una Gray"]
    files = {f"c{n}.md": f"# {name}" for n, name in enumerate(names)}
    ties = "".join(f"- {name}: Known.\n" for name in ("Bo", "Jo", "Father", "Zelda", "Una"))
    files |= {"game.yaml": STORY, "ada.md": f"# Ada\n\n## Relationships\n{ties}"}
    (game,), _ = load(tmp_path, files)
    printed = [each.name for each in member(game, "ada").relationships]
    assert printed == ["Bo Reed", "Jo", "Father", "Zelda", "Una Gray"]


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("| Cy | GM: <<bo|they>> lies | 4 |\n| Di | 5 |\n\nOn.", "| Cy | | 4 |\n| Di | 5 |\n\nOn."),
        ("| Cy | Owes. GM note: lies |\n| Di | 5 |", "| Cy | Owes. |\n| Di | 5 |"),
        ("| Cy | GM: | lies |\n| Di | 5 |", "| Cy |\n| Di | 5 |"),
        ("On.\n\n<details><summary>GM only</summary>lies</details>", "On."),
    ],
)
def test_a_note_in_a_cell_or_a_folded_block_takes_no_more_and_no_less(typed, left):
    assert without(notes_in(typed), typed) == left


@pytest.mark.parametrize(
    "unprinted", ["<del>x</del>", "<S>x</S>", "[//]: # (x)", '[comment]: <> "x"']
)
def test_other_ways_to_strike_and_comment_print_nothing(unprinted):
    assert without_comments(f"A\n\n{unprinted}\n\nB <s> C").split() == ["A", "B", "<s>", "C"]


@pytest.mark.parametrize(
    ("name", "encoding"), [("Ayşe", "cp1254"), ("Věra", "cp1250"), ("André", "mac-roman")]
)
def test_a_short_file_is_never_misread_in_silence(name, encoding):
    problems = Problems()
    text = decode(f"name: {name}\n".encode(encoding), "a.yaml", problems)
    assert name in text or "not in UTF-8" in next(iter(problems)).message


def test_a_round_among_the_relationships_is_held_back(tmp_path):
    ties = {"bo": "A friend.\n\nRoast: He lied.", "Round 1": "Nobody is.", "Soap": "A dog."}
    files = {"di.yaml": human("Di", relationships=ties)}
    di = member(loaded(tmp_path, "rounds: [Soup, Roast]", files)[0], "di")
    assert [each.text for each in di.relationships] == ["A friend.", "A dog."]
    assert [*di.character.relationships.values()] == ["A friend.", "A dog."]
    held = [(each.round, each.text) for each in di.held_back]
    assert held == [("Roast", "Roast: He lied."), ("Soup", "Nobody is.")]


@pytest.mark.parametrize(("readers", "count"), [("bo", 1), ("everyone", 0), ("bo, round: 1", 0)])
def test_a_briefing_for_some_with_a_rounds_heading_gets_a_warning(tmp_path, readers, count):
    paper = f'{{for: {readers}, text: "Early.\\n\\n## Roast\\n\\nLate."}}'
    _, problems = loaded(tmp_path, f"rounds: [Soup, Roast]\npapers: {{a: {paper}}}")
    assert ["`round: Roast`" in each for each in problems] == [True] * count


def test_a_workbook_has_a_rounds_column_in_german_and_notes_in_its_casting(tmp_path):
    book = Workbook()
    book.active.append(["Name", "Persona", "History", "Runde 2"])
    book.active.append(["Ada", "cook", "Early.", "Late."])
    casting = book.create_sheet("Casting")
    casting.append(["Character", "Player", "Notes"])
    casting.append(["Ada", "Kim", "Has paid."])
    book.save(tmp_path / "cast.xlsx")
    settings = "format: 2\nsystem: freeform\nrounds: [Soup, Roast]\nspreadsheets: [cast.xlsx]"
    (game,), _ = load(tmp_path, {"game.yaml": settings})
    ada = member(game, "ada")
    assert ada.character.player == "Kim"
    assert [(each.round, each.text) for each in ada.held_back] == [("Roast", "Late.")]
