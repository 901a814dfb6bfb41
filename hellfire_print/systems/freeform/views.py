"""A character's numbers and the game's rules, for templates, `show`, the console and a workbook."""

from typing import TypedDict

from hellfire_print.input.spelling import fold
from hellfire_print.language import _
from hellfire_print.systems import Conditions
from hellfire_print.systems.console import ConsoleModel, Mark, Sheet, Table, Track
from hellfire_print.systems.figure import Figure
from hellfire_print.systems.freeform.engine import figures_of, worded
from hellfire_print.systems.freeform.model import Ability, FormulaRule, FreeformCharacter, Rules
from hellfire_print.systems.system import Columns, Report, View

_USUAL_BOXES = 10


class RatingView(TypedDict):
    """A rating, as the rules give it."""

    name: str
    group: str
    min: int
    max: int


class FormulaView(TypedDict):
    """A number or a track, as the rules give it."""

    name: str
    formula: str


class AbilityView(TypedDict):
    """An ability. `uses` is 0 if there is no limit."""

    name: str
    text: str
    uses: int


class TopicView(TypedDict):
    """A rule. `is_secret` says that only some may read it."""

    title: str
    text: str
    is_secret: bool


class RulesView(TypedDict):
    """The rules, each kind as a list."""

    ratings: list[RatingView]
    numbers: list[FormulaView]
    tracks: list[FormulaView]
    abilities: list[AbilityView]
    topics: list[TopicView]


class CharacterView(TypedDict):
    """A character's numbers by name, and their abilities."""

    ratings: dict[str, int]
    numbers: dict[str, int]
    tracks: dict[str, int]
    abilities: list[AbilityView]


class BlankView(TypedDict):
    """How many boxes a blank sheet draws for each track."""

    tracks: dict[str, int]


def blank_view(rules: Rules) -> BlankView:
    """Each track has room for a character with every rating at its highest, or at its lowest."""
    extremes = (
        {name: getattr(each, end) for name, each in rules.ratings.items()} for end in ("min", "max")
    )
    characters = (FreeformCharacter.model_construct(name="", ratings=each) for each in extremes)
    found = [figures_of(each, rules).tracks for each in characters]
    most = {name: [each[name].value for each in found if name in each] for name in rules.tracks}
    return {"tracks": {name: max(each, default=0) or _USUAL_BOXES for name, each in most.items()}}


def rules_view(rules: Rules) -> RulesView:
    """What templates see as `rules`, besides `safety`."""

    def formulas(table: dict[str, FormulaRule]) -> list[FormulaView]:
        return [{"name": name, "formula": worded(rule, rules)} for name, rule in table.items()]

    return {
        "ratings": [
            {"name": name, "group": each.group, "min": each.min, "max": each.max}
            for name, each in rules.ratings.items()
        ],
        "numbers": formulas(rules.numbers),
        "tracks": formulas(rules.tracks),
        "abilities": [
            {"name": name, "text": each.text, "uses": each.uses or 0}
            for name, each in rules.abilities.items()
        ],
        "topics": [
            {
                "title": title,
                "text": each.text,
                "is_secret": bool(each.known_to) and "everyone" not in map(fold, each.known_to),
            }
            for title, each in rules.topics.items()
        ],
    }


def character_view(character: FreeformCharacter, rules: Rules) -> CharacterView:
    """What templates see as `character`, besides the keys that every game has."""
    figures = figures_of(character, rules)
    return {
        "ratings": figures.ratings,
        "numbers": {name: each.value for name, each in figures.numbers.items()},
        "tracks": {name: each.value for name, each in figures.tracks.items()},
        "abilities": [_ability(each, rules) for each in character.abilities],
    }


def _ability(own: Ability, rules: Rules) -> AbilityView:
    """What the character's entry says wins over the rules."""
    name, listed = rules.ability(own.name) or (own.name, own)
    return {"name": name, "text": own.text or listed.text, "uses": own.uses or listed.uses or 0}


def numbers(character: FreeformCharacter, rules: Rules, conditions: Conditions) -> View:
    """What `show --json` prints."""
    return {key: it for key, it in character_view(character, rules).items() if key != "abilities"}


def reports(character: FreeformCharacter, rules: Rules, conditions: Conditions) -> list[Report]:
    """The tables of `show`."""

    def rows(figures: dict[str, Figure]) -> list[tuple[str, ...]]:
        return [(name, str(each.value), each.working) for name, each in figures.items()]

    own = figures_of(character, rules)
    abilities = (_ability(each, rules) for each in character.abilities)
    uses = [(each["name"], str(each["uses"] or "any")) for each in abilities]
    every = (
        Report("Ratings", ("Rating", "Value"), [(key, str(it)) for key, it in own.ratings.items()]),
        Report("Numbers", ("Number", "Value", "Working"), rows(own.numbers)),
        Report("Tracks", ("Track", "Boxes", "Working"), rows(own.tracks)),
        Report("Abilities", ("Ability", "Uses"), uses),
    )
    return [each for each in every if each.rows]


def rating_columns(rules: Rules) -> list[Columns]:
    """A workbook's column for each rating, and one for abilities if the rules have any."""
    columns: list[Columns] = [
        {
            "columns": {name: each.min if each.default is None else each.default},
            "range": [each.min, each.max],
            "help": f"A whole number from {each.min} to {each.max}.",
        }
        for name, each in rules.ratings.items()
    ]
    abilities: Columns = {
        "columns": {"Abilities": None},
        "help": "Their names, with commas between them.",
    }
    return [*columns, abilities] if rules.abilities else columns


def unused_templates(rules: Rules) -> list[str]:
    """The documents for which those rules give nothing to print."""
    has_numbers = rules.ratings or rules.numbers or rules.tracks
    needs = {
        "blank.xml": has_numbers,
        "roster.xml": has_numbers or rules.abilities,
        "handout.xml": rules.topics or rules.abilities,
        "rules/": rules.topics,
        "screen.xml": rules.topics or rules.abilities,
    }
    return [name for name, is_used in needs.items() if not is_used]


def console_sheet(character: FreeformCharacter, rules: Rules) -> Sheet:
    """A track for each of theirs and for each ability with uses, and their numbers."""
    own = character_view(character, rules)
    tracks = [(f"track {name}", name, boxes, _("Marked")) for name, boxes in own["tracks"].items()]
    tracks += [(f"uses {it['name']}", it["name"], it["uses"], _("Used")) for it in own["abilities"]]
    return Sheet(
        tracks=[
            Track(f"all of {name}", label, boxes, [Mark(name, "X", word)])
            for name, label, boxes, word in tracks
            if boxes
        ],
        tiles=list(own["numbers"].items()),
        tables=[
            Table(_("Ratings"), (), list(own["ratings"].items())),
            Table(_("Abilities"), (), [(it["name"], str(it["text"])) for it in own["abilities"]]),
        ],
    )


CONSOLE = ConsoleModel[FreeformCharacter, Rules](console_sheet)
