"""A file's bytes as text, whichever editor saved them."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hellfire_print.input import files
from hellfire_print.input.spelling import quoted
from hellfire_print.problems import InputError, Position, Problems

MEGABYTE = 1024 * 1024
LARGEST_FILE = MEGABYTE

_SAVE_AGAIN = "save the file as plain text in UTF-8"
_WESTERN = "windows-1252"
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
    *(f"cp{number}" for number in (*range(1250, 1258), 874, 932, 949)),
    *("mac-roman", "gb18030", "big5"),
)
"""What editors and spreadsheets save in around the world."""
_SURE = 0.03
"""Below this confidence chardet has little to go by, and reads some Núñez as Núńez."""
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_BREAKS = "\x0b\x0c\x85\u2028\u2029"
_BEYOND_ASCII = re.compile("[A-Za-z]{0,20}[^\x00-\x7f](?:[A-Za-z]|[^\x00-\x7f])*")
_SELDOM_WESTERN = re.compile("[ðþýÐÞÝ˜]|[a-z][À-ÖØ-ÞŠŽŸŒ¹³]|[A-Za-z][¾ìù][a-z]|ø[áéí]|[À-ÿ]{4}")
"""What the letters of other code pages become when they are read as Windows-1252."""
_TWICE_ENCODED = re.compile("Ã[©¨±¶¼¡³]|â€")


class Encoding(NamedTuple):
    """The encoding of a text file that is not Unicode, and how the user can name one."""

    name: str
    how_to_name: str = "name the right one with --encoding"

    def read(self, path: Path, largest: int, problems: Problems) -> str | None:
        """The file's text, or None once the reason has been reported."""
        content = read_bytes(path, problems, largest)
        if content is None:
            return None
        return decode(content, str(path), problems, self)


UNNAMED = Encoding("", how_to_name="")
"""For a file whose encoding the user has no way to name."""


def read_bytes(path: Path, problems: Problems, largest: int = LARGEST_FILE) -> bytes | None:
    """The file's content, or None once the reason has been reported."""
    try:
        if path.exists() and not files.is_file(path):
            reason = "this is not a file; name a file"
        else:
            with files.open_file(path) as file:
                content = file.read(largest + 1)
            if len(content) <= largest:
                return content
            reason = f"the file is over the limit of {largest // MEGABYTE} MB; make it smaller"
    except FileNotFoundError:
        reason = "there is no such file; check its name"
    except OSError as error:
        reason = f"the file cannot be read ({error.strerror}); check that you can open it"
    problems.error(Position(str(path)), reason)
    return None


def read_text(path: Path, problems: Problems) -> str | None:
    """The file's text, or None once the reason has been reported."""
    content = read_bytes(path, problems)
    return None if content is None else decode(content, str(path), problems)


def encoding_named(name: str) -> str:
    """Check that a name is that of an encoding of text, or raise ValueError."""
    try:
        b"\0\0\0\0".decode(name)
    except (LookupError, ValueError):
        usual = "utf-8, windows-1252, windows-1250, windows-1254 or mac-roman"
        raise ValueError(f"{quoted(name)} is not an encoding; write one like {usual}") from None
    return name


def decode(
    content: bytes, path: str, problems: Problems, encoding: Encoding = UNNAMED
) -> str | None:
    """Give a file's text, in which the only control characters are line feeds and tabs."""
    with problems.gathering():
        text = _decoded(content, path, problems, encoding)
        text = text.lstrip("\ufeff").rstrip("\x1a\0")
        text = re.sub("\r\r\n|\r\n?", "\n", text)
        if "\n" not in text:
            text = re.sub(f"[{_BREAKS}]", "\n", text)
        if "\0" in text:
            raise InputError.at(Position(path), f"this is not a text file; {_SAVE_AGAIN}")
        if not text.isascii() and (odd := _TWICE_ENCODED.search(text)):
            message = f"'{odd[0]}' looks like a letter in the wrong encoding; retype it"
            # In a comment it spoils no page.
            is_printed = _TWICE_ENCODED.search(re.sub("#.*", "", text))
            report = problems.error if is_printed else problems.warn
            report(_position(text, odd.start(), path), f"{message}, and {_SAVE_AGAIN}")
        if text.replace("\n", "").isprintable():
            return text
        if control := re.search(f"(?![{_BREAKS}]){_CONTROL.pattern}", text):
            message = f"the invisible character U+{ord(control[0]):04X} is read as a space"
            problems.warn(_position(text, control.start(), path), f"{message}; delete it")
        return _CONTROL.sub(" ", text)
    return None


def indent_of(line: str) -> int:
    """How many spaces a line starts with."""
    return len(line) - len(line.lstrip())


def _decoded(content: bytes, path: str, problems: Problems, given: Encoding) -> str:
    # chardet takes a tenth of a second to load. UTF-16 would pass for UTF-8, but for its zeros.
    if b"\0" not in content:
        with suppress(UnicodeError):
            return content.decode("utf-8")
    import chardet

    named, how_to_name = given.name, given.how_to_name
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=ENCODINGS)
    if not (found["encoding"] or named):
        raise InputError.at(Position(path), f"this is not a text file; {_SAVE_AGAIN}")
    likeliest = (found["encoding"] or named).lower()
    is_unicode = likeliest.startswith(("utf", "ascii"))
    usual = likeliest if found["confidence"] >= _SURE else _WESTERN
    encoding = likeliest if is_unicode else named or usual
    advice = f"{how_to_name}, or {_SAVE_AGAIN}" if how_to_name else _SAVE_AGAIN
    try:
        text = content.decode(encoding)
    except UnicodeError as error:
        position = _position(content.decode("latin-1"), getattr(error, "start", 0), path)
        raise InputError.at(
            position, f"the file is not in {encoding}, or is damaged; {advice}"
        ) from None
    if is_unicode or named:
        return text
    is_western = content.decode(likeliest, "replace") == content.decode(_WESTERN, "replace")
    is_certain = is_western and not _SELDOM_WESTERN.search(text)
    if not is_certain and (word := _BEYOND_ASCII.search(text)):
        other = "" if encoding == likeliest else f" (it may be in {likeliest})"
        problems.warn(
            _position(text, word.start(), path),
            f"the file is not in UTF-8, and is read as {encoding}, which gives "
            f"{quoted(word[0], 24)}; if that is wrong{other}, {advice}",
        )
    return text


def _position(text: str, index: int, path: str) -> Position:
    return Position(path, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))
