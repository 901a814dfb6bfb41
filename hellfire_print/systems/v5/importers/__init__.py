"""Readers of other programs' characters. Each is loaded only when a file needs it."""

from hellfire_print.input.spelling import fold
from hellfire_print.problems import Problems
from hellfire_print.systems.importing import RatedList, Transcript
from hellfire_print.systems.v5.model.rules import Rules

_UNKNOWN = (
    "this is neither a Progeny character, which has `attributes`, nor a Foundry actor, which has "
    "`type` and `system`; export the character from one of those as JSON"
)


def _is_discipline(heading: str, rules: Rules) -> bool:
    return fold(heading) in map(fold, rules.disciplines)


RATED_LISTS = (
    RatedList("disciplines", _is_discipline, detail_key="powers"),
    RatedList("merits"),
    RatedList("flaws"),
)
"""The lists whose entries may each have a column of a spreadsheet."""


def read_json_exports(text: str, path: str, problems: Problems) -> list[Transcript]:
    """A transcript of the file's character, or of each in its list."""
    from hellfire_print.systems.v5.importers.foundry import is_actor, read_actor
    from hellfire_print.systems.v5.importers.json_object import read_objects
    from hellfire_print.systems.v5.importers.progeny import read_progeny

    transcripts = []
    with problems.gathering():
        for export in read_objects(text, path):
            if export.holds("attributes"):
                transcripts.append(read_progeny(export, problems))
            elif not is_actor(export):
                problems.error(export.position, _UNKNOWN)
            elif transcript := read_actor(export, problems):
                transcripts.append(transcript)
    return transcripts
