"""What people type in French, German, Spanish, Portuguese and Russian is understood."""

import pytest

import hellfire_print
from hellfire_print.game.resolve.rounds import round_named
from hellfire_print.game.times import in_order, in_order_of_when
from hellfire_print.input.narrators.labels import Label, label_of
from tests.casts import write_files
from tests.language.test_catalogues import game_with, text_of


def sheet_of(folder, tag, pronouns, history):
    files = {"ada.yaml": f"name: Ada\nhistory: |\n  {history}", "bo.yaml": "name: Bo"}
    game = game_with(folder, f"language: {tag}\ncast: {{bo: {{pronouns: '{pronouns}'}}}}", **files)
    return text_of(game.render("sheets/ada.pdf"))


@pytest.mark.parametrize(
    ("tag", "pronouns", "history", "expected"),
    [
        ("en", "elle", "<<bo|Il/Elle/Iel>> est <<bo|parti/partie/parti·e>>.", "Elle est partie."),
        ("fr", "elle", "<<bo|They>> est <<bo|parti/partie>>.", "Elle est partie."),
        (
            "fr",
            "elle/la/sa/la sienne/elle-même",
            "<<bo|Themself>>, <<bo|né/née>>",
            "Elle-même, née",
        ),
        ("fr", "", "<<bo|They>> est <<bo|né/née/né·e>>.", "Iel est né·e."),
        ("es", "elle", "<<bo|They>> es <<bo|alto/alta/alte>>.", "Elle es alte."),
        ("es", "el", "<<bo|They>> es <<bo|alto/alta/alte>>.", "Él es alto."),
        ("de", "sie/ihr", "<<bo|They>> ist <<bo|Arzt/Ärztin>>.", "Sie ist Ärztin."),
        ("pt", "ele/dele", "A casa <<bo|their>>.", "A casa dele."),
        ("ru", "Она", "<<bo|They>> <<bo|ушёл/ушла/ушли>>.", "Она ушла."),
        ("de", "", 'Er sagt "nein".', "Er sagt „nein“."),
        ("fr", "", 'Il dit "non" <<for ada>>et "oui"<</for>>.', "Il dit « non » et « oui »."),
    ],
)
def test_pronouns_and_quotation_marks(tmp_path, tag, pronouns, history, expected):
    assert expected in sheet_of(tmp_path, tag, pronouns, history)


def test_a_neutral_pronoun_needs_a_third_word(tmp_path):
    with pytest.raises(hellfire_print.InputError, match="add a third, for iel"):
        sheet_of(tmp_path, "fr", "iel", "<<bo|parti/partie>>")


@pytest.mark.parametrize(
    ("tag", "was", "now", "text", "word"),
    [
        ("fr", "il", "elle", "Votre mari.", "mari"),
        ("de", "er", "sie", "Er trinkt.", "Er"),
        ("es", "ella", "él", "Tu hermana.", "hermana"),
        ("pt", "ela", "ele", "Ela mente.", "Ela"),
        ("ru", "он", "она", "Ваш брат.", "брат"),
    ],
)
def test_a_recast_points_at_words_of_the_old_gender(tmp_path, tag, was, now, text, word):
    files = {
        "ada.yaml": f"name: Ada\nrelationships: {{bo: {text}, mère: x, tante: x, сестра: x}}",
        "bo.yaml": f"name: Bo\npronouns: {was}",
    }
    game = game_with(tmp_path, f"language: {tag}\ncast: {{bo: {{pronouns: {now}}}}}", **files)
    assert [each.message.split(",")[0] for each in game.problems] == [f"'{word}' may mean bo"]


NARRATORS = """Notes du MJ, Réservé aux orgas, Pour le maître du jeu, Note MJ, SL-Notizen,
Nur für die Spielleitung, Meisterinformationen, Hinweise für den Spielleiter, Notas del narrador,
Solo para el máster, Notas del DJ, Notas do mestre, Só para o narrador, Заметки мастера,
Только для ведущего, Мастерская информация, Для мастеров, Не показывать игроку"""
PLAYERS = "Demandez au MJ, Frag die Spielleitung, Скажите ведущему, Мастерская, Le maître d'hôtel"


