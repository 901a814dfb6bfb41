"""A YAML file as a tree. After a slip of syntax, reading goes on with the line as it was meant."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from hellfire_print.problems import InputError, Position, Problems
from hellfire_print.reading.decoding import decode, read_text
from hellfire_print.reading.tree import Fields, Text
from hellfire_print.reading.yaml.repairs import REPAIRS, Repair, Suspect, sentence_in_quotes
from hellfire_print.reading.yaml.source import YamlLines, indent_of, readings
from hellfire_print.reading.yaml.tree import Failure, Parse

# Each guess at a repair parses the file again; this bounds the letters parsed in all.
_LETTERS_TO_SPEND = 300_000
_MOST_GUESSES = 300
_LETTERS_FOR_SENTENCES = 3_000_000


def read_yaml(path: Path, problems: Problems) -> Fields | None:
    """The file's mapping, or None once the reason has been reported.

    A mapping may come with errors too: it is then the best guess, for finding further problems.
    """
    text = read_text(path, problems)
    return None if text is None else _mapping(text, str(path), problems)


def parse_yaml(text: str, path: str, problems: Problems) -> Fields | None:
    """Read YAML text that is at hand, as `read_yaml` reads a file."""
    decoded = decode(text.encode("utf-8", "replace"), path, problems)
    return None if decoded is None else _mapping(decoded, path, problems)


def _mapping(text: str, path: str, problems: Problems) -> Fields | None:
    with problems.gathering():
        guesses = iter(range(min(_MOST_GUESSES, _LETTERS_TO_SPEND // (len(text) + 1))))
        parse = _best_reading(readings(text, path, problems), guesses)
        sentences = iter(range(min(_MOST_GUESSES, _LETTERS_FOR_SENTENCES // (len(text) + 1))))
        while failure := parse.failure:
            quoted = next(sentences, None) is not None and _with_sentence_quoted(parse, failure)
            parse = quoted or _repaired(parse, failure, guesses, problems)
        problems.extend(parse.problems)
        return _only_mapping(parse, problems)
    return None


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
    line = sentence_in_quotes(suspect) if suspect else None
    attempt = Parse(parse.source.with_line(number, line)) if line else None
    return attempt if attempt and _progress(attempt) > _progress(parse) else None


def _repaired(parse: Parse, failure: Failure, guesses: Iterator[int], problems: Problems) -> Parse:
    source, suspects = parse.source, _suspects(parse, failure)
    for repair in REPAIRS:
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


def _suspects(parse: Parse, failure: Failure) -> dict[int, Suspect]:
    """The parser often notices a slip only some lines after it. The likeliest line comes first."""
    lines = parse.source.lines
    last = min(failure.noticed.line, len(lines) - 1)
    started = failure.started.line
    numbers = [last, *_filled(lines, range(last - 1, parse.line - 1, -1), 2), parse.line, started]
    return {
        number: Suspect(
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


def _advice(repair: Repair, line: str) -> str:
    if not repair.shows_line:
        return repair.complaint
    words = line.strip()
    if len(words) > 120:
        words = f"{words[:70]} … {words[-40:]}"
    if repair is REPAIRS[-1]:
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
