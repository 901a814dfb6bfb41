import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellfire_print.input.narrators.labels import label_of
from hellfire_print.input.narrators.prose import notes_in, without

LABELS = """
GM; ST; DM; Narrator; Storyteller; Host; Referee; GM notes; gm_notes; gmNotes; G.M. note;
Notes for GM; Notes for the GM; Note to the Storyteller; ST Notes; st notes; GM's notes;
GM-only; For the narrators; For GM eyes only; Narrator’s secret; Host only;
Notes for the host; Staff notes; Referee information; Game Master notes; GM timeline;
What the GM knows; History (GM only); GM/ST notes; Notes (GM); Backstory - for the GM;
Not for the player; Do not print; GM NOTES; Organiser comments; Spoiler; SPOILERS; Spoiler alert;
TODO; Todo; FIXME; Note to self; Casting notes; Unknown to you; What you don't know; Спойлер;
Do not share with the player; Player must not see; Keep from players; Not to be printed;
Remove before printing; Narator notes; Storytellar notes; GM spoilers; gmonly; GMNOTE;
Spielleiteranmerkung; Gamesmaster; Note for orgs; Secret from player; Игроку не показывать
"""
OTHER = """
Tell a narrator; Ask the GM; The Host; Note from the GM; If a narrator asks; Notes; Secrets;
St. Louis; St Mary; ST LOUIS; Main St; Staff; Keeper; Host of the party; Ghost; Sam (host);
History; When to see a narrator; Wait for a narrator; The host's daughter; Player notes;
To do; No spoilers; Spoiler-free summary; Sobre todo; Lo sabes todo; Players must not run;
Do not share with other players; What she doesn't know; Costume notes; Narrative notes;
1st; 21st note; Not the player; This is for the host; The following narrators; Players stop
"""


@pytest.mark.parametrize("label", [each.strip() for each in LABELS.split(";")])
def test_a_label_however_it_is_worded(label):
    assert label_of(label)
    text = f"You came west.\n{label}: He is the killer."
    assert without(notes_in(text), text) == "You came west."


@pytest.mark.parametrize("words", [each.strip() for each in OTHER.split(";")])
def test_what_is_no_label(words):
    assert not label_of(words)
    assert notes_in(f"You came west.\n{words}: you have the deed.") == []


