"""A YAML file as a tree. After a slip of syntax, reading goes on with the line as it was meant.

A guess counts only if the parser then gets further, so a rule here may guess freely.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hellfire_print.input.text import decode, indent_of, read_text
from hellfire_print.input.tree import Fields, Text
from hellfire_print.input.yaml.tree import Failure, Parse, YamlLines, in_quotes
from hellfire_print.problems import InputError, Position, Problems

_LETTERS_TO_SPEND = 300_000
"""Each guess at a repair parses the file again. This bounds the letters parsed in all."""
_MOST_GUESSES = 300
_LETTERS_FOR_SENTENCES = 3_000_000
_MOST_STRAYS = 50
"""Lines outside a Markdown fence that are reported."""

ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f]")
_ODD_INDENT = re.compile("^ *[\t\u3000\u200b\ufeff][ \t\u3000\u200b\ufeff]*", re.M)
_FENCE = re.compile(r"(```+|~~~+) *[\w.-]* *")
_RULER = re.compile(r"^(-{4,}|={3,}|_{3,}|—+|–+) *$", re.M)
_BULLET = re.compile(r"^( *)[•◦▪·*‐‑‒–—−](?= +\S)")
_CURLY = r"""(?:[“”„]([^“”„"\\]*)[”“"]|‘([^‘"\\]*)’)"""
_CURLY_VALUE = re.compile(_CURLY + r"(?= *$| +#)")
_CURLY_KEY = re.compile(_CURLY + r"(?=:(?: |$))")
_CURLY_IN_FLOW = re.compile(
    r"""("[^"]*")|(?:(?<=[\[{,])|(?<=[\[{,:] ))""" + _CURLY + r"(?= *[,:\]}])"
)

_LINE = re.compile(
    r"""(?P<lead> *(?:- +)*)"""
    r"""(?P<key>(?:"[^"]*"|'[^']*'|[^\s"'“‘\[{#].*?) ?:(?: +|$))?"""
    r"""(?P<value>.*)"""
)


class _Suspect(NamedTuple):
    """A line that may hold a slip, and the lines around it."""

    line: str
    above: list[str]
    """The nearest lines that hold something, nearest first."""
    below: str


class _Repair(NamedTuple):
    """One kind of slip: what to say of it, and how a line might have been meant."""

    complaint: str
    guesses: Callable[[_Suspect], Iterator[str]]
    shows_line: bool = True


def read_yaml(path: Path, problems: Problems) -> Fields | None:
    """The file's mapping, or None once the reason has been reported.

    A mapping may come with errors too: it is then the best guess, for finding further problems.
    """
    text = read_text(path, problems)
    return None if text is None else _mapping(text, str(path), problems, str)


def parse_yaml(
    text: str, path: str, problems: Problems, mend: Callable[[str], str] = str
) -> Fields | None:
    """Read YAML text that is at hand, as `read_yaml` reads a file.

    `mend` may change lines for the parser. Positions are still those of the text as it was typed.
    """
    decoded = decode(text.encode("utf-8", "replace"), path, problems)
    return None if decoded is None else _mapping(decoded, path, problems, mend)


def _mapping(text: str, path: str, problems: Problems, mend: Callable[[str], str]) -> Fields | None:
    with problems.gathering():
        guesses = iter(range(min(_MOST_GUESSES, _LETTERS_TO_SPEND // (len(text) + 1))))
        parse = _best_reading(_readings(text, path, problems, mend), guesses)
        sentences = iter(range(min(_MOST_GUESSES, _LETTERS_FOR_SENTENCES // (len(text) + 1))))
        while failure := parse.failure:
            quoted = next(sentences, None) is not None and _with_sentence_quoted(parse, failure)
            parse = quoted or _repaired(parse, failure, guesses, problems)
        problems.extend(parse.problems)
        return _only_mapping(parse, problems)
    return None


def _readings(
    text: str, path: str, problems: Problems, mend: Callable[[str], str]
) -> Iterator[YamlLines]:
    """The text made fit for the parser: once for each width of tab. Lines keep their numbers."""
    typed = text.split("\n")
    text = _RULER.sub("", ODD_SPACES.sub(" ", mend(_unwrapped(typed, text, path, problems))))
    widths = [2]
    if _ODD_INDENT.search(text):
        steps = re.findall(r"^ {2,8}(?=[^\s#])", text, re.M)
        widths = list(dict.fromkeys([min(map(len, steps), default=2), 2, 4, 8]))
    return (YamlLines(path, typed, _straightened(_spaced(text, width))) for width in widths)


def _unwrapped(lines: list[str], text: str, path: str, problems: Problems) -> str:
    """Without a Markdown fence, or the words around it."""
    if "```" not in text and "~~~" not in text:
        return text
    margin = min(indent_of(line) for line in lines if line.strip())
    fences = {number for number, line in enumerate(lines) if _FENCE.fullmatch(line, margin)}
    inside, kept, strays = len(fences) < 2, [], []
    for number, line in enumerate(lines):
        if number in fences:
            inside = len(fences) < 2 or not inside
        elif not inside and line.strip(" \t-") and not line.lstrip().startswith("#"):
            strays.append(number)
        kept.append(line if inside and number not in fences else "")
    for number in strays[:_MOST_STRAYS]:
        message = "this line is outside the ``` fence and is not read; move it in, or delete it"
        # Words around a fence are chatter, but a key there would be missing from the page.
        is_key = re.match(r" *[a-z_]+: +\S", lines[number])
        (problems.error if is_key else problems.warn)(Position(path, number + 1), message)
    return "\n".join(kept)


def _spaced(text: str, tab_width: int) -> str:
    def spaces(indent: re.Match[str]) -> str:
        visible = re.sub("[\u200b\ufeff]", "", indent[0])
        return visible.replace("\u3000", "  ").expandtabs(tab_width)

    return _ODD_INDENT.sub(spaces, text).replace("\t", " ")


def _straightened(text: str) -> list[str]:
    """A word processor's bullets and quotes as YAML's, except within prose."""
    lines = text.split("\n")
    if not re.search("[“”„‘]|^ *[•◦▪·*‐‑‒–—−] ", text, re.M):
        return lines
    prose_beyond = None
    for number, line in enumerate(lines):
        if not line.strip() or (prose_beyond is not None and indent_of(line) > prose_beyond):
            continue
        lead, key, value = _split_line(_BULLET.sub(r"\1-", line))
        if not key and (curly := _CURLY_KEY.match(value)):
            _, key, value = _split_line(_straight(curly) + value[curly.end() :])
        is_flow = value.startswith(("[", "{"))
        if is_flow:
            value = _CURLY_IN_FLOW.sub(_straight, value)
        elif (key or lead.strip()) and (curly := _CURLY_VALUE.match(value)):
            value = _straight(curly) + value[curly.end() :]
        lines[number] = lead + key + value
        prose_beyond = None
        if value and not is_flow and value[0] not in "#&":
            prose_beyond = len(lead) if key else indent_of(line) - (not lead.strip())
    return lines


def _straight(quotation: re.Match[str]) -> str:
    return f'"{quotation[0][1:-1]}"'


def _split_line(line: str) -> tuple[str, str, str]:
    """Split a line into its indentation and dashes, its key with the colon, and the rest."""
    match = _LINE.match(line)
    assert match
    return match["lead"], match["key"] or "", match["value"]


def _best_reading(sources: Iterator[YamlLines], guesses: Iterator[int]) -> Parse:
    best = Parse(next(sources))
    while best.failure and next(guesses, None) is not None and (source := next(sources, None)):
        best = max(best, Parse(source), key=_progress)
    return best


def _progress(parse: Parse) -> tuple[bool, int, int]:
    return parse.failure is None, parse.line, parse.values


def _with_sentence_quoted(parse: Parse, failure: Failure) -> Parse | None:
    """`Bo: Your landlord: he wants the rent.` has only one meaning, so it is no error."""
    number = failure.noticed.line
    suspect = _suspects(parse, failure).get(number)
    line = _sentence_in_quotes(suspect) if suspect else None
    attempt = Parse(parse.source.with_line(number, line)) if line else None
    return attempt if attempt and _progress(attempt) > _progress(parse) else None


def _repaired(parse: Parse, failure: Failure, guesses: Iterator[int], problems: Problems) -> Parse:
    source, suspects = parse.source, _suspects(parse, failure)
    for repair in _REPAIRS:
        attempts = [
            (number, Parse(source.with_line(number, line)))
            for number, suspect in suspects.items()
            for line in repair.guesses(suspect)
            if line != suspect.line and next(guesses, None) is not None
        ]
        if attempts:
            number, best = max(attempts, key=lambda attempt: _progress(attempt[1]))
            if _progress(best) > _progress(parse):
                position = Position(source.path, number + 1, indent_of(source.typed[number]) + 1)
                problems.error(position, _advice(repair, best.source.lines[number]))
                return best
    raise _beyond_repair(failure, source)


def _suspects(parse: Parse, failure: Failure) -> dict[int, _Suspect]:
    """The parser often notices a slip only some lines after it. The likeliest line comes first."""
    lines = parse.source.lines
    last = min(failure.noticed.line, len(lines) - 1)
    started = failure.started.line
    numbers = [last, *_filled(lines, range(last - 1, parse.line - 1, -1), 2), parse.line, started]
    return {
        number: _Suspect(
            lines[number],
            [lines[above] for above in _filled(lines, range(number - 1, -1, -1), 30)],
            "".join(lines[below] for below in _filled(lines, range(number + 1, len(lines)), 1)),
        )
        for number in numbers
        if number < len(lines) and lines[number].strip() and len(lines[number]) < 20_000
    }


def _filled(lines: list[str], numbers: range, most: int) -> list[int]:
    nearby = (number for number in numbers[:200] if lines[number].strip()[:1] not in ("", "#"))
    return list(islice(nearby, most))


def _advice(repair: _Repair, line: str) -> str:
    if not repair.shows_line:
        return repair.complaint
    words = line.strip()
    if len(words) > 120:
        words = f"{words[:70]} … {words[-40:]}"
    if repair is _REPAIRS[-1]:
        indent = indent_of(line)
        spaces = {0: "no space", 1: "1 space"}.get(indent, f"{indent} spaces")
        return (
            f"{repair.complaint}; with {spaces} before it, it should read `{line[:indent]}{words}`"
        )
    return f"{repair.complaint}; the line should read `{words}`"


def _beyond_repair(failure: Failure, source: YamlLines) -> InputError:
    mark, said = failure.noticed, failure.words
    if "escape" in said or "hexdecimal" in said:
        advice = "a backslash has a meaning inside double quotes; use single quotes"
    elif "quoted scalar" in said:
        mark, advice = failure.started, "this quotation mark is not closed; close it"
    elif "flow" in said:
        mark = failure.started
        advice = (
            "what starts here cannot be read; close each bracket, put commas between entries, "
            "and put quotes around text that holds any of : , [ ] { }"
        )
    else:
        advice = (
            "this line cannot be read; write `key: value` or `- entry`, lined up with its "
            "neighbours, and put quotes around text that holds ': ' or starts with a sign"
        )
    return InputError.at(source.position(mark), advice)


def _only_mapping(parse: Parse, problems: Problems) -> Fields:
    if not parse.documents:
        message = "the file is empty; write `key: value` lines in it, or delete it"
        raise InputError.at(Position(parse.source.path), message)
    first, *others = parse.documents
    for other in others[:1]:
        message = (
            "a second document starts here; give it a file of its own, or delete the --- above"
        )
        problems.error(other.position, message)
    if isinstance(first, Fields):
        return first
    if not isinstance(first, Text):
        message = (
            "the file holds a list; write `key: value` lines, and give each entry its own file"
        )
    elif re.match(r"\w+:\S", first):
        message = "a colon needs a space after it; write `key: value` lines"
    else:
        message = (
            "the file holds only text; write `key: value` lines, or try `hellfire-print import`"
        )
    raise InputError.at(first.position, message)


def _space_after_colon(suspect: _Suspect) -> Iterator[str]:
    lead, key, value = _split_line(suspect.line)
    if match := re.fullmatch(r"([^\W\d][\w'’ -]{0,30}):(?!//)(\S.*)", key + value):
        yield f"{lead}{match[1]}: {match[2]}"


def _space_after_dash(suspect: _Suspect) -> Iterator[str]:
    if match := re.fullmatch(r"( *)-([^\s-].*)", suspect.line):
        yield f"{match[1]}- {match[2]}"


def _closing_bracket(suspect: _Suspect) -> Iterator[str]:
    lead, key, value = _split_line(suspect.line)
    closer = {"[": "]", "{": "}"}.get(value[:1])
    if closer and value.count(value[0]) > value.count(closer):
        value = value.partition(" #")[0].rstrip(", ")
        yield lead + key + value + closer
        yield lead + key + value[:-1] + closer


def _closing_quote(suspect: _Suspect) -> Iterator[str]:
    lead, key, value = _split_line(suspect.line)
    if value.startswith('"') and value.count('"') == 1:
        yield f'{lead}{key}{value.rstrip().removesuffix("”")}"'


def _quotes_around(suspect: _Suspect) -> Iterator[str]:
    lead, key, value = _split_line(suspect.line)
    if key.count("(") > key.count(")"):
        # In `- Whip (acc: 1, WS: 3)`, no colon ends a key.
        key, value = "", key + value
    value = value.rstrip()
    if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'":
        value = value[1:-1]
    elif not re.search(r"""^[-"'\[\]{}*&!|>%@`,?]|: |:$""", value) or re.fullmatch(
        r"[|>][-+\d]*( +#.*)?|&\w+", value
    ):
        return
    if key or lead.strip():
        yield lead + key + in_quotes(value)


def _dash(suspect: _Suspect) -> Iterator[str]:
    lead, key, value = _split_line(suspect.line)
    for neighbour in [*suspect.above[:1], suspect.below]:
        is_entry = neighbour.lstrip().startswith("- ") and indent_of(neighbour) == len(lead)
        if is_entry and not lead.strip() and (not key or (lead and value)):
            yield f"{lead}- {key}{value}"


def _colon(suspect: _Suspect) -> Iterator[str]:
    lead, key, value = _split_line(suspect.line)
    if key or lead.strip():
        return
    if match := re.fullmatch(r"(\w[\w ]{0,30}?) *[=;：] *(.*)", value):
        yield f"{lead}{match[1]}: {match[2]}".rstrip()
    elif len(value.split()) <= 4 and not _is_prose(suspect.above):
        if indent_of(suspect.below) > len(lead) or suspect.below.lstrip().startswith("- "):
            yield f"{lead}{value.rstrip()}:"
        elif match := re.fullmatch(r"(\w+)[ -]+(.*[^.])", value):
            yield f"{lead}{match[1]}: {match[2]}"


def _colon_in_prose(suspect: _Suspect) -> Iterator[str]:
    lead, key, _ = _split_line(suspect.line)
    if key and lead and not lead.strip() and (len(key.split()) > 2 or _is_prose(suspect.above)):
        yield suspect.line.replace(":", ";")


def _indentation(suspect: _Suspect) -> Iterator[str]:
    lead, key, _ = _split_line(suspect.line)
    neighbours = [*suspect.above, suspect.below]
    if key or lead.strip():
        alike = [line for line in neighbours if bool(_split_line(line)[0].strip()) == ("-" in lead)]
        indents = [indent_of(line) for line in alike]
        indents += [len(_split_line(line)[0]) for line in neighbours]
    else:
        indents = [indent_of(line) + step for line in suspect.above[:1] for step in (0, 2)]
    for indent in dict.fromkeys(indents):
        yield " " * indent + suspect.line.lstrip()


def _sentence_in_quotes(suspect: _Suspect) -> str | None:
    """The line with quotes around its value, if that can only be a sentence that holds a colon.

    The word before the colon must not look like a key, in case two lines were joined.
    """
    lead, key, value = _split_line(suspect.line.rstrip())
    before, _, after = value.partition(": ")
    is_sentence = re.match(r"[^\W\d]|<<", before) and re.search(r"[.!?…]\W?$|( \S+){2}", after)
    is_like_a_key = re.search(r"(^[a-z]\S*|[.!?]( +\S+){1,2}|_\w+|  \S+)$", before)
    goes_on = indent_of(suspect.below) > len(lead) or " #" in value
    if not key or "(" in key or not is_sentence or is_like_a_key or goes_on:
        return None
    return lead + key + in_quotes(value)


def _is_prose(above: list[str]) -> bool:
    return bool(above) and len(_split_line(above[0])[2].split()) > 5


_REPAIRS = (
    _Repair("a colon needs a space after it", _space_after_colon),
    _Repair("a list's dash needs a space after it", _space_after_dash),
    _Repair("a bracket is not closed", _closing_bracket),
    _Repair("a quotation mark is not closed", _closing_quote),
    _Repair("this text holds ': ' or a sign that means something in YAML", _quotes_around),
    _Repair("an entry in a list starts with a dash", _dash),
    _Repair("a key needs a colon after it", _colon),
    _Repair(
        "a colon in unquoted text is read as ending a key; put | after the key above, "
        "and start the text on the next line, indented",
        _colon_in_prose,
        shows_line=False,
    ),
    _Repair("this line is not lined up with those it belongs with", _indentation),
)
