"""How links, pictures and footnotes are typed, in Markdown's ways and in Obsidian's."""

import html
import re
from typing import NamedTuple

from hellfire_print.input.narrators.labels import label_of
from hellfire_print.input.prose.cuts import CODE, UnclosedError, without_comments

ESCAPE = r"\\[!-/:-@\[-`{-~]"
PICTURE_SUFFIX = re.compile(r"(?i)\.(?:png|jpe?g|webp|hei[cf]|gif|bmp|tiff?|svg|avif)$")
EMBEDDED = re.compile(r"data:[\w/+.=;-]{0,80};base64,[A-Za-z0-9+/=%]*")
"""A picture that the text itself holds."""
_WEB_ADDRESS = r"(?i:https?://|www\.)"

_LETTER = r"(?:\\.|[^\[\]\\\n]|\n(?![ \t]*[\n|]))"
_WORDS = rf"(?:{_LETTER}|\[{_LETTER}{{0,500}}+\]){{0,1000}}+"
_TITLE = r"""(?:[ \t]+["'“](?P<title>[^\n]{0,500}?)["'”])?"""
_TARGET = r"<[^<>\n]*+>|(?:\\.|[^()\\\n \t]++|\([^()\n]*+\)|[ ](?![\"'“)]))*+"
LINK = rf"(?P<bang>!)?\[(?P<words>{_WORDS})\]\([ \t]*(?P<target>{_TARGET}){_TITLE}[ \t]*\)"
WIKI_LINK = r"(?P<embeds>!)?\[\[(?P<page>[^\[\]|\n]{1,300}?)(?:\\?\|(?P<label>[^\[\]\n]*+))?\]\]"
BARE_ADDRESS = (
    rf"<(?P<bracketed>{_WEB_ADDRESS}[^\s<>]+)>"
    rf"""|\b(?P<bare>{_WEB_ADDRESS}(?:\\[_#&~-]|\([^\s<>()]*+\)|[^\s<>*\\|()\[\]"“”])+"""
    r"(?<![.,;:!?'’]))"
)

_DEFINITION = (
    r"^[ ]{0,3}\[(?P<defined>[^\[\]\n^]{1,100})\]:[ \t]*"
    r"""(?P<target><[^<>\n]++>|(?=\S*?(?:[:/]|\.\w))\S++)(?:[ \t]+["'(].*["')])?[ \t]*$\n?"""
)
_USE = rf"(?P<opening>!?\[(?P<words>{_WORDS})\])(?:\[(?P<label>[^\[\]\n]*)\]|(?![(\]]))"
_SIZE = re.compile(r"(?:^|\\?\|)\s*(?:(?P<width>\d{2,4})(?:x\d{1,4})?|(?P<full>full))\s*$")

_FOOTNOTE = re.compile(r"(?m)^ {0,3}\[\^([^\[\]\s]{1,50})\]:(.*(?:\n+(?: {2}|\t)[ \t]*\S.*)*)")
_FOOTNOTE_MARK = re.compile(
    rf"(?m){ESCAPE}|{CODE}|^ {{0,3}}\[\^[^\[\]\s]+\]:| ?\[\^(?P<label>[^\[\]\s]+)\]"
    r"| ?\^\[(?P<own>[^\[\]\n]+)\]"
)


class Caption(NamedTuple):
    """What stands between a picture's brackets."""

    words: str
    width: int = 0
    fills_page: bool = False


def read_caption(typed: str, name: str, *, follows_bar: bool = False) -> Caption:
    """Part the words from a size such as `|300`, and drop a file's name that an editor put in."""
    size = _SIZE.search(typed)
    # Between Markdown's brackets, a number alone is a caption: a year, or a room.
    size = size if size and (follows_bar or "|" in size[0]) else None
    words = (typed[: size.start()] if size else typed).strip()
    stem = PICTURE_SUFFIX.sub("", re.split(r"[/\\]", name)[-1])
    plain = unescaped(words)
    is_stem = plain == stem and re.search(r"[-_\d]", stem)
    if is_stem or PICTURE_SUFFIX.search(plain) or plain.lower() in ("image", "alt text"):
        words = ""
    return Caption(words, int(size["width"] or 0), bool(size["full"])) if size else Caption(words)


def unescaped(typed: str) -> str:
    """Without the backslashes that turn signs off."""
    return re.sub(ESCAPE, lambda found: found[0][1], typed)


def with_plain_signs(typed: str) -> str:
    """The same, and with each entity such as `&amp;` as its sign."""
    return re.sub(r"&#?\w+;", lambda found: html.unescape(found[0]), unescaped(typed))


def address_of(target: str) -> str:
    """What a link or a picture leads to, as it stands between round brackets."""
    return with_plain_signs(target.strip().removeprefix("<").removesuffix(">"))


def web_link(address: str) -> str:
    """The address if it is on the web. Any other could run a script, or tell a file's name."""
    if not re.fullmatch(rf"{_WEB_ADDRESS}\S+", address):
        return ""
    return f"https://{address}" if address.lower().startswith("www.") else address


def with_addresses_inline(text: str) -> str:
    """`![][image1]` as `![](address)`, without the line `[image1]: address` that defines it.

    A part of the text can then be read alone, whoever is kept from the rest.
    """
    if "]:" not in text:
        return text
    skipped = rf"{ESCAPE}|{CODE}"
    definitions = re.compile(rf"(?m){skipped}|{_DEFINITION}")
    targets = {
        found["defined"].casefold(): found["target"]
        for found in definitions.finditer(text)
        if found["defined"]
    }
    used = set()

    def inline(found: re.Match[str]) -> str:
        label = (found["label"] or found["words"] or "").casefold()
        if label not in targets:
            return found[0]
        used.add(label)
        return f"{found['opening']}({targets[label]})"

    def unless_used(found: re.Match[str]) -> str:
        # `[Ada]: Go.Now` may be a line of a script, and is kept unless a link uses it.
        label, target = (found["defined"] or "").casefold(), found["target"] or ""
        return "" if label in used or re.match(r"<[^<]|data:", target) else found[0]

    defining = r"^[ ]{0,3}\[[^\[\]\n]{1,100}\]:[ \t]*\S*"
    text = re.sub(rf"(?m){skipped}|{defining}|{_USE}", inline, text)
    return definitions.sub(unless_used, text)


def with_footnotes_inline(text: str) -> str:
    """`west[^1]` and a line `[^1]: by ship` as `west (by ship)`. Lines keep their numbers.

    At its mark, a note has the readers of the words around it.
    """
    if "[^" not in text and "^[" not in text:
        return text
    try:
        seen = without_comments(text)
    except UnclosedError:
        return text  # It is reported when the text is read.
    notes = dict(_FOOTNOTE.findall(seen))
    used = set()

    def inline(mark: re.Match[str]) -> str:
        words = mark["own"] or notes.get(mark["label"])
        used.add(mark["label"])
        if words and label_of(mark["label"] or ""):
            words = f"{mark['label']}: {words}"  # `[^gm]` says whose the footnote is.
        return f" ({' '.join(words.split())})" if words else mark[0]

    def unless_used(note: re.Match[str]) -> str:
        if note[1] not in used or note[1] not in notes:
            return note[0]
        try:
            without_comments(note[0])
        except UnclosedError:
            return note[0]  # A comment starts in it, and must still hide the lines below.
        return "\n" * note[0].count("\n")

    return _FOOTNOTE.sub(unless_used, _FOOTNOTE_MARK.sub(inline, text))