@pytest.mark.parametrize("label", NARRATORS.replace("\n", " ").split(", "))
def test_a_label_for_narrators_is_one_in_any_language(label):
    assert label_of(label) >= Label.BARE


@pytest.mark.parametrize("label", PLAYERS.split(", "))
def test_other_words_are_no_label(label):
    assert label_of(label) is Label.NONE


@pytest.mark.parametrize(
    ("name", "goals", "history", "notes"),
    [
        ("Nom", "Vos objectifs", "Histoire", "Notes du MJ"),
        ("Name", "Deine Ziele", "Hintergrund", "Nur für die SL"),
        ("Nombre", "Tus objetivos", "Trasfondo", "Notas del narrador"),
        ("Nome", "Seus objetivos", "História", "Notas do mestre"),
        ("Имя", "Ваши цели", "Предыстория", "Заметки мастера"),
    ],
)
def test_headings_and_columns_are_keys_and_notes_stay_with_the_narrators(
    tmp_path, name, goals, history, notes
):
    files = {
        "game.yaml": "format: 2\nsystem: freeform\ncharacters: [bo.md]\nspreadsheets: [cast.csv]",
        "bo.md": f"# Bo\n\n## {history}\n\nBorn.\n\n{notes}: Poison.\n\n## {goals}\n\n- Win.\n",
        "cast.csv": f"{name},{history},{goals.split()[1]},{notes}\nCy,Born.,Win.,Poison.\n",
    }
    game = hellfire_print.load(write_files(tmp_path, files))
    for each in ("bo", "cy"):
        text = text_of(game.render(f"sheets/{each}.pdf"))
        assert "History Born. Goals Win." in text
        assert "Poison" not in text
    assert text_of(game.render("narrator/book.pdf")).count("Poison") == 2


def test_tabs_and_values(tmp_path):
    files = {
        "Documents.csv": "Titre,Type,Pour,Texte\nAveu,lettre,tous,Pardon.\n",
        "bo.yaml": "name: Bo\nrole: PNJ\nbadge: oui",
    }
    game = game_with(tmp_path, "spreadsheets: [Documents.csv]", **files)
    assert list(game.problems) == []
    assert "Pardon." in text_of(game.render("packets/ada.pdf"))
    assert "Bo" in text_of(game.render("narrator/npcs.pdf"))


@pytest.mark.parametrize(
    "typed",
    [
        "20h30",
        "20 h 30",
        "20 heures 30",
        "20.30 Uhr",
        "20 Uhr 30",
        "halb 9 abends",
        "в 20:30",
        "a las 8:30 de la noche",
        "às 20h30",
        "8:30 вечера",
        "8h30 du soir",
    ],
)
def test_half_past_eight(typed):
    assert in_order([typed])[0][1].minutes == 20 * 60 + 30


@pytest.mark.parametrize(
    "typed",
    [
        ["vendredi 21h", "vendredi minuit", "samedi 10h"],
        ["14. März, 20 Uhr", "15. März, 9 Uhr", "1. Mai, 8 Uhr"],
        ["раунд 1", "раунд 2", "раунд 3"],
    ],
)
def test_days_and_rounds_are_put_in_order(typed):
    assert [index for index, _ in in_order([typed[2], typed[0], typed[1]])] == [1, 2, 0]


def test_plots_are_put_in_order():
    typed = ["hier", "vor 3 Wochen", "il y a 10 ans", "2 года назад", "hace un año"]
    assert in_order_of_when(typed) == [2, 3, 4, 1, 0]


@pytest.mark.parametrize("typed", ["Manche 2", "Zweite Runde", "Ronda dos", "Второй раунд"])
def test_a_round_is_named_by_its_number(typed):
    assert round_named(typed, ["Soupe", "Rôti"]) == "Rôti"
