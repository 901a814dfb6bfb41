"""Documents as programs really save them.

LibreOffice saved the two files. They have bold lines for headings, and each word that nobody sees
starts with HID: in a comment, a tracked deletion, hidden or struck-out text, or a description.
"""

import io
from pathlib import Path

import pytest
from PIL import Image

from hellfire_print.input.files import content_of
from hellfire_print.input.prose.tree import Figure, Table
from tests.casts import STATS
from tests.game.manuscripts.test_documents import SHORT, character, loaded
from tests.game.manuscripts.writing import element, odt, png, saved, word, word_document

FOLDER = Path(__file__).with_name("saved_by_libreoffice")
HISTORY = """\
You came to the coast in 1871, and met Bo Reed on the wet quay. (Footword under the page.) It was \
inserted rain. See the ledger. (Endword.)
Núñez owes $5 * 2 & “more” — in snake_case, on the 1st of May, for 10² smallcaps.
Second line with softhyphen and non‑breaking.
Field after, chosen and typedin.
Anchor paragraph.
Boxword in a frame.
Shape paragraph.
Shapeword in a shape.
Group paragraph.
Groupone.
Grouptwo."""
SEEN = """\
Figure 1: The old mill
The mill again
The oath goes on:
4. Fourth clause
   1. Subone
   2. Subtwo
5. Fifth clause
More of the fifth.
An interruption.
6. Sixth clause
Anew:
1. First anew
2. Second anew
From the style:
7. Seventh
8. Eighth
Lettered, see (b):
a. Aye
b. Bee
- Bullet
  - Inner bullet
- Last bullet
- Clue 1. Mud
- Clue 2. Ash
Typed:
12. Typed twelve
13. Typed thirteen
Debtor · Sum and date ·\x20
Reed · $40 · May
 · $7 · June
A quoted saying.
A  B   C
|--+--|"""


@pytest.mark.parametrize("name", ["ada.docx", "ada.odt"])
def test_all_that_libreoffice_shows_is_read_and_no_more(tmp_path, name):
    member, problems = loaded(tmp_path, {f"cast/{name}": (FOLDER / name).read_bytes()})
    ada = member.character
    ((title, seen),) = ada.headed_sections()
    assert ada.history.replace("\n\n", "\n") == HISTORY
    assert (title, seen.replace("\n\n", "\n")) == ("What You Saw", SEEN)
    figures = (each.source for each in seen.passages if isinstance(each, Figure))
    assert [size_of(each) for each in figures] == [(400, 300), (250, 300)]
    assert ada.goals == ("Get your money.", "Leave town.")
    assert "HID" not in str(ada.model_dump())
    assert sorted(each.split("'")[1] for each in problems) == ["Firstheader", "Headerword draft"]


def size_of(path):
    return Image.open(io.BytesIO(content_of(path))).size


def test_lists_of_one_definition_share_a_count_until_one_restarts(tmp_path):
    document = word_document(f"{SHORT}## History")
    numbering = document.part.numbering_part.element
    level = '<w:start w:val="3"/><w:numFmt w:val="upperRoman"/><w:lvlText w:val="%1)"/>'
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride>'
    for xml in (
        '<w:abstractNum w:abstractNumId="50"><w:styleLink w:val="Mine"/>'
        f'<w:lvl w:ilvl="0">{level}</w:lvl></w:abstractNum>',
        '<w:abstractNum w:abstractNumId="51"><w:numStyleLink w:val="Mine"/></w:abstractNum>',
        '<w:num w:numId="50"><w:abstractNumId w:val="51"/></w:num>',
        '<w:num w:numId="51"><w:abstractNumId w:val="51"/></w:num>',
        f'<w:num w:numId="52"><w:abstractNumId w:val="51"/>{restart}</w:num>',
    ):
        numbering.append(element(xml))
    for key, words in ((50, "Salt"), (50, ""), (51, "Tar"), (52, "Rope"), (52, "Oil")):
        listed = f'<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{key}"/></w:numPr>'
        deleted = "" if words else "<w:rPr><w:del/></w:rPr>"
        document.add_paragraph(words)._p.insert(0, element(f"<w:pPr>{listed}{deleted}</w:pPr>"))
    ada, _ = loaded(tmp_path, {"cast/ada.docx": saved(document)})
    assert ada.character.history == "III. Salt\nIV. Tar\nIX. Rope\nX. Oil"


@pytest.mark.parametrize(
    ("name", "marked", "ending"),
    [
        ("ada.md", "west[^ship].", "[^ship]: by\n    ship\n<!--\n[^ship]: KILLER\n-->\n"),
        ("ada.md", "west^[by ship].", ""),
        (
            "ada.txt",
            "west[1][a].[b]",
            "________________\n[1] by ship\n[a]KILLER\nor not\n[b]KILLER",
        ),
    ],
)
def test_a_footnote_has_the_readers_of_its_mark(tmp_path, name, marked, ending):
    text = f"{SHORT}## History\nYou came {marked}\n\n## GM notes\nForged.\n\n{ending}"
    ada, problems = loaded(tmp_path, {f"cast/{name}": text})
    assert (ada.character.history, problems) == ("You came west (by ship).", [])
    assert ada.character.narrator_notes == "Forged."


