"""Characters exported as JSON by the Progeny character creator."""

from hellfire_print.input.notation import find
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.problems import Problems
from hellfire_print.systems.importing import PlainTexts, Transcript, Values
from hellfire_print.systems.v5.importers.json_object import JsonObject
from hellfire_print.systems.v5.importers.transcripts import (
    filled,
    kind_of_vampire,
    rouse_checks,
    transcript_of,
)
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.traits import MOST_DOTS, Attributes, Skills, Traits

_LONGEST_CONCEPT = 80
_STARTING_POTENCY = {"13": 1, "12": 1, "11": 2, "10": 2}
"""By generation, as the creator gives it."""
_ONE_ADVANTAGE = {
    "contact": "contacts",
    "enemies": "enemy",
    "retainers": "retainer",
    "preyexclusionanotherscene": "preyexclusion",
}
"""A predator type's name for a merit or flaw, and the name that the creator's own list has."""
_BOOKKEEPING = {
    *("id", "version", "characterVersion", "availableDisciplineNames", "isCustom"),
    *("amalgamPrerequisites", "prerequisitePowers", "excludes", "logo"),
}


_FLAWS = {
    *("Adversary", "Dark Secret", "Enemy", "Farmer", "Infamy", "Masquerade Breacher"),
    *("Obvious Predator", "Prey Exclusion", "Stalkers"),
}
_PREDATOR_TYPES = {
    "Alleycat": "Criminal Contacts 3",
    "Bagger": "Iron Gullet 3, Enemy 2",
    "Blood Leech": "Prey Exclusion 2",
    "Cleaver": "Herd 2, Dark Secret 1",
    "Consensualist": "Masquerade Breacher 1, Prey Exclusion 1",
    "Extortionist": "",
    "Farmer": "Farmer 2",
    "Graverobber": "Iron Gullet 3, Haven 1, Obvious Predator 2",
    "Grim Reaper": "Allies 1, Prey Exclusion 1",
    "Montero": "Retainers 2",
    "Osiris": "",
    "Pursuer": "Bloodhound 1, Contacts 1",
    "Roadside Killer": "Herd 2, Prey Exclusion 1",
    "Sandman": "Resources 1",
    "Scene Queen": "Fame 1, Contact 1",
    "Siren": "Beautiful 2, Enemy 1",
    "Trapdoor": "Haven 1",
}
"""What each type always gives. Progeny does not export it."""
_LORESHEET_LEVELS = {
    "A Pretty Pet": "Mawla 2, Herd 1, Resources 1",
    "Abandoned Real Estate": "Haven 1",
    "Accomplice": "Haven 1, Contacts 1",
    "Amr-in-Waiting": "Status 5, Adversary 2",
    "Aspiring Anziani": "Status 5",
    "Baby of the Family": "Mawla 1",
    "Bell's Circle": "Mawla 5",
    "Brother or Sister": "Haven 1",
    "Chocolate Drop": "Fame 1, Contacts 1, Stalkers 1",
    "Collaborator": "Resources 1, Status 1",
    "Collabs and Sponsorships": "Fame 2, Allies 2, Contacts 2",
    "Conspirator": "Allies 4",
    "Coordination is Key": "Status 3",
    "Darkest Whispers": "Allies 3",
    "Dealmaker": "Mawla 5",
    "Deep Clearance": "Mask 3, Zeroed 1, Enemy 2",
    "Diplomatic Power": "Status 2",
    "Drawing the Flies": "Herd 3",
    "Father or Mother": "Haven 2, Infamy 1",
    "Favored Protege": "Mawla 5",
    "Financial Problem-solving": "Resources 1",
    "First-Cursed": "Obvious Predator 2",
    "Fresh Cutting": "Status 1",
    "Friend of Beaumont": "Mawla 5",
    "Friendly Benefits": "Mawla 3",
    "Hand of the Heresy": "Dark Secret 1",
    "Hideout": "Allies 4",
    "High Roller": "Resources 2, Herd 2, Adversary 1",
    "Insider Connections": "Retainer 2",
    "Internet Famous": "Resources 2",
    "It's My Job To Know This Stuff": "Status 2",
    "Jeanette's Favorite": "Mawla 4",
    "Know the World": "Haven 3",
    "Long-Lost Relative": "Status 4",
    "Lydia's Lair": "Mawla 4",
    "Martyred Ancestor": "Status 2",
    "Mentor": "Mawla 4",
    "Money Dictates": "Status 3",
    "Money Multiplies": "Resources 3",
    "Money Obfuscates": "Mask 2",
    "Neillson Library": "Haven 2",
    "Newly Made Initiate": "Status 3",
    "Next in Line": "Status 2, Mawla 5",
    "Novice": "Contacts 2",
    "Objects of Desire": "Haven 4, Enemy 2",
    "Off the Back of a Truck": "Contacts 3",
    "On Another Grid Entirely": "Mask 2, Zeroed 1",
    "One of Us": "Resources 2, Allies 2",
    "Pauper Dynasty": "Mawla 5",
    "Prodigal Child": "Contacts 4, Mawla 2, Haven 1",
    "Proud Childe": "Status 2",
    "Ravnos Remains": "Mawla 3",
    "Recent Graduate": "Retainer 2",
    "Recruit": "Mawla 2",
    "Responsible Middle Childe": "Status 2",
    "Rust Never Sleeps": "Mawla 4",
    "Schedule an Appointment": "Retainer 2",
    "Shalim Is": "Herd 2, Dark Secret 1",
    "Since 1913": "Status 4",
    "Spectre Servant": "Allies 4",
    "Sponsorship": "Mawla 3",
    "Station Agent": "Mask 2, Zeroed 1, Haven 2",
    "Superstar": "Fame 3, Resources 3",
    "Suppressing the Beast": "Herd 3",
    "Sway the Low": "Mawla 3",
    "Sympathetic Insider": "Contacts 4",
    "Taught by the Best": "Mawla 3",
    "Taunk's Patron": "Mawla 5",
    "The Art of Disappearing": "Mask 2",
    "The Bear Pack": "Mawla 3",
    "The Don": "Contacts 3, Resources 3",
    "The Dracon": "Mawla 5",
    "The Once and Future Prince": "Resources 5",
    "The Prince's Lieutenant": "Mawla 4",
    "The Silk Hat": "Mawla 5",
    "Therese's Favorite": "Mawla 3",
    "Trained Killer": "Mawla 4",
    "Tyrant's Recognition": "Herd 2, Haven 1",
    "Unusual Connections": "Mawla 5",
    "VIP": "Herd 3, Contacts 2",
    "Vanguard": "Status 3, Haven 2",
    "Ventrue Pillar": "Status 3",
    "Windy City Ally": "Retainer 2",
}
"""What each level of a loresheet always gives. Dots that the player shares out are not here."""


