import os
import subprocess
import sys

import pytest

from hellfire_print.input.text import Encoding, decode, read_text
from hellfire_print.problems import Problems
from tests.support import ROOT

TEXT = "name: Zoë Müller\nhistory: Came west – and stayed.\nskills: [Starin’ 2]\n"


def decoded(content):
    problems = Problems()
    return decode(content, "a.yaml", problems), list(map(str, problems))


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_editors_file_gives_the_same_text(encoding, ending):
    assert decoded(TEXT.replace("\n", ending).encode(encoding)) == (TEXT, [])


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("windows-1250", "Przyjechał na zachód w zeszłym roku i wciąż szuka brata."),
        ("windows-1250", "Přijel na západ před rokem a od té doby hledá svého bratra."),
        ("windows-1251", "Иванов"),
        ("cp932", "山田太郎\nさくら"),
    ],
)
def test_another_code_page_is_read_and_named_with_a_word_in_it(encoding, words):
    text, (problem,) = decoded(f"Name\n{words}".encode(encoding))
    assert text == f"Name\n{words}"
    assert problem.startswith("a.yaml:2:1: warning: the file is not in UTF-8")
    assert f"read as {encoding}, which gives '{words.split()[0]}'" in problem


@pytest.mark.parametrize(
    "name", ["José", "Doc Núñez", "Søren", "João", "Hélène", "naïve", "Weiß", "Shootin’", "£5"]
)
def test_a_short_windows_file_with_one_accent(name):
    typed = f"Name,STR,END,DEX,Persona\n{name},1,2,3,the barber\nBo Reed,2,2,2,a drunk\n"
    assert decoded(typed.encode("cp1252"))[0] == typed


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Michał", "cp1250"), ("Věra", "cp1250"), ("Νίκος", "cp1253"), ("山田太郎", "cp932")],
)
def test_one_foreign_name_among_english_words_is_not_misread_in_silence(name, encoding):
    typed = f"Name,STR,END,DEX,Persona\n{name},1,2,3,the barber\nBo Reed,2,2,2,a drunk\n"
    text, problems = decoded(typed.encode(encoding))
    assert text == typed or "not in UTF-8" in problems[0]


def test_a_named_encoding_is_used_unless_the_file_is_unicode():
    problems = Problems()
    for saved in ("cp1257", "utf-8", "utf-16"):
        assert decode("Jānis".encode(saved), "a.csv", problems, Encoding("cp1257")) == "Jānis"
    assert not any(problems)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"\xef\xbb\xbfa: 1\nname: \x81", "2:7: error: the file is not in windows-1252"),
        (b"PK\x03\x04\x14\0\0\0\x08\0\xff\xfe\x81\x91" * 9, "1:1: error: this is not a text file"),
        (
            "name: Ada".encode("utf-16")[:-1],
            "1:19: error: the file is not in utf-16, or is damaged",
        ),
    ],
    ids=["two encodings", "a zip file", "cut short"],
)
def test_what_cannot_be_decoded_is_refused(content, expected):
    text, (problem,) = decoded(content)
    assert text is None
    assert problem.startswith(f"a.yaml:{expected}")
    assert problem.endswith("save the file as plain text in UTF-8")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a: b  # JosÃ©", "1:12: warning: 'Ã©' looks like a letter in the wrong encoding"),
        ("name: JosÃ©", "1:10: error: 'Ã©' looks like a letter in the wrong encoding; retype it"),
        ("name: Jo\x07e\n", "1:9: warning: the invisible character U+0007 is read as a space"),
    ],
)
def test_damaged_letters_get_a_warning(text, expected):
    _, (problem,) = decoded(text.encode())
    assert problem.startswith(f"a.yaml:{expected}")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gone.yaml", "there is no such file; check its name"),
        ("", "this is not a file; name a file"),
    ],
)
def test_a_path_that_is_no_file(tmp_path, name, message):
    problems = Problems()
    assert read_text(tmp_path / name, problems) is None
    assert list(map(str, problems)) == [f"{tmp_path / name}:1:1: error: {message}"]


def test_a_file_may_have_1_mb_and_no_more(tmp_path):
    path, problems = tmp_path / "a.yaml", Problems()
    path.write_bytes(b"x" * 2**20)
    assert len(read_text(path, problems)) == 2**20
    path.write_bytes(b"x" * (2**20 + 1))
    assert read_text(path, problems) is None
    assert [p.message for p in problems] == ["the file is over the limit of 1 MB; make it smaller"]


def test_the_locale_does_not_matter(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_bytes(TEXT.encode())
    script = (
        "import pathlib, sys; from hellfire_print.input.text import read_text, Problems;"
        "print(ascii(read_text(pathlib.Path(sys.argv[1]), Problems())))"
    )
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    printed = subprocess.check_output(
        [sys.executable, "-c", script, path], env=ascii_only, cwd=ROOT
    )
    assert printed.decode().strip() == ascii(TEXT)
