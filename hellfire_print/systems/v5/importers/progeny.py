"""Characters exported as JSON by the Progeny character creator."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from hellfire_print.problems import Position, Problem, Problems
from hellfire_print.reading.spelling import fold
from hellfire_print.reading.tree import Text, fields_at
from hellfire_print.systems.system import Data, Draft
from hellfire_print.systems.v5.engine.tracks import health, willpower
from hellfire_print.systems.v5.importers.export import Export, read_export
from hellfire_print.systems.v5.model.character import V5Character
from hellfire_print.systems.v5.model.rules import NAME, Rules
from hellfire_print.systems.v5.model.traits import Attributes, Skills, Traits

_LONGEST_CONCEPT = 80
_TRACKS = {"maxHealth": ("Health", health), "willpower": ("Willpower", willpower)}


def import_progeny(text: str, path: str, problems: Problems) -> list[Draft]:
    export = read_export(text, path, problems)
    if export is None:
        return []
    if not export.holds("attributes"):
        message = "this is no Progeny character, as it has no `attributes`; export it again as JSON"
        problems.error(Position(path), message)
        return []
    fields = _character(export, problems)
    if not fields["name"]:
        fields["name"] = Path(path).stem
        problems.warn(Position(path), "the character has no name, and is given the file's; set it")
    theirs = {key: export.text(key) for key in _TRACKS}
    export.text("version")
    problems.extend(export.unread())
    return [Draft(fields_at(_filled(fields), Position(path)), partial(_differences, theirs))]


def _filled(fields: Data) -> Data:
    return {key: value for key, value in fields.items() if value}


def _character(export: Export, problems: Problems) -> Data:
    predator = export.part("predatorType")
    description = export.text("description")
    is_brief = len(description) <= _LONGEST_CONCEPT and "\n" not in description
    disciplines = _disciplines(export)
    picked = predator.text("pickedDiscipline")
    if picked and fold(picked) not in map(fold, disciplines):
        problems.warn(
            picked.position,
            f"the predator type gives {picked.title()}, but none of its powers is listed, so it "
            "is left out; add it under `disciplines:`",
        )
    humanity = export.text("humanity")
    if humanity == "0":
        problems.warn(humanity.position, "a Humanity of 0 is taken as not filled in; set it")
    return {
        "system": NAME,
        **{key: export.text(key) for key in ("name", "player")},
        "concept" if is_brief else "appearance": description,
        "kind": "vampire",
        **{key: export.text(key) for key in ("clan", "sire", "ambition", "desire")},
        "generation": export.nonzero("generation"),
        "predator_type": predator.text("name"),
        "blood_potency": export.text("bloodPotency"),
        "humanity": export.nonzero("humanity"),
        "hunger": export.part("ephemeral").text("hunger"),
        "attributes": _ratings(export.part("attributes"), Attributes),
        "skills": _ratings(export.part("skills"), Skills),
        "specialties": _specialties(
            export.parts("skillSpecialties") + predator.parts("pickedSpecialties")
        ),
        "disciplines": disciplines,
        "rituals": [_power(each) for each in export.parts("rituals") if each.text("name")],
        **_advantages(export, predator),
        "touchstones": [each for each in map(_touchstone, export.parts("touchstones")) if each],
    }


def _ratings(export: Export, traits: type[Traits]) -> Data:
    known = traits.known_keys()
    ratings = {known[fold(key)]: export.text(key) for key in export if fold(key) in known}
    return {key: dots for key, dots in ratings.items() if traits is Attributes or dots != "0"}


def _specialties(entries: list[Export]) -> Data:
    found: dict[str, list[str]] = {}
    for entry in entries:
        skill = Skills.known_keys().get(fold(entry.text("skill")))
        if skill and (name := entry.text("name")) and name not in found.get(skill, ()):
            found.setdefault(skill, []).append(name)
    return found


def _disciplines(export: Export) -> Data:
    """Progeny lists powers, and a Discipline's rating is their count."""
    powers: dict[str, list[Data]] = {}
    for entry in export.parts("disciplines"):
        if entry.holds("name") and entry.holds("discipline"):
            typed = entry.text("discipline").title()
            name = next((known for known in powers if fold(known) == fold(typed)), typed)
            powers.setdefault(name, []).append(_power(entry))
    return {name: {"rating": len(each), "powers": each} for name, each in powers.items()}


def _described(entry: Export) -> Data:
    texts = dict.fromkeys(filter(None, (entry.text("summary"), entry.text("description"))))
    return {"name": entry.text("name"), "level": entry.nonzero("level"), "text": "\n\n".join(texts)}


def _power(entry: Export) -> Data:
    checks = entry.nonzero("rouseChecks")
    cost = checks and f"{checks} Rouse Check{'' if checks == '1' else 's'}"
    return _filled({**_described(entry), "cost": cost, "roll": entry.text("dicePool")})


def _advantages(export: Export, predator: Export) -> Data:
    found: dict[str, list[Data]] = {"merits": [], "flaws": []}
    lists = {key: export.parts(key) for key in found}
    lists["merits"] += predator.parts("pickedMeritsAndFlaws")
    for usual, entries in lists.items():
        for entry in entries:
            own = f"{fold(entry.text('type'))}s"
            if entry.holds("name"):
                found[own if own in found else usual].append(_filled(_described(entry)))
    return found


def _touchstone(entry: Export) -> Data:
    keys = {"name": "name", "text": "description", "conviction": "conviction"}
    return _filled({ours: entry.text(theirs) for ours, theirs in keys.items()})


def _differences(
    stated: dict[str, Text], character: V5Character, rules: Rules
) -> Iterator[Problem]:
    for key, theirs in stated.items():
        title, work_out = _TRACKS[key]
        ours = work_out(character, rules)
        if theirs and ours and theirs != str(ours.value):
            message = f"{key} is {theirs} here, but the sheet will say {title} {ours}"
            yield Problem(theirs.position, message, "warning")
