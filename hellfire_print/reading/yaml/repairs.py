"""The slips that break YAML's syntax. Each offers the ways in which a line might have been meant.

A guess counts only if the parser then gets further, so a rule here may guess freely.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hellfire_print.reading.yaml.source import in_quotes, indent_of, split_line


class Suspect(NamedTuple):
    """A line that may hold a slip, and the lines around it."""

    line: str
    above: list[str]
    """The nearest lines that hold something, nearest first."""
    below: str


class Repair(NamedTuple):
    """One kind of slip: what to say of it, and how a line might have been meant."""

    complaint: str
    guesses: Callable[[Suspect], Iterator[str]]
    shows_line: bool = True


def _space_after_colon(suspect: Suspect) -> Iterator[str]:
    lead, key, value = split_line(suspect.line)
    if match := re.fullmatch(r"([^\W\d][\w'’ -]{0,30}):(?!//)(\S.*)", key + value):
        yield f"{lead}{match[1]}: {match[2]}"


def _space_after_dash(suspect: Suspect) -> Iterator[str]:
    if match := re.fullmatch(r"( *)-([^\s-].*)", suspect.line):
        yield f"{match[1]}- {match[2]}"


def _closing_bracket(suspect: Suspect) -> Iterator[str]:
    lead, key, value = split_line(suspect.line)
    closer = {"[": "]", "{": "}"}.get(value[:1])
    if closer and value.count(value[0]) > value.count(closer):
        value = value.partition(" #")[0].rstrip(", ")
        yield lead + key + value + closer
        yield lead + key + value[:-1] + closer


def _closing_quote(suspect: Suspect) -> Iterator[str]:
    lead, key, value = split_line(suspect.line)
    if value.startswith('"') and value.count('"') == 1:
        yield f'{lead}{key}{value.rstrip().removesuffix("”")}"'


def _quotes_around(suspect: Suspect) -> Iterator[str]:
    lead, key, value = split_line(suspect.line)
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


def _dash(suspect: Suspect) -> Iterator[str]:
    lead, key, value = split_line(suspect.line)
    for neighbour in [*suspect.above[:1], suspect.below]:
        is_entry = neighbour.lstrip().startswith("- ") and indent_of(neighbour) == len(lead)
        if is_entry and not lead.strip() and (not key or (lead and value)):
            yield f"{lead}- {key}{value}"


def _colon(suspect: Suspect) -> Iterator[str]:
    lead, key, value = split_line(suspect.line)
    if key or lead.strip():
        return
    if match := re.fullmatch(r"(\w[\w ]{0,30}?) *[=;：] *(.*)", value):
        yield f"{lead}{match[1]}: {match[2]}".rstrip()
    elif len(value.split()) <= 4 and not _is_prose(suspect.above):
        if indent_of(suspect.below) > len(lead) or suspect.below.lstrip().startswith("- "):
            yield f"{lead}{value.rstrip()}:"
        elif match := re.fullmatch(r"(\w+)[ -]+(.*[^.])", value):
            yield f"{lead}{match[1]}: {match[2]}"


def _colon_in_prose(suspect: Suspect) -> Iterator[str]:
    lead, key, _ = split_line(suspect.line)
    if key and lead and not lead.strip() and (len(key.split()) > 2 or _is_prose(suspect.above)):
        yield suspect.line.replace(":", ";")


def _indentation(suspect: Suspect) -> Iterator[str]:
    lead, key, _ = split_line(suspect.line)
    neighbours = [*suspect.above, suspect.below]
    if key or lead.strip():
        alike = [line for line in neighbours if bool(split_line(line)[0].strip()) == ("-" in lead)]
        indents = [indent_of(line) for line in alike]
        indents += [len(split_line(line)[0]) for line in neighbours]
    else:
        indents = [indent_of(line) + step for line in suspect.above[:1] for step in (0, 2)]
    for indent in dict.fromkeys(indents):
        yield " " * indent + suspect.line.lstrip()


def sentence_in_quotes(suspect: Suspect) -> str | None:
    """The line with quotes around its value, if that can only be a sentence that holds a colon.

    The word before the colon must not look like a key, in case two lines were joined.
    """
    lead, key, value = split_line(suspect.line.rstrip())
    before, _, after = value.partition(": ")
    is_sentence = re.match(r"[^\W\d]|<<", before) and re.search(r"[.!?…]\W?$|( \S+){2}", after)
    is_like_a_key = re.search(r"(^[a-z]\S*|[.!?]( +\S+){1,2}|_\w+|  \S+)$", before)
    goes_on = indent_of(suspect.below) > len(lead) or " #" in value
    if not key or "(" in key or not is_sentence or is_like_a_key or goes_on:
        return None
    return lead + key + in_quotes(value)


def _is_prose(above: list[str]) -> bool:
    return bool(above) and len(split_line(above[0])[2].split()) > 5


REPAIRS = (
    Repair("a colon needs a space after it", _space_after_colon),
    Repair("a list's dash needs a space after it", _space_after_dash),
    Repair("a bracket is not closed", _closing_bracket),
    Repair("a quotation mark is not closed", _closing_quote),
    Repair("this text holds ': ' or a sign that means something in YAML", _quotes_around),
    Repair("an entry in a list starts with a dash", _dash),
    Repair("a key needs a colon after it", _colon),
    Repair(
        "a colon in unquoted text is read as ending a key; put | after the key above, "
        "and start the text on the next line, indented",
        _colon_in_prose,
        shows_line=False,
    ),
    Repair("this line is not lined up with those it belongs with", _indentation),
)