@pytest.mark.parametrize(
    ("text", "left", "moved"),
    [
        ("A.\nnarrator_notes: X.\n\nY.", "A.", ["X.\n\nY."]),
        ("Aa. GM note: X. Y.", "Aa.", ["X. Y."]),
        ("You trust Bo GM note: X", "You trust Bo", ["X"]),
        ("A.\n\n**GM note:** X.", "A.", ["X."]),
        ("A.\n\n**GM note**: X.", "A.", ["X."]),
        ("Aa. **GM note** X.", "Aa.", ["X."]),
        ("A.\n\n*GM note: X.*", "A.", ["X."]),
        ("A.\nGM – X.", "A.", ["X."]),
        ("A.\nGM only. X.", "A.", ["X."]),
        ("A.\n\nGM NOTES\nX.", "A.", ["X."]),
        ("A.\n\n=== GM ===\nX.", "A.", ["X."]),
        ("A.\n\n**GM notes**\n\n**Truth**\n\nX.", "A.", ["**Truth**\n\nX."]),
        ("# A\n## GM notes\nX\n### Y\nZ\n## B\nC", "# A\n\n## B\nC", ["X\n### Y\nZ"]),
        ("## A\nGM: X\n### Y\n## B", "## B", ["A: X\n### Y"]),
        ("A.\nGM notes:\n## X\nY\n## Z", "A.", ["## X\nY\n## Z"]),
        ("A.\n\nGM notes\n---\nX.\n\nB\n---\nC.", "A.\n\nB\n---\nC.", ["X."]),
        ("## A\nGM: X\n## B\nC", "## B\nC", ["A: X"]),
        ("## A\nD.\nGM: X\n## B", "## A\nD.\n\n## B", ["X"]),
        ("A.\n\n> [!note] GM only\n> X\n\nB.", "A.\n\nB.", ["X"]),
        ("A.\nGM note from Sam: X", "A.", ["GM note from Sam: X"]),
        ("A.\n<b>GM:</b> X", "A.", ["X"]),
        ("A.\nST. NOTES\tX", "A.", ["X"]),
        ("Room 5. Narrator: X", "Room 5.", ["X"]),
        ("Bo (a liar, GM only) left.", "Bo left.", ["Bo: a liar, GM only"]),
        ("- A\n- GM: X\n  - Y\n- B", "- A\n- B", ["X\n- Y"]),
        ("- A\n- GM only:\n- X\n- Y", "- A", ["- X\n- Y"]),
        ("- Run. GM: X\n- B", "- Run.\n- B", ["X"]),
        ("A.\n\n> [!gm]\n> X\n\nB.", "A.\n\nB.", ["X"]),
        ("Trust Bo [GM: he lies [often]]. B.", "Trust Bo. B.", ["Trust Bo: he lies [often]"]),
        ("Aa. *(ST note: X.\nY.)* B.", "Aa. B.", ["X.\nY."]),
        ("(GM note he lies) B.", "B.", ["he lies"]),
        ("[[GM: X]] B.", "B.", ["X"]),
        ("A.\n\nHe did it. [[ GM only ]]", "A.", ["He did it. [[ GM only ]]"]),
        ("(\xa0GM: he lies) B.", "B.", ["he lies"]),
        ("\xa0\n===\nGM: X", "\xa0\n===", ["X"]),
        ("\\[GM: X\\] B.", "B.", ["X"]),
        ("(GM: 1) X, 2) Y) B.", "B.", ["1) X, 2) Y"]),
        ("A.\n[GM: X\n\nY", "A.", ["X\n\nY"]),
        ("A.\n\nHe did it. (GM only)\n\nB.", "A.\n\nB.", ["He did it. (GM only)"]),
        ("A.\n\nThe well (GM only)\n\nX.", "A.", ["The well (GM only)\n\nX."]),
        ("A.\n[GM]\nX.\n[/GM]\nB.", "A.\nB.", ["X."]),
        ("GM notes: X.\nEnd of GM notes\nB.", "B.", ["X."]),
        ("GM: X.\nFor the player: B.", "For the player: B.", ["X."]),
        ("<<for bo>>Aa. GM: X.<</for>> B.", "<<for bo>>Aa.<</for>> B.", ["X."]),
        ("| A | B |\n| GM | X |\n| C | D |", "| A | B |\n| C | D |", ["| GM | X |"]),
        ("A.\n\nTODO: X\nY.\n\nB.", "A.\n\nB.", ["TODO: X\nY."]),
        ("Aa. TODO: X.\n\nB.", "Aa.\n\nB.", ["TODO: X."]),
        ("A.\n\nTODO make him lie\n\nB.", "A.\n\nB.", ["TODO: make him lie"]),
        ("A.\n\nTODO:\n\n- X\n\nY", "A.", ["TODO:\n\n- X\n\nY"]),
        ("[todo: X] B.", "B.", ["todo: X"]),
        ("A.\n\nSpoiler: X.\n\nY.", "A.", ["Spoiler: X.\n\nY."]),
        ("A.\n\nGM note he lies.", "A.", ["he lies."]),
        ("A.\n<For the GM> X.", "A.", ["X."]),
        ("A.\n@GM he lies.", "A.", ["he lies."]),
        ("A.\nGM timeline: X.", "A.", ["GM timeline: X."]),
        ("Aa. GM NOTE he lies.", "Aa.", ["he lies."]),
        ("A.\n\nXx. **Spoiler**\n\nY.", "A.", ["Spoiler: Xx. **Spoiler**\n\nY."]),
        ("Aa.GM: X", "Aa.", ["X"]),
        ("you came west gm note: X", "you came west", ["X"]),
        ("Aa. GM\nnote: X", "Aa.", ["X"]),
        ("Aa. [GM he lies about it] B.", "Aa. B.", ["Aa: GM he lies about it"]),
        ("Aa. <GM: X> B.", "Aa. B.", ["Aa: X"]),
        ("Aa. [GM]X.[/GM] B.", "Aa. B.", ["X."]),
        ("Aa. [spoiler]X.[/spoiler] B.", "Aa. B.", ["spoiler: X."]),
        ("(He lies. GM only.) B.", "B.", ["He lies. GM only."]),
        ("(GM: X :) Y) B.", "B.", ["X :) Y"]),
        ("A.\n\n> **GM note**\n> X\n\nB.", "A.\n\nB.", ["X"]),
        ("A.\n\n:::gm\nX\n:::\n\nB.", "A.\n\nB.", ["X"]),
        ("A.\n\n```gm\nX\n```\n\nB.", "A.\n\nB.", ["X"]),
        ("A.\n\n[GM]\nX\n## Y\n[end]\nB.", "A.\n\nB.", ["X\n## Y"]),
        ("GM:\nX\n## B\nC\nGM:\nY\n[/GM]", "## B\nC", ["X", "Y"]),
        ("GM: X\n[The end]\nY (for the player) Z", "", ["X\n[The end]\nY (for the player) Z"]),
        ("A.\n\nThe rest is for the GM.\n\nX\n## Y", "A.", ["X\n## Y"]),
        ("A.\n\nX.\n\n(GM only)", "A.", ["X.\n\n(GM only)"]),
        ("A.\n\nX.\n\n^ GM only\n\nB.", "A.\n\nB.", ["X.\n\n^ GM only"]),
        ("X.\n\nY.\n\nAll above is GM only\n\nB.", "B.", ["X.\n\nY.\n\nAll above is GM only"]),
        ("- A\n- X\n  (GM only)\n- B", "- A\n- B", ["- X\n(GM only)"]),
        ("| A |\n| X | GM only |\n| B |", "| A |\n| B |", ["| X | GM only |"]),
        ("A | GM notes\n--|--\nX | Y\n\nB.", "B.", ["A | GM notes\n--|--\nX | Y"]),
        ("Aa. «GM: X «Y» Z» B.", "Aa. B.", ["X «Y» Z"]),
        ("Aa. « MJ : X. » B.", "Aa. B.", ["X."]),
        ("A.\n\n«GM:» X.", "A.", ["» X."]),
        ("GM: X » Y", "", ["X » Y"]),
        ("<details>\n<summary>GM notes</summary>\nX\n## Y\n</details>\nB.", "B.", ["X\n## Y"]),
        ("GM: X\n<details>Y</details>\nZ", "", ["X\n<details>Y</details>\nZ"]),
        ("A.\n\nGMs should know that X.", "A.", ["X."]),
        ("Aa. The GM must know he lies.", "Aa.", ["The GM must know: he lies."]),
        ("(Only the GMs know that X.) B.", "B.", ["X."]),
        ("A.\nThe player must not be told that X.", "A.", ["X."]),
        ("Xx. GM only. Yy (GM: Z)", "", ["Xx. GM only. Yy (GM: Z)"]),
        ("Xx - GM only. Yy [GM: Z]", "", ["Xx - GM only. Yy [GM: Z]"]),
        ("Xx [GM: Y] Zz. (GM only)\n\nB.", "B.", ["Xx [GM: Y] Zz. (GM only)"]),
        ("Aa. [GM]X[/GM] Y. (GM only)\n\nB.", "B.", ["Aa. [GM]X[/GM] Y. (GM only)"]),
        ("Xx. GM only.\nGM: Y\n\nZ", "", ["Xx. GM only.\nGM: Y\n\nZ"]),
        ("A.\n\nTODO: X\nGM: Y\n\nZ", "A.", ["TODO: X\nGM: Y\n\nZ"]),
    ],
)
def test_where_a_note_ends(text, left, moved):
    notes = notes_in(text)
    assert (without(notes, text), [note.text for note in notes]) == (left, moved)


