"""Tells what a player wrote in a Foundry actor from what Foundry keeps there for itself."""

import re

_ANYWHERE = {
    *("_id", "id", "_key", "_stats", "uuid", "folder", "sort", "ownership", "permission", "flags"),
    *("prototypeToken", "token", "settings", "macroid", "dataItemId", "timestamp", "gamesystem"),
    *("label", "displayName", "paths", "activeWhen", "unless", "applyTo", "group", "formOverride"),
    *("sortedSkills", "sortedAttributes", "itemModifiers", "derivedXP", "activeForm", "forms"),
    *("selectedDiscipline", "selectedDisciplinePower", "selectedEdge", "selectedEdgePerk"),
    *("selectedGift", "selectedGiftPower", "crinosHealth"),
}
_PATHS = re.compile(
    r"""
    (?:items|effects)\.(?:img|icon)
    | effects\.(?!name|description).*
    | items\.(?:system|data)\.source\..*
    | (?:system|data)\.(?:
        (?:health|willpower)\.value
        | (?:hunger|rage|humanity)\.max
        | (?:attributes|abilities|skills|disciplines|edges|gifts|renown|\w+dicepools)
          \.[^.]+\.(?:name|type|powers\..*|perks\..*|pools\..*)
    )
    """,
    re.VERBOSE,
)
_UNCHANGED = {"system.rage.value": "1", "data.rage.value": "1"}
"""Every actor starts with these, whatever its kind."""
_FOUNDRYS_OWN = re.compile(r"true|(?:WOD5E|VTM5E)\.[\w.]+|(?:icons|systems)/\S+|<p>\s*</p>")
"""A switch, a key of the translations, a stock picture or an editor that was left empty."""


def is_content(path: str, text: str) -> bool:
    """Whether the value at that dotted path is one that its author would miss."""
    return not (
        _ANYWHERE.intersection(path.split("."))
        or _PATHS.fullmatch(path)
        or _UNCHANGED.get(path) == text
        or _FOUNDRYS_OWN.fullmatch(text)
    )
