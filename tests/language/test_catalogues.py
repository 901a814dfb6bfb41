"""The shipped catalogues, and a game's own changes to them."""

import ast
import re
import shutil
from io import BytesIO

import pypdfium2
import pytest
from babel.messages.pofile import write_po
from bs4 import BeautifulSoup

import hellfire_print
from hellfire_print import language
from hellfire_print.game.look import fault_in
from hellfire_print.language import CATALOGUES, TEMPLATE, Language, as_forms, read_catalogue, tag_of
from hellfire_print.language.update import extracted
from tests.casts import write_files
from tests.support import run

SHIPPED = ["de", "es", "fr", "pt", "ru"]


def text_of(data):
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data))
    return " ".join(" ".join(pages).split())


def game_with(folder, settings, **files):
    game = {"game.yaml": f"format: 2\nsystem: freeform\n{settings}"}
    ada = {"ada.yaml": "name: Ada\ngoals: [Win.]"}
    return hellfire_print.load(write_files(folder, game | ada | files))


def messages_of(catalogue):
    return {(each.context, as_forms(each.id)) for each in catalogue if each.id}


@pytest.fixture(scope="module")
def marked():
    return messages_of(extracted())


def test_the_template_has_every_marked_message(marked):
    assert messages_of(read_catalogue(TEMPLATE)) == marked, "run `make catalogues`"


@pytest.mark.parametrize("tag", SHIPPED)
def test_a_catalogue_is_complete_and_keeps_its_placeholders(tag, marked):
    catalogue = read_catalogue(CATALOGUES / f"{tag}.po")
    assert messages_of(catalogue) == marked, "run `make catalogues`"
    entries = [each for each in catalogue if each.id]
    assert [each.id for each in entries if each.fuzzy or not all(as_forms(each.string))] == []
    assert [each.id for each in entries if fault_in(as_forms(each.string), as_forms(each.id))] == []


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("en", "0 leaves, 1 leaf, 2 leaves, 5 leaves, 21 leaves"),
        ("fr-CA", "0 feuille, 1 feuille, 2 feuilles, 5 feuilles, 21 feuilles"),
        ("ru", "0 листов, 1 лист, 2 листа, 5 листов, 21 лист"),
    ],
)
def test_plurals(tag, expected):
    with Language(tag).in_use():
        counted = [language.ngettext("%(num)s leaf", "%(num)s leaves", n) for n in (0, 1, 2, 5, 21)]
    assert ", ".join(counted) == expected


def test_lists_numbers_and_dates_follow_the_language():
    with Language("de").in_use():
        assert language.listed(["A", "B", "C"]) == "A, B und C"
        assert language.number(1250.5) == "1.250,5"
        assert language.date("2027-03-14") == "14. März 2027"
        assert language.date("at dusk") == "at dusk"


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        *((each, "fr") for each in ("fr", "FR", "French", "français", "Francais", "fra")),
        *[("fr_ca", "fr-CA"), ("Deutsch", "de"), ("русский", "ru"), ("English", "en")],
        ("Brazilian Portuguese", "pt-BR"),
    ],
)
def test_a_language_is_named_in_any_usual_way(typed, tag):
    assert tag_of(typed) == tag


def test_pages_say_their_language_and_are_remade_when_it_changes(tmp_path):
    for tag, word in (("en", "Goals"), ("de", "Ziele")):
        game = game_with(tmp_path / "game", f"language: {tag}")
        assert run("sheets", tmp_path / "game", "-o", tmp_path / "out").exit_code == 0
        data = (tmp_path / "out/sheets/ada.pdf").read_bytes()
        assert word in text_of(data)
        assert f"/Lang ({tag})".encode() in data
        assert f'<html lang="{tag}"' in game.render("web/ada.html").decode()


@pytest.mark.parametrize(
    ("settings", "po"),
    [
        ("words: {Goals: 100% <Mine> & yours}", ""),
        ("language: fr\nwords: {Objectifs: 100% <Mine> & yours}", ""),
        ("language: it", 'msgid "Goals"\nmsgstr "100% <Mine> & yours"'),
    ],
)
def test_a_game_changes_a_word_and_it_stays_text(tmp_path, settings, po):
    game = game_with(tmp_path, settings, **({"it.po": po} if po else {}))
    assert list(game.problems) == []
    assert "100% <Mine> & yours" in text_of(game.render("sheets/ada.pdf"))


