"""A document's text to its characters: for a game that lists it, and for `import`."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from hellfire_print.game.manuscripts.characters import draft_of
from hellfire_print.game.manuscripts.fields import (
    EMPTIED,
    Field,
    each_character,
    fields_in,
    with_whole_words,
)
from hellfire_print.game.manuscripts.vocabulary import Vocabulary
from hellfire_print.input.manuscripts.files import WORD_FILES, Manuscript, read_manuscript
from hellfire_print.input.manuscripts.lines import lines_of, unmarked
from hellfire_print.input.model import validate
from hellfire_print.input.prose.comments import UnclosedError, without_comments
from hellfire_print.input.tree import Fields, Node, fields_at, lookup, text_at
from hellfire_print.input.yaml.file import parse_yaml
from hellfire_print.problems import InputError, Position, Problems
from hellfire_print.systems.importing import Draft

_MOST_LINES = 10_000

FRONT_MATTER = re.compile(
    r"(?s)\s*---[ \t]*\n(?=(?:\s*#[^\n]*\n)*\s*\w[\w -]*:\s)(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)"
)


def front_matter(manuscript: Manuscript, path: Path, problems: Problems) -> Fields:
    """The keys between two lines of `---` at the top, if there are any."""
    found = FRONT_MATTER.match(manuscript.text)
    if not found:
        return fields_at({}, Position(str(path)))
    lines = found[1].split("\n")
    lines = list(map(unmarked, lines)) if path.suffix.lower() in WORD_FILES else lines
    text = "\n" * manuscript.text.count("\n", 0, found.start(1)) + "\n".join(lines)
    if (fields := parse_yaml(text, str(path), problems)) is None:
        raise InputError
    return fields


def drafts_in(
    manuscript: Manuscript,
    path: Path,
    given: Mapping[str, Node],
    vocabulary: Vocabulary,
    problems: Problems,
    *,
    is_whole: bool = True,
) -> list[Draft]:
    """Each character in the document, of which there is at least one. Raises InputError."""
    start = Position(str(path))
    manuscript.warn_of_losses(path, problems, vocabulary.title)
    characters = each_character(fields_of(manuscript.text, path, vocabulary), vocabulary)
    return [
        draft_of(it, given, start, vocabulary, problems, is_whole=is_whole) for it in characters
    ]


def fields_of(typed: str, path: Path, vocabulary: Vocabulary) -> list[Field]:
    """All that a document's text says, in its order. Raises InputError."""
    if typed.count("\n") > _MOST_LINES:
        message = f"the file is over the limit of {_MOST_LINES:,} lines; split it"
        raise InputError.at(Position(str(path), _MOST_LINES + 1), message)
    is_plain = path.suffix.lower() == ".txt"
    typed = with_whole_words(typed) if is_plain or not re.search("(?m)^#+ ", typed) else typed
    typed = text_at(typed.expandtabs(4), Position(str(path)))
    try:
        text = without_comments(typed, is_file=True)
    except UnclosedError as error:
        before = error.opening.join(typed.split(error.opening)[: error.earlier + 1])
        raise InputError.at(Position(str(path), before.count("\n") + 1), str(error)) from None
    lines = lines_of(text, typed, str(path), is_plain=is_plain)
    return fields_in([line for line in lines if line.raw != EMPTIED], vocabulary)


def read_document(
    path: Path,
    vocabulary_for: Callable[[Fields], Vocabulary],
    problems: Problems,
    *,
    is_whole: bool,
) -> Fields | None:
    """The one character of a game's document, or None once the reason has been reported."""
    if (manuscript := read_manuscript(path, problems)) is None:
        return None
    with problems.gathering():
        given = front_matter(manuscript, path, problems)
        vocabulary = vocabulary_for(given)
        draft, *more = drafts_in(manuscript, path, given, vocabulary, problems, is_whole=is_whole)
        if more:
            message = "here the ratings of a second character start; give each a file of its own"
            raise InputError.at(more[0].fields.position, message)
        fields = draft.fields
        if is_whole and not lookup(fields, "format"):
            fields = fields_at({**fields, "format": 2}, fields.position)
        if draft.compare and (
            own := validate(vocabulary.model, fields, Problems(), vocabulary.rules)
        ):
            problems.extend(draft.compare(own, vocabulary.rules))
        return fields
    return None
