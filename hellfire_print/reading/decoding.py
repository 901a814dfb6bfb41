"""A file's bytes as text, whichever editor saved them."""

import codecs
import re
from pathlib import Path

from hellfire_print.problems import InputError, Position, Problems

MEGABYTE = 1024 * 1024
LARGEST_FILE = MEGABYTE

_SAVE_AGAIN = "save the file as plain text in UTF-8"
# UTF-32 comes first, because its little-endian mark starts like UTF-16's.
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_BREAKS = "\x0b\x0c\x85\u2028\u2029"
# What other code pages look like when they are taken for Windows-1252.
_OTHER_SCRIPT = re.compile("\ufffd|(?=[^\x00-\x7f]{0,3}[À-ÖØ-öø-ÿ])[^\x00-\x7f\xa0«»“”‘’…–—]{4}")
_GARBLED = re.compile("[a-z][À-ÖØ-ÞŽŠŒŸƒ‚„†‡ˆ‰˜›¡¢£¤¥³¹¿][a-z]|[a-z]Õ|Ã[©¨±¶¼¡³]|â€")


def read_bytes(path: Path, problems: Problems, largest: int = LARGEST_FILE) -> bytes | None:
    """The file's content, or None once the reason has been reported."""
    try:
        if path.exists() and not path.is_file():
            reason = "this is not a file; name a file"
        else:
            with path.open("rb") as file:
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


def decode(content: bytes, path: str, problems: Problems) -> str | None:
    """Lines end in a line feed, and the only other control character is the tab."""
    with problems.gathering():
        text = _letters(content, path).lstrip("\ufeff").rstrip("\x1a\0")
        text = re.sub("\r\r\n|\r\n?", "\n", text)
        if "\n" not in text:
            text = re.sub(f"[{_BREAKS}]", "\n", text)
        if "\0" in text:
            raise InputError.at(Position(path), f"this is not a text file; {_SAVE_AGAIN}")
        if not text.isascii() and (odd := _garbled(text, content)):
            message = f"'{odd[0]}' looks like a letter in the wrong encoding; retype it"
            problems.warn(_position(text, odd.start(), path), f"{message}, and {_SAVE_AGAIN}")
        if control := re.search(f"(?![{_BREAKS}]){_CONTROL.pattern}", text):
            message = f"the invisible character U+{ord(control[0]):04X} is read as a space"
            problems.warn(_position(text, control.start(), path), f"{message}; delete it")
        return _CONTROL.sub(" ", text)
    return None


def _letters(content: bytes, path: str) -> str:
    if encoding := _wide_encoding(content):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            message = f"the file is damaged, or is not text; {_SAVE_AGAIN}"
            raise InputError.at(Position(path), message) from None
    marked = content.startswith(codecs.BOM_UTF8)
    text = content.decode("utf-8", "surrogateescape")
    stray = len(re.findall("[\udc80-\udcff]", text))
    if not stray or b"\0" in content:
        return text
    if marked or len(re.findall("[^\x00-\x7f]", text)) > 2 * stray:
        # Mostly UTF-8, with something pasted in from an older program.
        text = re.sub("[\udc80-\udcff]+", lambda run: _windows(run[0]), text)
        foreign = re.search("\ufffd", text)
    else:
        text = _windows(text)
        foreign = _OTHER_SCRIPT.search(text)
    if foreign:
        message = f"the file is in neither Unicode nor Windows-1252; {_SAVE_AGAIN}"
        raise InputError.at(_position(text, foreign.start(), path), message)
    return text


def _windows(escaped: str) -> str:
    return escaped.encode("utf-8", "surrogateescape").decode("cp1252", "replace")


def _wide_encoding(content: bytes) -> str | None:
    """By its mark, or else by the zero bytes that pad Latin letters."""
    for encoding in _WIDE:
        if content.startswith("\ufeff".encode(encoding)):
            return encoding
    start = content[:400]
    if b"\0" not in start:
        return None
    latin = {
        encoding: len(re.findall("[ -~\r\n]", start.decode(encoding, "replace")))
        * len(" ".encode(encoding))
        for encoding in _WIDE
    }
    best = max(latin, key=latin.__getitem__)
    return best if latin[best] > len(start) / 4 else None


def _garbled(text: str, content: bytes) -> re.Match[str] | None:
    """Odd letters that the file holds as UTF-8 are the author's own, unless encoded twice."""
    odd = _GARBLED.search(text)
    if odd and odd[0][0] not in "Ãâ" and (odd[0].encode() in content or b"\0" in content):
        return None
    return odd


def _position(text: str, index: int, path: str) -> Position:
    return Position(path, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))
