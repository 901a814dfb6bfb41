"""The merits and flaws that come with a predator type, which Progeny leaves out of its exports."""

from collections.abc import Mapping
from typing import NamedTuple

from hellfire_print.reading.notation import find


class Granted(NamedTuple):
    """The merits and flaws that every vampire of one predator type has, with their dots."""

    merits: Mapping[str, int] = {}
    flaws: Mapping[str, int] = {}


_GRANTED = {
    "Alleycat": Granted(merits={"Criminal Contacts": 3}),
    "Bagger": Granted(merits={"Iron Gullet": 3}, flaws={"Enemy": 2}),
    "Blood Leech": Granted(flaws={"Prey Exclusion": 2}),
    "Cleaver": Granted(merits={"Herd": 2}, flaws={"Dark Secret": 1}),
    "Consensualist": Granted(flaws={"Masquerade Breacher": 1, "Prey Exclusion": 1}),
    "Extortionist": Granted(),
    "Farmer": Granted(flaws={"Farmer": 2}),
    "Graverobber": Granted(merits={"Iron Gullet": 3, "Haven": 1}, flaws={"Obvious Predator": 2}),
    "Grim Reaper": Granted(merits={"Allies": 1}, flaws={"Prey Exclusion": 1}),
    "Montero": Granted(merits={"Retainers": 2}),
    "Osiris": Granted(),
    "Pursuer": Granted(merits={"Bloodhound": 1, "Contacts": 1}),
    "Roadside Killer": Granted(merits={"Herd": 2}, flaws={"Prey Exclusion": 1}),
    "Sandman": Granted(merits={"Resources": 1}),
    "Scene Queen": Granted(merits={"Fame": 1, "Contact": 1}),
    "Siren": Granted(merits={"Beautiful": 2}, flaws={"Enemy": 1}),
    "Trapdoor": Granted(merits={"Haven": 1}),
}


def granted_by(predator_type: str) -> Granted | None:
    """What the type always gives, or None if the type is not known."""
    return find(_GRANTED, predator_type)
