"""Which headings of a spreadsheet name a Skill, a Background, a merit or a flaw."""

import re
from functools import partial

from hellfire_print.input.notation import find
from hellfire_print.input.spelling import fold
from hellfire_print.systems.hellfire_gulch.model.rules import Rules
from hellfire_print.systems.hellfire_gulch.model.stats import Stat
from hellfire_print.systems.importing import RatedList

_COMMON_SKILLS = re.compile(
    "academics|acrobatics|alertness|animalken|athletics|awareness|crafts?|empathy|enigmas"
    "|etiquette|expression|firstaid|history|horsemanship|intimidation|investigation|larceny|law"
    "|leadership|linguistics|math(s|ematics)?|medicine|music|occult|performance|persuasion|poker"
    "|politics|repair|ride|science|seduction|stealth|streetwise|subterfuge|survival"
)
_ACTIVITY = re.compile(r"(?i)\w\win(g|['’ʼ´`])$")
_BOOKKEEPING = re.compile(
    "(?i)(attend|bill|book|build|camp|cast|com|even|hous|lodg|miss|morn|ow|park|pay|pend|play"
    "|print|rank|rat|remain|room|seat|sleep|spend|stand|start|stay|wait|warn)ing$"
)
"""Words in -ing that an organiser's own columns have."""


def _is_skill(heading: str, rules: Rules) -> bool:
    named = (fold(rules.shifting.skill), fold(rules.rites.skill))
    if rules.usual_stat(heading) or fold(heading) in named:
        return True
    is_activity = _ACTIVITY.search(heading) and not _BOOKKEEPING.fullmatch(heading.split()[-1])
    return bool(is_activity or _COMMON_SKILLS.fullmatch(fold(heading)))


def _is_listed(section: str, heading: str, rules: Rules) -> bool:
    return find(getattr(rules, section), heading) is not None


RATED_LISTS = (
    *(RatedList(key, partial(_is_listed, key)) for key in ("backgrounds", "merits", "flaws")),
    RatedList(
        "skills",
        _is_skill,
        detail_key="stat",
        is_detail=lambda word: Stat.named(word) is not None,
        has_level_zero=True,
        takes_any_name=True,
    ),
)
