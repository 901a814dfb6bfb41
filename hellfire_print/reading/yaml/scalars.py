"""One YAML scalar as the text that its author meant."""

import re

from yaml import ScalarEvent

from hellfire_print.problems import Position, Problems
from hellfire_print.reading.spelling import quoted
from hellfire_print.reading.tree import Text, text_at
from hellfire_print.reading.yaml.source import ParserPosition, YamlLines, indent_of

_COMMENT = re.compile(r"(?P<before> *)#(?P<after> *)(?P<words>[^\s#].*)")


def scalar_text(
    event: ScalarEvent, start: ParserPosition, end: ParserPosition, source: YamlLines
) -> Text:
    """The text of a scalar, with its paragraphs, and its lines where it may be a list."""
    value = event.value
    if not event.style and value in ("~", "null") and not event.tag:
        value = ""
    if start.line == end.line or event.style == "|":
        return text_at(value, source.position(start))
    lines = [line.strip() for line in source.between(start, end)]
    if event.style == ">" or "" in lines:
        value = _with_blank_lines(value)
    text = text_at(value, source.position(start))
    on_its_own_line = indent_of(source.lines[start.line]) == start.column
    if not event.style and (on_its_own_line or lines[1].startswith("- ")):
        text.lines = tuple(filter(None, lines))
    return text


def _with_blank_lines(folded: str) -> str:
    """YAML folds a blank line to one line feed, except beside a line that is indented further."""
    parts = re.split(r"(\n+)", folded)
    for index in range(1, len(parts), 2):
        if not parts[index - 1].startswith(" ") and not parts[index + 1].startswith(" "):
            parts[index] = "\n\n"
    return "".join(parts)


def warn_if_cut_short(
    value: str, end: ParserPosition, source: YamlLines, problems: Problems
) -> None:
    """Warn of a comment that starts with ` #` and may be meant as more of the unquoted text."""
    number, column = end.line, end.column
    if number >= len(source.lines):
        return
    comment = _COMMENT.match(source.lines[number], column)
    if not comment and column == len(source.lines[number]) and " " in value:
        following = "".join(source.lines[number + 1 : number + 2])
        if re.match(r" +#\d", following):
            number, comment = number + 1, _COMMENT.match(following)
    if comment and _continues(value, comment):
        lost = comment[0].strip()
        column = len(source.typed[number].rstrip()) - len(lost)
        problems.warn(
            Position(source.path, number + 1, column + 1),
            f"{quoted(lost)} is read as a comment and is not printed; put the whole text in "
            "quotes, or, if it is a comment, put two spaces before the # and one after",
        )


def _continues(value: str, comment: re.Match[str]) -> bool:
    is_tight, is_numbered = not comment["after"], comment["words"][0].isdigit()
    if not value:
        return is_tight
    if not any(letter.isalpha() for letter in value):
        return False
    if is_tight and is_numbered:
        return True
    if len(comment["before"]) > 1 or value[-1].isdigit() or value[-1] == ")":
        return False
    words = len(value.split())
    return is_numbered or words >= (2 if is_tight else 4)
