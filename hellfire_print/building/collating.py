"""Completes the jobs that are made from a game's finished packets."""

from collections.abc import Sequence
from dataclasses import replace

from hellfire_print.building.drawn import unpack_contents
from hellfire_print.building.fingerprints import fingerprint
from hellfire_print.building.planning import Job
from hellfire_print.games.game import Member
from hellfire_print.systems.system import Data


def with_packets(job: Job, packets: Sequence[tuple[Member, bytes]]) -> Job:
    """Give a template the `envelopes`, and a document that has no template the pages."""
    if not job.parts:
        return replace(job, packets=tuple(drawn for _, drawn in packets))
    envelopes = _envelopes(packets)
    parts = (
        part._replace(
            data=part.data | {"envelopes": envelopes}, key=fingerprint(part.key, envelopes)
        )
        for part in job.parts
    )
    return replace(job, parts=tuple(parts))


def _envelopes(packets: Sequence[tuple[Member, bytes]]) -> list[Data]:
    envelopes, printed = [], 0
    for member, drawn in packets:
        contents = unpack_contents(drawn)
        sides = sum(part["sides"] for part in contents)
        sides += sides % 2
        envelopes.append(
            {
                "id": member.id,
                "name": member.character.name,
                "player": member.character.player,
                "contents": contents,
                "first_page": printed + 1,
                "last_page": printed + sides,
            }
        )
        printed += sides
    return envelopes