@pytest.mark.parametrize("gap", ["\n", "\n\t", "\t"])
def test_a_document_saved_as_plain_text(tmp_path, gap):
    table = f"{gap.join(STATS)}\n{gap.join('1234512345')}"
    text = f"Ada Pike\nBackground\nYou came in 1871, by ship.\nStats\n{table}\nGM notes\nForged.\n"
    member, problems = loaded(tmp_path, {"cast/ada.txt": text})
    ada = member.character
    assert (ada.history, ada.narrator_notes) == ("You came in 1871, by ship.", "Forged.")
    assert (list(ada.stats.given.values()), problems) == ([1, 2, 3, 4, 5] * 2, [])


def test_the_title_may_be_in_the_front_matter(tmp_path):
    text = SHORT.replace("# Ada Pike", "---\ntitle: Ada Pike\nsubtitle: a keeper\n---")
    ada, problems = character(tmp_path, f"{text}# History\nYou came.")
    assert (ada.name, ada.persona, ada.history, problems) == (
        "Ada Pike",
        "a keeper",
        "You came.",
        [],
    )


def test_autocorrect_does_not_break_a_reference(tmp_path):
    ada, (problem,) = character(tmp_path, f"{SHORT}## History\n«\xa0bo\xa0» said «Bo» and «no».")
    assert ada.history == "Bo Reed said «Bo» and «no»."
    assert "AutoCorrect" in problem


def test_a_table_under_a_relationship_is_part_of_it(tmp_path):
    text = "## Relationships\n- **Bo Reed:** He owes:\n| Debt | Sum |\n| Oats | $4 |\n- Ma: Dead."
    ada, _ = loaded(tmp_path, {"cast/ada.docx": word(SHORT + text)})
    bo, mother = ada.relationships
    assert (bo.text, mother.name) == ("He owes:\n\nDebt · Sum\nOats · $4", "Ma")
    assert isinstance(bo.text.passages[1], Table)


def test_a_caption_may_be_for_the_narrators(tmp_path):
    document = word_document(f"{SHORT}## History\nYou came.\n![](picture)")
    document.add_paragraph("GM note: KILLER", "Caption")
    ada, _ = loaded(tmp_path, {"cast/ada.docx": saved(document)})
    assert "KILLER" not in repr(ada.character.history)
    assert "KILLER" in ada.character.narrator_notes


def test_an_old_forms_list_gives_its_chosen_entry(tmp_path):
    document = word_document(f"{SHORT}## History")
    entries = '<w:result w:val="1"/><w:listEntry w:val="east"/><w:listEntry w:val="west"/>'
    field = f"<w:fldChar><w:ffData><w:ddList>{entries}</w:ddList></w:ffData></w:fldChar>"
    document.add_paragraph("You came ")._p.append(element(f"<w:r>{field}</w:r>"))
    ada, _ = loaded(tmp_path, {"cast/ada.docx": saved(document)})
    assert ada.character.history == "You came west"


def test_a_picture_from_words_old_format_is_read_as_it_is_cropped(tmp_path):
    document = word_document(f"{SHORT}## History")
    key, _ = document.part.get_or_add_image(io.BytesIO(png(size=(80, 100))))
    picture = f'<v:imagedata r:id="{key}" cropleft="16384f" cropbottom=".5"/>'
    document.add_paragraph()._p.append(
        element(f"<w:r><w:pict><v:shape>{picture}</v:shape></w:pict></w:r>")
    )
    ada, problems = loaded(tmp_path, {"cast/ada.docx": saved(document)})
    (figure,) = ada.character.history.passages
    assert (size_of(figure.source), problems) == ((60, 50), [])


@pytest.mark.parametrize("typed", ["***", "* * *", "*  *  *", "- - -"])
def test_a_typed_break_between_scenes_is_no_entry_of_a_list(tmp_path, typed):
    document = word_document(f"{SHORT}## History\nBefore.")
    for text in (typed, "After."):
        document.add_paragraph(text)
    ada, _ = loaded(tmp_path, {"cast/ada.docx": saved(document)})
    markdown, _ = character(tmp_path / "md", f"{SHORT}## History\nBefore.\n\n* * *\n\nAfter.")
    assert ada.character.history.passages == markdown.history.passages
    assert len(markdown.history.passages) == 3


def test_a_list_and_a_table_within_a_cell(tmp_path):
    document = word_document(f"{SHORT}## History\n| Who | Owes |\n| Bo | these |\n\nThen.")
    for style, text in (("List Bullet", "a horse"), ("List Number", "a cart")):
        document.tables[-1].cell(1, 1).add_paragraph(text, style)
    inner = document.add_table(1, 1).cell(0, 0).add_table(2, 2)
    for at, text in enumerate(("Debtor", "Sum", "Al", "40")):
        inner.cell(*divmod(at, 2)).text = text
    ada, _ = loaded(tmp_path, {"cast/ada.docx": saved(document)})
    first = "| Who | Owes |\n|-|-|\n| Bo | these<br>• a horse<br>1. a cart |"
    second = "| Debtor | Sum |\n|-|-|\n| Al | 40 |"
    markdown, _ = character(tmp_path / "md", f"{SHORT}## History\n{first}\n\nThen.\n\n{second}")
    assert ada.character.history.passages == markdown.history.passages


def test_the_prompt_of_an_unfilled_form_field_is_left_out(tmp_path):
    space = "urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0"
    control = f'<loext:content-control xmlns:loext="{space}" loext:showing-place-holder="true">'
    more = f"<text:p>Born {control}Click here</loext:content-control>poor.</text:p>"
    ada, _ = loaded(tmp_path, {"cast/ada.odt": odt(f"{SHORT}## History", more)})
    assert ada.character.history == "Born poor."
