"""Completes the jobs that are made from a game's finished packets."""

from collections.abc import Sequence
from dataclasses import replace

from hellfire_print.building.drawn import unpack_contents
from hellfire_print.building.fingerprints import fingerprint
from hellfire_print.building.planning import Job
from hellfire_print.games.game import Member
from hellfire_print.pdf.leaves import page_ranges
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems.system import Data


def with_packets(job: Job, packets: Sequence[tuple[Member, bytes]]) -> Job:
    """Give a template the `envelopes`, and a document that has no template the pages."""
    if not job.parts:
        return replace(job, packets=tuple(drawn for _, drawn in packets))
    envelopes = _envelopes(packets, job.options)
    parts = (
        part._replace(
            data=part.data | {"envelopes": envelopes}, key=fingerprint(part.key, envelopes)
        )
        for part in job.parts
    )
    return replace(job, parts=tuple(parts))


def _envelopes(packets: Sequence[tuple[Member, bytes]], options: PrintOptions) -> list[Data]:
    contents = [unpack_contents(drawn) for _, drawn in packets]
    ranges = page_ranges((sum(part["leaves"] for part in each) for each in contents), options)
    return [
        {
            "id": member.id,
            "name": member.character.name,
            "player": member.character.player,
            "contents": own,
            "first_page": first,
            "last_page": last,
        }
        for (member, _), own, (first, last) in zip(packets, contents, ranges, strict=True)
    ]