TAGS = """
GM only.; GM ONLY; **GM only**; `GM only`; - GM only; <- GM only; <GM only>; #gm-only; (GM);
(Only the GM knows this.); (This is known only to the Storyteller.);
[[[GM only]]]; Not for the player.; (Don't tell the player!); This is GM only.; For the host only.;
Nur für die SL.; Réservé aux orgas.; Solo para el máster.; Só para o mestre.; Только для мастера.
"""
OPENINGS = """
GM>; GM =>; GM →; GM |; GM -; GM); Dear GM,; GM note,; GM note-; GM note...; gm note;
FOR GM EYES ONLY; For the GM only,; For the GM's eyes only.; Notes for the GM;
For the GM's reference,
"""
LINES = """
GM; !!! GM ONLY !!!; ~~~ GM ONLY ~~~; +++ GM +++; <u>GM notes</u>; --- GM ONLY BELOW THIS LINE ---;
Everything below this line is for the GM only.; PLAYERS STOP READING HERE; AB HIER NUR SL;
SPOILERS AHEAD
"""


@pytest.mark.parametrize(
    ("shape", "label"),
    [
        (shape, label.strip())
        for shape, labels in [
            ("He did it. {}", TAGS),
            ("He did it{}", ", GM only.; : GM only."),
            ("He did it {}", "- GM only.; GM ONLY."),
            ("{} He did it.", OPENINGS),
            ("{}\nHe did it.\n\nTwice.", LINES),
        ]
        for label in labels.split(";")
    ],
)
def test_a_label_with_any_signs_around_it(shape, label):
    text = "You came west.\n\n" + shape.format(label)
    (note,) = notes_in(text)
    assert without([note], text) == "You came west."
    assert "He did it" in note.text


