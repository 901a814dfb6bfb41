"""Which headings of a spreadsheet name a Discipline, a merit or a flaw."""

from hellfire_print.input.spelling import fold
from hellfire_print.systems.importing import RatedList
from hellfire_print.systems.v5.model.rules import Rules


def _is_discipline(heading: str, rules: Rules) -> bool:
    return fold(heading) in map(fold, rules.disciplines)


RATED_LISTS = (
    RatedList("disciplines", _is_discipline, detail_key="powers"),
    RatedList("merits"),
    RatedList("flaws"),
)