def read_progeny(export: JsonObject, problems: Problems) -> Transcript:
    """A transcript of the character, with a warning for each value that has no place in it."""
    fields = _character(export, problems)
    problems.extend(export.left_out(lambda path, _: _BOOKKEEPING.isdisjoint(path.split("."))))
    return transcript_of(fields, PlainTexts(), export.position, problems)


def _character(export: JsonObject, problems: Problems) -> Values:
    predator, in_play = export.object("predatorType"), export.object("ephemeral")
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
    experience, spent = export.nonzero("experience"), in_play.nonzero("experienceSpent")
    bane = export.text("clanBane")
    return {
        **{key: export.text(key) for key in ("name", "player")},
        "concept" if is_brief else "appearance": description,
        "kind": kind_of_vampire(export.text("clan")),
        **{key: export.text(key) for key in ("clan", "sect", "sire", "ambition", "desire")},
        "bane": {"default": "", "variant": "The clan's variant Bane."}.get(bane, bane),
        "generation": export.nonzero("generation"),
        "predator_type": predator.text("name"),
        "blood_potency": export.nonzero("bloodPotency") or _starting_potency(export),
        "humanity": export.nonzero("humanity"),
        "stains": in_play.nonzero("humanityStains"),
        "hunger": in_play.nonzero("hunger"),
        "attributes": _ratings(export.object("attributes"), Attributes),
        "skills": _ratings(export.object("skills"), Skills),
        "specialties": _specialties(
            export.objects("skillSpecialties") + predator.objects("pickedSpecialties")
        ),
        "disciplines": disciplines,
        **{key: _rituals(export.objects(key)) for key in ("rituals", "ceremonies")},
        **_advantages(export, predator, problems),
        "touchstones": [each for each in map(_touchstone, export.objects("touchstones")) if each],
        "notes": export.text("notes"),
        "sections": filled({"Chronicle": export.text("chronicle")}),
        "experience": f"{experience or 0} ({spent} spent)" if spent else experience,
        "health": export.nonzero("maxHealth"),
        "willpower": export.nonzero("willpower"),
    }


def _starting_potency(export: JsonObject) -> int | None:
    """Older exports say Blood Potency 0 whatever it is."""
    potency = _STARTING_POTENCY.get(export.text("generation"))
    if potency is None or kind_of_vampire(export.text("clan")) != "vampire":
        return None
    return potency + (fold(export.object("predatorType").text("name")) == "bloodleech")


def _ratings(export: JsonObject, traits: type[Traits]) -> Values:
    known = traits.known_keys()
    ratings = {known[fold(key)]: export.text(key) for key in export if fold(key) in known}
    return {key: dots for key, dots in ratings.items() if traits is Attributes or dots != "0"}


def _specialties(entries: list[JsonObject]) -> Values:
    found: dict[str, list[str]] = {}
    for entry in entries:
        skill = Skills.known_keys().get(fold(entry.text("skill")))
        if skill and (name := entry.text("name")) and name not in found.get(skill, ()):
            found.setdefault(skill, []).append(name)
    return found