@pytest.mark.parametrize(
    "text",
    [
        "If you are shot, tell the GM: they have a card for you.",
        "Give your notes to the GM: all of them.",
        "Ask Sam (GM) for the key.",
        "The GM knows. Say nothing.",
        "Your GM knows the truth. Say nothing.",
        "You live on Main St. Rent: two dollars.",
        "The narrator – a tall man – will find you.",
        "Storyteller: 3 (Com)",
        "If you are shot, tell the\nGM: they have a card for you.",
        "Your character (not the player) is drunk.",
        "Who knows? Only the GM.",
        "Ne le dis à personne, seulement au MJ.",
        "Relax, the GM knows.",
        "Ask around. The GM should know.",
        "GMs should know that you are hurt.",
        "GMs should know about any allergies.",
        "Only the GM knows who did it.",
        "Only the storyteller knows her name.",
        "If he dies, the GM should know that the ring is free.",
        "The sheriff should know that he lies.",
        "Do not print that story, he said.",
        "The poem was\nnever printed, so nobody knows it.",
        "See [the narrator's map](https://example.org).",
        "Speak of it to the GM ONLY.",
        "The cellar is locked - staff only.",
        "GM notes are in the blue folder.",
        "GM- and player-run scenes start at nine.",
        "Narrators, crew and players eat at six.",
        "Have fun!\nGM",
        "Mail <gm@example.org>, or ask <<gm>>.",
        "**Todo** el pueblo lo sabe. Todo. Lo sabes **todo** de él.",
        "TODO el pueblo lo sabe.",
        "TODO LO QUE SABES",
        "Lo perdiste todo, todo: la casa y el barco.",
        "<!-- GM: a comment prints for nobody -->\nYou came west.",
    ],
)
def test_prose_that_only_speaks_of_a_narrator_stays(text):
    assert notes_in(text) == []


def test_past_the_limit_the_rest_of_a_text_is_one_note():
    text = "a [GM: x] " * 300
    assert without(notes_in(text), text).split() == ["a"] * 201


@given(st.lists(st.sampled_from([*"\n\n :[]()*#>|-.", "GM", "note", "a ", "- ", "only", "/"])))
def test_notes_of_any_text_follow_each_other_within_it(parts):
    text = "".join(parts)
    edges = [edge for note in notes_in(text) for edge in (note.start, note.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