def test_a_copy_of_the_template_takes_the_plurals_of_its_language(tmp_path):
    forms = 'msgstr[0] "%(num)s koperta"\nmsgstr[1] "%(num)s koperty"\nmsgstr[2] "%(num)s kopert"'
    plural = 'msgid_plural "%(num)s envelopes"\n'
    po = TEMPLATE.read_text("utf-8").replace(plural + 'msgstr[0] ""\nmsgstr[1] ""', plural + forms)
    others = {f"{name}.yaml": f"name: {name}" for name in ("bo", "cy", "di", "ed")}
    game = game_with(tmp_path, "language: Polish", **{"pl.po": po}, **others)
    assert "5 kopert " in text_of(game.render("narrator/checklist.pdf"))


def test_a_template_translates_its_own_words(tmp_path):
    sheet = "<page><p>{% trans who=character.name %}Hail, <b>{{ who }}</b>{% endtrans %}</p></page>"
    po = 'msgid "Hail, <b>%(who)s</b>"\nmsgstr "Salut <page/> <b>%(who)s</b>"'
    files = {"templates/sheet.xml": sheet, "fr.po": po, "ada.yaml": "name: A <i> & B"}
    game = game_with(tmp_path, "language: fr", **files)
    assert "Salut <page/> A <i> & B" in text_of(game.render("sheets/ada.pdf"))


@pytest.mark.parametrize(
    ("settings", "po", "line", "remedy"),
    [
        ("language: Elvish", "", 3, "write a code such as fr"),
        ("language: it", "", 3, "as it.po"),
        ("words:\n  Gaols: Aims", "", 4, "did you mean 'Goals'"),
        ("words:\n  Goals:", "", 4, "write what to print"),
        ("words:\n  Leaf %(number)s: Sheet", "", 4, "%(number)s is missing"),
        ("language: ru\nwords:\n  '%(num)s leaf': a", "", 5, "its 3 plural forms"),
        ("", '\nmsgid "Leaf %(number)s"\nmsgstr "Sheet %(n)s"', 2, "write %(number)s"),
        ("", 'msgid "Goals"\nmsgstr "Aims', 2, 'write it as msgstr "the words"'),
        ("", 'msgid "<b>x</b>"\nmsgstr "<b>y"', 1, "close each"),
        ("", 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n ! 1);"', 1, "Plural-Forms"),
    ],
)
def test_a_bad_entry_has_its_line_and_remedy(tmp_path, settings, po, line, remedy):
    (problem,) = game_with(tmp_path, settings, **({"en.po": po} if po else {})).problems
    assert problem.path.endswith("en.po" if po else "game.yaml")
    assert problem.line == line
    assert remedy in problem.message


