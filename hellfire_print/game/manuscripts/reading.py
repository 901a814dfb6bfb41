"""Finds a game's documents, and reads the characters in one: at every build, or for `import`."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from hellfire_print.assets.confinement import inside
from hellfire_print.game.files.finding import YAML_SUFFIXES
from hellfire_print.game.files.setup import Setup
from hellfire_print.game.manuscripts.characters import transcript_of
from hellfire_print.game.manuscripts.fields import Field, each_character, fields_in
from hellfire_print.game.manuscripts.labelled_lines import EMPTIED, with_whole_words
from hellfire_print.game.manuscripts.vocabulary import Vocabulary
from hellfire_print.game.settings import Meaning
from hellfire_print.input.files import entries, is_folder, matching
from hellfire_print.input.manuscripts.files import (
    MANUSCRIPTS,
    UNREADABLE,
    WORD_FILES,
    Manuscript,
    read_manuscript,
)
from hellfire_print.input.manuscripts.lines import lines_of, unmarked
from hellfire_print.input.model import validate
from hellfire_print.input.notation import entries_in
from hellfire_print.input.prose.cuts import UnclosedError, without_comments
from hellfire_print.input.spelling import quoted, remedy
from hellfire_print.input.tree import Fields, Node, Text, fields_at, lookup, text_at
from hellfire_print.input.yaml.file import parse_yaml
from hellfire_print.problems import InputError, Position, Problems
from hellfire_print.systems import load_system
from hellfire_print.systems.importing import Transcript

_MOST_LINES = 10_000
FRONT_MATTER = re.compile(
    r"(?s)\s*---[ \t]*\n(?=(?:\s*#[^\n]*\n)*\s*\w[\w -]*:\s)(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)"
)
_KINDS = (*MANUSCRIPTS, *UNREADABLE)


def listed_documents(setup: Setup, problems: Problems) -> list[Path]:
    """Each file that a path or pattern finds. A folder stands for the documents in it."""
    patterns, position = setup.settings.characters, setup.settings.position("characters")
    found: dict[Path, None] = {}
    for pattern in patterns:
        try:
            found |= dict.fromkeys(_documents(pattern, setup.folder))
        except ValueError as error:
            problems.error(position, f"characters: {error}")
    stems = {path.stem for path in found if path.suffix.lower() in MANUSCRIPTS}
    for path in (each for folder in {it.parent for it in found} for each in entries(folder)):
        is_missed = path not in found and path.stem not in stems and path.name[0] not in "~."
        if is_missed and (advice := UNREADABLE.get(path.suffix.lower())):
            problems.warn(Position(str(path)), f"this file is no part of the game: {advice}")
    if patterns and not found and not problems.errors:
        message = f"no document fits {', '.join(patterns)}; give their path from this file's folder"
        problems.warn(position, f"characters: {message}")
    # An export lies beside the file that it was made from.
    return [path for path in found if path.suffix.lower() in MANUSCRIPTS or path.stem not in stems]


def check_headings(setup: Setup, problems: Problems) -> None:
    """Report each entry of `headings:` that means nothing, whose text a player would get."""
    for heading, meaning in setup.settings.headings.items():
        if not (vocabulary := vocabulary_of(setup, setup.system)).meaning_of(meaning):
            keys = ("section", "ignore", *dict.fromkeys(vocabulary.model.known_keys().values()))
            message = f"{quoted(heading)} cannot mean {quoted(meaning.means)}"
            problems.error(
                meaning.position(), f"headings: {message}; {remedy(meaning.means, keys)}"
            )


def vocabulary_of(setup: Setup, system: str) -> Vocabulary:
    """What headings mean in that system, under the game's rules and `headings:`."""
    settings, rules = setup.settings, setup.rules(system, Problems())
    rounds = lookup(setup.tree.fields, "rounds")
    named = entries_in(rounds) if isinstance(rounds, Text) else rounds or ()
    sections = {str(it): Meaning(means="section") for it in named if isinstance(it, Text)}
    return Vocabulary(load_system(system), rules, {**sections, **settings.headings}, settings.title)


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
        transcript, *more = transcripts_in(
            manuscript, path, given, vocabulary, problems, is_whole=is_whole
        )
        if more:
            message = "here the ratings of a second character start; give each a file of its own"
            raise InputError.at(more[0].fields.position, message)
        fields = transcript.fields
        if is_whole and not lookup(fields, "format"):
            fields = fields_at({**fields, "format": 2}, fields.position)
        if transcript.compare and (
            own := validate(vocabulary.model, fields, Problems(), vocabulary.rules)
        ):
            problems.extend(transcript.compare(own, vocabulary.rules))
        return fields
    return None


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


def transcripts_in(
    manuscript: Manuscript,
    path: Path,
    given: Mapping[str, Node],
    vocabulary: Vocabulary,
    problems: Problems,
    *,
    is_whole: bool = True,
) -> list[Transcript]:
    """Each character in the document, of which there is at least one. Raises InputError."""
    start = Position(str(path))
    manuscript.warn_of_losses(path, problems, vocabulary.title)
    characters = each_character(fields_of(manuscript.text, path, vocabulary), vocabulary)
    return [
        transcript_of(it, given, start, vocabulary, problems, is_whole=is_whole)
        for it in characters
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


def _documents(pattern: str, folder: Path) -> Iterator[Path]:
    if Path(pattern).anchor or ".." in Path(pattern.replace("\\", "/")).parts:
        raise ValueError(
            f"{quoted(pattern)} leads outside the game's folder; move the files into it"
        )
    pattern = f"{pattern}/*" if is_folder(folder / pattern) else pattern
    is_one_file = not set("*?") & set(pattern)
    paths = matching(folder, pattern)
    if is_one_file and not paths:
        inside(folder, folder, pattern)
    for path in paths:
        if path.suffix.lower() in _KINDS:
            inside(folder, folder, path.relative_to(folder).as_posix())
            yield path
        elif is_one_file and path.suffix.lower() not in YAML_SUFFIXES:
            raise ValueError(
                f"{quoted(pattern)} is no document; save it as .docx, .odt, .md or .txt"
            )