def _disciplines(export: JsonObject) -> Values:
    """Progeny lists powers, and a Discipline's rating is their count."""
    powers: dict[str, list[Values]] = {}
    for entry in export.objects("disciplines"):
        if entry.holds("name") and entry.holds("discipline"):
            typed = entry.text("discipline").title()
            name = next((known for known in powers if fold(known) == fold(typed)), typed)
            powers.setdefault(name, []).append(_power(entry))
    return {
        name: {"rating": min(len(each), MOST_DOTS), "powers": each} for name, each in powers.items()
    }


def _rituals(entries: list[JsonObject]) -> list[Values]:
    for entry in entries:
        entry.skip("discipline")
    return [_power(entry) for entry in entries if entry.holds("name")]


def _described(entry: JsonObject, more: str = "") -> Values:
    text = _paragraphs(entry.text("summary"), entry.text("description"), more)
    return {"name": entry.text("name"), "level": entry.nonzero("level"), "text": text}


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(dict.fromkeys(filter(None, texts)))


def _power(entry: JsonObject) -> Values:
    time = entry.text("requiredTime")
    details = {
        "cost": rouse_checks(entry.nonzero("rouseChecks")),
        "roll": entry.text("dicePool"),
        **{key: entry.text(key) for key in ("duration", "ingredients")},
    }
    power = _described(entry, time and f"Time needed: {time}")
    if Rules.shipped().power_named(power["name"]) and not entry.text("description"):
        # A summary is too short to play from, so it must not replace the rules' text.
        power["note"] = power.pop("text")
    return filled(power | details)


def _advantages(export: JsonObject, predator: JsonObject, problems: Problems) -> Values:
    """What the predator type and the loresheets give, one entry each, and then the rest."""
    own = [pair for key in ("merits", "flaws") for pair in _sorted(export.objects(key), key)]
    given = _of_predator_type(predator, problems)
    for _, merit in own:
        for key, entry in _grants(find(_LORESHEET_LEVELS, merit["name"])):
            entry["text"] = f"From {merit['name']}."
            _raise(given.setdefault(_identity(key, entry), entry), entry)
    rest = []
    for key, entry in own:
        if same := given.get(_identity(key, entry)):
            _raise(same, entry)
        else:
            rest.append((key, entry))
    every = [(key, entry) for (key, _), entry in given.items()] + rest
    return {key: [filled(it) for its, it in every if its == key] for key in ("merits", "flaws")}


def _of_predator_type(predator: JsonObject, problems: Problems) -> dict[tuple[str, str], Values]:
    name = predator.text("name")
    listed = find(_PREDATOR_TYPES, name)
    if name and listed is None:
        problems.warn(
            name.position,
            f"the predator type {quoted(name)} is not known, and Progeny does not "
            "export the merits and flaws that a type gives; add them by hand",
        )
    given = {_identity(key, entry): entry for key, entry in _grants(listed)}
    # Only a Trapdoor can pick more of what the type gives. Any other export is repeating it.
    repeats = set() if fold(name) == "trapdoor" else set(given)
    for key, entry in _sorted(predator.objects("pickedMeritsAndFlaws"), "merits"):
        identity = _identity(key, entry)
        same = given.setdefault(identity, entry)
        dots = _as_number(same["level"]) + _as_number(entry["level"])
        _raise(same, entry)
        if same is not entry and identity not in repeats and dots <= MOST_DOTS:
            same["level"] = int(dots)
    return given


def _identity(key: str, entry: Values) -> tuple[str, str]:
    name = fold(entry["name"])
    return key, _ONE_ADVANTAGE.get(name, name)


def _raise(entry: Values, other: Values) -> None:
    """Give an entry the higher of the two levels, and both texts."""
    entry["level"] = max(entry["level"], other["level"], key=_as_number)
    entry["text"] = _paragraphs(entry.get("text", ""), other["text"])


def _as_number(level: object) -> float:
    """A level that is no number counts as the highest, so that it is kept and reported."""
    return float(str(level)) if str(level).isdecimal() else float("inf") if level else 0


def _sorted(entries: list[JsonObject], usual: str) -> list[tuple[str, Values]]:
    """Each entry with `merits` or `flaws`, as its own type says."""
    keys = {"merit": "merits", "flaw": "flaws"}
    typed = [(keys.get(fold(entry.text("type")), usual), entry) for entry in entries]
    return [(key, _described(entry)) for key, entry in typed if entry.holds("name")]


def _touchstone(entry: JsonObject) -> Values:
    keys = {"name": "name", "text": "description", "conviction": "conviction"}
    return filled({ours: entry.text(theirs) for ours, theirs in keys.items()})


def _grants(listed: str | None) -> list[tuple[str, Values]]:
    """The entries of a row of the tables above, each with `merits` or `flaws`."""
    pairs = [each.rsplit(" ", 1) for each in listed.split(", ")] if listed else []
    return [
        ("flaws" if name in _FLAWS else "merits", {"name": name, "level": int(dots)})
        for name, dots in pairs
    ]