# All of its own text is in Cyrillic or in single letters, so any Latin word is the program's.
RUSSIAN_GAME = {
    "game.yaml": """
format: 2
system: freeform
language: qaa
title: Дом
rounds: [Суп]
rules:
  ratings: {Сила: {min: 0, max: 5}}
  numbers: {Удар: Сила / 2}
  tracks: {Раны: Сила + 1}
  abilities: {Нюх: {text: Чует., uses: 2}}
  topics: {Драка: {text: Нельзя.}, Знак: {text: Стук., for: a}}
groups: {g: {name: Круг, members: [a, b]}}
locations: {Зал: {for: a}, Сад: {}}
plots: {p: {title: Долг, text: Было., parts: {a: Знаю., everyone: Слух.}}}
timeline: [{at: "20:00", text: Гонг., who: [a]}]
papers:
  j: {kind: briefing, for: everyone, title: Весть, text: Так.}
  k: {kind: letter, for: a, title: Весть, text: Так.}
  l: {kind: sign, at: Зал, title: Вход, text: Так.}
  m: {kind: sealed, for: a, title: Шифр,
      steps: [{open_when: ночью, text: Раз.}, {open_when: Утром, text: Два.}]}
  q: {kind: letter, for: b, round: Суп, title: Улика, text: Так.}
items:
  i: {name: Ключ, for: a, note: Ржавый., text: Ключ., narrator_notes: Ложный.}
  o: {name: Нож, at: Сад}
""",
    "a.yaml": "name: Аня\nalias: Тень\nblurb: Тиха.\nratings: {Сила: 2}\nabilities: [Нюх]\n"
    "goals: [Жить.]\nhistory: Жила.\nappearance: Бледна.\npersonality: Зла.\ncostume: Плащ.\n"
    "notes: Тише.\nsecrets: Есть.\ntrivia: Поёт.\ncontent_warnings: [кровь]\n"
    "relationships: {b: Друг.}\nnarrator_notes: Убийца.",
    "b.yaml": "name: Боря\nplayer: Ира\nratings: {Сила: 1}",
    "c.yaml": "name: Вера\nrole: npc\ncount: 2\nratings: {Сила: 1}\ngoals: [Ждать.]",
    "d.yaml": "name: Гоша\nrole: absent\nhistory: Умер.",
}
NO_WORDS = re.compile(
    r"[\w/-]+\.(?:pdf|yaml|html)|narrator/sheets|hellfire-print(\sreprint)?|\b[A-Z\d]{6}\b|\w*\d\w*|\b\w\b"
)


def test_no_english_is_left_on_any_page_of_a_freeform_game(tmp_path):
    catalogue = read_catalogue(TEMPLATE)
    for each in (each for each in catalogue if each.id):
        kept = r"(%\(\w+\)s|<[^>]*>)|[A-Za-z]"
        forms = [re.sub(kept, lambda it: it[1] or "ж", form) for form in as_forms(each.id)]
        each.string = tuple(forms) if each.pluralizable else forms[0]
    po, folder, output = BytesIO(), tmp_path / "game", tmp_path / "out"
    write_po(po, catalogue, omit_header=True)
    write_files(folder, RUSSIAN_GAME | {"qaa.po": po.getvalue().decode()})
    built = run("build", folder, "--web", "-o", output)
    assert built.exit_code == 0, built.output
    shutil.copytree(output, tmp_path / "first")
    code = re.search(r"reprint\s(\w+)", text_of((output / "narrator/checklist.pdf").read_bytes()))[
        1
    ]
    changed = RUSSIAN_GAME["game.yaml"].replace("Так.", "Не так.").replace("Два.", "Три.")
    write_files(folder, {"game.yaml": changed.replace("at: Сад", "at: Зал")})
    for command in (
        ["reprint", code],
        ["calibrate", "--duplex", "manual"],
        ["sheets", "--booklet"],
    ):
        assert run(*command, folder, "-o", output).exit_code == 0

    texts = {path: text_of(path.read_bytes()) for path in tmp_path.rglob("*.pdf")}
    for path in output.rglob("*.html"):
        page = BeautifulSoup(path.read_text("utf-8"), "html.parser")
        spoken = (tag.get(key, "") for tag in page.find_all() for key in ("alt", "aria-label"))
        texts[path] = " ".join([page.get_text(" "), *spoken])
    assert len(texts) > 25
    left = {
        path.name: words
        for path, text in texts.items()
        if (words := re.findall("[A-Za-z]+", NO_WORDS.sub("", text)))
    }
    assert left == {}


def test_no_function_that_translates_uses_the_underscore_for_a_value():
    """Neither ruff nor mypy sees that `job, _ = pair` hides the function."""

    def names(function, use):
        found = (each for each in ast.walk(function) if isinstance(each, ast.Name))
        return {each.id for each in found if isinstance(each.ctx, use)}

    hiding = [
        f"{path.name}: {each.name}"
        for path in CATALOGUES.parent.parent.rglob("*.py")
        if "hellfire_print.language" in (source := path.read_text("utf-8"))
        for each in ast.walk(ast.parse(source))
        if isinstance(each, ast.FunctionDef)
        and "_" in names(each, ast.Load) & names(each, ast.Store)
    ]
    assert hiding == []
