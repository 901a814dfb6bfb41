"""Guesses which older encoding a file is in. A cast list has few accents to go by."""

import codecs
import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

WESTERN = "windows-1252"
_CODE_PAGES = (
    WESTERN,
    *("windows-1250", "windows-1254", "mac-roman", "windows-1257", "cp850"),
    *("windows-1251", "windows-1253", "windows-1255", "windows-1256", "cp874"),
    *("cp932", "gb18030", "big5", "cp949"),
)
"""What Excel and Notepad save in around the world, the commonest first."""
_WESTERN_ALPHABETS = (
    "àâçéèêëîïôöùûüœ",
    "áéíñóúü",
    "äöüßé",
    "àáâãçéêíóôõú",
    "àèéìòù",
    "åäæéöø",
)
"""A word whose accents fit none of these, such as Dvoøák, is in another code page."""
_NOT_WESTERN = re.compile("ñ(?![aeiouáéíóú])|õ(?!e)|æ$|^è[aeiou]")
_DIFFERS_ELSEWHERE = re.compile("(?i)[^\\0-\x7fáâäçéëíîñóôöúüß’‘“”–—…•€£«»°\xa0]")
"""A letter that is another one in Central Europe."""
_MAC_LETTERS = bytes(range(0x80, 0xA0))
_SIGN_IN_A_WORD = re.compile(r"[a-z][’‘“”–—•](?!(?:[stdm]|ll|re|ve)\b)[a-z]")
"""Windows has punctuation where a Mac has letters: María becomes Mar’a."""
_PUNCTUATION = "’‘“”–—…´·•\xa0\xad、。，「」・"
_SAMPLE = 20_000


class Guess(NamedTuple):
    """An encoding, and whether it is beyond doubt."""

    encoding: str
    is_sure: bool


def guess_code_page(content: bytes) -> Guess | None:
    """Name the encoding of text that is not Unicode, or give None if none can read it.

    The library ranks the code pages by letter frequency. On a few names it can be far off, so
    the one that spells the fewest impossible words wins, and its ranking settles ties.
    """
    import chardet

    lines = b"\n".join(line for line in content.splitlines() if not line.isascii())[:_SAMPLE]
    found = chardet.detect_all(lines, ignore_threshold=True, include_encodings=_CODE_PAGES)
    ranked = [_own_name(each["encoding"]) for each in found if each["encoding"]]
    readable = [
        name for name in dict.fromkeys([WESTERN, *ranked, *_CODE_PAGES]) if _reads(content, name)
    ]
    odd = {name: _odd_words(lines.decode(name, "ignore"), name) for name in readable}
    if not odd:
        return None
    best = min(odd, key=odd.__getitem__)
    if best != WESTERN or odd[best]:
        return Guess(best, False)
    text = lines.decode(WESTERN)
    if lines.translate(None, _MAC_LETTERS).isascii() and _SIGN_IN_A_WORD.search(text):
        return Guess(best, False)
    return Guess(best, ranked[:1] == [WESTERN] or not _DIFFERS_ELSEWHERE.search(text))


def _own_name(encoding: str) -> str:
    usual = codecs.lookup(encoding).name
    same = (name for name in _CODE_PAGES if codecs.lookup(name).name == usual)
    return next(same, encoding)


def _reads(content: bytes, encoding: str) -> bool:
    try:
        content.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _odd_words(text: str, encoding: str) -> int:
    words = re.split(f"[\0-@[-`{{-\x7f{_PUNCTUATION}]+", text)
    return sum(_is_odd(word, encoding) for word in words if word[1:] and not word.isascii())


def _is_odd(word: str, encoding: str) -> bool:
    """Whether it holds a sign, a stray capital, or letters that no language has together."""
    word = word.lstrip("«¿¡„‚").rstrip("»®™")
    if any(unicodedata.category(letter)[0] not in "LM" for letter in word):
        return True
    if any(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(word)):
        return True
    if re.match("[A-Z][^\0-\x7f][a-z]", word) and word[1].isupper():
        return True
    is_latin = {"LATIN" in unicodedata.name(letter, "") for letter in word}
    if len(is_latin) > 1 or (is_latin == {True} and re.search("[^\0-\x7f]{4}", word)):
        return True
    if encoding != WESTERN:
        return False
    accents = {letter for letter in word.lower() if not letter.isascii()}
    fits = any(accents <= set(each) for each in _WESTERN_ALPHABETS)
    return not fits or bool(_NOT_WESTERN.search(word.lower()))
