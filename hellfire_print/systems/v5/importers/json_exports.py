"""Tells which program wrote a JSON file, and hands each character in it to that one's reader."""

from hellfire_print.problems import Problems
from hellfire_print.systems.importing import Draft
from hellfire_print.systems.v5.importers.foundry import is_actor, read_actor
from hellfire_print.systems.v5.importers.json_object import read_objects
from hellfire_print.systems.v5.importers.progeny import read_progeny

_UNKNOWN = (
    "this is neither a Progeny character, which has `attributes`, nor a Foundry actor, which has "
    "`type` and `system`; export the character from one of those as JSON"
)


def read_json_exports(text: str, path: str, problems: Problems) -> list[Draft]:
    """A draft of the file's character, or of each in its list."""
    drafts = []
    with problems.gathering():
        for export in read_objects(text, path):
            if export.holds("attributes"):
                drafts.append(read_progeny(export, problems))
            elif not is_actor(export):
                problems.error(export.position, _UNKNOWN)
            elif draft := read_actor(export, problems):
                drafts.append(draft)
    return drafts
